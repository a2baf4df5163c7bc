package report

import (
	"cmp"
	"math/big"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/slack"
)

type verdictView struct {
	Contract, Period string
	Status           monitor.Status
	Headline         string
	Account          AccountView
}

// An AccountView is what the "account" template draws.
type AccountView struct {
	Parties []PartyView
	Blamed  string // what their shares are shares of
}

// A PartyView is one party's share of the blame.
type PartyView struct {
	Party         compiler.Party
	Share, Amount string
	MainCause     string
}

func (r *Report) verdictView() verdictView {
	headline := r.headline()
	return verdictView{
		Contract: filepath.Base(r.Program.Source.Name), Status: r.Status(), Headline: strings.ToUpper(headline[:1]) + headline[1:],
		Period:  timeRange(r.Totals.First.Truncate(time.Second), r.Totals.Last.Truncate(time.Second)),
		Account: r.AccountView(r.Account, r.Total, r.windows),
	}
}

// AccountView shares out a total, and finds each party's main cause in some windows.
func (r *Report) AccountView(account monitor.Account, total *big.Rat, windows []*monitor.Window) AccountView {
	view := AccountView{r.PartyViews(account.Shares, account.Parts), "the violated windows"}
	if total.Sign() != 0 {
		view.Blamed = "the amount owed"
	}
	for i := range view.Parties {
		view.Parties[i].MainCause = mainCause(view.Parties[i].Party, windows)
	}
	return view
}

// mainCause names the property with the largest part in a party's blame.
func mainCause(party compiler.Party, windows []*monitor.Window) string {
	shares, main := map[string]float64{}, new(compiler.Property)
	for _, w := range windows {
		for _, c := range causesOf(w) {
			if c.Party != party {
				continue
			}
			shares[c.Property.Name] += c.Share
			if shares[c.Property.Name] > shares[main.Name] {
				main = c.Property
			}
		}
	}
	return cmp.Or(main.Means, main.Name)
}

// PartyViews lists the parties that have a share, the largest first, with their parts of an amount if there is one.
func (r *Report) PartyViews(shares slack.Shares, parts []*big.Rat) (views []PartyView) {
	for party := range compiler.PartyCount {
		view := PartyView{Party: party, Share: percent(shares[party])}
		if parts != nil && parts[party].Sign() != 0 {
			view.Amount = r.money(parts[party])
		}
		if view.Amount != "" || view.Share != percent(0) {
			views = append(views, view)
		}
	}
	slices.SortStableFunc(views, func(a, b PartyView) int { return cmp.Compare(shares[b.Party], shares[a.Party]) })
	return views
}
