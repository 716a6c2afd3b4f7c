//go:build !linux && !js

package sound

// silenceDriverLog has nothing to do where the driver fails quietly.
func silenceDriverLog() {}
