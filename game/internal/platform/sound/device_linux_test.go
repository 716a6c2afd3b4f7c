package sound

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// The drivers print from C, and oto opens once per process, so this runs in a process of its own.
func TestNoDeviceIsSilentInBothSenses(t *testing.T) {
	const childMark = "COYOTE_SOUND_TEST_CHILD"
	if os.Getenv(childMark) != "" {
		m := Silent()
		m.feedDevice()
		if m.Play(Jump, 1); len(m.requests) > 0 {
			os.Exit(1)
		}
		os.Exit(0)
	}
	dir := t.TempDir()
	config := filepath.Join(dir, "alsa.conf")
	if err := os.WriteFile(config, []byte("# no devices\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=30s")
	child.Env = append(os.Environ(), childMark+"=1", "ALSA_CONFIG_PATH="+config, "PULSE_SERVER=unix:"+filepath.Join(dir, "none"), "GOCOVERDIR="+dir)
	if output, err := child.CombinedOutput(); err != nil || len(output) > 0 {
		t.Errorf("exit: %v; output:\n%s", err, output)
	}
}
