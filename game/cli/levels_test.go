//go:build !js

package cli

import (
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/packtest"
)

func TestLevelsListsAPackOfAnyShape(t *testing.T) {
	for json, last := range map[bool]string{
		true:  `{"id":"room-6-8","name":"Room 6-8","chapter":6,"optional":true,"features":[],"setPiece":false,"secret":true}`,
		false: "room-6-8  Room 6-8  chapter 6, secret",
	} {
		var out strings.Builder
		err := (&levelsCommand{JSON: json}).list(&out, packtest.New(t, 8, 8, 8, 8, 8, 8))
		if lines := strings.Split(strings.TrimSpace(out.String()), "\n"); err != nil || len(lines) != 48 || lines[47] != last {
			t.Errorf("%v:\n%s", err, out.String())
		}
	}
}
