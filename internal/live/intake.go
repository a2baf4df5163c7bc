package live

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/internal/evidence"
	"github.com/xcloud-sla/xcloud/internal/store"
)

// What a request can fail with.
var (
	ErrUnavailable = errors.New("the ledger cannot be written")
	ErrConflict    = errors.New("the key has been used for a different batch")
	ErrRefused     = errors.New("the batch was refused")
	ErrNotFound    = errors.New("there is no such thing")
)

const (
	// keyLifetime is how long a post's key is remembered.
	keyLifetime = 7 * 24 * time.Hour
	// maxSkew is how far in the future a post's times may be.
	maxSkew = 5 * time.Minute
	// maxGauges is how many series of samples posts can bring the total to.
	maxGauges = 50_000
)

// A Post is evidence that did not come from the log. It counts whole or not at all.
type Post struct {
	Key     string // a post with the key of an earlier one is not counted again; may be empty
	Digest  []byte // of its content, to tell a repeat from a mistake
	Queries []collect.Query
	Samples []collect.Sample // one with no time is dated now
	Gaps    []collect.Gap
	Final   bool // it is a gateway's last
}

// A batch is a post or a piece of the log, on its way to the loop.
type batch struct {
	Post
	update  *logs.Update
	needs   *evidence.Needs // that it was encoded for
	encoded evidence.Batch

	repeated bool
	done     chan error // nil for the log, whose checkpoint does that job
}

func (b *batch) encode(needs *evidence.Needs) {
	b.needs = needs
	if len(b.Queries) > 0 {
		b.encoded = evidence.Encode(b.Queries, needs)
	}
}

// Submit returns once a post is on the disk, and reports whether it was there already. It takes over the post's slices.
// After ErrUnavailable or the end of ctx the post may yet count, so send it again with the same key.
func (e *Engine) Submit(ctx context.Context, post Post) (repeated bool, err error) {
	if err := e.vet(&post); err != nil {
		return false, fmt.Errorf("%w: %w", ErrRefused, err)
	}
	if err := e.sources.problem(storeSource); err != nil {
		return false, err
	}
	b := &batch{Post: post, done: make(chan error, 1)}
	b.encode(e.needs.Load())
	for queue := e.batches; ; queue = nil {
		select {
		case queue <- b:
		case err := <-b.done:
			return b.repeated, err
		case <-e.stopped:
			return false, ErrStopped
		case <-ctx.Done():
			return false, ctx.Err()
		}
	}
}

func (e *Engine) vet(post *Post) error {
	now := e.config.Now()
	misdated := func(t time.Time) bool { return t.After(now.Add(maxSkew)) || t.UnixMilli() < representable.Start }
	for i := range post.Queries {
		if q := &post.Queries[i]; misdated(q.End) {
			return fmt.Errorf("queries[%d] ends at %s, which is in the future or before 1970", i, q.End.UTC().Format(time.RFC3339))
		}
	}
	for i := range post.Samples {
		if s := &post.Samples[i]; s.Time.IsZero() {
			s.Time = now
		} else if misdated(s.Time) {
			return fmt.Errorf("samples[%d] is dated %s, which is in the future or before 1970", i, s.Time.UTC().Format(time.RFC3339))
		}
	}
	_, err := annotate.NewMetrics(e.standing.Load().Program, post.Samples)
	return err
}

// takeWaiting takes a batch and those behind it, so that they share a commit.
func (e *Engine) takeWaiting(ctx context.Context, b *batch) {
	for start := time.Now(); ; {
		if b.update != nil {
			e.takeUpdate(b)
		} else if err := e.takePost(ctx, b); err != nil {
			b.done <- err
		} else {
			e.waiting = append(e.waiting, b)
		}
		if time.Since(start) > 50*time.Millisecond {
			return
		}
		select {
		case b = <-e.batches:
		default:
			return
		}
	}
}

func (e *Engine) takePost(ctx context.Context, b *batch) (err error) {
	var digest []byte
	if i := slices.IndexFunc(e.change.Receipts, func(r store.Receipt) bool { return r.Key == b.Key }); i >= 0 {
		digest = e.change.Receipts[i].Digest
	} else if b.Key != "" {
		if digest, err = e.store.Receipt(ctx, b.Key); err != nil {
			return fmt.Errorf("%w: %w", ErrUnavailable, err)
		}
	}
	switch b.repeated = digest != nil; {
	case b.repeated && !bytes.Equal(digest[1:], b.Digest):
		return ErrConflict
	case b.repeated:
		return nil
	case len(b.Queries) > 0 && b.encoded.During.Start < e.earliestTaken():
		return fmt.Errorf("%w: it has queries from before %s, and retention keeps no evidence for that time",
			ErrRefused, time.UnixMilli(e.earliestTaken()).UTC().Format(time.RFC3339))
	case len(b.Samples) > 0 && e.gauges.wouldExceed(b.Samples, maxGauges):
		return fmt.Errorf("%w: there would be more than %d series of samples", ErrRefused, maxGauges)
	}
	if b.Key != "" { // the first byte keeps an empty digest from reading as none
		e.change.Receipts = append(e.change.Receipts, store.Receipt{Key: b.Key, Digest: append([]byte{1}, b.Digest...), Received: e.config.Now().UnixMilli()})
	}
	e.takeSamples(b.Samples)
	e.takeGaps(b.Gaps)
	if b.Final {
		e.Relaying, e.Drained = false, e.config.Now().UnixMilli()
		e.change.Set(progressEntry, nil)
	}
	e.takeQueries(b)
	if len(b.Queries) > 0 && b.encoded.During.End > e.Latest && e.log.clock.IsZero() {
		e.posted = e.config.Now()
		e.Live = e.isRecent(time.UnixMilli(e.Latest))
	}
	return nil
}

// dropTooLate leaves out the queries from before retention.
func (e *Engine) dropTooLate(b *batch) {
	horizon, count := e.earliestTaken(), len(b.Queries)
	if count == 0 || b.encoded.During.Start >= horizon {
		return
	}
	b.Queries = slices.DeleteFunc(b.Queries, func(q collect.Query) bool { return q.End.UnixMilli() < horizon })
	e.TooLate += count - len(b.Queries)
	b.encode(e.needs.Load())
}

func (e *Engine) takeQueries(b *batch) {
	e.dropTooLate(b)
	if len(b.Queries) == 0 {
		return
	}
	if needs := e.needs.Load(); b.needs != needs {
		b.encode(needs)
	}
	during := b.encoded.During
	e.Seq, e.Latest, e.retention.size = e.Seq+1, max(e.Latest, e.credible(during.End-1)), e.retention.size+int64(len(b.encoded.Data))
	e.change.Evidence = append(e.change.Evidence, store.Evidence{Seq: e.Seq, During: during, Data: b.encoded.Data})
	e.begin(during.Start)
	if during.Start < e.Closed {
		e.soilLate(len(b.Queries), func(i int) int64 { return b.Queries[i].End.UnixMilli() })
	}
	first := e.judge.tracks[0]
	slowest := first.Slowest()
	// The evidence may lack the text of a query, so the totals must be stored if they have come to hold it.
	e.judge.add(b.Queries)
	if !slices.Equal(slowest, first.Slowest()) {
		e.totalsSaved = time.Time{}
	}
	e.outdated.Store(true)
}

// begin notes a time at which there is evidence.
func (e *Engine) begin(at int64) {
	if at < e.Since {
		e.Since, e.ledger, e.due = at, nil, never
		if e.Settled > at {
			e.Amend = withReason(e.Amend, lateEvidence)
		}
	}
}

func (e *Engine) hasEvidence() bool { return e.Since < calendar.Always.End }

// credible keeps one record from the far future from moving the present.
func (e *Engine) credible(at int64) int64 { return min(at, e.config.Now().Add(maxSkew).UnixMilli()) }

// earliestTaken is the time from which a query can count. One that is older than
// retention must not move the ledger's start, as every period since would be billed.
func (e *Engine) earliestTaken() int64 {
	return max(e.horizon(), min(e.Since, e.Closed-e.config.Retain.Milliseconds()))
}

// horizon is the time from which every window has all its evidence.
func (e *Engine) horizon() int64 {
	if e.EvidenceFrom == never {
		return never
	}
	horizon := e.EvidenceFrom
	if e.retention.horizonOf != e.EvidenceFrom {
		for _, t := range e.book.terms {
			if removed := t.inForce().Within(calendar.Range{Start: never, End: e.EvidenceFrom}); !removed.Empty() {
				horizon = max(horizon, lastEnd(t.sla, removed.End-1))
			}
		}
		e.retention.horizonOf, e.retention.horizon = e.EvidenceFrom, horizon
	}
	return e.retention.horizon
}
