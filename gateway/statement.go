package gateway

import (
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/collect/sqltext"
)

// A statement is some SQL that a session has sent. Of a very long one it is the start.
type statement struct {
	sql         string
	fingerprint uint64
	parsing     time.Duration // spent preparing it ahead, which its next execution is charged
}

func newStatement(sql []byte) *statement {
	st := &statement{sql: string(sql)}
	st.fingerprint = sqltext.Fingerprint(st.sql)
	return st
}

// opensBlock reports whether a transaction would still be open after it.
func (st *statement) opensBlock() bool {
	if first := sqltext.Command(st.sql); first != "BEGIN" && first != "START" && !sqltext.Several(st.sql) {
		return false
	}
	open := false
	for part := range strings.SplitSeq(sqltext.Redact(st.sql), ";") {
		switch sqltext.Command(part) {
		case "BEGIN", "START":
			open = true
		case "COMMIT", "ROLLBACK":
			open = false
		}
	}
	return open
}

// advisoryLocks is by how many it may change those that its session holds beyond a transaction.
func (st *statement) advisoryLocks() int {
	if !strings.Contains(st.sql, "_advisory_") {
		return 0
	}
	return strings.Count(st.sql, "_advisory_lock") - strings.Count(st.sql, "_advisory_unlock")
}

// unlocks are the statements that do nothing but release advisory locks.
var unlocks = func() (fingerprints []uint64) {
	for _, call := range []string{"unlock(1)", "unlock(1, 2)", "unlock(1::bigint)", "unlock_shared(1)", "unlock_shared(1, 2)", "unlock_all()"} {
		fingerprints = append(fingerprints, sqltext.Fingerprint("SELECT pg_advisory_"+call))
	}
	return fingerprints
}()

func (st *statement) onlyUnlocks() bool { return slices.Contains(unlocks, st.fingerprint) }

// A catalogue follows a session's prepared statements and portals.
type catalogue struct {
	prepared map[string]*statement
	bytes    int
	portals  map[string]portal
	recent   *statement
}

type portal struct {
	*statement
	started bool
}

// The catalogue starts afresh beyond these, since it does not see a DEALLOCATE. What it has forgotten is timed with no text.
const (
	maxCatalogueBytes = 16 << 20
	maxPortals        = 1_000
)

// statementOf spares a copy and a fingerprint if the SQL is the same as last time.
func (c *catalogue) statementOf(sql []byte) *statement {
	if c.recent == nil || c.recent.sql != string(sql) {
		c.recent = newStatement(sql)
	}
	return c.recent
}

func (c *catalogue) prepare(name []byte, st *statement) {
	if c.forget(name); c.prepared == nil || c.bytes > maxCatalogueBytes {
		c.prepared, c.bytes = map[string]*statement{}, 0
	}
	c.prepared[string(name)], c.bytes = st, c.bytes+cost(name, st)
}

func (c *catalogue) forget(name []byte) {
	if st := c.prepared[string(name)]; st != nil {
		delete(c.prepared, string(name))
		c.bytes -= cost(name, st)
	}
}

func cost(name []byte, st *statement) int { return len(name) + len(st.sql) + 100 }

func (c *catalogue) named(name []byte) *statement {
	if st := c.prepared[string(name)]; st != nil {
		return st
	}
	return new(statement)
}

func (c *catalogue) setPortal(name []byte, p portal) {
	if c.portals == nil || len(c.portals) > maxPortals {
		c.portals = map[string]portal{}
	}
	c.portals[string(name)] = p
}

func (c *catalogue) portalNamed(name []byte) portal {
	if p, ok := c.portals[string(name)]; ok {
		return p
	}
	return portal{statement: new(statement)} // a cursor that DECLARE made
}
