//go:build !js

package project

import "encoding/xml"

// These types are as much of Tiled's XML as the project's own files use. A class is written as
// "type", which every Tiled reads.

type tileMap struct {
	XMLName      xml.Name           `xml:"map"`
	Version      string             `xml:"version,attr"`
	Class        string             `xml:"class,attr"`
	Orientation  string             `xml:"orientation,attr"`
	RenderOrder  string             `xml:"renderorder,attr"`
	Width        int                `xml:"width,attr"`
	Height       int                `xml:"height,attr"`
	TileWidth    int                `xml:"tilewidth,attr"`
	TileHeight   int                `xml:"tileheight,attr"`
	Background   string             `xml:"backgroundcolor,attr"`
	NextLayerID  int                `xml:"nextlayerid,attr"`
	NextObjectID int                `xml:"nextobjectid,attr"`
	Properties   *propertyList      `xml:"properties"`
	Tilesets     []tilesetReference `xml:"tileset"`
	TileLayers   []tileLayer        `xml:"layer"`
	ObjectLayers []objectLayer      `xml:"objectgroup"`
}

type tilesetReference struct {
	FirstGID int    `xml:"firstgid,attr"`
	Source   string `xml:"source,attr"`
}

// tileLayer has no class: tiles bring their own, so rock painted on the wrong layer is still rock.
type tileLayer struct {
	ID     int    `xml:"id,attr"`
	Name   string `xml:"name,attr"`
	Width  int    `xml:"width,attr"`
	Height int    `xml:"height,attr"`
	Data   struct {
		Encoding string `xml:"encoding,attr"`
		CSV      string `xml:",innerxml"`
	} `xml:"data"`
}

type objectLayer struct {
	ID      int      `xml:"id,attr"`
	Name    string   `xml:"name,attr"`
	Visible string   `xml:"visible,attr,omitempty"`
	Locked  int      `xml:"locked,attr,omitempty"`
	Objects []object `xml:"object"`
}

type object struct {
	ID         int           `xml:"id,attr,omitempty"`
	Name       string        `xml:"name,attr,omitempty"`
	Class      string        `xml:"type,attr,omitempty"`
	GID        int           `xml:"gid,attr,omitempty"`
	X          int           `xml:"x,attr,omitempty"`
	Y          int           `xml:"y,attr,omitempty"`
	Width      int           `xml:"width,attr,omitempty"`
	Height     int           `xml:"height,attr,omitempty"`
	Properties *propertyList `xml:"properties"`
	Polyline   *polyline     `xml:"polyline"`
}

type polyline struct {
	Points string `xml:"points,attr"`
}

type template struct {
	XMLName xml.Name          `xml:"template"`
	Tileset *tilesetReference `xml:"tileset"`
	Object  object            `xml:"object"`
}

type propertyList struct {
	Items []property `xml:"property"`
}

type property struct {
	Name  string `xml:"name,attr"`
	Type  string `xml:"type,attr,omitempty"`
	Enum  string `xml:"propertytype,attr,omitempty"`
	Value string `xml:"value,attr"`
}

// listOf is nil for no properties, which leaves the element out.
func listOf(properties []property) *propertyList {
	if len(properties) == 0 {
		return nil
	}
	return &propertyList{properties}
}
