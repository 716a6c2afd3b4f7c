package tiled

import (
	"errors"
	"io/fs"
	"path"
	"strings"
)

// Files opens a map's files and remembers which ones were asked for.
type Files struct {
	// Open takes a slash-separated path, which unlike that of an fs.FS may be absolute or start with "../".
	Open func(path string) (fs.File, error)
	// Tried lists every file that was opened, or could not be, once each.
	Tried []string

	seen map[string]bool
}

func (f *Files) openExactly(name string) (fs.File, error) {
	if f.seen == nil {
		f.seen = map[string]bool{}
	}
	if !f.seen[name] {
		f.seen[name] = true
		f.Tried = append(f.Tried, name)
	}
	return f.Open(name)
}

// Find opens a file, in any letter case if need be: maps made on Windows and macOS never notice the difference.
// It also returns the file's true path.
func (f *Files) Find(name string) (fs.File, string, error) {
	file, err := f.openExactly(name)
	if errors.Is(err, fs.ErrNotExist) {
		if respelt := f.respell(name); respelt != name {
			if other, err := f.openExactly(respelt); err == nil {
				return other, respelt, nil
			}
		}
	}
	return file, name, err
}

// respell gives a path the letter case that it has on disk, as far as it exists.
func (f *Files) respell(name string) string {
	base := path.Base(name)
	if base == "." || base == ".." || base == "/" || len(name) > 4096 || path.Dir(name) == "/" && networkMark(name) != "" {
		return name
	}
	dir := networkMark(name) + path.Dir(name)
	folder, err := f.Open(dir)
	if err != nil {
		dir = f.respell(dir)
		if folder, err = f.Open(dir); err != nil {
			return name
		}
	}
	defer closeRead(folder)
	if list, ok := folder.(fs.ReadDirFile); ok {
		entries, _ := list.ReadDir(-1) // a folder that cannot be listed offers no other spelling
		for _, entry := range entries {
			if strings.EqualFold(entry.Name(), base) {
				return networkMark(dir) + path.Join(dir, entry.Name())
			}
		}
	}
	return name
}

// openReference opens a file that this one refers to, or records why not and returns nil.
func (p *parser) openReference(name, kind string) (fs.File, string) {
	if p.err != nil {
		return nil, ""
	}
	file, found, err := p.files.Find(name)
	if err != nil {
		p.report("cannot open %s %s: %s; put the file there, or locate it again in Tiled", kind, name, cause(err))
		p.doc.Faults[len(p.doc.Faults)-1].Of = kind
		return nil, ""
	}
	if found != name {
		p.warn("%s %s is really spelt %s; match the letter case, or Tiled will miss it on Linux", kind, name, found)
	}
	return file, found
}

// Resolve is the path of the file that holder refers to as reference.
func Resolve(holder, reference string) string {
	reference = strings.ReplaceAll(reference, `\`, "/")
	if hasDrive := len(reference) > 2 && reference[1:3] == ":/"; hasDrive || path.IsAbs(reference) {
		return networkMark(reference) + path.Clean(reference)
	}
	return networkMark(holder) + path.Join(path.Dir(holder), reference)
}

// networkMark is the slash that package path takes off the start of //server/share.
func networkMark(name string) string {
	if strings.HasPrefix(name, "//") && !strings.HasPrefix(name, "///") {
		return "/"
	}
	return ""
}

// cause is an error's text without the operation and path, which the caller words better.
func cause(err error) string {
	if errors.Is(err, fs.ErrNotExist) {
		return "no such file"
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err.Error()
	}
	return err.Error()
}

// closeRead closes a file that was only read, so that a failure loses nothing.
func closeRead(file fs.File) { _ = file.Close() }
