package wasm_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/tools/site"
	"github.com/coyote/coyote/game/internal/tools/wasm"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// inNode gives what a program prints when it is run in a folder.
func inNode(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	goroot, err := site.GoTool{}.Run("env", "GOROOT")
	must(t, err)
	node := exec.Command("node", append([]string{"--stack-size=8192", filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js"), program}, args...)...)
	node.Dir, node.Env = dir, []string{} // a wasm program has little room for an environment
	printed, err := node.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, printed)
	}
	return strings.TrimSpace(string(printed))
}

func needNode(t *testing.T) {
	t.Helper()
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("this needs node on PATH")
	}
}

func TestAQuickenedProgramPrintsWhatTheNativeOneDoes(t *testing.T) {
	needNode(t)
	program := filepath.Join(t.TempDir(), "flows.wasm")
	_, err := site.GoTool{Env: []string{"GOOS=js", "GOARCH=wasm"}}.Run("build", "-o", program, "./testdata/flows")
	must(t, err)
	linked, err := os.ReadFile(program)
	must(t, err)
	quick, err := wasm.Quicken(linked)
	must(t, err)
	const nextStretch = "\x21\x00\x0c" // local.set pc, br
	if before, after := bytes.Count(linked, []byte(nextStretch)), bytes.Count(quick, []byte(nextStretch)); after > before/5 {
		t.Errorf("%d of %d jumps still go by a table", after, before)
	}
	shrunk, err := wasm.Shrink(quick)
	must(t, err)
	must(t, os.WriteFile(program, shrunk, 0o600))
	want, err := site.GoTool{}.Run("run", "./testdata/flows")
	if must(t, err); inNode(t, ".", program) != want {
		t.Errorf("got %s,\nwant %s", inNode(t, ".", program), want)
	}
	if _, err := wasm.Quicken(bytes.ReplaceAll(linked, []byte("go1."), []byte("go2."))); err == nil {
		t.Error("another Go's program was taken")
	}
}

func TestTheBrowsersBuildGivesTheRecordedHashes(t *testing.T) {
	needNode(t)
	const root = "../../../.."
	program := filepath.Join(t.TempDir(), "world.wasm")
	must(t, site.CompileTests(root, "./game/world", program))
	if printed := inNode(t, root+"/game/world", program, "-test.run=^TestRecordedRuns", "-test.v"); !strings.Contains(printed, "--- PASS") {
		t.Error(printed)
	}
}
