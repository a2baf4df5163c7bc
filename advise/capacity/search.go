package capacity

import "math/big"

// A search finds the size with the least price plus penalty. It takes it that a greater size
// never owes more, but not that the total has one dip: a credit falls in steps.
type search struct {
	price   func(size int) *big.Rat
	penalty func(size int) *big.Rat
	floor   *big.Rat // the penalty with no waiting at all

	best  int
	least *big.Rat // its total
}

// cheapest doubles its stride until the price alone rules out more, then halves each gap that might hide better.
func (s *search) cheapest(from, most int) int {
	s.try(from)
	tried := []int{from}
	for size, stride := from, 1; size < most && s.couldWin(size+1, s.floor); stride *= 2 {
		size = min(size+stride, most)
		s.try(size)
		tried = append(tried, size)
	}
	for i := len(tried) - 1; i > 0; i-- {
		s.between(tried[i-1], tried[i])
	}
	return s.best
}

func (s *search) between(low, high int) {
	if high-low < 2 || !s.couldWin(low+1, s.penalty(high)) {
		return
	}
	middle := (low + high) / 2
	s.try(middle)
	s.between(middle, high)
	s.between(low, middle)
}

func (s *search) try(size int) {
	if penalty := s.penalty(size); s.least == nil || s.couldWin(size, penalty) {
		s.best, s.least = size, new(big.Rat).Add(s.price(size), penalty)
	}
}

// couldWin breaks a tie in favour of the smaller size.
func (s *search) couldWin(size int, penalty *big.Rat) bool {
	order := new(big.Rat).Add(s.price(size), penalty).Cmp(s.least)
	return order < 0 || order == 0 && size < s.best
}
