package enforce

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/gateway"
	"github.com/xcloud-sla/xcloud/internal/live"
)

func newGateway(t *testing.T) *gateway.Gateway {
	program, err := compiler.Compile("a.sla", strings.NewReader(""))
	if err != nil {
		t.Fatal(err)
	}
	g, err := gateway.New(program, gateway.Config{Upstream: "127.0.0.1:0"}) // where nothing can listen
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestQueriesThatReachNoLedgerAreReported(t *testing.T) {
	g := newGateway(t)
	listener, err := g.Listen("localhost:0")
	if err != nil {
		t.Fatal(err)
	}
	opened := make(chan struct{})
	close(opened)
	relay := Start(g, listener, opened)
	if _, err := pgconn.Connect(t.Context(), fmt.Sprintf("postgres://a@%s?sslmode=disable", listener.Addr())); !strings.Contains(fmt.Sprint(err), "08006") {
		t.Errorf("the client got %v", err)
	}
	if err := relay.Close(); !strings.HasSuffix(fmt.Sprint(err), "last queries: 1") {
		t.Errorf("closing gave %v", err)
	}
}

func TestPostsAreSplitByTheirSQL(t *testing.T) {
	const fit = mostSQL / gateway.MaxSQL
	long := []collect.Query{{SQL: collect.Text{Raw: strings.Repeat("x", gateway.MaxSQL)}}}
	for count, want := range map[int]string{0: "0 1 true;", fit: "32 1 true;", 2*fit + 1: "32 0 false;32 0 false;1 1 true;"} {
		var got strings.Builder
		for _, part := range split(live.Post{Queries: slices.Repeat(long, count), Gaps: make([]collect.Gap, 1), Final: true}) {
			fmt.Fprintf(&got, "%d %d %v;", len(part.Queries), len(part.Gaps), part.Final)
		}
		if got.String() != want {
			t.Errorf("%d queries make %s", count, &got)
		}
	}
}
