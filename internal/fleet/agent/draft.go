package agent

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/collect/sqltext"
	"github.com/xcloud-sla/xcloud/internal/evidence"
	"github.com/xcloud-sla/xcloud/internal/fleet"
	"github.com/xcloud-sla/xcloud/internal/sampling"
	"github.com/xcloud-sla/xcloud/internal/store"
	"github.com/xcloud-sla/xcloud/internal/supervise"
)

// A draft is what the next message will say beside its queries.
type draft struct {
	log       logStatus
	readings  map[string]sampling.Reading // the latest of each source, less its samples
	running   []collect.Query
	samples   []fleet.Sample
	probes    []fleet.Probe
	crossings []fleet.Crossing
}

type logStatus struct {
	known         bool
	clock, readAt time.Time
	problem       string
	summary       logs.Summary
	pending       []collect.Query
}

// The parts of a message have a share of its size each.
const (
	mostQueryBytes = fleet.MaxMessage / 2
	mostAsideBytes = fleet.MaxMessage / 8 // for the pending queries, and for the running ones
	mostSamples    = 5000
)

// slowestKept is as many as a report lists.
const slowestKept = 5

// write puts the draft and some queries into the spool, as one message if they fit. On an error nothing has changed.
func (a *agent) write(ctx context.Context, log logStatus, queries []collect.Query, checkpoint []byte) error {
	d, next, needs := &a.draft, a.chain, a.orders.Load().Needs
	needs.Slowest = slowestKept
	parts, samples := a.encode(queries, &needs, mostQueryBytes), slices.Collect(slices.Chunk(d.samples, mostSamples))
	letters := make([]store.Letter, max(1, len(parts), len(samples)))
	for i := range letters {
		m := fleet.Message{
			Envelope: fleet.Envelope{Agent: next.Name, Number: max(next.Number+1, time.Now().UnixNano()), After: next.Number},
			Status:   fleet.Status{Earlier: next.Sent, Kept: needs, Problem: log.problem, Summary: log.summary, Probing: a.Sampling.DB != ""},
		}
		m.Failures, m.Advice = d.troubles()
		if i < len(parts) {
			m.Queries, next.Sent = parts[i].Data, next.Sent.Plus(parts[i].count, parts[i].During)
		}
		if i < len(samples) {
			m.Samples = samples[i]
		}
		if i == len(letters)-1 { // the watermark must come after all that it vouches for
			m.Clock, m.ReadAt, m.Probes, m.Crossings = log.clock, log.readAt, d.probes, d.crossings
			m.Pending, m.Running = a.encodeAside(log.pending, &needs), a.encodeAside(d.running, &evidence.Needs{SQL: true, Tags: needs.Tags})
		}
		data, err := m.Encode()
		if err == nil && len(data) > fleet.MaxMessage {
			err = fmt.Errorf("a message has come to %d bytes, and the limit is %d", len(data), fleet.MaxMessage)
		}
		if err != nil {
			return err
		}
		letters[i], next.Number = store.Letter{Number: m.Number, Data: data}, m.Number
	}
	position, err := json.Marshal(next)
	if err != nil {
		return err
	}
	state := []store.Entry{{Name: chainEntry, Value: position}}
	if checkpoint != nil {
		state = append(state, store.Entry{Name: checkpointEntry, Value: checkpoint})
	}
	if err := a.spool.Add(ctx, letters, state...); err != nil {
		return err
	}
	a.chain, d.log, d.samples, d.probes, d.crossings = next, log, nil, nil, nil
	supervise.Nudge(a.spooled)
	return nil
}

func (d *draft) troubles() (failures, advice []string) {
	const longest = 1000
	for _, source := range slices.Sorted(maps.Keys(d.readings)) {
		r := d.readings[source]
		advice = append(advice, r.Advice...)
		if r.Problem != nil {
			failures = append(failures, fmt.Sprintf("%s: %.*v", source, longest, r.Problem))
		}
	}
	return failures, advice
}

type part struct {
	evidence.Batch
	count int
}

// encode halves the queries until each part fits in some bytes.
func (a *agent) encode(queries []collect.Query, needs *evidence.Needs, most int) []part {
	if len(queries) == 0 {
		return nil
	}
	for i := range queries {
		if queries[i].Host == "" {
			queries[i].Host = a.Host
		}
	}
	batch := evidence.Encode(queries, needs)
	switch half := len(queries) / 2; {
	case len(batch.Data) <= most && fleet.Fits(batch.Data):
	case half > 0:
		return append(a.encode(queries[:half], needs, most), a.encode(queries[half:], needs, most)...)
	default:
		batch = evidence.Encode([]collect.Query{abridged(queries[0], needs.Tags)}, needs)
	}
	return []part{{batch, len(queries)}}
}

// abridged keeps of a huge query enough to count it. A verdict that needs its plan will be unknown.
func abridged(q collect.Query, tags []string) collect.Query {
	const longest = 16 << 10
	cut := func(text string) string { return text[:min(len(text), longest)] }
	sql := q.SQL.String()
	q.SQL, q.Plan, q.Labels = collect.Text{Raw: cut(sqltext.Scrub(sql, nil)) + " " + cut(sqltext.TagsOnly(sql, tags))}, collect.Text{}, nil
	q.User, q.Database, q.Application, q.Host, q.Client = cut(q.User), cut(q.Database), cut(q.Application), cut(q.Host), cut(q.Client)
	return q
}

// encodeAside gives as many as fit, the earliest first. Those left out come again.
func (a *agent) encodeAside(queries []collect.Query, needs *evidence.Needs) []byte {
	if parts := a.encode(queries, needs, mostAsideBytes); len(parts) > 0 {
		return parts[0].Data
	}
	return nil
}
