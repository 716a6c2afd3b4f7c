package store

import (
	"fmt"
	"io/fs"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/text/encoding/unicode"
)

const goodTally = `{"version":1,"count":7}`

func damagedTexts() map[string]string {
	return map[string]string{
		"zeros": strings.Repeat("\x00", 200), "empty": "", "cut short": goodTally[:15], "null": "null",
		"a list": "[]", "twice over": goodTally + goodTally, "binary": "\xff\xd8\xff\xe0",
		"no such version": `{"version":"one"}`, "a table replaced": `{"places":3}`,
	}
}

func TestDamagedFileIsKeptAndNeverReplacesTheGoodCopy(t *testing.T) {
	for name, damaged := range damagedTexts() {
		t.Run(name, func(t *testing.T) {
			memory := holding(t, map[string]string{tallyName: damaged, tallyCopy: goodTally})
			s := memory.Open()
			same(t, openTally(s).Value().Count, 7)
			must(t, s.Close())
			toldOnly(t, s, "tally.json is damaged and is kept. Using the last good copy.")
			same(t, textOf(t, memory, "tally.json.damaged-1"), damaged)
			holdsJSON(t, memory, tallyName, goodTally)
			holdsJSON(t, memory, tallyCopy, goodTally)

			again := closing(t, memory.Open())
			openTally(again)
			toldOnly(t, again)
		})
	}
}

func TestDamagedFileAndCopyAreBothKeptBesideEarlierOnes(t *testing.T) {
	memory := holding(t, map[string]string{tallyName: "{\n\n?", tallyCopy: "\x00\x00", "tally.json.damaged-1": "earlier"})
	s := memory.Open()
	openTally(s).Change(addOne)
	must(t, s.Close())
	toldOnly(t, s, "tally.json (line 3) is damaged and is kept. Using the defaults.")
	for i, want := range []string{"earlier", "{\n\n?", "\x00\x00"} {
		same(t, textOf(t, memory, fmt.Sprint("tally.json.damaged-", i+1)), want)
	}
	holdsJSON(t, memory, tallyName, `{"version":1,"count":1}`)
}

func TestDamageDuringPlayLosesNothing(t *testing.T) {
	memory := &Memory{}
	s := closing(t, memory.Open())
	document := openTally(s)
	document.Change(addOne)
	must(t, s.Flush())
	must(t, memory.write(tallyName, []byte("\x00")))
	document.Change(addOne)
	must(t, s.Flush())
	holdsJSON(t, memory, tallyName, `{"version":1,"count":2}`)
	same(t, textOf(t, memory, "tally.json.damaged-1"), "\x00")
}

func TestDamagedFileStaysIfItCannotBePutAside(t *testing.T) {
	memory := holding(t, map[string]string{tallyName: "?"})
	s := start(&faulty{backend: memory, onWrite: func(_ int32, _ func() error) error { return syscall.ENOSPC }})
	openTally(s).Change(addOne)
	same(t, s.Close() != nil, true)
	same(t, textOf(t, memory, tallyName), "?")
}

func TestDeletedFileStartsAfresh(t *testing.T) {
	s := closing(t, holding(t, map[string]string{tallyCopy: goodTally}).Open())
	same(t, openTally(s).Value().Count, 0)
	toldOnly(t, s)
}

func TestNewerFileIsLeftUntouched(t *testing.T) {
	const newer = `{"version":2,"count":{"now":"an object"}}`
	for name, files := range map[string]map[string]string{
		"the file": {tallyName: newer, tallyCopy: goodTally},
		"its copy": {tallyName: "\x00", tallyCopy: newer},
	} {
		t.Run(name, func(t *testing.T) {
			memory := holding(t, files)
			s := closing(t, memory.Open())
			document := openTally(s)
			document.Change(addOne)
			same(t, s.Flush() != nil, true)
			same(t, s.Status(), Unsaved)
			same(t, document.Value().Count, 1)
			toldOnly(t, s, "tally.json is from a newer Coyote. It is left as it is; changes are not saved.")
			same(t, memory.files, holding(t, files).files)

			must(t, s.Put("replays/a", []byte("other files are still saved")))
			_ = s.Flush()
			same(t, textOf(t, memory, "replays/a"), "other files are still saved")
		})
	}
}

func TestUnknownKeysSurviveAtEveryDepth(t *testing.T) {
	memory := holding(t, map[string]string{tallyName: `{"version":1,"big":12345678901234567890123,"name":"x",
		"places":{"a":{"n":1,"mood":{"deep":[null]}},"b":{"n":2,"kept":true},"c":{"n":3}},
		"items":[{"n":1,"tag":"dropped"},{"n":2,"tag":"moved"},{"n":3,"tag":"moved, then changed"}]}`})
	s := closing(t, memory.Open())
	document := openTally(s)
	document.Change(func(t *tally) {
		t.Name, t.Places["a"], t.Items = "", item{9}, append(t.Items[1:], item{4})
		delete(t.Places, "c")
	})
	must(t, s.Flush())
	document.Change(func(t *tally) { t.Items[1].N = 30 })
	must(t, s.Flush())
	holdsJSON(t, memory, tallyName, `{"version":1,"big":12345678901234567890123,
		"places":{"a":{"n":9,"mood":{"deep":[null]}},"b":{"n":2,"kept":true}},
		"items":[{"n":2,"tag":"moved"},{"n":30,"tag":"moved, then changed"},{"n":4}]}`)
}

func TestFileSavedByAnEditorReadsTheSame(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(goodTally)
	must(t, err)
	for _, text := range []string{"\uFEFF" + goodTally, "{\r\n\t\"count\": 7\r\n}\r\n", utf16} {
		memory := holding(t, map[string]string{tallyName: text})
		s := memory.Open()
		openTally(s).Change(addOne)
		must(t, s.Close())
		toldOnly(t, s)
		holdsJSON(t, memory, tallyName, `{"version":1,"count":8}`)
	}
}

func TestNumbersAsOtherProgramsWriteThemReadTheSame(t *testing.T) {
	memory := holding(t, map[string]string{tallyName: `{"count":7.0,"items":[{"n":"2"},{"n":3e1}]}`})
	s := memory.Open()
	document := openTally(s)
	same(t, *document.Value(), tally{Count: 7, Items: []item{{2}, {30}}})
	document.Change(addOne)
	must(t, s.Close())
	toldOnly(t, s)
	same(t, len(memory.files), 2)
}

func TestOneBadValueLosesNothing(t *testing.T) {
	memory := holding(t, map[string]string{tallyName: "{\n\"count\":\"many\",\n\"name\":\"kept\"}"})
	s := closing(t, memory.Open())
	document := openTally(s)
	same(t, *document.Value(), tally{Name: "kept"})
	document.Change(func(t *tally) { t.Name += " too" })
	must(t, s.Flush())
	holdsJSON(t, memory, tallyName, `{"version":1,"count":"many","name":"kept too"}`)
	same(t, len(memory.files), 2)

	document.Change(addOne)
	must(t, s.Flush())
	holdsJSON(t, memory, tallyName, `{"version":1,"count":1,"name":"kept too"}`)
	holdsJSON(t, memory, "tally.json.damaged-1", `{"version":1,"count":"many","name":"kept too"}`)
	toldOnly(t, s, "tally.json, line 2: a value of the wrong kind is ignored.")
}

func TestFailedWriteIsShownOnceAndTriedAgain(t *testing.T) {
	for failure, cause := range map[error]string{
		syscall.ENOSPC: "the disk is full",
		syscall.EROFS:  "the save folder is read-only",
		syscall.EACCES: "permission is denied in the save folder",
		syscall.EIO:    syscall.EIO.Error(),
	} {
		synctest.Test(t, func(t *testing.T) {
			memory := &Memory{}
			memory.FailWith(&fs.PathError{Op: "write", Path: "some/where", Err: failure})
			s := closing(t, memory.Open())
			document := openTally(s)
			for range 3 {
				document.Change(addOne)
				time.Sleep(time.Second)
				same(t, s.Status(), Unsaved)
			}
			toldOnly(t, s, "Cannot save: "+cause+". You can play on.")
			memory.FailWith(nil)
			time.Sleep(retryAfter)
			same(t, s.Status(), Saved)
			holdsJSON(t, memory, tallyName, `{"version":1,"count":3}`)
		})
	}
}

func TestFailureAtAnyStepNeitherLosesNorDoubles(t *testing.T) {
	faults := map[string]func(write func() error) error{
		"refused":  func(func() error) error { return syscall.ENOSPC },
		"unsynced": func(write func() error) error { return firstError(write(), errUnsynced) },
	}
	for name, fault := range faults {
		for step := int32(1); step <= 3; step++ { // putting aside, the file, the copy
			t.Run(fmt.Sprint(name, step), func(t *testing.T) {
				memory := holding(t, map[string]string{tallyName: goodTally, tallyCopy: goodTally})
				s := closing(t, start(&faulty{backend: memory, onWrite: func(number int32, write func() error) error {
					if number == step {
						return fault(write)
					}
					return write()
				}}))
				document := openTally(s)
				must(t, memory.write(tallyName, []byte("?")))
				document.Change(addOne)
				_ = s.Flush()
				must(t, s.Flush())
				holdsJSON(t, memory, tallyName, `{"version":1,"count":8}`)
				holdsJSON(t, memory, tallyCopy, `{"version":1,"count":8}`)
				same(t, len(memory.files), 3)
			})
		}
	}
}

func TestStalledDiskHoldsUpOnlyFlush(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		memory, unstall := &Memory{}, make(chan struct{})
		s := closing(t, start(&faulty{backend: memory, onWrite: func(_ int32, write func() error) error {
			<-unstall
			return write()
		}}))
		document := openTally(s)
		for range 100 {
			document.Change(addOne)
			must(t, s.Put("replays/a", nil))
			synctest.Wait()
			same(t, s.Status(), Saving)
		}
		same(t, fmt.Sprint(s.Flush()), "memory does not answer")
		close(unstall)
		must(t, s.Flush())
		holdsJSON(t, memory, tallyName, `{"version":1,"count":100}`)
	})
}

func TestUrgentChangeSkipsTheRest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := closing(t, new(Memory).Open())
		document := openTally(s)
		document.format.Urgent = true
		for range 3 {
			document.Change(addOne)
			synctest.Wait()
			same(t, s.Status(), Saved)
		}
	})
}

func TestChangeAfterCloseIsNotReportedSaved(t *testing.T) {
	s := new(Memory).Open()
	document := openTally(s)
	must(t, s.Close())
	must(t, s.Close())
	document.Change(addOne)
	same(t, s.Flush() != nil, true)
}

func FuzzRewrite(f *testing.F) {
	f.Add(`{"count":"x","places":{"a":5,"b":{"n":null}},"items":[1,{"n":2},[]]}`)
	for _, text := range damagedTexts() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		file, err := parse[tally]([]byte(text), 1)
		if err != nil {
			return
		}
		want := file.value.Count/2 + 1<<40
		rewritten, _, err := rewrite(&file, 1, func(t *tally) {
			t.Count, t.Places, t.Items = want, map[string]item{"a": {1}}, append(t.Items, item{1})
		})
		must(t, err)
		file, err = parse[tally](rewritten, 1)
		must(t, err)
		same(t, file.value.Count, want)
	})
}
