package logs_test

import (
	"strings"
	"testing"

	"github.com/xcloud-sla/xcloud/collect/logs"
)

var tables = []struct {
	name, text, note string
	want             []string
}{
	{"every column", "time,latency_ms,user,database,application,host,sql,status,Region\n" +
		"2025-03-01T12:00:02Z,,acme,,,,b,timeout,\n2025-03-01T13:00:01+01:00,12.5,acme,shop,web,db1,\"a, b\",ok,eu\n", "",
		[]string{"1s 12.5ms <acme/shop/web//db1> Region=eu a, b", "2s cut <acme> b"}},
	{"a spreadsheet", "Queries in March;;\n\nEND TIME;Latency (ms);Failed\r\n;;\r\n01.03.2025 12:00:01;1,250;no\r\n1 Mar 2025 12:00:02;1.000,5;no\r\n", "read as UTC",
		[]string{"1s 1.25ms", "2s 1.0005s"}},
	{"tabs and Unix times", "timestamp\tduration\n1740830401.5\t0.012\n1740830402000\t7 ms\n", "read as seconds",
		[]string{"1.5s 12ms", "2s 7ms"}},
	{"a date beside a time", "date,time,latency\n\"Mar 1, 2025\",12:00:01 PM UTC,1m30s\n3/13/2025,12:00:00Z,1s\n", "",
		[]string{"1s 1m30s date=Mar 1, 2025", "288h0m0s 1s date=3/13/2025"}},
	{"JSON Lines", `{"end":"2025-03-01T12:00:01Z","latency":0.5,"labels":{"user":"x"},"n":3}` + "\n\n" +
		`{"time":1740830402,"failed":true,"query":"a"}` + "\n" + `{"time":17408`, "truncated",
		[]string{"1s 500ms user=x n=3", "2s failed a"}},
}

func TestTables(t *testing.T) {
	for _, test := range tables {
		t.Run(test.name, func(t *testing.T) {
			path := write(t, t.TempDir(), "queries", test.text)[0]
			r := read(logs.Options{}, path, path)
			r.expect(t, test.want...)
			if r.expectNote(t, test.note); len(r.Gaps) > 0 || r.queries[0].End.After(r.queries[1].End) {
				t.Errorf("gaps %v; order %v", r.Gaps, r.queries)
			}
		})
	}
}

func TestBadRows(t *testing.T) {
	const good = "2025-03-01T12:00:01Z,1,ok\n"
	for row, want := range map[string]string{
		"01/02/2024 10:00:00,1,ok":        `:3: column "time": the date 01/02/2024 could have the day or the month first`,
		"secret,1,ok":                     `:3: column "time": expected a date and time`,
		"2025-02-30T12:00:01Z,1,ok":       `:3: column "time": expected a date and time`,
		"2025-03-01 12:00:01 IST,1,ok":    "--log-timezone",
		"2025-03-01T12:00:01Z,-1,ok":      `:3: column "latency_ms": expected a duration`,
		"2025-03-01T12:00:01Z,NaN,ok":     `:3: column "latency_ms": expected a duration`,
		`2025-03-01T12:00:01Z,"1,234",ok`: "decimals or thousands",
		"2025-03-01T12:00:01Z,,ok":        ":3: the latency is missing",
		"2025-03-01T12:00:01Z,1,secret":   `:3: column "status"`,
		"2025-03-01T12:00:01Z,1,5,ok":     ":3: the row has 4 cells and the header 3",
	} {
		readText("time,latency_ms,status\n"+good+row+"\n"+good, logs.Options{}).expectError(t, want)
	}
}

func TestABadFirstRowIsNoTitle(t *testing.T) {
	readText(`{"time":1740830401,"latency":Infinity}`+"\n"+`{"time":1740830402,"latency":1}`, logs.Options{}).expectError(t, ":1: the line is not a JSON object")
}

func TestALongTableMustBeInOrder(t *testing.T) {
	text := "time,latency\n" + strings.Repeat("1740830401,1\n", 100_000) + "1740830000,1\n"
	readText(text, logs.Options{}).expectError(t, ":100002: the row is 6m41s out of order")
}

func TestSQLIsNotAHeader(t *testing.T) {
	readText(stderr("1s 1 duration: 0.5 ms  statement: select|time, latency|from t"), logs.Options{}).expect(t, "1s 500µs select|time, latency|from t")
}

func TestASpreadsheetsDayNumberIsNotSeconds(t *testing.T) {
	readText("time,latency\n45729.41667,1\n", logs.Options{}).expectError(t, ":2:", "days as a spreadsheet")
	for _, text := range []string{"time_s,latency\n45729.5,1\n", "time,latency\n0,1\n45729.5,1\n"} {
		if r := readText(text, logs.Options{}); r.err != nil || r.queries[len(r.queries)-1].End.UnixMilli() != 45729500 {
			t.Errorf("%q: got %v, %v", text, r.queries, r.err)
		}
	}
}
