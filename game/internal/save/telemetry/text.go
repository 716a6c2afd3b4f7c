package telemetry

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/coyote/coyote/physics"
)

// The file is written anew at each save, in the browser between two frames. So its bulk, the
// histograms and the presses, is short text and not nested JSON.

// MarshalText gives "offset:jumped:missed" for each bin that has presses.
func (h Histogram) MarshalText() ([]byte, error) {
	var bins []string
	for i, bin := range h {
		if bin != (Bin{}) {
			bins = append(bins, strconv.Itoa(i-Reach)+":"+strconv.Itoa(bin.Jumped)+":"+strconv.Itoa(bin.Missed))
		}
	}
	return []byte(strings.Join(bins, " ")), nil
}

// UnmarshalText reads what MarshalText writes.
func (h *Histogram) UnmarshalText(text []byte) error {
	for bin := range strings.FieldsSeq(string(text)) {
		n, ok := wholeNumbers(strings.Split(bin, ":"))
		if !ok || len(n) != 3 || n[0] < -Reach || n[0] > Reach || n[1] < 0 || n[2] < 0 {
			return fmt.Errorf("%.40q is not a bin of a histogram", bin)
		}
		h[n[0]+Reach] = Bin{n[1], n[2]}
	}
	return nil
}

// MarshalJSON gives an object with a count for each verdict's name.
func (c Counts) MarshalJSON() ([]byte, error) {
	fields := make([]string, len(c))
	for verdict, count := range c {
		fields[verdict] = `"` + verdictNames[verdict] + `":` + strconv.Itoa(count)
	}
	return []byte("{" + strings.Join(fields, ",") + "}"), nil
}

// UnmarshalJSON reads what MarshalJSON writes.
func (c *Counts) UnmarshalJSON(text []byte) error {
	var byName map[string]uint32
	if json.Unmarshal(text, &byName) != nil {
		return fmt.Errorf("%.40q is not a count for each verdict", text)
	}
	for verdict, name := range verdictNames {
		c[verdict] = int(byName[name])
	}
	return nil
}

// line ends in the press's kind, unless that is a jump.
func (p Press) line() string {
	s := p.Settings
	line := fmt.Sprintf("%s %s %s %d %d %d %d %d %d %d %d %d %d", p.Verdict, p.Move, p.Moment, p.Offset,
		p.Tick, p.Section, p.X, p.Y, s.Coyote, s.Buffer, s.WallCoyote, s.WallBuffer, s.SpeedPercent)
	if p.Kind != JumpPress {
		line += " " + p.Kind.String()
	}
	return line
}

func parsePress(line string) (Press, bool) {
	words := strings.Fields(line)
	kind := int(JumpPress)
	if len(words) == 14 {
		kind, words = slices.Index(kindNames[:], words[13]), words[:13]
	}
	if len(words) != 13 {
		return Press{}, false
	}
	verdict, move, moment := slices.Index(verdictNames[:], words[0]), slices.Index(moveNames[:], words[1]), slices.Index(momentNames[:], words[2])
	n, ok := wholeNumbers(words[3:])
	if !ok || min(kind, verdict, move, moment) < 0 || n[0] < -Reach || n[0] > Reach {
		return Press{}, false
	}
	ticks := func(i int) physics.Ticks { return physics.Ticks(n[i]) }
	return Press{
		Kind: Kind(kind), Verdict: Verdict(verdict), Move: Move(move), Moment: Moment(moment), Offset: ticks(0),
		Tick: ticks(1), Section: n[2], X: n[3], Y: n[4], Settings: Settings{ticks(5), ticks(6), ticks(7), ticks(8), n[9]},
	}, true
}

func wholeNumbers(words []string) ([]int, bool) {
	numbers := make([]int, len(words))
	for i, word := range words {
		n, err := strconv.ParseInt(word, 10, 32)
		if err != nil {
			return nil, false
		}
		numbers[i] = int(n)
	}
	return numbers, true
}
