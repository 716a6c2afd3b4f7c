package replaystore

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"strings"
	"time"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/replay"
)

const (
	receivedMark = ".received-"
	// maxReceivedBytes is hours of play, and a fifth of a browser's storage.
	maxReceivedBytes = 1 << 20
)

// Receive stores the file of a run that came from outside, unless the same file is there already.
func Receive(saves *store.Store, run *replay.Replay, file []byte) error {
	if len(file) > maxReceivedBytes {
		return errors.New("it is over the limit of 1 MB for a replay that is kept")
	}
	packID, _ := pack.SplitKey(run.LevelID)
	for _, name := range List(saves, packID) {
		if !strings.Contains(name, Stem(run)) {
			continue
		}
		if kept, err := saves.Get(name); err == nil && bytes.Equal(kept, file) {
			return nil
		}
	}
	// A file ends in its own checksum, and the CRC of any such whole is the same.
	sum := crc32.ChecksumIEEE(file[:len(file)-crc32.Size])
	return saves.Put(fmt.Sprintf("%s/%s-%s%s%08x%s%s", replayFolder, time.Now().Format(replayDate), Stem(run), receivedMark, sum, packMark(packID), replay.Extension), file)
}

// Received reports whether a name is one that Receive gave.
func Received(name string) bool { return strings.Contains(name, receivedMark) }
