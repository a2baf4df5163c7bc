package monitor

import (
	"math/big"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/penalty"
	"github.com/xcloud-sla/xcloud/slack"
)

// A Line is what one SLA owes one group, for one period if it has periods. It is the unit of rounding.
type Line struct {
	SLA    *compiler.SLA
	Group  []string
	During calendar.Range
	Tally
	Queries int
	Worst   Window       // the zero Window if there was none
	Bill    penalty.Bill // the windows' penalties
	Period  *Period      // or nil
	Amount  *big.Rat     // all that is owed, rounded
	Account
}

// A Tally counts windows by their verdict.
type Tally struct {
	Met      int `json:"met"`
	Violated int `json:"violated"`
	Idle     int `json:"idle"`
	Excluded int `json:"excluded"`
	Unknown  int `json:"unknown"`
	// Partial counts the other windows for which more may be owed than is known.
	Partial int `json:"partial"`
}

// Count adds a window.
func (t *Tally) Count(w *Window) {
	switch w.Status {
	case Met:
		t.Met++
	case Violated:
		t.Violated++
	case Idle:
		t.Idle++
	case Excluded:
		t.Excluded++
	default:
		t.Unknown++
		return
	}
	if w.Caveat != "" {
		t.Partial++
	}
}

// Merge adds the windows of another tally.
func (t *Tally) Merge(other Tally) {
	t.Met += other.Met
	t.Violated += other.Violated
	t.Idle += other.Idle
	t.Excluded += other.Excluded
	t.Unknown += other.Unknown
	t.Partial += other.Partial
}

// Windows is how many were counted.
func (t Tally) Windows() int { return t.Met + t.Violated + t.Idle + t.Excluded + t.Unknown }

// Status is the gravest verdict counted.
func (t Tally) Status() Status {
	switch {
	case t.Violated > 0:
		return Violated
	case t.Unknown+t.Partial > 0:
		return Unknown
	case t.Met > 0:
		return Met
	case t.Excluded > 0:
		return Excluded
	}
	return Idle
}

// Status is the gravest verdict of the line's windows, or of its period.
func (line *Line) Status() Status {
	switch {
	case line.Amount.Sign() > 0, line.Period != nil && line.Period.Downtime > 0: // silence can be downtime
		return Violated
	case line.Violated == 0 && !line.Exact():
		return Unknown
	}
	return line.Tally.Status()
}

// Exact reports whether Amount is known, rather than the least that is owed.
func (line *Line) Exact() bool {
	if line.Period != nil && line.Period.Caveat != "" {
		return false
	}
	hasPenalties := line.SLA.Penalty != nil || line.SLA.Each != nil
	return line.Unknown+line.Partial == 0 || line.Period != nil && line.SLA.Period.Credit != nil && !hasPenalties
}

// An Account says who answers for some violations.
type Account struct {
	Shares slack.Shares
	Parts  []*big.Rat // of the amount owed, by compiler.Party; nil without blame

	byMoney, byWindow slack.Shares
}

func (a *Account) weigh(w *Window) {
	if w.Blame == nil || w.Status != Violated {
		return
	}
	owed := 0.0
	if len(w.Bill) > 0 {
		owed = eval.Exact{Rat: w.Bill.Total()}.Float()
	}
	for party, share := range w.Blame.Shares {
		a.byMoney[party] += owed * share
		a.byWindow[party] += share
	}
}

// settle sets the shares by penalties, or by windows if there are none. It reports whether there was any blame.
func (a *Account) settle() bool {
	for _, weights := range []slack.Shares{a.byMoney, a.byWindow} {
		if total := weights[0] + weights[1] + weights[2] + weights[3]; total > 0 {
			for party, weight := range weights {
				a.Shares[party] = weight / total
			}
			return true
		}
	}
	return false
}

// A Statement is all that a program owes for some evidence.
type Statement struct {
	Lines []*Line // in the order of the SLAs, then of the groups, then of time
	Tally
	Total *big.Rat // of the lines' amounts
	Account
}

// Gravest is the gravest Status of any line. Unlike the Tally's, it counts what periods owe.
func (s *Statement) Gravest() Status {
	status := Idle
	for _, line := range s.Lines {
		status = status.Graver(line.Status())
	}
	return status
}

// Sum adds up some finished lines, and splits each among the parties.
func Sum(lines []*Line, currency unit.Currency) *Statement {
	s := &Statement{Lines: lines, Total: new(big.Rat)}
	for _, line := range lines {
		s.Merge(line.Tally)
		if line.Amount.Sign() != 0 {
			s.Total.Add(s.Total, line.Amount)
		}
		if !line.settle() {
			continue
		}
		if s.Parts == nil {
			s.Parts = penalty.Split(new(big.Rat), currency, line.Shares[:])
		}
		line.Parts = penalty.Split(line.Amount, currency, line.Shares[:])
		for party, part := range line.Parts {
			s.Parts[party] = new(big.Rat).Add(s.Parts[party], part)
			s.byMoney[party] += line.Shares[party] * eval.Exact{Rat: line.Amount}.Float()
			s.byWindow[party] += line.byWindow[party]
		}
	}
	if s.Parts == nil {
		return s
	}
	// A credit can be owed for silence, which has no query to blame.
	rest := new(big.Rat).Set(s.Total)
	for _, part := range s.Parts[:compiler.Nobody] {
		rest.Sub(rest, part)
	}
	s.byMoney[compiler.Nobody] += eval.Exact{Rat: new(big.Rat).Sub(rest, s.Parts[compiler.Nobody])}.Float()
	s.Parts[compiler.Nobody] = rest
	s.settle()
	return s
}
