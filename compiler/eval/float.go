package eval

import "math"

// A Key tells apart the values of a property such as cloud.bandwidth(source, target).
type Key [MaxKeys]string

// MaxKeys is how many keys a property may have.
const MaxKeys = 3

// A World answers what is not in slots.
type World interface {
	// Text returns a field of the row that starts at an offset in Env.Slots.
	Text(offset int, field string) string
	Property(index int, view View, key *Key) float64
}

// An Env is what a Func reads. It belongs to one goroutine.
type Env struct {
	Slots       []float64
	Self, Query int   // where each row starts in Slots
	Inputs      []int // likewise
	World       World
	Bound       float64 // what a reverse rule calls `bound`

	// Undefined is set when known values give an unknown one, as dividing by zero does.
	Undefined bool

	each int
	key  Key
	text textCache

	folds      []fold // during HandDown
	keepsFolds bool
}

// Offset is where a row starts in Slots.
func (e *Env) Offset(row Row) int {
	switch row {
	case Self:
		return e.Self
	case Query:
		return e.Query
	case Each:
		return e.each
	}
	return e.Inputs[row]
}

// WithEach puts the Each row on the input at an offset.
func (e *Env) WithEach(offset int) *Env {
	e.each = offset
	return e
}

// eachInput calls visit with the Each row on one input after another.
func (e *Env) eachInput(visit func()) {
	outer := e.each
	for _, e.each = range e.Inputs {
		visit()
	}
	e.each = outer
}

// HandDown is eachInput for setting an attribute of each. No fold can read that, so each is worked out once, and not once for every input.
func (e *Env) HandDown(visit func()) {
	e.folds, e.keepsFolds = e.folds[:0], true
	e.eachInput(visit)
	e.folds, e.keepsFolds = e.folds[:0], false
}

type fold struct {
	node  *Node
	total float64
}

// A Func computes a number or a condition without allocating.
type Func func(*Env) float64

// Lower turns a number or a condition into closures.
func (n *Node) Lower() Func {
	switch {
	case n.Op == Const:
		value, _ := n.Value.Float64()
		return func(*Env) float64 { return value }
	case n.Op == In || n.Op == Matches || n.IsTextCondition():
		condition := NewCondition(n)
		return func(e *Env) float64 { return Truth(e.text.holds(condition, e)) }
	}
	switch n.Op {
	case Load:
		return n.lowerLoad()
	case Bound:
		return func(e *Env) float64 { return e.Bound }
	case Property:
		return n.lowerProperty()
	case SumOver, MinOver, MaxOver:
		return n.lowerFold()
	case If:
		condition, then, otherwise := n.Args[0].Lower(), n.Args[1].Lower(), n.Args[2].Lower()
		return func(e *Env) float64 {
			switch condition(e) {
			case 1:
				return then(e)
			case 0:
				return otherwise(e)
			}
			return Unknown
		}
	}
	return n.lowerArithmetic()
}

func (n *Node) lowerLoad() Func {
	row, slot := n.Row, n.Slot
	switch {
	case row == Self:
		return func(e *Env) float64 { return e.Slots[e.Self+slot] }
	case row >= 0:
		return func(e *Env) float64 { return e.Slots[e.Inputs[row]+slot] }
	}
	return func(e *Env) float64 { return e.Slots[e.Offset(row)+slot] }
}

func (n *Node) lowerProperty() Func {
	index, view := n.Slot, n.View
	if len(n.Args) == 0 {
		return func(e *Env) float64 { return e.World.Property(index, view, nil) }
	}
	return func(e *Env) float64 {
		e.key = n.Key(e)
		return e.World.Property(index, view, &e.key)
	}
}

// Key evaluates the keys of a Property node.
func (n *Node) Key(e *Env) (key Key) {
	for i, arg := range n.Args {
		key[i] = arg.text(e)
	}
	return key
}

// Fold is the operation that SumOver, MinOver or MaxOver applies between inputs.
func (op Op) Fold() Op { return [...]Op{SumOver: Add, MinOver: Min, MaxOver: Max}[op] }

func (n *Node) lowerFold() Func {
	op, term := n.Op.Fold(), n.Args[0].Lower()
	return func(e *Env) float64 {
		for _, known := range e.folds {
			if known.node == n {
				return known.total
			}
		}
		total, first := 0.0, true
		e.eachInput(func() {
			if first {
				total, first = term(e), false
			} else {
				total = op.Apply(total, term(e))
			}
		})
		if e.keepsFolds {
			e.folds = append(e.folds, fold{n, total})
		}
		return total
	}
}

// lowerArithmetic gives the commonest operations closures of their own, which spares a switch.
func (n *Node) lowerArithmetic() Func {
	if n.Op == Mul {
		return lowerProduct(n.Args[0], n.Args[1])
	}
	op, a := n.Op, n.Args[0].Lower()
	if len(n.Args) == 1 {
		return func(e *Env) float64 {
			x := a(e)
			return e.checked(op.Apply(x, x), x, x)
		}
	}
	b := n.Args[1].Lower()
	switch op {
	case Add:
		return func(e *Env) float64 { return a(e) + b(e) }
	case Sub:
		return func(e *Env) float64 { return a(e) - b(e) }
	case Min:
		return func(e *Env) float64 { return min(a(e), b(e)) }
	case Max:
		return func(e *Env) float64 { return max(a(e), b(e)) }
	case Less:
		return func(e *Env) float64 { x, y := a(e), b(e); return comparison(x < y, x, y) }
	case AtMost:
		return func(e *Env) float64 { x, y := a(e), b(e); return comparison(x <= y, x, y) }
	case Div:
		return func(e *Env) float64 {
			x, y := a(e), b(e)
			if y == 0 {
				return e.checked(Unknown, x, y)
			}
			return x / y
		}
	case Otherwise:
		return func(e *Env) float64 {
			undefined := e.Undefined
			if x := a(e); !math.IsNaN(x) {
				return x
			}
			e.Undefined = undefined
			return b(e)
		}
	}
	return func(e *Env) float64 { return op.Apply(a(e), b(e)) }
}

// lowerProduct reads a factor that is a constant or one of the node's own slots in place, which spares a call.
func lowerProduct(left, right *Node) Func {
	isPlain := func(n *Node) bool { return n.Op == Const || n.Op == Load && n.Row == Self }
	if !isPlain(right) {
		left, right = right, left
	}
	a, slot := left.Lower(), right.Slot
	switch {
	case right.Op == Const:
		factor, _ := right.Value.Float64()
		return func(e *Env) float64 { return a(e) * factor }
	case isPlain(right):
		return func(e *Env) float64 { return a(e) * e.Slots[e.Self+slot] }
	}
	b := right.Lower()
	return func(e *Env) float64 { return a(e) * b(e) }
}

func (e *Env) checked(result, a, b float64) float64 {
	if math.IsNaN(result) && !math.IsNaN(a) && !math.IsNaN(b) {
		e.Undefined = true
	}
	return result
}
