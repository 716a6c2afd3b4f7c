//go:build !js

package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/coyote/coyote/assets/project"
	"github.com/coyote/coyote/game/internal/tools/site"
)

// launcher is how to start this program again.
type launcher struct {
	words []string // from any folder, and with any PATH
	typed string   // in the terminal that started it
}

func findLauncher() (launcher, error) {
	executable, err := os.Executable()
	if err != nil {
		return launcher{}, err
	}
	build, known := debug.ReadBuildInfo()
	if !known || !madeByGoRun(executable) {
		return launcher{[]string{executable}, shellWord(os.Args[0])}, nil
	}
	const lost = "cannot tell Tiled how to start the game, as %s; build it with `go build`, and use that program"
	goTool, err := exec.LookPath("go")
	if err != nil {
		return launcher{}, fmt.Errorf(lost, "there is no go command on PATH")
	}
	if downloaded := build.Main.Sum != ""; downloaded {
		module := build.Main.Path + "@" + build.Main.Version
		return launcher{[]string{goTool, "run", module}, "go run " + module}, nil
	}
	checkout, err := site.FindCheckout()
	if err != nil {
		return launcher{}, fmt.Errorf(lost, "its checkout was not found")
	}
	return launcher{[]string{goTool, "-C", checkout, "run", "."}, "go run ."}, nil
}

// madeByGoRun reports a program in the go command's work folder or its cache, where it will not stay.
func madeByGoRun(executable string) bool {
	return regexp.MustCompile(`/go-build\d+/b\d+/exe$|/[0-9a-f]{64}-d$`).MatchString(filepath.ToSlash(filepath.Dir(executable)))
}

func (l launcher) tiledCommands(projectDir string) []project.Command {
	var first string
	for _, word := range l.words[1:] {
		first += tiledWord(word) + " "
	}
	openMap := "%mapfile"
	if !tiledCanPass(projectDir) {
		openMap = tiledWord(filepath.Join(projectDir, project.Starter))
	}
	return []project.Command{
		{Name: "Play this map", Shortcut: "F5", Executable: tiledWord(l.words[0]), Arguments: first + "play " + openMap},
		{Name: "Check this map", Shortcut: "F6", Executable: tiledWord(l.words[0]), Arguments: first + "check " + openMap},
	}
}

// tiledVariable matches what Tiled replaces in a command, inside quotes too.
func tiledVariable() *regexp.Regexp {
	return regexp.MustCompile(`%(map|project|layer|object|tile|world|executable)`)
}

// tiledCanPass reports whether %mapfile works in a folder. Tiled puts quotes around the map's path
// but escapes nothing in it.
func tiledCanPass(dir string) bool {
	return !strings.Contains(dir, `"`) && !tiledVariable().MatchString(dir)
}

// tiledWord makes text one word of a Tiled command, which no shell reads. There, three quotes in a
// row stand for one, and two for nothing, which serves to break up a variable's name.
func tiledWord(text string) string {
	if plain(text) {
		return text
	}
	return `"` + tiledVariable().ReplaceAllString(strings.ReplaceAll(text, `"`, `"""`), `%""$1`) + `"`
}

func plain(word string) bool { return regexp.MustCompile(`^[\w./@:+-]+$`).MatchString(word) }

// shellWord quotes a word for pasting into a terminal.
func shellWord(word string) string {
	switch {
	case plain(filepath.ToSlash(word)):
		return word
	case runtime.GOOS == "windows":
		return `"` + word + `"`
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// shellPath also keeps a path from being read as a flag.
func shellPath(path string) string {
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	return shellWord(path)
}
