//go:build !js

package lab

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/profilefile"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/settings"
)

// randomProfile changes about half of the feel's settings.
func randomProfile(seed uint64) settings.Values {
	random, values := rand.New(rand.NewPCG(seed, 0)), settings.Defaults()
	for key := range settings.Keys() {
		if info := key.Info(); inProfile(key) && random.IntN(2) == 0 {
			values.Set(key, info.Min+random.Float64()*(info.Max-info.Min))
		}
	}
	return values
}

func TestAProfileSurvivesALinkAndAFile(t *testing.T) {
	for seed := range uint64(50) {
		want := randomProfile(seed)
		if got, err := ReadLink(" https://example.org/game/?level=x" + linkOf(&want) + "\n"); err != nil || got != want {
			t.Fatalf("seed %d: the link gives other values, or %v", seed, err)
		}
		if got, err := profilefile.Read(fstest.MapFS{"p.json": {Data: fileOf(&want)}}, "p.json"); err != nil || got != want {
			t.Fatalf("seed %d: the file gives other values, or %v", seed, err)
		}
	}
}

// What a release exported must always open, so these are never edited.
func TestVersionOneStillOpens(t *testing.T) {
	file, err := profilefile.Read(os.DirFS("testdata/v1"), profileFile)
	if err != nil || file.Get(settings.JumpHeight) != 81 || file.Get(settings.AirControl) != 0.65 || !file.On(settings.Juice) {
		t.Errorf("the file gives %s, or %v", file.Profile(), err)
	}
	if link, err := ReadLink("#profile=v1-coyote_ms-150-3a2abced"); err != nil || link.Get(settings.CoyoteMs) != 150 {
		t.Errorf("the link gives %s, or %v", link.Profile(), err)
	}
}

func TestALinkHoldsOnlyWhatDiffers(t *testing.T) {
	values := settings.Defaults()
	values.Set(settings.CoyoteMs, 150)
	values.Set(settings.MusicVolume, 0)
	if link := linkOf(&values); link != "#profile=v1-coyote_ms-150-3a2abced" {
		t.Errorf("the link is %s", link)
	}
}

func TestABadLinkIsRefusedWithItsCause(t *testing.T) {
	values := randomProfile(1)
	link := linkOf(&values)
	for end := len(LinkMark); end < len(link); end++ {
		if _, err := ReadLink(link[:end]); err == nil || !strings.Contains(err.Error(), "cut short") && !strings.Contains(err.Error(), "edited") {
			t.Fatalf("cut to %s: %v", link[:end], err)
		}
	}
	signed := func(fields ...string) string { return LinkMark + strings.Join(append(fields, checksum(fields)), "-") }
	for bad, cause := range map[string]string{
		link[:len(link)-3]: "cut short",
		link + ").":        "after its end",
		strings.Replace(signed("v1", "coyote_ms", "150"), "150", "250", 1): "edited",
		link + strings.Repeat("0", maxLinkBytes):                           "limit of 4096",
		signed("v2"):                                                       `version is "v2"`,
		signed("v1", "coyote_ms", "900"):                                   "coyote_ms is 900",
		signed("v1", "<b>%s", "1"):                                         `unknown setting "<b>%s"`,
		"https://example.org/":                                             "no profile",
	} {
		if got, err := ReadLink(bad); err == nil || !strings.Contains(err.Error(), cause) || got != settings.Defaults() {
			t.Errorf("%.60s: %v, want %q", bad, err, cause)
		}
	}
}

func TestImportTakesTheLatestExportIntoB(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	r := newRig(t)
	if r.importProfile(); !strings.Contains(r.banner.news, "Nothing to import") {
		t.Errorf("with no export it says %q", r.banner.news)
	}
	r.export()
	must(t, os.Chtimes(filepath.Join(home, profileFile), time.Time{}, time.Now().Add(-time.Minute)))
	r.profiles.set(settings.JumpHeight, 90)
	r.export()
	r.profiles.set(settings.JumpHeight, 30)
	r.importProfile()
	r.hold(1)
	r.keep("exported")
	if a, b := r.profiles.of[0].Get(settings.JumpHeight), r.own.session.Settings().Get(settings.JumpHeight); a != 30 || b != 90 || r.profiles.name() != "B" {
		t.Errorf("A jumps %v px, and %s %v px", a, r.profiles.name(), b)
	}
}

func TestOnlyTheLatestImportsOutcomeIsShown(t *testing.T) {
	r := newRig(t)
	defaults := settings.Defaults()
	good := linkOf(&defaults)
	for _, attempt := range []struct{ link, want string }{
		{"hello", "no profile"}, {good[:len(good)-1], "cut short"}, {good, "Imported."}, {"hello", "no profile"},
	} {
		r.takeImport(ReadLink(attempt.link))
		if !strings.Contains(r.banner.news, attempt.want) || r.banner.bad == (attempt.link == good) || r.app.Toast.Text() != "" {
			t.Errorf("%s: the banner is %+v, under the toast %q", attempt.link, r.banner, r.app.Toast.Text())
		}
	}
}

func TestTheLabFollowsThePlayersSettingsAndKeepsItsOwnChanges(t *testing.T) {
	r := newRig(t)
	r.profiles.set(settings.RunSpeed, 300)
	r.app.Settings.Set(settings.JumpHeight, 70)
	r.hold(1)
	if now := r.own.session.Settings(); now.Get(settings.RunSpeed) != 300 || now.Get(settings.JumpHeight) != 70 || r.app.Values().Get(settings.RunSpeed) != 180 {
		t.Errorf("the lab plays with %s", now.Profile())
	}
}

func TestASavedMapReloadsAndForgetsThePast(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, assets.Maps()))
	path := filepath.Join(folder, demoMap)
	source, err := catalog.Find(path)
	must(t, err)
	r := newRigOn(t, source, nil)
	r.hold(15, right)
	r.tap(ebiten.KeyP, ebiten.KeyK)
	feet := play.FeetOf(r.world())
	text, err := os.ReadFile(path)
	must(t, err)
	must(t, os.WriteFile(path, bytes.Replace(text, []byte("Demonstration"), []byte("Renamed"), 1), 0o600))
	for deadline := time.Now().Add(time.Minute); r.world().Level.Name != "Renamed"; time.Sleep(10 * time.Millisecond) {
		if r.hold(1); time.Now().After(deadline) {
			t.Fatal("the map never reloaded")
		}
	}
	if r.tap(ebiten.KeyComma, ebiten.KeyL); play.FeetOf(r.world()) != feet || r.own.tick() != 0 {
		t.Errorf("the feet went from %v to %v, at tick %d", feet, play.FeetOf(r.world()), r.own.tick())
	}
}

func TestAFlipSaysWhatDiffers(t *testing.T) {
	r := newRig(t)
	want := func(news string) {
		t.Helper()
		if r.tap(ebiten.KeyQ); r.banner.news != news {
			t.Errorf("it says %q, want %q", r.banner.news, news)
		}
	}
	want("Profile B is A with no leniency.")
	want("Profile A is B with leniency.")
	*r.profiles.other() = *r.profiles.active()
	want("Profile B is the same as A.")
	r.profiles.set(settings.JumpHeight, 72)
	want("Profile A differs from B in Jump height (56 px, not 72 px).")
	r.profiles.set(settings.Juice, 0)
	want("Profile B differs from A in Jump height (72 px, not 56 px), and 1 more.")
}

func TestProfilesOutlastAChangeOfMapAndAVisit(t *testing.T) {
	r := newRig(t)
	r.profiles.set(settings.JumpHeight, 72)
	const bare = `<map orientation="orthogonal" width="9" height="9" tilewidth="16" tileheight="16">
		<properties><property name="name" value="Dropped"/></properties>
		<objectgroup><object id="1" type="solid" y="64" width="99" height="16"/></objectgroup></map>`
	source, lv, err := catalog.Dropped(fstest.MapFS{"bare.tmx": {Data: []byte(bare)}})
	must(t, err)
	r.TakeMap(source, lv)
	row := r.mapRow().(*menu.Choice)
	for step, name := range []string{"Dropped", "Feel lab", "First Light"} {
		if row.Set(step); row.Get() != step || r.world().Level.Name != name || r.own.session.Settings().Get(settings.JumpHeight) != 72 {
			t.Errorf("choice %d shows as %d, on %q", step, row.Get(), r.world().Level.Name)
		}
	}
	r.Close()
	if again := (&Opener{r.profiles}).Open(r.app).(*Lab); again.profiles.get(settings.JumpHeight) != 72 {
		t.Error("the profile was forgotten")
	}
}

func TestATakenProfileGoesToBAndNoFurther(t *testing.T) {
	r := newRig(t)
	profile := settings.Defaults()
	profile.Set(settings.CoyoteMs, 250)
	profile.Set(settings.Fullscreen, 1)
	r.TakeProfile(profile)
	if r.profiles.name() != "B" || r.profiles.get(settings.CoyoteMs) != 250 || r.profiles.active().On(settings.Fullscreen) || *r.app.Values() != settings.Defaults() {
		t.Errorf("profile %s is %s, and the player's %s", r.profiles.name(), r.profiles.active().Profile(), r.app.Values().Profile())
	}
}

func TestWhatOverwritesAProfileCanBeUndoneOrAsksFirst(t *testing.T) {
	r := newRig(t)
	r.profiles.set(settings.CoyoteMs, 217)
	r.profiles.other().Set(settings.JumpHeight, 72)
	tuned := r.profiles.of
	press := map[string]func(){"an import": func() { r.TakeProfile(settings.Defaults()) }}
	for _, row := range r.profileRows() {
		if button, ok := row.(*menu.Button); ok {
			press[button.Label] = button.Press
		}
	}
	for _, name := range []string{"Copy to the other profile", "Reset to my settings", "Reset to the defaults", "an import"} {
		r.profiles.inUse = 0
		press[name]()
		changed := r.profiles.of != tuned
		if press["Undo"](); !changed || r.profiles.of != tuned {
			t.Errorf("%s changed something: %t, and was undone: %t", name, changed, r.profiles.of == tuned)
		}
	}
	r.profiles.inUse = 0
	if r.presetRow().(*menu.Choice).Set(0); r.next.Enter == nil || r.profiles.of != tuned {
		t.Error("a preset replaced the timing with no question")
	}
}
