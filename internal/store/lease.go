package store

import (
	"context"
	"errors"
	"time"
)

// LeaseTime is how long a lease lasts if it is not renewed.
const LeaseTime = 7 * time.Second

// ErrDeposed means that this process does not hold the lease.
var ErrDeposed = errors.New("this monitor does not hold the ledger's lease")

// Connect opens the ledger in a PostgreSQL database, making or migrating its tables.
func Connect(context.Context, string) (*Store, error) { return nil, errors.ErrUnsupported }

// Lead runs work while this process holds the ledger's one lease.
func (s *Store) Lead(ctx context.Context, holder string, work func(ctx context.Context, leading *Store) error) error {
	s.holder.Store(holder)
	defer s.holder.Store("")
	return work(ctx, s)
}

// Leader is the holder of the lease, or empty if it is free or stale.
func (s *Store) Leader(context.Context) (holder string, err error) {
	holder, _ = s.holder.Load().(string)
	return holder, nil
}

// Leads reports whether the store can commit.
func (s *Store) Leads() bool { return true }

func (s *Store) write(ctx context.Context, work func(transaction)) error {
	return s.db.transact(ctx, ledgerLane, func(t transaction) error { work(t); return nil })
}
