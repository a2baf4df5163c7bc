package dashboard

import (
	"slices"

	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/report"
	"github.com/xcloud-sla/xcloud/monitor"
)

// A position is how some series stand at this moment: the head of a page.
type position struct {
	Status  monitor.Status // of the open windows
	Open    monitor.Tally
	Caveats []string // on those

	Risk, Owed        string // empty if the contract names no money
	AtRisk            bool
	OwedByOpen        string // empty if nothing is
	NearTier, MayFall int    // periods
	Account           report.AccountView
}

// position finds each party's main cause in some recent violations.
func (v *visit) position(f live.Filter, accounts []*account, violations []*live.Window) position {
	const mostCaveats = 3
	b := balanceOf(accounts...)
	exact := !b.inexact && (!f.All() || len(v.Unreadable()) == 0)
	p := position{
		Owed: v.money(&b.owed, exact), AtRisk: b.risk.Sign() != 0, NearTier: b.nearTier, MayFall: b.mayFall,
		Account: v.words.AccountView(b.blame(), &b.owed, verdicts(violations)),
	}
	for i := range v.Open {
		if w := &v.Open[i]; f.Selects(w.Series) {
			p.Open.Count(&w.Window)
			if w.Caveat != "" && len(p.Caveats) < mostCaveats {
				if caveat := v.viewer.Window(w).Caveat; !slices.Contains(p.Caveats, caveat) {
					p.Caveats = append(p.Caveats, caveat)
				}
			}
		}
	}
	p.Status = p.Open.Status()
	if v.blind() || f.All() && len(v.Unreadable()) > 0 {
		p.Status = p.Status.Graver(monitor.Unknown)
	}
	p.Risk = v.money(&b.risk, p.Status != monitor.Unknown && p.Open.Unknown+p.Open.Partial == 0)
	if b.open.Sign() != 0 {
		p.OwedByOpen = v.money(&b.open, true)
	}
	return p
}

func verdicts(windows []*live.Window) []*monitor.Window {
	all := make([]*monitor.Window, len(windows))
	for i, w := range windows {
		all[i] = &w.Window
	}
	return all
}
