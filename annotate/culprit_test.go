package annotate_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/plan"
	"github.com/xcloud-sla/xcloud/plan/postgres"
	"github.com/xcloud-sla/xcloud/slack"
)

// A step is a node of a plan, with its time in milliseconds.
type step struct {
	depth                   int
	name                    string
	expected, rows, removed int
	ms                      float64
}

func explained(steps ...step) string {
	var text strings.Builder
	for _, s := range steps {
		indent := strings.Repeat("      ", s.depth)
		if s.depth > 0 {
			text.WriteString(indent[4:] + "->  ")
		}
		fmt.Fprintf(&text, "%s  (cost=0..1 rows=%d width=4) (actual time=0..%g rows=%d loops=1)\n", s.name, s.expected, s.ms, s.rows)
		fmt.Fprintf(&text, "%s  Rows Removed by Filter: %d\n", indent, s.removed)
	}
	return text.String()
}

// An episode is a window in which one statement ran with one plan.
type episode struct {
	plan              string
	outside           time.Duration // of each query's latency, what the plan does not show
	cpuWait, cpuOther float64
}

func (e episode) observe(t *testing.T, program *compiler.Program) (*annotate.Graph, *annotate.Observation) {
	plans, err := postgres.Parse(e.plan)
	if err != nil {
		t.Fatal(err)
	}
	g, query := annotate.NewGraph(program), &collect.Query{SQL: collect.Text{Raw: "select 1"}}
	query.Latency = e.outside + time.Duration(1e9*plans[0].Nodes[0].Figures[plan.TotalTime])
	g.Build(query, plans[0])
	var trace annotate.Trace
	g.Trace(&trace)
	survey := annotate.NewSurvey(program, "", time.Unix(0, 0), time.Unix(60, 0))
	survey.Add(&trace)
	metrics := supply(t, program, collect.Sample{Name: "cloud.cpu_wait", Value: e.cpuWait}, collect.Sample{Name: "cloud.cpu_other", Value: e.cpuOther})
	return g, &annotate.Observation{Program: program, Survey: survey, Metrics: metrics}
}

func TestCulprits(t *testing.T) {
	const byKey, byDate, whole = "Index Scan using t_key on t", "Index Scan using t_date on t", "Seq Scan on t"
	run := func(steps ...step) episode { return episode{plan: explained(steps...)} }
	lookup := run(step{0, byKey, 100, 100, 0, 1})
	sorted := func(scan string, expected, rows, offset int, ms float64) episode {
		return run(step{0, "Limit", 5, 5, 0, ms}, step{1, "Sort", expected, offset + 5, 0, ms}, step{2, scan, expected, rows, 0, ms})
	}
	ordered := func(expected, removed int, ms float64) episode {
		return run(step{0, "Limit", 5, 5, 0, ms}, step{1, byDate, expected, 5, removed, ms})
	}
	bitmap := func(entries int, ms float64) episode {
		return run(step{0, "Bitmap Heap Scan on t", 30, 30, 0, ms}, step{1, "Bitmap Index Scan on t_key", 30, entries, 0, ms / 2})
	}
	partitions := func(count int) episode {
		steps := []step{{0, "Append", 50, 50, 0, float64(count)}, {1, "Seq Scan on t_0", 50, 50, 9000, 1}}
		for i := 1; i < count; i++ {
			steps = append(steps, step{1, fmt.Sprint("Seq Scan on t_", i), 1, 0, 9000, 1})
		}
		return run(steps...)
	}
	joined := func(join, scan string, rows int, ms float64) episode {
		return run(step{0, join, 5, 5, 0, ms}, step{1, "HashAggregate", 5, 5, 0, ms}, step{2, scan, rows, rows, 0, ms}, step{1, byKey, 5, 5, 0, 0})
	}
	update := func(scan string, ms float64) episode {
		return run(step{0, "Update on t", 0, 0, 0, ms}, step{1, scan, 1, 1, 0, 0.1})
	}
	cached := func(e episode, misses int, ms float64) episode {
		figures := fmt.Sprintf("\n  Buffers: shared hit=100 read=%d\n  I/O Timings: shared read=%g\n", misses, ms)
		return episode{plan: strings.Replace(e.plan, "\n", figures, 1)}
	}
	program := compile(t, "sla a { window 1m  require max(latency) <= 10ms }")
	for name, c := range map[string]struct {
		before, now episode
		want        compiler.Party
	}{
		"a wider range tips the plan":              {lookup, run(step{0, whole, 9000, 9000, 90000, 100}), compiler.Application},
		"an index is lost as ranges vary":          {lookup, run(step{0, whole, 200, 200, 90000, 100}), compiler.Nobody},
		"rows bloat as ranges vary":                {lookup, run(step{0, byKey, 250, 250, 0, 200}), compiler.Nobody},
		"a wider range under a limit":              {sorted(byKey, 15, 15, 0, 1), sorted(whole, 90000, 90000, 0, 100), compiler.Application},
		"an index is lost under a limit":           {ordered(90000, 0, 1), sorted(whole, 90000, 90000, 0, 100), compiler.Database},
		"a deep offset tips the plan":              {ordered(90000, 0, 1), sorted(whole, 90000, 90000, 80000, 100), compiler.Application},
		"a wider subquery tips the plan":           {joined("Nested Loop", byDate, 100, 1), joined("Hash Join", whole, 90000, 100), compiler.Nobody},
		"a subquery loses its index":               {joined("Nested Loop", byDate, 100, 1), joined("Hash Join", whole, 100, 100), compiler.Database},
		"only the estimate grows, and tips it":     {sorted(byKey, 15, 15, 0, 1), ordered(15000, 90000, 100), compiler.Nobody},
		"only the estimate grows":                  {sorted(byKey, 15, 15, 0, 1), sorted(byKey, 15000, 15, 0, 100), compiler.Nobody},
		"an index is full of dead rows":            {bitmap(30, 1), bitmap(90000, 100), compiler.Nobody},
		"partitions are no longer pruned":          {partitions(2), partitions(50), compiler.Nobody},
		"a new plan waits briefly for a row":       {update(byKey, 0.2), update(whole, 500), compiler.Nobody},
		"a new plan waits briefly for a table":     {lookup, episode{plan: explained(step{0, whole, 100, 100, 0, 1}), outside: time.Second / 2}, compiler.Nobody},
		"a brief wait beside a harmless neighbour": {lookup, episode{plan: lookup.plan, outside: time.Second / 2, cpuOther: 1}, compiler.Nobody},
		"a doubtful request misses the cache":      {cached(sorted(byKey, 15, 15, 0, 1), 1, 0.1), cached(ordered(15000, 90000, 100), 900, 99), compiler.Nobody},
		"a doubtful request takes the CPUs":        {sorted(byKey, 15, 15, 0, 1), episode{plan: ordered(15000, 90000, 600_000).plan, cpuWait: 0.8, cpuOther: 0.3}, compiler.Nobody},
		"a neighbour takes the CPUs":               {lookup, episode{plan: explained(step{0, byKey, 100, 100, 0, 20}), cpuWait: 0.8, cpuOther: 2}, compiler.Cloud},
	} {
		_, before := c.before.observe(t, program)
		g, now := c.now.observe(t, program)
		now.Earlier = []*annotate.Observation{before}
		g.Evaluate(now)
		inquiry := slack.NewInquiry(program.SLAs[0].Requirements[0].Limit)
		inquiry.Add(g, 1)
		if shares := inquiry.Conclude().Shares; shares[c.want] < 0.9 {
			t.Errorf("%s: the shares are %.2f, and %v should have nearly all", name, shares, c.want)
		}
	}
}
