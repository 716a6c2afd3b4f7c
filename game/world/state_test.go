package world

import (
	"reflect"
	"testing"
	"unsafe"

	"github.com/coyote/coyote/game/internal/testing/room"
)

// eachNumber visits every number in a value, and fails on a kind whose size differs between processors.
func eachNumber(t *testing.T, path string, value reflect.Value, visit func(path string, firstByte *byte)) {
	t.Helper()
	switch value.Kind() {
	case reflect.Struct:
		for i := range value.NumField() {
			eachNumber(t, path+"."+value.Type().Field(i).Name, value.Field(i), visit)
		}
	case reflect.Slice, reflect.Array:
		if value.Len() == 0 {
			t.Errorf("%s is empty in this room, so nothing shows that it is hashed", path)
		}
		for i := range value.Len() {
			eachNumber(t, path+"[]", value.Index(i), visit)
		}
	case reflect.Bool, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64,
		reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		visit(path, (*byte)(unsafe.Pointer(value.UnsafeAddr())))
	default:
		t.Errorf("%s is a %s; the state holds only integers of fixed size", path, value.Kind())
	}
}

func TestTheHashAndSnapshotsCoverEveryFieldOfTheState(t *testing.T) {
	w := New(room.Draw(`P.o.b #%###`).Add("switch", room.Box(0, 0, 9, 9)).Add("secret", room.Box(0, 0, 9, 9)).Level())
	var snapshot State
	w.Snapshot(&snapshot)
	before := w.Hash()
	eachNumber(t, "State", reflect.ValueOf(&w.state).Elem(), func(path string, firstByte *byte) {
		follows := path == "State.core.exit" || path == "State.core.shuttersDueAt" // from what is hashed
		if *firstByte ^= 1; w.Hash() == before && !follows {
			t.Errorf("the hash leaves out %s", path)
		}
		if w.Restore(&snapshot); w.Hash() != before {
			t.Fatalf("a snapshot leaves out %s", path)
		}
	})
}
