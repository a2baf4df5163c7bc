package dashboard

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/internal/show"
)

// A banner says on every page why its figures may not be whole.
type banner struct {
	Grave            bool
	Headline, Detail string
	Lines            []string // the rest of a problem that has several, such as a contract's mistake with its excerpt
}

const mostBanners = 3

const unknownMeanwhile = "Verdicts that depend on it are unknown, and more may be owed than is shown."

// holdsUpVerdicts tells a failure of evidence from one of a webhook or a reload.
func holdsUpVerdicts(s api.Source) bool {
	kind, _, _ := strings.Cut(s.Name, " ")
	return s.Failing && (s.Owner != "" || slices.Contains([]string{"store", "judge", "agent", "nats", "inbox"}, kind))
}

func (v *visit) blind() bool { return slices.ContainsFunc(v.sources, holdsUpVerdicts) }

func (v *visit) banners() (banners []banner) {
	if v.scope.All() {
		banners = v.operatorBanners()
	} else if v.blind() {
		banners = []banner{{Grave: true, Headline: "Some evidence is not arriving.", Detail: unknownMeanwhile}}
	}
	if v.Behind {
		banners = append(banners, banner{Headline: "The server is behind.", Detail: "It has more evidence to read or to judge, so these figures may change."})
	}
	return banners
}

func (v *visit) operatorBanners() (banners []banner) {
	for _, s := range v.sources {
		if s.Failing && s.Name != "fields" { // which has a graver banner below
			banners = append(banners, failureBanner(s))
		}
	}
	if more := len(banners) - mostBanners; more > 0 {
		banners = append(banners[:mostBanners], banner{Grave: v.blind(), Headline: fmt.Sprintf("More sources (%d) are failing.", more), Detail: "The overview lists them."})
	}
	for _, reason := range slices.Compact(slices.Sorted(maps.Values(v.Unreadable()))) {
		banners = append(banners, banner{Grave: true, Headline: "An SLA cannot be judged.", Detail: reason})
	}
	return banners
}

func failureBanner(s api.Source) banner {
	const mostLines = 12
	lines := strings.Split(s.Problem, "\n")
	lines = lines[:min(len(lines), mostLines)]
	for i := range lines {
		lines[i] = show.Plain(lines[i], 500)
	}
	b := banner{holdsUpVerdicts(s), "The source `" + s.Name + "` has been failing since " + instant(s.Since) + ".", lines[0], lines[1:]}
	if b.Grave {
		b.Detail = strings.TrimSuffix(b.Detail, ".") + ". " + unknownMeanwhile
	}
	return b
}

// An intake is what the server has been reading. It is for the operator alone.
type intake struct {
	Sources            []api.Source
	Queries, Uncovered int
	Notes              []string
	Unmatched          []string // the names of a few SLAs that cover no query yet
}

func (v *visit) intake() *intake {
	if !v.scope.All() {
		return nil
	}
	const most = 10
	in := &intake{Sources: v.sources, Queries: v.Totals.Completed + v.Totals.Failed, Uncovered: v.Totals.Uncovered}
	notes := slices.Concat(v.Log.Notes, v.Totals.Notes)
	in.Notes = notes[:min(len(notes), most)]
	matched := map[string]bool{}
	for _, sla := range v.Program.SLAs {
		matched[sla.Name] = matched[sla.Name] || v.Totals.Matched[sla.Index] > 0
	}
	maps.DeleteFunc(matched, func(_ string, matched bool) bool { return matched })
	in.Unmatched = slices.Sorted(maps.Keys(matched))[:min(len(matched), most)]
	return in
}
