package main

import (
	"image"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

func (t *theme) tileset(sheet *layout.Sheet) (*canvas, error) {
	c := newCanvas(layout.Columns*tilePx, sheet.Rows*tilePx)
	woven := t.wovenMasonry()
	for _, p := range sheet.Pieces {
		art := newCanvas(p.W*tilePx, p.H*tilePx)
		var err error
		switch p.Kind {
		case layout.Prop:
			err = t.drawProp(art, p)
		case layout.Ledge:
			err = t.drawLedges(art)
		case layout.Hazard:
			err = t.drawHazards(art, p.Index)
		case layout.Seam:
			art.paint(0, 0, art.w, art.h, func(x, y int) ink { return t.seamPixel(p.Index, woven, x, y) })
		case layout.Strata:
			t.drawStrata(art)
		case layout.Relic:
			t.drawRelic(art, p.Index)
		case layout.Wall:
			stones := woven
			if p.Index != layout.Corners {
				// Edges mostly hide behind rock, and a short repeat keeps the file small.
				stones = t.looseMasonry(0)
			}
			art.paint(0, 0, art.w, art.h, func(x, y int) ink { return t.wallPixel(p.Index, stones, x, y) })
		default:
			for i := range p.W * p.H {
				origin := image.Pt(i%p.W, i/p.W).Mul(tilePx)
				art.paint(origin.X, origin.Y, tilePx, tilePx, t.rockTile(p, i, woven, origin))
			}
		}
		if err != nil {
			return nil, err
		}
		c.stamp(p.X*tilePx, p.Y*tilePx, art)
	}
	return c, nil
}

func (t *theme) rockTile(p layout.Piece, variant int, m masonry, origin image.Point) func(x, y int) ink {
	var f form
	switch p.Kind {
	case layout.Deep:
		return t.deepTile(variant).at
	case layout.Fade:
		f = fadeForm(p.Index)
	case layout.Slope:
		f = slopeForm(layout.Slopes()[p.Index], 0)
	case layout.Footing:
		f = slopeForm(layout.Slopes()[p.Index], tilePx)
	case layout.BrushRock:
		m = t.looseMasonry(variant + p.W - 1)
		f = brushForm(p.Index, m, origin)
	case layout.LooseRock:
		m = t.looseMasonry(1)
		fallthrough
	default:
		f = blockForm(p.Index, m, origin)
	}
	return func(x, y int) ink { return t.rockPixel(f, m, origin, x, y) }
}

// drawLedges cuts every part from one drawing of a left end, two middles and a right end.
func (t *theme) drawLedges(c *canvas) error {
	plank, err := t.drawing("ledge", t.plain, 4*tilePx, tilePx)
	if err != nil {
		return err
	}
	brace, err := t.drawing("brace", t.plain, tilePx, tilePx)
	if err != nil {
		return err
	}
	c.stamp(layout.LedgeBracedLeft*tilePx, 0, brace)
	c.paint(layout.LedgeBracedRight*tilePx, 0, tilePx, tilePx, func(x, y int) ink { return brace.at(tilePx-1-x, y) })
	for part, from := range map[int]int{
		layout.LedgeLeft: 0, layout.LedgeMiddle: 1, layout.LedgeWorn: 2, layout.LedgeRight: 3,
		layout.LedgeBracedLeft: 1, layout.LedgeBracedRight: 1,
	} {
		c.paint(part*tilePx, 0, tilePx, tilePx, func(x, y int) ink { return plank.at(from*tilePx+x, y) })
	}
	c.paint(layout.LedgeSingle*tilePx, 0, tilePx, tilePx, func(x, y int) ink { return plank.at(x+x/(tilePx/2)*3*tilePx, y) })
	return nil
}

// drawHazards turns the two floor hazards to face away from the side that holds them.
func (t *theme) drawHazards(c *canvas, side int) error {
	floor, err := t.drawing("hazard", t.plain, 2*tilePx, tilePx)
	if err != nil {
		return err
	}
	c.paint(0, 0, c.w, c.h, func(x, y int) ink {
		variant := y / tilePx
		y %= tilePx
		if side == layout.W || side == layout.E {
			x, y = y, x
		}
		if side == layout.N || side == layout.W {
			y = tilePx - 1 - y
		}
		return floor.at(variant*tilePx+x, y-tilePx+floor.h)
	})
	return nil
}
