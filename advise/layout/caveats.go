package layout

import (
	"fmt"
	"slices"

	"github.com/xcloud-sla/xcloud/advise/layout/table"
)

// caveats names what in this evidence could make the advice wrong.
func (a *Advice) caveats(w *Workload) []string {
	const fewRows, manyOutside = 100, 0.05
	notes := []string{"Every layout, the present one too, is costed with a BRIN index. A query that a B-tree already serves gains less."}
	if len(w.queries) < 5*window {
		notes = append(notes, fmt.Sprintf("A candidate is built every %d queries, so this log is too short to show drift: supply a longer one.", window))
	}
	if rows := w.sample.Rows / a.Partitions; rows < fewRows {
		notes = append(notes, fmt.Sprintf("With %d sampled rows in a partition, rare values are missed and the shares read come out low: sample %s.",
			rows, counted(table.MaxRows, "row")))
	}
	if float64(a.Evidence.Outside) > manyOutside*float64(len(w.queries)) {
		notes = append(notes, fmt.Sprintf("For %s no value in the sample can match, so they cost nothing: check that the sample is of this table, and as recent as the log.",
			counted(a.Evidence.Outside, "query")))
	}
	if w.sample.Pages == 0 {
		notes = append(notes, "The sample's rows are taken to be in the table's present order.")
	}
	if w.sample.Pages == 0 && slices.ContainsFunc(w.columns, isText) {
		notes = append(notes, "A file does not tell text from an enum, which BRIN cannot index. If the SQL fails for that, it changes nothing: use --db.")
	}
	if slices.ContainsFunc(a.numbered[a.Recommendation.Layout].columns, isText) {
		notes = append(notes, "Text was ordered by its bytes. Under another collation, ranges of text may read more.")
	}
	return notes
}

func isText(c *table.Column) bool { return c.Kind == table.Text }
