package compiler

import (
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/compiler/syntax"
)

// A Party is someone who can be accountable.
type Party int

// The parties. What belongs to Nobody is unexplained.
const (
	Cloud Party = iota
	Database
	Application
	Nobody
	PartyCount
)

func (p Party) String() string {
	return [...]string{"cloud", "database", "application", "unexplained"}[p]
}

// partyWords are the parties as the language spells them.
var partyWords = [PartyCount]string{"cloud", "db", "app", "nobody"}

// A Provenance is where a property's value comes from.
type Provenance uint8

// The provenances.
const (
	Supplied    Provenance = iota // by samples
	Derived                       // by an expression, unless samples supply it
	Param                         // a constant of the model, which calibration may fit
	PlanChanged                   // the fact plan_changed
	FirstSeen                     // the fact first_seen
)

// The languages of an Origin.
const (
	SQL    = "sql"
	PromQL = "promql"
)

// An Origin is the query that gives a property's samples on a live system.
type Origin struct {
	At       syntax.Span
	Language string // SQL or PromQL
	Query    string
	Every    time.Duration // zero if the file does not say
}

// A Property is a quantity that a model reads and a party answers for.
type Property struct {
	Name           string
	Index          int // in Program.Properties
	At             syntax.Span
	Type           eval.Type
	Provenance     Provenance
	Keys           []string
	PerFingerprint bool
	From           *Origin // or nil

	Value      eval.Func // reads Aggregates as slots; nil if it is not Derived
	OwnFormula bool      // Value is a file's, not the stock library's
	Aggregates []*eval.Aggregate
	Written    syntax.Span // a Param's value in the source

	Normal   float64   // its promised or normal value, or a Param's; NaN when earlier windows must show it
	Promised bool      // Normal is a promise
	Party    Party     // by its prefix
	Owner    eval.Func // if not nil, overrides Party: it gives the weight of whichever party's slot is 1
	Means    string    // what it is, in words
	Needs    string    // what to turn on when it is unknown

	constant *eval.Node   // a Param, exactly
	formulas []*eval.Node // of Value, Aggregates and Owner
}

// Stock reports whether the stock library has the last word on the property.
func (p *Property) Stock() bool { return p.At.Source == nil || p.At.Source.Stock }

// PlanFact reports whether the property is plan_changed or first_seen.
func (p *Property) PlanFact() bool { return p.Provenance >= PlanChanged }

// OverFingerprints reports whether one of a property's aggregates reads other
// properties, and so has one value for all the queries of a fingerprint.
func OverFingerprints(a *eval.Aggregate) bool { return a.Of.Reads&eval.ReadsProperties != 0 }

// A Reason is a circumstance, in words, that makes a party accountable for a property with an Owner.
type Reason struct {
	Party Party
	Text  string
	Holds eval.Func

	formula *eval.Node
}

// PropertiesRead lists those that the model in use reads, by itself or to work
// out another's value, its owner or a reason.
func (p *Program) PropertiesRead() []*Property {
	read, owned := make([]bool, len(p.Properties)), false
	var visit func(*eval.Node)
	visit = func(n *eval.Node) {
		if n.Op != eval.Property || read[n.Slot] {
			return
		}
		property := p.Properties[n.Slot]
		read[n.Slot], owned = true, owned || property.Owner != nil
		for _, formula := range property.formulas {
			formula.Walk(visit)
		}
	}
	for _, r := range slices.Concat(p.Model.layers...) {
		for _, eq := range r.equations {
			eq.Node.Walk(visit)
		}
	}
	for _, reason := range p.Reasons {
		if owned { // a reason explains only an owner clause
			reason.formula.Walk(visit)
		}
	}
	return slices.DeleteFunc(slices.Clone(p.Properties), func(property *Property) bool { return !read[property.Index] })
}

// Property finds a property by name, or returns nil.
func (p *Program) Property(name string) *Property {
	for _, property := range p.Properties {
		if strings.EqualFold(property.Name, name) {
			return property
		}
	}
	return nil
}
