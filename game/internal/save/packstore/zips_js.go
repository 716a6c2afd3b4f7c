package packstore

import (
	"errors"
	"io/fs"
	"syscall/js"

	"github.com/coyote/coyote/game/internal/save/store"
)

// Local storage holds about 5 MB, which one pack could fill, so zips are in IndexedDB.
const database, table = "coyote", "packs"

var errNoStorage = errors.New("the browser's storage is blocked or full")

func putZip(_ *store.Store, name string, zipped []byte) error {
	data := js.Global().Get("Uint8Array").New(len(zipped))
	js.CopyBytesToJS(data, zipped)
	_, err := transact("readwrite", func(zips js.Value) js.Value { return zips.Call("put", data, name) })
	return err
}

func getZip(_ *store.Store, name string) ([]byte, error) {
	data, err := transact("readonly", func(zips js.Value) js.Value { return zips.Call("get", name) })
	if err != nil || !data.Truthy() {
		return nil, errors.Join(err, fs.ErrNotExist)
	}
	zipped := make([]byte, data.Length())
	js.CopyBytesToGo(zipped, data)
	return zipped, nil
}

func deleteZip(_ *store.Store, name string) error {
	_, err := transact("readwrite", func(zips js.Value) js.Value { return zips.Call("delete", name) })
	return err
}

// transact makes one request, and waits until it is stored.
func transact(mode string, request func(zips js.Value) js.Value) (result js.Value, err error) {
	defer func() {
		if recover() != nil { // a browser that denies storage throws
			err = errNoStorage
		}
	}()
	opening := js.Global().Get("Reflect").Call("get", js.Global(), "indexedDB").Call("open", database, 1)
	create := js.FuncOf(func(js.Value, []js.Value) any { return opening.Get("result").Call("createObjectStore", table) })
	defer create.Release()
	if opening.Set("onupgradeneeded", create); !await(opening, "success", "error") {
		return result, errNoStorage
	}
	defer opening.Get("result").Call("close")
	transaction := opening.Get("result").Call("transaction", table, mode)
	made := request(transaction.Call("objectStore", table))
	if !await(transaction, "complete", "abort") {
		return result, errNoStorage
	}
	return made.Get("result"), nil
}

func await(target js.Value, success, failure string) bool {
	outcome := make(chan bool, 1)
	settle := js.FuncOf(func(_ js.Value, event []js.Value) any {
		outcome <- event[0].Get("type").String() == success
		return nil
	})
	defer settle.Release()
	target.Set("on"+success, settle)
	target.Set("on"+failure, settle)
	return <-outcome
}
