package metrics_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/xcloud-sla/xcloud/collect/metrics"
)

func longTable(rows int) string {
	var text strings.Builder
	text.WriteString("time,name,value,host\n")
	for i := range rows {
		fmt.Fprintf(&text, "%d,cloud.rtt (ms),%d.%d,db1\n", 1740830401+i, i%7, i%1000)
	}
	return text.String()
}

func TestMemoryForEachRow(t *testing.T) {
	const rows, most = 100_000, 500
	text := longTable(rows)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	samples, err := read(text)
	runtime.ReadMemStats(&after)
	if each := (after.TotalAlloc - before.TotalAlloc) / rows; err != nil || len(samples) != rows || each > most {
		t.Errorf("%d samples, %v, and %d bytes allocated for each; want at most %d", len(samples), err, each, most)
	}
}

func TestTooManySamples(t *testing.T) {
	const columns = 100
	text := strings.Repeat("db.x,", columns) + "\n" + strings.Repeat(strings.Repeat("1,", columns)+"\n", metrics.MaxSamples/columns+1)
	if _, err := read(text); err == nil || !strings.Contains(err.Error(), ":40002: the file holds over 4000000 samples") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkRead(b *testing.B) {
	text := longTable(1_000_000)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := read(text); err != nil {
			b.Fatal(err)
		}
	}
}
