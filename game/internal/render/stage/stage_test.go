package stage

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/look"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/internal/testing/steady"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

var atlas = paint.NewAtlas()

type quads []level.Quad

func (q *quads) Paint(quad level.Quad) { *q = append(*q, quad) }

// count gives how often any frame of a sprite is painted.
func (q quads) count(sprite string) int { return q.countFrames(assets.Sprite(sprite).Frames...) }

func (q quads) countFrames(frames ...assets.Frame) (n int) {
	for _, quad := range q {
		if slices.ContainsFunc(frames, func(f assets.Frame) bool { return quad.Src.In(f.Rect) }) {
			n++
		}
	}
	return n
}

// show is a level in play, with its latest picture and all that has been heard.
type show struct {
	*play.Session
	stage   *Stage
	picture quads
	heard   [256]int
	held    player.Buttons
}

func (s *show) Play(effect sound.Effect, _ float64) { s.heard[effect]++ }
func (s *show) Rumble(float64, time.Duration)       {}

func start(r *room.Room, juicy bool) *show {
	values, s := settings.Defaults(), &show{stage: New()}
	if !juicy {
		values.Set(settings.Juice, 0)
	}
	s.Session = play.New(r.Level(), &values, s)
	return s
}

func (s *show) hold(ticks int, held player.Buttons) *show {
	for range ticks {
		s.Step(player.Input{Held: held, Pressed: held &^ s.held})
		s.Animate()
		s.held = held
	}
	return s
}

func (s *show) paint() quads {
	s.picture = s.picture[:0]
	s.stage.Session(paint.NewBrush(atlas, &s.picture, paint.At(0, 0, juice.ViewWidth, juice.ViewHeight)), s.Session, s.Moment(1), nil)
	return s.picture
}

// hall is one screen with a floor at y = 160, and the spawn at its left end.
func hall() *room.Room {
	air := strings.Repeat(".", 40) + "\n"
	return room.Draw(strings.Repeat(air, 9) + ".P" + air[2:] + strings.Repeat("#", 40))
}

// course has one of each thing along the floor or over it, in an order that a run to the right works through.
func course() *room.Room {
	r := hall().WithHowlAndSlide().
		Add("switch", room.Box(60, 100, 16, 16), "channel=a", "hold_ms=4000").Add("gate", room.Box(120, 112, 16, 48), "channel=a").
		Add("key", room.Box(150, 144, 14, 14), "channel=b").Add("door", room.Box(260, 112, 16, 48), "channel=b").
		Add("collectible", room.Box(200, 140, 12, 12), "carry=true").Add("secret", room.Box(290, 112, 48, 48)).
		Add("water", room.Box(350, 120, 64, 40), "x=20").Add("ladder", room.Box(430, 96, 16, 64)).
		Add("breakable", room.Box(520, 128, 16, 32)).Add("echo", room.Box(90, 60, 32, 16)).Add("refill", room.Box(160, 60, 16, 16)).
		Add("solid", room.Box(200, 60, 32, 16), "belt=40").Add("camera", room.Box(0, 0, 640, 176)).
		Add("rival", room.Box(40, 138, 12, 22)).Wind(room.Box(560, 0, 64, 100), 0, -100).
		AddMoving("platform", room.Box(250, 60, 48, 16), room.Shuttle(40, 0, 60, 0), "look=cart", "start=channel", "channel=a")
	for i, style := range []string{"saw", "boulder", "rocks", "flood", "flame", "spikes"} {
		r.AddMoving("hazard", room.Box(float64(20+80*i), 0, 48, 48), room.Shuttle(16, 0, 30, 0), "look="+style, "on_ms=2000", "off_ms=700")
	}
	return r
}

func TestEveryThingThatActsOnThePlayerIsDrawn(t *testing.T) {
	picture := start(course(), true).hold(1, 0).paint()
	for sprite := range strings.FieldsSeq(`switch gate-bars key door door-lock collectible bubble water-surface water-current ladder
		breakable echo-ghost refill belt rival-idle wind cart cart-rail saw-large boulder-large rock flood-edge flame spikes-edge`) {
		if picture.count(sprite) == 0 {
			t.Errorf("%s is not in the picture", sprite)
		}
	}
}

func TestARunThroughThemIsHeard(t *testing.T) {
	s := start(course(), true).hold(1, player.Howl).hold(300, player.Right).hold(1, player.Dash).hold(60, 0)
	for _, effect := range []sound.Effect{
		sound.Howl, sound.HowlReturn, sound.SwitchOn, sound.SwitchTick, sound.SwitchOff, sound.GateOpen, sound.GateClose, sound.MoverStart,
		sound.Key, sound.Door, sound.StoneCarried, sound.Collect, sound.Secret, sound.Splash, sound.SwimStroke, sound.Break,
		sound.EchoWake, sound.EchoFade, sound.HazardWarning,
	} {
		if s.heard[effect] == 0 {
			t.Errorf("sound %d was never played", effect)
		}
	}
}

func TestPlayingAndPaintingAllocateNothing(t *testing.T) {
	s := start(course(), true)
	var first world.State
	s.World.Snapshot(&first)
	run := func() {
		s.World.Restore(&first)
		s.Cut()
		s.hold(1, player.Howl)
		for range 60 {
			s.hold(5, player.Right).paint()
		}
		s.hold(8, player.Dash).paint()
	}
	if n := steady.Allocations(2, run); n != 0 {
		t.Errorf("%v allocations in a run", n)
	}
}

func TestARewindShowsWhatWasShownThen(t *testing.T) {
	for ticks := 10; ticks < 300; ticks += 23 {
		// Both are cut to the same state at the same time, but only one has been further.
		direct, rewound := start(course(), false), start(course(), false)
		var then world.State
		direct.hold(1, player.Howl).hold(ticks, player.Right).World.Snapshot(&then)
		rewound.hold(1, player.Howl).hold(ticks+90, player.Right).World.Restore(&then)
		for range 90 {
			direct.Animate()
		}
		direct.Cut()
		rewound.Cut()
		// The coyote's stride is no part of the world, and is left out.
		things := func(s *show) (q quads) {
			b, m := paint.NewBrush(atlas, &q, paint.At(0, 0, 640, 176)), s.Moment(1)
			s.stage.Behind(b, s.World, m, false)
			s.stage.Front(b, s.World, m, false)
			m.Scene.PaintPulses(b, m.Instant)
			m.Scene.PaintRings(b, m.Instant, s.Tuning())
			return q
		}
		if !slices.Equal(things(direct), things(rewound)) {
			t.Errorf("rewound to tick %d, the things look different", ticks+1)
		}
	}
}

func TestTheThingsOfAChannelShareAGlyphAndAPulse(t *testing.T) {
	s := start(hall().WithHowlAndSlide().
		Add("switch", room.Box(60, 100, 16, 16), "channel=a").Add("gate", room.Box(300, 112, 16, 48), "channel=A").Add("gate", room.Box(340, 112, 16, 48), "channel=a").
		Add("switch", room.Box(100, 100, 16, 16), "channel=b", "deaf=true").Add("gate", room.Box(400, 112, 16, 48), "channel=b").
		Add("switch", room.Box(60, 100, 16, 16), "channel=c", "hidden=true").Add("gate", room.Box(440, 112, 16, 48), "channel=c"), false)
	picture, glyphs := s.paint(), assets.Sprite("glyph").Frames
	if got := []int{picture.countFrames(glyphs[0]), picture.countFrames(glyphs[1]), picture.count("glyph")}; !slices.Equal(got, []int{3, 2, 5}) {
		t.Errorf("the first glyph, the second and all glyphs are painted %v times", got)
	}
	if got := s.hold(25, player.Howl).paint().count("pulse"); got != 2 || s.heard[sound.SwitchOn] != 1 {
		t.Errorf("%d pulses and %d sounds, want one pulse for each gate of the switch that shows", got, s.heard[sound.SwitchOn])
	}
}

func TestAHazardTooQuickToWatchDoesNotFlash(t *testing.T) {
	for offMs, wantSteady := range map[string]bool{"200": true, "240": false} {
		s, steady := start(hall().Add("hazard", room.Box(200, 0, 200, 100), "on_ms=100", "off_ms="+offMs), false), true
		for range 40 {
			steady = steady && s.hold(1, 0).paint().count("spikes-edge") > 0
		}
		if steady != wantSteady {
			t.Errorf("away for %s ms, it is steady: %t", offMs, steady)
		}
	}
}

func TestAHowlThatIsNotGrantedOnlyScattersTheBirds(t *testing.T) {
	s, silent := start(hall(), true), start(hall(), true).hold(40, 0)
	perched := s.paint().count("bird-perch")
	if s.hold(10, player.Howl).paint().count("coyote-howl") != 1 || s.heard[sound.Howl] != 1 {
		t.Error("the coyote does not howl")
	}
	if picture := s.hold(30, 0).paint(); perched == 0 || picture.count("bird-fly") == 0 || s.heard[sound.BirdsScatter] == 0 {
		t.Errorf("of %d birds, %d have flown", perched, picture.count("bird-fly"))
	}
	if s.World.Hash() != silent.World.Hash() {
		t.Error("the world heard it")
	}
	if start(hall(), false).paint().count("bird-perch") != 0 {
		t.Error("there are birds with the juice off")
	}
}

func TestNoBirdPerchesUnderWater(t *testing.T) {
	if perched := start(hall().Add("water", room.Box(0, 0, 4000, 400)), true).paint().count("bird-perch"); perched != 0 {
		t.Errorf("%d birds are on the bottom", perched)
	}
}

func TestASpentDashOrHowlShowsOnTheBody(t *testing.T) {
	s := start(hall().WithHowlAndSlide(), false).hold(1, 0)
	if picture := s.paint(); picture.count("coyote-ears-keen") != 1 || picture.count("coyote-idle") != 1 {
		t.Error("a rested coyote looks spent")
	}
	if s.hold(40, player.Howl).paint().count("coyote-ears-keen") != 0 {
		t.Error("its ears are lit with the howl spent")
	}
	if s.hold(4, player.Up|player.Dash).paint().count("coyote-dash-up-spent") != 1 {
		t.Error("its scarf is bright with the dash spent")
	}
}

func TestASecretOpensOnlyWhileThePlayerIsInside(t *testing.T) {
	s := start(hall().Add("secret", room.Box(60, 112, 100, 48)), false)
	open := func() int { return len(s.Moment(1).Scene.AppendOpenings(nil)) }
	before := open()
	s.hold(35, player.Right)
	inside := open()
	s.hold(60, player.Right)
	if got := []int{before, inside, open()}; !slices.Equal(got, []int{0, 1, 0}) {
		t.Errorf("before, inside and after, %v are open", got)
	}
}

func TestALargePictureFadesOnlyInsideAnOpening(t *testing.T) {
	var painted quads
	quad := level.Quad{Src: image.Rect(0, 0, 100, 100), To: level.Affine{A: 1, D: 1}, Tint: level.Tint(paint.White)}
	openings := []look.Opening{{Area: paint.At(10, 10, 20, 20), Opacity: 0.5}, {Area: paint.At(20, 20, 200, 10), Opacity: 0.5}}
	paintThrough(paint.NewBrush(atlas, &painted, paint.At(0, 0, 640, 360)), quad, openings)
	areas := map[float32]int{}
	for _, piece := range painted {
		areas[piece.Tint.A] += piece.Src.Dx() * piece.Src.Dy()
	}
	if areas[0.5] != 1100 || areas[1] != 8900 {
		t.Errorf("px by opacity: %v", areas)
	}
}
