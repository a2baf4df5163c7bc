// Package capacity finds, by simulation, how many slots or servers cost least in price plus penalties.
package capacity

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"slices"

	"github.com/xcloud-sla/xcloud/advise/expense"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/penalty"
	"github.com/xcloud-sla/xcloud/replay"
	"github.com/xcloud-sla/xcloud/sched"
	"github.com/xcloud-sla/xcloud/simulate"
)

// The largest sizes that are tried.
const (
	mostSlots   = 10_000
	mostServers = 500
)

// A Question is what to size, and for what traffic.
type Question struct {
	Price       expense.Price // of one slot, or of one server; it must name its time
	ServerSlots int           // zero to size the slots of a single server
	Growth      float64       // 1 for the traffic as logged
	Policy      sched.Policy
	Runs        int // zero for as many as suit the log's size
	// Options give the first seed and the longest wait. With no Dispatcher, each is tried.
	Options simulate.Options
}

// Advice is the answer to a Question. With Doubts it has no sizes.
type Advice struct {
	Question
	Program     *compiler.Program
	Best        *Size
	Sizes       []*Size // around the best, under its dispatcher
	Dispatchers []Dispatch
	Unqueued    *Size // with a slot for every query
	Simulated   int   // sizes
	// Sure says that the sizes beside the best cost more beyond the noise of the runs.
	Sure bool
	expense.Basis

	atLeast bool // some run could not be priced in full
}

// A Dispatch is how one dispatcher does.
type Dispatch struct {
	AtBest *Size // with the servers that are advised
	Own    *Size // the best size under it
}

// Advise reads the job's logs, and searches the sizes that can keep up with them.
func Advise(q Question, job replay.Job) (*Advice, error) {
	if _, err := penalty.NewPricer(job.Program, false); err != nil { // before a long read
		return nil, err
	}
	a := &Advice{Question: q, Program: job.Program}
	recording := simulate.NewRecording(job.Program, job.Monitor.Metrics)
	summary, err := logs.Read(job.Paths, job.Logs, func(queries []collect.Query) error {
		a.cover(queries)
		return recording.Add(queries)
	})
	if err != nil {
		return nil, err
	}
	traffic, err := recording.Resample(q.Growth)
	if err != nil {
		return nil, err
	}
	a.Queries, a.Span = traffic.Recorded, traffic.Length
	a.Runs = cmp.Or(a.Runs, suitableRuns(q.Growth*float64(traffic.Recorded)))
	if a.AddLogs(summary, replay.DoubtsOf(job.Program, summary, job.Complete)); a.Doubts != nil {
		return a, nil
	}
	b := &bench{Advice: a, traffic: traffic}
	if err := b.advise(); err != nil {
		return nil, err
	}
	return a, nil
}

// cover goes by when queries end, as windows do. The traffic's own range is wider, and may touch a window that holds nothing.
func (a *Advice) cover(queries []collect.Query) {
	for i := range queries {
		end := queries[i].End.UTC()
		if a.From.IsZero() || end.Before(a.From) {
			a.From = end
		}
		if end.After(a.To) {
			a.To = end
		}
	}
}

// suitableRuns spends about as much on a long log as on a short one, which needs more.
func suitableRuns(queries float64) int { return int(min(max(1e6/queries, 4), 20)) }

func (b *bench) advise() error {
	// A size that cannot keep up falls ever further behind, which a log of any length understates.
	least, most := int(min(b.traffic.Load/float64(b.slotsIn(1)), mostSlots))+1, mostSlots
	if b.ServerSlots > 0 {
		most = mostServers
	}
	if least > most {
		return fmt.Errorf("the traffic keeps %.0f slots busy, which is beyond the %s that can be simulated", b.traffic.Load, b.counted(most))
	}
	roomy := b.traffic.Workload
	roomy.Slots = math.MaxInt32
	unqueued, statement := b.measure(&roomy, "")
	if b.err != nil {
		return b.err
	}
	if b.AddStatement(statement); b.Doubts != nil {
		return nil
	}
	b.Unqueued = unqueued
	for _, dispatcher := range b.dispatchers() {
		s := search{price: b.priceOf, floor: unqueued.Penalty, penalty: func(count int) *big.Rat { return b.size(count, dispatcher).Penalty }}
		b.Dispatchers = append(b.Dispatchers, Dispatch{Own: b.size(s.cheapest(least, most), dispatcher)})
	}
	b.Best = slices.MinFunc(b.Dispatchers, func(x, y Dispatch) int { return cheaper(x.Own, y.Own) }).Own
	b.surround(least, most)
	for i, d := range b.Dispatchers {
		b.Dispatchers[i].AtBest = b.size(b.Best.Count, d.Own.Dispatcher)
		if d.Own.Dispatcher == b.Best.Dispatcher {
			b.Dispatchers[i].Own = b.Best
		}
	}
	if b.err != nil {
		return b.err
	}
	b.Simulated = len(b.tried)
	b.countWins()
	b.weigh(least, most)
	return nil
}

func cheaper(x, y *Size) int { return cmp.Or(x.Total().Cmp(y.Total()), x.Count-y.Count) }

func (b *bench) dispatchers() (names []string) {
	if b.ServerSlots == 0 || b.Options.Dispatcher != "" {
		return []string{b.Options.Dispatcher}
	}
	for _, d := range simulate.Dispatchers() {
		names = append(names, d.Name)
	}
	return names
}

// surround fills in the sizes around the best. Penalties do not always fall with size, so one of those may prove better.
func (b *bench) surround(least, most int) {
	const reach = 2
	for centre := (*Size)(nil); centre != b.Best && b.err == nil; {
		centre, b.Sizes = b.Best, nil
		for count := max(least, centre.Count-reach); count <= min(most, centre.Count+reach); count++ {
			b.Sizes = append(b.Sizes, b.size(count, centre.Dispatcher))
		}
		b.Best = slices.MinFunc(b.Sizes, cheaper)
	}
}

func (b *bench) countWins() {
	rivals := slices.DeleteFunc(slices.Clone(b.tried), func(s *Size) bool { return s.Dispatcher != b.Best.Dispatcher })
	for run := range b.Runs {
		slices.MinFunc(rivals, func(x, y *Size) int { return cmp.Or(x.totalIn(run).Cmp(y.totalIn(run)), x.Count-y.Count) }).Wins++
	}
}
