package monitor

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
)

// Totals sum up all the queries that a monitor has seen, whether or not an SLA covers them.
type Totals struct {
	Completed      int
	LatencySum     float64 // of those, in seconds
	Failed         int     // those cut short included
	CutShort       int
	Uncovered      int            // by any SLA
	UncoveredUsers map[string]int // those, by their user
	Matched        []int          // by each SLA, in the program's order
	First, Last    time.Time
	Silence        calendar.Range // the longest run of whole hours between those with no query
	Slowest        []SlowQuery    // the few slowest that an SLA covers, slowest first
	Plans          int            // that were read
	BrokenPlans    int
	// Notes tell of the first broken plan, and of what the model could not do with the others.
	Notes []string

	seconds     int64 // of latency, carried over since a Duration holds only 292 years
	latency     time.Duration
	first, last int64
	hour        int64           // of the latest query added
	hours       map[int64]bool  // in which some query ended
	uncovered   map[string]*int // assigning to a key would keep the query's buffer alive
}

// A SlowQuery is one slow query.
type SlowQuery struct {
	Latency time.Duration
	End     time.Time
	Place   collect.Place
	User    string
	SQL     string // without literals
}

// slowerThan breaks ties by time, so that the order of reading does not matter.
func (s SlowQuery) slowerThan(other SlowQuery) bool {
	return other.End.IsZero() || cmp.Or(cmp.Compare(s.Latency, other.Latency), other.End.Compare(s.End)) > 0
}

const (
	slowestKept = 5
	hourLength  = 60 * 60 * 1000
)

func (t *Totals) add(fields *annotate.Fields, at int64, covered bool) {
	q := fields.Query
	if t.Completed+t.Failed == 0 {
		t.first, t.last = at, at
	}
	t.first, t.last = min(t.first, at), max(t.last, at)
	if hour := at / hourLength; hour != t.hour || t.hours == nil {
		if t.hours == nil {
			t.hours = map[int64]bool{}
		}
		t.hour, t.hours[hour] = hour, true
	}
	if !covered {
		t.Uncovered++
		if t.uncovered[q.User] == nil {
			t.uncovered[strings.Clone(q.User)] = new(int)
		}
		*t.uncovered[q.User]++
	}
	if q.Outcome != collect.Completed {
		t.Failed++
		if q.Outcome == collect.CutShort {
			t.CutShort++
		}
		return
	}
	t.Completed++
	t.latency += q.Latency
	if t.latency > 1<<61 {
		t.seconds, t.latency = t.seconds+int64(t.latency/time.Second), t.latency%time.Second
	}
	if covered && (len(t.Slowest) < slowestKept || q.Latency >= t.Slowest[slowestKept-1].Latency) {
		t.rank(fields)
	}
}

func (t *Totals) rank(fields *annotate.Fields) {
	q := fields.Query
	this := SlowQuery{Latency: q.Latency, End: q.End, Place: q.Place}
	i := slices.IndexFunc(t.Slowest, this.slowerThan)
	if i < 0 {
		i = len(t.Slowest)
	}
	if i < slowestKept {
		this.User, this.SQL = strings.Clone(q.User), strings.Clone(fields.Text(0, "text"))
		t.Slowest = slices.Insert(t.Slowest, i, this)[:min(len(t.Slowest)+1, slowestKept)]
	}
}

func (t *Totals) notePlan(q *collect.Query, p *planned) {
	const mostNotes = 10
	switch {
	case p.plan != nil:
		t.Plans++
	case p.err != nil:
		t.BrokenPlans++
		if t.BrokenPlans == 1 {
			t.Notes = append(t.Notes, q.Place.String()+": the plan cannot be read, so its query counts without it: "+p.err.Error())
		}
	}
	for _, note := range p.caveats {
		if len(t.Notes) < mostNotes && !slices.Contains(t.Notes, note) {
			t.Notes = append(t.Notes, note)
		}
	}
}

// fork gives a copy that can be added to.
func (t *Totals) fork() Totals {
	c := *t
	c.Slowest, c.Notes, c.hours, c.uncovered = slices.Clone(t.Slowest), slices.Clone(t.Notes), maps.Clone(t.hours), map[string]*int{}
	for user, count := range t.uncovered {
		c.uncovered[user] = new(*count)
	}
	return c
}

// clone gives a copy with the exported fields filled in.
func (t *Totals) clone() Totals {
	c := t.fork()
	c.Silence, c.LatencySum = calendar.Range{}, float64(t.seconds)+float64(t.latency)/1e9
	hours := slices.Sorted(maps.Keys(t.hours))
	for i := 1; i < len(hours); i++ {
		if quiet := (calendar.Range{Start: (hours[i-1] + 1) * hourLength, End: hours[i] * hourLength}); quiet.Length() > c.Silence.Length() {
			c.Silence = quiet
		}
	}
	c.UncoveredUsers = map[string]int{}
	for user, count := range t.uncovered {
		c.UncoveredUsers[user] = *count
	}
	if t.Completed+t.Failed > 0 {
		c.First, c.Last = time.UnixMilli(t.first).UTC(), time.UnixMilli(t.last).UTC()
	}
	return c
}
