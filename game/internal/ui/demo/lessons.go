package demo

import (
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// The booths, from the left of assist.tmx.
const (
	gapBooth = iota
	thornBooth
	wallBooth
	openBooth
	ledgeBooth
	liftBooth
)

const forever = 1 << 30

// hold keeps buttons down for some frames.
type hold struct {
	buttons      player.Buttons
	from, frames int
}

// lesson is a few seconds of play that one setting decides.
type lesson struct {
	key   settings.Key
	booth int
	// x and height place the feet, in px from the bottom left of the booth's middle.
	x, height float64
	script    []hold
	// press is the one that is marked. It counts from the first frame after moment holds, if there is one.
	press  hold
	moment func(*observation) bool
	// momentName labels the moment on the ruler.
	momentName string
	// sign is what the setting brings about, or with prevents, keeps from happening.
	sign     func(*observation) bool
	prevents bool
	// An airJump is there to be wasted. With noDash, the only dashes are the assist's.
	airJump, noDash, slide bool

	what, with, without string
}

// observation is what a lesson can tell from one frame.
type observation struct {
	events  player.Events
	status  player.Status
	ticked  bool
	movedPx float64 // sideways
	// travelledPx is from the start to where the frame began.
	travelledPx float64
}

func saw(event player.Event) func(*observation) bool {
	return func(g *observation) bool { return g.events.Has(event) }
}

func lessons() []lesson {
	const floor = 32
	run := hold{player.Right, 0, forever}
	return []lesson{{
		key: settings.CoyoteMs, booth: gapBooth, x: 14, height: floor, script: []hold{run},
		press: hold{player.Jump, 7, 40}, moment: func(g *observation) bool { return g.status.AirTicks > 0 }, momentName: "ledge",
		sign: saw(player.Jumped),
		what: "Jump pressed 8 frames after the ledge.", with: "It still counts, and clears the gap.", without: "The coyote falls. 8 frames would catch it.",
	}, {
		key: settings.JumpBufferMs, booth: thornBooth, x: 14, height: 112, script: []hold{run},
		press: hold{player.Jump, -10, 50}, moment: saw(player.Landed), momentName: "landing",
		sign: saw(player.Jumped),
		what: "Jump pressed 10 frames before landing.", with: "It is kept, and clears the thorns.", without: "No jump. 10 frames would keep it.",
	}, {
		key: settings.WallCoyoteMs, booth: wallBooth, x: 54, height: 100, script: []hold{{player.Left, 0, 24}, {player.Right, 24, forever}},
		press: hold{player.Jump, 6, 40}, moment: func(g *observation) bool { return g.travelledPx > 0 && g.status.WallTicks > 0 }, momentName: "wall",
		sign: saw(player.WallJumped),
		what: "Jump pressed 7 frames after the wall.", with: "It still kicks off the wall.", without: "The coyote falls. 7 frames would catch it.",
	}, {
		key: settings.WallBufferMs, booth: wallBooth, x: 150, height: 48, script: []hold{{player.Left, 0, 36}, {player.Jump, 12, 3}},
		press: hold{player.Jump, -7, 16}, moment: func(g *observation) bool { return g.travelledPx < 0 && g.status.WallTicks == 0 }, momentName: "wall",
		sign: saw(player.WallJumped),
		what: "Jump pressed 7 frames before the wall.", with: "It is kept, and kicks off the wall.", without: "No kick. 7 frames would keep it.",
	}, {
		key: settings.DashBufferMs, booth: openBooth, x: 20, height: floor, script: []hold{{player.Dash, 0, 4}},
		press: hold{player.Dash, -4, 3}, moment: func(g *observation) bool { return g.status.DashReady }, momentName: "ready",
		sign: saw(player.Dashed),
		what: "Dash pressed 4 frames before it is ready.", with: "It is kept, and a second dash follows.", without: "No second dash. 4 frames would keep it.",
	}, {
		key: settings.AttackBufferMs, booth: openBooth, x: 112, height: floor, script: []hold{{player.Attack, 0, 4}},
		press: hold{player.Attack, -4, 3}, moment: func(g *observation) bool { return g.status.SwingTicks+1 >= g.status.SwingRecovery }, momentName: "ready",
		sign: saw(player.Attacked),
		what: "Attack pressed 4 frames before it is ready.", with: "It is kept, and a second swing follows.", without: "No second swing. 4 frames would keep it.",
	}, {
		key: settings.CornerCorrection, booth: ledgeBooth, x: 143, height: floor,
		press: hold{player.Jump, 0, 40}, sign: saw(player.Nudged),
		what: "A jump clips the corner by 5 px.", with: "The coyote slips past it.", without: "A bump. 5 px would slip past.",
	}, {
		key: settings.LiftGraceMs, booth: liftBooth, x: 16, height: floor,
		press: hold{player.Jump, 4, 40}, moment: func(g *observation) bool { return g.travelledPx > 0 && g.movedPx == 0 }, momentName: "stop",
		sign: func(g *observation) bool { return g.status.AirTicks > 0 && g.movedPx > 0 },
		what: "Jump pressed 6 frames after the lift stops.", with: "The lift still throws the coyote across.", without: "Straight up. 6 frames would carry it.",
	}, {
		key: settings.HowlBufferMs, booth: openBooth, x: 112, height: floor, script: []hold{{player.Howl, 0, 4}},
		press: hold{player.Howl, -9, 3}, moment: func(g *observation) bool { return g.status.Howls > 0 }, momentName: "back",
		sign: saw(player.Howled),
		what: "Howl pressed 8 frames before it is back.", with: "It is kept, and a second howl follows.", without: "No second howl. 8 frames would keep it.",
	}, {
		key: settings.SlideGraceMs, booth: openBooth, x: 8, height: floor, script: []hold{{player.Right, 0, 40}, {player.Down, 10, 10}}, slide: true,
		press: hold{player.Down, 26, 24}, sign: saw(player.Slid), prevents: true,
		what: "Down let go for 6 frames in a slide.", with: "The slide goes on.", without: "The slide breaks. 6 frames would keep it.",
	}, {
		key: settings.ExtraHowls, booth: openBooth, x: 112, height: floor, script: []hold{{player.Howl, 0, 4}},
		press: hold{player.Howl, 30, 4}, sign: saw(player.Howled),
		what: "Howl pressed while a ring is still out.", with: "A second ring follows the first.", without: "There is no howl left to use.",
	}, {
		key: settings.GameSpeed, booth: gapBooth, x: 14, height: floor, script: []hold{run},
		press: hold{player.Jump, 14, 40}, sign: func(g *observation) bool { return !g.ticked },
		what: "A jump across a gap.", with: "The same arc, with more time to act.", without: "This is full speed.",
	}, {
		key: settings.Invincible, booth: thornBooth, x: 50, height: floor, script: []hold{run},
		sign: saw(player.Died), prevents: true,
		what: "A run through thorns.", with: "They do no harm.", without: "They send the coyote back.",
	}, {
		key: settings.ExtraAirJumps, booth: gapBooth, x: 14, height: floor, script: []hold{run, {player.Jump, 6, 4}},
		press: hold{player.Jump, 28, 40}, sign: saw(player.AirJumped),
		what: "Jump pressed again in the air.", with: "A second jump clears the gap.", without: "There is no jump left to use.",
	}, {
		key: settings.ExtraDashes, booth: gapBooth, x: 14, height: floor, script: []hold{run, {player.Jump, 8, 4}}, noDash: true,
		press: hold{player.Dash, 24, 4}, sign: saw(player.Dashed),
		what: "Dash pressed in a level that has none.", with: "A dash clears the gap.", without: "There is no dash to use.",
	}, {
		key: settings.AlwaysFullJump, booth: gapBooth, x: 14, height: floor, script: []hold{run},
		press: hold{player.Jump, 14, 2}, sign: func(g *observation) bool { return g.events.Has(player.Landed) },
		what: "Jump is only tapped.", with: "A full jump clears the gap.", without: "A tap gives a short hop.",
	}, {
		key: settings.DropButton, booth: ledgeBooth, x: 40, height: 80,
		press: hold{player.Down, 0, 30}, sign: saw(player.Dropped),
		what: "Down pressed on a wooden ledge.", with: "The coyote drops through.", without: "A crouch. Down with jump drops.",
	}, {
		key: settings.DashAimPause, booth: openBooth, x: 50, height: floor,
		script: []hold{{player.Right, 26, 40}, {player.Up, 42, 24}},
		press:  hold{player.Dash, 12, 48}, sign: func(g *observation) bool { return !g.ticked },
		what: "Dash held, then aimed up and right.", with: "Time waits until dash is let go.", without: "The dash leaves at once, before the aim.",
	}, {
		key: settings.RepressGuardMs, booth: openBooth, x: 30, height: floor, script: []hold{{player.Right, 0, 50}, {player.Jump, 8, 10}}, airJump: true,
		press: hold{player.Jump, 22, 10}, sign: saw(player.AirJumped), prevents: true,
		what: "Jump pressed again 4 frames after letting go.", with: "It is ignored, and the air jump is saved.", without: "The air jump goes. 4 frames would save it.",
	}}
}
