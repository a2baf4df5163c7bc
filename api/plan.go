package api

import (
	"encoding/json"
	"math"

	"github.com/xcloud-sla/xcloud/plan"
)

// A Plan is a query's operators, with what a model makes of each.
type Plan struct {
	Name       string           `json:"name"`
	Latency    Value            `json:"latency"`
	Cost       Value            `json:"cost"`
	Attributes map[string]Value `json:"attributes"`
	Properties map[string]Value `json:"properties"`
	Nodes      []Node           `json:"nodes"`
}

// A Node is an operator, a table or a flow.
type Node struct {
	ID         int              `json:"id"`
	Operator   plan.Operator    `json:"operator"`
	Kind       plan.Operator    `json:"kind"`
	Label      string           `json:"label"`
	Host       string           `json:"host"`
	Network    bool             `json:"network,omitempty"`
	Inputs     []int            `json:"inputs"`
	Added      bool             `json:"added"`
	Attributes map[string]Value `json:"attributes"`
	Guilty     bool             `json:"guilty,omitempty"` // a cause cost most here
}

// A Value is a number in seconds and bytes, or a condition. JSON has null for an unknown one.
type Value struct {
	Number    float64 // NaN if it is unknown; 0 or 1 for a condition
	Condition bool
}

// MarshalJSON gives a number, a boolean or null.
func (v Value) MarshalJSON() ([]byte, error) {
	switch {
	case math.IsNaN(v.Number) || math.IsInf(v.Number, 0):
		return []byte("null"), nil
	case v.Condition:
		return json.Marshal(v.Number != 0)
	}
	return json.Marshal(v.Number)
}

// UnmarshalJSON undoes MarshalJSON.
func (v *Value) UnmarshalJSON(data []byte) error {
	*v = Value{Number: math.NaN()} // null leaves it so
	switch string(data) {
	case "true":
		*v = Value{1, true}
	case "false":
		*v = Value{0, true}
	default:
		return json.Unmarshal(data, &v.Number)
	}
	return nil
}
