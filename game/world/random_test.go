package world_test

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// TestMain seeds the property tests. -rapid.seed and -rapid.checks still override it.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "300", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// dice gives a whole number from low to high.
type dice func(low, high int) int

func (d dice) oneIn(n int) bool { return d(1, n) == n }

// px is mostly whole, since exact fits are where collisions go wrong.
func (d dice) px(low, high int) physics.Px {
	px := physics.Px(d(low, high)) * physics.Pixel
	if d.oneIn(4) {
		px += 2 * physics.Px(d(0, 32767))
	}
	return px
}

const (
	roomColumns, roomRows = 16, 12
	roomWidth             = roomColumns * room.Tile * physics.Pixel
)

// twins is a random room and its mirror image.
type twins struct {
	dice
	room, mirror *room.Room
}

func mirrorBox(b physics.Box) physics.Box {
	b.Left, b.Right = roomWidth-b.Right, roomWidth-b.Left
	return b
}

func randomRooms(d dice) twins {
	var picture, mirrored strings.Builder
	density := d(0, 12)
	for row := range roomRows {
		cells, flipped := make([]byte, roomColumns), make([]byte, roomColumns)
		for column := range cells {
			mark := 0
			if row == roomRows-1 && !d.oneIn(12) {
				mark = 1
			} else if d(1, 60) <= density {
				mark = d(1, 6)
			}
			cells[column], flipped[roomColumns-1-column] = `.##-/\%`[mark], `.##-\/%`[mark]
		}
		picture.Write(append(cells, '\n'))
		mirrored.Write(append(flipped, '\n'))
	}
	tw := twins{d, room.Draw(picture.String()), room.Draw(mirrored.String())}
	granted := level.Abilities{WallJump: !d.oneIn(4), Dash: !d.oneIn(4), AirJump: !d.oneIn(4), Attack: !d.oneIn(4)}
	x, y := float64(d(40, 216))+0.25, float64(d(50, 150))
	tw.room.Grant(granted).Spawn(x, y)
	tw.mirror.Grant(granted).Spawn(roomWidth.Float()-x, y)
	for range d(0, 5) {
		tw.addSlope()
	}
	for range d(0, 4) {
		tw.addPlatform()
	}
	for range d(0, 7) {
		tw.addThing()
	}
	return tw
}

func (tw twins) box(longest int) physics.Box {
	left, top := tw.px(0, 240), tw.px(0, 176)
	return physics.Box{Left: left, Top: top, Right: left + tw.px(1, longest), Bottom: top + tw.px(1, longest)}
}

func (tw twins) paths() (path, mirrored physics.Path) {
	points, flipped := []physics.Point{{}}, []physics.Point{{}}
	for range tw.dice(1, 3) {
		point := physics.Point{X: tw.px(-120, 120), Y: tw.px(-120, 120)}
		switch tw.dice(0, 2) {
		case 0:
			point.X = 0
		case 1:
			point.Y = 0
		}
		points, flipped = append(points, point), append(flipped, physics.Point{X: -point.X, Y: point.Y})
	}
	speed := physics.Speed(tw.px(0, 200))
	if tw.oneIn(3) {
		speed *= 10
	}
	loop, wait := tw.oneIn(3), physics.Ticks(tw.dice(0, 2)*10)
	return physics.NewPath(points, loop, speed, wait), physics.NewPath(flipped, loop, speed, wait)
}

// addSlope adds a floor or a ceiling at any angle.
func (tw twins) addSlope() {
	b := tw.box(80)
	top, bottom := physics.Edge{AtLeft: b.Top, AtRight: b.Top}, physics.Edge{AtLeft: b.Bottom, AtRight: b.Bottom}
	switch tw.dice(0, 5) {
	case 0, 1:
		top.AtLeft = b.Bottom
	case 2, 3:
		top.AtRight = b.Bottom
	case 4:
		bottom.AtLeft = b.Top
	default:
		bottom.AtRight = b.Top
	}
	material := [...]physics.Material{solid, solid, solid, solid, oneWay}[tw.dice(0, 4)]
	flip := func(e physics.Edge) physics.Edge { return physics.Edge{AtLeft: e.AtRight, AtRight: e.AtLeft} }
	tw.room.Shapes(physics.Trapezoid(b.Left, b.Right, top, bottom, material))
	tw.mirror.Shapes(physics.Trapezoid(roomWidth-b.Right, roomWidth-b.Left, flip(top), flip(bottom), material))
}

func (tw twins) addPlatform() {
	box, material := tw.box(64), [...]physics.Material{solid, oneWay}[tw.dice(0, 1)]
	path, mirrored := tw.paths()
	tw.room.Platform(box, material, path)
	tw.mirror.Platform(mirrorBox(box), material, mirrored)
}

func (tw twins) addThing() {
	box := tw.box(24)
	both := func(add func(r *room.Room, box physics.Box, sign float64)) {
		add(tw.room, box, 1)
		add(tw.mirror, mirrorBox(box), -1)
	}
	a, b := float64(tw.dice(-700, 700)), float64(tw.dice(0, 300))
	switch kind := tw.dice(0, 8); kind {
	case 0, 1, 2:
		box.Right, box.Bottom = box.Left+tw.px(1, 2), box.Top+tw.px(1, 100)
		both(func(r *room.Room, box physics.Box, _ float64) { r.Block(box, physics.Material(kind)) })
	case 3:
		both(func(r *room.Room, box physics.Box, _ float64) { r.Spring(box, b) })
	case 4:
		both(func(r *room.Room, box physics.Box, _ float64) { r.Crumble(box, b, a+700) })
	case 5:
		box = tw.box(160)
		up := float64(tw.dice(-700, 300))
		both(func(r *room.Room, box physics.Box, sign float64) { r.Wind(box, sign*a, up) })
	case 6:
		both(func(r *room.Room, box physics.Box, _ float64) { r.Cactus(box) })
	case 7:
		box = physics.BoxOnFeet(box.Feet(), 14*physics.Pixel, 10*physics.Pixel)
		both(func(r *room.Room, box physics.Box, _ float64) { r.Beetle(box, b) })
	default:
		path, mirrored := tw.paths()
		tw.room.Vulture(box, path)
		tw.mirror.Vulture(mirrorBox(box), mirrored)
	}
}

// randomSettings gives each simulated setting its default, an end of its range, or anything between.
func randomSettings(d dice) *settings.Values {
	values := settings.Defaults()
	for key := range settings.Keys() {
		info := key.Info()
		if !info.Group.Simulated() {
			continue
		}
		switch d(0, 4) {
		case 2:
			values.Set(key, info.Min)
		case 3:
			values.Set(key, info.Max)
		case 4:
			values.Set(key, info.Min+(info.Max-info.Min)*float64(d(0, 1000))/1000)
		}
	}
	return &values
}

// randomInputs holds buttons for a few ticks at a time, and now and then taps jump within a frame.
func randomInputs(d dice, ticks int) []player.Input {
	var latch player.Latch
	inputs := make([]player.Input, 0, ticks)
	for len(inputs) < ticks {
		held := [...]player.Buttons{0, player.Left, player.Right}[d(0, 2)] | [...]player.Buttons{0, 0, 0, player.Up, player.Down}[d(0, 4)]
		for i, button := range [...]player.Buttons{player.Jump, player.Attack, player.Dash} {
			if d.oneIn(2 + 2*i) {
				held |= button
			}
		}
		if d.oneIn(8) {
			latch.Sample(held, player.Jump)
		}
		for range min(d(1, 14), ticks-len(inputs)) {
			latch.Sample(held, 0)
			inputs = append(inputs, latch.Take())
		}
	}
	return inputs
}
