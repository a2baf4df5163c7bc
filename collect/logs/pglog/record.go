// Package pglog turns the text of a PostgreSQL log, in any format, into records.
// It does no I/O: Detect finds the Format from the start of a log, which then
// cuts text at record boundaries and decodes each piece.
package pglog

import (
	"cmp"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs/stamp"
)

// Kind is what a record says.
type Kind uint8

// The kinds of record. Statement, Execute and Fetch are either timed, or
// announce what is about to run, as log_statement does.
const (
	Other     Kind = iota
	Statement      // the simple protocol
	Parse
	Bind
	Execute
	Fetch    // more rows from an Execute
	Duration // with no statement
	Plan     // from auto_explain
	LockWait

	Error   // ended a statement, if one was running
	Cancel  // cut a running statement short
	Fatal   // ended the session
	Culprit // the STATEMENT of the record before
	Nested  // the record before came from inside a function

	Connect
	Disconnect
	Setting // Name was changed to Text, which is empty for the default
	Lost    // held a duration, but could not be read
	Row     // a finished query, from a table

	Parameters // Text has the values bound to the statement of the record before
)

// A Record is one message. Its strings point into the text it was decoded from.
type Record struct {
	Time     int64 // Unix nanoseconds
	Duration time.Duration
	PID      uint32
	Kind     Kind
	Timed    bool // Duration is that of a statement, or of a phase of one
	Coarse   bool // Time was logged in whole seconds
	Partial  bool // the log ends inside Text
	Untagged bool // a Duration with no command tag to say what it times
	Internal bool // written by a worker process, not by a client's session

	// The halves of the virtual transaction ID. Backend is 0 if the log does not
	// give it, and Transaction is 0 once the transaction has ended.
	Backend     uint16
	Transaction uint32

	Number uint32 // among the messages of its process, from 1; only csvlog and jsonlog give it

	Name  string // of the prepared statement, as "statement" or "statement/portal"
	Text  Text   // the SQL or the plan
	Host  string
	Place collect.Place
	Identity
	Row *collect.Query
}

// Tick is the precision of Time, in nanoseconds.
func (r *Record) Tick() int64 {
	if r.Coarse {
		return int64(time.Second)
	}
	return int64(time.Millisecond)
}

// Identity is who a session belongs to. Unknown fields are empty.
type Identity struct{ User, Database, Application, Client string }

// A Chunk is a run of whole records.
type Chunk struct {
	Text      string
	Start     collect.Place
	After     int64 // the time of the record before it, if known
	Backwards bool  // the newest record comes first
	Last      bool  // no chunk follows
}

// A Batch is what a chunk held.
type Batch struct {
	Records []Record
	Remarks
}

// Remarks describe the text that did not become records, and what was assumed.
type Remarks struct {
	Unread      int // lines not understood
	FirstUnread int // a line number or 0, like the next two
	Truncated   int // a last record that is incomplete
	Translated  int // a duration in another language
	Foreign     int // lines from other programs
	Assumed     stamp.Assumed
	Inferred    *Prefix // a prefix with names that turned up after the start of the log
}

// Add takes in the remarks on another chunk of the same log.
func (r *Remarks) Add(more Remarks) {
	r.Unread += more.Unread
	r.Foreign += more.Foreign
	r.Assumed |= more.Assumed
	r.Inferred = cmp.Or(more.Inferred, r.Inferred)
	r.FirstUnread = earliest(r.FirstUnread, more.FirstUnread)
	r.Truncated = earliest(r.Truncated, more.Truncated)
	r.Translated = earliest(r.Translated, more.Translated)
}

func earliest(a, b int) int {
	if a == 0 || b == 0 {
		return a + b
	}
	return min(a, b)
}
