//go:build !js

package cli

import (
	"math"
	"slices"
	"strings"
	"testing"
)

// These inputs went wrong in release 1.

type trace []traceLine

func faultTrace(t *testing.T, mapName, script string, flags ...string) (lines trace) {
	t.Helper()
	const folder = "testdata/faults/"
	if mapName == "" {
		mapName = folder + script + ".tmx"
	}
	for line := range strings.Lines(mapCommand(t, 0, "", append([]string{"sim", mapName, folder + script + ".txt"}, flags...)...)) {
		if line[0] == '{' {
			lines = append(lines, decoded[traceLine](t, []byte(line)))
		}
	}
	return lines
}

func (tr trace) with(event string) trace {
	return slices.DeleteFunc(slices.Clone(tr), func(line traceLine) bool { return !slices.Contains(line.Events, event) })
}

func (tr trace) last() traceLine { return tr[len(tr)-1] }

func TestAPressJustAfterABounceLeavesItsHeight(t *testing.T) {
	// The scripts end while the coyote still rises, so the rest of the height is worked out from its speed.
	const gravity = 2 * 56 / (0.35 * 0.35)
	for script, want := range map[string]float64{"spring-press": 168, "pogo-press": 70} {
		tr := faultTrace(t, "", script)
		top := slices.MinFunc(tr[len(tr)/2:], func(a, b traceLine) int { return int(1000 * (a.Y - b.Y)) })
		if height := 320 - top.Y + top.VY*top.VY/(2*gravity); math.Abs(height-want) > 0.6 || len(tr.with("air_jump")) > 0 {
			t.Errorf("%s tops out %.1f px above the floor, want %g with no air jump", script, height, want)
		}
	}
}

func TestAJumpATickAfterADashLeavesALedgeFlies(t *testing.T) {
	if jumps := faultTrace(t, "", "dash-off-ledge").with("jump"); len(jumps) != 1 || jumps[0].VX < 447 {
		t.Errorf("the jumps are %+v", jumps)
	}
}

func TestBadlyDrawnCheckpointsGiveSafeRespawnsAndAWarning(t *testing.T) {
	for script, want := range map[string]struct{ x, y float64 }{
		"checkpoint-in-thorns": {142, 320}, "checkpoint-tall": {184, 200}, "checkpoint-earlier": {308, 320},
	} {
		tr := faultTrace(t, "", script)
		back := tr.with("respawn").last()
		if end := tr.last(); math.Abs(back.X-want.x) > 4 || back.Y != want.y || end.X != back.X || len(tr.with("respawn")) != 1 {
			t.Errorf("%s: back at %+v, and at the end %+v", script, back, end)
		}
		report := mapCommand(t, 0, "", "check", "testdata/faults/"+script+".tmx")
		if strings.Contains(report, "this checkpoint does not stand on safe ground") == (script == "checkpoint-earlier") {
			t.Errorf("%s: %s", script, report)
		}
	}
}

func TestAnInvinciblePlayerIsRescuedOnce(t *testing.T) {
	for script, mapName := range map[string]string{"invincible-pit": "../../assets/maps/earlier/1/canyon-1.tmx", "invincible-wind": "../../assets/maps/earlier/1/shrine-2.tmx"} {
		if rescues := faultTrace(t, mapName, script, "--set", "invincible=true").with("rescue"); len(rescues) != 1 {
			t.Errorf("%s: the rescues are %+v", script, rescues)
		}
	}
}
