package sheet

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	ownerPrefix  = regexp.MustCompile(`(?i)^(cloud|db|app)\.`)
	propertyName = regexp.MustCompile(`^([\pL\d_.]+)(\([^()]*\))?(?: +[(\[]?([\pL%/]+)[)\]]?)?$`)
	quantity     = regexp.MustCompile(`^([-+]?)([\d.,][\d.,'\pZ]*?(?:[eE][-+]?\d+)?)\pZ*(%|\pL*(?:/\pL+)?)$`)
)

// HasOwner reports whether a name starts as a property's does.
func HasOwner(name string) bool { return ownerPrefix.MatchString(name) }

// SplitProperty takes apart a name such as "db.table_size(orders) [MB]". The keys keep their brackets.
func SplitProperty(written string) (name, keys, unit string, ok bool) {
	return split(propertyName, written)
}

// SplitQuantity takes apart a cell such as "-1,5 MB". The number is still as written: see Plain.
func SplitQuantity(cell string) (sign, number, unit string, ok bool) {
	number = strings.TrimRightFunc(cell, unicode.IsLetter)
	if _, _, ok := cutDecimal(number); ok { // most are, and the pattern is slow
		return "", number, cell[len(number):], true
	}
	return split(quantity, cell)
}

func split(pattern *regexp.Regexp, text string) (first, second, third string, ok bool) {
	parts := pattern.FindStringSubmatch(text)
	if parts == nil {
		return "", "", "", false
	}
	return parts[1], parts[2], parts[3], true
}
