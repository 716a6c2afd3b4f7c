package site

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

const module = "github.com/coyote/coyote"

// GoTool runs the go command in a folder, with more in its environment.
type GoTool struct {
	Dir string
	Env []string
}

// Run gives what the command printed.
func (t GoTool) Run(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir, command.Env = t.Dir, append(os.Environ(), t.Env...)
	output, err := command.Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("go %s failed: %s", args[0], bytes.TrimSpace(failure.Stderr))
	} else if errors.Is(err, exec.ErrNotFound) {
		err = errors.New("building for the browser needs Go, and there is no go command on PATH; install Go, or use a release archive of Coyote, which needs none")
	}
	return strings.TrimSpace(string(output)), err
}

// FindCheckout gives the root of the checkout that the current folder is in.
func FindCheckout() (string, error) {
	root, err := GoTool{}.Run("list", "-m", "-f", "{{if .Main}}{{.Dir}}{{end}}", module)
	if err != nil || root == "" {
		return "", errors.New("this folder is not in a checkout of Coyote")
	}
	return root, nil
}
