// Package promtest runs throw-away Prometheus servers for tests.
package promtest

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/internal/proctest"
)

// A Server is a Prometheus that listens on loopback only.
type Server struct {
	URL string

	process *proctest.Process
}

// Scraping is a prometheus.yml that scrapes /metrics at each host:port, as the job "test".
// Prometheus takes about five seconds to start on its targets.
func Scraping(targets ...string) string {
	config := "global: {scrape_interval: 200ms}\nscrape_configs:\n- job_name: test\n  static_configs:\n"
	for _, target := range targets {
		config += fmt.Sprintf("  - targets: [%q]\n", target)
	}
	return config
}

// New starts a server with the text of a prometheus.yml, and stops it when the
// test ends. It skips the test if Prometheus is not installed.
func New(t testing.TB, config string) *Server {
	t.Helper()
	program, err := exec.LookPath("prometheus")
	if err != nil {
		t.Skip("Prometheus is not installed")
	}
	port, err := proctest.FreePort()
	if err != nil {
		t.Fatal(err)
	}
	dir, address := t.TempDir(), fmt.Sprint("127.0.0.1:", port)
	file := filepath.Join(dir, "prometheus.yml")
	if err := os.WriteFile(file, []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	s := &Server{URL: "http://" + address}
	command := exec.Command(program, "--config.file="+file, "--storage.tsdb.path="+filepath.Join(dir, "data"), "--web.listen-address="+address)
	if s.process, err = proctest.Start(t.Context(), command, s.ready); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Stop)
	return s
}

// Stop ends the server.
func (s *Server) Stop() { s.process.Stop(os.Kill) }

func (s *Server) ready(context.Context) error {
	response, err := (&http.Client{Timeout: time.Second}).Get(s.URL + "/-/ready")
	if err != nil {
		return err
	}
	if response.Body.Close(); response.StatusCode != http.StatusOK {
		return errors.New(response.Status)
	}
	return nil
}
