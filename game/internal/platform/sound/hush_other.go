//go:build !linux && !js

package sound

// hushDriver has nothing to do where the driver fails quietly.
func hushDriver() {}
