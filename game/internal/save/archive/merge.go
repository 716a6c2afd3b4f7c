package archive

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path"
	"strings"

	"github.com/coyote/coyote/game/internal/save/store"
)

// MergeInto hands a store all that is new to it, or with an error nothing. The store saves that as it
// does any change. Call it on the goroutine of the store's documents.
func (a *Archive) MergeInto(saves *store.Store) (Summary, error) {
	fresh, renamed, err := a.placeReplays(saves)
	if err != nil {
		return Summary{}, err
	}
	added := Summary{Replays: len(fresh), Warnings: a.contents.Warnings}
	var merges []func()
	for _, document := range saves.Documents() {
		text, held := a.documents[document.Name()]
		if !held {
			continue
		}
		merge, err := document.Prepare(text, renamed)
		if err != nil {
			return Summary{}, fmt.Errorf("the saves here cannot be changed: %w", err)
		}
		if merge != nil {
			merges, added.Documents = append(merges, merge), append(added.Documents, document.Name())
		}
	}
	for _, run := range fresh {
		_ = saves.Put(run.name, run.data) // Get has taken the name
	}
	for _, merge := range merges {
		merge()
	}
	return added, nil
}

// placeReplays finds those that the store lacks. One whose name is another run's gets its checksum added.
func (a *Archive) placeReplays(saves *store.Store) (fresh []blob, renamed store.RenamedBlobs, err error) {
	renamed = store.RenamedBlobs{}
	placed := map[string]bool{} // in lower case, as some disks see names
	for _, run := range a.replays {
		for name := run.name; ; name = withChecksum(name, run.data) {
			held, err := saves.Get(name)
			free := errors.Is(err, fs.ErrNotExist)
			if err != nil && !free {
				return nil, nil, err
			}
			if placed[strings.ToLower(name)] || !free && !bytes.Equal(held, run.data) {
				continue
			}
			if placed[strings.ToLower(name)], renamed[run.name] = true, name; free {
				fresh = append(fresh, blob{name, run.data})
			}
			break
		}
	}
	return fresh, renamed, nil
}

// withChecksum does not use the usual polynomial: a replay ends in that sum, so it is the same for all.
func withChecksum(name string, data []byte) string {
	sum := crc32.Checksum(data, crc32.MakeTable(crc32.Castagnoli))
	return fmt.Sprintf("%s-%08x%s", strings.TrimSuffix(name, path.Ext(name)), sum, path.Ext(name))
}
