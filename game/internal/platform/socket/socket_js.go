package socket

import (
	"errors"
	"syscall/js"
)

type system struct {
	socket   js.Value // undefined if the browser refused to make one
	listener js.Func
	opened   bool
	waiting  [][]byte
}

var (
	events = [...]string{"onopen", "onmessage", "onclose"}
	// A browser keeps the cause of a failure from the page.
	errFailed = errors.New("it does not answer, or does not allow this page")
)

func (s *Socket) open(address string, maxBytes int) {
	defer func() {
		if recover() != nil {
			s.arrive(nil, errors.New("the browser does not let this page reach it; a page on https needs a server on https"))
		}
	}()
	s.socket = js.Global().Get("WebSocket").New(address)
	s.socket.Set("binaryType", "arraybuffer")
	s.listener = js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		switch event := arguments[0]; event.Get("type").String() {
		case "open":
			s.opened = true
			for _, message := range s.waiting {
				s.Send(message)
			}
		case "message":
			s.arrive(bytesOf(event.Get("data"), maxBytes))
		default:
			s.arrive(nil, errFailed)
		}
		return nil
	})
	for _, name := range events {
		s.socket.Set(name, s.listener)
	}
}

func bytesOf(data js.Value, maxBytes int) ([]byte, error) {
	if data.Type() != js.TypeObject || data.Get("byteLength").Int() > maxBytes {
		return nil, errors.New("it sent something that is not for this game")
	}
	array := js.Global().Get("Uint8Array").New(data)
	message := make([]byte, array.Length())
	js.CopyBytesToGo(message, array)
	return message, nil
}

// Send queues a message. It never waits.
func (s *Socket) Send(message []byte) {
	if !s.opened {
		s.waiting = append(s.waiting, message)
		return
	}
	array := js.Global().Get("Uint8Array").New(len(message))
	js.CopyBytesToJS(array, message)
	s.socket.Call("send", array)
}

// Close ends the connection. A browser always sends what is queued first.
func (s *Socket) Close(bool) {
	if s.socket.Truthy() {
		for _, name := range events {
			s.socket.Set(name, nil)
		}
		s.socket.Call("close")
		s.listener.Release()
	}
}
