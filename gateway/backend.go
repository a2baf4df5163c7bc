package gateway

import (
	"errors"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
)

// backend is the state of the stream from the server.
type backend struct {
	unsent        int  // bytes of the message in hand that are still to pass
	writingLocked bool // by this side, because of those or of a failure
}

func backendBytes(kind byte) int {
	switch kind {
	case errorResponse, parameterStatus:
		return 512 // the code comes before the message
	case readyForQuery:
		return 1
	}
	return 0
}

// fromServer passes on what the server has sent.
func (s *session) fromServer() (step, error) {
	if !s.writingLocked {
		s.writing.Lock()
	}
	s.mu.Lock()
	n, next, err := s.scanServerLocked(s.server.data, s.server.readAt)
	s.mu.Unlock()
	if n > 0 {
		_, failure := s.client.Write(s.server.data[:n])
		err = errors.Join(err, failure)
	}
	if s.writingLocked = s.unsent > 0 || err != nil; !s.writingLocked {
		s.writing.Unlock()
	}
	s.server.consume(n, next)
	return next, err
}

func (s *session) scanServerLocked(data []byte, now time.Time) (n int, next step, err error) {
	if s.replicating {
		return len(data), more, nil
	}
	for {
		passing := min(s.unsent, len(data)-n)
		if n, s.unsent = n+passing, s.unsent-passing; n == len(data) {
			return n, next, nil
		}
		m, whole, err := peek(data[n:], backendBytes)
		if !whole {
			return n, more, err
		}
		if s.unsent, next = m.size, more; m.kind == readyForQuery && len(m.body) == 1 {
			next = rest
			if s.readyLocked(m.body[0], now); s.aborted { // the server never saw the BEGIN, and a client that is told it is idle sends no ROLLBACK
				m.body[0] = failed
			}
		} else {
			s.answerLocked(m, now)
		}
	}
}

// answerLocked matches a message with the request that it answers, if it is the last for that.
func (s *session) answerLocked(m message, now time.Time) {
	var answers byte
	switch m.kind {
	case parseComplete:
		answers = parse
	case bindComplete:
		answers = bind
	case closeComplete:
		answers = closing
	case rowDescription, noData:
		answers = describe
	case commandComplete, emptyQuery, portalSuspended:
		answers = execute
	case errorResponse:
		s.failLocked(outcomeOf(m.body), now)
	case copyIn:
		s.beginCopyLocked()
	case parameterStatus:
		if name, value := texts(m.body); string(name) == "application_name" {
			s.who.Application = string(value)
		}
	default:
		return
	}
	if r := *s.requests.next(); answers != 0 && r.kind == answers {
		s.requests.pop()
		if r.ahead {
			r.parsing, r.parsed = now.Sub(r.arrived), now
		} else if answers == execute {
			s.completeLocked(r, collect.Completed, m.kind == portalSuspended, now)
		}
	}
	if s.open && len(s.requests.all()) == 0 {
		s.flushedLocked(now)
	}
	if s.open && len(s.requests.all()) < maxRequests/2 {
		s.unblockLocked()
	}
}

// outcomeOf tells a statement that was stopped from one that failed, as a log would.
// The text may be translated, and the routine may lie beyond what was read, so either will do.
func outcomeOf(body []byte) collect.Outcome {
	code, severity, text, routine := errorField(body, 'C'), errorField(body, 'V'), errorField(body, 'M'), errorField(body, 'R')
	copyGivenUp := strings.HasPrefix(text, "COPY from stdin failed") || routine == "CopyGetData"
	interrupted := strings.HasPrefix(text, "canceling statement due to") || routine == "ProcessInterrupts" || routine == "ProcessRecoveryConflictInterrupt"
	if code == "57014" && !copyGivenUp || interrupted || severity == "FATAL" || severity == "PANIC" {
		return collect.CutShort
	}
	return collect.Failed
}
