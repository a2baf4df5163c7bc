package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/collect/logs/stamp"
)

// timeNames are in order of preference.
var timeNames = []string{"end", "endtime", "endtimestamp", "endedat", "finishedat", "timestamp", "time", "ts", "datetime", "logtime", "date"}

// A TimeColumn says where and how a table gives the time of a row.
type TimeColumn struct {
	Index int // -1 if it gives none
	date  int // completes a time of day, unless it is -1
	unit  time.Duration
	inUTC bool
}

// FindTime looks for the time among the columns.
func FindTime(header []Heading) TimeColumn {
	column, suffix := find(header, timeNames, func(suffix string) bool { return Unit(suffix) != 0 || suffix == "utc" })
	return TimeColumn{Index: column, date: Find(header, "date"), unit: Unit(suffix), inUTC: suffix == "utc"}
}

var (
	numericDate = regexp.MustCompile(`^(\d\d?)[/-](\d\d?)[/-](\d{4})\b`)
	endingZone  = regexp.MustCompile(`(:\d\d|\.\d+|[AP]M)(?: ?(Z|[+-]\d\d(?::?\d\d)?|[A-Z]{3,4}))$`)

	dateLayouts = []string{"2006-1-2", "2006/1/2", "2006.1.2", "2.1.2006", "2 Jan 2006", "2 January 2006", "2-Jan-2006",
		"Jan 2 2006", "January 2 2006", "Mon 2 Jan 2006"}
	clockLayouts = []string{" 15:04:05", " 15:04", "T15:04:05", "T15:04", " 3:04:05 PM", " 3:04 PM"}
	dateComma    = regexp.MustCompile(`, +`)

	errTime   = errors.New("expected a date and time such as 2025-03-01T10:00:00Z, or Unix seconds")
	errSerial = errors.New("the number could count seconds, or days as a spreadsheet does: format the cells as dates, or name the column time_s")
)

// dateStyle remembers what a table has shown about its times.
type dateStyle struct {
	layout  string // that last worked
	numbers bool   // an earlier one was a number
}

// isSerialDay is true of the days since 1900 that a spreadsheet gives for a date from 2009 to 2036.
func isSerialDay(digits string) bool { return len(digits) == 5 && digits[0] == '4' }

// Time reads the time of a row.
func (r *Reader) Time(cells []string, c TimeColumn) (time.Time, error) {
	cell, clock := cells[c.Index], &r.Clock
	if colon := strings.IndexByte(cell, ':'); c.date >= 0 && (colon == 1 || colon == 2) {
		cell = cells[c.date] + " " + cell
	}
	if c.inUTC {
		clock = &stamp.Parser{Zone: time.UTC}
	}
	var nanos int64
	var err error
	if cell != "" && stamp.Len(cell) == len(cell) {
		nanos, err = clock.Parse(cell)
	} else if whole, fraction, isNumber := cutDecimal(cell); isNumber {
		if !r.dates.numbers && c.unit == 0 && isSerialDay(whole) {
			return time.Time{}, errSerial
		}
		r.dates.numbers = true
		nanos, err = parseUnix(whole, fraction, c.unit)
	} else {
		nanos, err = r.dates.parse(cell, clock)
	}
	if errors.Is(err, stamp.ErrMalformed) {
		err = errTime
	}
	return time.Unix(0, nanos).UTC(), err
}

// parseUnix takes the unit from the header, or else from the number's size.
func parseUnix(whole, fraction string, unit time.Duration) (int64, error) {
	if unit == 0 {
		unit = time.Second
		for digits := len(whole); digits > 10 && unit > 1; digits -= 3 {
			unit /= 1000
		}
	}
	since, err := time.ParseDuration(whole + "." + fraction + "0" + strings.TrimLeft(unit.String(), "1"))
	if err != nil || time.Unix(0, int64(since)).Year() > 2199 {
		return 0, errTime
	}
	return int64(since), nil
}

// ISO respells a date, which may have a time of day, as 2025-03-01T10:00:00 and then its zone, if any.
// What is no date comes back as it is. The error is for one that reads two ways.
func (r *Reader) ISO(cell string) (string, error) {
	text := cell
	if !strings.Contains(text, ":") {
		text += " 00:00"
	}
	wall, zone, err := r.dates.read(text)
	if errors.Is(err, errTime) {
		return cell, nil
	}
	if zone == "UTC" {
		zone = "Z"
	} else if strings.ContainsAny(zone, "+-") {
		zone = zone[:3] + ":" + cmp.Or(strings.TrimPrefix(zone[3:], ":"), "00")
	}
	return wall.Format("2006-01-02T15:04:05.999") + zone, err
}

func (s *dateStyle) parse(cell string, clock *stamp.Parser) (int64, error) {
	wall, zone, err := s.read(cell)
	if err != nil {
		return 0, err
	}
	return clock.Resolve(wall, zone)
}

func (s *dateStyle) read(cell string) (wall time.Time, zone string, err error) {
	text, zone := dateComma.ReplaceAllString(cell, " "), ""
	if m := endingZone.FindStringSubmatchIndex(text); m != nil {
		text, zone = text[:m[3]], text[m[4]:]
	}
	if m := numericDate.FindStringSubmatch(text); m != nil {
		month, _ := strconv.Atoi(m[1])
		day, _ := strconv.Atoi(m[2])
		if month > 12 {
			month, day = day, month
		} else if day <= 12 && day != month {
			return wall, "", fmt.Errorf("the date %s could have the day or the month first: write dates as 2025-03-01", m[0])
		}
		text = fmt.Sprintf("%s-%d-%d%s", m[3], month, day, text[len(m[0]):])
	}
	if wall, err := time.Parse(s.layout, text); err == nil {
		return wall, zone, nil
	}
	for _, date := range dateLayouts {
		for _, timeOfDay := range clockLayouts {
			if wall, err := time.Parse(date+timeOfDay, text); err == nil {
				s.layout = date + timeOfDay
				return wall, zone, nil
			}
		}
	}
	return wall, "", errTime
}
