package metrics

import (
	"slices"
	"strings"
	"unicode"

	"github.com/xcloud-sla/xcloud/collect/sheet"
)

// columns is what a header says. A column that is absent is -1.
type columns struct {
	header            []sheet.Heading
	time              sheet.TimeColumn
	name, value, unit int
	properties        []int
	labels            []int
}

func readHeader(header []sheet.Heading) columns {
	c := columns{
		header: header,
		time:   sheet.FindTime(header),
		name:   sheet.Find(header, "name", "metric", "property"),
		value:  sheet.Find(header, "value"),
		unit:   sheet.Find(header, "unit"),
	}
	if c.name < 0 || c.value < 0 {
		c.name, c.value = -1, -1
	}
	for i, h := range header {
		switch {
		case h.Name == "", i == c.time.Index, i == c.name, i == c.value, i == c.unit:
		case c.name < 0 && h.Simple != "" && sheet.HasOwner(h.Name):
			c.properties = append(c.properties, i)
		default:
			c.labels = append(c.labels, i)
		}
	}
	return c
}

// isHeader takes neither a title nor a row of a long table for a wide header.
func isHeader(header []sheet.Heading) bool {
	c := readHeader(header)
	isProperty := func(i int) bool {
		_, _, _, ok := sheet.SplitProperty(header[i].Name)
		return ok
	}
	isData := func(h sheet.Heading) bool { return strings.IndexFunc(h.Name, unicode.IsDigit) == 0 }
	return c.name >= 0 || slices.ContainsFunc(c.properties, isProperty) && !slices.ContainsFunc(header, isData)
}

// A nameCache holds the name and the unit for each spelling, since rows repeat a few.
type nameCache map[string][2]string

// split takes a unit off a name.
func (cache nameCache) split(written string) (name, unit string) {
	const most = 100_000
	parts, known := cache[written]
	if !known {
		parts = [2]string{written, ""}
		if name, keys, unit, ok := sheet.SplitProperty(written); ok {
			parts = [2]string{name + keys, unit}
		}
		if len(cache) < most {
			cache[written] = parts
		}
	}
	return parts[0], parts[1]
}
