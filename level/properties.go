package level

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/coyote/coyote/level/internal/tiled"
	"github.com/coyote/coyote/physics"
)

// properties reads the properties of a map or an object, and remembers which names were asked for.
type properties struct {
	*problems
	owner   string // "map", or an object's class
	place   func() string
	sources [][]tiled.Property // its own, then those that it inherits
	asked   []string
	// overLimit says that its path was not read, since there are too many.
	overLimit bool
}

func (b *builder) propertiesOf(o placedObject, class string) *properties {
	p := &properties{problems: &b.problems, owner: class, place: o.place}
	for source := o.Object; source != nil; source = source.Template {
		p.sources = append(p.sources, source.Properties)
	}
	p.sources = append(p.sources, o.Tile.Details().Properties)
	return p
}

func findProperty(list []tiled.Property, name string) (tiled.Property, bool) {
	// An iterator would allocate in the browser's build, which does not inline it.
	for i := len(list) - 1; i >= 0; i-- {
		if sameName(list[i].Name, name) {
			return list[i], true
		}
	}
	return tiled.Property{}, false
}

func (p *properties) find(name string) tiled.Property {
	p.asked = append(p.asked, name)
	for _, source := range p.sources {
		if property, found := findProperty(source, name); found {
			return property
		}
	}
	return tiled.Property{}
}

// text gives a list as its items with commas between them.
func (p *properties) text(name string) string {
	property := p.find(name)
	words := []string{property.Value}
	if property.Type == "list" {
		words = nil
		for _, item := range property.Members {
			words = append(words, item.Value)
		}
	}
	return strings.TrimSpace(strings.ReplaceAll(strings.Join(words, ","), "\r\n", "\n"))
}

// valid gives a property's value in its one spelling, or "" if it is absent or makes no sense.
func (p *properties) valid(property *Property) string {
	text := p.text(property.Name)
	if text == "" {
		return ""
	}
	var cure string
	switch property.Type {
	case "float", "int":
		if value, err := strconv.ParseFloat(text, 64); err == nil && value >= property.min && value <= property.max {
			return plain(value)
		}
		cure = fmt.Sprintf("write a number from %s to %s, such as %s, with no unit", plain(property.min), plain(property.max), plain(min(12.5, property.max/2)))
	case "bool":
		if value, err := strconv.ParseBool(strings.ToLower(text)); err == nil {
			return strconv.FormatBool(value)
		}
		cure = "write true or false"
	default:
		if property.Choices == nil {
			return text
		}
		if choice := match(text, property.Choices); choice != "" {
			return choice
		}
		cure = suggest(text, property.Choices)
	}
	p.warnf(p.place(), "%s is %.40q, so %s is used; %s", property.Name, text, property.Default, cure)
	return ""
}

// number reads a property that belongs to no class.
func (p *properties) number(name string, usual, least, most float64) float64 {
	property := Property{Name: name, Type: "float", Default: plain(usual), min: least, max: most}
	value, _ := strconv.ParseFloat(cmp.Or(p.valid(&property), property.Default), 64) // valid has parsed it
	return value
}

func plain(number float64) string { return strconv.FormatFloat(number+0, 'f', -1, 64) }

// checkUnread reports the properties that nothing asked for. A map's, a template's and a tile's may well be meant for
// another program, so of those only the ones that look like a slip.
func (p *properties) checkUnread() {
	for depth, source := range p.sources {
		for _, property := range source[:min(len(source), maxAlike)] {
			name := property.Name
			switch {
			case match(name, p.asked) != "":
			case nearest(name, p.asked) != "":
				p.warnf(p.place(), "a %s has no property %.40q; %s", p.owner, name, suggest(name, p.asked))
			case depth == 0 && p.owner != "map" && p.first(p.owner+" property "+name):
				cure := "remove it"
				if len(p.asked) > 0 {
					cure = suggest(name, p.asked)
				}
				p.warnf(p.place(), "the property %.40q does nothing on any %s; %s", name, p.owner, cure)
			}
		}
	}
}

// Themes lists the values that a map's theme may take.
func Themes() []string { return []string{"canyon", "mine", "gorge", "mesa", "town", "shrine"} }

// Songs lists the songs that a map's music may name.
func Songs() []string {
	return []string{"canyon", "mine", "gorge", "mesa", "town", "shrine", "rockslide", "cart", "flood", "train", "vulture", "race", "title", "ending"}
}

func (p *properties) music() string {
	typed, known := p.text("music"), append(Songs(), "none", "theme")
	song := match(typed, known)
	if song == "" && typed != "" {
		p.warnf(p.place(), "unknown music %.40q is ignored; %s", typed, suggest(typed, known))
	}
	if song == "theme" {
		return ""
	}
	return song
}

func (b *builder) readMapProperties() {
	props := &properties{
		problems: &b.problems,
		owner:    "map",
		place:    func() string { return "map properties" },
		sources:  [][]tiled.Property{b.doc.Properties},
	}
	file := path.Base(b.doc.Path)
	b.level.Name = cmp.Or(props.text("name"), strings.TrimSuffix(file, path.Ext(file)))
	themes := Themes()
	theme := props.text("theme")
	if b.level.Theme = match(theme, themes); b.level.Theme == "" && theme != "" {
		b.warnf(props.place(), "unknown theme %.40q; %s", theme, suggest(theme, themes))
	}
	b.level.Light, b.level.LightChange = props.number("light", 1, 0, 1), props.number("light_change", 0, -1, 1)
	b.level.TravelPxPerSecond, b.level.RumblePx = props.number("travel", 0, -fastestScroll, fastestScroll), props.number("rumble", 0, 0, 4)
	b.readBelongings(props)
	b.level.Features = props.words("features", append(moveNames(b.rules()), b.classes...))
	b.level.Moon = props.valid(&Property{Name: "moon", Type: "bool", Default: "false"}) == "true"
	b.level.Abilities = props.abilities(b.rules())
	b.level.Next = props.text("next")
	b.level.NextPath = b.findNext(b.level.Next, props.place())
	props.checkUnread()
	if strings.HasPrefix(b.doc.TiledVersion, "1.11") && b.doc.ParallaxOrigin != (tiled.Point{}) {
		b.warnf(props.place(), "Tiled 1.11 shows the parallax origin with the opposite sign to its manual and to the game, so layers will stand "+
			"elsewhere than they do there; set it to 0,0, and move the layers by their offsets")
	}
}

func moveNames(rules physics.Rules) []string {
	if rules < 2 {
		return []string{"wall_jump", "dash", "air_jump", "attack"}
	}
	return []string{"wall_jump", "dash", "air_jump", "attack", "howl", "slide"}
}

// words reads a list of known names.
func (p *properties) words(name string, known []string) (words []string) {
	for typed := range strings.FieldsFuncSeq(p.text(name), func(r rune) bool { return r == ',' || r == ';' || r == '\n' }) {
		typed = strings.TrimSpace(typed)
		if word := match(typed, known); word != "" {
			words = append(words, word)
		} else if typed != "" {
			p.warnf(p.place(), "%s, a list with commas, has the unknown %.40q; %s", name, typed, suggest(typed, known))
		}
	}
	return words
}

func (p *properties) abilities(rules physics.Rules) Abilities {
	words := p.words("abilities", append(moveNames(rules), "none", "all"))
	has := func(word string) bool { return slices.Contains(words, word) }
	all := has("all") || p.text("abilities") == ""
	return Abilities{
		WallJump: all || has("wall_jump"), Dash: all || has("dash"), AirJump: all || has("air_jump"), Attack: all || has("attack"),
		Howl: has("howl"), Slide: has("slide"),
	}
}

// findNext gives the file that a next property names, or "" for none and for a built-in level.
func (b *builder) findNext(next, place string) string {
	if next == "" || slices.Contains(b.opts.BuiltIn, strings.ToLower(next)) {
		return ""
	}
	named := tiled.Resolve(b.doc.Path, next)
	tries := []string{named}
	if path.Ext(named) == "" {
		tries = []string{named + ".tmx", named + ".tmj", named + ".json"}
	}
	for _, try := range tries {
		if file, found, err := b.files.Find(try); err == nil {
			_ = file.Close() // nothing was read or written
			return found
		}
	}
	cure := "give a map's path from this map's folder, or an id from coyote levels"
	if nearest(next, b.opts.BuiltIn) != "" {
		cure = suggest(next, b.opts.BuiltIn)
	}
	b.warnf(place, "next is %.100q, which is neither a file nor a built-in level; %s", next, cure)
	return ""
}
