package layout

import (
	"slices"

	"github.com/xcloud-sla/xcloud/advise/layout/table"
)

const (
	maxLeaves = 32   // so that the expression fits in an index
	maxCuts   = 32   // tried on each column at each node
	treeRows  = 2000 // of the sample, on which a tree is grown
)

// A grower builds a Qd-tree: it cuts where the queries' own bounds let the most rows be skipped.
type grower struct {
	*builder
	minRows int
	leaves  int
	used    []*table.Column
}

// A region is a node of the tree.
type region struct {
	rows    []int
	box     []span // for each column
	queries []query
}

// qdTree has no cell if no cut helps.
func (b *builder) qdTree(queries []query) order {
	rows := b.shuffled[:min(len(b.shuffled), treeRows)]
	g := grower{builder: b, minRows: len(rows)/min(b.partitions, maxLeaves+1) + 1}
	root := g.grow(region{rows, slices.Repeat([]span{everything}, len(b.columns)), queries})
	if root.column == nil {
		return order{}
	}
	return order{kind: QdTree, columns: g.used, cell: cell{root}}
}

func (g *grower) grow(r region) *decision {
	column, cut := g.bestCut(r)
	if column < 0 {
		g.leaves++
		return &decision{value: g.leaves}
	}
	c := g.columns[column]
	if !slices.Contains(g.used, c) {
		g.used = append(g.used, c)
	}
	below, above := halves(r.box[column], cut)
	return &decision{column: c, cut: cut, below: g.grow(g.within(r, column, below)), above: g.grow(g.within(r, column, above))}
}

func halves(whole span, cut int32) (below, above span) {
	return span{whole.low, 2*cut - 1}, span{2*cut + 1, whole.high}
}

func (g *grower) within(r region, column int, side span) region {
	part := region{slices.Clone(r.rows), slices.Clone(r.box), slices.Clone(r.queries)}
	part.box[column] = side
	part.rows = slices.DeleteFunc(part.rows, func(row int) bool {
		position := 2*g.columns[column].Ranks[row] + 1
		return position < side.low || position > side.high
	})
	part.queries = slices.DeleteFunc(part.queries, func(q query) bool { return q.on(column) != nil && !q.on(column).overlaps(side) })
	return part
}

// bestCut gives the column -1 if no cut skips anything.
func (g *grower) bestCut(r region) (bestColumn int, best int32) {
	bestColumn, mostSkipped := -1, 0
	for column, c := range g.columns {
		restrictions := slices.DeleteFunc(mapped(r.queries, func(q query) *restriction { return q.on(column) }), func(r *restriction) bool { return r == nil })
		if len(restrictions) == 0 || len(r.rows) < 2*g.minRows {
			continue
		}
		ranks := mapped(r.rows, func(row int) int32 { return c.Ranks[row] })
		slices.Sort(ranks)
		for _, cut := range cutsBetween(ranks[g.minRows-1]+1, min(ranks[len(ranks)-g.minRows], c.Distinct()-1), restrictions) {
			rowsBelow, _ := slices.BinarySearch(ranks, cut)
			below, above := halves(r.box[column], cut)
			skipped := 0
			for _, wanted := range restrictions {
				if !wanted.overlaps(below) {
					skipped += rowsBelow
				}
				if !wanted.overlaps(above) {
					skipped += len(ranks) - rowsBelow
				}
			}
			if skipped > mostSkipped {
				bestColumn, best, mostSkipped = column, cut, skipped
			}
		}
	}
	return bestColumn, best
}

// cutsBetween picks evenly among the ranks at which the queries' ranges start and stop.
func cutsBetween(lowest, highest int32, restrictions []*restriction) (cuts []int32) {
	for _, r := range restrictions {
		for _, s := range r.spans[:min(len(r.spans), maxCuts)] {
			cuts = append(cuts, s.low/2, s.high/2+s.high%2)
		}
	}
	cuts = slices.DeleteFunc(cuts, func(cut int32) bool { return cut < lowest || cut > highest })
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	picked := make([]int32, min(len(cuts), maxCuts))
	for i := range picked {
		picked[i] = cuts[i*len(cuts)/len(picked)]
	}
	return picked
}
