package level

// wiredThing is an object that has a channel.
type wiredThing struct {
	placedObject
	kind    *Kind
	look    *Look // of one that waits to be placed
	channel string
	started bool // by its channel
}

// wireChannels places the gates and doors that something can open, and warns of loose ends.
func (b *builder) wireChannels() {
	type end struct{ class, channel string }
	present, wanted := map[end]bool{}, map[end]bool{}
	for _, t := range b.wired {
		present[end{t.actsAs(), t.channel}] = true
		wanted[end{t.opener(), t.channel}] = true
	}
	for _, t := range b.wired {
		class, opener := t.kind.Class, t.opener()
		switch lacking := opener != "" && !present[end{opener, t.channel}]; {
		case lacking && t.started:
			b.warnf(t.place(), "no switch has the channel %.40q, so this %s never starts; add one, or match their names", t.channel, class)
		case lacking:
			b.warnf(t.place(), "no %s has the channel %.40q, so this %s is only scenery; add one, or match their names", opener, t.channel, class)
			b.placeBlock(t.placedObject, "", t.look)
		case t.kind.opener != "":
			b.addThing(t.placedObject, t.kind, t.look)
		case (t.actsAs() == "switch" || class == "key") && t.channel != "" && !wanted[end{t.actsAs(), t.channel}]:
			b.warnf(t.place(), "nothing answers to this %s's channel %.40q, so it has no effect; match their names", class, t.channel)
		}
	}
}

// actsAs is the class that the thing stands for on its channel. A boss turns its own on, as a switch does.
func (t wiredThing) actsAs() string {
	if t.kind.Class == "boss" && !t.started {
		return "switch"
	}
	return t.kind.Class
}

// opener is the class that the thing waits for, if any.
func (t wiredThing) opener() string {
	if t.started {
		return "switch"
	}
	return t.kind.opener
}
