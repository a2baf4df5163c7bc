package gateway

import (
	"errors"
	"slices"
	"time"
)

const (
	// MaxSQL is how much of a statement the gateway reads. The rest passes through.
	MaxSQL = 1 << 20
	// maxAhead is how much a client can send before the first of it must be dealt with.
	maxAhead = MaxSQL + largeBuffer
	// maxRequests is how many messages a client can have unanswered before the gateway stops reading more.
	maxRequests = 50_000
)

// frontend is the state of the stream from the client. That comes in units: a simple
// query, a function call, or extended messages up to a Sync. Only a unit is ever held back.
type frontend struct {
	catalogue
	arrivals     arrivals
	remaining    int           // bytes of the message in hand that are still to pass
	arrived      time.Time     // of the first message of the next statement, or zero
	waitedBefore time.Duration // by the session, until then
	spent        time.Duration // on the next statement, before the server began to wait for the rest of it
	first        *request      // the unit's first statement, from when it is priced until it is sent
	firstRequest request       // what that points to
	preparing    bool          // the unit runs nothing
	refusing     refusing
	aborted      bool // a BEGIN was refused, so what was meant to follow it must be
}

func frontendBytes(kind byte) int {
	switch kind {
	case query, parse:
		return MaxSQL
	case bind, execute, closing:
		return 512 // for names
	}
	return 0
}

func startsUnit(kind byte) bool {
	switch kind {
	case query, functionCall, parse, bind, describe, execute, closing:
		return true
	}
	return false
}

var errEnded = errors.New("the session has ended")

// fromClient passes on what the client has sent, as far as it may.
func (s *session) fromClient() (step, error) {
	for {
		if s.refusing.reason != nil {
			if done, err := s.refuse(); !done || err != nil {
				return more, err
			}
		}
		s.mu.Lock()
		n, next, err := s.scanClientLocked(s.client.data)
		unfinished := next == more && s.needsMoreLocked()
		s.mu.Unlock()
		if s.turn.stall.end(); n > 0 {
			_, failure := s.server.Write(s.client.data[:n])
			err = errors.Join(err, failure)
		}
		if unfinished {
			s.turn.stall.begin()
		}
		if s.client.consume(n, next); errors.Is(err, errDraining) {
			_ = s.tell(errDraining.encode("FATAL"))
		}
		if err != nil || s.refusing.reason == nil {
			return next, err
		}
	}
}

// needsMoreLocked reports whether the server will have to wait for the client, once it has read what it was sent.
func (s *session) needsMoreLocked() bool {
	return s.copying || s.remaining > 0 || s.open && !slices.ContainsFunc(s.requests.all(), func(r request) bool { return r.runs() })
}

// scanClientLocked takes note of messages, and says how many bytes of them are to go to the server.
func (s *session) scanClientLocked(data []byte) (n int, next step, err error) {
	if s.ended {
		return 0, more, errEnded
	}
	if s.replicating {
		return len(data), more, nil
	}
	for {
		passing := min(s.remaining, len(data)-n)
		if n, s.remaining = n+passing, s.remaining-passing; n == len(data) {
			if s.remaining > 0 {
				next = more
			}
			return n, next, nil
		}
		m, whole, err := peek(data[n:], frontendBytes)
		if !whole {
			return n, more, err
		}
		if startsUnit(m.kind) && s.arrived.IsZero() {
			s.arrived, s.waitedBefore = s.arrivals.of(&s.client, len(data)-n)
		}
		if startsUnit(m.kind) && !s.open {
			if admitted, next, err := s.admitLocked(data[n:]); !admitted {
				return n, next, err
			}
		}
		// The server's answers are what empty the list, and with so many it will have had to flush some.
		if s.held = len(s.requests.all()) >= maxRequests; s.held {
			return n, blocked, nil
		}
		s.noteLocked(m)
		if s.remaining, next = m.size, more; m.kind == query || m.kind == syncing {
			next = rest
		}
	}
}

// noteLocked records a message that is about to be sent.
func (s *session) noteLocked(m message) {
	name, second := texts(m.body)
	r := request{kind: m.kind, arrived: s.arrived}
	switch m.kind {
	case query:
		r = s.statementLocked(query, s.statementOf(name))
	case functionCall:
		r = s.statementLocked(functionCall, new(statement))
	case parse:
		r.statement, r.ahead = s.statementOf(second), s.preparing
		if len(name) > 0 {
			r.name, r.former = string(name), s.prepared[string(name)]
		}
		s.prepare(name, r.statement)
	case bind:
		r.statement = s.named(second)
		s.setPortal(name, portal{statement: r.statement})
	case execute:
		p := s.portalNamed(name)
		if p.started {
			r.statement, r.fetch, s.arrived = p.statement, true, time.Time{}
		} else {
			r = s.statementLocked(execute, p.statement)
			s.setPortal(name, portal{p.statement, true})
		}
		r.name = string(name)
	case closing:
		if len(name) > 0 && name[0] == 'S' {
			s.forget(name[1:])
		}
	case syncing:
		if s.arrived, s.spent = (time.Time{}), 0; s.first != nil { // it was bound or described, and not run
			s.gate.settle(s.first.ticket, nil, s.client.readAt)
			s.first = nil
		}
	case describe, copyDone, copyFail:
	default:
		return
	}
	s.expectLocked(r)
}

// statementLocked gives the request that runs a statement.
func (s *session) statementLocked(kind byte, st *statement) (r request) {
	if s.first != nil {
		r, s.first = *s.first, nil
	} else {
		r = request{ticket: s.gate.price(&s.who, st, s.client.readAt)}
	}
	if locks := st.advisoryLocks(); locks != 0 {
		s.gate.noteLocks(&s.turn, locks)
	}
	s.deallocate(st)
	r.kind, r.statement, r.arrived, r.earlier = kind, st, s.arrived, s.spent
	r.waited = max(r.waited, s.arrivals.waited-s.waitedBefore) // what was sent behind a unit has waited with it
	s.arrived, s.spent = time.Time{}, 0
	return r
}
