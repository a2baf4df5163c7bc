package calibrate

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/xcloud-sla/xcloud/collect"
)

// The limits on a Sample.
const (
	MaxQueries    = 3000
	maxBytes      = 32 << 20      // of plans and SQL
	maxQueryBytes = maxBytes / 16 // a larger query would crowd out the rest
)

// A Sample is a uniform and repeatable choice of the completed queries that
// have plans. The zero value is empty.
type Sample struct {
	eligible int
	kept     []ticket
	bytes    int
	cutoff   float64 // no lower draw is kept
	lottery  rand.PCG
}

type ticket struct {
	draw  float64
	query collect.Query
}

func size(q *collect.Query) int { return len(q.Plan.Raw) + len(q.SQL.Raw) }

// Add offers queries to the sample, which copies those it keeps.
func (s *Sample) Add(queries ...collect.Query) {
	for i := range queries {
		q := &queries[i]
		if q.Plan.Raw == "" || q.Latency <= 0 {
			continue
		}
		s.eligible++
		if draw := float64(s.lottery.Uint64()) / math.MaxUint64; draw >= s.cutoff && size(q) <= maxQueryBytes {
			s.keep(ticket{draw, q.Clone()})
		}
	}
}

// keep holds the highest draws, in descending order: a shuffle of the log.
func (s *Sample) keep(t ticket) {
	at, _ := slices.BinarySearchFunc(s.kept, t, func(a, b ticket) int { return cmp.Compare(b.draw, a.draw) })
	s.kept, s.bytes = slices.Insert(s.kept, at, t), s.bytes+size(&t.query)
	for len(s.kept) > MaxQueries || s.bytes > maxBytes {
		last := len(s.kept) - 1
		s.cutoff, s.bytes = s.kept[last].draw, s.bytes-size(&s.kept[last].query)
		s.kept = slices.Delete(s.kept, last, last+1)
	}
}
