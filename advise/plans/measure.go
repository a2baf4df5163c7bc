package plans

import (
	"context"
	"slices"
	"time"
)

const (
	maxRivals = 4
	leastGain = 1e-3 // in seconds; less is lost in the noise of a round trip
	rounds    = 3    // after one that warms the cache
	// A rival is stopped once it has taken this many times as long as the default, plus grace.
	patience = 3
	grace    = 100 * time.Millisecond
)

// Runs sums up a candidate's timings, in seconds.
type Runs struct {
	Least    float64 `json:"least"`
	Median   float64 `json:"median"`
	Most     float64 `json:"most"`
	CutShort bool    `json:"cut_short"` // it was stopped, and would have taken longer
}

func (r *Runs) beat(other *Runs) bool {
	return !r.CutShort && r.Most < other.Least && other.Median-r.Median >= leastGain
}

// Measure runs the default and its best rivals in turns, and chooses again by their times.
func (a *Advice) Measure(ctx context.Context, db *Database, s Statement) error {
	if err := s.Check(true); err != nil {
		return err
	}
	field := a.shortlist()
	timings := make([][]float64, len(field))
	for round := range 1 + rounds {
		timeout := db.timeout
		for i, c := range field {
			if c.cutShort() {
				continue
			}
			took, cutShort, err := db.run(ctx, s, c.Settings, timeout)
			if err != nil {
				return err
			}
			switch seconds := took.Seconds(); {
			case cutShort:
				c.Runs = &Runs{seconds, seconds, seconds, true}
			case round > 0:
				timings[i] = append(timings[i], seconds)
				slices.Sort(timings[i])
				c.Runs = &Runs{Least: timings[i][0], Median: timings[i][(round-1)/2], Most: timings[i][round-1]}
			}
			if c == a.Default && round > 0 { // a rival may find the cache cold on its first run
				timeout = min(timeout, patience*took+grace)
			}
		}
	}
	a.choose()
	return nil
}

// shortlist gives the default, then the rivals worth running. The default without
// JIT is always one, since only a run can tell the two apart.
func (a *Advice) shortlist() []*Candidate {
	field := []*Candidate{a.Default}
	for _, c := range a.Candidates {
		promising := len(field) <= maxRivals && c.Verdict != Pruned && c.Verdict != Unpriced
		if c != a.Default && (promising || c == a.Winner || c.Plan == a.Default.Plan) {
			field = append(field, c)
		}
	}
	return field
}
