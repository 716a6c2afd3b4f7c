//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/replay"
)

// standardStream stands for standard input or output where a file's name is expected.
const standardStream = "-"

// openInput opens a file that the user named as a script, a profile or a replay: its kind.
func openInput(path, kind string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s: this is a folder; name the %s's file", path, kind)
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: no such file; check the %s's path", path, kind)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: cannot read the %s: %w", path, kind, withoutPath(err))
	}
	return file, nil
}

// readFile reads a whole file of some kind.
func readFile(path, kind string) ([]byte, error) {
	file, err := openInput(path, kind)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return readAll(file, path)
}

// readAll reads to the end, within the limit on one file.
func readAll(source io.Reader, name string) ([]byte, error) {
	const maxBytes = 64 << 20
	data, err := io.ReadAll(io.LimitReader(source, maxBytes+1))
	if len(data) > maxBytes {
		return nil, fmt.Errorf("%s: over the limit of 64 MB for one file", name)
	}
	return data, err
}

// writeOutput writes the result of some kind to the file that a flag named.
func (e *env) writeOutput(flag, path, kind string, data []byte) error {
	if path == standardStream {
		_, err := e.stdout.Write(data)
		return err
	}
	if err := os.WriteFile(path, data, 0o666); err != nil {
		return fmt.Errorf("%s: cannot write the %s: %w; give %s a file in a folder that you can write to", path, kind, withoutPath(err), flag)
	}
	return nil
}

// overwrites reports whether writing to output would replace one of the inputs.
func overwrites(output string, inputs ...string) bool {
	target, err := os.Stat(output)
	return err == nil && slices.ContainsFunc(inputs, func(path string) bool {
		input, err := os.Stat(path)
		return err == nil && os.SameFile(target, input)
	})
}

// openSaves opens the player's saves for a command that only shows them.
func (e *env) openSaves() (*store.Store, error) {
	if info, err := os.Stat(e.dataDir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s: this is a file; give --data-dir or COYOTE_DATA_DIR the folder that holds the saves", e.dataDir)
	}
	return store.OpenToRead(e.dataDir), nil
}

// passOnNotices prints what the game would have shown on the screen, and any warnings beside.
func (e *env) passOnNotices(saves *store.Store, warnings ...string) {
	for notice, ok := saves.Notice(); ok; notice, ok = saves.Notice() {
		fmt.Fprintf(e.stderr, "coyote: %s: %s\n", saves.Where(""), notice)
	}
	for _, warning := range warnings {
		fmt.Fprintln(e.stderr, "coyote:", warning)
	}
}

// nothingReadable is the error of a command whose one document cannot be read, and has no good copy.
func nothingReadable(saves *store.Store, verb string) error {
	notice, _ := saves.Notice()
	cause, _, _ := strings.Cut(notice, ". ") // the rest says how the game carries on
	return fmt.Errorf("%s: %s, so there is nothing to %s", saves.Where(""), strings.TrimSuffix(cause, "."), verb)
}

func withoutPath(err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err
	}
	return err
}

func readScript[S replay.Script | *replay.Scenario](path string, e *env, read func(io.Reader) (S, error)) (S, error) {
	source, name := e.stdin, "standard input"
	if path != standardStream {
		file, err := openInput(path, "script")
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
		source, name = file, path
	}
	inputs, err := read(source)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return inputs, nil
}

func parseReplay(data []byte, name string) (*replay.Replay, error) {
	run, err := replay.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return run, nil
}
