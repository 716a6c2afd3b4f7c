package pack

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/coyote/coyote/level"
)

const (
	manifestFile     = "pack.json"
	manifestVersion  = 1
	maxManifestBytes = 1 << 20
	maxLevels        = 500
)

type manifest struct {
	ID, Name, Author string
	Chapters         []manifestChapter
}

type manifestChapter struct {
	Name, Theme string
	// Each is a file's name, or a manifestLevel.
	Levels []json.RawMessage
}

type manifestLevel struct {
	Map                        string
	Optional, Secret, SetPiece bool
}

// Read reads the pack whose manifest is at the root of files. It finds every map, and loads none.
func Read(files fs.FS) (*Pack, error) {
	p := &Pack{Files: files}
	if err := p.read(); err != nil {
		return nil, fmt.Errorf("%s: %w", manifestFile, err)
	}
	return p, nil
}

func (p *Pack) read() error {
	m, err := readManifest(p.Files)
	if err != nil {
		return err
	}
	p.Name, p.Author = strings.TrimSpace(m.Name), strings.TrimSpace(m.Author)
	p.ID = cmp.Or(strings.TrimSpace(m.ID), p.Name)
	switch {
	case p.Name == "":
		return errors.New(`the pack has no "name"`)
	case len(m.Chapters) == 0:
		return errors.New(`the pack has no "chapters"`)
	}
	ids := map[string]bool{}
	for i, chapter := range m.Chapters {
		if err := p.addChapter(chapter, ids); err != nil {
			return fmt.Errorf("chapter %d: %w", i+1, err)
		}
	}
	return nil
}

func readManifest(files fs.FS) (m manifest, err error) {
	file, err := files.Open(manifestFile)
	if err != nil {
		return m, err
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), maxManifestBytes+1))
	if err != nil {
		return m, err
	}
	if len(text) > maxManifestBytes {
		return m, errors.New("over the limit of 1 MB for a manifest")
	}
	// The version comes first, since a later one may hold anything.
	var header struct{ Version float64 }
	if err := decode(text, &header); err != nil {
		return m, err
	}
	if header.Version > manifestVersion {
		return m, fmt.Errorf("it is version %g, and this game reads up to %d: update the game", header.Version, manifestVersion)
	}
	return m, decode(text, &m)
}

// decode is json.Unmarshal, with errors in an author's terms.
func decode[T any](text []byte, into *T) error {
	lineAt := func(offset int64) int { return 1 + bytes.Count(text[:max(0, offset-1)], []byte("\n")) }
	err := json.Unmarshal(text, into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d is not JSON: %w", lineAt(syntax.Offset), err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("line %d: %s cannot be a JSON %s", lineAt(mismatch.Offset), cmp.Or(strings.ToLower(mismatch.Field), "a manifest"), mismatch.Value)
	}
	return err
}

func (p *Pack) addChapter(written manifestChapter, ids map[string]bool) error {
	number := len(p.Chapters) + 1
	chapter := Chapter{
		Name:  cmp.Or(strings.TrimSpace(written.Name), fmt.Sprint("Chapter ", number)),
		Theme: strings.ToLower(strings.TrimSpace(written.Theme)),
	}
	if chapter.Theme != "" && !slices.Contains(level.Themes(), chapter.Theme) {
		return fmt.Errorf("unknown theme %.40q; the themes are %s", written.Theme, strings.Join(level.Themes(), ", "))
	}
	if len(written.Levels) == 0 {
		return errors.New(`it has no "levels"`)
	}
	for i, text := range written.Levels {
		entry, err := p.readLevel(text)
		switch {
		case err != nil:
			return fmt.Errorf("level %d: %w", i+1, err)
		case ids[entry.ID]:
			return fmt.Errorf("level %d: the pack already has a level called %q", i+1, entry.ID)
		case len(ids) == maxLevels:
			return fmt.Errorf("over the limit of %d levels in a pack", maxLevels)
		}
		entry.Chapter, ids[entry.ID] = number, true
		chapter.Levels = append(chapter.Levels, entry)
	}
	p.Chapters = append(p.Chapters, chapter)
	return nil
}

func (p *Pack) readLevel(text json.RawMessage) (Level, error) {
	var written manifestLevel
	if json.Unmarshal(text, &written.Map) != nil && json.Unmarshal(text, &written) != nil || written.Map == "" {
		return Level{}, errors.New(`write "a.tmx", or {"map": "a.tmx", "optional": true}`)
	}
	file := path.Clean(strings.ReplaceAll(strings.TrimSpace(written.Map), `\`, "/"))
	if !fs.ValidPath(file) {
		return Level{}, fmt.Errorf("%.80q is outside the pack", written.Map)
	}
	if info, err := fs.Stat(p.Files, file); err != nil || info.IsDir() {
		return Level{}, fmt.Errorf("the pack has no file %.80q", written.Map)
	}
	return Level{
		ID: strings.ToLower(strings.TrimSuffix(file, path.Ext(file))), File: file,
		Optional: written.Optional || written.Secret, Secret: written.Secret, SetPiece: written.SetPiece,
	}, nil
}
