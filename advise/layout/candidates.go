package layout

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/xcloud-sla/xcloud/advise/layout/table"
)

// jury bounds the queries on which candidates are built and compared.
const jury = 4000

// candidates builds layouts on the columns that some queries filter most, the simplest first.
func (b *builder) candidates(queries []query, mostColumns int) []*layout {
	columns := b.mostFiltered(queries, mostColumns)
	var single, double, curves []order
	for i, first := range columns {
		single = append(single, sortKey(first))
		for j, second := range columns {
			if i != j {
				double = append(double, sortKey(first, second))
			}
			if i < j {
				curves = append(curves, b.zOrder(first, second))
				for _, third := range columns[j+1:] {
					curves = append(curves, b.zOrder(first, second, third))
				}
			}
		}
	}
	orders := slices.Concat(single, double, curves)
	if tree := b.qdTree(queries); tree.cell != nil {
		for _, within := range columns {
			tree.then = []*table.Column{within}
			orders = append(orders, tree)
		}
	}
	return mapped(orders, b.build)
}

func sortKey(columns ...*table.Column) order {
	return order{kind: SortKey, columns: columns, then: columns}
}

func (b *builder) mostFiltered(queries []query, most int) []*table.Column {
	uses := map[*table.Column]int{}
	for _, q := range queries {
		for _, r := range q.filter {
			uses[b.columns[r.column]]++
		}
	}
	columns := slices.DeleteFunc(slices.Clone(b.columns), func(c *table.Column) bool { return uses[c] == 0 })
	slices.SortStableFunc(columns, func(a, b *table.Column) int { return uses[b] - uses[a] })
	return columns[:min(len(columns), most)]
}

// simplest takes the first layout that is nearly the cheapest, since a tree flatters the few queries that it was grown on.
func simplest(layouts []*layout, queries []query) *layout {
	const tolerance = 1.1
	costs := mapped(layouts, func(l *layout) float64 { return l.totalCost(queries) })
	least := slices.Min(costs)
	return layouts[slices.IndexFunc(costs, func(cost float64) bool { return cost <= least*tolerance })]
}

// static finds the best single layout in hindsight: among those built for the whole workload, and those
// that the policies had. A random part of the queries picks the finalists, which all of them then judge.
func (b *builder) static(tried []*layout) (best *layout, cost float64) {
	const mostColumns, finalists = 6, 5
	some := b.queries
	if len(some) > jury {
		some = mapped(rand.New(rand.NewPCG(1, 1)).Perm(len(some))[:jury], func(i int) query { return b.queries[i] })
	}
	type entry struct {
		*layout
		cost float64
	}
	rank := func(layouts []*layout, queries []query) []entry {
		entries := mapped(layouts, func(l *layout) entry { return entry{l, l.totalCost(queries)} })
		slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.cost, b.cost) })
		return entries[:min(len(entries), finalists)]
	}
	shortlist := rank(append(b.candidates(some, mostColumns), tried...), some)
	winner := rank(mapped(shortlist, func(e entry) *layout { return e.layout }), b.queries)[0]
	return winner.layout, winner.cost
}
