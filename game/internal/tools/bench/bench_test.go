package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/tools/site"
)

// The browser's build inlines less, so code that allocates nothing on the desktop may allocate there.
func TestSteadyPlayAllocatesNothingInTheBrowsersBuild(t *testing.T) {
	if _, err := exec.LookPath("chromium"); err != nil {
		t.Skip("this needs chromium on PATH")
	}
	program := filepath.Join(t.TempDir(), "game.wasm")
	if err := site.CompileTests("../../../..", "./game", program); err != nil {
		t.Fatal(err)
	}
	browser, err := openChromium()
	if err != nil {
		t.Fatal(err)
	}
	defer browser.close()
	var printed strings.Builder
	err = browser.run(program, []string{"-test.run=^TestSteadyPlayAllocatesNothing$", "-test.short", "-test.v"}, &printed)
	if err != nil || !strings.Contains(printed.String(), "--- PASS") {
		t.Errorf("%v\n%s", err, &printed)
	}
}
