package plans

import (
	"io"
	"math/big"

	"github.com/xcloud-sla/xcloud/collect/sqltext"
	"github.com/xcloud-sla/xcloud/internal/show"
)

type adviceJSON struct {
	Query      string          `json:"query,omitempty"`
	Model      string          `json:"model"`
	SLAs       []string        `json:"slas"`
	Limit      *float64        `json:"limit"`
	Currency   string          `json:"currency,omitempty"`
	Advised    string          `json:"advised"`
	Set        []string        `json:"set"`
	Speedup    *float64        `json:"speedup"`
	Basis      string          `json:"basis"`
	Confidence []string        `json:"confidence"`
	Tried      int             `json:"tried"`
	Dropped    int             `json:"dropped"`
	Unfinished bool            `json:"unfinished"`
	Plans      []candidateJSON `json:"plans"`
}

type candidateJSON struct {
	Name       string   `json:"name"`
	Default    bool     `json:"default"`
	Verdict    Verdict  `json:"verdict"`
	Set        []string `json:"set"`
	Predicted  *float64 `json:"predicted"`
	Measured   *Runs    `json:"measured"`
	Margin     float64  `json:"margin"`
	OwedQuery  *string  `json:"owed_per_query"`
	OwedWindow *string  `json:"owed_per_window"`
	Unpriced   []string `json:"unpriced,omitempty"`
	Nodes      []string `json:"nodes"`
}

// WriteJSON writes the advice for programs.
func (a *Advice) WriteJSON(w io.Writer) error {
	program := a.advisor.Program
	decimal := func(amount *big.Rat) *string {
		if amount == nil {
			return nil
		}
		return new(program.Currency.Decimal(amount))
	}
	doc := adviceJSON{
		Query: sqltext.Redact(a.advisor.Query.SQL.String()), Model: program.Model.Name,
		SLAs: a.Terms.Names(), Limit: show.Finite(a.Terms.Limit()), Currency: string(program.Currency),
		Advised: a.Winner.Name, Set: a.Winner.Settings.SQL(), Speedup: show.Finite(a.Speedup(a.Winner)),
		Basis: a.Basis(), Confidence: a.Confidence(), Tried: a.Tried, Dropped: a.Dropped, Unfinished: a.Unfinished,
	}
	for _, c := range a.Candidates {
		doc.Plans = append(doc.Plans, candidateJSON{
			Name: c.Name, Default: c == a.Default, Verdict: c.Verdict, Set: c.Settings.SQL(),
			Predicted: show.Finite(c.Predicted), Measured: c.Runs, Margin: a.Margin(c),
			OwedQuery: decimal(c.Owed.Query), OwedWindow: decimal(c.Owed.Window), Unpriced: c.Unpriced, Nodes: outline(c.Plan),
		})
	}
	return show.WriteIndented(w, doc)
}
