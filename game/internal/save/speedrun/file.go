package speedrun

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"iter"

	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/physics"
)

const (
	// Extension ends the name of a run's file.
	Extension = ".speedrun"

	magic         = "COYOTEsr"
	formatVersion = 1
	maxFileBytes  = 64 << 20
	maxTries      = 2000
)

// header starts a file. The pack's id follows, then each try's length and replay, then a CRC-32 of all before it.
type header struct {
	Magic          [len(magic)]byte
	Version        uint16
	FileBytes      uint32
	Ticks          uint32
	Chapter, Tries uint16
	Goal           Goal
	Class          progress.Class
	PackIDBytes    uint16
}

var order = binary.LittleEndian

// File is a whole run: what it claims to be, and a replay of every try at every level.
type File struct {
	PackID string // empty for the campaign
	Category
	Class progress.Class
	Ticks physics.Ticks

	tries [][]byte // each a replay's file
}

// Tries gives the replays in the order of play.
func (f *File) Tries() iter.Seq2[int, *replay.Replay] {
	return func(yield func(int, *replay.Replay) bool) {
		for i, data := range f.tries {
			try, err := replay.Parse(data) // Parse has taken it, or a recorder made it
			if err != nil || !yield(i, try) {
				return
			}
		}
	}
}

// Bytes gives the run's file.
func (f *File) Bytes() []byte {
	body := []byte(f.PackID)
	for _, try := range f.tries {
		body = append(order.AppendUint32(body, uint32(len(try))), try...)
	}
	data, _ := binary.Append(nil, order, header{ // it has a fixed size
		Magic: [len(magic)]byte([]byte(magic)), Version: formatVersion, FileBytes: uint32(binary.Size(header{}) + len(body) + crc32.Size),
		Ticks: uint32(f.Ticks), Chapter: uint16(f.Chapter), Tries: uint16(len(f.tries)), Goal: f.Goal, Class: f.Class, PackIDBytes: uint16(len(f.PackID)),
	})
	data = append(data, body...)
	return order.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// Read is Parse for a file that is not yet in memory. It reads no more than the limit.
func Read(source io.Reader) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(source, maxFileBytes+1))
	if err != nil {
		return nil, err
	}
	return Parse(data)
}

// IsFile reports whether data starts as a run's file does.
func IsFile(data []byte) bool { return bytes.HasPrefix(data, []byte(magic)) }

var errTooLong = errors.New("the run is over the limit of 5,184,000 ticks (24 hours)")

// Parse reads a run's file, and keeps parts of data. An error is one line that gives the cause, without the file's name.
func Parse(data []byte) (*File, error) {
	h, body, err := unframe(data)
	switch {
	case err != nil:
		return nil, err
	case h.Ticks > replay.MaxTicks:
		return nil, errTooLong
	case h.Tries > maxTries:
		return nil, errors.New("the run is over the limit of 2,000 tries at its levels")
	case h.Goal > AllStones || h.Class > progress.Assisted:
		return nil, damaged("its category or class is unknown")
	case int(h.PackIDBytes) > len(body):
		return nil, damaged("its pack's id runs past its end")
	}
	f := &File{PackID: string(body[:h.PackIDBytes]), Category: Category{int(h.Chapter), h.Goal}, Class: h.Class, Ticks: physics.Ticks(h.Ticks)}
	if err := f.readTries(body[h.PackIDBytes:], int(h.Tries)); err != nil {
		return nil, err
	}
	return f, nil
}

func (f *File) readTries(body []byte, count int) error {
	const lengthBytes = 4
	var ticks physics.Ticks
	for number := 1; number <= count; number++ {
		if len(body) < lengthBytes || int64(order.Uint32(body)) > int64(len(body)-lengthBytes) {
			return damaged(fmt.Sprintf("try %d runs past its end", number))
		}
		end := lengthBytes + int(order.Uint32(body))
		try, err := replay.Parse(body[lengthBytes:end])
		if err != nil {
			return fmt.Errorf("try %d of the run: %w", number, err)
		}
		if ticks += try.Ticks(); ticks > replay.MaxTicks {
			return errTooLong
		}
		f.tries, body = append(f.tries, body[lengthBytes:end]), body[end:]
	}
	switch {
	case len(body) > 0:
		return damaged("it does not end after its last try")
	case ticks != f.Ticks:
		return fmt.Errorf("the run claims %d ticks, and its levels add up to %d", f.Ticks, ticks)
	}
	return nil
}

func damaged(how string) error {
	return fmt.Errorf("the run was edited or damaged: %s; copy or export it again", how)
}

func unframe(data []byte) (h header, body []byte, err error) {
	start, err := binary.Decode(data, order, &h)
	end := len(data) - crc32.Size
	switch {
	case len(data) > maxFileBytes:
		err = errors.New("over the limit of 64 MB for one file")
	case len(data) == 0:
		err = errors.New("the file is empty, so it is not a run")
	case !IsFile(data) && !bytes.HasPrefix([]byte(magic), data):
		err = errors.New("not a Coyote run; the game exports them under Speedrun")
	case err != nil || end < start:
		err = fmt.Errorf("the run is cut short after %d bytes; copy or export it again", len(data))
	case h.Version > formatVersion:
		err = fmt.Errorf("the run is in format %d, newer than this Coyote's %d; update the game", h.Version, formatVersion)
	case int64(len(data)) < int64(h.FileBytes):
		err = fmt.Errorf("the run is cut short: it has %d of its %d bytes; copy or export it again", len(data), h.FileBytes)
	case int64(len(data)) > int64(h.FileBytes):
		err = damaged(fmt.Sprintf("it has %d bytes and should have %d", len(data), h.FileBytes))
	case h.Version == 0 || crc32.ChecksumIEEE(data[:end]) != order.Uint32(data[end:]):
		err = damaged("its checksum does not match")
	default:
		body = data[start:end]
	}
	return h, body, err
}
