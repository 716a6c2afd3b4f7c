// Package assets holds everything that is built into the game: levels, art and the web page.
//
// The art is made from the readable sources in the source folder by go generate, and is committed.
package assets
