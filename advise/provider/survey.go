package provider

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/plan"
)

// Coverage says how much of the log the model could speak for. The rest keeps its recorded latency.
type Coverage struct {
	NoPlan       Part `json:"no_plan"`
	NotEvaluated Part `json:"not_evaluated"` // they have a plan, but lack a value that an offer's property needs
	Evaluated    Part `json:"evaluated"`
}

// A Part is some of the log's queries.
type Part struct {
	Queries int     `json:"queries"`
	Seconds float64 `json:"latency_sum"`
}

func (p *Part) add(other Part) {
	p.Queries, p.Seconds = p.Queries+other.Queries, p.Seconds+other.Seconds
}

// mostUses is how many columns a survey can tell apart.
const mostUses = 64

// A survey learns what the offers' properties can and cannot do to a log.
type survey struct {
	noPlan, unusable   Part
	costed             map[uint64]Part // by the uses whose recorded value they lack, a bit for each
	modelled, measured float64         // the seconds of those
	uses               []*use
	readable           []annotate.Instance // the first few that an offer could set to some effect
	reasons            []string            // for the first few queries that could not be evaluated
}

// A use is how the log's queries read one column of the offers.
type use struct {
	Setting
	values *annotate.Metrics

	read, known int     // queries; the known ones have a recorded value
	direct      int     // readings of the property itself that have one
	sum         float64 // of those
	least       float64
}

func (s *survey) reset() {
	uses := s.uses
	*s = survey{costed: map[uint64]Part{}}
	for _, u := range uses {
		s.uses = append(s.uses, &use{Setting: u.Setting, values: u.values, least: math.Inf(1)})
	}
}

func (s *survey) useOf(setting Setting) *use {
	if i := slices.IndexFunc(s.uses, func(u *use) bool { return u.Name == setting.Name }); i >= 0 {
		return s.uses[i]
	}
	return nil
}

func (s *survey) explain(reasons ...string) {
	const most = 5
	for _, reason := range reasons {
		if len(s.reasons) < most && !slices.Contains(s.reasons, reason) {
			s.reasons = append(s.reasons, reason)
		}
	}
}

// count takes in a query once every scenario has been tried on it, so that all that they read is in the graph.
func (s *survey) count(q *collect.Query, g *annotate.Graph, recorded float64) {
	this := Part{1, q.Latency.Seconds()}
	if g == nil && q.Plan.Raw == "" {
		s.noPlan.add(this)
		return
	}
	if g == nil {
		s.unusable.add(this)
		return
	}
	lacks, reads := uint64(0), false
	for i, u := range s.uses {
		read, known := u.count(g)
		if reads = reads || read; read && !known {
			lacks |= 1 << i
		}
	}
	for _, r := range g.Readings() {
		s.noteReadable(r)
	}
	switch row := g.Row(0); {
	case math.IsNaN(recorded):
		g.Suppose(nil)
		s.explain(slices.Concat(g.Caveats(), g.Missing())...)
		s.unusable.add(this)
	case !reads && len(s.uses) > 0 && s.uses[0].Property.Stock() && math.IsNaN(row[plan.SelfTime]+row[plan.BlocksRead]):
		s.explain("some plans lack timings or buffers: set auto_explain.log_analyze, log_timing and log_buffers to on")
		s.unusable.add(this)
	default:
		this.add(s.costed[lacks])
		s.costed[lacks], s.modelled, s.measured = this, s.modelled+recorded, s.measured+q.Latency.Seconds()
	}
}

// coverage leaves out of account the columns that can affect no query, which are reported by themselves.
func (s *survey) coverage() Coverage {
	c, active := Coverage{NoPlan: s.noPlan, NotEvaluated: s.unusable}, uint64(0)
	for i, u := range s.uses {
		if u.known > 0 {
			active |= 1 << i
		}
	}
	for _, lacks := range slices.Sorted(maps.Keys(s.costed)) {
		if lacks&active != 0 || lacks != 0 && active == 0 {
			c.NotEvaluated.add(s.costed[lacks])
		} else {
			c.Evaluated.add(s.costed[lacks])
		}
	}
	return c
}

func (u *use) count(g *annotate.Graph) (read, known bool) {
	for _, r := range g.Readings() {
		if !g.Supposed(r, u.values) {
			continue
		}
		read, known = true, known || !math.IsNaN(r.Observed)
		if r.Property == u.Property && !math.IsNaN(r.Observed) {
			u.direct, u.sum, u.least = u.direct+1, u.sum+r.Observed, min(u.least, r.Observed)
		}
	}
	if read {
		u.read++
	}
	if known {
		u.known++
	}
	return read, known
}

func (s *survey) noteReadable(r *annotate.Reading) {
	const most = 8
	i := annotate.Instance{Property: r.Property, Key: r.Key}
	if len(s.readable) < most && isProviders(r.Property) && !math.IsNaN(r.Observed) && !slices.Contains(s.readable, i) {
		for k := range i.Key {
			i.Key[k] = strings.Clone(i.Key[k])
		}
		s.readable = append(s.readable, i)
	}
}

// whyIdle says why a column cannot affect the log, and what to supply. It is empty if it can.
func (s *survey) whyIdle(u *use, readsCost bool) string {
	p, why := u.Property, show.Plain(u.Name, 80)+" cannot affect this log: "
	switch {
	case u.known > 0 || u.read > 0 && readsCost && !p.Stock():
		return ""
	case len(s.costed)+s.unusable.Queries == 0:
		return why + "no query has a plan. Load auto_explain with log_min_duration = 0, log_analyze = on and log_buffers = on, and set track_io_timing = on"
	case u.read > 0 && p.Provenance == compiler.Supplied:
		return why + "its recorded value is unknown. Supply that with --metrics"
	case u.read > 0 && p.Needs != "":
		return why + "its recorded value is unknown. It needs " + p.Needs
	case u.read > 0:
		return why + "its recorded value is unknown, since the plans lack what it is derived from"
	}
	why += "no query's cost reads it"
	var names []string
	for _, i := range s.readable {
		names = append(names, show.Plain(i.String(), 80))
	}
	if slices.Sort(names); names != nil {
		why += ". Offers can set " + strings.Join(names, ", ")
	}
	return why
}
