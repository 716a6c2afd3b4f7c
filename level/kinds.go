package level

import "image"

const (
	maxSpeed  = 10_000    // px/s
	maxWaitMs = 3_600_000 // an hour

	anyArea      = "rectangle, polygon or tile, at any rotation"
	boxOrTile    = "rectangle or tile"
	boxOrPoint   = "rectangle, point or tile"
	pointOrTile  = "point or tile"
	rectangle    = "rectangle"
	pathProperty = "path"
)

// kinds is the one table of classes. Loading, check, the Tiled project of coyote new and the
// reference in the manual all come from it.
var kinds = []Kind{
	{
		Class: "spawn", Rules: 1, Color: "#3ecf6e", role: spawnRole,
		Shapes: "a point at the middle of the feet, or any shape standing there",
		Help:   "Where the player starts. It is lifted out of a floor that it is a little inside.",
	},
	{
		Class: "goal", Rules: 1, Shapes: boxOrPoint, Color: "#2fd6d0", role: pickupRole, point: pointBox{16, 32, true, false},
		Help: "Ends the level.",
	},
	{
		Class: "checkpoint", Rules: 1, Shapes: boxOrPoint, Color: "#2f9fd6", role: pickupRole, point: pointBox{16, 32, true, false},
		Help: "Where the player comes back after a death.",
	},
	{
		Class: "collectible", Rules: 1, Shapes: boxOrPoint, Color: "#ffd24a", role: pickupRole, point: pointBox{12, 12, false, false},
		Help: "A sun-stone. It stays taken after a death.",
	},
	{
		Class: classSolid, Rules: 1, Shapes: anyArea, Color: "#8a5a3c", SizePx: image.Pt(32, 32), role: terrainRole,
		Help: "Blocks from every side.",
	},
	{
		Class: classOneWay, Rules: 1, Shapes: anyArea, Color: "#d9a760", SizePx: image.Pt(48, 8), role: terrainRole,
		Help: "Can be stood on, and passed from below and from the side.",
	},
	{
		Class: classHazard, Rules: 1, Shapes: anyArea, Color: "#ff3355", SizePx: image.Pt(48, 8), role: terrainRole,
		Help: "Kills.",
	},
	{
		Class: classDecor, Rules: 1, Shapes: "anything", Color: "#c2188f", role: terrainRole,
		Help: "Never collides, whatever its layer says.",
	},
	{
		Class: "platform", Rules: 1, Shapes: boxOrTile, Color: "#4d6bff", SizePx: image.Pt(48, 16), role: footingRole, trimmed: true,
		Help:       "Moves along its path, and carries the player.",
		Properties: append(travel(), toggle("oneway", "It can be passed from below and from the side.")),
	},
	{
		Class: "path", Rules: 1, Shapes: "polyline or polygon", Color: "#9fb0ff", role: terrainRole,
		Help: "Does nothing itself, and needs no class. Only its shape counts: a thing follows it from where that thing stands.",
	},
	{
		Class: "spring", Rules: 1, Shapes: boxOrTile, Color: "#ff7fb0", trimmed: true,
		Help:       "Launches whoever touches it.",
		Properties: []Property{{Name: "height", Type: "float", Unit: "px", Default: "96", Min: 1, Max: 2000, Help: "How high."}},
	},
	{
		Class: "crumble", Rules: 1, Shapes: boxOrTile, Color: "#e07b39", SizePx: image.Pt(32, 16), role: footingRole, trimmed: true,
		Help: "Gives way after it is stood on.",
		Properties: []Property{
			duration("delay_ms", "500", "From being stood on to giving way."),
			duration("return_ms", "2000", "How long it stays away; 0 is for good."),
		},
	},
	{
		Class: "wind", Rules: 1, Shapes: rectangle, Color: "#b8f0ff", SizePx: image.Pt(64, 128),
		Help:       "Moving air, whose speed adds to the player's.",
		Properties: flow("-500"),
		doubt: func(o *Object) string {
			return warnIf(o.Speed("x") == 0 && o.Speed("y") == 0, "this wind is still; give it a property x or y in px/s, such as y = -500 for an updraft")
		},
	},
	{
		Class: "cactus", Rules: 1, Shapes: boxOrTile, Color: "#3f9b3f", SizePx: image.Pt(16, 24), trimmed: true,
		Help: "Hurts, stays put and cannot be killed.",
	},
	{
		Class: "beetle", Rules: 1, Shapes: pointOrTile, Color: "#d9472b", point: pointBox{14, 10, true, true},
		Help:       "Hurts, walks, and turns at edges.",
		Properties: []Property{speed("40")},
	},
	{
		Class: "vulture", Rules: 1, Shapes: pointOrTile, Color: "#9a5fd0", point: pointBox{16, 12, false, true},
		Help:       "Hurts, and flies along its path or hovers.",
		Properties: travel(),
	},
	{
		Class: "sign", Rules: 1, Shapes: rectangle, Color: "#f2e2c0",
		Help: "Shows its text while the player is in it.",
		Properties: []Property{{
			Name: "text", Type: "string", Example: "Press {jump} to jump", Help: "`{jump}` and the like show the bound button.",
			absent: func(o placedObject) string { return o.Text },
		}},
		doubt: func(o *Object) string {
			return warnIf(o.Text("text") == "", "this sign says nothing; give it a string property named text")
		},
	},
	{
		Class: "section", Rules: 1, Shapes: rectangle, Color: "#a0a0a4", SizePx: image.Pt(640, 368),
		Help: "Labels a stretch of the level in split times and telemetry.",
		Properties: []Property{{
			Name: "name", Type: "string", Help: "Without it, the object's own name.",
			absent: func(o placedObject) string { return o.Name },
		}},
	},
	{
		Class: "refill", Rules: 2, Shapes: boxOrPoint, Color: "#2fc4bd", role: pickupRole, point: pointBox{16, 16, false, false},
		Help:       "Gives back the dash, the air jump and the howl. It is taken only if one of them is spent.",
		Properties: []Property{duration("return_ms", "2500", "How long it stays away; 0 is for good.")},
	},
}

func speed(usual string) Property {
	return Property{Name: "speed", Type: "float", Unit: "px/s", Default: usual, Max: maxSpeed, Help: "How fast it goes."}
}

func duration(name, usual, help string) Property {
	return Property{Name: name, Type: "int", Unit: "ms", Default: usual, Max: maxWaitMs, Help: help}
}

func toggle(name, help string) Property {
	return Property{Name: name, Type: "bool", Default: "false", Help: help}
}

// travel is the properties of whatever follows a path.
func travel() []Property {
	return []Property{
		speed("60"),
		duration("wait_ms", "0", "The pause at each end, or once a lap."),
		{Name: pathProperty, Type: "object", Help: "A polyline (to and fro) or a polygon (a loop)."},
	}
}

func flow(exampleY string) []Property {
	return []Property{
		{Name: "x", Type: "float", Unit: "px/s", Default: "0", Min: -maxSpeed, Max: maxSpeed, Help: "Negative is left."},
		{Name: "y", Type: "float", Unit: "px/s", Default: "0", Min: -maxSpeed, Max: maxSpeed, Example: exampleY, Help: "Negative is up."},
	}
}

func warnIf(doubtful bool, warning string) string {
	if doubtful {
		return warning
	}
	return ""
}
