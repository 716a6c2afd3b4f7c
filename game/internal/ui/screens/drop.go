package screens

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/content/profilefile"
	"github.com/coyote/coyote/game/internal/content/zipfs"
	"github.com/coyote/coyote/game/internal/save/archive"
	"github.com/coyote/coyote/game/internal/save/speedrun"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/inplay"
	"github.com/coyote/coyote/game/internal/ui/lab"
	"github.com/coyote/coyote/game/internal/ui/options"
	"github.com/coyote/coyote/game/internal/ui/packs"
	"github.com/coyote/coyote/game/internal/ui/speedruns"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/settings"
)

// ReadDrop reads a dropped replay, profile, map, folder, pack or export. A browser reads slowly, so call it off the loop.
func ReadDrop(files fs.FS) scene.Drop {
	entries, _ := fs.ReadDir(files, ".")
	if runs := readRunsDrop(files, entries); runs != nil {
		return runs
	}
	var only string
	if len(entries) == 1 && !entries[0].IsDir() {
		only = entries[0].Name()
	}
	extension := strings.ToLower(path.Ext(only))
	if extension == speedrun.Extension {
		return speedruns.ReadDrop(files, only)
	}
	if extension == ".zip" {
		return readZipDrop(files, only)
	}
	if folder, name, ok := archive.Exported(files); ok { // Safari unpacks what it downloads
		saves, err := archive.Read(folder)
		if err != nil {
			return scene.Refuse(fmt.Errorf("%s: %w", name, err))
		}
		return options.OfferImport(name, saves)
	}
	if brought, err := catalog.DroppedPack(files); err != nil {
		return scene.Refuse(err)
	} else if brought != nil {
		return enterPack(brought)
	}
	source, lv, err := catalog.Dropped(files)
	if err != nil && extension == ".json" {
		return readProfileDrop(files, only, err)
	}
	if refusal, ok := errors.AsType[*level.Error](err); ok && len(refusal.Problems) > 1 {
		return func(app *scene.App, _ []scene.Scene) scene.Transition {
			if errors.Is(err, catalog.ErrAlone) {
				app.Toast.Warn(catalog.ErrAlone.Error())
			}
			return scene.Push(inplay.NewRefusal(app, source, refusal))
		}
	}
	if err != nil {
		return scene.Refuse(err)
	}
	return func(app *scene.App, open []scene.Scene) scene.Transition {
		if inLab, ok := labInView(open); ok {
			inLab.TakeMap(source, lv)
			return scene.Transition{}
		}
		next := scene.Go(inplay.NewLevel(app, source, lv, nil))
		// In a browser, dropping a map again is how its author reloads it.
		if playing, ok := open[0].(*inplay.Level); ok {
			next.Confirmed = playing.Key() == source.Key()
		}
		return next
	}
}

func readZipDrop(files fs.FS, name string) scene.Drop {
	file, err := files.Open(name)
	if err != nil {
		return scene.Refuse(err)
	}
	defer func() { _ = file.Close() }() // it was only read
	// It is read whole, so that the player may delete it while they play.
	zipped, err := zipfs.ReadAll(file)
	var unzipped fs.FS
	if err == nil {
		unzipped, err = zipfs.Open(bytes.NewReader(zipped), int64(len(zipped)))
	}
	var saves *archive.Archive
	if err == nil {
		saves, err = archive.Find(unzipped)
	}
	switch {
	case err == nil:
		return options.OfferImport(name, saves)
	case !errors.Is(err, archive.ErrNoSaves):
		return scene.Refuse(fmt.Errorf("%s: %w", name, err))
	}
	brought, err := pack.OpenUnzipped(unzipped, name)
	if err != nil {
		return scene.Refuse(err)
	}
	return enterPack(brought)
}

// enterPack goes to a pack's title. Dropped again while it is being played, it starts that level anew: that is how
// an author reloads it in a browser.
func enterPack(brought *pack.Pack) scene.Drop {
	return func(app *scene.App, open []scene.Scene) scene.Transition {
		next := packs.Enter(brought)(app, open)
		playing, inLevel := open[0].(*inplay.Level)
		for _, entry := range brought.Levels() {
			if inLevel && next.Enter != nil && playing.Key() == entry.Key() {
				next = app.PlayMap(catalog.InPack(brought, entry))
				next.Confirmed = next.Enter != nil
			}
		}
		return next
	}
}

// readProfileDrop takes a .json file that did not load as a map, for the reason given.
func readProfileDrop(files fs.FS, name string, asMap error) scene.Drop {
	profile, err := profilefile.Read(files, name)
	switch {
	case errors.Is(err, profilefile.ErrTiled):
		return scene.Refuse(asMap)
	case err != nil:
		return scene.Refuse(err)
	}
	return TryProfile(profile)
}

// TryProfile puts a profile in the feel lab, which it opens if need be.
func TryProfile(profile settings.Values) scene.Drop {
	return func(app *scene.App, open []scene.Scene) (next scene.Transition) {
		inLab, ok := labInView(open)
		if !ok {
			inLab = app.Screens.Lab(app).(*lab.Lab)
			next = scene.Go(inLab)
		}
		inLab.TakeProfile(profile)
		return next
	}
}

// labInView gives the lab if it is open, and no other picture hides it.
func labInView(open []scene.Scene) (*lab.Lab, bool) {
	for _, each := range slices.Backward(open) {
		if _, hides := each.(scene.Backdrop); hides {
			found, ok := each.(*lab.Lab)
			return found, ok
		}
	}
	return nil, false
}
