package pack

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/unicode"

	"github.com/coyote/coyote/assets"
)

func read(manifest string) (*Pack, error) {
	return Read(fstest.MapFS{ManifestFile: {Data: []byte(manifest)}, "a.tmx": {}, "A.tmj": {}, "deep/b.tmx": {}, "c.tmx": {}})
}

func TestAManifestReadsTheSameHoweverItWasSaved(t *testing.T) {
	const clean = `{"version": 1, "name": "Mine", "author": "Zoë",
		"chapters": [{"name": "Down", "theme": "mine", "levels": ["a.tmx", {"map": "deep/b.tmx", "secret": true}]}, {"levels": [{"map": "c.tmx", "setPiece": true}]}]}`
	want := &Pack{ID: "Mine", Name: "Mine", Author: "Zoë", Where: ".", Chapters: []Chapter{
		{"Down", "mine", []Level{{ID: "a", File: "a.tmx", Chapter: 1}, {ID: "deep/b", File: "deep/b.tmx", Chapter: 1, Optional: true, Secret: true}}},
		{"Chapter 2", "", []Level{{ID: "c", File: "c.tmx", Chapter: 2, SetPiece: true}}},
	}}
	exported := cmpopts.IgnoreUnexported(Pack{}, Level{})
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, text := range []string{
		clean, wide, "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		strings.NewReplacer(`"version": 1,`, `"notes": [],`, `"mine"`, `" Mine"`, `"levels"`, `"Levels"`, "deep/", `.\\Deep\\`).Replace(clean),
	} {
		got, err := read(text)
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		if got.Files = nil; !cmp.Equal(got, want, exported) {
			t.Errorf("%q: %s", text, cmp.Diff(want, got, exported))
		}
	}
}

func TestABadManifestNamesItsFault(t *testing.T) {
	levels := func(list string) string {
		return `{"name": "N", "chapters": [{"levels": ["c.tmx"]}, {"levels": [` + list + `]}]}`
	}
	for text, want := range map[string]string{
		"{\n\"name\": \"N\",\n}":          "pack.json: line 3 is not JSON",
		`[]`:                              "a manifest cannot be a JSON array",
		`{"name": 7}`:                     "name cannot be a JSON number",
		`{"version": 2, "chapters": "?"}`: "update the game",
		`{"chapters": [{}]}`:              `no "name"`,
		`{"name": "N"}`:                   `no "chapters"`,
		`{"name": "N", "chapters": [{"theme": "moon"}]}`: `chapter 1: unknown theme "moon"; the themes are canyon`,
		levels(``):                                               `chapter 2: it has no "levels"`,
		levels(`"a.tmx", 7`):                                     `chapter 2: level 2: write "a.tmx"`,
		levels(`{"file": "a.tmx"}`):                              `write "a.tmx"`,
		levels(`"z.tmx"`):                                        `no file "z.tmx"`,
		levels(`"deep"`):                                         `no file "deep"`,
		levels(`"deep/../../a.tmx"`):                             "outside the pack",
		levels(`"/a.tmx"`):                                       "outside the pack",
		levels(`"a.tmx", "A.tmj"`):                               `already has a level called "a"`,
		levels(`{"map": "a.tmx", "hero": "../me.png"}`):          "hero: \"../me.png\" is outside the pack",
		levels(`{"map": "a.tmx", "music": "a.mp3"}`):             "name a .song file",
		levels(`{"map": "a.tmx", "backdrop": 3}`):                `backdrop: write "sky.png"`,
		levels(`{"map": "a.tmx", "profile": {"jump_hight": 3}}`): "jump_hight",
		strings.Repeat(" ", 1<<20+1):                             "limit of 1 MB",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80s: %v, want %q", text, err, want)
		}
	}
}

func TestAPackHoldsAtMost500Levels(t *testing.T) {
	for count, fits := range map[int]bool{500: true, 501: false} {
		files, names := fstest.MapFS{}, make([]string, count)
		for i := range names {
			names[i] = fmt.Sprint(i, ".tmx")
			files[names[i]] = &fstest.MapFile{}
		}
		files[ManifestFile] = &fstest.MapFile{Data: []byte(`{"name": "N", "chapters": [{"levels": ["` + strings.Join(names, `","`) + `"]}]}`)}
		if _, err := Read(files); (err == nil) != fits || !fits && !strings.Contains(err.Error(), "500 levels") {
			t.Errorf("%d levels: %v", count, err)
		}
	}
}

// Package assets cannot import this one, so it reads the campaign's manifest by itself.
func TestAssetsListsTheSameCampaign(t *testing.T) {
	listed := slices.DeleteFunc(assets.Levels(), func(l assets.Level) bool { return l.Chapter == 0 })
	same := func(a assets.Level, b Level) bool {
		return a == assets.Level{ID: b.ID, File: b.File, Chapter: b.Chapter, Optional: b.Optional}
	}
	if !slices.EqualFunc(listed, Campaign().Levels(), same) {
		t.Errorf("assets lists %v, and the pack %v", listed, Campaign().Levels())
	}
}
