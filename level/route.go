package level

import (
	"github.com/coyote/coyote/level/internal/tiled"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player/script"
)

// Every rival's run is played through when its level starts.
const (
	maxRivals     = 32
	maxRouteTicks = 10 * 60 * physics.TicksPerSecond
)

// route reads a rival's script. Without one it stands still.
func (b *builder) route(o placedObject, name string) script.Script {
	if b.rivals++; b.rivals > maxRivals {
		b.warnf(o.place(), "this rival is over the limit of 32, so it stands still; remove it")
		return nil
	}
	if name == "" {
		b.warnf(o.place(), "this rival has no route, so it stands still; choose an input script in a file property named route")
		return nil
	}
	file, found, err := b.files.Find(tiled.Resolve(b.doc.Path, name))
	if err != nil {
		b.warnf(o.place(), "cannot open its route %.200s, so this rival stands still; put the file there, or choose it again", found)
		return nil
	}
	defer func() { _ = file.Close() }() // it was only read
	route, err := script.Read(file)
	if err != nil {
		b.warnf(o.place(), "this rival stands still, because of its route %.200s: %v", found, err)
		return nil
	}
	ticks := 0
	for _, hold := range route {
		ticks += int(hold.Ticks)
	}
	if ticks > maxRouteTicks {
		b.warnf(o.place(), "its route %.200s is over the limit of ten minutes, so this rival stands still; shorten it", found)
		return nil
	}
	return route
}
