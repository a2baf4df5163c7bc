package live

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/evidence"
	"github.com/xcloud-sla/xcloud/internal/store"
	"github.com/xcloud-sla/xcloud/monitor"
)

// A judge is a monitor of all the terms in force from some time on. A term that reads
// a model which has since changed runs on a track of its own, beside the first.
type judge struct{ tracks []*track }

type track struct {
	*monitor.Monitor
	program *compiler.Program
	terms   []*term // of its SLAs
	metrics *annotate.Metrics
	memory  *memory
}

// A verdict is a window with the term that judged it.
type verdict struct {
	monitor.Window
	term *term
}

// newJudge gives one for the windows that end after a time. It has no evidence yet.
func (e *Engine) newJudge(ctx context.Context, b *book, after int64, outlook bool) *judge {
	j := &judge{tracks: []*track{{program: withoutSLAs(b.current)}}}
	for _, t := range b.terms {
		if r := t.inForce(); r.Empty() || r.End < calendar.Always.End && lastEnd(t.sla, r.End-1) <= after {
			continue
		}
		i := slices.IndexFunc(j.tracks, func(k *track) bool { return !dependsOnModel(t.sla) || k.program.Model.Digest == t.program.Model.Digest })
		if i < 0 {
			i, j.tracks = len(j.tracks), append(j.tracks, &track{program: withoutSLAs(t.program)})
		}
		t.during(t.inForce(), j.tracks[i].program)
		j.tracks[i].terms = append(j.tracks[i].terms, t)
	}
	for i, k := range j.tracks {
		k.metrics, _ = annotate.NewMetrics(k.program, nil)
		k.memory = &memory{ctx: ctx, engine: e, track: k, before: after, keeps: i == 0}
		options := monitor.Options{Blame: true, KeepPlans: true, Outlook: outlook && i == 0, Metrics: k.metrics, Uptime: &e.Uptime, Memory: k.memory}
		if e.config.Relayed {
			options.WhyNoPlans = noPlans
		}
		k.Monitor = monitor.New(k.program, options)
		k.SkipTo(time.UnixMilli(after))
	}
	j.sample(e.config.Samples)
	return j
}

// reopen makes the open windows from their evidence.
func (e *Engine) reopen(ctx context.Context, b *book) (*judge, error) {
	j := e.newJudge(context.WithoutCancel(ctx), b, e.Closed, true)
	open := calendar.Range{Start: j.around(e.Closed, calendar.Always.End).Start, End: calendar.Always.End}
	batches, err := e.store.Evidence(ctx, open, e.totals.seq)
	if err = cmp.Or(err, e.resample(ctx, j, open)); err != nil {
		return nil, err
	}
	for _, counted := range []bool{true, false} { // in the totals
		some := slices.DeleteFunc(slices.Clone(batches), func(batch store.Evidence) bool { return counted != (batch.Seq <= e.totals.seq) })
		if err := e.replay(ctx, some, func(_ store.Evidence, queries []collect.Query) { j.add(queries) }); err != nil {
			return nil, err
		}
		if counted {
			j.resume(e.totals)
		}
	}
	return j, nil
}

// replay visits some batches in order, while the next few are fetched and decoded.
func (e *Engine) replay(ctx context.Context, batches []store.Evidence, visit func(store.Evidence, []collect.Query)) error {
	const ahead = 3
	type read struct {
		queries []collect.Query
		err     error
	}
	var reads []chan read
	for i, batch := range batches {
		for _, next := range batches[i+len(reads) : min(i+ahead, len(batches))] {
			done := make(chan read, 1)
			reads = append(reads, done)
			go func() {
				queries, err := e.readBatch(ctx, next.Seq)
				done <- read{queries, err}
			}()
		}
		got := <-reads[0]
		reads = reads[1:]
		if got.err != nil {
			return fmt.Errorf("batch %d of the evidence: %w", batch.Seq, got.err)
		}
		visit(batch, got.queries)
		evidence.Release(got.queries)
	}
	return nil
}

func (e *Engine) readBatch(ctx context.Context, seq int64) ([]collect.Query, error) {
	data, err := e.store.EvidenceData(ctx, seq)
	if err != nil {
		return nil, err
	}
	return evidence.Decode(data)
}

func (j *judge) add(queries []collect.Query) {
	const most = 2048 // whose decoded plans are held at once
	for _, k := range j.tracks {
		for some := range slices.Chunk(queries, most) {
			k.AddLate(some...)
		}
	}
}

func (j *judge) sample(samples []collect.Sample) {
	for _, k := range j.tracks {
		_ = k.metrics.Add(samples...) // one that no longer fits its property leaves that unknown
	}
}

// around is monitor.Monitor.Around for all the tracks.
func (j *judge) around(at, endingBy int64) calendar.Range {
	r := calendar.Range{Start: at, End: at + 1}
	for _, k := range j.tracks {
		if at != never {
			own := k.Around(at, endingBy)
			r = calendar.Range{Start: min(r.Start, own.Start), End: max(r.End, own.End)}
		}
	}
	return r
}

// stride is the earliest monitor.Monitor.Stride of the tracks.
func (j *judge) stride() int64 {
	stride := calendar.Always.End
	for _, k := range j.tracks {
		stride = min(stride, k.Stride())
	}
	return stride
}

func (j *judge) closeThrough(at int64) []verdict {
	return j.gather(func(k *track) []monitor.Window { return k.CloseThrough(time.UnixMilli(at)) })
}

// preview judges the open windows as they stand, with some queries that are still to come.
func (j *judge) preview(pending []collect.Query, matched map[int]int) ([]verdict, storedTotals) {
	totals := storedTotals{matched: maps.Clone(matched)}
	return j.gather(func(k *track) []monitor.Window {
		windows, own := k.Preview(pending)
		j.count(&totals, k, own)
		return windows
	}), totals
}

func (j *judge) gather(windows func(*track) []monitor.Window) (all []verdict) {
	for _, k := range j.tracks {
		own := windows(k)
		all = slices.Grow(all, len(own))
		for _, w := range own {
			all = append(all, verdict{w, k.terms[w.SLA.Index]})
		}
	}
	slices.SortStableFunc(all, func(a, b verdict) int { return a.End.Compare(b.End) })
	return all
}

// totals keeps the counts of the terms that the judge does not have.
func (j *judge) totals(matched map[int]int) storedTotals {
	totals := storedTotals{matched: maps.Clone(matched)}
	for _, k := range j.tracks {
		j.count(&totals, k, k.Totals())
	}
	return totals
}

func (j *judge) count(into *storedTotals, k *track, own monitor.Totals) {
	if k == j.tracks[0] {
		into.Totals = own
	}
	for i, t := range k.terms {
		into.matched[t.ID] = own.Matched[i]
	}
}

func (j *judge) resume(totals storedTotals) {
	for _, k := range j.tracks {
		totals.Matched = make([]int, len(k.terms))
		for i, t := range k.terms {
			totals.Matched[i] = totals.matched[t.ID]
		}
		k.Resume(totals.Totals)
	}
}

// failure is the first error in reading baselines since it was last asked.
func (j *judge) failure() (err error) {
	for _, k := range j.tracks {
		err, k.memory.err = cmp.Or(err, k.memory.err), nil
	}
	return err
}
