package solver

import (
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const (
	px       = physics.Pixel
	tile     = 16 * px
	cellSize = 8 * px
	// maxCells bounds the lattice of a huge map, and maxReach the energy that it tells apart.
	maxCells = 1_600_000
	maxReach = 44
	// glide is the cells of level flight at the top of any arc.
	glide = 3
)

// cell describes one place for the feet.
type cell struct {
	blocked, harmful bool
	wall             int8  // the side of a wall to kick
	refill           uint8 // the reach that the player can leave with
	// The way that a current runs, if a swimmer can hardly go against it.
	currentX, currentY int8
}

// against is what the current adds to a step from the cell.
func (c cell) against(dx, dy int) int32 {
	if dx*int(c.currentX) < 0 || dy*int(c.currentY) < 0 {
		return currentCost
	}
	return 0
}

// lattice is a level as a lattice of places. Movement on it is a caricature of the real thing: a
// step upward or sideways through the air spends one unit of reach, and footholds refill it.
type lattice struct {
	origin        physics.Point
	columns, rows int
	cells         []cell
	partial       bool // the map goes on beyond it

	first    *world.World // as the level starts
	fixtures []fixture
	wires    []wire // by cell; nil if there are no fixtures

	moves                          player.Abilities
	howlRange, swingReach          physics.Px
	runSpeed, swimSpeed, howlSpeed physics.Speed

	gravity                     float64 // px/s², rising
	jump, airJump, dash, stored int     // reach; stored is that of all the air jumps and dashes
	most                        int     // the greatest refill
}

func reachOf(pixels float64) int { return int(pixels/cellSize.Float() + 0.5) }

// newLattice takes a world before its first tick.
func newLattice(w *world.World, values *settings.Values, tuning *player.Tuning) *lattice {
	apex := values.Get(settings.JumpApexMs) / 1000
	fresh := w.Player().Status(tuning)
	c := &lattice{
		first: w, moves: tuning.Moves(), swingReach: physics.ToPx(values.Get(settings.AttackReach)),
		runSpeed: physics.ToSpeed(values.Get(settings.RunSpeed)), swimSpeed: physics.ToSpeed(values.Get(settings.SwimSpeed)),
		gravity: 2 * values.Get(settings.JumpHeight) / (apex * apex),
		jump:    reachOf(values.Get(settings.JumpHeight)),
		airJump: reachOf(values.Get(settings.AirJumpHeight)),
		dash:    reachOf(values.Get(settings.DashSpeed)*values.Get(settings.DashMs)/1000) + 1,
	}
	c.stored = fresh.AirJumps*c.airJump + fresh.AirDashes*c.dash
	c.howlSpeed, c.howlRange = tuning.Howl()
	c.frame(w.Level)

	var pogo int
	if tuning.Moves().Attack {
		pogo = reachOf(values.Get(settings.PogoHeight))
	}
	for _, shape := range w.Level.Terrain.AppendShapes(nil, c.area()) {
		c.addShape(shape, pogo, tuning.Invincible())
	}
	c.addThings(w, pogo)
	for i := range c.cells {
		if here := &c.cells[i]; here.harmful {
			here.refill = 0
		} else if c.moves.WallJump && here.wall == 0 {
			here.wall = c.wallBeside(i)
		}
	}
	return c
}

// frame covers the map and the sky above it, or as much around the spawn as the limit allows.
func (c *lattice) frame(lv *level.Level) {
	area := lv.Terrain.Bounds()
	area.Top -= 12 * tile
	spawn := physics.BoxOnFeet(lv.Spawn, 0, 0)
	area = area.Union(spawn)
	for radius := max(area.Right-area.Left, area.Bottom-area.Top); ; radius -= radius / 8 {
		near := spawn.Grow(radius)
		left, top := max(area.Left, near.Left), max(area.Top, near.Top)
		c.origin = physics.Point{X: left &^ (cellSize - 1), Y: top &^ (cellSize - 1)}
		c.columns = int((min(area.Right, near.Right)-c.origin.X)/cellSize) + 1
		c.rows = int((min(area.Bottom, near.Bottom)-c.origin.Y)/cellSize) + 2
		if c.columns*c.rows <= maxCells {
			c.cells = make([]cell, c.columns*c.rows)
			return
		}
		c.partial = true
	}
}

// strikes is the moves that can set a thing off.
func (c *lattice) strikes() player.Buttons {
	return player.Attack*player.Buttons(bitsOf(c.moves.Attack)) | player.Dash*player.Buttons(bitsOf(c.moves.Dash)) | player.Howl*player.Buttons(bitsOf(c.moves.Howl))
}

func (c *lattice) area() physics.Box {
	return physics.Box{
		Left: c.origin.X, Top: c.origin.Y,
		Right: c.origin.X + physics.Px(c.columns)*cellSize, Bottom: c.origin.Y + physics.Px(c.rows)*cellSize,
	}
}

func (c *lattice) nearest(at physics.Point) (column, row int) {
	const cellBits = 19
	return int((at.X - c.origin.X + cellSize/2) >> cellBits), int((at.Y - c.origin.Y + cellSize/2 - 1) >> cellBits)
}

func (c *lattice) index(column, row int) (int, bool) {
	return row*c.columns + column, column >= 0 && column < c.columns && row >= 0 && row < c.rows
}

// each visits the cells whose feet are in an area, to the nearest cell.
func (c *lattice) each(area physics.Box, visit func(index int, feet physics.Point)) {
	left, top := c.nearest(physics.Point{X: area.Left, Y: area.Top})
	right, bottom := c.nearest(physics.Point{X: area.Right, Y: area.Bottom})
	for row := max(0, top); row <= min(c.rows-1, bottom); row++ {
		for column := max(0, left); column <= min(c.columns-1, right); column++ {
			visit(row*c.columns+column, physics.Point{X: c.origin.X + physics.Px(column)*cellSize, Y: c.origin.Y + physics.Px(row)*cellSize})
		}
	}
}

// touching is where the feet are when the body touches a box.
func touching(box physics.Box) physics.Box {
	return physics.Box{Left: box.Left - player.Width/2, Top: box.Top, Right: box.Right + player.Width/2, Bottom: box.Bottom + player.Height}
}

// above is where the feet are when a downward swing hits a box.
func above(box physics.Box) physics.Box {
	return physics.Box{Left: box.Left - cellSize, Top: box.Top - 20*px, Right: box.Right + cellSize, Bottom: box.Top}
}

// coreAt is the part of the body that every place nearest to a cell has in common.
func coreAt(feet physics.Point) physics.Box {
	return physics.Box{Left: feet.X - 2*px, Top: feet.Y - 18*px, Right: feet.X + 2*px, Bottom: feet.Y - 4*px}
}

// refillFor gives the reach after a foothold from which the player rises so far.
func (c *lattice) refillFor(rise int) uint8 {
	reach := min(maxReach, rise+c.stored+glide)
	c.most = max(c.most, reach)
	return uint8(reach)
}

func (c *lattice) grant(index, rise int) {
	c.cells[index].refill = max(c.cells[index].refill, c.refillFor(rise))
}

func (c *lattice) grantIn(area physics.Box, rise int) {
	c.each(area, func(index int, _ physics.Point) { c.grant(index, rise) })
}

func (c *lattice) addShape(shape physics.Shape, pogo int, invincible bool) {
	c.each(touching(shape.Box), func(index int, feet physics.Point) {
		core := coreAt(feet)
		sole := physics.Box{Left: core.Left, Top: core.Bottom, Right: core.Right, Bottom: feet.Y + 4*px + 1}
		switch inside := shape.Meets(core); {
		case shape.Material == physics.Hazard:
			c.cells[index].harmful = c.cells[index].harmful || inside && !invincible
		case inside:
			c.cells[index].blocked = c.cells[index].blocked || shape.Material == physics.Solid
		case shape.Meets(sole):
			c.grant(index, c.jump)
		}
	})
	if shape.Material == physics.Hazard && pogo > 0 {
		c.grantIn(above(shape.Box), pogo)
	}
}

// wallBeside counts the map's edges, which are walls too.
func (c *lattice) wallBeside(index int) int8 {
	switch column := index % c.columns; {
	case column <= 1 || c.cells[index-1].blocked:
		return -1
	case column >= c.columns-2 || c.cells[index+1].blocked:
		return 1
	default:
		return 0
	}
}

// reach is what a player has left to spend before they must fall.
func (c *lattice) reach(p *player.Player, status *player.Status) int {
	reach := status.AirJumps*c.airJump + status.AirDashes*c.dash
	switch rising := -p.Velocity().Y.Float(); {
	case hasFoothold(p) || status.CoyoteOpen:
		reach += c.jump + glide
	case p.State() == player.Dashing:
		reach += c.dash/2 + glide
	case rising > 0:
		reach += reachOf(rising*rising/(2*c.gravity)) + glide
	case rising > -150:
		reach++
	}
	return reach
}

// overspeed is the sideways speed beyond a run that a slide has earned.
func (c *lattice) overspeed(p *player.Player) physics.Speed {
	if !c.moves.Slide || p.State() == player.Dashing {
		return 0
	}
	return max(0, physics.Abs(p.Velocity().X)-c.runSpeed)
}
