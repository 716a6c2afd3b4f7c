//go:build !js

package cli

import (
	"io"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheReplayIsWholeThoughNobodyReadsTheTrace(t *testing.T) {
	file := filepath.Join(t.TempDir(), "run.replay")
	reader, closed := io.Pipe()
	if err := reader.Close(); err != nil {
		t.Fatal(err)
	}
	run([]string{"sim", "playground", "-", "--record", file}, &env{stdin: strings.NewReader("600"), stdout: closed, stderr: io.Discard})
	mustMention(t, mapCommand(t, 0, "", "verify", file), "ok, 600 ticks")
}
