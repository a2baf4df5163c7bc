// Command plans measures the advice of `xcloud advise plan`, without --run, on a real PostgreSQL whose
// data is all cached while its planner assumes a disk. Run it from the project's root, on a quiet machine.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/jackc/pgx/v5"
	"gonum.org/v1/gonum/stat"

	"github.com/xcloud-sla/xcloud/advise/plans"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/pgtest"
)

var (
	rounds   = flag.Int("rounds", 9, "how many times to run each plan")
	programs = flag.String("postgres", "", "the bin `folder` of the PostgreSQL to use")
	judged   = flag.String("queries", "tests/bench/plans/judged.sql", "the `file` of queries to judge, one to a line")
)

func main() {
	flag.Parse()
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) (err error) {
	queries, err := readQueries(*judged)
	if err != nil {
		return err
	}
	server, err := startShop(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, server.Close()) }()
	program, err := calibrated(ctx, server, queries)
	if err != nil {
		return err
	}
	return judge(ctx, server.URL(pgtest.Superuser), program, queries)
}

func judge(ctx context.Context, url string, program *compiler.Program, queries []string) error {
	db, err := plans.Connect(ctx, url, 10*time.Second)
	if err != nil {
		return err
	}
	defer db.Close()
	client, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer client.Close(ctx)

	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nquery\tdefault\tadvised\tspeed-up\tpredicted\tadvice")
	var speedups []float64
	changed := 0
	for i, sql := range queries {
		advice, err := advise(ctx, db, program, sql)
		if err != nil {
			return fmt.Errorf("query %d: %w", i+1, err)
		}
		contenders := []plans.Settings{nil} // a plan raced against itself would show only noise
		if advice.Winner != advice.Default {
			contenders, changed = append(contenders, advice.Winner.Settings), changed+1
		}
		medians, err := race(ctx, client, sql, contenders)
		if err != nil {
			return fmt.Errorf("query %d: %w", i+1, err)
		}
		before, after := medians[0], medians[len(medians)-1]
		speedups = append(speedups, before/after)
		fmt.Fprintf(table, "%d\t%.1f ms\t%.1f ms\t%.2f\t%.2f\t%s\n", i+1, 1e3*before, 1e3*after, before/after, advice.Speedup(advice.Winner), advice.Winner.Name)
	}
	fmt.Fprintf(table, "\nPostgreSQL %s. The advice changed %d of %d plans; the geometric mean of all speed-ups is %.2f.\n",
		client.PgConn().ParameterStatus("server_version"), changed, len(queries), stat.GeometricMean(speedups, nil))
	fmt.Fprintf(table, "Best speed-up: %.2f times (target: at least 2).\n", slices.Max(speedups))
	fmt.Fprintf(table, "Worst change in time: %+.0f%% (target: at most +20%%).\n", 100*(1/slices.Min(speedups)-1))
	return table.Flush()
}

func advise(ctx context.Context, db *plans.Database, program *compiler.Program, sql string) (*plans.Advice, error) {
	search, err := db.Search(ctx, plans.Statement{SQL: sql})
	if err != nil {
		return nil, err
	}
	advisor := plans.Advisor{Program: program, Query: collect.Query{SQL: collect.Text{Raw: sql}}}
	return advisor.Advise(search)
}

// race runs a query under each of some settings in turns, as a user would from the
// printed lines. It gives the median seconds of each, leaving out a first round.
func race(ctx context.Context, client *pgx.Conn, sql string, contenders []plans.Settings) (medians []float64, err error) {
	timings := make([][]float64, len(contenders))
	for round := range 1 + *rounds {
		for turn := range contenders {
			i := (round + turn) % len(contenders)
			if _, err := client.Exec(ctx, "BEGIN;"+strings.Join(contenders[i].SQL(), "")); err != nil {
				return nil, err
			}
			start := time.Now()
			err := client.PgConn().Exec(ctx, sql).Close()
			timings[i] = append(timings[i], time.Since(start).Seconds())
			if err := errors.Join(err, client.PgConn().Exec(ctx, "ROLLBACK").Close()); err != nil {
				return nil, err
			}
		}
	}
	for _, seconds := range timings {
		medians = append(medians, stat.Quantile(0.5, stat.Empirical, slices.Sorted(slices.Values(seconds[1:])), nil))
	}
	return medians, nil
}
