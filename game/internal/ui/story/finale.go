package story

import (
	"math"

	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/render/look"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/stage"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// FinaleSet names the built-in map that the finale is played on.
const FinaleSet = "ending.tmx"

// Times in seconds. All but the first count from the player's howl, as the song `ending` does.
const (
	askSeconds     = 5.6
	breathSeconds  = 1.6 // that a howl lasts
	joinSeconds    = 9.6 // the two tunes join, and the view draws back
	wideSeconds    = 16
	creditsSeconds = 22
	forGood        = 1e9
)

// Places in tiles of the set.
const (
	summitRow               = 15
	coyoteX, moonX, rabbitX = 28, 30, 32
	closeUpLeft, closeUpTop = 20, 6
)

// summitHeightPx sinks the backdrop as the top of a tall map does.
const summitHeightPx = 3000

// Finale is the last scene. The jackrabbit cannot throw the moon back, and nothing more happens until the player howls.
type Finale struct {
	stones                        int
	ticks                         int
	howledAt, lastHowlAt          int // ticks; negative until then
	arrival, sky, company, singer Scene
}

// NewFinale gives the scene at its start. Each sun-stone that was found becomes a star.
func NewFinale(stones int) *Finale {
	return &Finale{
		stones: stones, howledAt: -1, lastHowlAt: -1,
		arrival: Scene{cast: arrival()}, sky: Scene{cast: moonrise()}, company: Scene{cast: company()}, singer: Scene{cast: singer()},
	}
}

// arrival: two throws, and the moon comes down both times.
func arrival() []*actor {
	const rests = summitRow - 0.5
	return []*actor{
		enter(moon, 1.3, rabbitX-0.6, summitRow-1).leaps(2.1, 31, rests, 2.5).waits(2.7).heard(sound.Land).
			leaps(4.1, 30.6, rests, 6).leaps(4.45, 30.2, rests, 0.7).heard(sound.Land).goes("", 4.9, moonX, rests).waits(forGood),
		enter(thief, 0, rabbitX, summitRow).waits(1.3).becomes(jackrabbit).hops(1.7, 0.6).facing(left).heard(sound.Jump).waits(2.5).
			hops(3.2, 2.2).heard(sound.Jump).waits(4.4).waits(askSeconds - 0.2).marked(puzzled).waits(forGood),
		enter(coyote, 0, 19, summitRow+2).runs(0.4, 22).goes("run", 0.9, 26, summitRow).runs(1.2, coyoteX).waits(forGood),
		puff(4.1, 30.6, summitRow-0.2),
	}
}

// moonrise swells behind the two of them, and then climbs.
func moonrise() []*actor {
	return []*actor{
		enter(moon, 0, moonX, summitRow-0.5).waits(0.5).hops(0.8, 0.3).goes("", 2.4, moonX, 12.5).sized(1, 1.2).
			goes("", 7, moonX, 11.6).sized(1.2, 9).waits(joinSeconds).goes("", creditsSeconds, moonX, 5.5).sized(9, 6).waits(forGood),
	}
}

// company is the jackrabbit, which tries a howl of its own, and the answers from far below.
func company() []*actor {
	cast := []*actor{
		enter(jackrabbit, 0, rabbitX, summitRow).waits(0.5).facing(left).leaps(1, rabbitX+0.8, summitRow, 1).facing(left).marked(startled).waits(4.8).
			hops(5.2, 0.8).hops(5.6, 0.8).waits(6.4).runs(7, coyoteX+1.6).waits(7.6).hops(8.2, 0.4).heard(sound.HowlReturn).waits(joinSeconds).
			waits(joinSeconds + 2).marked(fond).waits(forGood),
		enter(ring, 7.6, coyoteX+1.4, summitRow-1.4).waits(8.4).sized(0.3, 1.6),
	}
	for i, at := range [...]juice.Vec{{X: 18, Y: 18.5}, {X: 4, Y: 19.5}, {X: 13, Y: 20.5}, {X: 8, Y: 17.5}, {X: 1.5, Y: 17}} {
		seconds := 14.4 + 1.2*float64(i)
		cast = append(cast, enter(ring, seconds, at.X, at.Y).waits(seconds+1.6).sized(0.2, 3).heard(sound.HowlReturn))
	}
	return cast
}

// singer starts again at each howl.
func singer() []*actor {
	cast := []*actor{enter(coyote, 0, coyoteX, summitRow).does("howl", breathSeconds).heard(sound.Howl).waits(forGood)}
	for _, seconds := range [...]float64{0, 0.35, 0.7} {
		cast = append(cast, enter(ring, seconds, coyoteX+0.3, summitRow-1.4).waits(seconds+1.5).sized(0.5, 14))
	}
	return cast
}

func (f *Finale) secondsSince(tick int) float64 {
	if tick < 0 {
		return 0
	}
	return float64(f.ticks-tick) / physics.TicksPerSecond
}

// Asks reports whether it is waiting for the first howl.
func (f *Finale) Asks() bool { return !f.Howled() && f.secondsSince(0) >= askSeconds }

// Howled reports whether the moon is on its way.
func (f *Finale) Howled() bool { return f.howledAt >= 0 }

// Over reports whether all is at rest, with room at the left for words.
func (f *Finale) Over() bool { return f.secondsSince(f.howledAt) >= creditsSeconds }

// Howl raises the moon if the scene asks for that, and from then on is only for joy. It reports whether the coyote howls.
func (f *Finale) Howl() bool {
	if f.Asks() {
		f.howledAt = f.ticks
	} else if f.secondsSince(f.lastHowlAt) < breathSeconds/2 {
		return false
	}
	f.lastHowlAt = f.ticks
	return true
}

// Skip goes to where it is over.
func (f *Finale) Skip() {
	f.ticks, f.howledAt, f.lastHowlAt = creditsSeconds*physics.TicksPerSecond, 0, 0
}

// Update plays a tick.
func (f *Finale) Update(play func(sound.Effect, float64)) {
	if f.Howled() {
		f.company.Sound(f.ticks-f.howledAt, play)
		f.singer.Sound(f.ticks-f.lastHowlAt, play)
	} else {
		f.arrival.Sound(f.ticks, play)
	}
	f.ticks++
}

// PromptAt is the place in the view, over the coyote's head, for the button that it waits for.
func PromptAt() juice.Vec {
	return juice.Vec{X: 2 * tilePx * (coyoteX - closeUpLeft), Y: 2 * tilePx * (summitRow - closeUpTop - 3.4)}
}

// eased runs smoothly from 0 to 1 between two times.
func eased(seconds, from, to float64) float64 {
	share := max(0, min(1, (seconds-from)/(to-from)))
	return share * share * (3 - 2*share)
}

// Paint paints the whole view: close and dark at first, and wide and moonlit at last.
func (f *Finale) Paint(view paint.Brush, s *stage.Stage, set *level.Level, clockSeconds float64) {
	risen := f.secondsSince(f.howledAt)
	wide, dark := eased(risen, joinSeconds, wideSeconds), 1-eased(risen, 1, 7)
	top := set.Terrain.Bounds().Bottom.Float() - juice.ViewHeight
	near := 2 * (1 - wide) / (2 - wide) // in step with the zoom, so that the two animals move in a straight line
	b := view.Zoomed(2-wide).Shifted(-closeUpLeft*tilePx*near, -top-(closeUpTop*tilePx-top)*near)

	s.Backdrop(view.Shifted(0, summitHeightPx), set, clockSeconds)
	view.Fill(view.Area(), paint.Ink.Faded(0.55*dark))
	if f.Howled() {
		f.paintStars(view, risen)
		f.sky.Paint(b, risen, nil)
	}
	shade := float32(1 - 0.4*dark)
	s.Art(b.Tinted(paint.Color{R: shade, G: shade, B: shade, A: 1}), set, clockSeconds)
	f.paintCast(b, s.Scarf)
}

func (f *Finale) paintCast(b paint.Brush, scarf *look.Scarf) {
	if !f.Howled() {
		f.arrival.Paint(b, f.secondsSince(0), scarf)
		return
	}
	f.company.Paint(b, f.secondsSince(f.howledAt), scarf)
	f.singer.Paint(b, f.secondsSince(f.lastHowlAt), scarf)
}

// paintStars lights each as the howl reaches it. The sun-stones are the gold ones.
func (f *Finale) paintStars(view paint.Brush, risen float64) {
	const plain, skyPx, howlPxPerSecond = 50, 210, 90
	from := PromptAt()
	for i := range plain + f.stones {
		// Steps of two irrational shares spread any number of them evenly.
		_, across := math.Modf(float64(i+1)*0.7548776662 + 0.03*math.Sin(float64(i*i)) + 1)
		_, down := math.Modf(float64(i+1)*0.5698402910 + 0.05*math.Cos(float64(i*i)) + 1)
		x, y := math.Floor(across*juice.ViewWidth), math.Floor(down*skyPx)
		reached := math.Hypot(x-from.X, y-from.Y) / howlPxPerSecond
		light := eased(risen, reached, reached+0.6) * (0.75 + 0.25*math.Sin(1.3*risen+float64(i)))
		if i < plain {
			view.Fill(paint.At(x, y, 1, 1), paint.Cream.Faded(light))
			continue
		}
		view.Fill(paint.At(x-1, y, 3, 1), paint.Gold.Faded(light))
		view.Fill(paint.At(x, y-1, 1, 3), paint.Gold.Faded(light))
	}
}
