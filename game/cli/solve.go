//go:build !js

package cli

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

type solveCommand struct {
	Map     string   `arg:"" help:"A Tiled map, or the id of a built-in level."`
	Collect []string `help:"Go through these collectibles on the way: their numbers in the map's order, from 1, or 'all'." placeholder:"N"`
	Careful bool     `help:"Look for the route with the widest timing windows, as playtest does."`
	searchFlags
}

func (c *solveCommand) Run(e *env) error {
	job, err := c.prepare(c.Map)
	if err != nil {
		return err
	}
	if job.options.Collect, err = chooseCollectibles(c.Collect, job.level); err != nil {
		return usageError{fmt.Errorf("%s: %w", c.Map, err)}
	}
	job.options.Careful = c.Careful
	result, err := job.run(e.stderr)
	if err != nil {
		return err
	}
	var ticks int32
	for _, run := range result.Route {
		ticks += run.Ticks
	}
	fmt.Fprintf(e.stderr, "found a route of %.1f s (%d ticks) after simulating %d ticks\n", float64(ticks)/physics.TicksPerSecond, ticks, result.Effort)
	_, err = io.WriteString(e.stdout, result.Route.String())
	return err
}

func chooseCollectibles(words []string, lv *level.Level) (indexes []int, err error) {
	for _, word := range words {
		if strings.EqualFold(word, "all") {
			for index := range lv.Collectibles {
				indexes = append(indexes, index)
			}
			continue
		}
		number, err := strconv.Atoi(strings.TrimSpace(word))
		if err != nil || number < 1 || number > len(lv.Collectibles) {
			return nil, fmt.Errorf("--collect %s: the map has %d collectibles; give a number, counted from 1, or all", word, len(lv.Collectibles))
		}
		indexes = append(indexes, number-1)
	}
	return indexes, nil
}
