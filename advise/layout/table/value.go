package table

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"time"
)

// Kind is how a column's values are ordered.
type Kind uint8

// The kinds. Text is ordered by its bytes.
const (
	Unordered Kind = iota // booleans, JSON and the like, which have no minimum and maximum in a BRIN index
	Number
	Time // a date, a time of day, or both
	Text
)

// A Value is a cell, or a constant to compare with cells.
type Value struct {
	kind   Kind
	number float64 // of seconds, for a Time
	text   string
}

func compare(a, b Value) int {
	if a.kind == Text {
		return strings.Compare(a.text, b.text)
	}
	return cmp.Compare(a.number, b.number)
}

// Parse reads a value as PostgreSQL writes it. A time that names no zone is in the one given.
func (k Kind) Parse(text string, zone *time.Location) (Value, bool) {
	if k == Time && !strings.HasSuffix(text, "infinity") {
		t, ok := ParseTime(text, zone)
		return Value{k, At(t).number, text}, ok
	}
	if k == Text { // char(n) is padded with spaces, which its comparisons ignore
		return Value{kind: k, text: strings.TrimRight(text, " ")}, true
	}
	number, err := strconv.ParseFloat(text, 64)
	if math.IsNaN(number) { // which PostgreSQL sorts last
		number = math.Inf(1)
	}
	return Value{k, number, text}, err == nil && k != Unordered
}

func (k Kind) parser(zone *time.Location) func(string) (Value, bool) {
	return func(text string) (Value, bool) { return k.Parse(text, zone) }
}

// At is the Value of a time.
func At(t time.Time) Value {
	return Value{kind: Time, number: float64(t.Unix()) + float64(t.Nanosecond())/1e9}
}

var timeLayouts = []string{
	"2006-1-2", "2006-1-2 15:04:05Z07", "2006-1-2 15:04:05", "2006-1-2 15:04:05Z07:00", "2006-1-2 15:04:05Z0700",
	"2006-1-2 15:04:05 Z07:00", "2006-1-2 15:04:05 Z0700", "2006-1-2 15:04", "2006-1-2 Z07", "15:04:05", "15:04",
}

// ParseTime reads the ISO forms of a date, a time of day, or both.
func ParseTime(text string, zone *time.Location) (time.Time, bool) {
	if !strings.ContainsAny(text, "-:") { // failing in every layout is slow
		return time.Time{}, false
	}
	text = strings.Replace(strings.Replace(text, " UTC", "Z", 1), "T", " ", 1)
	for _, layout := range timeLayouts {
		if t, err := time.ParseInLocation(layout, text, zone); err == nil {
			return t, true
		}
	}
	return time.Time{}, false
}
