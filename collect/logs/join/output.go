package join

import (
	"cmp"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
)

// MaxDelay bounds how far joining puts a query behind those before it.
const MaxDelay = time.Minute

// Output collects queries, and counts of what a reader should know about them.
type Output struct {
	Queries []collect.Query // empty it whenever convenient
	Counts
	latest int64
}

// Counts are of queries, since the Output was made.
type Counts struct {
	Completed                               int
	WithUser, WithDatabase, WithApplication int // among the completed

	Bare    int // durations with no statement, which could be phases of one
	Fetches int // with no execution to continue
	Jumbled int // parts that came after a later record of their session
	Redated int // found to be queries only after MaxDelay, and dated later for it
}

func (o *Output) add(e *execution, login *pglog.Identity, outcome collect.Outcome) {
	end := e.Time
	if e.overdue && end < o.latest-int64(MaxDelay) {
		end = o.latest - int64(Patience)
		o.Redated++
	}
	if end > o.latest || end < o.latest-int64(MaxDelay) { // the log itself may jump back
		o.latest = end
	}
	o.Queries = append(o.Queries, collect.Query{})
	q := &o.Queries[len(o.Queries)-1]
	q.End, q.LockWait, q.Outcome = time.Unix(0, end).UTC(), e.lockWait, outcome
	q.User, q.Database = cmp.Or(e.User, login.User), cmp.Or(e.Database, login.Database)
	q.Application = cmp.Or(e.Application, login.Application)
	q.Host, q.Client, q.Place = e.Host, e.Client, e.Place
	q.SQL, q.Parameters = e.sql(), e.values
	if e.plan.Raw != "" {
		q.Plan = e.plan.Lazy()
	}
	if outcome == collect.Completed {
		q.Latency = e.Duration
		o.count(q)
	}
}

func (o *Output) addRow(q *collect.Query) {
	o.Queries = append(o.Queries, *q)
	if q.Outcome == collect.Completed {
		o.count(q)
	}
}

func (o *Output) count(q *collect.Query) {
	o.Completed++
	o.WithUser += min(len(q.User), 1)
	o.WithDatabase += min(len(q.Database), 1)
	o.WithApplication += min(len(q.Application), 1)
}

// SortFrom orders the queries from an index on, which were released together.
func (o *Output) SortFrom(first int) {
	slices.SortStableFunc(o.Queries[first:], func(a, b collect.Query) int { return a.End.Compare(b.End) })
}
