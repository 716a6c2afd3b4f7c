package solver

import (
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// node is a state that the search has seen, as the way to get there from a visit.
type node struct {
	parent   int32 // -1 at the start
	move     move
	ticks    uint16
	tick     int32 // since the start
	cost     int32
	distance int32
	region   digest
	turns    uint8 // decisions since the last foothold
	wounds   uint8
	momentum int16 // the ticks that its speed will soon save
	standing bool  // or held, by water or a ladder
	last     bool  // its move was followed no further
	repeat   bool  // a state much like it came first

	// The rest is for a careful search.
	takeoff  int32 // the tick of the last foothold
	flight   int32 // the visit at which the first press since then was made, plus one
	wait     int32 // that the flight ending here was given; 0 until it is judged
	due      bool  // a flight ends here, and has not been accepted
	overdue  bool  // it is to be judged although it leads nowhere new
	widened  bool
	howled   int32 // the tick of the first howl that has not been judged, or 0
	voiced   uint8 // the ticks for which the howl has been back since
	answered int32 // that tick, if such a howl has done its work here
	airMoves bool  // this second visit is for dashes, swings and air jumps
}

// held gives the buttons on the node's last tick.
func (n *node) held() player.Buttons { return n.move.at(int(n.ticks) - 1) }

// visit is a node whose moves have been tried.
type visit struct {
	node
	state world.State
	twin  *world.State
}

// proposal is a node that a worker proposes.
type proposal struct {
	node
	coarse, fine digest
	feet         physics.Point
	stage        int
}
