package starter

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/collect/sqltext"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/plan"
	"github.com/xcloud-sla/xcloud/plan/postgres"
)

// Advice is something that a log lacks or cannot show, with the lines for postgresql.conf.
type Advice struct {
	Finding string
	Lines   []string
}

const (
	allDurations = "log_min_duration_statement = 0"
	allPlans     = "auto_explain.log_min_duration = 0"
	analyze      = "auto_explain.log_analyze = on"
	buffers      = "auto_explain.log_buffers = on"
	ioTiming     = "track_io_timing = on"
)

func (s *survey) advice() (all []Advice) {
	lacks := strings.Join(s.logs.Lacks, " or ")
	if !slices.ContainsFunc(s.logs.Files, func(f logs.File) bool { return f.Format != "csv" && f.Format != "jsonl" }) {
		if lacks != "" {
			all = append(all, Advice{Finding: "Missing: the table has no column for the " + lacks + " of a query."})
		}
		return append(all, Advice{Finding: "A table shows no settings, and has no plans to say who is accountable. For those, use PostgreSQL's own log."})
	}
	switch gaps := s.logs.Gaps; {
	case !s.timed:
		all = append(all, Advice{"Missing: durations, without which there is nothing to judge.", []string{allDurations}})
	case len(gaps) > 0:
		all = append(all, Advice{"Missing: durations for all statements (" + show.Plain(gaps[0].Reason, 200) + ").", []string{allDurations}})
	default:
		all = append(all, Advice{"Cannot tell: sampling, or a threshold under 1ms or for some roles, leaves no sign in a log. Make sure of:", []string{allDurations}})
	}
	if lacks != "" {
		all = append(all, Advice{"Missing: the log does not name the " + lacks + " of a query.", []string{"log_line_prefix = '%m [%p] %quser=%u,db=%d,app=%a,client=%h '"}})
	}
	all = append(all, s.plans.advice()...)
	if !s.lockWaits {
		all = append(all, Advice{"Cannot tell: no wait for a lock was logged, but there may have been none. Make sure of:", []string{"log_lock_waits = on"}})
	}
	return all
}

// A planSurvey notes which figures the plans in a log have.
type planSurvey struct {
	plans, read            int
	sampled, sampledPlans  int // of the statements that have a plan to log
	seen                   int
	has                    [plan.FigureCount]bool
	readBlocks, timedReads bool
}

// Reading SQL and plans is slow, so past the first few only a sample is read.
func inSample(n int) bool { return n <= 500 || n%97 == 0 }

func (p *planSurvey) add(q *collect.Query) {
	hasPlan := q.Plan.Raw != ""
	if p.seen++; inSample(p.seen) && q.Outcome == collect.Completed && slices.Contains([]string{"SELECT", "INSERT", "UPDATE", "DELETE"}, sqltext.Command(q.SQL.String())) {
		if p.sampled++; hasPlan {
			p.sampledPlans++
		}
	}
	if !hasPlan {
		return
	}
	if p.plans++; !inSample(p.plans) {
		return
	}
	parsed, err := postgres.ParseLogged(q.Plan.String())
	if err != nil {
		return
	}
	p.read++
	for _, node := range parsed.Nodes {
		for figure, value := range node.Figures {
			p.has[figure] = p.has[figure] || !math.IsNaN(value)
		}
		p.readBlocks = p.readBlocks || node.Figures[plan.BlocksRead] > 0
		p.timedReads = p.timedReads || node.Figures[plan.ReadTime] > 0
	}
}

func (p *planSurvey) advice() (all []Advice) {
	if p.read == 0 {
		return []Advice{
			{"Missing: plans, which say who is accountable. They slow each query a little, and the first line needs a restart.",
				[]string{"shared_preload_libraries = 'auto_explain'  # beside any already listed", allPlans, analyze, buffers}},
			{"Cannot tell: only plans show whether reads are timed, which is how a slow disk is found. Make sure of:", []string{ioTiming}},
		}
	}
	if share := 100 * p.sampledPlans / max(1, p.sampled); p.sampled > 0 && share < 90 {
		all = append(all, Advice{fmt.Sprintf("Missing: only about %d%% of the statements have a plan.", share), []string{allPlans, "auto_explain.sample_rate = 1"}})
	}
	switch {
	case !p.has[plan.ActualRows]:
		all = append(all, Advice{"Missing: the plans have estimates but no measurements.", []string{analyze}})
	case !p.has[plan.TotalTime]:
		all = append(all, Advice{"Missing: the plans do not time their steps.", []string{"auto_explain.log_timing = on"}})
	}
	if !p.has[plan.BlocksHit] {
		all = append(all, Advice{"Missing: the plans do not count blocks.", []string{buffers}})
	}
	switch {
	case p.timedReads:
	case p.readBlocks:
		all = append(all, Advice{"Missing: the plans do not time their reads, so a slow disk cannot be found.", []string{ioTiming}})
	case !p.has[plan.ReadTime]:
		all = append(all, Advice{"Cannot tell: no plan showed a read from disk, so none shows whether reads are timed. Make sure of:", []string{ioTiming}})
	}
	return all
}
