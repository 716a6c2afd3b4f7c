package solver

import (
	"strings"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

type puzzle struct {
	name string
	room *room.Room
}

func onFoot(picture string) *room.Room { return room.Draw(picture).Grant(level.Abilities{}) }

// chasm is a pit of some width in px between two floors, which are at y=96.
func chasm(width float64, moves level.Abilities) *room.Room {
	const ledge = 96
	row := strings.Repeat(".", int(width+2*ledge)/room.Tile)
	return room.Draw(strings.Repeat(row+"\n", 5)+".P"+row[3:]+"G\n"+row).Grant(moves).
		Block(room.Box(0, 96, ledge, 16), physics.Solid).Block(room.Box(ledge+width, 96, ledge, 16), physics.Solid)
}

// serpent is floors that each lead the whole width away from a goal just above the start.
func serpent(floors, width int) *room.Room {
	air, rock := strings.Repeat(".", width-8), strings.Repeat("#", width-8)
	picture := strings.Repeat("#", width) + "\n#..." + air + "...#\n#.G." + air + "...#\n"
	for floor := range floors {
		if floor%2 == 0 {
			picture += "####" + rock + "---#\n#..." + air + "...#\n#..." + air + "...#\n"
		} else {
			picture += "#---" + rock + "####\n#..." + air + "...#\n#..." + air + "...#\n"
		}
	}
	return onFoot(picture+strings.Repeat("#", width)).Spawn(40, float64(3*floors+3)*room.Tile)
}

// falsePromise starts at a pit that looks nearly narrow enough. The way is far back, and over the roof.
func falsePromise(length int) *room.Room {
	air, rock := strings.Repeat(".", length), strings.Repeat("#", length)
	sky := "..." + air + "................\n"
	ledge := "---" + air + "................\n"
	return onFoot(sky + sky + "---" + rock + "#############...\n" + sky + sky + ledge + sky + sky + ledge + sky +
		"..." + air + "P.............G.\n" + "###" + rock + "##..........####")
}

func puzzles() []puzzle {
	kick, swing := level.Abilities{WallJump: true}, level.Abilities{Attack: true}
	return []puzzle{
		{"maze", serpent(7, 60)},
		{"late jump", chasm(141, level.Abilities{})},
		{"dash gap", chasm(240, level.Abilities{Dash: true})},
		{"everything gap", chasm(460, level.Abilities{Dash: true, AirJump: true})},
		{"wall shaft", room.Draw("......... .......G. ###...### " + strings.Repeat("###...### ", 170) + "###.P.### #########").Grant(kick)},
		{"chimney", room.Draw("......... .......G. " + strings.Repeat("###...### ", 14) + "###.P.### #########").Grant(kick)},
		{"ledge shaft", onFoot(".......... .G........ "+
			strings.Repeat("##........ .......... .......... ......##.. .......... .......... ", 28)+"##########").Spawn(8, 170*room.Tile)},
		{"slow ferry", chasm(480, level.Abilities{}).Platform(room.Box(540, 96, 32, 8), physics.Solid, room.Shuttle(-440, 0, 30, 1000))},
		{"two ferries", chasm(800, level.Abilities{}).
			Platform(room.Box(420, 96, 32, 8), physics.Solid, room.Shuttle(-300, 0, 50, 0)).
			Platform(room.Box(520, 96, 32, 8), physics.OneWay, room.Shuttle(300, 0, 73, 500))},
		{"lift", onFoot(".............. ............G. ..........#### "+strings.Repeat(".............. ", 20)+".P............ ######^^^^^^^^").
			Platform(room.Box(112, 32, 32, 8), physics.Solid, room.Shuttle(0, 320, 40, 2000))},
		{"door", onFoot("############## .............. .P..........G. ##############").
			Platform(room.Box(112, 16, 16, 32), physics.Solid, room.Shuttle(0, -32, 4, 0))},
		{"crushers", onFoot("######################## ........................ .P....................G. ########################").
			Platform(room.Box(80, -16, 64, 32), physics.Solid, room.Shuttle(0, 32, 60, 200)).
			Platform(room.Box(160, 16, 64, 32), physics.Solid, room.Shuttle(0, -32, 45, 300)).
			Platform(room.Box(240, -16, 64, 32), physics.Solid, room.Shuttle(0, 32, 70, 100))},
		{"crumbling bridge", onFoot(`
			.......................................
			.P...................................G.
			###.....%......%......%......%......###
			.......................................`)},
		{"crumbling floor", onFoot("........ .P...... ####%%## ........ ........ .G...... ########")},
		{"springs", onFoot(`
			......................G.
			....................####
			........................
			........................
			..............S.........
			..............#.........
			........................
			........................
			........................
			.P....S.................
			#######^^^^^^^^^^^^^^^^^`)},
		{"updraft", onFoot(".............. ............G. ..........#### "+strings.Repeat(".............. ", 20)+".P............ ####^^^^^^^^^^").
			Wind(room.Box(96, 32, 48, 340), 0, -520)},
		{"tailwind", chasm(220, level.Abilities{}).Wind(room.Box(96, 0, 220, 96), 150, 0)},
		{"thorn bed", room.Draw(strings.Repeat(".", 50) + " .P" + strings.Repeat(".", 46) + "G. ###" + strings.Repeat("^", 44) + "###").Grant(swing)},
		{"vulture steps", room.Draw(`
			......................................
			.P..................................G.
			###......v......v......v......v....###
			......................................`).Grant(swing)},
		{"enemies", onFoot(`
			##############################
			..............................
			..............................
			..............................
			.P...x....b...x..b....b..x..G.
			##############################`)},
		{"drop", onFoot("....... .P..... ###-### ....... ....... -###### ....... .....G. #######")},
		{"thorn chute", onFoot(`
			#.P......#
			####...###
			#........#
			#........#
			#........#
			#........#
			#...^^^^^#
			#........#
			#........#
			#........#
			#........#
			#........#
			#^^^^....#
			#........#
			#........#
			#........#
			#........#
			#........#
			#^^^.G^^^#
			##########`)},
		{"false promise", falsePromise(150)},
	}
}

func impossibleRooms() []puzzle {
	sealed := `
		....................
		....................
		...............#####
		...............#...#
		.P....---......#.G.#
		####################`
	return []puzzle{
		{"sealed goal", room.Draw(sealed)},
		{"sealed goal with a lift", room.Draw(sealed).Platform(room.Box(32, 32, 32, 8), physics.Solid, room.Shuttle(100, 0, 47, 300))},
		{"too wide", chasm(200, level.Abilities{})},
	}
}
