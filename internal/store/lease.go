package store

import (
	"context"
	"errors"
	"time"
)

// LeaseTime is how long a lease lasts if it is not renewed.
const LeaseTime = 7 * time.Second

// ErrDeposed means that this process has lost the lease, or never had it.
var ErrDeposed = errors.New("this monitor does not hold the ledger's lease")

// serverTime is in Unix milliseconds. Monitors never compare their own clocks.
const serverTime = "(extract(epoch FROM clock_timestamp()) * 1000)::bigint"

// Lead waits until this process holds the ledger's one lease, runs work, and then gives the lease up. On SQLite it runs work at once.
//
// work's ctx ends when ctx does, or with the cause ErrDeposed when the lease is lost or has not been renewed for LeaseTime.
// The lease is renewed until work returns, so that it can commit during a graceful stop.
//
// Lead returns ErrDeposed if the lease was lost, nil if ctx ended while it waited, and otherwise work's error.
// It waits through outages, but gives an error if a newer xcloud has migrated the ledger meanwhile.
func (s *Store) Lead(ctx context.Context, holder string, work func(ctx context.Context, leading *Store) error) error {
	db, shared := s.db.(*postgres)
	if !shared {
		s.holder.Store(holder)
		defer s.holder.Store("")
		return work(ctx, s)
	}
	held, err := awaitLease(ctx, db, holder)
	if held == nil {
		return err
	}
	defer held.release()
	if ctx.Err() != nil {
		return nil //nolint:nilerr // it ended during the wait
	}
	go held.keep()
	working, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	context.AfterFunc(held.ctx, func() { stop(ErrDeposed) })
	if err = work(working, &Store{db: db, tenure: held}); !held.good() {
		return ErrDeposed
	}
	return err
}

// Leader is the holder of the lease, or empty if it is free or stale.
func (s *Store) Leader(ctx context.Context) (holder string, err error) {
	if !s.Shared() {
		holder, _ = s.holder.Load().(string)
		return holder, nil
	}
	return one[string](ctx, s.db, "SELECT holder FROM lease WHERE expires > "+serverTime)
}

// Leads reports whether Lead gave this store, and its lease is still good by the local clock. On SQLite it always is.
func (s *Store) Leads() bool { return !s.Shared() || s.tenure != nil && s.tenure.good() }

// write commits work if this process leads. It outlasts ctx, so that a stop loses nothing.
func (s *Store) write(ctx context.Context, work func(transaction)) error {
	switch {
	case !s.Leads():
		return ErrDeposed
	case s.Shared():
		return s.tenure.write(work)
	}
	return s.db.transact(ctx, ledgerLane, func(t transaction) error { work(t); return nil })
}
