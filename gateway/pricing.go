package gateway

import (
	"hash/maphash"
	"slices"
	"sync"
	"time"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/sqltext"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/penalty"
	"github.com/xcloud-sla/xcloud/plan/postgres"
	"github.com/xcloud-sla/xcloud/sched"
)

// pricing says what a statement will cost, in money and in time.
type pricing struct {
	*penalty.Pricer
	program    *compiler.Program
	policy     sched.Policy
	keepsFresh bool
	estimator  *sched.Estimator
	modelled   map[uint64]sched.Shape
	updates    []eval.Memo[bool] // for each of the program's

	world *world
}

func newPricing(program *compiler.Program, policy sched.Policy) (pricing, error) {
	pricer, err := penalty.NewPricer(program, policy.Budgeted)
	w := &world{trusted: program.Trusted}
	w.env.World = w
	return pricing{
		Pricer: pricer, program: program, policy: policy, keepsFresh: keepsFresh(policy), estimator: sched.NewMeanEstimator(),
		modelled: map[uint64]sched.Shape{}, updates: make([]eval.Memo[bool], len(program.Updates)), world: w,
	}, err
}

// A world shows a statement to the contracts, without what its client could have made up.
type world struct {
	annotate.Fields
	query   collect.Query
	trusted []string
	env     eval.Env
}

func (w *world) Text(offset int, field string) string {
	if compiler.IsClaim(field) && !slices.Contains(w.trusted, field) {
		return ""
	}
	return w.Fields.Text(offset, field)
}

func (p *pricing) price(who *collect.Query, st *statement, now time.Time) penalty.Ticket {
	w := p.world
	w.query, w.Fields = *who, annotate.Fields{Query: &w.query}
	w.query.SQL.Raw = st.sql
	return p.Admit(&w.env, now)
}

var (
	begins = []uint64{sqltext.Fingerprint("BEGIN"), sqltext.Fingerprint("START TRANSACTION")}
	seed   = maphash.MakeSeed()
)

// admit is price for a statement that starts a transaction. It also gives the table that it refreshes, if any.
func (p *pricing) admit(who *collect.Query, st *statement, now time.Time) (ticket penalty.Ticket, writes string, shape sched.Shape) {
	ticket, env := p.price(who, st, now), &p.world.env
	for i, u := range p.program.Updates {
		if writes == "" && p.updates[i].Get(env, u.Selector.Fields, func() bool { return u.Selector.Holds(env) }) {
			writes = u.Table
		}
	}
	shape = p.modelled[st.fingerprint]
	if shape.Template = st.fingerprint; slices.Contains(begins, st.fingerprint) { // which says nothing of what follows
		shape.Template ^= maphash.String(seed, who.User)
	}
	return ticket, writes, shape
}

func (g *gate) price(who *collect.Query, st *statement, now time.Time) penalty.Ticket {
	g.lock(now)
	defer g.mu.Unlock()
	return g.pricing.price(who, st, g.origin.Add(g.now))
}

// Check says why a gateway could not order by a program, or is nil.
func Check(program *compiler.Program) error {
	_, err := penalty.NewPricer(program, false)
	return err
}

// Distrusted lists the fields that a program selects by and a gateway will take as empty, since it does not `trust` them.
func Distrusted(program *compiler.Program) (fields []string) {
	var read []string
	for _, sla := range program.SLAs {
		read = append(read, sla.Fields()...)
	}
	for _, u := range program.Updates {
		for _, field := range u.Selector.Fields {
			read = append(read, field.Name)
		}
	}
	slices.Sort(read)
	return slices.DeleteFunc(slices.Compact(read), func(field string) bool { return !compiler.IsClaim(field) || slices.Contains(program.Trusted, field) })
}

// Reload orders by another program from now on. It keeps the run times that it has seen, and forgets the budgets.
// The statements that wait keep their prices.
func (g *Gateway) Reload(program *compiler.Program) error {
	g.gate.mu.Lock()
	old := g.gate.pricing
	g.gate.mu.Unlock()
	next, err := newPricing(program, old.policy)
	if err != nil {
		return err
	}
	if next.estimator = old.estimator; program.Model.Digest == old.program.Model.Digest {
		next.modelled = old.modelled
	}
	g.gate.mu.Lock()
	defer g.gate.mu.Unlock()
	g.gate.pricing = next
	return g.gate.fitQueue()
}

// Learn takes logged queries. The model's cost of each plan is the estimate for its fingerprint, until the gateway has timed one.
// The samples are of the properties that the model reads.
func (g *Gateway) Learn(queries []collect.Query, samples []collect.Sample) {
	const mostShapes = 100_000
	g.gate.mu.Lock()
	program, modelled := g.gate.pricing.program, g.gate.pricing.modelled
	g.gate.mu.Unlock()
	graph := annotate.NewGraph(program)
	metrics := sync.OnceValue(func() *annotate.Metrics {
		m, _ := annotate.NewMetrics(program, samples) // with none, a cost that needs them is unknown
		return m
	})
	for i := range queries {
		q := &queries[i]
		if q.Plan.Raw == "" {
			continue
		}
		shape := sched.Shape{Template: sqltext.Fingerprint(q.SQL.String())}
		g.gate.mu.Lock()
		wanted := modelled[shape.Template].Modelled == 0 && len(modelled) < mostShapes
		if g.gate.mu.Unlock(); !wanted {
			continue
		}
		if p, err := postgres.ParseLogged(q.Plan.String()); err == nil {
			shape.Modelled, shape.Table = graph.Forecast(q, p, metrics())
			g.gate.mu.Lock()
			modelled[shape.Template] = shape
			g.gate.mu.Unlock()
		}
	}
}
