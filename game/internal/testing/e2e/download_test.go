package e2e_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/tools/site"
)

func TestTheWholeSiteIsServedInUnderItsBudget(t *testing.T) {
	const budgetBytes = 5_500_000
	goroot, err := site.GoTool{}.Run("env", "GOROOT")
	if must(t, err); strings.Contains(goroot, "toolchain@") {
		t.Skip("this needs an installed Go: one that Go has fetched builds a larger game")
	}
	built, err := compileProgram()
	must(t, err)
	files := built.Site(site.Game{})
	handler, totalBytes := files.Handler(), 0
	for name := range files {
		answer, request := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/"+name, nil)
		request.Header.Set("Accept-Encoding", "gzip")
		if handler.ServeHTTP(answer, request); answer.Code != http.StatusOK {
			t.Errorf("%s gives %d", name, answer.Code)
		}
		totalBytes += answer.Body.Len()
	}
	if t.Logf("%d files, %d bytes gzipped", len(files), totalBytes); totalBytes >= budgetBytes {
		t.Errorf("that is over %d; docs/contributor/performance.md says what is in it", budgetBytes)
	}
}
