package main

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

// landmark is a large picture in its place.
type landmark struct {
	layout.Landmark
	theme  string
	id     int
	footPx image.Point // the bottom middle
	flip   bool
}

func findLandmark(name string) (found landmark, names []string) {
	for _, theme := range layout.Themes() {
		for id, picture := range layout.Landmarks(theme) {
			if names = append(names, picture.Name); picture.Name == name {
				found = landmark{Landmark: picture, theme: theme, id: id}
			}
		}
	}
	return found, names
}

func (l *level) placeLandmark(p *panel, st statement) {
	name := strings.Join(st.args[:min(1, len(st.args))], "")
	mark, names := findLandmark(name)
	switch {
	case mark.Name == "":
		l.fail(st.line, "%q is no landmark; write landmark, one of %s, and a place", name, strings.Join(names, ", "))
		return
	case len(st.options) > 0:
		l.fail(st.line, "landmark has no option %q", st.options[0].name)
		return
	}
	st.args = st.args[1:]
	mark.flip = slices.Contains(st.args, "flip")
	for _, area := range l.locate(p, &st) {
		mark.footPx = image.Pt((area.Min.X+area.Max.X)*layout.TilePx/2, area.Max.Y*layout.TilePx)
		l.landmarks = append(l.landmarks, mark)
	}
}

// firstLandmarkGID leaves every tileset before it room to grow.
func firstLandmarkGID(theme string) int { return 4001 + 100*slices.Index(layout.Themes(), theme) }

func (l *level) writeLandmarkTilesets(out *bytes.Buffer) {
	for _, theme := range layout.Themes() {
		if slices.ContainsFunc(l.landmarks, func(m landmark) bool { return m.theme == theme }) {
			fmt.Fprintf(out, " <tileset firstgid=\"%d\" source=\"tilesets/%s-landmarks.tsx\"/>\n", firstLandmarkGID(theme), theme)
		}
	}
}

// writeLandmarks numbers them after the things, whose ids they therefore never change.
func (l *level) writeLandmarks(out *bytes.Buffer, layerID int) {
	if len(l.landmarks) == 0 {
		return
	}
	fmt.Fprintf(out, " <objectgroup draworder=\"index\" id=\"%d\" name=\"landmarks\" class=\"decor\">\n", layerID)
	for i, m := range l.landmarks {
		tile, w, h := uint32(firstLandmarkGID(m.theme)+m.id), m.W*layout.TilePx, m.H*layout.TilePx
		if m.flip {
			tile |= flippedAcross
		}
		fmt.Fprintf(out, "  <object id=\"%d\" gid=\"%d\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>\n",
			len(l.objects)+1+i, tile, m.footPx.X-w/2, m.footPx.Y, w, h)
	}
	out.WriteString(" </objectgroup>\n")
}
