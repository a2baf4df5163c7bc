package annotate

import (
	"fmt"
	"strings"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/plan"
)

// An Instance is one value of a property: that for some keys, or for a cohort.
type Instance struct {
	Property *compiler.Property
	Key      eval.Key
	Cohort   // zero unless the property is per fingerprint
}

// String spells the property with its keys, as in db.table_size(orders).
func (i Instance) String() string {
	if len(i.Property.Keys) == 0 {
		return i.Property.Name
	}
	return i.Property.Name + "(" + strings.Join(i.Key[:len(i.Property.Keys)], ", ") + ")"
}

func instance(p *compiler.Property, key *eval.Key, cohort Cohort) Instance {
	i := Instance{Property: p}
	if key != nil {
		i.Key = *key
	}
	if p.PerFingerprint {
		i.Cohort = cohort
	}
	return i
}

// A Reading is an Instance that a graph's evaluation has read.
type Reading struct {
	Instance
	Observed float64
	Current  float64 // what rules see: Observed, until someone asks "what if"
}

// Relative is Current over Observed, or 1 when that is undefined.
func (r *Reading) Relative() float64 {
	if ratio := r.Current / r.Observed; ratio-ratio == 0 {
		return ratio
	}
	return 1
}

// A scene is the eval.World of a graph.
type scene struct {
	graph       *Graph
	observation *Observation
	cohort      Cohort
	readings    []*Reading
	unkeyed     []*Reading // by the property's index
	keyed       map[Instance]*Reading
}

func (s *scene) reset(g *Graph, o *Observation) {
	s.graph, s.observation, s.cohort, s.readings = g, o, o.cohortOf(g), nil
	s.unkeyed = append(s.unkeyed[:0], make([]*Reading, len(g.Program.Properties))...)
	clear(s.keyed)
}

// Readings lists what has been read since Evaluate, in order.
func (g *Graph) Readings() []*Reading { return g.scene.readings }

// Observation is the one given to Evaluate.
func (g *Graph) Observation() *Observation { return g.scene.observation }

// Cohort is the query's, in that observation.
func (g *Graph) Cohort() Cohort { return g.scene.cohort }

// Reading finds or makes the reading of a property. Key is nil if it has none.
func (g *Graph) Reading(property int, key *eval.Key) *Reading {
	s := &g.scene
	if key == nil && s.unkeyed[property] != nil {
		return s.unkeyed[property]
	}
	i := instance(g.Program.Properties[property], key, s.cohort)
	if r := s.keyed[i]; r != nil {
		return r
	}
	observed := s.observation.Value(i)
	r := &Reading{i, observed, observed}
	s.readings = append(s.readings, r)
	switch {
	case key == nil:
		s.unkeyed[property] = r
	case s.keyed == nil:
		s.keyed = map[Instance]*Reading{i: r}
	default:
		s.keyed[i] = r
	}
	return r
}

func (s *scene) Property(index int, view eval.View, key *eval.Key) float64 {
	r := s.graph.Reading(index, key)
	switch view {
	case eval.Relative:
		return r.Relative()
	case eval.Observed:
		return r.Observed
	case eval.Baseline:
		return s.observation.Baseline(r.Instance)
	}
	return r.Current
}

func (s *scene) Text(offset int, field string) string {
	n := &s.graph.Nodes[s.graph.Index(offset)]
	switch {
	case field == "host":
		return n.Host
	case n.Source == nil && (field == "relation" || field == "index" || field == "name"):
		return ""
	case field == "relation":
		return n.Source.Relation
	case field == "index":
		return n.Source.Index
	case field == "name":
		return n.Source.Name
	}
	return s.graph.Fields.Text(0, field)
}

// Label names a node as an engine would: Index Scan using orders_pkey on orders.
func (n *Node) Label() string {
	if n.Source == nil || n.Operator == plan.Flow {
		return string(n.Operator)
	}
	if n.Operator == plan.Table {
		return strings.TrimSpace("Table " + n.Source.Relation)
	}
	label := n.Source.Name
	if n.Source.Index != "" {
		label += " using " + n.Source.Index
	}
	if n.Source.Relation != "" {
		label += " on " + n.Source.Relation
	}
	return label
}

func (n *Node) describe() string {
	if len(n.Inputs) == 1 {
		return string(n.Operator) + " with 1 input"
	}
	return fmt.Sprintf("%s with %d inputs", n.Operator, len(n.Inputs))
}
