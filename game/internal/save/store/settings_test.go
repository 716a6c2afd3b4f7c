package store

import (
	_ "embed"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coyote/coyote/settings"
)

//go:embed testdata/v1/settings.json
var settingsVersion1 string

func settingsIn(t *testing.T, text string) (*Settings, *Store, *Memory) {
	t.Helper()
	memory := holding(t, map[string]string{settingsName: text})
	s := closing(t, memory.Open())
	return OpenSettings(s), s, memory
}

func profile(text string) func(*settings.Values) error {
	return func(values *settings.Values) error { return values.ApplyProfile([]byte(text)) }
}

func inEffect(t *testing.T, chosen *Settings, changes string) {
	t.Helper()
	got, want := chosen.Values(), settings.Defaults()
	must(t, profile(changes)(&want))
	same(t, string(got.Profile()), string(want.Profile()))
}

func TestVersion1SettingsOpen(t *testing.T) {
	chosen, s, _ := settingsIn(t, settingsVersion1)
	inEffect(t, chosen, `{"air_control":0.8,"coyote_ms":150,"extra_dashes":2,"invincible":true,"juice":false}`)
	same(t, chosen.Bindings(), Bindings{
		Keys: map[string][]string{"jump": {"Space", "K"}, "dash": {}},
		Pad:  map[string][]string{"jump": {"East"}},
	})
	toldOnly(t, s)
}

func TestEverySettingSurvivesARestart(t *testing.T) {
	chosen, s, memory := settingsIn(t, "{}")
	for key := range settings.Keys() {
		chosen.Set(key, key.Info().Min+(key.Info().Max-key.Info().Min)*2/3)
	}
	must(t, s.Flush())
	chosen.Set(settings.CoyoteMs, 1)
	must(t, s.Flush())
	same(t, strings.Count(textOf(t, memory, settingsName), `"version"`), 1)
	same(t, OpenSettings(closing(t, memory.Open())).Values() == chosen.Values(), true)
}

func TestOnlyDifferencesFromTheDefaultsAreSaved(t *testing.T) {
	chosen, s, memory := settingsIn(t, `{"Music_Volume":10,"from_the_future":{"a":1}}`)
	must(t, chosen.ApplyPreset("assist"))
	same(t, chosen.ApplyPreset("nonesuch") != nil, true)
	chosen.Set(settings.MusicVolume, 999)
	chosen.Set(settings.Invincible, 1)
	must(t, s.Flush())
	holdsJSON(t, memory, settingsName,
		`{"version":1,"coyote_ms":183,"jump_buffer_ms":233,"music_volume":100,"invincible":true,"from_the_future":{"a":1}}`)
	must(t, chosen.ApplyPreset(settings.Standard))
	chosen.Set(settings.Invincible, 0)
	must(t, s.Flush())
	holdsJSON(t, memory, settingsName, `{"version":1,"music_volume":100,"from_the_future":{"a":1}}`)
}

func TestOverridesAreNeverSavedAndYieldToThePlayer(t *testing.T) {
	chosen, s, memory := settingsIn(t, `{"coyote_ms":150,"run_speed":200}`)
	must(t, chosen.Override(profile(`{"coyote_ms":0,"run_speed":300,"dash_ms":50}`)))
	inEffect(t, chosen, `{"coyote_ms":0,"run_speed":300,"dash_ms":50}`)
	chosen.Set(settings.CoyoteMs, 50)
	chosen.Set(settings.DashMs, 50)
	must(t, s.Flush())
	holdsJSON(t, memory, settingsName, `{"version":1,"coyote_ms":50,"run_speed":200,"dash_ms":50}`)

	must(t, chosen.Override(profile(`{"coyote_ms":0,"jump_height":80}`)))
	inEffect(t, chosen, `{"coyote_ms":50,"run_speed":200,"dash_ms":50,"jump_height":80}`)
	must(t, chosen.Override(profile(`{"coyote_ms":17}`)))
	inEffect(t, chosen, `{"coyote_ms":17,"run_speed":200,"dash_ms":50}`)
	same(t, chosen.Override(profile(`{"coyote_ms":`)) != nil, true)
	inEffect(t, chosen, `{"coyote_ms":17,"run_speed":200,"dash_ms":50}`)
}

func TestRevisionMovesOnlyWithAChange(t *testing.T) {
	chosen, _, _ := settingsIn(t, "{}")
	for _, change := range []func(){
		func() { chosen.Set(settings.CoyoteMs, 50) },
		func() { must(t, chosen.Override(profile(`{"dash_ms":50}`))) },
		func() { chosen.SetBindings(Bindings{Pad: map[string][]string{"jump": {"East"}}}) },
	} {
		before := chosen.Revision()
		change()
		change()
		same(t, chosen.Revision(), before+1)
	}
}

func TestTwoCopiesKeepEachOthersSettingsAndBindings(t *testing.T) {
	mine, first, memory := settingsIn(t, `{"keys":{"glide":["G"]},"show_timer":true}`)
	second := closing(t, memory.Open())
	theirs := OpenSettings(second)
	keys := func(jump, dash string) Bindings {
		return Bindings{Keys: map[string][]string{"jump": {jump}, "dash": {dash}}}
	}
	mine.UseDefaultBindings(keys("Space", "X"))
	theirs.UseDefaultBindings(keys("Space", "X"))
	mine.Set(settings.CoyoteMs, 50)
	mine.Set(settings.ShowTimer, 0)
	mine.SetBindings(keys("K", "X"))
	must(t, first.Flush())
	theirs.Set(settings.MusicVolume, 0)
	theirs.SetBindings(keys("Space", "L"))
	must(t, second.Flush())
	holdsJSON(t, memory, settingsName, `{"version":1,"coyote_ms":50,"music_volume":0,"keys":{"glide":["G"],"jump":["K"],"dash":["L"]}}`)

	mine.SetBindings(keys("Space", "X"))
	must(t, first.Flush())
	holdsJSON(t, memory, settingsName, `{"version":1,"coyote_ms":50,"music_volume":0,"keys":{"glide":["G"],"dash":["L"]}}`)
}

func TestBadSettingIsNamedAndTheRestAreKept(t *testing.T) {
	for bad, notice := range map[string]string{
		`"coyote_ms":900`:              "coyote_ms must be 0 to 300 ms. Using its default.",
		`"coyote_ms":null`:             "coyote_ms must be 0 to 300 ms. Using its default.",
		`"juice":"maybe","pad":3`:      "juice must be true or false (and 1 more). Using their defaults.",
		`"keys":{"jump":"K","x":null}`: "keys.jump must be a list of names. Using its default.",
	} {
		chosen, s, memory := settingsIn(t, `{"music_volume":"5",`+bad+`}`)
		inEffect(t, chosen, `{"music_volume":5}`)
		toldOnly(t, s, "settings.json: "+notice)
		chosen.Set(settings.Rumble, 0)
		must(t, s.Flush())
		holdsJSON(t, memory, settingsName, `{"version":1,"music_volume":"5","rumble":0,`+bad+`}`)
	}
}

func TestChoosingTheDefaultMendsABadSetting(t *testing.T) {
	chosen, s, memory := settingsIn(t, `{"coyote_ms":900}`)
	must(t, chosen.ApplyPreset(settings.Standard))
	must(t, s.Flush())
	holdsJSON(t, memory, settingsName, `{"version":1}`)
}

func TestDraggedSliderIsGatheredIntoFewWrites(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		disk := &faulty{backend: &Memory{}, onWrite: func(_ int32, write func() error) error { return write() }}
		s := closing(t, start(disk))
		chosen := OpenSettings(s)
		for step := range 120 {
			chosen.Set(settings.CoyoteMs, float64(step))
			time.Sleep(time.Second / 60)
		}
		time.Sleep(restBetweenSaves)
		holdsJSON(t, disk, settingsName, `{"version":1,"coyote_ms":119}`)
		if saves := disk.writes.Load() / 2; saves > 21 {
			t.Errorf("two seconds of dragging took %d saves", saves)
		}
	})
}

func TestPollingAllocatesNothing(t *testing.T) {
	chosen, s, _ := settingsIn(t, "{}")
	same(t, testing.AllocsPerRun(100, func() {
		s.Notice()
		s.Status()
		chosen.Revision()
		chosen.Set(settings.CoyoteMs, chosen.Get(settings.CoyoteMs))
	}), 0)
}
