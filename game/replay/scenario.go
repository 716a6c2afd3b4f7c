package replay

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/player/script"
	"github.com/coyote/coyote/settings"
)

// Scenario is a script with the lines that set up its run: "rules 1", "level HASH", "start X,Y" and "set KEY=VALUE".
type Scenario struct {
	Script Script
	Rules  physics.Rules // 0 for the newest
	// LevelHash picks an earlier version of a built-in level, unless it is 0.
	LevelHash uint64
	Start     *physics.Point // nil for the level's own spawn

	changes []change // in order of tick
}

// ReadScenario parses a script that may have such lines. An error names the line.
func ReadScenario(source io.Reader) (*Scenario, error) {
	s := &Scenario{}
	var err error
	s.Script, err = script.ReadWith(source, s.take)
	return s, err
}

func (s *Scenario) take(ticksBefore int, words []string) (taken bool, err error) {
	word, rest := strings.ToLower(words[0]), strings.Join(words[1:], " ")
	read := map[string]func(string) error{"rules": s.readRules, "level": s.readLevel, "start": s.readStart}[word]
	switch {
	case word == "set":
		return true, s.readSetting(physics.Ticks(ticksBefore+1), rest)
	case read == nil:
		return false, nil
	case ticksBefore > 0:
		return true, fmt.Errorf("%q must come before the first tick", word)
	}
	return true, read(rest)
}

func (s *Scenario) readSetting(tick physics.Ticks, text string) error {
	name, value, divided := strings.Cut(text, "=")
	values := settings.Defaults()
	switch err := values.Parse(name, value); {
	case !divided:
		return errors.New(`write one setting, as in "set coyote_ms=100"`)
	case err != nil:
		return err
	case len(s.changes) >= maxChanges:
		return errors.New("the script is over the limit of 1,048,576 changes to settings")
	}
	key, _ := settings.Lookup(strings.TrimSpace(name))
	s.changes = append(s.changes, change{tick, key, values.Get(key)})
	return nil
}

func (s *Scenario) readRules(text string) error {
	version, err := strconv.Atoi(text)
	if err != nil || version < 1 || version > int(physics.NewestRules) {
		return fmt.Errorf("this Coyote has rules 1 to %d, and not %.40q", physics.NewestRules, text)
	}
	s.Rules = physics.Rules(version)
	return nil
}

func (s *Scenario) readLevel(text string) (err error) {
	if s.LevelHash, err = strconv.ParseUint(text, 16, 64); err != nil {
		return fmt.Errorf("%.40q is not a level's hash, which is 16 hexadecimal digits", text)
	}
	return nil
}

func (s *Scenario) readStart(text string) error {
	first, second, _ := strings.Cut(text, " ")
	x, errX := strconv.ParseFloat(first, 64)
	y, errY := strconv.ParseFloat(second, 64)
	if errX != nil || errY != nil || !(max(math.Abs(x), math.Abs(y)) <= furthestStart.Float()) {
		return errors.New(`write a point within 65,536 tiles of the origin, as in "start 120,96"`)
	}
	s.Start = &physics.Point{X: physics.ToPx(x), Y: physics.ToPx(y)}
	return nil
}

// Scenario gives the run as a script, for whoever plays it from those settings: it sets only what differs.
func (r *Replay) Scenario(standard settings.Values) *Scenario {
	s := &Scenario{Script: script.Of(slices.Values(r.tape.inputs)), LevelHash: r.LevelHash, Start: r.start}
	if r.Rules != physics.NewestRules {
		s.Rules = r.Rules
	}
	before := standard
	for tick, values := range r.Settings() {
		for _, key := range simulatedKeys {
			if values.Get(key) != before.Get(key) {
				s.changes = append(s.changes, change{tick, key, values.Get(key)})
			}
		}
		before = values
	}
	return s
}

// String is the scenario's text.
func (s *Scenario) String() string {
	var text strings.Builder
	if s.Rules != 0 {
		fmt.Fprintln(&text, "rules", int(s.Rules))
	}
	if s.LevelHash != 0 {
		fmt.Fprintf(&text, "level %016x\n", s.LevelHash)
	}
	if s.Start != nil {
		fmt.Fprintf(&text, "start %v,%v\n", s.Start.X.Float(), s.Start.Y.Float())
	}
	rest, values, written := s.Script, settings.Defaults(), physics.Ticks(0)
	for _, c := range s.changes {
		var before Script
		before, rest = rest.Cut(int(c.tick - 1 - written))
		values.Set(c.key, c.value)
		fmt.Fprintf(&text, "%vset %v=%s\n", before, c.key, values.Text(c.key))
		written = c.tick - 1
	}
	return text.String() + rest.String()
}

// World gives a world as the scenario begins.
func (s *Scenario) World(lv *level.Level) *world.World {
	w := world.New(lv)
	if s.Rules != 0 {
		w.Restart(s.Rules)
	}
	if s.Start != nil {
		w.StartAt(*s.Start)
	}
	return w
}

// Steps plays to the script's end or to the goal, and yields after each tick. It changes values as the script says.
func (s *Scenario) Steps(w *world.World, values *settings.Values) iter.Seq2[player.Input, player.Events] {
	return func(yield func(player.Input, player.Events) bool) {
		changes, at, tuning := tape{changes: s.changes}, head{values: *values}, w.Tune(values)
		for in := range s.Script.Inputs() {
			if at.advance(&changes, w.Tick()+1) {
				*values = at.values
				tuning = w.Tune(values)
			}
			if !yield(in, w.Step(in, &tuning)) || w.Finished() {
				return
			}
		}
	}
}
