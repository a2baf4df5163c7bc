// Package fleet defines what agents and monitors say to each other. The agent is in fleet/agent, and the carrying in fleet/bus.
package fleet

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/internal/evidence"
	"github.com/xcloud-sla/xcloud/internal/pack"
	"github.com/xcloud-sla/xcloud/internal/sampling"
	"github.com/xcloud-sla/xcloud/internal/show"
)

const (
	magic   = "xcloud"
	version = 1

	// MaxMessage leaves room for headers within NATS's default max_payload.
	MaxMessage = 1<<20 - 4096
	// SentHeader has the agent's clock when it sent a message, in RFC 3339.
	SentHeader = "Xcloud-Sent"
	// MediaType is that of a message in HTTP.
	MediaType = "application/vnd.xcloud.message"

	// MaxQueries is how many each part of a message can have.
	MaxQueries = 200_000

	longestName   = 1024
	longestStatus = 4 << 20 // as JSON
)

// An Envelope is the start of a message, and is the same in every version.
// An agent's messages form a chain, so that a monitor can tell a repeat, a loss and a fresh start.
type Envelope struct {
	Agent  string // as HOST:LOG
	Number int64  // when it was made, in Unix nanoseconds; each is greater than the last
	After  int64  // the Number of the one before, or 0
}

// A Message is about a second of one agent's findings.
type Message struct {
	Envelope
	Status
	// These are as evidence.Encode gives them, or empty.
	Queries []byte
	Pending []byte // which replace the last message's
	Running []byte // likewise, each with the time that it has run as its latency
}

// A Status is all of a message but its queries.
type Status struct {
	Earlier Tally          `json:"earlier"` // in the messages before this one
	Kept    evidence.Needs `json:"kept"`    // of the queries

	Clock   time.Time    `json:"clock,omitzero"`   // how far the log has been read, in its own time
	ReadAt  time.Time    `json:"read_at,omitzero"` // all that was logged by then has been read; zero while there is a backlog
	Problem string       `json:"problem,omitempty"`
	Summary logs.Summary `json:"summary"`

	Samples   []Sample   `json:"samples,omitempty"`
	Probing   bool       `json:"probing,omitempty"`
	Probes    []Probe    `json:"probes,omitempty"`
	Failures  []string   `json:"failures,omitempty"` // of samplers
	Advice    []string   `json:"advice,omitempty"`
	Crossings []Crossing `json:"crossings,omitempty"`
}

// A Tally sums up some queries.
type Tally struct {
	Count    int64 `json:"count"`
	Earliest int64 `json:"earliest"` // end, in Unix milliseconds
	Latest   int64 `json:"latest"`
}

// Plus adds some that end within a range.
func (t Tally) Plus(count int, during calendar.Range) Tally {
	switch {
	case count == 0:
		return t
	case t.Count == 0:
		return Tally{int64(count), during.Start, during.End - 1}
	}
	return Tally{t.Count + int64(count), min(t.Earliest, during.Start), max(t.Latest, during.End-1)}
}

// A Probe is one finding on whether the server is up.
type Probe struct {
	At    int64          `json:"at"` // in Unix milliseconds
	Reach sampling.Reach `json:"reach"`
}

// A Sample is a collect.Sample in base units. JSON has no NaN.
type Sample struct {
	Time   time.Time     `json:"time"`
	Name   string        `json:"name"`
	Labels []collect.Tag `json:"labels,omitempty"`
	Value  *float64      `json:"value"`
}

// SampleOf converts one for a message.
func SampleOf(s collect.Sample) Sample {
	return Sample{s.Time, s.Name, s.Labels, show.Finite(s.Value)}
}

// Collected undoes SampleOf.
func (s Sample) Collected() collect.Sample {
	c := collect.Sample{Time: s.Time, Name: s.Name, Labels: s.Labels, Value: math.NaN()}
	if s.Value != nil {
		c.Value = *s.Value
	}
	return c
}

var hostPattern = regexp.MustCompile(`^[\w-]+(\.[\w-]+)*$`)

// IsHost reports whether a name can be a host's. It must fit in a NATS subject.
func IsHost(name string) bool { return len(name) <= 253 && hostPattern.MatchString(name) }

// HostOf gives the first part of an agent's name.
func HostOf(agent string) string {
	host, _, _ := strings.Cut(agent, ":")
	return host
}

// IsName reports whether a name can be an agent's.
func IsName(agent string) bool {
	return IsHost(HostOf(agent)) && len(agent) <= longestName && utf8.ValidString(agent) && !strings.ContainsFunc(agent, unicode.IsControl)
}

// Encode gives the message's bytes.
func (m *Message) Encode() ([]byte, error) {
	status, err := json.Marshal(&m.Status)
	w := append(make(pack.Writer, 0, len(m.Queries)+len(m.Pending)+1024), magic...)
	w.Text(m.Agent)
	w.Int(m.Number)
	w.Int(m.After)
	w.Count(version)
	for _, part := range [][]byte{pack.Compress(nil, status), m.Queries, m.Pending, m.Running} {
		w.Count(len(part))
		w = append(w, part...)
	}
	return w, err
}

// Peek reads only a message's envelope.
func Peek(data []byte) (Envelope, error) {
	e, _, err := open(data[:min(len(data), 2*longestName)])
	return e, err
}

func open(data []byte) (Envelope, *pack.Reader, error) {
	text, ours := strings.CutPrefix(string(data), magic)
	r := pack.NewReader(text)
	e := Envelope{Agent: strings.Clone(r.Text()), Number: r.Int(), After: r.Int()}
	if !ours || r.Err != nil || !IsName(e.Agent) || e.After < 0 || e.Number <= e.After {
		return Envelope{}, nil, errors.New("it is not a message from an agent")
	}
	return e, r, nil
}

// Decode undoes Encode. The parts that it gives are small enough for evidence.Decode.
func Decode(data []byte) (*Message, error) {
	envelope, r, err := open(data)
	if err != nil {
		return nil, err
	}
	if format := r.Uint(); format > version {
		return nil, fmt.Errorf("it is of format %d, and this xcloud knows up to %d: upgrade the monitors before the agents", format, version)
	}
	packed := []byte(r.Text())
	m := &Message{Envelope: envelope, Queries: []byte(r.Text()), Pending: []byte(r.Text()), Running: []byte(r.Text())}
	if r.Err != nil {
		return nil, r.Err
	}
	if !Fits(m.Queries) || !Fits(m.Pending) || !Fits(m.Running) {
		return nil, errors.New("its queries are damaged, or too large once unpacked")
	}
	status, err := pack.DecompressForeign(packed)
	if err != nil || len(status) > longestStatus {
		return nil, errors.New("its status is damaged, or too large once unpacked")
	}
	if err := json.Unmarshal(status, &m.Status); err != nil {
		return nil, err
	}
	return m, m.vet()
}

// Fits reports whether a part of a message unpacks to at most MaxQueries and pack.MaxForeign bytes.
func Fits(part []byte) bool {
	if len(part) == 0 {
		return true
	}
	plain, err := pack.DecompressForeign(part[1:]) // after its version
	count, _ := binary.Uvarint(plain)
	return err == nil && count <= MaxQueries
}

func (s *Status) vet() error {
	// JSON reads some times that it will not write, and the ledger keeps these.
	if _, err := json.Marshal(s.Summary.Gaps); err != nil {
		return errors.New("it has a gap whose time cannot be")
	}
	if s.Earlier.Count < 0 {
		return errors.New("it has a negative count")
	}
	return nil
}
