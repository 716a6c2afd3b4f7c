//go:build !js

package input

const wheelUnitsPerNotch = 1

// betweenUpdates has nothing to catch on the desktop, where a window is updated even out of focus.
type betweenUpdates struct{}

func (*betweenUpdates) watch()                {}
func (*betweenUpdates) addTo(*Raw, KeyClaims) {}
