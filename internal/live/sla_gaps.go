package live

import (
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/monitor"
)

func (d *doubts) newLedger(program *compiler.Program, since int64) *monitor.Ledger {
	ledger := d.NewLedger(program, time.UnixMilli(since))
	d.setGaps(ledger)
	return ledger
}

// setGaps gives each SLA of a ledger the gaps that bear on it.
func (d *doubts) setGaps(ledger *monitor.Ledger) {
	ledger.SetGaps(d.Gaps)
	for _, u := range d.unnamed {
		ledger.AddGaps(u.gaps, sortedBy(ledger.Program(), u.field))
	}
}

// sortedBy marks the SLAs that sort queries by a field, and their rivals in a `greatest of`.
func sortedBy(program *compiler.Program, field string) []bool {
	marked, contests := make([]bool, len(program.SLAs)), map[int]bool{}
	for i, sla := range program.SLAs {
		marked[i] = sla.SortsBy(field)
		if marked[i] && sla.Period != nil && sla.Period.Rivals != 0 {
			contests[sla.Period.Rivals] = true
		}
	}
	for i, sla := range program.SLAs {
		if sla.Period != nil && contests[sla.Period.Rivals] {
			marked[i] = true
		}
	}
	return marked
}
