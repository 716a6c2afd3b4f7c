package replay

import (
	"bytes"
	"encoding/binary"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

func linkOf(t testing.TB, r *Replay) string {
	t.Helper()
	link, err := r.Link()
	if err != nil {
		t.Fatal(err)
	}
	return link
}

func openLink(address string, lv *level.Level) (*Replay, error) {
	link, err := ParseLink(address)
	if err != nil {
		return nil, err
	}
	return link.Replay(lv)
}

func mustRefuseLink(t *testing.T, what, address string, causes ...string) {
	t.Helper()
	_, err := openLink(address, corridor().Level())
	if err == nil || strings.Contains(err.Error(), "\n") ||
		!slices.ContainsFunc(causes, func(cause string) bool { return strings.Contains(err.Error(), cause) }) {
		t.Errorf("%s gives %v, want one line with one of %q", what, err, causes)
	}
}

func TestALinkGivesBackTheVeryFile(t *testing.T) {
	origin, lv := playground(t)
	for name, inputs := range map[string][]player.Input{"no ticks": nil, "wandering": wander(3, 900), "mashing": mash(900)} {
		played := begin(origin, lv, new(room.Point(100, 64))).play(inputs)
		played.recorder.Classify("assisted", true)
		r := played.recorder.Replay()
		link := linkOf(t, r)
		for _, address := range []string{link, "https://example.com/a/?b=c" + link, "(see " + link[:40] + "\r\n" + link[40:] + ").\n"} {
			if again, err := openLink(address, lv); err != nil || !bytes.Equal(again.Bytes(), r.Bytes()) {
				t.Errorf("%s: %.60q gives another run: %v", name, address, err)
			}
		}
	}
}

func TestAMinuteOfPlayTakesUnder2000Characters(t *testing.T) {
	origin, lv := playground(t)
	link := linkOf(t, begin(origin, lv, nil).play(wander(1, 3600)).recorder.Replay())
	if t.Logf("%d characters", len(link)); len(link) > 1800 { // the rest is for the page's address
		t.Error("that is too many")
	}
}

func TestEveryCutAndEveryEditOfALinkIsRefused(t *testing.T) {
	r := finish(corridor().Level()).recorder.Replay()
	link := linkOf(t, r)
	dataAt := len(LinkMark+"v1-") + strings.Index(link[len(LinkMark+"v1-"):], "-") + 1
	for i := range link {
		mustRefuseLink(t, "a cut", link[:i], "cut short")
		edited := []byte(link)
		if edited[i] ^= 1; i >= dataAt {
			mustRefuseLink(t, "an edit", string(edited), "checksum")
		} else {
			mustRefuseLink(t, "an edited start", string(edited), "edited", "cut short")
		}
	}
	mustRefuseLink(t, "more after it", link+"x", "after its end")
	mustRefuseLink(t, "the next version", strings.Replace(link, "v1", "v2", 1), "newer")
	mustRefuseLink(t, "what does not unpack", spellLink([]byte{0xff, 0xff}), "cannot be unpacked")
	r.tape.inputs[len(r.tape.inputs)-2].Held = player.Left
	mustRefuseLink(t, "other inputs under a good checksum", linkOf(t, r), "do not lead to the end")
	r.LevelHash++
	mustRefuseLink(t, "a changed level", linkOf(t, r), "another version")
	r.Rules += 9
	mustRefuseLink(t, "later rules", linkOf(t, r), "newer rules")
}

func TestALinkOverALimitIsNeitherMadeNorRead(t *testing.T) {
	for limit, inputs := range map[string][]player.Input{"64 KB": mash(20_000), "one hour": make([]player.Input, maxLinkTicks+1)} {
		r := &Replay{tape: newTape(valuesAt(0))}
		r.tape.inputs = inputs
		if _, err := r.Link(); err == nil || !strings.Contains(err.Error(), limit) {
			t.Errorf("making one over %s gives %v", limit, err)
		}
		mustRefuseLink(t, "one over "+limit, sealLink((&Link{run: *r}).body()), limit)
	}
	mustRefuseLink(t, "a bomb", sealLink(make([]byte, 8<<20)), "64 KB")
	mustRefuseLink(t, "a huge length", sealLink(binary.AppendUvarint(nil, 1<<62)), "one hour")
}

// The fixture was written once, in version 1. It is never written again.
func TestALinkOfVersionOneStillOpens(t *testing.T) {
	address, err := os.ReadFile("testdata/v1.link")
	if err != nil {
		t.Fatal(err)
	}
	r, err := openLink(string(address), corridor().Level())
	if err != nil {
		t.Fatal(err)
	}
	if want := (Conditions{SlowestPercent: 70, Touch: true, Class: "assisted"}); r.Conditions != want || r.LevelID != "first" ||
		!r.Finished || r.Ticks() != 264 || r.Splits[1] != 184 || r.At(r.Ticks()).X != 443.875 {
		t.Errorf("it is %d ticks of %q under %+v", r.Ticks(), r.LevelID, r.Conditions)
	}
}

func TestAFileKeepsWhatSlowedItsRun(t *testing.T) {
	played, values := begin(Origin{}, corridor().Level(), nil), settings.Defaults()
	for i, speed := range []float64{100, 60, 80, 100} {
		values.Set(settings.GameSpeed, speed)
		values.Set(settings.DashAimPause, float64(1-i))
		played.recorder.Tick(player.Input{}, played.world.Step(player.Input{}, new(played.world.Tune(&values))), &values)
		played.recorder.Classify("assisted", i == 1)
	}
	if got := reopen(t, played.recorder.Replay()).Conditions; got != (Conditions{60, true, true, "assisted"}) {
		t.Errorf("its conditions are %+v", got)
	}
}

func TestARunsScriptPlaysToTheSameState(t *testing.T) {
	origin, lv := playground(t)
	played := begin(origin, lv, new(room.Point(100.3, 64))).play(append(wander(5, 500), mash(500)...))
	scenario, err := ReadScenario(strings.NewReader(played.recorder.Replay().Scenario(settings.Defaults()).String()))
	if err != nil {
		t.Fatal(err)
	}
	w := scenario.World(lv)
	for range scenario.Steps(w, new(settings.Defaults())) {
		if w.Hash() != played.hashes[w.Tick()] {
			t.Fatalf("it differs at tick %d", w.Tick())
		}
	}
	if w.Tick() != 1000 {
		t.Errorf("it ran %d ticks", w.Tick())
	}
}

// FuzzParseLink changes a link and, since the checksum stops nearly all of those, a body as well.
func FuzzParseLink(f *testing.F) {
	lv := corridor().Level()
	short := finish(lv, wander(1, 40)...).recorder.Replay()
	link := linkOf(f, short)
	parsed, _ := ParseLink(link)
	f.Add([]byte(link), false)
	f.Add(parsed.body(), true)
	f.Fuzz(func(t *testing.T, data []byte, isBody bool) {
		link, err := ParseLink(string(data))
		if isBody {
			link, err = readLinkBody(data)
		}
		if err != nil {
			if strings.ContainsAny(err.Error(), "\r\n") {
				t.Errorf("error %q", err)
			}
			return
		}
		if again, err := readLinkBody(link.body()); err != nil || !slices.Equal(again.run.tape.inputs, link.run.tape.inputs) {
			t.Errorf("written again, it reads otherwise: %v", err)
		}
		_ = link.Scenario(settings.Defaults()).String()
		if r, err := link.Replay(lv); err == nil && r.Verify(lv) != nil {
			t.Error("it opens, and does not verify")
		}
	})
}
