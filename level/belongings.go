package level

import (
	"image"
	"io"
	"path"
	"strings"

	"github.com/coyote/coyote/level/internal/tiled"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

const (
	songExtension     = ".song"
	maxBackdropLayers = 8
	maxTextBytes      = 256 << 10 // of a song or a profile
)

// Belongings are what a map takes from its pack, where its own properties name none. Paths are as Load's.
type Belongings struct {
	Hero     string
	Backdrop []string
	Music    string // a path, or one of Songs
	// Standard is the settings that the map's own profile goes on top of; nil for the defaults.
	Standard *settings.Values
}

// readBelongings only warns, and only of files: a map made for another game may use these names for anything.
func (b *builder) readBelongings(props *properties) {
	given, lv := b.opts.Belongings, b.level
	if own := b.filesIn(props, "hero", ".png"); own != nil {
		given.Hero = own[0]
	}
	if own := b.filesIn(props, "backdrop", ".png"); own != nil {
		given.Backdrop = own
	}
	if own := b.filesIn(props, "music", songExtension); own != nil {
		given.Music = own[0]
	} else if song := props.music(); song != "" { // a new project's maps all say "theme", which must not silence the pack's
		given.Music = song
	}
	if lv.Music = given.Music; hasExtension(given.Music, songExtension) {
		lv.Music, lv.Song = "", string(b.readText(given.Music, "song", props.place()))
	}
	lv.Art.Hero = b.addImage(given.Hero)
	if len(given.Backdrop) > maxBackdropLayers {
		b.warnf(props.place(), "the backdrop is over the limit of %d pictures, so the rest are left out", maxBackdropLayers)
	}
	for _, file := range given.Backdrop[:min(len(given.Backdrop), maxBackdropLayers)] {
		if layer := b.addImage(file); layer != nil {
			lv.Art.Backdrop = append(lv.Art.Backdrop, layer)
		}
	}
	if lv.standard = settings.Defaults(); given.Standard != nil {
		lv.standard = *given.Standard
	}
	if own := b.filesIn(props, "profile", ".json"); own != nil && b.rules() > 1 {
		if text := b.readText(own[0], "profile", props.place()); text != nil {
			if err := lv.standard.ApplyProfile(text); err != nil {
				b.warnf(props.place(), "its profile %.200s is not used: %v", own[0], err)
			}
		}
	}
}

func hasExtension(file, extension string) bool { return strings.EqualFold(path.Ext(file), extension) }

// filesIn reads a property as a list of files of one type.
func (b *builder) filesIn(props *properties, name, extension string) (files []string) {
	for file := range strings.FieldsFuncSeq(props.text(name), func(r rune) bool { return r == ',' || r == '\n' }) {
		if file = strings.TrimSpace(file); hasExtension(file, extension) {
			files = append(files, tiled.Resolve(b.doc.Path, file))
		} else if name != "music" && path.Ext(file) != "" {
			b.warnf(props.place(), "%s is %.100q, which is not used; choose a %s file", name, file, extension)
		}
	}
	return files
}

func (b *builder) addImage(file string) *Image {
	source, faults := b.doc.AddImage(file, b.files)
	for _, fault := range faults {
		fault.Warning = true
		b.addFault(fault)
	}
	if source == nil {
		return nil
	}
	picture := &Image{source: source, copies: image.Pt(1, 1)}
	b.level.Art.Images = append(b.level.Art.Images, picture)
	return picture
}

func (b *builder) readText(name, kind, place string) []byte {
	file, found, err := b.files.Find(name)
	if err != nil {
		b.warnf(place, "cannot open the %s %.200s, so it is not used; put the file there, or choose it again", kind, found)
		return nil
	}
	defer func() { _ = file.Close() }() // it was only read
	text, err := io.ReadAll(io.LimitReader(file, maxTextBytes+1))
	if err != nil || len(text) > maxTextBytes {
		b.warnf(place, "the %s %.200s cannot be read, or is over the limit of 256 KB, so it is not used", kind, found)
		return nil
	}
	return text
}

// Standard gives the settings that the level is made for: the defaults, with what its profiles say of the simulation.
func (lv *Level) Standard() settings.Values {
	standard := settings.Defaults()
	for key := range settings.Keys() {
		if lv.standard != (settings.Values{}) && key.Info().Group.Simulated() {
			standard.Set(key, lv.standard.Get(key))
		}
	}
	return standard
}

// addStandard keeps apart the records of one map under two profiles. The defaults add nothing.
func (h *hasher) addStandard(standard settings.Values) {
	for key := range settings.Keys() {
		if standard.Get(key) != key.Info().Default {
			for _, letter := range key.String() + "=" + standard.Text(key) {
				h.add(physics.Px(letter))
			}
		}
	}
}
