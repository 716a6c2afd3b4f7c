// Levelgen turns the sketches in source/levels into Tiled maps in maps. Arguments name the
// levels to make; with none it makes all. docs/author/scenery.md describes the sketches.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	dir := flag.String("assets", ".", "the assets `folder`")
	flag.Parse()
	if err := run(*dir, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(dir string, ids []string) error {
	if len(ids) == 0 {
		var err error
		if ids, err = sketchIDs(dir); err != nil {
			return err
		}
	}
	var failures []error
	for _, id := range ids {
		tmx, err := makeLevel(dir, id)
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, "maps", id+".tmx"), tmx, 0o644)
		}
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}

func sketchIDs(dir string) ([]string, error) {
	entries, err := os.ReadDir(filepath.Join(dir, "source", "levels"))
	if err != nil {
		return nil, fmt.Errorf("%w; name the assets folder with -assets", err)
	}
	var ids []string
	for _, entry := range entries {
		if id, ok := strings.CutSuffix(entry.Name(), ".txt"); ok {
			ids = append(ids, id)
		}
	}
	return ids, nil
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
	return l.tmx(), nil
}
