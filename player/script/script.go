// Package script reads and writes input as text, such as "30 right jump".
package script

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/coyote/coyote/player"
)

// MaxTicks is the length of the longest script: 24 hours.
const MaxTicks = 5_184_000

const maxFileBytes = 64 << 20

// Hold is a stretch of ticks with the same buttons held.
type Hold struct {
	Ticks int32
	Held  player.Buttons
}

// Script is input as text has it: one line for each Hold, giving a count and the buttons held.
type Script []Hold

var buttonNames = [...]struct {
	button player.Buttons
	name   string
}{
	{player.Left, "left"}, {player.Right, "right"}, {player.Up, "up"}, {player.Down, "down"},
	{player.Jump, "jump"}, {player.Dash, "dash"}, {player.Attack, "attack"}, {player.Howl, "howl"}, {player.Retry, "retry"},
}

// Read parses a script. An error names the line.
func Read(source io.Reader) (Script, error) {
	limited := &io.LimitedReader{R: source, N: maxFileBytes + 1}
	lines := bufio.NewScanner(transform.NewReader(limited, encoding.BOMOverride(transform.Nop)))
	lines.Buffer(nil, 1<<20)
	var script Script
	number, total := 0, 0
	for lines.Scan() && lines.Err() == nil && limited.N > 0 { // a line that was cut off is not judged
		number++
		run, err := parseLine(lines.Text())
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		if total += int(run.Ticks); total > MaxTicks {
			return nil, fmt.Errorf("line %d: %w", number, errScriptTooLong)
		}
		script = script.Append(run.Held, int(run.Ticks))
	}
	switch {
	case limited.N <= 0:
		return nil, errors.New("the script is over the limit of 64 MB for one file")
	case errors.Is(lines.Err(), bufio.ErrTooLong):
		return nil, fmt.Errorf("line %d: over the limit of 1 MB for one line; a script is lines of text such as \"30 right\"", number+1)
	}
	return script, lines.Err()
}

var errScriptTooLong = errors.New("the script is over the limit of 5,184,000 ticks (24 hours)")

func parseLine(line string) (Hold, error) {
	if strings.Contains(strings.TrimSpace(line), "\r") {
		return Hold{}, errors.New("its lines end in a carriage return alone; save it with LF or CRLF line ends")
	}
	line, _, _ = strings.Cut(line, "#")
	words := strings.FieldsFunc(line, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	if len(words) == 0 {
		return Hold{}, nil
	}
	ticks, err := strconv.ParseUint(words[0], 10, 64)
	if errors.Is(err, strconv.ErrRange) || ticks > MaxTicks {
		return Hold{}, errScriptTooLong
	}
	if err != nil {
		return Hold{}, fmt.Errorf("%.40q is not a whole number of ticks; write the count first, as in \"30 right\"", words[0])
	}
	run := Hold{Ticks: int32(ticks)}
	for _, word := range words[1:] {
		button, err := parseButton(word)
		if err != nil {
			return Hold{}, err
		}
		run.Held |= button
	}
	return run, nil
}

func parseButton(word string) (player.Buttons, error) {
	for _, entry := range buttonNames {
		if strings.EqualFold(entry.name, word) {
			return entry.button, nil
		}
	}
	return 0, fmt.Errorf("unknown button %.40q; the buttons are %s", word, buttonWords(^player.Buttons(0)))
}

func buttonWords(held player.Buttons) string {
	var words []string
	for _, entry := range buttonNames {
		if held.Has(entry.button) {
			words = append(words, entry.name)
		}
	}
	return strings.Join(words, " ")
}

// Append gives the script with more ticks at its end.
func (s Script) Append(held player.Buttons, ticks int) Script {
	if last := len(s) - 1; last >= 0 && s[last].Held == held {
		s[last].Ticks += int32(ticks)
		return s
	}
	if ticks == 0 {
		return s
	}
	return append(s, Hold{int32(ticks), held})
}

// String is the script's text.
func (s Script) String() string {
	var text strings.Builder
	for _, run := range s {
		fmt.Fprintln(&text, strings.TrimSpace(fmt.Sprintf("%d %s", run.Ticks, buttonWords(run.Held))))
	}
	return text.String()
}

// Inputs yields each tick's input, as the game would read it from a device.
func (s Script) Inputs() iter.Seq[player.Input] {
	return func(yield func(player.Input) bool) {
		var latch player.Latch
		for _, run := range s {
			for range run.Ticks {
				if latch.Sample(run.Held, 0); !yield(latch.Take()) {
					return
				}
			}
		}
	}
}
