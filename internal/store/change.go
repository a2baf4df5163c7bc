package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"math"

	"github.com/xcloud-sla/xcloud/calendar"
)

// A Change is some rows that are committed together, or not at all. Each replaces any with its key.
type Change struct {
	State        []Entry
	Contracts    []Entry // files, by their hash
	Evidence     []Evidence
	Receipts     []Receipt
	Gauges       []Name
	Samples      []Sample
	Series       []Name
	Windows      []Window
	Scenes       []Scene
	Fingerprints []Fingerprint
	Statements   []Statement  // which are only ever added
	Events       []Event      // one with the key of an earlier one is dropped
	Taken        []ArrivalKey // which leave the inbox
	Rejects      []Reject
}

// An Entry is a value with a name.
type Entry struct {
	Name  string
	Value []byte
}

// Evidence is a batch of queries.
type Evidence struct {
	Seq    int64 // in order of arrival
	During calendar.Range
	Size   int64
	Data   []byte
}

// A Receipt shows that a post has been stored.
type Receipt struct {
	Key      string
	Digest   []byte
	Received int64
}

// A Name is what the number of a series or a gauge stands for.
type Name struct {
	ID    int
	Name  []byte
	Since int64 // for a series
}

// A Sample is one value of a gauge.
type Sample struct {
	Gauge int
	At    int64 // Unix nanoseconds
	Value float64
}

// A WindowKey identifies a window, and orders windows.
type WindowKey struct {
	End          int64
	Series, Term int
}

// A Window is a verdict. One with no Data is removed.
type Window struct {
	WindowKey
	Start  int64
	Status string
	Data   []byte
	Plans  []byte // written with it, but read by Store.Plans
}

// A Scene is the baseline that a stretch of time gives.
type Scene struct {
	calendar.Range
	Data []byte
}

// A Fingerprint has the time at which a shape of query first ran.
type Fingerprint struct {
	Fingerprint int64
	Since       int64
}

// A StatementKey identifies a statement, and orders statements.
type StatementKey struct {
	Start  int64
	Series int
}

// A Statement is one revision of what a series owes for a period.
type Statement struct {
	StatementKey
	Revision int
	Document []byte
}

// An Event is something that happened.
type Event struct {
	ID       int64  // given by the store, in ascending order
	Key      string // if it is empty, Commit makes one up
	Series   int    // 0 if it concerns none
	Recorded int64
	Document []byte
}

// Rows is how many the change has.
func (c *Change) Rows() int {
	return len(c.State) + len(c.Contracts) + len(c.Evidence) + len(c.Receipts) + len(c.Gauges) + len(c.Samples) +
		len(c.Series) + len(c.Windows) + len(c.Scenes) + len(c.Fingerprints) + len(c.Statements) + len(c.Events) +
		len(c.Taken) + len(c.Rejects)
}

// Set adds an entry of the state, in place of any that the change has by that name.
func (c *Change) Set(name string, value []byte) {
	for i := range c.State {
		if c.State[i].Name == name {
			c.State[i].Value = value
			return
		}
	}
	c.State = append(c.State, Entry{name, value})
}

// Commit returns once the change is on the disk. After an error, which may hide a success, the same Change
// can be tried again, with or without more rows. A shared store must be the one that Lead gave.
func (s *Store) Commit(ctx context.Context, c *Change) error {
	for i := range c.Events {
		if c.Events[i].Key == "" {
			c.Events[i].Key = rand.Text() // by which another try knows it
		}
	}
	return s.write(ctx, func(t transaction) {
		writeState(t, c.State)
		for _, e := range c.Contracts {
			t.run("INSERT INTO contracts VALUES ($1, $2) ON CONFLICT DO NOTHING", key(e.Name), e.Value)
		}
		writeEvidence(t, c)
		writeVerdicts(t, c)
		for _, s := range c.Statements {
			t.run("INSERT INTO statements VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING", s.Start, s.Series, s.Revision, s.Document)
		}
		for _, e := range c.Events {
			t.run("INSERT INTO events (key, series, recorded, document) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
				key(e.Key), e.Series, e.Recorded, e.Document)
		}
		for _, a := range c.Taken {
			t.run("DELETE FROM inbox WHERE number = $1 AND lookup = $2", a.Number, key(a.Agent))
		}
		writeRejects(t, c.Rejects)
	})
}

func writeState(t transaction, entries []Entry) {
	for _, e := range entries {
		t.run("INSERT INTO state VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = excluded.value", key(e.Name), notNull(e.Value))
	}
}

func writeEvidence(t transaction, c *Change) {
	for _, e := range c.Evidence {
		t.run("INSERT INTO evidence VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING", e.Seq, e.During.Start, e.During.End, len(e.Data), e.Data)
	}
	for _, r := range c.Receipts {
		t.run("INSERT INTO receipts VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", key(r.Key), r.Digest, r.Received)
	}
	for _, g := range c.Gauges {
		t.run("INSERT INTO gauges VALUES ($1, $2) ON CONFLICT DO NOTHING", g.ID, g.Name)
	}
	for _, s := range c.Samples {
		t.run("INSERT INTO samples VALUES ($1, $2, $3) ON CONFLICT (gauge, at) DO UPDATE SET value = excluded.value",
			s.Gauge, s.At, sql.NullFloat64{Float64: s.Value, Valid: !math.IsNaN(s.Value)})
	}
}

func writeVerdicts(t transaction, c *Change) {
	const byKey = " WHERE ends = $1 AND series = $2 AND term = $3"
	for _, s := range c.Series {
		t.run("INSERT INTO series VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET since = excluded.since", s.ID, s.Name, s.Since)
	}
	for _, w := range c.Windows {
		if w.Data == nil {
			t.run("DELETE FROM windows"+byKey, w.End, w.Series, w.Term)
			continue
		}
		t.run("INSERT INTO windows VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (ends, series, term) DO UPDATE SET status = excluded.status, data = excluded.data",
			w.End, w.Series, w.Term, w.Start, w.Status, w.Data)
		if w.Plans != nil {
			t.run("INSERT INTO plans VALUES ($1, $2, $3, $4) ON CONFLICT (ends, series, term) DO UPDATE SET data = excluded.data", w.End, w.Series, w.Term, w.Plans)
		}
	}
	for _, s := range c.Scenes {
		t.run("INSERT INTO scenes VALUES ($1, $2, $3) ON CONFLICT (ends, starts) DO UPDATE SET data = excluded.data", s.End, s.Start, s.Data)
	}
	for _, f := range c.Fingerprints {
		t.run("INSERT INTO fingerprints VALUES ($1, $2) ON CONFLICT (fingerprint) DO UPDATE SET since = excluded.since", f.Fingerprint, f.Since)
	}
}
