package live

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
)

// A term is one SLA of some contract, for the time in which reloads have left it in force.
type term struct {
	ID       int            `json:"id"`
	Contract string         `json:"contract"`
	Index    int            `json:"index"`  // among that contract's SLAs
	Judged   calendar.Range `json:"judged"` // in which it judges queries
	// Billed is the time whose windows are on its lines. A term that takes over in the
	// middle of a period bills all of that, so that the period has one credit and not two.
	Billed calendar.Range `json:"billed"`

	sla     *compiler.SLA
	program *compiler.Program
	rivals  []string // the names in its `greatest of`

	// Set by newBook.
	chain    []*term // all the terms of its name and tenant
	excluded *calendar.Schedule
	pins     []collect.Tag
	billing  *compiler.SLA // nil if it bills nothing
}

func (t *term) isCurrent() bool         { return t.Judged.End == calendar.Always.End }
func (t *term) inForce() calendar.Range { return t.sla.Effective.Within(t.Judged) }

// during gives the term's SLA for some time, as one of another program's.
func (t *term) during(r calendar.Range, program *compiler.Program) *compiler.SLA {
	sla := new(*t.sla)
	sla.Index, sla.Effective, sla.Excluded = len(program.SLAs), r, t.excluded
	program.SLAs = append(program.SLAs, sla)
	return sla
}

// biller is the term whose line has this one's window that starts at some time, or nil.
func (t *term) biller(start int64) *term {
	start = max(start, t.inForce().Start)
	if i := slices.IndexFunc(t.chain, func(t *term) bool { return t.billing != nil && t.billing.Effective.Holds(start) }); i >= 0 {
		return t.chain[i]
	}
	return nil
}

// chainOf tells which SLAs are versions of one another.
func chainOf(sla *compiler.SLA) string { return sla.Name + "\x00" + strings.Join(sla.Tenant, "\x00") }

func chains[Item any](items []Item, sla func(Item) *compiler.SLA) map[string][]Item {
	byChain := make(map[string][]Item, len(items))
	for _, item := range items {
		key := chainOf(sla(item))
		byChain[key] = append(byChain[key], item)
	}
	return byChain
}

func slaOf(t *term) *compiler.SLA { return t.sla }

// pinsOf gives the fields outside its groups that an SLA's `where` fixes.
func pinsOf(sla *compiler.SLA) (pins []collect.Tag) {
	if sla.Selector == nil {
		return nil
	}
	for _, field := range sla.Selector.Fields {
		if value, pinned := sla.Pins(field.Name); pinned && sla.GroupField(field.Name) < 0 {
			pins = append(pins, collect.Tag{Key: field.Name, Value: value})
		}
	}
	slices.SortFunc(pins, func(a, b collect.Tag) int { return cmp.Compare(a.Key, b.Key) })
	return pins
}

// oneOffs gives a chain's one-off exclusions, as the last contract to have the chain gave them.
func oneOffs(chain []*term) (once []calendar.Range) {
	for _, t := range chain {
		if t.Contract == chain[len(chain)-1].Contract && t.sla.Excluded != nil {
			once = append(once, t.sla.Excluded.Once...)
		}
	}
	return once
}

// A book is all the terms that have windows, under the latest contract. It never changes.
type book struct {
	current  *compiler.Program
	hash     string
	terms    []*term
	byID     map[int]*term
	billing  *compiler.Program // the terms as they bill
	billers  []*term           // of its SLAs
	cutovers []int64           // when one term gives way to another, in order
}

func newBook(current *compiler.Program, terms []*term) *book {
	b := &book{current: current, hash: current.Files.Hash(), byID: make(map[int]*term, len(terms)), billing: withoutSLAs(current)}
	b.billing.Files = current.Files
	for _, t := range terms {
		b.terms = append(b.terms, new(*t))
	}
	byChain := chains(b.terms, slaOf)
	for _, t := range b.terms {
		b.byID[t.ID], t.chain, t.excluded, t.pins, t.billing = t, byChain[chainOf(t.sla)], t.sla.Excluded, pinsOf(t.sla), nil
		// A one-off exclusion is about its dates, whichever version was in force on them.
		if once := oneOffs(t.chain); !t.isCurrent() && (once != nil || t.excluded != nil) {
			t.excluded = &calendar.Schedule{Zone: t.sla.Zone, Weekly: cmp.Or(t.excluded, &calendar.Schedule{}).Weekly, Once: once}
		}
		if billed := t.sla.Effective.Within(t.Billed); !billed.Empty() {
			t.billing, b.billers = t.during(billed, b.billing), append(b.billers, t)
		}
		if t.Judged.Start != never {
			b.cutovers = append(b.cutovers, t.Judged.Start)
		}
	}
	slices.Sort(b.cutovers)
	renumberRivals(b.billers)
	return b
}

// withoutSLAs gives a program's model, so that the rest can be freed.
func withoutSLAs(p *compiler.Program) *compiler.Program {
	return &compiler.Program{Source: p.Source, Currency: p.Currency, Model: p.Model, Properties: p.Properties, Reasons: p.Reasons}
}

// restoreBook compiles the contracts of the stored terms.
func (e *Engine) restoreBook(ctx context.Context, terms []*term, loaded *compiler.Program) (*book, error) {
	terms = slices.DeleteFunc(terms, func(t *term) bool { return max(t.Judged.End, t.Billed.End) <= e.WindowsFrom })
	programs, models, current := map[string]*compiler.Program{loaded.Files.Hash(): loaded}, map[string]*compiler.Program{}, loaded
	rivals := map[string]rivalries{}
	for _, t := range terms {
		if programs[t.Contract] == nil {
			files, err := e.Contract(ctx, t.Contract)
			if err != nil {
				return nil, err
			}
			if programs[t.Contract], err = files.Compile(); err != nil {
				return nil, fmt.Errorf("the stored contract %.12s no longer compiles: %w", t.Contract, err)
			}
		}
		p := programs[t.Contract]
		if models[t.Contract] == nil {
			models[t.Contract], rivals[t.Contract] = withoutSLAs(p), rivalriesOf(p)
		}
		t.sla, t.program = p.SLAs[t.Index], models[t.Contract]
		t.rivals = rivals[t.Contract].of(t.sla)
		if t.isCurrent() {
			current = p
		}
	}
	return newBook(current, terms), nil
}

// Contract gives the files of one that has been loaded.
func (e *Engine) Contract(ctx context.Context, hash string) (files compiler.Files, err error) {
	data, err := e.store.Contract(ctx, hash)
	if err != nil || data == nil {
		return nil, cmp.Or(err, fmt.Errorf("contract %.64q: %w", hash, ErrNotFound))
	}
	return files, json.Unmarshal(data, &files)
}
