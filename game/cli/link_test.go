//go:build !js

package cli

import (
	"bytes"
	"strings"
	"testing"
)

func TestARunOfRelease1BecomesALinkAndAScriptThatEndsAsItDid(t *testing.T) {
	coyote := func(input string, args ...string) string {
		t.Helper()
		var output, messages bytes.Buffer
		if run(append(args, "--data-dir", t.TempDir()), &env{stdin: strings.NewReader(input), stdout: &output, stderr: &messages}) != 0 {
			t.Fatalf("coyote %.60q: %s", args, &messages)
		}
		return strings.TrimSpace(output.String())
	}
	link := coyote("", "link", "../replay/testdata/release-1/levels/canyon-1-strict.replay")
	verdict := coyote("", "verify", "--json", link)
	if !strings.Contains(verdict, `"finished":true,"class":"strict","rules":1`) {
		t.Errorf("its link is %s", verdict)
	}
	again := t.TempDir() + "/again.replay"
	coyote(coyote("", "script", link), "sim", "canyon-1", "-", "--record", again)
	if got := coyote("", "verify", "--json", again); got != verdict {
		t.Errorf("its script's run is %s, want %s", got, verdict)
	}
}
