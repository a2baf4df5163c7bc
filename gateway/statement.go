package gateway

import (
	"math"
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
	parsed      time.Time     // when that ended
}

func newStatement(sql []byte) *statement {
	st := &statement{sql: string(sql)}
	st.fingerprint = sqltext.Fingerprint(st.sql)
	return st
}

// parsingBefore leaves out the part that a pipelined execution has waited for, and so counts already.
func (st *statement) parsingBefore(arrived time.Time) time.Duration {
	if st.parsing > 0 && st.parsed.After(arrived) {
		return max(st.parsing-st.parsed.Sub(arrived), 0)
	}
	return st.parsing
}

// leavesBlock reports whether a transaction block would be open after it, given whether one is before.
func (st *statement) leavesBlock(open bool) bool {
	for part := range strings.SplitSeq(sqltext.Redact(st.sql), ";") {
		switch sqltext.Command(part) {
		case "BEGIN", "START":
			open = true
		case "COMMIT", "ROLLBACK":
			open = open && keepsBlock(part)
		}
	}
	return open
}

// keepsBlock reports whether a redacted COMMIT or ROLLBACK goes to a savepoint, or chains.
func keepsBlock(sql string) bool {
	words := strings.Fields(strings.ToUpper(sql))
	return slices.Contains(words, "TO") || slices.Contains(words, "CHAIN") && !slices.Contains(words, "NO")
}

const allLocks = math.MaxInt32

// advisoryLocks is by how many it may change those that its session holds beyond a transaction.
func (st *statement) advisoryLocks() int {
	switch {
	case st.fingerprint == discardAll:
		return -allLocks
	case !strings.Contains(st.sql, "_advisory_"):
		return 0
	case strings.Contains(st.sql, "_advisory_unlock_all"):
		return -allLocks
	}
	return strings.Count(st.sql, "_advisory_lock") - strings.Count(st.sql, "_advisory_unlock")
}

var discardAll = sqltext.Fingerprint("DISCARD ALL")

// releases are the statements that do nothing but let go: of advisory locks, or of a transaction that was refused.
var releases = func() []uint64 {
	fingerprints := []uint64{sqltext.Fingerprint("ROLLBACK")}
	for _, call := range []string{"unlock(1)", "unlock(1, 2)", "unlock(1::bigint)", "unlock_shared(1)", "unlock_shared(1, 2)", "unlock_all()"} {
		fingerprints = append(fingerprints, sqltext.Fingerprint("SELECT pg_advisory_"+call))
	}
	return fingerprints
}()

// onlyReleases is false of a statement so long that its end may not have been read.
func (st *statement) onlyReleases() bool {
	return len(st.sql) < smallBuffer && slices.Contains(releases, st.fingerprint)
}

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

// The catalogue starts afresh beyond these, since it does not see every DEALLOCATE. What it has forgotten is timed with no text.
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

// deallocate follows the SQL by which some drivers close their statements, in place of a Close.
func (c *catalogue) deallocate(st *statement) {
	const verb = "DEALLOCATE "
	all := st.fingerprint == discardAll
	if len(st.sql) > len(verb) && strings.EqualFold(st.sql[:len(verb)], verb) {
		first, _, _ := strings.Cut(st.sql, ";")
		words := strings.Fields(first)
		name, quoted := strings.CutPrefix(words[len(words)-1], `"`)
		if name = strings.TrimSuffix(name, `"`); !quoted {
			name = strings.ToLower(name)
		}
		if all = name == "all" && !quoted; name != "" {
			c.forget([]byte(name))
		}
	}
	if all {
		for name := range c.prepared {
			if name != "" { // which SQL cannot reach
				c.forget([]byte(name))
			}
		}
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
