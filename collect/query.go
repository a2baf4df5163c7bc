// Package collect defines the records that XCloud judges. Its sub-packages
// read them from each kind of source.
package collect

import (
	"fmt"
	"strings"
	"time"
)

// Outcome is how a query ended.
type Outcome uint8

const (
	// Completed queries have a measured latency.
	Completed Outcome = iota
	// Failed queries ended in an error, and have no latency.
	Failed
	// CutShort queries timed out, were cancelled or were refused. They exceed
	// every latency limit, so that cancelling slow work cannot improve a verdict.
	CutShort
	// Planned queries have not run. A monitor is never given one.
	Planned
)

// A Query is one execution of one statement.
//
// Its strings never change, but may point into a large read buffer. Keep a
// Clone, or strings.Clone a field, so that the buffer can be freed.
type Query struct {
	End       time.Time
	Latency   time.Duration // parse + bind + execute; zero unless Completed
	LockWait  time.Duration // the waits that the server reported
	QueueWait time.Duration // in a gateway; it is part of Latency
	Outcome   Outcome

	User        string
	Database    string
	Application string
	Host        string // the database server, where the source names it
	Client      string // the address the session came from, without its port

	SQL    Text  // as sent, literals included: print only sqltext.Redact of it
	Plan   Text  // EXPLAIN output in any format, or empty
	Labels []Tag // from the source itself; tags in SQL comments stay in SQL
	Place  Place

	Parameters string // such as "$1 = '7'", only if the reader was asked for them: never print or store them
}

// Clone returns a copy that shares no buffer with q.
func (q *Query) Clone() Query {
	c := *q
	for _, s := range []*string{&c.User, &c.Database, &c.Application, &c.Host, &c.Client, &c.SQL.Raw, &c.Plan.Raw} {
		*s = strings.Clone(*s)
	}
	if q.SQL.Raw == q.Plan.Raw {
		c.SQL.Raw = c.Plan.Raw
	}
	c.Labels = nil
	for _, tag := range q.Labels {
		c.Labels = append(c.Labels, Tag{strings.Clone(tag.Key), strings.Clone(tag.Value)})
	}
	return c
}

// Text is a string that is decoded only when someone reads it. Most contracts
// never look at SQL or plans, which make up most of a log.
type Text struct {
	Raw    string
	Decode func(raw string) string // nil when Raw is the text itself
}

// String decodes the text.
func (t Text) String() string {
	if t.Decode == nil {
		return t.Raw
	}
	return t.Decode(t.Raw)
}

// A Tag is a label on a query.
type Tag struct{ Key, Value string }

// A Place is where a record starts.
type Place struct {
	File string
	Line int
}

func (p Place) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

// A Gap is a stretch of time in which a source shows that it left statements
// out, as a log written with a threshold does.
type Gap struct {
	From, To time.Time // both inclusive
	Reason   string    // what showed it, and the setting to change
	Lost     bool      `json:",omitempty"` // the records were written, but could not be read: no assertion of completeness covers that
}
