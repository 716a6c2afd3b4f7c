package lab

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/coyote/coyote/settings"
)

const (
	// LinkMark starts the part of an address that holds a profile.
	LinkMark     = "#profile="
	linkVersion  = "v1"
	maxLinkBytes = 4096
	// No program escapes or restyles this character, and no name or value holds it.
	linkSeparator = "-"
)

// linkOf gives an address's fragment: the version, each value that is not the default, and a checksum.
func linkOf(values *settings.Values) string {
	fields := []string{linkVersion}
	for key := range settings.Keys() {
		if inProfile(key) && values.Get(key) != key.Info().Default {
			fields = append(fields, key.String(), strings.TrimPrefix(values.Text(key), "-")) // a file can hold -0
		}
	}
	return LinkMark + strings.Join(append(fields, checksum(fields)), linkSeparator)
}

func checksum(fields []string) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(strings.Join(fields, linkSeparator))))
}

// ReadLink gives the profile in an address, or in its fragment alone.
func ReadLink(address string) (settings.Values, error) {
	values := settings.Defaults()
	_, text, found := strings.Cut(strings.TrimSpace(address), LinkMark)
	if len(text) > maxLinkBytes {
		return values, fmt.Errorf("the link's profile is over the limit of %d characters", maxLinkBytes)
	}
	fields := strings.Split(text, linkSeparator)
	fields, sum := fields[:len(fields)-1], fields[len(fields)-1]
	_, notSum := strconv.ParseUint(sum, 16, 32)
	switch {
	case !found:
		return values, errors.New("the link holds no profile; make one with Export in the feel lab")
	case len(fields) > 0 && fields[0] != linkVersion:
		return values, fmt.Errorf("the link's version is %.12q, and this game reads %s; update the game", fields[0], linkVersion)
	case len(fields) == 0 || len(sum) < len(checksum(nil)) || notSum != nil:
		return values, errors.New("the link is cut short, or has something after its end; copy all of it, and no more")
	case sum != checksum(fields) || len(fields)%2 == 0:
		return values, errors.New("the link has been edited, since its checksum does not match; export it again")
	}
	for pair := range slices.Chunk(fields[1:], 2) {
		if err := values.Parse(pair[0], pair[1]); err != nil {
			return settings.Defaults(), fmt.Errorf("the link cannot be used: %.160s", err.Error())
		}
	}
	return values, nil
}
