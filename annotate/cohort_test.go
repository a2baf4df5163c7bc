package annotate_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/plan/postgres"
)

// lookups are some runs of one statement, by its index or by a scan of the whole table.
type lookups struct {
	count, rows int
	scans       bool
}

func (l lookups) graph(t *testing.T, program *compiler.Program) *annotate.Graph {
	explain := fmt.Sprintf("Index Scan using t_pkey on t  (cost=0.4..8 rows=1 width=4) (actual time=0.1..0.2 rows=%d loops=1)", l.rows)
	if l.scans {
		explain = fmt.Sprintf("Seq Scan on t  (cost=0..9000 rows=1 width=4) (actual time=1..70 rows=%d loops=1)\n  Rows Removed by Filter: 900000", l.rows)
	}
	plans, err := postgres.Parse(explain)
	if err != nil {
		t.Fatal(err)
	}
	g := annotate.NewGraph(program)
	g.Build(&collect.Query{SQL: collect.Text{Raw: "select a from t where b < $1"}}, plans[0])
	return g
}

func TestWhoAnswersForAScan(t *testing.T) {
	program := compile(t, "sla a { window 1m  require p99(latency) <= 50ms }")
	observe := func(window []lookups) *annotate.Observation {
		survey := annotate.NewSurvey(program, "", time.Unix(0, 0), time.Unix(60, 0))
		for _, l := range window {
			var trace annotate.Trace
			l.graph(t, program).Trace(&trace)
			for range l.count {
				survey.Add(&trace)
			}
		}
		return &annotate.Observation{Program: program, Survey: survey}
	}
	points, skewed, mixed := []lookups{{100, 1, false}}, []lookups{{90, 1, false}, {10, 500, false}}, []lookups{{97, 1, false}, {3, 500, true}}
	for name, c := range map[string]struct {
		earlier [][]lookups
		now     []lookups // of which the last are examined
		want    compiler.Party
	}{
		"an index is lost":                  {[][]lookups{points}, []lookups{{100, 1, true}}, compiler.Database},
		"late in the window":                {[][]lookups{points, points}, []lookups{{98, 1, false}, {2, 1, true}}, compiler.Database},
		"in the last window that was met":   {[][]lookups{points, points, {{60, 1, false}, {40, 1, true}}}, []lookups{{100, 1, true}}, compiler.Database},
		"only the widest change plans":      {[][]lookups{skewed, skewed}, []lookups{{90, 1, false}, {10, 500, true}}, compiler.Database},
		"a few ask for far more":            {[][]lookups{points, points}, []lookups{{99, 1, false}, {1, 30, true}}, compiler.Application},
		"rare wide requests become common":  {[][]lookups{mixed, mixed}, []lookups{{60, 1, false}, {40, 500, true}}, compiler.Application},
		"a rare plan stays rare":            {[][]lookups{mixed, mixed}, mixed, compiler.Nobody},
		"a rare plan falls in a quiet time": {[][]lookups{points, mixed, points, points}, []lookups{{9, 1, false}, {2, 500, true}}, compiler.Nobody},
		"a rare wide request comes again":   {[][]lookups{points, skewed, points, points}, []lookups{{99, 1, false}, {1, 500, false}}, compiler.Nobody},
		"the rest keep their plan":          {[][]lookups{points, points}, []lookups{{20, 1, true}, {80, 1, false}}, compiler.Nobody},
	} {
		now := observe(c.now)
		for _, window := range c.earlier {
			stored := annotate.PackObservations(map[string]*annotate.Observation{"": {Survey: observe(window).Survey, Metrics: supply(t, program)}})
			now.Earlier = append(now.Earlier, annotate.UnpackObservations(program, stored)[""])
		}
		g := c.now[len(c.now)-1].graph(t, program)
		g.Evaluate(now)
		if shares := now.Owners(program.Property("db.cpu_per_row"), g.Cohort()); shares[c.want] != 1 {
			t.Errorf("%s: the shares are %v, and %v should have all", name, shares, c.want)
		}
	}
}

func TestAStoredBaselineSurvivesAnotherAttribute(t *testing.T) {
	const sla = "sla a { window 1m  require p99(latency) <= 50ms }"
	was, is := compile(t, sla), compile(t, sla+" model mine extends postgres { default { extra = 7 } }")
	survey, trace := annotate.NewSurvey(was, "", time.Unix(0, 0), time.Unix(60, 0)), new(annotate.Trace)
	g := lookups{rows: 30}.graph(t, was)
	g.Trace(trace)
	survey.Add(trace)
	stored := annotate.PackObservations(map[string]*annotate.Observation{"": {Survey: survey, Metrics: supply(t, was)}})
	demand := annotate.Instance{Property: is.Property("app.demand"), Cohort: annotate.Cohort{Fingerprint: g.Fingerprint}}
	if got := annotate.UnpackObservations(is, stored)[""].Value(demand); got != 30 {
		t.Errorf("the demand was %v", got)
	}
}
