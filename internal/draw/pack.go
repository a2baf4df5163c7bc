package draw

import (
	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/internal/pack"
	"github.com/xcloud-sla/xcloud/plan"
)

// Pack writes the diagram for a store. It can then be drawn whatever becomes of the model.
func (d *Diagram) Pack(w *pack.Writer) {
	w.Text(d.Name)
	w.Float(d.Latency)
	w.Count(len(d.Nodes[0].Attributes))
	for _, a := range d.Nodes[0].Attributes {
		w.Text(a.Name)
		a.Type.Pack(w)
	}
	w.Count(len(d.Nodes))
	for _, n := range d.Nodes {
		for _, text := range [...]string{string(n.Operator), string(n.Kind), n.Label, n.Host} {
			w.Text(text)
		}
		w.Count(int(n.Role))
		w.Bool(n.Added)
		w.Float(n.Cost)
		for _, a := range n.Attributes {
			w.Float(a.Value)
			w.Bool(a.Telling)
		}
		w.Count(len(n.Inputs))
		for _, input := range n.Inputs {
			w.Count(input.ID)
		}
	}
	w.Count(len(d.byIndex))
	for _, n := range d.byIndex {
		w.Bool(n != nil)
		if n != nil {
			w.Count(n.ID)
		}
	}
	w.Count(len(d.Properties))
	for _, p := range d.Properties {
		p.Pack(w)
		w.Float(p.Observed)
	}
}

// Unpack undoes Diagram.Pack. The result is of use only if the reader has no error.
func Unpack(r *pack.Reader) *Diagram {
	d := &Diagram{Name: r.Text(), Latency: r.Float()}
	columns := make([]Attribute, r.Len())
	for i := range columns {
		columns[i] = Attribute{Name: r.Text(), Type: eval.UnpackType(r)}
	}
	for id := range r.Len() {
		d.Nodes = append(d.Nodes, &Node{ID: id})
	}
	if len(d.Nodes) == 0 {
		r.Fail()
	}
	for _, n := range d.Nodes {
		n.Operator, n.Kind, n.Label, n.Host = plan.Operator(r.Text()), plan.Operator(r.Text()), r.Text(), r.Text()
		n.Role, n.Added, n.Cost = plan.Role(r.Uint()), r.Bool(), r.Float()
		for _, a := range columns {
			a.Value, a.Telling = r.Float(), r.Bool()
			n.Attributes = append(n.Attributes, a)
		}
		for range r.Len() {
			input := d.Nodes[r.Below(len(d.Nodes))]
			input.consumers++
			n.Inputs = append(n.Inputs, input)
		}
	}
	d.byIndex = make([]*Node, r.Len())
	for i := range d.byIndex {
		if r.Bool() {
			d.byIndex[i] = d.Nodes[r.Below(len(d.Nodes))]
		}
	}
	for range r.Len() {
		d.Properties = append(d.Properties, annotate.Reading{Instance: annotate.UnpackInstance(r), Observed: r.Float()})
	}
	return d
}
