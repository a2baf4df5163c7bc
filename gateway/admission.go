package gateway

import (
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/sqltext"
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
	case s.preparing: // which is quick, and would otherwise make a statement wait twice
		return true, more, nil
	case s.aborted && !s.endsAbort(lead):
		s.refusing, s.arrived = refusing{reason: errAborted}, time.Time{}
		return false, more, nil
	case s.status != outside || lead.onlyUnlocks(): // others may be waiting for its locks
		s.gate.resume(&s.turn, s.client.readAt)
		return true, more, nil
	}
	s.firstRequest = request{statement: lead, arrived: s.arrived}
	s.first = &s.firstRequest
	if s.queued = s.gate.enter(&s.turn, &s.who, s.first); s.queued {
		return false, blocked, nil
	}
	return s.obeyLocked(s.turn.verdict), more, nil
}

// lookAhead finds the first statement that a unit runs, or nil if it runs none.
func (s *session) lookAhead(data []byte) (lead *statement, known bool, err error) {
	var parsedName []byte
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
		case m.kind == bind && (lead == nil || string(second) != string(parsedName)):
			return s.named(second), true, nil
		case m.kind == parse:
			lead, parsedName = s.statementOf(second), name
			fallthrough
		case m.kind == describe, m.kind == closing:
			if m.size > len(unread) && len(data) < maxAhead {
				return nil, false, nil
			}
			unread = unread[min(m.size, len(unread)):]
			continue
		}
		// After a Flush the client waits for an answer, and what it has parsed already holds locks.
		if lead == nil {
			lead = new(statement)
		}
		return lead, true, nil
	}
}

func (s *session) leaveQueueLocked() (admitted bool) {
	verdict := s.turn.verdict
	if s.cancelled && verdict == nil {
		verdict = errCancelled
		s.gate.leave(&s.turn, false, time.Now())
	}
	s.queued, s.cancelled, s.first.waited = false, false, time.Since(s.first.arrived)
	return s.obeyLocked(verdict)
}

// obeyLocked starts to refuse the unit, if that is the verdict.
func (s *session) obeyLocked(verdict *refusal) (admitted bool) {
	if verdict != nil {
		s.finishLocked(s.first, collect.CutShort, time.Now())
		s.refusing, s.aborted, s.first, s.arrived = refusing{reason: verdict}, s.first.opensBlock(), nil, time.Time{}
	}
	return verdict == nil
}

// giveUpLocked drops a unit whose client has gone.
func (s *session) giveUpLocked() {
	if s.held = false; s.queued {
		if !s.gate.withdraw(&s.turn, errGone) {
			s.gate.leave(&s.turn, false, time.Now())
		}
		s.queued, s.first.waited = false, time.Since(s.first.arrived)
		s.obeyLocked(errGone)
	}
}

// endsAbort reports whether a statement may run after a refused BEGIN. A client that missed the
// error would go on outside any transaction, so all is refused until it ends that, or begins again.
func (s *session) endsAbort(st *statement) bool {
	command := sqltext.Command(st.sql)
	runs := command == "BEGIN" || command == "START" || command == "ROLLBACK"
	s.aborted = !runs && command != "COMMIT"
	return runs
}

// refusing is a unit that is being thrown away.
type refusing struct {
	reason   *refusal
	told     bool
	extended bool
	last     bool // the message in hand ends it
}

// refuse answers a unit as the server answers one that fails: with an error, silence
// until the unit's end, and then one ReadyForQuery. It reports whether it has got that far.
func (s *session) refuse() (done bool, err error) {
	r := &s.refusing
	if !r.told {
		r.told, r.extended = true, s.client.data[0] != query && s.client.data[0] != functionCall
		if err := s.tell(r.reason.encode("ERROR")); err != nil {
			return false, err
		}
	}
	for {
		passing := min(s.remaining, len(s.client.data))
		s.client.consume(passing, more)
		if s.remaining -= passing; s.remaining == 0 && r.last {
			break
		}
		m, whole, err := peek(s.client.data, func(byte) int { return 0 })
		if !whole {
			return false, err
		}
		s.remaining, r.last = m.size, !r.extended || m.kind == syncing
	}
	status := byte(outside)
	if s.refusing = (refusing{}); s.aborted {
		status = failed
	}
	return true, s.tell([]byte{readyForQuery, 0, 0, 0, 5, status})
}
