package fleet

import (
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/internal/evidence"
	"github.com/xcloud-sla/xcloud/internal/sampling"
)

// Orders are all that an agent knows of the contracts.
type Orders struct {
	Needs      evidence.Needs      `json:"needs"`
	Properties []sampling.Property `json:"properties"`
	Bounds     []Bound             `json:"bounds"`
}

// A Bound is the tightest range that any SLA allows a property on one host. An open side is nil.
type Bound struct {
	Property string        `json:"property"`
	Keys     []collect.Tag `json:"keys,omitempty"`
	Low      *float64      `json:"low"`
	High     *float64      `json:"high"`
}

// String spells the property with its keys, as in db.table_size(orders).
func (b Bound) String() string {
	if len(b.Keys) == 0 {
		return b.Property
	}
	values := make([]string, len(b.Keys))
	for i, key := range b.Keys {
		values[i] = key.Value
	}
	return b.Property + "(" + strings.Join(values, ", ") + ")"
}

// Limits reports whether a sample is of the bound's property. One that lacks a key holds for any value of it.
func (b Bound) Limits(s collect.Sample) bool {
	differs := func(key collect.Tag) bool {
		return slices.ContainsFunc(s.Labels, func(label collect.Tag) bool { return strings.EqualFold(label.Key, key.Key) && label.Value != key.Value })
	}
	return s.Name == b.Property && !slices.ContainsFunc(b.Keys, differs)
}

// Beyond gives the side of the bound that a value has passed, if any.
func (b Bound) Beyond(value float64) (limit float64, crossed bool) {
	switch {
	case b.Low != nil && value < *b.Low:
		return *b.Low, true
	case b.High != nil && value > *b.High:
		return *b.High, true
	}
	return 0, false
}

// A Crossing is a property that has just left its bound.
type Crossing struct {
	Bound Bound   `json:"bound"`
	Value float64 `json:"value"`
}
