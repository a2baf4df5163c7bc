package layout

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/advise/layout/table"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/pgstat"
	"github.com/xcloud-sla/xcloud/collect/sheet"
	"github.com/xcloud-sla/xcloud/collect/sqltext"
)

// MaxQueries bounds the queries with usable predicates, which are held in memory.
const MaxQueries = 3_000_000

// maxObstacles bounds the kinds that are kept apart, since some name a column from the log.
const maxObstacles = 100

// A Workload is the queries of one table. It keeps each constant only as a position among the sample's values.
type Workload struct {
	Database string // if set, the queries of other databases are left out

	table     sqltext.Table
	sample    *table.Sample
	zone      *time.Location
	byName    map[string]*table.Column
	columns   []*table.Column // those that some query restricts
	queries   []query         // those with a usable predicate; the rest cost 1 in every layout
	databases map[string]bool
	obstacles map[sqltext.Obstacle]*Obstacle
	evidence  Evidence
}

type query struct {
	end int64 // Unix nanoseconds
	filter
}

// Evidence says what the advice rests on. A statement counts as a query each time that it scans the table.
type Evidence struct {
	Statements int         `json:"statements"`
	Queries    int         `json:"queries"`
	Understood int         `json:"understood"`        // in full, as is one with no predicate
	Partly     int         `json:"partly_understood"` // only the predicates that were understood skip partitions
	Unfiltered int         `json:"read_everything"`   // for want of a usable predicate
	Outside    int         `json:"outside_sample"`    // they ask only for values beyond the sample's
	Obstacles  []*Obstacle `json:"obstacles"`
	SampleRows int         `json:"sample_rows"`
}

// An Obstacle is a kind of predicate that skips nothing.
type Obstacle struct {
	Cause   sqltext.Obstacle `json:"cause"`
	Queries int              `json:"queries"`
	First   string           `json:"first"` // a file and line
}

// NewWorkload starts an empty one. Times that name no zone are in the one given.
func NewWorkload(t sqltext.Table, sample *table.Sample, zone *time.Location) *Workload {
	w := &Workload{
		table: t, sample: sample, zone: zone, evidence: Evidence{SampleRows: sample.Rows},
		byName: map[string]*table.Column{}, databases: map[string]bool{}, obstacles: map[sqltext.Obstacle]*Obstacle{},
	}
	for _, c := range sample.Columns {
		w.byName[sheet.Simplify(c.Name)] = c
	}
	for _, c := range sample.Columns {
		w.byName[c.Name] = c
	}
	w.table.Has = func(name string) bool { return w.column(name) != nil }
	return w
}

// column also finds "Placed on" for placed_on, as a file's header may have it.
func (w *Workload) column(name string) *table.Column {
	if c := w.byName[name]; c != nil || w.sample.Pages > 0 {
		return c
	}
	return w.byName[sheet.Simplify(name)]
}

// Add takes some queries from a log. Read it with logs.Options.Parameters.
func (w *Workload) Add(queries []collect.Query) error {
	for i := range queries {
		q := &queries[i]
		if q.Outcome == collect.Failed || q.Application == pgstat.Application || w.Database != "" && q.Database != w.Database {
			continue
		}
		w.evidence.Statements++
		for _, scan := range w.table.Scans(q.SQL.String(), q.Parameters) {
			w.addScan(q, scan)
		}
		if len(w.queries) > MaxQueries {
			return fmt.Errorf("%s: over %d queries filter %s: give a shorter stretch of the log", q.Place, MaxQueries, w.name())
		}
	}
	return nil
}

func (w *Workload) addScan(q *collect.Query, scan sqltext.Scan) {
	var f filter
	for _, c := range scan.Conditions {
		var obstacle sqltext.Obstacle
		if f, obstacle = w.restrict(f, c, q.End); obstacle != "" {
			scan.Obstacles = append(scan.Obstacles, obstacle)
		}
	}
	w.count(scan.Obstacles, q.Place)
	if q.Database != "" && !w.databases[q.Database] {
		w.databases[strings.Clone(q.Database)] = true
	}
	if w.evidence.Queries++; len(scan.Obstacles) == 0 {
		w.evidence.Understood++
	} else if f != nil {
		w.evidence.Partly++
	}
	if f == nil {
		w.evidence.Unfiltered++
		return
	}
	if slices.ContainsFunc(f, func(r restriction) bool { return r.misses(w.columns[r.column]) }) {
		w.evidence.Outside++
	}
	w.queries = append(w.queries, query{q.End.UnixNano(), f})
}

func (w *Workload) restrict(f filter, c sqltext.Condition, now time.Time) (filter, sqltext.Obstacle) {
	column := w.column(c.Column)
	if column == nil {
		return f, sqltext.Obstacle("a comparison of " + quoted(c.Column) + ", which the sample lacks")
	}
	spans, obstacle := spansOf(c, column, now.In(w.zone))
	if obstacle != "" {
		return f, obstacle
	}
	if !slices.Contains(w.columns, column) {
		column.Name = strings.Clone(c.Column) // the spelling that the server accepted
		w.columns = append(w.columns, column)
	}
	return f.and(slices.Index(w.columns, column), spans), ""
}

func (w *Workload) count(obstacles []sqltext.Obstacle, place collect.Place) {
	slices.Sort(obstacles)
	for _, cause := range slices.Compact(obstacles) {
		if w.obstacles[cause] == nil && len(w.obstacles) >= maxObstacles {
			cause = sqltext.Unreadable
		}
		if w.obstacles[cause] == nil {
			w.obstacles[cause] = &Obstacle{Cause: cause, First: place.String()}
		}
		w.obstacles[cause].Queries++
	}
}

// finish puts the queries in order, and says what to supply if none can be used.
func (w *Workload) finish() error {
	slices.SortStableFunc(w.queries, func(a, b query) int { return cmp.Compare(a.end, b.end) })
	e := &w.evidence
	e.Obstacles = slices.AppendSeq([]*Obstacle{}, maps.Values(w.obstacles))
	slices.SortFunc(e.Obstacles, func(a, b *Obstacle) int { return cmp.Or(b.Queries-a.Queries, cmp.Compare(a.Cause, b.Cause)) })
	switch {
	case e.Statements == 0 && w.Database != "":
		return fmt.Errorf("the log has no statement in the database %s: check --database, and that log_line_prefix has %%d", w.Database)
	case e.Queries == 0:
		return fmt.Errorf("the log has %s, and none reads %s: give --table the name as the queries write it, with its schema unless that is public. "+
			"Queries through a view or a function are not seen", counted(e.Statements, "statement"), w.name())
	case len(w.databases) > 1:
		return fmt.Errorf("%s is read in several databases (%s): choose one with --database", w.name(), plain(strings.Join(slices.Sorted(maps.Keys(w.databases)), ", ")))
	case len(w.queries) == 0:
		return fmt.Errorf("no usable predicate in the %s of %s: supply a log whose queries compare its columns with constants by =, <, <=, >, >=, BETWEEN or IN%s",
			counted(e.Queries, "query"), w.name(), strings.Join(append([]string{""}, e.obstacleLines()...), "\n  "))
	case e.Outside > len(w.queries)/2:
		return fmt.Errorf("most queries of %s (%d of %d) ask for values beyond those in the sample: supply a sample of the whole of that table, as recent as the log",
			w.name(), e.Outside, len(w.queries))
	}
	return nil
}
