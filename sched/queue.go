package sched

import (
	"cmp"
	"time"
)

// A Queue holds waiting jobs under one policy. It is not safe for concurrent use.
type Queue struct {
	options  Options
	policy   policy
	scale    scale
	arrivals uint64
	length   int
	// The waiting jobs are linked in order of arrival, the queries apart from the updates.
	queries, updates line
}

// Enqueue adds a job that arrives now.
func (q *Queue) Enqueue(j *Job, now time.Duration) {
	if j.waiting {
		panic("sched: the job is already waiting")
	}
	q.arrivals++
	q.length++
	j.arrival, j.order, j.waiting = now, q.arrivals, true
	q.lineOf(j).push(j)
	q.scale.observe(j)
	q.policy.enqueue(j, now)
}

// Next removes and returns the job to start now, or nil if none is waiting.
func (q *Queue) Next(now time.Duration) *Job {
	if q.length == 0 {
		return nil
	}
	j := q.policy.next(now)
	q.release(j)
	return j
}

// Cancel removes a job, and reports whether it was still waiting.
func (q *Queue) Cancel(j *Job) bool {
	if !j.waiting {
		return false
	}
	q.policy.cancel(j)
	q.release(j)
	return true
}

// Done tells the policy that a job from Next has ended.
func (q *Queue) Done(j *Job, now time.Duration) { q.policy.done(j, now) }

// Expiry is when the oldest query will have waited for MaxWait, if there is such a time.
func (q *Queue) Expiry() (at time.Duration, ok bool) {
	if q.options.MaxWait == 0 || q.queries.oldest == nil || q.queries.oldest.arrival > never-q.options.MaxWait {
		return 0, false
	}
	return q.queries.oldest.arrival + q.options.MaxWait, true
}

// Expire removes and returns one query that has waited for MaxWait, or nil. Updates never expire.
func (q *Queue) Expire(now time.Duration) *Job {
	if at, ok := q.Expiry(); !ok || at > now {
		return nil
	}
	j := q.queries.oldest
	q.Cancel(j)
	return j
}

// Resize tells the policy that there are now so many slots.
func (q *Queue) Resize(slots int) { q.options.Slots = max(slots, 1) }

// Updates yields those that wait, oldest first. The one yielded may be cancelled.
func (q *Queue) Updates(yield func(*Job) bool) { q.updates.all(yield) }

// Len is the number of jobs waiting.
func (q *Queue) Len() int { return q.length }

func (q *Queue) release(j *Job) {
	q.length--
	j.waiting = false
	q.lineOf(j).remove(j)
}

func (q *Queue) lineOf(j *Job) *line {
	if j.Writes != "" {
		return &q.updates
	}
	return &q.queries
}

// A line is a list of jobs in order of arrival.
type line struct{ oldest, newest *Job }

func (l *line) push(j *Job) {
	if j.older, j.newer = l.newest, nil; l.newest == nil {
		l.oldest = j
	} else {
		l.newest.newer = j
	}
	l.newest = j
}

func (l *line) remove(j *Job) {
	if j.older == nil {
		l.oldest = j.newer
	} else {
		j.older.newer = j.newer
	}
	if j.newer == nil {
		l.newest = j.older
	} else {
		j.newer.older = j.older
	}
	j.older, j.newer = nil, nil
}

func (l *line) all(yield func(*Job) bool) {
	for j := l.oldest; j != nil; {
		newer := j.newer
		if !yield(j) {
			return
		}
		j = newer
	}
}

// A scale is the size of recent jobs, from which policies take their parameters.
type scale struct{ runTime, stake average }

func (s *scale) observe(j *Job) {
	s.runTime.add(float64(j.Estimate.padded(0)))
	if len(j.Curve.Steps) > 0 {
		s.stake.add(j.Curve.stakeFrom(0))
	}
}

// typicalStake is one unit where there are only deadlines.
func (s *scale) typicalStake() float64 { return cmp.Or(s.stake.mean, 1) }

// An average is over all values at first, and then mostly the last few thousand.
type average struct{ mean, count float64 }

func (a *average) add(value float64) {
	const memory = 4096
	if a.count < memory {
		a.count++
	}
	a.mean += (value - a.mean) / a.count
}
