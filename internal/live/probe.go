package live

import (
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

// takeProbe lets the last finding stand for the time up to this one.
func (e *Engine) takeProbe(at int64, reach sampling.Reach) {
	last := e.Probe
	if at <= last.At {
		return
	}
	e.Probe = probe{At: at, Reach: reach}
	// Until the server has answered once, a refusal may as well be a mistake in the URL.
	if reach != sampling.Up && (last.At == 0 || last.Unanswered) {
		e.Probe.Reach, e.Probe.Unanswered = sampling.Unsure, true
	}
	e.change.Set(progressEntry, nil) // commit fills it in
	since := calendar.Range{Start: last.At, End: at}
	switch {
	case last.At == 0:
	case last.Reach == sampling.Unsure || since.Length() > maxSilence.Milliseconds():
		if e.hasEvidence() || len(e.log.pending) > 0 { // or there is no verdict to doubt
			e.Uptime.Blind = merged(append(e.Uptime.Blind, since))
			e.outdated.Store(true)
		}
	case last.Reach == sampling.Down:
		e.Uptime.Down = merged(append(e.Uptime.Down, since))
		e.begin(since.Start)
		e.outdated.Store(true)
	}
}
