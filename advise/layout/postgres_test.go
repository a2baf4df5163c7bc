package layout

import (
	"context"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/xcloud-sla/xcloud/advise/layout/table"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/collect/pgstat"
	"github.com/xcloud-sla/xcloud/collect/sqltext"
	"github.com/xcloud-sla/xcloud/internal/pgtest"
)

type database struct {
	*pgtest.Server
	conn *pgx.Conn
}

func TestOnPostgreSQL(t *testing.T) {
	t.Parallel()
	server := pgtest.New(t, pgtest.Config{Settings: []string{
		"logging_collector = on", "log_destination = 'stderr,csvlog,jsonlog'", "log_filename = 'server.log'",
		"enable_seqscan = off", "max_parallel_workers_per_gather = 0", "jit = off", "autovacuum = off",
	}})
	conn, err := pgx.Connect(t.Context(), server.URL(pgtest.Superuser))
	must(t, err)
	defer conn.Close(context.Background())
	db := database{server, conn}
	must(t, db.Exec(t.Context(), "CREATE TABLE orders (id int, placed_on date, customer_id int, region text, amount numeric)"))
	_, err = conn.PgConn().CopyFrom(t.Context(), strings.NewReader(madeUpOrders(100_000)), "COPY orders FROM STDIN CSV HEADER")
	must(t, err)

	t.Run("blocks read", db.testBlocksRead)
	t.Run("quoting", db.testQuoting)
	t.Run("long names", db.testLongNames)
	t.Run("types", db.testTypes)
	t.Run("refusals", db.testRefusals)
	t.Run("parameters", db.testParameters)
}

func (db database) fetch(t *testing.T, name sqltext.Table) (*table.Sample, error) {
	server, err := pgstat.Parse(db.URL(pgtest.Superuser))
	must(t, err)
	server.Timeout = time.Minute
	session := server.Session()
	defer session.Close()
	return table.Fetch(t.Context(), session, Identifier(name), time.UTC)
}

// testBlocksRead applies the printed SQL, and counts the heap blocks of queries that the advice has not seen.
func (db database) testBlocksRead(t *testing.T) {
	for _, c := range []struct {
		template template
		want     Kind
	}{{byCustomer, SortKey}, {byBox, ZOrder}, {hotSpots, QdTree}} {
		sample, err := db.fetch(t, sqltext.Table{Name: "orders"})
		must(t, err)
		const seen, unseen = 1000, 30
		clauses := steady(1, seen+unseen, c.template)
		a, later := advise(t, workloadOf(t, sample, clauses[:seen]...)), workloadOf(t, sample, clauses...).queries[seen:]
		if got := a.Layouts[a.Recommendation.Layout].Kind; got != c.want {
			t.Fatalf("the advice is a %s, not a %s", got, c.want)
		}
		for _, n := range []int{0, a.Recommendation.Layout} {
			predicted, measured := a.numbered[n].totalCost(later)/unseen, db.shareRead(t, a.Layouts[n], clauses[seen:])
			t.Logf("%s: predicted %.1f%%, measured %.1f%%", a.Layouts[n].Description, 100*predicted, 100*measured)
			if math.Abs(measured/predicted-1) > 0.25 {
				t.Error("they differ by over a quarter")
			}
		}
	}
}

func (db database) shareRead(t *testing.T, l Layout, clauses []string) float64 {
	must(t, db.Exec(t.Context(), l.SQL))
	var pages, read float64
	must(t, db.conn.QueryRow(t.Context(), "SELECT relpages FROM pg_class WHERE relname = 'orders'").Scan(&pages))
	for _, clause := range clauses {
		var plans []struct {
			Plan struct {
				Type   string  `json:"Node Type"`
				Blocks float64 `json:"Lossy Heap Blocks"`
			}
		}
		must(t, db.conn.QueryRow(t.Context(), "EXPLAIN (ANALYZE, TIMING OFF, FORMAT JSON) SELECT * FROM orders WHERE "+clause).Scan(&plans))
		if plans[0].Plan.Type != "Bitmap Heap Scan" {
			t.Fatalf("%s ran as a %s", clause, plans[0].Plan.Type)
		}
		read += plans[0].Plan.Blocks
	}
	return read / pages / float64(len(clauses))
}

// testQuoting also builds the largest expressions, and checks that the server sorts as the model does.
func (db database) testQuoting(t *testing.T) {
	must(t, db.Exec(t.Context(), `CREATE SCHEMA "My shop"; CREATE DOMAIN code AS varchar(200);
		CREATE TABLE "My shop"."it's ""odd""" AS SELECT (E'it''s\\\n;' || md5(n::text) || md5((-n)::text))::code AS "a ""b", nullif(n * 7919 % 2003, 5) AS "order",
			now() - n * 104729 % 2003 * interval '1 hour' AS "When", '{}'::json AS other FROM generate_series(1, 2000) n`))
	name, _ := sqltext.ParseTable(`"My shop"."it's ""odd"""`)
	sample, err := db.fetch(t, name)
	must(t, err)
	w := NewWorkload(name, sample, time.UTC)
	for rank := range int32(1999) {
		c := sample.Columns[rank%3]
		sql := fmt.Sprintf("SELECT FROM %s WHERE %s = $v$%s$v$", Identifier(name).Sanitize(), identifier(c.Name), c.Text(rank))
		must(t, w.Add([]collect.Query{{SQL: collect.Text{Raw: sql}}}))
	}
	b := newBuilder(w, 100)
	tree := b.qdTree(w.queries)
	tree.then = w.columns[:1]
	for _, o := range []order{b.zOrder(w.columns...), b.zOrder(w.columns[0], w.columns[2]), tree} {
		must(t, db.Exec(t.Context(), b.sql(o)))
		stored, err := db.fetch(t, name)
		must(t, err)
		want := mapped(b.sorted(o), func(row int) int32 { return sample.Columns[0].Ranks[row] })
		if !slices.Equal(stored.Columns[0].Ranks, want) {
			t.Errorf("%s: the server's order is not the model's", o)
		}
	}
}

// testLongNames has two tables whose names differ only past where the server would cut an index's.
func (db database) testLongNames(t *testing.T) {
	for _, month := range []string{"01", "02"} {
		name := sqltext.Table{Name: strings.Repeat("é", 30) + month}
		must(t, db.Exec(t.Context(), "CREATE TABLE "+name.Name+" AS SELECT generate_series(1, 200) AS n"))
		sample, err := db.fetch(t, name)
		must(t, err)
		w := NewWorkload(name, sample, time.UTC)
		must(t, w.Add([]collect.Query{{SQL: collect.Text{Raw: "SELECT FROM " + name.Name + " WHERE n = 7"}}}))
		must(t, db.Exec(t.Context(), newBuilder(w, 2).sql(order{kind: SortKey, then: w.columns})))
	}
	var indexes int
	must(t, db.conn.QueryRow(t.Context(), "SELECT count(*) FROM pg_indexes WHERE tablename LIKE 'é%'").Scan(&indexes))
	if indexes != 2 {
		t.Errorf("the two tables have %d indexes, want one each", indexes)
	}
}

func (db database) testTypes(t *testing.T) {
	must(t, db.Exec(t.Context(), `CREATE DOMAIN whole AS int; CREATE DOMAIN age AS whole; CREATE TYPE mood AS ENUM ('glad');
		CREATE TABLE typed AS SELECT n::age, 0 AS gone, 'glad'::mood, md5(n::text)::uuid AS key FROM generate_series(1, 200) n;
		ALTER TABLE typed DROP gone`))
	sample, err := db.fetch(t, sqltext.Table{Name: "typed"})
	must(t, err)
	kinds := mapped(sample.Columns, func(c *table.Column) table.Kind { return c.Kind })
	if want := []table.Kind{table.Number, table.Unordered, table.Text}; !slices.Equal(kinds, want) {
		t.Fatalf("the kinds are %v, want %v", kinds, want)
	}
	key := sample.Columns[2]
	last, _ := key.Kind.Parse(strings.ToUpper(key.Text(199)), nil)
	if got := key.Position(last); got != 2*199+1 {
		t.Errorf("the last UUID, in upper case, is at position %d", got)
	}
}

func (db database) testRefusals(t *testing.T) {
	must(t, db.Exec(t.Context(), "CREATE VIEW recent AS TABLE orders; CREATE TABLE tiny AS SELECT 1 AS n"))
	for name, want := range map[string]string{"absent": "no such table", "recent": "name a plain table", "tiny": "too few rows (1)"} {
		if _, err := db.fetch(t, sqltext.Table{Name: name}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
}

func (db database) testParameters(t *testing.T) {
	sample, err := db.fetch(t, sqltext.Table{Name: "orders"})
	must(t, err)
	for _, logging := range []string{"log_min_duration_statement = 0", "log_statement = 'all'"} {
		_, err := db.conn.Exec(t.Context(), "SET "+logging)
		must(t, err)
		for n := range 3 {
			_, err := db.conn.Exec(t.Context(), "SELECT FROM orders WHERE customer_id = ANY($1) AND region >= $2 AND placed_on < $3", []int{n, 9}, "it's \"a\"\nb", logStart)
			must(t, err)
		}
	}
	db.Stop()
	for _, file := range []string{"server.log", "server.csv", "server.json"} {
		for asked, want := range map[bool]int{true: 6, false: 0} {
			w := NewWorkload(sqltext.Table{Name: "orders"}, sample, time.UTC)
			_, err := logs.Read([]string{filepath.Join(db.Dir, "log", file)}, logs.Options{Parameters: asked}, w.Add)
			must(t, err)
			if e := w.evidence; e.Queries != 6 || e.Understood != want {
				t.Errorf("%s: %d of %d queries understood, want %d of 6", file, e.Understood, e.Queries, want)
			}
		}
	}
}
