// Package promtest runs throw-away Prometheus servers for tests.
package promtest

import (
	"bytes"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// A Server is a Prometheus that listens on loopback only.
type Server struct {
	URL string

	process *os.Process
	exited  chan struct{}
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
	dir, address := t.TempDir(), freeAddress(t)
	file := filepath.Join(dir, "prometheus.yml")
	if err := os.WriteFile(file, []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	var output bytes.Buffer
	command := exec.Command(program, "--config.file="+file, "--storage.tsdb.path="+filepath.Join(dir, "data"), "--web.listen-address="+address)
	command.Stdout, command.Stderr = &output, &output
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	s := &Server{URL: "http://" + address, process: command.Process, exited: make(chan struct{})}
	go func() {
		_ = command.Wait() // the output says more than the exit status
		close(s.exited)
	}()
	t.Cleanup(s.Stop)
	if !s.awaitReady() {
		s.Stop()
		t.Fatalf("Prometheus did not start:\n%s", &output)
	}
	return s
}

// Stop ends the server.
func (s *Server) Stop() {
	_ = s.process.Kill() // fails only if the server has already exited
	<-s.exited
}

func (s *Server) awaitReady() bool {
	client, giveUp := http.Client{Timeout: time.Second}, time.After(time.Minute)
	for {
		if response, err := client.Get(s.URL + "/-/ready"); err == nil {
			if response.Body.Close(); response.StatusCode == http.StatusOK {
				return true
			}
		}
		select {
		case <-s.exited:
			return false
		case <-giveUp:
			return false
		case <-time.After(20 * time.Millisecond):
		}
	}
}

func freeAddress(t testing.TB) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}
