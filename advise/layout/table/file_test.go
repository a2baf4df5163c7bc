package table_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/advise/layout/table"
)

func rows(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, count-i, 13+i%15)
	}
	return text.String()
}

func read(text string) (*table.Sample, error) {
	return table.Read("s.csv", strings.NewReader(text), time.UTC)
}

func TestSpreadsheetsGiveTheSameOrder(t *testing.T) {
	want, err := read("n,day\n" + rows(200, "%d.5,2025-03-%d\n"))
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		"\ufeffOrders, exported today\r\n\r\nn;day;note\r\n" + rows(200, "%d,5;%d.03.2025;a,b\r\n"),
		"n\tday\n" + rows(200, "%d,000.50\t03/%d/2025\n"),
		rows(200, `{"n": %d, "day": "2025-03-%dT00:00:00Z"}`+"\n"),
	} {
		got, err := read(text)
		if err != nil {
			t.Fatal(err)
		}
		for i, c := range want.Columns {
			if other := got.Columns[i]; other.Name != c.Name || other.Kind != c.Kind || !slices.Equal(other.Ranks, c.Ranks) {
				t.Errorf("%.40q: column %s differs", text, c.Name)
			}
		}
	}
}

func TestALargeFileIsThinnedEvenlyAndKeepsItsOrder(t *testing.T) {
	const count = 3 * table.MaxRows
	sample, err := read("n,m\n" + rows(count, "%d,%d\n"))
	if err != nil {
		t.Fatal(err)
	}
	n := sample.Columns[0]
	middle, _ := table.Number.Parse(fmt.Sprint(count/2), nil)
	below := int(n.Position(middle) / 2)
	if slices.Reverse(n.Ranks); sample.Rows != table.MaxRows || !slices.IsSorted(n.Ranks) || below < 9700 || below > 10300 {
		t.Errorf("%d rows, of which %d are from the second half", sample.Rows, below)
	}
}

func TestBadFiles(t *testing.T) {
	good := rows(200, "%d,%d\n")
	for text, want := range map[string]string{
		"":                        "s.csv:1: no header",
		good:                      "s.csv:1: no header",
		"a,b\n1,2\n":              "s.csv: too few rows (1)",
		"a,b\n1,2,3\n" + good:     "s.csv:2: the row has 3 cells",
		"a,b\n" + good + "1":      "s.csv:202: the last row is incomplete",
		`{"a":1}` + "\n{\"b\":1}": "s.csv:2: the row has other columns",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("n,day\n", "1.5,2025-03-01\n")
	f.Add("Title\r\nn;day;note\r\n", "1,5;13.03.2025;\\N\r\n")
	f.Add("", `{"n": 1, "ok": true}`+"\n")
	f.Fuzz(func(t *testing.T, head, row string) {
		sample, err := read(head + strings.Repeat(row, table.MinRows))
		if err != nil {
			if !strings.HasPrefix(err.Error(), "s.csv") {
				t.Errorf("the error names no file: %v", err)
			}
			return
		}
		for _, c := range sample.Columns {
			if c.Kind != table.Unordered && (len(c.Ranks) != sample.Rows || slices.Max(c.Ranks) > c.Distinct()) {
				t.Errorf("column %q has the ranks %v", c.Name, c.Ranks)
			}
		}
	})
}
