package metrics_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/metrics"
)

func read(text string) ([]collect.Sample, error) { return metrics.Read("-", strings.NewReader(text)) }

func describe(s collect.Sample) string {
	text := fmt.Sprintf("%d: %s %v%s", s.Place.Line, s.Name, s.Value, s.Unit)
	if !s.Time.IsZero() {
		text += s.Time.Format(" at Jan 2 15:04:05")
	}
	for _, label := range s.Labels {
		text += " " + label.Key + "=" + label.Value
	}
	return text
}

var files = []struct {
	name, text string
	want       []string
}{
	{"JSON Lines", `{"time":"2025-03-01T13:00:01+01:00","name":"cloud.rtt_ms","value":5e-1,"host":"a"}` + "\n\n" +
		`{"name":"db.size","value":"100MB","labels":{"relation":"t","name":"x"}}` + "\n" + `{"name":"db.size","value":null}`,
		[]string{"1: cloud.rtt_ms 0.5 at Mar 1 12:00:01 host=a", "3: db.size 100MB relation=t name=x"}},
	{"wide JSON Lines", `{"time":1740830401,"cloud.IOPS":-3,"db.x":"5 %"}`,
		[]string{"1: cloud.IOPS -3 at Mar 1 12:00:01", "1: db.x 5% at Mar 1 12:00:01"}},
	{"long", "time,name,value,unit\n2025-03-01 12:00:01,cloud.rate,100MB/s,\n,db.size(Orders),2,GB\n,db.x,,\n",
		[]string{"2: cloud.rate 100MB/s at Mar 1 12:00:01", "3: db.size(Orders) 2GB"}},
	{"wide", "Time\tHost\tcloud.rtt (ms)\tdb.x\n1 Mar 2025 12:00\ta\t0.2\t\n1 Mar 2025 12:01\t\t3us\tNULL\n",
		[]string{"2: cloud.rtt 0.2ms at Mar 1 12:00:00 Host=a", "3: cloud.rtt 3us at Mar 1 12:01:00"}},
	{"a spreadsheet", "\ufeffcloud.rtt and others in March;;\r\n;;\r\nTIME;CLOUD.RTT_MS;Db.Size(Orders)\r\n;;\r\n01.03.2025 12:00:01;1,250;-1.000,5 MB\r\n",
		[]string{"5: CLOUD.RTT_MS 1.25 at Mar 1 12:00:01", "5: Db.Size(Orders) -1000.5MB at Mar 1 12:00:01"}},
	{"carriage returns", "db.x\r7\r", []string{"2: db.x 7"}},
	{"UTF-16", "\xff\xfed\x00b\x00.\x00x\x00\n\x007\x00", []string{"2: db.x 7"}},
}

func TestFiles(t *testing.T) {
	packer, _ := zstd.NewWriter(nil)
	for _, test := range files {
		t.Run(test.name, func(t *testing.T) {
			for _, text := range []string{test.text, gzipped(test.text), string(packer.EncodeAll([]byte(test.text), nil))} {
				samples, err := read(text)
				var got []string
				for _, s := range samples {
					got = append(got, describe(s))
				}
				if err != nil || !slices.Equal(got, test.want) {
					t.Errorf("got %q, %v; want %q", got, err, test.want)
				}
			}
		})
	}
}

func gzipped(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	fmt.Fprint(w, text)
	w.Close()
	return packed.String()
}

func TestBadFiles(t *testing.T) {
	const header = "time,name,value\n"
	for text, want := range map[string]string{
		"":                                        ":1: no samples",
		"2025-03-01T12:00:01Z,db.x,1\n":           ":1: no samples",
		header + ",db.x,\n":                       ":2: no samples",
		header + ",db.x,NaN\n":                    `:2: column "value": expected a number`,
		header + ",db.x,1e999\n":                  `:2: column "value": expected a number`,
		header + ",db.x,1m30s\n":                  `:2: column "value": expected a number`,
		header + ",db.x,\"1,234\"\n":              "decimals or thousands",
		header + ",db.x,0,5\n":                    ":2: the row has 4 cells",
		header + ",db.x,1\n,db.x":                 ":3: the last row is incomplete",
		header + ",,1\n":                          ":2: the value has no name",
		header + "01/02/2025 10:00,db.x,1\n":      "the day or the month first",
		header + "45717.5,db.x,1\n":               `:2: column "time": the number could count seconds, or days`,
		header + "5717.5,db.x,1\n":                `:2: column "time": the time is before 1990`,
		header + "2025-03-01 12:00 IST,db.x,1\n":  "IST is ambiguous: write times as",
		"when,db.x\n2025-03-01T12:00:01Z,1\n":     `:2: column "when": it holds a time`,
		`{"db.x":1}` + "\n" + `{"name":"db.x"}`:   ":2: the row needs a name and a value",
		`{"db.x":1}` + "\n[]\n":                   ":2: the line is not a JSON object",
		gzipped(header + ",db.x,1\n,db.y,2")[:30]: "unexpected EOF",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v; want %q", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, test := range files {
		f.Add(test.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		samples, err := read(text)
		if (err == nil) == (len(samples) == 0) || err != nil && !strings.HasPrefix(err.Error(), "(standard input):") {
			t.Fatalf("%d samples, and the error %v", len(samples), err)
		}
		for _, s := range samples {
			if s.Name == "" || s.Place.Line < 1 || math.IsNaN(s.Value) || math.IsInf(s.Value, 0) {
				t.Fatalf("bad sample %+v", s)
			}
		}
	})
}
