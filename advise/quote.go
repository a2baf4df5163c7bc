// Package advise answers what-if questions by replaying past traffic through the monitor that bills it.
package advise

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/replay"
)

// Terms say what to quote. All but the risk may be empty.
type Terms struct {
	Risk *big.Rat // the greatest share of cases that may owe
	Vary string   // NAME, LOW..HIGH or A,B,C, or NAME= and one of those
	Set  []string // NAME=VALUE
	Fee  string   // the parameter that a tenant pays for each period
}

// A Quote is what an offer would have cost, for each candidate value of one parameter.
type Quote struct {
	Offer      *compiler.Offer
	Varied     *compiler.Parameter // nil if the contract is priced as it stands
	Fee        *compiler.Parameter // or nil
	Risk       *big.Rat
	Candidates []*Candidate // the tightest first
	Tenants    []*Tenant
	// Tightest is the first candidate from which on all are within the risk. It is nil if there is none, or there are Doubts.
	Tightest *Candidate
	Evidence Evidence
	Doubts   []string // why the figures cannot be relied on
	Notes    []string // what was assumed
}

// A Candidate is one value of the varied parameter.
type Candidate struct {
	Value *big.Rat // nil if nothing is varied
	Outcome
}

// A Tenant is one payer of a fee.
type Tenant struct {
	Name     string
	Outcomes []Outcome // for each candidate
	Tightest *Candidate
}

// NewQuote replays the job's logs once, against every candidate. It sets the job's program.
func NewQuote(offer *compiler.Offer, terms Terms, job replay.Job) (*Quote, error) {
	q := &Quote{Offer: offer, Risk: terms.Risk}
	candidates, err := q.choose(terms)
	if err != nil {
		return nil, err
	}
	t := &tally{quote: q, candidates: candidates}
	if job.Program, t.variants, err = offer.Variants(candidates); err != nil {
		return nil, err
	}
	result, err := replay.Run(job, t)
	if err != nil {
		return nil, err
	}
	t.settle(result)
	if offer.Imagined && len(job.Program.SLAs[0].Per) == 0 {
		q.note("No sla uses %s, so all the traffic is one tenant's: split it with --per user, or another field.", offer.Name)
	}
	if q.Fee == nil {
		q.note("There is no profit to show without a template that has a parameter for the fee.")
	}
	if q.Varied != nil && q.Varied == q.Fee {
		return q, nil // a fee promises nothing, so none is tighter than another
	}
	if q.tightensUpwards(job.Program.SLAs) {
		slices.Reverse(q.Candidates)
		for _, tenant := range q.Tenants {
			slices.Reverse(tenant.Outcomes)
		}
	}
	if q.Doubts == nil {
		q.Tightest = q.tightest(func(i int) *Outcome { return &q.Candidates[i].Outcome })
		for _, tenant := range q.Tenants {
			tenant.Tightest = q.tightest(func(i int) *Outcome { return &tenant.Outcomes[i] })
		}
	}
	return q, nil
}

// tightensUpwards reports whether a greater value promises more, as a target does and a limit does not.
func (q *Quote) tightensUpwards(slas []*compiler.SLA) bool {
	if len(q.Candidates) < 2 {
		return false
	}
	low, high := q.Candidates[0], q.Candidates[len(q.Candidates)-1]
	if order := cmp.Or(high.Owed().Cmp(low.Owed()), high.violated-low.violated); order != 0 {
		return order > 0
	}
	// The traffic does not tell the two ends apart, so go by the requirement that they change.
	last := slas[len(slas)-len(slas)/len(q.Candidates)]
	for i, r := range slas[0].Requirements {
		if before, after := r.Bound.Value, last.Requirements[i].Bound.Value; before != nil && after != nil && before.Cmp(after) != 0 {
			return r.IsCeiling == (after.Cmp(before) < 0)
		}
	}
	return q.Varied.Type.Dimension == unit.Number
}

func (q *Quote) tightest(outcome func(candidate int) *Outcome) (found *Candidate) {
	for i, candidate := range slices.Backward(q.Candidates) {
		if o := outcome(i); o.Cases == 0 || big.NewRat(int64(o.Owing), int64(o.Cases)).Cmp(q.Risk) > 0 {
			break
		}
		found = candidate
	}
	return found
}

// choose settles the parameters, and gives each candidate's arguments in ascending order.
func (q *Quote) choose(terms Terms) (candidates []compiler.Arguments, err error) {
	fixed := compiler.Arguments{}
	for _, setting := range terms.Set {
		name, spelt, _ := strings.Cut(setting, "=")
		p, err := q.parameter(name)
		if err == nil {
			fixed[name], err = q.Offer.Value(p, spelt)
		}
		if err != nil {
			return nil, fmt.Errorf("--set: %w", err)
		}
	}
	if err := q.chooseFee(terms.Fee); err != nil {
		return nil, fmt.Errorf("--fee: %w", err)
	}
	values, err := q.chooseValues(terms.Vary, fixed)
	if err != nil {
		return nil, fmt.Errorf("--vary: %w", err)
	}
	for _, p := range q.Offer.Parameters {
		if p != q.Varied && fixed[p.Name] == nil && q.Offer.Customers[0].Arguments[p.Name] == nil {
			if fixed[p.Name], err = q.standIn(p); err != nil {
				return nil, err
			}
		}
	}
	for _, value := range values {
		arguments := maps.Clone(fixed)
		if q.Varied != nil {
			arguments[q.Varied.Name] = constant(q.Varied, value)
		}
		candidates, q.Candidates = append(candidates, arguments), append(q.Candidates, &Candidate{Value: value})
	}
	return candidates, nil
}

func constant(p *compiler.Parameter, value *big.Rat) *eval.Node {
	return eval.New(eval.Node{Op: eval.Const, Type: p.Type, Value: value})
}

func (q *Quote) parameter(name string) (*compiler.Parameter, error) {
	var names []string
	for _, p := range q.Offer.Parameters {
		if names = append(names, p.Name); p.Name == name {
			return p, nil
		}
	}
	if q.Offer.Plain || names == nil {
		return nil, fmt.Errorf("%s has no parameters", q.Offer.Name)
	}
	return nil, fmt.Errorf("%s has no parameter `%s`; choose from %s", q.Offer.Name, name, strings.Join(names, ", "))
}

func isMoney(p *compiler.Parameter) bool { return p.Type.Dimension == unit.Money }

func (q *Quote) chooseFee(name string) (err error) {
	if name != "" {
		if q.Fee, err = q.parameter(name); err == nil && !isMoney(q.Fee) {
			return fmt.Errorf("`%s` is not money", name)
		}
		return err
	}
	for _, p := range q.Offer.Parameters {
		words := strings.Split(strings.ToLower(p.Name), "_")
		if isMoney(p) && (p.Name == "fee" || q.Fee == nil && (slices.Contains(words, "fee") || slices.Contains(words, "price"))) {
			q.Fee = p
		}
	}
	return nil
}

// standIn gives a value to a parameter that nothing else does.
func (q *Quote) standIn(p *compiler.Parameter) (*eval.Node, error) {
	value := p.High
	if p == q.Fee {
		value = cmp.Or(value, big.NewRat(100, 1))
	}
	if value == nil {
		return nil, fmt.Errorf("`%s` has no value: give it one with --set %[1]s=VALUE", p.Name)
	}
	q.note("`%s` has no value, so %s stands in for it: give the real one with --set %[1]s=VALUE.", p.Name, q.spell(p, value))
	return constant(p, value), nil
}

func (q *Quote) note(format string, args ...any) {
	q.Notes = append(q.Notes, fmt.Sprintf(format, args...))
}
