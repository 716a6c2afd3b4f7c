// Levelgen makes Tiled maps in maps from the sketches in source/levels that its arguments name.
// docs/author/scenery.md describes the sketches.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
)

func main() {
	dir := flag.String("assets", ".", "the assets `folder`")
	force := flag.Bool("force", false, "replace a map that has been edited since it was made")
	flag.Parse()
	if err := run(*dir, flag.Args(), *force); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(dir string, ids []string, force bool) error {
	if len(ids) == 0 {
		return errors.New("name the levels to make, such as canyon-1")
	}
	var failures []error
	for _, id := range ids {
		file := filepath.Join(dir, "maps", id+".tmx")
		tmx, err := makeLevel(dir, id)
		if old, unread := os.ReadFile(file); err == nil && unread == nil && !force && !untouched(old) {
			err = fmt.Errorf("%s has been edited since it was made, so it is left alone; -force replaces it", file)
		}
		if err == nil {
			err = os.WriteFile(file, tmx, 0o644)
		}
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}

const stampStart = "<!-- As made from its sketch: "

// stamped ends a map with its checksum. Tiled drops the comment on saving, and any other edit breaks it.
func stamped(tmx []byte) []byte {
	return fmt.Appendf(slices.Clip(tmx), "%s%08x -->\n", stampStart, crc32.ChecksumIEEE(tmx))
}

func untouched(file []byte) bool {
	tmx, _, _ := bytes.Cut(file, []byte(stampStart))
	return bytes.Equal(file, stamped(tmx))
}

func makeLevel(dir, id string) ([]byte, error) {
	file := filepath.Join(dir, "source", "levels", id+".txt")
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return convert(file, string(text))
}

// convert returns a sketch's map, or all the mistakes of the first stage that finds any.
func convert(file, text string) ([]byte, error) {
	s := parse(file, text)
	if len(s.mistakes) > 0 {
		return nil, errors.Join(s.mistakes...)
	}
	l := compose(s)
	if len(s.mistakes) > 0 {
		return nil, errors.Join(s.mistakes...)
	}
	return stamped(l.tmx()), nil
}
