package compiler

import (
	"math/big"

	"github.com/xcloud-sla/xcloud/compiler/eval"
)

// A Piece is a stretch over which an amount is linear. It ends where the next starts.
type Piece struct {
	From  *big.Rat
	Value eval.Exact // just past From; unknown where the amount has no value
	Slope eval.Exact
	Jump  eval.Exact // from the end of the piece before, or from zero
}

// MaxPieces is how far Pieces follows an amount, since floor and ceil make endless stairs.
const MaxPieces = 256

// Pieces cuts an amount into linear stretches, as one slot grows from zero. Leaf gives
// whatever else it reads. If it is not linear, curved is the part that makes it so.
func Pieces(amount *eval.Node, slot int, leaf func(*eval.Node) eval.Exact) (pieces []Piece, curved *eval.Node) {
	// A formula that comes out negative is not charged.
	charged := &eval.Node{Op: eval.Max, Args: []*eval.Node{amount, {Op: eval.Const, Value: nought.Rat}}}
	reached := nought
	for t := (tracer{slot: slot, leaf: leaf, at: nought}); len(pieces) < MaxPieces; t.at = eval.Add.Exact(t.at, t.reach) {
		t.reach = eval.Exact{}
		l := t.trace(charged)
		if t.curved != nil {
			return nil, t.curved
		}
		pieces = append(pieces, Piece{t.at.Rat, l.value, l.slope, eval.Sub.Exact(l.value, reached)})
		if !t.reach.Known() {
			break
		}
		reached = eval.Add.Exact(l.value, eval.Mul.Exact(l.slope, t.reach))
	}
	return pieces, nil
}

// A tracer finds the line that an expression follows just past one value of a slot.
type tracer struct {
	slot   int
	leaf   func(*eval.Node) eval.Exact
	at     eval.Exact
	reach  eval.Exact // how much further every part stays on its line; unknown for ever
	curved *eval.Node
}

type linear struct{ value, slope eval.Exact }

var nought = eval.Exactly(0)

func sign(x eval.Exact) int {
	if x.Rat == nil {
		return 0
	}
	return x.Rat.Sign()
}

func (t *tracer) trace(n *eval.Node) linear {
	switch {
	case n.Op == eval.Load && n.Slot == t.slot:
		return linear{t.at, eval.Exactly(1)}
	case n.Op == eval.If:
		switch holds := t.trace(n.Args[0]).value; {
		case holds.True():
			return t.trace(n.Args[1])
		case holds.Known():
			return t.trace(n.Args[2])
		}
		return linear{slope: nought}
	case n.Op < eval.Add || n.Op > eval.If:
		return linear{n.Exact(t.leaf), nought}
	}
	a := t.trace(n.Args[0])
	b := a
	if len(n.Args) > 1 {
		b = t.trace(n.Args[1])
	}
	switch {
	case n.Op == eval.Otherwise && a.value.Known():
		return a
	case n.Op == eval.Otherwise:
		return b
	case n.Op == eval.Known || a.value.Rat == nil || b.value.Rat == nil || sign(a.slope) == 0 && sign(b.slope) == 0:
		return linear{n.Op.Exact(a.value, b.value), nought}
	}
	return t.combine(n, a, b)
}

// combine applies an operation to two lines, of which at least one slopes.
func (t *tracer) combine(n *eval.Node, a, b linear) linear {
	op := n.Op
	switch {
	case op == eval.Add || op == eval.Sub:
		return linear{op.Exact(a.value, b.value), op.Exact(a.slope, b.slope)}
	case (op == eval.Mul || op == eval.Div) && sign(b.slope) == 0:
		return linear{op.Exact(a.value, b.value), op.Exact(a.slope, b.value)}
	case op == eval.Mul && sign(a.slope) == 0:
		return t.combine(n, b, a)
	case op == eval.Less || op == eval.AtMost || op == eval.Equal:
		return linear{op.Exact(eval.Exactly(float64(t.compare(a, b))), nought), nought}
	case op == eval.Min || op == eval.Max:
		if (t.compare(a, b) < 0) == (op == eval.Min) {
			return a
		}
		return b
	case op == eval.Floor:
		whole, one := op.Exact(a.value, a.value), eval.Exactly(1)
		if t.compare(a, linear{whole, nought}) < 0 {
			whole = eval.Sub.Exact(whole, one)
		}
		t.compare(a, linear{whole, nought})
		t.compare(a, linear{eval.Add.Exact(whole, one), nought})
		return linear{whole, nought}
	}
	t.curved = n
	return linear{slope: nought}
}

// compare gives the sign of a - b, and ends the piece where that changes.
func (t *tracer) compare(a, b linear) int {
	gap, closing := eval.Sub.Exact(a.value, b.value), eval.Sub.Exact(b.slope, a.slope)
	if sign(gap) == 0 {
		return -sign(closing)
	}
	if meet := eval.Div.Exact(gap, closing); sign(meet) > 0 {
		t.reach = eval.Otherwise.Exact(eval.Min.Exact(t.reach, meet), meet)
	}
	return sign(gap)
}
