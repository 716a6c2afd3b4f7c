package telemetry

import "slices"

// Level is what has been seen in one version of a level. Its slices are for reading only.
type Level struct {
	ID    string   `json:"id,omitempty"`   // if it is built in
	Path  string   `json:"path,omitempty"` // if it is a file on this machine
	Solid []string `json:"solid,omitempty"`
	As    []string `json:"as,omitempty"`
	Name  string   `json:"name"`
	Hash  string   `json:"hash"`
	// Turn is greater for a level that was played later.
	Turn int `json:"turn"`
	Outcomes
	// Sections follow the map's order. The last has no name, and is whatever the others leave out.
	Sections []Section `json:"sections"`
	// Lines are the latest presses of jump, and ReadyLines those of dash and pogo.
	Lines      []string `json:"presses,omitempty"`
	ReadyLines []string `json:"dashesAndPogos,omitempty"`
}

// Section is a named stretch of a level. Rectangles that share a name are one section.
type Section struct {
	Name string `json:"name"`
	Outcomes
	Tally
}

// Outcomes say how play went. An attempt at a level is a run; at a section, a life that entered it.
type Outcomes struct {
	Attempts     int `json:"attempts"`
	Completions  int `json:"completions"`
	Deaths       int `json:"deaths"`
	Collected    int `json:"collected"` // the most in one run
	Collectibles int `json:"collectibles"`
}

func (o *Outcomes) merge(other Outcomes) {
	o.Attempts += other.Attempts
	o.Completions += other.Completions
	o.Deaths += other.Deaths
	o.Collected, o.Collectibles = max(o.Collected, other.Collected), other.Collectibles
}

// Presses gives the level's latest presses of jump, oldest first. Their Section is an index of Sections.
func (l *Level) Presses() []Press { return l.parse(l.Lines) }

// DashesAndPogos is Presses for those moves, and has only the saved and the missed.
func (l *Level) DashesAndPogos() []Press { return l.parse(l.ReadyLines) }

func (l *Level) parse(lines []string) []Press {
	var presses []Press
	for _, line := range lines {
		if press, ok := parsePress(line); ok && press.Section >= 0 && press.Section < len(l.Sections) {
			presses = append(presses, press)
		}
	}
	return presses
}

// Tally sums up the level's sections.
func (l *Level) Tally() (sum Tally) {
	for i := range l.Sections {
		sum.Merge(&l.Sections[i].Tally)
	}
	return sum
}

func (l *Level) sameMap(other *Level) bool {
	return l.Hash == other.Hash && slices.EqualFunc(l.Sections, other.Sections, func(a, b Section) bool { return a.Name == b.Name })
}

// merge starts afresh if the map has changed, since its old figures describe another level.
func (l *Level) merge(more *Level) {
	if !l.sameMap(more) {
		*l = Level{Hash: more.Hash, Sections: make([]Section, len(more.Sections))}
	}
	l.ID, l.Path, l.Solid, l.As, l.Name = more.ID, more.Path, slices.Clone(more.Solid), slices.Clone(more.As), more.Name
	l.Outcomes.merge(more.Outcomes)
	for i := range l.Sections {
		section, added := &l.Sections[i], &more.Sections[i]
		section.Name = added.Name
		section.merge(added.Outcomes)
		section.Merge(&added.Tally)
	}
}
