package compiler

import (
	"math"

	"github.com/xcloud-sla/xcloud/compiler/eval"
)

// A stretch is a range of numbers.
type stretch struct{ low, high edge }

type edge struct {
	at   float64
	open bool
}

var anyNumber = stretch{edge{at: math.Inf(-1)}, edge{at: math.Inf(1)}}

func (s stretch) within(other stretch) stretch {
	if other.low.at > s.low.at || other.low.at == s.low.at && other.low.open {
		s.low = other.low
	}
	if other.high.at < s.high.at || other.high.at == s.high.at && other.high.open {
		s.high = other.high
	}
	return s
}

func (s stretch) empty() bool {
	return s.low.at > s.high.at || s.low.at == s.high.at && (s.low.open || s.high.open)
}

// opposite is the rest of the numbers, for a stretch that is endless on one side.
func (s stretch) opposite() stretch {
	if s.low == anyNumber.low {
		return stretch{edge{s.high.at, !s.high.open}, anyNumber.high}
	}
	return stretch{anyNumber.low, edge{s.low.at, !s.low.open}}
}

// rangeOf reads a comparison of one slot with a constant.
func rangeOf(n *eval.Node) (subject *eval.Node, holds stretch, ok bool) {
	if n.Op != eval.Less && n.Op != eval.AtMost {
		return nil, holds, false
	}
	for i, side := range n.Args {
		if limit := n.Args[1-i].Value; side.Op == eval.Load && limit != nil {
			bound := edge{eval.Exact{Rat: limit}.Float(), n.Op == eval.Less}
			if i == 0 {
				return side, stretch{anyNumber.low, bound}, true
			}
			return side, stretch{bound, anyNumber.high}, true
		}
	}
	return nil, holds, false
}

// reachable warns of a tier that would owe something, but that the tiers before
// it, or the requirement that must be broken first, leave no room for.
func (c *checker) reachable(amount *eval.Node, broken []*Requirement) {
	left := map[int]stretch{} // of each slot
	remaining := func(subject *eval.Node) stretch {
		if s, ok := left[subject.Slot]; ok {
			return s
		}
		if subject == periodNames["attainment"] {
			return stretch{edge{at: 0}, edge{at: 1}}
		}
		return anyNumber
	}
	if len(broken) == 1 {
		if subject, holds, ok := rangeOf(broken[0].Holds); ok {
			left[subject.Slot] = holds.opposite()
		}
	}
	owes := func(n *eval.Node) bool { return n.Value == nil || n.Value.Sign() != 0 }
	for tier := amount; tier.Op == eval.If; tier = tier.Args[2] {
		subject, holds, ok := rangeOf(tier.Args[0])
		if !ok {
			continue
		}
		if remaining(subject).within(holds).empty() && owes(tier.Args[1]) {
			c.warn(tier.Args[0].Span, "the first tier that fits is the one owed, so put the narrowest first", "this tier can never be reached")
		}
		left[subject.Slot] = remaining(subject).within(holds.opposite())
		if rest := tier.Args[2]; left[subject.Slot].empty() && rest.Op != eval.If && owes(rest) && rest.Span.Source != nil {
			c.warn(rest.Span, "the tiers before it cover every case", "this tier can never be reached")
		}
	}
}
