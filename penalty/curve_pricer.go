package penalty

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/sched"
)

// A Pricer gives each arriving query the curve that a program's contracts put on it.
// It belongs to one goroutine, and its times never go back.
type Pricer struct {
	router    *compiler.Router
	contracts []*contract // by the SLA's index
	budgeted  bool
	hasLimits bool // some SLA has a deadline, or a limit for its windows
	accounts  []*account
	changes   int // to accounts, since they were ranked
	key       []byte
}

type contract struct {
	sla       *compiler.SLA
	each      *queryTerms
	promises  []promise
	creditFor eval.Func
	accounts  map[string]*account
}

func (c *contract) lowestLimit() time.Duration {
	if len(c.promises) == 0 {
		return 0
	}
	return c.promises[0].Limit
}

// NewPricer refuses a program that cannot be scheduled, with syntax.Diagnostics.
// If budgeted, curves follow each tenant's remaining budget, as a sched.Policy may ask.
// Otherwise the limit of a window is each query's deadline, and costs the window's whole fee.
func NewPricer(program *compiler.Program, budgeted bool) (*Pricer, error) {
	p := &Pricer{router: program.NewRouter(), budgeted: budgeted}
	for _, sla := range program.SLAs {
		each, err := newQueryTerms(sla)
		if err != nil {
			return nil, err
		}
		c := &contract{sla: sla, each: each, promises: promisesOf(sla), accounts: map[string]*account{}}
		if c.creditFor = func(*eval.Env) float64 { return 0 }; sla.Period != nil && sla.Period.Credit != nil {
			c.creditFor = sla.Period.Credit.Lower()
		}
		p.contracts, p.hasLimits = append(p.contracts, c), p.hasLimits || each.curve.Deadline > 0 || len(c.promises) > 0
	}
	return p, nil
}

// Patience is a longest wait that suits the program: a hundred times its longest limit.
// It is zero if there is no limit, or if a penalty grows for ever, since an expired query would then have no price.
func (p *Pricer) Patience() time.Duration {
	var longest time.Duration
	for _, c := range p.contracts {
		if c.each.curve.Unbounded() {
			return 0
		}
		longest = max(longest, c.each.curve.Deadline)
		for _, s := range c.each.curve.Steps {
			longest = max(longest, s.After)
		}
		for _, promised := range c.promises {
			longest = max(longest, promised.Limit)
		}
	}
	return 100 * longest
}

// A Ticket stands for one query from Admit to End.
type Ticket struct {
	Curve sched.Curve
	// Limit is the latency beyond which the query is late: its least deadline or limit of a window, or zero.
	// In a program that has neither, it is where the query starts to cost.
	Limit time.Duration

	claims *claim
}

// Admit prices a query that arrives now. It reads only the query's text fields,
// so the rest of a `where`, and an `allow`, are taken to hold.
func (p *Pricer) Admit(query *eval.Env, now time.Time) (t Ticket) {
	for _, sla := range p.router.Route(query) {
		if !appliesAt(sla, now.UnixMilli()) {
			continue
		}
		c := p.contracts[sla.Index]
		curve := c.each.curveFor(query)
		t.tighten(curve.Deadline)
		t.tighten(c.lowestLimit())
		if !p.hasLimits && len(curve.Steps) > 0 {
			t.tighten(curve.Steps[0].After)
		}
		if len(c.promises) > 0 || sla.Period != nil && sla.Period.Cap != nil {
			curve = p.claim(&t, p.accountOf(c, query), curve, now)
		}
		t.Curve = t.Curve.Plus(curve)
	}
	return t
}

func (t *Ticket) tighten(limit time.Duration) {
	if t.Limit == 0 || limit != 0 && limit < t.Limit {
		t.Limit = limit
	}
}

func appliesAt(sla *compiler.SLA, at int64) bool {
	if sla.Excluded != nil {
		if excluded, _ := sla.Excluded.At(at); excluded {
			return false
		}
	}
	return sla.Effective.Holds(at)
}

// claim enters a query in an account, and adds the account's promises to the curve of its own terms.
func (p *Pricer) claim(t *Ticket, a *account, own sched.Curve, now time.Time) sched.Curve {
	a.reach(now)
	c := a.admit(now)
	c.own, c.next, t.claims = own, t.claims, c
	switch {
	case !p.budgeted:
		return own.Plus(sched.Curve{Steps: a.flatSteps(), Deadline: a.lowestLimit()})
	case a.capped:
		own.Steps = nil
		return own
	}
	if a.rankedFee != a.fee() {
		a.rankedFee = a.fee()
		p.rank()
	}
	return own.Plus(sched.Curve{Steps: a.budgetedSteps(now)})
}

func (p *Pricer) accountOf(c *contract, query *eval.Env) *account {
	p.key = eval.AppendKey(p.key[:0], query, c.sla.Per)
	a := c.accounts[string(p.key)]
	if a == nil {
		a = &account{contract: c, misses: make([]misses, len(c.promises))}
		c.accounts[string(p.key)], p.accounts = a, append(p.accounts, a)
	}
	return a
}

// rank orders the accounts by fee, once enough have changed to be worth a sort.
func (p *Pricer) rank() {
	if p.changes++; p.changes < len(p.accounts)/16 {
		return
	}
	p.changes = 0
	slices.SortStableFunc(p.accounts, func(a, b *account) int { return cmp.Compare(a.rankedFee, b.rankedFee) })
	for i, a := range p.accounts {
		a.rank = float64(i+1) / float64(len(p.accounts))
	}
}

// End tells that a query has ended. One that expired, or was cancelled or cut short, misses every limit.
func (t Ticket) End(now time.Time, cutShort bool) {
	for c := t.claims; c != nil; c = c.next {
		latency := now.Sub(c.arrival)
		if cutShort {
			latency = math.MaxInt64
		}
		c.end(now, latency)
	}
}
