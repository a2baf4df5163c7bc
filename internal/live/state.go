package live

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/pack"
	"github.com/xcloud-sla/xcloud/internal/store"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/replay"
)

// The entries of the store's state.
const (
	progressEntry   = "progress"
	termsEntry      = "terms"
	totalsEntry     = "totals"
	logEntry        = "log"
	checkpointEntry = "checkpoint"
	agentsEntry     = "agents" // their names; each has an entry too
)

// never stands for a time that has not been set.
var never = calendar.Always.Start

// progress is what every commit records. Times are Unix milliseconds of the evidence.
type progress struct {
	Seq     int64 `json:"seq"`     // of the latest batch
	Since   int64 `json:"since"`   // of the earliest query or outage
	Latest  int64 `json:"latest"`  // query
	Live    bool  `json:"live"`    // the evidence keeps up with the clock on the wall
	Closed  int64 `json:"closed"`  // every window that ends by it is stored
	Settled int64 `json:"settled"` // every period that was complete by it has a statement

	Dirty []calendar.Range `json:"dirty"` // whose closed windows must be judged again
	Amend []string         `json:"amend"` // why frozen statements may be out of date

	EvidenceFrom int64 `json:"evidence_from"` // before which retention has removed it
	WindowsFrom  int64 `json:"windows_from"`
	Swept        int64 `json:"swept"`    // the earliest date of a fingerprint that has run since the last sweep
	TooLate      int   `json:"too_late"` // queries that came after their windows' evidence had gone

	Gaps     []collect.Gap `json:"gaps"`              // that posts have told of
	Relaying bool          `json:"relaying"`          // a gateway may hold queries that are not stored
	Drained  int64         `json:"drained,omitempty"` // when one last stopped, until the next start

	Unnamed map[string][]calendar.Range `json:"unnamed,omitempty"` // for a field, the times of queries from logs that lack it

	Sampled bool           `json:"sampled"`
	Uptime  monitor.Uptime `json:"uptime"`
	Probe   probe          `json:"probe"`
}

// logState is what the follower last said.
type logState struct {
	Summary logs.Summary `json:"summary"`
	Timed   bool         `json:"timed"` // it has had a query, so it can be said to lack a field

	checkpoint []byte
	pending    []collect.Query
	clock      time.Time
	caughtUp   bool
	problem    error
}

type state struct {
	progress
	log   logState
	fleet fleetState
	book  *book

	judge        *judge
	ledger       *monitor.Ledger // of the closed windows; nil if it must be made again
	revised      map[int]*term   // a term of each series whose windows it has counted have changed
	doubts       *replay.Doubts
	due          int64 // when the next period is complete
	series       registry
	gauges       gauges
	fingerprints fingerprints
	running      []collect.Running
	posted       time.Time // when a query last was

	totals      storedTotals
	totalsSaved time.Time

	change      store.Change // what is not yet committed
	waiting     []*batch     // for that
	unsaved     []Window     // the closed windows in it
	savedClosed int64
	storeErr    error
	failedAt    time.Time

	settling, refreshing pace
	advised              map[string]bool // what has been logged
	announced            map[string]bool
	retention            retention
}

// storedTotals count every batch up to some Seq. They are large, so not every commit has them.
type storedTotals struct {
	monitor.Totals
	seq     int64
	matched map[int]int // by term
}

func (e *Engine) restore(ctx context.Context, program *compiler.Program) error {
	e.progress = progress{Since: calendar.Always.End, Latest: never, Closed: never, Settled: never, EvidenceFrom: never, WindowsFrom: never, Swept: never}
	e.revised, e.advised = map[int]*term{}, map[string]bool{}
	var terms []*term
	err := cmp.Or(
		store.ReadEntry(ctx, e.store, progressEntry, &e.progress), store.ReadEntry(ctx, e.store, logEntry, &e.log), store.ReadEntry(ctx, e.store, termsEntry, &terms),
		e.restoreTotals(ctx), e.series.restore(ctx, e.store), e.gauges.restore(ctx, e.store), e.fingerprints.restore(ctx, e.store), e.restoreFleet(ctx))
	if err != nil {
		return fmt.Errorf("the ledger cannot be read: %w", err)
	}
	if e.log.checkpoint, err = e.store.State(ctx, checkpointEntry); err != nil {
		return err
	}
	if e.retention.size, err = e.store.EvidenceSize(ctx); err != nil {
		return err
	}
	e.savedClosed, e.posted = e.Closed, e.config.Now()
	if !e.probes() {
		e.Probe = probe{}
	}
	e.book, err = e.restoreBook(ctx, terms, program)
	return err
}

func encode[Value any](v Value) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err) // only NaN or a time beyond the year 9999 would do it, and neither gets here
	}
	return data
}

func (e *Engine) restoreTotals(ctx context.Context) error {
	data, err := e.store.State(ctx, totalsEntry)
	if e.totals.matched = map[int]int{}; data == nil {
		return err
	}
	r := pack.NewReader(string(data))
	e.totals.seq, e.totals.Totals = r.Int(), monitor.UnpackTotals(r)
	for range r.Len() {
		id := int(r.Uint())
		e.totals.matched[id] = int(r.Uint())
	}
	return r.Err
}

func (e *Engine) saveTotals() {
	e.totalsSaved = time.Now()
	if e.totals.seq == e.Seq {
		return
	}
	e.totals = e.judge.totals(e.totals.matched)
	e.totals.seq = e.Seq
	var w pack.Writer
	w.Int(e.totals.seq)
	e.totals.Pack(&w)
	w.Count(len(e.totals.matched))
	for id, count := range e.totals.matched {
		w.Count(id)
		w.Count(count)
	}
	e.change.Set(totalsEntry, w)
}
