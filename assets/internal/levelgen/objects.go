package main

import (
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

// object is a Tiled object. An empty box makes it a point, or the origin of its outline.
type object struct {
	class, name string
	boxPx       image.Rectangle
	outline     string // polyline or polygon
	pointsPx    []image.Point
	properties  []property
}

// objectClass says what a class makes of the cells that it is given.
type objectClass struct {
	box      func(cellsPx image.Rectangle) image.Rectangle
	grounded bool
	options  map[string]string // the Tiled type of each
	required string
}

func objectClasses() map[string]objectClass {
	whole := func(r image.Rectangle) image.Rectangle { return r }
	centre := func(r image.Rectangle) image.Rectangle {
		at := r.Min.Add(r.Max).Div(2)
		return image.Rectangle{Min: at, Max: at}
	}
	standing := func(w, h int) func(image.Rectangle) image.Rectangle {
		return func(r image.Rectangle) image.Rectangle {
			middle := (r.Min.X + r.Max.X) / 2
			return image.Rect(middle-w/2, r.Max.Y-h, middle+w/2, r.Max.Y)
		}
	}
	type kinds = map[string]string
	return map[string]objectClass{
		"spawn":       {box: standing(0, 0), grounded: true},
		"goal":        {box: standing(32, 40), grounded: true},
		"checkpoint":  {box: standing(16, 32), grounded: true},
		"cactus":      {box: standing(16, 24), grounded: true},
		"beetle":      {box: standing(0, 0), grounded: true, options: kinds{"speed": "float"}},
		"sign":        {box: standing(96, 48), grounded: true, options: kinds{"text": "string"}, required: "text"},
		"spring":      {box: standing(16, 8), options: kinds{"height": "float"}},
		"collectible": {box: centre},
		"vulture":     {box: centre, options: kinds{"path": "object", "loop": "object", "speed": "float"}},
		"platform": {box: whole, options: kinds{
			"path": "object", "loop": "object", "speed": "float", "wait_ms": "int", "oneway": "bool",
		}},
		"crumble": {box: whole, options: kinds{"delay_ms": "int", "return_ms": "int"}},
		"wind":    {box: whole, options: kinds{"x": "float", "y": "float"}},
		"solid":   {box: whole, options: kinds{"polygon": "object"}},
		"oneway":  {box: whole},
		"hazard":  {box: whole},
		"section": {box: whole, required: "name"},
	}
}

func (l *level) placeSymbols(p *panel) {
	classes := objectClasses()
	words := map[byte]string{'@': "spawn", 'G': "goal", 'C': "checkpoint", '*': "collectible", 'Y': "cactus", 'B': "beetle", 'S': "spring"}
	for at := range cellsOf(p.bounds) {
		if word, ok := words[l.at(at)]; ok {
			l.placeObject(classes[word], statement{line: l.source[at].line, word: word}, cellAt(at))
		}
	}
	for _, block := range l.blocks(p.bounds, '%') {
		l.placeObject(classes["crumble"], statement{word: "crumble"}, block)
	}
}

func (l *level) placeObject(class objectClass, st statement, area image.Rectangle) {
	if class.required != "" && !slices.ContainsFunc(st.options, func(p property) bool { return p.name == class.required }) {
		l.fail(st.line, `%s needs %s="…"`, st.word, class.required)
	}
	if under := l.at(image.Pt(area.Min.X, area.Max.Y)); class.grounded && under != rock && under != ledge {
		l.fail(st.line, "the %s in column %d must stand on rock or a ledge", st.word, l.source[area.Min].column)
	}
	o := object{class: st.word, boxPx: class.box(image.Rectangle{Min: area.Min.Mul(layout.TilePx), Max: area.Max.Mul(layout.TilePx)})}
	o.name, _ = st.take("name")
	for _, option := range st.options {
		option.kind = class.options[option.name]
		switch {
		case option.kind == "":
			known := append(slices.Sorted(maps.Keys(class.options)), "name", "size")
			l.fail(st.line, "%s has no option %q; it takes %s", st.word, option.name, strings.Join(known, ", "))
		case option.name == "polygon":
			o.boxPx.Max, o.outline, o.pointsPx = o.boxPx.Min, "polygon", l.points(st.line, option)
		case option.kind == "object":
			o.properties = append(o.properties, l.addPath(st.line, option, o.boxPx))
		case !wellFormed(option):
			l.fail(st.line, "%s=%s is not a valid %s", option.name, option.value, option.kind)
		default:
			o.properties = append(o.properties, option)
		}
	}
	if st.word == "platform" && slices.Contains(o.properties, property{"oneway", "bool", "true"}) {
		o.boxPx.Max.Y = o.boxPx.Min.Y + layout.TilePx/2
	}
	if st.word == "checkpoint" {
		o.boxPx.Min.Y = min(o.boxPx.Min.Y, l.headroom(area.Min)*layout.TilePx)
	}
	l.objects = append(l.objects, o)
}

// headroom gives the highest row that a checkpoint reaches, so that a jump does not carry the player over it.
func (l *level) headroom(from image.Point) (row int) {
	const tallest = 7
	top := from
	for from.Y-top.Y < tallest-1 && !l.isGround(step(top, 0, -1)) && l.at(step(top, 0, -1)) != ledge {
		top.Y--
	}
	return top.Y
}

func wellFormed(p property) bool {
	var err error
	switch p.kind {
	case "int":
		_, err = strconv.Atoi(p.value)
	case "float":
		_, err = strconv.ParseFloat(p.value, 64)
	case "bool":
		return p.value == "true" || p.value == "false"
	}
	return err == nil
}

// addPath adds the line that a mover follows, and returns the property that refers to it.
func (l *level) addPath(line int, option property, mover image.Rectangle) property {
	start := mover.Min.Add(mover.Max).Div(2)
	path := object{
		boxPx:    image.Rectangle{Min: start, Max: start},
		outline:  "polyline",
		pointsPx: append([]image.Point{{}}, l.points(line, option)...),
	}
	if option.name == "loop" {
		path.outline = "polygon"
	}
	l.objects = append(l.objects, path)
	return property{"path", "object", strconv.Itoa(len(l.objects))}
}

func (l *level) points(line int, option property) []image.Point {
	var points []image.Point
	for text := range strings.SplitSeq(option.value, ";") {
		p, ok := pair(text, ",")
		if !ok {
			l.fail(line, "%s=%s is not a list of offsets in tiles, such as 6,0;6,-4", option.name, option.value)
			break
		}
		points = append(points, p.Mul(layout.TilePx))
	}
	return points
}
