//go:build !js

package game

import "github.com/hajimehoshi/ebiten/v2"

// pixelRatios gives the device px to a px of the screen, and to one of the size that Layout is given.
func pixelRatios() (perScreenPx, perLayoutPx float64) {
	if monitor := ebiten.Monitor(); monitor != nil {
		return monitor.DeviceScaleFactor(), monitor.DeviceScaleFactor()
	}
	return 1, 1
}

func (*window) refuseUnreadableDrops() {}

func (*window) shareThread() {}

func growStack() {}
