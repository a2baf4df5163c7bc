package metrics

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs/stamp"
	"github.com/xcloud-sla/xcloud/collect/sheet"
)

// A reader turns rows into samples.
type reader struct {
	sheet.Reader
	columns
	lines           int           // of the whole file
	scratch, shared []collect.Tag // the labels of this row, and of the one before
	names           nameCache
	samples         []collect.Sample
}

func (r *reader) readRow() error {
	header, cells, err := r.Next()
	if err != nil {
		return err
	}
	if header != nil {
		r.columns = readHeader(header)
	}
	row, err := r.describe(cells)
	switch {
	case err != nil:
		return err
	case r.name >= 0:
		return r.add(row, cells[r.name], cells, r.value)
	case len(r.properties) == 0:
		return fmt.Errorf("%s: the row needs a name and a value", r.Place)
	}
	for _, i := range r.properties {
		if err := r.add(row, r.header[i].Name, cells, i); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) badCell(column int, cause error) error {
	return fmt.Errorf("%s: column %q: %w", r.Place, r.header[column].Name, cause)
}

// describe reads what the samples of a row have in common.
func (r *reader) describe(cells []string) (row collect.Sample, err error) {
	row.Place = r.Place
	if r.unit >= 0 {
		row.Unit = cells[r.unit]
	}
	if i := r.time.Index; i >= 0 && cells[i] != "" {
		if row.Time, err = r.readTime(cells); err != nil {
			return row, r.badCell(i, err)
		}
	}
	r.scratch = r.scratch[:0]
	for _, i := range r.labels {
		if r.time.Index < 0 && stamp.Len(cells[i]) > 0 { // or the last value would pass for one that always holds
			return row, r.badCell(i, errors.New("it holds a time: name the column time"))
		}
		if cells[i] != "" {
			r.scratch = append(r.scratch, collect.Tag{Key: r.header[i].Name, Value: cells[i]})
		}
	}
	if !slices.Equal(r.scratch, r.shared) { // a copy keeps its whole line alive
		r.shared = slices.Concat(r.scratch)
	}
	row.Labels = r.shared
	return row, nil
}

func (r *reader) readTime(cells []string) (time.Time, error) {
	at, err := r.Time(cells, r.time)
	if err == nil && at.Year() < 1990 { // as a spreadsheet's count of days would be
		err = errors.New("the time is before 1990: ")
	}
	if err != nil {
		// Replace advice that is meant for logs.
		if cause, _, advised := strings.Cut(err.Error(), ": "); advised {
			err = fmt.Errorf("%s: write times as 2025-03-01T10:00:00+01:00", cause)
		}
	}
	return at, err
}

func (r *reader) add(s collect.Sample, name string, cells []string, column int) error {
	switch cell := cells[column]; {
	case cell == "" || strings.EqualFold(cell, "null"):
		return nil
	case name == "":
		return fmt.Errorf("%s: the value has no name", r.Place)
	case len(r.samples) == MaxSamples:
		return fmt.Errorf("%s: the file holds over %d samples: split it, or sample less often", r.Place, MaxSamples)
	}
	value, ownUnit, err := r.readValue(cells[column])
	if err != nil {
		return r.badCell(column, err)
	}
	name, namedUnit := r.names.split(name)
	s.Name, s.Value, s.Unit = name, value, cmp.Or(ownUnit, namedUnit, s.Unit)
	if len(r.samples) == cap(r.samples) {
		r.makeRoom()
	}
	r.samples = append(r.samples, s)
	return nil
}

// makeRoom expects the rest of the file to be like its start, so that the samples are seldom copied.
func (r *reader) makeRoom() {
	const enough = 4096 // to judge by
	if n := len(r.samples); n >= enough {
		expected := int(min(1.02*float64(n)*float64(r.lines)/float64(r.Place.Line), MaxSamples))
		r.samples = slices.Grow(r.samples, max(expected-n, 1))
	}
}

var errValue = errors.New("expected a number with an optional unit, such as 0.2 or 0.2ms")

func (r *reader) readValue(cell string) (value float64, unit string, err error) {
	sign, number, unit, ok := sheet.SplitQuantity(cell)
	if !ok {
		return 0, "", errValue
	}
	digits, err := r.Plain(number)
	if err != nil {
		return 0, "", err
	}
	if value, err = strconv.ParseFloat(sign+digits, 64); err != nil {
		return 0, "", errValue
	}
	return value, unit, nil
}
