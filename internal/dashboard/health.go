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
		banners = []banner{{true, "Some evidence is not arriving.", unknownMeanwhile}}
	}
	if v.Behind {
		banners = append(banners, banner{false, "The server is behind.", "It has more evidence to read or to judge, so these figures may change."})
	}
	return banners
}

func (v *visit) operatorBanners() (banners []banner) {
	for _, s := range v.sources {
		b := banner{holdsUpVerdicts(s), "The source `" + s.Name + "` has been failing since " + instant(s.Since) + ".", show.Plain(s.Problem, 500)}
		if b.Grave {
			b.Detail = strings.TrimSuffix(b.Detail, ".") + ". " + unknownMeanwhile
		}
		if s.Failing {
			banners = append(banners, b)
		}
	}
	if more := len(banners) - mostBanners; more > 0 {
		banners = append(banners[:mostBanners], banner{v.blind(), fmt.Sprintf("More sources (%d) are failing.", more), "The overview lists them."})
	}
	for _, reason := range slices.Compact(slices.Sorted(maps.Values(v.Unreadable()))) {
		banners = append(banners, banner{true, "An SLA cannot be judged.", reason})
	}
	return banners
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
