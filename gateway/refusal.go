package gateway

import (
	"strings"

	"github.com/jackc/pgx/v5/pgproto3"

	"github.com/xcloud-sla/xcloud/collect/sqltext"
)

// A refusal is an error that the gateway itself gives a client.
type refusal struct{ code, message, hint string }

func (r *refusal) Error() string { return r.message }

func (r *refusal) encode(severity string) []byte {
	data, _ := (&pgproto3.ErrorResponse{Severity: severity, SeverityUnlocalized: severity, Code: r.code, Message: r.message, Hint: r.hint}).Encode(nil) // it fails only at 1 GB
	return data
}

const retry = "The statement did not run, and can be sent again."

var (
	errExpired   = &refusal{"53000", "xcloud gateway: the statement waited too long for the server", retry}
	errOverflow  = &refusal{"53000", "xcloud gateway: too many statements are waiting for the server", retry}
	errCancelled = &refusal{"57014", "canceling statement due to user request", "It was waiting in the xcloud gateway, and did not run."}
	errAborted   = &refusal{"25P02", "current transaction is aborted, commands ignored until end of transaction block", "The xcloud gateway refused its BEGIN. Send ROLLBACK, or BEGIN again."}
	errDraining  = &refusal{"57P01", "terminating connection because the xcloud gateway is shutting down", ""}
	errGone      = &refusal{"08006", "the connection has ended", ""}
)

// endsAbort reports whether a statement may run after a refused BEGIN. A client that missed the
// error would go on outside any transaction, so all is refused until it ends that, or begins again.
func (s *session) endsAbort(st *statement) bool {
	switch sqltext.Command(st.sql) {
	case "BEGIN", "START":
		s.aborted = false
	case "ROLLBACK":
		first, _, _ := strings.Cut(sqltext.Redact(st.sql), ";")
		s.aborted = keepsBlock(first)
	case "COMMIT": // which must not seem to have succeeded
		s.aborted = st.leavesBlock(true)
		return false
	}
	return !s.aborted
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
		m, whole, err := peek(s.client.data, frontendBytes)
		if !whole {
			return false, err
		}
		s.noteBegin(m)
		s.remaining, r.last = m.size, !r.extended || m.kind == syncing
	}
	status := byte(outside)
	if s.refusing = (refusing{}); s.aborted {
		status = failed
	}
	return true, s.tell([]byte{readyForQuery, 0, 0, 0, 5, status})
}

// noteBegin looks for a BEGIN in a refused extended message, since that need not be the first of its unit.
func (s *session) noteBegin(m message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, second := texts(m.body)
	s.aborted = s.aborted || m.kind == parse && s.statementOf(second).leavesBlock(false) || m.kind == bind && len(second) > 0 && s.named(second).leavesBlock(false)
}
