package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/zstd"
)

const bytesPerCell = 4

// unpacker decodes base64 cells. It keeps its decompressors, as an infinite map has thousands of small chunks.
type unpacker struct {
	zlib   io.ReadCloser
	gzip   gzip.Reader
	zstd   *zstd.Decoder
	buffer [4096]byte
}

// decode fills cells as far as they go and returns how many the text holds, counting no further than the limit.
func (u *unpacker) decode(text []byte, compression string, cells []GID) (int64, error) {
	packed, err := decodeBase64(text)
	if err != nil {
		return 0, err
	}
	stream, err := u.open(bytes.NewReader(packed), compression)
	var count int64
	var held int // bytes of a cell that the last read cut in two
	for err == nil && count <= maxCells {
		var n int
		n, err = stream.Read(u.buffer[held:])
		rest := u.buffer[:held+n]
		for ; len(rest) >= bytesPerCell; rest, count = rest[bytesPerCell:], count+1 {
			if count < int64(len(cells)) {
				cells[count] = GID(rest[0]) | GID(rest[1])<<8 | GID(rest[2])<<16 | GID(rest[3])<<24 // a call would be slow in WebAssembly
			}
		}
		held = copy(u.buffer[:], rest)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return count, fmt.Errorf("its %.20q data cannot be unpacked (%w)", compression, err)
	}
	if held != 0 {
		return count, errors.New("its data stops part of the way through a cell")
	}
	return count, nil
}

func (u *unpacker) open(packed *bytes.Reader, compression string) (stream io.Reader, err error) {
	switch compression {
	case "":
		return packed, nil
	case "gzip":
		return &u.gzip, u.gzip.Reset(packed)
	case "zlib":
		if used, ok := u.zlib.(zlib.Resetter); ok {
			return u.zlib, used.Reset(packed, nil)
		}
		u.zlib, err = zlib.NewReader(packed)
		return u.zlib, err
	case "zstd":
		if u.zstd != nil {
			return u.zstd, u.zstd.Reset(packed)
		}
		u.zstd, err = zstd.NewReader(packed, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(1<<27))
		return u.zstd, err
	}
	return nil, errors.New("the compressions are gzip, zlib and zstd")
}

func (u *unpacker) close() {
	if u.zstd != nil {
		u.zstd.Close()
	}
}

// decodeBase64 allows the indentation that XML puts around and between lines.
func decodeBase64(text []byte) ([]byte, error) {
	if text = bytes.TrimSpace(text); bytes.ContainsAny(text, " \t") {
		text = bytes.Map(func(r rune) rune {
			if r == ' ' || r == '\t' {
				return -1
			}
			return r
		}, text)
	}
	data, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil {
		return nil, fmt.Errorf("it is not base64 (%w)", err)
	}
	return data, nil
}
