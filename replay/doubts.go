package replay

import (
	"fmt"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/monitor"
)

// Doubts are what the logs cannot support.
type Doubts struct {
	Gaps []collect.Gap
	// Unreadable says, for an SLA by its index, why it cannot be applied to these logs.
	Unreadable map[int]string

	unnamed []unnamed
}

var prefixEscapes = map[string]string{"user": "%u", "database": "%d", "application": "%a"}

// DoubtsOf gives those that a summary raises. With complete, the user vouches that the logs were written in full.
func DoubtsOf(program *compiler.Program, summary logs.Summary, complete bool) *Doubts {
	d := &Doubts{Unreadable: map[int]string{}}
	for _, gap := range summary.Gaps {
		if !gap.Lost {
			gap.Reason = strings.TrimSuffix(gap.Reason, ".") + ". If the log does hold every statement, pass --complete"
		}
		if gap.Lost || !complete {
			d.Gaps = append(d.Gaps, gap)
		}
	}
	for _, lacking := range summary.Lacks {
		reason := fmt.Sprintf("the log does not say which %s a query belongs to: add %s to log_line_prefix, or a `%[1]s` column to a table",
			lacking, prefixEscapes[lacking])
		for _, sla := range program.SLAs {
			if sla.SortsBy(lacking) {
				d.Unreadable[sla.Index] = reason
			}
		}
	}
	d.unnamed = unnamedIn(program, summary)
	return d
}

func (d *Doubts) any() bool { return len(d.Gaps)+len(d.Unreadable)+len(d.unnamed) > 0 }

// NewLedger starts a statement under the doubts.
func (d *Doubts) NewLedger(program *compiler.Program, since time.Time) *monitor.Ledger {
	ledger := monitor.NewLedger(program, since, d.Gaps)
	for sla := range d.Unreadable {
		ledger.Void(sla)
	}
	d.SetGaps(ledger)
	return ledger
}

// SetGaps gives each SLA of a ledger the gaps that bear on it, in place of any that it had.
func (d *Doubts) SetGaps(ledger *monitor.Ledger) {
	ledger.SetGaps(d.Gaps)
	for _, u := range d.unnamed {
		ledger.AddGaps(u.gaps, sortedBy(ledger.Program(), u.field))
	}
}

// Unnamed gives, for each field that an SLA sorts by, the times of the queries that some log gave without it.
func (d *Doubts) Unnamed() map[string][]collect.Gap {
	byField := map[string][]collect.Gap{}
	for _, u := range d.unnamed {
		byField[u.field] = u.gaps
	}
	return byField
}

// Cast takes back a verdict that the logs cannot support.
func (d *Doubts) Cast(w *monitor.Window) {
	if reason, unreadable := d.Unreadable[w.SLA.Index]; unreadable {
		w.Void(reason)
	} else {
		w.DoubtGaps(d.Gaps)
		for _, u := range d.unnamed {
			u.cast(w)
		}
	}
}
