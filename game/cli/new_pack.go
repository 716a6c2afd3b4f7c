//go:build !js

package cli

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"image/png"
	"strings"

	"github.com/coyote/coyote/assets/project"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/raster"
	"github.com/coyote/coyote/game/internal/render/stage"
)

const starterManifest = `{
  "version": 1,
  "id": %s,
  "name": %s,
  "author": "",
  "chapters": [
    {"name": "Chapter 1", "levels": ["%s"]}
  ]
}
`

// addPackFiles makes a project a pack, and gives it a hero sheet to paint over.
func addPackFiles(files map[string][]byte, folderName string) error {
	name, err := json.Marshal(fmt.Sprintf("%.100s", cmp.Or(strings.TrimSpace(printable(folderName)), "My game")))
	if err != nil {
		return err
	}
	// Many a folder is called my-game, and two packs with one id would share their progress.
	id := fmt.Sprintf("%q", cmp.Or(pack.Plain(folderName), "game")+"-"+strings.ToLower(rand.Text()[:6]))
	files[pack.ManifestFile] = fmt.Appendf(nil, starterManifest, id, name, project.Starter)

	canvas, err := raster.New(stage.HeroTemplateArea(), 1)
	if err != nil {
		return err
	}
	stage.HeroTemplate(paint.NewBrush(paint.NewAtlas(), canvas, stage.HeroTemplateArea()))
	var sheet bytes.Buffer
	err = png.Encode(&sheet, canvas.Pixels)
	files["hero.png"] = sheet.Bytes()
	return err
}
