package e2e_test

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

const (
	playgroundRoute = "3 right dash\n12 right down jump\n64 right down\n4 right jump dash\n114 right down jump\n"
	playgroundTicks = 197
)

type raceResult struct {
	Name     string
	Finished bool
	Ticks    int
	Class    string
}

// raceServer is `coyote serve`.
type raceServer struct {
	t       testing.TB
	process *exec.Cmd
	url     string
	logFile string
}

func startRaceServer(t testing.TB, flags ...string) *raceServer {
	t.Helper()
	path, err := buildProgram()
	must(t, err)
	s := &raceServer{t: t, process: exec.Command(path, append([]string{"serve", "--addr", "127.0.0.1:0"}, flags...)...), logFile: filepath.Join(t.TempDir(), "log")}
	log, err := os.Create(s.logFile)
	must(t, err)
	s.process.Dir, s.process.Stderr = checkout, log
	output, err := s.process.StdoutPipe()
	must(t, err)
	must(t, s.process.Start())
	t.Cleanup(func() { _, _, _ = s.process.Process.Kill(), s.process.Wait(), log.Close() })
	s.url, err = bufio.NewReader(output).ReadString('\n')
	must(t, err)
	s.url = strings.TrimSpace(s.url)
	return s
}

func (s *raceServer) host() string { return strings.Trim(strings.TrimPrefix(s.url, "http:"), "/") }

type logLine struct {
	Msg, Outcome, Cause string
	raceResult
}

// logged gives the lines with a message. Every line must be JSON.
func (s *raceServer) logged(message string) (lines []logLine) {
	s.t.Helper()
	text, err := os.ReadFile(s.logFile)
	must(s.t, err)
	for each := range bytes.Lines(text[:bytes.LastIndexByte(text, '\n')+1]) {
		var line logLine
		if must(s.t, json.Unmarshal(each, &line)); line.Msg == message {
			line.Finished = line.Outcome == "finished" || line.Outcome == "late"
			lines = append(lines, line)
		}
	}
	return lines
}

// await calls meanwhile until so many lines have a message.
func (s *raceServer) await(message string, count int, meanwhile func()) []logLine {
	s.t.Helper()
	for deadline := time.Now().Add(2 * patience); len(s.logged(message)) < count; time.Sleep(20 * time.Millisecond) {
		if meanwhile(); time.Now().After(deadline) {
			log, _ := os.ReadFile(s.logFile)
			s.t.Fatalf("the server never logged %q: %s", message, log)
		}
	}
	return s.logged(message)
}

// stop ends the server as a service manager would, and gives the results that it logged.
func (s *raceServer) stop() []logLine {
	s.t.Helper()
	must(s.t, s.process.Process.Signal(syscall.SIGTERM))
	must(s.t, s.process.Wait())
	return s.logged("result")
}

// startScriptedRacer races the playground. What it gives waits for the results.
func startScriptedRacer(t *testing.T, link, name, script string, flags ...string) func() []raceResult {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 2*patience)
	t.Cleanup(cancel)
	var output, messages bytes.Buffer
	racer := exec.CommandContext(ctx, program(t), append([]string{"race", link, "--name", name, "--level", "playground", "--script", "-", "--json"}, flags...)...)
	racer.Stdin, racer.Stdout, racer.Stderr = strings.NewReader(script), &output, &messages
	must(t, racer.Start())
	return func() []raceResult {
		t.Helper()
		if err := racer.Wait(); err != nil {
			t.Fatalf("%s: %v: %s", name, err, &messages)
		}
		var report struct{ Results []raceResult }
		must(t, json.Unmarshal(output.Bytes(), &report))
		return report.Results
	}
}

func TestScriptsRaceToTheirEndOnAServerThatIsToldToStop(t *testing.T) {
	s := startRaceServer(t, "--no-site")
	link, three := s.url+"#race=ABCD", []string{"--players", "3"}
	const odd = `<b>"Zoë"</b> $(x) %s`
	racers := []func() []raceResult{
		startScriptedRacer(t, link, "short", "50 right", append(three, "--preset", "strict")...),
		startScriptedRacer(t, link, odd, "set invincible=true\n8\n1 retry\n"+playgroundRoute, three...),
		startScriptedRacer(t, link, "plain", playgroundRoute+"500 left", three...),
	}
	s.await("race", 1, func() {})
	s.stop()
	want := []raceResult{{"plain", true, playgroundTicks, "standard"}, {odd, true, playgroundTicks + 9, "assisted"}, {"short", false, 50, "strict"}}
	for _, racer := range racers {
		if got := racer(); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}
