package live

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/internal/supervise"
)

// The sources that are not samplers.
const (
	logSource       = "log"
	storeSource     = "store"
	contractSource  = "contract" // which fails from a bad reload until a good one
	fieldsSource    = "fields"   // which fails while the log lacks one that an SLA sorts by
	judgeSource     = "judge"
	retentionSource = "retention"
	inboxSource     = "inbox"
	messagesSource  = "messages" // from agents, which fails for a while after one is set aside
)

// sources are kept apart from the standing, so that they can be read while the loop is stuck.
type sources struct {
	mu     sync.Mutex
	byName map[string]source
}

type source struct {
	api.Source
	err error
}

// Sources lists by name what the server reads and writes. Its own parts are there only once they have failed.
func (e *Engine) Sources() (all []api.Source) {
	e.sources.mu.Lock()
	defer e.sources.mu.Unlock()
	for _, name := range slices.Sorted(maps.Keys(e.sources.byName)) {
		all = append(all, e.sources.byName[name].Source)
	}
	return all
}

// Ready says why the server cannot take evidence in, or is nil.
func (e *Engine) Ready() error {
	select {
	case <-e.stopped:
		return ErrStopped
	default:
		return cmp.Or(e.sources.problem(storeSource), e.sources.problem(logSource))
	}
}

// Note records how something else that the server depends on is doing.
func (e *Engine) Note(ctx context.Context, name string, problem error) {
	_ = e.do(ctx, func() { e.note(name, "", problem, nil) }) // a stopped server has no status
}

func (s *sources) problem(name string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.byName[name].err
}

func (s *sources) forget(name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.byName, name)
}

// forgetSamplers drops those of an old program. The new one's report again at once.
func (s *sources) forgetSamplers() {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.byName, func(name string, s source) bool { return s.Owner != "" && name != logSource })
}

// note records a source's health, and tells when that changes.
func (e *Engine) note(name, owner string, problem error, advice []string) {
	e.sources.mu.Lock()
	defer e.sources.mu.Unlock()
	was, known := e.sources.byName[name]
	if !known && problem == nil && (name == fieldsSource || name == judgeSource || name == retentionSource || name == inboxSource) {
		return
	}
	now := source{api.Source{Name: name, Owner: owner, Failing: problem != nil, Since: was.Since, Advice: advice}, problem}
	if problem != nil {
		now.Problem = problem.Error()
	}
	if !known || now.Failing != was.Failing {
		now.Since = e.config.Now().UTC().Truncate(time.Second)
	}
	switch {
	case now.Failing && (!was.Failing || name == contractSource):
		supervise.LogChange(e.config.Logger, name, problem)
		e.announce("", nil, api.Event{Kind: api.SourceFailing, Source: name, Summary: name + " is failing: " + now.Problem})
	case was.Failing && !now.Failing:
		supervise.LogChange(e.config.Logger, name, nil)
		e.announce("", nil, api.Event{Kind: api.SourceRecovered, Source: name, Start: was.Since, Summary: name + " has recovered."})
	}
	for _, sentence := range advice {
		if !e.advised[sentence] {
			e.advised[sentence] = true
			e.config.Logger.Warn(sentence, "source", name)
		}
	}
	if e.sources.byName == nil {
		e.sources.byName = map[string]source{}
	}
	e.sources.byName[name] = now
}
