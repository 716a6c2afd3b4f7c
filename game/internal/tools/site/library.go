package site

import (
	"bytes"
	"os"
	"path/filepath"
)

// libraryCuts end the paths by which the engine links parts of Go's library that never run in a browser.
var libraryCuts = []struct{ file, from, to string }{
	// The engine's shader templates read only fields. While a template might call a method, the linker keeps every exported one.
	{"text/template/exec.go", "ptr.MethodByName(fieldName)", "(reflect.Value{})"},
	// It looks for its own source to word a debug message, and expects to fail.
	{
		"go/build/build.go", "func (ctxt *Context) Import(path string, srcDir string, mode ImportMode) (*Package, error) {",
		`func (ctxt *Context) Import(path string, srcDir string, mode ImportMode) (*Package, error) { return nil, errors.ErrUnsupported;`,
	},
	// It prints only shaders that lack "kage:unit pixels".
	{"go/printer/printer.go", "return (&Config{Tabwidth: 8}).Fprint(output, fset, node)", `return fmt.Errorf("go/printer is left out of this build")`},
	// It speaks gob only to a host on the desktop.
	{"encoding/gob/type.go", "\tregisterBasics()\n", "\n"},
}

// trimmedLibrary gives the cut files by their paths. One that this Go lacks, or words otherwise, stays as it is.
func trimmedLibrary(goroot string) map[string][]byte {
	trimmed := map[string][]byte{}
	for _, cut := range libraryCuts {
		path := filepath.Join(goroot, "src", filepath.FromSlash(cut.file))
		if source, err := os.ReadFile(path); err == nil && bytes.Count(source, []byte(cut.from)) == 1 {
			trimmed[path] = bytes.Replace(source, []byte(cut.from), []byte(cut.to), 1)
		}
	}
	return trimmed
}
