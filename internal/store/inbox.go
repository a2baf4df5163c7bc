package store

import (
	"cmp"
	"context"
	"slices"
)

// An ArrivalKey identifies a message from an agent.
type ArrivalKey struct {
	Agent  string
	Number int64
}

// An Arrival is a message in the inbox, where any monitor can put it, and from which the leader takes it.
type Arrival struct {
	ArrivalKey
	After int64
	Skew  int64
	Size  int64 // of Data; given by the store
	Data  []byte
}

// A Reject is a message that was set aside. One with the Key of another that is still kept is dropped.
type Reject struct {
	Key, Agent, Reason string
	Received           int64
	Data               []byte
}

const rejectsKept = 1000

// Deliver stores messages together, or not at all. It needs no lease. One with the key of another in the inbox is dropped.
func (s *Store) Deliver(ctx context.Context, arrivals []Arrival, rejects []Reject) error {
	// In one order, so that two deliveries of the same messages cannot deadlock.
	arrivals = slices.SortedStableFunc(slices.Values(arrivals), func(a, b Arrival) int {
		return cmp.Or(cmp.Compare(a.Number, b.Number), cmp.Compare(a.Agent, b.Agent))
	})
	return s.db.transact(ctx, inboxLane, func(t transaction) error {
		for _, a := range arrivals {
			t.run("INSERT INTO inbox VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING",
				a.Number, key(a.Agent), a.Agent, a.After, a.Skew, len(a.Data), notNull(a.Data))
		}
		writeRejects(t, rejects)
		return nil
	})
}

// writeRejects numbers them without gaps, so that the last number is also their count.
func writeRejects(t transaction, rejects []Reject) {
	if len(rejects) == 0 {
		return
	}
	const last = "(SELECT coalesce(max(number), 0) FROM rejects)"
	t.run("UPDATE ledger SET id = id") // a lock, for one writer at a time
	for _, r := range rejects {
		t.run("INSERT INTO rejects VALUES ("+last+" + 1, $1, $2, $3, $4, $5, $6) ON CONFLICT (lookup) DO NOTHING",
			key(r.Key), r.Key, r.Agent, r.Reason, r.Received, notNull(r.Data))
	}
	t.run("DELETE FROM rejects WHERE number <= "+last+" - $1", rejectsKept)
}

// Arrivals lists the first in the inbox, by number and then agent, without their data.
func (s *Store) Arrivals(ctx context.Context, limit int) ([]Arrival, error) {
	return list(ctx, s.db, func(a *Arrival) []any { return []any{&a.Number, &a.Agent, &a.After, &a.Skew, &a.Size} },
		"SELECT number, agent, follows, skew, size FROM inbox ORDER BY number, lookup LIMIT $1", limit)
}

// ArrivalData gives a message's data, or nil.
func (s *Store) ArrivalData(ctx context.Context, of ArrivalKey) ([]byte, error) {
	return one[[]byte](ctx, s.db, "SELECT data FROM inbox WHERE number = $1 AND lookup = $2", of.Number, key(of.Agent))
}

// Rejects counts all that there have been, and lists the latest, newest first and without their data. Only 1000 are kept.
func (s *Store) Rejects(ctx context.Context, limit int) (count int64, latest []Reject, err error) {
	latest, err = list(ctx, s.db, func(r *Reject) []any { return []any{&count, &r.Key, &r.Agent, &r.Reason, &r.Received} },
		"SELECT (SELECT max(number) FROM rejects), key, agent, reason, received FROM rejects ORDER BY number DESC LIMIT $1", max(limit, 1))
	return count, latest[:min(len(latest), max(limit, 0))], err
}
