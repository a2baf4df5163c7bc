package pgstat

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// A Session is one connection that opens when needed, and again after a restart.
// Goroutines that share it take turns.
type Session struct {
	turn    sync.Mutex
	link    link
	backend atomic.Pointer[Backend]
}

// A Backend is the server's process behind a Session.
type Backend struct {
	PID     int
	Started time.Time // by this machine's clock
}

// Session returns one that has not connected yet.
func (s *Server) Session() *Session { return &Session{link: link{Server: s}} }

// Backend is that of the latest connection, or nil before the first. It does not wait.
func (s *Session) Backend() *Backend { return s.backend.Load() }

// Close ends the connection.
func (s *Session) Close() {
	s.turn.Lock()
	defer s.turn.Unlock()
	s.link.close()
}

// use runs some statements on a working connection.
func (s *Session) use(ctx context.Context, statements func(context.Context, *pgx.Conn) error) error {
	s.turn.Lock()
	defer s.turn.Unlock()
	fresh := !s.link.answers(ctx)
	if fresh {
		if err := s.link.connect(ctx); err != nil {
			return err
		}
	}
	// The second lets the server time out first, which keeps the connection.
	ctx, cancel := context.WithTimeout(ctx, s.link.Timeout+time.Second)
	defer cancel()
	if fresh {
		if err := s.prepare(ctx, s.link.conn); err != nil {
			s.link.close()
			return fmt.Errorf("set up a session: %w", explain(err))
		}
	}
	return explain(statements(ctx, s.link.conn))
}

// silence switches off a session's logging as far as its role may, with no error that would itself be logged.
// A pooler, known by its made-up process id, would hand the settings on to clients, whose queries would then go unlogged.
const silence = `DO $$
DECLARE wish text[];
BEGIN
  IF pg_backend_pid() <> %d THEN RETURN; END IF;
  FOREACH wish SLICE 1 IN ARRAY ARRAY[%s] LOOP
    BEGIN
      PERFORM set_config(name, wish[2], false) FROM pg_settings WHERE name = wish[1] AND NOT (setting = wish[2] AND ` + ofRole + `);
    EXCEPTION WHEN insufficient_privilege THEN NULL;
    END;
  END LOOP;
END $$`

func (s *Session) prepare(ctx context.Context, conn *pgx.Conn) error {
	var wishes []string
	for _, setting := range quiet {
		wishes = append(wishes, fmt.Sprintf("['%s', '%s']", setting.name, setting.value))
	}
	_, err := conn.Exec(ctx, fmt.Sprintf(silence, conn.PgConn().PID(), strings.Join(wishes, ", ")))
	if _, refused := errors.AsType[*pgconn.PgError](err); err != nil && !refused { // a role may lack PL/pgSQL; Advice tells
		return err
	}
	var pid int
	var age float64
	err = conn.QueryRow(ctx, `SELECT pid, coalesce(extract(epoch FROM clock_timestamp() - backend_start), 0)::float8
		FROM pg_stat_get_activity(pg_backend_pid())`).Scan(&pid, &age)
	if err == nil {
		s.backend.Store(&Backend{pid, time.Now().Add(-duration(age))})
	}
	return err
}

func duration(seconds float64) time.Duration { return time.Duration(seconds * float64(time.Second)) }
