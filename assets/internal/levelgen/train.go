package main

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

// The tilesets of cars and machines come after every theme's landmarks.
const firstCarGID, firstMachineGID = 6001, 8001

// train is what a sketch has of cars, machines and strips. Any theme may have them.
type train struct {
	cars     map[image.Point]car
	machines []object
	strips   []strip
}

type car struct{ livery, roofRow int }

type strip struct {
	layout.Strip
	topPx  int
	scroll string
}

// obeyTrain reports whether a statement is a car, a machine or a strip. Each is followed by a name and a place.
func (l *level) obeyTrain(p *panel, st statement) bool {
	names, known := map[string][]string{"car": layout.Liveries(), "machine": machineNames(), "strip": stripNames()}[st.word]
	if !known {
		return false
	}
	name := strings.Join(st.args[:min(1, len(st.args))], "")
	index := slices.Index(names, name)
	if index < 0 {
		l.fail(st.line, "%q is no %s; write %[2]s, one of %s, and a place", name, st.word, strings.Join(names, ", "))
		return true
	}
	st.args = st.args[1:]
	areas, scroll := l.locate(p, &st), "0"
	if st.word == "strip" {
		if scroll, _ = st.take("scroll"); !wellFormed(property{kind: "float", value: scroll}) {
			l.fail(st.line, "strip needs scroll=, a speed in px/s")
		}
	}
	if len(st.options) > 0 {
		l.fail(st.line, "%s has no option %q", st.word, st.options[0].name)
	}
	for _, area := range areas {
		switch st.word {
		case "car":
			l.buildCar(index, area)
		case "machine":
			size := machineSizePx(index)
			corner := image.Pt((area.Min.X+area.Max.X)*layout.TilePx/2-size.X/2, area.Max.Y*layout.TilePx-size.Y)
			l.machines = append(l.machines, object{gid: firstMachineGID + index, boxPx: image.Rectangle{corner, corner.Add(size)}})
		default:
			l.strips = append(l.strips, strip{layout.Strips()[index], area.Min.Y * layout.TilePx, scroll})
		}
	}
	return true
}

func machineNames() (names []string) {
	for _, m := range layout.Machines() {
		names = append(names, m.Name)
	}
	return names
}

func stripNames() (names []string) {
	for _, s := range layout.Strips() {
		names = append(names, s.Name)
	}
	return names
}

func machineSizePx(id int) image.Point {
	m := layout.Machines()[id]
	return image.Pt(m.W, m.H).Mul(layout.TilePx)
}

// givePicture makes a thing a tile object, whose body has the bottom left corner of the thing's place.
func (l *level) givePicture(o *object, line int, name string) {
	id := slices.Index(machineNames(), name)
	if id < 0 || layout.Machines()[id].BodyPx.Empty() || o.class != "platform" && o.class != "hazard" {
		l.fail(line, "picture=%s needs a platform or a hazard, and a machine with a body; docs/author/scenery.md lists them", name)
		return
	}
	body := layout.Machines()[id].BodyPx
	corner := image.Pt(o.boxPx.Min.X-body.Min.X, o.boxPx.Max.Y-body.Max.Y)
	o.gid, o.boxPx = firstMachineGID+id, image.Rectangle{corner, corner.Add(machineSizePx(id))}
}

func (l *level) buildCar(livery int, area image.Rectangle) {
	if l.cars == nil {
		l.cars = map[image.Point]car{}
	}
	for p := range cellsOf(area.Inset(-1)) {
		l.bare[p] = true
	}
	for p := range cellsOf(area) {
		l.cars[p] = car{livery, area.Min.Y}
	}
}

// layCars replaces the rock and the back wall that have been laid in cars.
func (l *level) layCars() {
	for p, c := range l.cars {
		for q := range cellsOf(cellAt(p).Inset(-1)) {
			if _, inCar := l.cars[q]; !inCar || !l.walled[q] {
				delete(l.backWall, q)
			}
		}
		first := uint32(firstCarGID + 2*c.livery*layout.CarColumns)
		column := uint32(p.X % layout.CarRepeat)
		delete(l.inlays, p)
		switch cell := l.at(p); {
		case l.covers[p] != 0:
			l.covers[p] = first + l.openSides(p)*layout.CarRepeat + column
		case cell == rock:
			l.terrain[p] = first + l.openSides(p)*layout.CarRepeat + column
		case cell == '/':
			l.terrain[p] = first + layout.CarRising
		case cell == '\\':
			l.terrain[p] = first + layout.CarFalling
		}
		if l.walled[p] {
			part, isWindow := map[int]uint32{2: layout.CarWindowTop, 3: layout.CarWindowFoot}[p.Y-c.roofRow]
			if !isWindow {
				part = layout.CarWall
			}
			l.backWall[p] = first + part + column
		}
	}
}

// openSides counts what hides a secret as part of the body.
func (l *level) openSides(p image.Point) (open uint32) {
	for side, d := range map[uint32]image.Point{layout.OpenAbove: {0, -1}, layout.OpenRight: {1, 0}, layout.OpenBelow: {0, 1}, layout.OpenLeft: {-1, 0}} {
		if q := p.Add(d); !l.isGround(q) && l.covers[q] == 0 {
			open |= side
		}
	}
	return open
}

func (l *level) writeTrainTilesets(out *bytes.Buffer) {
	if len(l.cars) > 0 {
		fmt.Fprintf(out, " <tileset firstgid=\"%d\" source=\"tilesets/train.tsx\"/>\n", firstCarGID)
	}
	if len(l.machines) > 0 || slices.ContainsFunc(l.objects, func(o object) bool { return o.gid != 0 }) {
		fmt.Fprintf(out, " <tileset firstgid=\"%d\" source=\"tilesets/machines.tsx\"/>\n", firstMachineGID)
	}
}

func (l *level) writeStrips(out *bytes.Buffer, firstLayerID int) {
	for i, s := range l.strips {
		fmt.Fprintf(out, ` <imagelayer id="%d" name="%s" offsety="%d" repeatx="1"`, firstLayerID+i, s.Name, s.topPx)
		if s.RepeatsY {
			out.WriteString(` repeaty="1"`)
		}
		fmt.Fprintf(out, ">\n  <image source=\"tilesets/strip-%s.png\" width=\"%d\" height=\"%d\"/>\n", s.Name, s.WPx, s.HPx)
		writeProperties(out, "  ", []property{{"scroll", "float", s.scroll}})
		out.WriteString(" </imagelayer>\n")
	}
}

// writeMachines numbers them after the things and the landmarks.
func (l *level) writeMachines(out *bytes.Buffer, layerID int) {
	if len(l.machines) == 0 {
		return
	}
	fmt.Fprintf(out, " <objectgroup draworder=\"index\" id=\"%d\" name=\"machines\" class=\"decor\">\n", layerID)
	for i, m := range l.machines {
		writeObject(out, len(l.objects)+len(l.landmarks)+1+i, m)
	}
	out.WriteString(" </objectgroup>\n")
}
