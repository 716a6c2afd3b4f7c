package e2e_test

import (
	"bytes"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// startNginx runs the manual's configuration in front of two servers. It gives its address, and the file of its certificate.
func startNginx(t *testing.T, first, second *raceServer) (address, certificate string) {
	t.Helper()
	nginx, err := exec.LookPath("nginx")
	if err != nil {
		nginx = "/usr/sbin/nginx" // which is not on every user's PATH
	}
	need(t, nginx)
	folder := t.TempDir()
	// The library's own certificate is for 127.0.0.1, and its listener finds a free port.
	lender := httptest.NewTLSServer(nil)
	address, pair := lender.Listener.Addr().String(), lender.TLS.Certificates[0]
	lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(pair.PrivateKey)
	must(t, err)
	certificate = filepath.Join(folder, "fullchain.pem")
	must(t, os.WriteFile(certificate, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: pair.Certificate[0]}), 0o600))
	must(t, os.WriteFile(filepath.Join(folder, "privkey.pem"), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}), 0o600))

	manual, err := os.ReadFile(filepath.Join(checkout, "docs", "host", "nginx.conf"))
	must(t, err)
	config := "daemon off; master_process off; pid nginx.pid; events {} http { access_log off;\n"
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		config += kind + "_temp_path temp;\n"
	}
	config += strings.NewReplacer("127.0.0.1:8081", first.host(), "127.0.0.1:8082", second.host(), "listen 443", "listen "+address, "/etc/ssl/coyote", folder).Replace(string(manual)) + "}"
	must(t, os.WriteFile(filepath.Join(folder, "nginx.conf"), []byte(config), 0o600))
	process, messages := exec.Command(nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"), new(bytes.Buffer)
	process.Stderr = messages
	must(t, process.Start())
	stop := func() { _ = process.Process.Kill(); _ = process.Wait() }
	t.Cleanup(stop)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if connection, err := net.Dial("tcp", address); err == nil {
			must(t, connection.Close())
			return address, certificate
		}
	}
	stop()
	t.Fatalf("nginx did not start: %s", messages)
	return "", ""
}

func TestARoomsRacersMeetBehindNginxOnEitherOfTwoServers(t *testing.T) {
	flags := []string{"--no-site", "--address-header", "X-Real-IP"}
	first, second := startRaceServer(t, flags...), startRaceServer(t, flags...)
	address, certificate := startNginx(t, first, second)
	t.Setenv("SSL_CERT_FILE", certificate)
	// The chance that 20 rooms all fall on one server is two in a million.
	const rooms = 20
	var racers []func() []raceResult
	for room := range rooms {
		racers = append(racers,
			startScriptedRacer(t, fmt.Sprintf("https://%s/#race=ROOM%d", address, room), fmt.Sprint("a", room), playgroundRoute),
			startScriptedRacer(t, fmt.Sprintf("https://%s/#race=room%d", address, room), fmt.Sprint("b", room), "29\n1 retry\n"+playgroundRoute))
	}
	for i, racer := range racers {
		want := []raceResult{{fmt.Sprint("a", i/2), true, playgroundTicks, "standard"}, {fmt.Sprint("b", i/2), true, playgroundTicks + 30, "standard"}}
		if got := racer(); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	if onFirst, onSecond := len(first.stop()), len(second.stop()); onFirst == 0 || onSecond == 0 || onFirst+onSecond != 2*rooms {
		t.Errorf("the servers gave %d and %d results", onFirst, onSecond)
	}
}
