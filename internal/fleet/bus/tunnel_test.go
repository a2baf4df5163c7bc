package bus

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"runtime"
	"testing"

	"github.com/xcloud-sla/xcloud/internal/natstest"
)

func echo(l net.Listener) {
	for conn, err := l.Accept(); err == nil; conn, err = l.Accept() {
		go func() { defer conn.Close(); _, _ = io.Copy(conn, conn) }()
	}
}

func dial(t *testing.T, b *Bus) (conn net.Conn) {
	await(t, "", func() (err error) { conn, err = b.Dial(t.Context(), "me"); return err })
	return conn
}

func checkEcho(t *testing.T, conn net.Conn, size int) {
	defer conn.Close()
	sent, got := make([]byte, size), make([]byte, size)
	_, _ = rand.Read(sent)
	go func() { _, _ = conn.Write(sent) }()
	if _, err := io.ReadFull(conn, got); err != nil || !bytes.Equal(sent, got) {
		t.Error("the echo differs: ", err)
	}
}

// It is not parallel, as it looks at every goroutine.
func TestTunnelsLeaveNothingBehind(t *testing.T) {
	config := Config{URL: natstest.New(t, 1).URL()}
	near, far := connect(t, config), connect(t, config)
	listener, err := far.Listen("me")
	must(t, err)
	go echo(listener)
	for range 10 {
		checkEcho(t, dial(t, near), 200_000)
		unread := dial(t, near)
		_, err := unread.Write([]byte("never read back"))
		must(t, err)
		unread.Close()
	}
	listener.Close()
	await(t, "no responders", func() error { _, err := near.Dial(t.Context(), "me"); return err })
	stacks := make([]byte, 1<<20)
	await(t, "", func() error {
		// Each keeps one for the answers to its requests.
		if count, all := near.conn().NumSubscriptions()+far.conn().NumSubscriptions(), stacks[:runtime.Stack(stacks, true)]; count > 2 || bytes.Contains(all, []byte("bus.splice")) {
			return fmt.Errorf("%d subscriptions, and %s", count, all)
		}
		return nil
	})
}
