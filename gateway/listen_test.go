package gateway_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xcloud-sla/xcloud/gateway"
)

func TestGatewayIsNotItsOwnUpstream(t *testing.T) {
	port := portOf(listen(t))
	g, err := gateway.New(compile(t, plainContract), gateway.Config{Upstream: fmt.Sprint("127.0.0.1:", port)})
	must(t, err)
	for _, host := range []string{"127.0.0.1", "localhost", "0.0.0.0", ""} {
		if _, err := g.Listen(fmt.Sprint(host, ":", port)); !strings.Contains(fmt.Sprint(err), "connect to itself") {
			t.Errorf("on %q: %v", host, err)
		}
	}
	listener, err := g.Listen("127.0.0.1:0")
	must(t, err)
	listener.Close()
}
