package provider

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/collect/metrics"
	"github.com/xcloud-sla/xcloud/collect/sheet"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/plan/postgres"
	"github.com/xcloud-sla/xcloud/replay"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// phases writes the records from before a fault to one log, and the rest to another.
func phases(t *testing.T, dir string, fault time.Time) (healthy, faulty string) {
	file := must(os.Open(filepath.Join(dir, "postgresql.json.gz")))
	defer file.Close()
	var before, after strings.Builder
	for line := range strings.Lines(string(must(io.ReadAll(must(sheet.Decompress(bufio.NewReader(file))))))) {
		if line < `{"timestamp":"`+fault.Format(time.DateTime) {
			before.WriteString(line)
		} else {
			after.WriteString(line)
		}
	}
	write := func(name, text string) string {
		path := filepath.Join(t.TempDir(), name)
		return must(path, os.WriteFile(path, []byte(text), 0o644))
	}
	return write("healthy.json", before.String()), write("faulty.json", after.String())
}

// meanOf is a stock property over the whole of a log.
func meanOf(job replay.Job, property string) float64 {
	g, survey := annotate.NewGraph(job.Program), annotate.NewSurvey(job.Program, "", time.Time{}, time.Time{})
	must(logs.Read(job.Paths, logs.Options{}, func(queries []collect.Query) error {
		for _, q := range queries {
			var trace annotate.Trace
			g.Build(&q, must(postgres.ParseLogged(q.Plan.String())))
			g.Trace(&trace)
			if survey.Add(&trace); survey.From.IsZero() {
				survey.From = q.End
			}
			survey.To = q.End
		}
		return nil
	}))
	o := annotate.Observation{Program: job.Program, Survey: survey, Metrics: job.Monitor.Metrics}
	return o.Value(annotate.Instance{Property: job.Program.Property(property)})
}

// p95s gives the p95 of a log as recorded, and as predicted for another value of a property.
func p95s(job replay.Job, property string, seconds float64) (recorded, predicted float64) {
	table := fmt.Sprintf("name,price,%s\nother,0,%.9fs\n", property, seconds)
	r := must(Rank(must(ReadOffers("offers.csv", strings.NewReader(table), job.Program, 0)), job))
	return r.Recorded.Worst().Metric.Float(), r.Bids[0].Worst().Metric.Float()
}

// predict gives the greater relative error in the healthy p95, with metrics and without. It also shows the reverse prediction.
func predict(t *testing.T, dir, faultStart, property string) (toFast float64) {
	program := must(compiler.Compile("a.sla", strings.NewReader("sla a { window 1d require p95(latency) <= 60ms penalty $1 }")))
	healthyLog, faultyLog := phases(t, dir, must(time.Parse(time.RFC3339, faultStart)))
	for _, samples := range [][]collect.Sample{nil, must(metrics.Read(filepath.Join(dir, "metrics.jsonl"), nil))} {
		if samples == nil && property == "cloud.rtt" { // only metrics record it
			continue
		}
		healthy := replay.Job{Program: program, Paths: []string{healthyLog}}
		healthy.Monitor.Metrics = must(annotate.NewMetrics(program, samples))
		faulty := healthy
		faulty.Paths = []string{faultyLog}
		fastValue, slowValue := meanOf(healthy, property), meanOf(faulty, property)
		slow, predictedFast := p95s(faulty, property, fastValue)
		fast, predictedSlow := p95s(healthy, property, slowValue)
		t.Logf("metrics %v: %s of %.3fms and %.3fms; fast p95 %.1fms, predicted %.1fms (%+.1f%%); slow p95 %.1fms, predicted %.1fms (%+.1f%%)",
			samples != nil, property, 1e3*fastValue, 1e3*slowValue, 1e3*fast, 1e3*predictedFast, 100*(predictedFast/fast-1), 1e3*slow, 1e3*predictedSlow, 100*(predictedSlow/slow-1))
		toFast = max(toFast, math.Abs(predictedFast/fast-1))
		if predictedFast > slow || predictedSlow < fast {
			t.Error("a prediction moves the wrong way")
		}
	}
	return toFast
}

func TestAccuracyOnTheDemo(t *testing.T) {
	if toFast := predict(t, "../../examples/demo", "2027-01-02T07:00:55Z", "cloud.read_latency"); toFast > 0.25 {
		t.Errorf("the p95 on the fast disk is off by %.0f%%", 100*toFast)
	}
}

// Where a second fault came with the slow disk or network, no offer brings the healthy phase back. Those figures are only shown.
func TestAccuracyOnIncidents(t *testing.T) {
	if os.Getenv("XCLOUD_SHARED") == "" {
		t.Skip("XCLOUD_SHARED is not set")
	}
	dir := filepath.Join(os.Getenv("XCLOUD_SHARED"), "incidents")
	for line := range strings.Lines(string(must(os.ReadFile(filepath.Join(dir, "labels.tsv"))))) {
		cells := strings.Split(line, "\t")
		for cause, property := range map[string]string{"slow_disk": "cloud.read_latency", "slow_network": "cloud.rtt"} {
			if id, fault, start := cells[0], cells[1], cells[3]; strings.Contains(fault, cause) {
				t.Run(id+"_"+fault, func(t *testing.T) {
					if toFast := predict(t, filepath.Join(dir, id), start, property); fault == cause && toFast > 0.25 {
						t.Errorf("the healthy p95 is off by %.0f%%", 100*toFast)
					}
				})
			}
		}
	}
}
