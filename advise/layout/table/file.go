package table

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/xcloud-sla/xcloud/collect/logs/stamp"
	"github.com/xcloud-sla/xcloud/collect/sheet"
)

// headBytes is how far into a file its header may be.
const headBytes = 256 << 10

// Read takes a sample from CSV or JSON Lines, which may be compressed. It infers the columns' kinds.
func Read(name string, raw io.Reader, zone *time.Location) (*Sample, error) {
	content, err := sheet.Decompress(bufio.NewReader(raw))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	text := bufio.NewReaderSize(transform.NewReader(content, unicode.BOMOverride(transform.Nop)), headBytes)
	head, err := text.Peek(headBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if first, _, _ := strings.Cut(string(head), "\n"); strings.Contains(strings.TrimSpace(first), "\r") {
		return nil, fmt.Errorf("%s:1: its lines end in a carriage return alone: convert them to line feeds", name)
	}
	layout, found := findHeader(string(head))
	if !found {
		return nil, fmt.Errorf("%s:1: no header: expected CSV whose first row names the table's columns, as COPY ... CSV HEADER writes", name)
	}
	_, _ = text.Discard(layout.Offset) // it lies within what was peeked
	f := file{Reader: sheet.NewReader(name, text, layout, stamp.Parser{Zone: zone}), zone: zone}
	if err := f.readRows(); err != nil {
		return nil, err
	}
	sample := &Sample{Rows: len(f.rows)}
	for i := range f.header {
		sample.Columns = append(sample.Columns, f.column(i))
	}
	return sample, nil
}

// findHeader takes the first of the widest lines that hold only names, since a title may come before.
func findHeader(head string) (sheet.Layout, bool) {
	width := func(line []sheet.Heading) (names int) {
		for _, h := range line {
			if h.Name != "" && strings.Trim(h.Name, "0123456789.,:;+-/ \t") == "" {
				return 0
			}
			names += min(1, len(h.Name))
		}
		return names
	}
	widest := 1
	sheet.Detect(head, func(line []sheet.Heading) bool {
		widest = max(widest, width(line))
		return false
	})
	layout, evidence := sheet.Detect(head, func(line []sheet.Heading) bool { return width(line) == widest })
	return layout, evidence != ""
}

type file struct {
	sheet.Reader
	zone   *time.Location
	header []sheet.Heading
	rows   []row
}

func (f *file) readRows() error {
	kept := newReservoir()
	for {
		header, cells, err := f.Next()
		switch {
		case errors.Is(err, io.EOF) && f.Truncated > 0:
			return fmt.Errorf("%s: the last row is incomplete", f.Place)
		case errors.Is(err, io.EOF):
			if f.rows, err = kept.inOrder(); err != nil {
				return fmt.Errorf("%s: %w", f.Place.File, err)
			}
			return nil
		case err != nil:
			return err
		case f.header == nil:
			f.header = header
		case header != nil && !slices.Equal(header, f.header):
			return fmt.Errorf("%s: the row has other columns than the first: give every row the same ones, in the same order", f.Place)
		}
		for i, cell := range cells {
			if cell == `\N` || cell == "NULL" {
				cells[i] = ""
			}
		}
		kept.offer(f.Place, cells)
	}
}

func (f *file) column(i int) *Column {
	name := f.header[i].Name
	numbers, notNumber := f.parseEither(i, Number, f.spreadsheetNumbers())
	if notNumber == nil {
		return newColumn(name, Number, numbers)
	}
	times, notTime := f.parseEither(i, Time, f.spreadsheetTime)
	if notTime == nil {
		return newColumn(name, Time, times)
	}
	if !slices.ContainsFunc(f.rows, func(r row) bool { return !isBoolean(r.cells[i]) }) {
		return &Column{Name: name}
	}
	texts, _ := parseCells(f.rows, i, Text.parser(f.zone))
	c := newColumn(name, Text, texts)
	c.NotNumber, c.NotTime = notNumber.place, notTime.place
	c.MostlyNumbers = mostlyNumbers(c.values)
	return c
}

func mostlyNumbers(values []Value) bool {
	numbers := 0
	for _, v := range values {
		if _, ok := Number.Parse(v.text, nil); ok {
			numbers++
		}
	}
	return numbers > len(values)/2
}

// parseEither reads a column as PostgreSQL wrote it, or else as a spreadsheet rewrote it.
func (f *file) parseEither(column int, kind Kind, restore func(string) string) ([]*Value, *row) {
	values, misfit := parseCells(f.rows, column, kind.parser(f.zone))
	if misfit == nil {
		return values, nil
	}
	return parseCells(f.rows, column, func(cell string) (Value, bool) { return kind.Parse(restore(cell), f.zone) })
}

// spreadsheetNumbers gives "" for a number whose marks are in doubt.
func (f *file) spreadsheetNumbers() func(string) string {
	style := f.Reader // a copy, so that the commas in one column of text say nothing about another
	return func(cell string) string {
		digits := strings.TrimPrefix(cell, "-")
		plain, _ := style.Plain(digits)
		return strings.TrimSuffix(cell, digits) + plain
	}
}

func (f *file) spreadsheetTime(cell string) string {
	if _, isISO := ParseTime(cell, f.zone); isISO {
		return cell
	}
	if !strings.Contains(cell, ":") {
		cell += " 00:00"
	}
	t, err := f.Time([]string{cell}, sheet.FindTime([]sheet.Heading{{Simple: "time"}}))
	if err != nil {
		return ""
	}
	return t.In(f.zone).Format(time.RFC3339Nano)
}

func isBoolean(cell string) bool {
	return slices.Contains([]string{"", "t", "f", "true", "false"}, strings.ToLower(cell))
}
