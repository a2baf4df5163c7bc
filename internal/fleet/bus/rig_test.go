package bus

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/internal/fleet"
	"github.com/xcloud-sla/xcloud/internal/store"
)

func must(t *testing.T, err error) {
	if t.Helper(); err != nil {
		t.Fatal(err)
	}
}

// await waits for an error that has some text, or with no text for success. None may show the password.
func await(t *testing.T, text string, try func() error) {
	t.Helper()
	for giveUp := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		switch err := try(); {
		case strings.Contains(fmt.Sprint(err), "hunter2"):
			t.Fatal("the password is in: ", err)
		case err == nil && text == "", err != nil && text != "" && strings.Contains(err.Error(), text):
			return
		case time.Now().After(giveUp):
			t.Fatalf("got %v; want %q", err, text)
		}
	}
}

func write(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func connect(t *testing.T, config Config) *Bus {
	b, err := Connect(config, "test", "test")
	must(t, err)
	t.Cleanup(b.Close)
	return b
}

func newLedger(t *testing.T) *store.Store {
	ledger, err := store.Open(t.Context(), t.TempDir())
	must(t, err)
	t.Cleanup(func() { ledger.Close() })
	return ledger
}

// A monitor is a running Intake.
type monitor struct {
	*Bus
	t       *testing.T
	ledger  *store.Store
	last    atomic.Pointer[error]
	failure atomic.Pointer[error] // the last that was not nil
}

func startMonitor(t *testing.T, config Config, ledger *store.Store) *monitor {
	m := &monitor{Bus: connect(t, config), t: t, ledger: ledger}
	note := func(err error) {
		if m.last.Store(&err); err != nil {
			m.failure.Store(&err)
		}
	}
	m.last.Store(&context.Canceled)
	var running sync.WaitGroup
	running.Go(func() { note(Intake{Bus: m.Bus, Ledger: ledger, Bound: func() {}, Note: note}.Run(t.Context())) })
	t.Cleanup(running.Wait)
	return m
}

func (m *monitor) problem() error { return *m.last.Load() }

func (m *monitor) awaitInbox(arrivals int, rejects int64) {
	m.t.Helper()
	await(m.t, "", func() error {
		got, err := m.ledger.Arrivals(m.t.Context(), 10_000)
		must(m.t, err)
		count, _, err := m.ledger.Rejects(m.t.Context(), 1)
		if err == nil && (len(got) != arrivals || count != rejects) {
			err = fmt.Errorf("%d arrivals and %d rejects, with the problem %w", len(got), count, m.problem())
		}
		return err
	})
}

func message(t *testing.T, number int64, size int) []byte {
	data, err := (&fleet.Message{Envelope: fleet.Envelope{Agent: "db1:/log", Number: number}, Queries: make([]byte, size)}).Encode()
	must(t, err)
	return data
}

func sending(t *testing.T, b *Bus, number int64, size int) func() error {
	return func() error { return b.Send(t.Context(), "db1", message(t, number, size)) }
}
