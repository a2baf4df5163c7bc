package sampling

import (
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/unit"
)

// A Property is all that must be known of one to sample it. An agent is sent these in place of the contract.
type Property struct {
	Name      string         `json:"name"`
	Keys      []string       `json:"keys,omitempty"`
	Dimension unit.Dimension `json:"dimension"`
	Party     compiler.Party `json:"party"`
	Place     string         `json:"place"` // of its `from`, or else of its declaration

	Language string        `json:"language,omitempty"` // of its `from`, if it has one
	Query    string        `json:"query,omitempty"`
	Every    time.Duration `json:"every,omitempty"`
}

// PropertiesOf gives those that have a `from`, and the other supplied ones that the model reads.
func PropertiesOf(program *compiler.Program) (all []Property) {
	describe := func(p *compiler.Property) Property {
		return Property{Name: p.Name, Keys: p.Keys, Dimension: p.Type.Dimension, Party: p.Party, Place: p.At.Place()}
	}
	for _, p := range program.Properties {
		if from := p.From; from != nil {
			fetched := describe(p)
			fetched.Place, fetched.Language, fetched.Query, fetched.Every = from.At.Place(), from.Language, from.Query, from.Every
			all = append(all, fetched)
		}
	}
	for _, p := range program.PropertiesRead() {
		if p.Provenance == compiler.Supplied && p.From == nil {
			all = append(all, describe(p))
		}
	}
	return all
}
