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
		for _, test := range []struct {
			first int
			unit  time.Duration
		}{{4, time.Millisecond}, {128, time.Millisecond}, {4, time.Second / 3}} {
			random, estimator, tuner := rand.New(rand.NewPCG(1, 1)), sched.NewMeanEstimator(), &tuner{trial: trial{slots: test.first}}
			var work, elapsed, slotTime float64
			for i := range warmUp + measured {
				shape, slots := sched.Shape{Template: random.Uint64N(5)}, float64(tuner.slots)
				alone := float64(1+shape.Template) * float64(test.unit) * random.ExpFloat64()
				ran := alone * max(1, slots/cores)
				tuner.observe(time.Duration(ran), estimator.Estimate(shape).Mean)
				if estimator.Observe(shape, time.Duration(ran)); i >= warmUp {
					work, elapsed, slotTime = work+alone, elapsed+ran/slots, slotTime+ran
				}
			}
			busy, slots := work/elapsed/cores, slotTime/elapsed
			if t.Logf("%v cores, %v: %.0f%% busy with %.1f", cores, test, 100*busy, slots); busy < 0.9 || slots > 2.5*cores {
				t.Fail()
			}
		}
	}
}

func TestTunerSoonMakesRoomForTransactionsThatSleep(t *testing.T) {
	for _, test := range []struct {
		before       int // quick transactions, on two cores
		sleep, limit time.Duration
	}{{0, 50 * time.Millisecond, 3 * time.Second}, {0, time.Second, 9 * time.Second}, {5000, time.Second, 20 * time.Second}, {5500, time.Second, 20 * time.Second}} {
		tuner := &tuner{trial: trial{slots: 4}}
		for range test.before {
			tuner.observe(time.Duration(tuner.slots)*time.Millisecond/2, time.Millisecond)
		}
		var elapsed time.Duration
		for ; tuner.slots < 50; tuner.observe(test.sleep, test.sleep) {
			elapsed += test.sleep / time.Duration(tuner.slots)
		}
		if elapsed > test.limit {
			t.Errorf("%+v took %v", test, elapsed)
		}
	}
}
