package logs

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
)

// lastNumbers hold the latest record of recent processes, by the low bits of their IDs.
type lastNumbers [1024]struct{ PID, Number uint32 }

func (f *file) noteNumber(r *pglog.Record) {
	if f.numbers == nil {
		f.numbers = new(lastNumbers)
	}
	last := &f.numbers[int(r.PID)%len(f.numbers)]
	last.PID, last.Number = r.PID, r.Number
}

// skippedBy reports whether some process goes on with a later number than its next.
func (numbers lastNumbers) skippedBy(head []pglog.Record) bool {
	for i := range head {
		r := &head[i]
		if last := &numbers[int(r.PID)%len(numbers)]; last.PID == r.PID && last.Number > 0 {
			if r.Number > last.Number+1 {
				return true
			}
			last.Number = 0
		}
	}
	return false
}

// checkSeam notes a loss if there is proof of records between a server's last file and f.
// Silence is none, since a server may be idle.
func (m *merger) checkSeam(f *file) {
	s := f.server
	before := s.ended[f.format]
	covered := slices.ContainsFunc(s.open, func(other *file) bool { return other.records > 0 })
	if before == nil || covered || before.end+lead < s.lastTime || f.start <= s.lastTime {
		return
	}
	var reason string
	switch name := m.missingRotation(before.name, f.name); {
	case before.cutShort:
		reason = before.whyCutShort()
	case name != "":
		reason = name + " is missing from the rotated logs: add it, even if it is empty"
	case before.numbers != nil && before.numbers.skippedBy(f.queue[0].Records):
		reason = fmt.Sprintf("a session's line numbers skip between %s and %s: add the log that was written between them", before.name, f.name)
	default:
		return
	}
	if !slices.ContainsFunc(m.lost.all, func(l loss) bool { return l.From == s.lastTime && l.To == f.start }) { // in another format
		m.lost.begin(s.lastTime, f.start, reason)
	}
}

// checkSeam does the same for the first records of s. The file between may have come and gone while the follower was down.
func (f *follower) checkSeam(s *source, head []pglog.Record) {
	for _, before := range f.sources {
		if before == s {
			return
		}
		if before.numbers == nil || before.lane() != s.lane() {
			continue
		}
		covered := before.last+lead < f.latest || head[0].Time <= f.latest || f.losses.open > 0
		if !covered && before.numbers.skippedBy(head) {
			f.losses.begin(f.latest, head[0].Time, fmt.Sprintf(
				"a session's line numbers skip between %s and %s, so records were lost: keep rotated logs until they are read", before.name, s.name))
		}
		before.numbers = nil
	}
}

var rotatedName = regexp.MustCompile(`(?s)^(.*?)(?:\.(\d{1,3}))?(?:\.gz|\.zst|\.bz2)?$`)

// A rotation is a file's place among logrotate's numbered copies. The live file's age is 0.
type rotation struct {
	base string
	age  int
}

func rotationOf(name string) rotation {
	parts := rotatedName.FindStringSubmatch(name)
	age, _ := strconv.Atoi(parts[2])
	return rotation{parts[1], age}
}

// missingRotation names a copy that lies between two files and is not among the inputs.
func (m *merger) missingRotation(older, newer string) string {
	from, to := rotationOf(older), rotationOf(newer)
	for r := (rotation{from.base, from.age - 1}); r.base == to.base && r.age > to.age; r.age-- {
		if !slices.ContainsFunc(m.all, func(f *file) bool { return rotationOf(f.name) == r }) {
			return fmt.Sprintf("%s.%d", r.base, r.age)
		}
	}
	return ""
}
