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

// A tuner finds how many transactions the server can run before they only slow each other.
// Fewer would waste the server, and more would move the queue to where it has no order.
//
// While every slot is in use, it tries a number for a while and compares how far run times
// stretch with how they did at the number before. If they hardly changed, the server has room.
type tuner struct {
	slots int
	stays int // further trials' worth of transactions, before the number changes again

	skipped, count int
	ran, expected  time.Duration

	lastSlots   int
	lastStretch float64
}

func newTuner() *tuner { return &tuner{slots: max(4, 2*runtime.NumCPU())} }

// observe takes a transaction that started with every slot taken, and reports whether the slots have changed.
func (t *tuner) observe(ran, expected time.Duration) bool {
	const outlier = 10
	if t.skipped++; t.skipped <= t.slots || expected == 0 { // the first few started under the old number
		return false
	}
	t.count, t.ran, t.expected = t.count+1, t.ran+min(ran, outlier*expected), t.expected+expected
	if t.count < (1+t.stays)*max(200, 8*t.slots) {
		return false
	}
	stretch := float64(t.ran) / float64(t.expected)
	// The elasticity is 0 for a server with room, and 1 for a full one. A step down follows each
	// full reading, and a second one follows that, so a lower mark would often leave the server idle.
	const full = 0.75
	grows := t.lastSlots == 0 || math.Log(stretch/t.lastStretch)/math.Log(float64(t.slots)/float64(t.lastSlots)) < full
	next, stays := t.slots*2/3, 0
	if t.slots <= fewestSlots || grows && t.slots < mostSlots {
		next = (t.slots*3 + 1) / 2
	}
	if grows && t.slots < t.lastSlots { // the number before was the least that is enough, and looking below it has a price
		stays = 4
	}
	*t = tuner{slots: min(max(next, fewestSlots), mostSlots), stays: stays, lastSlots: t.slots, lastStretch: stretch}
	return true
}
