// Package api holds the documents that XCloud writes as JSON. Durations are in
// seconds, and money is a decimal string. docs/report.md and docs/api.md describe the fields.
package api

import (
	"time"

	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/monitor"
)

// A Report is the output of `xcloud check`.
type Report struct {
	Summary
	Slowest []SlowQuery `json:"slowest"`
	Lines   []Line      `json:"lines"`
	Periods []Period    `json:"periods"`
	Windows []Window    `json:"windows"`
}

// A Summary is the head of a report.
type Summary struct {
	Status         monitor.Status `json:"status"`
	Queries        int            `json:"queries"`
	LatencySum     float64        `json:"latency_sum"`
	Failed         int            `json:"failed"`
	Uncovered      int            `json:"uncovered"`
	UncoveredUsers map[string]int `json:"uncovered_by_user"`
	Currency       string         `json:"currency,omitempty"`
	Total          string         `json:"total"`
	Exact          bool           `json:"total_is_exact"`
	Blame          *Blame         `json:"blame,omitempty"`
	Files          []logs.File    `json:"files"`
	Notes          []string       `json:"notes"`
}

// A Period is the attainment and credit of one Line.
type Period struct {
	SLA         string            `json:"sla"`
	Group       map[string]string `json:"group"`
	Start       time.Time         `json:"start"`
	End         time.Time         `json:"end"`
	Attainment  *float64          `json:"attainment"`
	Credit      string            `json:"credit"`
	Status      monitor.Status    `json:"status"`
	Provisional bool              `json:"provisional"`
	Coverage    float64           `json:"coverage"`
	Judged      int               `json:"judged"`
	Bad         float64           `json:"bad"`
	Tier        string            `json:"tier,omitempty"`
	Adjustment  string            `json:"adjustment,omitempty"`
	Caveat      string            `json:"caveat,omitempty"`
	BudgetLeft  *int              `json:"budget_left,omitempty"`
	NextCredit  string            `json:"next_credit,omitempty"`
}

// A Line is what one SLA owes one group.
type Line struct {
	SLA     string            `json:"sla"`
	Group   map[string]string `json:"group"`
	Status  monitor.Status    `json:"status"`
	Queries int               `json:"queries"`
	Start   time.Time         `json:"start,omitzero"`
	Windows monitor.Tally     `json:"windows"`
	Charges []Charge          `json:"charges"`
	Amount  string            `json:"amount"`
	Blame   *Blame            `json:"blame,omitempty"`
}

// A Charge is one step of a penalty, and how often it applied.
type Charge struct {
	Clause string `json:"clause,omitempty"`
	Count  int    `json:"count"`
	Each   string `json:"each,omitempty"`
	Amount string `json:"amount"`
}

// A Window is one verdict.
type Window struct {
	SLA         string            `json:"sla"`
	Group       map[string]string `json:"group"`
	Start       time.Time         `json:"start"`
	End         time.Time         `json:"end"`
	Queries     int               `json:"queries"`
	Failed      int               `json:"failed,omitempty"`
	CutShort    int               `json:"cut_short,omitempty"`
	Late        int               `json:"missed_deadline,omitempty"`
	Charged     int               `json:"charged,omitempty"`
	Queued      int               `json:"queued,omitempty"`
	QueueWait   float64           `json:"queue_wait,omitempty"`
	Outage      float64           `json:"outage,omitempty"`
	Requirement string            `json:"requirement,omitempty"`
	Metric      *float64          `json:"metric"`
	Unbounded   bool              `json:"metric_unbounded,omitempty"`
	Limit       *float64          `json:"limit,omitempty"`
	Status      monitor.Status    `json:"status"`
	Penalty     string            `json:"penalty"`
	Caveat      string            `json:"caveat,omitempty"`
	Blame       *Blame            `json:"blame,omitempty"`

	// A server's windows also have these.
	ID   string `json:"id,omitempty"`
	Open bool   `json:"open,omitempty"` // its verdict may yet change
}

// Blame says who is accountable.
type Blame struct {
	Shares  ByParty[float64] `json:"shares"`
	Amounts *ByParty[string] `json:"amounts,omitempty"`
	Causes  []Cause          `json:"causes,omitzero"`
	Notes   []string         `json:"notes,omitempty"`
}

// ByParty has a value for each party.
type ByParty[T any] struct {
	Cloud       T `json:"cloud"`
	Database    T `json:"database"`
	Application T `json:"application"`
	Unexplained T `json:"unexplained"`
}

// A Cause is one property's part in a violation.
type Cause struct {
	Property string   `json:"property"`
	Keys     []string `json:"keys,omitempty"`
	Owner    string   `json:"owner"`
	Share    float64  `json:"share"`
	Observed *float64 `json:"observed"`
	Baseline *float64 `json:"baseline"`
	Bound    *float64 `json:"bound"`
	Operator string   `json:"operator"`
	Query    string   `json:"query"`
	Place    string   `json:"place"`
	Sentence string   `json:"sentence"`
}

// A SlowQuery is one of the slowest. Its text has no literals.
type SlowQuery struct {
	Latency float64   `json:"latency"`
	End     time.Time `json:"end"`
	User    string    `json:"user"`
	Query   string    `json:"query"`
	File    string    `json:"file"`
	Line    int       `json:"line"`
}
