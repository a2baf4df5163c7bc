package live

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/store"
	"github.com/xcloud-sla/xcloud/monitor"
)

func periodsOf(sla *compiler.SLA) calendar.Periods {
	if sla.Period == nil {
		return monitor.Months
	}
	return sla.Period.Periods
}

// runLength is how long after a period's end a run of violated windows can still change it.
func runLength(sla *compiler.SLA) int64 {
	if sla.Period == nil {
		return 0
	}
	return int64(max(sla.Period.Run-1, 0)) * sla.Window.Milliseconds()
}

// lastEnd is that of the last of an SLA's windows to hold an instant. Only rolling ones have several.
func lastEnd(sla *compiler.SLA, at int64) int64 {
	end := never
	for grid := sla.Grid(); grid.Phase < grid.Length; grid.Phase += sla.Step.Milliseconds() {
		end = max(end, grid.Window(at).End)
	}
	return end
}

// completion is when the period that holds an instant has all its windows.
func completion(sla *compiler.SLA, at int64) int64 {
	return lastEnd(sla, periodsOf(sla).Period(at).End-1) + runLength(sla)
}

// openPeriod is an instant in an SLA's earliest period that is not complete at some time.
func openPeriod(sla *compiler.SLA, at int64) int64 {
	earliest := at - 2*sla.Window.Milliseconds() - runLength(sla)
	for completion(sla, earliest) <= at {
		earliest = periodsOf(sla).Period(earliest).End
	}
	return earliest
}

// freeze gives each complete period a statement, and a further revision if it no longer matches its last.
func (e *Engine) freeze(ctx context.Context) error {
	if e.Closed > e.Since {
		stored, err := e.store.Statements(ctx, store.StatementQuery{From: e.amendableFrom(), Before: lastStatement, Limit: math.MaxInt})
		if err != nil {
			return err
		}
		latest := make(map[store.StatementKey][]byte, len(stored))
		for _, s := range stored {
			latest[s.StatementKey] = s.Document
		}
		for _, line := range e.linesOf(e.ledger.Fork().Close(time.UnixMilli(e.Closed - 1))) {
			if completion(line.SLA, line.During.Start) <= e.Closed {
				if err := e.record(line, latest[line.key()]); err != nil {
					return err
				}
			}
		}
	}
	e.Settled, e.Amend, e.due = e.Closed, nil, calendar.Always.End
	for _, sla := range e.book.billing.SLAs {
		e.due = min(e.due, completion(sla, openPeriod(sla, max(e.Closed, e.Since))))
	}
	e.change.Set(progressEntry, nil)
	e.outdated.Store(true)
	return nil
}

var lastStatement = store.StatementKey{Start: calendar.Always.End}

func (e *Engine) record(line Line, latest []byte) error {
	s, currency := line.Statement(e.book.billing), e.book.billing.Currency
	s.Frozen, s.Revision, s.Recorded = true, 1, e.config.Now().UTC().Truncate(time.Millisecond)
	event := api.Event{Kind: api.Frozen, Start: s.Start, End: s.End, Amount: s.Amount, Statement: s.ID, Summary: s.Explanation}
	if latest != nil {
		var was api.Statement
		if err := json.Unmarshal(latest, &was); err != nil {
			return fmt.Errorf("statement %s: %w", s.ID, err)
		}
		if substance(was) == substance(s) {
			return nil
		}
		before, _ := new(big.Rat).SetString(was.Amount)
		s.Revision, s.Difference = was.Revision+1, currency.Decimal(before.Sub(line.Amount, before))
		s.Reason = cmp.Or(strings.Join(e.Amend, "; "), "it was worked out again after a restart or a reload")
		event.Kind, event.Summary = api.Amended, fmt.Sprintf("Amended by %s, since %s. %s", s.Difference, s.Reason, s.Explanation)
	}
	e.change.Statements = append(e.change.Statements, store.Statement{StatementKey: line.key(), Revision: s.Revision, Document: encode(s)})
	e.announce("", line.Series, event)
	return nil
}

// substance is what an amendment is recorded for, as against wording.
func substance(s api.Statement) string {
	parts := fmt.Sprint(s.Amount, s.Exact, s.Line.Queries, s.Line.Windows)
	if s.Line.Blame != nil {
		parts += fmt.Sprint(*s.Line.Blame.Amounts)
	}
	if s.Period != nil {
		parts += fmt.Sprint(s.Period.Judged, s.Period.Bad)
	}
	return parts
}
