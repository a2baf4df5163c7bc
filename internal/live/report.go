package live

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/internal/report"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/replay"
)

// Report gives what `check` would for all the evidence that is retained. Close it when it has been written.
func (s *Standing) Report(ctx context.Context, format report.Format) (*report.Report, error) {
	return report.From(s.Program, format, func(to replay.Sink) (*replay.Result, error) { return s.replay(ctx, to) })
}

func (s *Standing) replay(ctx context.Context, to replay.Sink) (result *replay.Result, err error) {
	result = &replay.Result{Totals: s.Totals, Logs: s.Log, Doubts: *s.doubts}
	result.Logs.Files = append([]logs.File{}, s.Log.Files...) // a list in JSON, even with no log
	result.Logs.Notes = slices.Concat(s.Log.Notes, s.notes())
	cut := s.ends.Start - 1
	ledger, until := s.doubts.NewLedger(s.Program, time.UnixMilli(max(s.since, cut))), s.Totals.Last

	// The store has the windows of one end by series, and a report has them by SLA and group.
	var held []*Window
	release := func() {
		slices.SortStableFunc(held, func(a, b *Window) int {
			return cmp.Or(cmp.Compare(a.SLA.Index, b.SLA.Index), slices.Compare(a.Group, b.Group))
		})
		for _, w := range held {
			ledger.Add(&w.Window)
			if w.Start.After(until) {
				until = w.Start
			}
			err = cmp.Or(err, to.Add(&w.Window))
		}
		held = held[:0]
	}
	hold := func(w *Window) bool {
		if len(held) > 0 && !held[0].End.Equal(w.End) {
			release()
		}
		held = append(held, w)
		return err == nil
	}
	to.Reset()
	if failed := s.each(ctx, everything(nil), hold); failed != nil {
		return nil, failed
	}
	for _, recent := range [][]Window{s.unsaved, s.Open} {
		for i := range recent {
			hold(&recent[i])
		}
	}
	release()
	if until.IsZero() {
		result.Statement = monitor.Sum(nil, s.Program.Currency)
	} else if result.Statement = ledger.Close(until); cut != never {
		cutInto := func(line *monitor.Line) bool { return line.Period != nil && line.During.Start < cut+day }
		result.Statement = monitor.Sum(slices.DeleteFunc(result.Lines, cutInto), s.Program.Currency)
	}
	return result, err
}

func (s *Standing) notes() (notes []string) {
	if cut := s.ends.Start - 1; cut != never {
		notes = append(notes, "Retention has removed the windows before "+time.UnixMilli(cut).UTC().Format(time.DateOnly)+
			". What they owed is in the statements, and not in this total.")
	}
	if s.tooLate > 0 {
		notes = append(notes, fmt.Sprintf("Queries that came after retention had removed the rest of their windows' evidence (%d) were not counted.", s.tooLate))
	}
	if s.Behind {
		notes = append(notes, "The server has not yet read or judged all the evidence.")
	}
	return notes
}

// Unreadable says, for an SLA by its index, why it cannot be applied to the log. Do not change it.
func (s *Standing) Unreadable() map[int]string { return s.doubts.Unreadable }
