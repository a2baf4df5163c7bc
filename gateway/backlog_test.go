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
	var q collect.Query
	texts := strings.Repeat("x", MaxSQL+sent)
	for i := range int64(sent) {
		q.End, q.SQL.Raw = time.Unix(i, 0), texts[i:i+MaxSQL]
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

func TestExecutionsOfALongStatementShareItsMemory(t *testing.T) {
	const sent = 2 * maxBacklog / MaxSQL
	g := &Gateway{gate: new(gate)}
	statements := []string{strings.Repeat("x", MaxSQL), strings.Repeat("y", MaxSQL)}
	for i := range sent {
		g.gate.backlog.add(&collect.Query{SQL: collect.Text{Raw: statements[i%2]}})
	}
	if queries, gaps := g.Collect(nil); len(queries) != sent || len(gaps) != 0 {
		t.Errorf("kept %d, with gaps %+v", len(queries), gaps)
	}
}
