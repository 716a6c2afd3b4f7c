package pack

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/settings"
)

const (
	maxTextBytes   = 256 << 10 // of a profile or a song
	maxPictureSide = 4096
	songExtension  = ".song"
)

// manifestBelongings may stand in the pack, a chapter or a level. The nearest counts, and profiles add up.
type manifestBelongings struct {
	Hero, Music string
	// Backdrop is a file's name or a list of them, and Profile a file's name or the profile itself.
	Backdrop, Profile json.RawMessage
}

func (p *Pack) belongingsOver(outer level.Belongings, written *manifestBelongings) (b level.Belongings, err error) {
	b = outer
	if written.Hero != "" {
		if b.Hero, err = p.namedPath(written.Hero, "hero", ".png"); err != nil {
			return b, err
		}
	}
	if song := strings.ToLower(strings.TrimSpace(written.Music)); song == "none" || slices.Contains(level.Songs(), song) {
		b.Music = song
	} else if song != "" {
		if b.Music, err = p.namedPath(written.Music, "music", songExtension); err != nil {
			return b, err
		}
	}
	if given(written.Backdrop) {
		if b.Backdrop, err = p.backdrop(written.Backdrop); err != nil {
			return b, err
		}
	}
	if given(written.Profile) {
		b.Standard, err = p.profileOver(b.Standard, written.Profile)
	}
	return b, err
}

func given(text json.RawMessage) bool {
	return text != nil && string(text) != "null" && string(text) != `""`
}

func (p *Pack) backdrop(text json.RawMessage) (files []string, err error) {
	files = make([]string, 1)
	if json.Unmarshal(text, &files[0]) != nil && json.Unmarshal(text, &files) != nil {
		return nil, errors.New(`backdrop: write "sky.png", or ["sky.png", "hills.png"]`)
	}
	for i, name := range files {
		if files[i], err = p.namedPath(name, "backdrop", ".png"); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (p *Pack) profileOver(outer *settings.Values, text json.RawMessage) (*settings.Values, error) {
	standard, name := settings.Defaults(), "profile"
	if outer != nil {
		standard = *outer
	}
	if text[0] == '"' {
		_ = json.Unmarshal(text, &name) // it is a string
		file, err := p.namedFile(name, "profile", ".json")
		if err != nil {
			return nil, err
		}
		if text, err = p.readText(file); err != nil {
			return nil, err
		}
	}
	if err := standard.ApplyProfile(text); err != nil {
		return nil, fmt.Errorf("%.80s: %w", name, err)
	}
	return &standard, nil
}

// namedFile finds a file that a field names, if it names one.
func (p *Pack) namedFile(name, field, extension string) (string, error) {
	if name = strings.TrimSpace(name); name == "" {
		return "", nil
	}
	if !strings.EqualFold(path.Ext(name), extension) {
		return "", fmt.Errorf("%s is %.80q; name a %s file", field, name, extension)
	}
	file, err := p.file(name)
	if err != nil {
		return "", fmt.Errorf("%s: %w", field, err)
	}
	if !slices.Contains(p.named, file) {
		p.named = append(p.named, file)
	}
	return file, nil
}

// namedPath is namedFile as Open takes it.
func (p *Pack) namedPath(name, field, extension string) (string, error) {
	file, err := p.namedFile(name, field, extension)
	return p.Path(file), err
}

func (p *Pack) readText(name string) ([]byte, error) {
	file, err := p.Files.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	text, err := io.ReadAll(io.LimitReader(file, maxTextBytes+1))
	if len(text) > maxTextBytes {
		return nil, fmt.Errorf("%.80s is over the limit of 256 KB", name)
	}
	return text, err
}

// Belongings gives what one of the pack's maps takes from the manifest.
func (p *Pack) Belongings(entry Level) level.Belongings {
	if entry.belongings == nil {
		return p.belongings
	}
	return *entry.belongings
}

// Music gives the name or the text of the whole pack's song, or nothing.
func (p *Pack) Music() string {
	file, inside := p.Within(p.belongings.Music)
	if !inside || !strings.EqualFold(path.Ext(file), songExtension) {
		return p.belongings.Music
	}
	text, _ := p.readText(file) // its maps report a song that cannot be read
	return string(text)
}

// Picture decodes the title picture or the icon.
func (p *Pack) Picture(name string) (image.Image, error) {
	file, err := p.Files.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	var header bytes.Buffer
	size, err := png.DecodeConfig(io.TeeReader(file, &header))
	if err == nil && max(size.Width, size.Height) > maxPictureSide {
		return nil, fmt.Errorf("%s: over the limit of 4096 px a side; shrink it", p.Path(name))
	}
	var picture image.Image
	if err == nil {
		picture, err = png.Decode(io.MultiReader(&header, file))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: cannot read the image: %w; save it again as PNG", p.Path(name), err)
	}
	return picture, nil
}
