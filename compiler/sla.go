package compiler

import (
	"math/big"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/compiler/syntax"
	"github.com/xcloud-sla/xcloud/plan"
)

// An SLA is one compiled contract. Its expressions about a query read the
// query's row; those about a window read its Aggregates as slots.
type SLA struct {
	Name     string      // shared by the versions of a contract, and by the tenants of a table
	Index    int         // in Program.SLAs
	At       syntax.Span // its name in the source, or its row in a table
	Template *Template   // or nil

	Where     syntax.Span     // the zero Span when it covers every query
	Selector  *eval.Condition // the part of `where` that reads only text, or nil
	Filter    eval.Func       // the rest of it, or nil
	Allowed   []plan.Operator // all that a covered query's plan may use, or nil for any
	Effective calendar.Range
	Per       []*eval.Node // the fields that split it into groups
	Tenant    []string     // the values of the first of those, for a row of a table

	Window       time.Duration
	Step         time.Duration // between the starts of windows: Window, unless they roll
	Zone         *time.Location
	Minimum      int // a window with fewer queries is idle
	Aggregates   []*eval.Aggregate
	Requirements []*Requirement
	Penalty      *eval.Node   // for a violated window, or nil
	Each         *QueryTerms  // or nil
	Period       *PeriodTerms // or nil

	Excluded      *calendar.Schedule // or nil
	ExcludedBlame []Party
	Exclusions    []string // the clauses behind those, as written

	ReadsPlan bool // some term needs more of a query than the log's own figures

	filter *eval.Node
	made   making // if it has a Template
}

// A making is what an SLA was made from, beside its template.
type making struct {
	tree      *syntax.SLA
	arguments []*eval.Node
	row       *eval.Node // the condition that its row of a table stands for, or nil
}

// Grid cuts time into the SLA's windows. Rolling ones also start at each further Step.
func (sla *SLA) Grid() calendar.Grid {
	return calendar.Grid{Length: sla.Window.Milliseconds(), Zone: sla.Zone}
}

// Unexcluded is the length of the part of a range that is not excluded.
func (sla *SLA) Unexcluded(during calendar.Range) time.Duration {
	length := during.Length()
	if sla.Excluded != nil {
		length -= sla.Excluded.Overlap(during)
	}
	return time.Duration(length) * time.Millisecond
}

// GroupField is the place of a field in Per, or -1.
func (sla *SLA) GroupField(name string) int {
	return slices.IndexFunc(sla.Per, func(f *eval.Node) bool { return f.Name == name })
}

// SortsBy reports whether the SLA selects or groups its queries by a field.
func (sla *SLA) SortsBy(field string) bool {
	is := func(f *eval.Node) bool { return f.Name == field }
	return slices.ContainsFunc(sla.Per, is) || sla.Selector != nil && slices.ContainsFunc(sla.Selector.Fields, is)
}

// Pins gives the one value that the SLA's `where` allows a field, if there is just one.
func (sla *SLA) Pins(field string) (value string, pinned bool) {
	if sla.Selector == nil {
		return "", false
	}
	if values := slices.Compact(possibleValues(sla.Selector.Node, field)); len(values) == 1 {
		return values[0], true
	}
	return "", false
}

// IsAvailability reports whether an aggregate is the share of queries that did not fail.
func IsAvailability(a *eval.Aggregate) bool {
	return a.Statistic == eval.Mean && a.Of.Op == eval.Not && a.Of.Args[0].Op == eval.Load && a.Of.Args[0].Slot == FailedSlot
}

// Allows reports whether the SLA covers a query that uses an operator.
func (sla *SLA) Allows(m *Model, op plan.Operator) bool {
	// These only serve other operators, and come and go with the planner's choices.
	incidental := []plan.Operator{plan.Materialize, plan.Gather, plan.Project, plan.BitmapOp}
	for ; op != ""; op = m.operators.parent[op] {
		if slices.Contains(sla.Allowed, op) || slices.Contains(incidental, op) {
			return true
		}
	}
	return sla.Allowed == nil
}

// A Method is how a period's windows add up to its attainment.
type Method string

// The methods.
const (
	ByWindows  Method = "windows"  // the share of judged windows that were met
	ByRequests Method = "requests" // the share of their queries that were good
	ByRatios   Method = "ratios"   // the mean of each window's share of good queries
)

// An EmptyRule says how a window with too few queries counts towards attainment.
type EmptyRule string

// The rules.
const (
	EmptyIgnored  EmptyRule = "ignored"
	EmptyMet      EmptyRule = "met"
	EmptyViolated EmptyRule = "violated"
)

// The slots that a credit reads.
const (
	AttainmentSlot = iota
	DowntimeSlot
	ProrataSlot
	PeriodSlots
)

// PeriodTerms say what is owed for each billing period.
type PeriodTerms struct {
	calendar.Periods
	Method Method
	Good   int // the aggregate that is the share of good queries, unless ByWindows
	Empty  EmptyRule
	Run    int // violated windows count only in runs of at least so many

	Credit      *eval.Node // or nil
	Cap, Payout *eval.Node // constants, or nil: the most that is owed, and the least that is paid
	Rivals      int        // if not 0, only the greatest amount is owed among the SLAs with this number
}

// A Template is an offer that SLAs are made from.
type Template struct {
	Name       string
	Parameters []*Parameter

	tree      *syntax.Template
	sound     bool
	suspected syntax.Diagnostics // with stand-in values, which may be their only cause
	shaping   map[string]bool    // the parameters that matter beyond a period's amounts
	shapes    map[string]*SLA    // by the values of those
}

// A Parameter is one of a template's.
type Parameter struct {
	Name      string
	Type      eval.Type
	Low, High *big.Rat   // inclusive; nil if it has no bounds
	Preset    *eval.Node // a constant, or nil

	bounds string // as written
}

// A Requirement is a condition that every window must meet.
type Requirement struct {
	Text       string // as written
	Holds      *eval.Node
	Metric     *eval.Node // the left side
	MetricText string
	Bound      *eval.Node // the right side
	IsCeiling  bool       // the metric must stay below the bound
	IsShare    bool       // people read its metric as a percentage

	// StaysBroken says that no query missing from the evidence could mend a breach.
	StaysBroken bool
	Limit       *Limit // nil unless it is about latency or cost
}

// QueryTerms are the terms under `each query`.
type QueryTerms struct {
	Penalty   *eval.Node    // or nil
	Deadline  time.Duration // or zero
	Freshness time.Duration // the tolerated age of the data in Tables. No log shows it, so it is not judged
	Tables    []string
	Limit     *Limit // the lowest latency or cost at which a term applies, or nil
}

// A Limit is the latency or cost above which a query counts against a contract.
type Limit struct {
	Slot      int // of the query's row
	Seconds   float64
	Aggregate *eval.Aggregate // what is held under it; nil when that is each query
}

// Threshold is the latency or cost above which one query is part of a breach. Under a limit on a sum, any is.
func (l *Limit) Threshold() float64 {
	if l.Aggregate != nil && l.Aggregate.Statistic == eval.Sum {
		return 0
	}
	return l.Seconds
}
