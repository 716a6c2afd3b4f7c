package inplay

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/render/look"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/journey"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/physics"
)

// The medal drops into its place after a moment.
const medalAtUpdate, medalDropUpdates = 20, 10

// outcome is what the results lead with: a run's time, its medal and the level's sun-stones.
type outcome struct {
	level     *Level
	times     pack.Medals
	hasMedals bool
	award     journey.Award
	found     []bool
	tiles     []tile
	age       int
}

// tile is a large figure over its caption. paint works at twice the size, about the figure's middle.
type tile struct {
	caption string
	paint   func(paint.Brush)
}

func newOutcome(l *Level) *outcome {
	run, w := l.run, l.session.World
	o := &outcome{level: l, found: run.found()}
	o.times, o.hasMedals = l.source.Medals()
	time := hud.TimeText(int(w.Tick()))
	o.tiles = []tile{{fallsText(run.deaths), func(b paint.Brush) { b.Centered(time, 0, -7, paint.Cream) }}}
	if o.hasMedals = o.hasMedals && run.whole; o.hasMedals {
		o.award = journey.Award{Medal: journey.MedalFor(w.Tick(), o.times), Assisted: run.class == progress.Assisted}
		caption := hud.MedalName(o.award.Medal)
		if o.award.Assisted && o.award.Medal != journey.NoMedal {
			caption += ", assisted"
		}
		o.tiles = append(o.tiles, tile{caption, o.paintMedal})
	}
	if len(o.found) > 0 {
		o.tiles = append(o.tiles, o.stonesTile())
	}
	return o
}

func fallsText(deaths int) string {
	switch deaths {
	case 0:
		return "No falls"
	case 1:
		return "1 fall"
	}
	return fmt.Sprintf("%d falls", deaths)
}

func (o *outcome) stonesTile() tile {
	const mostInARow = 4
	run, count := o.level.run, 0
	for i := range o.found {
		if o.found[i] = o.found[i] || run.session.World.HasCollected(i); o.found[i] {
			count++
		}
	}
	caption, share := "Sun-stones", fmt.Sprintf("%d/%d", count, len(o.found))
	if run.newStones > 0 {
		caption = fmt.Sprintf("Sun-stones: %d new", run.newStones)
	}
	return tile{caption, func(b paint.Brush) {
		if len(o.found) > mostInARow {
			hud.PaintStone(b, true, -math.Floor(paint.Width(share)/2)-2, 0)
			b.Centered(share, 7, -7, paint.Cream)
			return
		}
		for i, found := range o.found {
			x := hud.StonePitch * (float64(i) - float64(len(o.found)-1)/2)
			if hud.PaintStone(b, found, x, 0); found && !run.foundBefore[i] {
				sparks := assets.Sprite("spark").Frames
				b.Sprite(sparks[(o.age/12+i)%len(sparks)], x+3, -5)
			}
		}
	}}
}

func (o *outcome) update() {
	if o.age++; o.age == medalAtUpdate && o.award.Medal != journey.NoMedal {
		o.level.app.Play(sound.Medal, 1)
	}
}

func (o *outcome) paintMedal(b paint.Brush) {
	hud.PaintMedal(b, journey.Award{}, 0, 1)
	if left := min(1, max(0, float64(medalAtUpdate-o.age)/medalDropUpdates)); o.award.Medal != journey.NoMedal {
		hud.PaintMedal(b.Tinted(paint.White.Faded(1-left)).Zoomed(1+left), o.award, 0, 1)
	}
}

func (o *outcome) rows() []menu.Row {
	rows := []menu.Row{&menu.Picture{Height: 60, Paint: o.paintTiles}}
	verdict := o.level.run.verdict()
	if o.hasMedals {
		verdict += " " + hud.NextMedal(o.award.Medal, o.times) + "."
	}
	if headline, detail := o.level.RaceResult(); headline != "" {
		rows, verdict = slices.Insert(rows, 0, raceRow(headline)), strings.TrimSpace(detail+" "+verdict)
	}
	rows = append(rows, menu.Note(verdict))
	for _, news := range o.openings() {
		rows = append(rows, &menu.Picture{Height: paint.LineHeight + 4, Paint: func(b paint.Brush, area paint.Rect) {
			hud.PaintStone(b, true, area.Left+10, area.Top+7)
			b.Text(news, area.Left+20, area.Top, paint.Gold)
		}})
	}
	return rows
}

func (o *outcome) paintTiles(b paint.Brush, area paint.Rect) {
	const gap = 4
	pitch := (area.Right - area.Left + gap) / float64(len(o.tiles))
	for i, each := range o.tiles {
		plate := paint.At(area.Left+math.Floor(float64(i)*pitch), area.Top, math.Floor(pitch-gap), 56)
		middle := math.Floor((plate.Left + plate.Right) / 2)
		b.Fill(plate, paint.Ink.Faded(0.6))
		each.paint(b.Shifted(middle, plate.Top+22).Zoomed(2))
		b.Centered(each.caption, middle, plate.Bottom-paint.LineHeight-2, paint.SandLit)
	}
}

// openings tells what the run's new sun-stones have opened.
func (o *outcome) openings() (news []string) {
	l, gained := o.level, o.level.run.newStones
	if gained == 0 || l.source.Pack != l.app.Campaign {
		return nil
	}
	way := l.app.Journey()
	crossed := func(found, needed int) bool { return found-gained < needed && needed <= found }
	if slices.ContainsFunc(l.source.Chapter().Levels, func(entry pack.Level) bool { return entry.Secret }) && crossed(way.Toll(l.source.Level)) {
		news = append(news, "A secret path has opened, under Levels.")
	}
	for _, scarf := range look.Scarves {
		if !way.Pack.Brought() && crossed(way.Stones(), scarf.Stones) {
			news = append(news, "A new scarf, under Levels: "+scarf.Name+".")
		}
	}
	return news
}

// verdict sets a finished run against the record of its class.
func (r *attempt) verdict() string {
	switch ticks := int(r.session.World.Tick()); {
	case r.visit:
		return "You have not reached this level yet, so only the replay is kept."
	case !r.whole:
		return "This run began part-way, so its time is not kept."
	case !r.hadPrevious:
		return fmt.Sprintf("Your first %s time here.", r.class)
	case r.best:
		return fmt.Sprintf("A new %s best, by %.2f s.", r.class, float64(r.previous.Ticks-ticks)/physics.TicksPerSecond)
	default:
		return fmt.Sprintf("Your %s best is %s.", r.class, hud.TimeText(r.previous.Ticks))
	}
}
