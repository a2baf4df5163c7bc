package layout

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"
)

// Defaults and bounds of the Terms.
const (
	DefaultAlpha      = 80
	DefaultPartitions = 64
	MaxPartitions     = 1000
	minPartitionRows  = 20 // of the sample: with fewer, a partition's minimum and maximum say little
)

// worthwhile is the share of the cost that a change must save to be recommended.
const worthwhile = 0.05

// Terms are what the user chooses.
type Terms struct {
	Partitions int     `json:"partitions"`      // 0 for as many of DefaultPartitions as the sample can bear
	Alpha      float64 `json:"reorganise_cost"` // in full scans of the table
	Seed       uint64  `json:"seed"`
}

// Advice is the result. Costs are in full scans of the table.
type Advice struct {
	Table string `json:"table"`
	Terms
	Recommendation Recommendation `json:"recommendation"`
	Present        Outcome        `json:"present"`
	Static         Outcome        `json:"static"`
	Greedy         Outcome        `json:"greedy"`
	Regret         Outcome        `json:"regret"`
	DUMTS          Outcome        `json:"d_umts"` // the mean over the seeds
	Seeds          []Outcome      `json:"d_umts_by_seed"`
	StaticLayout   int            `json:"static_layout"`
	Schedule       []Stay         `json:"schedule"` // of D-UMTS with the first seed
	Layouts        []Layout       `json:"layouts"`  // 0 is the present order
	Evidence       Evidence       `json:"evidence"`
	Notes          []string       `json:"notes"`

	numbered []*layout
}

// An Outcome is what one policy would have cost.
type Outcome struct {
	Reading  float64 `json:"reading"`
	Switches float64 `json:"switches"`
	Total    float64 `json:"total"`
}

// A Stay is a stretch of the schedule. Only queries with a usable predicate count.
type Stay struct {
	From    time.Time `json:"from"`
	Layout  int       `json:"layout"`
	Queries int       `json:"queries"`
	Share   float64   `json:"share_read"`
}

// A Layout is an order for the table's rows. Its SQL alone holds values from the table.
type Layout struct {
	Kind        Kind   `json:"kind"`
	Description string `json:"description"`
	SQL         string `json:"sql"`
}

// A Recommendation says what to do now.
type Recommendation struct {
	Layout       int     `json:"layout"`
	Drifts       bool    `json:"drifts"`  // some policy of switching beat every single layout
	Queries      int     `json:"queries"` // that the shares are of: the latest if the workload drifts, or else all with a usable predicate
	Share        float64 `json:"share_read"`
	PresentShare float64 `json:"present_share_read"`
	Payback      int     `json:"payback_queries,omitempty"`
}

// Advise replays the workload under each policy. Every one starts in the present order, and pays for each switch.
func (w *Workload) Advise(terms Terms) (*Advice, error) {
	if err := w.finish(); err != nil {
		return nil, err
	}
	bearable := w.sample.Rows / minPartitionRows
	if terms.Partitions = cmp.Or(terms.Partitions, min(DefaultPartitions, bearable)); terms.Partitions > bearable {
		return nil, fmt.Errorf("%d partitions need a sample of %s, and it has %d: supply more rows, or lower --partitions to %d",
			terms.Partitions, counted(terms.Partitions*minPartitionRows, "row"), w.sample.Rows, bearable)
	}
	r := newReplay(newBuilder(w, terms.Partitions), terms)
	a := &Advice{Table: w.name(), Terms: terms, Evidence: w.evidence, numbered: []*layout{r.states[0]}}
	for _, s := range r.runs[2].stays {
		a.Schedule = append(a.Schedule, Stay{time.Unix(0, w.queries[s.first].end).In(w.zone), a.number(r.states[s.state]), s.queries, s.cost / float64(s.queries)})
	}
	a.compare(r)
	a.recommend(r)
	a.Layouts = mapped(a.numbered, func(l *layout) Layout { return Layout{l.kind, l.String(), r.sql(l.order)} })
	a.Notes = a.caveats(w)
	return a, nil
}

func (a *Advice) number(l *layout) int {
	if !slices.Contains(a.numbered, l) {
		a.numbered = append(a.numbered, l)
	}
	return slices.Index(a.numbered, l)
}

func (a *Advice) outcome(cost, switches float64) Outcome {
	reading := cost + float64(a.Evidence.Unfiltered)
	return Outcome{reading, switches, reading + a.Alpha*switches}
}

func (a *Advice) compare(r *replay) {
	outcomes := mapped(r.runs, func(one *run) Outcome {
		cost := 0.0
		for _, s := range one.stays {
			cost += s.cost
		}
		return a.outcome(cost, float64(len(one.stays)-1))
	})
	a.Greedy, a.Regret, a.Seeds = outcomes[0], outcomes[1], outcomes[2:]
	var sum Outcome
	for _, o := range a.Seeds {
		sum = Outcome{sum.Reading + o.Reading, sum.Switches + o.Switches, sum.Total + o.Total}
	}
	a.DUMTS = Outcome{sum.Reading / seeds, sum.Switches / seeds, sum.Total / seeds}

	a.Present = a.outcome(r.states[0].totalCost(r.queries), 0)
	a.Static = a.Present
	if best, cost := r.static(r.states[1:]); a.outcome(cost, 1).Total < a.Present.Total {
		a.Static, a.StaticLayout = a.outcome(cost, 1), a.number(best)
	}
}

func byTotal(a, b Outcome) int { return cmp.Compare(a.Total, b.Total) }

// recommend does not follow D-UMTS, whose last state is a random draw. Where switching paid, it takes
// the layout for the latest queries, if that would repay its cost within a stay of the usual length.
func (a *Advice) recommend(r *replay) {
	present, choice, queries, horizon := r.states[0], a.numbered[a.StaticLayout], r.queries, float64(len(r.queries))
	switching := slices.MinFunc([]Outcome{a.DUMTS, a.Regret, a.Greedy}, byTotal)
	drifts := switching.Total < (1-worthwhile)*a.Static.Total
	if drifts {
		queries, horizon = r.latest(), horizon/(switching.Switches+1)
		choice = simplest(append([]*layout{present}, r.candidates(queries, windowColumns)...), queries)
	}
	share := func(l *layout) float64 { return l.totalCost(queries) / float64(len(queries)) }
	before, after := share(present), share(choice)
	a.Recommendation = Recommendation{Drifts: drifts, Queries: len(queries), Share: before, PresentShare: before}
	if (before-after)*horizon-a.Alpha > worthwhile*before*horizon {
		a.Recommendation.Layout, a.Recommendation.Share = a.number(choice), after
		a.Recommendation.Payback = int(math.Ceil(a.Alpha / (before - after)))
	}
}
