package expense

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/replay"
)

// A Basis is what some advice rests on.
type Basis struct {
	Queries   int           `json:"queries"`
	From      time.Time     `json:"from"`                // when the first query ended
	To        time.Time     `json:"to"`                  // and the last
	Span      time.Duration `json:"-"`                   // the time that the queries stand for; zero to work it out from the above
	Doubts    []string      `json:"doubts,omitempty"`    // with any, there is no advice
	Certainty []string      `json:"certainty,omitempty"` // how sure it is
	Notes     []string      `json:"notes,omitempty"`     // what was assumed
}

// NeedMoney refuses a program under which nothing can be owed.
func NeedMoney(program *compiler.Program, path string) error {
	if len(program.SLAs) == 0 || program.Currency == "" {
		return fmt.Errorf("%s has no sla with a `penalty` or a `credit`, so there is nothing to weigh against a price: add one", path)
	}
	return nil
}

// Doubt adds a reason to give no advice.
func (b *Basis) Doubt(reason string) {
	if reason != "" && !slices.Contains(b.Doubts, reason) {
		b.Doubts = append(b.Doubts, reason)
	}
}

// Note adds something that was assumed.
func (b *Basis) Note(format string, args ...any) {
	b.Notes = append(b.Notes, fmt.Sprintf(format, args...))
}

// AddLogs takes in what the logs lack, and what was assumed in reading them.
func (b *Basis) AddLogs(summary logs.Summary, doubts *replay.Doubts) {
	for _, gap := range doubts.Gaps {
		b.Doubt(gap.Reason)
	}
	for _, sla := range slices.Sorted(maps.Keys(doubts.Unreadable)) {
		b.Doubt(doubts.Unreadable[sla])
	}
	for _, file := range summary.Files {
		if file.Unread > 0 {
			b.Note("%s: %s not understood, the first at line %d.", show.Plain(file.Name, 80), show.Counted(file.Unread, "line"), file.FirstUnread)
		}
	}
	b.Notes = append(b.Notes, summary.Notes...)
}

// AddStatement doubts a bill that is not exact, or that judged nothing.
func (b *Basis) AddStatement(s *monitor.Statement) {
	for _, line := range s.Lines {
		if line.Exact() || b.Doubts != nil {
			continue
		}
		reason := line.Worst.Caveat
		if line.Period != nil && line.Period.Caveat != "" {
			reason = line.Period.Caveat
		} else if reason == "" {
			reason = "some windows of sla " + line.SLA.Name + " cannot be judged or priced: `xcloud check` says why"
		}
		b.Doubt(reason)
	}
	if s.Met+s.Violated == 0 && b.Doubts == nil {
		b.Doubt("no window was judged: check the contract's `where`, `minimum`, exclusions and dates against the log")
	}
}

// span counts a gap for each query, since only the gaps between them lie from the first to the last.
func (b *Basis) span() time.Duration {
	between := b.To.Sub(b.From)
	if b.Queries > 1 {
		between += between / time.Duration(b.Queries-1)
	}
	return cmp.Or(b.Span, between, time.Millisecond)
}

// Length spells the time that the log covers.
func (b *Basis) Length() string {
	switch covered := b.span(); {
	case covered >= 48*time.Hour:
		return unit.Number.FormatDigits(covered.Hours()/24, 2) + " days"
	case covered >= 2*time.Hour:
		return unit.Number.FormatDigits(covered.Hours(), 2) + " hours"
	case covered >= 2*time.Minute:
		return unit.Number.FormatDigits(covered.Minutes(), 2) + " minutes"
	default:
		return unit.Duration.FormatDigits(covered.Seconds(), 2)
	}
}

// NoteMonth says how far MonthlyPenalty stretches the log.
func (b *Basis) NoteMonth(program *compiler.Program) {
	b.Note("A month is 730 hours, and all of it is taken to go like the log's %s.", b.Length())
	if b.span() < 24*time.Hour {
		b.Certainty = append(b.Certainty, "The log covers less than a day. If it shows a bad or a busy time, a month's penalty is overstated.")
	}
	if slices.ContainsFunc(program.SLAs, func(sla *compiler.SLA) bool { return sla.Period != nil && sla.Period.Credit != nil }) {
		b.Note("A credit counts once for each period, at the attainment and downtime that the log shows.")
	}
}

// CheckSize reports whether the log has enough queries to stand for a month, and says so if it has not.
func (b *Basis) CheckSize() bool {
	const fewest = 100 // with fewer, the slowest 1% of the traffic is likely never seen
	if b.Queries < fewest {
		b.Certainty = append(b.Certainty, fmt.Sprintf("With under %d queries, the log is too small to stand for a month.", fewest))
	}
	return b.Queries >= fewest
}

// WriteText writes the sections that end some advice.
func (b *Basis) WriteText(out io.Writer) {
	Section(out, "Why there is no advice", b.Doubts)
	if b.Doubts == nil {
		Section(out, "How sure", b.Certainty)
	}
	read := fmt.Sprintf("The log has %s, from %s to %s UTC.", show.Counted(b.Queries, "query"), b.From.Format(time.DateTime), b.To.Format(time.DateTime))
	Section(out, "Notes", append([]string{read}, b.Notes...))
}

// Section writes some lines under a heading, or nothing if there are none.
func Section(out io.Writer, heading string, lines []string) {
	if len(lines) > 0 {
		fmt.Fprintf(out, "\n%s\n  %s\n", heading, strings.Join(lines, "\n  "))
	}
}

// Percent spells a share to two digits, but never a part as the whole.
func Percent(share float64) string {
	if share > 0.99 && share < 1 {
		return "over 99%"
	}
	return unit.Number.FormatDigits(100*share, 2) + "%"
}
