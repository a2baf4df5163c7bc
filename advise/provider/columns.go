package provider

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/advise/expense"
	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/collect/sheet"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/syntax"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/show"
)

// columns is what the header of a table of offers says.
type columns struct {
	name, price int
	per         time.Duration // or zero
	others      []column
}

type column struct {
	index      int
	name, unit string
	property   *compiler.Property // nil for remarks
}

var headingWord = regexp.MustCompile(`[$€£]|[\pL\d]+`)

func nameColumn(header []sheet.Heading) int { return sheet.Find(header, "name", "provider", "offer") }

func isPrice(h sheet.Heading) bool {
	return strings.Contains(h.Simple, "price") && !sheet.HasOwner(h.Name) && !strings.ContainsAny(h.Name, ";\t")
}

func isHeader(header []sheet.Heading) bool {
	return nameColumn(header) >= 0 && slices.ContainsFunc(header, isPrice)
}

func readHeader(header []sheet.Heading, program *compiler.Program) (c columns, err error) {
	if !isHeader(header) {
		return c, errors.New("the row needs a name and a price")
	}
	c.name, c.price = nameColumn(header), slices.IndexFunc(header, isPrice)
	if c.per, err = priceTerm(header[c.price].Name, program.Currency); err != nil {
		return c, err
	}
	for i, h := range header {
		if i == c.name || i == c.price || h.Name == "" {
			continue
		}
		other, err := readColumn(h.Name, program)
		switch {
		case err != nil:
			return c, err
		case isPrice(h):
			return c, errors.New("there are two columns of prices: add them up into one")
		case other.property != nil && slices.ContainsFunc(c.others, func(o column) bool { return o.name == other.name }):
			return c, fmt.Errorf("there are two columns for %s", show.Plain(other.name, 80))
		}
		other.index = i
		c.others = append(c.others, other)
	}
	return c, nil
}

// priceTerm reads a heading such as "Price (USD/month)".
func priceTerm(heading string, currency unit.Currency) (per time.Duration, err error) {
	for _, word := range headingWord.FindAllString(heading, -1) {
		switch code := strings.ToUpper(word); {
		case code == "PRICE" || code == "PER" || code == "IN" || code == "A":
		case unit.CurrencyOf(code) != "" || unit.Currency(code).Valid():
			err = expense.CheckCurrency(code, currency)
		default:
			per, err = expense.Term(word)
		}
		if err != nil {
			return 0, fmt.Errorf("column `%s`: %w", show.Plain(heading, 50), err)
		}
	}
	return per, nil
}

func readColumn(heading string, program *compiler.Program) (column, error) {
	if name, keys, symbol, ok := sheet.SplitProperty(heading); ok {
		if p, suffix := annotate.PropertyNamed(program, name); p != nil && !p.PlanFact() {
			if keys != "" && strings.Count(keys, ",") >= len(p.Keys) {
				return column{}, fmt.Errorf("column `%s`: write it as %s, with any unit after a space", show.Plain(heading, 80), signature(p))
			}
			return column{name: p.Name + keys, unit: cmp.Or(symbol, suffix), property: p}, nil
		}
	}
	// A property without its owner must not pass for remarks, whatever its cells hold.
	lacksOwner := func(p *compiler.Property) bool {
		_, bare, _ := strings.Cut(p.Name, ".")
		return isProviders(p) && bare != "" && sheet.Simplify(bare) == sheet.Simplify(heading)
	}
	if sheet.HasOwner(heading) || slices.ContainsFunc(program.Properties, lacksOwner) {
		return column{}, unknownProperty(heading, program)
	}
	return column{name: heading}, nil
}

func signature(p *compiler.Property) string {
	if len(p.Keys) == 0 {
		return p.Name
	}
	return p.Name + "(" + strings.Join(p.Keys, ", ") + ")"
}

func unknownProperty(heading string, program *compiler.Program) error {
	var names, offered []string
	for _, p := range program.Properties {
		names = append(names, p.Name)
	}
	for _, p := range program.PropertiesRead() {
		if isProviders(p) {
			offered = append(offered, signature(p))
		}
	}
	advice := "remove the column, or declare the property and read it in a model"
	if offered != nil {
		advice += ". This model has " + strings.Join(offered, ", ")
	}
	lower := strings.ToLower(heading)
	if i := slices.IndexFunc(names, func(name string) bool { return strings.HasSuffix(sheet.Simplify(name), sheet.Simplify(lower)) }); i >= 0 {
		advice = "did you mean `" + names[i] + "`?"
	}
	return fmt.Errorf("the model has no property `%s`; %s", show.Plain(heading, 80), cmp.Or(syntax.Suggest(lower, names), advice))
}

// isProviders reports whether a property is worth suggesting for an offer.
func isProviders(p *compiler.Property) bool {
	return p.Provenance < compiler.Param && (!p.Stock() || p.Party == compiler.Cloud && p.Means != "")
}
