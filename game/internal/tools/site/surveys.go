package site

import (
	"bytes"
	"fmt"
	"os"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
)

// surveysFile is the one that surveysSource stands in for.
const surveysFile = "game/internal/content/catalog/survey_built.go"

// surveysSource gives as Go what the level list needs of the campaign in a folder.
func surveysSource(folder string) ([]byte, error) {
	campaign, err := pack.Read(os.DirFS(folder))
	if err != nil {
		return nil, err
	}
	surveys := map[string]catalog.Survey{}
	for _, entry := range campaign.Levels() {
		if surveys[entry.ID], err = catalog.InPack(campaign, entry).Survey(); err != nil {
			return nil, err
		}
	}
	values := bytes.ReplaceAll(fmt.Appendf(nil, "%#v", surveys), []byte("catalog.Survey"), []byte("Survey"))
	return fmt.Appendf(nil, "package catalog\n\nvar builtSurveys = %s\n", values), nil
}
