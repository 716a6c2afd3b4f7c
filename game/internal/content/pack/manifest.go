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
	stdunicode "unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/coyote/coyote/level"
)

const (
	// ManifestFile is at the root of a pack.
	ManifestFile     = "pack.json"
	manifestVersion  = 1
	maxManifestBytes = 1 << 20
	maxLevels        = 500
	maxNameRunes     = 200
)

type manifest struct {
	ID, Name, Author string
	Title, Icon      string
	Chapters         []manifestChapter
	manifestBelongings
}

type manifestChapter struct {
	Name, Theme string
	// Each is a file's name, or a manifestLevel.
	Levels []json.RawMessage
	manifestBelongings
}

type manifestLevel struct {
	Map                        string
	Optional, Secret, SetPiece bool
	manifestBelongings
}

var errTooManyLevels = fmt.Errorf("over the limit of %d levels in a pack", maxLevels)

// ErrNoManifest is the error of a pack.json that some other program made.
var ErrNoManifest = errors.New(`the pack has no "name" and no "chapters"`)

// Read reads the manifest of a built-in pack, at the root of files. It finds every map, and loads none.
func Read(files fs.FS) (*Pack, error) {
	p := &Pack{Files: files, Where: "."}
	if err := p.readManifest(false); err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Pack) readManifest(brought bool) error {
	file, _ := p.spelling(ManifestFile)
	m, err := decodeManifest(p.Files, file)
	if err == nil {
		p.named = []string{file}
		err = p.adopt(&m, brought)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path.Join(p.Where, ManifestFile), err)
	}
	return nil
}

func (p *Pack) adopt(m *manifest, brought bool) (err error) {
	p.Name, p.Author = oneLine(m.Name), oneLine(m.Author)
	if p.ID = cmp.Or(strings.TrimSpace(m.ID), p.Name); brought {
		p.keyPrefix = KeyPrefix(p.ID)
	}
	switch {
	case p.Name == "" && m.Chapters == nil:
		return ErrNoManifest
	case p.Name == "":
		return errors.New(`the pack has no "name"`)
	case len(m.Chapters) == 0:
		return errors.New(`the pack has no "chapters"`)
	case utf8.RuneCountInString(p.ID) > maxNameRunes || utf8.RuneCountInString(p.Name) > maxNameRunes:
		return fmt.Errorf("its id or its name is over the limit of %d characters", maxNameRunes)
	}
	if p.Title, err = p.namedFile(m.Title, "title", ".png"); err != nil {
		return err
	}
	if p.Icon, err = p.namedFile(m.Icon, "icon", ".png"); err != nil {
		return err
	}
	if p.belongings, err = p.belongingsOver(level.Belongings{}, &m.manifestBelongings); err != nil {
		return err
	}
	ids := map[string]bool{}
	for i, chapter := range m.Chapters {
		if err := p.addChapter(chapter, ids); err != nil {
			return fmt.Errorf("chapter %d: %w", i+1, err)
		}
	}
	return nil
}

// oneLine keeps a pack's own text from breaking a line or commanding a terminal.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return stdunicode.IsSpace(r) || stdunicode.IsControl(r) }), " ")
}

func decodeManifest(files fs.FS, name string) (m manifest, err error) {
	file, err := files.Open(name)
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
		Name:  cmp.Or(oneLine(written.Name), fmt.Sprint("Chapter ", number)),
		Theme: strings.ToLower(strings.TrimSpace(written.Theme)),
	}
	if chapter.Theme != "" && !slices.Contains(level.Themes(), chapter.Theme) {
		return fmt.Errorf("unknown theme %.40q; the themes are %s", written.Theme, strings.Join(level.Themes(), ", "))
	}
	if len(written.Levels) == 0 {
		return errors.New(`it has no "levels"`)
	}
	belongings, err := p.belongingsOver(p.belongings, &written.manifestBelongings)
	if err != nil {
		return err
	}
	for i, text := range written.Levels {
		entry, err := p.readLevel(text, belongings)
		switch {
		case err != nil:
			return fmt.Errorf("level %d: %w", i+1, err)
		case ids[entry.ID]:
			return fmt.Errorf("level %d: the pack already has a level called %q", i+1, entry.ID)
		case len(ids) == maxLevels:
			return errTooManyLevels
		}
		entry.Chapter, ids[entry.ID] = number, true
		chapter.Levels = append(chapter.Levels, entry)
	}
	p.Chapters = append(p.Chapters, chapter)
	return nil
}

func (p *Pack) readLevel(text json.RawMessage, chapters level.Belongings) (Level, error) {
	var written manifestLevel
	if json.Unmarshal(text, &written.Map) != nil && json.Unmarshal(text, &written) != nil || strings.TrimSpace(written.Map) == "" {
		return Level{}, errors.New(`write "a.tmx", or {"map": "a.tmx", "optional": true}`)
	}
	file, err := p.file(written.Map)
	if err != nil {
		return Level{}, err
	}
	belongings, err := p.belongingsOver(chapters, &written.manifestBelongings)
	return Level{
		ID: idOf(file), File: file, keyPrefix: p.keyPrefix, belongings: &belongings,
		Optional: written.Optional || written.Secret, Secret: written.Secret, SetPiece: written.SetPiece,
	}, err
}
