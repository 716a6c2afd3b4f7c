// Package wire is the race protocol: its messages, limits and addresses. docs/contributor/race-protocol.md describes it.
package wire

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/coyote/coyote/physics"
)

// Version is the protocol's. Both ends must have the same.
const Version = 1

// The limits of a room and its messages.
const (
	MaxRacers    = 8
	MaxWatchers  = 32
	MaxNameRunes = 24

	MaxRequestBytes = 4 << 10
	// MaxNewsBytes holds the settings of eight racers who have changed every one.
	MaxNewsBytes = 32 << 10

	MaxRace = 15 * time.Minute
	// MaxAhead is how far input may be ahead of the race's clock.
	MaxAhead = 2 * time.Second
	// MaxBehind is how far behind the clock a racer may finish, and still be placed by time.
	MaxBehind = 10 * time.Second
	// LevelChange is added to MaxBehind for each level after the first, which has to be loaded.
	LevelChange = time.Second
	// MaxSilence is how long a racer may send no input.
	MaxSilence = 30 * time.Second
)

// TicksIn counts the whole ticks in a time.
func TicksIn(d time.Duration) physics.Ticks {
	return physics.Ticks(d * physics.TicksPerSecond / time.Second)
}

// CleanName gives a name without the space around it. It may be empty, and the room then chooses one.
func CleanName(name string) (string, error) {
	name = strings.TrimSpace(name)
	if count := utf8.RuneCountInString(name); count > MaxNameRunes {
		return "", fmt.Errorf("the name has %d characters, and the limit is %d", count, MaxNameRunes)
	}
	if printable(name) != name {
		return "", errors.New("the name must be one line of UTF-8 text, with no control characters")
	}
	if !strings.ContainsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.Cf, unicode.Z, unicode.M) }) {
		return "", nil // nothing of it would show
	}
	return name, nil
}

// printable leaves out what would act on a terminal, or turn round the text beside it. Bad UTF-8 becomes U+FFFD.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return -1
		}
		return r
	}, text)
}
