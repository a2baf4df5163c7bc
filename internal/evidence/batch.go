package evidence

import (
	"fmt"
	"sync"
	"time"
	"unsafe"

	"github.com/xcloud-sla/xcloud/calendar"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/sqltext"
	"github.com/xcloud-sla/xcloud/internal/pack"
)

const version = 1

// The flags that follow a query's Outcome, in its low two bits.
const (
	hasLockWait = 4 << iota
	hasSQL
	hasPlan
	hasLabels
	hasQueueWait
	hasPlace // but no plan
	flagLimit
)

// A Batch is some queries, encoded.
type Batch struct {
	During calendar.Range // holds the end of each
	Data   []byte
}

type owner struct{ user, database, application, host, client string }

// owners is a dictionary that first tries each user's latest, since hashing five texts is slow.
type owners struct {
	numbers map[owner]int
	latest  map[string]numbered
}

type numbered struct {
	*owner
	number int
}

func (d owners) isNew(w *pack.Writer, o owner) bool {
	if last := d.latest[o.user]; last.owner != nil && *last.owner == o {
		w.Count(last.number)
		return false
	}
	added := isNew(w, d.numbers, o)
	d.latest[o.user] = numbered{new(o), d.numbers[o]}
	return added
}

// Encode gives the batch of some queries, of which there must be one or more.
// It replaces their plans with the scrubbed form, which is quicker to read again.
func Encode(queries []collect.Query, needs *Needs) Batch {
	texts, first := needs.strip(queries), queries[0].End.UnixMilli()
	b := Batch{During: calendar.Range{Start: first, End: first}}
	w := make(pack.Writer, 0, 16+8*len(queries))
	w.Count(len(queries))
	owners, statements, files := owners{map[owner]int{}, map[string]numbered{}}, map[string]int{}, map[string]int{}
	previous, slowest := int64(0), needs.slowest(queries)
	for i := range queries {
		q := &queries[i]
		var text stripped
		if texts != nil {
			text = texts[i]
		}
		placed := len(slowest) > 0 && slowest[0] == i
		if placed {
			slowest, placed = slowest[1:], text.plan == ""
			if placed {
				text.sql = sqltext.Scrub(q.SQL.String(), needs.Tags)
			}
		}
		labels := needs.labels(q)
		w.Count(int(q.Outcome) | flag(q.LockWait != 0, hasLockWait) | flag(text.sql != "", hasSQL) | flag(text.plan != "", hasPlan) | flag(labels != nil, hasLabels) |
			flag(q.QueueWait != 0, hasQueueWait) | flag(placed, hasPlace))
		end, at := q.End.UnixNano(), q.End.UnixMilli()
		b.During = calendar.Range{Start: min(b.During.Start, at), End: max(b.During.End, at+1)}
		writeNanos(&w, end-previous)
		writeNanos(&w, int64(q.Latency))
		previous = end
		if q.LockWait != 0 {
			writeNanos(&w, int64(q.LockWait))
		}
		if q.QueueWait != 0 {
			writeNanos(&w, int64(q.QueueWait))
		}
		if owners.isNew(&w, owner{q.User, q.Database, q.Application, q.Host, q.Client}) {
			for _, name := range [...]string{q.User, q.Database, q.Application, q.Host, q.Client} {
				w.Text(name)
			}
		}
		if text.sql != "" && isNew(&w, statements, text.sql) {
			w.Text(text.sql)
		}
		if text.plan != "" {
			q.SQL, q.Plan = collect.Text{Raw: text.sql}, collect.Text{Raw: text.plan}
			w.Text(text.plan)
		}
		if text.plan != "" || placed {
			if isNew(&w, files, q.Place.File) {
				w.Text(q.Place.File)
			}
			w.Count(q.Place.Line)
		}
		if labels != nil {
			w.Count(len(labels))
		}
		for _, label := range labels {
			w.Text(label.Key)
			w.Text(label.Value)
		}
	}
	b.Data = pack.Compress([]byte{version}, w)
	return b
}

func flag(set bool, bit int) int {
	if set {
		return bit
	}
	return 0
}

// isNew writes a value's number in a dictionary, and reports whether the value must follow.
func isNew[Value comparable](w *pack.Writer, dictionary map[Value]int, v Value) bool {
	number, known := dictionary[v]
	if !known {
		number = len(dictionary)
		dictionary[v] = number
	}
	w.Count(number)
	return !known
}

func lookUp[Value any](r *pack.Reader, dictionary *[]Value, read func() Value) Value {
	number := r.Below(len(*dictionary) + 1)
	if number == len(*dictionary) {
		*dictionary = append(*dictionary, read())
	}
	return (*dictionary)[number]
}

// writeNanos is short for the whole milliseconds and microseconds that logs give.
func writeNanos(w *pack.Writer, v int64) {
	switch {
	case v%1e6 == 0:
		w.Int(v / 1e6 << 2)
	case v%1e3 == 0:
		w.Int(v/1e3<<2 | 1)
	default:
		w.Int(2)
		w.Int(v)
	}
}

func readNanos(r *pack.Reader) int64 {
	switch v := r.Int(); v & 3 {
	case 0:
		return v >> 2 * 1e6
	case 1:
		return v >> 2 * 1e3
	}
	return r.Int()
}

const worthKeeping = 64

var spares sync.Pool // of *[]collect.Query, cleared

// Release gives back what Decode gave, to be filled again. Allocating it is half the cost of reading evidence.
func Release(queries []collect.Query) {
	clear(queries)
	if cap(queries) >= worthKeeping {
		spares.Put(&queries)
	}
}

func blank(count int) []collect.Query {
	if count >= worthKeeping {
		if spare, _ := spares.Get().(*[]collect.Query); spare != nil && cap(*spare) >= count {
			return (*spare)[:count]
		}
	}
	return make([]collect.Query, count, count+count/8)
}

// Decode undoes Encode.
func Decode(data []byte) ([]collect.Query, error) {
	if len(data) == 0 || data[0] != version {
		return nil, fmt.Errorf("the batch is not of format %d: a newer xcloud may have written it", version)
	}
	plain, err := pack.Decompress(data[1:])
	if err != nil {
		return nil, err
	}
	r := pack.NewReader(unsafe.String(unsafe.SliceData(plain), len(plain)))
	queries := blank(r.Below(len(plain)/4 + 1)) // each takes four bytes or more
	var owners []owner
	var statements, files []string
	end := int64(0)
	for i := range queries {
		q, flags := &queries[i], r.Below(flagLimit)
		end += readNanos(r)
		q.Outcome, q.End, q.Latency = collect.Outcome(flags&3), time.Unix(0, end).UTC(), time.Duration(readNanos(r))
		if flags&hasLockWait != 0 {
			q.LockWait = time.Duration(readNanos(r))
		}
		if flags&hasQueueWait != 0 {
			q.QueueWait = time.Duration(readNanos(r))
		}
		o := lookUp(r, &owners, func() owner { return owner{r.Text(), r.Text(), r.Text(), r.Text(), r.Text()} })
		q.User, q.Database, q.Application, q.Host, q.Client = o.user, o.database, o.application, o.host, o.client
		if flags&hasSQL != 0 {
			q.SQL.Raw = lookUp(r, &statements, r.Text)
		}
		if flags&hasPlan != 0 {
			q.Plan.Raw = r.Text()
		}
		if flags&(hasPlan|hasPlace) != 0 {
			q.Place = collect.Place{File: lookUp(r, &files, r.Text), Line: int(r.Uint())}
		}
		if flags&hasLabels != 0 {
			for range r.Len() {
				q.Labels = append(q.Labels, collect.Tag{Key: r.Text(), Value: r.Text()})
			}
		}
	}
	return queries, r.Err
}
