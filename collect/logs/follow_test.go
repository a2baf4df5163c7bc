package logs_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/collect/logs/join"
)

// statement is a record at a number of seconds after noon, which describe gives as said.
func statement(second int) string {
	return stderr(fmt.Sprintf("%ds 1 duration: 0.5 ms  statement: select", second))
}

func said(seconds ...int) (lines []string) {
	for _, second := range seconds {
		lines = append(lines, fmt.Sprint(time.Duration(second)*time.Second, " 500µs select"))
	}
	return lines
}

// following runs a test in a bubble, on a log that starts with some text.
func following(t *testing.T, text string, test func(w *watcher, log string)) {
	log := write(t, t.TempDir(), "pg.log", text)[0]
	synctest.Test(t, func(t *testing.T) {
		w := watch(t, log)
		defer w.kill()
		test(w, log)
	})
}

func TestQuietReleasesOnlyAfterPatience(t *testing.T) {
	following(t, stderr("1s 1 duration: 0.5 ms  execute <unnamed>: select\n2s 2 duration: 0.5 ms  statement: select"), func(w *watcher, log string) {
		w.wait(join.Patience - time.Second)
		if len(w.final) > 0 || len(w.Pending) != 2 || !w.CaughtUp || w.Checkpoint != nil || w.Clock.Sub(noon) != 31*time.Second {
			t.Fatalf("before Patience: %d final and %+v", len(w.final), w.Update)
		}
		w.wait(3 * time.Second)
		result{queries: w.final}.expect(t, said(1, 2)...)

		cut := statement(40)
		appendTo(log, cut[:len(cut)-3])
		w.wait(3 * join.Patience)
		appendTo(log, cut[len(cut)-3:])
		w.wait(poll)
		w.all().expect(t, said(1, 2, 40)...)
	})
}

func TestTheClockStandsStillDuringAProblem(t *testing.T) {
	following(t, statement(1), func(w *watcher, log string) {
		check(os.Rename(log, log+".1"))
		w.wait(time.Minute)
		if !errors.Is(w.Problem, fs.ErrNotExist) || w.CaughtUp || w.Clock.Sub(noon) != time.Second {
			t.Fatalf("with no log: %+v", w.Update)
		}
		appendTo(log, "")
		w.wait(poll + time.Second)
		if w.Problem != nil || w.Clock.Sub(noon) != 2*time.Second {
			t.Fatalf("with an empty log: %+v", w.Update)
		}
	})
}

func TestRotatedSiblingsCountOnlyIfTheyComeLater(t *testing.T) {
	dir := t.TempDir()
	log := filepath.Join(dir, "pg.log")
	write(t, dir, "pg.log.1", statement(1), "pg.log.2.gz", gzipped(statement(0)))
	synctest.Test(t, func(t *testing.T) {
		w := watch(t, log)
		defer w.kill()
		if !errors.Is(w.Problem, fs.ErrNotExist) || !w.Clock.IsZero() {
			t.Fatalf("before the log exists: %+v", w.Update)
		}
		w.kill()
		write(t, dir, "pg.log.2.gz", gzipped(statement(1)), "pg.log.1", statement(2), "pg.log", statement(3), "other.log", statement(4))
		w.start()
		w.all().expect(t, said(2, 3)...)
	})
}

func TestTheWriterMayGoOnInARenamedOrRemovedFile(t *testing.T) {
	following(t, statement(1), func(w *watcher, log string) {
		old := must(os.OpenFile(log, os.O_APPEND|os.O_WRONLY, 0))
		defer old.Close()
		check(os.Rename(log, log+".1"))
		appendTo(log, statement(3))
		must(old.WriteString(statement(2)[:30]))
		w.wait(time.Second)
		must(old.WriteString(statement(2)[30:] + statement(4)))
		check(os.Remove(log + ".1"))
		w.wait(2 * time.Second)
		w.all().expect(t, said(1, 2, 3, 4)...)
		w.expectLost()
	})
}

func TestARingOfNamesKeepsTheCheckpointSmall(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "README", "Logs of the shop\n")
	synctest.Test(t, func(t *testing.T) {
		w := watch(t, dir)
		defer w.kill()
		var seconds []int
		for second := range 120 {
			write(t, dir, fmt.Sprint(second%3, ".log"), statement(second))
			if seconds = append(seconds, second); second%7 == 0 {
				w.kill()
			} else if w.stop == nil {
				w.start()
			}
			w.wait(poll)
		}
		w.kill()
		w.start()
		w.all().expect(t, said(seconds...)...)
		w.all().expectNote(t, "README was skipped")
		if w.expectLost(); len(w.Summary.Files) > 40 {
			t.Errorf("%d files are remembered", len(w.Summary.Files))
		}
	})
}

func TestLosses(t *testing.T) {
	for name, test := range map[string]struct {
		harm    func(w *watcher, log string)
		seconds []int
		lost    string
	}{
		"truncated with no copy": {func(_ *watcher, log string) {
			appendTo(log, statement(3))
			check(os.Truncate(log, 0))
		}, []int{1, 2, 9}, "2s-9s"},
		"removed while down": {func(w *watcher, log string) {
			w.kill()
			check(os.Remove(log))
		}, []int{1, 9}, "1s-9s"},
		"copied before its last record": {func(_ *watcher, log string) {
			appendTo(log+".1", statement(1))
			check(os.Truncate(log, 0))
		}, []int{1, 2, 9}, "2s-9s"},
		"cut back by a power cut": {func(_ *watcher, log string) {
			check(os.Truncate(log, int64(len(statement(1)))))
		}, []int{1, 2, 9}, "2s-9s"},
	} {
		t.Run(name, func(t *testing.T) {
			following(t, statement(1)+statement(2), func(w *watcher, log string) {
				test.harm(w, log)
				w.wait(poll)
				if appendTo(log, statement(9)); w.stop == nil {
					w.start()
				}
				for range 2 {
					w.wait(2 * time.Second)
					w.all().expect(t, said(test.seconds...)...)
					w.expectLost(test.lost)
					w.kill()
					w.start()
				}
			})
		})
	}
}

func TestALongFileCutBackIsNotCountedAgain(t *testing.T) {
	var text string
	var seconds []int
	for second := range 40 {
		text, seconds = text+statement(second), append(seconds, second)
	}
	following(t, text, func(w *watcher, log string) {
		check(os.Truncate(log, int64(30*len(statement(0)))))
		appendTo(log, statement(50))
		w.wait(2 * time.Second)
		w.all().expect(t, said(append(seconds, 50)...)...)
		w.expectLost("39s-50s")
	})
}

func TestALossLastsUntilTheNextRecord(t *testing.T) {
	following(t, statement(1), func(w *watcher, log string) {
		check(os.Truncate(log, 0))
		w.wait(time.Minute)
		w.expectLost(fmt.Sprint("1s-", w.Clock.Sub(noon)))
	})
}

func TestAHugeRecordIsSkipped(t *testing.T) {
	huge := stderr("2s 1 duration: 1 ms  statement: select") + strings.Repeat("\t"+strings.Repeat("x", 1<<20)+"\n", logs.MaxRecord>>20)
	following(t, statement(1)+huge, func(w *watcher, log string) {
		w.kill()
		appendTo(log, "\t"+statement(3)+statement(4))
		w.start()
		w.all().expect(t, said(1, 4)...)
		w.expectLost("1s-4s")
	})
}

func TestFollowingCrossesAHole(t *testing.T) {
	following(t, statement(1)+strings.TrimSpace(statement(2))+"\x00\x00", func(w *watcher, log string) {
		appendTo(log, strings.Repeat("\x00", 10_000)+statement(3))
		w.wait(poll)
		w.kill()
		w.start()
		w.all().expect(t, said(1, 2, 3)...)
	})
}

func TestFilesWithTheSameGreetingAreToldApart(t *testing.T) {
	greeting := strings.Repeat("The files will be owned by postgres.\n", 200)
	following(t, greeting+statement(1)+statement(2), func(w *watcher, log string) {
		check(os.Rename(log, log+".1"))
		appendTo(log, greeting+statement(3))
		w.wait(poll)
		w.all().expect(t, said(1, 2, 3)...)
	})
}

func TestEveryFormatCanBeFollowedByteByByte(t *testing.T) {
	for _, f := range formats {
		following(t, "", func(w *watcher, log string) {
			for i := range len(f.text) {
				appendTo(log, f.text[i:i+1])
				w.wait(poll)
			}
			w.all().expect(t, "1s 2.5ms <"+f.who+`> select "a"|from t`)
		})
	}
}

func TestAChangeOfDestination(t *testing.T) {
	dir := t.TempDir()
	in := func(format string, seconds ...int) (text string) {
		for _, second := range seconds {
			text += event{time: noon.Add(time.Duration(second) * time.Second), severity: "LOG", message: "duration: 0.5 ms  statement: select"}.written(format, 0)
		}
		return text
	}
	write(t, dir, "a.log", in("stderr", 1, 2, 3, 4, 5, 6, 7, 8), "a.json", in("jsonlog", 2, 3), "b.json", in("jsonlog", 6, 7))
	synctest.Test(t, func(t *testing.T) {
		w := watch(t, dir)
		defer w.kill()
		w.wait(2 * time.Second)
		w.all().expect(t, said(1, 2, 3, 4, 5, 6, 7, 8)...)
	})
}

func TestWhatCannotBeFollowed(t *testing.T) {
	for text, want := range map[string]string{
		"time,latency_ms\n2025-03-01T10:00:00Z,1\n":                        "a table of queries cannot be followed",
		"\xff\xfe2\x000\x00":                                               "UTF-16 cannot be followed",
		statement(9) + statement(5) + statement(1):                         "newest first cannot be followed",
		"a secret letter\n":                                                "the format is unknown",
		strings.ReplaceAll(statement(1), "UTC", "CST"):                     "CST is ambiguous",
		strings.ReplaceAll(statement(1)+statement(2), "duration", "Dauer"): "lc_messages",
	} {
		following(t, text, func(w *watcher, log string) {
			w.all().expectError(t, log, want)
		})
	}
}

func TestFollowReturnsErrors(t *testing.T) {
	log := write(t, t.TempDir(), "pg.log", statement(1))[0]
	var saved []byte
	follow := func(path string, opts logs.FollowOptions) result {
		return result{err: logs.Follow(context.Background(), path, opts, func(u logs.Update) error {
			saved = u.Checkpoint
			return errors.New("the disk is full")
		})}
	}
	follow(log, logs.FollowOptions{}).expectError(t, "the disk is full")
	follow("[", logs.FollowOptions{}).expectError(t, "syntax error in pattern")
	follow(log, logs.FollowOptions{Options: logs.Options{Prefix: "%z"}}).expectError(t, "--log-prefix")
	follow(log, logs.FollowOptions{Checkpoint: saved[:len(saved)-1]}).expectError(t, log, "the checkpoint cannot be read")
	follow(log, logs.FollowOptions{Checkpoint: []byte{2}}).expectError(t, "version 2")
}

func TestCatchingUpYieldsOnTheWay(t *testing.T) {
	const count = 9000
	long := stderr("1s 1 duration: 0.5 ms  statement: select " + strings.Repeat("a", 1000))
	following(t, strings.Repeat(long, count), func(w *watcher, _ string) {
		w.kill()
		if w.commits = w.commits[:2]; w.commits[1].queries >= count-1 {
			t.Fatalf("the first update had %d queries", w.commits[1].queries)
		}
		w.start()
		if completed, _ := w.all().totals(); completed != count {
			t.Errorf("got %d queries, want %d", completed, count)
		}
	})
}

// testdata/checkpoint1 was made from the first part by the release that began version 1.
// It must never be made again.
func TestAVersion1CheckpointIsStillRead(t *testing.T) {
	const plan = "plan:|Query Text: %s|Seq Scan on t  (cost=0.00..1.50 rows=7 width=4)|  Filter: (a = 'secret'::text)"
	first := stderr(`
		0s 9 parameter "log_min_duration_statement" changed to "5"
		1s 9 parameter "log_min_duration_statement" changed to "0"
		1s 5 statement: vacuum
		1s 5 duration: 0.1 ms  statement: select 0
		2s 1 connection authorized: user=acme database=shop
		2s 1 duration: 0.1 ms  parse S_1: select 'secret' /*tenant='a'*/
		2s 1 duration: 0.2 ms  bind <unnamed>: select $1
		2s 2 duration: 0.3 ms  execute <unnamed>: select 'secret'
		2s 3 process 3 acquired ShareLock on transaction 5 after 1.5 ms
		2s 3 duration: 4 ms  ` + fmt.Sprintf(plan, "update t set a = 'secret'") + `
		2s 4 ERROR: invalid input: "secret"
		2s 4 STATEMENT: select 'secret'::int`)
	rest := stderr(`
		3s 1 duration: 0.4 ms  execute <unnamed>: select $1
		3s 2 duration: 0.2 ms  ` + fmt.Sprintf(plan, "select 'secret'") + `
		3s 3 duration: 5 ms  statement: update t set a = 'secret'`)
	log := write(t, t.TempDir(), "pg.log", first+rest)[0]
	synctest.Test(t, func(t *testing.T) {
		already := readText(stderr("1s 5 duration: 0.1 ms  statement: select 0"), logs.Options{}).queries
		w := &watcher{t: t, path: log, final: already, commits: []commit{{[]byte(contentOf("testdata/checkpoint1")), len(already)}}}
		w.start()
		defer w.kill()
		w.all().expectSame(t, read(logs.Options{}, log))
	})
}
