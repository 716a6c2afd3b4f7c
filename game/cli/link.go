//go:build !js

package cli

import (
	"cmp"
	"fmt"
	"net/url"
	"strings"

	"github.com/coyote/coyote/game/internal/platform/share"
)

// baseFlag is the flag of every command that can make a link.
type baseFlag struct {
	Base linkBase `help:"The address of the browser version that links lead to. By default it is that of 'coyote web', on the machine of whoever opens one." env:"COYOTE_LINK_BASE" placeholder:"URL"`
}

type linkBase string

// Validate is called by the parser.
func (b linkBase) Validate() error {
	if b != "" && pageOf(string(b)) == "" {
		return fmt.Errorf("%.80q is not a web address; write the whole of it, from https:// or http:// on", string(b))
	}
	return nil
}

// pageOf gives a web address without its fragment, and nothing for any other text.
func pageOf(address string) string {
	page, _, _ := strings.Cut(strings.TrimSpace(address), "#")
	parsed, err := url.Parse(page)
	if err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return ""
	}
	return parsed.String()
}

type linkCommand struct {
	Replay string `arg:"" help:"A replay, a link, or - for standard input."`
	Map    string `help:"The map or the pack that it was recorded in, to check the run first, if that is neither built in nor kept." placeholder:"MAP"`
	baseFlag
	mapFlags
}

func (c *linkCommand) Run(e *env) error {
	recorded, err := e.readRecording(c.Replay)
	if err != nil {
		return err
	}
	lv, err := recorded.levelIfAtHand(&c.mapFlags, c.Map, e)
	run := recorded.run
	switch {
	case err != nil:
	case lv != nil: // a run that does not verify would give a link that nobody can open
		run, err = recorded.verified(lv)
	case recorded.link != nil:
		_, err = recorded.source(&c.mapFlags, c.Map, e)
	}
	if err != nil {
		return err
	}
	fragment, err := run.Link()
	if err != nil {
		return fmt.Errorf("%s: %w", recorded.name, err)
	}
	if run.LevelID == "" {
		fmt.Fprintln(e.stderr, "coyote: the link does not hold the map, so whoever opens it needs that too")
	}
	page := cmp.Or(pageOf(string(c.Base)), pageOf(c.Replay))
	if page == "" {
		page = share.LocalPage
		fmt.Fprintln(e.stderr, "coyote: this link opens with `coyote LINK`, or where `coyote web` runs; for one that opens anywhere, give --base the address of a published game")
	}
	_, err = fmt.Fprintln(e.stdout, page+fragment)
	return err
}
