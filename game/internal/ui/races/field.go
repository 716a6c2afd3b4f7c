package races

import (
	"fmt"
	"math"

	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/race/client"
	"github.com/coyote/coyote/game/internal/race/course"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

// field is one level of a race, seen from one entrant, with the others who are in that level.
type field struct {
	app    *scene.App
	room   *room
	race   *client.Race
	course course.Course

	entrant, level int
	session        *play.Session
	rivals         []*play.Rival // by entrant, and nil for the one whose session it is
	// predicts is false for a watcher, who has no reason to see anyone sooner than the one that they follow.
	predicts bool

	hud      hud.HUD
	board    board
	revision uint64 // of the settings that the session has
	onTop    bool   // it has been updated since the latest poll
}

func newField(r *room, race *client.Race) (*field, error) {
	c, err := courseOf(race)
	return &field{app: r.App, room: r, race: race, course: c, onTop: true}, err
}

func courseOf(race *client.Race) (course.Course, error) {
	c, err := course.Find(race.Course)
	if err == nil && len(c.Sources) != len(race.LevelHashes) {
		err = c.Compare(nil, race.LevelHashes)
	}
	return c, err
}

// loadLevel gives a level of a race with its art, unless this game has another version of it.
func loadLevel(c course.Course, race *client.Race, index int) (*level.Level, error) {
	lv, err := c.Sources[index].LoadWithArt()
	if err != nil {
		return nil, err
	}
	alone := course.Course{Sources: c.Sources[index : index+1]}
	return lv, alone.Compare([]uint64{lv.Hash}, race.LevelHashes[index:index+1])
}

// show starts a level from an entrant's side, at a tick that their tape has reached.
func (f *field) show(entrant, index int, tick physics.Ticks) (err error) {
	var lv *level.Level
	if f.session != nil && index == f.level {
		lv = f.session.World.Level
	} else if lv, err = loadLevel(f.course, f.race, index); err != nil {
		return err
	} else if len(f.course.Sources) > 1 {
		f.hud.Announce(lv.Name, fmt.Sprintf("Level %d of %d", index+1, len(f.course.Sources)))
	} else {
		f.hud.Announce(lv.Name, f.course.Sources[0].Chapter().Name)
	}
	f.entrant, f.level = entrant, index
	f.session = play.New(lv, f.values(lv), f.app)
	f.rivals = make([]*play.Rival, len(f.race.Entrants))
	for i, other := range f.race.Entrants {
		if i != entrant {
			f.rivals[i] = play.NewRival(f.session.World.Fork(), new(course.Values(lv, other.Assists, settings.Defaults())))
		}
	}
	f.skipTo(tick)
	return nil
}

// values has no hit-stop, which would put the racer behind the clock.
func (f *field) values(lv *level.Level) *settings.Values {
	values := course.Values(lv, f.race.Entrants[f.entrant].Assists, *f.app.Values())
	values.Set(settings.HitStop, 0)
	values.Set(settings.ShowTimer, 0) // the board has the race's own
	if f.revision = f.app.Settings.Revision(); !f.predicts {
		values.Set(settings.GameSpeed, 100) // a watcher's pace is that of the inputs
	}
	return &values
}

// skipTo runs the session's world on, with no effects.
func (f *field) skipTo(tick physics.Ticks) {
	w := f.session.World
	for _, in := range f.race.Tapes[f.entrant].Level(f.level)[w.Tick():tick] {
		w.Step(in, f.session.Tuning())
	}
	f.session.Cut()
}

// Poll moves the others, also behind a menu.
func (f *field) Poll() {
	if f.revision != f.app.Settings.Revision() {
		f.session.Apply(f.values(f.session.World.Level))
	}
	if !f.onTop {
		f.session.Rest()
		f.session.Animate()
	}
	f.onTop = false
	for i, rival := range f.rivals {
		tape, lead := &f.race.Tapes[i], physics.Ticks(0)
		if f.predicts {
			lead = tape.LeadTicks
		}
		if rival != nil {
			rival.Update(tape.Level(f.level), lead, f.session.FeelRival)
		}
	}
	f.board.update(f.race)
}

func (*field) Close() {}

// ticksRun is the time of the entrant's run as it is shown, over all levels.
func (f *field) ticksRun() physics.Ticks {
	ticks := f.session.World.Tick()
	for earlier := range f.level {
		ticks += physics.Ticks(len(f.race.Tapes[f.entrant].Level(earlier)))
	}
	return ticks
}

func (f *field) Music() string          { return play.MusicOf(f.session.World.Level) }
func (f *field) MusicProgress() float64 { return f.session.CheckpointShare() }

func (f *field) PaintPicture(view paint.Brush, alpha float64) {
	moment := f.session.Moment(alpha)
	f.hud.Camera = moment.Camera
	f.app.Stage.Session(view, f.session, moment, func(b paint.Brush) { f.paintRivals(b, moment.Alpha) })
}

func (f *field) paintRivals(b paint.Brush, alpha float64) {
	const overheadPx, nearPx = 44, 40
	own := f.session.World.Player().Box().Feet()
	var tags nameTags
	for i, rival := range f.rivals {
		if rival == nil || !f.inLevel(i) {
			continue
		}
		pose := rival.Pose(alpha)
		if pose.Dead {
			continue
		}
		// One who is on top of the player is fainter, so that nobody hides a jump.
		apart := min(1, math.Hypot(pose.Feet.X-own.X.Float(), pose.Feet.Y-own.Y.Float())/nearPx)
		color := colorOf(i)
		f.app.Stage.Hero(b.Tinted(paint.Color{R: 0.2 + color.R, G: 0.2 + 1.3*color.G, B: 0.2 + 1.9*color.B, A: float32(0.3 + 0.4*apart)}), f.session.World.Level, pose)
		name, width := f.board.names[i], paint.Width(f.board.names[i])
		if tag := paint.At(math.Round(pose.Feet.X-width/2), math.Round(pose.Feet.Y-overheadPx), width, paint.LineHeight); apart == 1 && tags.claim(tag) {
			b.Outlined(name, tag.Left, tag.Top, color.Faded(0.85))
		}
	}
}

// inLevel holds for an entrant who is in the level that is shown, and has not dropped out.
func (f *field) inLevel(entrant int) bool {
	outcome := f.race.StandingOf(entrant).Outcome
	return f.race.Tapes[entrant].LatestLevel() == f.level && (outcome.ReachedGoal() || outcome == wire.Running)
}

func (f *field) paintOverlay(b paint.Brush) {
	f.hud.Paint(b, f.app, f.session)
	f.board.paint(b, f.app, f.entrant, f.ticksRun())
	paintCountdown(b, f.app.Layout.Picture, f.race.Clock())
	if !f.room.client.Connected() && !f.race.Over {
		hud.PaintMessage(b, "The connection dropped. Keep going: it will resume.", true, math.Round(f.app.Layout.Picture.Top)+hud.Margin)
	}
}
