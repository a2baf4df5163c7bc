package store_test

import (
	"crypto/rand"
	"fmt"
	"math"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/internal/store"
)

var data = []byte("\x00\xff data")

func windows(count int) (all []store.Window) {
	for i := range count {
		all = append(all, store.Window{
			WindowKey: store.WindowKey{End: 1<<40 + int64(i), Series: i % 2}, Start: int64(i), Status: []string{"met", "violated"}[i%2], Data: data,
		})
	}
	return all
}

var everyWindow = store.WindowQuery{After: store.WindowKey{End: math.MinInt64}, Before: store.WindowKey{End: math.MaxInt64}, Limit: math.MaxInt}

func TestRowsAreReadAsWrittenAndPruned(t *testing.T) {
	onEach(t, func(t *testing.T, s *store.Store) {
		const big = 1 << 40
		during := calendar.Range{Start: 0, End: big}
		c := &store.Change{
			State: []store.Entry{{"a", data}}, Contracts: []store.Entry{{"hash", data}}, Receipts: []store.Receipt{{"post", data, big}},
			Evidence: []store.Evidence{{Seq: big, During: during, Data: data}},
			Gauges:   []store.Name{{ID: 1, Name: data}}, Series: []store.Name{{1, data, math.MinInt64}},
			Samples: []store.Sample{{1, 4, math.Inf(1)}, {1, 3, 0.1}, {1, 2, math.NaN()}, {1, 1, -1}},
			Windows: windows(4), Scenes: []store.Scene{{during, data}}, Fingerprints: []store.Fingerprint{{math.MinInt64, big}},
			Statements: []store.Statement{{store.StatementKey{big, 1}, 1, data}, {store.StatementKey{big, 1}, 2, data}},
			Events:     []store.Event{{Key: "k", Document: data}, {Key: "k", Document: data}, {Document: data}, {Document: data}},
		}
		c.Windows[0].Plans = data
		must(t, s.Commit(ctx, c))
		must(t, s.Commit(ctx, c))

		for _, read := range []any{got(s.State(ctx, "a")), got(s.Contract(ctx, "hash")), got(s.Receipt(ctx, "post")),
			got(s.EvidenceData(ctx, big)), got(s.Scene(ctx, during)), got(s.Plans(ctx, c.Windows[0].WindowKey))} {
			expect(t, read, data)
		}
		expect(t, got(s.Evidence(ctx, during, 0)), []store.Evidence{{Seq: big, During: during, Size: 7}})
		expect(t, got(s.EvidenceSize(ctx)), int64(7))
		expect(t, got(s.EvidenceCut(ctx, 1)), int64(big))
		expect(t, got(s.Gauges(ctx)), c.Gauges)
		expect(t, got(s.Series(ctx)), c.Series)
		expect(t, got(s.Fingerprints(ctx)), c.Fingerprints)
		expect(t, got(s.Samples(ctx, 1, 3, 4, 2)), []store.Sample{c.Samples[3], c.Samples[2], c.Samples[1], c.Samples[0]})
		expect(t, got(s.Baselines(ctx, 0, big, 5)), []calendar.Range{during})
		expect(t, got(s.Statements(ctx, store.StatementQuery{Before: store.StatementKey{Start: math.MaxInt64}, Limit: 5})), c.Statements[1:])
		expect(t, got(s.Revisions(ctx, c.Statements[0].StatementKey)), c.Statements)
		expect(t, got(s.Windows(ctx, everyWindow)), windows(4))
		q := everyWindow
		q.Series, q.Violated, q.NewestFirst = []int{0, 1}, true, true
		expect(t, got(s.Windows(ctx, q)), []store.Window{c.Windows[3], c.Windows[1]})
		events, err := s.Events(ctx, 0, 10)
		expect(t, got(len(events), err), 3)
		expect(t, got(s.LastEvent(ctx)), events[2].ID)

		expect(t, got(s.Prune(ctx, store.Horizon{Evidence: big, Windows: big + 1, Receipts: big, Events: big}, 1)), false)
		expect(t, got(s.Windows(ctx, everyWindow)), c.Windows[2:])
		expect(t, got(s.Samples(ctx, 1, 0, 9, 0)), []store.Sample{c.Samples[1], c.Samples[0]})
		expect(t, got(s.EvidenceSize(ctx)), int64(0))
		expect(t, got(s.Receipt(ctx, "post")), []byte(nil))
		must(t, s.Commit(ctx, &store.Change{Events: []store.Event{{Document: data}}}))
		later, err := s.Events(ctx, events[2].ID, 10)
		expect(t, got(len(later), err), 1)
	})
}

func TestAFailedChangeLeavesNothing(t *testing.T) {
	onEach(t, func(t *testing.T, s *store.Store) {
		c := setting("half")
		c.Statements = []store.Statement{{Document: nil}}
		expect(t, s.Commit(ctx, c) != nil, true)
		expect(t, got(s.State(ctx, "x")), []byte(nil))
		must(t, s.Commit(ctx, setting("whole")))
	})
}

func TestAnyStringIsAKey(t *testing.T) {
	long := ""
	for range 1000 {
		long += rand.Text()
	}
	onEach(t, func(t *testing.T, s *store.Store) {
		names := []string{"a", "a\x00", "a\x00b", "\xff\xfe", `\x61`, `'\`, long + "1", long + "2"}
		for i, name := range names {
			value, arrival := []byte{byte(i)}, store.ArrivalKey{Agent: name, Number: 1}
			reject := store.Reject{Key: name, Agent: name, Reason: name}
			must(t, s.Commit(ctx, &store.Change{
				State: []store.Entry{{name, value}}, Receipts: []store.Receipt{{name, value, 0}}, Events: []store.Event{{Key: name, Document: value}},
			}))
			must(t, s.Deliver(ctx, []store.Arrival{{ArrivalKey: arrival, Data: value}}, []store.Reject{reject}))
			expect(t, got(s.State(ctx, name)), value)
			expect(t, got(s.Receipt(ctx, name)), value)
			expect(t, got(s.ArrivalData(ctx, arrival)), value)
			expect(t, got(s.Arrivals(ctx, 5)), []store.Arrival{{ArrivalKey: arrival, Size: 1}})
			_, latest, err := s.Rejects(ctx, 1)
			expect(t, got(latest, err), []store.Reject{reject})
			must(t, s.Commit(ctx, &store.Change{Taken: []store.ArrivalKey{arrival}}))
		}
		events, err := s.Events(ctx, 0, 100)
		expect(t, got(len(events), err), len(names))
	})
}

func TestInbox(t *testing.T) {
	onEach(t, func(t *testing.T, s *store.Store) {
		a2, b1, b2 := store.ArrivalKey{"a", 2}, store.ArrivalKey{"B", 1}, store.ArrivalKey{"B", 2}
		must(t, s.Deliver(ctx, []store.Arrival{{ArrivalKey: a2, After: 1, Skew: -5, Data: data}, {ArrivalKey: b2}, {ArrivalKey: b1}}, nil))
		must(t, s.Deliver(ctx, []store.Arrival{{ArrivalKey: a2, Data: []byte("again")}}, nil))
		all := []store.Arrival{{ArrivalKey: b1}, {ArrivalKey: b2}, {ArrivalKey: a2, After: 1, Skew: -5, Size: 7}}
		expect(t, got(s.Arrivals(ctx, 2)), all[:2])
		expect(t, got(s.ArrivalData(ctx, a2)), data)
		c := &store.Change{Taken: []store.ArrivalKey{b1, b2}, Rejects: []store.Reject{{Key: "b"}}}
		expect(t, c.Rows(), 3)
		must(t, s.Commit(ctx, c))
		expect(t, got(s.Arrivals(ctx, 5)), all[2:])
		count, latest, err := s.Rejects(ctx, 0)
		expect(t, got([]int{int(count), len(latest)}, err), []int{1, 0})
	})
}

func TestConcurrentDeliveriesCountEachOnce(t *testing.T) {
	onEach(t, func(t *testing.T, s *store.Store) {
		var group errgroup.Group
		for sender := range 6 {
			var arrivals []store.Arrival
			var rejects []store.Reject
			for i := range 200 {
				arrivals = append(arrivals, store.Arrival{ArrivalKey: store.ArrivalKey{Number: int64((i + 50*sender) % 200)}})
				rejects = append(rejects, store.Reject{Key: fmt.Sprint(sender, i)}, store.Reject{Key: fmt.Sprint(sender, i)})
			}
			group.Go(func() error { return s.Deliver(ctx, arrivals, rejects) })
		}
		must(t, group.Wait())
		arrivals, err := s.Arrivals(ctx, 5000)
		expect(t, got(len(arrivals), err), 200)
		count, latest, err := s.Rejects(ctx, 5000)
		expect(t, got([]int{int(count), len(latest)}, err), []int{1200, 1000})
		expect(t, latest[0].Key[1:], " 199")
	})
}

func TestASQLiteLedgerKeepsItsID(t *testing.T) {
	id := func(folder string) any {
		s, err := store.Open(ctx, folder)
		must(t, err)
		defer s.Close()
		expect(t, []bool{s.Shared(), s.Leads()}, []bool{false, true})
		return got(s.ID(ctx))
	}
	folder := t.TempDir()
	expect(t, id(folder), id(folder))
	expect(t, id(folder) == id(t.TempDir()), false)
}
