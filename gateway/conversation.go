package gateway

import (
	"cmp"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/penalty"
)

// A request is a message that the server has been sent and has not yet answered.
type request struct {
	kind byte
	*statement
	arrived time.Time
	waited  time.Duration // in the queue
	earlier time.Duration // taken by the fetches before this one, or by a Parse that was flushed
	ticket  penalty.Ticket
	outcome collect.Outcome
	name    string     // of an Execute's portal, or of the statement that a Parse has displaced
	former  *statement // which that is
	fetch   bool       // of more rows, from a portal that has been started
	ahead   bool       // a Parse in a unit that runs nothing
}

// runs reports whether the request is a statement to be timed. A Sync can stand for the one that it commits.
func (r *request) runs() bool {
	return r.kind == query || r.kind == execute || r.kind == functionCall || r.kind == syncing && r.statement != nil
}

func (r *request) endsCopy() bool { return r.kind == copyDone || r.kind == copyFail }

// requests are a queue that seldom allocates.
type requests struct {
	list []request
	head int
}

func (q *requests) all() []request { return q.list[q.head:] }

// next gives the oldest, or one of no kind.
func (q *requests) next() *request {
	if q.head == len(q.list) {
		return &request{}
	}
	return &q.list[q.head]
}

func (q *requests) shift() {
	const mostKept = 64
	q.list[q.head] = request{}
	switch q.head++; {
	case q.head == len(q.list) && cap(q.list) > mostKept:
		q.list, q.head = nil, 0
	case q.head > len(q.list)/2:
		q.list, q.head = slices.Delete(q.list, 0, q.head), 0
	}
}

// pop drops the oldest, and any ends of data that no COPY is left to read.
func (q *requests) pop() {
	for q.shift(); q.next().endsCopy(); {
		q.shift()
	}
}

// A conversation is where the server stands with what the client has sent.
type conversation struct {
	requests  requests
	status    byte      // as of the last ReadyForQuery
	open      bool      // extended messages have been sent, and not yet their Sync
	skipping  bool      // after an error, the server ignores all until a Sync that has not been sent
	copying   bool      // the server ignores Syncs until the end of a COPY's data
	suspended []request // executions that may be fetched from again
	faulted   bool      // some statement of the transaction has failed
}

// expectLocked notes that the server will answer a request, unless it is going to ignore it.
func (s *session) expectLocked(r request) {
	idle := len(s.requests.all()) == 0
	switch {
	case r.endsCopy() && (s.copying || idle): // one sent without waiting for the server's go-ahead is kept, to mark which Syncs come after the data
		s.copying = false
		return
	case r.kind == syncing && s.copying:
		return
	case r.kind != syncing && s.skipping:
		s.dropLocked(&r, s.client.readAt)
		return
	case s.open && idle:
		s.gate.resume(&s.turn, s.client.readAt)
	}
	if !r.endsCopy() {
		s.open, s.skipping = r.kind != syncing && r.kind != query && r.kind != functionCall, false
	}
	s.requests.list = append(s.requests.list, r)
}

// flushedLocked notes that the server has answered all of an unfinished unit. The time until the rest comes is the client's.
func (s *session) flushedLocked(now time.Time) {
	if s.gate.pause(&s.turn, now); !s.arrived.IsZero() {
		s.spent, s.arrived = s.spent+max(now.Sub(s.arrived), 0), time.Time{}
	}
}

// beginCopyLocked forgets the Syncs that were sent before the end of the data.
func (s *session) beginCopyLocked() {
	all := s.requests.all()
	end := slices.IndexFunc(all, func(r request) bool { return r.endsCopy() })
	if s.copying = end < 0; s.copying {
		end = len(all) - 1
		s.turn.stall.begin()
	}
	ignored := func(r request) bool { return r.kind == syncing || r.endsCopy() }
	kept := append(slices.DeleteFunc(slices.Clone(all[:end+1]), ignored), all[end+1:]...)
	s.requests = requests{list: kept}
	if len(kept) > 0 && kept[0].kind == execute && !slices.ContainsFunc(kept, func(r request) bool { return r.kind == syncing }) {
		s.open = true
	}
	s.unblockLocked()
}

// completeLocked ends an Execute, unless its portal has more rows.
func (s *session) completeLocked(r request, outcome collect.Outcome, hasMore bool, now time.Time) {
	i := slices.IndexFunc(s.suspended, func(earlier request) bool { return earlier.name == r.name })
	switch {
	case i >= 0 && r.fetch:
		r.earlier, r.waited, r.ticket = s.suspended[i].earlier, s.suspended[i].waited, s.suspended[i].ticket
		s.suspended = slices.Delete(s.suspended, i, i+1)
	case i >= 0 || hasMore && len(s.suspended) == maxPortals:
		s.releaseLocked(max(i, 0), now)
	}
	switch next := s.requests.next(); {
	case hasMore:
		r.earlier += now.Sub(r.arrived)
		s.suspended = append(s.suspended, r)
	case outcome == collect.Completed && next.kind == syncing: // it has yet to commit, which can fail
		r.kind = syncing
		*next = r
	default:
		s.finishLocked(&r, outcome, now)
	}
}

// releaseLocked ends a suspended execution.
func (s *session) releaseLocked(i int, now time.Time) {
	s.suspended[i].arrived = now
	s.finishLocked(&s.suspended[i], collect.Completed, now)
	s.suspended = slices.Delete(s.suspended, i, i+1)
}

// failLocked takes an error. In the extended protocol, that is the end of everything up to the next Sync.
func (s *session) failLocked(outcome collect.Outcome, now time.Time) {
	s.copying, s.faulted = false, true
	culprit := *s.requests.next()
	switch culprit.kind {
	case 0: // such as the end of an idle session
		return
	case query, functionCall, syncing:
		// If a commit fails after its statement has been counted, that is a query of its own.
		s.requests.next().outcome, s.requests.next().statement = outcome, cmp.Or(culprit.statement, new(statement))
		return
	}
	counted := false
	for r := s.requests.next(); r.kind != 0 && r.kind != syncing; r = s.requests.next() {
		if r.kind == execute && !counted {
			s.completeLocked(*r, outcome, false, now)
			counted = true
		} else {
			s.dropLocked(r, now)
		}
		s.requests.pop()
	}
	s.skipping = s.requests.next().kind == 0
	if s.open = s.open || s.skipping; !counted && culprit.statement != nil {
		s.finishLocked(&culprit, outcome, now)
	}
}

// readyLocked takes a ReadyForQuery, and gives up the slot if the session has no more to run.
func (s *session) readyLocked(status byte, now time.Time) {
	// A COPY that fails before it has read its first Sync answers that one too, so there may be no request left.
	for answered := false; !answered && s.requests.next().kind != 0; s.requests.pop() {
		r := s.requests.next()
		if answered = r.kind == syncing || r.kind == query || r.kind == functionCall; r.runs() {
			s.finishLocked(r, r.outcome, now)
		}
	}
	if s.skipping {
		s.skipping, s.open = false, false
	}
	for s.status = status; status == outside && len(s.suspended) > 0; {
		s.releaseLocked(0, now)
	}
	if len(s.requests.all()) == 0 && !s.open && !s.queued {
		if status == outside {
			s.gate.leave(&s.turn, !s.faulted, now)
			s.faulted = false
			clear(s.portals)
		} else {
			s.gate.pause(&s.turn, now)
		}
	}
	if len(s.requests.all()) == 0 {
		s.unblockLocked()
	}
}

// abandonLocked ends what the session leaves unanswered. Only the first statement can have been running.
func (s *session) abandonLocked(now time.Time) {
	for counted := false; s.requests.next().kind != 0; s.requests.pop() {
		if r := s.requests.next(); r.runs() && !counted {
			s.completeLocked(*r, max(r.outcome, collect.CutShort), false, now)
			counted = true
		} else {
			s.dropLocked(r, now)
		}
	}
	for len(s.suspended) > 0 {
		s.releaseLocked(0, now)
	}
	if s.first != nil {
		s.dropLocked(s.first, now)
	}
}

// finishLocked makes a query of a statement.
func (s *session) finishLocked(r *request, outcome collect.Outcome, now time.Time) {
	q := s.who
	q.End, q.Outcome, q.QueueWait, q.SQL.Raw = now, outcome, r.waited, r.sql
	if outcome == collect.Completed {
		q.Latency = max(now.Sub(r.arrived)+r.earlier, r.waited) + r.parsingBefore(r.arrived)
	}
	r.parsing = 0
	s.gate.settle(r.ticket, &q, now)
}

// dropLocked is for a request that never ran. A Parse that fails, as one does for a name in use, leaves the name as it was.
func (s *session) dropLocked(r *request, now time.Time) {
	if r.former != nil && s.prepared[r.name] == r.statement {
		s.prepare([]byte(r.name), r.former)
	}
	s.gate.settle(r.ticket, nil, now)
}
