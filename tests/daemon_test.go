package tests

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/xcloud-sla/xcloud/api"
)

// A daemon is an xcloud that keeps running, and can be killed and started again.
type daemon struct {
	t                       *testing.T
	contract, data, address string
	args                    []string
	process                 *exec.Cmd
	output                  lockedBuffer
}

type lockedBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

func must(t *testing.T, err error) {
	if t.Helper(); err != nil {
		t.Fatal(err)
	}
}

func freeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

func newDaemon(t *testing.T, contract string) *daemon {
	folder := t.TempDir()
	d := &daemon{t: t, contract: filepath.Join(folder, "a.sla"), data: filepath.Join(folder, "data"), address: freeAddress(t)}
	must(t, os.WriteFile(d.contract, []byte(contract), 0o600))
	t.Cleanup(func() {
		if d.kill(); t.Failed() {
			t.Log(d.output.String())
		}
	})
	return d
}

func (d *daemon) serve(args ...string) {
	d.args = append([]string{"serve", d.contract, "--listen", d.address, "--data", d.data}, args...)
	d.start()
}

func (d *daemon) start() {
	d.process = exec.Command(xcloud, d.args...)
	d.process.Stderr = &d.output
	must(d.t, d.process.Start())
}

func (d *daemon) kill() {
	if d.process != nil {
		_, _ = d.process.Process.Kill(), d.process.Wait()
	}
	d.process = nil
}

// stop asks it to shut down, which must go well.
func (d *daemon) stop() {
	must(d.t, d.process.Process.Signal(syscall.SIGTERM))
	must(d.t, d.process.Wait())
	d.process = nil
}

// get gives 0 and nothing while it does not answer.
func (d *daemon) get(path string) (status int, body []byte) {
	response, err := http.Get("http://" + d.address + path)
	if err != nil {
		return 0, nil
	}
	defer response.Body.Close()
	body, _ = io.ReadAll(response.Body)
	return response.StatusCode, body
}

func fetch[Document any](d *daemon, path string) (doc Document) {
	if status, body := d.get("/api/v1/" + path); status == http.StatusOK {
		must(d.t, json.Unmarshal(body, &doc))
	}
	return doc
}

func list[Item any](d *daemon, path string) []Item { return fetch[api.Page[Item]](d, path).Items }

func await(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (d *daemon) awaitSource(name string, failing bool) {
	d.t.Helper()
	await(d.t, fmt.Sprintf("%s to have failing = %v", name, failing), func() bool {
		return slices.ContainsFunc(list[api.Source](d, "sources"), func(s api.Source) bool { return s.Name == name && s.Failing == failing })
	})
}

func (d *daemon) hasEvent(kind api.EventKind, source string) bool {
	return slices.ContainsFunc(list[api.Event](d, "events?limit=1000"), func(e api.Event) bool { return e.Kind == kind && e.Source == source })
}

// matchesCheck waits for the server to have read some logs, and compares its report with that of `check`.
func (d *daemon) matchesCheck(logs []string, options ...cmp.Option) (want api.Report) {
	d.t.Helper()
	output, _ := exec.Command(xcloud, append([]string{"check", "--format=json", d.contract}, logs...)...).Output()
	must(d.t, json.Unmarshal(output, &want))
	options = append(options, cmpopts.EquateApprox(1e-6, 1e-8), cmpopts.EquateEmpty(), cmpopts.IgnoreFields(api.Summary{}, "Files", "Notes"))
	var diff string
	defer func() {
		if diff != "" {
			d.t.Log(diff[:min(len(diff), 8000)])
		}
	}()
	await(d.t, "the report (+) to equal that of check (-)", func() bool {
		diff = cmp.Diff(want, fetch[api.Report](d, "report"), options...)
		return diff == ""
	})
	return want
}
