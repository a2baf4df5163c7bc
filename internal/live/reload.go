package live

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/internal/evidence"
	"github.com/xcloud-sla/xcloud/internal/sampling"
	"github.com/xcloud-sla/xcloud/internal/store"
)

// Reload loads the contract again. On any error the old one goes on as it was.
func (e *Engine) Reload(ctx context.Context) (result api.Reload, err error) {
	program, err := e.config.load()
	stopped := e.do(ctx, func() {
		ctx := context.WithoutCancel(ctx)
		if e.saveTotals(); err == nil && !e.commit(ctx) { // the open windows are made again from the store
			err = e.storeErr
		}
		if err == nil {
			result, err = e.adopt(ctx, program)
		}
		if err == nil && e.config.Reloaded != nil {
			e.config.Reloaded(program)
		}
		e.note(contractSource, "", err, nil)
		e.outdated.Store(true)
	})
	return result, cmp.Or(stopped, err)
}

// adopt puts a program in force.
func (e *Engine) adopt(ctx context.Context, program *compiler.Program) (api.Reload, error) {
	h, err := e.handOver(program)
	if err != nil {
		return api.Reload{}, err
	}
	book := newBook(program, h.terms)
	judge, err := e.reopen(ctx, book)
	if err != nil {
		return api.Reload{}, err
	}
	next, change := e.progress, store.Change{}
	next.Dirty = merged(slices.Concat(next.Dirty, h.dirty))
	if h.dirty != nil {
		next.Amend = withReason(next.Amend, "the exclusions changed")
	}
	result := api.Reload{Contract: book.hash, Kept: h.kept, Changes: append([]api.Change{}, h.changes...)}
	if terms := encode(book.terms); !bytes.Equal(terms, encode(e.book.terms)) {
		change.Contracts = []store.Entry{{Name: book.hash, Value: encode(program.Files)}}
		change.Set(termsEntry, terms)
		change.Set(progressEntry, encode(next))
		if err := e.store.Commit(ctx, &change); err != nil {
			return api.Reload{}, fmt.Errorf("%w: %w", ErrUnavailable, err)
		}
		e.announce("", nil, api.Event{Kind: api.Reloaded, Summary: h.summary()})
	}
	for _, warning := range program.Warnings {
		result.Warnings = append(result.Warnings, warning.Place()+": "+warning.Summary)
	}
	e.progress, e.book, e.judge, e.ledger, e.due = next, book, judge, nil, never
	e.needs.Store(evidence.NeedsOf(book.slasSince(e.EvidenceFrom)))
	e.sampled.Store(new(sampling.PropertiesOf(program)))
	e.doubts = e.currentDoubts()
	select {
	case <-e.programs:
	default:
	}
	e.programs <- program
	return result, nil
}

func (b *book) slasSince(at int64) (slas []*compiler.SLA) {
	for _, t := range b.terms {
		if t.Judged.End > at {
			slas = append(slas, t.sla)
		}
	}
	return slas
}

// A handover works out the terms after a reload.
type handover struct {
	program, model *compiler.Program
	hash           string
	at             int64 // the present, in the evidence's time
	sameModel      bool
	lastID         int
	leaving        []*term          // removed, and still running
	renamed        map[string]int64 // when each chain that is an old one under a new name starts

	terms   []*term
	kept    int
	changes []api.Change
	dirty   []calendar.Range
}

func (e *Engine) handOver(program *compiler.Program) (*handover, error) {
	old := e.book
	h := &handover{
		program: program, model: withoutSLAs(program), hash: program.Files.Hash(), renamed: map[string]int64{},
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
	before, after := chains(earlier, slaOf), chains(program.SLAs, func(sla *compiler.SLA) *compiler.SLA { return sla })
	added := sync.OnceValue(func() map[compiler.Digest][]*compiler.SLA {
		byDigest := map[compiler.Digest][]*compiler.SLA{}
		for key, slas := range after {
			if before[key] == nil {
				byDigest[slas[0].Digest()] = slas
			}
		}
		return byDigest
	})
	for _, t := range earlier {
		if key := chainOf(t.sla); after[key] == nil && t.isCurrent() {
			renamed := added()[t.sla.Digest()]
			ends := h.retire(before[key], renamed).at
			if h.note(t.sla, "removed", ends); renamed != nil {
				h.renamed[chainOf(renamed[0])] = ends
			}
		}
		if after[chainOf(t.sla)] == nil && t.inForce().End > h.at {
			h.leaving = append(h.leaving, t)
		}
	}
	var current []*term
	for _, sla := range program.SLAs {
		if key := chainOf(sla); after[key][0] == sla {
			was, _ := oneOffs(before[key])
			terms := h.succeed(before[key], after[key])
			if err := h.compareExclusions(was, terms, before[key] != nil, e); err != nil {
				return nil, err
			}
			current = append(current, terms...)
		}
	}
	h.terms = append(slices.DeleteFunc(earlier, func(t *term) bool { return t.isCurrent() || t.Judged.Empty() && t.Billed.Empty() }), current...)
	return h, nil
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
	cut := h.retire(earlier, slas)
	if starts, renamed := h.renamed[chainOf(slas[0])]; renamed {
		cut.at = starts
	}
	for _, t := range h.leaving {
		if len(current) == 0 && cut.heir == nil && replaces(slas[0], t.sla) {
			cut.at = max(cut.at, t.inForce().End)
		}
	}
	if h.at != never {
		h.note(slas[0], map[bool]string{true: "added", false: "changed"}[len(current) == 0], cut.at)
	}
	for _, sla := range slas {
		h.lastID++
		onward := calendar.Range{Start: cut.at, End: calendar.Always.End}
		t := &term{ID: h.lastID, Contract: h.hash, Index: sla.Index, Judged: onward, Billed: onward, sla: sla, program: h.model}
		if sla == cut.heir {
			t.Billed.Start = cut.billed
		}
		terms = append(terms, t)
	}
	return terms
}

// replaces reports whether an SLA takes over another chain's queries: its tenant
// has moved, or it has been divided among tenants or put back together.
func replaces(next, old *compiler.SLA) bool {
	if len(next.Tenant) != len(old.Tenant) {
		return next.Name == old.Name
	}
	return len(next.Tenant) > 0 && slices.Equal(next.Tenant, old.Tenant)
}

func (h *handover) same(t *term, sla *compiler.SLA) bool {
	return t.sla == sla || t.sla.Digest() == sla.Digest() && (h.sameModel || !dependsOnModel(sla))
}

func dependsOnModel(sla *compiler.SLA) bool { return sla.ReadsPlan || sla.ExcludedBlame != nil }

// A cutover is when one version gives way to the next.
type cutover struct {
	at     int64
	heir   *compiler.SLA // that goes on with the old one's line, or nil
	billed int64         // from when it does
}

// retire lets a chain's old terms run until their open window closes. Where the new
// version cannot go on with a period that has a credit or a cap, they run until that ends.
func (h *handover) retire(earlier []*term, successors []*compiler.SLA) cutover {
	last, cut := h.at-1, cutover{at: h.at}
	running := slices.IndexFunc(earlier, func(t *term) bool { return t.inForce().Holds(last) })
	if running >= 0 {
		sla := earlier[running].sla
		cut.at = min(sla.Grid().Window(last).End, sla.Effective.End)
	}
	cut.billed = cut.at
	if t := latestBiller(earlier, last); t != nil {
		old, line := t.sla, t.sla.Effective.Within(t.Billed)
		if old.Period != nil {
			line.Start = max(line.Start, old.Period.Period(last).Start)
		}
		heir := slices.IndexFunc(successors, func(sla *compiler.SLA) bool { return sla.Effective.Holds(last) && continues(old, sla) })
		goesOn := slices.ContainsFunc(successors, func(sla *compiler.SLA) bool { return sla.Effective.End > last })
		switch p := old.Period; {
		case line.Empty(): // it ended in an earlier period
		case heir >= 0:
			cut.heir, cut.billed = successors[heir], max(line.Start, successors[heir].Effective.Start)
		case p != nil && goesOn && cmp.Or(p.Credit, p.Cap, p.Payout) != nil:
			cut.at = min(p.Period(last).End, old.Effective.End)
			if cut.billed = cut.at; t.Judged.End < cut.at { // it had been removed
				t.Judged.End, t.Billed.End = cut.at, cut.at
			}
		}
	}
	for _, t := range earlier {
		t.Judged.End, t.Billed.End = min(t.Judged.End, cut.at), min(t.Billed.End, cut.billed)
	}
	return cut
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
	is, _ := oneOffs(terms)
	first := calendar.Always.End
	for _, r := range slices.Concat(was, is) {
		past := r.Within(calendar.Range{Start: e.Since, End: e.Closed})
		if !existed || slices.Contains(was, r) && slices.Contains(is, r) {
			continue
		}
		if horizon := e.horizon(); past.Start < horizon && !past.Empty() && slices.Contains(is, r) {
			return errors.New(terms[0].sla.At.Place() + ": a new exclusion reaches back before " + time.UnixMilli(horizon).UTC().Format(time.RFC3339) +
				", and retention has removed the evidence for that time: start it later, and settle the rest by hand")
		}
		if first = min(first, r.Start); !past.Empty() {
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
	h.changes = append(h.changes, change)
}
