package sched

import "time"

// fixed runs the job with the least key, and the oldest among equals.
type fixed struct {
	noFeedback
	key  func(*Job) time.Duration
	jobs tournament
}

func newFCFS(*Queue) policy { return &fixed{key: (*Job).Arrival} }

func newEDF(*Queue) policy { return &fixed{key: (*Job).due} }

func newSJF(*Queue) policy {
	return &fixed{key: func(j *Job) time.Duration { return j.Estimate.padded(1) }}
}

// newPriority is what a pooler with a fixed rank for each class would do.
func newPriority(*Queue) policy {
	return &fixed{key: func(j *Job) time.Duration {
		if len(j.Curve.Steps) == 0 {
			return 0
		}
		const finest = 1e-6 // of money
		return -time.Duration(j.Curve.stakeFrom(0) / finest)
	}}
}

func (f *fixed) enqueue(j *Job, _ time.Duration) { f.jobs.addFixed(j, f.key(j)) }
func (f *fixed) next(time.Duration) *Job         { return f.jobs.pop() }
func (f *fixed) cancel(j *Job)                   { f.jobs.remove(j) }
