//go:build !js

package sound

const bufferFrames = 1280

func (*Mixer) preparePlatform() { hushDriver() }
