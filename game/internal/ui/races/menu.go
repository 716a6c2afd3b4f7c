// Package races holds the screens of live races: making a room, its lobby, the race and its results.
package races

import (
	"cmp"
	"errors"
	"strings"

	"github.com/coyote/coyote/game/internal/platform/share"
	"github.com/coyote/coyote/game/internal/race/client"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

const (
	maxLinkRunes = 400
	howToServe   = "To start a server, run “coyote serve --addr :8080” on a computer that your friends can reach, and open the address that it prints."
)

// raceMenu looks for the server, which also gives the code of a room to make.
type raceMenu struct {
	*dialog.Dialog
	asking             *client.Client
	make, name, server *menu.Button
}

// NewMenu gives the screen that makes or joins a room.
func NewMenu(app *scene.App) scene.Scene {
	m := &raceMenu{Dialog: dialog.New(app, "Race your friends", 380)}
	m.make = m.Link("", "", m.makeRoom)
	m.name = m.Link("Your name", "What the others see.", func() scene.Transition { return askName(app, nil) })
	m.server = m.Link("Server", "Where your rooms are made. Leave it empty for the usual one.", m.askServer)
	m.Add(m.make, m.Link("Join a room", "By a friend's link, or by a code on this server.", m.askRoom), m.name, m.server, menu.Note(""))
	m.look()
	return m
}

// usualAddress is the player's server, with no code.
func usualAddress(app *scene.App) wire.Address {
	details := app.Racer.Details()
	server, err := wire.CleanServer(cmp.Or(details.Server, app.LinkPage, share.LocalPage))
	if err != nil {
		server = share.LocalPage
	}
	return wire.Address{Page: cmp.Or(app.LinkPage, server), Server: server}
}

func (m *raceMenu) look() {
	m.Close()
	m.asking = client.Join(usualAddress(m.App), client.Options{})
	m.Poll()
}

func (m *raceMenu) Poll() {
	m.asking.Update()
	address := m.asking.Address
	m.name.Detail, m.server.Detail = savedName(m.App), shorten(address.Server[strings.Index(address.Server, "//")+2:len(address.Server)-1], 200)
	m.make.Label, m.make.Disabled = "Make a room", address.Code == "" && m.asking.Err == nil
	status := "Make a room and send its link. Up to eight race live, from browsers and desktops together."
	if m.asking.Err != nil {
		m.make.Label, status = "Look for the server again", explain(m.asking.Err)
	} else if address.Code == "" {
		status = "Looking for the server…"
	}
	m.Page.List.Rows[len(m.Page.List.Rows)-1] = menu.Note(status)
}

func (m *raceMenu) Close() {
	if m.asking != nil {
		m.asking.Leave()
	}
}

func explain(err error) string {
	if _, unreachable := errors.AsType[*client.UnreachableError](err); unreachable {
		return menu.Sentence(err) + " " + howToServe
	}
	return menu.Sentence(err)
}

func (m *raceMenu) makeRoom() scene.Transition {
	if m.asking.Err != nil {
		m.look()
		return scene.Transition{}
	}
	return scene.Go(NewRoom(m.App, m.asking.Address, client.Options{}))
}

func (m *raceMenu) askRoom() scene.Transition {
	return dialog.AskText(m.App, dialog.Prompt{Title: "The room's link or code", MaxRunes: maxLinkRunes, Take: func(text string) (next scene.Transition, err error) {
		address := usualAddress(m.App)
		if strings.ContainsAny(text, "#/") {
			address, err = wire.ParseLink(text)
		} else {
			address.Code, err = wire.CleanCode(text)
		}
		if err != nil {
			return next, err
		}
		return scene.Go(NewRoom(m.App, address, client.Options{})), nil
	}})
}

func (m *raceMenu) askServer() scene.Transition {
	return dialog.AskText(m.App, dialog.Prompt{Title: "The server's address", Text: m.App.Racer.Details().Server, MaxRunes: maxLinkRunes, Take: func(text string) (next scene.Transition, err error) {
		if text = strings.TrimSpace(text); text != "" {
			if text, err = wire.CleanServer(text); err != nil {
				return next, err
			}
		}
		m.App.Racer.SetServer(text)
		m.look()
		return next, nil
	}})
}

// savedName is empty if the file holds none that a room would take.
func savedName(app *scene.App) string {
	name, _ := wire.CleanName(app.Racer.Details().Name)
	return name
}

// askName saves the name, and tells the room if there is one.
func askName(app *scene.App, room *client.Client) scene.Transition {
	return dialog.AskText(app, dialog.Prompt{Title: "Your name", Text: savedName(app), MaxRunes: wire.MaxNameRunes, Take: func(text string) (next scene.Transition, err error) {
		if text, err = wire.CleanName(text); err != nil {
			return next, err
		}
		if app.Racer.SetName(text); room != nil {
			room.Rename(text)
		}
		return next, nil
	}})
}

// OpenLink gives the way into the room in a link.
func OpenLink(link string) scene.Drop {
	return func(app *scene.App, _ []scene.Scene) scene.Transition {
		address, err := wire.ParseLink(link)
		if app.Exported {
			err = errors.New("this game has no race rooms")
		}
		if err != nil {
			share.ForgetFragment(wire.LinkMark)
			app.Toast.Warn("The link was not opened: " + err.Error())
			return scene.Transition{}
		}
		return scene.Go(NewRoom(app, address, client.Options{}))
	}
}
