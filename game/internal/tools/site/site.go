// Package site builds the browser version, of Coyote or of an author's game, and serves it.
package site

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/coyote/coyote/assets"
)

const (
	program  = "coyote.wasm"
	page     = "index.html"
	runtime  = "wasm_exec.js"
	worker   = "offline.js"
	manifest = "manifest.webmanifest"
	packFile = "game.zip"
	// NoticesFile holds the licences of what is linked into a program.
	NoticesFile = "THIRD-PARTY-NOTICES.txt"
)

// Files are a site's, or a part of one, by name. Any static host can serve a whole site, under any path.
type Files map[string][]byte

// Game is what a site plays. The zero Game is Coyote.
type Game struct {
	Name, Description string
	Pack, Icon        []byte // a zip and a PNG
}

// Site adds a game to the Program: its page, and all that it needs to be installed and played offline.
func (f Files) Site(game Game) Files {
	game.Name = cmp.Or(game.Name, "Coyote")
	game.Description = cmp.Or(game.Description, "A precision platformer that can show why its controls are fair.")
	files := iconsOf(game.Icon)
	files[manifest] = manifestOf(game, files)
	if files[program] = f[program]; game.Pack != nil {
		files[packFile] = game.Pack
	}
	listed := listingOf(files)
	listing, _ := json.Marshal(listed) // it is strings and numbers
	// The author's words stand only in text and in quoted attributes. Go's runtime is part of the page, so the two cannot differ.
	words := []string{
		"SITE_FILES", string(listing), "GO_RUNTIME", string(f[runtime]),
		"ICON_ADDRESS", listed[icon].Address, "HOME_SCREEN_ADDRESS", listed[smallIcon].Address, "MANIFEST_ADDRESS", listed[manifest].Address,
		"GAME_NAME", html.EscapeString(game.Name), "GAME_DESCRIPTION", html.EscapeString(game.Description),
	}
	version := hashOf([]byte(strings.Join(words, "\n") + assets.WebPage() + assets.WebWorker()))[:addressHashDigits]
	fill := strings.NewReplacer(append(words, "SITE_VERSION", version)...)
	files[page], files[worker] = []byte(fill.Replace(assets.WebPage())), []byte(fill.Replace(assets.WebWorker()))
	files[NoticesFile] = f[NoticesFile]
	return files
}

// Preview gives a site of which a browser keeps nothing, so that every load shows it as it is now.
func (f Files) Preview() Files {
	files := maps.Clone(f)
	files[page] = bytes.Replace(f[page], []byte(`workerFile = "`+worker+`"`), []byte(`workerFile = ""`), 1)
	files[worker] = []byte(assets.WebWorkerRemover())
	return files
}

// Build writes Coyote's site from the source in a folder.
func Build(checkout, out string) error {
	if err := CheckNothingIsLost(out); err != nil {
		return err
	}
	built, err := Compile(checkout)
	if err != nil {
		return err
	}
	return built.Site(Game{}).Write(out)
}

// CheckNothingIsLost refuses a folder with another site's files. Beside the game's page, any are an older build's.
func CheckNothingIsLost(out string) error {
	if oldPage, err := os.ReadFile(filepath.Join(out, page)); err == nil && bytes.Contains(oldPage, []byte(program)) {
		return nil
	}
	for _, name := range [...]string{page, icon, packFile, worker, manifest, smallIcon, largeIcon, maskableIcon} {
		if old, err := os.ReadFile(filepath.Join(out, name)); err == nil && !bytes.Equal(old, assets.WebIcon()) {
			return fmt.Errorf("%s is not this game's, and would be overwritten; name another folder", filepath.Join(out, name))
		}
	}
	return nil
}

// Write puts the files in a folder, which it makes if need be.
func (f Files) Write(out string) error {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return fmt.Errorf("%w; name a folder that you can write to", err)
	}
	for name, data := range f {
		if err := os.WriteFile(filepath.Join(out, name), data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// Zip packs the files at the root of a zip, as itch.io takes them.
func (f Files) Zip() ([]byte, error) {
	var zipped bytes.Buffer
	archive, now := zip.NewWriter(&zipped), time.Now()
	for _, name := range slices.Sorted(maps.Keys(f)) {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: now})
		if err == nil {
			_, err = file.Write(f[name])
		}
		if err != nil {
			return nil, errors.Join(err, archive.Close())
		}
	}
	err := archive.Close()
	return zipped.Bytes(), err
}
