package main

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/xcloud-sla/xcloud/api"
)

// A server is a running `xcloud serve`.
type server struct {
	url     string
	process *exec.Cmd
}

// serve starts one with a new ledger.
func (w workspace) serve(args ...string) (*server, error) {
	if err := os.RemoveAll(w.path("ledger")); err != nil {
		return nil, err
	}
	return w.resume(args...)
}

// resume starts a server on the ledger that the last one left.
func (w workspace) resume(args ...string) (*server, error) {
	s := &server{process: exec.Command(w.path("xcloud"), slices.Concat([]string{"serve", "--listen=127.0.0.1:0", "--data=ledger"}, args)...)}
	s.process.Dir = string(w)
	output, err := s.process.StderrPipe()
	if err = cmp.Or(err, s.process.Start()); err != nil {
		return nil, err
	}
	lines := bufio.NewScanner(output)
	for s.url == "" && lines.Scan() {
		_, s.url, _ = strings.Cut(lines.Text(), "serving on ")
	}
	if s.url == "" {
		return nil, errors.New("xcloud serve did not start")
	}
	go func() { _, _ = io.Copy(io.Discard, output) }()
	return s, nil
}

// stop gives the peak of its memory, in megabytes. The kernel's figure at exit would be no less than this process's own.
func (s *server) stop() int64 {
	_, peak := usage([]int{s.process.Process.Pid})
	_, _ = s.process.Process.Signal(os.Interrupt), s.process.Wait()
	return int64(peak / 1e6)
}

func (s *server) get(path string) ([]byte, error) {
	response, err := http.Get(s.url + path)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", path, response.Status)
	}
	return io.ReadAll(response.Body)
}

// await waits for a metric to reach a value.
func (s *server) await(metric string, value float64) error {
	pattern := regexp.MustCompile(`\n` + regexp.QuoteMeta(metric) + ` (\S+)`)
	for deadline := time.Now().Add(5 * time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		metrics, _ := s.get("/metrics")
		if found := pattern.FindSubmatch(metrics); found != nil {
			if got, _ := strconv.ParseFloat(string(found[1]), 64); got == value {
				return nil
			}
		}
	}
	return fmt.Errorf("%s did not reach %v", metric, value)
}

// counts checks that the server has done all the work.
func (s *server) counts(queries int) error {
	var summary api.Summary
	report, err := s.get("/api/v1/report")
	if err = cmp.Or(err, json.Unmarshal(report, &summary)); err == nil && summary.Queries != queries {
		err = fmt.Errorf("the server counts %d queries, not %d", summary.Queries, queries)
	}
	return err
}

func (w workspace) benchServe() error {
	for _, log := range []string{"plain.log", "long.log", "plans.json"} {
		if err := w.follow(log); err != nil {
			return err
		}
	}
	return cmp.Or(w.ingest(1000), w.ingest(10_000), w.browse("1h-10000.sla", "many.log"), w.browse("5m-10000.sla", "many.log"))
}

// follow times a server from its start until it has caught up, by turns with check.
func (w workspace) follow(log string) error {
	var checks, follows []measured
	for range *runs {
		check := exec.Command(w.path("xcloud"), "check", "p95.sla", log, "--format=json")
		check.Dir = string(w)
		start := time.Now()
		output, _ := check.Output() // it exits with 1 if an SLA is violated
		checks = append(checks, measured{time.Since(start), peakBytes(check.ProcessState.SysUsage().(*syscall.Rusage)) / 1e6})
		var summary api.Summary
		if err := json.Unmarshal(output, &summary); err != nil {
			return err
		}
		start = time.Now()
		s, err := w.serve("p95.sla", "--log", log)
		if err != nil {
			return err
		}
		err = s.await("xcloud_behind", 0)
		took := time.Since(start)
		err = cmp.Or(err, s.counts(summary.Queries))
		if follows = append(follows, measured{took, s.stop()}); err != nil {
			return err
		}
	}
	printRow(log+": check, serve", median(checks), median(follows))
	return nil
}

// ingest posts for ten seconds from four connections, for 100 tenants.
func (w workspace) ingest(batchSize int) error {
	stamp := time.Date(2020, 1, 1, 1, 1, 1, 0, time.UTC)
	var batch api.Batch
	for range batchSize {
		batch.Queries = append(batch.Queries, api.Query{
			End: stamp.Add(time.Duration(rand.IntN(1e6)) * time.Microsecond), Latency: float64(rand.IntN(1e5)) / 1e6,
			User: fmt.Sprint("t", rand.IntN(100)), Database: "shop", SQL: fmt.Sprint("SELECT total, status FROM orders WHERE id = ", rand.IntN(1e6)),
		})
	}
	body, _ := json.Marshal(batch) // it always encodes
	s, err := w.serve("p95.sla")
	if err != nil {
		return err
	}
	var posted atomic.Int64
	var posters errgroup.Group
	start := time.Now()
	for range 4 {
		posters.Go(func() (err error) {
			const toSeconds = "2006-01-02T15:04:05"
			for err == nil && time.Since(start) < 10*time.Second {
				err = s.post(posted.Add(1), bytes.ReplaceAll(body, []byte(stamp.Format(toSeconds)), []byte(time.Now().UTC().Format(toSeconds))))
			}
			return err
		})
	}
	err = posters.Wait()
	queries := int(posted.Load()) * batchSize
	rate := float64(queries) / time.Since(start).Seconds()
	err = cmp.Or(err, s.counts(queries))
	fmt.Printf("posts of %d queries: %.0f queries a second, %d MB\n", batchSize, rate, s.stop())
	return err
}

func (s *server) post(key int64, body []byte) error {
	request, _ := http.NewRequest(http.MethodPost, s.url+"/api/v1/batches", bytes.NewReader(body)) // the URL has been used before
	request.Header = http.Header{"Content-Type": {"application/json"}, api.KeyHeader: {fmt.Sprint(key)}}
	for {
		request.Body = io.NopCloser(bytes.NewReader(body))
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return err
		}
		answer, _ := io.ReadAll(response.Body)
		switch response.Body.Close(); response.StatusCode {
		case http.StatusOK:
			return nil
		case http.StatusTooManyRequests, http.StatusServiceUnavailable:
			time.Sleep(10 * time.Millisecond)
		default:
			return fmt.Errorf("%s: %s", response.Status, answer)
		}
	}
}

// browse times reading a log, each page and route on it, and a restart.
func (w workspace) browse(contract, log string) error {
	start := time.Now()
	s, err := w.serve(contract, "--log", log)
	if err != nil {
		return err
	}
	err = s.await("xcloud_behind", 0)
	fmt.Printf("serve %s --log %s: caught up in %.1f s; slowest of %d, in ms:\n ", contract, log, time.Since(start).Seconds(), *runs)
	pages := []string{"/", "/slas", "/slas?q=t9", "/series?id=1", "/statements", "/metrics"}
	for _, route := range []string{"slas", "windows", "violations", "bounds", "statements", "statements?format=csv", "events", "sources", "agents"} {
		pages = append(pages, api.Prefix+"/"+route)
	}
	var violations api.Page[api.Window]
	if listed, _ := s.get(api.Prefix + "/violations"); json.Unmarshal(listed, &violations) == nil && len(violations.Items) > 0 {
		pages = append(pages, "/window?id="+violations.Items[0].ID, api.Prefix+"/windows/"+violations.Items[0].ID)
	}
	for _, page := range append(pages, api.Prefix+"/report") {
		var slowest time.Duration
		for range *runs {
			start := time.Now()
			_, failed := s.get(page)
			slowest, err = max(slowest, time.Since(start)), cmp.Or(err, failed)
		}
		fmt.Printf(" %.24s %.0f", strings.Replace(page, api.Prefix+"/", "api:", 1), slowest.Seconds()*1000)
	}
	megabytes := s.stop()
	if start = time.Now(); err != nil {
		return err
	}
	if s, err = w.resume(contract, "--log", log); err != nil {
		return err
	}
	err = s.await("xcloud_behind", 0)
	fmt.Printf("\n  %d MB; a restart takes %.1f s\n", megabytes, time.Since(start).Seconds())
	s.stop()
	return err
}
