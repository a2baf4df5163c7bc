package logs

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/collect/logs/join"
	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
)

// grace is how long a file may take to turn up under its new name, or a record in a
// better format.
const grace = time.Second

var (
	errGiveWay = errors.New("a better format may have the next record")
	errMissing = errors.New("a file may be in the middle of a rotation")
)

// poll reads all that is new, older files first, and reports whether it got to the end.
func (f *follower) poll() (caughtUp bool) {
	f.problem = f.scan()
	for _, s := range f.sources {
		s.visited = s.ignored
	}
	var waiting [len(laneFormats)]bool
	for i := 0; i < len(f.sources) && f.stopped == nil; i++ {
		s := f.sources[i]
		if s.visited || waiting[s.lane()] {
			continue
		}
		err := f.visit(s, f.isSuperseded(i))
		switch {
		case errors.Is(err, errGiveWay):
			waiting[s.lane()] = true
			continue
		case errors.Is(err, errMissing), f.stopped != nil:
			return false
		case err != nil:
			if f.problem = err; !s.done {
				return false
			}
		}
		if s.visited = true; slices.Contains(waiting[:s.lane()], true) {
			clear(waiting[:s.lane()])
			i = -1
		}
	}
	return f.stopped == nil
}

// visit reads what is new in a source, and makes its last record final if it is time to.
func (f *follower) visit(s *source, superseded bool) error {
	err := f.readBestCopy(s)
	if errors.Is(err, errUnfit) {
		return f.miss(s)
	} else if err != nil {
		return err
	}
	s.missingSince = time.Time{}

	idle := f.now.Sub(time.Unix(0, s.version.Modified)) >= join.Patience || f.latest+int64(f.quiet)-max(s.last, s.tailTime) >= int64(join.Patience)
	closed := s.held != nil && s.held.packed && !s.cutShort
	// A line that stops short in the newest file may go on after any pause, as when a disk was full.
	if superseded && (idle || closed) || s.tailIsWhole() && (superseded || f.now.Sub(s.grewAt) >= join.Patience) {
		if err := f.takeTail(s); err != nil {
			return err
		}
	}
	if done := superseded && s.tail.text == "" && (idle || !s.cutShort); done != s.done {
		if s.done, f.changed = done, true; done && s.cutShort {
			f.lose(s, s.whyCutShort())
		}
	}
	if s.done && (idle || closed) || idle && f.lanes.hasOvertaken(s) {
		s.release()
	}
	if !superseded && s.remarks.Translated > 0 && !s.timed {
		f.problem = cmp.Or(f.problem, s.translated())
	}
	return nil
}

// readBestCopy reads from the fullest file that holds s. It returns errUnfit if none does.
func (f *follower) readBestCopy(s *source) error {
	slices.SortStableFunc(s.copies, func(a, b *entry) int { return cmp.Compare(b.fullness(), a.fullness()) })
	if s.held != nil && !s.held.packed {
		info, err := s.held.file.Stat()
		if err != nil {
			return err
		}
		s.held = &content{file: s.held.file, info: info, origin: s.held.origin} // an abandoned reader may still have the old one
		if i := slices.IndexFunc(s.copies, func(e *entry) bool { return os.SameFile(e.info, info) }); i >= 0 {
			s.name = s.copies[i].name
		}
		if len(s.copies) == 0 || s.copies[0].fullness() <= info.Size()-s.held.origin {
			if err := f.readHeld(s); !errors.Is(err, errUnfit) {
				return err
			}
		}
	}
	for _, e := range s.copies {
		if e.unfit {
			continue
		}
		if s.name = e.name; versionOf(e.info) == s.version && s.isLoaded() && (s.done || e.packed || f.lanes.hasOvertaken(s)) {
			return nil
		}
		c, err := openContent(e.name, e.origin)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		s.release()
		s.held = c
		if err := f.readHeld(s); !errors.Is(err, errUnfit) {
			return err
		}
		e.unfit = os.SameFile(e.info, c.info)
	}
	s.release()
	return errUnfit
}

// fullness puts plain files by their length, before compressed ones.
func (e *entry) fullness() int64 {
	if e.packed || e.unfit {
		return -1
	}
	return e.info.Size() - e.origin
}

// isLoaded is false for a source whose tail has not been read since a restart.
func (s *source) isLoaded() bool { return s.offset+int64(len(s.tail.text)) >= s.seen }

// miss deals with a source that no file holds any more.
func (f *follower) miss(s *source) error {
	if s.done {
		return nil
	}
	if s.missingSince.IsZero() {
		s.missingSince = f.now
	}
	overtaken := f.lanes.hasOvertaken(s) && (s.seen > 0 || s.lane() < f.lanes.lead)
	if !overtaken && (f.blind || f.now.Sub(s.missingSince) < grace) {
		return errMissing
	}
	if err := f.takeTail(s); err != nil {
		return err
	}
	if !overtaken {
		f.lose(s, fmt.Sprintf("%s was truncated or removed after line %d and no full copy was found, so records may have been lost: keep rotated logs until they are read", s.name, s.lines))
	}
	// What is left of it may grow again, as after a power cut. Only time tells what is new there.
	for _, remnant := range f.sources {
		if remnant.opening == s.opening {
			remnant.after = max(remnant.after, s.last)
		}
	}
	if s.done, f.changed = true, true; len(s.copies) == 0 {
		return nil
	}
	s.position, s.seen, s.version, s.head, s.remarks = position{}, 0, version{}, s.opening, pglog.Remarks{}
	s.done, s.missingSince = false, time.Time{}
	for _, e := range s.copies {
		e.unfit, e.retry = false, true
	}
	return errMissing
}
