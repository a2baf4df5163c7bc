package sched

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"
)

// Default is the policy to use unless there is a reason for another.
const Default = "auto"

// A Policy is a way to order a Queue.
type Policy struct {
	Name    string
	Summary string
	// Budgeted says that it is meant for curves that follow each tenant's remaining budget.
	Budgeted bool

	build func(*Queue) policy
}

// Policies lists them all.
func Policies() []Policy {
	return []Policy{
		{"fcfs", "first come, first served", false, newFCFS},
		{"priority", "the class with the most at stake first", false, newPriority},
		{"sjf", "shortest job first", false, newSJF},
		{"edf", "earliest deadline first", false, newEDF},
		{"aed", "earliest deadline first, for as many as can be on time", false, newAED},
		{"bevalue2", "by next penalty step, passing over the least valuable", false, newBEValue2},
		{"firstreward", "own gain against the others' loss", false, newFirstReward},
		{"cbs", "greatest expected penalty first, by a full scan", false, newCBS},
		{"icbs", "greatest expected penalty first", false, newICBS},
		{"icbs-dh", "icbs, with a high price on each deadline", false, newICBSDH},
		{"triage", "plans ahead, and gives up the cheapest promise", false, func(q *Queue) policy { return newTriage(q) }},
		{"budget", "icbs, by each tenant's remaining misses", true, newBudget},
		{"fafe", "queries and updates in order of arrival", false, newFCFS},
		{"qf", "queries before updates", false, classFirst(false)},
		{"uf", "updates before queries", false, classFirst(true)},
		{"qos-ls", "the waiting queries vote for a query or an update", false, newQoSLS},
		{"on-demand", "edf, after just the updates that the query needs", false, newOnDemand},
		{"adaptive", "draws among candidates, by how they have done", false, newAdaptive},
		{Default, "chooses by the contract, and needs no tuning", true, newAuto},
	}
}

func find(name string) Policy {
	for _, p := range Policies() {
		if p.Name == name {
			return p
		}
	}
	return Policy{}
}

// Lookup finds a policy by its name.
func Lookup(name string) (Policy, error) {
	if p := find(name); p.build != nil {
		return p, nil
	}
	var names []string
	for _, p := range Policies() {
		names = append(names, p.Name)
	}
	return Policy{}, fmt.Errorf("unknown policy %q; choose from %s", name, strings.Join(names, ", "))
}

// Options adjust a Queue. The zero value is usable.
type Options struct {
	Slots   int           // how many jobs run at once; 1 if zero
	MaxWait time.Duration // after which a query expires; zero for never
	Seed    uint64

	// For cbs, icbs and icbs-dh. If zero, they follow the jobs' run times and penalties.
	Beta time.Duration
	Hint float64

	// For adaptive. By default it seeks the least penalty with triage, icbs-dh, icbs and sjf.
	Candidates  []string
	Preferences []Preference
}

func (o *Options) random() *rand.Rand { return rand.New(rand.NewPCG(o.Seed, 1)) }

func (o *Options) check() error {
	if o.Slots < 0 || o.MaxWait < 0 || o.Beta < 0 || !isAmount(o.Hint) {
		return errors.New("the slots, longest wait, beta and hint must be finite and not negative")
	}
	for _, name := range o.Candidates {
		if _, err := Lookup(name); err != nil {
			return err
		}
		if name == "adaptive" {
			return errors.New("adaptive cannot be its own candidate")
		}
	}
	for _, p := range o.Preferences {
		if !slices.Contains(metrics[:], p.Metric) {
			return fmt.Errorf("unknown metric %q; choose from penalty, delay, throughput, queue", p.Metric)
		}
		if p.Weight == 0 || !isAmount(p.Weight) {
			return fmt.Errorf("the weight of %s must be a number above zero", p.Metric)
		}
	}
	return nil
}

func isAmount(x float64) bool { return x >= 0 && !math.IsInf(x, 1) }

// NewQueue returns an empty queue under the policy.
func (p Policy) NewQueue(options Options) (*Queue, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	options.Slots = max(options.Slots, 1)
	if len(options.Candidates) == 0 {
		options.Candidates = []string{"triage", "icbs-dh", "icbs", "sjf"}
	}
	if len(options.Preferences) == 0 {
		options.Preferences = []Preference{{Metric: Penalty, Weight: 1}}
	}
	q := &Queue{options: options}
	q.policy = p.build(q)
	return q, nil
}
