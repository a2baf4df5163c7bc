//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"golang.org/x/sync/errgroup"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/pgtest"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/simulate"
)

// stretch multiplies all of a workload's times, whose queries are shorter than a round trip allows.
const stretch = 3

// A workload is one of the simulator's, for a real server.
type workload struct {
	name     string
	contract string
	program  *compiler.Program
	users    []string
}

func newWorkload(name string) (w workload, err error) {
	w.name = name
	sample, err := simulate.Named(name, simulate.Traffic{Duration: time.Second})
	if err != nil {
		return w, err
	}
	w.contract = regexp.MustCompile(`\d+ms`).ReplaceAllStringFunc(sample.Program.Files[0].Text, func(text string) string {
		ms, _ := strconv.Atoi(strings.TrimSuffix(text, "ms"))
		return fmt.Sprint(ms*stretch, "ms")
	})
	seen := map[string]bool{}
	for _, a := range sample.Arrivals(1) {
		if user := a.Kind.Query.User; !seen[user] {
			seen[user], w.users = true, append(w.users, user)
		}
	}
	w.program, err = compiler.Compile(name, strings.NewReader(w.contract))
	return w, err
}

func (w workload) arrivals(load float64, length time.Duration, seed uint64) ([]simulate.Arrival, error) {
	traffic, err := simulate.Named(w.name, simulate.Traffic{Load: load, Duration: length / stretch})
	if err != nil {
		return nil, err
	}
	return traffic.Arrivals(seed), nil
}

func connect(ctx context.Context, port int, user string) (*pgconn.PgConn, error) {
	return pgconn.Connect(ctx, fmt.Sprintf("postgres://%s@%s/%s?sslmode=disable", user, address(port), pgtest.Database))
}

// A pace turns a run time into a query that keeps the server's core busy for so long.
type pace struct{ fixed, perRow float64 } // seconds

func countTo(template uint64, rows int) string {
	return fmt.Sprintf("SELECT count(*) AS q%d FROM (SELECT generate_series(1, %d)) numbers", template, rows)
}

func (p pace) query(a simulate.Arrival) string {
	return countTo(a.Kind.Shape.Template, max(1, int((stretch*a.Runs.Seconds()-p.fixed)/p.perRow)))
}

// measurePace saturates the server directly with two sizes of query, on either side of the usual.
func (r *rig) measurePace(ctx context.Context) (pace, error) {
	const few, many, trials = 5_000, 40_000, 5
	// A thousand backends take a while to exit, which would slow the first trials.
	for r.server.Exec(ctx, "SELECT 1 / (count(*) < 3)::int FROM pg_stat_activity WHERE backend_type = 'client backend'") != nil {
		time.Sleep(100 * time.Millisecond)
	}
	seconds := map[int][]float64{}
	for range trials {
		for _, rows := range []int{few, many} {
			each, err := r.saturate(ctx, countTo(0, rows))
			if err != nil {
				return pace{}, err
			}
			seconds[rows] = append(seconds[rows], each)
		}
	}
	perRow := (median(seconds[many]) - median(seconds[few])) / (many - few)
	return pace{median(seconds[few]) - few*perRow, perRow}, nil
}

// saturate gives the seconds for each query, when the server always has one.
func (r *rig) saturate(ctx context.Context, query string) (float64, error) {
	var done atomic.Int64
	var group errgroup.Group
	start := time.Now()
	for range slots {
		group.Go(func() error {
			conn, err := connect(ctx, r.server.Port, pgtest.Superuser)
			if err != nil {
				return err
			}
			defer conn.Close(ctx)
			for ; err == nil && time.Since(start) < 300*time.Millisecond; done.Add(1) {
				_, err = conn.Exec(ctx, query).ReadAll()
			}
			return err
		})
	}
	err := group.Wait()
	return time.Since(start).Seconds() / float64(done.Load()), err
}

// A pool is a tenant's connections. Like those of pgx and database/sql, it hands out the one last used.
type pool struct {
	free chan struct{}
	mu   sync.Mutex
	idle []*pgconn.PgConn
}

func (p *pool) take() *pgconn.PgConn {
	<-p.free
	p.mu.Lock()
	defer p.mu.Unlock()
	conn := p.idle[len(p.idle)-1]
	p.idle = p.idle[:len(p.idle)-1]
	return conn
}

func (p *pool) give(conn *pgconn.PgConn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, conn)
	p.free <- struct{}{}
}

type pools map[string]*pool

func openPools(ctx context.Context, port int, users []string) (pools, error) {
	all := pools{}
	for _, user := range users {
		all[user] = &pool{free: make(chan struct{}, *connections/len(users))}
		for range cap(all[user].free) {
			conn, err := connect(ctx, port, user)
			if err == nil {
				all[user].give(conn)
				_, err = conn.Exec(ctx, countTo(99, 1)).ReadAll() // which fills the backend's caches
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return all, nil
}

func (p pools) close(ctx context.Context) {
	for _, pool := range p {
		for _, conn := range pool.idle {
			_ = conn.Close(ctx)
		}
	}
}

// An outcome is some runs, as their clients timed them.
type outcome struct {
	queries, refused int
	starved          int // found no free connection, and so waited outside the proxy
	owed             float64
	worst            time.Duration
}

// play sends each query when it is due, whatever has become of the earlier ones, and bills from when it was due.
func (o *outcome) play(ctx context.Context, w workload, p pace, from pools, arrivals []simulate.Arrival) error {
	queries, failures := make([]collect.Query, len(arrivals)), make([]error, len(arrivals))
	var clients sync.WaitGroup
	start := time.Now()
	if sla := w.program.SLAs[0]; len(sla.Requirements) > 0 { // so that the gateway's windows are those of the bill
		start = time.UnixMilli(sla.Grid().Window(start.UnixMilli()).End)
	}
	for i, a := range arrivals {
		due, pool := start.Add(stretch*a.At), from[a.Kind.Query.User]
		if time.Sleep(time.Until(due)); len(pool.free) == 0 {
			o.starved++
		}
		clients.Go(func() {
			conn := pool.take()
			_, failures[i] = conn.Exec(ctx, p.query(a)).ReadAll()
			queries[i] = collect.Query{End: time.Now(), Latency: time.Since(due), User: a.Kind.Query.User}
			pool.give(conn)
		})
	}
	clients.Wait()
	for i, err := range failures {
		o.worst = max(o.worst, queries[i].Latency)
		if refusal := (*pgconn.PgError)(nil); errors.As(err, &refusal) && refusal.Code == "53000" {
			queries[i].Outcome, queries[i].Latency = collect.CutShort, 0
			o.refused++
		} else if err != nil {
			return err
		}
	}
	m := monitor.New(w.program, monitor.Options{})
	err := m.Add(queries...)
	for _, window := range m.Close() {
		owed, _ := window.Bill.Total().Float64()
		o.owed += owed
	}
	o.queries += len(queries)
	return err
}
