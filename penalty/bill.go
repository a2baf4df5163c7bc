package penalty

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/xcloud-sla/xcloud/internal/pack"
)

// A Bill is a list of charges, one for each step that applied. The zero value is empty.
type Bill []Charge

// Add puts a charge on the bill, unless it is for nothing. It reports whether anything is owed.
func (b *Bill) Add(c Charge) bool {
	if cmp.Or(c.Each, c.sum).Sign() == 0 {
		return false
	}
	i, found := slices.BinarySearchFunc(*b, c, func(x, y Charge) int {
		if byClause := cmp.Compare(x.Clause, y.Clause); byClause != 0 || x.Each == y.Each {
			return byClause
		}
		if x.Each == nil || y.Each == nil {
			return cmp.Compare(x.kind(), y.kind())
		}
		return x.Each.Cmp(y.Each)
	})
	if !found {
		*b = slices.Insert(*b, i, c)
		return true
	}
	same := &(*b)[i]
	same.Count += c.Count
	if c.Each == nil {
		same.sum = new(big.Rat).Add(same.sum, c.sum)
	}
	return true
}

func (c Charge) kind() int {
	if c.Each == nil {
		return 1
	}
	return 0
}

// Merge adds all of another bill's charges.
func (b *Bill) Merge(other Bill) {
	for _, c := range other {
		b.Add(c)
	}
}

// Total is the exact sum. It may be shared, so do not write to it. Round it once, for a statement, with unit.Currency.Round.
func (b Bill) Total() *big.Rat {
	if len(b) == 1 {
		return b[0].Amount()
	}
	total := new(big.Rat)
	for _, c := range b {
		total.Add(total, c.Amount())
	}
	return total
}

// Pack writes the bill for a store.
func (b Bill) Pack(w *pack.Writer) {
	w.Count(len(b))
	for _, c := range b {
		w.Text(c.Clause)
		w.Count(c.Count)
		w.Rat(c.Each)
		w.Rat(c.sum)
	}
}

// UnpackBill undoes Bill.Pack.
func UnpackBill(r *pack.Reader) (b Bill) {
	for range r.Len() {
		b = append(b, Charge{r.Text(), int(r.Uint()), r.Rat(), r.Rat()})
	}
	return b
}
