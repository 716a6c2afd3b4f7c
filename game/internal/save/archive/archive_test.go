package archive

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/coyote/coyote/game/internal/content/zipfs"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/save/telemetry"
)

const release1Data = "../../../cli/testdata/release-1/data"

// texts are files by name.
type texts map[string]string

func (files texts) fs() fstest.MapFS {
	mapped := fstest.MapFS{}
	for name, text := range files {
		mapped[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return mapped
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same[V any](t *testing.T, got, want V) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func textsOf(t *testing.T, files fs.FS) texts {
	t.Helper()
	all := texts{}
	must(t, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var data []byte
			data, err = fs.ReadFile(files, name)
			all[name] = string(data)
		}
		return err
	}))
	return all
}

func folderOf(t *testing.T, files texts) string {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, files.fs()))
	return dir
}

func importInto(dir string, files texts) (Summary, error) {
	imported, err := Find(files.fs())
	if err != nil {
		return Summary{}, err
	}
	saves := store.Open(dir)
	OpenDocuments(saves)
	added, err := imported.MergeInto(saves)
	if unsaved := saves.Close(); err == nil {
		err = unsaved
	}
	return added, err
}

// merged imports twice, and wants the second time to change nothing.
func merged(t *testing.T, own, imported texts) (dir string, files texts) {
	t.Helper()
	dir, imported[manifestName] = folderOf(t, own), `{"version":1}`
	_, err := importInto(dir, imported)
	must(t, err)
	files = textsOf(t, os.DirFS(dir))
	again, err := importInto(dir, imported)
	must(t, err)
	same(t, again.String(), "nothing")
	same(t, textsOf(t, os.DirFS(dir)), files)
	return dir, files
}

func sameJSON(t *testing.T, got, want string) {
	t.Helper()
	var gotValue, wantValue any
	must(t, json.Unmarshal([]byte(got), &gotValue))
	must(t, json.Unmarshal([]byte(want), &wantValue))
	same(t, gotValue, wantValue)
}

func twoRuns(t *testing.T) (first, second string) {
	runs := textsOf(t, os.DirFS(filepath.Join(release1Data, replayFolder)))
	names := slices.Sorted(maps.Keys(runs))
	return runs[names[0]], runs[names[1]]
}

func TestAVersion1ArchiveOpens(t *testing.T) {
	file, err := os.Open("testdata/v1/saves.zip")
	must(t, err)
	defer func() { _ = file.Close() }()
	imported, err := ReadZip(file)
	must(t, err)
	same(t, imported.Contents(), Summary{Documents: []string{"settings.json", "progress.json", "telemetry.json"}, Replays: 16})
}

func TestSettingsChosenHereStayAndTheRestArrive(t *testing.T) {
	_, files := merged(t,
		texts{"settings.json": `{"Coyote_ms":50,"keys":{"jump":["Space","M"],"dash":["Q"]}}`},
		texts{"settings.json": `{"version":1,"coyote_ms":150,"juice":false,"future":[1],"keys":{"jump":["N","Space","Q"],"up":["I"]},"pad":{"jump":["East"]}}`})
	sameJSON(t, files["settings.json"],
		`{"version":1,"Coyote_ms":50,"juice":false,"future":[1],"keys":{"jump":["Space","M","N"],"dash":["Q"],"up":["I"]},"pad":{"jump":["East"]}}`)
}

func TestProgressKeepsTheBestOfBothAndKeysThatNeitherGameKnows(t *testing.T) {
	_, files := merged(t,
		texts{"progress.json": `{"last_played":"a","levels":{"a":{"attempts":9,"deaths":1,"collectibles":[3],"mine":1,
			"records":{"standard":{"h":{"ticks":50,"deaths":0}},"strict":{"h":{"ticks":90,"deaths":0,"replay":"slow"}}}}}}`},
		texts{"progress.json": `{"last_played":"b","medals":2,"levels":{"b":{"skipped":true},"a":{"finished":true,"attempts":2,"deaths":7,"collectibles":[1,3],"theirs":2,
			"records":{"standard":{"h":{"ticks":60,"deaths":0,"replay":"slower"},"old":{"ticks":70,"deaths":0}},"strict":{"h":{"ticks":80,"deaths":4}},"future":{"h":{"ticks":5,"deaths":0}}}}}}`})
	sameJSON(t, files["progress.json"], `{"version":1,"last_played":"a","medals":2,"levels":{"b":{"skipped":true},
		"a":{"finished":true,"attempts":9,"deaths":7,"collectibles":[1,3],"mine":1,"theirs":2,
		"records":{"standard":{"h":{"ticks":50,"deaths":0},"old":{"ticks":70,"deaths":0}},"strict":{"h":{"ticks":80,"deaths":4}},"future":{"h":{"ticks":5,"deaths":0}}}}}}`)
}

func TestPressesOfBothAreKeptOnce(t *testing.T) {
	const shared, own, theirs = "on_time ground none 0 1 0 0 0 6 6 6 6 100", "on_time ground none 0 2 0 0 0 6 6 6 6 100", "on_time ground none 0 3 0 0 0 6 6 6 6 100"
	dir, _ := merged(t,
		texts{"telemetry.json": `{"late":[2,2],"levels":{"b":{"hash":"new","sections":[{}]},
			"a":{"hash":"h","turn":5,"attempts":4,"sections":[{"edge":"1:5:0"}],"dashesAndPogos":["own"],"presses":["` + shared + `","` + own + `"]}}}`},
		texts{"telemetry.json": `{"erasures":3,"late":[2,3],"levels":{"b":{"hash":"old","sections":[{}]},
			"a":{"hash":"h","attempts":2,"deaths":6,"sections":[{"edge":"1:2:1 4:0:1","dash":{"onTime":8}}],"dashesAndPogos":["theirs","own"],"presses":["` + shared + `","` + theirs + `"]}}}`})
	log := telemetry.Open(store.OpenToRead(dir))
	levels := log.Levels()
	edge, err := levels[0].Sections[0].Edge.MarshalText()
	must(t, err)
	same(t, string(edge), "1:5:1 4:0:1")
	same(t, levels[0].Outcomes, telemetry.Outcomes{Attempts: 4, Deaths: 6})
	same(t, levels[0].Sections[0].Dash.OnTime, 8)
	same(t, levels[0].ReadyLines, []string{"theirs", "own"})
	same(t, levels[0].Lines, []string{theirs, shared, own})
	same(t, []string{levels[1].Hash, levels[2].Hash}, []string{"new", "old"})
	same(t, log.Fit().Coyote.Presses, 3)
}

func TestTwoRunsOfOneNameAreBothKeptWithTheirRecords(t *testing.T) {
	first, second := twoRuns(t)
	dir, files := merged(t,
		texts{"replays/a.replay": first, "progress.json": `{"levels":{"one":{"records":{"standard":{"h":{"ticks":5,"replay":"replays/a.replay"}}}}}}`},
		texts{"replays/a.replay": second, "progress.json": `{"levels":{"two":{"records":{"standard":{"h":{"ticks":5,"replay":"replays/a.replay"}}}}}}`})
	saved := progress.Open(store.OpenToRead(dir))
	for id, run := range map[string]string{"one": first, "two": second} {
		best, _ := saved.Level(id).Best(progress.Standard, "h")
		same(t, files[best.Replay] == run, true)
	}
}

func TestADataFolderZippedBesideOtherThingsImports(t *testing.T) {
	files := texts{"read me.txt": "", ".editor/settings.json": "?", "backup/coyote/.lock": "", "backup/coyote/progress.json.bak": "?"}
	for name, text := range textsOf(t, os.DirFS(release1Data)) {
		files["backup/coyote/"+name] = text
	}
	added, err := importInto(t.TempDir(), files)
	must(t, err)
	same(t, added.String(), "settings, progress, telemetry and 16 replays")
}

func TestABadArchiveChangesNothing(t *testing.T) {
	first, second := twoRuns(t)
	for cause, bad := range map[string]texts{
		"coyote-saves.json is from a newer Coyote": {manifestName: `{"version":2}`},
		"coyote-saves.json is damaged":             {manifestName: ``},
		"telemetry.json is from a newer Coyote":    {"telemetry.json": `{"version":9}`},
		"progress.json is damaged":                 {"progress.json": `{"levels":[]}`},
		"replays/z.replay: ":                       {"replays/z.replay": second[:99]},
		`"replays/z?.replay" is not a name`:        {"replays/z?.replay": second},
	} {
		files, own := texts{manifestName: "{}", "settings.json": `{"juice":false}`, "replays/a.replay": first}, texts{"settings.json": `{}`}
		maps.Copy(files, bad)
		dir := folderOf(t, own)
		if _, err := importInto(dir, files); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
		same(t, textsOf(t, os.DirFS(dir)), own)
	}
	for cause, files := range map[string]texts{
		"no Coyote saves":     {"level.tmx": "", "settings.json": "{}"},
		`in both "a" and "b"`: {"a/progress.json": "{}", "b/progress.json": "{}"},
	} {
		if _, err := Find(files.fs()); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestWhatCannotBeReadIsExportedApartAndTheRestImports(t *testing.T) {
	run, _ := twoRuns(t)
	saves := store.OpenToRead(folderOf(t, texts{
		"progress.json": "{cut", "progress.json.bak": `{"last_played":"a"}`, "settings.json.damaged-2": "zeros",
		"replays/good.replay": run, "replays/cut.replay": run[:50],
	}))
	OpenDocuments(saves)
	zipped, packed, err := Export(saves)
	must(t, err)
	same(t, len(packed.Warnings), 1)
	unzipped, err := zipfs.Open(bytes.NewReader(zipped), int64(len(zipped)))
	must(t, err)
	files := textsOf(t, unzipped)
	same(t, slices.Sorted(maps.Keys(files)), []string{
		manifestName, "damaged/progress.json.unread-1", "damaged/replays/cut.replay", "damaged/settings.json.damaged-2", "progress.json", "replays/good.replay",
	})
	added, err := importInto(t.TempDir(), files)
	must(t, err)
	same(t, added.String(), "progress and 1 replay")
}
