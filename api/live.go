package api

import (
	"time"

	"github.com/xcloud-sla/xcloud/monitor"
)

// A Statement is what one SLA owes one group for one period.
type Statement struct {
	ID       string            `json:"id"`
	SLA      string            `json:"sla"`
	Group    map[string]string `json:"group"` // with the fields that the SLA's `where` fixes
	Start    time.Time         `json:"start"`
	End      time.Time         `json:"end"`
	Status   monitor.Status    `json:"status"`
	Currency string            `json:"currency,omitempty"`
	Amount   string            `json:"amount"`
	Exact    bool              `json:"amount_is_exact"`
	Contract string            `json:"contract"` // its hash

	// A frozen statement never changes: an amendment is a further revision.
	Frozen     bool      `json:"frozen"`
	Revision   int       `json:"revision,omitempty"` // from 1
	Recorded   time.Time `json:"recorded,omitzero"`
	Reason     string    `json:"reason,omitempty"`     // for an amendment
	Difference string    `json:"difference,omitempty"` // from the amount of the revision before

	Explanation string  `json:"explanation"`
	Line        Line    `json:"line"`
	Period      *Period `json:"period,omitempty"`
}

// An EventKind is a sort of event.
type EventKind string

// The kinds.
const (
	Violation       EventKind = "violation" // a window closed as violated
	Warning         EventKind = "warning"   // a property left its bound
	Crossing        EventKind = "crossing"  // an agent saw a property leave its host's tightest bound
	NearTier        EventKind = "near_tier" // little of a period's budget is left
	Frozen          EventKind = "frozen"
	Amended         EventKind = "amended"
	SourceFailing   EventKind = "source_failing"
	SourceRecovered EventKind = "source_recovered"
	Reloaded        EventKind = "reloaded"
)

// EventKinds lists every EventKind.
var EventKinds = []EventKind{Violation, Warning, Crossing, NearTier, Frozen, Amended, SourceFailing, SourceRecovered, Reloaded}

// An Event is something that a server noticed.
type Event struct {
	ID      int64     `json:"id"`
	Kind    EventKind `json:"kind"`
	Time    time.Time `json:"time"` // when it was noticed
	Summary string    `json:"summary"`

	SLA       string            `json:"sla,omitempty"`
	Group     map[string]string `json:"group,omitempty"`
	Start     time.Time         `json:"start,omitzero"` // of its window or period, or of the failure that has ended
	End       time.Time         `json:"end,omitzero"`
	Amount    string            `json:"amount,omitempty"`
	Owner     string            `json:"owner,omitempty"` // the party that is most accountable
	Property  string            `json:"property,omitempty"`
	Host      string            `json:"host,omitempty"`
	Window    string            `json:"window,omitempty"`    // its ID
	Statement string            `json:"statement,omitempty"` // likewise
	Source    string            `json:"source,omitempty"`
}

// A Source is something that a server reads or writes.
type Source struct {
	Name    string    `json:"name"`
	Owner   string    `json:"owner,omitempty"`
	Failing bool      `json:"failing"`
	Problem string    `json:"problem,omitempty"`
	Since   time.Time `json:"since"` // when it started to work or to fail
	Advice  []string  `json:"advice,omitempty"`
}

// A Reload says what became of each SLA when a contract was loaded.
type Reload struct {
	Contract string   `json:"contract"` // its hash
	Kept     int      `json:"kept"`     // SLAs that go on as they were
	Changes  []Change `json:"changes"`
	Warnings []string `json:"warnings,omitempty"`
}

// A Change is an SLA that was added, changed or removed, or whose exclusions were.
type Change struct {
	SLA    string            `json:"sla"`
	Tenant map[string]string `json:"tenant,omitempty"`
	Kind   string            `json:"kind"` // added, changed, removed or exclusions
	From   time.Time         `json:"from"` // when it takes effect, in the evidence's time
}
