package replay

import (
	"encoding/base64"
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
)

// A link ends in "#run=v1-LENGTH-DATA-CHECKSUM". The length tells a cut from an edit, and the checksum
// comes last so that the link never ends in a mark that a chat would take for punctuation.
const (
	// LinkMark starts the part of an address that holds a run.
	LinkMark     = "#run="
	linkVersion  = 1
	checksumSize = len("-01234567")
	// maxLinkChars leaves room for a run at the limit that does not deflate at all.
	maxLinkChars = 90_000
)

func spellLink(packed []byte) string {
	data := base64.RawURLEncoding.EncodeToString(packed)
	text := fmt.Sprintf("v%d-%d-%s", linkVersion, len(data), data)
	return LinkMark + text + checksumOf(text)
}

func checksumOf(text string) string { return fmt.Sprintf("-%08x", crc32.ChecksumIEEE([]byte(text))) }

// unspellLink forgives what mail and sentences do to a link: line breaks in it, and punctuation after it.
func unspellLink(address string) ([]byte, error) {
	const copyAgain = "copy all of it again"
	_, text, found := strings.Cut(address, LinkMark)
	if !found {
		return nil, fmt.Errorf("the link is cut short, or holds no run: it has no %q", LinkMark)
	}
	text = strings.TrimRight(strings.Join(strings.Fields(text), ""), `.,;:!?)]>"'`)
	fields := strings.SplitN(text, "-", 3)
	version, err := strconv.Atoi(strings.TrimPrefix(fields[0], "v"))
	switch {
	case err == nil && version > linkVersion:
		return nil, fmt.Errorf("the link is of version %d, newer than this Coyote's %d; update the game", version, linkVersion)
	case len(text) > maxLinkChars:
		return nil, errLinkTooLarge
	case len(fields) < 3:
		return nil, errors.New("the link is cut short before its run begins; " + copyAgain)
	}
	length, badLength := strconv.ParseUint(fields[1], 10, 30)
	have, want := len(fields[2]), int(length)+checksumSize
	edited := errors.New("the link was edited or damaged: its checksum does not match; " + copyAgain)
	switch {
	case version != linkVersion || badLength != nil:
		return nil, edited
	case have < want:
		return nil, fmt.Errorf("the link is cut short: %d of its run's %d characters are missing; %s", want-have, want, copyAgain)
	case have > want:
		return nil, fmt.Errorf("the link was edited, or has something after its end: its run has %d characters and should have %d", have, want)
	}
	packed, err := base64.RawURLEncoding.DecodeString(fields[2][:length])
	if end := len(text) - checksumSize; err != nil || text[end:] != checksumOf(text[:end]) {
		return nil, edited
	}
	return packed, nil
}
