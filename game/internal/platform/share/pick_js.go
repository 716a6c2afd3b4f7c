package share

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"syscall/js"
	"time"
)

// PickHelp tells the player what Pick does, for a kind of file.
func PickHelp(kind string) string { return "Asks for the " + kind + "." }

// Pick has the browser ask for a file with the extension of name, and waits for the answer. Call it off the loop.
func Pick(name string) (fs.File, error) {
	if activation := js.Global().Get("navigator").Get("userActivation"); activation.Truthy() && !activation.Get("isActive").Bool() {
		return nil, errors.New("the browser asks for a file only after a click, a tap or a key")
	}
	document := js.Global().Get("document")
	field := document.Call("createElement", "input")
	field.Set("type", "file")
	field.Set("accept", path.Ext(name))
	field.Set("hidden", true)
	document.Get("body").Call("append", field) // Safari tells nothing to a field outside the page
	defer field.Call("remove")
	await(func(answer js.Func) {
		field.Set("onchange", answer)
		field.Call("addEventListener", "cancel", answer)
		field.Call("click")
	})
	if field.Get("files").Length() == 0 {
		return nil, ErrCancelled
	}
	return &pickedFile{file: field.Get("files").Index(0)}, nil
}

// await gives the first argument of the one call that start arranges.
func await(start func(answer js.Func)) js.Value {
	answered := make(chan js.Value, 1)
	answer := js.FuncOf(func(_ js.Value, args []js.Value) any { answered <- args[0]; return nil })
	defer answer.Release()
	start(answer)
	return <-answered
}

// pickedFile is a browser's File, and its own fs.FileInfo.
type pickedFile struct {
	file   js.Value
	offset int
}

func (f *pickedFile) Read(into []byte) (int, error) {
	if int64(f.offset) >= f.Size() {
		return 0, io.EOF
	}
	result := await(func(answer js.Func) {
		f.file.Call("slice", f.offset, f.offset+len(into)).Call("arrayBuffer").Call("then", answer, answer)
	})
	if !result.InstanceOf(js.Global().Get("ArrayBuffer")) {
		return 0, js.Error{Value: result}
	}
	count := js.CopyBytesToGo(into, js.Global().Get("Uint8Array").New(result))
	f.offset += count
	return count, nil
}

func (f *pickedFile) Stat() (fs.FileInfo, error) { return f, nil }
func (f *pickedFile) Name() string               { return f.file.Get("name").String() }
func (f *pickedFile) Size() int64                { return int64(f.file.Get("size").Float()) }
func (*pickedFile) Close() error                 { return nil }
func (*pickedFile) Mode() fs.FileMode            { return 0o444 }
func (*pickedFile) ModTime() time.Time           { return time.Time{} }
func (*pickedFile) IsDir() bool                  { return false }
func (*pickedFile) Sys() any                     { return nil }
