package level

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/coyote/coyote/level/internal/tiled"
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
