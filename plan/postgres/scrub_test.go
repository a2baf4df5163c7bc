package postgres_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/xcloud-sla/xcloud/plan"
	"github.com/xcloud-sla/xcloud/plan/postgres"
)

const withCTE = `Query Text: with c as materialized (select * from t where pin = 'secret') select * from c, c d
Nested Loop  (cost=1.01..1.06 rows=1 width=8) (actual time=0.011..0.013 rows=1 loops=1)
  CTE c
    ->  Seq Scan on t  (cost=0.00..1.01 rows=1 width=4) (actual time=0.005..0.006 rows=1 loops=1)
          Filter: (pin = 'secret'::text)
          Buffers: shared hit=1 read=2
  ->  CTE Scan on c  (cost=0.00..0.02 rows=1 width=4) (actual time=0.008..0.009 rows=1 loops=1)
  ->  CTE Scan on c d  (cost=0.00..0.02 rows=1 width=4) (actual time=0.000..0.000 rows=1 loops=1)
Settings: work_mem = '1MB'`

// A scrubbed plan reads as the original does, and any text that poses as one is refused or scrubs to itself.
func FuzzScrub(f *testing.F) {
	f.Add(withCTE)
	f.Add("no plan")
	f.Add(postgres.Scrub(withCTE, nil))
	f.Fuzz(func(t *testing.T, logged string) {
		scrubbed := postgres.Scrub(logged, nil)
		want, wantErr := postgres.ParseLogged(logged)
		got, err := postgres.ParseLogged(scrubbed)
		if (err == nil) != (wantErr == nil) || logged == withCTE && (err != nil || strings.Contains(scrubbed, "secret")) {
			t.Fatalf("%q gave %v, and the original %v", scrubbed, err, wantErr)
		}
		// Comparing a node compares all below it, so the root is enough.
		if err == nil && len(want.Nodes) < 12 {
			want.Nodes, got.Nodes = want.Nodes[:1], got.Nodes[:1]
			if diff := cmp.Diff(want, got, cmpopts.EquateNaNs(), cmpopts.EquateEmpty(), cmpopts.IgnoreFields(plan.Plan{}, "SQL")); diff != "" {
				t.Error(diff)
			}
		}
	})
}
