package tiled

import (
	"cmp"
	"image/color"
	"math"
	"strconv"
	"strings"
)

// maxNumber is far beyond every limit, and small enough that sums and products of such numbers stay finite.
const maxNumber = 1e15

// text is an attribute's value, or a JSON string, number or boolean as XML would have written it.
func (p *parser) text(n node) string {
	if n.kind == jsonValue {
		return jsonText(n.json)
	}
	return n.value
}

func (p *parser) textOr(n node, otherwise string) string { return cmp.Or(p.text(n), otherwise) }

func (p *parser) number(n node) float64 { return p.parseNumber(n.name, p.text(n)) }

// length reads a position, a size or an angle. Tiled keeps six digits of what a mouse placed in XML but fifteen in
// JSON; the extra ones are dropped so that a map is the same in either.
func (p *parser) length(n node) float64 {
	value := p.number(n)
	if len(n.json) > 12 && math.Abs(value) < 1e5 {
		return p.parseNumber(n.name, strconv.FormatFloat(value, 'g', 6, 64))
	}
	return value
}

func (p *parser) parseNumber(name, text string) float64 {
	if text == "" {
		return 0
	}
	value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || math.IsNaN(value) {
		p.fail("%s is %.40q, which is not a number; write one such as 12 or 1.5", name, text)
		return 0
	}
	if math.Abs(value) > maxNumber {
		p.refuse("%s is %.40s, far past the limit of 65,536 tiles from the origin; correct it", name, text)
		return 0
	}
	return value
}

// whole reads an integer, which is least when absent. Huge ones are cut down to a size that still breaks any limit.
func (p *parser) whole(n node, least int) int {
	if n.kind == absent {
		return least
	}
	value := p.number(n)
	if value != math.Trunc(value) || value < float64(least) {
		p.fail("%s is %.40q; it must be a whole number, %d or more", n.name, p.text(n), least)
		return least
	}
	return int(max(-1<<30, min(value, 1<<30)))
}

func (p *parser) coordinate(n node) int {
	if n.kind == absent {
		return 0
	}
	return p.whole(n, math.MinInt)
}

func (p *parser) share(n node) float64 { return max(0, min(1, p.number(n))) }

func (p *parser) point(n node) Point {
	return Point{p.length(p.lookup(n, "x")), p.length(p.lookup(n, "y"))}
}

// flag reads a boolean. An empty element such as <point/> is true by being there.
func (p *parser) flag(n node) bool {
	if n.kind == xmlElement {
		return true
	}
	value, err := strconv.ParseBool(strings.TrimSpace(p.text(n)))
	if err != nil {
		p.fail("%s is %.40q; it must be 1 or 0 (true or false in JSON)", n.name, p.text(n))
	}
	return value
}

// colour reads #RRGGBB or #AARRGGBB, and like Tiled does without the # only in a colour key.
func (p *parser) colour(n node, otherwise color.NRGBA) color.NRGBA {
	digits, marked := strings.CutPrefix(strings.TrimSpace(p.text(n)), "#")
	if digits == "" {
		return otherwise
	}
	if len(digits) == 6 {
		digits = "ff" + digits
	}
	argb, err := strconv.ParseUint(digits, 16, 32)
	if err != nil || len(digits) != 8 || !marked && !strings.HasPrefix(n.name, "trans") {
		p.warn("%s %.40q is not a colour and is ignored; write #RRGGBB or #AARRGGBB", n.name, p.text(n))
		return otherwise
	}
	return color.NRGBA{A: uint8(argb >> 24), R: uint8(argb >> 16), G: uint8(argb >> 8), B: uint8(argb)}
}

func (p *parser) gid(n node) GID {
	value := p.number(n)
	if value != math.Trunc(value) || value < math.MinInt32 || value > math.MaxUint32 {
		p.fail("%s is %.40q, which is not a tile id; place the tile again in Tiled", n.name, p.text(n))
	}
	return GID(int64(value))
}
