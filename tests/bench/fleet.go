package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/nats-io/nats.go"
	"github.com/prometheus/procfs"
	"golang.org/x/sync/errgroup"

	"github.com/xcloud-sla/xcloud/internal/natstest"
	"github.com/xcloud-sla/xcloud/internal/pgtest"
)

const fleetContract = p95Contract + "\nsla everyone { window 5m  require p99(latency) <= 1s }"

// A fleet is three NATS servers, a ledger, two monitors and some agents, all on this machine.
type fleet struct {
	workspace
	cluster  natstest.Cluster
	ledger   *pgtest.Server
	monitors []*server // the judge first
	agents   []*exec.Cmd
	logs     []string
	sent     atomic.Int64 // bytes of messages
}

func (w workspace) benchFleet() error {
	for _, load := range []struct {
		log          string
		agents, rate int
	}{{"plain.log", 1, 5000}, {"plain.log", 20, 5000}, {"plans.json", 8, 1000}} {
		f := &fleet{workspace: w}
		err := f.start(load.agents)
		if err == nil {
			fmt.Printf("%s, %d x %d statements a second:\n", load.log, load.agents, load.rate)
			err = f.measure(load.log, load.rate)
		}
		if err = cmp.Or(err, f.stop()); err != nil {
			return err
		}
	}
	return nil
}

func (f *fleet) start(agents int) (err error) {
	if f.cluster, err = natstest.Start(f.path("fleet"), 3); err != nil {
		return err
	}
	if f.ledger, err = pgtest.Start(context.Background(), pgtest.Config{Settings: []string{"fsync = on"}}); err != nil {
		return err
	}
	if err := os.WriteFile(f.path("fleet.sla"), []byte(fleetContract), 0o600); err != nil {
		return err
	}
	for range 2 {
		m, err := f.serve("fleet.sla", "--nats", f.cluster.URL(), "--store", f.ledger.URL(pgtest.Superuser))
		if err != nil {
			return err
		}
		f.monitors = append(f.monitors, m)
		if err := m.await("xcloud_ready", 1); err != nil {
			return err
		}
	}
	for i := range agents {
		name := fmt.Sprint("db", i)
		f.logs = append(f.logs, f.path("fleet/"+name+".log"))
		agent := exec.Command(f.path("xcloud"), "agent", "--log", f.logs[i], "--data", f.path("fleet/"+name), "--host", name, "--nats", f.cluster.URL())
		if agents == 1 { // with every sampler; more would weigh on the ledger's figure
			agent.Args = append(agent.Args, "--db", f.ledger.URL(pgtest.Superuser))
		}
		if err := cmp.Or(os.WriteFile(f.logs[i], nil, 0o600), agent.Start()); err != nil {
			return err
		}
		f.agents = append(f.agents, agent)
	}
	for range 600 { // an agent that starts late would begin with a backlog
		if listed, _ := f.monitors[0].get("/api/v1/agents"); bytes.Count(listed, []byte(`"caught_up":true`)) == agents {
			return nil
		}
		time.Sleep(100 * time.Millisecond)
	}
	return errors.New("the agents did not all report")
}

func (f *fleet) stop() (err error) {
	for _, agent := range f.agents {
		_, _ = agent.Process.Kill(), agent.Wait()
	}
	for _, m := range f.monitors {
		m.stop()
	}
	if f.cluster.Close(); f.ledger != nil {
		err = f.ledger.Close()
	}
	return cmp.Or(err, os.RemoveAll(f.path("fleet")))
}

// measure gives each stage's costs over a minute, and then times a takeover.
func (f *fleet) measure(log string, rate int) error {
	const seconds = 60
	listener, err := nats.Connect(f.cluster.URL())
	if err != nil {
		return err
	}
	defer listener.Close()
	_, err = listener.Subscribe("xcloud.messages.>", func(m *nats.Msg) { f.sent.Add(int64(len(m.Data))) })
	stages := []struct {
		name string
		pids []int
	}{
		{"agents", pids(f.agents, func(c *exec.Cmd) int { return c.Process.Pid })},
		{"NATS, 3 nodes", pids(f.cluster, func(s *natstest.Server) int { return s.Process.Pid })},
		{"standby", []int{f.monitors[1].process.Process.Pid}}, {"judge", []int{f.monitors[0].process.Process.Pid}}, {"PostgreSQL", []int{f.ledger.PID()}},
	}
	before := make([]float64, len(stages))
	for i, stage := range stages {
		before[i], _ = usage(stage.pids)
	}
	walBefore, failed := f.ask("SELECT pg_current_wal_lsn() - '0/0'")
	start, total := time.Now(), float64(seconds*rate*len(f.agents))
	logged, unwritten := f.feed(log, rate, seconds)
	if err := cmp.Or(err, failed, unwritten, f.monitors[0].await(`xcloud_queries_total{outcome="completed"}`, total)); err != nil {
		return err
	}
	took := time.Since(start).Seconds()
	for i, stage := range stages {
		cpu, peak := usage(stage.pids)
		fmt.Printf("  %-14s %6.2f µs a statement, %5.1f%% of a core each, %4d MB at most\n",
			stage.name, (cpu-before[i])/total*1e6, (cpu-before[i])/took/float64(len(stage.pids))*100, peak/1e6)
	}
	wal, err := f.ask("SELECT pg_current_wal_lsn() - '0/0'")
	stored, failed := f.ask("SELECT pg_total_relation_size('xcloud.evidence')")
	fmt.Printf("  bytes a statement: %.0f logged, %.1f sent, %.1f stored, %.1f of WAL\n", float64(logged)/total, float64(f.sent.Load())/total, stored/total, (wal-walBefore)/total)

	start = time.Now()
	err = cmp.Or(err, failed, f.monitors[0].process.Process.Kill(), f.monitors[1].await(`xcloud_queries_total{outcome="completed"}`, total))
	fmt.Printf("  takeover after kill -9, with %.0f statements in open windows: %.1f s\n", total, time.Since(start).Seconds())
	return cmp.Or(err, f.monitors[1].counts(int(total)))
}

// feed writes the records of a log to each agent's, dated now, and gives how many bytes that came to.
func (f *fleet) feed(log string, rate, seconds int) (int64, error) {
	const stamp, ticks = "2006-01-02 15:04:05.000", 10 // a second
	source, err := os.Open(f.path(log))
	if err != nil {
		return 0, err
	}
	defer source.Close()
	text, err := io.ReadAll(io.LimitReader(source, 100e6))
	lines := slices.Collect(bytes.Lines(text[:bytes.LastIndexByte(text, '\n')+1]))
	dated := regexp.MustCompile(`\d{4}-\d\d-\d\d \d\d:`).FindIndex(text)
	if err != nil || dated == nil {
		return 0, cmp.Or(err, errors.New(log+" has no dates"))
	}
	var written atomic.Int64
	var writers errgroup.Group
	for host, path := range f.logs {
		writers.Go(func() error {
			file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
			start, next, chunk := time.Now(), host*1000, []byte(nil)
			for tick := 0; tick < seconds*ticks && err == nil; tick++ {
				from := start.Add(time.Duration(tick) * time.Second / ticks)
				time.Sleep(time.Until(from.Add(time.Second / ticks)))
				chunk = chunk[:0]
				for i := range rate / ticks {
					line := lines[next%len(lines)]
					chunk = from.Add(time.Duration(i)*time.Second/time.Duration(rate)).UTC().AppendFormat(append(chunk, line[:dated[0]]...), stamp)
					chunk, next = append(chunk, line[dated[0]+len(stamp):]...), next+1
				}
				_, err = file.Write(chunk)
				written.Add(int64(len(chunk)))
			}
			return cmp.Or(err, file.Close())
		})
	}
	err = writers.Wait()
	return written.Load(), err
}

func (f *fleet) ask(query string) (value float64, err error) {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, f.ledger.URL(pgtest.Superuser))
	if err != nil {
		return 0, err
	}
	defer conn.Close(ctx)
	err = conn.QueryRow(ctx, query).Scan(&value)
	return value, err
}

func pids[Process any](all []Process, pid func(Process) int) (ids []int) {
	for _, p := range all {
		ids = append(ids, pid(p))
	}
	return ids
}

// usage gives the CPU seconds of some processes and their children, and the largest peak of resident bytes. It needs Linux.
func usage(ids []int) (cpu float64, peak uint64) {
	all, _ := procfs.AllProcs()
	for _, p := range all {
		if stat, err := p.Stat(); err == nil && (slices.Contains(ids, p.PID) || slices.Contains(ids, stat.PPID)) {
			status, _ := p.NewStatus()
			cpu, peak = cpu+stat.CPUTime()+float64(stat.CUTime+stat.CSTime)/100, max(peak, status.VmHWM)
		}
	}
	return cpu, peak
}
