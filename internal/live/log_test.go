package live

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/compress/gzip"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/collect/metrics"
	"github.com/xcloud-sla/xcloud/internal/evidence"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/replay"
)

func (r *rig) appendLog(text []byte) {
	file, err := os.OpenFile(r.settings.Log, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	r.must(err)
	defer file.Close()
	_, err = file.Write(text)
	r.must(err)
}

func (r *rig) await(what string, holds func(*Standing) bool) {
	r.t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if holds(r.settled()) {
			return
		}
	}
	r.t.Fatalf("gave up waiting for %s", what)
}

// awaitLog waits until the log has been read to its end.
func (r *rig) awaitLog() {
	r.t.Helper()
	whole, err := logs.Read([]string{r.settings.Log}, logs.Options{}, func([]collect.Query) error { return nil })
	r.must(err)
	r.await("the log", func(s *Standing) bool {
		return len(s.Log.Files) == 1 && s.Log.Files[0].Records == whole.Files[0].Records
	})
}

// endOf gives the time of the last query in some of a log.
func (r *rig) endOf(lines [][]byte) time.Time {
	return time.UnixMilli(spanOf(r.queriesOf(lines)).End - 1)
}

func (r *rig) queriesOf(lines [][]byte) (all []collect.Query) {
	r.write("piece.json", string(bytes.Join(lines, nil)))
	_, err := logs.Read([]string{r.path("piece.json")}, logs.Options{}, func(queries []collect.Query) error {
		for i := range queries {
			all = append(all, queries[i].Clone())
		}
		return nil
	})
	r.must(err)
	return all
}

// A quiet log's clock runs on in real time. These keep the rig's at what has been read, so that no stall can close a window.

func (r *rig) startAt(lines [][]byte) { r.now.Store(r.endOf(lines[:50]).UnixNano()) }

func (r *rig) awaitPiece(lines [][]byte) *Standing {
	r.awaitLog()
	r.now.Store(r.endOf(lines[max(0, len(lines)-50):]).UnixNano())
	return r.settled()
}

func recording(t *testing.T, folder string) (lines [][]byte, samples []collect.Sample) {
	packed, err := os.ReadFile(filepath.Join(folder, "postgresql.json.gz"))
	if err != nil {
		t.Fatal(err)
	}
	unpacked, _ := gzip.NewReader(bytes.NewReader(packed))
	text, _ := io.ReadAll(unpacked)
	if samples, err = metrics.Read(filepath.Join(folder, "metrics.jsonl"), nil); err != nil {
		t.Fatal(err)
	}
	return slices.Collect(bytes.Lines(text)), samples
}

const shop = `sla shop { per user  window 5s  require p95(latency) <= 60ms  penalty $1 }
	sla modelled { where command == "SELECT"  window 10s  require p95(cost) <= 60ms  penalty $1 }`

// Blame needs baselines and samples from before each restart.
func TestRecordingsMatchCheckAcrossRestarts(t *testing.T) {
	folders := []string{"../../examples/demo"}
	if shared := os.Getenv("XCLOUD_SHARED"); shared != "" {
		found, _ := filepath.Glob(filepath.Join(shared, "incidents", "*", "metrics.jsonl"))
		for _, log := range found {
			folders = append(folders, filepath.Dir(log))
		}
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			lines, samples := recording(t, folder)
			r := newRig(t, shop, Config{Log: filepath.Join(t.TempDir(), "postgresql.json"), Grace: time.Millisecond})
			_, err := r.Submit(ctx, Post{Samples: slices.Clone(samples)})
			r.must(err)
			r.startAt(lines)
			for piece := range slices.Chunk(lines, len(lines)/4+1) {
				r.appendLog(bytes.Join(piece, nil))
				r.crash()
				r.awaitPiece(piece)
			}
			job := replay.Job{Paths: []string{r.settings.Log}}
			job.Program, _ = r.settings.Load()
			job.Monitor.Metrics, err = annotate.NewMetrics(job.Program, samples)
			r.must(err)
			r.matchesCheck(job)
		})
	}
}

func TestAWarningComesWhileTheWindowIsStillMet(t *testing.T) {
	lines, samples := recording(t, "../../examples/demo") // whose disk slows down after 15 of its 25 seconds
	r := newRig(t, `sla shop { window 15s  require p95(latency) <= 100ms }`, Config{Log: filepath.Join(t.TempDir(), "postgresql.json"), Samples: samples, Grace: time.Millisecond})
	r.startAt(lines)
	for i, piece := range slices.Collect(slices.Chunk(lines, len(lines)/8)) {
		r.appendLog(bytes.Join(piece, nil))
		s := r.awaitPiece(piece)
		warnings := r.events(api.Warning)
		if len(warnings) == 0 {
			continue
		}
		if w := warnings[0]; i < 4 || w.Property != "cloud.read_latency" || w.Owner != "cloud" || s.Open[len(s.Open)-1].Status != monitor.Met {
			t.Fatalf("piece %d gave %+v, with the window %s", i, warnings, s.Open[len(s.Open)-1].Status)
		}
		return
	}
	t.Error("no warning came")
}

func TestAViolationKeepsItsPlans(t *testing.T) {
	lines, samples := recording(t, "../../examples/demo")
	r := newRig(t, shop, Config{Log: filepath.Join(t.TempDir(), "postgresql.json"), Samples: samples, Grace: time.Millisecond})
	r.startAt(lines)
	r.appendLog(bytes.Join(lines, nil))
	r.awaitPiece(lines)
	r.restart()
	s := r.settled()
	violations, err := s.Windows(ctx, WindowQuery{Filter: Filter{SLA: "shop"}, Violated: true, Limit: 100})
	r.must(err)
	for _, listed := range violations {
		w, plans, err := s.Window(ctx, Filter{}, listed.ID())
		r.must(err)
		cause := w.Blame.Causes[0]
		if svg, err := plans[0].Excerpt(cause.Node, "slow"); err != nil || !strings.Contains(string(svg), cause.Operator+" marked") {
			t.Errorf("window %s does not mark %s: %v", w.ID(), cause.Operator, err)
		}
	}
	if len(violations) != 6 || !violations[0].Open || violations[5].Open {
		t.Errorf("%d violations, of which the last should be open", len(violations))
	}
}

const secret = "hunter2"

func TestNoLiteralIsStored(t *testing.T) {
	r := newRig(t, `sla a { per text, tags.shop  window 1s  require max(latency) <= 1ms }`, Config{Log: filepath.Join(t.TempDir(), "postgresql.log"), Grace: time.Millisecond})
	sql := "select * from t where pin = '" + secret + "' /*shop='x',mail='" + secret + "'*/"
	for second := range 3 {
		prefix := fmt.Sprintf("2027-01-29 10:00:0%d.000 UTC [7] u@d LOG:  duration: ", second)
		r.appendLog([]byte(prefix + "0.500 ms  statement: begin\n" +
			prefix + "5.000 ms  plan:\n\tQuery Text: " + sql + "\n\tSeq Scan on t  (cost=0.00..1.00 rows=1 width=4)\n\t  Filter: (pin = '" + secret + "'::text)\n" +
			prefix + "6.000 ms  statement: " + sql + "\n" + prefix + "7.000 ms  execute <unnamed>: " + sql + "\n"))
	}
	r.awaitLog()
	if got := fmt.Sprint(r.report()); !strings.Contains(got, "tags.shop:x") || strings.Contains(got, secret) {
		t.Errorf("the report is %s", got)
	}
	batches, err := r.store.Evidence(ctx, representable, 0)
	r.must(err)
	stored := ""
	for _, batch := range batches {
		data, _ := r.store.EvidenceData(ctx, batch.Seq)
		queries, err := evidence.Decode(data)
		r.must(err)
		stored += fmt.Sprint(queries)
	}
	r.must(filepath.WalkDir(r.path("data"), func(path string, _ fs.DirEntry, err error) error {
		data, _ := os.ReadFile(path) // a folder has none
		stored += string(data)
		return err
	}))
	if !strings.Contains(stored, "Seq Scan") || strings.Contains(stored, secret) {
		t.Error("the store lacks the plans, or has the literal")
	}
}

func TestAFailingLogIsNeverMet(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "log")
	r := newRig(t, hourly, Config{Log: filepath.Join(folder, "postgresql.log")})
	r.post(query("2027-01-30 10:10:00", "a", 5))
	r.await("the log to fail", func(*Standing) bool { return r.Ready() != nil })
	if s := r.wait("2027-01-30 12:00:00"); s.Open[0].Status != monitor.Unknown || len(r.events(api.SourceFailing)) != 1 {
		t.Errorf("the window is %s", s.Open[0].Status)
	}
	r.must(os.Mkdir(folder, 0o700))
	r.appendLog([]byte("2027-01-30 10:20:00.000 UTC [7] a@d LOG:  duration: 0.500 ms  statement: begin\n"))
	r.awaitLog()
	r.expect(r.verdicts(), "01-30 10:00 api met 2 0.00")
}

func TestAnSLAThatTheLogCannotServeIsAFailingSource(t *testing.T) {
	log := filepath.Join(t.TempDir(), "postgresql.log")
	if err := os.WriteFile(log, nil, 0o600); err != nil { // or the first look may find it missing, which is a failure too
		t.Fatal(err)
	}
	r := newRig(t, `sla web { where application == "web"  window 1h  require max(latency) <= 1s }`, Config{Log: log})
	r.appendLog([]byte("2027-01-29 10:20:00.000 UTC [7] LOG:  duration: 0.500 ms  statement: begin\n"))
	r.awaitLog()
	if failing := r.events(api.SourceFailing); len(failing) != 1 || !strings.Contains(failing[0].Summary, "sla web cannot be judged") {
		t.Fatalf("the events are %+v", failing)
	}
	r.reload(`sla all { window 1h  require max(latency) <= 1s }`)
	r.must(r.sources.problem(fieldsSource))
}

func TestASlowOnlyLogIsUnknownUntilItShowsOtherwise(t *testing.T) {
	r := newRig(t, hourly, Config{Log: filepath.Join(t.TempDir(), "postgresql.log")})
	line := func(time string, ms float64) []byte {
		return fmt.Appendf(nil, "2027-01-29 %s:00.000 UTC [7] a@d LOG:  duration: %.3f ms  statement: select\n", time, ms)
	}
	r.appendLog(slices.Concat(line("10:10", 50), line("10:20", 50), line("12:10", 50)))
	r.awaitLog()
	r.expect(r.verdicts(), "01-29 10:00 api unknown 2 0.00  01-29 12:00 api unknown 1 0.00")
	r.appendLog(line("12:20", 0.1))
	r.awaitLog()
	r.matchesCheck(replay.Job{Paths: []string{r.settings.Log}})
	r.expect(fmt.Sprint(r.statements()[0].Line.Windows), "{2 0 0 0 0 0}")
}

func TestARecordFromTheFutureOpensNoPeriods(t *testing.T) {
	r := newRig(t, monthly("empty windows violated"), Config{Log: filepath.Join(t.TempDir(), "postgresql.log")})
	r.now.Store(at("2027-01-30 10:20:00").UnixNano())
	for _, year := range []string{"2027", "2099", "2027"} {
		r.appendLog([]byte(year + "-01-30 10:20:00.000 UTC [7] a@d LOG:  duration: 0.500 ms  statement: begin\n"))
	}
	r.awaitLog()
	r.expect(r.amounts(), "2027-01-01 gold 0.00 0")
}
