package level

import (
	"slices"
	"strings"
	"unicode"
)

// meaning is what a name in a map made for another game plainly says. Of several words in a name, the greatest counts.
type meaning uint8

const (
	meansNothing meaning = iota
	terrain              // art that is usually also the ground
	platforms            // the ground, or ledges above other ground
	collision            // there to be collided with
	ledges
	harm
	ladders
	coins
	exit
	scenery // or anything else that rules the rest out
)

// meanings is the one table of names. A word also counts with an s after it.
var meanings = [...]string{
	terrain: "terrain ground wall floor land block brick rock stone dirt grass world level main middle midground mid base " +
		"structure slope ramp crate box pipe static suelo sol boden chao terreno muro mur wand",
	platforms: "platform plataforma plateforme plattform",
	collision: "collision collider collide collidable colision colisiones solid blocked blocker blocking obstacle impassable hitbox " +
		"physic bound boundary boundaries border barrier meta",
	ledges:  "oneway jumpthrough jumpthru semisolid passthrough dropthrough ledge",
	harm:    "spike hazard lava acid danger death deadly dead kill killer damage trap thorn hurt donttouch pinchos",
	ladders: "ladder climbable",
	coins:   "coin gem fruit collectible collectable",
	exit:    "exit goal finish end flag",
	scenery: "background bg back backdrop behind sky cloud parallax far deco decor decoration decorative detail scenery prop ornament " +
		"shadow shading light overlay fake enemy enemies moving camera trigger non no not",
}

// The words of a start's name. It has no others, so "enemy spawn" is none.
const (
	playerWords = "player hero character protagonist avatar mario jugador joueur spieler jogador p"
	startWords  = "start starting spawn spawner respawn entrance entry begin init initial playerstart playerspawn spawnpoint startpoint"
	fillerWords = "point pos position location marker place zone area main one the layer level object is"
)

// wordsOf splits a name at anything but a letter, and before a capital that follows a small letter.
func wordsOf(name string) (words []string) {
	var word []rune
	for _, r := range strings.ReplaceAll(name[:min(len(name), 200)], "'", "") + " " {
		if len(word) > 0 && (!unicode.IsLetter(r) || unicode.IsUpper(r) && unicode.IsLower(word[len(word)-1])) {
			words, word = append(words, strings.ToLower(string(word))), nil
		}
		if unicode.IsLetter(r) {
			word = append(word, r)
		}
	}
	return words
}

func listed(list, word string) bool {
	for each := range strings.FieldsSeq(list) {
		if rest, ok := strings.CutPrefix(word, each); ok && (rest == "" || rest == "s") {
			return true
		}
	}
	return false
}

func meaningOf(name string) (found meaning) {
	words := wordsOf(name)
	for i, word := range words {
		pair := strings.Join(words[i:min(i+2, len(words))], "") // as in "one way" and "back ground"
		for m := meaning(len(meanings) - 1); m > found; m-- {
			if listed(meanings[m], word) || listed(meanings[m], pair) {
				found = m
			}
		}
	}
	return found
}

// startRank is 0 for a name that is not a start's, and greater the more plainly it is one.
func startRank(name string) (rank int) {
	words := wordsOf(name)
	if slices.ContainsFunc(words, func(word string) bool { return !listed(playerWords+" "+startWords+" "+fillerWords, word) }) {
		return 0
	}
	if slices.ContainsFunc(words, func(word string) bool {
		return listed(playerWords, word) && word != "p" || strings.HasPrefix(word, "players")
	}) {
		rank += 4
	}
	if slices.ContainsFunc(words, func(word string) bool { return listed(startWords, word) }) {
		rank += 2
	}
	if rank > 0 && (strings.ContainsAny(name, "23456789") || slices.Contains(words, "respawn")) { // a second player's, or a second life's
		rank /= 2
	}
	return rank
}
