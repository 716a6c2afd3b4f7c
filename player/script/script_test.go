package script

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/coyote/coyote/player"
)

const clean = "20\n30 right\n12 right jump\n"

func utf16(t testing.TB, order unicode.Endianness, text string) string {
	t.Helper()
	encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestAScriptReadsTheSameHoweverItWasSaved(t *testing.T) {
	want := Script{{20, 0}, {30, player.Right}, {12, player.Right | player.Jump}}
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	for name, text := range map[string]string{
		"clean":               clean,
		"CRLF":                crlf,
		"byte-order mark":     "\uFEFF" + crlf,
		"UTF-16 LE":           utf16(t, unicode.LittleEndian, crlf),
		"UTF-16 BE":           utf16(t, unicode.BigEndian, clean),
		"no last line end":    strings.TrimSpace(clean),
		"commas and tabs":     "20,,\n30,right,\n\t12\tright, jump",
		"no-break spaces":     strings.ReplaceAll(clean, " ", "\u00a0"),
		"letter case":         "20\n30 RIGHT\n12 Jump Right",
		"comments and blanks": "# caf\xe9\n\n20 # stand\n  \n30 right#go\n12 right jump",
		"split and empty":     "5\n0 dash\n15\n030 right right\n12 right jump",
	} {
		if got, err := Read(strings.NewReader(text)); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
	if want.String() != clean {
		t.Errorf("written as %q", want.String())
	}
}

func TestAnErrorNamesTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"1\n\n3 rigth":               `line 3: unknown button "rigth"; the buttons are left right`,
		"right 30":                   `line 1: "right" is not a whole number`,
		"-3":                         `line 1: "-3" is not a whole number`,
		"1.5 jump":                   `line 1: "1.5" is not a whole number`,
		"1 # a\r2 right\r":           "line 1: its lines end in a carriage return",
		"5184001":                    "line 1: the script is over the limit of 5,184,000 ticks",
		"5184000\n1 left":            "line 2: the script is over the limit of 5,184,000 ticks",
		"99999999999999999999999":    "line 1: the script is over the limit of 5,184,000 ticks",
		strings.Repeat("x", 1<<20+1): "line 1: over the limit of 1 MB",
	} {
		if _, err := Read(strings.NewReader(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %s", text, err, want)
		}
	}
}

func TestTheLimitsThemselvesAreAllowed(t *testing.T) {
	if _, err := Read(strings.NewReader("5184000")); err != nil {
		t.Error(err)
	}
	full := bytes.Repeat([]byte("#"+strings.Repeat(".", 1<<16-2)+"\n"), maxFileBytes>>16)
	if _, err := Read(bytes.NewReader(full)); err != nil {
		t.Error(err)
	}
	if _, err := Read(io.MultiReader(bytes.NewReader(full), strings.NewReader("1"))); err == nil || !strings.Contains(err.Error(), "64 MB") {
		t.Errorf("one byte more: %v", err)
	}
}

func TestAFailedReadIsReportedAsItself(t *testing.T) {
	broken := errors.New("the disk is gone")
	if _, err := Read(io.MultiReader(strings.NewReader("3 rig"), iotest.ErrReader(broken))); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

func TestAPressIsAButtonThatWasNotHeldOnTheTickBefore(t *testing.T) {
	const right, left, jump = player.Right, player.Left, player.Jump
	got := slices.Collect(Script{{2, jump}, {1, jump | right}, {1, right | left}, {1, jump}}.Inputs())
	want := []player.Input{{Held: jump, Pressed: jump}, {Held: jump}, {Held: jump | right, Pressed: right}, {Held: left, Pressed: left}, {Held: jump, Pressed: jump}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{clean, "\uFEFF1,Left\r\n# x", utf16(f, unicode.LittleEndian, clean), "5184000\n0", "1 retry up down dash attack"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		script, err := Read(bytes.NewReader(data))
		if err != nil {
			if message := err.Error(); !strings.HasPrefix(message, "line ") || strings.ContainsAny(message, "\r\n") {
				t.Fatalf("error %q", message)
			}
			return
		}
		if again, err := Read(strings.NewReader(script.String())); err != nil || !slices.Equal(again, script) {
			t.Fatalf("%v was written and read back as %v, %v", script, again, err)
		}
	})
}

func TestAnyInputsAreWrittenAndReadBackExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	seldom := func() player.Buttons { return player.Buttons(random.IntN(int(2*player.Howl)) * (random.IntN(5) / 4)) }
	var inputs []player.Input
	var held player.Buttons
	for range 5000 {
		before := held
		held ^= seldom()
		inputs = append(inputs, player.Input{Held: held, Pressed: held&^before ^ seldom()})
	}
	whole := Of(slices.Values(inputs))
	for ticks := range 60 {
		before, after := whole.Cut(ticks)
		again, err := Read(strings.NewReader(before.String() + after.String()))
		if err != nil || len(slices.Collect(before.Inputs())) != ticks || !slices.Equal(slices.Collect(again.Inputs()), inputs) {
			t.Fatalf("cut after %d ticks, it reads otherwise: %v", ticks, err)
		}
	}
}

func TestPressesAreWrittenOnlyWhereTheyDoNotFollow(t *testing.T) {
	const right, jump = player.Right, player.Jump
	got := Of(slices.Values([]player.Input{
		{Held: right, Pressed: right}, {Held: right}, {Held: right, Pressed: jump}, {Held: right},
		{Held: player.Left}, {Held: player.Down | player.Slant, Pressed: player.Down | player.Slant}, {Pressed: player.Drop},
	}))
	if want := "2 right\n2 right press jump\n1 left press none\n1 down slant\n1 press drop\n"; got.String() != want {
		t.Errorf("it is written as %q", got)
	}
}
