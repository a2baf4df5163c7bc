package compiler

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/compiler/syntax"
)

// A Digest tells whether two compiled things mean the same. It is not stable between releases.
type Digest [sha256.Size]byte

// Digest covers all of an SLA's terms, but for its one-off exclusions and the model that it may read.
func (sla *SLA) Digest() Digest {
	text := fmt.Append(nil, sla.Allowed, sla.Effective, len(sla.Per), sla.Window, sla.Step, sla.Zone, sla.Minimum, sla.ExcludedBlame)
	if sla.Excluded != nil && sla.Excluded.Weekly != nil {
		text = fmt.Append(text, sla.Excluded.Weekly)
	}
	if e := sla.Each; e != nil {
		text = fmt.Append(text, "each", e.Deadline, e.Freshness, e.Tables)
	}
	if p := sla.Period; p != nil {
		text = fmt.Append(text, "period", p.Unit, p.Anchor, p.Method, p.Empty, p.Run, p.Rivals)
	}
	for _, a := range sla.Aggregates {
		text = a.AppendForm(text)
	}
	for _, n := range sla.nodes() {
		text = n.AppendForm(text)
	}
	return sha256.Sum256(text)
}

// nodes lists the SLA's expressions. Some are nil.
func (sla *SLA) nodes() []*eval.Node {
	nodes := append([]*eval.Node{sla.filter, sla.Penalty}, sla.Per...)
	if sla.Selector != nil {
		nodes = append(nodes, sla.Selector.Node)
	}
	for _, a := range sla.Aggregates {
		nodes = append(nodes, a.Of)
	}
	for _, r := range sla.Requirements {
		nodes = append(nodes, r.Holds)
	}
	if sla.Each != nil {
		nodes = append(nodes, sla.Each.Penalty)
	}
	if p := sla.Period; p != nil {
		nodes = append(nodes, p.Credit, p.Cap, p.Payout)
	}
	return nodes
}

// Fields names the texts of a query that the SLA reads, some more than once.
func (sla *SLA) Fields() (names []string) {
	for _, n := range sla.nodes() {
		if n != nil && n.Reads&eval.ReadsText != 0 {
			n.Walk(func(part *eval.Node) {
				if part.Op == eval.Field {
					names = append(names, part.Name)
				}
			})
		}
	}
	return names
}

// modelDigest covers every declaration that the model could read.
func (c *checker) modelDigest() Digest {
	var text []byte
	add := func(label string, parts ...syntax.Expr) {
		text = append(text, label+"\x00"...)
		for _, part := range parts {
			if part != nil {
				text = append(text, part.At().Text()+"\x00"...)
			}
		}
	}
	for _, bindings := range []map[string]*syntax.Binding{c.user.consts, c.params} {
		for _, name := range slices.Sorted(maps.Keys(bindings)) {
			add(name, bindings[name].Value)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.user.funcs)) {
		add(name, c.user.funcs[name].Body)
	}
	for _, p := range c.properties {
		for _, layer := range c.layers[p.Name] {
			add(fmt.Sprint(p.Name, p.Keys, p.PerFingerprint), layer.Value)
			for _, trait := range layer.Traits {
				add("", trait)
			}
		}
	}
	for _, o := range c.operators {
		add(o.Name.Value+" "+o.Pattern.Value, o.Extends)
	}
	for _, r := range c.reasonTrees {
		add(r.Party.Value, r.Text, r.Condition)
	}
	for _, r := range slices.Concat(c.model.layers...) {
		for _, e := range r.equations {
			text = e.Node.AppendForm(fmt.Append(text, e.Name, e.Target, r.arity))
		}
	}
	return sha256.Sum256(text)
}
