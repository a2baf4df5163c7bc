package layout

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/xcloud-sla/xcloud/advise/layout/table"
)

// A cell numbers the region that a row lies in: the sum of what some trees decide.
type cell []*decision

// A decision is a tree of cuts. A leaf has no column. Nulls go above, as the ELSE of a CASE takes them.
type decision struct {
	column       *table.Column
	cut          int32 // the lowest rank that goes above
	below, above *decision
	value        int
}

func (c cell) of(row int) (sum int) {
	for _, d := range c {
		for d.column != nil {
			if d.column.Ranks[row] < d.cut {
				d = d.below
			} else {
				d = d.above
			}
		}
		sum += d.value
	}
	return sum
}

func (c cell) sql() string {
	return "(" + strings.Join(mapped(c, func(d *decision) string { return d.sql("\n  ") }), "\n  + ") + ")"
}

func (d *decision) sql(newline string) string {
	if d.column == nil {
		return strconv.Itoa(d.value)
	}
	text, inner := "CASE", newline+"  "
	for ; d.column != nil; d = d.above {
		text += fmt.Sprintf("%sWHEN %s < %s THEN %s", inner, identifier(d.column.Name), literal(d.column.Text(d.cut)), d.below.sql(inner))
	}
	return fmt.Sprintf("%s%sELSE %d END", text, inner, d.value)
}

// zOrder cuts each of two or three columns at its quantiles, and interleaves the bits of the slices' numbers.
func (b *builder) zOrder(columns ...*table.Column) order {
	bits := 6 - len(columns) // 256 or 512 cells, whose expression still fits in an index
	o := order{kind: ZOrder, columns: columns, then: columns[:1]}
	for i, c := range columns {
		leaf := func(slice int) *decision {
			d := new(decision)
			for bit := range bits {
				d.value |= slice >> bit & 1 << ((bit+1)*len(columns) - 1 - i)
			}
			return d
		}
		ranks, count := b.ascending[c], 1<<bits
		chain := leaf(count - 1)
		for slice := count - 1; slice > 0; slice-- {
			cut := ranks[slice*len(ranks)/count]
			if cut > ranks[(slice-1)*len(ranks)/count] && cut < c.Distinct() {
				chain = &decision{column: c, cut: cut, below: leaf(slice - 1), above: chain}
			}
		}
		o.cell = append(o.cell, chain)
	}
	return o
}
