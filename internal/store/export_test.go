package store

import "context"

// ConnectWithLease is Connect with another LeaseTime.
var ConnectWithLease = connect

// Stall writes a change, and calls wait before it commits.
func (s *Store) Stall(ctx context.Context, c *Change, wait func()) error {
	return s.write(ctx, func(t transaction) {
		writeState(t, c.State)
		t.number("SELECT 1") // which sends what has been queued
		wait()
	})
}
