package level

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/coyote/coyote/level/internal/tiled"
)

// Severity says whether a problem fails a check.
type Severity string

// A map with an error cannot be played, unless the error only touches its looks.
const (
	SeverityError   Severity = "error"
	SeverityWarning Severity = "warning"
)

// Problem is one thing wrong with a map. Its message is a line that gives the file, the place, the cause and the cure.
type Problem struct {
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
}

// Counts sum up a map, hidden layers included.
type Counts struct {
	TileWidth  int `json:"tileWidth"`
	TileHeight int `json:"tileHeight"`
	TileLayers int `json:"tileLayers"`
	Tiles      int `json:"tiles"`
	Flipped    int `json:"flipped"`
	Objects    int `json:"objects"`
}

// Report is what loading found out about a map, whether or not it can be played.
type Report struct {
	// Files lists every file that was read or looked for, the map first.
	Files []string
	// Counts is nil when the map's own file could not be read.
	Counts *Counts
	// Problems has the errors first.
	Problems []Problem
	// Names lists the names that Options.As could give a class: of layers, and of objects that have none.
	Names []Reading
}

// Error is why a map cannot be played.
type Error struct{ Report }

// Error gives the first error, and says how many more there are.
func (e *Error) Error() string {
	more := -1
	for _, problem := range e.Problems {
		if problem.Severity == SeverityError {
			more++
		}
	}
	if more > 0 {
		return fmt.Sprintf("%s (and %d more: coyote check lists them)", e.Problems[0].Message, more)
	}
	return e.Problems[0].Message
}

// maxAlike is how many problems of one kind are listed before the rest are left out.
const maxAlike = 100

// problems gathers a map's problems.
type problems struct {
	file      string
	list      []Problem
	blemishes []Problem      // errors that leave the map playable
	alike     map[string]int // by the message's format
	topics    map[string]int
}

func (p *problems) errorf(place, format string, args ...any) {
	p.add(SeverityError, place, format, args...)
}

func (p *problems) warnf(place, format string, args ...any) {
	p.add(SeverityWarning, place, format, args...)
}

// blemishf is errorf for what only touches looks.
func (p *problems) blemishf(place, format string, args ...any) {
	p.spare(func() { p.errorf(place, format, args...) })
}

// spare lets the errors that report adds leave the map playable.
func (p *problems) spare(report func()) {
	known := len(p.list)
	report()
	p.list, p.blemishes = p.list[:known], append(p.blemishes, p.list[known:]...)
}

func (p *problems) add(severity Severity, place, format string, args ...any) {
	if p.alike[format]++; p.alike[format] > maxAlike {
		return
	}
	if place != "" {
		place += ": "
	}
	message := p.file + ": " + place + fmt.Sprintf(format, args...)
	if p.alike[format] == maxAlike {
		message += " (any more of this kind are left out)"
	}
	p.list = append(p.list, Problem{severity, oneLine(message)})
}

// enough reports whether problems of a kind are no longer being listed.
func (p *problems) enough(format string) bool { return p.alike[format] >= maxAlike }

// first reports whether this is the first time that a topic has come up.
func (p *problems) first(topic string) bool { return p.mention(topic) == 1 }

// mention counts the times that a topic has come up, this one included.
func (p *problems) mention(topic string) int {
	p.topics[topic]++
	return p.topics[topic]
}

func (p *problems) addFault(err error) {
	severity := SeverityError
	if fault, ok := errors.AsType[*tiled.Fault](err); ok && fault.Warning {
		severity = SeverityWarning
	}
	p.list = append(p.list, Problem{severity, oneLine(err.Error())})
}

func (p *problems) failed() bool {
	return slices.ContainsFunc(p.list, func(p Problem) bool { return p.Severity == SeverityError })
}

func (p *problems) errorsFirst() []Problem {
	p.list, p.blemishes = append(p.list, p.blemishes...), nil
	slices.SortStableFunc(p.list, func(a, b Problem) int { return strings.Compare(string(a.Severity), string(b.Severity)) })
	return p.list
}

// oneLine keeps a file's own text from breaking a message or commanding the terminal.
func oneLine(message string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, message)
}

// The places below use the numbers that Tiled shows: cells for tiles and map pixels for objects.

func layerPlace(l *layer) string { return fmt.Sprintf("layer %.60q", l.Name) }

func cellPlace(l *layer, x, y int) string { return fmt.Sprintf("%s, cell %d,%d", layerPlace(l), x, y) }

func (o placedObject) place() string {
	number := func(v float64) string { return strconv.FormatFloat(v, 'f', -1, 32) }
	return fmt.Sprintf("%s, object %d at %s,%s", layerPlace(o.layer), o.ID, number(o.Position.X), number(o.Position.Y))
}
