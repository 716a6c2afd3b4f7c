package settings

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
)

func TestEverySettingIsDescribedAndStartsInRange(t *testing.T) {
	for key := range Keys() {
		info := key.Info()
		found, ok := Lookup(strings.ToUpper(info.name))
		if !ok || found != key || info.Label == "" || info.Help == "" || info.Unit == "" || info.Default < info.Min || info.Default > info.Max {
			t.Errorf("setting %d: %+v", key, info)
		}
	}
}

// Scripts and profiles rely on these names and ranges.
func TestTheRangesOfThePublishedKeys(t *testing.T) {
	for names, want := range map[string][2]float64{
		"run_speed wall_jump_push": {60, 480}, "run_accel_ms run_brake_ms dash_cooldown_ms hitstun_ms": {0, 1000},
		"air_control invincible": {0, 1}, "overspeed_drag": {0, 4000}, "jump_height air_jump_height": {16, 160},
		"jump_apex_ms": {150, 800}, "jump_cut_height": {0, 160}, "fall_gravity": {1, 3}, "apex_float_ms": {0, 150},
		"max_fall_speed": {100, 1200}, "fast_fall_gravity": {1, 4}, "fast_fall_speed": {100, 1600}, "wall_slide_speed": {20, 400},
		"dash_speed": {200, 1200}, "dash_ms": {50, 400}, "attack_recovery_ms": {100, 1000}, "invulnerable_ms": {0, 3000},
		"coyote_ms jump_buffer_ms wall_coyote_ms wall_buffer_ms lift_grace_ms": {0, 300}, "dash_buffer_ms attack_buffer_ms": {0, 200},
		"corner_correction": {0, 8}, "extra_air_jumps extra_dashes": {0, 9},
	} {
		for name := range strings.FieldsSeq(names) {
			key, ok := Lookup(name)
			if info := key.Info(); !ok || [2]float64{info.Min, info.Max} != want || !info.Group.Simulated() {
				t.Errorf("%s: %+v, want %v", name, info, want)
			}
		}
	}
}

func TestParseTakesBothEndsOfARangeAndNothingBeyond(t *testing.T) {
	for key := range Keys() {
		info, values := key.Info(), Defaults()
		for _, end := range []float64{info.Min, info.Max} {
			if err := values.Parse(info.name, fmt.Sprint(" ", end)); err != nil || values.Get(key) != end {
				t.Errorf("%s=%g: got %g, %v", key, end, values.Get(key), err)
			}
		}
		for _, text := range []string{fmt.Sprint(info.Min - 0.01), fmt.Sprint(info.Max + 1), "NaN", "Inf", "", "1,5", "much"} {
			if err := values.Parse(info.name, text); err == nil || !strings.Contains(err.Error(), info.name) || values.Get(key) != info.Max {
				t.Errorf("%s=%s: got %g, %v", key, text, values.Get(key), err)
			}
		}
	}
	values := Defaults()
	for name, text := range map[string]string{"coyote": "100", "extra_dashes": "1.5"} {
		if err := values.Parse(name, text); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s=%s: %v", name, text, err)
		}
	}
}

func TestSetKeepsAValueInRange(t *testing.T) {
	for _, c := range []struct {
		key         Key
		value, want float64
	}{{CoyoteMs, 999, 300}, {CoyoteMs, -1, 0}, {CoyoteMs, math.NaN(), 100}, {ExtraDashes, 1.6, 2}} {
		values := Defaults()
		if values.Set(c.key, c.value); values.Get(c.key) != c.want {
			t.Errorf("%s set to %g is %g, want %g", c.key, c.value, values.Get(c.key), c.want)
		}
	}
}

func atMaximum() Values {
	values := Defaults()
	for key := range Keys() {
		values.Set(key, key.Info().Max)
	}
	return values
}

func TestAPresetSetsLeniencyAlone(t *testing.T) {
	for name, windows := range map[Preset][2]float64{
		"strict": {0, 0}, "fighter": {33, 83}, "precision": {83, 100}, "standard": {100, 120}, "adventure": {130, 170}, "assist": {183, 233},
	} {
		got, want := atMaximum(), atMaximum()
		for key := range Keys() {
			if key.Info().Group == Leniency {
				want.Set(key, map[bool]float64{false: key.Info().Default}[name == Strict])
			}
		}
		want.Set(CoyoteMs, windows[0])
		want.Set(JumpBufferMs, windows[1])
		if err := got.ApplyPreset(name); err != nil || got != want {
			t.Errorf("%s: %v, %s", name, err, got.Profile())
		}
		if found, _ := got.Preset(); found != name {
			t.Errorf("%s is taken for %q", name, found)
		}
	}
	values := Defaults()
	if err := values.ApplyPreset("easy"); err == nil || !strings.Contains(err.Error(), "strict, fighter") {
		t.Errorf("an unknown preset: %v", err)
	}
	if name, _ := values.Preset(); name != Standard {
		t.Errorf("the defaults are the preset %q", name)
	}
}

func TestTouchWidensBothWindowsExceptUnderStrict(t *testing.T) {
	strict := Defaults()
	if err := strict.ApplyPreset(Strict); err != nil {
		t.Fatal(err)
	}
	for values, want := range map[Values][2]float64{Defaults(): {133, 153}, atMaximum(): {300, 300}, strict: {0, 0}} {
		touch := values.ForTouch()
		if got := [2]float64{touch.Get(CoyoteMs), touch.Get(JumpBufferMs)}; got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestAProfileRestoresEverySetting(t *testing.T) {
	got, want := Defaults(), atMaximum()
	want.Set(AirControl, 1.0/3)
	if err := got.ApplyProfile(want.Profile()); err != nil || got != want {
		t.Errorf("%v, %s", err, got.Profile())
	}
}

func TestAPartialProfileReadsTheSameHoweverItWasSaved(t *testing.T) {
	want := Defaults()
	want.Set(CoyoteMs, 50)
	const text = `{"coyote_ms":50}`
	for _, saved := range []string{
		text, `{"version": "1", "coyote_ms": "50"}`, "\uFEFF{\r\n \"version\": 1,\r\n \"Coyote_MS\": \"50\"\r\n}\r\n",
		"\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00",
	} {
		got := Defaults()
		if err := got.ApplyProfile([]byte(saved)); err != nil || got != want {
			t.Errorf("%q: %v, coyote_ms %g", saved, err, got.Get(CoyoteMs))
		}
	}
}

func TestABadProfileNamesItsCauseAndChangesNothing(t *testing.T) {
	for text, want := range map[string]struct {
		cause   string
		ofValue bool
	}{
		`{"air_control":0,"coyote_ms":301}`: {"coyote_ms", true},
		`{"air_control":0,"speed":1}`:       {`"speed"`, true},
		`{"coyote_ms":null}`:                {"coyote_ms", true},
		"{\n\"coyote_ms\":1,\n}":            {"line 3", false},
		`{"version":2}`:                     {"update the game", false},
		`[1]`:                               {"one JSON object", false},
		``:                                  {"not JSON", false},
	} {
		values := Defaults()
		err := values.ApplyProfile([]byte(text))
		_, ofValue := errors.AsType[ValueError](err)
		if err == nil || !strings.Contains(err.Error(), want.cause) || ofValue != want.ofValue || values != Defaults() {
			t.Errorf("%q: got %v, want %+v", text, err, want)
		}
	}
}

// Release 1 stored Strict as a zero for each leniency that it had.
func TestWhatWasStrictInRelease1StaysStrict(t *testing.T) {
	values := Defaults()
	for name := range strings.FieldsSeq("coyote_ms jump_buffer_ms wall_coyote_ms wall_buffer_ms dash_buffer_ms attack_buffer_ms corner_correction lift_grace_ms") {
		if err := values.Parse(name, "0"); err != nil {
			t.Fatal(err)
		}
	}
	if preset, _ := values.Preset(); preset != Strict {
		t.Errorf("the preset is %q; a leniency that is added must default to 0", preset)
	}
}
