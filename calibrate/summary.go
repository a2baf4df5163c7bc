package calibrate

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/unit"
)

// Summary describes the result in a few lines.
func (r *Result) Summary() []string {
	row := func(name string, s Score) string {
		return fmt.Sprintf("  %-26s %7.1f%% %7.1f%%", name, 100*s.Median, 100*s.P90)
	}
	q := r.Queries
	lines := []string{
		fmt.Sprintf("Model %s was fitted to %d of the %d queries with plans, and tried on %d others.", r.Model, q.Fitted, q.WithPlans, q.LeftOut),
		fmt.Sprintf("  %-26s %8s %8s", "relative error", "median", "p90"),
		row("calibrated", r.After),
		row("before", r.Before),
		row("planner cost * "+unit.Duration.Format(r.Rival.Ratio), r.Rival.Score),
	}
	var undetermined []string
	for _, p := range r.Params {
		if !p.Determined {
			undetermined = append(undetermined, p.Name)
		}
	}
	if len(undetermined) > 0 {
		lines = append(lines, "Left alone, since the log does not determine them: "+strings.Join(undetermined, ", ")+".")
	}
	if q.Unknown > 0 {
		lines = append(lines, fmt.Sprintf("Queries passed over since their cost is unknown before they run: %d.", q.Unknown))
	}
	if q.Unreadable > 0 {
		lines = append(lines, fmt.Sprintf("Queries passed over since their plans cannot be read: %d.", q.Unreadable))
	}
	return lines
}

var recordedScore = regexp.MustCompile(`(?m)^` + summaryMark + ` +calibrated +(\d+\.\d)% +(\d+\.\d)%`)

// Recorded reads the score back from the Summary that Run left in a program's files.
func Recorded(program *compiler.Program) (score Score, found bool) {
	for _, file := range program.Files {
		if row := recordedScore.FindStringSubmatch(file.Text); row != nil {
			median, _ := strconv.ParseFloat(row[1], 64) // the pattern admits only numbers
			p90, _ := strconv.ParseFloat(row[2], 64)
			return Score{median / 100, p90 / 100}, true
		}
	}
	return Score{}, false
}
