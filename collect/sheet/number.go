package sheet

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// Plain rewrites an unsigned number with a decimal point and no other marks. It
// is an error if the table leaves in doubt what they mean.
func (r *Reader) Plain(number string) (string, error) { return r.numbers.plain(number) }

// numberStyle remembers what a table has shown about its decimal mark.
type numberStyle struct{ commaIsDecimal, sawComma, sawDoubtfulPoint bool }

var grouped = regexp.MustCompile(`^[1-9]\d{0,2}((,\d{3})+(\.\d+)?|(\.\d{3})+(,\d+)?|([ '\x{a0}\x{202f}]\d{3})+([.,]\d+)?)$`)

// isDoubtful reports whether a number's one mark could be for decimals or thousands, as in 1,234.
func isDoubtful(number string) bool {
	whole, fraction, ok := cutDecimal(number)
	return ok && len(fraction) == 3 && len(whole) <= 3 && whole[0] != '0'
}

// cutDecimal takes apart digits with at most one mark between them.
func cutDecimal(number string) (whole, fraction string, ok bool) {
	whole = leadingDigits(number)
	if rest := number[len(whole):]; rest != "" {
		fraction = leadingDigits(rest[1:])
		return whole, fraction, whole != "" && (rest[0] == '.' || rest[0] == ',') && fraction != "" && fraction == rest[1:]
	}
	return whole, "", whole != ""
}

func leadingDigits(s string) string {
	n := 0
	for n < len(s) && s[n]-'0' < 10 {
		n++
	}
	return s[:n]
}

func (s *numberStyle) plain(number string) (string, error) {
	hasComma := strings.Contains(number, ",")
	switch _, _, isDecimal := cutDecimal(number); {
	case isDoubtful(number):
		s.sawDoubtfulPoint = s.sawDoubtfulPoint || !hasComma
		if hasComma && !s.commaIsDecimal {
			return "", fmt.Errorf("the comma in %s could mark decimals or thousands: write a decimal point and no separators", number)
		}
	case !isDecimal && grouped.MatchString(number):
		separator := []rune(strings.TrimLeft(number, "0123456789"))[0]
		number = strings.ReplaceAll(number, string(separator), "")
		hasComma = strings.Contains(number, ",")
	}
	if hasComma {
		s.commaIsDecimal, s.sawComma = true, true
	}
	if s.sawComma && s.sawDoubtfulPoint {
		return "", errors.New("the table has decimal commas, and points that could mark thousands: write decimal points and no separators")
	}
	return strings.Replace(number, ",", ".", 1), nil
}
