package gateway

import (
	"bytes"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
)

// admitLocked decides on the unit at the start of data. It may be asked again about the same one.
func (s *session) admitLocked(data []byte) (admitted bool, next step, err error) {
	if s.queued {
		return s.leaveQueueLocked(), more, nil
	}
	pipelined := len(s.requests.all()) > 0
	// Until the earlier units are answered, there is no knowing whether this one is inside a transaction.
	if s.held = s.cancelling > 0 || pipelined && !s.copying && (s.draining.Load() || !s.gate.extend(&s.turn)); s.held {
		return false, blocked, nil
	}
	if s.preparing = false; pipelined {
		return true, more, nil
	}
	if s.status == outside && s.draining.Load() {
		s.ended = true
		return false, more, errDraining
	}
	lead, known, err := s.lookAhead(data)
	switch s.preparing = lead == nil; {
	case !known:
		return false, more, err
	case s.status != outside: // others may be waiting for its locks
		s.gate.resume(&s.turn, s.client.readAt)
		return true, more, nil
	case s.preparing: // which is quick, and would otherwise make a statement wait twice
		return true, more, nil
	case s.aborted && !s.endsAbort(lead):
		s.finishLocked(&request{statement: lead}, collect.Failed, s.client.readAt)
		s.refusing, s.arrived = refusing{reason: errAborted}, time.Time{}
		return false, more, nil
	case lead.onlyReleases() && runsOne(data):
		s.gate.resume(&s.turn, s.client.readAt)
		return true, more, nil
	}
	s.firstRequest = request{statement: lead, arrived: s.arrived}
	s.first = &s.firstRequest
	if s.queued = s.gate.enter(&s.turn, &s.who, s.first); s.queued {
		s.arrivals.joined = s.gate.origin.Add(s.turn.arrived) // which is after the units ahead of it have run
		return false, blocked, nil
	}
	return s.obeyLocked(s.turn.verdict), more, nil
}

// lookAhead finds the first statement that a unit runs, or nil if it runs none.
func (s *session) lookAhead(data []byte) (lead *statement, known bool, err error) {
	var parsedName, parsedSQL []byte
	parsed := false
	for unread := data; ; {
		m, whole, err := peek(unread, frontendBytes)
		if !whole && len(data) < maxAhead || err != nil {
			return nil, false, err
		}
		name, second := texts(m.body)
		switch {
		case !whole:
		case m.kind == query:
			return s.statementOf(name), true, nil
		case m.kind == syncing:
			return nil, true, nil
		case m.kind == execute:
			return s.portalNamed(name).statement, true, nil
		case m.kind == bind && (!parsed || !bytes.Equal(second, parsedName)):
			return s.named(second), true, nil
		case m.kind == parse:
			parsed, parsedName, parsedSQL = true, name, second
			fallthrough
		case m.kind == describe, m.kind == closing:
			if m.size > len(unread) && len(data) < maxAhead {
				return nil, false, nil
			}
			unread = unread[min(m.size, len(unread)):]
			continue
		}
		// After a Flush the client waits for an answer, and what it has parsed already holds locks.
		return s.statementOf(parsedSQL), true, nil
	}
}

// runsOne reports whether the unit at the start of data is all there, and has no second statement.
func runsOne(data []byte) bool {
	for executes := 0; ; {
		m, whole, _ := peek(data, noBytes)
		switch {
		case !whole || m.size > len(data):
			return false
		case m.kind == query || m.kind == functionCall || m.kind == execute:
			executes++
		}
		if m.kind == query || m.kind == syncing {
			return executes == 1
		}
		data = data[m.size:]
	}
}

func (s *session) leaveQueueLocked() (admitted bool) {
	verdict := s.turn.verdict
	if s.cancelled && verdict == nil {
		verdict = errCancelled
		s.gate.decline(&s.turn, verdict)
	}
	s.endWaitLocked()
	return s.obeyLocked(verdict)
}

func (s *session) endWaitLocked() {
	s.arrivals.endWait(time.Now())
	s.queued, s.cancelled, s.first.waited = false, false, s.arrivals.waited-s.waitedBefore
}

// obeyLocked starts to refuse the unit, if that is the verdict.
func (s *session) obeyLocked(verdict *refusal) (admitted bool) {
	if verdict != nil {
		s.finishLocked(s.first, collect.CutShort, time.Now())
		s.refusing, s.aborted, s.first, s.arrived = refusing{reason: verdict}, s.first.leavesBlock(false), nil, time.Time{}
	}
	return verdict == nil
}

// giveUpLocked drops a unit whose client has gone.
func (s *session) giveUpLocked() {
	if s.held = false; s.queued {
		if !s.gate.withdraw(&s.turn, errGone) && s.turn.verdict == nil {
			s.gate.decline(&s.turn, errGone)
		}
		s.endWaitLocked()
		s.obeyLocked(errGone)
	}
}
