package live

import (
	"fmt"
	"os"
	"sync/atomic"
	"testing"

	"github.com/xcloud-sla/xcloud/internal/pgtest"
	"github.com/xcloud-sla/xcloud/internal/store"
)

// ledgerServer has every rig's ledger if XCLOUD_TEST_STORE is postgres, or postgres18 for that version. Otherwise it is nil.
var (
	ledgerServer *pgtest.Server
	ledgersMade  atomic.Int64
)

func TestMain(m *testing.M) {
	if err := startLedgerServer(os.Getenv("XCLOUD_TEST_STORE")); err != nil {
		fmt.Fprintln(os.Stderr, "XCLOUD_TEST_STORE:", err)
		os.Exit(1)
	}
	if ledgerServer != nil {
		defer ledgerServer.Close()
	}
	m.Run()
}

func startLedgerServer(kind string) (err error) {
	var config pgtest.Config
	switch kind {
	case "", "sqlite":
		return nil
	case "postgres":
	case "postgres18":
		if config.Programs = pgtest.Programs18(); config.Programs == "" {
			return pgtest.ErrNotInstalled
		}
	default:
		return fmt.Errorf("%q is not sqlite, postgres or postgres18", kind)
	}
	ledgerServer, err = pgtest.Start(ctx, config)
	return err
}

// newLedger gives a way to open one new ledger, as often as need be. On PostgreSQL its folder stays empty.
func newLedger(folder string) (open func() (*store.Store, error), err error) {
	if ledgerServer == nil {
		return func() (*store.Store, error) { return store.Open(ctx, folder) }, nil
	}
	url := fmt.Sprint(ledgerServer.URL(pgtest.Superuser), "&search_path=rig", ledgersMade.Add(1))
	return func() (*store.Store, error) { return store.Connect(ctx, url) }, os.Mkdir(folder, 0o700)
}
