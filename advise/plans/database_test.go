package plans

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/xcloud-sla/xcloud/internal/pgtest"
	"github.com/xcloud-sla/xcloud/plan"
	"github.com/xcloud-sla/xcloud/plan/postgres"
)

const schema = `
CREATE TABLE orders AS SELECT id, id * 7919 % 20000 AS total, md5(id::text) AS note FROM generate_series(1, 20000) id;
CREATE INDEX orders_total ON orders (total);
CREATE TABLE kinds AS SELECT id FROM generate_series(1, 500) id;
CREATE SEQUENCE counter;
CREATE FUNCTION explode() RETURNS int VOLATILE LANGUAGE plpgsql AS $$ BEGIN RAISE 'secret'; END $$;
ANALYZE`

var (
	scan = Statement{SQL: "SELECT max(note) FROM orders WHERE total < $1 AND note <> 'secret'", Values: []string{"4321"}}
	join = Statement{SQL: "SELECT max(note) FROM orders JOIN kinds ON kinds.id = total"}
)

type rig struct {
	server *pgtest.Server
	db     *Database
}

func TestOnPostgreSQL(t *testing.T) {
	pgtest.OnEachVersion(t, func(t *testing.T, programs string) {
		r := rig{server: pgtest.New(t, pgtest.Config{Programs: programs})}
		if err := r.server.Exec(t.Context(), schema); err != nil {
			t.Fatal(err)
		}
		r.db = r.connect(t, "")
		t.Run("settings reproduce distinct plans", r.settingsReproducePlans)
		t.Run("costs are restated", r.costsAreRestated)
		t.Run("the model chooses", r.modelChooses)
		t.Run("the planner must agree with the stock estimate", r.plannerMustAgree)
		t.Run("only a run executes", r.onlyRunExecutes)
		t.Run("nothing writes", r.nothingWrites)
		t.Run("runs are timed and stopped", r.runsAreTimedAndStopped)
		t.Run("JIT", r.jit)
		t.Run("mistakes", r.mistakes)
		t.Run("a hashed EXISTS", r.hashedExists)
	})
}

func (r rig) connect(t *testing.T, parameters string) *Database {
	db, err := Connect(t.Context(), r.server.URL(pgtest.Superuser)+parameters, time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(db.Close)
	return db
}

func (r rig) search(t *testing.T, s Statement) *Search {
	t.Helper()
	search, err := r.db.Search(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	return search
}

func (r rig) advise(t *testing.T, source string, s Statement) *Advice {
	t.Helper()
	advisor := advisorFor(t, source)
	advisor.Query.SQL.Raw = s.SQL
	return mustAdvise(t, advisor, r.search(t, s))
}

func (r rig) settingsReproducePlans(t *testing.T) {
	client, err := pgx.Connect(t.Context(), r.server.URL(pgtest.Superuser))
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close(t.Context())
	var outlines []string
	for _, c := range r.search(t, join).Candidates {
		results, err := client.PgConn().Exec(t.Context(), strings.Join(c.Settings.SQL(), "")+"EXPLAIN (FORMAT JSON) "+join.SQL).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		got, err := postgres.Parse(string(results[len(results)-1].Rows[0][0]))
		if err != nil || !slices.Equal(outline(got[0]), outline(c.Plan)) || hasDisableCost(got[0]) {
			t.Errorf("%s gives another plan, or a disabled one: %v", c.Name, err)
		}
		outlines = append(outlines, strings.Join(outline(c.Plan), "\n"))
	}
	for _, method := range []string{"Hash Join", "Merge Join", "Nested Loop"} {
		if !strings.Contains(strings.Join(outlines, ""), method) {
			t.Errorf("no plan has a %s", method)
		}
	}
	if slices.Sort(outlines); len(slices.Compact(slices.Clone(outlines))) < len(outlines) {
		t.Errorf("a plan is repeated: %q", outlines)
	}
}

// Switches reach the same plan without touching its costs, so they give the right answer.
func (r rig) costsAreRestated(t *testing.T) {
	forced := Settings{}.With("enable_seqscan", "off").With("enable_bitmapscan", "off")
	want, err := r.db.explain(t.Context(), scan, forced)
	if err != nil {
		t.Fatal(err)
	}
	got, err := r.db.explain(t.Context(), scan, forced.With(pageCost, "1.1"))
	if err != nil {
		t.Fatal(err)
	}
	cost := func(e *explanation) float64 { return e.plan.Nodes[1].Figures[plan.PlannerCost] }
	cheap := cost(got)
	if ok, err := r.db.restate(t.Context(), scan, got); !ok || err != nil || math.Abs(cost(got)-cost(want)) > 0.1 || cheap > cost(want)/1.5 {
		t.Errorf("%v was restated as %v, want %v: %v %v", cheap, cost(got), cost(want), ok, err)
	}
}

func (r rig) modelChooses(t *testing.T) {
	advice := r.advise(t, `
		model m { IndexScan { cost = 1ms }  default { cost = sum(inputs.cost) + 10ms } }
		sla s { each query { penalty if latency > 25ms then $1 else $0 } }`, scan)
	if advice.Winner.Plan.Nodes[1].Operator != plan.IndexScan || advice.Default.Verdict != Pruned {
		t.Errorf("advised %s, and the default is %s", advice.Winner.Name, advice.Default.Verdict)
	}
	advice = r.advise(t, "model m { IndexScan { cost = 1ms }  Aggregate { cost = sum(inputs.cost) }  default { cost = 1s } }", scan)
	var output strings.Builder
	if advice.WriteText(&output) != nil || advice.WriteJSON(&output) != nil || !strings.Contains(output.String(), "\n  SET LOCAL ") {
		t.Errorf("no settings in:\n%s", &output)
	}
	if strings.Contains(output.String(), "secret") || strings.Contains(output.String(), "4321") {
		t.Errorf("a literal is in:\n%s", &output)
	}
}

// A model that finds index scans free would read the whole table by an index.
func (r rig) plannerMustAgree(t *testing.T) {
	const source = "param index_scan_unit = 0s\nparam index_row_time = 0s"
	whole := Statement{SQL: "SELECT note FROM orders WHERE total >= 0 OFFSET 20000"}
	advice := r.advise(t, source, whole)
	if rival := advice.Candidates[0]; advice.Winner != advice.Default || advice.Speedup(rival) < advice.Margin(rival) {
		t.Errorf("advised %s, with a rival %v times as fast", advice.Winner.Name, advice.Speedup(rival))
	}
	trusting := advisorFor(t, source)
	trusting.Margin = 2
	if advice := mustAdvise(t, trusting, r.search(t, whole)); advice.Winner == advice.Default {
		t.Error("a stated margin did not overrule the planner")
	}
}

func (r rig) onlyRunExecutes(t *testing.T) {
	s := Statement{SQL: "SELECT explode() FROM orders WHERE total < 9"}
	wantError(t, r.advise(t, "", s).Measure(t.Context(), r.db, s), "a function raised an error")
}

func (r rig) nothingWrites(t *testing.T) {
	for sql, want := range map[string]string{
		"DELETE FROM kinds": "--run only reads",
		"WITH gone AS (DELETE FROM kinds RETURNING id) SELECT * FROM gone": "may only read",
		"SELECT * INTO copied FROM kinds":                                  "may only read",
		"SELECT nextval('counter')":                                        "may only read",
	} {
		s := Statement{SQL: sql}
		wantError(t, r.advise(t, "", s).Measure(t.Context(), r.db, s), want)
	}
	for _, sql := range []string{"SELECT 1; COMMIT; DROP TABLE kinds", "ANALYZE DELETE FROM kinds"} {
		_, err := r.db.explain(t.Context(), Statement{SQL: sql}, nil) // as if Check had let it by
		wantError(t, err, "42601")
	}
	err := r.server.Exec(t.Context(), `DO $$ BEGIN
		ASSERT (SELECT count(*) FROM kinds) = 500 AND to_regclass('copied') IS NULL AND nextval('counter') = 1; END $$`)
	if err != nil {
		t.Error(err)
	}
}

func (r rig) runsAreTimedAndStopped(t *testing.T) {
	advice := r.advise(t, "", scan)
	if err := advice.Measure(t.Context(), r.db, scan); err != nil {
		t.Fatal(err)
	}
	if slices.ContainsFunc(advice.Candidates, func(c *Candidate) bool { return c.Runs == nil }) || advice.Basis() != "measured" {
		t.Errorf("not every plan was run: %v", advice.table())
	}
	endless := Statement{SQL: "SELECT pg_sleep(3600)"}
	advice = r.advise(t, "", endless)
	hasty := *r.db
	hasty.timeout = 200 * time.Millisecond
	if err := advice.Measure(t.Context(), &hasty, endless); err != nil || !strings.Contains(advice.headline(), "measured over ") {
		t.Errorf("%s %v", advice.headline(), err)
	}
}

func (r rig) jit(t *testing.T) {
	if r.server.Exec(t.Context(), "DO $$ BEGIN ASSERT pg_jit_available(); END $$") != nil {
		t.Skip("this server has no JIT")
	}
	r.db = r.connect(t, "&jit_above_cost=0")
	advice := r.advise(t, "", scan)
	for _, c := range advice.Candidates {
		if c != advice.Default && !strings.HasSuffix(c.Name, "jit = off") {
			t.Errorf("%s would be compiled", c.Name)
		}
	}
	twin := slices.ContainsFunc(advice.shortlist(), func(c *Candidate) bool { return c.Name == "jit = off" })
	if !twin || !strings.Contains(strings.Join(advice.Confidence(), ""), "compiled by JIT") {
		t.Errorf("JIT is not weighed: %q", advice.Confidence())
	}
}

func (r rig) hashedExists(t *testing.T) {
	for condition, want := range map[string]bool{
		"EXISTS (SELECT FROM kinds WHERE kinds.id = total)": true,
		"EXISTS (SELECT FROM kinds WHERE kinds.id > total)": false, // which does run for each row
		"total IN (SELECT id FROM kinds)":                   false, // which is costed as it is hashed
	} {
		said := r.advise(t, "", Statement{SQL: "SELECT count(*) FROM orders WHERE id < 9 OR " + condition}).Confidence()
		if strings.Contains(strings.Join(said, ""), "hashes a subquery") != want {
			t.Errorf("%s: %q", condition, said)
		}
	}
	// The planner costs an IN as it is hashed, so that is what the same EXISTS should come to.
	for _, sql := range []string{"SELECT id FROM orders WHERE id < 9 OR %s", "SELECT id, %s FROM orders"} {
		predict := func(condition string) float64 {
			return r.advise(t, "", Statement{SQL: strings.Replace(sql, "%s", condition, 1)}).Default.Predicted
		}
		if ratio := predict("EXISTS (SELECT FROM kinds WHERE kinds.id = total)") / predict("total IN (SELECT id FROM kinds)"); ratio < 0.5 || ratio > 2 {
			t.Errorf("%s: EXISTS costs %.2f times as much as IN", sql, ratio)
		}
	}
}

func (r rig) mistakes(t *testing.T) {
	for want, s := range map[string]Statement{
		"line 2, column 8: no such table":       {SQL: "SELECT 'é'\r\n  FROM secret"},
		"line 1, column 18: syntax error":       {SQL: "UPDATE kinds SET 'secret'"},
		"line 1, column 8: a value is not":      {SQL: "SELECT 'secret'::int"},
		"or a --db with the query's own":        {SQL: "TABLE secret"},
		"write any parameters as $1":            {SQL: "SELECT FROM kinds WHERE id = ?"},
		"and give each with --param":            {SQL: "SELECT FROM kinds WHERE id = :secret"},
		"line 1, column 7 it has U+00A0":        {SQL: "SELECT\u00a01"},
		"line 1, column 8 it has U+2018":        {SQL: "SELECT ‘secret’"},
		"it is empty":                           {SQL: "\r\n"},
		"2 parameters and was given 1 value":    {SQL: "SELECT $1::int, $2::int", Values: []string{"1"}},
		"0 parameters and was given 1 value":    {SQL: "SELECT 1", Values: []string{"1"}},
		"check that each --param suits":         {SQL: scan.SQL, Values: []string{"secret"}},
		"number them from $1 with no gap":       {SQL: "SELECT $2::int", Values: []string{"1", "2"}},
		"more than one statement; give exactly": {SQL: "SELECT 1; DROP TABLE kinds"},
	} {
		_, err := r.db.Search(t.Context(), s)
		wantError(t, err, want)
	}
	if p := r.search(t, Statement{SQL: scan.SQL, Values: []string{Null}}).Candidates[0].Plan; p.Nodes[1].Name != "Result" {
		t.Errorf("NULL gave %q", outline(p))
	}
	_, err := Connect(t.Context(), r.server.URL("nobody:secret"), time.Minute)
	wantError(t, err, "the role does not exist")
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
		t.Errorf("got %v, want an error with %q and no secret", err, want)
	}
}
