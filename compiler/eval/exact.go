package eval

import (
	"math"
	"math/big"
)

// An Exact is a fraction, or else unknown or infinite. The zero value is unknown.
// Its Rat may be shared, so never write to it.
type Exact struct {
	Rat      *big.Rat
	infinite int8 // the sign, when Rat is nil
}

var zero, one = new(big.Rat), big.NewRat(1, 1)

// Exactly reads a measurement to nine decimal places, which undoes the
// rounding of a float that came from whole nanoseconds.
func Exactly(v float64) Exact {
	switch {
	case v == 0:
		return Exact{Rat: zero}
	case v == 1:
		return Exact{Rat: one}
	case math.IsNaN(v):
		return Exact{}
	case math.IsInf(v, 0):
		return Exact{infinite: int8(math.Copysign(1, v))}
	}
	var sum fixedSum
	sum.add(v)
	return Exact{Rat: sum.rat()}
}

// Known reports whether the value is a fraction or infinite.
func (x Exact) Known() bool { return x.Rat != nil || x.infinite != 0 }

// True reports whether a condition is known to hold.
func (x Exact) True() bool { return x.Rat != nil && x.Rat.Sign() != 0 }

// Float is the nearest float.
func (x Exact) Float() float64 {
	switch {
	case x.Rat == nil && x.infinite == 0:
		return Unknown
	case x.Rat == nil:
		return math.Inf(int(x.infinite))
	case x.Rat.Num().BitLen() <= 53 && (x.Rat.IsInt() || x.Rat.Denom().BitLen() <= 53):
		if x.Rat.IsInt() {
			return float64(x.Rat.Num().Int64())
		}
		return float64(x.Rat.Num().Int64()) / float64(x.Rat.Denom().Int64())
	}
	f, _ := x.Rat.Float64()
	return f
}

// Exact evaluates n in fractions. Leaf gives the value of whatever is neither
// a constant nor arithmetic.
func (n *Node) Exact(leaf func(*Node) Exact) Exact {
	switch {
	case n.Op == Const:
		return Exact{Rat: n.Value}
	case n.Op == If:
		switch condition := n.Args[0].Exact(leaf); {
		case condition.True():
			return n.Args[1].Exact(leaf)
		case condition.Known():
			return n.Args[2].Exact(leaf)
		}
		return Exact{}
	case n.Op < Add || n.Op > If:
		return leaf(n)
	}
	a := n.Args[0].Exact(leaf)
	if len(n.Args) == 1 {
		return n.Op.Exact(a, a)
	}
	return n.Op.Exact(a, n.Args[1].Exact(leaf))
}

// Exact is Apply in fractions.
func (op Op) Exact(a, b Exact) Exact {
	if a.Rat != nil && b.Rat != nil {
		switch op {
		case Add:
			return Exact{Rat: new(big.Rat).Add(a.Rat, b.Rat)}
		case Sub:
			return Exact{Rat: new(big.Rat).Sub(a.Rat, b.Rat)}
		case Mul:
			return Exact{Rat: new(big.Rat).Mul(a.Rat, b.Rat)}
		case Div:
			if b.Rat.Sign() == 0 {
				return Exact{}
			}
			return Exact{Rat: new(big.Rat).Quo(a.Rat, b.Rat)}
		case Floor:
			return Exact{Rat: new(big.Rat).SetInt(new(big.Int).Div(a.Rat.Num(), a.Rat.Denom()))}
		}
	}
	switch op {
	case Less, AtMost, Equal:
		return Exactly(op.Apply(order(a, b), 0))
	case Min, Max:
		switch sign := order(a, b); {
		case math.IsNaN(sign):
			return Exact{}
		case (sign < 0) == (op == Min):
			return a
		}
		return b
	case Otherwise:
		if a.Known() {
			return a
		}
		return b
	}
	return Exactly(op.Apply(a.Float(), b.Float()))
}

// order is below, at or above zero as a is below, at or above b.
func order(a, b Exact) float64 {
	// Rounding keeps order, so only a tie needs the fractions.
	x, y := a.Float(), b.Float()
	switch {
	case x != y:
		return x - y
	case a.Rat != nil && b.Rat != nil:
		return float64(a.Rat.Cmp(b.Rat))
	}
	return float64(a.infinite - b.infinite)
}

// A fixedSum adds finite values to nine decimal places, with a result that
// does not depend on their order.
type fixedSum struct {
	whole float64 // exact below 2^53
	nanos int64
}

func (s *fixedSum) add(v float64) {
	whole := math.Floor(v)
	s.whole += whole
	s.nanos += int64((v-whole)*1e9 + 0.5)
}

func (s *fixedSum) rat() *big.Rat {
	if math.Abs(s.whole) < 1e9 && s.nanos < 1e18 {
		return billionths(int64(s.whole)*1e9 + s.nanos)
	}
	whole := new(big.Rat).SetFloat64(s.whole)
	if whole == nil {
		return nil
	}
	return whole.Add(whole, big.NewRat(s.nanos, 1e9))
}

// billionths is big.NewRat(n, 1e9) without its general search for a common factor, which is a third of the cost of a verdict.
func billionths(n int64) *big.Rat {
	over := int64(1e9)
	for over%2 == 0 && n%2 == 0 {
		n, over = n/2, over/2
	}
	for over%5 == 0 && n%5 == 0 {
		n, over = n/5, over/5
	}
	r := new(big.Rat).SetInt64(n)
	r.Denom().SetInt64(over) // which is a reference
	return r
}
