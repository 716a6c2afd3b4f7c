// Release builds the archives for Linux, Windows, macOS and the web.
//
//	go run ./game/internal/tools/release [-out DIR] [-only SYSTEM-PROCESSOR] VERSION
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/coyote/coyote/game/internal/tools/site"
)

const (
	module = "github.com/coyote/coyote"
	web    = "js-wasm"
)

var targets = []string{"linux-amd64", "linux-arm64", "windows-amd64", "darwin-amd64", "darwin-arm64", web}

func main() {
	out := flag.String("out", "dist", "write the archives into this folder")
	only := flag.String("only", "", "build just one of "+strings.Join(targets, ", "))
	flag.Parse()
	if flag.NArg() != 1 || strings.ContainsAny(flag.Arg(0), ` /\'"`) || *only != "" && !slices.Contains(targets, *only) {
		fmt.Fprintln(os.Stderr, "usage: release [-out DIR] [-only SYSTEM-PROCESSOR] VERSION, such as v1.0.0")
		flag.PrintDefaults()
		os.Exit(2)
	}
	for _, target := range targets {
		if *only != "" && *only != target {
			continue
		}
		archive, err := release(target, flag.Arg(0), *out)
		if err != nil {
			fmt.Fprintf(os.Stderr, "release: %s: %v\n", target, err)
			os.Exit(1)
		}
		fmt.Println(archive)
	}
}

// release builds one archive, and gives its path.
func release(target, version, out string) (string, error) {
	checkout, err := site.FindCheckout()
	if err != nil {
		return "", err
	}
	staging, err := os.MkdirTemp("", "coyote-release")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(staging) }()

	system, processor, _ := strings.Cut(target, "-")
	tool := site.GoTool{Dir: checkout, Env: []string{"GOOS=" + system, "GOARCH=" + processor, "CGO_ENABLED=0"}}
	name := "coyote-" + version + "-" + strings.NewReplacer("darwin", "macos", web, "web").Replace(target)
	folder := filepath.Join(staging, name)
	if target == web {
		folder = staging // hosts that take a zip want the page at its top
		err = site.Build(checkout, folder)
	} else {
		err = stageDesktop(tool, folder, system, version)
	}
	if err != nil {
		return "", err
	}
	licences, err := site.Notices(tool)
	if err != nil {
		return "", err
	}
	if err := errors.Join(os.WriteFile(filepath.Join(folder, site.NoticesFile), licences, 0o666), os.MkdirAll(out, 0o777)); err != nil {
		return "", err
	}
	archive, pack := filepath.Join(out, name+".tar.gz"), packTar
	if system == "windows" || target == web {
		archive, pack = filepath.Join(out, name+".zip"), packZip
	}
	var packed bytes.Buffer
	if err := pack(&packed, os.DirFS(staging)); err != nil {
		return "", err
	}
	return archive, os.WriteFile(archive, packed.Bytes(), 0o666)
}

// stageDesktop builds the program beside its manual and the browser's. On Windows it stays a console program, so that
// its commands print; the engine hides the console that a double-click opens.
func stageDesktop(tool site.GoTool, folder, system, version string) error {
	program := "coyote"
	if system == "windows" {
		program += ".exe"
	}
	readme, err := os.ReadFile(filepath.Join(tool.Dir, "README.md"))
	if err != nil {
		return err
	}
	if err := os.CopyFS(filepath.Join(folder, "docs"), os.DirFS(filepath.Join(tool.Dir, "docs"))); err != nil {
		return err
	}
	forBrowsers, err := site.Compile(tool.Dir)
	if err != nil {
		return err
	}
	if err := forBrowsers.Write(filepath.Join(folder, site.ProgramFolder)); err != nil {
		return err
	}
	_, err = tool.Run("build", "-trimpath", "-ldflags=-s -w -X "+module+"/game/cli.releaseVersion="+version, "-o", filepath.Join(folder, program), ".")
	return errors.Join(err, os.WriteFile(filepath.Join(folder, "README.md"), readme, 0o666))
}
