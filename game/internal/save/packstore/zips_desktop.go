//go:build !js

package packstore

import (
	"github.com/coyote/coyote/game/internal/save/store"
)

func putZip(saves *store.Store, name string, zipped []byte) error { return saves.Put(name, zipped) }
func getZip(saves *store.Store, name string) ([]byte, error)      { return saves.Get(name) }
func deleteZip(saves *store.Store, name string) error             { return saves.Delete(name) }
