// Package script reads and writes input as text, such as "30 right jump".
package script

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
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

// Hold is a stretch of ticks with the same buttons held. One of no ticks states the presses of the next tick, in
// place of those that would follow from what is held. Text has them after the word "press".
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
	{player.Slant, "slant"}, {player.Drop, "drop"},
}

const pressWord, noButtonsWord = "press", "none"

// Read parses a script. An error names the line.
func Read(source io.Reader) (Script, error) {
	return ReadWith(source, func(int, []string) (bool, error) { return false, nil })
}

// ReadWith is Read for a script with lines of the caller's own. Each that starts with a letter is offered to other.
func ReadWith(source io.Reader, other func(ticksBefore int, words []string) (taken bool, err error)) (Script, error) {
	limited := &io.LimitedReader{R: source, N: maxFileBytes + 1}
	lines := bufio.NewScanner(transform.NewReader(limited, encoding.BOMOverride(transform.Nop)))
	lines.Buffer(nil, 1<<20)
	var script Script
	number, total := 0, 0
	for lines.Scan() && lines.Err() == nil && limited.N > 0 { // a line that was cut off is not judged
		number++
		words, err := wordsOf(lines.Text())
		taken := len(words) == 0
		if !taken && unicode.IsLetter(rune(words[0][0])) {
			taken, err = other(total, words)
		}
		var ticks int
		if !taken && err == nil {
			script, ticks, err = script.appendLine(words)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		if total += ticks; total > MaxTicks {
			return nil, fmt.Errorf("line %d: %w", number, errScriptTooLong)
		}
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

func wordsOf(line string) ([]string, error) {
	if strings.Contains(strings.TrimSpace(line), "\r") {
		return nil, errors.New("its lines end in a carriage return alone; save it with LF or CRLF line ends")
	}
	line, _, _ = strings.Cut(line, "#")
	return strings.FieldsFunc(line, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }), nil
}

func (s Script) appendLine(words []string) (Script, int, error) {
	ticks, err := strconv.ParseUint(words[0], 10, 64)
	if errors.Is(err, strconv.ErrRange) || ticks > MaxTicks {
		return nil, 0, errScriptTooLong
	}
	if err != nil {
		return nil, 0, fmt.Errorf("%.40q is not a whole number of ticks; write the count first, as in \"30 right\"", words[0])
	}
	var in player.Input
	into := &in.Held
	for _, word := range words[1:] {
		switch button, err := parseButton(word); {
		case err == nil:
			*into |= button
		case strings.EqualFold(word, pressWord):
			into = &in.Pressed
		case into != &in.Pressed || !strings.EqualFold(word, noButtonsWord):
			return nil, 0, err
		}
	}
	if into == &in.Pressed && ticks > 0 {
		s = append(s, Hold{0, in.Pressed})
	}
	return s.Append(in.Held, int(ticks)), int(ticks), nil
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
	if last := len(s) - 1; last >= 0 && s[last].Held == held && s[last].Ticks > 0 {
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
	var presses string
	for _, run := range s {
		if run.Ticks == 0 {
			presses = " " + pressWord + " " + cmp.Or(buttonWords(run.Held), noButtonsWord)
			continue
		}
		fmt.Fprintln(&text, strings.TrimSpace(fmt.Sprintf("%d %s", run.Ticks, buttonWords(run.Held)))+presses)
		presses = ""
	}
	return text.String()
}

// Inputs yields each tick's input, as the game would read it from a device.
func (s Script) Inputs() iter.Seq[player.Input] {
	return func(yield func(player.Input) bool) {
		var latch player.Latch
		var stated *player.Buttons
		for i, run := range s {
			if run.Ticks == 0 {
				latch, stated = player.Latch{}, &s[i].Held
			}
			for range run.Ticks {
				in := sample(&latch, run.Held)
				if stated != nil {
					in.Pressed, stated = *stated, nil
				}
				if !yield(in) {
					return
				}
			}
		}
	}
}

func sample(latch *player.Latch, held player.Buttons) player.Input {
	latch.Sample(held, 0)
	return latch.Take()
}

// Of gives the script whose Inputs are exactly those.
func Of(inputs iter.Seq[player.Input]) (s Script) {
	var latch player.Latch
	for in := range inputs {
		if sample(&latch, in.Held) != in {
			s, latch = append(s, Hold{0, in.Pressed}), player.Latch{}
			sample(&latch, in.Held)
		}
		s = s.Append(in.Held, 1)
	}
	return s
}

// Cut divides the script after some ticks. The texts of the two, one after the other, read as the whole.
func (s Script) Cut(ticks int) (before, after Script) {
	whole := 0
	for ; whole < len(s) && ticks > 0 && int(s[whole].Ticks) <= ticks; whole++ {
		ticks -= int(s[whole].Ticks)
	}
	if ticks == 0 || whole == len(s) {
		return s[:whole:whole], s[whole:]
	}
	after = slices.Clone(s[whole:])
	after[0].Ticks -= int32(ticks)
	return append(s[:whole:whole], Hold{int32(ticks), after[0].Held}), after
}
