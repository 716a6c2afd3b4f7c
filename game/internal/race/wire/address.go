package wire

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
)

const (
	// LinkMark starts the fragment of a room's link.
	LinkMark = "#race="
	// RoomsPath is where the rooms are, below a server's address. A room's code follows it.
	RoomsPath = "race/"

	minCodeLetters, maxCodeLetters = 4, 32
)

// Address is where a room is.
type Address struct {
	// Page is the browser version that the link opens. Server is where the rooms are, which is mostly the page's folder.
	Page, Server string
	// Code is empty until the server has given one.
	Code string
}

// CleanCode gives a code in capitals, as it stands in a path. Every server behind a proxy then hashes it alike.
func CleanCode(code string) (string, error) {
	code = strings.ToUpper(strings.TrimSpace(code))
	if len(code) < minCodeLetters || len(code) > maxCodeLetters || strings.Trim(code, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_") != "" {
		return "", fmt.Errorf("a room's code is %d to %d letters and digits, such as ABCD, and not %.40q", minCodeLetters, maxCodeLetters, code)
	}
	return code, nil
}

// CleanServer gives the folder of a web address, which may be typed as just HOST:PORT.
func CleanServer(typed string) (string, error) {
	if typed = strings.TrimSpace(typed); !strings.Contains(typed, "://") {
		typed = "http://" + typed
	}
	parsed, err := url.Parse(typed)
	if err != nil || parsed.Hostname() == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return "", fmt.Errorf("%.80q is not a server's address, such as http://192.168.1.5:8080/", typed)
	}
	folder := parsed.Path
	if strings.HasSuffix(folder, ".html") {
		folder = folder[:strings.LastIndex(folder, "/")]
	}
	return (&url.URL{Scheme: parsed.Scheme, Host: parsed.Host, Path: strings.TrimSuffix(folder, "/") + "/"}).String(), nil
}

// IsLink tells a room's link from other text.
func IsLink(text string) bool { return strings.Contains(text, LinkMark) }

// ParseLink reads PAGE#race=CODE, and &server=URL after that.
func ParseLink(link string) (a Address, err error) {
	page, rest, found := strings.Cut(strings.Trim(strings.TrimSpace(link), `<>"'`), LinkMark)
	if !found {
		return a, errors.New("this is not a room's link, which is like http://HOST:PORT/#race=CODE")
	}
	fields, _ := url.ParseQuery("race=" + rest) // what cannot be read is missing below
	if a.Code, err = CleanCode(strings.TrimRight(fields.Get("race"), ".,)/")); err != nil {
		return a, err
	}
	if a.Server, err = CleanServer(page); err != nil {
		return a, err
	}
	if a.Page = page; !strings.Contains(page, "://") {
		a.Page = a.Server
	}
	if fields.Has("server") {
		a.Server, err = CleanServer(fields.Get("server"))
	}
	return a, err
}

// Fragment is the part of the link after its page.
func (a Address) Fragment() string {
	if beside, _ := CleanServer(a.Page); beside != a.Server {
		return LinkMark + a.Code + "&server=" + url.QueryEscape(a.Server)
	}
	return LinkMark + a.Code
}

// Link is what a friend opens.
func (a Address) Link() string { return a.Page + a.Fragment() }

// Socket is the room's WebSocket.
func (a Address) Socket() string {
	return "ws" + strings.TrimPrefix(a.Server, "http") + RoomsPath + a.Code
}
