package capacity

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestTheSearchFindsWhatTryingEverySizeWould(t *testing.T) {
	const from, most, cases = 3, 400, 300
	random, asked := rand.New(rand.NewPCG(1, 0)), 0
	for range cases {
		price, penalties := 1+random.Int64N(20), make([]int64, most+2)
		for size := most; size >= from; size-- { // it falls in rare steps, so the total has many dips
			if penalties[size] = penalties[size+1]; random.IntN(30) == 0 {
				penalties[size] += random.Int64N(2000)
			}
		}
		want := from
		for size := from; size <= most; size++ {
			if int64(size)*price+penalties[size] < int64(want)*price+penalties[want] {
				want = size
			}
		}
		tried := map[int]bool{}
		s := search{
			price: func(size int) *big.Rat { return big.NewRat(int64(size)*price, 1) }, floor: new(big.Rat),
			penalty: func(size int) *big.Rat {
				tried[size] = true
				return big.NewRat(penalties[size], 1)
			},
		}
		if got := s.cheapest(from, most); got != want {
			t.Fatalf("got %d, want %d, at %d each with penalties %v", got, want, price, penalties)
		}
		asked += len(tried)
	}
	if mean := asked / cases; mean > most/10 {
		t.Errorf("it tried %d of %d sizes on average", mean, most)
	}
}
