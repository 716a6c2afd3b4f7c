package site

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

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
	out, err := os.MkdirTemp("", "coyote-wasm")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(out) }()
	tool := GoTool{dir, []string{"GOOS=js", "GOARCH=wasm", "GOWORK=off"}}
	goroot, err := tool.Run("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	overlay, err := writeOverlay(tool, goroot, out)
	if err != nil {
		return nil, err
	}
	if _, err := tool.Run(append(buildArguments(), "-overlay", overlay, "-o", filepath.Join(out, program), ".")...); err != nil {
		return nil, err
	}
	linked, errWasm := os.ReadFile(filepath.Join(out, program))
	if shrunk, err := wasm.Shrink(linked); err == nil { // a later Go's program may stay as large as it is
		linked = shrunk
	}
	glue, errGlue := os.ReadFile(filepath.Join(goroot, "lib", "wasm", runtime))
	notices, errNotices := Notices(tool)
	return Files{program: linked, runtime: glue, NoticesFile: notices}, errors.Join(errWasm, errGlue, errNotices)
}

// buildArguments turns inlining off, which takes an eighth off the download, except in the busiest
// code of a frame and of the launch.
func buildArguments() []string {
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-w", "-gcflags=all=-l"}
	for _, hot := range []string{
		"math", "math/bits", "image", "image/color", "image/png", "compress/flate", "github.com/hajimehoshi/ebiten/v2",
		module + "/internal/tilecode", module + "/physics", module + "/player", module + "/game/world", module + "/juice",
		module + "/game/internal/render/paint", module + "/game/internal/render/draw", module + "/game/internal/platform/sound",
	} {
		args = append(args, "-gcflags="+hot+"=")
	}
	return args
}
