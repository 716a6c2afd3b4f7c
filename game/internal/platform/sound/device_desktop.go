//go:build !js

package sound

import "github.com/ebitengine/oto/v3"

func bufferFrames() int { return 1280 }

func (*Mixer) preparePlatform() { silenceDriverLog() }

func resumeAfterInterruptions(*oto.Context) {}
