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
// While every slot is in use, it tries a number for a while and compares how far run times
// stretch with how they did at the number before. If they hardly changed, the server has room.
type tuner struct {
	trial
	last    trial
	stays   int // further trials' worth of transactions, before the number changes again
	skipped int
}

// A trial is the run times at one number of slots.
type trial struct {
	slots, count     int
	ran, expected    time.Duration // without outliers
	seconds, squares float64       // with them
}

func (t *trial) stretch() float64 { return float64(t.ran) / float64(t.expected) }
func (t *trial) mean() float64    { return t.seconds / float64(t.count) }

// doubt is the variance of the mean's logarithm.
func (t *trial) doubt() float64 {
	return max(t.squares/(t.seconds*t.mean())-1, 0) / float64(t.count-1)
}

func newTuner() *tuner { return &tuner{trial: trial{slots: max(4, 2*runtime.NumCPU())}} }

// observe takes a transaction that started with every slot taken, and reports whether the slots have changed.
func (t *tuner) observe(ran, expected time.Duration) bool {
	const outlier = 10
	if t.skipped++; t.skipped <= t.slots || expected == 0 { // the first few started under the old number
		return false
	}
	t.count, t.ran, t.expected = t.count+1, t.ran+min(ran, outlier*expected), t.expected+expected
	t.seconds, t.squares = t.seconds+ran.Seconds(), t.squares+ran.Seconds()*ran.Seconds()
	var grows, hurried bool
	if t.count >= (1+t.stays)*max(usualCount, 8*t.slots) {
		grows = t.last.slots == 0 || math.Log(t.stretch()/t.last.stretch())/t.step() < full
	} else if grows, hurried = t.judgeEarly(); !hurried {
		return false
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
	*t = tuner{trial: trial{slots: min(max(next, fewestSlots), mostSlots)}, last: t.trial, stays: stays}
	return true
}

func (t *tuner) step() float64 { return math.Log(float64(t.slots) / float64(t.last.slots)) }

// judgeEarly ends a trial of slow transactions once its result is plain, since clients would be refused long before
// it had its usual number. It goes by the times themselves: so few runs would drag their estimates along with them.
func (t *tuner) judgeEarly() (grows, plain bool) {
	const leastSeconds, leastCount, deviations = 0.5, 4, 3
	if t.count < max(leastCount, t.slots) || t.seconds < leastSeconds*float64((1+t.stays)*t.slots) {
		return false, false
	}
	if t.last.slots == 0 {
		return true, true
	}
	change := math.Log(t.mean() / t.last.mean())
	distinct := math.Abs(change-full*t.step()) > deviations*math.Sqrt(t.doubt()+t.last.doubt())
	return change/t.step() < full, distinct || t.doubt() < 1.0/usualCount
}
