package stage

import (
	"image/color"
	"maps"
	"slices"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/level"
)

// Backdrop is all of a theme's pictures. They are decoded together, so that a change of light never holds up a frame.
type Backdrop struct {
	theme  string
	layers map[string]backdropLayer
	rain   *level.Image
}

type backdropLayer struct {
	assets.BackdropLayer
	picture   *level.Image
	otherHour *level.Image // the same shapes at another hour, if any
	belowTwin color.NRGBA
}

// DecodeBackdrop may run off the loop. A theme that is unknown has no pictures.
func DecodeBackdrop(theme string) Backdrop {
	plan, all := lightings[theme], Backdrop{theme: theme, layers: map[string]backdropLayer{}}
	for _, name := range slices.Compact(slices.Concat(plan.skies[:], plan.layers)) {
		if layer, found := assets.BackdropPart(theme, name); found {
			decoded := backdropLayer{BackdropLayer: layer, picture: paint.Picture(layer.Image)}
			if other, found := assets.BackdropPart(theme, name+"-"+plan.otherHour.hour); found {
				decoded.otherHour, decoded.belowTwin = paint.Picture(other.Image), other.Below
			}
			all.layers[name] = decoded
		}
	}
	if rainIn(theme, 1) > 0 {
		all.rain = drawRain()
	}
	return all
}

// Pictures lists them in no order.
func (d Backdrop) Pictures() []*level.Image {
	all := []*level.Image{d.rain}
	for _, layer := range d.layers {
		all = append(all, layer.picture, layer.otherHour)
	}
	return slices.DeleteFunc(all, func(picture *level.Image) bool { return picture == nil })
}

// Themes lists those whose backdrops the stage has.
func (s *Stage) Themes() []string { return slices.Collect(maps.Keys(s.backdrops)) }

// Keep takes a backdrop that is about to be needed.
func (s *Stage) Keep(decoded Backdrop) {
	if len(decoded.layers) > 0 {
		s.makeRoomFor(decoded.theme)
		s.backdrops[decoded.theme] = decoded
	}
}

// Decode has a backdrop ready before it is first painted.
func (s *Stage) Decode(theme string) {
	if s.backdrops[theme].layers == nil {
		s.backdrops[theme] = DecodeBackdrop(theme)
	}
}

func (s *Stage) layer(theme, name string) backdropLayer {
	s.Decode(theme)
	s.latestTheme = theme
	return s.backdrops[theme].layers[name]
}

// makeRoomFor forgets old backdrops when a level needs a new one. The latest stays, since a frame may show both.
func (s *Stage) makeRoomFor(theme string) {
	if _, known := lightings[theme]; known && s.backdrops[theme].layers == nil {
		maps.DeleteFunc(s.backdrops, func(kept string, _ Backdrop) bool { return kept != s.latestTheme })
	}
}

// moonLayer is the shrine's, and hangs over any theme.
func (s *Stage) moonLayer() backdropLayer {
	if s.moon.picture == nil {
		layer, _ := assets.BackdropPart("shrine", "moon") // it is built in
		s.moon = backdropLayer{BackdropLayer: layer, picture: paint.Picture(layer.Image)}
	}
	return s.moon
}
