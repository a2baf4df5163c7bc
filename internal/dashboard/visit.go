package dashboard

import (
	"context"
	"math/big"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/privacy"
	"github.com/xcloud-sla/xcloud/internal/report"
)

// A visit is one request, with the standing that answers it.
type visit struct {
	*live.Standing
	ctx     context.Context
	query   url.Values
	scope   live.Filter
	viewer  privacy.Viewer
	sources []api.Source
	words   *report.Report
}

func (s site) visit(r *http.Request) *visit {
	standing, scope := s.engine.Standing(r.Context()), s.scope(r)
	return &visit{standing, r.Context(), r.URL.Query(), scope, privacy.Of(scope), s.engine.Sources(), &report.Report{Program: standing.Program}}
}

// present is how far the evidence has come, which for an old log is not the time of day.
func (v *visit) present() time.Time { return later(v.Closed, v.Totals.Last) }

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

func earlier(a, b time.Time) time.Time {
	if a.Before(b) {
		return a
	}
	return b
}

// findSeries gives the one that a parameter names, if the viewer may see it.
func (v *visit) findSeries(parameter string) (*live.Series, error) {
	if id, _ := strconv.Atoi(v.query.Get(parameter)); id > 0 {
		if found := v.Series(live.Filter{ID: id}); len(found) == 1 && v.scope.Selects(found[0]) {
			return found[0], nil
		}
	}
	return nil, live.ErrNotFound
}

// money is empty if the contract names none.
func (v *visit) money(amount *big.Rat, exact bool) string {
	if v.Program.Currency == "" {
		return ""
	}
	return v.words.Owed(amount, exact)
}

// A link is some text that leads to a page.
type link struct{ Text, URL string }

// address takes parameters as names and values in turn, and leaves out those that are empty.
func address(path string, parameters ...string) string {
	query := url.Values{}
	for i := 0; i < len(parameters); i += 2 {
		if parameters[i+1] != "" {
			query.Set(parameters[i], parameters[i+1])
		}
	}
	return strings.TrimSuffix(path+"?"+query.Encode(), "?")
}

func seriesLink(s *live.Series) link {
	return link{seriesTitle(s.SLA, s.Labels), address("series", "id", strconv.Itoa(s.ID))}
}

func seriesTitle(sla string, labels []collect.Tag) string {
	return strings.TrimSpace(sla + " " + labelsText(labels))
}

func labelsText(labels []collect.Tag) string {
	fields := make([]string, len(labels))
	for i, label := range labels {
		fields[i] = report.FieldText(label.Key, label.Value)
	}
	return strings.Join(fields, " ")
}
