package join

import (
	"fmt"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
	"github.com/xcloud-sla/xcloud/collect/sqltext"
)

// fast is a duration that some statement beats in any complete log.
const fast = time.Millisecond

// coverage gathers the signs that a server's log leaves statements out.
type coverage struct {
	whole    span
	timed    bool          // durations come from more than plans
	floor    time.Duration // the least of those
	failed   bool
	plans    int           // queries known only by their plan
	fastest  time.Duration // the least of those
	changes  []change
	bare     spans // durations counted as queries that could be phases of one
	untimed  spans
	lost     spans
	jumbled  spans
	sampling sampling

	bareRecurs   bool // within a session
	announcesAll bool // log_statement = all
}

func (c *coverage) observe(r *pglog.Record) {
	c.whole.extend(r.Time)
	switch {
	case r.Timed && r.Kind != pglog.Plan:
		if !c.timed || r.Duration < c.floor {
			c.timed, c.floor = true, r.Duration
		}
		if r.Backend != 0 {
			c.sampling.noteTransaction(r)
		}
	case r.Kind == pglog.Statement, r.Kind == pglog.Execute:
		c.announcesAll = c.announcesAll || sqltext.Command(r.Text.Raw) == "SELECT"
	case r.Kind == pglog.Error, r.Kind == pglog.Cancel:
		c.sampling.forgetTransaction(r)
	case r.Kind == pglog.Lost:
		c.lost.add(r.Time)
	case r.Kind == pglog.Setting:
		c.noteChange(r)
	}
}

// notePlanOnly takes the duration of a query known only by its plan.
func (c *coverage) notePlanOnly(d time.Duration) {
	if c.plans++; c.plans == 1 || d < c.fastest {
		c.fastest = d
	}
}

func (c *coverage) hasFast() bool        { return c.timed && c.floor < fast }
func (c *coverage) seemsPlansOnly() bool { return !c.timed && c.plans > 100 }

// wouldTime reports whether a statement this long would have a duration line.
func (c *coverage) wouldTime(d time.Duration) bool { return c.hasFast() || c.timed && c.floor <= d }

func (c *coverage) gaps() []collect.Gap {
	gaps, shownComplete := c.settingGaps()
	if reason := c.whySlowOnly(); reason != "" && !shownComplete {
		gaps = append(gaps, c.whole.gap(reason))
	} else if reason, when := c.sampling.shown(); reason != "" && len(c.jumbled) == 0 {
		if len(c.changes) == 0 { // nothing says that it started or stopped
			when = c.whole
		}
		gaps = append(gaps, when.gap(reason))
	}
	if c.bareRecurs {
		for _, s := range c.bare { // the query that a phase belongs to may end some time after it
			padded := span{max(s.from-int64(Patience), c.whole.from), min(s.to+int64(Patience), c.whole.to)}
			gaps = append(gaps, padded.gap("durations were logged without statements, so a parse or a bind cannot be told from a query: set log_min_duration_statement = 0"))
		}
	}
	gaps = append(gaps, c.jumbled.gaps("the records of a session are out of order, so they may be joined wrongly: use the log as the server wrote it")...)
	gaps = append(gaps, c.untimed.gaps("statements were logged without durations: set log_min_duration_statement = 0")...)
	gaps = append(gaps, c.lost.gaps("lines that hold durations could not be read: check log_line_prefix, --log-prefix and lc_messages")...)
	return gaps
}

func (c *coverage) whySlowOnly() string {
	least, setting := c.floor, threshold
	if c.plans > 0 && (!c.timed || c.fastest < fast) {
		least, setting = c.fastest, planThreshold
	}
	switch {
	case !c.timed && c.plans == 0 && c.failed:
		return "a server logged errors but no durations: set " + threshold + " = 0"
	case least < fast:
		return ""
	}
	return fmt.Sprintf("no statement took less than %v, which suggests %s = %v: set it to 0", least, setting, roundFloor(least))
}

// roundFloor returns the largest threshold up to d that a person would choose.
func roundFloor(d time.Duration) time.Duration {
	unit := time.Millisecond
	for unit <= d/10 {
		unit *= 10
	}
	for _, round := range []time.Duration{5 * unit, 3 * unit, 5 * unit / 2, 2 * unit} {
		if round <= d && round%time.Millisecond == 0 {
			return round
		}
	}
	return unit
}
