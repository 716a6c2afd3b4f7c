package site

import (
	"os"
	"slices"
)

// CompileTests builds a package's tests for the browser as Compile builds the game, and keeps the names of functions for a profiler.
func CompileTests(dir, pkg, out string) error {
	scratch, err := os.MkdirTemp("", "coyote-wasm")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	tool := GoTool{dir, []string{"GOOS=js", "GOARCH=wasm", "GOWORK=off"}}
	goroot, err := tool.Run("env", "GOROOT")
	if err != nil {
		return err
	}
	overlay, err := writeOverlay(tool, goroot, scratch)
	if err == nil {
		_, err = tool.Run(slices.Concat([]string{"test", "-c", "-vet=off", "-overlay", overlay, "-o", out}, buildArguments()[1:], []string{pkg})...)
	}
	return err
}
