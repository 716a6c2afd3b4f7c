//go:build !js

package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/level"
)

type packCommand struct {
	Dir    string `arg:"" help:"A pack: a folder of maps, with or without a pack.json."`
	Output string `short:"o" required:"" help:"The zip to write." placeholder:"FILE.zip"`
}

func (c *packCommand) Run(e *env) error {
	if !isZipName(c.Output) {
		return usageError{fmt.Errorf("-o %s: give a name that ends in .zip", c.Output)}
	}
	if overwrites(c.Output, c.Dir) {
		return fmt.Errorf("%s: this is the pack itself; give -o another name", c.Output)
	}
	p, zipped, err := bundle(c.Dir, e)
	if err != nil {
		return err
	}
	if err := e.writeOutput("-o", c.Output, "pack", zipped); err != nil {
		return err
	}
	_, err = fmt.Fprintf(e.stdout, "%s: %s, %s, %d KB\n", c.Output, p.Name, counted(len(p.Levels()), "level"), (len(zipped)+1023)>>10)
	return err
}

func isZipName(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// bundle checks a pack, and zips the files that it uses. It checks the zip too, where a path that leaves
// the folder and comes back no longer works.
func bundle(name string, e *env) (*pack.Pack, []byte, error) {
	p, err := pack.OpenPath(name)
	if err != nil {
		return nil, nil, err
	}
	checked := checkPack(p, &mapFlags{})
	if err := checked.tell(e, name, level.SeverityWarning); err != nil {
		return nil, nil, err
	}
	zipped, err := p.Zip(checked.used)
	if err != nil {
		return nil, nil, err
	}
	if p, err = pack.OpenBytes(zipped, "the zip"); err != nil {
		return nil, nil, err
	}
	return p, zipped, checkPack(p, &mapFlags{}).tell(e, name)
}

// packCheck is a line for each of a pack's maps, after one for the pack itself if that has problems.
type packCheck struct {
	lines []checkLine
	used  []string // of the pack's files
}

func checkPack(p *pack.Pack, flags *mapFlags) (c packCheck) {
	files, _ := p.List() // opening it has listed them
	own := checkLine{Map: p.Where}
	c.used = slices.Clone(p.Named())
	entries := p.Levels()
	for i := 0; i < len(entries); i++ {
		line, lv := checkMap(p.Path(entries[i].File), flags.applyTo(catalog.InPack(p, entries[i])))
		c.lines, c.used = append(c.lines, line), append(c.used, pack.MedalsFile(entries[i].ID))
		if lv == nil {
			continue
		}
		for _, tried := range lv.Report.Files {
			file, _ := p.Within(tried)
			c.used = append(c.used, file)
		}
		// A map that no chapter lists may still be where an exit leads.
		for _, file := range ledTo(p, lv) {
			if next := p.Find(file); !slices.Contains(entries, next) {
				entries = append(entries, next)
			}
		}
	}
	c.used = slices.DeleteFunc(c.used, func(file string) bool { return !slices.Contains(files, file) })
	for _, picture := range [...]string{p.Title, p.Icon} {
		if _, err := p.Picture(picture); picture != "" && err != nil {
			own.Problems = append(own.Problems, level.Problem{Severity: level.SeverityError, Message: err.Error()})
		}
	}
	for _, file := range p.MapsAmong(files) {
		if !slices.Contains(c.used, file) && !slices.ContainsFunc(entries, func(entry pack.Level) bool { return entry.ID == p.Find(file).ID }) {
			message := fmt.Sprintf("%q is in no chapter of %s, so it is not played; list it there", p.Path(file), pack.ManifestFile)
			own.Problems = append(own.Problems, level.Problem{Severity: level.SeverityWarning, Message: message})
		}
	}
	if own.Problems != nil {
		c.lines = slices.Insert(c.lines, 0, own)
	}
	return c
}

func ledTo(p *pack.Pack, lv *level.Level) (files []string) {
	paths := []string{lv.NextPath}
	for i := range lv.Objects {
		paths = append(paths, lv.Objects[i].NextPath)
	}
	for _, next := range paths {
		if file, inside := p.Within(next); next != "" && inside {
			files = append(files, file)
		}
	}
	return files
}

// tell prints the errors, and the problems of other severities that are asked for. An error fails the command.
func (c packCheck) tell(e *env, name string, also ...level.Severity) (verdict error) {
	for _, line := range c.lines {
		for _, problem := range line.Problems {
			if problem.Severity == level.SeverityError {
				verdict = errors.New(name + ": the pack has errors, so nothing was written")
			} else if !slices.Contains(also, problem.Severity) {
				continue
			}
			fmt.Fprintf(e.stderr, "%s: %s\n", problem.Severity, problem.Message)
		}
	}
	return verdict
}
