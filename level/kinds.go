package level

import (
	"image"
	"slices"
)

const (
	maxSpeed  = 10_000    // px/s
	maxWaitMs = 3_600_000 // an hour

	anyArea       = "rectangle, polygon or tile, at any rotation"
	boxOrTile     = "rectangle or tile"
	boxOrPoint    = "rectangle, point or tile"
	pointOrTile   = "point or tile"
	rectangle     = "rectangle"
	pathProperty  = "path"
	routeProperty = "route"
)

// kinds is the one table of classes. Loading, check, the Tiled project of coyote new and the
// reference in the manual all come from it.
var kinds = []Kind{
	{
		Class: "spawn", rules: 1, Color: "#3ecf6e", role: spawnRole,
		shapes: "a point at the middle of the feet, or any shape standing there",
		help:   "Where the player starts. It is lifted out of a floor that it is a little inside.",
	},
	{
		Class: "goal", rules: 1, shapes: boxOrPoint, Color: "#2fd6d0", role: pickupRole, point: pointBox{16, 32, true, false},
		help: "Ends the level.",
		Properties: secondRules(
			Property{Name: "next", Type: "string", cosmetic: true, help: "This exit's own next map, in place of the map's."},
			toggle("hidden", "It is not drawn: for a place that is plainly the end.").looksOnly(),
		),
	},
	{
		Class: "checkpoint", rules: 1, shapes: boxOrPoint, Color: "#2f9fd6", role: pickupRole, point: pointBox{16, 32, true, false},
		help:       "Stores the world. After a death the player comes back on safe ground at it, or as near as there is any.",
		Properties: secondRules(toggle("again", "It can be taken again after a later one, and stores the world anew each time.")),
	},
	{
		Class: "collectible", rules: 1, shapes: boxOrPoint, Color: "#ffd24a", role: pickupRole, point: pointBox{12, 12, false, false},
		help:       "A sun-stone. It stays taken after a death.",
		Properties: secondRules(toggle("carry", "It follows the player, and counts only at the next ground that lasts.")),
	},
	{
		Class: classSolid, rules: 1, shapes: anyArea, Color: "#8a5a3c", SizePx: image.Pt(32, 32), role: terrainRole,
		help: "Blocks from every side. Its properties also work on a solid layer or tile.",
		Properties: secondRules(
			Property{Name: "belt", Type: "float", unit: "px/s", Default: "0", min: -2000, max: 2000, help: "Carries whoever stands on it. Negative is left."},
			Property{Name: "grip", Type: "float", Default: "1", min: 0.01, max: 4, help: "Below 1 is polished stone, slow to start and stop on. Above 1 is mud, which divides the top speed."},
		),
	},
	{
		Class: classOneWay, rules: 1, shapes: anyArea, Color: "#d9a760", SizePx: image.Pt(48, 8), role: terrainRole,
		help: "Can be stood on, and passed from below and from the side.",
	},
	{
		Class: classHazard, rules: 1, shapes: anyArea, Color: "#ff3355", SizePx: image.Pt(48, 8), role: terrainRole,
		help: "Kills. As an object it can move, or come and go.",
		Properties: secondRules(slices.Concat(travel(), starts("When the player comes into its way"), []Property{
			duration("on_ms", "0", "How long it is there each time.").needing(comesAndGoes),
			duration("off_ms", "0", "How long it is away each time. It warns before it is back.").needing(comesAndGoes),
			duration("phase_ms", "0", "How far into that cycle it starts.").needing(comesAndGoes),
			drawnAs("`auto` is a saw if it moves and is small and squarish, rocks if it moves and is large, and otherwise spikes.",
				"auto", "saw", "boulder", "rocks", "flood", "flame", "spikes").needing(movesOrComesAndGoes),
		})...),
	},
	{
		Class: classDecor, rules: 1, shapes: "anything", Color: "#c2188f", role: terrainRole,
		help: "Never collides, whatever its layer says.",
	},
	{
		Class: "platform", rules: 1, shapes: boxOrTile, Color: "#4d6bff", SizePx: image.Pt(48, 16), role: footingRole, trimmed: true,
		help: "Moves along its path, and carries the player.",
		Properties: slices.Concat(travel(), []Property{toggle("oneway", "It can be passed from below and from the side.")}, secondRules(append(starts("When the player steps onto it"),
			drawnAs("`cart` is an ore cart on rails, and `stamp` an iron head on a stem that reaches the roof.", "lift", "cart", "stamp"))...)),
	},
	{
		Class: "path", rules: 1, shapes: "polyline or polygon", Color: "#9fb0ff", role: terrainRole,
		help: "Does nothing itself, and needs no class. Only its shape counts: a thing follows it from where that thing stands.",
	},
	{
		Class: "spring", rules: 1, shapes: boxOrTile, Color: "#ff7fb0", trimmed: true,
		help:       "Launches whoever touches it.",
		Properties: []Property{{Name: "height", Type: "float", unit: "px", Default: "96", min: 1, max: 2000, help: "How high."}},
	},
	{
		Class: "crumble", rules: 1, shapes: boxOrTile, Color: "#e07b39", SizePx: image.Pt(32, 16), role: footingRole, trimmed: true,
		help: "Gives way after it is stood on.",
		Properties: []Property{
			duration("delay_ms", "500", "From being stood on to giving way."),
			duration("return_ms", "2000", "How long it stays away; 0 is for good."),
		},
	},
	{
		Class: "wind", rules: 1, shapes: rectangle, Color: "#b8f0ff", SizePx: image.Pt(64, 128),
		help:       "Moving air, whose speed adds to the player's.",
		Properties: flow("-500"),
		doubt: func(o *Object) string {
			return warnIf(o.Speed("x") == 0 && o.Speed("y") == 0, "this wind is still; give it a property x or y in px/s, such as y = -500 for an updraft")
		},
	},
	{
		Class: "cactus", rules: 1, shapes: boxOrTile, Color: "#3f9b3f", SizePx: image.Pt(16, 24), trimmed: true,
		help: "Hurts, stays put and cannot be killed.",
	},
	{
		Class: "beetle", rules: 1, shapes: pointOrTile, Color: "#d9472b", point: pointBox{14, 10, true, true},
		help:       "Hurts, walks, and turns at edges.",
		Properties: []Property{speed("40")},
	},
	{
		Class: "vulture", rules: 1, shapes: pointOrTile, Color: "#9a5fd0", point: pointBox{16, 12, false, true},
		help:       "Hurts, and flies along its path or hovers.",
		Properties: travel(),
	},
	{
		Class: "sign", rules: 1, shapes: rectangle, Color: "#f2e2c0",
		help: "Shows its text while the player is in it.",
		Properties: []Property{{
			Name: "text", Type: "string", Example: "Press {jump} to jump", help: "`{jump}` and the like show the bound button.",
			absent: func(o placedObject) string { return o.Text },
		}},
		doubt: func(o *Object) string {
			return warnIf(o.Text("text") == "", "this sign says nothing; give it a string property named text")
		},
	},
	{
		Class: "section", rules: 1, shapes: rectangle, Color: "#a0a0a4", SizePx: image.Pt(640, 368),
		help: "Labels a stretch of the level in split times and telemetry.",
		Properties: []Property{{
			Name: "name", Type: "string", help: "Without it, the object's own name.",
			absent: func(o placedObject) string { return o.Name },
		}},
	},
	{
		Class: "refill", rules: 2, shapes: boxOrPoint, Color: "#2fc4bd", role: pickupRole, point: pointBox{16, 16, false, false},
		help:       "Gives back the dash, the air jump and the howl. It is taken only if one of them is spent.",
		Properties: []Property{duration("return_ms", "2500", "How long it stays away; 0 is for good.")},
	},
	{
		Class: "switch", rules: 2, shapes: boxOrPoint, Color: "#35e0b0", point: pointBox{16, 16, false, false},
		help: "A swing, a dash or a howl turns its channel on. A channel is on while any of its switches is.",
		Properties: slices.Concat([]Property{
			channel("The name that wires it to gates and movers."),
			duration("hold_ms", "0", "How long it stays on; 0 is for good."),
			toggle("touch", "Any touch strikes it too."),
			toggle("toggle", "Each strike flips it."),
			toggle("deaf", "A howl passes it by."),
			toggle("hidden", "It is not drawn: for set pieces.").looksOnly(),
		}, travel()),
	},
	{
		Class: "gate", rules: 2, shapes: boxOrTile, Color: "#7f8fb0", SizePx: image.Pt(16, 48), role: footingRole, trimmed: true, opener: "switch",
		help:       "Solid while its channel is off. It never closes on the player: it waits until they are clear.",
		Properties: []Property{channel("The name that its switches have."), toggle("invert", "It is solid while its channel is on.")},
	},
	{
		Class: "key", rules: 2, shapes: boxOrPoint, Color: "#7fe8e0", role: pickupRole, point: pointBox{14, 14, false, false},
		help:       "Follows the player once touched.",
		Properties: []Property{channel("It opens a door of the same name.")},
	},
	{
		Class: "door", rules: 2, shapes: boxOrTile, Color: "#a5763f", SizePx: image.Pt(16, 48), role: footingRole, trimmed: true, opener: "key",
		help:       "Solid until touched with a key, which it spends. Pieces that continue each other are one door.",
		Properties: []Property{channel("It takes a key of the same name.")},
	},
	{
		Class: "breakable", rules: 2, shapes: boxOrTile, Color: "#c9a27a", SizePx: image.Pt(16, 32), role: footingRole, trimmed: true,
		help: "Solid until a dash or a swing breaks it. The dash goes on through.",
	},
	{
		Class: "echo", rules: 2, shapes: boxOrTile, Color: "#8fd8ff", SizePx: image.Pt(32, 16), role: footingRole, trimmed: true,
		help:       "Solid for a while after a howl strikes it. It waits like a gate, and leaves coyote time.",
		Properties: []Property{duration("hold_ms", "1000", "How long a howl holds it; 0 is until a respawn."), toggle("invert", "It is solid except then.")},
	},
	{
		Class: "water", rules: 2, shapes: rectangle, Color: "#3d7fd9", SizePx: image.Pt(96, 48),
		help:       "The player floats up, swims eight ways and leaps out at the surface. `x` and `y` are a current.",
		Properties: slices.Concat(flow(""), travel(), starts("When the player touches it")),
	},
	{
		Class: "ladder", rules: 2, shapes: boxOrTile, Color: "#d9b06a", SizePx: image.Pt(16, 64), role: footingRole,
		help: "Up or down takes hold. Its top can be stood on.",
	},
	{
		Class: "secret", rules: 2, shapes: rectangle, Color: "#b58cff", SizePx: image.Pt(64, 48),
		help: "What is drawn in front of it fades while the player is inside. It counts as found.",
	},
	{
		Class: "rival", rules: 2, shapes: pointOrTile, Color: "#e8e8f4", point: pointBox{12, 22, true, true}, cosmetic: true,
		help: "The jackrabbit. It runs an input script under the same rules with standard settings, touches nothing, and fades when the script ends. It carries the moon, unless the map's sky has it.",
		Properties: []Property{
			{Name: routeProperty, Type: "file", help: "The script, of up to ten minutes. `coyote solve` writes one."},
			{Name: "start", Type: "string", Default: "always", Choices: []string{"always", "channel"}, help: "`channel`: it waits until its channel comes on."},
			channel("That starts it.").needing(startsByChannel),
			duration("lead_ms", "2000", "After a respawn it resumes this long before where it was at the checkpoint."),
			toggle("relay", "It is the map's previous rival, running on: it takes that one's place when its script ends, and sets off no sooner. With `start`, a race waits for a slow player."),
		},
	},
	{
		Class: "boss", rules: 2, shapes: pointOrTile, Color: "#ff2079", point: pointBox{44, 26, false, true},
		help: "The old vulture. It warns, swoops along its path, rests at the end and flies back, over and over. It hurts and a swing only bounces off it, " +
			"except while it rests: then one swing drives it off, and turns its channel on for good. A fight is several, each `after` the one before.",
		Properties: []Property{
			channel("That comes on when it is struck.").needing(rests),
			{Name: "after", Type: "string", help: "It is away until this channel comes on."},
			speed("240").needing(moves),
			{Name: pathProperty, Type: "object", help: "A polyline (there and back) or a polygon (a lap)."},
			duration("warn_ms", "900", "How long it rears and shows its path."),
			duration("rest_ms", "1500", "How long it is open to a swing; with 0 it cannot be driven off."),
			length("sight", "160", "It wakes when the player is this near to anywhere that it flies."),
			length("stalk", "0", "While it warns it moves up to this far to either side, to end its swoop on the player."),
			{Name: "gust", Type: "float", unit: "px/s", Default: "0", max: maxSpeed, help: "While it warns, its wings blow the player away from it, as far off as `sight`."},
			toggle("final", "When it is struck it falls, and lies beaten.").looksOnly().needing(rests),
		},
	},
	{
		Class: "camera", rules: 2, shapes: rectangle, Color: "#ffffff", SizePx: image.Pt(640, 368), cosmetic: true,
		help: "Frames the view while the player is inside.",
	},
}
