package replay

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

func mustRefuse(t *testing.T, what string, data []byte, causes ...string) {
	t.Helper()
	_, err := Parse(data)
	if err == nil || strings.Contains(err.Error(), "\n") ||
		!slices.ContainsFunc(causes, func(cause string) bool { return strings.Contains(err.Error(), cause) }) {
		t.Errorf("%s gives %v, want one line with one of %q", what, err, causes)
	}
}

func TestEveryCutAndEveryEditIsRefused(t *testing.T) {
	r := finish(corridor().Level()).recorder.Replay()
	file, body := r.Bytes(), r.body()
	for i := range file {
		mustRefuse(t, "a cut", file[:i], "cut short", "empty")
		edited := bytes.Clone(file)
		edited[i] ^= 0x10
		if i >= bodyAt {
			mustRefuse(t, "an edit", edited, "checksum")
		} else {
			mustRefuse(t, "an edited header", edited, "not a Coyote replay", "newer", "cut short", "edited")
		}
	}
	for i := 0; i < len(body); i += 37 {
		mustRefuse(t, "a cut body under a good checksum", seal(body[:i]), "cut short")
	}
	mustRefuse(t, "a line end added", append(bytes.Clone(file), '\n'), "edited")
	mustRefuse(t, "a longer body", seal(append(body, 0)), "does not end")
	mustRefuse(t, "a script", []byte("30 right\n"), "not a Coyote replay")
	file[len(magic)] = formatVersion + 1
	mustRefuse(t, "the next format", file, "newer")
}

func TestWhatIsOverALimitIsRefusedByName(t *testing.T) {
	mustRefuse(t, "too many ticks", seal(binary.AppendUvarint(nil, MaxTicks+1)), "5,184,000 ticks")
	mustRefuse(t, "a huge name", seal(binary.AppendUvarint([]byte{0, 1}, 1<<40)), "over the limit of 4096")
	r := finish(corridor().Level()).recorder.Replay()
	r.start = new(room.Point(0, -2e6))
	mustRefuse(t, "a far start", r.Bytes(), "65,536 tiles")
	if _, err := Parse(make([]byte, maxFileBytes+1)); err == nil || !strings.Contains(err.Error(), "64 MB") {
		t.Errorf("a huge file gives %v", err)
	}
}

func TestAReplayWithASettingThatIsGoneStillHasItsPath(t *testing.T) {
	lv := corridor().Level()
	recorded := finish(lv).recorder.Replay()
	r, err := Parse(seal(bytes.Replace(recorded.body(), []byte("run_speed"), []byte("old_speed"), 1)))
	if err != nil {
		t.Fatal(err)
	}
	if err := r.Verify(lv); !errors.Is(err, errRulesChanged) || !strings.Contains(err.Error(), "old_speed") || r.At(50) != recorded.At(50) {
		t.Errorf("it verifies as %v, and its path is at %+v", err, r.At(50))
	}
}

// The fixture was written once, in format 1. It is never written again.
func TestFormatOneStillOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/v1.replay")
	if err != nil {
		t.Fatal(err)
	}
	r, err := Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	if r.Rules != 1 || r.LevelID != "first" || r.LevelName != "room" || r.Solid[0] != "Ground" || *r.start != room.Point(24, 32) ||
		!r.Finished || r.Ticks() != 264 || r.Splits[1] != 184 {
		t.Errorf("the header is %+v", *r)
	}
	if at := r.At(100); at.X != 24 || at.Y != 32 || at.State != player.Idle || r.At(r.Ticks()).X != 443.875 {
		t.Errorf("the path is %+v, and ends %+v", at, r.At(r.Ticks()))
	}
	if err := r.Verify(corridor().Level()); err != nil {
		t.Errorf("the first rules have changed: %v", err)
	}
	values, history := settings.Defaults(), r.Play(world.New(corridor().Level()))
	if in, _, _ := history.Next(&values); in.Pressed != player.Jump || values.Get(settings.RunSpeed) != 170.1 || values.Get(settings.JumpHeight) != 56 {
		t.Errorf("tick 1 has input %+v and settings %s", in, values.Profile())
	}
	history.Seek(199)
	if in, _, _ := history.Next(&values); in.Held != player.Right || values.Get(settings.RunSpeed) != 190.1 {
		t.Errorf("tick 200 has input %+v and run speed %v", in, values.Get(settings.RunSpeed))
	}
}

// FuzzParse changes a file and, since the checksum stops nearly all of those, a body as well.
func FuzzParse(f *testing.F) {
	lv := corridor().Level()
	short := finish(lv, wander(1, 40)...).recorder.Replay()
	short.start, short.Solid = new(room.Point(8, 32)), []string{"rock"}
	short.tape.changes = []change{{3, settings.JumpHeight, 90}}
	f.Add(short.Bytes(), false)
	f.Add(short.body(), true)
	f.Fuzz(func(t *testing.T, data []byte, isBody bool) {
		r, err := Parse(data)
		if isBody {
			r, err = readBody(bufio.NewReader(bytes.NewReader(data)))
		}
		if err != nil {
			return
		}
		_ = r.Verify(lv) // either answer will do; a panic will not
		r.Play(world.New(lv)).Seek(r.Ticks())
		again, err := readBody(bufio.NewReader(bytes.NewReader(r.body())))
		if err != nil || !slices.Equal(again.path, r.path) || !slices.Equal(again.tape.inputs, r.tape.inputs) {
			t.Errorf("written again, it reads otherwise: %v", err)
		}
	})
}

func BenchmarkParseADay(b *testing.B) {
	day := Replay{tape: newTape(valuesAt(0)), hashes: make([]uint64, hashCount(MaxTicks)), path: make([]step, MaxTicks+1)}
	day.tape.inputs = make([]player.Input, MaxTicks)
	file := day.Bytes()
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Parse(file); err != nil {
			b.Fatal(err)
		}
	}
}
