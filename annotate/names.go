package annotate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/syntax"
	"github.com/xcloud-sla/xcloud/compiler/unit"
)

// Reads reports whether a sample is of one of the program's properties.
func Reads(program *compiler.Program, s collect.Sample) bool {
	p, _ := PropertyNamed(program, s.Name)
	return p != nil
}

// PropertyNamed finds the property that a sample's name stands for, or nil, and the unit that the name ends in.
func PropertyNamed(program *compiler.Program, name string) (p *compiler.Property, symbol string) {
	name, _, _ = strings.Cut(name, "(")
	return findProperty(program, name)
}

type sampleKind struct{ name, unit string }

// A sampleReader knows what the samples with one name and unit mean.
type sampleReader struct {
	property *compiler.Property
	keys     []string // given in the name, as in db.table_size(orders)
	scale    float64
}

func (m *Metrics) readerFor(s collect.Sample) (*sampleReader, error) {
	name, keys, keyed := strings.Cut(strings.TrimSuffix(s.Name, ")"), "(")
	p, suffix := findProperty(m.program, name)
	if p == nil {
		var names []string
		for _, p := range m.program.Properties {
			names = append(names, p.Name)
		}
		if fix := syntax.Suggest(name, names); fix != "" {
			m.Misspelt = append(m.Misspelt, fmt.Sprintf("%v: no property is called `%s`; %s", s.Place, name, fix))
		}
		return nil, nil
	}
	reader := &sampleReader{property: p, scale: 1}
	if keyed {
		reader.keys = strings.Split(keys, ",")
	}
	if len(reader.keys) > len(p.Keys) {
		return nil, fmt.Errorf("%s takes %d keys, not %d; write a unit as a suffix, as in cloud.rtt_ms", p.Name, len(p.Keys), len(reader.keys))
	}
	if symbol := cmp.Or(s.Unit, suffix); symbol != "" {
		q, err := unit.Parse("1" + symbol)
		if err != nil {
			return nil, err
		}
		if q.Dimension != p.Type.Dimension {
			return nil, fmt.Errorf("%s is measured in %v, but this sample is in %s", p.Name, p.Type.Dimension, symbol)
		}
		reader.scale, _ = q.Value.Float64()
	}
	return reader, nil
}

// findProperty matches a name that may end in a unit, such as _ms or _mb_per_s.
func findProperty(program *compiler.Program, name string) (p *compiler.Property, symbol string) {
	p = program.Property(name)
	if p != nil {
		return p, ""
	}
	suffixes := map[string]string{"seconds": "s", "bytes": "B", "percent": "%", "pct": "%", "ratio": ""}
	for _, u := range unit.Units {
		suffixes[strings.ToLower(u.Symbol)] = u.Symbol
	}
	name = strings.ToLower(name)
	for _, suffix := range slices.Sorted(maps.Keys(suffixes)) {
		for _, per := range [][2]string{{"", ""}, {"_per_s", "/s"}, {"_per_second", "/s"}, {"_s", "/s"}} {
			if stem, ok := strings.CutSuffix(name, "_"+suffix+per[0]); ok && program.Property(stem) != nil {
				return program.Property(stem), suffixes[suffix] + per[1]
			}
		}
	}
	return nil, ""
}
