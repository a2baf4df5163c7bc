package eval_test

import (
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"github.com/xcloud-sla/xcloud/compiler/eval"
)

func TestAMeasurementIsInLowestTerms(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		nanos := rapid.Int64Range(-1e6, 1e6).Draw(t, "count") * rapid.SampledFrom([]int64{1, 1e3, 1e6, 1 << 12, 78125}).Draw(t, "unit")
		if got, want := eval.Exactly(float64(nanos)/1e9).Rat, big.NewRat(nanos, 1e9); got.String() != want.String() {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
