package live

import (
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/internal/fleet"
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

// doubt keeps the finding from standing for the time up to the next.
func (p *probe) doubt() {
	if p.At != 0 {
		p.Reach = sampling.Unsure
	}
}

// takeProbe lets the last finding of an agent's server, or with nil the monitor's own, stand for the time up to this one.
func (e *Engine) takeProbe(a *agent, at int64, reach sampling.Reach) {
	p := &e.Probe
	if a != nil {
		p = &a.Probe
	}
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
	record := func(in []calendar.Range) []calendar.Range {
		if closed := since.Within(calendar.Range{Start: e.Since, End: e.Closed}); !closed.Empty() { // an agent's can come late
			e.soil(closed)
		}
		e.outdated.Store(true)
		return merged(append(in, since))
	}
	switch u := &e.Uptime; {
	case last.At == 0:
	case last.Reach == sampling.Unsure || since.Length() > maxSilence.Milliseconds():
		if e.hasEvidence() || len(e.pending()) > 0 { // or there is no verdict to doubt
			u.Blind = record(u.Blind)
		}
	case last.Reach != sampling.Down:
	case e.servers() <= 1:
		e.begin(since.Start)
		u.Down = record(u.Down)
	case e.standsForHost(a):
		e.begin(since.Start)
		if u.Hosts == nil {
			u.Hosts = map[string][]calendar.Range{}
		}
		u.Hosts[fleet.HostOf(a.Name)] = record(u.Hosts[fleet.HostOf(a.Name)])
	default:
		u.Partial = record(u.Partial)
	}
}

// standsForHost reports whether an agent's queries are just those that name its host.
func (e *Engine) standsForHost(a *agent) bool {
	if a == nil || a.Aliased {
		return false
	}
	for other := range e.fleet.active() {
		if other != a && fleet.HostOf(other.Name) == fleet.HostOf(a.Name) {
			return false
		}
	}
	return true
}

// servers is how many the ledger covers.
func (e *Engine) servers() int {
	count := len(slices.Collect(e.fleet.active()))
	if e.config.Log != "" || e.probes() {
		count++
	}
	return count
}
