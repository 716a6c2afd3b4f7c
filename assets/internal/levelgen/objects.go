package main

import (
	"image"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
	maplevel "github.com/coyote/coyote/level"
)

// object is a Tiled object. An empty box makes it a point, or the origin of its outline.
type object struct {
	class, name string
	gid         int // of its picture, if it has one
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
	wholeIfLarge := func(r image.Rectangle) image.Rectangle {
		if min(r.Dx(), r.Dy()) > layout.TilePx {
			return r
		}
		return centre(r)
	}
	standing := func(w, h int) func(image.Rectangle) image.Rectangle {
		return func(r image.Rectangle) image.Rectangle {
			middle := (r.Min.X + r.Max.X) / 2
			return image.Rect(middle-w/2, r.Max.Y-h, middle+w/2, r.Max.Y)
		}
	}
	mat := func(r image.Rectangle) image.Rectangle { return standing(r.Dx(), 8)(r) }
	classes := map[string]objectClass{
		"spawn":       {box: standing(0, 0), grounded: true},
		"goal":        {box: standing(32, 40), grounded: true},
		"checkpoint":  {box: standing(16, 32), grounded: true},
		"cactus":      {box: standing(16, 24), grounded: true},
		"beetle":      {box: standing(0, 0), grounded: true},
		"rival":       {box: standing(0, 0), required: "route"},
		"sign":        {box: standing(96, 48), grounded: true, required: "text"},
		"spring":      {box: mat},
		"collectible": {box: centre},
		"vulture":     {box: centre},
		"boss":        {box: centre},
		"refill":      {box: wholeIfLarge},
		"key":         {box: centre},
		"section":     {box: whole, required: "name"},
	}
	for _, kind := range maplevel.Kinds() {
		class := classes[kind.Class]
		if class.box == nil {
			class.box = whole
		}
		class.options = map[string]string{}
		for _, p := range kind.Properties {
			if class.options[p.Name] = p.Type; p.Name == "path" {
				class.options["loop"] = p.Type
			}
		}
		if kind.Class == "solid" || kind.Class == "hazard" {
			class.options["polygon"] = "object"
		}
		classes[kind.Class] = class
	}
	return classes
}

func (l *level) placeSymbols(p *panel) {
	classes := objectClasses()
	words := map[byte]string{'@': "spawn", 'G': "goal", 'C': "checkpoint", '*': "collectible", 'Y': "cactus", 'B': "beetle", 'S': "spring", 'R': "refill"}
	for at := range cellsOf(p.bounds) {
		if word, ok := words[l.at(at)]; ok {
			l.placeObject(classes[word], statement{line: l.source[at].line, word: word}, cellAt(at))
		}
	}
	for _, filled := range []struct {
		symbol byte
		word   string
	}{{'%', "crumble"}, {'~', "water"}, {'H', "ladder"}, {'E', "echo"}, {'X', "breakable"}, {cover, "secret"}} {
		// A line that names the symbol places its things itself, with options.
		if slices.ContainsFunc(p.statements, func(st statement) bool {
			return st.word == filled.word && (filled.symbol == cover || slices.Contains(st.args, string(filled.symbol)))
		}) {
			continue
		}
		for _, block := range l.blocks(p.bounds, filled.symbol) {
			l.placeObject(classes[filled.word], statement{word: filled.word}, block)
		}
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
	picture, hasPicture := st.take("picture")
	if text, given := st.take("inset"); given {
		insetPx, err := strconv.Atoi(text)
		if o.boxPx = o.boxPx.Inset(insetPx); err != nil || o.boxPx.Empty() {
			l.fail(st.line, "inset=%s is not a whole number of px that leaves some of the box", text)
		}
	}
	for _, option := range st.options {
		option.kind = class.options[option.name]
		switch {
		case option.kind == "":
			known := append(slices.Sorted(maps.Keys(class.options)), "inset", "name", "size")
			slices.Sort(known)
			known = slices.Compact(known)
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
	if hasPicture {
		l.givePicture(&o, st.line, picture)
	}
	if st.word == "checkpoint" {
		o.boxPx.Min.Y = min(o.boxPx.Min.Y, l.headroom(area.Min)*layout.TilePx)
	}
	if st.word == "secret" {
		for at := range cellsOf(area) {
			l.secret[at] = true
		}
	}
	l.objects = append(l.objects, o)
}

// headroom gives the highest row that a checkpoint reaches, so that a jump does not carry the player over it.
func (l *level) headroom(from image.Point) (row int) {
	tallest, err := strconv.Atoi(l.header["checkpoint_height"])
	pastLedges := err == nil
	if !pastLedges {
		tallest = 7
	}
	top := from
	for from.Y-top.Y < tallest-1 && !l.isGround(step(top, 0, -1)) && (pastLedges || l.at(step(top, 0, -1)) != ledge) {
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
		a, b, _ := strings.Cut(text, ",")
		x, errX := strconv.ParseFloat(a, 64)
		y, errY := strconv.ParseFloat(b, 64)
		if errX != nil || errY != nil {
			l.fail(line, "%s=%s is not a list of offsets in tiles, such as 6,0;6,-4", option.name, option.value)
			break
		}
		points = append(points, image.Pt(int(math.Round(x*layout.TilePx)), int(math.Round(y*layout.TilePx))))
	}
	return points
}
