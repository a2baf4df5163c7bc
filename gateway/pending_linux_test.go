//go:build !386

package gateway

import (
	"net"
	"testing"
)

// Were it never so, each request and answer would cost one more system call.
func TestAReadKnowsThatItWasTheLast(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	conn, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	peer, err := listener.Accept()
	if err != nil {
		t.Fatal(err)
	}
	defer peer.Close()
	var in inlet
	in.open(conn)
	_, _ = peer.Write([]byte("ab"))
	for _, want := range []bool{false, true} {
		var n int
		var drained bool
		err := in.raw.Read(func(fd uintptr) bool {
			n, drained, _ = readNow(fd, make([]byte, 1))
			return n > 0
		})
		if err != nil || drained != want {
			t.Errorf("drained is %v, want %v: %v", drained, want, err)
		}
	}
}
