// Package share hands the player a file to keep or pass on.
package share

import (
	"strings"
	"syscall/js"
)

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

// Link puts a fragment in the address bar, and gives the whole address. The channel then says whether
// the browser let it be copied.
func Link(fragment string) (address string, copied <-chan bool) {
	page, _, _ := strings.Cut(js.Global().Get("location").Get("href").String(), "#")
	address = page + fragment
	js.Global().Get("history").Call("replaceState", nil, "", address)
	result, clipboard := make(chan bool, 1), js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() { // a page served without TLS has none
		result <- false
		return address, result
	}
	var settle js.Func
	settle = js.FuncOf(func(_ js.Value, refusal []js.Value) any {
		result <- len(refusal) == 0 || refusal[0].IsUndefined()
		settle.Release()
		return nil
	})
	clipboard.Call("writeText", address).Call("then", settle, settle)
	return address, result
}

// AskForLink has the browser ask the player for a link, and waits for the answer.
func AskForLink() (address string, given bool) {
	answer := js.Global().Call("prompt", "Paste a link to a profile:")
	return answer.String(), answer.Truthy()
}
