package dashboard

import (
	"cmp"
	"maps"
	"slices"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/slack"
)

type bounds struct {
	Rows   []boundRow
	Hidden int
}

// A boundRow is a property for the query and the series that it strains most.
type boundRow struct {
	Property, Means           string
	Party                     compiler.Party
	Observed, Baseline, Bound string
	Crossed                   bool
	Series                    link // empty on its own page
	Others                    int  // series that it is also shown for
}

type sighting struct {
	slack.Watch
	series *live.Series
}

// strain is how far a property has gone from its baseline, where 1 is its bound.
func (s sighting) strain() float64 {
	limit, _, _ := s.Against(s.Observed)
	return (s.Observed - s.Baseline) / (limit - s.Baseline)
}

// bounds gives a row for each of the most strained properties that a filter and a test select.
func (v *visit) bounds(f live.Filter, shown func(slack.Watch) bool) bounds {
	const most = 6
	byProperty := map[string][]sighting{}
	for _, o := range v.Outlooks {
		for _, w := range o.Watches {
			if f.Selects(o.Series) && shown(w) {
				byProperty[v.propertyName(w)] = append(byProperty[v.propertyName(w)], sighting{w, o.Series})
			}
		}
	}
	byStrain := func(a, b sighting) int { return cmp.Compare(b.strain(), a.strain()) }
	var worst []sighting
	for _, name := range slices.Sorted(maps.Keys(byProperty)) {
		worst = append(worst, slices.MinFunc(byProperty[name], byStrain))
	}
	slices.SortStableFunc(worst, byStrain)
	b := bounds{Hidden: max(0, len(worst)-most)}
	for _, s := range worst[:len(worst)-b.Hidden] {
		row := v.boundRow(s.Watch)
		if f.ID == 0 {
			series := slices.CompactFunc(byProperty[row.Property], func(a, b sighting) bool { return a.series == b.series })
			row.Series, row.Others = seriesLink(s.series), len(series)-1
		}
		b.Rows = append(b.Rows, row)
	}
	return b
}

func (v *visit) propertyName(w slack.Watch) string { return show.Plain(v.viewer.Property(w), 100) }

func (v *visit) boundRow(w slack.Watch) boundRow {
	value := w.Property.Type.Dimension.Format
	limit, atMost, _ := w.Against(w.Observed)
	row := boundRow{
		Property: v.propertyName(w), Means: w.Property.Means, Party: w.Party,
		Observed: value(w.Observed), Baseline: value(w.Baseline), Bound: "≥ " + value(limit), Crossed: w.Crossed(),
	}
	if atMost {
		row.Bound = "≤ " + value(limit)
	}
	return row
}
