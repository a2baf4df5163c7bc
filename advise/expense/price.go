// Package expense puts prices and penalties on one footing, a month, and says what that rests on.
package expense

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/compiler/unit"
)

// Month is a twelfth of a year, as price lists take it.
const Month = 730 * time.Hour

var terms = map[string]time.Duration{
	"h": time.Hour, "hr": time.Hour, "hour": time.Hour, "hourly": time.Hour,
	"d": 24 * time.Hour, "day": 24 * time.Hour, "daily": 24 * time.Hour,
	"wk": 168 * time.Hour, "week": 168 * time.Hour, "weekly": 168 * time.Hour,
	"mo": Month, "month": Month, "monthly": Month, "quarter": 3 * Month, "quarterly": 3 * Month,
	"yr": 12 * Month, "year": 12 * Month, "yearly": 12 * Month, "annual": 12 * Month,
}

// Term is the time that a word such as month or hourly stands for.
func Term(word string) (time.Duration, error) {
	if term := terms[strings.ToLower(word)]; term != 0 {
		return term, nil
	}
	return 0, fmt.Errorf("`%.30s` is not a time that a price covers: choose from hour, day, week, month, quarter, year", word)
}

// A Price is an amount for some time.
type Price struct {
	Amount *big.Rat
	Per    time.Duration // zero if it does not say
}

// Monthly is the exact price of a Month.
func (p Price) Monthly() *big.Rat { return scale(p.Amount, Month, p.Per) }

func scale(amount *big.Rat, to, from time.Duration) *big.Rat {
	return new(big.Rat).Mul(amount, big.NewRat(int64(to), int64(from)))
}

var pricePattern = regexp.MustCompile(`^([$€£]|[A-Z]{3})?\pZ*(\d(?:[\d.,'\pZ]*\d)?(?:[eE][+-]?\d+)?)\pZ*([$€£]|[A-Z]{3})?(?:(?:\pZ*/\pZ*|\pZ+(?:per|an?)\pZ+)(\pL+))?$`)

// ParsePrice reads 400, $400/month or 0.55 EUR per hour. Plain, which may be nil, takes the separators out of the number.
func ParsePrice(text string, currency unit.Currency, plain func(number, currency string) (string, error)) (p Price, err error) {
	parts := pricePattern.FindStringSubmatch(text)
	if parts == nil || parts[1] != "" && parts[3] != "" {
		return p, fmt.Errorf("`%.50s` is not a price such as 400/month or $0.55/hour", text)
	}
	if err := CheckCurrency(parts[1]+parts[3], currency); err != nil {
		return p, err
	}
	number := parts[2]
	if plain != nil {
		if number, err = plain(number, string(currency)); err != nil {
			return p, err
		}
	}
	amount, err := unit.Parse(number)
	if err != nil {
		return p, fmt.Errorf("`%.50s` is not a plain amount: write up to 40 digits and no separators, as in 1200.50", number)
	}
	if p.Amount = amount.Value; parts[4] != "" {
		p.Per, err = Term(parts[4])
	}
	return p, err
}

// CheckCurrency refuses a sign or a code that is not the contract's. An empty one is.
func CheckCurrency(symbol string, contract unit.Currency) error {
	if written := cmp.Or(unit.CurrencyOf(symbol), unit.Currency(symbol), contract); written != contract {
		return errors.New("the price is in " + string(written) + " and the contract in " + string(contract) + ": convert it")
	}
	return nil
}
