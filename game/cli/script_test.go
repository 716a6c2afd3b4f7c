//go:build !js

package cli

import (
	"archive/zip"
	"bufio"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"coyote": Main}) }

// TestCommands runs the program as a user's shell would, with no display and no saved settings.
func TestCommands(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts",
		Setup: func(e *testscript.Env) error {
			e.Setenv("COYOTE_DATA_DIR", filepath.Join(e.WorkDir, "data"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"fails": fails, "listzip": listZip, "setenvfrom": setEnvFrom, "serve": serveRooms},
	})
}

// fails is `fails STATUS TEXT ARGS...`: coyote exits with that status, prints no result, and gives one
// line of error that holds the text.
func fails(ts *testscript.TestScript, _ bool, args []string) {
	exit, ok := errors.AsType[*exec.ExitError](ts.Exec("coyote", args[2:]...))
	if !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("the program ended with %v, want status %s", exit, args[0])
	}
	if message := ts.ReadFile("stderr"); strings.Count(message, "\n") != 1 || !strings.Contains(message, args[1]) || ts.ReadFile("stdout") != "" {
		ts.Fatalf("want one line with %q, and no result", args[1])
	}
}

// setEnvFrom is `setenvfrom NAME FILE`, which puts a file's one line in a variable.
func setEnvFrom(ts *testscript.TestScript, _ bool, args []string) {
	ts.Setenv(args[0], strings.TrimSpace(ts.ReadFile(args[1])))
}

// serveRooms is `serve`, which runs the program's race server until the script ends, and puts its URL in SERVER.
func serveRooms(ts *testscript.TestScript, _ bool, _ []string) {
	server := exec.Command("coyote", "serve", "--no-site", "--addr", "127.0.0.1:0")
	output, err := server.StdoutPipe()
	ts.Check(err)
	ts.Check(server.Start())
	ts.Defer(func() { _, _ = server.Process.Kill(), server.Wait() })
	url, err := bufio.NewReader(output).ReadString('\n')
	ts.Check(err)
	ts.Setenv("SERVER", strings.TrimSpace(url))
}

// listZip is `listzip FILE`, which prints the names in a zip.
func listZip(ts *testscript.TestScript, _ bool, args []string) {
	archive, err := zip.OpenReader(ts.MkAbs(args[0]))
	ts.Check(err)
	for _, file := range archive.File {
		fmt.Fprintln(ts.Stdout(), file.Name)
	}
	ts.Check(archive.Close())
}
