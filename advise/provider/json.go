package provider

import (
	"io"

	"github.com/xcloud-sla/xcloud/advise/expense"
	"github.com/xcloud-sla/xcloud/internal/show"
)

type rankingJSON struct {
	Providers []bidJSON   `json:"providers"`
	Ranked    bool        `json:"ranked"`
	Sure      bool        `json:"sure"`
	Decides   string      `json:"decides,omitempty"`
	Currency  string      `json:"currency"`
	Per       string      `json:"per"`
	Recorded  outcomeJSON `json:"recorded"`
	Coverage  Coverage    `json:"coverage"`
	expense.Basis
}

type bidJSON struct {
	Name string `json:"name"`
	outcomeJSON
	Range      [2]string    `json:"expected_penalty_range"`
	Price      string       `json:"price"`
	Total      string       `json:"total"`
	Properties []effectJSON `json:"properties"`
}

type outcomeJSON struct {
	Penalty     string   `json:"penalty"`
	Expected    string   `json:"expected_penalty"`
	Violated    int      `json:"violated_windows"`
	Unknown     int      `json:"unknown_windows"`
	MeanLatency float64  `json:"mean_latency"`
	WorstMetric *float64 `json:"worst_metric"`
}

type effectJSON struct {
	Property string   `json:"property"`
	Value    float64  `json:"value"`
	Recorded *float64 `json:"recorded"`
	Saving   string   `json:"saving"`
}

// WriteJSON writes the ranking for programs: values in base units, and money as decimal strings.
func (r *Ranking) WriteJSON(w io.Writer) error {
	money := r.Program.Currency.Decimal
	doc := rankingJSON{
		Ranked: r.Doubts == nil, Sure: r.Sure, Decides: r.Decider(), Currency: string(r.Program.Currency), Per: "log",
		Recorded: r.outcomeJSON(&r.Recorded), Coverage: r.Coverage, Basis: r.Basis,
	}
	if r.Monthly {
		doc.Per = "month"
	}
	for _, b := range r.Bids {
		row := bidJSON{b.Name, r.outcomeJSON(&b.Outcome), [2]string{money(b.Least), money(b.Most)}, money(b.Cost), money(b.Total()), []effectJSON{}}
		for _, e := range b.Effects {
			row.Properties = append(row.Properties, effectJSON{e.Name, e.Value, show.Finite(e.Recorded), money(e.Saving)})
		}
		doc.Providers = append(doc.Providers, row)
	}
	return show.WriteIndented(w, doc)
}

func (r *Ranking) outcomeJSON(o *Outcome) outcomeJSON {
	money := r.Program.Currency.Decimal
	doc := outcomeJSON{Penalty: money(o.Total), Expected: money(o.Expected), Violated: o.Violated, Unknown: o.Unknown + o.Partial, MeanLatency: o.MeanLatency}
	if w := o.Worst(); w != nil {
		doc.WorstMetric = show.Finite(w.Metric.Float())
	}
	return doc
}
