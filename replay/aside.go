package replay

import (
	"errors"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
)

// readAside is logs.Read with the reading on a goroutine of its own. Joining
// records and judging queries must each be done in order, but can overlap.
func readAside(paths []string, options logs.Options, yield func([]collect.Query) error) (logs.Summary, error) {
	const batches = 4
	full, free := make(chan []collect.Query, batches), make(chan []collect.Query, batches)
	for range batches {
		free <- nil
	}
	var summary logs.Summary
	var readErr error
	go func() {
		defer close(full)
		summary, readErr = logs.Read(paths, options, func(batch []collect.Query) error {
			room, wanted := <-free
			if !wanted {
				return errors.New("no more is wanted")
			}
			full <- append(room[:0], batch...)
			return nil
		})
	}()
	for batch := range full {
		if err := yield(batch); err != nil {
			close(free)
			for open := true; open; { // until the reader has stopped
				_, open = <-full
			}
			return logs.Summary{}, err
		}
		free <- batch
	}
	return summary, readErr
}
