package solver

import (
	"errors"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// tiles gives a box in tiles.
func tiles(x, y, width, height float64) physics.Box {
	return room.Box(x*room.Tile, y*room.Tile, width*room.Tile, height*room.Tile)
}

// hall has three rows of air, from row 1, and the goal at its right end.
func hall(width int, spawn float64, moves level.Abilities) *room.Room {
	air, rock := strings.Repeat(".", width), strings.Repeat("#", width)
	return room.Draw(strings.Join([]string{rock, air, air, air[2:] + "G.", rock}, " ")).Grant(moves).Spawn(spawn*room.Tile, 4*room.Tile)
}

// across fills a hall's height at a column.
func across(x float64) physics.Box { return tiles(x, 1, 1, 3) }

// cliff has the goal on a ledge from column 10 and row 2, and a floor at row 23.
func cliff(moves level.Abilities) *room.Room {
	return room.Draw(".............. ............G. ..........#### " + strings.Repeat(".............. ", 19) + ".P............ ##############").Grant(moves)
}

// hill falls at 45° for ten tiles, runs flat to column 18 or up a ramp, and has the goal beyond a gap.
func hill(gap float64, moves level.Abilities) *room.Room {
	row := strings.Repeat(".", int(gap)+24) + " "
	return room.Draw(strings.Repeat(row, 16)).Grant(moves).Spawn(16, 64).Block(tiles(0, 4, 3, 12), physics.Solid).
		Shapes(room.Slope(48, 64, 208, 224, 256)).Block(tiles(13, 14, 5, 2), physics.Solid).
		Block(tiles(18+gap, 14, 6, 2), physics.Solid).Add("goal", tiles(22+gap, 12, 1, 2))
}

func echoBridge(blocks int) *room.Room {
	r := chasm(float64(blocks*2*room.Tile), level.Abilities{Howl: true})
	for i := range blocks {
		r.Add("echo", tiles(float64(6+2*i), 6, 2, 1), "hold_ms=600")
	}
	return r
}

// chase is a hall with steps and pits, and a wall of harm that sets off behind the player.
func chase(speed float64) *room.Room {
	return onFoot(strings.Repeat(strings.Repeat(".", 94)+" ", 5)+
		"......P..."+strings.Repeat("..........#.........", 4)+"..G. ##########"+strings.Repeat("####...#######...###", 4)+"####").
		AddMoving("hazard", tiles(-4, -8, 4, 15), room.Shuttle(1500, 0, speed, 0), "once=true", "start=channel", "channel=run").
		Add("switch", tiles(8, -4, 1, 10), "channel=run", "touch=true", "hidden=true")
}

// lesson is a room that cannot be finished without a move or a class.
type lesson struct {
	name, needs string
	room        *room.Room
}

func lessons() []lesson {
	none, dash, swing, howl := level.Abilities{}, level.Abilities{Dash: true}, level.Abilities{Attack: true}, level.Abilities{Howl: true}
	return []lesson{
		{"slide jump", "slide", hill(14, level.Abilities{Slide: true})},
		{"ramp", "slide", hill(16, level.Abilities{Slide: true}).Shapes(room.Slope(256, 224, 288, 192, 256))},
		{"dash into a slide", "dash", chasm(270, level.Abilities{Slide: true, Dash: true})},
		{"echo bridge", "howl", echoBridge(11)},
		{"echo bridge with a refill", "refill", echoBridge(20).Add("refill", tiles(22, 4.5, 1, 1))},
		{"inverted echo", "howl", hall(30, 2, howl).Add("echo", across(15), "invert=true", "hold_ms=400")},
		{"switch in the rock", "howl", hall(60, 40, howl).Add("gate", across(50), "channel=a").Add("switch", tiles(2, -6, 1, 1), "channel=a")},
		{"moving switch", "switch", hall(30, 2, howl).Add("gate", across(20), "channel=a").
			AddMoving("switch", tiles(10, -40, 1, 1), room.Shuttle(0, 400, 80, 0), "channel=a", "hold_ms=1500")},
		{"ladder", "ladder", cliff(none).Add("ladder", tiles(9, 2, 1, 21))},
		{"ladder to ladder", "ladder", cliff(none).Add("ladder", tiles(2, 11, 1, 9)).Add("ladder", tiles(7, 2, 1, 9))},
		{"swim and leap", "water", cliff(none).Add("water", tiles(0, 4, 14, 19))},
		{"dive with the current", "water", onFoot("################ .......##....... .P.....##.....G. ###....##....### "+strings.Repeat("###....##....### ", 7)+
			"###..........### ###..........### ################").Add("water", tiles(3, 4, 10, 9), "x=60")},
		{"flood", "water", cliff(none).AddMoving("water", tiles(0, 22, 14, 30), room.Shuttle(0, -290, 40, 0), "once=true", "start=touch")},
		{"belt", "solid", chasm(170, none).Add("solid", room.Box(32, 95, 64, 8), "belt=300")},
		{"rock to dash through", "dash", hall(30, 2, dash).Add("breakable", across(10)).Add("breakable", across(11)).Add("breakable", across(20))},
		{"rock to swing at", "attack", hall(30, 2, swing).Add("breakable", across(10)).Add("breakable", across(20))},
		{"rock underfoot", "dash", room.Draw("....... .P..... ###..## ....... ....... .....G. #######").Grant(dash).Add("breakable", tiles(3, 2, 2, 1))},
		{"key far behind", "key", hall(200, 180, none).Add("key", tiles(2, 2, 1, 1)).Add("door", across(190))},
		{"key behind a door", "key", hall(120, 60, none).Add("key", tiles(90, 1, 1, 1), "channel=a").Add("door", across(30), "channel=a").
			Add("key", tiles(2, 2, 1, 1), "channel=b").Add("door", across(100), "channel=b")},
		{"one key and two doors", "key", hall(60, 20, none).Add("key", tiles(12, 1, 1, 1)).Add("door", across(9)).Add("door", across(50))},
		{"timed gate", "switch", hall(70, 30, dash).Add("switch", tiles(3, 3, 1, 1), "channel=a", "hold_ms=3600").Add("gate", across(60), "channel=a")},
		{"toggled on and off again", "switch", room.Draw(strings.Repeat("#", 40)+strings.Repeat(" "+strings.Repeat(".", 40), 3)+" "+strings.Repeat("#", 40)).
			Grant(swing).Spawn(320, 64).Add("goal", across(38)).Add("switch", tiles(22, 3, 1, 1), "channel=a", "toggle=true").
			Add("gate", across(10), "channel=a").Add("key", tiles(2, 3, 1, 1)).Add("gate", across(28), "channel=a", "invert=true").Add("door", across(34))},
		{"portcullis", "switch", hall(40, 20, swing).Add("switch", tiles(2, 3, 1, 1), "channel=a").
			AddMoving("platform", across(30), room.Shuttle(0, -48, 30, 0), "start=channel", "channel=a", "once=true")},
		{"drawbridge", "switch", chasm(320, swing).Add("switch", tiles(0, 2, 1, 1), "channel=a", "hold_ms=3000").
			Add("gate", tiles(6, 6, 20, 1), "channel=a", "invert=true")},
		{"called lift", "switch", cliff(swing).Add("switch", tiles(13, 21, 1, 1), "channel=a").
			AddMoving("platform", tiles(7, 22.5, 2, 0.5), room.Shuttle(0, -320, 60, 0), "start=channel", "channel=a")},
		{"cart", "platform", chasm(1600, none).AddMoving("platform", tiles(6, 6, 3, 1), room.Shuttle(1550, 0, 130, 0), "start=touch", "once=true").
			Block(tiles(40, 5, 1, 1), physics.Hazard).Block(tiles(70, 5, 1, 1), physics.Hazard)},
		{"three bouts with a boss", "attack", room.Draw(strings.Repeat("#", 40)+strings.Repeat(" "+strings.Repeat(".", 40), 10)+" "+strings.Repeat("#", 40)).
			Grant(swing).Spawn(400, 176).Add("goal", tiles(38, 8, 1, 3)).Add("gate", tiles(35, 1, 1, 10), "channel=c").
			AddMoving("boss", tiles(25, 2, 3, 2), room.Shuttle(-320, 112, 240, 0), "channel=a").
			AddMoving("boss", tiles(15, 2, 3, 2), room.Shuttle(0, 112, 240, 0), "after=a", "channel=b", "stalk=96").
			Add("boss", tiles(6, 6, 3, 2), "after=b", "channel=c", "gust=100")},
		{"a boss as a ferry", "boss", chasm(900, level.Abilities{Attack: true, Dash: true}).
			AddMoving("boss", tiles(9, 7, 3, 1.5), room.Shuttle(780, 0, 160, 0), "rest_ms=0")},
		{"flames", "", hall(40, 2, none).Add("hazard", tiles(10, 1, 4, 3), "on_ms=2000", "off_ms=600").
			Add("hazard", tiles(16, 1, 4, 3), "on_ms=900", "off_ms=600", "phase_ms=300")},
		{"saws", "", hall(40, 2, none).AddMoving("hazard", tiles(10, 1, 3, 3), room.Shuttle(0, -48, 90, 900)).
			AddMoving("hazard", tiles(20, 3, 1, 1), room.Shuttle(120, 0, 100, 0))},
		{"chase", "", chase(165)},
	}
}

func TestUsesEveryMoveAndThing(t *testing.T) {
	values := settings.Defaults()
	for _, l := range lessons() {
		t.Run(l.name, func(t *testing.T) {
			t.Parallel()
			lv := l.room.Level()
			result, err := Solve(lv, &values, Options{Effort: 4_000_000})
			if err != nil {
				t.Fatal(err)
			}
			w, events := play(t, lv, &values, result.Route)
			if !w.Finished() || events.Has(player.Hurt) {
				t.Errorf("the route ends short, or is hurt:\n%s", result.Route)
			}
			t.Logf("%d ticks in %d lines, for an effort of %d", w.Tick(), len(result.Route), result.Effort)
			if l.needs == "" {
				return
			}
			_, err = Solve(lv, &values, Options{Effort: 60_000, Without: []string{l.needs}})
			if _, gaveUp := errors.AsType[*GaveUp](err); !gaveUp {
				t.Errorf("without %s: got %v", l.needs, err)
			}
		})
	}
}
