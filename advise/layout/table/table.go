// Package table holds a sample of a table's rows, with each value replaced by its
// place in its column's order.
package table

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/collect"
)

// The bounds on a sample. A larger one is thinned at random.
const (
	MinRows = 100
	MaxRows = 20_000
)

// A Sample is some of a table's rows, in the order that they are stored.
type Sample struct {
	Columns []*Column
	Rows    int
	Pages   int // of the whole table; 0 if unknown
}

// A Column is one column of a Sample.
type Column struct {
	Name  string
	Kind  Kind
	Ranks []int32 // for each row, how many distinct values lie below its own; Distinct() for a null

	// NotNumber and NotTime are the cells that made a file's column Text.
	NotNumber, NotTime collect.Place
	MostlyNumbers      bool // though it is Text

	values []Value // distinct and ascending
	uuids  bool    // which a query may write in upper case
}

var uuidPattern = regexp.MustCompile(`^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)

// newColumn takes nil for a null.
func newColumn(name string, kind Kind, cells []*Value) *Column {
	c := &Column{Name: name, Kind: kind, Ranks: make([]int32, len(cells))}
	for _, v := range cells {
		if v != nil {
			c.values = append(c.values, *v)
		}
	}
	slices.SortFunc(c.values, compare)
	c.values = slices.CompactFunc(c.values, func(a, b Value) bool { return compare(a, b) == 0 })
	c.uuids = kind == Text && !slices.ContainsFunc(c.values, func(v Value) bool { return !uuidPattern.MatchString(v.text) })
	for row, v := range cells {
		if c.Ranks[row] = c.Distinct(); v != nil {
			c.Ranks[row] = c.Position(*v) / 2
		}
	}
	return c
}

// Distinct counts the column's values.
func (c *Column) Distinct() int32 { return int32(len(c.values)) }

// Position is 2r+1 for the value of rank r, and 2r for any value just below it.
func (c *Column) Position(v Value) int32 {
	if c.uuids {
		v.text = strings.ToLower(v.text)
	}
	rank, found := slices.BinarySearchFunc(c.values, v, compare)
	if found {
		return int32(2*rank + 1)
	}
	return int32(2 * rank)
}

// Text is the value of a rank, in a form that PostgreSQL reads.
func (c *Column) Text(rank int32) string { return c.values[rank].text }

// A reservoir keeps MaxRows of the rows it is offered, each as likely as any other.
type reservoir struct {
	rows    []row
	offered int
	random  *rand.Rand
}

type row struct {
	number int
	place  collect.Place
	cells  []string // empty for a null
}

func newReservoir() *reservoir { return &reservoir{random: rand.New(rand.NewPCG(1, 1))} }

func (r *reservoir) offer(place collect.Place, cells []string) {
	next := row{r.offered, place, cells}
	if r.offered++; len(r.rows) < MaxRows {
		r.rows = append(r.rows, next)
	} else if i := r.random.IntN(r.offered); i < MaxRows {
		r.rows[i] = next
	}
}

func (r *reservoir) inOrder() ([]row, error) {
	if len(r.rows) < MinRows {
		return nil, fmt.Errorf("too few rows (%d): a sample needs %d, and is best with %d", len(r.rows), MinRows, MaxRows)
	}
	slices.SortFunc(r.rows, func(a, b row) int { return a.number - b.number })
	return r.rows, nil
}

// parseCells gives nil for a null, and stops at the first row whose cell does not parse.
func parseCells(rows []row, column int, parse func(string) (Value, bool)) (values []*Value, misfit *row) {
	values = make([]*Value, len(rows))
	for i := range rows {
		if cell := rows[i].cells[column]; cell != "" {
			v, ok := parse(cell)
			if !ok {
				return nil, &rows[i]
			}
			values[i] = &v
		}
	}
	return values, nil
}
