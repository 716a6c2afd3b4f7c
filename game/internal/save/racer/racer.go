// Package racer keeps what a player has typed for live races.
package racer

import (
	"cmp"

	"github.com/coyote/coyote/game/internal/save/store"
)

// Details is racer.json. Either field may be empty, and is checked where it is used.
type Details struct {
	Name   string `json:"name,omitempty"`
	Server string `json:"server,omitempty"`
}

// change sets the fields that are not nil.
type change struct{ name, server *string }

// Card is the player's details, as saved.
type Card struct {
	document *store.Document[Details, change]
}

// Open reads them from a store.
func Open(saves *store.Store) *Card {
	return &Card{store.OpenDocument(saves, store.Format[Details, change]{Name: "racer.json", Version: 1, Urgent: true, Apply: apply, Merge: merge})}
}

func apply(d *Details, c change) {
	d.Name, d.Server = *cmp.Or(c.name, &d.Name), *cmp.Or(c.server, &d.Server)
}

func merge(into, from *Details, _ store.RenamedBlobs) {
	into.Name, into.Server = cmp.Or(into.Name, from.Name), cmp.Or(into.Server, from.Server)
}

// Details gives them as they now are.
func (c *Card) Details() Details { return *c.document.Value() }

// SetName saves a name.
func (c *Card) SetName(name string) { c.document.Change(change{name: &name}) }

// SetServer saves the address of the server to make rooms on.
func (c *Card) SetServer(server string) { c.document.Change(change{server: &server}) }
