package server

import (
	"context"
	"net/http"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"
)

const (
	requestRate  = 500 // a second, for each caller and sort of request
	requestBurst = 1000
	mostCallers  = 20_000 // whose rates are remembered

	mostPosts       = 32
	mostReports     = 2
	mostStreams     = 1000
	mostStreamsEach = 100

	longestBody = 16 << 20
	mostValues  = 1_000_000 // in a body; a parsed one takes 40 times the space of the shortest
	longestName = 1024
	longestKey  = 255

	patience        = 10 * time.Second // for a turn, or for the ledger to open
	readTimeout     = 30 * time.Second
	submitTimeout   = 15 * time.Second
	writeTimeout    = time.Minute
	exportTimeout   = 10 * time.Minute // in place of that, for a report or CSV
	shutdownTimeout = 20 * time.Second
)

type limits struct {
	rates          *rates
	posts, reports *semaphore.Weighted
	streams        *quota
}

func newLimits() limits {
	return limits{
		rates: &rates{perSecond: requestRate, buckets: map[bucket]*rate.Limiter{}},
		posts: semaphore.NewWeighted(mostPosts), reports: semaphore.NewWeighted(mostReports), streams: &quota{held: map[string]int{}},
	}
}

// A bucket keeps a caller's reading from starving its posts.
type bucket struct {
	caller string
	rights rights
}

type rates struct {
	mu        sync.Mutex
	perSecond rate.Limit
	buckets   map[bucket]*rate.Limiter
}

func (r *rates) allow(caller string, used rights) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	b := bucket{caller, used}
	if r.buckets[b] == nil {
		if len(r.buckets) >= mostCallers {
			clear(r.buckets) // which gives each at most one more burst
		}
		r.buckets[b] = rate.NewLimiter(r.perSecond, requestBurst)
	}
	return r.buckets[b].Allow()
}

// awaitTurn takes one of some places, which the caller must release.
func awaitTurn(ctx context.Context, places *semaphore.Weighted, what string) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if places.Acquire(ctx, 1) != nil {
		return refusal(http.StatusTooManyRequests, "too many %s are under way", what)
	}
	return nil
}

// A quota counts event streams, so that no caller can hold them all.
type quota struct {
	mu    sync.Mutex
	total int
	held  map[string]int
}

func (q *quota) take(caller string) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.total >= mostStreams || q.held[caller] >= mostStreamsEach {
		return false
	}
	q.total++
	q.held[caller]++
	return true
}

func (q *quota) release(caller string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.total--
	q.held[caller]--
	if q.held[caller] == 0 {
		delete(q.held, caller)
	}
}
