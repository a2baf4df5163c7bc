package advise

import (
	"io"
	"math/big"

	"github.com/xcloud-sla/xcloud/internal/show"
)

type quoteJSON struct {
	Template   string        `json:"template"`
	Parameter  string        `json:"parameter,omitempty"`
	Currency   string        `json:"currency,omitempty"`
	Risk       float64       `json:"risk"`
	Confident  bool          `json:"confident"`
	Thin       bool          `json:"thin"`
	Tightest   *float64      `json:"tightest"`
	Paste      string        `json:"paste,omitempty"`
	Candidates []outcomeJSON `json:"candidates"`
	Tenants    []tenantJSON  `json:"tenants"`
	Evidence   Evidence      `json:"evidence"`
	Doubts     []string      `json:"doubts,omitempty"`
	Notes      []string      `json:"notes,omitempty"`
}

type outcomeJSON struct {
	Value      *float64 `json:"value"`
	Text       string   `json:"text"`
	Fees       string   `json:"fees,omitempty"`
	Credits    string   `json:"credits"`
	Penalties  string   `json:"penalties"`
	Total      string   `json:"total"`
	Profit     string   `json:"profit,omitempty"`
	Cases      int      `json:"cases"`
	Owing      int      `json:"owing"`
	Risk       *float64 `json:"risk"`
	RiskAtMost float64  `json:"risk_at_most"`
}

type tenantJSON struct {
	Name     string   `json:"name"`
	Tightest *float64 `json:"tightest"`
	Fees     string   `json:"fees,omitempty"`
	Totals   []string `json:"totals"` // for each candidate
}

// WriteJSON writes the quote for programs: values in base units, and money as decimal strings.
func (q *Quote) WriteJSON(w io.Writer) error {
	currency := q.Offer.Program.Currency
	withFee := func(amount *big.Rat) string {
		if q.Fee == nil {
			return ""
		}
		return currency.Decimal(amount)
	}
	doc := quoteJSON{
		Template: q.Offer.Name, Currency: string(currency), Risk: float(q.Risk), Confident: q.Doubts == nil, Thin: q.Thin(),
		Tightest: valueOf(q.Tightest), Paste: q.Paste(), Tenants: []tenantJSON{}, Evidence: q.Evidence, Doubts: q.Doubts, Notes: q.Notes,
	}
	if q.Varied != nil {
		doc.Parameter = q.Varied.Name
	}
	for _, c := range q.Candidates {
		doc.Candidates = append(doc.Candidates, outcomeJSON{
			Value: valueOf(c), Text: q.value(c), Fees: withFee(&c.Fees), Profit: withFee(c.Profit()),
			Credits: currency.Decimal(&c.Credits), Penalties: currency.Decimal(&c.Penalties), Total: currency.Decimal(c.Owed()),
			Cases: c.Cases, Owing: c.Owing, Risk: show.Finite(float64(c.Owing) / float64(c.Cases)), RiskAtMost: c.RiskAtMost(),
		})
	}
	for _, tenant := range q.Tenants {
		row := tenantJSON{Name: tenant.Name, Tightest: valueOf(tenant.Tightest)}
		if q.Fee != q.Varied {
			row.Fees = withFee(&tenant.Outcomes[0].Fees)
		}
		for i := range tenant.Outcomes {
			row.Totals = append(row.Totals, currency.Decimal(tenant.Outcomes[i].Owed()))
		}
		doc.Tenants = append(doc.Tenants, row)
	}
	return show.WriteIndented(w, doc)
}

func valueOf(c *Candidate) *float64 {
	if c == nil || c.Value == nil {
		return nil
	}
	return new(float(c.Value))
}
