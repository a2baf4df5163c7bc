package logs

import (
	"slices"
	"time"

	"github.com/klauspost/compress/gzip"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs/join"
	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
)

// maxFiles bounds the files that a follower's Summary lists.
const maxFiles = 100

// reporting is what a follower keeps from one Update to the next.
type reporting struct {
	reportedAt  time.Time
	unreported  int // bytes
	updateBytes int
	shownClock  int64
	savedTags   []string
	packer      *gzip.Writer

	pending   []collect.Query
	summary   Summary // less the losses
	previewed int     // the records of tails that those two include
}

// later is the time reached after a record at t. The log itself may jump back.
func later(reached, t int64) int64 {
	if t > reached || t < reached-int64(MaxDelay) {
		return t
	}
	return reached
}

// tailRecords returns the records that would count if every tail were final.
func (f *follower) tailRecords() (records []*pglog.Record) {
	lanes := f.lanes.clone()
	for _, s := range f.sources {
		if s.tail.text == "" {
			continue
		}
		mayGiveWay := lanes.lead > s.lane() && f.now.Sub(s.grewAt) < grace
		for i := range s.tail.Records {
			if r := &s.tail.Records[i]; r.Time > s.after && !mayGiveWay && lanes.pass(s.lane(), r) {
				records = append(records, r)
			}
		}
	}
	return records
}

// logTime is zero before any record.
func (f *follower) logTime(tails []*pglog.Record) int64 {
	reached := f.latest
	for _, r := range tails {
		reached = max(reached, r.Time)
	}
	if reached == 0 {
		return 0
	}
	return reached + int64(f.quiet)
}

// passTime releases the queries that have waited long enough in a quiet log.
func (f *follower) passTime() {
	if f.quiet < grace {
		return
	}
	tails := f.tailRecords()
	now := f.logTime(tails)
	if len(tails) > 0 && f.quiet < join.Patience { // what is held may be waiting for one of them
		now = tails[0].Time
	}
	f.tick(now)
}

// reportProgress yields an Update now and then while catching up.
func (f *follower) reportProgress(bytes int) error {
	if f.unreported += bytes; f.unreported < f.updateBytes && time.Since(f.reportedAt) < 3*pollInterval && f.ctx.Err() == nil {
		return nil
	}
	return f.report(false)
}

// report yields an Update, and returns why Follow is to stop, if it is.
func (f *follower) report(caughtUp bool) error {
	if f.stopped == nil && f.ctx.Err() != nil {
		f.stopped = errEnded
	}
	if f.stopped != nil {
		return f.stopped
	}
	u, err := f.update()
	if u.CaughtUp = caughtUp; err == nil {
		err = f.yield(u)
	}
	f.stopped, f.reportedAt, f.unreported = err, time.Now(), 0
	return err
}

func (f *follower) update() (u Update, err error) {
	u = Update{Queries: f.out.Queries, Problem: f.problem}
	select {
	case spare := <-f.spare:
		f.out.Queries = spare[:0]
	default:
		f.out.Queries = make([]collect.Query, 0, len(u.Queries)+len(u.Queries)/8)
	}
	tags, tails := f.tags(), f.tailRecords()
	changed := f.changed || len(u.Queries) > 0 || !slices.Equal(tags, f.savedTags)
	if changed || f.stale || len(tails) != f.previewed {
		out, gaps := f.preview(&f.hosts, tails)
		f.pending, f.summary, f.previewed = out.Queries, summarize(f.files(), gaps, out.Counts), len(tails)
		f.summary.Files = f.summary.Files[max(0, len(f.summary.Files)-maxFiles):]
	}
	f.changed, f.stale = false, false

	if f.problem == nil {
		f.shownClock = f.logTime(tails)
	}
	if f.shownClock != 0 {
		u.Clock = time.Unix(0, f.shownClock).UTC()
	}
	lost := f.losses.clone()
	for _, r := range tails {
		lost.reach(r.Time)
	}
	u.Pending = slices.Clone(f.pending)
	u.Summary = Summary{
		Files: slices.Clone(f.summary.Files), Notes: slices.Clone(f.summary.Notes), Lacks: slices.Clone(f.summary.Lacks),
		Gaps: slices.Concat(f.summary.Gaps, lost.gaps(f.shownClock)),
	}
	if sortGaps(u.Summary.Gaps); changed {
		f.savedTags = slices.Clone(tags)
		u.Checkpoint, err = f.save(tags)
	}
	return u, err
}

// files describes each file as if it ended here.
func (f *follower) files() (files []*file) {
	for _, s := range f.sources {
		if s.ignored {
			continue
		}
		described := s.file
		if s.tail.text != "" {
			described.remarks.Add(s.tail.Remarks)
			described.records += len(s.tail.Records)
			described.timed = s.timed || slices.ContainsFunc(s.tail.Records, func(r pglog.Record) bool { return r.Timed })
		}
		files = append(files, &described)
	}
	for _, e := range f.entries {
		if e.skipped != nil {
			files = append(files, &file{name: e.name, skipped: e.skipped})
		}
	}
	return files
}
