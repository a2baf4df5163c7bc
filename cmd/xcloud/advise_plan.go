package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/xcloud-sla/xcloud/advise/plans"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
)

var advisePlanCommand = &cli.Command{
	Name:      "plan",
	Usage:     "find a query's cheapest plan under the contract, and the settings that produce it",
	ArgsUsage: "FILE.sla QUERY.sql | FILE.sla --query SQL | FILE.sla PLAN...",
	Description: "A query is planned on the database under many settings, and is executed only with --run.\n" +
		"A PLAN is a file of EXPLAIN output; the first is taken to be the plan in use.",
	Flags: []cli.Flag{
		formatFlag("text", "json"), metricsFlag,
		&cli.StringFlag{Name: "db", Usage: "plan the query on the PostgreSQL at `URL`; also read from $XCLOUD_DB"},
		&cli.StringFlag{Name: "query", Usage: "the query as `SQL`, in place of a file"},
		&cli.StringSliceFlag{Name: "param", KeepSpace: true, Usage: "the `VALUE` of $1, then of $2, and so on; " + plans.Null + " is NULL"},
		&cli.StringFlag{Name: "sla", Usage: "hold the query to the sla with this `NAME`, not to those that cover it"},
		&cli.StringSliceFlag{Name: "as", Usage: "say who sends the query, as `FIELD=VALUE`: user, database, application, host, client or tags.NAME"},
		&cli.Float64Flag{Name: "margin", Usage: "change plans only for one predicted to be `N` times as fast", DefaultText: "by the model's error"},
		&cli.BoolFlag{Name: "run", Usage: "execute the best plans, read-only, and choose by their times", DisableDefaultText: true},
		&cli.StringFlag{Name: "timeout", Value: "10s", Usage: "stop each statement, and the search, after `TIME`"},
	},
	Action: func(c *cli.Context) error {
		advisor, err := newPlanAdvisor(c)
		if err != nil {
			return err
		}
		advise := adviseOnPlanFiles
		if givesQuery(c) {
			advise = adviseOnQuery
		}
		advice, err := advise(c, advisor)
		if err != nil {
			return err
		}
		return writeAdvice(c, advice, nil)
	},
}

func newPlanAdvisor(c *cli.Context) (advisor *plans.Advisor, err error) {
	arguments := 2
	if c.IsSet("query") {
		arguments = 1
	}
	if err := needArgs(c, arguments); err != nil {
		return nil, err
	}
	advisor = &plans.Advisor{SLA: c.String("sla"), Margin: c.Float64("margin")}
	switch _, badTimeout := timeoutFlag(c); {
	case givesQuery(c) && c.NArg() > arguments:
		return nil, fmt.Errorf("give one query, in a file or with --query, or else plan files with no --db; %s", seeHelp(c))
	case c.IsSet("margin") && !(advisor.Margin >= 1 && advisor.Margin <= 1000):
		return nil, fmt.Errorf("--margin %g: give a number from 1 to 1000, such as 1.5", advisor.Margin)
	case badTimeout != nil:
		return nil, badTimeout
	}
	if err := setSender(&advisor.Query, c.StringSlice("as")); err != nil {
		return nil, err
	}
	if advisor.Program, err = loadProgram(c.Args().First()); err != nil {
		return nil, err
	}
	advisor.Metrics, err = loadMetrics(advisor.Program, c.StringSlice("metrics"))
	return advisor, err
}

// givesQuery tells a query from plan files. $XCLOUD_DB may be set for other commands, so it is no sign.
func givesQuery(c *cli.Context) bool {
	isSQL := func(path string) bool { return strings.EqualFold(filepath.Ext(path), ".sql") }
	return slices.ContainsFunc([]string{"query", "db", "param", "run"}, c.IsSet) || slices.ContainsFunc(c.Args().Tail(), isSQL)
}

func setSender(q *collect.Query, pairs []string) error {
	fields := map[string]*string{"user": &q.User, "database": &q.Database, "application": &q.Application, "host": &q.Host, "client": &q.Client}
	for _, pair := range pairs {
		name, value, paired := strings.Cut(pair, "=")
		switch tag, isTag := strings.CutPrefix(name, compiler.TagPrefix); {
		case paired && isTag:
			q.Labels = append(q.Labels, collect.Tag{Key: tag, Value: value})
		case paired && fields[name] != nil:
			*fields[name] = value
		default:
			return fmt.Errorf("--as %s: give FIELD=VALUE, where FIELD is user, database, application, host, client or tags.NAME", pair)
		}
	}
	return nil
}

func adviseOnPlanFiles(c *cli.Context, advisor *plans.Advisor) (*plans.Advice, error) {
	var search plans.Search
	for _, path := range c.Args().Tail() {
		read, err := readPlans(path)
		if err != nil {
			return nil, fmt.Errorf("%w; give files of EXPLAIN output, or a query with --db", err)
		}
		for _, p := range read {
			search.Candidates = append(search.Candidates, &plans.Candidate{Name: p.name, Plan: p.Plan, Latency: queryOf(p.Plan).Latency})
		}
	}
	advisor.Query.SQL.Raw = search.Candidates[0].Plan.SQL
	return advisor.Advise(&search)
}

func adviseOnQuery(c *cli.Context, advisor *plans.Advisor) (*plans.Advice, error) {
	source, statement, err := readStatement(c)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	url := secretFlag(c, "db")
	if url == "" {
		return nil, errors.New("a query needs a database to plan it: give --db URL, or set $XCLOUD_DB")
	}
	timeout, _ := timeoutFlag(c) // checked with the other flags
	db, err := plans.Connect(c.Context, url, timeout)
	if err != nil {
		return nil, fmt.Errorf("--db: %w", err)
	}
	defer db.Close()
	search, err := db.Search(c.Context, statement)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be explained: %w", source, err)
	}
	q := &advisor.Query
	q.SQL.Raw, q.User, q.Database = statement.SQL, cmp.Or(q.User, db.User), cmp.Or(q.Database, db.Name)
	advice, err := advisor.Advise(search)
	if err != nil || !c.Bool("run") {
		return advice, err
	}
	if err := advice.Measure(c.Context, db, statement); err != nil {
		return nil, fmt.Errorf("%s cannot be run: %w", source, err)
	}
	return advice, nil
}

func readStatement(c *cli.Context) (source string, s plans.Statement, err error) {
	source, s = "--query", plans.Statement{SQL: c.String("query"), Values: c.StringSlice("param")}
	if !c.IsSet("query") {
		source = inputName(c.Args().Get(1))
		if s.SQL, err = readText(c.Args().Get(1)); err != nil {
			return source, s, err
		}
	}
	return source, s, s.Check(c.Bool("run"))
}
