// Package site builds the browser version, and serves it.
package site

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/coyote/coyote/assets"
)

const (
	module  = "github.com/coyote/coyote"
	program = "coyote.wasm"
	page    = "index.html"
	runtime = "wasm_exec.js"
	icon    = "icon.png"
)

// FindCheckout gives the root of the checkout that the current folder is in.
func FindCheckout() (string, error) {
	root, err := goTool("", nil, "list", "-m", "-f", "{{.Dir}}", module)
	if errors.Is(err, exec.ErrNotFound) {
		return "", errors.New("building for the browser needs Go, and there is no go command on PATH")
	}
	if err != nil || root == "" {
		return "", errors.New("this folder is not in a checkout of Coyote; run `go run . web` in one")
	}
	return root, nil
}

// Build writes the files that any static host can serve, under any path.
func Build(checkout, out string) error {
	out, err := filepath.Abs(out)
	if err != nil {
		return err
	}
	if err := checkNothingIsLost(out); err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return fmt.Errorf("%w; give --out a folder that you can write to", err)
	}
	wasm := filepath.Join(out, program)
	if _, err := goTool(checkout, []string{"GOOS=js", "GOARCH=wasm"}, append(buildArguments(), "-o", wasm, ".")...); err != nil {
		return err
	}
	built, err := os.Stat(wasm)
	if err != nil {
		return err
	}
	goroot, err := goTool(checkout, nil, "env", "GOROOT")
	if err != nil {
		return err
	}
	glue, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", runtime))
	if err != nil {
		return err
	}
	// A host that compresses gives no usable length, so the page is told it for its loading bar.
	html := strings.Replace(assets.WebPage(), "PROGRAM_BYTES", strconv.FormatInt(built.Size(), 10), 1)
	return errors.Join(
		os.WriteFile(filepath.Join(out, runtime), glue, 0o666),
		os.WriteFile(filepath.Join(out, icon), assets.WebIcon(), 0o666),
		os.WriteFile(filepath.Join(out, page), []byte(html), 0o666),
	)
}

// checkNothingIsLost refuses a folder with another site's page or icon. Beside the game's page, any icon is an older build's.
func checkNothingIsLost(out string) error {
	const refusal = "%s is not this game's %s, and would be overwritten; give --out another folder"
	oldPage, err := os.ReadFile(filepath.Join(out, page))
	if err == nil && !bytes.Contains(oldPage, []byte(program)) {
		return fmt.Errorf(refusal, filepath.Join(out, page), "page")
	}
	if oldIcon, err := os.ReadFile(filepath.Join(out, icon)); err == nil && len(oldPage) == 0 && !bytes.Equal(oldIcon, assets.WebIcon()) {
		return fmt.Errorf(refusal, filepath.Join(out, icon), "icon")
	}
	return nil
}

// buildArguments turns inlining off, which takes an eighth off the download, except in the busiest
// code of a frame and of the launch.
func buildArguments() []string {
	args := []string{"build", "-trimpath", "-ldflags=-s -w", "-gcflags=all=-l"}
	for _, hot := range []string{
		"math", "math/bits", "image/color", "compress/flate",
		module + "/physics", module + "/player", module + "/juice",
		module + "/game/internal/render/paint", module + "/game/internal/render/draw", module + "/game/internal/platform/sound",
	} {
		args = append(args, "-gcflags="+hot+"=")
	}
	return args
}

func goTool(dir string, env []string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir, command.Env = dir, append(os.Environ(), env...)
	output, err := command.Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("go %s failed: %s", args[0], bytes.TrimSpace(failure.Stderr))
	}
	return strings.TrimSpace(string(output)), err
}

// Handler serves a build, gzipped, and nothing else that is in its folder.
func Handler(dir string) (http.Handler, error) {
	mux := http.NewServeMux()
	for pattern, name := range map[string]string{"{$}": page, page: page, program: program, runtime: runtime, icon: icon} {
		plain, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		var packed bytes.Buffer
		packer, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
		if _, err := packer.Write(plain); errors.Join(err, packer.Close()) != nil {
			return nil, fmt.Errorf("cannot compress %s", name)
		}
		mux.HandleFunc("GET /"+pattern, func(w http.ResponseWriter, r *http.Request) {
			body := plain
			if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
				w.Header().Set("Content-Encoding", "gzip")
				body = packed.Bytes()
			}
			w.Header().Set("Content-Type", mime.TypeByExtension(filepath.Ext(name)))
			w.Header().Set("Cache-Control", "no-store")
			_, _ = w.Write(body) // a browser that has gone away needs no answer
		})
	}
	return mux, nil
}
