package provider

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/advise/expense"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs/stamp"
	"github.com/xcloud-sla/xcloud/collect/sheet"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/show"
)

// Each offer takes several monitors, and so that much more memory than `check`.
const (
	mostOffers = 100
	mostBytes  = 1 << 20
)

// An Offer is one row of a table of providers.
type Offer struct {
	Name     string
	Price    expense.Price
	Settings []Setting
	Place    collect.Place
}

// A Setting is the value that an offer gives one property, in base units.
type Setting struct {
	Name     string // with its keys
	Property *compiler.Property
	Value    float64
}

func (s Setting) String() string {
	return show.Plain(s.Name, 80) + " = " + s.Property.Type.Dimension.Format(s.Value)
}

type offerReader struct {
	sheet.Reader
	program *compiler.Program
	columns
}

// ReadOffers reads a table with a name, a price and a column for each property. Per, which
// may be zero, is the time that a price covers if the table does not say.
func ReadOffers(name string, table io.Reader, program *compiler.Program, per time.Duration) (offers []*Offer, err error) {
	text, err := sheet.ReadText(table, mostBytes)
	if errors.Is(err, sheet.ErrTooLarge) {
		err = fmt.Errorf("%w for a table of offers", err)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	layout, found := sheet.Detect(text, isHeader)
	if found == "" {
		return nil, fmt.Errorf("%s:1: no offers: expected CSV with the columns name, price and one for each property, such as cloud.read_latency", name)
	}
	r := offerReader{Reader: sheet.NewReader(name, strings.NewReader(text[layout.Offset:]), layout, stamp.Parser{}), program: program}
	headerPlace := collect.Place{File: name, Line: 1 + strings.Count(text[:layout.Offset], "\n")}
	for {
		header, cells, err := r.Next()
		switch {
		case r.Truncated != 0:
			return nil, fmt.Errorf("%s: the row has fewer cells than the header", r.Place)
		case errors.Is(err, io.EOF) && offers == nil:
			return nil, fmt.Errorf("%s lists no offer: add a row for each", name)
		case errors.Is(err, io.EOF):
			return offers, nil
		case err != nil:
			return nil, err
		}
		if header != nil {
			if r.columns, err = readHeader(header, program); err != nil {
				return nil, fmt.Errorf("%s: %w", cmp.Or(headerPlace, r.Place), err)
			}
			headerPlace = collect.Place{} // a later one is known only by the row after it
		}
		offer, err := r.offer(cells, per)
		if err == nil {
			err = offer.fitsWith(offers)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", r.Place, err)
		}
		offers = append(offers, offer)
	}
}

func (r *offerReader) offer(cells []string, per time.Duration) (o *Offer, err error) {
	o = &Offer{Name: cells[r.name], Place: r.Place}
	switch {
	case o.Name == "":
		return nil, errors.New("the offer has no name")
	case slices.Contains([]string{"total", "totals"}, sheet.Simplify(o.Name)):
		return nil, errors.New("this looks like a row of totals: remove it")
	case cells[r.price] == "":
		return nil, errors.New("the offer has no price: write 0 if it is free")
	}
	if o.Price, err = expense.ParsePrice(cells[r.price], r.program.Currency, r.Amount); err != nil {
		return nil, err
	}
	o.Price.Per = cmp.Or(o.Price.Per, r.per, per)
	for _, c := range r.others {
		cell := cells[c.index]
		switch _, _, _, isQuantity := sheet.SplitQuantity(cell); {
		case c.property == nil && isQuantity: // other text is a remark
			return nil, unknownProperty(c.name, r.program)
		case c.property != nil && cell != "":
			value, err := r.value(cell, c)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", c.property.Name, err)
			}
			o.Settings = append(o.Settings, Setting{c.name, c.property, value})
		}
	}
	return o, nil
}

func (r *offerReader) value(cell string, c column) (float64, error) {
	sign, number, symbol, ok := sheet.SplitQuantity(cell)
	if !ok || sign == "-" {
		return 0, fmt.Errorf("`%s` is not a value such as 0.2ms or 100MB/s; an empty cell keeps what was recorded", show.Plain(cell, 50))
	}
	number, err := r.Plain(number)
	if err != nil {
		return 0, err
	}
	symbol, want := cmp.Or(symbol, c.unit), c.property.Type.Dimension
	q, err := unit.Parse("0" + number + cmp.Or(unit.SpeltOut(symbol), symbol)) // which wants a digit before a point
	switch {
	case err != nil:
		return 0, err
	case q.Dimension != want && symbol == "":
		return 0, fmt.Errorf("`%s` has no unit: write one in the cell, as in %s, or in the heading", cell, want.Format(0.002))
	case q.Dimension != want:
		return 0, fmt.Errorf("`%s` is in %s, but the property is measured in %v", cell, symbol, want)
	}
	value, _ := q.Value.Float64()
	// The stock model divides by the share that is left, and would take no answer for no change.
	if c.property.Name == "cloud.cpu_wait" && value >= 1 {
		return 0, fmt.Errorf("`%s` leaves no time to run: write a share under 100%%, such as 5%% or 0.05", show.Plain(cell, 50))
	}
	return value, nil
}

func (o *Offer) fitsWith(earlier []*Offer) error {
	if len(earlier) == mostOffers {
		return fmt.Errorf("at most %d offers are compared at once: split the table", mostOffers)
	}
	for _, other := range earlier {
		switch {
		case other.Name == o.Name:
			return fmt.Errorf("the offer `%s` is already at line %d", show.Plain(o.Name, 50), other.Place.Line)
		case (other.Price.Per == 0) != (o.Price.Per == 0):
			return fmt.Errorf("of this price and the one at line %d, only one says what time it covers: write both as 400/month, or pass --per month", other.Place.Line)
		}
	}
	return nil
}
