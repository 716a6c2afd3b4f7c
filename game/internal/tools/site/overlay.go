package site

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// writeOverlay writes into a folder what the compiler is to read in place of some files, and gives the list for go build -overlay.
func writeOverlay(tool GoTool, goroot, out string) (string, error) {
	campaign := filepath.Join(tool.Dir, "assets", "maps")
	replaced, err := packedMaps(campaign)
	if err == nil {
		replaced[filepath.Join(tool.Dir, surveysFile)], err = surveysSource(campaign)
	}
	if err != nil {
		return "", err
	}
	modules, err := tool.Run("env", "GOMODCACHE")
	if err != nil {
		return "", err
	}
	// Go takes no overlay for a toolchain that it has fetched itself. The game is then the same, but larger.
	if !strings.HasPrefix(goroot, modules+string(filepath.Separator)) {
		maps.Copy(replaced, trimmedLibrary(goroot))
	}
	copies := map[string]string{}
	for path, data := range replaced {
		if path, err = filepath.Abs(path); err != nil {
			return "", err
		}
		copies[path] = filepath.Join(out, strconv.Itoa(len(copies)))
		if err := os.WriteFile(copies[path], data, 0o600); err != nil {
			return "", err
		}
	}
	list, err := json.Marshal(map[string]map[string]string{"Replace": copies})
	if err != nil {
		return "", err
	}
	listPath := filepath.Join(out, "overlay.json")
	return listPath, os.WriteFile(listPath, list, 0o600)
}
