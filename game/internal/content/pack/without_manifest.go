package pack

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// listPlainly makes the maps one chapter.
func (p *Pack) listPlainly(name string, maps []string) error {
	if len(maps) > maxLevels {
		return fmt.Errorf("%s: %w", p.Where, errTooManyLevels)
	}
	p.Name = fmt.Sprintf("%.*s", maxNameRunes, cmp.Or(oneLine(name), "Levels"))
	p.ID, p.keyPrefix, p.named, p.Author = p.Name, KeyPrefix(p.Name), nil, ""
	chapter := Chapter{Name: p.Name}
	for _, file := range maps {
		entry := Level{ID: idOf(file), File: file, Chapter: 1, keyPrefix: p.keyPrefix}
		if !slices.ContainsFunc(chapter.Levels, func(other Level) bool { return other.ID == entry.ID }) { // one map, saved in two formats
			chapter.Levels = append(chapter.Levels, entry)
		}
	}
	p.Chapters = []Chapter{chapter}
	return nil
}

func (p *Pack) plainManifest() []byte {
	type chapter struct {
		Name   string   `json:"name"`
		Levels []string `json:"levels"`
	}
	only := chapter{Name: p.Chapters[0].Name}
	for _, entry := range p.Levels() {
		only.Levels = append(only.Levels, entry.File)
	}
	text, _ := json.MarshalIndent(struct { // it holds only text and numbers
		Version  int       `json:"version"`
		Name     string    `json:"name"`
		Chapters []chapter `json:"chapters"`
	}{manifestVersion, p.Name, []chapter{only}}, "", "  ")
	return text
}

// isJSONMap tells a map from a tileset, a template and any other program's file.
func (p *Pack) isJSONMap(name string) bool {
	file, err := p.Files.Open(name)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }() // it was only read
	var fields struct {
		Layers    []struct{}
		TileWidth float64
	}
	const maxMapBytes = 64 << 20
	text := transform.NewReader(io.LimitReader(file, maxMapBytes), unicode.BOMOverride(transform.Nop))
	return json.NewDecoder(text).Decode(&fields) == nil && fields.Layers != nil && fields.TileWidth > 0
}

// MapsAmong picks the maps out of a list of the pack's files, in natural order: 2 comes before 10.
func (p *Pack) MapsAmong(files []string) (maps []string) {
	for _, file := range files {
		switch strings.ToLower(path.Ext(file)) {
		case ".tmx", ".tmj":
			maps = append(maps, file)
		case ".json":
			if p.isJSONMap(file) {
				maps = append(maps, file)
			}
		}
	}
	slices.SortStableFunc(maps, func(a, b string) int {
		return cmp.Or(strings.Compare(naturalKey(idOf(a)), naturalKey(idOf(b))), -strings.Compare(path.Ext(a), path.Ext(b)))
	})
	return maps
}

var digits = regexp.MustCompile(`\d+`)

// naturalKey puts each number's length before it.
func naturalKey(name string) string {
	return digits.ReplaceAllStringFunc(name, func(number string) string {
		number = strings.TrimLeft(number, "0")
		return fmt.Sprintf("%03d%s", len(number), number)
	})
}
