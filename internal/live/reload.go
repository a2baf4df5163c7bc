package live

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/evidence"
	"github.com/xcloud-sla/xcloud/internal/sampling"
	"github.com/xcloud-sla/xcloud/internal/store"
	"github.com/xcloud-sla/xcloud/internal/supervise"
)

// Reload loads the contract again. On any error the old one goes on as it was.
func (e *Engine) Reload(ctx context.Context) (result api.Reload, err error) {
	program, err := e.config.load()
	stopped := e.do(ctx, func() {
		ctx := context.WithoutCancel(ctx)
		e.saveTotals()
		if err == nil && !e.commit(ctx) { // the open windows are made again from the store
			err = e.storeErr
		}
		if err == nil {
			result, err = e.adopt(ctx, program)
		}
		if err == nil {
			supervise.Nudge(e.reloaded)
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
	e.setDoubts()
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
