package eval

import (
	"math"
	"math/big"
	"slices"
	"time"
)

// A Statistic is a way to reduce many values to one.
type Statistic uint8

// The statistics. `count` is a Sum of ones, and `share` a Mean of a condition.
const (
	Sum  Statistic = iota
	Rate           // Sum for each second
	Mean
	Least
	Greatest
	Percentile // nearest-rank
)

// An Aggregate reduces an expression over queries.
type Aggregate struct {
	Statistic Statistic
	Quantile  *big.Rat // of a Percentile
	Of        *Node
	Value     Func // Of, lowered
}

// Sums reports whether every value counts in proportion to its size.
func (a *Aggregate) Sums() bool { return a.Statistic <= Mean }

// Rank is the 1-based place of a Percentile among n sorted values.
func (a *Aggregate) Rank(n int) int {
	// A quantile has few enough digits that this cannot overflow.
	num, den := a.Quantile.Num().Int64(), a.Quantile.Denom().Int64()
	return int(max(1, (num*int64(n)+den-1)/den))
}

// An Accumulator holds the values given to one Aggregate, as far as it needs
// them. The zero value is empty.
type Accumulator struct {
	Count    int
	sum      fixedSum
	overflow float64   // the sum of infinite values; for Least and Greatest, the result
	values   []float64 // for a Percentile
}

// Add takes in a known value.
func (acc *Accumulator) Add(a *Aggregate, v float64) {
	switch {
	case a.Statistic == Percentile:
		acc.values = append(acc.values, v)
	case a.Statistic >= Least:
		if acc.Count == 0 || (v < acc.overflow) == (a.Statistic == Least) {
			acc.overflow = v
		}
	case math.IsInf(v, 0):
		acc.overflow += v
	default:
		acc.sum.add(v)
	}
	acc.Count++
}

// Fork gives a copy for the same goroutine, which shares the values until one is added to it.
func (acc Accumulator) Fork() Accumulator {
	acc.values = slices.Clip(acc.values)
	return acc
}

// Merge takes in everything that another accumulator holds.
func (acc *Accumulator) Merge(a *Aggregate, other *Accumulator) {
	count := acc.Count + other.Count
	switch {
	case a.Statistic == Percentile:
		acc.values = append(acc.values, other.values...)
	case a.Statistic < Least:
		acc.sum.whole += other.sum.whole
		acc.sum.nanos += other.sum.nanos
		acc.overflow += other.overflow
	case other.Count > 0:
		acc.Add(a, other.overflow)
	}
	acc.Count = count
}

// Exact is the aggregate over a stretch of time. With no values, only a Sum and a Rate are known.
func (acc *Accumulator) Exact(a *Aggregate, over time.Duration) Exact {
	if a.Statistic >= Least || acc.overflow != 0 {
		return Exactly(acc.Float(a, over))
	}
	sum := Exact{Rat: acc.sum.rat()}
	switch a.Statistic {
	case Rate:
		return Div.Exact(sum, Exact{Rat: big.NewRat(int64(over), 1e9)})
	case Mean:
		return Div.Exact(sum, Exact{Rat: big.NewRat(int64(acc.Count), 1)})
	}
	return sum
}

// Float is Exact, rounded.
func (acc *Accumulator) Float(a *Aggregate, over time.Duration) float64 {
	sum := acc.sum.whole + float64(acc.sum.nanos)/1e9 + acc.overflow
	switch {
	case a.Statistic == Sum:
		return sum
	case a.Statistic == Rate:
		return Div.Apply(sum, over.Seconds())
	case acc.Count == 0:
		return Unknown
	case a.Statistic == Mean:
		return sum / float64(acc.Count)
	case a.Statistic == Percentile:
		return nth(acc.values, a.Rank(acc.Count)-1)
	}
	return acc.overflow
}

// nth finds the value that sorting would put at an index, in linear time. It reorders values.
func nth(values []float64, index int) float64 {
	// Past 64 rounds the pivots have been bad, and sorting bounds the cost.
	for round := 0; len(values) > 16 && round < 64; round++ {
		a, b, c := values[0], values[len(values)/2], values[len(values)-1]
		pivot := max(min(a, b), min(max(a, b), c))
		i, j := 0, len(values)-1
		for i <= j {
			for values[i] < pivot {
				i++
			}
			for values[j] > pivot {
				j--
			}
			if i <= j {
				values[i], values[j] = values[j], values[i]
				i, j = i+1, j-1
			}
		}
		switch {
		case index <= j:
			values = values[:j+1]
		case index >= i:
			values, index = values[i:], index-i
		default:
			return pivot
		}
	}
	slices.Sort(values)
	return values[index]
}
