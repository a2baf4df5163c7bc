package live

import (
	"context"
	"slices"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/internal/pack"
	"github.com/xcloud-sla/xcloud/internal/store"
)

// A Series is one group of one SLA, through all its versions. It never changes.
type Series struct {
	ID  int // from 1
	SLA string
	// Labels are the group's fields, and then any that the SLA's `where` fixes.
	Labels []collect.Tag

	group []string // the values of the former
}

func (s *Series) String() string {
	text := s.SLA
	for _, label := range s.Labels {
		text += " " + label.Key + "=" + label.Value
	}
	return text
}

// Group gives the labels as JSON has them.
func (s *Series) Group() map[string]string {
	group := make(map[string]string, len(s.Labels))
	for _, label := range s.Labels {
		group[label.Key] = label.Value
	}
	return group
}

// A Filter selects series. The zero value selects all.
type Filter struct {
	ID     int           // or 0
	SLA    string        // or empty
	Labels []collect.Tag // which it must all have
}

// All reports whether the filter is the zero value.
func (f Filter) All() bool { return f.ID == 0 && f.SLA == "" && len(f.Labels) == 0 }

// Selects reports whether a series passes.
func (f Filter) Selects(s *Series) bool {
	lacks := func(label collect.Tag) bool { return !slices.Contains(s.Labels, label) }
	return (f.ID == 0 || f.ID == s.ID) && (f.SLA == "" || f.SLA == s.SLA) && !slices.ContainsFunc(f.Labels, lacks)
}

// series describes one of the term's groups, with no ID.
func (t *term) series(group []string) *Series {
	s := &Series{SLA: t.sla.Name, Labels: make([]collect.Tag, len(group), len(group)+len(t.pins)), group: group}
	for i, value := range group {
		s.Labels[i] = collect.Tag{Key: t.sla.Per[i].Name, Value: value}
	}
	s.Labels = append(s.Labels, t.pins...)
	return s
}

// groupOf reports whether a series is one of the term's.
func (t *term) groupOf(s *Series) ([]string, bool) {
	return s.group, s.SLA == t.sla.Name && len(s.group) == len(t.sla.Per) &&
		slices.Equal(s.group[:len(t.sla.Tenant)], t.sla.Tenant) && slices.Equal(s.Labels, t.series(s.group).Labels)
}

func (s *Series) name() string {
	w := make(pack.Writer, 0, 64)
	w.Text(s.SLA)
	w.Count(len(s.group))
	packTags(&w, s.Labels)
	return string(w)
}

func packTags(w *pack.Writer, tags []collect.Tag) {
	w.Count(len(tags))
	for _, tag := range tags {
		w.Text(tag.Key)
		w.Text(tag.Value)
	}
}

func unpackTags(r *pack.Reader) (tags []collect.Tag) {
	for range r.Len() {
		tags = append(tags, collect.Tag{Key: r.Text(), Value: r.Text()})
	}
	return tags
}

// A registry numbers the series.
type registry struct {
	all    []*Series // which only grows, so a copy of the slice can be shared
	since  []int64   // the start of the first window of each
	byName map[string]*Series
}

func (g *registry) restore(ctx context.Context, s *store.Store) error {
	names, err := s.Series(ctx)
	g.byName = make(map[string]*Series, len(names))
	for _, n := range names {
		r := pack.NewReader(string(n.Name))
		series := &Series{ID: n.ID, SLA: r.Text()}
		fields := r.Below(len(n.Name))
		series.Labels = unpackTags(r)
		if r.Err != nil || fields > len(series.Labels) || n.ID != len(g.all)+1 {
			return pack.ErrDamaged
		}
		for _, label := range series.Labels[:fields] {
			series.group = append(series.group, label.Value)
		}
		g.all, g.since, g.byName[string(n.Name)] = append(g.all, series), append(g.since, n.Since), series
	}
	return err
}

// seriesOf finds or adds the series of a term's group, which has a window or a line that starts at some time.
func (e *Engine) seriesOf(t *term, group []string, start int64) *Series {
	g, described := &e.series, t.series(group)
	name := described.name()
	s := g.byName[name]
	if s == nil {
		s, described.ID = described, len(g.all)+1
		g.all, g.since, g.byName[name] = append(g.all, s), append(g.since, start+1), s
	}
	if start < g.since[s.ID-1] {
		g.since[s.ID-1], e.change.Series = start, append(e.change.Series, store.Name{ID: s.ID, Name: []byte(name), Since: start})
	}
	return s
}
