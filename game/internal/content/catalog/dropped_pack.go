package catalog

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/coyote/coyote/game/internal/content/pack"
)

// DroppedPack opens the pack among dropped files: a folder, or a pack.json and what came with it. It gives
// nil, and no error, for a folder that is better played as one map.
func DroppedPack(files fs.FS) (*pack.Pack, error) {
	p, err := openDropped(files)
	switch {
	case errors.Is(err, pack.ErrNoMaps) || errors.Is(err, pack.ErrNoManifest):
		return nil, nil
	case err != nil:
		return nil, err
	case p.Named() == nil && !standsAlone(p):
		return nil, nil
	case p.OnDisk:
		return p, nil
	}
	// A browser reads what was dropped too slowly for the loop.
	names, err := p.List()
	if err != nil {
		return nil, err
	}
	zipped, err := p.Zip(names)
	if err != nil {
		return nil, err
	}
	return pack.OpenBytes(zipped, p.Where)
}

// standsAlone holds for a folder of several maps whose first needs nothing outside it.
func standsAlone(p *pack.Pack) bool {
	_, err := InPack(p, p.Levels()[0]).Load()
	return len(p.Levels()) > 1 && err == nil
}

func openDropped(files fs.FS) (*pack.Pack, error) {
	entries, _ := fs.ReadDir(files, ".") // what cannot be listed holds no maps
	for _, entry := range entries {
		diskPath, isOnDisk := diskPathOf(entry)
		switch manifest := strings.EqualFold(entry.Name(), pack.ManifestFile); {
		case manifest && isOnDisk:
			return pack.OpenPath(filepath.Dir(diskPath))
		case manifest:
			return pack.OpenFiles(files, ".")
		case len(entries) > 1 || !entry.IsDir():
		case isOnDisk:
			return pack.OpenPath(diskPath)
		default:
			folder, err := fs.Sub(files, entry.Name())
			if err != nil {
				return nil, err
			}
			return pack.OpenFiles(folder, entry.Name())
		}
	}
	return nil, pack.ErrNoMaps
}
