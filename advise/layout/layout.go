// Package layout says when it is worth storing a table's rows in another order.
//
// A layout is an order. Its partitions are equal runs of rows, each with a minimum
// and a maximum for each column, as the ranges of a BRIN index have. A query costs
// the share of partitions that those cannot rule out.
package layout

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/advise/layout/table"
)

// An order sorts rows by some keys, the first of which may be computed.
type order struct {
	kind    Kind
	columns []*table.Column // that it depends on
	cell    cell            // the computed key, or nil
	then    []*table.Column // the plain keys: two, or one after a cell
}

// Kind is a family of layouts.
type Kind string

// The kinds, from the simplest.
const (
	Present Kind = "present order"
	SortKey Kind = "sort key"
	ZOrder  Kind = "Z-order"
	QdTree  Kind = "Qd-tree"
)

func (o order) String() string {
	if o.kind == Present {
		return string(o.kind)
	}
	return string(o.kind) + " on " + plain(strings.Join(mapped(o.columns, func(c *table.Column) string { return c.Name }), ", "))
}

// A layout is an order, and the partitions that it makes of the sample.
type layout struct {
	order
	zones [][]span // for each of the workload's columns, for each partition
}

// A builder makes layouts for one workload.
type builder struct {
	*Workload
	partitions int
	shuffled   []int                     // the rows. PostgreSQL does not keep the order of ties, so no layout may profit from it
	ascending  map[*table.Column][]int32 // each column's ranks
	built      map[string]*layout
}

func newBuilder(w *Workload, partitions int) *builder {
	b := &builder{w, partitions, rand.New(rand.NewPCG(1, 1)).Perm(w.sample.Rows), map[*table.Column][]int32{}, map[string]*layout{}}
	for _, c := range w.columns {
		b.ascending[c] = slices.Sorted(slices.Values(c.Ranks))
	}
	return b
}

// build remembers every layout but a Qd-tree, whose name does not tell it from another.
func (b *builder) build(o order) *layout {
	name := string(o.kind) + columnList(o.columns)
	if known := b.built[name]; known != nil {
		return known
	}
	l, rows := &layout{order: o}, b.sorted(o)
	for _, c := range b.columns {
		zones := make([]span, b.partitions)
		for p := range zones {
			first, last := c.Distinct(), int32(-1)
			for _, row := range rows[p*len(rows)/b.partitions : (p+1)*len(rows)/b.partitions] {
				if rank := c.Ranks[row]; rank < c.Distinct() {
					first, last = min(first, rank), max(last, rank)
				}
			}
			zones[p] = spanOfRanks(first, last)
		}
		l.zones = append(l.zones, zones)
	}
	if o.kind != QdTree {
		b.built[name] = l
	}
	return l
}

// keyBits holds a rank, a cell or a row's number, since none exceeds table.MaxRows.
const keyBits = 16

func (b *builder) sorted(o order) []int {
	if o.kind == Present {
		return slices.Sorted(slices.Values(b.shuffled))
	}
	keys := make([]uint64, len(b.shuffled))
	for i, row := range b.shuffled {
		if o.cell != nil {
			keys[i] = uint64(o.cell.of(row))
		}
		for _, c := range o.then {
			keys[i] = keys[i]<<keyBits | uint64(c.Ranks[row])
		}
		keys[i] = keys[i]<<keyBits | uint64(i)
	}
	slices.Sort(keys)
	return mapped(keys, func(key uint64) int { return b.shuffled[key%(1<<keyBits)] })
}

// cost is the share of partitions that a query reads.
func (l *layout) cost(f filter) float64 {
	read, partitions := 0, len(l.zones[0])
	for first := 0; first < partitions; first += 64 {
		last := min(first+64, partitions)
		wanted := ^uint64(0) >> (64 - (last - first))
		for i := range f {
			wanted = f[i].among(l.zones[f[i].column][first:last], wanted)
		}
		read += bits.OnesCount64(wanted)
	}
	return float64(read) / float64(partitions)
}

func (l *layout) costs(queries []query) []float64 {
	return mapped(queries, func(q query) float64 { return l.cost(q.filter) })
}

func (l *layout) totalCost(queries []query) (total float64) {
	for _, q := range queries {
		total += l.cost(q.filter)
	}
	return total
}

func mapped[From, To any](all []From, convert func(From) To) []To {
	converted := make([]To, len(all))
	for i, one := range all {
		converted[i] = convert(one)
	}
	return converted
}
