//go:build !js

package sound

import (
	"time"

	"github.com/ebitengine/oto/v3"
)

func bufferFrames() int { return 1280 }

func (*Mixer) preparePlatform() { silenceDriverLog() }

func resumeAfterInterruptions(*oto.Context) {}

func suspendWhileHidden(*oto.Context) {}

// runner has nothing to do on the desktop, where sound has a thread of its own.
type runner struct{}

func (*runner) begin(*oto.Player, int) {}
func (*runner) run(time.Time)          {}
