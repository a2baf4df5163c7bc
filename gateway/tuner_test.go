package gateway

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/sched"
)

func tunerFrom(slots int) *tuner {
	t := &tuner{first: slots}
	t.try(slots, trial{}, 0)
	return t
}

// The server shares its cores evenly, and always has more work waiting.
func TestTunerSettlesNearTheKnee(t *testing.T) {
	const warmUp, measured = 50_000, 200_000
	for _, cores := range []float64{2, 3, 16, 20, 64} {
		for _, test := range []struct {
			first int
			unit  time.Duration
		}{{4, time.Millisecond}, {128, time.Millisecond}, {4, time.Second / 3}} {
			random, estimator, tuner := rand.New(rand.NewPCG(1, 1)), sched.NewMeanEstimator(), tunerFrom(test.first)
			var work, elapsed, slotTime float64
			for i := range warmUp + measured {
				shape, slots := sched.Shape{Template: random.Uint64N(5)}, float64(tuner.slots)
				alone := float64(1+shape.Template) * float64(test.unit) * random.ExpFloat64()
				ran := alone * max(1, slots/cores)
				tuner.observe(shape.Template, time.Duration(ran), estimator.Estimate(shape).Mean)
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
		tuner := tunerFrom(4)
		for range test.before {
			tuner.observe(1, time.Duration(tuner.slots)*time.Millisecond/2, time.Millisecond)
		}
		var elapsed time.Duration
		for ; tuner.slots < 50; tuner.observe(2, test.sleep, test.sleep) {
			elapsed += test.sleep / time.Duration(tuner.slots)
		}
		if elapsed > test.limit {
			t.Errorf("%+v took %v", test, elapsed)
		}
	}
}

func TestTunerDoesNotOvershootFromAColdStart(t *testing.T) {
	const cores = 2
	for seed := range uint64(40) {
		random, estimator, tuner := rand.New(rand.NewPCG(seed, 1)), sched.NewMeanEstimator(), tunerFrom(4)
		for range 5000 {
			shape := sched.Shape{Template: random.Uint64N(5)}
			ran := time.Duration(float64(1+shape.Template) * float64(time.Millisecond) * (0.5 + random.Float64()) * float64(tuner.slots) / cores)
			tuner.observe(shape.Template, ran, estimator.Estimate(shape).Mean)
			if estimator.Observe(shape, ran); tuner.slots > 5*cores {
				t.Fatalf("seed %d: %d slots", seed, tuner.slots)
			}
		}
	}
}

// A fixed pool of clients has slept, and so left the tuner with more slots than it can fill.
func TestTunerComesBackFromMoreSlotsThanClients(t *testing.T) {
	const clients, transactions = 50, 200_000
	for _, test := range []struct{ cores, leastQueued, mostQueued float64 }{{2, 0.8, 1}, {clients, 0, 0.03}} {
		tuner, queued := tunerFrom(4), 0.0
		tuner.try(64, trial{}, 0)
		for range transactions {
			if tuner.slots > clients {
				tuner.observeSpare(clients)
				continue
			}
			if tuner.slots < clients {
				queued += 1.0 / transactions
			}
			ran := time.Duration(max(1, float64(tuner.slots)/test.cores) * float64(time.Millisecond))
			tuner.observe(1, ran, ran)
		}
		if queued < test.leastQueued || queued > test.mostQueued {
			t.Errorf("%+v: %.3f of the transactions queued", test, queued)
		}
	}
}
