package site

import (
	"encoding/json"
	"fmt"
)

type manifestIcon struct {
	Src     string `json:"src"`
	Sizes   string `json:"sizes"`
	Type    string `json:"type"`
	Purpose string `json:"purpose"`
}

// manifestOf describes a game to the home screen. It has no id, so each folder of a host is a game of its own.
func manifestOf(game Game, icons Files) []byte {
	var pictures []manifestIcon
	listed := listingOf(icons)
	for _, shape := range homeScreenIcons {
		pictures = append(pictures, manifestIcon{listed[shape.name].Address, fmt.Sprintf("%dx%[1]d", shape.sidePx), "image/png", shape.purpose})
	}
	colour := fmt.Sprintf("#%02x%02x%02x", night.R, night.G, night.B)
	text, _ := json.Marshal(struct { // it is all strings
		Name        string         `json:"name"`
		Description string         `json:"description"`
		Start       string         `json:"start_url"`
		Display     string         `json:"display"`
		Background  string         `json:"background_color"`
		Theme       string         `json:"theme_color"`
		Icons       []manifestIcon `json:"icons"`
	}{game.Name, game.Description, "./", "fullscreen", colour, colour, pictures})
	return text
}
