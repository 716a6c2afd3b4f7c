// Empty is the least that an Ebitengine game can be, for launch times to be compared with.
package main

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

type game struct{}

func (game) Update() error                       { return nil }
func (game) Draw(screen *ebiten.Image)           { screen.Fill(color.White) }
func (game) Layout(width, height int) (int, int) { return width, height }

func main() {
	ebiten.SetWindowSize(1280, 720)
	if err := ebiten.RunGame(game{}); err != nil {
		panic(err)
	}
}
