package main

import (
	"image"
	"slices"
	"strings"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

// tiles is a layer: Tiled's global tile id for each cell that has one.
type tiles map[image.Point]uint32

const flippedAcross = 1 << 31

func gid(p layout.Piece, dx, dy int) uint32 { return uint32(p.ID(dx, dy) + 1) }

// level is a sketch on its way to becoming a map.
type level struct {
	*sketch
	*grid
	train
	sheet, buildings *layout.Sheet
	// built is what the rock in a cell is made of, and lined its back wall.
	built, lined map[image.Point]layout.Material

	walled, mirrored, bare, secret map[image.Point]bool

	backWall, plants, terrain, inlays, covers tiles
	props                                     []tiles // more than one where props overlap
	landmarks                                 []landmark
	objects                                   []object
}

func compose(s *sketch) *level {
	l := &level{
		sketch: s, grid: joinPanels(s), sheet: layout.New(), buildings: layout.Buildings(firstBuildingID),
		built: map[image.Point]layout.Material{}, lined: map[image.Point]layout.Material{},
		walled: map[image.Point]bool{}, mirrored: map[image.Point]bool{}, bare: map[image.Point]bool{}, secret: map[image.Point]bool{},
		backWall: tiles{}, plants: tiles{}, terrain: tiles{}, inlays: tiles{}, covers: tiles{},
	}
	for _, p := range s.panels {
		l.placeSymbols(p)
		for _, st := range p.statements {
			l.obey(p, st)
		}
		l.checkMarks(p)
	}
	l.checkEnds()
	hidden := l.disguiseSecrets()
	l.layTerrain()
	l.scatterPlants()
	l.uncoverSecrets(hidden)
	l.layBackWall()
	l.layLinings()
	l.layCars()
	return l
}

func (l *level) failAt(p image.Point, message string) {
	l.fail(l.source[p].line, "column %d: %s", l.source[p].column, message)
}

func (l *level) obey(p *panel, st statement) {
	if st.word == "landmark" {
		l.placeLandmark(p, st)
		return
	}
	if l.obeyTrain(p, st) {
		return
	}
	areas := l.locate(p, &st)
	flags := map[string]map[image.Point]bool{"wall": l.walled, "mirror": l.mirrored, "bare": l.bare}[st.word]
	prop, isProp := l.sheet.Prop(st.word)
	if !isProp {
		prop, isProp = l.buildings.Prop(st.word)
	}
	_, isMaterial := materials()[st.word]
	class, isObject := objectClasses()[st.word]
	if flags == nil && !isProp && !isObject && !isMaterial {
		l.fail(st.line, "%q is no object, prop or instruction; docs/author/scenery.md lists them", st.word)
		return
	}
	if !isObject && len(st.options) > 0 {
		l.fail(st.line, "%s has no option %q", st.word, st.options[0].name)
	}
	for _, area := range areas {
		switch {
		case isObject:
			l.placeObject(class, st, area)
		case isMaterial:
			l.build(st.word, area)
		case isProp:
			l.checkSupport(st.line, prop, area.Min)
			l.placeProp(prop, area, slices.Contains(st.args, "flip"))
		default:
			for at := range cellsOf(area) {
				flags[at] = true
			}
		}
	}
}

// locate turns a statement's places into rectangles of cells. A section with none covers its panel.
func (l *level) locate(p *panel, st *statement) []image.Rectangle {
	var areas []image.Rectangle
	places := slices.DeleteFunc(slices.Clone(st.args), func(arg string) bool { return arg == "flip" })
	if len(places) == 0 {
		if st.word == "section" {
			return []image.Rectangle{p.bounds}
		}
		l.fail(st.line, "%s needs a place: a mark, or column,row", st.word)
	}
	for _, place := range places {
		found := l.find(p, place)
		if len(found) == 0 {
			l.fail(st.line, "%q is neither a mark in this panel nor column,row", place)
		}
		areas = append(areas, found...)
	}
	if text, given := st.take("size"); given {
		size, ok := pair(text, "x")
		if !ok || size.X < 1 || size.Y < 1 {
			l.fail(st.line, "size=%s is not columns x rows, such as 3x1", text)
			return nil
		}
		for i := range areas {
			areas[i].Max = areas[i].Min.Add(size)
		}
	}
	if slices.ContainsFunc(areas, func(r image.Rectangle) bool { return !r.In(l.bounds) }) {
		l.fail(st.line, "this lies outside the map, which is %dx%d", l.bounds.Dx(), l.bounds.Dy())
		return nil
	}
	return areas
}

// splitMark reads a mark and its offset, if any: "a" or "a:2,-1".
func splitMark(place string) (mark byte, offset image.Point, ok bool) {
	name, shift, shifted := strings.Cut(place, ":")
	if len(name) != 1 {
		return 0, offset, false
	}
	offset, ok = pair(shift, ",")
	return name[0], offset, ok || !shifted
}

func (l *level) find(p *panel, place string) []image.Rectangle {
	if at, ok := pair(place, ","); ok {
		return []image.Rectangle{cellAt(p.bounds.Min.Add(at))}
	}
	mark, offset, ok := splitMark(place)
	if !ok {
		return nil
	}
	areas := l.blocks(p.bounds, mark)
	for i := range areas {
		areas[i] = areas[i].Add(offset)
	}
	return areas
}

func (l *level) checkMarks(p *panel) {
	known := map[byte]bool{}
	for _, st := range p.statements {
		for _, place := range st.args {
			mark, _, _ := splitMark(place)
			known[mark] = true
		}
	}
	for at := range cellsOf(p.bounds) {
		if c := l.at(at); isMark(rune(c)) && !known[c] {
			known[c] = true
			l.failAt(at, "no line under this panel uses the mark "+string(c))
		}
	}
}

func (l *level) checkEnds() {
	count := map[string]int{}
	for _, o := range l.objects {
		count[o.class]++
	}
	if count["spawn"] != 1 {
		l.fail(1, "a level needs one spawn (@), and this has %d", count["spawn"])
	}
	if count["goal"] == 0 {
		l.fail(1, "a level needs a goal (G)")
	}
}
