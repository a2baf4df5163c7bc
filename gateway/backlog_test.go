package gateway

import (
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
)

func TestQueriesThatAreNeverCollectedBecomeAGap(t *testing.T) {
	const sent = 2 * maxBacklog / MaxSQL
	g := &Gateway{gate: new(gate)}
	q := collect.Query{SQL: collect.Text{Raw: strings.Repeat("x", MaxSQL)}}
	for i := range int64(sent) {
		q.End = time.Unix(i, 0)
		g.gate.backlog.add(&q)
	}
	queries, gaps := g.Collect(nil)
	if len(gaps) != 1 || !gaps[0].Lost || gaps[0].From.Unix() != int64(len(queries)) || gaps[0].To.Unix() != sent-1 {
		t.Errorf("kept %d, with gaps %+v", len(queries), gaps)
	}
	g.gate.backlog.add(&q)
	if queries, gaps = g.Collect(queries); len(queries) != 1 || len(gaps) != 0 {
		t.Errorf("then kept %d, with gaps %+v", len(queries), gaps)
	}
}
