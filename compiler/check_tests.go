package compiler

import (
	"cmp"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/compiler/syntax"
)

// A script is a test whose steps are being checked, in order.
type script struct {
	*checker
	*Test
	program     *Program
	start, now  time.Time
	zone        *time.Location
	sent, plans int
}

func (c *checker) tests(program *Program) (tests []*Test) {
	names := map[string]*syntax.Name{}
	for _, tree := range c.testTrees {
		name := &syntax.Name{Span: tree.Name.Span, Value: tree.Name.Value}
		if first := names[name.Value]; first != nil {
			c.duplicate(name, first)
		}
		names[name.Value] = name
		start := time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)
		s := &script{checker: c, Test: &Test{Name: name.Value}, program: program, start: start, now: start, zone: time.UTC}
		before := len(c.diagnostics)
		for i, step := range tree.Steps {
			s.step(step, i == 0)
		}
		if !tree.Damaged && len(c.diagnostics) == before {
			s.whole(name)
		}
		tests = append(tests, s.Test)
	}
	return tests
}

func (s *script) step(step syntax.Step, isFirst bool) {
	switch step := step.(type) {
	case *syntax.From:
		if !isFirst {
			s.report(step, "to let time pass, write `until "+step.Date.Value+"`", "`from` must be a test's first step")
		}
		if step.Zone != nil {
			s.zone = s.checker.zone(step.Zone)
		}
		s.start = s.date(step.Date)
		s.now = s.start
	case *syntax.Stretch:
		s.stretch(step)
	case *syntax.Send:
		s.send(step)
	case *syntax.Sample:
		s.sample(step)
	case *syntax.Recording:
		if step.IsLog {
			s.Logs = append(s.Logs, beside(step.Path))
		} else {
			s.Metrics = append(s.Metrics, beside(step.Path))
		}
	case *syntax.Expect:
		s.expect(step)
	}
}

// whole checks what no one step shows.
func (s *script) whole(name *syntax.Name) {
	samples := 0
	for _, stretch := range s.Stretches {
		for _, stream := range stretch.Streams {
			samples += stream.Count * len(stretch.Samples)
		}
	}
	switch {
	case len(s.Expectations) == 0:
		s.report(name, "add a step such as `expect met`", "this test expects nothing")
	case len(s.program.SLAs) == 0 && len(s.diagnostics) == 0:
		s.report(name, `declare one, or import "FILE.sla"`, "there is no sla to test")
	case len(s.Logs) > 0 && len(s.Stretches) > 0:
		s.report(name, "split it in two", "a test either replays logs or states its traffic")
	case len(s.Logs) == 0 && s.sent == 0:
		s.report(name, "add some, such as `for 1h send 100 queries taking 5ms`", "this test has no traffic")
	case samples > MaxTestSamples:
		s.report(name, "send fewer queries while the samples hold", "a test may have at most %d samples, counting each once for every query of its stretch", MaxTestSamples)
	}
}

func (s *script) date(date *syntax.Name) time.Time {
	return time.UnixMilli(s.instant(date, s.zone)).UTC()
}

func (s *script) stretch(step *syntax.Stretch) {
	var end time.Time
	before := len(s.diagnostics)
	if step.Until != nil {
		end = s.date(step.Until)
	} else {
		end = s.now.Add(s.length(step.Length, "a stretch", time.Millisecond))
	}
	switch {
	case len(s.diagnostics) > before:
	case !end.After(s.now):
		s.report(step, "", "the test has already reached %s", s.now.In(s.zone).Format(time.DateTime))
	case end.After(s.start.AddDate(MaxTestYears, 0, 0)):
		s.report(step, "", "a test may last at most %d years", MaxTestYears)
	default:
		s.Stretches, s.now = append(s.Stretches, &Stretch{Start: s.now, Length: end.Sub(s.now)}), end
		return
	}
	s.Stretches = append(s.Stretches, &Stretch{Start: s.now})
}

func (s *script) send(step *syntax.Send) {
	if len(s.Stretches) == 0 {
		s.report(step, "put `for DURATION` or `until DATE` before it", "these queries have no stretch of time")
		return
	}
	stretch := s.Stretches[len(s.Stretches)-1]
	q := collect.Query{Outcome: collect.CutShort, SQL: collect.Text{Raw: "SELECT 1"}, Plan: collect.Text{Raw: s.plan(step)}, Place: placeOf(step)}
	if step.Failing {
		q.Outcome = collect.Failed
	} else if step.Latency != nil {
		q.Outcome, q.Latency = collect.Completed, s.length(step.Latency, "a latency", time.Nanosecond)
	}
	s.distinct(step.Settings)
	for _, setting := range step.Settings {
		s.set(&q, setting)
	}
	count := s.count(step.Amount, stretch.Length)
	if s.sent += count; q.Plan.Raw != "" {
		s.plans += count
	}
	if s.sent > MaxTestQueries || s.plans > MaxTestPlans {
		s.report(step.Amount, "", "a test may send at most %d queries, and %d with plans", MaxTestQueries, MaxTestPlans)
	}
	stretch.Streams = append(stretch.Streams, Stream{count, q})
}

// count checks a number of queries, or a rate that comes to one.
func (s *script) count(e syntax.Expr, over time.Duration) int {
	amount := s.number(e, &scope{level: constantLevel})
	count := amount.Value
	switch {
	case count == nil || over == 0:
		return 0
	case amount.Type == numberOf(plainNumber.Dimension.Over(duration.Dimension)):
		count = new(big.Rat).Mul(count, big.NewRat(int64(over), 1e9))
	case amount.Type != plainNumber:
		s.report(e, "for example: send 100 queries, or send 5/s", "expected a count or a rate, but this is %s", describe(amount.Type))
		return 0
	}
	if !count.IsInt() || count.Sign() <= 0 {
		s.report(e, "", "this comes to %s queries, and must be a whole number, 1 or more", plainNumber.Dimension.Format(eval.Exact{Rat: count}.Float()))
		return 0
	}
	return int(min(eval.Exact{Rat: count}.Float(), MaxTestQueries+1))
}

func (s *script) distinct(settings []*syntax.Binding) {
	for i, setting := range settings {
		if first := slices.IndexFunc(settings, func(b *syntax.Binding) bool { return b.Name.Value == setting.Name.Value }); first < i {
			s.duplicate(setting.Name, settings[first].Name)
		}
	}
}

func (s *script) text(setting *syntax.Binding) string {
	return s.typed(setting.Value, &scope{level: constantLevel}, text, "`"+setting.Name.Value+"`").Name
}

func (s *script) set(q *collect.Query, setting *syntax.Binding) {
	fields := map[string]*string{"user": &q.User, "database": &q.Database, "application": &q.Application, "host": &q.Host, "client": &q.Client, "text": &q.SQL.Raw}
	switch name := setting.Name.Value; {
	case fields[name] != nil:
		*fields[name] = s.text(setting)
	case strings.HasPrefix(name, TagPrefix):
		q.Labels = append(q.Labels, collect.Tag{Key: name[len(TagPrefix):], Value: s.text(setting)})
	case name == "lock_wait":
		q.LockWait = s.length(setting.Value, "a wait", time.Nanosecond)
	default:
		s.report(setting.Name, "set user, database, application, host, client, text, tags.NAME or lock_wait", "a test cannot set `%s`", name)
	}
}

func (s *script) plan(step *syntax.Send) string {
	if step.PlanFile != nil {
		source, err := s.readFile(beside(step.PlanFile))
		if err != nil {
			s.report(step.PlanFile, "the path is relative to this file", "cannot read the plan: %v", err)
			return ""
		}
		return string(source.Text) + "\n" // even an empty file is meant as a plan
	}
	var plan strings.Builder
	for _, line := range step.Plan {
		plan.WriteString(line.Value + "\n")
	}
	return plan.String()
}

func (s *script) sample(step *syntax.Sample) {
	p := s.program.Property(step.Name.Value)
	if p == nil {
		var names []string
		for _, p := range s.program.Properties {
			names = append(names, p.Name)
		}
		s.report(step.Name, cmp.Or(suggest(step.Name.Value, names), "declare it: property "+step.Name.Value+": TYPE"), "unknown property `%s`", step.Name.Value)
		return
	}
	if len(step.Keys) > len(p.Keys) {
		s.report(step.Keys[len(p.Keys)], "", "`%s` takes %d keys", p.Name, len(p.Keys))
		return
	}
	sample := collect.Sample{Name: p.Name, Value: eval.Exact{Rat: s.fixed(step.Value, p.Type, "`"+p.Name+"`")}.Float(), Place: placeOf(step)}
	for i, key := range step.Keys {
		sample.Labels = append(sample.Labels, collect.Tag{Key: p.Keys[i], Value: key.Value})
	}
	into := &s.Samples
	if len(s.Stretches) > 0 {
		into = &s.Stretches[len(s.Stretches)-1].Samples
	}
	*into = append(*into, sample)
}

func placeOf(step syntax.Step) collect.Place {
	line, _ := step.At().Position()
	return collect.Place{File: step.At().Source.Name, Line: line}
}
