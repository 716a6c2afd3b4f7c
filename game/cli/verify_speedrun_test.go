//go:build !js

package cli

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"
)

const runFixture, runPack = "../internal/save/speedrun/testdata/v1/all-stones.speedrun", "../internal/save/speedrun/testdata/v1/pack"

func TestVerifyChecksAWholeRun(t *testing.T) {
	text := string(coyoteOn(t, t.TempDir(), "verify", runFixture, "--map", runPack))
	if !strings.Contains(text, `ok, 196 ticks (0:03.26) of "Errands" match; Whole game, all stones, standard`) || !strings.Contains(text, "0:01.68  0:02.10  3 tries") {
		t.Errorf("it prints:\n%s", text)
	}
	text = string(coyoteOn(t, t.TempDir(), "verify", runFixture, "--map", runPack, "--json"))
	if !strings.HasPrefix(text, `{"ok":true,"ticks":196,"finished":true,"class":"standard","rules":2,"pack":"errands","chapter":0,"category":"all stones","levels":[{"id":"porch"`) {
		t.Errorf("it prints %s", text)
	}
}

func TestAWholeRunIsRefusedWithItsCause(t *testing.T) {
	whole, err := os.ReadFile(runFixture)
	if err != nil {
		t.Fatal(err)
	}
	for want, args := range map[string][]string{
		"the run is cut short":       {"verify", "-", "--json"},
		"give --map the pack's":      {"verify", runFixture, "--json"},
		"is no pack's folder or zip": {"verify", runFixture, "--json", "--map", "canyon-1"},
		"a run of several levels":    {"script", runFixture},
	} {
		var messages bytes.Buffer
		command := exec.Command("coyote", append(args, "--data-dir", t.TempDir())...)
		command.Stdin, command.Stderr = bytes.NewReader(whole[:200]), &messages
		output, _ := command.Output()
		if command.ProcessState.ExitCode() != 1 || !strings.Contains(messages.String(), want) || args[0] == "verify" && !bytes.HasPrefix(output, []byte(`{"ok":false,`)) {
			t.Errorf("%v ends with %v, %s and %s", args, command.ProcessState, output, &messages)
		}
	}
}
