package draw

import (
	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/compiler/eval"
)

// A Document is a sheet ready to be encoded as JSON. Values are in seconds and bytes, and null if unknown.
type Document struct {
	Plans  []api.Plan      `json:"plans"`
	Bounds []allowanceJSON `json:"bounds"`
}

type (
	allowanceJSON struct {
		SLA        string      `json:"sla"`
		Term       string      `json:"term"`
		Limit      float64     `json:"limit"`
		Properties []boundJSON `json:"properties"`
		Note       string      `json:"note,omitempty"`
	}
	boundJSON struct {
		Property string    `json:"property"`
		Plan     string    `json:"plan,omitempty"` // for a property that is per fingerprint
		Observed api.Value `json:"observed"`
		Low      api.Value `json:"low"`
		High     api.Value `json:"high"`
		Holds    bool      `json:"holds"`
	}
)

func number(value float64) api.Value { return api.Value{Number: value} }

func typed(value float64, t eval.Type) api.Value {
	return api.Value{Number: value, Condition: t.Kind == eval.Bool}
}

// Document gives the plans and their bounds for programs to read.
func (s *Sheet) Document() Document {
	doc := Document{Plans: []api.Plan{}, Bounds: []allowanceJSON{}}
	for _, d := range s.diagrams {
		doc.Plans = append(doc.Plans, d.json())
	}
	for _, a := range s.allowances() {
		allowed := allowanceJSON{a.sla, a.term, a.limit, []boundJSON{}, a.obstacle}
		for _, b := range a.bounds {
			bounded := boundJSON{Property: b.String(), Observed: number(b.observed), Low: number(b.Low), High: number(b.High), Holds: b.holds()}
			if b.Property.PerFingerprint {
				bounded.Plan = s.diagrams[b.plan].Name
			}
			allowed.Properties = append(allowed.Properties, bounded)
		}
		doc.Bounds = append(doc.Bounds, allowed)
	}
	return doc
}

// Marked gives the plan with one node marked, by its index in the graph. None is if that is the query as a whole.
func (d *Diagram) Marked(guilty int) api.Plan {
	doc := d.json()
	if n := d.byIndex[guilty]; n != nil && n.ID > 0 {
		doc.Nodes[n.ID-1].Guilty = true
	}
	return doc
}

func (d *Diagram) json() api.Plan {
	doc := api.Plan{Name: d.Name, Latency: number(d.Latency), Cost: number(d.Cost()), Attributes: d.Nodes[0].attributesJSON(), Properties: map[string]api.Value{}}
	for _, r := range d.Properties {
		doc.Properties[r.String()] = typed(r.Observed, r.Property.Type)
	}
	for _, n := range d.Nodes[1:] {
		inputs := make([]int, len(n.Inputs))
		for i, input := range n.Inputs {
			inputs[i] = input.ID
		}
		doc.Nodes = append(doc.Nodes, api.Node{
			ID: n.ID, Operator: n.Operator, Kind: n.Kind, Label: n.Label, Host: n.Host,
			Network: n.crossesNetwork(), Inputs: inputs, Added: n.Added, Attributes: n.attributesJSON(),
		})
	}
	return doc
}

func (n *Node) attributesJSON() map[string]api.Value {
	values := make(map[string]api.Value, len(n.Attributes))
	for _, a := range n.Attributes {
		values[a.Name] = typed(a.Value, a.Type)
	}
	return values
}
