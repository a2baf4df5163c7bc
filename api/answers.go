package api

// Prefix starts the path of each of a server's routes.
const Prefix = "/api/v1"

// A Page is part of a list.
type Page[Item any] struct {
	Items []Item `json:"items"`
	Next  string `json:"next,omitempty"` // the `after` of the page that follows, if one does
}

// An Error is the answer to a request that failed.
type Error struct {
	Status  int    `json:"status"` // of HTTP
	Message string `json:"error"`
}

func (e *Error) Error() string { return e.Message }

// An SLA is how one group of one SLA stands in its current period.
type SLA struct {
	Statement
	AtRisk     string  `json:"at_risk"`   // what its open windows owe, plus the step to the next tier if that is near
	NearTier   bool    `json:"near_tier"` // at most a quarter of its budget is left
	OpenWindow *Window `json:"open_window,omitempty"`
}

// A WindowDetail is a window with a plan for each of its first causes.
type WindowDetail struct {
	Window
	Plans []Plan `json:"plans"`
}

// An Outlook is the bounds that keep one group of an SLA within its limit.
type Outlook struct {
	SLA     string            `json:"sla"`
	Group   map[string]string `json:"group"`
	Limit   float64           `json:"limit"`
	Running int               `json:"running"` // of the queries that share the slack; the rest are recent
	Bounds  []Bound           `json:"bounds"`
}

// A Bound is the range that a property must stay in. An open side is null.
type Bound struct {
	Property string   `json:"property"`
	Keys     []string `json:"keys,omitempty"`
	Host     string   `json:"host,omitempty"`
	Owner    string   `json:"owner"`
	Observed *float64 `json:"observed"`
	Baseline *float64 `json:"baseline"`
	Low      *float64 `json:"low"`
	High     *float64 `json:"high"`
	Crossed  bool     `json:"crossed"`
}

// A Contract is the text that statements were billed under.
type Contract struct {
	Hash  string `json:"hash"`
	Files []File `json:"files"` // the contract, and then its imports and tables
}

// A File is one of a contract's.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}
