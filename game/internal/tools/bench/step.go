package main

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/coyote/coyote/game/internal/tools/site"
)

const (
	release1      = "1da4fa8be96622384f3d6132defc1a6406e85f08"
	release1World = "./game/internal/world"
	stepRounds    = 9
)

// release1Inlined are the packages in a step that release 1's browser build had inlining on for.
var release1Inlined = []string{"math", "math/bits", "./physics", "./player"}

// Each run is one pass through the benchmark's inputs, which are the same in both versions. It is over in
// milliseconds, so the quickest of many is one that nothing interrupted.
var stepArguments = []string{"-test.run=^$", "-test.bench=^BenchmarkStep$/^(40x23|busy)$", "-test.benchtime=4096x", "-test.count=40"}

var stepLine = regexp.MustCompile(`BenchmarkStep/(\w+)\S*\s+\d+\s+([\d.]+) ns/op`)

// compareSteps builds the world's benchmarks from release 1 and from the checkout, and runs them by turns.
func compareSteps(scratch string) error {
	old, now := filepath.Join(scratch, "old"), filepath.Join(scratch, "now")
	if err := buildRelease1(filepath.Join(scratch, "source"), old); err != nil {
		return err
	}
	if _, err := (site.GoTool{Dir: "."}).Run("test", "-c", "-trimpath", "-o", now+".exe", "./game/world"); err != nil {
		return err
	}
	if err := site.CompileTests(".", "./game/world", now+".wasm"); err != nil {
		return err
	}
	goroot, err := site.GoTool{}.Run("env", "GOROOT")
	if err != nil {
		return err
	}
	if err := compare("native", old, now, func(program string, out io.Writer) error { return execute(out, program+".exe") }); err != nil {
		return err
	}
	if err := compare("Node", old, now, func(program string, out io.Writer) error {
		return execute(out, "node", filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js"), program+".wasm")
	}); err != nil {
		return err
	}
	browser, err := openChromium()
	if err != nil {
		return err
	}
	defer browser.close()
	return compare("Chromium", old, now, func(program string, out io.Writer) error { return browser.run(program+".wasm", stepArguments, out) })
}

func buildRelease1(source, program string) error {
	archive := source + ".tar"
	for _, command := range [][]string{{"git", "archive", "--prefix=source/", "-o", archive, release1}, {"tar", "-xf", archive, "-C", filepath.Dir(source)}} {
		if output, err := exec.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
			return fmt.Errorf("release 1 is taken from the clone's history, and %s failed: %w: %s", command[0], err, output)
		}
	}
	if _, err := (site.GoTool{Dir: source}).Run("test", "-c", "-trimpath", "-o", program+".exe", release1World); err != nil {
		return err
	}
	args := []string{"test", "-c", "-trimpath", "-o", program + ".wasm", "-gcflags=all=-l"}
	for _, inlined := range release1Inlined {
		args = append(args, "-gcflags="+inlined+"=")
	}
	_, err := site.GoTool{Dir: source, Env: []string{"GOOS=js", "GOARCH=wasm"}}.Run(append(args, release1World)...)
	return err
}

func execute(out io.Writer, name string, args ...string) error {
	command := exec.Command(name, append(args, stepArguments...)...)
	command.Stdout, command.Env = out, []string{} // a wasm program has little room for an environment
	return command.Run()
}

func compare(where, old, now string, run func(program string, out io.Writer) error) error {
	var printed [2]bytes.Buffer
	for range stepRounds {
		for i, program := range [...]string{old, now} {
			if err := run(program, &printed[i]); err != nil {
				return fmt.Errorf("%s: %w\n%s", where, err, strings.TrimSpace(printed[i].String()))
			}
		}
	}
	for _, room := range [...]string{"40x23", "busy"} {
		before, after := quickestNs(printed[0].String(), room), quickestNs(printed[1].String(), room)
		fmt.Printf("%-8s %-5s  release 1 %5.0f ns  now %5.0f ns  %.2f ×\n", where, room, before, after, after/before)
	}
	return nil
}

func quickestNs(printed, room string) float64 {
	quickest := math.Inf(1)
	for _, match := range stepLine.FindAllStringSubmatch(printed, -1) {
		if ns, err := strconv.ParseFloat(match[2], 64); err == nil && match[1] == room {
			quickest = min(quickest, ns)
		}
	}
	return quickest
}
