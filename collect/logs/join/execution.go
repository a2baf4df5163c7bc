package join

import (
	"cmp"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
	"github.com/xcloud-sla/xcloud/collect/sqltext"
)

// An execution is a query in the making. Its Record is that of its latest phase,
// with the durations of the earlier ones added.
type execution struct {
	pglog.Record
	plan      pglog.Text
	values    string // of its parameters
	lockWait  time.Duration
	sweep     int  // the Joiner's count when it began
	announced bool // logged as about to run, and its duration has not come
	bound     bool // it has taken in its bind
	detached  bool // from the read buffer
	overdue   bool // held for longer than Patience
}

func (e *execution) exists() bool { return e.Kind != pglog.Other }

// absorb takes in an earlier part of the same execution.
func (e *execution) absorb(earlier *execution) {
	e.Duration += earlier.Duration
	e.Timed = e.Timed || earlier.Timed
	e.bound = e.bound || earlier.bound || earlier.Kind == pglog.Bind
	e.lockWait += earlier.lockWait
	e.Name, e.values = cmp.Or(e.Name, earlier.Name), cmp.Or(e.values, earlier.values)
	if e.Text.Raw == "" || e.Partial {
		e.Text, e.Partial = earlier.Text, false
	}
	if e.plan.Raw == "" {
		e.plan = earlier.plan
	}
}

func (e *execution) sql() collect.Text {
	if e.Text.Raw == "" && e.plan.Raw != "" {
		return e.plan.PlanSQL()
	}
	return e.Text.Lazy()
}

// sqlSource is the text that sql reads.
func (e *execution) sqlSource() pglog.Text {
	if e.Text.Raw == "" {
		return e.plan
	}
	return e.Text
}

// A likeness is what scrubbing leaves to compare SQL by.
type likeness struct {
	redacted string
	digest   uint16
}

func (e *execution) likeness() likeness {
	sql := e.sql().String()
	return likeness{sqltext.Redact(sql), e.sqlSource().Digest(sql)}
}

// sameSQL is also true if either lacks the text to tell.
func (e *execution) sameSQL(other *execution) bool {
	if e.Partial || other.Partial || e.Text == other.Text && e.Text.Raw != "" {
		return true
	}
	if e.sqlSource().IsScrubbed() || other.sqlSource().IsScrubbed() {
		a, b := e.likeness(), other.likeness()
		return a == b || a.digest == 0 || b.digest == 0
	}
	a, b := strings.TrimSpace(e.sql().String()), strings.TrimSpace(other.sql().String())
	return a == b || a == "" || b == ""
}

// start is when the record's own phase began. Ask before absorbing others.
func (e *execution) start() int64 { return e.Time - int64(e.Duration) }

// resolution is how far apart two timestamps may be and still read the same.
func resolution(a, b *execution) int64 { return max(a.Tick(), b.Tick()) }

const unnamed = "<unnamed>"

func (e *execution) statementName() string {
	name, _, _ := strings.Cut(e.Name, "/")
	return name
}

func (e *execution) hasNamedPortal() bool { return strings.IndexByte(e.Name, '/') >= 0 }

func (e *execution) isNamedParse() bool {
	return e.Kind == pglog.Parse && e.Name != "" && e.Name != unnamed
}

// detach copies the strings, so that a long wait keeps no read buffer alive.
func (e *execution) detach() {
	if e.detached {
		return
	}
	e.detached = true
	cloneAll(&e.Name, &e.Text.Raw, &e.plan.Raw, &e.Host, &e.User, &e.Database, &e.Application, &e.Client)
}

func cloneAll(fields ...*string) {
	for _, field := range fields {
		*field = strings.Clone(*field)
	}
}
