//go:build !js

package cli

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/coyote/coyote/game/internal/analysis/solver"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

type solveCommand struct {
	Map            string   `arg:"" help:"A Tiled map, or the id of a built-in level."`
	Collect        []string `help:"Go through these collectibles on the way: their numbers in the map's order, from 1, or 'all'." placeholder:"N"`
	Secret         []string `help:"Go through these secrets on the way, numbered likewise." placeholder:"N"`
	Without        []string `help:"Withhold this move, or leave out the things of this class. Repeatable." placeholder:"NAME"`
	EachCheckpoint bool     `help:"Also find a way to the goal after a respawn at every checkpoint that can be reached."`
	Careful        bool     `help:"Look for the route with the widest timing windows, as playtest does."`
	searchFlags
}

func (c *solveCommand) Run(e *env) error {
	for _, name := range c.Without {
		if _, err := solver.Withholdable(name); err != nil {
			return usageError{fmt.Errorf("--without: %w", err)}
		}
	}
	job, err := c.prepare(c.Map)
	if err != nil {
		return err
	}
	if job.options.Collect, err = choose("--collect", "collectible", c.Collect, job.level); err != nil {
		return usageError{fmt.Errorf("%s: %w", c.Map, err)}
	}
	if job.options.Secrets, err = choose("--secret", "secret", c.Secret, job.level); err != nil {
		return usageError{fmt.Errorf("%s: %w", c.Map, err)}
	}
	job.options.Careful, job.options.Without, job.options.EachCheckpoint = c.Careful, c.Without, c.EachCheckpoint
	result, err := job.run(e.stderr)
	if err != nil {
		return err
	}
	var ticks int32
	for _, run := range result.Route {
		ticks += run.Ticks
	}
	fmt.Fprintf(e.stderr, "found a route of %.1f s (%d ticks) after simulating %d ticks\n", float64(ticks)/physics.TicksPerSecond, ticks, result.Effort)
	if result.Altered {
		fmt.Fprintf(e.stderr, "it plays only without %s: on the map as it is, `coyote sim` goes another way\n", strings.Join(c.Without, " and "))
	}
	if c.EachCheckpoint {
		for _, index := range result.Unreached {
			at := job.level.Checkpoints[index]
			fmt.Fprintf(e.stderr, "found no route to checkpoint %d (object %d, at x=%.0f y=%.0f)\n", index+1, at.ID, at.Box.Feet().X.Float(), at.Box.Feet().Y.Float())
		}
		all := len(job.level.Checkpoints)
		fmt.Fprintf(e.stderr, "found a way on from every checkpoint that it reached: %d of %d\n", all-len(result.Unreached), all)
	}
	_, err = io.WriteString(e.stdout, result.Route.String())
	return err
}

// choose reads a flag's numbers as indexes among the things of a class.
func choose(flag, class string, words []string, lv *level.Level) (indexes []int, err error) {
	count := 0
	for i := range lv.Objects {
		if lv.Objects[i].Class == class {
			count++
		}
	}
	for _, word := range words {
		if strings.EqualFold(word, "all") {
			for index := range count {
				indexes = append(indexes, index)
			}
			continue
		}
		number, err := strconv.Atoi(strings.TrimSpace(word))
		if err != nil || number < 1 || number > count {
			return nil, fmt.Errorf("%s %s: the map has %d %ss; give a number, counted from 1, or all", flag, word, count, class)
		}
		indexes = append(indexes, number-1)
	}
	return indexes, nil
}
