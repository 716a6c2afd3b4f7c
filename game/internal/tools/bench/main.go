// Bench takes the measurements that go test cannot take alone. Run it in the checkout's root.
//
//	go run ./game/internal/tools/bench step             # a step against release 1's, native and in wasm
//	go run ./game/internal/tools/bench browser PATTERN  # the benchmarks of ./game that run in Chromium
//	go run ./game/internal/tools/bench solve            # a search through every level of the campaign
//	go run ./game/internal/tools/bench calls            # record again which calls the browser's build inlines
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/coyote/coyote/game/internal/tools/site"
)

var profileFile = flag.String("profile", "", "write a `file` of browser's CPU profile, which Chromium's Performance panel opens")

func main() {
	flag.Parse()
	if err := run(flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	scratch, err := os.MkdirTemp("", "coyote-bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	switch {
	case len(args) == 1 && args[0] == "step":
		return compareSteps(scratch)
	case len(args) == 1 && args[0] == "solve":
		return solveCampaign()
	case len(args) == 1 && args[0] == "calls":
		return recordHotCalls(scratch)
	case len(args) >= 2 && args[0] == "browser":
		return benchmarkGame(filepath.Join(scratch, "game.wasm"), args[1], args[2:])
	}
	return errors.New("usage: bench step | bench solve | bench calls | bench [-profile FILE] browser PATTERN [FLAGS OF THE TEST]")
}

func benchmarkGame(program, pattern string, flags []string) error {
	if err := site.CompileTests(".", "./game", program); err != nil {
		return err
	}
	browser, err := openChromium()
	if err != nil {
		return err
	}
	defer browser.close()
	return browser.run(program, append([]string{"-test.run=^$", "-test.bench=Browser" + pattern, "-test.benchtime=1x"}, flags...), os.Stdout)
}
