package replay

import (
	"bufio"
	"bytes"
	"compress/flate"
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
)

// A file is: magic, the format's version (2 bytes), the file's length (4), the deflated body, and a
// CRC-32 of all before it. Numbers are little-endian.
const (
	magic         = "COYOTErp"
	formatVersion = 2
	lengthAt      = len(magic) + 2
	bodyAt        = lengthAt + 4
	maxFileBytes  = 64 << 20
)

// The dictionary primes the compression with settings as a body spells them, so that naming every one
// costs a few bytes. Its parts never change, whatever the defaults do. A later one goes in front,
// where it moves nothing that an earlier file refers to.
var (
	//go:embed dictionary-v1.bin
	dictionaryV1 string
	//go:embed dictionary-v2.bin
	dictionaryV2 string
	dictionary   = dictionaryV2 + dictionaryV1
)

// Bytes gives the replay's file.
func (r *Replay) Bytes() []byte { return seal(r.body()) }

func seal(body []byte) []byte {
	file := bytes.NewBufferString(magic)
	file.Write(binary.LittleEndian.AppendUint16(nil, formatVersion))
	file.Write(make([]byte, bodyAt-lengthAt))
	// The level is valid and a buffer takes every write, so none of this can fail.
	deflater, _ := flate.NewWriterDict(file, flate.DefaultCompression, []byte(dictionary))
	_, _ = deflater.Write(body)
	_ = deflater.Close()
	data := file.Bytes()
	binary.LittleEndian.PutUint32(data[lengthAt:], uint32(len(data)+crc32.Size))
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// Parse reads a replay's file. An error is one line that gives the cause, without the file's name.
func Parse(data []byte) (*Replay, error) {
	if err := checkFrame(data); err != nil {
		return nil, err
	}
	deflated := bytes.NewReader(data[bodyAt : len(data)-crc32.Size])
	return readBody(bufio.NewReader(flate.NewReaderDict(deflated, []byte(dictionary))))
}

// Read is Parse for a file that is not yet in memory. It reads no more than the limit.
func Read(source io.Reader) (*Replay, error) {
	data, err := io.ReadAll(io.LimitReader(source, maxFileBytes+1))
	if err != nil {
		return nil, err
	}
	return Parse(data)
}

func checkFrame(data []byte) error {
	const copyAgain = "copy or record it again"
	switch {
	case len(data) > maxFileBytes:
		return errors.New("over the limit of 64 MB for one file")
	case len(data) == 0:
		return errors.New("the file is empty, so it is not a replay")
	case !bytes.HasPrefix([]byte(magic), data[:min(len(data), len(magic))]):
		return errors.New("not a Coyote replay; the game and `coyote sim --record` write them")
	case len(data) < bodyAt+crc32.Size:
		return fmt.Errorf("the replay is cut short after %d bytes; %s", len(data), copyAgain)
	}
	version := binary.LittleEndian.Uint16(data[len(magic):])
	length, end := int64(binary.LittleEndian.Uint32(data[lengthAt:])), len(data)-crc32.Size
	switch {
	case version > formatVersion:
		return fmt.Errorf("the replay is in format %d, newer than this Coyote's %d; update the game", version, formatVersion)
	case int64(len(data)) < length:
		return fmt.Errorf("the replay is cut short: it has %d of its %d bytes; %s", len(data), length, copyAgain)
	case int64(len(data)) > length:
		return fmt.Errorf("the replay was edited or damaged: it has %d bytes and should have %d; %s", len(data), length, copyAgain)
	case version == 0 || crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]):
		return errors.New("the replay was edited or damaged: its checksum does not match; " + copyAgain)
	}
	return nil
}
