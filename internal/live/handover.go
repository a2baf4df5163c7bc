package live

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/internal/evidence"
)

// A handover works out the terms after a reload.
type handover struct {
	program, model *compiler.Program
	hash           string
	rivals         rivalries
	at             int64 // the present, in the evidence's time
	sameModel      bool
	lastID         int
	before         map[string][]*term // by chain
	after          map[string][]*compiler.SLA
	renamed        map[string]string // the chain that each removed one is, under a new name
	formerly       map[string]string // the reverse

	terms   []*term
	kept    int
	changes []api.Change
	noted   map[string]int // the change that says when each chain switches
	dirty   []calendar.Range
}

func (e *Engine) handOver(program *compiler.Program) (*handover, error) {
	old := e.book
	h := &handover{
		program: program, model: withoutSLAs(program), hash: program.Files.Hash(), renamed: map[string]string{}, formerly: map[string]string{},
		noted: map[string]int{}, rivals: rivalriesOf(program),
		at: max(e.Latest+1, e.Closed), sameModel: program.Model.Digest == old.current.Model.Digest,
	}
	for _, q := range e.pending() {
		h.at = max(h.at, e.credible(q.End.UnixMilli())+1)
	}
	if e.Live { // what was logged while the server was stopped is the old contract's
		now := e.config.Now()
		if len(e.fleet.agents) > 0 && !evidence.NeedsOf(old.slasSince(e.EvidenceFrom)).Covers(evidence.NeedsOf(program.SLAs)) {
			now = now.Add(ordersLead)
		}
		h.at = max(h.at, now.UnixMilli())
	}
	var earlier []*term
	for _, t := range old.terms {
		earlier, h.lastID = append(earlier, new(*t)), max(h.lastID, t.ID)
	}
	switch was, is := old.current.Currency, program.Currency; {
	case !e.hasEvidence() && (h.hash != old.hash || earlier == nil):
		earlier, h.at = nil, never
	case was != "" && was != is:
		return nil, fmt.Errorf("%s: the ledger is in %s, and this contract is not: start another with a new --data", program.Source.Name, was)
	}
	h.before, h.after = chains(earlier, slaOf), chains(program.SLAs, itself)
	h.remove(earlier)
	var current []*term
	for _, sla := range program.SLAs {
		key := chainOf(sla)
		if h.after[key][0] != sla {
			continue
		}
		was := oneOffs(h.before[key])
		terms := h.succeed(h.before[key], h.after[key])
		if err := h.compareExclusions(was, terms, h.before[key] != nil, e); err != nil {
			return nil, err
		}
		current = append(current, terms...)
	}
	h.terms = append(slices.DeleteFunc(earlier, func(t *term) bool { return t.isCurrent() || h.isSpent(t) }), current...)
	if err := h.switchTogether(); err != nil {
		return nil, err
	}
	for _, t := range current {
		h.disinherit(t)
	}
	return h, nil
}

// isSpent reports whether a term has no time, and does not hold the exclusions of a chain that has been removed.
func (h *handover) isSpent(t *term) bool {
	return t.Judged.Empty() && t.Billed.Empty() && (t.sla.Excluded == nil || h.after[chainOf(t.sla)] != nil)
}

func itself(sla *compiler.SLA) *compiler.SLA { return sla }

// remove retires the chains that the new contract lacks.
func (h *handover) remove(earlier []*term) {
	gone := slices.DeleteFunc(slices.Clone(earlier), func(t *term) bool { return h.after[chainOf(t.sla)] != nil || !t.isCurrent() })
	if len(gone) == 0 {
		return
	}
	byDigest := map[compiler.Digest]string{}
	for key, slas := range h.after {
		if h.before[key] == nil {
			byDigest[slas[0].Digest()] = key
		}
	}
	for _, t := range gone {
		if key, found := byDigest[t.sla.Digest()]; found {
			h.renamed[chainOf(t.sla)], h.formerly[key] = key, chainOf(t.sla)
		}
	}
	var crediting []*compiler.SLA
	for _, sla := range h.program.SLAs {
		key := chainOf(sla)
		if pricesPeriod(sla) && h.formerly[key] == "" && !slices.ContainsFunc(h.before[key], (*term).isCurrent) {
			crediting = append(crediting, sla)
		}
	}
	added := newOverlapIndex(crediting, itself)
	for _, t := range gone {
		if !t.isCurrent() { // it went with an earlier version
			continue
		}
		key := chainOf(t.sla)
		replaced := h.goOn(h.after[h.renamed[key]]) || h.goOn(added.sharing(t.sla))
		h.note(t.sla, "removed", h.retire(h.before[key], nil, replaced).at)
	}
}

// goOn reports whether any of some SLAs has yet to end.
func (h *handover) goOn(slas []*compiler.SLA) bool {
	return slices.ContainsFunc(slas, func(sla *compiler.SLA) bool { return sla.Effective.End >= h.at })
}

// running gives the term of a chain that is in force, or nil.
func (h *handover) running(chain []*term) *term {
	for _, t := range chain {
		if t.inForce().Holds(h.at - 1) {
			return t
		}
	}
	return nil
}

// succeed gives the current terms of one chain.
func (h *handover) succeed(earlier []*term, slas []*compiler.SLA) (terms []*term) {
	current := slices.DeleteFunc(slices.Clone(earlier), func(t *term) bool { return !t.isCurrent() })
	if slices.EqualFunc(current, slas, h.same) { // its windows go on as they are
		for i, t := range current {
			t.Contract, t.Index, t.sla, t.program = h.hash, slas[i].Index, slas[i], h.model
		}
		h.kept++
		return current
	}
	cut := h.retire(earlier, slas, h.goOn(slas))
	switch {
	case h.at == never:
	case len(current) == 0:
		h.note(slas[0], "added", cut.at)
	default:
		h.note(slas[0], "changed", cut.at)
	}
	for _, sla := range slas {
		h.lastID++
		onward := calendar.Range{Start: cut.at, End: calendar.Always.End}
		t := &term{ID: h.lastID, Contract: h.hash, Index: sla.Index, Judged: onward, Billed: onward, sla: sla, program: h.model, rivals: h.rivals.of(sla)}
		if sla == cut.heir {
			t.Billed.Start = cut.billed
		}
		terms = append(terms, t)
	}
	return terms
}

// pricesPeriod reports whether two parts of a period can come to another amount than the whole.
func pricesPeriod(sla *compiler.SLA) bool {
	p := sla.Period
	return p != nil && cmp.Or(p.Credit, p.Cap, p.Payout) != nil
}

func (h *handover) same(t *term, sla *compiler.SLA) bool {
	return t.sla == sla || t.sla.Digest() == sla.Digest() && (h.sameModel || !dependsOnModel(sla)) && slices.Equal(t.rivals, h.rivals.of(sla))
}

func dependsOnModel(sla *compiler.SLA) bool { return sla.ReadsPlan || sla.ExcludedBlame != nil }

// A cutover is when one version gives way to the next.
type cutover struct {
	at     int64
	heir   *compiler.SLA // that goes on with the old one's line, or nil
	billed int64         // from when it does
}

// retire lets a chain's old terms run until their open window closes. If they are replaced
// by what cannot go on with a period that has a credit or a cap, they run until that ends.
func (h *handover) retire(earlier []*term, successors []*compiler.SLA, replaced bool) cutover {
	last, cut := h.at-1, cutover{at: h.at}
	running := h.running(earlier)
	if running != nil {
		cut.at = min(running.sla.Grid().Window(last).End, running.sla.Effective.End)
	}
	cut.billed = cut.at
	if t := latestBiller(earlier, last); t != nil {
		old, line := t.sla, t.sla.Effective.Within(t.Billed)
		if old.Period != nil {
			line.Start = max(line.Start, old.Period.Period(last).Start)
		}
		heir := slices.IndexFunc(successors, func(sla *compiler.SLA) bool { return sla.Effective.Holds(last) && continues(old, sla) })
		switch {
		case line.Empty(): // it ended in an earlier period
		case heir >= 0:
			cut.heir, cut.billed = successors[heir], max(line.Start, successors[heir].Effective.Start)
		case replaced && pricesPeriod(old) && running != nil:
			cut.at = min(old.Period.Period(last).End, old.Effective.End)
			if successors != nil { // nor does it outlast them
				cut.at = min(cut.at, slices.MaxFunc(successors, byEnd).Effective.End)
			}
			cut.billed = cut.at
		}
	}
	for _, t := range earlier {
		t.Judged, t.Billed = h.ended(t.Judged, cut.at), h.ended(t.Billed, cut.billed)
	}
	return cut
}

func byEnd(a, b *compiler.SLA) int { return cmp.Compare(a.Effective.End, b.Effective.End) }

// disinherit gives a line back to the old version, if it will be over before its heir comes into force.
func (h *handover) disinherit(heir *term) {
	start := heir.Judged.Start
	if start < h.at || heir.Billed.Start == start {
		return
	}
	if heir.sla.Effective.Holds(start) {
		start = periodsOf(heir.sla).Period(start).Start
	}
	if start <= heir.Billed.Start {
		return
	}
	heir.Billed.Start = start
	earlier := slices.DeleteFunc(slices.Clone(h.before[chainOf(heir.sla)]), func(t *term) bool { return t.isCurrent() || t.Judged.Empty() })
	for _, t := range earlier {
		if t.Judged == earlier[len(earlier)-1].Judged {
			t.Billed.End = min(start, t.Judged.End)
		}
	}
}

// ended gives a retiring term's time. What has yet to start never does, and what is running fills in for it.
func (h *handover) ended(r calendar.Range, end int64) calendar.Range {
	switch {
	case r.Start >= h.at:
		return calendar.Range{Start: h.at, End: h.at}
	case r.End >= h.at:
		return calendar.Range{Start: r.Start, End: end}
	}
	return calendar.Range{Start: r.Start, End: min(r.End, end)}
}

// latestBiller is the last of a chain to have started billing by some time, or nil.
func latestBiller(chain []*term, by int64) (latest *term) {
	start := never
	for _, t := range chain {
		if billed := t.sla.Effective.Within(t.Billed); !billed.Empty() && billed.Start <= by && billed.Start >= start {
			latest, start = t, billed.Start
		}
	}
	return latest
}

// continues reports whether the windows of two versions can be on one line.
func continues(old, next *compiler.SLA) bool {
	sameField := func(a, b *eval.Node) bool { return a.Name == b.Name }
	if old.Name != next.Name || !slices.EqualFunc(old.Per, next.Per, sameField) || !slices.Equal(pinsOf(old), pinsOf(next)) {
		return false
	}
	a, b := old.Period, next.Period
	if a == nil || b == nil {
		return a == b
	}
	return old.Window == next.Window && old.Zone.String() == next.Zone.String() && a.Unit == b.Unit && a.Anchor.Equal(b.Anchor) && a.Method == b.Method
}

// compareExclusions marks the time whose one-off exclusions have changed.
func (h *handover) compareExclusions(was []calendar.Range, terms []*term, existed bool, e *Engine) error {
	is := oneOffs(terms)
	first := calendar.Always.End
	for _, r := range slices.Concat(was, is) {
		past := r.Within(calendar.Range{Start: e.Since, End: e.Closed})
		if !existed || slices.Contains(was, r) && slices.Contains(is, r) {
			continue
		}
		if lost := past.Within(calendar.Range{Start: never, End: e.horizon()}); !lost.Empty() {
			const format = "%s: %s reaches back before %s, and retention has removed the evidence for that time: %s, and settle the rest by hand"
			place, horizon := terms[0].sla.At.Place(), time.UnixMilli(e.horizon()).UTC().Format(time.RFC3339)
			if slices.Contains(is, r) {
				return fmt.Errorf(format, place, "a new exclusion", horizon, "start it later")
			} else if lost.End > e.amendableFrom() { // its windows would count as empty
				return fmt.Errorf(format, place, "an exclusion that was taken out", horizon, "put it back while its period has evidence")
			}
		}
		first = min(first, r.Start)
		if !past.Empty() {
			h.dirty = append(h.dirty, past)
		}
	}
	if first < calendar.Always.End {
		h.note(terms[0].sla, "exclusions", first)
	}
	return nil
}

func (h *handover) summary() string {
	if h.at == never {
		return fmt.Sprintf("Contract %.12s is loaded.", h.hash)
	}
	return fmt.Sprintf("Contract %.12s is loaded: %d kept, %d added, changed or removed.", h.hash, h.kept, len(h.changes))
}

func (h *handover) note(sla *compiler.SLA, kind string, from int64) {
	change := api.Change{SLA: sla.Name, Kind: kind, From: time.UnixMilli(from).UTC(), Tenant: map[string]string{}}
	for i, value := range sla.Tenant {
		change.Tenant[sla.Per[i].Name] = value
	}
	if kind != "exclusions" {
		h.noted[chainOf(sla)] = len(h.changes)
	}
	h.changes = append(h.changes, change)
}
