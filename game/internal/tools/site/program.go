package site

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/coyote/coyote/game/internal/tools/wasm"
)

// ProgramFolder is where a release archive has the Program, beside its executable.
const ProgramFolder = "web"

// Program gives the part of a site that is the same for any game: from beside the executable in a release
// archive, or else built from the executable's own source, or with none from the checkout. It tells of a build on progress.
func Program(source fs.FS, progress io.Writer) (Files, error) {
	if files, err := programBesideExecutable(); err == nil {
		return files, nil
	}
	fmt.Fprintln(progress, "Building for the browser with Go. The first time takes a minute or two.")
	if source == nil {
		checkout, err := FindCheckout()
		if err != nil {
			return nil, err
		}
		return Compile(checkout)
	}
	dir, err := os.MkdirTemp("", "coyote-source")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if err := os.CopyFS(dir, source); err != nil {
		return nil, err
	}
	return Compile(dir)
}

func programBesideExecutable() (Files, error) {
	executable, err := os.Executable()
	if err == nil {
		executable, err = filepath.EvalSymlinks(executable)
	}
	files := Files{}
	for _, name := range [...]string{program, runtime, NoticesFile} {
		if err == nil {
			files[name], err = os.ReadFile(filepath.Join(filepath.Dir(executable), ProgramFolder, name))
		}
	}
	return files, err
}

// Compile builds the Program from the source in a folder.
func Compile(dir string) (Files, error) {
	tool := forBrowser(dir)
	linked, goroot, err := link(tool, ".", "build")
	if err != nil {
		return nil, err
	}
	glue, errGlue := os.ReadFile(filepath.Join(goroot, "lib", "wasm", runtime))
	notices, errNotices := Notices(tool)
	return Files{program: improved(linked, wasm.Shrink), runtime: glue, NoticesFile: notices}, errors.Join(errGlue, errNotices)
}

// CompileTests builds a package's tests for the browser as Compile builds the game, and keeps the names of functions for a profiler.
func CompileTests(dir, pkg, out string) error {
	linked, _, err := link(forBrowser(dir), pkg, "test", "-c", "-vet=off")
	if err != nil {
		return err
	}
	return os.WriteFile(out, linked, 0o600)
}

func forBrowser(dir string) GoTool {
	return GoTool{dir, []string{"GOOS=js", "GOARCH=wasm", "GOWORK=off"}}
}

// link runs a go command that makes a program of a package.
func link(tool GoTool, pkg string, command ...string) (linked []byte, goroot string, err error) {
	scratch, err := os.MkdirTemp("", "coyote-wasm")
	if err != nil {
		return nil, "", err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	if goroot, err = tool.Run("env", "GOROOT"); err != nil {
		return nil, "", err
	}
	overlay, err := writeOverlay(tool, goroot, scratch)
	if err != nil {
		return nil, "", err
	}
	out := filepath.Join(scratch, program)
	if _, err := tool.Run(slices.Concat(command, buildFlags(), []string{"-overlay", overlay, "-o", out, pkg})...); err != nil {
		return nil, "", err
	}
	linked, err = os.ReadFile(out)
	return improved(linked, wasm.Quicken), goroot, err
}

// improved leaves a later Go's program as it is, if the improvement does not know it.
func improved(linked []byte, improve func([]byte) ([]byte, error)) []byte {
	if better, err := improve(linked); err == nil {
		return better
	}
	return linked
}
