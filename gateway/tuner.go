package gateway

import (
	"math"
	"runtime"
	"time"
)

// The range of the slots, when they are not given.
const (
	fewestSlots = 2
	mostSlots   = 512
)

// full is an elasticity of run times to slots, which is 0 for a server with room and 1 for a full one. A step down
// follows each full reading, and a second one follows that, so a lower mark would often leave the server idle.
const full = 0.75

// usualCount is the least number of transactions in a trial that does not end early.
const usualCount = 200

// A tuner finds how many transactions the server can run before they only slow each other.
// Fewer would waste the server, and more would move the queue to where it has no order.
//
// While every slot is in use, it tries a number for a while and compares each template's run
// times with what they were at the number before. If they hardly changed, the server has room.
type tuner struct {
	trial
	last    trial
	first   int // slots
	stays   int // further trials' worth of transactions, before the number changes again
	skipped int

	spared, peak int // transactions that have found a slot to spare, and the most that ran at once
}

// A trial is the run times at one number of slots, in seconds.
type trial struct {
	slots int
	runs
	byTemplate map[uint64]runs
	squares    float64
	formerly   float64 // what the same transactions would have taken in the trial before
}

type runs struct {
	count   int
	seconds float64
}

func (r runs) mean() float64             { return r.seconds / float64(max(r.count, 1)) }
func (r runs) plus(seconds float64) runs { return runs{r.count + 1, r.seconds + seconds} }

func (t *trial) meanOf(template uint64) float64 {
	if own, ran := t.byTemplate[template]; ran {
		return own.mean()
	}
	return t.mean()
}

// doubt is the variance of the mean's logarithm.
func (t *trial) doubt() float64 {
	return max(t.squares/(t.seconds*t.mean())-1, 0) / float64(t.count-1)
}

func (t *trial) length() int { return max(usualCount, 8*t.slots) }

func newTuner() *tuner {
	t := &tuner{first: max(4, 2*runtime.NumCPU())}
	t.try(t.first, trial{}, 0)
	return t
}

func (t *tuner) try(slots int, last trial, stays int) {
	*t = tuner{trial: trial{slots: min(max(slots, fewestSlots), mostSlots), byTemplate: map[uint64]runs{}}, last: last, first: t.first, stays: stays}
}

// observe takes a transaction that started with every slot taken.
func (t *tuner) observe(template uint64, ran, expected time.Duration) {
	const outlier = 10
	if t.skipped++; t.skipped <= t.slots || expected == 0 { // the first few started under the old number
		return
	}
	formerly := t.last.meanOf(template)
	seconds := min(ran.Seconds(), outlier*max(expected.Seconds(), formerly))
	t.runs, t.byTemplate[template] = t.plus(seconds), t.byTemplate[template].plus(seconds)
	t.squares, t.formerly = t.squares+seconds*seconds, t.formerly+formerly
	hurried := t.count < (1+t.stays)*t.length()
	if hurried && !t.isPlain() {
		return
	}
	grows := t.change()/t.step() < full
	if t.last.slots == 0 {
		grows = t.slots <= t.first
	}
	next, stays := t.slots*2/3, 0
	switch {
	case grows && t.slots < t.last.slots: // the number before was the least that is enough, and looking below it has a price
		next, stays = (t.slots*3+1)/2, 4
	case grows && hurried && t.slots < mostSlots:
		next = 2 * t.slots
	case grows && t.slots < mostSlots || t.slots <= fewestSlots:
		next = (t.slots*3 + 1) / 2
	}
	t.try(next, t.trial, stays)
}

// observeSpare takes a transaction that found a slot to spare, and how many are running. With more slots than
// the clients have connections, nothing would queue again however slow the server became, so now and then it starts over from those in use.
func (t *tuner) observeSpare(running int) {
	const rest = 50 // trials' worth, so that few transactions wait if the server proves to have room
	t.spared, t.peak = t.spared+1, max(t.peak, running)
	switch {
	case t.spared < rest*t.length():
	case t.peak < t.slots && t.peak > t.first:
		t.try(t.peak, trial{}, 0)
	default:
		t.spared, t.peak = 0, 0
	}
}

func (t *tuner) step() float64   { return math.Log(float64(t.slots) / float64(t.last.slots)) }
func (t *tuner) change() float64 { return math.Log(t.seconds / t.formerly) }

// isPlain ends a trial of slow transactions once its result is, since clients would be refused long before it had its usual number.
func (t *tuner) isPlain() bool {
	const leastSeconds, leastCount, deviations = 0.5, 4, 3
	if t.count < max(leastCount, t.slots) || t.seconds < leastSeconds*float64((1+t.stays)*t.slots) {
		return false
	}
	return t.last.slots == 0 || t.doubt() < 1.0/usualCount || math.Abs(t.change()-full*t.step()) > deviations*math.Sqrt(t.doubt()+t.last.doubt())
}
