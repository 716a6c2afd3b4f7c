//go:build !js

package main

import (
	"embed"

	"github.com/coyote/coyote/game/cli"
)

// source is all that the browser version is built from, so that an installed coyote can export a game.
// The linker keeps one copy of the files that other packages embed too.
//
//go:embed go.mod go.sum main.go
//go:embed assets/*.go assets/art/atlas.png assets/backdrops assets/maps
//go:embed internal/*/*.go juice/*.go level/*.go level/internal/*/*.go physics/*.go player/*.go player/*/*.go settings/*.go
//go:embed game/*.go game/*/*.go game/replay/*.bin game/internal/*/*.go game/internal/*/*/*.go game/internal/*/*/*/*.go
//go:embed game/internal/tools/site/hot_calls.txt game/internal/render/draw/*.kage game/internal/platform/sound/*/*.song
var source embed.FS

func init() { cli.SetSource(source) }
