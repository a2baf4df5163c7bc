package capacity

import (
	"io"

	"github.com/xcloud-sla/xcloud/advise/expense"
	"github.com/xcloud-sla/xcloud/internal/show"
)

type adviceJSON struct {
	Best        *sizeJSON      `json:"best"`
	Sure        bool           `json:"sure"`
	Unit        string         `json:"unit"`
	ServerSlots int            `json:"slots_per_server,omitempty"`
	Currency    string         `json:"currency"`
	Per         string         `json:"per"`
	Growth      float64        `json:"growth"`
	Policy      string         `json:"policy"`
	Runs        int            `json:"runs"`
	Simulated   int            `json:"sizes_simulated"`
	Unqueued    string         `json:"unqueued_penalty,omitempty"`
	Sizes       []*sizeJSON    `json:"sizes"`
	Dispatchers []dispatchJSON `json:"dispatchers,omitempty"`
	expense.Basis
}

type sizeJSON struct {
	Size       int       `json:"size"`
	Dispatcher string    `json:"dispatcher,omitempty"`
	Load       float64   `json:"load"`
	Price      string    `json:"price"`
	Penalty    string    `json:"penalty"`
	Range      [2]string `json:"penalty_range"`
	Total      string    `json:"total"`
	Late       float64   `json:"late"`
	Expired    float64   `json:"expired"`
	Wins       int       `json:"cheapest_in,omitempty"`
}

type dispatchJSON struct {
	Name   string    `json:"name"`
	AtBest *sizeJSON `json:"at_best"`
	Own    *sizeJSON `json:"own_best"`
}

// WriteJSON writes the advice for programs, with money as decimal strings.
func (a *Advice) WriteJSON(w io.Writer) error {
	doc := adviceJSON{
		Sure: a.Sure, Unit: a.noun(), ServerSlots: a.ServerSlots, Currency: string(a.Program.Currency), Per: "month",
		Growth: a.Growth, Policy: a.Policy.Name, Runs: a.Runs, Simulated: a.Simulated, Sizes: []*sizeJSON{}, Basis: a.Basis,
	}
	if a.Best != nil {
		doc.Best, doc.Unqueued = a.sizeJSON(a.Best), a.Program.Currency.Decimal(a.Unqueued.Penalty)
	}
	for _, s := range a.Sizes {
		doc.Sizes = append(doc.Sizes, a.sizeJSON(s))
	}
	for _, d := range a.Dispatchers {
		if a.ServerSlots > 0 {
			doc.Dispatchers = append(doc.Dispatchers, dispatchJSON{d.Own.Dispatcher, a.sizeJSON(d.AtBest), a.sizeJSON(d.Own)})
		}
	}
	return show.WriteIndented(w, doc)
}

func (a *Advice) sizeJSON(s *Size) *sizeJSON {
	money := a.Program.Currency.Decimal
	least, most := s.Range()
	return &sizeJSON{s.Count, s.Dispatcher, s.Load, money(s.Price), money(s.Penalty), [2]string{money(least), money(most)}, money(s.Total()), s.Late, s.Expired, s.Wins}
}
