package gateway_test

import (
	"net"
	"syscall"
	"testing"

	"github.com/xcloud-sla/xcloud/gateway"
)

func TestCloseThatComesWithAStatementReachesTheServer(t *testing.T) {
	inBothProtocols(t, func(t *testing.T, unit func(string) []byte) {
		r := startPlain(t, gateway.Config{})
		sql, _ := r.barrier()
		c := r.connect("gold")
		c.run("SET client_connection_check_interval = '10ms'")
		socket := c.Conn.(*net.TCPConn)
		must(t, sure(socket.SyscallConn()).Control(func(fd uintptr) { // so that both go in one packet
			must(t, syscall.SetsockoptInt(int(fd), syscall.IPPROTO_TCP, syscall.TCP_CORK, 1))
		}))
		c.send(unit(sql))
		must(t, socket.CloseWrite())
		r.until("the server to give the statement up", func(s gateway.Stats) bool { return s.Clients == 0 })
	})
}
