package audit

import (
	"fmt"
	"io/fs"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/player"
)

// Use is how a move or a class of thing is spread over the campaign.
type Use struct {
	Name          string
	Levels, Count int
	// First is the id of the first level that has it, and Most of the one that has most, which is MostCount.
	First, Most string
	MostCount   int
}

// Fault says how the spread falls short, or is empty.
func (u *Use) Fault() string {
	switch {
	case u.Levels < 3:
		return fmt.Sprintf("%s is in only %d levels", u.Name, u.Levels)
	case 2*u.MostCount > u.Count:
		return fmt.Sprintf("%s holds %d of the %d of %s", u.Most, u.MostCount, u.Count, u.Name)
	}
	return ""
}

var moves = [...]struct {
	name  string
	event player.Event
}{
	{"slide", player.Slid}, {"wall_jump", player.WallJumped}, {"dash", player.Dashed}, {"howl", player.Howled},
	{"attack", player.Attacked}, {"pogo", player.Pogoed}, {"air_jump", player.AirJumped},
}

// Uses is a row for each move and each class that is a thing.
type Uses []Use

// NewUses gives the rows, with nothing counted.
func NewUses() (uses Uses) {
	for _, move := range moves {
		uses = append(uses, Use{Name: move.name})
	}
	for _, kind := range level.Kinds() {
		switch kind.Class {
		case "spawn", "oneway", "decor", "path": // these leave no object in a level
		default:
			uses = append(uses, Use{Name: kind.Class})
		}
	}
	return uses
}

// Add counts a level's objects, and the moves on its careful route.
func (uses Uses) Add(id string, lv *level.Level, routes fs.FS) error {
	careful := Route{Name: Careful, Preset: "standard"}
	script, err := careful.Read(routes)
	if err != nil {
		return err
	}
	counts, w := map[string]int{}, world.New(lv)
	tuning := w.Tune(careful.Values())
	for in := range script.Inputs() {
		events := w.Step(in, &tuning)
		for _, move := range moves {
			if events.Has(move.event) {
				counts[move.name]++
			}
		}
	}
	for i := range lv.Objects {
		counts[lv.Objects[i].Class]++
	}
	for i := range uses {
		use, count := &uses[i], counts[uses[i].Name]
		if use.Levels, use.Count = use.Levels+min(1, count), use.Count+count; use.First == "" && count > 0 {
			use.First = id
		}
		if count > use.MostCount {
			use.Most, use.MostCount = id, count
		}
	}
	return nil
}
