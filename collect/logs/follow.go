package logs

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
)

const (
	pollInterval = 250 * time.Millisecond
	updateBytes  = 4 << 20
)

// FollowOptions say how to read a log, and where to go on from.
type FollowOptions struct {
	Options                    // Stdin and Progress are not used
	Checkpoint []byte          // from the last Update that the caller stored; nil on a first start
	Tags       func() []string // sqlcommenter keys that must survive in a checkpoint; may be nil
	// Spare may give back the Queries of earlier updates, cleared, to be filled again.
	Spare <-chan []collect.Query

	Every       time.Duration // between looks at the log; a quarter of a second if zero
	UpdateBytes int           // of text between updates, when catching up; 4 MiB if zero
}

// An Update is what a followed log has gained.
type Update struct {
	// Queries are final. Each is in exactly one Update, across restarts from that
	// Update's Checkpoint. One that was held in a checkpoint has lost its literals.
	// The caller may keep and modify the slice.
	Queries []collect.Query
	// Pending is what Read would add if the log ended here: what is waiting to be
	// joined, and the last record. It replaces the previous Pending.
	Pending []collect.Query
	// Summary is of everything followed so far, Pending included. Its Files are the latest.
	Summary Summary
	// Clock is how far the log has been read, in its own time: the latest record's time,
	// plus the real time for which this process has since seen it quiet. It is zero
	// before any record, and stands still while Problem is set.
	Clock time.Time
	// CaughtUp is true if all that was written has been read.
	CaughtUp bool
	// Checkpoint is nil if nothing changed since the last Update. It holds no SQL literal.
	Checkpoint []byte
	// Problem is why the log, or a part of it, cannot be read now. Follow keeps trying.
	Problem error
}

// Follow reads the log of one server as it grows and is rotated. path is a file, a
// folder or a glob. yield is called after each look.
//
// It returns nil when ctx ends, or else the error of yield, of an option or of the checkpoint.
func Follow(ctx context.Context, path string, opts FollowOptions, yield func(Update) error) error {
	f, err := newFollower(ctx, path, opts, yield)
	if err != nil {
		return err
	}
	defer func() {
		for _, s := range f.sources {
			s.release()
		}
	}()
	ticker := time.NewTicker(cmp.Or(opts.Every, pollInterval))
	defer ticker.Stop()
	for ctx.Err() == nil {
		sincePoll := time.Since(f.now)
		f.now, f.clock = f.now.Add(sincePoll), opts.clock()
		caughtUp := f.poll() && f.problem == nil
		if caughtUp && f.listening {
			f.quiet += sincePoll
			f.passTime()
		}
		f.listening = caughtUp
		if err := f.report(caughtUp); err != nil && !errors.Is(err, errEnded) {
			return err
		}
		select {
		case <-ctx.Done():
		case <-ticker.C:
		}
	}
	return nil
}

var errEnded = errors.New("the context has ended")

// A follower is the state of one call to Follow.
type follower struct {
	ctx   context.Context
	tags  func() []string
	spare <-chan []collect.Query
	yield func(Update) error

	roster
	joining
	hosts  hosts
	lanes  lanes
	losses losses
	latest int64 // the time of the latest final record

	now       time.Time     // when this poll began
	listening bool          // the last poll found all there was, and no record has come since
	quiet     time.Duration // since the last record, while listening
	problem   error
	stopped   error // why Follow is to return

	reporting
}

// hear ends the quiet.
func (f *follower) hear() { f.quiet, f.listening = 0, false }

func newFollower(ctx context.Context, path string, opts FollowOptions, yield func(Update) error) (*follower, error) {
	if path == "" || path == "-" {
		return nil, errors.New("no log to follow: name a file, a folder or a glob")
	}
	if _, err := filepath.Match(path, ""); err != nil && !exists(path) {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	in, err := opts.inputs()
	if err != nil {
		return nil, err
	}
	f := &follower{ctx: ctx, tags: opts.Tags, spare: opts.Spare, yield: yield, roster: roster{inputs: in, path: path, stale: true}, hosts: newHosts(), now: time.Now()}
	f.lanes.processes = map[uint32]cursors{}
	if f.tags == nil {
		f.tags = func() []string { return nil }
	}
	if len(opts.Checkpoint) > 0 {
		if err := f.restore(opts.Checkpoint); err != nil {
			return nil, fmt.Errorf("%s: the checkpoint cannot be read: %w", path, err)
		}
	}
	f.reportedAt, f.shownClock, f.savedTags, f.updateBytes = f.now, f.latest, f.tags(), cmp.Or(opts.UpdateBytes, updateBytes)
	return f, nil
}
