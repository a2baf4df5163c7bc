package gateway

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/sched"
)

// The server shares its cores evenly, and always has more work waiting.
func TestTunerSettlesNearTheKnee(t *testing.T) {
	const warmUp, measured = 50_000, 200_000
	for _, cores := range []float64{2, 3, 16, 20, 64} {
		for _, first := range []int{4, 128} {
			random, estimator, tuner := rand.New(rand.NewPCG(1, 1)), sched.NewMeanEstimator(), &tuner{slots: first}
			var work, elapsed, slotTime float64
			for i := range warmUp + measured {
				shape, slots := sched.Shape{Template: random.Uint64N(5)}, float64(tuner.slots)
				alone := float64(1+shape.Template) * 1e6 * random.ExpFloat64()
				ran := alone * max(1, slots/cores)
				tuner.observe(time.Duration(ran), estimator.Estimate(shape).Mean)
				if estimator.Observe(shape, time.Duration(ran)); i >= warmUp {
					work, elapsed, slotTime = work+alone, elapsed+ran/slots, slotTime+ran
				}
			}
			busy, slots := work/elapsed/cores, slotTime/elapsed
			if t.Logf("%v cores, from %d slots: %.0f%% busy with %.1f", cores, first, 100*busy, slots); busy < 0.9 || slots > 2.5*cores {
				t.Fail()
			}
		}
	}
}
