//go:build !js

package sound

func bufferFrames() int { return 1280 }

func (*Mixer) preparePlatform() { silenceDriverLog() }
