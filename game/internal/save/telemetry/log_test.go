//go:build !js

package telemetry

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// session opens the log in a folder, and closes it after use.
func session(t *testing.T, dir string, use func(*Log)) {
	t.Helper()
	saves := store.Open(dir)
	use(Open(saves))
	if err := saves.Close(); err != nil {
		t.Fatal(err)
	}
}

func (c course) attempt(log *Log, jumps ...physics.Ticks) {
	w := world.New(c.level)
	run := log.Begin(w, catalog.Source{})
	c.play(w, run, jumps...)
	run.End()
}

func gap() course {
	return on(room.Draw(`
		................
		................
		P.o...........oG
		#######..#######`).Section(room.Box(0, 0, 64, 48), "walk").Section(room.Box(64, 0, 192, 48), "leap"), player.Right, level.Abilities{})
}

func TestAttemptsAddUpAcrossSessionsBySection(t *testing.T) {
	dir, c := t.TempDir(), gap()
	session(t, dir, func(log *Log) { c.attempt(log, c.edge()+3) })
	session(t, dir, func(log *Log) { c.attempt(log, c.edge()+8) }) // falls, and gets as far as the leap again
	lv := Open(store.OpenToRead(dir)).Levels()[0]
	got := []Outcomes{lv.Outcomes, lv.Sections[0].Outcomes, lv.Sections[1].Outcomes, lv.Sections[2].Outcomes}
	if diff := cmp.Diff([]Outcomes{{2, 1, 1, 2, 2}, {3, 3, 0, 1, 1}, {3, 1, 1, 1, 1}, {}}, got); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(slices.Concat(c.press(c.edge()+3), c.press(c.edge()+8)), lv.Presses()); diff != "" {
		t.Error(diff)
	}
	if leap := lv.Sections[1]; leap.Name != "leap" || *leap.Edge.At(3) != (Bin{Jumped: 1}) || *leap.Edge.At(8) != (Bin{Missed: 1}) {
		t.Errorf("the second section is %+v", leap)
	}
}

func TestGoingBackCompletesNoSection(t *testing.T) {
	s, into := divide(gap().level)
	for _, slot := range []int{0, 1, s.rest, 0, 1, 0} {
		s.follow(into, slot, player.Events{})
	}
	if into[0].Attempts != 1 || into[0].Completions != 1 || into[1].Attempts != 1 || into[1].Completions != 0 {
		t.Errorf("the sections are %+v and %+v", into[0].Outcomes, into[1].Outcomes)
	}
}

func TestAChangedMapStartsAfreshButTheFitDoesNot(t *testing.T) {
	session(t, t.TempDir(), func(log *Log) {
		c := gap()
		c.attempt(log, c.edge()+3)
		c.level.Hash++
		c.attempt(log, c.edge()+2)
		if lv := log.Levels()[0]; lv.Attempts != 1 || len(lv.Presses()) != 1 || log.Fit().Coyote.Presses != 2 {
			t.Errorf("the level is %+v and the fit %+v", lv, log.Fit())
		}
	})
}

func TestSwitchedOffItJudgesButWritesNothing(t *testing.T) {
	dir, c := t.TempDir(), gap().with(settings.Telemetry, 0)
	session(t, dir, func(log *Log) {
		w := world.New(c.level)
		run := log.Begin(w, catalog.Source{})
		mustBe(t, c.play(w, run, c.edge()+3), "saved_by_coyote jump edge 3")
		run.End()
	})
	if files, _ := os.ReadDir(dir); len(files) != 0 {
		t.Errorf("it wrote %v", files)
	}
}

func TestEraseLeavesNothingEvenOfARunInProgress(t *testing.T) {
	dir, c := t.TempDir(), gap()
	session(t, dir, func(log *Log) { c.attempt(log, c.edge()+3) })
	session(t, dir, func(log *Log) {
		w := world.New(c.level)
		run := log.Begin(w, catalog.Source{})
		c.play(w, run, c.edge()+8, courseTicks)
		log.Erase()
		run.End()
	})
	for _, name := range []string{FileName, FileName + ".bak"} {
		if text, err := os.ReadFile(filepath.Join(dir, name)); err != nil || strings.Join(strings.Fields(string(text)), "") != `{"version":1,"erasures":1}` {
			t.Errorf("%s holds %s (%v)", name, text, err)
		}
	}
}

func TestTheFileIsBounded(t *testing.T) {
	dir, r := t.TempDir(), open()
	for i := range 2 * maxSections {
		r.Section(room.Box(0, 0, 9, 9), fmt.Sprint(i, strings.Repeat("long ", 99)))
	}
	lv := r.Level()
	session(t, dir, func(log *Log) {
		for i := range maxLevels + 3 {
			lv.Name = fmt.Sprint("level ", i)
			run := log.Begin(world.New(lv), catalog.Source{})
			run.keep([]Press{{Verdict: TooLate, Moment: WallLeft, Offset: 9}})
			for n := range 2000 {
				run.keep([]Press{{Section: n % 25, Moment: Edge + Moment(n/25%2), Offset: physics.Ticks(n/50%len(Histogram{})) - Reach}})
			}
			for n := range 25 * 2 * ReadyReach {
				run.keep([]Press{{Kind: DashPress + Kind(n/25%2), Verdict: TooEarly, Section: n % 25, Moment: Ready, Offset: physics.Ticks(-1 - n/50)}})
			}
			run.Save()
		}
		levels := log.Levels()
		if last := levels[0]; len(levels) != maxLevels || last.Name != lv.Name || len(last.Sections) != maxSections+1 ||
			last.Tally().Verdicts.Total() != 2001 || len(last.Lines) != maxPlain+1 || len(last.ReadyLines) != maxReady || last.Presses()[0].Verdict != TooLate {
			t.Errorf("%d levels; the latest is %q with %d sections and %d presses", len(levels), last.Name, len(last.Sections), len(last.Lines))
		}
	})
	info, err := os.Stat(filepath.Join(dir, FileName))
	if err != nil || info.Size() > 1_700_000 {
		t.Fatalf("the file is %v (%v)", info, err)
	}
	t.Log(info.Size(), "bytes")
}

// The fixture was written once, in version 1. It is never written again.
func TestVersionOneStillOpens(t *testing.T) {
	saves := store.OpenToRead("testdata/v1")
	log := Open(saves)
	if notice, ok := saves.Notice(); ok || len(log.Levels()) != 1 {
		t.Fatalf("it opens with %q", notice)
	}
	lv := log.Levels()[0]
	mustBe(t, lv.Presses(), "saved_by_coyote jump edge 3", "too_late none edge 8")
	leap := lv.Sections[1]
	if lv.Outcomes != (Outcomes{2, 1, 1, 2, 2}) || leap.Name != "leap" || leap.Attempts != 3 || leap.Verdicts[TooLate] != 1 ||
		leap.Edge.At(8).Missed != 1 || lv.Presses()[0].Settings != (Settings{6, 7, 5, 5, 100}) || log.Fit().Coyote.Presses != 2 {
		t.Errorf("the level is %+v", lv)
	}
}

func TestFitIsTheSmallestWindowForNineInTen(t *testing.T) {
	for _, row := range []struct {
		atTwo, atNine int
		want          physics.Ticks
	}{{18, 2, 2}, {17, 3, 9}, {19, 2, 2}, {18, 3, 9}, {17, 2, 0}} {
		var tally Tally
		tally.Edge.At(2).Jumped, tally.Edge.At(9).Missed, tally.Edge.At(0).Jumped, tally.Edge.At(-4).Jumped = row.atTwo, row.atNine, 50, 50
		values, fit := settings.Defaults(), tally.Fit()
		fit.Apply(&values)
		applied := physics.ToTicks(values.Get(settings.CoyoteMs))
		if fit != (Fit{Coyote: Suggestion{row.atTwo + row.atNine, row.want}}) || fit.Coyote.Enough() != (applied == row.want) || values.Get(settings.JumpBufferMs) != 120 {
			t.Errorf("%+v gives %+v, which sets %d ticks", row, fit, applied)
		}
	}
}

// A simulated player aims at the edge and at the landing, with normal errors. Whatever windows they
// play under, the suggestion is the ninetieth percentile of their errors on the wrong side.
func TestASimulatedPlayerGetsTheSuggestionThatTheArithmeticGives(t *testing.T) {
	const lateSpread, earlySpread = 3.0, 5.5 // ticks
	for _, ms := range []float64{0, 100, 300} {
		edge := on(ledge(), player.Right, level.Abilities{}).with(settings.CoyoteMs, ms)
		fall := on(drop(), 0, level.Abilities{}).with(settings.JumpBufferMs, ms)
		off, down := edge.edge(), fall.landing()
		session(t, t.TempDir(), func(log *Log) {
			const attempts = 200
			for _, i := range rand.New(rand.NewPCG(1, 1)).Perm(attempts) {
				z := math.Sqrt2 * math.Erfinv(2*(float64(i)+0.5)/attempts-1) // evenly spaced quantiles
				edge.attempt(log, off+physics.Ticks(math.Round(z*lateSpread)))
				fall.attempt(log, down+physics.Ticks(math.Round(z*earlySpread)))
			}
			want := func(spread float64) Suggestion {
				beyond := func(ticks physics.Ticks) float64 { return math.Erfc((float64(ticks)+0.5)/spread/math.Sqrt2) / 2 }
				s := Suggestion{Presses: int(math.Round(attempts * beyond(0)))}
				for beyond(s.Ticks) > beyond(0)/10 {
					s.Ticks++
				}
				return s
			}
			if got := log.Fit(); got != (Fit{want(lateSpread), want(earlySpread)}) {
				t.Errorf("under %v ms the fit is %+v, want %+v and %+v", ms, got, want(lateSpread), want(earlySpread))
			}
		})
	}
}

func TestDashesAndPogosJoinAFileOfVersionOneAndLeaveItsJumpsAlone(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	was, c := Open(store.OpenToRead(dir)), gap()
	c.level.Abilities.Dash, c.held = true, 0
	c = c.tapping(player.Dash, 1, c.readyAgain(player.Dash, player.Dashed, 1)-4)
	pogo := thorns().tapping(player.Attack, 7, thorns().readyAgain(player.Attack, player.Attacked, 7)-2)
	pogo.level.Name = "thorns"
	early := pogo.press()[1]
	early.Section = 0 // the log's name for no section
	session(t, dir, func(log *Log) {
		c.attempt(log)
		pogo.attempt(log)
	})
	now := Open(store.OpenToRead(dir))
	dashed, bounced := now.Levels()[1], now.Levels()[0]
	if diff := cmp.Diff([][]Press{c.press()[1:], {early}}, [][]Press{dashed.DashesAndPogos(), bounced.DashesAndPogos()}); diff != "" {
		t.Error(diff)
	}
	tally := dashed.Tally()
	if tally.Dash.Early.At(-4).Missed != 1 || bounced.Sections[0].Pogo.Verdicts()[TooEarly] != 1 {
		t.Errorf("the tallies are %+v and %+v", tally.Dash, bounced.Tally().Pogo)
	}
	tally.Dash = ReadyTally{}
	if old := was.Levels()[0]; tally != old.Tally() || !slices.Equal(dashed.Lines, old.Lines) || now.Fit() != was.Fit() {
		t.Errorf("the jumps are now %+v", dashed)
	}
}

func TestImportingTheSameDashesTwiceCountsThemOnce(t *testing.T) {
	early := Press{Kind: DashPress, Verdict: TooEarly, Moment: Ready, Offset: -4}
	played := func(presses ...Press) *file {
		lv := Level{Sections: make([]Section, 1)}
		for _, p := range presses {
			lv.Sections[0].add(p)
		}
		f := new(file)
		f.apply(change{key: "room", level: lv, presses: presses})
		return f
	}
	own := played()
	own.mergeImported(played(early), nil)
	own.mergeImported(played(early), nil)
	if lv := own.Levels["room"]; !slices.Equal(lv.DashesAndPogos(), []Press{early}) || lv.Sections[0].Dash.WouldSave(4) != 1 {
		t.Errorf("the level is %+v", lv)
	}
}
