package level

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/coyote/coyote/level/internal/tiled"
	"github.com/coyote/coyote/physics"
)

// Themes lists the values that a map's theme may take.
func Themes() []string { return []string{"canyon", "mine", "gorge", "mesa", "town", "shrine"} }

// Songs lists the songs that a map's music may name.
func Songs() []string {
	return []string{"canyon", "mine", "gorge", "mesa", "town", "shrine", "rockslide", "cart", "flood", "train", "vulture", "race", "title", "ending"}
}

func (p *properties) music() string {
	typed, known := p.text("music"), append(Songs(), "none", "theme")
	song := match(typed, known)
	if song == "" && typed != "" {
		p.warnf(p.place(), "unknown music %.40q is ignored; %s", typed, suggest(typed, known))
	}
	if song == "theme" {
		return ""
	}
	return song
}

func (b *builder) readMapProperties() {
	props := &properties{
		problems: &b.problems,
		owner:    "map",
		place:    func() string { return "map properties" },
		sources:  [][]tiled.Property{b.doc.Properties},
	}
	file := path.Base(b.doc.Path)
	b.level.Name = cmp.Or(props.text("name"), strings.TrimSuffix(file, path.Ext(file)))
	themes := Themes()
	theme := props.text("theme")
	if b.level.Theme = match(theme, themes); b.level.Theme == "" && theme != "" {
		b.warnf(props.place(), "unknown theme %.40q; %s", theme, suggest(theme, themes))
	}
	b.level.Light, b.level.LightChange = props.number("light", 1, 0, 1), props.number("light_change", 0, -1, 1)
	b.level.TravelPxPerSecond, b.level.RumblePx = props.number("travel", 0, -fastestScroll, fastestScroll), props.number("rumble", 0, 0, 4)
	b.readBelongings(props)
	b.level.Features = props.words("features", append(moveNames(b.rules()), b.classes...))
	b.level.Moon = props.valid(&Property{Name: "moon", Type: "bool", Default: "false"}) == "true"
	b.level.Abilities = props.abilities(b.rules())
	b.level.Next = props.text("next")
	b.level.NextPath = b.findNext(b.level.Next, props.place())
	props.checkUnread()
	if strings.HasPrefix(b.doc.TiledVersion, "1.11") && b.doc.ParallaxOrigin != (tiled.Point{}) {
		b.warnf(props.place(), "Tiled 1.11 shows the parallax origin with the opposite sign to its manual and to the game, so layers will stand "+
			"elsewhere than they do there; set it to 0,0, and move the layers by their offsets")
	}
}

func moveNames(rules physics.Rules) []string {
	if rules < 2 {
		return []string{"wall_jump", "dash", "air_jump", "attack"}
	}
	return []string{"wall_jump", "dash", "air_jump", "attack", "howl", "slide"}
}

// words reads a list of known names.
func (p *properties) words(name string, known []string) (words []string) {
	for typed := range strings.FieldsFuncSeq(p.text(name), func(r rune) bool { return r == ',' || r == ';' || r == '\n' }) {
		typed = strings.TrimSpace(typed)
		if word := match(typed, known); word != "" {
			words = append(words, word)
		} else if typed != "" {
			p.warnf(p.place(), "%s, a list with commas, has the unknown %.40q; %s", name, typed, suggest(typed, known))
		}
	}
	return words
}

func (p *properties) abilities(rules physics.Rules) Abilities {
	words := p.words("abilities", append(moveNames(rules), "none", "all"))
	has := func(word string) bool { return slices.Contains(words, word) }
	all := has("all") || p.text("abilities") == ""
	return Abilities{
		WallJump: all || has("wall_jump"), Dash: all || has("dash"), AirJump: all || has("air_jump"), Attack: all || has("attack"),
		Howl: has("howl"), Slide: has("slide"),
	}
}

// findNext gives the file that a next property names, or "" for none and for a built-in level.
func (b *builder) findNext(next, place string) string {
	if next == "" || slices.Contains(b.opts.BuiltIn, strings.ToLower(next)) {
		return ""
	}
	named := tiled.Resolve(b.doc.Path, next)
	tries := []string{named}
	if path.Ext(named) == "" {
		tries = []string{named + ".tmx", named + ".tmj", named + ".json"}
	}
	for _, try := range tries {
		if file, found, err := b.files.Find(try); err == nil {
			_ = file.Close() // nothing was read or written
			return found
		}
	}
	cure := "give a map's path from this map's folder, or an id from coyote levels"
	if nearest(next, b.opts.BuiltIn) != "" {
		cure = suggest(next, b.opts.BuiltIn)
	}
	b.warnf(place, "next is %.100q, which is neither a file nor a built-in level; %s", next, cure)
	return ""
}
