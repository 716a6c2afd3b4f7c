package store

import (
	"syscall/js"
	"testing"
)

// fakeBrowser gives the page a storage and Web Locks, and then runs script, which may spoil them.
func fakeBrowser(script string) {
	js.Global().Get("Function").New(`
		const items = new Map([["another page's", "x"]]);
		const define = (name, get) => Object.defineProperty(globalThis, name, {get, configurable: true});
		const refuse = name => () => { throw new DOMException("refused", name) };
		const storage = {
			get length() { return items.size },
			key: i => [...items.keys()][i],
			getItem: key => items.get(key) ?? null,
			setItem(key, text) { items.set(key, text) },
			removeItem(key) { items.delete(key) },
		};
		let queue = Promise.resolve();
		const navigator = {held: false, locks: {request: (name, use) => queue = queue.then(async () => {
			navigator.held = true;
			await use();
			navigator.held = false;
		})}};
		define("localStorage", () => storage);
		define("navigator", () => navigator);
	` + script).Invoke()
}

func TestLocalStorageKeepsThings(t *testing.T) {
	for name, script := range map[string]string{
		"only under a lock": `const set = storage.setItem;
			storage.setItem = (key, text) => (navigator.held ? set : refuse("Unlocked"))(key, text)`,
		"with no locks":     `delete navigator.locks`,
		"with locks denied": `navigator.locks.request = async () => refuse("SecurityError")()`,
	} {
		t.Run(name, func(t *testing.T) {
			fakeBrowser(script)
			keepsThings(t, func() *Store { return Open("") })
			holdsJSON(t, platformBackend(""), tallyCopy, `{"version":1,"count":40,"name":"Cañón"}`)
		})
	}
}

func TestLockIsHeldUntilOtherTabsCanSeeTheWrite(t *testing.T) {
	fakeBrowser(`storage.setItem = (key, text) => { setTimeout(() => items.set(key, text), 20) }`)
	first, second := Open(""), Open("")
	openTally(first).Change(addOne)
	openTally(second).Change(addOne)
	must(t, first.Close())
	must(t, second.Close())
	unlock, err := platformBackend("").lock()
	must(t, err)
	defer unlock()
	holdsJSON(t, platformBackend(""), tallyName, `{"version":1,"count":2}`)
}

func TestUnusableLocalStorageIsShownOnce(t *testing.T) {
	for script, cause := range map[string]string{
		`define("localStorage", refuse("SecurityError"))`: "the browser blocks storage",
		`define("localStorage", () => null)`:              "the browser blocks storage",
		`define("localStorage", () => undefined)`:         "the browser blocks storage",
		`storage.setItem = refuse("QuotaExceededError")`:  "the browser's storage is full",
	} {
		fakeBrowser(script)
		s := Open("")
		document := openTally(s)
		must(t, s.Put("replays/a", nil))
		for range 2 {
			document.Change(addOne)
			same(t, s.Flush() != nil, true)
		}
		names, err := s.List("replays")
		must(t, err)
		same(t, names, []string{"replays/a"})
		same(t, document.Value().Count, 2)
		same(t, s.Close() != nil, true)
		toldOnly(t, s, "Cannot save: "+cause+". You can play on.")
	}
}

func TestErasingClearsTheDamagedItemsInLocalStorage(t *testing.T) {
	fakeBrowser(`items.set("coyote/tally.json.damaged-3", "{cut"); items.set("coyote/other.json.damaged-1", "{cut")`)
	s := Open("")
	document := openTally(s)
	document.format.Erases = func(func(*tally)) bool { return true }
	document.Change(addOne)
	must(t, s.Close())
	names, err := platformBackend("").list(".")
	must(t, err)
	same(t, names, []string{"other.json.damaged-1", tallyName, tallyCopy})
}

func TestDamagedItemIsKept(t *testing.T) {
	fakeBrowser(`items.set("coyote/tally.json", "{cut"); items.set("coyote/tally.json.bak", '` + goodTally + `')`)
	s := Open("")
	same(t, openTally(s).Value().Count, 7)
	must(t, s.Close())
	same(t, textOf(t, platformBackend(""), "tally.json.damaged-1"), "{cut")
}
