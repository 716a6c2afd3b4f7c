package report

import (
	"embed"
	"fmt"
	"html/template"
	"io"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/stage"
)

//go:embed page.html page.css
var templates embed.FS

type page struct {
	*Report
	Plates []plate
}

// plate is a level with its picture, or the reason why it has none.
type plate struct {
	levelReport
	Picture   *picture
	NoPicture error
}

// WriteHTML writes one page that needs nothing else. It reads each level's map again, for its picture.
func (r *Report) WriteHTML(out io.Writer) error {
	view, scenery, atlas := page{Report: r}, stage.New(), paint.NewAtlas()
	for _, lv := range r.Levels {
		picture, err := draw(&lv.logged, scenery, atlas)
		view.Plates = append(view.Plates, plate{lv, picture, err})
	}
	asPercent := func(v float64) string { return fmt.Sprintf("%.2f%%", v) }
	layout, err := template.New("page.html").Funcs(template.FuncMap{"percent": asPercent}).ParseFS(templates, "page.*")
	if err != nil {
		return err
	}
	return layout.Execute(out, view)
}
