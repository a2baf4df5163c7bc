package dashboard

import (
	"fmt"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/slack"
)

// How much the overview reads and shows, however many tenants and windows there are.
const (
	overviewSLAs       = 6
	overviewAccounts   = 8
	overviewViolations = 8
	chartedSeries      = 8  // of each SLA
	chartedWindows     = 47 // before the present one
	recentViolations   = 500
)

type overview struct {
	position
	Bounds          bounds
	Timeline        timeline
	Uncharted       int // SLAs
	Series          int
	Worst           accountTable
	Violations      []windowRow
	ViolationsSince time.Time // zero if they were sought in all that is retained
	Intake          *intake
}

func (v *visit) overview() (o overview, err error) {
	accounts := v.accounts(v.scope)
	o.Series, o.Intake, o.ViolationsSince = len(accounts), v.intake(), v.reach(accounts)
	violations, err := v.Windows(v.ctx, live.WindowQuery{Filter: v.scope, From: o.ViolationsSince, Violated: true, Limit: recentViolations})
	if err != nil {
		return o, err
	}
	o.position, o.Bounds = v.position(v.scope, accounts, violations), v.bounds(v.scope, func(w slack.Watch) bool { return w.Pressing })
	o.Worst = v.accountTable(accounts[:min(len(accounts), overviewAccounts)])
	if o.Violations, err = v.windowRows(violations[:min(len(violations), overviewViolations)]); err != nil {
		return o, err
	}
	slas, since := bySLA(accounts), o.ViolationsSince
	if len(violations) == recentViolations {
		since = violations[len(violations)-1].End
	}
	o.Uncharted = max(0, len(slas)-overviewSLAs)
	for _, accounts := range slas[:len(slas)-o.Uncharted] {
		if err := v.drawSLA(&o.Timeline, accounts, violations, since); err != nil {
			return o, err
		}
	}
	return o, nil
}

// reach is how far back to seek violations. Those of all tenants have an index, but one tenant's must be picked out of its windows.
func (v *visit) reach(accounts []*account) time.Time {
	if v.scope.All() {
		return time.Time{}
	}
	perHour := 1.0
	for _, a := range accounts {
		if len(a.lines) > 0 {
			perHour += 1 / a.lines[0].SLA.Step.Hours()
		}
	}
	if since := v.present().Add(-time.Duration(mostWindows / perHour * float64(time.Hour))); since.After(v.Totals.First) {
		return since
	}
	return time.Time{}
}

// bySLA groups the accounts that have lines, and keeps their order.
func bySLA(accounts []*account) (slas [][]*account) {
	index := map[string]int{}
	for _, a := range accounts {
		if len(a.lines) == 0 {
			continue
		}
		if _, known := index[a.SLA]; !known {
			index[a.SLA], slas = len(slas), append(slas, nil)
		}
		slas[index[a.SLA]] = append(slas[index[a.SLA]], a)
	}
	return slas
}

// drawSLA charts the latest windows of an SLA's worst few series, and the violations of the others, which are all there since some time.
func (v *visit) drawSLA(t *timeline, accounts []*account, violations []*live.Window, since time.Time) error {
	worst := accounts[0]
	first := v.present().Add(-chartedWindows * worst.lines[len(worst.lines)-1].SLA.Window)
	var windows []*live.Window
	for _, a := range accounts[:min(len(accounts), chartedSeries)] {
		const rolling = 4 // leaves room for windows that overlap
		own, err := v.Windows(v.ctx, live.WindowQuery{Filter: live.Filter{ID: a.ID}, From: first, Limit: rolling * (chartedWindows + 1)})
		if err != nil {
			return err
		}
		windows = append(windows, own...)
		if len(own) == rolling*(chartedWindows+1) {
			first = later(first, own[len(own)-1].Start)
		}
	}
	windows = slices.DeleteFunc(append(windows, violations...), func(w *live.Window) bool { return w.Series.SLA != worst.SLA || !w.End.After(first) })

	heading, note := seriesLink(worst.Series), ""
	if len(accounts) > 1 {
		heading, note = link{worst.SLA, address("slas", "sla", worst.SLA)}, "Each bar is the worst of "+show.Counted(len(accounts), "tenant")+"."
	}
	if len(accounts) > chartedSeries {
		note = fmt.Sprintf("Each bar is the worst of the %d worst off of %s, and of the others' violations.", chartedSeries, show.Counted(len(accounts), "tenant"))
		if since.After(first) {
			note += " Up to " + instant(since) + " not all of those are drawn, so a green bar may hide some."
		}
	}
	charts := v.draw(t, heading.Text, first, v.present(), windows)
	for i := range charts {
		charts[i].Link, charts[i].Wide = heading.URL, false
		if note != "" {
			charts[i].Notes = append(charts[i].Notes, note)
		}
	}
	return nil
}
