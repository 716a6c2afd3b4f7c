package report

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// The map is 400 × 160, with a ledge that ends at (100, 80).
const ledgeMap = `{"type":"map","orientation":"orthogonal","width":25,"height":10,"tilewidth":16,"tileheight":16,
"properties":[{"name":"name","type":"string","value":"<b>Tom & \"Jo\"</b>"},{"name":"abilities","type":"string","value":"none"}],
"layers":[{"type":"objectgroup","objects":[
{"id":1,"type":"solid","x":0,"y":80,"width":100,"height":16},{"id":2,"type":"spawn","x":8,"y":80,"point":true},
{"id":3,"type":"section","name":"<i>Über\tall</i>\u001b","x":0,"y":0,"width":200,"height":160},
{"id":4,"type":"collectible","x":40,"y":70,"point":true}]}]}`

// played runs off the ledge once for each press, which is that many ticks late.
func played(t *testing.T, lateness ...physics.Ticks) (r *Report, mapPath string) {
	t.Helper()
	mapPath = filepath.Join(t.TempDir(), "ledge.tmj")
	if err := os.WriteFile(mapPath, []byte(ledgeMap), 0o600); err != nil {
		t.Fatal(err)
	}
	source, _ := catalog.Find(mapPath)
	lv, err := source.Load()
	if err != nil {
		t.Fatal(err)
	}
	saves, values := new(store.Memory).Open(), settings.Defaults()
	defer func() { _ = saves.Close() }()
	log := telemetry.Open(saves)
	for _, late := range lateness {
		w := world.New(lv)
		run, tuning := log.Begin(w, source), w.Tune(&values)
		for w.Player().State() != player.Dead {
			in := player.Input{Held: player.Right}
			if w.Player().Status(&tuning).AirTicks == late {
				in.Pressed = player.Jump
			}
			run.Tick(in, w.Step(in, &tuning), &values, &tuning)
		}
		run.End()
	}
	return New(log), mapPath
}

func written(t *testing.T, write func(io.Writer) error, want ...string) string {
	t.Helper()
	var out bytes.Buffer
	if err := write(&out); err != nil {
		t.Fatal(err)
	}
	text := strings.Join(strings.Fields(out.String()), " ")
	for _, part := range want {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%.1500s", part, text)
		}
	}
	return text
}

func TestTextAndJSONGiveEachSection(t *testing.T) {
	r, _ := played(t, 2, 2, 9)
	written(t, r.WriteText, "Of 3 presses of jump, leniency saved 2, and 1 came", "+33 2 ++", "+150 1 xx", "3 late presses so far",
		"<i>Über all</i> 3 0 (0%) 3 1/1 0 2 0 1 0 0")
	written(t, r.writeJSON,
		`"attempts":3,"completions":0,"deaths":3,"collected":1,"collectibles":1,"presses":3`, `"coyote":{"presses":3,"ms":null}`,
		`{"offsetTicks":2,"offsetMs":33,"onTime":0,"saved":2,"missed":0}`, `"offsetMs":150,"missedByMs":50,"coyoteMs":100`)
}

func TestEnoughPressesGiveASuggestion(t *testing.T) {
	r, _ := played(t, slices.Repeat([]physics.Ticks{1, 8}, 10)...)
	written(t, r.WriteText, "Coyote time: 133 ms (would have caught nine in ten of your latest 20 late presses)", "Jump buffer: no suggestion yet")
}

func TestThePageStandsAloneAndNamesStayText(t *testing.T) {
	r, _ := played(t, 1, 9)
	page := written(t, r.WriteHTML, "&lt;b&gt;Tom &amp; &#34;Jo&#34;&lt;/b&gt;", "&lt;i&gt;Über", `src="data:image/png;base64,`,
		`class="mark saved_by_coyote" style="left:27.`, `top:50.00%" title="1 frame late`, `title="9 frames after the edge, too late by 50 ms"`)
	for _, stray := range []string{"<b>Tom", "<i>Über", "<script", "<link", "http:", "https:", "url(", "ZgotmplZ"} {
		if strings.Contains(page, stray) {
			t.Errorf("the page has %q", stray)
		}
	}
}

func TestAMapThatChangedOrWentKeepsItsFiguresAndLosesItsPicture(t *testing.T) {
	r, path := played(t, 9)
	if err := os.WriteFile(path, []byte(strings.Replace(ledgeMap, `"width":100`, `"width":150`, 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	written(t, r.WriteHTML, "the map has changed", `data-label="too late">1<`)
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	written(t, r.WriteHTML, "its file cannot be found", `data-label="too late">1<`)
}
