package slack

import (
	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/pack"
)

// Pack writes the blame for a store, without its causes' graphs.
func (b *Blame) Pack(w *pack.Writer) {
	for _, share := range b.Shares {
		w.Float(share)
	}
	w.Texts(b.Notes)
	w.Count(len(b.Causes))
	for _, c := range b.Causes {
		c.Pack(w)
		w.Count(int(c.Party))
		for _, v := range [...]float64{c.Share, c.Observed, c.Baseline, c.Bound} {
			w.Float(v)
		}
		for _, text := range [...]string{c.Reason, c.Operator, c.SQL, c.Place.File} {
			w.Text(text)
		}
		w.Count(c.Place.Line)
		w.Count(c.Node)
	}
}

// UnpackBlame undoes Blame.Pack.
func UnpackBlame(r *pack.Reader) *Blame {
	b := &Blame{}
	for party := range b.Shares {
		b.Shares[party] = r.Float()
	}
	b.Notes = r.Texts()
	for range r.Len() {
		b.Causes = append(b.Causes, Cause{
			Instance: annotate.UnpackInstance(r), Party: compiler.Party(r.Below(int(compiler.PartyCount))),
			Share: r.Float(), Observed: r.Float(), Baseline: r.Float(), Bound: r.Float(),
			Reason: r.Text(), Operator: r.Text(), SQL: r.Text(), Place: collect.Place{File: r.Text(), Line: int(r.Uint())}, Node: int(r.Uint()),
		})
	}
	return b
}
