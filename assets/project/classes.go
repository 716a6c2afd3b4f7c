//go:build !js

package project

import (
	"encoding/json"
	"encoding/xml"
	"image"
	"strconv"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

// class is a kind of object. Tiled saves no default into a map, so each must be the game's own.
type class struct {
	name, colour string
	defaults     []property
	// sizePx is a new rectangle's. A class with a marker takes its size from that.
	sizePx image.Point
	// example is what a new object needs in order to do anything.
	example []property
}

func classes() []class {
	speed := func(value string) property { return property{Name: "speed", Type: "float", Value: value} }
	ms := func(name, value string) property { return property{Name: name, Type: "int", Value: value} }
	float := func(name, value string) property { return property{Name: name, Type: "float", Value: value} }
	text := func(value string) []property { return []property{{Name: "text", Type: "string", Value: value}} }
	path, oneWay := property{Name: "path", Type: "object", Value: "0"}, property{Name: "oneway", Type: "bool", Value: "false"}
	return []class{
		{name: "spawn", colour: "#3ecf6e"},
		{name: "goal", colour: "#2fd6d0"},
		{name: "checkpoint", colour: "#2f9fd6"},
		{name: "collectible", colour: "#ffd24a"},
		{name: "solid", colour: "#8a5a3c", sizePx: image.Pt(32, 32)},
		{name: "oneway", colour: "#d9a760", sizePx: image.Pt(48, 8)},
		{name: "hazard", colour: "#ff3355", sizePx: image.Pt(48, 8)},
		{name: "platform", colour: "#4d6bff", sizePx: image.Pt(48, 16), defaults: []property{oneWay, path, speed("60"), ms("wait_ms", "0")}},
		{name: "path", colour: "#9fb0ff"},
		{name: "spring", colour: "#ff7fb0", defaults: []property{float("height", "96")}},
		{name: "crumble", colour: "#e07b39", sizePx: image.Pt(32, 16), defaults: []property{ms("delay_ms", "500"), ms("return_ms", "2000")}},
		{
			name: "wind", colour: "#b8f0ff", sizePx: image.Pt(64, 128),
			defaults: []property{float("x", "0"), float("y", "0")}, example: []property{float("x", "0"), float("y", "-500")},
		},
		{name: "cactus", colour: "#3f9b3f", sizePx: image.Pt(16, 24)},
		{name: "beetle", colour: "#d9472b", defaults: []property{speed("40")}},
		{name: "vulture", colour: "#9a5fd0", defaults: []property{path, speed("60"), ms("wait_ms", "0")}},
		{name: "sign", colour: "#f2e2c0", defaults: text(""), example: text("Press {jump} to jump")},
		{name: "section", colour: "#a0a0a4", sizePx: image.Pt(640, 368)},
		{name: "decor", colour: "#c2188f"},
	}
}

// propertyType is an enum or a class of the project file.
type propertyType struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
	Kind string `json:"type"`

	Storage string   `json:"storageType,omitempty"`
	Values  []string `json:"values,omitempty"`
	Flags   bool     `json:"valuesAsFlags,omitempty"`

	Colour  string   `json:"color,omitempty"`
	UseAs   []string `json:"useAs,omitempty"`
	Members []member `json:"members,omitempty"`
}

type member struct {
	Name  string          `json:"name"`
	Type  string          `json:"type"`
	Enum  string          `json:"propertyType,omitempty"`
	Value json.RawMessage `json:"value"`
}

func members(properties []property) (list []member) {
	for _, p := range properties {
		if p.Type == "string" {
			p.Value = strconv.Quote(p.Value)
		}
		list = append(list, member{p.Name, p.Type, p.Enum, json.RawMessage(p.Value)})
	}
	return list
}

func mapProperties(name, theme, abilities string) []property {
	return []property{
		{Name: "abilities", Type: "string", Enum: "abilities", Value: abilities},
		{Name: "name", Type: "string", Value: name},
		{Name: "next", Type: "string"},
		{Name: "theme", Type: "string", Enum: "theme", Value: theme},
	}
}

const allAbilities = "wall_jump,dash,air_jump,attack"

func propertyTypes() []propertyType {
	types := []propertyType{
		{Name: "theme", Kind: "enum", Storage: "string", Values: layout.Themes()},
		// No box ticked is saved as an empty list, which grants every move: hence a box for none.
		{Name: "abilities", Kind: "enum", Storage: "string", Flags: true, Values: []string{"wall_jump", "dash", "air_jump", "attack", "none"}},
		{Name: "level", Kind: "class", Colour: "#a0a0a4", UseAs: []string{"map"}, Members: members(mapProperties("", "canyon", allAbilities))},
		{Name: markers, Kind: "class", Colour: "#a0a0a4", UseAs: []string{"tileset"}},
	}
	for _, c := range classes() {
		uses := []string{"object", "tile"}
		switch c.name {
		case "solid", "oneway", "hazard", "decor":
			uses = append(uses, "layer")
		}
		types = append(types, propertyType{Name: c.name, Kind: "class", Colour: c.colour, UseAs: uses, Members: members(c.defaults)})
	}
	for i := range types {
		types[i].ID = i + 1
	}
	return types
}

// addObjectTypes repeats the classes for Tiled 1.8 and earlier, whose objects take nothing from the project file.
func (f *folder) addObjectTypes() {
	type field struct {
		Name    string `xml:"name,attr"`
		Type    string `xml:"type,attr"`
		Default string `xml:"default,attr"`
	}
	type objectType struct {
		Name   string  `xml:"name,attr"`
		Colour string  `xml:"color,attr"`
		Fields []field `xml:"property"`
	}
	var document struct {
		XMLName xml.Name     `xml:"objecttypes"`
		Types   []objectType `xml:"objecttype"`
	}
	for _, c := range classes() {
		entry := objectType{Name: c.name, Colour: c.colour}
		for _, p := range c.defaults {
			entry.Fields = append(entry.Fields, field{p.Name, p.Type, p.Value})
		}
		document.Types = append(document.Types, entry)
	}
	f.addXML(objectTypesFile, document)
}

func (f *folder) addTemplates() {
	for _, c := range classes() {
		t := template{Object: object{Name: c.name, Class: c.name, Width: c.sizePx.X, Height: c.sizePx.Y, Properties: listOf(c.defaults)}}
		if c.example != nil {
			t.Object.Properties = listOf(c.example)
		}
		switch {
		case t.Object.wearMarker(1):
			// Its picture says what it is, where a name would be a label over the map.
			t.Object.Name, t.Tileset = "", &tilesetReference{1, "../" + markersFile}
		case c.name == "path":
			t.Object.Polyline = &polyline{"0,0 0,-96"}
		case c.name == "decor":
			continue
		}
		f.addXML("templates/"+c.name+".tx", t)
	}
}
