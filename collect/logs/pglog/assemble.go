package pglog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/collect/logs/stamp"
)

// assemblyWindow is how many later messages may come between the parts of one.
const assemblyWindow = 512

// An assembler puts together the messages that a carrier split into lines and
// mixed with those of other processes.
type assembler struct {
	open     func(frame string) (envelope, bool)
	pending  []message
	headless int    // pending messages whose first part has not come
	program  string // under which PostgreSQL was last seen to log
	prefixes []*Prefix
	offset   int // of the frame at hand, while looking for a place to cut
}

type message struct {
	envelope // the first part
	later    []part
	line     int
	headless bool
	unended  bool

	firstOffset, lastOffset int // of its frames
}

type part struct {
	number int
	text   string
}

func (d *decoder) decodeWrapped(frame string) bool {
	a := d.assembler
	e, ok := a.open(frame)
	switch {
	case ok && a.isForeign(&e):
		d.Foreign++
	case ok:
		m := a.add(&e, d.place.Line)
		m.lastOffset, m.unended = a.offset, d.unended && frame[0] != '{' // JSON shows its own end
	case frame[0] <= ' ' && len(a.pending) > 0 && !isPunctuation(frame): // the carrier let a line break through
		last := &a.pending[len(a.pending)-1]
		last.later = append(last.later, part{last.part + len(last.later) + 1, frame})
		last.lastOffset = a.offset
	default:
		return isPunctuation(frame)
	}
	return true
}

func (a *assembler) isForeign(e *envelope) bool {
	switch e.program {
	case "":
		return e.payload == ""
	case a.program:
		return false
	}
	prefix, severity, _ := splitLine(e.payload)
	ours := strings.HasPrefix(e.program, "postgres") || e.program == "postmaster" ||
		e.part > 1 || severity != "" && (e.part == 1 || stamp.Len(prefix) > 0)
	if ours {
		a.program = e.program
	}
	return !ours
}

// add returns the message that e became, or became part of.
func (a *assembler) add(e *envelope, line int) *message {
	starts := e.part == 1
	if e.part == 0 {
		_, severity, _ := splitLine(e.payload)
		starts = severity != "" && e.payload[0] != '\t'
	}
	var m *message
	if !starts || a.headless > 0 {
		m = a.find(e)
	}
	switch {
	case starts && m != nil && m.headless:
		m.envelope, m.line, m.headless = *e, line, false
		a.headless--
		return m
	case starts || m == nil:
		a.pending = append(a.pending, message{envelope: *e, line: line, headless: e.part > 1, firstOffset: a.offset})
		if m = &a.pending[len(a.pending)-1]; !m.headless {
			return m
		}
		m.payload = ""
		a.headless++
	}
	m.later = append(m.later, part{e.part, e.payload})
	return m
}

func (a *assembler) find(e *envelope) *message {
	for i := len(a.pending) - 1; i >= max(0, len(a.pending)-assemblyWindow); i-- {
		if m := &a.pending[i]; m.pid == e.pid && m.sequence == e.sequence && m.host == e.host {
			return m
		}
	}
	return nil
}

// flush decodes the messages that can gain no more parts.
func (a *assembler) flush(d *decoder, all bool) {
	n := len(a.pending)
	if !all {
		n = a.wholeMessages(max(0, n-assemblyWindow))
	}
	if a.prefixes != nil {
		d.prefixes = a.prefixes
	}
	for i := range n {
		m := &a.pending[i]
		if m.headless {
			a.headless--
		}
		d.place.Line, d.unended = m.line, m.unended
		d.decodeMessage(m)
	}
	a.pending, a.prefixes = slices.Delete(a.pending, 0, n), d.prefixes
}

// wholeMessages lowers a count of pending messages until it parts none from its CONTEXT or the like.
func (a *assembler) wholeMessages(n int) int {
	const supplements = 8 // more than a message can have
	for least := max(0, n-supplements); n > least && n < len(a.pending) && startsSupplement(a.pending[n].payload); {
		n--
	}
	return n
}

// decodeMessage reads a message and the DETAIL, STATEMENT and so on that follow
// it. Nothing else in it can start a record, whatever it looks like.
func (d *decoder) decodeMessage(m *message) {
	text := m.text()
	for text != "" {
		end := lineLen(text)
		for end > 0 && !startsSupplement(text[end:]) {
			n := lineLen(text[end:])
			if end += n; n == 0 {
				end = 0
			}
		}
		end = cmp.Or(end, len(text))
		h := header{time: m.time, pid: m.pid, host: m.host}
		if frame := strings.TrimRight(text[:end], " \t\r\n"); frame != "" && !d.decodeLine(&h, frame) {
			d.reject(frame)
		}
		text = text[end:]
	}
}

func startsSupplement(text string) bool {
	if strings.HasPrefix(text, "\t") {
		return false
	}
	line, _, _ := strings.Cut(text, "\n")
	_, severity, _ := splitLine(line)
	return isSupplement(severity)
}

// syslogLimit is the length at which PostgreSQL breaks a line, between words.
const syslogLimit = 900

func (m *message) text() string {
	if len(m.later) == 0 {
		return m.payload
	}
	if m.part > 0 {
		slices.SortStableFunc(m.later, func(a, b part) int { return a.number - b.number })
	}
	var text strings.Builder
	text.WriteString(m.payload)
	previous := m.payload
	for _, p := range m.later {
		word, _, _ := strings.Cut(strings.TrimPrefix(p.text, " "), " ")
		wrapped := m.part > 0 && len(previous)+len(word)+2 >= syslogLimit && !strings.HasPrefix(p.text, "\t") && !startsSupplement(p.text)
		if !wrapped {
			text.WriteByte('\n')
		}
		text.WriteString(p.text)
		previous = p.text
	}
	return text.String()
}
