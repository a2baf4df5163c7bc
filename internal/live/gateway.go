package live

import (
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
)

// A gateway holds its latest queries in memory, so unlike a log it loses some in a crash.

const noPlans = "the gateway sees no plans, so it cannot say why a query was slow in the server: `xcloud check` on the server's log can"

// beginRelay doubts the time since the last run's last query. If that run ended well, it doubts only the availability since.
func (e *Engine) beginRelay() {
	if stopped := (calendar.Range{Start: e.Drained, End: e.config.Now().UnixMilli()}); e.Drained != 0 && e.hasEvidence() && !stopped.Empty() {
		e.Uptime.Blind = merged(append(e.Uptime.Blind, stopped))
	}
	if e.Relaying {
		from := e.config.Now() // with no query stored, only the windows that are open now can lack some
		if e.Latest != never {
			from = time.UnixMilli(e.Latest)
		}
		e.takeGaps([]collect.Gap{{
			From: from.UTC(), To: e.config.Now().UTC(), Lost: true,
			Reason: "the gateway was killed or crashed, and lost its last measurements",
		}})
	}
	if e.Relaying != e.config.Relayed || e.Drained != 0 {
		e.Relaying, e.Drained = e.config.Relayed, 0
		e.change.Set(progressEntry, nil)
	}
}

func (e *Engine) takeGaps(gaps []collect.Gap) {
	if len(gaps) == 0 {
		return
	}
	e.Gaps = slices.Concat(e.Gaps, gaps)
	e.change.Set(progressEntry, nil)
	e.updateDoubts()
	e.outdated.Store(true)
}
