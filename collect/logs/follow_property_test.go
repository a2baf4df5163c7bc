package logs_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/compress/zstd"
	"pgregory.net/rapid"

	"github.com/xcloud-sla/xcloud/collect/logs"
)

// A writer appends to a log and rotates it, as a server and logrotate do.
type writer struct {
	dir, format, style string
	rotations          int
	plain              []string // rotated files that are not compressed
	unwritten          []string // the events to come; the first may be half written
	midEvent           bool
	events             []event
	began              time.Time // the current file
}

func (w *writer) current() string {
	if w.style == "new name" { // which need not sort in order
		return filepath.Join(w.dir, fmt.Sprint(1000-w.rotations, ".", w.format))
	}
	return filepath.Join(w.dir, w.format)
}

func (w *writer) write(n int) {
	var text strings.Builder
	for len(w.unwritten) > 0 && n > 0 {
		part := min(n, len(w.unwritten[0]))
		text.WriteString(w.unwritten[0][:part])
		n, w.unwritten[0] = n-part, w.unwritten[0][part:]
		if w.midEvent = w.unwritten[0] != ""; !w.midEvent {
			w.unwritten = w.unwritten[1:]
		}
	}
	appendTo(w.current(), text.String())
}

// rotate calls meanwhile where a poll could find the work half done.
func (w *writer) rotate(meanwhile func()) {
	if w.midEvent {
		w.write(len(w.unwritten[0]))
	}
	next := w.events[min(len(w.events)-len(w.unwritten), len(w.events)-1)].time
	if !next.After(w.began) {
		return // nothing in the two files would tell their order
	}
	w.began = next
	old := w.current()
	text := contentOf(old)
	w.rotations++
	rotated := fmt.Sprint(old, ".", w.rotations)
	switch w.style {
	case "new name":
		rotated = old
	case "rename":
		check(os.Rename(old, rotated))
		meanwhile()
	default:
		appendTo(rotated, text[:len(text)/2])
		meanwhile()
		appendTo(rotated, text[len(text)/2:])
		check(os.Truncate(old, 0))
		if w.style == "sparse" {
			check(os.Truncate(old, int64(len(text))))
		}
	}
	w.plain = append(w.plain, rotated)
	w.write(0)
}

func (w *writer) compress(useZstd bool, meanwhile func()) {
	if len(w.plain) == 0 {
		return
	}
	name := w.plain[0]
	packed, suffix := gzipped(contentOf(name)), ".gz"
	if useZstd {
		encoder := must(zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1))) // a shared one would leave the bubble
		packed, suffix = string(encoder.EncodeAll([]byte(contentOf(name)), nil)), ".zst"
	}
	appendTo(name+suffix, packed[:len(packed)/2])
	meanwhile()
	appendTo(name+suffix, packed[len(packed)/2:])
	check(os.Remove(name))
	w.plain = w.plain[1:]
}

func TestFollowingEqualsReading(t *testing.T) {
	for _, formats := range [][]string{{"stderr"}, {"csvlog"}, {"jsonlog"}, {"syslog"}, {"stderr", "jsonlog"}} {
		t.Run(strings.Join(formats, "+"), func(t *testing.T) {
			t.Parallel()
			root := t.TempDir()
			rapid.Check(t, func(t *rapid.T) {
				dir, err := os.MkdirTemp(root, "")
				check(err)
				defer os.RemoveAll(dir)
				rapid.SyncTest(t, func(t *rapid.T) { followTraffic(t, dir, formats) })
			})
		})
	}
}

func followTraffic(t *rapid.T, dir string, formats []string) {
	events := drawTraffic(t)
	style := rapid.SampledFrom([]string{"new name", "rename", "copytruncate", "sparse"}).Draw(t, "style")
	var writers []*writer
	var whole string
	for _, format := range formats {
		w := &writer{dir: dir, format: format, style: style, events: events, began: noon}
		numbers := map[int]int{}
		for _, e := range events {
			numbers[e.pid]++
			w.unwritten = append(w.unwritten, e.written(format, numbers[e.pid]))
		}
		w.write(0)
		writers, whole = append(writers, w), strings.Join(w.unwritten, "")
	}
	path := dir
	if len(formats) == 1 && style != "new name" {
		path = rapid.SampledFrom([]string{dir, writers[0].current(), filepath.Join(dir, "*"+formats[0])}).Draw(t, "path")
	}

	follower := watch(t, path)
	defer follower.kill()
	mayPoll := func() {
		if rapid.Bool().Draw(t, "poll") {
			follower.wait(poll)
		}
	}
	for range rapid.IntRange(1, 30).Draw(t, "steps") {
		w := writers[rapid.IntRange(0, len(writers)-1).Draw(t, "writer")]
		w.write(rapid.IntRange(0, len(whole)/4).Draw(t, "bytes"))
		mayPoll()
		switch rapid.SampledFrom([]string{"nothing", "kill", "start", "rotate", "compress"}).Draw(t, "action") {
		case "kill":
			follower.kill()
			// The first checkpoint stays, as it says which rotated files came before.
			kept := len(follower.commits) - rapid.IntRange(0, 3).Draw(t, "commits lost")
			follower.commits = follower.commits[:max(2, kept)]
		case "start":
			follower.kill()
			follower.start()
		case "rotate":
			w.rotate(mayPoll)
		case "compress":
			w.compress(rapid.Bool().Draw(t, "zstd"), mayPoll)
		}
	}
	for _, w := range writers {
		w.write(1 << 30)
	}
	if follower.stop == nil {
		follower.start()
	}
	want := readText(whole, logs.Options{})
	follower.wait(1500 * time.Millisecond)
	follower.all().expectSame(t, want)
}
