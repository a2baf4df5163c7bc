package server

import (
	"context"
	"errors"
	"math/big"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/monitor"
)

// The first mostSLALabels of a contract's SLAs have a label of their own, and the rest share one. No tenant has any.
const (
	mostSLALabels = 50
	otherSLAs     = "(other)"
)

type metric struct {
	*prometheus.Desc
	kind prometheus.ValueType
}

func gauge(name, help string, labels ...string) metric {
	return metric{prometheus.NewDesc("xcloud_"+name, help, labels, nil), prometheus.GaugeValue}
}

func counter(name, help string, labels ...string) metric {
	return metric{gauge(name+"_total", help, labels...).Desc, prometheus.CounterValue}
}

var (
	readyMetric     = gauge("ready", "1 if the server can take evidence in, or stands by for one that judges.")
	judgingMetric   = gauge("judging", "Whether this monitor judges the ledger. Only that one has the ledger's metrics.")
	behindMetric    = gauge("behind", "1 while there is more of the log to read, or late evidence to judge.")
	failingMetric   = gauge("sources_failing", "Sources that are failing, by the first word of their name.", "source")
	closedMetric    = gauge("closed_timestamp_seconds", "Every window that ends by this time is closed.")
	lastQueryMetric = gauge("last_query_timestamp_seconds", "When the latest query ended.")

	queriesMetric   = counter("queries", "Queries since the ledger began.", "outcome")
	latencyMetric   = counter("query_seconds", "The sum of the completed queries' latencies.")
	rejectedMetric  = counter("rejected_messages", "Messages from agents that were set aside.")
	uncoveredMetric = counter("uncovered_queries", "Queries that no SLA covers.")

	owedMetric        = gauge("owed", "Money owed for the periods that are not frozen.", "sla", "currency")
	accountableMetric = gauge("accountable", "The same money, by who answers for it.", "owner", "currency")
	atRiskMetric      = gauge("at_risk", "What open windows owe, plus the step to each credit tier that is near.", "sla", "currency")
	nearTierMetric    = gauge("near_tier", "Periods with at most a quarter of their budget left.", "sla")
	windowsMetric     = gauge("windows", "Windows in the periods that are not frozen, open ones included.", "sla", "status")
	openMetric        = gauge("open_windows", "Open windows, by their verdict as they stand.", "sla", "status")
	unreadableMetric  = gauge("unreadable_slas", "SLAs that cannot be judged, since they read something that the log lacks.", "sla")
	crossedMetric     = gauge("bounds_crossed", "Properties that are beyond their bound, counted for each series.", "owner")
)

// A ledgerCollector reads the last standing, so a scrape never waits on the engine.
type ledgerCollector struct{ server *Server }

// Describe leaves the collector unchecked, since it gives little until the ledger is open.
func (ledgerCollector) Describe(chan<- *prometheus.Desc) {}

func (c ledgerCollector) Collect(to chan<- prometheus.Metric) {
	sums := sums{}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	t := c.server.judging()
	problem := c.server.ready(ctx)
	sums.add(readyMetric, oneIf(problem == nil || errors.Is(problem, errStandingBy))) // which is no cause for an alert
	sums.add(judgingMetric, oneIf(t != nil))
	if t != nil {
		for _, source := range t.engine.Sources() {
			kind, _, _ := strings.Cut(source.Name, " ")
			sums.add(failingMetric, oneIf(source.Failing), kind)
		}
		standing := t.engine.LastStanding()
		sums.addProgress(standing)
		sums.addVerdicts(standing)
	}
	for series, value := range sums {
		to <- prometheus.MustNewConstMetric(series.Desc, series.kind, value, series.labels[:series.count]...)
	}
}

type sums map[series]float64

type series struct {
	metric
	labels [2]string
	count  int
}

func (s sums) add(m metric, value float64, labels ...string) {
	key := series{metric: m}
	key.count = copy(key.labels[:], labels)
	s[key] += value
}

func (s sums) addProgress(standing *live.Standing) {
	t := standing.Totals
	s.add(behindMetric, oneIf(standing.Behind))
	s.add(queriesMetric, float64(t.Completed), "completed")
	s.add(queriesMetric, float64(t.Failed-t.CutShort), "failed")
	s.add(queriesMetric, float64(t.CutShort), "cut_short")
	s.add(latencyMetric, t.LatencySum)
	s.add(rejectedMetric, float64(standing.Rejected))
	s.add(uncoveredMetric, float64(t.Uncovered))
	for m, at := range map[metric]time.Time{closedMetric: standing.Closed, lastQueryMetric: t.Last} {
		if !at.IsZero() {
			s.add(m, float64(at.UnixMilli())/1000)
		}
	}
}

func (s sums) addVerdicts(standing *live.Standing) {
	currency, label := string(standing.Program.Currency), slaLabels(standing.Program)
	for party := range compiler.PartyCount {
		s.add(crossedMetric, 0, party.String())
		s.add(accountableMetric, 0, party.String(), currency)
	}
	for _, sla := range standing.Program.SLAs { // one that is unreadable may have no line and no window to say so
		s.add(unreadableMetric, oneIf(standing.Unreadable()[sla.Index] != ""), label(sla.Name))
	}
	for _, line := range standing.Lines {
		sla := label(line.Series.SLA)
		s.add(owedMetric, approximate(line.Amount), sla, currency)
		s.add(atRiskMetric, approximate(line.AtRisk()), sla, currency)
		s.add(nearTierMetric, oneIf(line.NearTier()), sla)
		for party, part := range line.Parts {
			s.add(accountableMetric, approximate(part), compiler.Party(party).String(), currency)
		}
		for status, count := range map[monitor.Status]int{
			monitor.Met: line.Met, monitor.Violated: line.Violated, monitor.Idle: line.Idle, monitor.Excluded: line.Excluded, monitor.Unknown: line.Unknown,
		} {
			s.add(windowsMetric, float64(count), sla, string(status))
			s.add(openMetric, 0, sla, string(status))
		}
	}
	for i := range standing.Open {
		s.add(openMetric, 1, label(standing.Open[i].Series.SLA), string(standing.Open[i].Status))
	}
	for _, outlook := range standing.Outlooks {
		for _, watch := range outlook.Watches {
			s.add(crossedMetric, oneIf(watch.Crossed()), watch.Party.String())
		}
	}
}

func slaLabels(program *compiler.Program) func(name string) string {
	own := map[string]bool{}
	for _, sla := range program.SLAs {
		if len(own) < mostSLALabels {
			own[sla.Name] = true
		}
	}
	return func(name string) string {
		if own[name] {
			return strings.ToValidUTF8(name, "?")
		}
		return otherSLAs
	}
}

func approximate(amount *big.Rat) float64 {
	value, _ := amount.Float64()
	return value
}

func oneIf(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}
