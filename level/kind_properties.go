package level

// The properties that several kinds share.

var (
	moves           = &condition{func(o *Object) bool { return o.Path.Moves() }, "give it a path"}
	turnsRound      = &condition{func(o *Object) bool { return o.Path.Moves() && !o.Flag("once") }, "give it a path, and do not set once"}
	movesOnce       = &condition{func(o *Object) bool { return o.Path.Moves() && o.Flag("once") }, "give it a path, and set once"}
	startsByChannel = &condition{func(o *Object) bool { return o.Text("start") == "channel" }, "set start to channel"}
	rests           = &condition{func(o *Object) bool { return o.Ticks("rest_ms") > 0 }, "raise rest_ms"}
	comesAndGoes    = &condition{func(o *Object) bool { return o.Ticks("on_ms") > 0 && o.Ticks("off_ms") > 0 }, "give it both on_ms and off_ms"}

	movesOrComesAndGoes = &condition{func(o *Object) bool { return moves.holds(o) || comesAndGoes.holds(o) }, "give it a path, or both on_ms and off_ms"}
)

func (p Property) needing(c *condition) Property {
	p.needs = c
	return p
}

func (p Property) looksOnly() Property {
	p.cosmetic = true
	return p
}

// secondRules marks properties that came to an older class with version 2.
func secondRules(properties ...Property) []Property {
	for i := range properties {
		properties[i].rules = 2
	}
	return properties
}

func speed(usual string) Property {
	return Property{Name: "speed", Type: "float", unit: "px/s", Default: usual, max: maxSpeed, help: "How fast it goes."}
}

func duration(name, usual, help string) Property {
	return Property{Name: name, Type: "int", unit: "ms", Default: usual, max: maxWaitMs, help: help}
}

func length(name, usual, help string) Property {
	return Property{Name: name, Type: "float", unit: "px", Default: usual, max: 2000, help: help}
}

func toggle(name, help string) Property {
	return Property{Name: name, Type: "bool", Default: "false", help: help}
}

// drawnAs is the property that picks a thing's picture. The first choice is the default.
func drawnAs(help string, choices ...string) Property {
	return Property{Name: "look", Type: "string", Default: choices[0], Choices: choices, help: "How it is drawn. " + help}.looksOnly()
}

func channel(help string) Property { return Property{Name: "channel", Type: "string", help: help} }

// travel is the properties of whatever follows a path.
func travel() []Property {
	return []Property{
		speed("60").needing(moves),
		duration("wait_ms", "0", "The pause at each end, or once a lap.").needing(turnsRound),
		{Name: pathProperty, Type: "object", help: "A polyline (to and fro) or a polygon (a loop)."},
	}
}

// starts is the properties of whatever can wait to set off along its path.
func starts(touch string) []Property {
	return []Property{
		{
			Name: "start", Type: "string", Default: "always", Choices: []string{"always", "touch", "channel"}, needs: moves,
			help: touch + " (`touch`), or its channel comes on (`channel`), it makes one trip there and back.",
		},
		channel("That starts it.").needing(startsByChannel),
		toggle("once", "It stops at the path's end: a flood, a cart, a falling roof.").needing(moves),
		duration("lead_ms", "2000", "With `once`: after a respawn it resumes this long before where it was at the checkpoint.").needing(movesOnce),
	}
}

func flow(exampleY string) []Property {
	return []Property{
		{Name: "x", Type: "float", unit: "px/s", Default: "0", min: -maxSpeed, max: maxSpeed, help: "Negative is left."},
		{Name: "y", Type: "float", unit: "px/s", Default: "0", min: -maxSpeed, max: maxSpeed, Example: exampleY, help: "Negative is up."},
	}
}

func warnIf(doubtful bool, warning string) string {
	if doubtful {
		return warning
	}
	return ""
}
