package fleet

import (
	"time"

	"github.com/xcloud-sla/xcloud/internal/store"
)

// Arrive gives a message's row in the ledger's inbox. sent is its SentHeader, which may be missing.
func Arrive(data []byte, sent string, received time.Time) (store.Arrival, error) {
	e, err := Peek(data)
	a := store.Arrival{ArrivalKey: store.ArrivalKey{Agent: e.Agent, Number: e.Number}, After: e.After, Data: data}
	if at, err := time.Parse(time.RFC3339Nano, sent); err == nil {
		a.Skew = at.Sub(received).Milliseconds()
	}
	return a, err
}
