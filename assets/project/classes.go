//go:build !js

package project

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"slices"
	"strconv"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
	"github.com/coyote/coyote/level"
)

// propertiesOf gives a class's properties by name, as Tiled lists them. Tiled saves no default into
// a map, so each must be the game's own. A new object has the examples, where there are any.
func propertiesOf(kind level.Kind, examples bool) (list []property) {
	for _, p := range kind.Properties {
		value := p.Default
		if examples {
			value = cmp.Or(p.Example, value)
		}
		if p.Type == "object" {
			value = "0"
		}
		entry := property{Name: p.Name, Type: p.Type, Value: value}
		if p.Choices != nil {
			entry.Enum = enumName(kind, p)
		}
		list = append(list, entry)
	}
	slices.SortFunc(list, func(a, b property) int { return cmp.Compare(a.Name, b.Name) })
	return list
}

func enumName(kind level.Kind, p level.Property) string { return kind.Class + "_" + p.Name }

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
		if p.Type == "string" || p.Type == "file" {
			p.Value = strconv.Quote(p.Value)
		}
		list = append(list, member{p.Name, p.Type, p.Enum, json.RawMessage(p.Value)})
	}
	return list
}

func mapProperties(name, theme, abilities string) []property {
	return []property{
		{Name: "abilities", Type: "string", Enum: "abilities", Value: abilities},
		{Name: "backdrop", Type: "file"},
		{Name: "features", Type: "string"},
		{Name: "hero", Type: "file"},
		{Name: "light", Type: "float", Value: "1"},
		{Name: "light_change", Type: "float", Value: "0"},
		{Name: "music", Type: "string", Enum: "music", Value: "theme"},
		{Name: "moon", Type: "bool", Value: "false"},
		{Name: "name", Type: "string", Value: name},
		{Name: "next", Type: "string"},
		{Name: "profile", Type: "file"},
		{Name: "rumble", Type: "float", Value: "0"},
		{Name: "theme", Type: "string", Enum: "theme", Value: theme},
		{Name: "travel", Type: "float", Value: "0"},
	}
}

const allAbilities = "wall_jump,dash,air_jump,attack"

func propertyTypes() []propertyType {
	types := []propertyType{
		{Name: "theme", Kind: "enum", Storage: "string", Values: layout.Themes()},
		{Name: "music", Kind: "enum", Storage: "string", Values: append([]string{"theme", "none"}, level.Songs()...)},
		// No box ticked is saved as an empty list, which grants the first four: hence a box for none.
		{Name: "abilities", Kind: "enum", Storage: "string", Flags: true, Values: []string{"wall_jump", "dash", "air_jump", "attack", "howl", "slide", "none"}},
		{Name: "level", Kind: "class", Colour: "#a0a0a4", UseAs: []string{"map"}, Members: members(mapProperties("", "canyon", allAbilities))},
		{Name: markers, Kind: "class", Colour: "#a0a0a4", UseAs: []string{"tileset"}},
	}
	for _, c := range level.Kinds() {
		for _, p := range c.Properties {
			if p.Choices != nil {
				types = append(types, propertyType{Name: enumName(c, p), Kind: "enum", Storage: "string", Values: p.Choices})
			}
		}
		class := propertyType{Name: c.Class, Kind: "class", Colour: c.Color, UseAs: []string{"object", "tile"}, Members: members(propertiesOf(c, false))}
		types = append(types, class)
		// Tiled 1.9 and later imports objecttypes.xml over any class of the same name that objects or tiles can have.
		// One for layers alone is left as it is.
		if slices.Contains([]string{"solid", "oneway", "hazard", "decor"}, c.Class) {
			if class.UseAs = []string{"layer"}; c.Class == "hazard" {
				class.Members = nil // a layer cannot move
			}
			types = append(types, class)
		}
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
	for _, c := range level.Kinds() {
		entry := objectType{Name: c.Class, Colour: c.Color}
		for _, p := range propertiesOf(c, false) {
			entry.Fields = append(entry.Fields, field{p.Name, p.Type, p.Value})
		}
		document.Types = append(document.Types, entry)
	}
	f.addXML(objectTypesFile, document)
}

func (f *folder) addTemplates() {
	for _, c := range level.Kinds() {
		t := template{Object: object{Name: c.Class, Class: c.Class, Width: c.SizePx.X, Height: c.SizePx.Y, Properties: listOf(propertiesOf(c, true))}}
		switch {
		case t.Object.wearMarker(1):
			// Its picture says what it is, where a name would be a label over the map.
			t.Object.Name, t.Tileset = "", &tilesetReference{1, "../" + markersFile}
		case c.Class == "path":
			t.Object.Polyline = &polyline{"0,0 0,-96"}
		case c.Class == "decor":
			continue
		}
		f.addXML("templates/"+c.Class+".tx", t)
	}
}
