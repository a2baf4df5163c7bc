package monitor

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/plan"
	"github.com/xcloud-sla/xcloud/plan/postgres"
)

// planned is what a query's plan adds to it.
type planned struct {
	plan    *plan.Plan // nil if it has none, or a broken one
	err     error
	sql     string
	row     []float64
	trace   annotate.Trace
	caveats []string
}

// A planReader decodes and annotates plans on every core. Nothing else a monitor does costs as much.
type planReader struct {
	options   Options
	evaluates bool // contracts read the model
	graphs    []*annotate.Graph
	results   []planned
}

func newPlanReader(program *compiler.Program, options Options, evaluates bool) *planReader {
	r := &planReader{options: options, evaluates: evaluates}
	for range runtime.GOMAXPROCS(0) {
		r.graphs = append(r.graphs, annotate.NewGraph(program))
	}
	return r
}

// read gives a result for each query, valid until the next call, or nil if none has a plan.
func (r *planReader) read(queries []collect.Query) []planned {
	const worthAWorker = 32 << 10
	if r == nil {
		return nil
	}
	bytes := 0
	for i := range queries {
		bytes += len(queries[i].Plan.Raw)
	}
	if bytes == 0 {
		return nil
	}
	for i := len(queries); i < len(r.results); i++ {
		r.results[i].plan = nil // which may be large
	}
	r.results = slices.Grow(r.results[:0], len(queries))[:len(queries)]
	var next atomic.Int64
	work := func(g *annotate.Graph) {
		for i := next.Add(1) - 1; i < int64(len(queries)); i = next.Add(1) - 1 {
			r.annotate(g, &queries[i], &r.results[i])
		}
	}
	var workers sync.WaitGroup
	for _, g := range r.graphs[1:min(len(r.graphs), len(queries), 1+bytes/worthAWorker)] {
		workers.Go(func() { work(g) })
	}
	work(r.graphs[0])
	workers.Wait()
	return r.results
}

func (r *planReader) annotate(g *annotate.Graph, q *collect.Query, p *planned) {
	p.plan, p.err, p.caveats = nil, nil, nil
	if q.Plan.Raw == "" {
		return
	}
	if p.plan, p.err = postgres.ParseLogged(q.Plan.String()); p.err != nil {
		return
	}
	g.Build(q, p.plan)
	if r.options.Blame {
		g.Trace(&p.trace)
	}
	if r.evaluates {
		g.Evaluate(g.Alone(r.options.Metrics))
		p.caveats = g.Caveats()
		if g.CostUnknown() {
			p.caveats = append(p.caveats, g.Missing()...)
		}
	}
	p.sql, p.row = g.Fields.SQL(), append(p.row[:0], g.Row(0)...)
}
