//go:build !js

package progress

import (
	"bufio"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/settings"
)

func quiet(t *testing.T, s *store.Store) {
	t.Helper()
	if notice, ok := s.Notice(); ok {
		t.Fatal(notice)
	}
}

func TestVersion1ProgressOpens(t *testing.T) {
	s := store.OpenToRead("testdata/v1")
	p := Open(s)
	quiet(t, s)
	same(t, p.LevelIDs(), []string{"canyon-1", "canyon-2", "canyon-3"})
	same(t, p.Level("canyon-2"), Level{Skipped: true, Attempts: 1, Deaths: 30})
	same(t, p.document.Value().LastPlayed, "canyon-3")
	level := p.Level("canyon-1")
	same(t, record(level.Best(Standard, "9f2c")), Record{"9f2c", 1830, 1, []int{600, 1210}, "replays/canyon-1-a.replay"})
	same(t, record(level.Outdated(Standard, "9f2c")), Record{LevelHash: "41d0", Ticks: 1700})
	same(t, record(level.Best(Strict, "9f2c")), Record{LevelHash: "9f2c", Ticks: 2400, Deaths: 5})
	same(t, record(level.Best(Assisted, "9f2c")).Ticks, 1500)
	level.Records = nil
	same(t, level, Level{Finished: true, Attempts: 4, Deaths: 17, Collectibles: []int{7, 12}})
}

// The test binary doubles as a game that saves in rounds, and prints each round that it has saved.
const (
	saverVariable = "COYOTE_TEST_SAVER"
	slowestTicks  = 1_000_000
)

func TestMain(m *testing.M) {
	if os.Getenv(saverVariable) == "" {
		os.Exit(m.Run())
	}
	key, _ := settings.Lookup(os.Args[2])
	rounds, _ := strconv.Atoi(os.Args[3])
	if err := saveInRounds(store.Open(os.Args[1]), key, rounds); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// saveInRounds plays the level named after the key, and dies in one that all savers share.
func saveInRounds(s *store.Store, key settings.Key, rounds int) error {
	p, chosen := Open(s), store.OpenSettings(s)
	id := key.String()
	done := p.Level(id).Attempts
	fmt.Println(0)
	for round := done + 1; round <= done+rounds; round++ {
		if err := s.Put(replayOf(id, round), []byte(strconv.Itoa(round))); err != nil {
			return err
		}
		chosen.Set(key, valueOf(round))
		p.Attempt(id)
		p.Die("shared")
		p.Finish(id, Standard, Record{Ticks: slowestTicks - round, Replay: replayOf(id, round)})
		for s.Status() == store.Saving {
			time.Sleep(50 * time.Microsecond)
		}
		if s.Status() != store.Saved {
			return s.Close()
		}
		fmt.Println(round)
	}
	return s.Close()
}

func replayOf(id string, round int) string { return fmt.Sprint("replays/", id, round) }
func valueOf(round int) float64            { return 150 + float64(round)/1024 }

func saver(t *testing.T, dir string, key settings.Key, rounds int) *exec.Cmd {
	command := exec.CommandContext(t.Context(), os.Args[0], dir, key.String(), strconv.Itoa(rounds))
	command.Env, command.Stderr = append(os.Environ(), saverVariable+"=1", "GORACE=atexit_sleep_ms=0"), os.Stderr
	return command
}

// holdsRound checks that the folder is sound, and has all of that round or something later.
func holdsRound(t *testing.T, dir string, key settings.Key, round int) {
	t.Helper()
	s := store.OpenToRead(dir)
	p, value := Open(s), store.OpenSettings(s).Get(key)
	quiet(t, s)
	level := p.Level(key.String())
	best := record(level.Best(Standard, ""))
	if level.Attempts < round || best.Ticks > slowestTicks-round || value < valueOf(round) || p.Level("shared").Deaths < round {
		t.Fatalf("round %d was reported saved, but found %s = %g and %+v", round, key, value, level)
	}
	replay, err := s.Get(replayOf(key.String(), round))
	must(t, err)
	same(t, string(replay), strconv.Itoa(round))
}

func TestKillsLoseNothingReportedSaved(t *testing.T) {
	dir, random := t.TempDir(), rand.New(rand.NewPCG(6, 200))
	started := time.Now()
	must(t, saver(t, dir, settings.CoyoteMs, 5).Run())
	twoRounds := time.Since(started) * 2 / 5 // so that kills fall all over a save, on any disk
	reported := 5
	for range 200 {
		command := saver(t, dir, settings.CoyoteMs, 1000)
		output, err := command.StdoutPipe()
		must(t, err)
		must(t, command.Start())
		lines := bufio.NewScanner(output)
		lines.Scan()
		time.Sleep(time.Duration(random.Float64() * float64(twoRounds)))
		must(t, command.Process.Kill())
		for lines.Scan() {
			reported, err = strconv.Atoi(lines.Text())
			must(t, err)
		}
		same(t, command.Wait() != nil, true)
		holdsRound(t, dir, settings.CoyoteMs, reported)
	}
	t.Logf("%d rounds were reported saved", reported)
	must(t, saver(t, dir, settings.CoyoteMs, 1).Run())
	names, err := fs.Glob(os.DirFS(dir), "*")
	must(t, err)
	same(t, strings.Join(names, " "), ".lock progress.json progress.json.bak replays settings.json settings.json.bak")
}

func TestTwoProcessesSavingTogetherLoseNothing(t *testing.T) {
	const rounds = 40
	dir := t.TempDir()
	first, second := saver(t, dir, settings.CoyoteMs, rounds), saver(t, dir, settings.JumpBufferMs, rounds)
	must(t, first.Start())
	must(t, second.Run())
	must(t, first.Wait())
	holdsRound(t, dir, settings.CoyoteMs, rounds)
	holdsRound(t, dir, settings.JumpBufferMs, rounds)
	same(t, Open(store.OpenToRead(dir)).Level("shared").Deaths, 2*rounds)
}
