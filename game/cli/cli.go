//go:build !js

// Package cli is the coyote command.
package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/alecthomas/kong"
)

const (
	exitBad   = 1 // the input or the result is bad
	exitUsage = 2
)

type root struct {
	DataDir string           `help:"Keep settings, progress, replays and telemetry in this folder." env:"COYOTE_DATA_DIR" placeholder:"DIR"`
	Version kong.VersionFlag `help:"Print the version."`

	Open     openCommand     `cmd:"" default:"withargs" hidden:""`
	Play     playCommand     `cmd:"" help:"Play a map, and reload it when it is saved, or play a pack."`
	Sim      simCommand      `cmd:"" help:"Run an input script and print the state after each tick."`
	Verify   verifyCommand   `cmd:"" help:"Run a replay again and check that every tick comes out the same."`
	Script   scriptCommand   `cmd:"" help:"Print a replay as an input script that sim takes."`
	Link     linkCommand     `cmd:"" help:"Print a link that holds a replay, for a friend to race."`
	Check    checkCommand    `cmd:"" help:"Report every problem of a map or a pack."`
	Render   renderCommand   `cmd:"" help:"Write a picture of a whole level."`
	Solve    solveCommand    `cmd:"" help:"Search for an input script that reaches the goal without dying."`
	Playtest playtestCommand `cmd:"" help:"Measure the timing window of each jump, and how simulated players fare."`
	Report   reportCommand   `cmd:"" help:"Show your own early and late presses of jump, dash and pogo, by level and section."`
	Levels   levelsCommand   `cmd:"" help:"List the built-in levels, or a pack's."`
	Progress progressCommand `cmd:"" help:"Show what you have done in each level."`
	Saves    savesCommand    `cmd:"" help:"Export all your data to a zip, or import one."`
	New      newCommand      `cmd:"" help:"Write a Tiled project with a starter map, level.tmx, and a pack.json."`
	Pack     packCommand     `cmd:"" help:"Check a pack, and zip just the files that it uses."`
	Export   exportCommand   `cmd:"" help:"Write a static site, or a zip for itch.io, that plays a pack as a game of its own."`
	Settings settingsCommand `cmd:"" help:"List every setting with its value, range and meaning."`
	Serve    serveCommand    `cmd:"" help:"Serve the browser version and race rooms."`
	Race     raceCommand     `cmd:"" help:"Join a race room, in the game or with a script."`
	Web      webCommand      `cmd:"" help:"Serve the browser version, of Coyote or of a pack."`
}

// env is what a command may use of the world outside it.
type env struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	dataDir        string
}

// usageError is a mistake on the command line that only a command can notice.
type usageError struct{ error }

// errReported fails a command that has already said why.
var errReported = errors.New("reported")

// ownSource is the module's own files, or nil.
var ownSource fs.FS

// SetSource hands the program the files of its module, from which `web` and `export` build the browser version.
// Call it before Main. Without it they need a checkout, or a release archive.
func SetSource(files fs.FS) { ownSource = files }

// Main runs the command that the program's arguments name, and exits.
func Main() {
	os.Exit(run(os.Args[1:], &env{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}))
}

func run(args []string, e *env) int {
	var commands root
	parser := kong.Must(&commands,
		kong.Name("coyote"),
		kong.Description("A precision platformer that can show why its controls are fair. With no command, it opens the game, or the map, pack, replay or link that is named."),
		kong.Vars{"version": "coyote " + version()},
		kong.Writers(e.stdout, e.stderr),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	)
	command, err := parse(parser, args)
	if err == nil {
		e.dataDir = commands.DataDir
		err = command.Run(e)
	}
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintln(e.stderr, "coyote:", strings.NewReplacer("\r", " ", "\n", " ").Replace(err.Error()))
	}
	if _, wrongUsage := errors.AsType[usageError](err); wrongUsage {
		return exitUsage
	}
	return exitBad
}

func parse(parser *kong.Kong, args []string) (*kong.Context, error) {
	args, err := arrange(parser.Model, args)
	if err != nil {
		return nil, usageError{err}
	}
	command, err := parser.Parse(args)
	if err != nil {
		help := "coyote --help"
		if len(args) > 0 && !strings.HasPrefix(args[0], "-") && args[0] != openCommandName {
			help = "coyote " + args[0] + " --help"
		}
		return nil, usageError{fmt.Errorf("%w; see `%s`", err, help)}
	}
	return command, nil
}
