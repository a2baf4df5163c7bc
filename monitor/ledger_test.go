package monitor_test

import (
	"fmt"
	"math/big"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/monitor"
)

func statementOf(t rapid.TB, program *compiler.Program, queries []collect.Query, gaps []collect.Gap) *monitor.Statement {
	m := monitor.New(program, monitor.Options{})
	if err := m.Add(queries...); err != nil {
		t.Fatal(err)
	}
	ledger := monitor.NewLedger(program, m.Totals().First, gaps)
	for _, w := range m.Close() {
		w.DoubtGaps(gaps)
		ledger.Add(&w)
	}
	return ledger.Close(m.Totals().Last)
}

// An hour is the traffic of one window. Its queries all end at a quarter past.
type hour struct {
	start        time.Time
	good, failed int
}

// terms are a daily contract that a window breaks if half its queries fail.
type terms struct {
	method       compiler.Method
	empty        compiler.EmptyRule
	run, minimum int
	excludes     bool // from 01:00 to 04:30
}

func (c terms) String() string {
	source := fmt.Sprintf(`sla a { window 1h minimum %d require share(failed) < 50%% period day in "Europe/Berlin"
		attainment by %s empty windows %s minimum run %d
		credit if attainment < 50%% then $25 else if attainment < 80%% then $10 else $0 `, c.minimum, c.method, c.empty, c.run)
	if c.excludes {
		source += "exclude daily 01:00..04:30"
	}
	return source + "}"
}

type day struct {
	judged   int
	bad      big.Rat
	downtime time.Duration
}

func (d *day) credit() int64 {
	switch bad := new(big.Rat).Quo(&d.bad, big.NewRat(int64(max(d.judged, 1)), 1)); {
	case bad.Cmp(big.NewRat(1, 2)) > 0:
		return 25
	case bad.Cmp(big.NewRat(1, 5)) > 0:
		return 10
	}
	return 0
}

// inTerm gives an hour less what is excluded, and how much of it is left.
func (c terms) inTerm(h hour) (hour, time.Duration) {
	switch clock := h.start.Hour(); {
	case !c.excludes || clock < 1 || clock > 4:
		return h, time.Hour
	case clock == 4:
		return hour{start: h.start}, 30 * time.Minute
	}
	return hour{start: h.start}, 0
}

func (c terms) violated(h hour) bool {
	h, length := c.inTerm(h)
	if h.good+h.failed < c.minimum {
		return c.empty == compiler.EmptyViolated && length > 0
	}
	return h.failed >= h.good
}

// naive judges each hour by itself, looking along its neighbours for a run.
func (c terms) naive(hours []hour) map[string]*day {
	days := map[string]*day{}
	for i, h := range hours {
		date := h.start.Format(time.DateOnly)
		if days[date] == nil {
			days[date] = &day{}
		}
		first, last := i, i
		for first > 0 && c.violated(hours[first-1]) {
			first--
		}
		for last+1 < len(hours) && c.violated(hours[last+1]) {
			last++
		}
		d, bad := days[date], new(big.Rat)
		h, length := c.inTerm(h)
		if c.violated(h) && last-first+1 >= c.run {
			d.downtime += length
			bad.SetInt64(1)
		}
		switch queries := h.good + h.failed; {
		case c.method == compiler.ByRequests:
			d.judged += queries
			bad.SetInt64(int64(h.failed))
		case length == 0, queries < c.minimum && c.empty == compiler.EmptyIgnored:
		case c.method == compiler.ByRatios && queries >= c.minimum:
			d.judged++
			bad.SetFrac64(int64(h.failed), int64(queries))
		default:
			d.judged++
		}
		d.bad.Add(&d.bad, bad)
	}
	return days
}

func drawTerms(t *rapid.T) terms {
	c := terms{empty: compiler.EmptyIgnored, run: 1, minimum: rapid.IntRange(1, 3).Draw(t, "minimum"), excludes: rapid.Bool().Draw(t, "excludes")}
	c.method = rapid.SampledFrom([]compiler.Method{compiler.ByWindows, compiler.ByRequests, compiler.ByRatios}).Draw(t, "method")
	if c.method != compiler.ByRequests {
		c.empty = rapid.SampledFrom([]compiler.EmptyRule{compiler.EmptyIgnored, compiler.EmptyMet, compiler.EmptyViolated}).Draw(t, "empty")
	}
	if c.method == compiler.ByWindows {
		c.run = rapid.IntRange(1, 6).Draw(t, "run")
	}
	return c
}

// drawHours gives stretches of steady traffic around a change of the clocks. The first and last hours have a query.
func drawHours(t *rapid.T, zone *time.Location) (hours []hour, queries []collect.Query) {
	at := rapid.SampledFrom([]time.Time{time.Date(2027, 3, 27, 9, 0, 0, 0, zone), time.Date(2027, 10, 30, 0, 0, 0, 0, zone)}).Draw(t, "start")
	add := func(count, good, failures int) {
		for range count {
			hours = append(hours, hour{at, good, failures})
			for i := range good + failures {
				q := collect.Query{End: at.Add(15 * time.Minute)}
				if i >= good {
					q.Outcome = collect.Failed
				}
				queries = append(queries, q)
			}
			at = at.Add(time.Hour)
		}
	}
	add(1, 1, 0)
	for range rapid.IntRange(1, 25).Draw(t, "stretches") {
		add(rapid.IntRange(1, 7).Draw(t, "hours"), rapid.IntRange(0, 3).Draw(t, "good"), rapid.IntRange(0, 2).Draw(t, "failed"))
	}
	add(1, 0, 1)
	return hours, queries
}

func TestLedgerAgreesWithCountingEachWindow(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		c := drawTerms(rt)
		program := compile(t, c.String())
		zone := program.SLAs[0].Zone
		hours, queries := drawHours(rt, zone)
		want := c.naive(hours)
		dayOf := func(line *monitor.Line) *day { return want[line.Period.Start.In(zone).Format(time.DateOnly)] }

		statement, total := statementOf(rt, program, queries, nil), int64(0)
		for _, line := range statement.Lines {
			if p, d := line.Period, dayOf(line); p.Judged != d.judged || p.Bad.Cmp(&d.bad) != 0 || p.Downtime != d.downtime {
				rt.Fatalf("%v: %v bad of %d and %v down, want %v of %d and %v", p.Start, p.Bad, p.Judged, p.Downtime, &d.bad, d.judged, d.downtime)
			}
		}
		for _, d := range want {
			total += d.credit()
		}
		if statement.Total.Cmp(big.NewRat(total, 1)) != 0 {
			rt.Fatalf("total %v, want %d", statement.Total, total)
		}

		// With some hours in doubt, a credit is the true one, or else it says so and is no more.
		from := rapid.SampledFrom(hours).Draw(rt, "gap").start.Add(time.Minute)
		gap := collect.Gap{From: from, To: from.Add(time.Duration(rapid.IntRange(0, 5).Draw(rt, "length")) * time.Hour), Reason: "a gap"}
		for _, line := range statementOf(rt, program, queries, []collect.Gap{gap}).Lines {
			if order := line.Amount.Cmp(big.NewRat(dayOf(line).credit(), 1)); order > 0 || order < 0 && line.Exact() {
				rt.Fatalf("%v: %v is owed, exact %v, and the truth is %d", line.Period.Start, line.Amount, line.Exact(), dayOf(line).credit())
			}
		}
	})
}

func TestVersionsWithTheSameTermsOweTheSame(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		c := drawTerms(rt)
		whole := compile(t, c.String())
		hours, queries := drawHours(rt, whole.SLAs[0].Zone)
		first := hours[0].start.AddDate(0, 0, rapid.IntRange(0, 2).Draw(rt, "days"))
		seam, next := first.Format(time.DateOnly), first.AddDate(0, 0, 1).Format(time.DateOnly)
		var versions string
		for _, dates := range []string{"until " + seam, "from " + seam + " until " + next, "from " + next} {
			versions += strings.Replace(c.String(), "{", "{ effective "+dates, 1) + "\n"
		}
		from := rapid.SampledFrom(hours).Draw(rt, "gap").start.Add(time.Minute)
		gaps := []collect.Gap{{From: from, To: from}}[:rapid.IntRange(0, 1).Draw(rt, "gaps")]
		days := func(program *compiler.Program) (text string) {
			for _, line := range statementOf(rt, program, queries, gaps).Lines {
				text += fmt.Sprintln(line.Period.Start, line.Period.Bad, line.Period.Forgiven, line.Amount, line.Exact())
			}
			return text
		}
		if got, want := days(compile(t, versions)), days(whole); got != want {
			rt.Fatalf("the versions give\n%sand one SLA\n%s", got, want)
		}
	})
}

func TestSilenceIsNotDowntimeWhereTheEvidenceIsVoid(t *testing.T) {
	program := compile(t, `sla a { where user == "acme" window 1h require availability > 0% period day empty windows violated
		credit if attainment < 99% then $10 else $0 }`)
	for void, want := range map[bool]string{false: "violated 10", true: "unknown 0"} {
		ledger := monitor.NewLedger(program, noon, nil)
		if void {
			ledger.Void(0)
		}
		line := ledger.Close(noon.Add(time.Hour)).Lines[0]
		if got := fmt.Sprint(line.Status(), " ", line.Amount.RatString()); got != want {
			t.Errorf("void %v: got %s, want %s", void, got, want)
		}
	}
}

func TestGapsBearOnlyOnTheirSLAs(t *testing.T) {
	const terms = `{ window 1h require availability > 0% period day empty windows violated }`
	ledger := monitor.NewLedger(compile(t, "sla a "+terms+" sla b "+terms), noon, []collect.Gap{{From: noon, To: noon}})
	before := ledger.Fork()
	ledger.AddGaps([]collect.Gap{{From: noon, To: noon.Add(2 * time.Hour)}}, []bool{false, true})
	for want, l := range map[string]*monitor.Ledger{"1 3": ledger, "1 1": before} {
		lines := l.Close(noon.Add(4 * time.Hour)).Lines
		if got := fmt.Sprint(lines[0].Period.Doubtful, lines[1].Period.Doubtful); got != want {
			t.Errorf("got %s doubtful windows, want %s", got, want)
		}
	}
}
