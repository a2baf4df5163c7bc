package dashboard

import (
	"slices"
	"strconv"
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/report"
)

const day = 24 * time.Hour

// A span is the stretch of time that a series's page shows.
type span struct {
	series *live.Series
	length time.Duration
	until  time.Time // zero to keep up with the present
}

// lengthsFor gives those that hold enough of an SLA's windows to chart, and few enough to read.
func lengthsFor(sla *compiler.SLA) []time.Duration {
	lengths := slices.DeleteFunc([]time.Duration{5 * time.Minute, 15 * time.Minute, time.Hour, 6 * time.Hour, day, 7 * day, 31 * day, 92 * day},
		func(length time.Duration) bool { return length < 24*sla.Step || length/sla.Step >= mostWindows })
	if len(lengths) == 0 {
		return []time.Duration{24 * sla.Step}
	}
	return lengths
}

// span reads the viewer's choice, and falls back on the shortest that ends now.
func (v *visit) span(series *live.Series, lengths []time.Duration) span {
	chosen := slices.IndexFunc(lengths, func(length time.Duration) bool { return report.LengthText(length) == v.query.Get("range") })
	until, _ := time.Parse(time.RFC3339, v.query.Get("until"))
	return span{series: series, length: lengths[max(0, chosen)]}.endingAt(until, v.present())
}

func (s span) endingAt(until, present time.Time) span {
	s.until = until
	if until.After(present) {
		s.until = time.Time{}
	}
	return s
}

// instants gives the first and the last.
func (s span) instants(present time.Time) (first, last time.Time) {
	if s.until.IsZero() {
		return present.Add(-s.length), present
	}
	return s.until.Add(-s.length), s.until.Add(-time.Millisecond)
}

func (s span) url() string {
	until := ""
	if !s.until.IsZero() {
		until = s.until.UTC().Format(time.RFC3339Nano)
	}
	return address("series", "id", strconv.Itoa(s.series.ID), "range", report.LengthText(s.length), "until", until)
}

// A spanPicker leads to the spans around one. An empty address is a way that there is no going.
type spanPicker struct {
	Lengths             []link
	Chosen              string
	Earlier, Later, Now string
}

func (v *visit) spanPicker(s span, lengths []time.Duration) spanPicker {
	p, present := spanPicker{Chosen: report.LengthText(s.length)}, v.present()
	for _, length := range lengths {
		p.Lengths = append(p.Lengths, link{report.LengthText(length), span{s.series, length, s.until}.url()})
	}
	if first, _ := s.instants(present); first.After(v.Totals.First) {
		p.Earlier = s.endingAt(first.Truncate(time.Second), present).url()
	}
	if !s.until.IsZero() {
		p.Later, p.Now = s.endingAt(s.until.Add(s.length), present).url(), span{series: s.series, length: s.length}.url()
	}
	return p
}
