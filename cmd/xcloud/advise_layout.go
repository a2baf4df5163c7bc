package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/xcloud-sla/xcloud/advise/layout"
	"github.com/xcloud-sla/xcloud/advise/layout/table"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/collect/pgstat"
	"github.com/xcloud-sla/xcloud/collect/sqltext"
	"github.com/xcloud-sla/xcloud/internal/show"
)

var adviseLayoutCommand = &cli.Command{
	Name:        "layout",
	Usage:       "say whether to store a table's rows in another order, from the log's predicates and a sample",
	ArgsUsage:   "LOG... --table NAME (--sample FILE | --db URL)",
	Description: "It prints SQL, and never changes the table. Only that SQL holds any of the table's values.",
	Flags: slices.Concat([]cli.Flag{
		&cli.StringFlag{Name: "table", Usage: "the table's `NAME` as SQL has it: orders, shop.orders or '\"Orders\"'"},
		&cli.StringFlag{Name: "sample", Usage: "read some of its rows, in their stored order, from a CSV `FILE` with a header", TakesFile: true},
		&cli.StringFlag{Name: "db", Usage: "sample it from the server at `URL`, in a read-only transaction; also read from $XCLOUD_DB"},
		&cli.StringFlag{Name: "timeout", Value: "1m", Usage: "give up sampling from the server after `TIME`"},
		&cli.StringFlag{Name: "database", Usage: "take only the log's queries in the database `NAME`", DefaultText: "all"},
		&cli.IntFlag{Name: "partitions", Usage: "cut the table into `N` runs of rows", DefaultText: "64, or fewer for a small sample"},
		&cli.Float64Flag{Name: "reorganise-cost", Value: layout.DefaultAlpha, Usage: "rewriting the table costs as much as `ALPHA` full scans"},
		&cli.Uint64Flag{Name: "seed", Value: 1, Usage: "seed the random draws with `N`"},
		&cli.IntFlag{Name: "layout", Usage: "print the SQL of layout `N`", DefaultText: "the recommended one"},
		formatFlag("text", "json", "sql"),
	}, logFlags),
	Action: func(c *cli.Context) error {
		advice, err := adviseLayout(c)
		if err != nil {
			return err
		}
		shown := advice.Recommendation.Layout
		if c.IsSet("layout") {
			shown = c.Int("layout")
		}
		switch {
		case shown < 0 || shown >= len(advice.Layouts):
			return fmt.Errorf("--layout %d: the layouts are numbered from 0 to %d", shown, len(advice.Layouts)-1)
		case c.String("format") == "json":
			return show.WriteIndented(os.Stdout, advice)
		case c.String("format") == "sql":
			_, err = fmt.Print(advice.Layouts[shown].SQL)
			return err
		}
		return advice.WriteText(os.Stdout, shown)
	},
}

func adviseLayout(c *cli.Context) (*layout.Advice, error) {
	if err := needArgs(c, 1); err != nil {
		return nil, err
	}
	name, ok := sqltext.ParseTable(c.String("table"))
	if !ok {
		return nil, errors.New(`--table: name the table as SQL would, such as orders, shop.orders or '"Order lines"'`)
	}
	terms, err := layoutTerms(c)
	if err != nil {
		return nil, err
	}
	bar := newProgressBar()
	defer bar.clear()
	options, err := logOptions(c, bar)
	if err != nil {
		return nil, err
	}
	zone := cmp.Or(options.Zone, time.UTC)
	sample, err := sampleTable(c, name, zone)
	if err != nil {
		return nil, err
	}
	workload := layout.NewWorkload(name, sample, zone)
	workload.Database, options.Parameters = c.String("database"), true
	summary, err := logs.Read(c.Args().Slice(), options, workload.Add)
	if err != nil {
		return nil, err
	}
	advice, err := workload.Advise(terms)
	if err != nil {
		return nil, err
	}
	if len(summary.Gaps) > 0 {
		advice.Notes = append(advice.Notes, "The log leaves statements out, and the advice is only for those that it has: "+summary.Gaps[0].Reason)
	}
	advice.Notes = append(advice.Notes, summary.Notes...)
	return advice, nil
}

func layoutTerms(c *cli.Context) (layout.Terms, error) {
	const maxAlpha = 1e9
	terms := layout.Terms{Partitions: c.Int("partitions"), Alpha: c.Float64("reorganise-cost"), Seed: c.Uint64("seed")}
	if c.IsSet("partitions") && (terms.Partitions < 2 || terms.Partitions > layout.MaxPartitions) {
		return terms, fmt.Errorf("--partitions %d: give a number from 2 to %d", terms.Partitions, layout.MaxPartitions)
	}
	if inRange := terms.Alpha >= 1 && terms.Alpha <= maxAlpha; !inRange {
		return terms, fmt.Errorf("--reorganise-cost %g: give the time to rewrite the table divided by the time to scan it, from 1 to %g", terms.Alpha, maxAlpha)
	}
	return terms, nil
}

func sampleTable(c *cli.Context, name sqltext.Table, zone *time.Location) (*table.Sample, error) {
	url := secretFlag(c, "db")
	switch path := c.String("sample"); {
	case c.IsSet("sample") && c.IsSet("db"), !c.IsSet("sample") && url == "": // $XCLOUD_DB may be set for other commands
		return nil, fmt.Errorf("give either --db URL, or --sample FILE with about %d rows from psql's "+
			`\copy (SELECT * FROM %s TABLESAMPLE BERNOULLI (1)) TO 'sample.csv' CSV HEADER`, table.MaxRows, layout.Identifier(name).Sanitize())
	case path == "-":
		return table.Read(inputName(path), os.Stdin, zone)
	case c.IsSet("sample"):
		file, err := os.Open(path)
		if err != nil {
			return nil, fmt.Errorf("--sample: %w", err)
		}
		defer file.Close()
		return table.Read(path, file, zone)
	}
	server, err := pgstat.Parse(url)
	if err != nil {
		return nil, fmt.Errorf("--db: %w", err)
	}
	if server.Timeout, err = timeoutFlag(c); err != nil {
		return nil, err
	}
	session := server.Session()
	defer session.Close()
	return table.Fetch(c.Context, session, layout.Identifier(name), zone)
}
