// Package share hands the player a file to keep or pass on.
package share

import "syscall/js"

// File has the browser download data, and says where it goes.
func File(name string, data []byte) (where string, err error) {
	const lingerMs = 60_000 // the download starts after this call returns
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	urls := js.Global().Get("URL")
	address := urls.Call("createObjectURL", js.Global().Get("Blob").New(js.Global().Get("Array").Call("of", bytes)))
	link := js.Global().Get("document").Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	js.Global().Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, address), lingerMs)
	return "your downloads, as " + name, nil
}
