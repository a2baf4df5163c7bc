//go:build linux

package faults

import (
	"context"
	"time"

	"github.com/xcloud-sla/xcloud/collect/host"
)

// awaitQuiet returns after a second without other load, or when patience runs out.
func awaitQuiet(ctx context.Context, patience time.Duration) error {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		before, err := host.ReadCPU()
		if err != nil {
			return err
		}
		if err := sleep(ctx, time.Second); err != nil {
			return err
		}
		after, err := host.ReadCPU()
		if err != nil || after.OtherCores(before) < tolerableCores {
			return err
		}
	}
	return nil
}
