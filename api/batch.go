package api

import "time"

// KeyHeader holds the key of a batch. A second batch with the same key is not counted.
const KeyHeader = "Idempotency-Key"

// A Batch is evidence for a server. It counts whole or not at all.
type Batch struct {
	Queries []Query  `json:"queries,omitempty"`
	Samples []Sample `json:"samples,omitempty"`
}

// An Outcome is how a query ended.
type Outcome string

// The outcomes.
const (
	Completed Outcome = "completed"
	Failed    Outcome = "failed"
	CutShort  Outcome = "cut_short" // it timed out, was cancelled or was refused
)

// A Query is one execution of one statement.
type Query struct {
	End      time.Time `json:"end"`
	Latency  float64   `json:"latency"` // only a completed query needs one
	LockWait float64   `json:"lock_wait,omitempty"`
	Outcome  Outcome   `json:"outcome,omitempty"` // Completed if empty

	User        string            `json:"user,omitempty"`
	Database    string            `json:"database,omitempty"`
	Application string            `json:"application,omitempty"`
	Host        string            `json:"host,omitempty"`
	Client      string            `json:"client,omitempty"`
	Tags        map[string]string `json:"tags,omitempty"`

	SQL  string `json:"sql,omitempty"`
	Plan string `json:"plan,omitempty"` // EXPLAIN ANALYZE's output, in any format
}

// A Sample is one measurement of a property.
type Sample struct {
	Time   time.Time         `json:"time,omitzero"` // now, if zero
	Name   string            `json:"name"`
	Labels map[string]string `json:"labels,omitempty"`
	Value  float64           `json:"value"`
	Unit   string            `json:"unit,omitempty"` // as in the language; empty for seconds and bytes
}

// A Receipt says that a batch is on the server's disk.
type Receipt struct {
	Queries  int      `json:"queries"`
	Samples  int      `json:"samples"`
	Repeated bool     `json:"repeated"`          // it was there already
	Ignored  []string `json:"ignored,omitempty"` // the names of samples that are of no property in the contract
}
