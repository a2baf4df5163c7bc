package logs

import (
	"fmt"
	"path/filepath"
	"slices"
	"time"
)

const (
	// rotationSlack is how far the end of a file may pass the start of the next.
	rotationSlack = int64(100 * time.Millisecond)
	// folderPause is the longest silence across which a log continues in another folder.
	folderPause = int64(time.Minute)
)

// admit opens a file and decides whose log it is. It belongs to a server if it
// repeats that server's records, or starts where they end.
func (m *merger) admit(f *file) error {
	if err := f.open(); err != nil {
		return err
	}
	if len(f.queue) == 0 {
		return fmt.Errorf("%s: the file was emptied while others were read: copy the logs first", f.name)
	}
	position := -1
	for _, other := range m.open {
		if f.server != nil && f.server != other.server {
			continue
		}
		repeats, leads, err := f.link(other)
		if err != nil {
			return err
		}
		if repeats {
			f.server = other.server
		}
		if i := slices.Index(other.server.open, other); leads && (position < 0 || i < position) {
			position = i
		}
	}
	if f.server == nil {
		var err error
		if f.server, err = m.serverContinuedBy(f); err != nil {
			return err
		}
	}
	m.checkSeam(f)
	if position < 0 {
		position = len(f.server.open)
	}
	f.server.open, f.server.lastFile = slices.Insert(f.server.open, position, f), f.name
	m.open = append(m.open, f)
	return nil
}

// serverContinuedBy picks, of the servers whose log has ended when f starts, the
// one with the most similar file name. Failing that, it adds a server.
func (m *merger) serverContinuedBy(f *file) (*server, error) {
	var best *server
	for _, s := range m.servers {
		end := s.lastTime
		for _, other := range s.open {
			rest, err := other.ahead(f.start+rotationSlack, 1)
			if err != nil {
				return nil, err
			}
			end = max(end, other.head().Time)
			for _, r := range rest {
				end = max(end, r.Time)
			}
		}
		nearby := filepath.Dir(s.lastFile) == filepath.Dir(f.name) || f.start-end <= folderPause
		if end <= f.start+rotationSlack && nearby && (best == nil || sharedStart(s.lastFile, f.name) > sharedStart(best.lastFile, f.name)) {
			best = s
		}
	}
	if best == nil {
		best = &server{hosts: newHosts(), ended: map[string]*file{}}
		m.servers = append(m.servers, best)
	}
	return best, nil
}

func sharedStart(a, b string) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}
