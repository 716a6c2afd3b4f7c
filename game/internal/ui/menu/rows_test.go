package menu

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

func TestButtonsAndBack(t *testing.T) {
	onEachDevice(t, func(r *rig) {
		presses := 0
		count := func() { presses++ }
		r.show(Heading("Go"), &Button{Press: count}, Note("Words"), &Custom{Height: 50, Press: count}, &Button{Disabled: true, Press: count})
		for _, c := range []struct {
			row  int
			want Event
		}{{1, Confirmed}, {3, Confirmed}, {4, Refused}} {
			same(r, "press", r.use(ebiten.KeyEnter, r.List.RowArea(c.row)), c.want)
			same(r, "focus", r.List.Focused(), c.row)
			r.key(ebiten.KeyDown)
		}
		same(r, "presses", presses, 2)
		same(r, "back", r.use(ebiten.KeyEscape, r.Panel.backButton()), Back)
	})
}

func TestSwitchAndChoice(t *testing.T) {
	onEachDevice(t, func(r *rig) {
		r.show(r.setting(settings.Invincible))
		for _, want := range []bool{true, false} {
			same(r, "toggle", r.use(ebiten.KeyEnter, r.List.RowArea(0)), Changed)
			same(r, "switch", r.values.On(settings.Invincible), want)
		}
		index := -1
		choice := &Choice{Options: []string{"a", "b", "c"}, Get: func() int { return index }, Set: func(i int) { index = i }}
		r.show(choice)
		_, previous, _, next := choice.parts(r.List.RowArea(0), r.List.size)
		r.use(ebiten.KeyRight, next)
		same(r, "from no option", index, 0)
		same(r, "event", r.use(ebiten.KeyLeft, previous), Changed)
		same(r, "round the end", index, 2)
	})
}

func TestSliderStepsAndResets(t *testing.T) {
	onEachDevice(t, func(r *rig) {
		r.show(r.setting(settings.CoyoteMs))
		slider, parts := r.List.Rows[0].(*Slider), r.sliderParts(0)
		same(r, "event", r.use(ebiten.KeyRight, parts.more), Changed)
		same(r, "more", slider.valueText(), "117 ms · 7 frames · +1")
		same(r, "a hint for those who cannot point", r.Panel.Hint == "", r.points())
		for range 6 {
			r.use(ebiten.KeyLeft, parts.less)
		}
		same(r, "less", slider.valueText(), "17 ms · 1 frame · −5")
		r.use(ebiten.KeyLeft, parts.less)
		same(r, "at the end", r.use(ebiten.KeyLeft, parts.less), None)
		same(r, "reset", r.use(ebiten.KeyBackspace, parts.reset), Changed)
		same(r, "after it", slider.valueText(), "100 ms · 6 frames")
		if r.points() {
			r.drag(centre(parts.track), input.Vec{X: middleX(parts.track) + 50, Y: middleY(parts.track)}, input.Vec{X: 639})
			same(r, "dragged off the end", r.values.Get(settings.CoyoteMs), 300)
			r.drag(centre(parts.track))
			same(r, "a tap on the middle", r.values.Get(settings.CoyoteMs), 150)
		}
	})
}

func TestEverySliderCrossesItsRangeThroughItsDefault(t *testing.T) {
	for key := range settings.Keys() {
		r, info := newRig(t, input.Keyboard), key.Info()
		r.values.Set(key, info.Min)
		r.show(r.setting(key))
		metDefault := info.Min == info.Default
		for before := info.Min; r.key(ebiten.KeyRight) == Changed; before = r.values.Get(key) {
			metDefault = metDefault || r.values.Get(key) == info.Default
			if info.Unit == settings.Milliseconds {
				same(r, key.String()+" in ticks", physics.ToTicks(r.values.Get(key)), physics.ToTicks(before)+1)
			}
		}
		same(r, key.String()+" ends at", r.values.Get(key), info.Max)
		same(r, key.String()+" stops at its default", metDefault, true)
	}
}

func TestGrid(t *testing.T) {
	onEachDevice(t, func(r *rig) {
		pressed, grid := -1, &Grid{Columns: 3}
		for i := range 5 {
			grid.Cells = append(grid.Cells, &Button{Label: "Cell", Press: func() { pressed = i }})
		}
		r.show(grid, &Button{})
		area := r.List.RowArea(0)
		cell := func(i int) paint.Rect { return grid.shape(width(area), r.List.size).cell(i, area) }
		r.key(ebiten.KeyRight)
		r.key(ebiten.KeyRight)
		r.key(ebiten.KeyDown)
		same(r, "event", r.use(ebiten.KeyEnter, cell(4)), Confirmed)
		same(r, "the last cell of a short line", pressed, 4)
		if r.points() {
			same(r, "an empty cell", r.drag(centre(cell(5))), None)
			return
		}
		r.key(ebiten.KeyDown)
		same(r, "out below", r.List.Focused(), 1)
		r.key(ebiten.KeyDown)
		same(r, "round to the same column", grid.Selected, 1)
	})
}

func TestToastKeepsWarningsAndReplacesNews(t *testing.T) {
	var toast Toast
	toast.Show("one")
	toast.Warn("disk full")
	toast.Warn("disk full")
	toast.Show("two")
	toast.Show("three")
	for _, want := range []string{"disk full", "three", ""} {
		if toast.Text() != want {
			t.Fatalf("showing %q, want %q", toast.Text(), want)
		}
		for range (message{text: want}).updates() {
			toast.Update()
		}
	}
}
