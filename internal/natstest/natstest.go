// Package natstest runs throw-away NATS servers with JetStream, for tests and benchmarks. The program is the module's tool.
package natstest

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/internal/proctest"
)

// Program builds nats-server if need be, and gives its path.
var Program = sync.OnceValues(func() (string, error) {
	path, err := exec.Command("go", "tool", "-n", "nats-server").Output()
	return strings.TrimSpace(string(path)), err
})

// A Server is one process.
type Server struct {
	Address, Dir string
	Process      *os.Process // nil while it is stopped
}

// A Cluster is one server or more.
type Cluster []*Server

// New starts a cluster that lasts as long as a test. settings are lines of each server's configuration.
func New(t testing.TB, size int, settings ...string) Cluster {
	c, err := Start(t.TempDir(), size, settings...)
	t.Cleanup(func() {
		for _, s := range c {
			s.Kill()
			if t.Failed() {
				t.Logf("nats-server at %s: %s", s.Address, s.log())
			}
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// Start starts a cluster in a folder. Close it, even after an error.
func Start(dir string, size int, settings ...string) (c Cluster, err error) {
	addresses := make([]string, 2*size)
	for i := range addresses {
		port, err := proctest.FreePort()
		if err != nil {
			return nil, err
		}
		addresses[i] = fmt.Sprint("127.0.0.1:", port)
	}
	for i := range size {
		s := &Server{Address: addresses[i], Dir: filepath.Join(dir, fmt.Sprint("nats", i))}
		config := fmt.Sprintf("server_name: n%d\nlisten: %s\njetstream { store_dir: %q }\n%s\n", i, s.Address, s.Dir, strings.Join(settings, "\n"))
		if size > 1 {
			config += fmt.Sprintf("cluster { name: test, listen: %s, routes: [nats://%s] }\n", addresses[size+i], strings.Join(addresses[size:], ", nats://"))
		}
		c = append(c, s)
		if err := errors.Join(os.MkdirAll(s.Dir, 0o700), os.WriteFile(filepath.Join(s.Dir, "nats.conf"), []byte(config), 0o600), s.Restart()); err != nil {
			return c, err
		}
	}
	return c, nil
}

// URL names every server.
func (c Cluster) URL() string {
	urls := make([]string, len(c))
	for i, s := range c {
		urls[i] = "nats://" + s.Address
	}
	return strings.Join(urls, ",")
}

// Close kills every server.
func (c Cluster) Close() {
	for _, s := range c {
		s.Kill()
	}
}

// Kill sends SIGKILL.
func (s *Server) Kill() {
	if s.Process != nil {
		_ = s.Process.Kill()
		_, _ = s.Process.Wait()
	}
	s.Process = nil
}

// Restart kills the server if it is running, and returns once it listens again.
func (s *Server) Restart() error {
	s.Kill()
	program, err := Program()
	if err != nil {
		return fmt.Errorf("go tool nats-server: %w", err)
	}
	command := exec.Command(program, "-c", filepath.Join(s.Dir, "nats.conf"), "-l", filepath.Join(s.Dir, "log"))
	if err := command.Start(); err != nil {
		return err
	}
	s.Process = command.Process
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if conn, err := net.Dial("tcp", s.Address); err == nil {
			return conn.Close()
		}
	}
	return fmt.Errorf("nats-server did not start: %s", s.log())
}

// log gives the end of the server's.
func (s *Server) log() []byte {
	log, _ := os.ReadFile(filepath.Join(s.Dir, "log"))
	return log[max(0, len(log)-2000):]
}

// Reload adds a line to a running server's configuration. It does not wait for that to take effect.
func (s *Server) Reload(setting string) error {
	path := filepath.Join(s.Dir, "nats.conf")
	config, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return errors.Join(os.WriteFile(path, append(config, setting+"\n"...), 0o600), s.Process.Signal(syscall.SIGHUP))
}
