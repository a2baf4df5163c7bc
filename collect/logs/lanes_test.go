package logs_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/xcloud-sla/xcloud/collect/logs"
)

// A twinWrite is one process writing one message in one format.
type twinWrite struct {
	event
	format string
}

// interleavings returns every merge that keeps the order of a and of b.
func interleavings(a, b []twinWrite) (all [][]twinWrite) {
	if len(a) == 0 || len(b) == 0 {
		return [][]twinWrite{slices.Concat(a, b)}
	}
	for _, rest := range interleavings(a[1:], b) {
		all = append(all, slices.Concat(a[:1], rest))
	}
	for _, rest := range interleavings(a, b[1:]) {
		all = append(all, slices.Concat(b[:1], rest))
	}
	return all
}

// timedAt is a statement that its duration tells from any other.
func timedAt(pid int, offset time.Duration, micros int) event {
	return event{time: noon.Add(offset), pid: pid, severity: "LOG", message: fmt.Sprintf("duration: 0.%03d ms  statement: select", micros)}
}

// A process writes a message to each format in turn, and another may get in between.
func TestFormatsMayDifferInOrder(t *testing.T) {
	const ms = time.Millisecond
	for name, test := range map[string]struct {
		formats []string
		prefix  *strings.Replacer
		times   [3]time.Duration // of two messages from one process, and one from another
	}{
		"jsonlog first":   {[]string{"jsonlog", "stderr"}, strings.NewReplacer("user=acme,db=shop,app=web ", ""), [3]time.Duration{2 * ms, 3 * ms, ms}},
		"stderr first":    {[]string{"stderr", "csvlog"}, strings.NewReplacer(), [3]time.Duration{ms, 3 * ms, 2 * ms}},
		"one millisecond": {[]string{"stderr", "jsonlog"}, strings.NewReplacer(), [3]time.Duration{ms, ms, ms}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			writes := func(events ...event) (all []twinWrite) {
				for _, e := range events {
					all = append(all, twinWrite{e, test.formats[0]}, twinWrite{e, test.formats[1]})
				}
				return all
			}
			early := writes(timedAt(1, -2*ms, 1), timedAt(2, -ms, 2))
			for _, order := range interleavings(writes(timedAt(1, test.times[0], 3), timedAt(1, test.times[1], 4)), writes(timedAt(2, test.times[2], 5))) {
				for rotation := range len(order) + 1 {
					for _, pause := range []time.Duration{0, 2 * time.Second} {
						followTwins(t, slices.Concat(early, order), len(early)+rotation, pause, test.prefix)
					}
				}
			}
		})
	}
}

// followTwins restarts the follower after each write, and rotates the files before one.
func followTwins(t *testing.T, writes []twinWrite, rotation int, pause time.Duration, prefix *strings.Replacer) {
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		w := watch(t, dir)
		defer w.kill()
		var best, story string
		numbers := map[string]int{}
		for i, next := range writes {
			writer := fmt.Sprint(next.format, next.pid)
			numbers[writer]++
			name, text := fmt.Sprint(min(i/rotation, 1), ".", next.format), next.written(next.format, numbers[writer])
			if next.format == "stderr" {
				text = prefix.Replace(text)
			} else {
				best += text
			}
			story += fmt.Sprintf("\n%s: [%d] %s", name, next.pid, next.message)
			appendTo(filepath.Join(dir, name), text)
			w.kill()
			w.start()
			w.wait(pause)
		}
		defer func() {
			if t.Failed() {
				t.Logf("with pauses of %v:%s", pause, story)
			}
		}()
		w.wait(2 * time.Second)
		w.all().expectSame(t, readText(best, logs.Options{}))
	})
}

func TestFormatsMayDifferInOrderWithNoProcessID(t *testing.T) {
	a, b, c := timedAt(1, 0, 1), timedAt(2, time.Millisecond, 2), timedAt(3, time.Millisecond, 3)
	json := a.written("jsonlog", 0) + b.written("jsonlog", 0) + c.written("jsonlog", 0)
	for _, instead := range []string{"", "4711 "} { // another number passes for one
		var text string
		for _, e := range []event{b, a, c} {
			text += strings.Replace(e.written("stderr", 0), fmt.Sprintf("[%d] ", e.pid), instead, 1)
		}
		dir := t.TempDir()
		write(t, dir, "a.log", text, "a.json", json)
		synctest.Test(t, func(t *testing.T) {
			w := watch(t, dir)
			defer w.kill()
			w.wait(time.Minute)
			w.all().expectSame(t, readText(json, logs.Options{}))
		})
	}
}

func TestJSONLogTakesOverInAnotherOrder(t *testing.T) {
	for _, step := range []time.Duration{0, time.Millisecond} {
		a, b, c := timedAt(1, 0, 1), timedAt(2, step, 2), timedAt(3, 2*step, 3)
		json := a.written("jsonlog", 0) + c.written("jsonlog", 0) + b.written("jsonlog", 0)
		dir := t.TempDir()
		log := write(t, dir, "a.log", b.written("stderr", 0)+c.written("stderr", 0))[0]
		synctest.Test(t, func(t *testing.T) {
			w := watch(t, dir)
			defer w.kill()
			w.kill()
			appendTo(log, a.written("stderr", 0))
			write(t, dir, "a.json", json)
			w.start()
			w.wait(time.Minute)
			w.all().expectSame(t, readText(json, logs.Options{}))
		})
	}
}

func TestEachRecordWaitsForTheBetterFormat(t *testing.T) {
	dir := t.TempDir()
	var json string
	add := func(format string, seconds ...int) {
		for _, second := range seconds {
			text := timedAt(1, time.Duration(second)*time.Second, second).written(format, 0)
			if format == "jsonlog" {
				json += text
			}
			appendTo(filepath.Join(dir, format), strings.Replace(text, "user=acme,db=shop,app=web ", "", 1))
		}
	}
	add("jsonlog", 1)
	add("stderr", 1, 2, 3)
	synctest.Test(t, func(t *testing.T) {
		w := watch(t, dir)
		defer w.kill()
		w.wait(time.Second - poll)
		add("jsonlog", 2)
		add("stderr", 4)
		w.wait(poll)
		add("jsonlog", 3, 4)
		w.wait(poll)
		w.all().expectSame(t, readText(json, logs.Options{}))
	})
}
