//go:build !js

// Package project makes the files of a level author's Tiled project.
package project

import (
	"embed"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io/fs"

	"github.com/coyote/coyote/assets"
)

// The files that an author opens.
const (
	File    = "coyote.tiled-project"
	Starter = "level.tmx"
)

const objectTypesFile = "objecttypes.xml"

//go:embed maps/starter.tmx reach
var sources embed.FS

// Command is an entry of Tiled's command menu. Executable and Arguments are in Tiled's own syntax.
type Command struct {
	Name       string `json:"name"`
	Shortcut   string `json:"shortcut"`
	Executable string `json:"command"`
	Arguments  string `json:"arguments"`
}

// Files gives the project's files by their slash-separated paths. Each command saves the open map first.
func Files(commands []Command) (map[string][]byte, error) {
	f := &folder{files: map[string][]byte{}}
	f.addProject(commands)
	f.addSession()
	f.addObjectTypes()
	f.addTemplates()
	f.addMarkers()
	f.copy(assets.Maps(), "tilesets")
	f.copy(sources, "reach")
	f.addStarter()
	return f.files, f.err
}

// folder gathers files, and whatever went wrong in making them.
type folder struct {
	files map[string][]byte
	err   error
}

func (f *folder) note(err error) { f.err = errors.Join(f.err, err) }

func (f *folder) copy(from fs.FS, dir string) {
	names, err := fs.Glob(from, dir+"/*")
	f.note(err)
	for _, name := range names {
		f.files[name], err = fs.ReadFile(from, name)
		f.note(err)
	}
}

func (f *folder) addJSON(name string, document any) {
	data, err := json.MarshalIndent(document, "", "    ")
	f.note(err)
	f.files[name] = append(data, '\n')
}

func (f *folder) addXML(name string, document any) {
	data, err := xml.MarshalIndent(document, "", " ")
	f.note(err)
	f.files[name] = []byte(xml.Header + string(data) + "\n")
}

func (f *folder) addProject(commands []Command) {
	type menuEntry struct {
		Command
		Enabled    bool `json:"enabled"`
		Save       bool `json:"saveBeforeExecute"`
		ShowOutput bool `json:"showOutput"`
	}
	var menu []menuEntry
	for _, command := range commands {
		menu = append(menu, menuEntry{command, true, true, true})
	}
	f.addJSON(File, struct {
		Folders       []string       `json:"folders"`
		Commands      []menuEntry    `json:"commands"`
		ObjectTypes   string         `json:"objectTypesFile"`
		PropertyTypes []propertyType `json:"propertyTypes"`
	}{[]string{"."}, menu, objectTypesFile, propertyTypes()})
}

// addSession makes the project open on the starter's first screen, with the terrain layer chosen.
func (f *folder) addSession() {
	type view struct {
		Layer  int            `json:"selectedLayer"`
		Scale  float64        `json:"scale"`
		Centre map[string]int `json:"viewCenter"`
	}
	f.addJSON("coyote.tiled-session", struct {
		Project    string          `json:"project"`
		Active     string          `json:"activeFile"`
		Open       []string        `json:"openFiles"`
		Expanded   []string        `json:"expandedProjectPaths"`
		Views      map[string]view `json:"fileStates"`
		TileWidth  int             `json:"map.tileWidth"`
		TileHeight int             `json:"map.tileHeight"`
	}{
		File, Starter, []string{Starter}, []string{".", "templates"},
		map[string]view{Starter: {terrainLayer, 1.5, map[string]int{"x": 280, "y": 184}}},
		tilePx, tilePx,
	})
}
