package store

import (
	"encoding/base64"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall/js"
)

const (
	// Each tab reads its own cache of local storage, which a write reaches later than the lock does.
	lockLingersMs = 100

	errBlocked     cause = "the browser blocks storage"
	errStorageFull cause = "the browser's storage is full"
)

// localStorage holds documents as their text and blobs in base64.
type localStorage struct {
	keyPrefix string // other pages, and other games, may share the origin
}

func platformBackend(game string) backend {
	if game == "" {
		return localStorage{"coyote/"}
	}
	return localStorage{"coyote:" + game + "/"}
}

func (l localStorage) where(name string) string {
	if name == "" {
		return "the browser's local storage"
	}
	return "the browser's local storage (" + l.keyPrefix + name + ")"
}

// withStorage turns the exceptions of storage that is absent, denied or full into errors.
func withStorage(use func(storage js.Value)) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = errBlocked
			if exception, ok := thrown.(js.Error); ok && exception.Get("name").String() == "QuotaExceededError" {
				err = errStorageFull
			}
		}
	}()
	// Where storage is denied the property itself throws, and Go can catch only what a call throws.
	use(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	return nil
}

func isBlob(name string) bool { return strings.Contains(name, "/") }

func (l localStorage) read(name string) ([]byte, error) {
	var item js.Value
	err := withStorage(func(storage js.Value) { item = storage.Call("getItem", l.keyPrefix+name) })
	switch {
	case err != nil || item.IsNull(): // blocked storage holds nothing, and is reported on saving
		return nil, fmt.Errorf("%s: %w", l.where(name), fs.ErrNotExist)
	case isBlob(name):
		return base64.StdEncoding.DecodeString(item.String())
	}
	return []byte(item.String()), nil
}

func (l localStorage) list(folder string) (names []string, _ error) {
	_ = withStorage(func(storage js.Value) { // as in read
		for i := range storage.Get("length").Int() {
			name, ok := strings.CutPrefix(storage.Call("key", i).String(), l.keyPrefix)
			if ok && path.Dir(name) == folder {
				names = append(names, path.Base(name))
			}
		}
	})
	return names, nil
}

func (l localStorage) write(name string, data []byte) error {
	text := string(data)
	if isBlob(name) {
		text = base64.StdEncoding.EncodeToString(data)
	}
	return withStorage(func(storage js.Value) { storage.Call("setItem", l.keyPrefix+name, text) })
}

func (l localStorage) remove(name string) error {
	return withStorage(func(storage js.Value) { storage.Call("removeItem", l.keyPrefix+name) })
}

func (l localStorage) check() error {
	const probe = ".probe"
	return firstError(l.write(probe, nil), l.remove(probe))
}

func (l localStorage) watch(names []string, changed func()) func() {
	listener := js.FuncOf(func(_ js.Value, event []js.Value) any {
		if name, ok := strings.CutPrefix(event[0].Get("key").String(), l.keyPrefix); ok && slices.Contains(names, name) {
			changed()
		}
		return nil
	})
	js.Global().Call("addEventListener", "storage", listener)
	return func() {
		js.Global().Call("removeEventListener", "storage", listener)
		listener.Release()
	}
}

// lock takes a Web Lock. Pages on plain HTTP and some frames have none, and save without it.
func (l localStorage) lock() (func(), error) {
	navigator := js.Global().Get("navigator")
	if !navigator.Truthy() || !navigator.Get("locks").Truthy() {
		return func() {}, nil
	}
	var release js.Value
	executor := js.FuncOf(func(_ js.Value, args []js.Value) any { release = args[0]; return nil })
	defer executor.Release()
	held := js.Global().Get("Promise").New(executor)

	answered := make(chan struct{}, 1)
	answer := js.FuncOf(func(js.Value, []js.Value) any { signal(answered); return held })
	defer answer.Release()
	navigator.Get("locks").Call("request", l.keyPrefix+"saves", answer).Call("catch", answer)
	<-answered
	return func() { js.Global().Call("setTimeout", release, lockLingersMs) }, nil
}
