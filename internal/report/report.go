// Package report writes the result of a replay for people and for programs.
package report

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"slices"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/syntax"
	"github.com/xcloud-sla/xcloud/monitor"
	"github.com/xcloud-sla/xcloud/replay"
)

// A Format is a way to write a report.
type Format string

// The formats.
const (
	Text Format = "text"
	JSON Format = "json"
	CSV  Format = "csv"
	HTML Format = "html"
)

// A Report is a replay's result, with as much of its windows as one format shows.
type Report struct {
	*replay.Result
	Program *compiler.Program

	format  Format
	worst   []*monitor.Window // the few worst violations, worst first
	reasons []caveat
	rows    *spool            // for JSON and CSV: every window, written out
	windows []*monitor.Window // for HTML
	fields  []string          // for CSV
	table   *csv.Writer
}

type caveat struct {
	text    string
	windows int
}

// Run replays a job for a report in some format. Close it when it has been written.
func Run(job replay.Job, format Format) (*Report, error) {
	job.Monitor.KeepPlans = format == HTML
	return From(job.Program, format, func(to replay.Sink) (*replay.Result, error) { return replay.Run(job, to) })
}

// From is Run for any source of windows.
func From(program *compiler.Program, format Format, source func(replay.Sink) (*replay.Result, error)) (r *Report, err error) {
	r = &Report{Program: program, format: format, fields: groupFields(program)}
	if r.Result, err = source((*sink)(r)); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// Close frees the report's temporary file, if it has one.
func (r *Report) Close() { r.rows.close() }

// Write writes the report. Only text has colour.
func (r *Report) Write(out io.Writer, colour bool) error {
	switch r.format {
	case JSON:
		return r.writeJSON(out)
	case CSV:
		return r.writeCSV(out)
	case HTML:
		return r.writeHTML(out)
	}
	return r.writeText(out, colour)
}

// A sink is a Report that is being filled.
type sink Report

func (s *sink) Reset() {
	s.rows.close()
	s.worst, s.reasons, s.rows, s.windows, s.table = nil, nil, &spool{}, nil, nil
}

func (s *sink) Add(w *monitor.Window) error {
	if w.Caveat != "" {
		s.note(w.Caveat)
	}
	if w.Contestable() {
		s.note("too much is unexplained to tell whether `exclude blame` applies, so they count as violated")
	}
	if w.Status == monitor.Violated && (len(s.worst) < htmlViolations || w.Compare(s.worst[len(s.worst)-1]) > 0) {
		s.worst = slices.Insert(s.worst, worseThan(s.worst, w), new(*w))
		s.worst = s.worst[:min(len(s.worst), htmlViolations)]
	}
	switch r := (*Report)(s); s.format {
	case JSON:
		return r.spoolJSON(w)
	case CSV:
		return r.spoolCSV(w)
	case HTML:
		s.windows = append(s.windows, withoutPlans(*w))
	}
	return nil
}

// withoutPlans spares the memory of what only the worst windows show.
func withoutPlans(w monitor.Window) *monitor.Window {
	if w.Blame != nil {
		w.Blame = new(*w.Blame)
		w.Blame.Causes = slices.Clone(w.Blame.Causes)
		for i := range w.Blame.Causes {
			w.Blame.Causes[i].Graph = nil
		}
	}
	return &w
}

func (s *sink) note(reason string) {
	i := slices.IndexFunc(s.reasons, func(c caveat) bool { return c.text == reason })
	if i < 0 {
		i, s.reasons = len(s.reasons), append(s.reasons, caveat{text: reason})
	}
	s.reasons[i].windows++
}

// Status is the gravest verdict of any line, or unknown if an SLA could not be applied at all.
func (r *Report) Status() monitor.Status {
	if len(r.Unreadable) > 0 {
		return r.Gravest().Graver(monitor.Unknown)
	}
	return r.Gravest()
}

// exact reports whether the total is known, rather than the least that is owed.
func (r *Report) exact() bool {
	return len(r.Unreadable) == 0 && !slices.ContainsFunc(r.Lines, func(line *monitor.Line) bool { return !line.Exact() })
}

// Warnings point at each `where` that matched nothing. A tenant in a table may simply have been quiet.
func (r *Report) Warnings() (warnings syntax.Diagnostics) {
	matched := map[string]bool{}
	for _, sla := range r.Program.SLAs {
		matched[sla.Name] = matched[sla.Name] || r.Totals.Matched[sla.Index] > 0
	}
	for _, sla := range r.Program.SLAs {
		if !matched[sla.Name] && sla.Where.Source != nil {
			matched[sla.Name] = true
			warnings = append(warnings, syntax.Diagnostic{Span: sla.Where, Warning: true,
				Summary: fmt.Sprintf("this `where` matched no query, so sla %s was not judged", sla.Name),
				Fix:     cmp.Or(r.Unreadable[sla.Index], "check its spelling and letter case against the log")})
		}
	}
	return warnings
}
