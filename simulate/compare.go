package simulate

import (
	"errors"
	"math/big"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/sched"
)

// Options say what to run on a Workload.
type Options struct {
	Policies []string // the workload's, if empty
	Seed     uint64
	Runs     int // with seeds that count up from Seed; one if zero
	// Queue applies to every policy. Without a MaxWait, queries expire after penalty.Pricer's Patience:
	// a query counts in the window in which it ends, so a policy could hide its misses by never running them.
	Queue    sched.Options
	NoExpiry bool
	// Dispatcher names what shares the queries among several servers; round-robin if empty.
	Dispatcher string
	// Estimator learns run times. If nil, they are known, or else learnt by sched.NewMeanEstimator.
	Estimator func() *sched.Estimator
}

// A Comparison is how some policies did on the same arrivals.
type Comparison struct {
	*Workload
	Runs int
	// In the mean run.
	Queries, Updates int
	Results          []Result
}

// A Result is the mean of one policy's runs. Its rates are shares of all queries.
type Result struct {
	Policy          sched.Policy
	Penalty         *big.Rat
	PenaltyPerQuery float64
	AtLeast         bool    // the monitor could not price everything, so more may be owed
	ViolatedWindows float64 // as a share of those judged

	Late      float64 // past a deadline or the limit of a window; those that expired included
	Stale     float64
	Failed    float64 // late or stale
	Expired   float64
	Uncovered float64 // by any SLA
	Freshness float64 // the mean of 1/(1 + the updates that a query's data lacked)
	MeanWait  time.Duration
	WorstWait time.Duration // of all the runs
}

// Of finds the result of a policy that was run.
func (c *Comparison) Of(policy string) *Result {
	if i := slices.IndexFunc(c.Results, func(r Result) bool { return r.Policy.Name == policy }); i >= 0 {
		return &c.Results[i]
	}
	return nil
}

// Compare runs the policies, on every core. The result depends only on its arguments.
func Compare(w *Workload, options Options) (*Comparison, error) {
	if len(options.Policies) == 0 {
		options.Policies = w.Policies
	}
	c := &Comparison{Workload: w, Runs: max(options.Runs, 1)}
	for _, name := range options.Policies {
		policy, err := sched.Lookup(name)
		if err != nil {
			return nil, err
		}
		c.Results = append(c.Results, Result{Policy: policy, Penalty: new(big.Rat)})
	}
	for run := range c.Runs {
		if err := c.addRun(options, options.Seed+uint64(run)); err != nil {
			return nil, err
		}
	}
	c.Queries, c.Updates = c.Queries/c.Runs, c.Updates/c.Runs
	return c, nil
}

func (c *Comparison) addRun(options Options, seed uint64) error {
	arrivals, queries := c.Arrivals(seed), 0
	for _, a := range arrivals {
		if a.Kind.Writes == "" {
			queries++
		}
	}
	if queries == 0 {
		return errNoQuery
	}
	c.Queries, c.Updates = c.Queries+queries, c.Updates+len(arrivals)-queries
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := range c.Results {
		workers.Go(func() error {
			_, err := c.runPolicy(&c.Results[i], arrivals, options, seed)
			return err
		})
	}
	return workers.Wait()
}

func (c *Comparison) runPolicy(r *Result, arrivals []Arrival, options Options, seed uint64) (*monitor.Statement, error) {
	if options.Estimator == nil && arrivals[0].Kind.Known == (sched.Estimate{}) {
		options.Estimator = sched.NewMeanEstimator
	}
	cluster, err := newCluster(c.Workload, r.Policy, options, seed)
	if err != nil {
		return nil, err
	}
	if err := cluster.run(arrivals); err != nil {
		return nil, err
	}
	cluster.tally.uncovered = cluster.monitor.Totals().Uncovered
	statement := cluster.statement()
	r.add(&cluster.tally, statement, c.Runs)
	return statement, nil
}

// Run is one run of one policy, with the Seed of the options, and what `check` would make of it.
func Run(w *Workload, policy sched.Policy, options Options) (*Result, *monitor.Statement, error) {
	arrivals := w.Arrivals(options.Seed)
	if len(arrivals) == 0 {
		return nil, nil, errNoQuery
	}
	c, r := &Comparison{Workload: w, Runs: 1}, &Result{Policy: policy, Penalty: new(big.Rat)}
	statement, err := c.runPolicy(r, arrivals, options, options.Seed)
	return r, statement, err
}

var errNoQuery = errors.New("no query arrives: simulate a longer time, or a higher load")
