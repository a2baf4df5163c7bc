package logs

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"

	"github.com/xcloud-sla/xcloud/collect/logs/join"
	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
	"github.com/xcloud-sla/xcloud/collect/logs/stamp"
)

// A checkpoint is a byte for its version, then a checkpoint in gob, in gzip.
const checkpointVersion = 1

// These types, and mark, version, cursor, loss and lastNumbers, are stored by the names of their
// fields. A field may be added, but none may be renamed or change its meaning.
type checkpoint struct {
	Sources  []sourceState
	Started  bool
	Unopened []version
	Horizon  int64

	Lanes      []laneState
	Untraced   int64
	Losses     []loss
	OpenLosses int
	Latest     int64

	Hosts    []hostState
	LastHost string
	TickedAt int64
	Output   join.OutputState
}

type sourceState struct {
	Name, Format                          string
	Opening, Head, Before                 mark
	Version                               version
	Offset, Seen                          int64
	Start, HeadEnd, Last, TailTime, After int64
	Skipping, Ignored, Done               bool
	Numbers                               *lastNumbers

	Prefix, Inferred                                    *prefixState
	Lines, Records, Duplicates                          int
	Unread, FirstUnread, Truncated, Translated, Foreign int
	Assumed                                             uint8
	Timed, CutShort                                     bool
}

type prefixState struct {
	Text    string
	Guessed bool
}

type laneState struct {
	Format string
	Cursor cursor
	Leads  bool

	Processes []processState
}

type processState struct {
	PID    uint32
	Cursor cursor
}

type hostState struct {
	Host   string
	Joiner join.State
}

func (f *follower) save(tags []string) ([]byte, error) {
	c := checkpoint{
		Started: f.started, Unopened: f.unopened, Horizon: f.horizon,
		Losses: f.losses.all, OpenLosses: f.losses.open, Latest: f.latest, Untraced: f.lanes.untraced,
		LastHost: f.hosts.lastHost, TickedAt: f.tickedAt, Output: f.out.Save(),
	}
	for _, s := range f.sources {
		c.Sources = append(c.Sources, s.save())
	}
	for lane := range laneFormats {
		c.Lanes = append(c.Lanes, f.lanes.save(lane))
	}
	for _, host := range f.byHost(&f.hosts) {
		c.Hosts = append(c.Hosts, hostState{host, f.hosts.joiners[host].Save(tags)})
	}

	if f.packer == nil {
		f.packer, _ = gzip.NewWriterLevel(nil, gzip.BestSpeed) // only a bad level fails
	}
	saved := bytes.NewBuffer([]byte{checkpointVersion})
	f.packer.Reset(saved)
	err := errors.Join(gob.NewEncoder(f.packer).Encode(&c), f.packer.Close())
	return saved.Bytes(), err
}

func (f *follower) restore(saved []byte) error {
	if saved[0] != checkpointVersion {
		return fmt.Errorf("it has version %d, and this release reads version %d", saved[0], checkpointVersion)
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(saved[1:]))
	if err != nil {
		return err
	}
	unpacked, err := io.ReadAll(unpacker) // all of it, for the checksum
	if err != nil {
		return err
	}
	var c checkpoint
	if err := gob.NewDecoder(bytes.NewReader(unpacked)).Decode(&c); err != nil {
		return err
	}

	f.started, f.unopened, f.horizon = c.Started, c.Unopened, c.Horizon
	f.losses, f.latest = losses{c.Losses, c.OpenLosses}, c.Latest
	f.hosts.lastHost, f.tickedAt, f.out = c.LastHost, c.TickedAt, c.Output.Restore()
	for _, s := range c.Sources {
		f.sources = append(f.sources, s.restore(&f.inputs))
	}
	for _, l := range c.Lanes {
		l.restore(&f.lanes)
	}
	f.lanes.untraced = cmp.Or(c.Untraced, f.lanes.cursors[f.lanes.lead].Time) // an older checkpoint has no processes
	for _, h := range c.Hosts {
		f.adopt(&f.hosts, h.Host, h.Joiner.Restore(&f.out))
	}
	return nil
}

func (l *lanes) save(lane int) laneState {
	state := laneState{Format: laneFormats[lane], Cursor: l.cursors[lane], Leads: lane == l.lead}
	for pid, process := range l.processes {
		if process[lane] != (cursor{}) {
			state.Processes = append(state.Processes, processState{pid, process[lane]})
		}
	}
	return state
}

func (state *laneState) restore(l *lanes) {
	lane := laneOf(state.Format)
	if l.cursors[lane] = state.Cursor; state.Leads {
		l.lead = lane
	}
	for _, p := range state.Processes {
		process := l.processes[p.PID]
		process[lane] = p.Cursor
		l.processes[p.PID] = process
	}
}

func (s *source) save() sourceState {
	r := &s.remarks
	return sourceState{
		Name: s.name, Format: s.format, Opening: s.opening, Head: s.head, Before: s.before, Version: s.version,
		Offset: s.offset, Seen: s.seen, Start: s.start, HeadEnd: s.headEnd, Last: s.last, TailTime: s.tailTime, After: s.after,
		Skipping: s.skipping, Ignored: s.ignored, Done: s.done, Numbers: s.numbers,
		Prefix: savePrefix(s.linePrefix), Inferred: savePrefix(r.Inferred), Lines: s.lines, Records: s.records, Duplicates: s.duplicates,
		Unread: r.Unread, FirstUnread: r.FirstUnread, Truncated: r.Truncated, Translated: r.Translated, Foreign: r.Foreign,
		Assumed: uint8(r.Assumed), Timed: s.timed, CutShort: s.cutShort,
	}
}

func (state *sourceState) restore(in *inputs) *source {
	s := &source{
		file:    file{inputs: in, name: state.Name, format: state.Format, linePrefix: state.Prefix.restore(), start: state.Start, headEnd: state.HeadEnd},
		opening: state.Opening, head: state.Head, position: position{state.Offset, state.Lines, state.Before, state.Skipping},
		seen: state.Seen, version: state.Version, last: state.Last, tailTime: state.TailTime, after: state.After,
		ignored: state.Ignored, done: state.Done,
	}
	s.records, s.duplicates, s.timed, s.cutShort, s.numbers = state.Records, state.Duplicates, state.Timed, state.CutShort, state.Numbers
	s.remarks = pglog.Remarks{
		Unread: state.Unread, FirstUnread: state.FirstUnread, Truncated: state.Truncated, Translated: state.Translated,
		Foreign: state.Foreign, Assumed: stamp.Assumed(state.Assumed), Inferred: state.Inferred.restore(),
	}
	return s
}

func savePrefix(p *pglog.Prefix) *prefixState {
	if p == nil {
		return nil
	}
	return &prefixState{p.Text, p.Guessed}
}

func (state *prefixState) restore() *pglog.Prefix {
	if state == nil {
		return nil
	}
	p, err := pglog.ParsePrefix(state.Text)
	if err != nil { // it only describes the file, whose format is detected again
		p = &pglog.Prefix{Text: state.Text}
	}
	p.Guessed = state.Guessed
	return p
}
