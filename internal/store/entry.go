package store

import (
	"context"
	"encoding/json"
)

// A StateReader is a Store or a Spool.
type StateReader interface {
	State(ctx context.Context, name string) ([]byte, error)
}

// ReadEntry decodes an entry of the state from JSON. One that is missing leaves the value as it was.
func ReadEntry[Value any](ctx context.Context, from StateReader, name string, into *Value) error {
	data, err := from.State(ctx, name)
	if err != nil || data == nil {
		return err
	}
	return json.Unmarshal(data, into)
}
