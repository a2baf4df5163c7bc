package eval

import (
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/pack"
)

// AppendForm adds bytes that are the same for two expressions only if they compute the same. The node may be nil.
func (n *Node) AppendForm(to []byte) []byte {
	w := pack.Writer(to)
	if w.Bool(n != nil); n == nil {
		return w
	}
	for _, v := range [...]int{int(n.Op), int(n.Row), n.Slot, int(n.View), len(n.Args)} {
		w.Int(int64(v))
	}
	w.Rat(n.Value)
	w.Text(n.Name)
	for _, arg := range n.Args {
		w = arg.AppendForm(w)
	}
	return w
}

// AppendForm is as for a Node.
func (a *Aggregate) AppendForm(to []byte) []byte {
	w := pack.Writer(to)
	w.Count(int(a.Statistic))
	w.Rat(a.Quantile)
	return a.Of.AppendForm(w)
}

// Pack writes what the accumulator holds.
func (acc *Accumulator) Pack(w *pack.Writer) {
	w.Count(acc.Count)
	w.Float(acc.sum.whole)
	w.Int(acc.sum.nanos)
	w.Float(acc.overflow)
	w.Count(len(acc.values))
	for _, v := range acc.values {
		w.Float(v)
	}
}

// Unpack undoes Pack.
func (acc *Accumulator) Unpack(r *pack.Reader) {
	*acc = Accumulator{Count: int(r.Uint()), sum: fixedSum{r.Float(), r.Int()}, overflow: r.Float()}
	for range r.Len() {
		acc.values = append(acc.values, r.Float())
	}
}

// Pack writes the value.
func (x Exact) Pack(w *pack.Writer) {
	if w.Rat(x.Rat); x.Rat == nil {
		w.Int(int64(x.infinite))
	}
}

// UnpackExact undoes Exact.Pack.
func UnpackExact(r *pack.Reader) (x Exact) {
	if x.Rat = r.Rat(); x.Rat == nil {
		x.infinite = int8(r.Int())
	}
	return x
}

// Pack writes the type.
func (t Type) Pack(w *pack.Writer) {
	for _, v := range [...]int{int(t.Kind), t.Dimension.Time, t.Dimension.Bytes, t.Dimension.Money} {
		w.Int(int64(v))
	}
}

// UnpackType undoes Type.Pack.
func UnpackType(r *pack.Reader) Type {
	return Type{Kind(r.Int()), unit.Dimension{Time: int(r.Int()), Bytes: int(r.Int()), Money: int(r.Int())}}
}
