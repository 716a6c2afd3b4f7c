//go:build !js

package cli

import (
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// trial is a simulated player who makes moves from a run.
type trial struct {
	t      *testing.T
	world  *world.World
	tuning player.Tuning
	latch  player.Latch
	events player.Events

	held player.Buttons
	path []physics.Point // of the feet, since the move began
}

// newTrial starts at top speed, with no leniency.
func newTrial(t *testing.T, lv *level.Level) *trial {
	values := settings.Defaults()
	if err := values.ApplyPreset(settings.Strict); err != nil {
		t.Fatal(err)
	}
	w := world.New(lv)
	m := &trial{t: t, world: w, tuning: w.Tune(&values)}
	for range 20 {
		m.step(player.Right)
	}
	return m
}

func (m *trial) feet() physics.Point { return m.world.Player().Box().Feet() }

func (m *trial) step(held player.Buttons) {
	if m.world.Tick() > 3600 || m.events.Has(player.Died) {
		m.t.Fatalf("stuck or dead at tile %v, %v", tiles(m.feet().X), tiles(m.feet().Y))
	}
	m.held = held
	m.latch.Sample(held, 0)
	m.events = m.world.Step(m.latch.Take(), &m.tuning)
	m.path = append(m.path, m.feet())
}

func (m *trial) hold(held player.Buttons, until func() bool) {
	for m.step(held); !until(); {
		m.step(held)
	}
}

func (m *trial) begin()         { m.path = []physics.Point{m.feet()} }
func (m *trial) peaked() bool   { return m.world.Player().Velocity().Y >= 0 && m.dashOver() }
func (m *trial) dashOver() bool { return m.world.Player().State().String() != "dash" }

func (m *trial) happened(event player.Event) func() bool {
	return func() bool { return m.events.Has(event) }
}

func (m *trial) jump() { m.hold(player.Right|player.Jump, m.peaked) }

func (m *trial) airJump() {
	m.step(player.Right)
	m.jump()
}

func (m *trial) dash(aim player.Buttons) {
	m.hold(aim|player.Dash, m.dashOver)
}

// land keeps the buttons as they are until the feet are as low as they began.
func (m *trial) land() {
	for len(m.path) == 1 || m.feet().Y < m.path[0].Y {
		m.step(m.held)
	}
}

// tiles rounds to a tenth of a tile.
func tiles(length physics.Px) float64 { return math.Round(math.Abs(length.Float())/room.Tile*10) / 10 }

// move is a row of the guide's table. A dash in it goes up for the height and level for the length.
type move struct {
	name    string
	furnish func(*room.Room)
	play    func(m *trial, aim player.Buttons)
}

func moves() []move {
	const right, jump = player.Right, player.Jump
	return []move{
		{"Short hop", nil, func(m *trial, _ player.Buttons) { m.step(right | jump); m.step(right) }},
		{"Full jump", nil, func(m *trial, _ player.Buttons) { m.jump() }},
		{"Air jump", nil, func(m *trial, _ player.Buttons) { m.jump(); m.airJump() }},
		{"Wall jump", func(r *room.Room) { r.Block(room.Box(200, 0, 16, 320), physics.Solid) }, func(m *trial, _ player.Buttons) {
			m.jump()
			m.step(right)
			m.begin()
			m.hold(player.Left|jump, m.happened(player.WallJumped))
		}},
		{"Dash", nil, func(m *trial, aim player.Buttons) { m.dash(aim) }},
		{"Jump and dash", nil, func(m *trial, aim player.Buttons) { m.jump(); m.dash(aim) }},
		{"Dash and jump", nil, func(m *trial, _ player.Buttons) {
			m.step(right | player.Dash)
			m.begin()
			m.jump()
		}},
		{"Air jump and dash", nil, func(m *trial, aim player.Buttons) { m.jump(); m.airJump(); m.dash(aim) }},
		{"Pogo", func(r *room.Room) { r.Cactus(room.Box(240, 296, 16, 24)) }, func(m *trial, _ player.Buttons) {
			m.jump()
			m.hold(right|jump|player.Down|player.Attack, m.happened(player.Pogoed))
			m.path = m.path[len(m.path)-2:] // the bounce moves the player in its own tick
			m.step(right)
		}},
		{"Spring", func(r *room.Room) { r.Spring(room.Box(200, 312, 16, 8), 96) }, func(m *trial, _ player.Buttons) {
			m.hold(right, m.happened(player.Sprang))
			m.begin()
		}},
	}
}

// path is where the feet go, as seen from where they began.
func (v move) path(t *testing.T, aim player.Buttons) (points []physics.Point) {
	const width = 60
	r := room.Draw(strings.Repeat(strings.Repeat(".", width)+"\n", 20)+strings.Repeat("#", width)).Spawn(100, 320)
	if v.furnish != nil {
		v.furnish(r)
	}
	m := newTrial(t, r.Level())
	m.begin()
	v.play(m, aim)
	m.land()
	for _, p := range m.path {
		points = append(points, p.Minus(m.path[0]))
	}
	return points
}

func (v move) reach(t *testing.T) (up, across float64) {
	for _, p := range v.path(t, player.Up) {
		up = max(up, tiles(min(0, p.Y)))
	}
	long := v.path(t, player.Right)
	return up, tiles(long[len(long)-1].X)
}

// guide is the template that shows the move's arc in Tiled.
func (v move) guide(t *testing.T, caption string) string {
	var points []string
	path := v.path(t, player.Right)
	for i, p := range path {
		if i%3 == 0 || i == len(path)-1 {
			points = append(points, fmt.Sprintf("%d,%d", int(math.Round(p.X.Float())), int(math.Round(min(0, p.Y).Float()))))
		}
	}
	return fmt.Sprintf(`<?xml version="1.0" encoding="UTF-8"?>
<template>
 <object name=%q type="decor">
  <polyline points=%q/>
 </object>
</template>
`, caption, strings.Join(points, " "))
}

var updateReach = flag.Bool("update-reach", false, "write the arcs in assets/project/reach anew")

func TestTheStarterAndItsGuideGiveTheSimulationsReach(t *testing.T) {
	manual, err := os.ReadFile("../../docs/author/first-level.md")
	if err != nil {
		t.Fatal(err)
	}
	var signs strings.Builder
	for _, sign := range loadMap(t, filepath.Join(newProject(t), "level.tmx")).Signs {
		fmt.Fprintln(&signs, sign.Text)
	}
	for _, v := range moves() {
		up, across := v.reach(t)
		caption := fmt.Sprintf("%s: %v tiles up, %v across", v.name, up, across)
		file := "../../assets/project/reach/" + strings.ReplaceAll(strings.ToLower(v.name), " ", "-") + ".tx"
		want := v.guide(t, caption)
		if *updateReach {
			if err := os.WriteFile(file, []byte(want), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := os.ReadFile(file); err != nil || string(got) != want {
			t.Errorf("%s is out of date (%v); run this test with -update-reach", file, err)
		}
		mustMention(t, signs.String(), caption)
		mustMention(t, string(manual), fmt.Sprintf("| %s | %v | %v |", v.name, up, across))
	}
}

func TestEachGapOfTheStarterIsClearedByTheMoveOnItsSign(t *testing.T) {
	m := newTrial(t, loadMap(t, filepath.Join(newProject(t), "level.tmx")))
	runTo := func(column float64) {
		m.hold(player.Right, func() bool { return m.feet().X >= physics.ToPx(column*room.Tile) })
	}
	standing := func() bool { return m.world.Player().Ground().Standing }
	leap := func(column float64, name string) {
		runTo(column)
		all := moves()
		all[slices.IndexFunc(all, func(v move) bool { return v.name == name })].play(m, player.Right)
		m.hold(m.held, standing)
	}
	leap(46.5, "Short hop")
	leap(59.5, "Full jump")
	leap(68, "Full jump")
	leap(80.5, "Air jump")

	runTo(107)
	m.jump()
	for _, away := range []player.Buttons{player.Left, player.Right, player.Left, player.Right} {
		m.step(m.held &^ player.Jump)
		m.hold(away|player.Jump, func() bool { return m.world.Player().Velocity().X == 0 || standing() })
	}

	leap(119.5, "Dash")
	leap(139.5, "Jump and dash")
	leap(159, "Dash and jump")
	leap(179.5, "Air jump and dash")

	runTo(206.5)
	m.jump()
	m.hold(m.held, func() bool { return m.feet().Y >= physics.ToPx(16.5*room.Tile) })
	m.hold(player.Right|player.Down|player.Attack, m.happened(player.Pogoed))
	m.hold(player.Right, m.happened(player.Sprang))
	m.hold(player.Right, m.world.Finished)
}
