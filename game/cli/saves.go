//go:build !js

package cli

import (
	"bytes"
	"fmt"
	"os"

	"github.com/coyote/coyote/game/internal/content/zipfs"
	"github.com/coyote/coyote/game/internal/save/archive"
	"github.com/coyote/coyote/game/internal/save/store"
)

type savesCommand struct {
	Export exportSavesCommand `cmd:"" help:"Write all your settings, progress, telemetry and replays to one zip."`
	Import importSavesCommand `cmd:"" help:"Merge such a zip into your saves. Nothing of yours is lost."`
}

type exportSavesCommand struct {
	File string `arg:"" name:"file.zip" help:"The zip to write, or - for standard output."`
}

func (c *exportSavesCommand) Run(e *env) error {
	saves, err := e.openSaves()
	if err != nil {
		return err
	}
	archive.OpenDocuments(saves)
	zipped, packed, err := archive.Export(saves)
	if err != nil {
		return fmt.Errorf("nothing was exported: %w", err)
	}
	if err := c.checkTarget(saves, packed); err != nil {
		return err
	}
	if err := e.writeOutput("`saves export`", c.File, "archive", zipped); err != nil {
		return err
	}
	e.passOnNotices(saves, packed.Warnings...)
	if c.File != standardStream {
		_, err = fmt.Fprintf(e.stdout, "%s: exported %s\n", c.File, packed)
	}
	return err
}

func (c *exportSavesCommand) checkTarget(saves *store.Store, packed archive.Summary) error {
	if c.File == standardStream {
		return nil
	}
	if overwrites(c.File, archive.Sources(saves)...) {
		return fmt.Errorf("%s: this is one of the saves; give the archive another name", c.File)
	}
	if packed.Empty() { // on a new machine, this is an import mistyped
		if earlier, err := readArchive(c.File); err == nil && !earlier.Contents().Empty() {
			return fmt.Errorf("%s holds saves and %s has none, so it is left as it is; did you mean `coyote saves import`?", c.File, saves.Where(""))
		}
	}
	return nil
}

type importSavesCommand struct {
	File string `arg:"" name:"file.zip" help:"An export, the folder that it unpacks to, or - for standard input."`
}

func (c *importSavesCommand) Run(e *env) error {
	if _, err := e.openSaves(); err != nil {
		return err
	}
	imported, err := c.read(e)
	if err != nil {
		return err
	}
	saves := store.Open(e.dataDir)
	archive.OpenDocuments(saves)
	added, err := imported.MergeInto(saves)
	if unsaved := saves.Close(); err == nil && unsaved != nil && !added.Empty() {
		return fmt.Errorf("%s: not everything was saved: %w; mend that and import again", c.File, unsaved)
	}
	if err != nil {
		return fmt.Errorf("%s: nothing was imported: %w", c.File, err)
	}
	e.passOnNotices(saves, added.Warnings...)
	if added.Empty() {
		_, err = fmt.Fprintf(e.stdout, "%s: nothing in it is new\n", c.File)
	} else {
		_, err = fmt.Fprintf(e.stdout, "%s: merged %s\n", c.File, added)
	}
	return err
}

func (c *importSavesCommand) read(e *env) (*archive.Archive, error) {
	if c.File != standardStream {
		return readArchive(c.File)
	}
	c.File = "standard input"
	data, err := readAll(e.stdin, c.File)
	if err != nil {
		return nil, err
	}
	files, err := zipfs.Open(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.File, err)
	}
	imported, err := archive.Find(files)
	return imported, withName(c.File, err)
}

func readArchive(path string) (*archive.Archive, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		imported, err := archive.Read(os.DirFS(path))
		return imported, withName(path, err)
	}
	file, err := openInput(path, "archive")
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	imported, err := archive.ReadZip(file)
	return imported, withName(path, err)
}

func withName(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", name, err)
}
