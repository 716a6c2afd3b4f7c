package menu

import (
	"math"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
)

const (
	asideGap = 8
	// narrowestList is the least that an aside may leave beside it.
	narrowestList = 300
)

// Page is a panel that holds a list and its help line: all that most screens need.
type Page struct {
	Panel Panel
	List  List
	// AtTop makes a panel that shrinks keep to the top instead.
	AtTop bool
	// AsideWidth and AsideHeight keep room for the screen to paint in: beside the list and over the
	// help, or on a narrow page above the list. Such a page fills its area.
	AsideWidth, AsideHeight float64

	help, aside paint.Rect
}

// NewPage gives a page with a back button.
func NewPage(title string, rows ...Row) *Page {
	return &Page{Panel: Panel{Title: title}, List: List{Rows: rows}}
}

// Area is where the panel was last laid out.
func (p *Page) Area() paint.Rect { return p.Panel.area }

// Aside is the room that was kept in the latest layout. Above the list, it is as wide as the list.
func (p *Page) Aside() paint.Rect { return p.aside }

// Layout places the page. Update does so too: call it only to draw a page before its first update.
func (p *Page) Layout(area paint.Rect, touchSized bool) {
	p.List.Layout(p.place(area, touchSized), touchSized)
}

func (p *Page) place(area paint.Rect, touchSized bool) (rows paint.Rect) {
	inner := width(area) - 2*frameWidth
	helpHeight := p.List.HelpHeight(inner)
	if needed := p.Panel.Chrome(touchSized) + p.List.Height(inner, touchSized) + helpHeight; p.AsideHeight == 0 && needed < height(area) {
		if !p.AtTop {
			area.Top = middleY(area) - math.Floor(needed/2)
		}
		area.Bottom = area.Top + needed
	}
	p.Panel.Layout(area, touchSized)
	rows, p.help = p.Panel.Content(), p.Panel.Content()
	if p.AsideHeight > 0 {
		if inner-p.AsideWidth-asideGap >= narrowestList {
			rows, p.help = cutRight(rows, p.AsideWidth)
			rows.Right -= asideGap
			p.aside = paint.At(p.help.Left, p.help.Top, p.AsideWidth, p.AsideHeight)
			p.help.Top = p.aside.Bottom
			return rows
		}
		p.aside = paint.At(rows.Left, rows.Top, inner, p.AsideHeight)
		rows.Top = p.aside.Bottom + asideGap/2
	}
	rows.Bottom -= helpHeight
	p.help.Top = rows.Bottom
	return rows
}

// Update lays the page out in an area and works it.
func (p *Page) Update(frame *input.Frame, area paint.Rect) Event {
	rows := p.place(area, frame.TouchSized)
	event := max(p.Panel.Update(frame, p.Panel.area), p.List.Update(frame, rows))
	p.Panel.Hint = p.List.hint()
	return event
}

// Draw paints the page where it was last laid out.
func (p *Page) Draw(brush paint.Brush) {
	p.Panel.Draw(brush)
	p.List.Draw(brush)
	p.List.DrawHelp(brush, p.help)
}
