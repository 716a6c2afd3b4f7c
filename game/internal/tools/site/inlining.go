package site

// HotCallsFile lists the calls to inline whatever their size, since a call is dear in WebAssembly. `bench calls` writes it.
// It knows a call by its line in its function, so an edit makes it a little less complete, and never wrong.
const HotCallsFile = "game/internal/tools/site/hot_calls.txt"

const engine = "github.com/hajimehoshi/ebiten/v2"

// These are the busiest packages of a frame and of the launch.
var (
	busyLibraries = []string{
		"runtime", "internal/runtime/...", "internal/abi", "internal/bytealg", "sync", "sync/atomic", "syscall/js",
		"math", "math/bits", "image", "image/color", "image/png", "compress/flate",
		engine, engine + "/internal/atlas", engine + "/internal/buffered", engine + "/internal/mipmap", engine + "/internal/graphics...",
	}
	busyPackages = []string{
		"internal/tilecode", "level/...", "physics", "player", "juice", "game/world", "game/replay", "game/internal/play",
		"game/internal/render/...", "game/internal/platform/sound",
	}
)

// buildFlags turns inlining off outside them, which takes a tenth off the download.
func buildFlags() []string {
	flags := []string{"-trimpath", "-buildvcs=false", "-ldflags=-w", "-gcflags=all=-l"}
	for _, library := range busyLibraries {
		flags = append(flags, "-gcflags="+library+"=")
	}
	for _, own := range busyPackages {
		flags = append(flags, "-gcflags="+module+"/"+own+"=-pgoprofile="+HotCallsFile+" -d=pgoinlinecdfthreshold=100,pgodevirtualize=0")
	}
	return flags
}
