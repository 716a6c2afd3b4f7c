//go:build !js

package cli

import (
	"cmp"
	"runtime/debug"
)

// releaseVersion is set by the linker in a release.
var releaseVersion string

// version is the release's, or else the one that Go derives from the module or the checkout.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		return cmp.Or(releaseVersion, info.Main.Version, "development build")
	}
	return cmp.Or(releaseVersion, "development build")
}
