package store

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/xcloud-sla/xcloud/internal/supervise"
)

// A tenure is one spell of holding the lease. Once over, it stays so.
type tenure struct {
	db      *postgres
	epoch   int64
	ctx     context.Context // ends with it
	end     context.CancelFunc
	expires atomic.Pointer[time.Time] // counted from before the request, so never later than the server has it

	writing sync.Mutex   // which also makes events appear in order of their IDs
	commits atomic.Int64 // that the server has confirmed
}

// stillHeld is false too if a failover to a replica has lost some commits. The leader must then read the ledger again.
const stillHeld = " WHERE epoch = $1 AND commits >= $2"

// awaitLease gives nil if ctx ends first.
func awaitLease(ctx context.Context, db *postgres, holder string) (*tenure, error) {
	for waiting := ctx.Err() == nil; waiting; waiting = supervise.Pause(ctx, db.poll) {
		held := &tenure{db: db}
		// A try is not cut short, as it might leave the lease taken and unused.
		err := held.extend(context.WithoutCancel(ctx), func(t transaction) error {
			// The clock keeps an epoch from being used again after a failover has lost it.
			held.epoch = t.number("UPDATE lease SET epoch = greatest(epoch + 1, "+serverTime+"), commits = 0, holder = $1, expires = "+serverTime+" + $2"+
				" WHERE expires <= "+serverTime+" RETURNING epoch", holder, db.lease.Milliseconds())
			if held.epoch == 0 {
				return ErrDeposed
			}
			if version := int(t.number(storedVersion)); version > len(migrations) {
				return newerSchemaError{version, len(migrations)}
			}
			return nil
		})
		if err == nil {
			held.ctx, held.end = context.WithCancel(context.Background())
			return held, nil
		}
		if errors.As(err, new(newerSchemaError)) {
			return nil, err
		}
	}
	return nil, nil
}

// extend runs a transaction that takes or renews the lease. It gives up in time for another try.
func (h *tenure) extend(ctx context.Context, claim func(transaction) error) error {
	expires := time.Now().Add(h.db.lease)
	ctx, cancel := context.WithTimeout(ctx, h.db.lease*2/3)
	defer cancel()
	err := h.db.transact(ctx, leaseLane, claim)
	if err == nil {
		h.expires.Store(&expires)
	}
	return err
}

func (h *tenure) remaining() time.Duration { return time.Until(*h.expires.Load()) }

func (h *tenure) good() bool {
	if h.remaining() <= 0 {
		h.end()
	}
	return h.ctx.Err() == nil
}

// keep renews the lease until the tenure is over. It ends it on time even if a renewal hangs.
func (h *tenure) keep() {
	go func() {
		for h.good() {
			supervise.Pause(h.ctx, h.remaining())
		}
	}()
	for supervise.Pause(h.ctx, h.db.poll) && h.good() {
		// A failure shows when the lease runs out.
		_ = h.extend(h.ctx, func(t transaction) error {
			return h.confirm(t, "expires = "+serverTime+" + $3", h.db.lease.Milliseconds())
		})
	}
}

// confirm sets a column of the lease to $3, unless the lease has been lost.
func (h *tenure) confirm(t transaction, assignment string, value int64) error {
	rows := t.changed("UPDATE lease SET "+assignment+stillHeld, h.epoch, h.commits.Load(), value)
	if rows == 0 && !t.failed() {
		h.end()
	}
	if !h.good() {
		return ErrDeposed
	}
	return nil
}

// write locks the lease only at the end, so that a long transaction does not hold up its renewal.
func (h *tenure) write(work func(transaction)) error {
	h.writing.Lock()
	defer h.writing.Unlock()
	err := h.db.transact(h.ctx, ledgerLane, func(t transaction) error {
		work(t)
		return h.confirm(t, "commits = $3", h.commits.Load()+1)
	})
	if err == nil {
		h.commits.Add(1)
	} else if !h.good() {
		return ErrDeposed
	}
	return err
}

// release spares a successor the wait. If it fails, the lease runs out.
func (h *tenure) release() {
	h.end()
	ctx, cancel := context.WithTimeout(context.Background(), h.db.stall)
	defer cancel()
	_ = h.db.transact(ctx, leaseLane, func(t transaction) error {
		t.run("UPDATE lease SET epoch = epoch + 1, expires = 0 WHERE epoch = $1", h.epoch)
		return nil
	})
}
