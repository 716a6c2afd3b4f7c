package inplay

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/play/reload"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/level"
)

// NewRefusal shows why a map cannot be played.
func NewRefusal(app *scene.App, source catalog.Source, refusal *level.Error) scene.Scene {
	return newMapReport(app, "This map cannot be played", source, &refusal.Report)
}

// newMapReport is `coyote check` for whoever has no terminal.
func newMapReport(app *scene.App, title string, source catalog.Source, report *level.Report) scene.Scene {
	s := dialog.New(app, title, 520)
	if len(report.Names) > 0 {
		s.Add(s.Opens("Say what its names mean", "Make a layer solid, or choose the start.", func(app *scene.App) scene.Scene {
			return newReadings(app, source, report.Names)
		}))
	}
	if len(report.Problems) == 0 {
		s.Add(menu.Note("It has no problems."))
	}
	for i, problem := range report.Problems {
		if i == 0 || problem.Severity != report.Problems[i-1].Severity {
			s.Add(menu.Heading(map[level.Severity]string{level.SeverityError: "Errors", level.SeverityWarning: "Warnings"}[problem.Severity]))
		}
		s.Add(menu.Note(reload.WithoutFolder(problem.Message, report.Files[0])))
	}
	return s
}

// newReadings is --as: a class for each of a map's names.
func newReadings(app *scene.App, source catalog.Source, names []level.Reading) scene.Scene {
	classes := []string{"as it is", "solid", "oneway", "hazard", "decor", "spawn", "goal"}
	for _, kind := range level.Kinds() {
		if !slices.Contains(classes, kind.Class) {
			classes = append(classes, kind.Class)
		}
	}
	s, chosen := dialog.New(app, "Its names", 400), slices.Clone(names)
	s.Add(s.Link("Play it so", "Starts the map again. On the command line this is --as NAME=CLASS.", func() scene.Transition {
		// Marking anything ends the guessing, so the guesses that stand are written down too.
		source.Readings = nil
		for _, reading := range chosen {
			if reading.Class != "" {
				source.Readings = append(source.Readings, reading.Name+"="+reading.Class)
			}
		}
		return playOrExplain(app, source)
	}))
	for i := range chosen {
		s.Add(&menu.Choice{
			Label: chosen[i].Name, Options: classes, Help: fmt.Sprintf("Layers, classes and objects called %.40q.", chosen[i].Name),
			Get: func() int { return max(0, slices.Index(classes, chosen[i].Class)) },
			Set: func(index int) { chosen[i].Class = strings.TrimPrefix(classes[index], classes[0]) },
		})
	}
	return s
}

func playOrExplain(app *scene.App, source catalog.Source) scene.Transition {
	lv, err := source.LoadWithArt()
	if refusal, refused := errors.AsType[*level.Error](err); refused {
		return scene.Transition{Leave: 2, Enter: NewRefusal(app, source, refusal)}
	}
	next := scene.Go(NewLevel(app, source, lv, nil))
	next.Confirmed = true
	return next
}

// mapButton leads to the problems of the latest save, which may be one that could not be played.
func (l *Level) mapButton(s *dialog.Dialog) menu.Row {
	return s.Opens("This map", "Its problems, and what its names are taken to mean.", func(app *scene.App) scene.Scene {
		if l.reload.Refusal != nil {
			return NewRefusal(app, l.source, l.reload.Refusal)
		}
		return newMapReport(app, "This map", l.source, &l.session.World.Level.Report)
	})
}
