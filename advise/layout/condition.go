package layout

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgtype"

	"github.com/xcloud-sla/xcloud/advise/layout/table"
	"github.com/xcloud-sla/xcloud/collect/sqltext"
)

// spansOf places a condition in its column's order. now is when the query ran, in the session's zone.
func spansOf(c sqltext.Condition, column *table.Column, now time.Time) ([]span, sqltext.Obstacle) {
	if column.Kind == table.Unordered || c.AsText && column.Kind != table.Text {
		return nil, obstacle("a comparison of %s that has no minimum and maximum to go by", column)
	}
	if c.Operator == sqltext.InArray {
		var ok bool
		if c.Values, ok = elements(c.Values[0].Text); !ok {
			return nil, sqltext.Unreadable
		}
	}
	spans := make([]span, len(c.Values))
	for i, constant := range c.Values {
		if doubt := mistypes(column, constant); doubt != "" {
			return nil, doubt
		}
		if constant.Text == "" && column.Kind == table.Text {
			return nil, obstacle("a comparison of %s with the empty string, which the sample does not tell from NULL", column)
		}
		value, ok := valueOf(constant, column.Kind, now)
		if !ok {
			return nil, obstacle("a value that does not fit those of %s in the sample", column)
		}
		spans[i] = spanAround(c.Operator, column.Position(value))
	}
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.low, b.low) })
	return slices.Compact(spans), ""
}

func obstacle(format string, column *table.Column) sqltext.Obstacle {
	return sqltext.Obstacle(fmt.Sprintf(format, quoted(column.Name)))
}

// mistypes notices a column of a file that was taken for text because of a stray cell, and would sort wrongly.
func mistypes(column *table.Column, c sqltext.Constant) sqltext.Obstacle {
	if column.NotNumber.File == "" {
		return ""
	}
	wanted, place := "number such as 1234.5", column.NotNumber
	if _, isTime := table.ParseTime(c.Text, time.UTC); isTime || c.Shift != "" {
		wanted, place = "time such as 2025-03-01 10:00:00", column.NotTime
	} else if _, reads := table.Number.Parse(c.Text, nil); !c.Number && (!reads || !column.MostlyNumbers) { // a parameter is always quoted
		return ""
	}
	return sqltext.Obstacle(fmt.Sprintf("a comparison of %s, whose cell at %s is not a %s", quoted(column.Name), place, wanted))
}

// spanAround leaves out the position itself only if it stands for one value. An even one stands for many.
func spanAround(operator sqltext.Operator, position int32) span {
	switch operator {
	case sqltext.Less:
		return span{everything.low, position - position%2}
	case sqltext.AtMost:
		return span{everything.low, position}
	case sqltext.Greater:
		return span{position + position%2, everything.high}
	case sqltext.AtLeast:
		return span{position, everything.high}
	}
	return span{position, position}
}

func elements(array string) (all []sqltext.Constant, ok bool) {
	var texts []pgtype.Text
	err := pgtype.NewMap().Scan(pgtype.TextArrayOID, pgtype.TextFormatCode, []byte(array), &texts)
	for _, text := range texts {
		if text.Valid {
			all = append(all, sqltext.Constant{Text: text.String})
		}
	}
	return all, err == nil
}

func valueOf(c sqltext.Constant, kind table.Kind, now time.Time) (table.Value, bool) {
	if kind != table.Time {
		value, ok := kind.Parse(c.Text, nil)
		return value, ok && c.Shift == ""
	}
	t, ok := now, true
	if c.Text == "today" {
		t = time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, now.Location())
	} else if c.Text != "now" {
		t, ok = table.ParseTime(c.Text, now.Location())
	}
	t, shifted := shift(t, c.Shift, c.Earlier)
	return table.At(t), ok && shifted
}

var intervalPart = regexp.MustCompile(`^\s*(\d{1,6})\s*(year|mon|week|day|hour|min|sec)(?:th|ute|ond)?s?`)

// shift applies an interval such as "1 month 2 days" as PostgreSQL does: months, then days, then time.
func shift(t time.Time, interval string, earlier bool) (time.Time, bool) {
	count := map[string]int{}
	for rest := strings.ToLower(interval); rest != ""; {
		part := intervalPart.FindStringSubmatch(rest)
		if part == nil {
			return t, false
		}
		n, _ := strconv.Atoi(part[1]) // it is at most six digits
		if earlier {
			n = -n
		}
		count[part[2]] += n
		rest = rest[len(part[0]):]
	}
	// A day that the month lacks becomes its last, where AddDate would run on into the next.
	months := 12*count["year"] + count["mon"]
	lastDay := time.Date(t.Year(), t.Month()+time.Month(months)+1, 0, 0, 0, 0, 0, time.UTC).Day()
	if days := 7*count["week"] + count["day"] - max(0, t.Day()-lastDay); months != 0 || days != 0 {
		t = t.AddDate(0, months, days)
	}
	return t.Add(time.Duration(3600*count["hour"]+60*count["min"]+count["sec"]) * time.Second), true
}
