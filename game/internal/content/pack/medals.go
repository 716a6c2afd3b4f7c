package pack

import (
	"encoding/json"
	"io/fs"
	"path"

	"github.com/coyote/coyote/physics"
)

// Medals are the times that a level's runs are measured against. A run earns one by taking no longer, and gold by being quicker.
type Medals struct {
	Version     int           `json:"version"`
	BronzeTicks physics.Ticks `json:"bronzeTicks"`
	SilverTicks physics.Ticks `json:"silverTicks"`
	GoldTicks   physics.Ticks `json:"goldTicks"`
	// Route is the input script of the jackrabbit's ghost, which takes GoldTicks under the standard settings.
	Route string `json:"route"`
}

// MedalsFile is where a pack keeps a level's medals.
func MedalsFile(id string) string { return path.Join("medals", id+".json") }

// Medals gives a level's medals, if the pack has any for it.
func (p *Pack) Medals(id string) (m Medals, found bool) {
	text, err := fs.ReadFile(p.Files, MedalsFile(id))
	return m, err == nil && json.Unmarshal(text, &m) == nil && m.Version == 1
}
