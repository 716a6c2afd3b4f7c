//go:build !js

package cli

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/coyote/coyote/assets/project"
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/level"
)

func newProject(t *testing.T) (dir string) {
	t.Helper()
	dir = filepath.Join(t.TempDir(), "l'été", "100% & more")
	mapCommand(t, 0, "", "new", dir)
	return dir
}

func loadMap(t *testing.T, path string) *level.Level {
	t.Helper()
	lv, err := level.Load(path, level.OpenDisk, level.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return lv
}

func putFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func textOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// treeHere gives every path under the working folder, with the text of those that are files.
func treeHere(t *testing.T) map[string]string {
	t.Helper()
	tree := map[string]string{}
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if tree[path] = ""; err == nil && entry.Type().IsRegular() {
			tree[path] = textOf(t, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func TestNewWritesAStarterWithNoProblemsInAnyTheme(t *testing.T) {
	t.Chdir(t.TempDir())
	putFile(t, "Zoé's/notes.txt", "mine")
	mustMention(t, mapCommand(t, 0, "", "new", "Zoé's"), "F5", "coyote.tiled-project", "play")
	if textOf(t, "Zoé's/notes.txt") != "mine" {
		t.Error("a file that was there has changed")
	}
	starter := textOf(t, "Zoé's/level.tmx")
	for _, theme := range []string{"canyon", "mine", "gorge", "mesa", "town", "shrine"} {
		putFile(t, "Zoé's/level.tmx", strings.ReplaceAll(starter, "canyon", theme))
		mustMention(t, mapCommand(t, 0, "", "check", "Zoé's/level.tmx"), "no problems")
	}
}

func TestADroppedProjectPlaysItsStarter(t *testing.T) {
	_, lv, err := catalog.Dropped(os.DirFS(filepath.Dir(newProject(t))))
	if err != nil || lv.Name != "My first level" {
		t.Errorf("got %v", err)
	}
}

func TestNewWritesNothingWhenAnythingIsInTheWay(t *testing.T) {
	for obstacle, named := range map[string]string{
		"a/b/level.tmx":         "a/b/level.tmx",
		"a/b/tilesets/mine.png": "a/b/tilesets/mine.png",
		"a/b/templates":         "a/b/templates",
		"a/b/level.tmx/inside":  "a/b/level.tmx",
		"a/b":                   "a/b",
		"a":                     "a",
	} {
		t.Chdir(t.TempDir())
		putFile(t, obstacle, "mine")
		before := treeHere(t)
		mustMention(t, mapCommand(t, exitBad, "", "new", "a/b"), filepath.FromSlash(named)+" is in the way, so nothing was written")
		if diff := cmp.Diff(before, treeHere(t)); diff != "" {
			t.Errorf("with %s there: %.500s", obstacle, diff)
		}
	}
	mustMention(t, mapCommand(t, exitBad, "", "new", newProject(t)), "more are in the way")
	mustMention(t, mapCommand(t, exitUsage, "", "new", ""), "empty")
}

func TestAWriteThatFailsHalfWayIsTakenBack(t *testing.T) {
	t.Chdir(t.TempDir())
	err := writeNew("a/b", map[string][]byte{"first": nil, "sub/" + strings.Repeat("z", 300): nil})
	if left := treeHere(t); err == nil || len(left) != 1 {
		t.Errorf("got %v, and left %v", err, left)
	}
}

func TestEveryTemplateMakesItsThing(t *testing.T) {
	t.Chdir(newProject(t))
	templates, _ := filepath.Glob("templates/*.tx")
	putFile(t, "run.txt", "30 right")
	objects := `<object id="99" template="templates/path.tx"/>`
	for i, file := range templates {
		path := ""
		if strings.Contains(file, "platform") {
			path = `<properties><property name="path" type="object" value="99"/></properties>`
		}
		if strings.Contains(file, "rival") {
			path = `<properties><property name="route" type="file" value="run.txt"/></properties>`
		}
		objects += fmt.Sprintf(`<object id="%d" template="%s" x="%d" y="400">%s</object>`, i+1, filepath.ToSlash(file), 100*i, path)
	}
	lv := mapOf(t, objects)
	for _, kind := range level.Kinds() {
		made := slices.ContainsFunc(lv.Objects, func(o level.Object) bool { return o.Class == kind.Class })
		if terrain := slices.Contains([]string{"spawn", "solid", "oneway", "hazard", "decor", "path"}, kind.Class); made == terrain {
			t.Errorf("a thing of class %s was made: %v", kind.Class, made)
		}
	}
	if len(lv.Report.Problems) > 0 {
		t.Fatal(lv.Report.Problems)
	}
	if lv.Goals[0].Look != nil {
		t.Error("the game would draw a marker")
	}
}

// mapOf loads a map of those objects over a floor, in the working folder.
func mapOf(t *testing.T, objects string) *level.Level {
	t.Helper()
	putFile(t, "things.tmx", `<map orientation="orthogonal" width="240" height="30" tilewidth="16" tileheight="16">`+
		`<properties><property name="abilities" value="all, howl"/></properties><objectgroup>`+
		`<object id="100" type="solid" y="400" width="3840" height="16"/>`+objects+`</objectgroup></map>`)
	return loadMap(t, "things.tmx")
}

func TestTheDefaultsThatTiledShowsAreTheGames(t *testing.T) {
	t.Chdir(newProject(t))
	var file struct {
		PropertyTypes []struct {
			Name    string
			UseAs   []string
			Members []struct {
				Name  string
				Value json.RawMessage
			}
		}
	}
	if err := json.Unmarshal([]byte(textOf(t, project.File)), &file); err != nil {
		t.Fatal(err)
	}
	compared := 0
	for _, class := range file.PropertyTypes {
		if !slices.Contains(class.UseAs, "object") {
			continue
		}
		with := func(property string) *level.Level {
			return mapOf(t, `<object id="2"><polyline points="0,0 64,0"/></object><object id="1" type="`+class.Name+
				`" width="16" height="16"><properties><property name="path" type="object" value="2"/>`+property+`</properties></object>`)
		}
		for _, member := range class.Members {
			if member.Name == "path" {
				continue
			}
			compared++
			plain, stated := with(""), with(fmt.Sprintf(`<property name=%q value="%s"/>`, member.Name, strings.Trim(string(member.Value), `"`)))
			if plain.Hash != stated.Hash || !slices.Equal(plain.Report.Problems, stated.Report.Problems) {
				t.Errorf("a %s's %s is not %s in the game: %v", class.Name, member.Name, member.Value, stated.Report.Problems)
			}
		}
	}
	if compared < 12 {
		t.Errorf("compared only %d defaults", compared)
	}
}

func TestTheTerrainBrushKnowsAllOfTheStartersRock(t *testing.T) {
	t.Chdir(newProject(t))
	tileset := textOf(t, "tilesets/canyon.tsx")
	cells := regexp.MustCompile(`(?s)name="terrain".*?csv">(.*?)<`).FindStringSubmatch(textOf(t, "level.tmx"))[1]
	var gids []int
	if err := json.Unmarshal([]byte("["+cells+"]"), &gids); err != nil {
		t.Fatal(err)
	}
	slices.Sort(gids)
	for _, gid := range slices.Compact(gids)[1:] {
		if !strings.Contains(tileset, fmt.Sprintf(`<wangtile tileid="%d"`, gid-1)) && !strings.Contains(tileset, fmt.Sprintf(`id="%d" type="hazard"`, gid-1)) {
			t.Errorf("tile %d is in no terrain set", gid-1)
		}
	}
}

func TestPathsStayTextInTiledsCommands(t *testing.T) {
	for _, c := range []struct {
		words                      []string
		dir, executable, arguments string
	}{
		{[]string{"/bin/coyote"}, "/l'été 50%", `/bin/coyote`, `play %mapfile`},
		{[]string{`C:\My games\coyote.exe`}, "/p", `"C:\My games\coyote.exe"`, `play %mapfile`},
		{[]string{"/go", "-C", `/é "x" 5%`, "run", "."}, "/p", `/go`, `-C "/é """x""" 5%" run . play %mapfile`},
		{[]string{"/%mapfile/coyote"}, "/p", `"/%""mapfile/coyote"`, `play %mapfile`},
		{[]string{"/coyote"}, `/"p"`, `/coyote`, `play "/"""p"""` + string(filepath.Separator) + `level.tmx"`},
	} {
		got := launcher{words: c.words}.tiledCommands(filepath.FromSlash(c.dir))[0]
		if got.Executable != c.executable || filepath.ToSlash(got.Arguments) != filepath.ToSlash(c.arguments) {
			t.Errorf("%q in %s gives %s %s", c.words, c.dir, got.Executable, got.Arguments)
		}
	}
	for path, want := range map[string]string{"a/level.tmx": "a/level.tmx", "-a": "./-a"} {
		if got := shellPath(path); got != want {
			t.Errorf("%s is printed as %s", path, got)
		}
	}
}

func TestOnlyGoRunsProgramsCountAsTemporary(t *testing.T) {
	for path, want := range map[string]bool{
		"/tmp/go-build123/b001/exe/coyote":                    true,
		"/cache/ab/" + strings.Repeat("ab", 32) + "-d/coyote": true,
		"/tmp/coyote":                  false,
		"/home/me/go-build/exe/coyote": false,
	} {
		if madeByGoRun(filepath.FromSlash(path)) != want {
			t.Errorf("%s: want %v", path, want)
		}
	}
}

func TestTheStarterPlaysTheSameOnceTiledHasSavedIt(t *testing.T) {
	if _, err := exec.LookPath("tiled"); err != nil {
		t.Skip("Tiled is not installed")
	}
	dir := newProject(t)
	t.Setenv("QT_QPA_PLATFORM", "offscreen")
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	starter := filepath.Join(dir, "level.tmx")
	for _, format := range []string{"tmx", "json"} {
		saved := filepath.Join(dir, "again."+format)
		if output, err := exec.CommandContext(t.Context(), "tiled", "--export-map", format, starter, saved).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		if lv := loadMap(t, saved); lv.Hash != loadMap(t, starter).Hash || len(lv.Report.Problems) > 0 || lv.Goals[0].Look != nil {
			t.Errorf("as %s it is another level: %v", format, lv.Report.Problems)
		}
	}
}
