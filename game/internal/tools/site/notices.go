package site

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Notices joins the licences of Go and of every package that is linked for a target. A package
// may have one of its own, so each folder from it up to its module's root is searched.
func Notices(tool GoTool) ([]byte, error) {
	listing, err := tool.Run("list", "-deps", "-f", "{{if and .Module (not .Module.Main)}}{{.Module.Path}} {{.Module.Version}}\t{{.Module.Dir}}\t{{.Dir}}{{end}}", ".")
	if err != nil {
		return nil, err
	}
	goroot, err := tool.Run("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	for _, path := range licencesIn(goroot) { // some systems' packages keep it elsewhere
		files["Go: "+filepath.Base(path)] = path
	}
	for line := range strings.Lines(listing) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if len(fields) != 3 {
			continue
		}
		name, root, found := fields[0], fields[1], false
		for dir := fields[2]; len(dir) >= len(root); dir = filepath.Dir(dir) {
			for _, path := range licencesIn(dir) {
				files[name+": "+filepath.ToSlash(path[len(root)+1:])], found = path, true
			}
		}
		if !found {
			return nil, fmt.Errorf("%s has no licence file", name)
		}
	}
	text := []byte("Coyote is built with the software below, under these terms.\n")
	for _, title := range slices.Sorted(maps.Keys(files)) {
		licence, err := os.ReadFile(files[title])
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "\n%s\n%s\n\n%s", title, strings.Repeat("=", len(title)), licence)
	}
	return text, nil
}

func licencesIn(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir) // a folder that cannot be read shows as a missing licence
	for _, entry := range entries {
		name := strings.ToUpper(entry.Name())
		named := strings.HasPrefix(name, "LICEN") || strings.HasPrefix(name, "COPYING") || strings.HasPrefix(name, "NOTICE")
		if named && !entry.IsDir() && filepath.Ext(name) != ".GO" {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}
