package sheet

import (
	"regexp"
	"testing"
)

// TestShortcuts holds the scanners to the patterns that they stand for, on every short text.
func TestShortcuts(t *testing.T) {
	doubtful := regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)
	var try func(text string)
	try = func(text string) {
		if isDoubtful(text) != doubtful.MatchString(text) {
			t.Fatalf("isDoubtful(%q) = %v", text, isDoubtful(text))
		}
		if _, _, isDecimal := cutDecimal(text); isDecimal && !isDoubtful(text) && grouped.MatchString(text) {
			t.Fatalf("%q would keep its separator", text)
		}
		sign, number, unit, ok := SplitQuantity(text)
		if a, b, c, matched := split(quantity, text); sign != a || number != b || unit != c || ok != matched {
			t.Fatalf("SplitQuantity(%q) = %q, %q, %q, %v", text, sign, number, unit, ok)
		}
		if len(text) < 7 {
			for _, next := range "01.,eµ" {
				try(text + string(next))
			}
		}
	}
	try("")
}
