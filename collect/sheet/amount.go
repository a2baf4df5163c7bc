package sheet

import (
	"fmt"
	"strings"
)

// Amount is Plain for money in a currency, where three digits after a lone mark
// are more often thousands than decimals.
func (r *Reader) Amount(number, currency string) (string, error) {
	if !isDoubtful(number) {
		return r.Plain(number)
	}
	hasComma, english := strings.Contains(number, ","), r.layout.delimiter != ';' && !r.numbers.sawComma && (currency == "USD" || currency == "GBP")
	if hasComma && english {
		return strings.Replace(number, ",", "", 1), nil
	}
	return "", fmt.Errorf("the mark in %s could be for decimals or thousands: write the amount without separators, or with its cents", number)
}
