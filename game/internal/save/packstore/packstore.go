// Package packstore keeps a copy of each pack that the player has opened.
package packstore

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/store"
)

const (
	folder       = "packs"
	labelVersion = 1
)

// Label is what a list shows of a kept pack, stored beside its zip so that listing unpacks nothing.
type Label struct {
	Version  int      `json:"version"`
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	Author   string   `json:"author,omitempty"`
	LevelIDs []string `json:"levels"`
}

func labelName(id string) string { return path.Join(folder, pack.FileName(id)+".json") }
func zipName(id string) string   { return path.Join(folder, pack.FileName(id)+".zip") }

// Keep stores a pack in place of any earlier version. It is slow, so it is not for the loop.
func Keep(saves *store.Store, p *pack.Pack) error {
	names, err := p.List()
	if err != nil {
		return err
	}
	zipped, err := p.Zip(names)
	if err != nil {
		return err
	}
	if len(zipped) > store.MaxFileBytes {
		return errors.New("zipped, it is over the limit of 64 MB for a pack that is kept")
	}
	label := Label{Version: labelVersion, ID: p.ID, Name: p.Name, Author: p.Author}
	for _, entry := range p.Levels() {
		label.LevelIDs = append(label.LevelIDs, entry.ID)
	}
	text, err := json.Marshal(label)
	if err = cmp.Or(err, putZip(saves, zipName(p.ID), zipped)); err != nil {
		return err
	}
	return saves.Put(labelName(p.ID), text)
}

// List gives the kept packs in order of name.
func List(saves *store.Store) (labels []Label) {
	names, _ := saves.List(folder) // a folder that cannot be read holds none
	for _, name := range names {
		var label Label
		if path.Ext(name) != ".json" {
			continue
		}
		if text, err := saves.Get(name); err == nil && json.Unmarshal(text, &label) == nil && label.Version == labelVersion && name == labelName(label.ID) {
			labels = append(labels, label)
		}
	}
	slices.SortStableFunc(labels, func(a, b Label) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return labels
}

// Open opens a kept pack, or else the folder that one with that id was last played from. It is not for the loop.
func Open(saves *store.Store, id string) (*pack.Pack, error) {
	zipped, err := getZip(saves, zipName(id))
	if errors.Is(err, fs.ErrNotExist) {
		if p := inNotedFolder(saves, id); p != nil {
			return p, nil
		}
		return nil, fmt.Errorf("the pack %.80q is not kept here; open it first", id)
	} else if err != nil {
		return nil, err
	}
	return pack.OpenBytes(zipped, path.Base(zipName(id)))
}

// Remove forgets a pack's files. What was done in it stays. It is not for the loop.
func Remove(saves *store.Store, id string) error {
	return errors.Join(saves.Delete(labelName(id)), deleteZip(saves, zipName(id)))
}
