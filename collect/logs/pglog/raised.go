package pglog

import (
	"strings"
	"time"
)

// disownRaised takes the CONTEXT or STATEMENT just added, and strips its message of
// meaning if a function wrote it. RAISE LOG can imitate any message of the server's,
// but cannot leave out these lines, as the server does.
func (d *decoder) disownRaised(text string) {
	const reach = 64 // a carrier may put other processes' lines in between
	last := len(d.Records) - 1
	supplement := &d.Records[last]
	inFunction := supplement.Kind == Nested && strings.HasPrefix(text, "PL/")
	for i := last - 1; i >= max(0, last-reach); i-- {
		r := &d.Records[i]
		if r.PID != supplement.PID || r.Host != supplement.Host || r.Kind == Parameters {
			continue
		}
		raised := false
		switch r.Kind {
		case Statement, Parse, Bind, Execute, Fetch, Duration, Connect, Disconnect, Setting, Lost:
			raised = inFunction || supplement.Kind == Culprit && supplement.Time == r.Time
		case LockWait: // a real one has both lines too
			raised = inFunction && strings.HasSuffix(firstLine(Text{text, supplement.Text.Encoding}), " at RAISE")
		}
		if raised && time.Duration(supplement.Time-r.Time).Abs() <= time.Second {
			r.Kind, r.Timed, r.Duration, r.Text, r.Identity = Other, false, 0, Text{}, supplement.Identity
		}
		return
	}
}

func firstLine(t Text) string {
	line, _, _ := strings.Cut(t.String(), "\n")
	return line
}
