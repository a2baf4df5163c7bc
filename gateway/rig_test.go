package gateway_test

import (
	"context"
	"fmt"
	"net"
	"strings"
	"testing"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/gateway"
	"github.com/xcloud-sla/xcloud/internal/pgtest"
)

func must(t testing.TB, err error) {
	if t.Helper(); err != nil {
		t.Fatal(err)
	}
}

// start runs a gateway until the test ends, and gives its port.
func start(t testing.TB, contract string, config gateway.Config) (g *gateway.Gateway, port int) {
	program, err := compiler.Compile("a.sla", strings.NewReader(contract))
	must(t, err)
	g, err = gateway.New(program, config)
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	ctx, stop := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- g.Serve(ctx, listener) }()
	t.Cleanup(func() { stop(); must(t, <-done) })
	return g, listener.Addr().(*net.TCPAddr).Port
}

func TestSmoke(t *testing.T) {
	server := pgtest.New(t, pgtest.Config{})
	g, port := start(t, `sla a { each query { penalty if latency > 20ms then $1 else $0 } }`, gateway.Config{Upstream: fmt.Sprint("127.0.0.1:", server.Port), Slots: 2})
	for _, args := range [][]string{{"-i"}, {"-M", "simple"}, {"-M", "extended"}, {"-M", "prepared"}, {"-S", "-M", "prepared"}} {
		if args[0] != "-i" {
			args = append(args, "-n", "-c", "6", "-t", "50")
		}
		output, err := server.Client(t.Context(), "pgbench", "postgres", append(args, "-p", fmt.Sprint(port))...).CombinedOutput()
		queries, _ := g.Collect(nil)
		t.Log(args, err, len(queries), g.Stats(), strings.Contains(string(output), "failed transactions: 0"))
	}
}
