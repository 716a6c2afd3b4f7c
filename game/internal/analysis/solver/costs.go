package solver

// costs is the least cost of getting to each key. A search asks millions of times, and waits for memory on each.
// The keys are already hashes, so this finds one with a single read where a map takes several.
type costs struct {
	slots []keyCost // a power of two, of which a quarter or more are free
	used  int
}

type keyCost struct {
	key  digest
	cost int32
	used bool
}

func newCosts() costs { return costs{slots: make([]keyCost, 1024)} }

// slot gives the key's, or else the free one for it.
func (c *costs) slot(key digest) *keyCost {
	for at := key; ; at++ {
		if s := &c.slots[at&digest(len(c.slots)-1)]; !s.used || s.key == key {
			return s
		}
	}
}

func (c *costs) of(key digest) (cost int32, known bool) {
	s := c.slot(key)
	return s.cost, s.used
}

func (c *costs) set(key digest, cost int32) {
	s := c.slot(key)
	if !s.used {
		c.used++
	}
	if *s = (keyCost{key, cost, true}); 4*c.used <= 3*len(c.slots) {
		return
	}
	old := c.slots
	c.slots = make([]keyCost, 2*len(old))
	for _, each := range old {
		if each.used {
			*c.slot(each.key) = each
		}
	}
}
