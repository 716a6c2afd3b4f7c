//go:build !js

package cli

import (
	"bytes"
	"fmt"
	"os"
	"strings"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/level"
)

// recording is a REPLAY argument that has been read: a replay, or a link that becomes one on its level.
type recording struct {
	name string // for messages
	// run is the replay. Of a link it is only the heading.
	run  *replay.Replay
	link *replay.Link
}

// isLink tells a link, even one that is cut short, from a file's name.
func isLink(argument string) bool {
	if _, err := os.Stat(argument); err == nil {
		return false
	}
	return strings.Contains(argument, replay.LinkMark) || strings.Contains(argument, "://") || strings.HasPrefix(argument, "#")
}

// readRecording takes a link, or a file or standard input that holds a replay or a link.
func (e *env) readRecording(argument string) (recording, error) {
	var data []byte
	var err error
	switch {
	case isLink(argument):
		return parseLink(argument, "link")
	case argument == standardStream:
		argument = "standard input"
		data, err = readAll(e.stdin, argument)
	default:
		data, err = readFile(argument, "replay")
	}
	if err != nil {
		return recording{}, err
	}
	return parseRecording(data, argument)
}

func parseRecording(data []byte, name string) (recording, error) {
	if isWholeRun(data, name) {
		return recording{}, &wholeRunError{name, data}
	}
	run, err := parseReplay(data, name)
	if err != nil && bytes.Contains(data, []byte(replay.LinkMark)) {
		return parseLink(string(data), name)
	}
	return recording{name: name, run: run}, err
}

func parseLink(address, name string) (recording, error) {
	link, err := replay.ParseLink(address)
	if err != nil {
		return recording{}, fmt.Errorf("%s: %w", name, err)
	}
	return recording{name: name, run: link.Heading(), link: link}, nil
}

// source is mapFlags.sourceOf, with the recording's name in an error.
func (r recording) source(flags *mapFlags, mapName string, e *env) (catalog.Source, error) {
	source, err := flags.sourceOf(r.run, mapName, e)
	if err != nil {
		return source, fmt.Errorf("%s: %w", r.name, err)
	}
	return source, nil
}

// on gives the whole replay, which for a link means playing it on its level.
func (r recording) on(lv *level.Level) (*replay.Replay, error) {
	if r.link == nil {
		return r.run, nil
	}
	run, err := r.link.Replay(lv)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", r.name, err)
	}
	return run, nil
}

// verified is on, for a run that must come out as it was recorded.
func (r recording) verified(lv *level.Level) (*replay.Replay, error) {
	run, err := r.on(lv)
	if err != nil {
		return nil, err
	}
	if err := run.Verify(lv); err != nil {
		return nil, fmt.Errorf("%s: %w", r.name, err)
	}
	return run, nil
}

// levelIfAtHand loads the recording's level, for a command that can do without. It gives nil if none is named or found.
func (r recording) levelIfAtHand(flags *mapFlags, mapName string, e *env) (*level.Level, error) {
	source, err := r.source(flags, mapName, e)
	switch {
	case err == nil:
		return source.Load()
	case mapName != "":
		return nil, err
	}
	return nil, nil
}
