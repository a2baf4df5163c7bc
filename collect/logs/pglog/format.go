package pglog

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs/stamp"
)

// A Format decodes one log.
type Format struct {
	Name string
	// Prefix is the log_line_prefix, given or inferred, where the format has one.
	Prefix *Prefix
	// Parameters asks for records of that kind, which are otherwise passed over.
	Parameters bool

	clock       stamp.Parser
	prefixGiven bool
	framing     framing
	decodeFrame func(d *decoder, frame string) bool
	assembler   *assembler // where a message can span frames
	resumable   bool       // no message spans chunks
}

// Sequential reports whether chunks must be decoded one at a time, in order.
// Otherwise Decode may run on any number of them at once.
func (f *Format) Sequential() bool { return f.assembler != nil && !f.resumable }

// Cut returns the length of the longest start of text that surely holds only
// whole records.
func (f *Format) Cut(text string) int {
	n := f.framing.cut(text)
	if f.assembler != nil && f.resumable {
		return f.cutBetweenMessages(text[:n])
	}
	return n
}

// Decode appends the records of a chunk to b, oldest first. It fails only on a
// time zone that it cannot resolve.
func (f *Format) Decode(c Chunk, b *Batch) error {
	if f.resumable {
		f = f.Fresh()
	}
	d := decoder{Format: f, Batch: b, clock: f.clock, place: c.Start, after: c.After}
	if f.Prefix != nil {
		d.prefixes = []*Prefix{f.Prefix}
	}
	inOrder := frames(f.framing, c.Text, c.Start.Line)
	if c.Backwards {
		all := slices.Collect(inOrder)
		slices.Reverse(all)
		inOrder = slices.Values(all)
	}
	for frame := range inOrder {
		d.place.Line, d.unended, d.oneLine = frame.line, frame.unended && (c.Last || c.Backwards), frame.breaks == 1
		if frame.text != "" && !d.decodeFrame(&d, frame.text) {
			d.reject(frame.text)
		}
	}
	if f.assembler != nil {
		f.assembler.flush(&d, c.Last || f.resumable)
	}
	b.Assumed |= d.clock.Assumed
	return d.err
}

// A decoder holds the state of one call to Decode.
type decoder struct {
	*Format
	*Batch
	clock    stamp.Parser
	prefixes []*Prefix
	recent   recentPrefixes
	place    collect.Place
	after    int64
	unended  bool // the log stops inside this frame
	oneLine  bool // the frame is a single line
	err      error
}

// reject accounts for text that was not understood.
func (d *decoder) reject(text string) {
	if d.unended {
		d.Truncated = d.place.Line
		return
	}
	d.Add(Remarks{Unread: strings.Count(text, "\n") + 1, FirstUnread: d.place.Line})
	if _, message, _ := strings.Cut(text, ":  "); isTranslatedDuration(message) {
		d.Add(Remarks{Translated: d.place.Line})
	} else if !strings.Contains(text, "duration:") {
		return
	}
	lost := Record{Kind: Lost, Time: d.after, Place: d.place}
	if n := len(d.Records); n > 0 {
		lost.Time, lost.Host = d.Records[n-1].Time, d.Records[n-1].Host
	}
	if at := timeInPrefix.FindStringIndex(text[:min(len(text), 100)]); at != nil {
		own := text[at[0]:]
		if when, err := d.clock.Parse(own[:stamp.Len(own)]); err == nil {
			lost.Time = when
		}
	}
	if lost.Time != 0 {
		d.Records = append(d.Records, lost)
	}
}

// A header is what every format says about a message, besides its text.
type header struct {
	Identity
	time, pid, sessionID string
	severity, commandTag string
	backendType, host    string
	virtualID            string
	anonymous            bool // the format has a field for the user, and it is empty
	precise              bool // time came from %m or %n
}

// add appends the record of a message, and reports whether it was understood.
func (d *decoder) add(h *header, message Text) bool {
	when, err := d.parseTime(h.time)
	if err != nil {
		if d.err == nil && !errors.Is(err, stamp.ErrMalformed) {
			d.err = fmt.Errorf("%s: %w", d.place, err)
		}
		return false
	}
	d.Records = append(d.Records, Record{})
	r := &d.Records[len(d.Records)-1]
	r.Time, r.PID, r.Host, r.Place = when, h.processID(), h.host, d.place
	r.User, r.Database, r.Application, r.Client = known(h.User), known(h.Database), known(h.Application), h.Client
	r.Internal = h.anonymous || h.backendType != "" && h.backendType != "client backend"
	r.Coarse = when%int64(time.Second) == 0 && !strings.Contains(h.time, ".")
	if h.virtualID != "" {
		if backend, transaction, ok := strings.Cut(h.virtualID, "/"); ok {
			r.Backend, r.Transaction = uint16(leadingNumber(backend)+1), leadingNumber(transaction) // version 17 counts from 0
		}
	}
	r.Text.Encoding = message.Encoding
	r.classify(h.severity, message.Raw)

	switch {
	case r.Kind == Nested, r.Kind == Culprit:
		d.disownRaised(message.Raw)
	case r.Kind == Duration && h.commandTag == "PARSE":
		r.Kind = Parse
	case r.Kind == Duration && h.commandTag == "BIND":
		r.Kind = Bind
	case r.Kind == Duration:
		r.Untagged = h.commandTag == ""
	case r.Kind == Lost && d.unended:
		r.Kind = Other
	case r.Kind == Lost:
		d.Add(Remarks{Unread: 1, FirstUnread: d.place.Line})
		if isTranslatedDuration(withoutSQLState(message.Raw)) {
			d.Add(Remarks{Translated: d.place.Line})
		}
	}
	return true
}

func (d *decoder) parseTime(s string) (int64, error) {
	switch {
	case len(s) > 4 && s[4] == '-':
		return d.clock.Parse(s)
	case s != "" && !isDigit(s[0]):
		return d.clock.ParseYearless(s)
	}
	if nanos, n := stamp.Decimal(s); n > 0 && n == len(s) {
		return nanos, nil
	}
	return 0, stamp.ErrMalformed
}

// processID is 0 if the log does not give one.
func (h *header) processID() uint32 {
	if h.sessionID != "" {
		_, hex, _ := strings.Cut(h.sessionID, ".")
		pid, _ := strconv.ParseUint(hex, 16, 32)
		return uint32(pid)
	}
	return leadingNumber(h.pid)
}

func leadingNumber(s string) (n uint32) {
	for i := 0; i < len(s) && isDigit(s[i]); i++ {
		n = n*10 + uint32(s[i]-'0')
	}
	return n
}

func known(field string) string {
	if field == "[unknown]" {
		return ""
	}
	return field
}
