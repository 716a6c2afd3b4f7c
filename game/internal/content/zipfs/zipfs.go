// Package zipfs opens a zip as people make it, within limits that hold whatever it claims of itself.
package zipfs

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// The limits of a pack or a save archive.
const (
	MaxBytes = 256 << 20 // unpacked
	MaxFiles = 10_000

	// archive/zip holds the whole list of files in memory, so the list is cut off where no zip within
	// the limits would reach.
	maxListBytes = 8 << 20
	maxDepth     = 32
)

// NoDate is the earliest time that a zip can give a file.
var NoDate = time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)

// What Open refuses, apart from damage.
var (
	errNotZip       = errors.New("this is not a zip file, or it was cut short")
	ErrTooLarge     = errors.New("over the limit of 256 MB unpacked")
	ErrTooManyFiles = errors.New("over the limit of 10,000 files")
)

// Open reads a zip through once to check it, and gives its files, which are read from source again on use.
//
// Backslashes separate folders, a folder that wraps all the rest is the root, and what file managers
// leave behind is gone. An error is one line that gives the cause, without the zip's name.
func Open(source io.ReaderAt, size int64) (fs.FS, error) {
	metered := &meteredReader{source: source, listing: true}
	archive, err := zip.NewReader(metered, size)
	switch _, unreadable := errors.AsType[*fs.PathError](err); {
	case metered.listBytes > maxListBytes:
		return nil, ErrTooManyFiles
	case unreadable:
		return nil, err
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // names are checked below
		return nil, errNotZip
	}
	metered.listing = false
	// The reader indexes its files on first use, so it serves them as they are left here.
	if archive.File, err = tidy(archive.File); err != nil {
		return nil, err
	}
	if err := verify(archive.File, size); err != nil {
		return nil, err
	}
	unwrap(archive.File)
	return archive, nil
}

// OpenFile is Open for a file, which must stay open. One that can only be read in order, as in a browser,
// is taken into memory.
func OpenFile(file fs.File) (fs.FS, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if source, ok := file.(io.ReaderAt); ok {
		return Open(source, info.Size())
	}
	data, err := ReadAll(file)
	if err != nil {
		return nil, err
	}
	return Open(bytes.NewReader(data), info.Size())
}

// ReadAll takes a zip's file into memory, unless it is too large to be within the limits.
func ReadAll(file fs.File) ([]byte, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > MaxBytes+2*maxListBytes {
		return nil, ErrTooLarge
	}
	data := make([]byte, info.Size())
	_, err = io.ReadFull(file, data)
	return data, err
}

type meteredReader struct {
	source    io.ReaderAt
	listing   bool
	listBytes int
}

func (m *meteredReader) ReadAt(into []byte, offset int64) (int, error) {
	if m.listing {
		if m.listBytes += len(into); m.listBytes > maxListBytes {
			return 0, ErrTooManyFiles
		}
	}
	return m.source.ReadAt(into, offset)
}

// tidy gives the files that someone meant to pack, each under a name that io/fs takes.
func tidy(entries []*zip.File) (files []*zip.File, err error) {
	named := map[string]bool{}
	for _, entry := range entries {
		if !utf8.ValidString(entry.Name) {
			entry.Name, _ = charmap.CodePage437.NewDecoder().String(entry.Name) // the format's own; it has every byte
		}
		slashed := strings.ReplaceAll(entry.Name, `\`, "/")
		name := path.Clean(slashed)
		switch {
		case strings.HasSuffix(slashed, "/") || entry.Mode().IsDir():
		case !fs.ValidPath(name) || name == "." || strings.Index(name, ":/") == 1:
			return nil, fmt.Errorf("%.80q names a place outside the zip", entry.Name)
		case strings.Count(name, "/") > maxDepth:
			return nil, fmt.Errorf("%.80q is over the limit of %d folders deep", name, maxDepth)
		case slices.ContainsFunc(strings.Split(name, "/"), IsLitter):
		case named[name]:
			return nil, fmt.Errorf("%.80q is in the zip twice", name)
		case len(files) == MaxFiles:
			return nil, ErrTooManyFiles
		default:
			named[name], entry.Name, files = true, name, append(files, entry)
		}
	}
	return files, nil
}

// IsLitter holds for the names of what file managers leave behind.
func IsLitter(name string) bool {
	return strings.HasPrefix(name, "._") || slices.Contains([]string{"__macosx", ".ds_store", "thumbs.db", "desktop.ini"}, strings.ToLower(name))
}

func unwrap(files []*zip.File) {
	for len(files) > 0 {
		folder, _, _ := strings.Cut(files[0].Name, "/")
		if slices.ContainsFunc(files, func(file *zip.File) bool { return !strings.HasPrefix(file.Name, folder+"/") }) {
			return
		}
		for _, file := range files {
			file.Name = file.Name[len(folder)+1:]
		}
	}
}

// verify unpacks every file to nowhere, and counts what really comes out.
func verify(files []*zip.File, zipBytes int64) error {
	var claimed, packed uint64
	for _, file := range files {
		if claimed += min(file.UncompressedSize64, MaxBytes+1); claimed > MaxBytes {
			return ErrTooLarge
		}
	}
	room, buffer := int64(MaxBytes), make([]byte, 32<<10)
	for _, file := range files {
		content, err := unpacked(file)
		if err != nil {
			return err
		}
		sum := crc32.NewIEEE()
		size, err := io.CopyBuffer(sum, io.LimitReader(content, room+1), buffer)
		if room -= size; room < 0 {
			return ErrTooLarge
		}
		packed += min(file.CompressedSize64, uint64(zipBytes)) // more than the zip holds, if files overlap
		if err != nil || uint64(size) != file.UncompressedSize64 || sum.Sum32() != file.CRC32 || packed > uint64(zipBytes) {
			return damaged(file)
		}
	}
	return nil
}

// unpacked differs from File.Open in reading on past the size that the file claims.
func unpacked(file *zip.File) (io.Reader, error) {
	const encrypted = 1
	raw, err := file.OpenRaw()
	switch {
	case err != nil:
		return nil, damaged(file)
	case file.Flags&encrypted != 0:
		return nil, errors.New("the zip has a password; make it again without one")
	case file.Method == zip.Store:
		return raw, nil
	case file.Method == zip.Deflate:
		return flate.NewReader(raw), nil
	}
	return nil, fmt.Errorf("%.80q is packed by an unusual method; make the zip again with Deflate", file.Name)
}

func damaged(file *zip.File) error { return fmt.Errorf("%.80q is damaged in the zip", file.Name) }
