package speedrun

import (
	"errors"
	"fmt"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// The release and the rules that runs came with. The shorter maps and looser rules of before make no run.
const (
	firstRelease               = 2
	firstRules   physics.Rules = 2
)

// Verified is what checking a run has shown.
type Verified struct {
	Rules  physics.Rules
	Levels []VerifiedLevel
}

// VerifiedLevel sums up the tries at one level.
type VerifiedLevel struct {
	ID    string        `json:"id"`
	Name  string        `json:"name"`
	Ticks physics.Ticks `json:"ticks"`
	Tries int           `json:"tries"`
	// Changed says that the run's own map is not at hand, and that the run is the same on today's.
	Changed bool `json:"changed"`
}

// Verify plays every try on the pack's maps, and holds the run to its category and its class. Parse has checked its total.
func (f *File) Verify(p *pack.Pack) (Verified, error) {
	var shown Verified
	entries := f.Levels(p)
	switch {
	case f.PackID != p.SavesID():
		return shown, fmt.Errorf("the run is of %s, not of %s", packCalled(f.PackID), packCalled(p.SavesID()))
	case len(entries) == 0:
		return shown, fmt.Errorf("the run is of chapter %d, and there are no such levels to run", f.Chapter)
	}
	var lv *level.Level // nil between levels
	var shortfall error // of the latest try
	for i, try := range f.Tries() {
		if i == 0 {
			shown.Rules = try.Rules
		}
		var err error
		if lv == nil {
			lv, err = shown.enter(p, entries, try)
		} else if try.LevelID != entries[len(shown.Levels)-1].Key() {
			err = shortfall
		}
		if err != nil {
			return shown, err
		}
		end, err := f.verifyTry(try, lv, shown.Rules)
		if err != nil {
			return shown, fmt.Errorf("%s, try %d of the run: %w", shown.latest().ID, i+1, err)
		}
		shown.latest().add(try, lv)
		if shortfall = f.Goal.shortfall(shown.latest().ID, end); shortfall == nil {
			lv = nil
		}
	}
	if shortfall == nil && len(shown.Levels) < len(entries) {
		shortfall = fmt.Errorf("the run ends before %s", entries[len(shown.Levels)].ID)
	}
	return shown, shortfall
}

func packCalled(id string) string {
	if id == "" {
		return "the campaign"
	}
	return fmt.Sprintf("the pack %.80q", id)
}

// enter loads the level that comes next, if the try is of that one.
func (v *Verified) enter(p *pack.Pack, entries []pack.Level, try *replay.Replay) (*level.Level, error) {
	_, played := pack.SplitKey(try.LevelID)
	if len(v.Levels) == len(entries) {
		return nil, fmt.Errorf("the run goes on to %.80q after its last level", played)
	}
	entry := entries[len(v.Levels)]
	if try.LevelID != entry.Key() {
		return nil, fmt.Errorf("the run has %.80q where %s comes next", played, entry.ID)
	}
	source := catalog.InPack(p, entry)
	source.Rules = min(max(v.Rules, firstRules), physics.NewestRules)
	lv, err := source.Released(try.LevelHash, firstRelease).Load()
	if err == nil {
		v.Levels = append(v.Levels, VerifiedLevel{ID: entry.ID, Name: lv.Name})
	}
	return lv, err
}

func (v *Verified) latest() *VerifiedLevel { return &v.Levels[len(v.Levels)-1] }

func (l *VerifiedLevel) add(try *replay.Replay, lv *level.Level) {
	l.Ticks, l.Tries, l.Changed = l.Ticks+try.Ticks(), l.Tries+1, l.Changed || try.LevelHash != lv.Hash
}

func (g Goal) shortfall(levelID string, end *world.World) error {
	switch {
	case g.MetIn(end):
		return nil
	case !end.Finished():
		return fmt.Errorf("the run leaves %s before its goal", levelID)
	}
	return fmt.Errorf("the run is for all stones, and leaves %s with %d of its %d", levelID, end.CollectedCount(), len(end.Level.Collectibles))
}

// verifyTry gives the world at the end of a try.
func (f *File) verifyTry(try *replay.Replay, lv *level.Level, rules physics.Rules) (*world.World, error) {
	if try.Rules != rules || rules < firstRules {
		return nil, fmt.Errorf("it is under rules %d, and a run keeps to one version, from %d on", try.Rules, firstRules)
	}
	if !try.FromSpawn() {
		return nil, errors.New("it does not start at the spawn")
	}
	if err := try.Verify(lv); err != nil {
		return nil, err
	}
	if judged := progress.Judge(try, new(lv.Standard())); judged.Class > f.Class {
		return nil, fmt.Errorf("the run claims to be %s, and this is %s", f.Class, judged)
	}
	w := world.New(lv)
	try.Play(w).Seek(try.Ticks())
	return w, nil
}
