package speedrun

import (
	"os"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/journey"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

// fixtures holds what format 1 wrote, and the pack that it was played on. It is never edited.
const fixtures = "testdata/v1/"

// Running right misses the stone of the yard, and no other.
const straight, thorough = "200 right", "12 left\n200 right"

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(fixtures + name)
	must(t, err)
	return data
}

func errands(t testing.TB) *pack.Pack {
	t.Helper()
	p, err := pack.OpenPath(fixtures + "pack")
	must(t, err)
	return p
}

// errandsWith gives the pack with a text of the lane's map replaced.
func errandsWith(t *testing.T, was, now string) *pack.Pack {
	t.Helper()
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS(fixtures+"pack")))
	must(t, os.WriteFile(folder+"/lane.tmx", []byte(strings.Replace(string(read(t, "pack/lane.tmx")), was, now, 1)), 0o600))
	p, err := pack.OpenPath(folder)
	must(t, err)
	return p
}

// take is a try at a level, by a script.
type take struct {
	level, script string
	set           map[settings.Key]float64
	start         *physics.Point
	rules         physics.Rules
}

func (k take) play(t *testing.T, p *pack.Pack) (*replay.Replay, *world.World) {
	t.Helper()
	source, _ := catalog.WithID(p, k.level)
	lv, err := source.Load()
	must(t, err)
	script, err := replay.ReadScript(strings.NewReader(k.script))
	must(t, err)
	w, values := world.New(lv), lv.Standard()
	for key, value := range k.set {
		values.Set(key, value)
	}
	if k.rules != 0 {
		w.Restart(k.rules)
	}
	if k.start != nil {
		w.StartAt(*k.start)
	}
	tuning, recorder := w.Tune(&values), replay.NewRecorder(w, source.Origin(k.start), &values)
	for in := range script.Inputs() {
		if recorder.Tick(in, w.Step(in, &tuning), &values); w.Finished() {
			break
		}
	}
	return recorder.Replay(), w
}

// runner is one copy of the game.
type runner struct {
	*Records
	t    *testing.T
	pack *pack.Pack
}

func newRunner(t *testing.T, memory *store.Memory) *runner {
	saves := memory.Open()
	t.Cleanup(func() { _ = saves.Close() })
	return &runner{Open(saves), t, errands(t)}
}

func (r *runner) course(category Category) *Course {
	r.t.Helper()
	course, err := NewCourse(journey.New(r.pack, progress.Open(r.saves)), category)
	must(r.t, err)
	return course
}

// run plays each script on the level that the run is then at.
func (r *runner) run(category Category, class progress.Class, scripts ...string) *Attempt {
	r.t.Helper()
	a := r.NewAttempt(r.course(category), class)
	for _, script := range scripts {
		try, end := take{level: a.Current().ID, script: script}.play(r.t, r.pack)
		a.Playing(class)
		a.Add(try, category.Goal.MetIn(end))
	}
	return a
}
