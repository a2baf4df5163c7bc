package live

import (
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/internal/sampling"
)

// maxSilence is the longest that a probe's finding is taken to hold.
const maxSilence = 15 * time.Second

// A probe is the latest of the server. Its zero value is none.
type probe struct {
	At    int64          `json:"at"`
	Reach sampling.Reach `json:"reach"`

	Unanswered bool `json:"unanswered,omitempty"` // the server has never been up
}

func (e *Engine) probes() bool { return e.config.Sampling != nil && e.config.Sampling.DB != "" }

// takeProbe lets the last finding of a server stand for the time up to this one.
func (e *Engine) takeProbe(p *probe, at int64, reach sampling.Reach) {
	last := *p
	if at <= last.At {
		return
	}
	*p = probe{At: at, Reach: reach}
	// Until the server has answered once, a refusal may as well be a mistake in the URL.
	if reach != sampling.Up && (last.At == 0 || last.Unanswered) {
		p.Reach, p.Unanswered = sampling.Unsure, true
	}
	e.change.Set(progressEntry, nil) // commit fills it in
	since := calendar.Range{Start: last.At, End: at}
	record := func(in *[]calendar.Range) {
		*in = merged(append(*in, since))
		if closed := since.Within(calendar.Range{Start: e.Since, End: e.Closed}); !closed.Empty() { // an agent's can come late
			e.soil(closed)
		}
		e.outdated.Store(true)
	}
	switch {
	case last.At == 0:
	case last.Reach == sampling.Unsure || since.Length() > maxSilence.Milliseconds():
		if e.hasEvidence() || len(e.pending()) > 0 { // or there is no verdict to doubt
			record(&e.Uptime.Blind)
		}
	case last.Reach == sampling.Down && e.servers() > 1:
		record(&e.Uptime.Partial)
	case last.Reach == sampling.Down:
		e.begin(since.Start)
		record(&e.Uptime.Down)
	}
}

// servers is how many the ledger covers.
func (e *Engine) servers() int {
	count := len(slices.Collect(e.fleet.active()))
	if e.config.Log != "" || e.probes() {
		count++
	}
	return count
}
