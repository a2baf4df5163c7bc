package logs

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
)

// maxAbsent is how many sources are remembered after their files have gone.
const maxAbsent = 32

// An entry is a file at the path, and what it was found to hold.
type entry struct {
	listed
	packed bool
	origin int64

	source  *source // nil if it has none, and then at most one of the next two is set
	skipped error
	problem error
	unfit   bool // it starts as its source does, but lacks what was read of that
	settled bool // what is added to it cannot make it a log
	retry   bool // it could not be read
}

// A roster knows the files at a path, and which of them hold the same text.
type roster struct {
	inputs
	path    string
	sources []*source // in the order to read them
	entries []*entry

	started  bool      // the siblings that came before are known
	unopened []version // those of them that could not be read
	horizon  int64     // the latest time in a source that is forgotten

	changed bool // since the last checkpoint
	stale   bool // something changed since the last preview
	blind   bool // the path could not be listed, so an absent file need not be gone
}

// scan brings the roster up to date, and returns what keeps it from being complete.
func (r *roster) scan() error {
	for {
		known := len(r.sources)
		problem := r.list()
		if len(r.sources) == known {
			r.forgetAbsent()
			return problem
		}
		// A new file may mean that older ones grew or moved while they were listed.
		unbegun := len(r.sources)
		for unbegun > 0 && r.sources[unbegun-1].seen == 0 && r.sources[unbegun-1].offset == 0 {
			unbegun--
		}
		slices.SortStableFunc(r.sources[unbegun:], func(a, b *source) int {
			return cmp.Or(cmp.Compare(a.start, b.start), cmp.Compare(a.headEnd, b.headEnd), cmp.Compare(a.version.Modified, b.version.Modified))
		})
	}
}

func (r *roster) list() error {
	files, problem := listPath(r.path)
	r.blind = problem != nil && len(files) == 0
	before := make(map[string]*entry, len(r.entries))
	for _, e := range r.entries {
		before[e.name] = e
	}
	r.stale = r.stale || len(files) != len(r.entries)
	r.entries = r.entries[:0]
	for _, s := range r.sources {
		s.copies = s.copies[:0]
	}
	for _, file := range files {
		e := r.refresh(file, before[file.name])
		r.entries, problem = append(r.entries, e), cmp.Or(problem, e.problem)
		if e.source != nil {
			e.source.copies = append(e.source.copies, e)
		}
	}
	if !r.started && (!r.blind || errors.Is(problem, fs.ErrNotExist)) {
		r.started, r.changed = true, true
	}
	mayBeLog := func(e *entry) bool { return !errors.Is(e.skipped, pglog.ErrNotALog) }
	if problem == nil && len(files) > 0 && !slices.ContainsFunc(r.entries, mayBeLog) {
		return r.entries[0].skipped
	}
	return problem
}

// refresh looks into a file only if it has changed since old.
func (r *roster) refresh(file listed, old *entry) *entry {
	e := &entry{listed: file}
	if file.role == sibling && slices.Contains(r.unopened, versionOf(file.info)) {
		return e
	}
	if old != nil && !old.retry && os.SameFile(old.info, file.info) {
		if versionOf(old.info) == versionOf(file.info) || old.settled && file.info.Size() >= old.info.Size() {
			old.info = file.info
			return old
		}
		e.origin = old.origin
	}
	err := r.identify(e)
	switch e.retry = err != nil; {
	case err == nil, errors.Is(err, fs.ErrNotExist): // it was rotated just now
	case file.role == sibling && !r.started:
		r.unopened = append(r.unopened, versionOf(file.info))
	default:
		e.problem = err
	}
	r.stale = r.stale || old == nil || (old.skipped == nil) != (e.skipped == nil)
	return e
}

// identify finds the source that a file holds, which may be a new one.
func (r *roster) identify(e *entry) error {
	c, err := openContent(e.name, e.origin)
	if err != nil {
		return err
	}
	defer c.file.Close()
	e.info, e.packed, e.origin = c.info, c.packed, c.origin
	for _, size := range []int{4 * markLen, chunkSize} { // the first is cheap, and enough for most known files
		head, err := c.head(size)
		if err != nil {
			return fmt.Errorf("%s: %w", e.name, err)
		}
		n := openingLen(head)
		if size < chunkSize && len(head) == size && (n == 0 || n+markLen > size) {
			continue
		}
		opening, marked := markOf(head[:n]), head[:min(len(head), n+markLen)]
		if n > 0 && r.recognise(e, opening, marked) {
			break
		}
		if size == chunkSize {
			r.admit(e, &source{opening: opening, head: markOf(marked)}, head)
		}
	}
	return nil
}

func (r *roster) recognise(e *entry, opening mark, head string) bool {
	for _, s := range r.sources {
		switch {
		case s.opening != opening:
		case len(head) < s.head.Len: // it may be a copy in the making
			e.source, e.unfit = s, true
		case markOf(head[:s.head.Len]) == s.head:
			e.source, e.unfit, s.head = s, false, markOf(head)
			return true
		}
	}
	return e.source != nil
}

// admit adds the source of a file that holds no known one, if it is a log.
func (r *roster) admit(e *entry, s *source, head string) {
	s.file = file{inputs: &r.inputs, name: e.name, named: e.role == named}
	s.version.Modified = e.info.ModTime().UnixNano()
	if s.ignored = e.role == sibling && !r.started; s.ignored {
		if s.done = true; s.opening.Len == 0 {
			return
		}
	} else if err := s.examine(head, e.info.ModTime()); errors.Is(err, errUnready) {
		return
	} else if err != nil {
		e.problem, e.settled = s.refuse(err), len(head) == chunkSize && !e.packed
		e.skipped = s.skipped
		return
	}
	if s.start <= r.horizon {
		s.after = r.horizon
	}
	e.source, r.sources, r.changed = s, append(r.sources, s), true
}

// forgetAbsent keeps a checkpoint from growing with every rotation.
func (r *roster) forgetAbsent() {
	absent := func(s *source) bool { return s.done && len(s.copies) == 0 && s.held == nil }
	excess := -maxAbsent
	for _, s := range r.sources {
		if absent(s) {
			excess++
		}
	}
	r.sources = slices.DeleteFunc(r.sources, func(s *source) bool {
		if excess <= 0 || r.blind || !absent(s) {
			return false
		}
		excess, r.horizon = excess-1, max(r.horizon, s.last, s.after)
		return true
	})
}

// isSuperseded reports whether the server has gone on to a newer file of the same format.
func (r *roster) isSuperseded(i int) bool {
	return slices.ContainsFunc(r.sources[i+1:], func(newer *source) bool { return !newer.ignored && newer.lane() == r.sources[i].lane() })
}
