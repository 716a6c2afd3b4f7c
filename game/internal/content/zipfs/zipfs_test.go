package zipfs

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

// zipOf gives a zip in which each file holds "x".
func zipOf(names ...string) []byte {
	var zipped bytes.Buffer
	writer := zip.NewWriter(&zipped)
	for _, name := range names {
		file, _ := writer.CreateHeader(&zip.FileHeader{Name: name})
		_, _ = file.Write([]byte("x")) // a folder refuses it
	}
	_ = writer.Close()
	return zipped.Bytes()
}

// rawZip gives a zip of one file, whose header may lie.
func rawZip(header zip.FileHeader, packed []byte) []byte {
	var zipped bytes.Buffer
	writer := zip.NewWriter(&zipped)
	header.Name, header.CompressedSize64 = "a", uint64(len(packed))
	file, _ := writer.CreateRaw(&header)
	_, _ = file.Write(packed)
	_ = writer.Close()
	return zipped.Bytes()
}

// zeros deflates that many MB by repeating one flushed block.
func zeros(megabytes int) []byte {
	var block bytes.Buffer
	deflater, _ := flate.NewWriter(&block, flate.BestSpeed)
	_, _ = deflater.Write(make([]byte, 1<<20))
	_ = deflater.Flush()
	return append(bytes.Repeat(block.Bytes(), megabytes), 3, 0)
}

func numbered(count int) (names []string) {
	for i := range count {
		names = append(names, fmt.Sprint(i))
	}
	return names
}

func open(zipped []byte) (fs.FS, error) { return Open(bytes.NewReader(zipped), int64(len(zipped))) }

func TestAZipAsPeopleMakeItHoldsTheSameFiles(t *testing.T) {
	for name, entries := range map[string][]string{
		"plain":         {"a.json", "runs/é"},
		"wrapped twice": {"out/", "out/my saves/a.json", "out/my saves/runs/é"},
		"by macOS":      {"s/.DS_Store", "s/a.json", "__MACOSX/s/._a.json", "s/runs/é", "s/runs/._é", ".DS_Store"},
		"by Windows":    {`s\`, `s\a.json`, `s\runs\`, "s\\runs\\\x82", `s\Thumbs.db`, "desktop.ini"},
		"by tar":        {"./", "./a.json", "./runs/é"},
	} {
		files, err := open(zipOf(entries...))
		if err == nil {
			err = fstest.TestFS(files, "a.json", "runs/é")
		}
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if all, _ := fs.Glob(files, "*/*"); len(all) != 1 {
			t.Errorf("%s: it also holds %q", name, all)
		}
	}
}

func TestABadZipIsRefusedWithItsCause(t *testing.T) {
	sound := zipOf("a", "b")
	for _, c := range []struct {
		zipped []byte
		cause  string
	}{
		{nil, "not a zip"},
		{sound[:len(sound)-9], "cut short"},
		{bytes.Replace(sound, []byte("ax"), []byte("ay"), 1), `"a" is damaged`},
		{zipOf("a", `..\b`), "outside the zip"},
		{zipOf("/a"), "outside the zip"},
		{zipOf(`C:\a`), "outside the zip"},
		{zipOf("a/b", `a\b`), "twice"},
		{zipOf(strings.Repeat("a/", 40) + "b"), "32 folders deep"},
		{rawZip(zip.FileHeader{Flags: 1}, nil), "password"},
		{rawZip(zip.FileHeader{Method: 12}, nil), "unusual method"},
		{rawZip(zip.FileHeader{Method: zip.Deflate, UncompressedSize64: 5}, zeros(1)), `"a" is damaged`},
		{rawZip(zip.FileHeader{Method: zip.Deflate, UncompressedSize64: MaxBytes + 1}, nil), "256 MB"},
		{rawZip(zip.FileHeader{Method: zip.Deflate, UncompressedSize64: 5}, zeros(4096)), "256 MB"},
		{zipOf(numbered(MaxFiles + 1)...), "10,000 files"},
		{zipOf(numbered(200_000)...), "10,000 files"},
	} {
		if _, err := open(c.zipped); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("got %v, want %q", err, c.cause)
		}
	}
}

func TestLitterAndFoldersDoNotCountAsFiles(t *testing.T) {
	if _, err := open(zipOf(append(numbered(MaxFiles), "empty/", ".DS_Store")...)); err != nil {
		t.Error(err)
	}
}

func BenchmarkRefusingAZipThatLiesOfItsSize(b *testing.B) {
	zipped := rawZip(zip.FileHeader{Method: zip.Deflate, UncompressedSize64: 5}, zeros(4096))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := open(zipped); !errors.Is(err, ErrTooLarge) {
			b.Fatal(err)
		}
	}
}
