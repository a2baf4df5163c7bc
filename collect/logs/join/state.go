package join

import "time"

// The types in this file are stored by the names of their fields. A field may be
// added, but none may be renamed or change its meaning. Times are Unix nanoseconds.

// State is what a Joiner needs to go on in another process. It holds no SQL literal.
type State struct {
	Sessions   []sessionState // those that wait come first, in order
	Coverage   coverageState
	LastError  *executionState
	SweptAt    int64
	SinceSweep int
}

// OutputState is the same for an Output, less its queries.
type OutputState struct {
	Completed, WithUser, WithDatabase, WithApplication int
	Bare, Fetches, Jumbled, Redated                    int
	Latest                                             int64
}

type sessionState struct {
	PID                             uint32
	Login                           *identityState
	LastSeen, LockedAt              int64
	LockWait                        time.Duration
	Listed, HadBare, Ran, PlanOnTop bool

	Open, Failure                              *executionState
	Prepared, Executed, Bare, Plans, Unplanned []*executionState
}

type identityState struct{ User, Database, Application, Client string }

type executionState struct {
	Kind               string
	Time               int64
	Duration, LockWait time.Duration
	Name, Host, File   string
	Line               int
	Identity           *identityState
	SQL, Plan          *textState

	Timed, Coarse, Partial, Untagged, Announced, Bound, Overdue bool
}

type textState struct {
	SQL, Plan string // scrubbed
	Digest    uint16
}

type coverageState struct {
	Whole                                   spanState
	Timed, Failed, BareRecurs, AnnouncesAll bool
	Floor, Fastest                          time.Duration
	Plans                                   int
	Changes                                 []changeState
	Bare, Untimed, Lost, Jumbled            []spanState

	Executions, Transactions, Commits, Rewound int
	Unbound, Unexecuted, Skipped, Uncommitted  signState
	Backends                                   []backendState
}

type spanState struct{ From, To int64 }

type signState struct {
	Count    int
	From, To int64
}

type changeState struct {
	Time           int64
	Setting, Value string
}

type backendState struct {
	Slot             int
	PID, Transaction uint32
	InBlock, Ended   bool
}
