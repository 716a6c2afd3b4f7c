// Package cli is the coyote command. In a browser it only starts the game.
package cli

// Main runs the game.
func Main() {}
