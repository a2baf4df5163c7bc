package logs

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs/join"
	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
	"github.com/xcloud-sla/xcloud/collect/logs/stamp"
)

// A Summary says what was read, and how far it can be trusted.
type Summary struct {
	Files []File        `json:"files"`
	Gaps  []collect.Gap `json:"gaps,omitempty"`  // where a log shows that it left statements out
	Notes []string      `json:"notes,omitempty"` // a sentence for each thing assumed or passed over
	Lacks []string      `json:"lacks,omitempty"` // which of user, database and application no input has

	// Unnamed has, for each of those that only some inputs lack, the times of their queries. Follow does not set it.
	Unnamed map[string][]collect.Gap `json:"-"`
}

// A File is one input that was read.
type File struct {
	Name        string `json:"name"`
	Format      string `json:"format"`
	Prefix      string `json:"prefix,omitempty"` // log_line_prefix, given or inferred
	Records     int    `json:"records"`
	Duplicates  int    `json:"duplicates,omitempty"`   // records that another file supplied
	Foreign     int    `json:"foreign,omitempty"`      // lines from other programs
	Unread      int    `json:"unread"`                 // lines not understood
	FirstUnread int    `json:"first_unread,omitempty"` // a line number
}

func summarize(files []*file, gaps []collect.Gap, counts join.Counts) Summary {
	s := Summary{Gaps: gaps}
	var read []*file
	for _, f := range files {
		if f.skipped != nil {
			continue
		}
		read = append(read, f)
		described := File{
			Name: f.name, Format: f.format, Records: f.records, Duplicates: f.duplicates,
			Foreign: f.remarks.Foreign, Unread: f.remarks.Unread, FirstUnread: f.remarks.FirstUnread,
		}
		if p := f.fullestPrefix(); p != nil {
			described.Prefix = p.Text
		}
		s.Files = append(s.Files, described)
	}
	for _, note := range fileNotes {
		s.noteFiles(files, note)
	}
	duplicates := 0
	for _, f := range read {
		duplicates += f.duplicates
	}
	s.noteCount(duplicates, "Records that were in more than one file were counted once (%d dropped).")
	s.noteCount(counts.Bare, "Durations with no statement (%d) were each counted as a query, though a parse or a bind looks the same: set log_min_duration_statement = 0.")
	s.noteCount(counts.Fetches, "Fetches that could not be joined to their execution (%d) were each counted as a query.")
	s.noteCount(counts.Jumbled, "Parts of queries (%d) are out of order within their session, and may have been counted as queries of their own.")
	s.noteCount(counts.Redated, "Statements that were prepared or planned but never finished (%d) are dated when that became clear.")
	s.noteIdentity(read, "user", "u", counts.Completed, counts.WithUser)
	s.noteIdentity(read, "database", "d", counts.Completed, counts.WithDatabase)
	s.noteIdentity(read, "application", "a", counts.Completed, counts.WithApplication)
	return s
}

// fullestPrefix prefers one found later on, if the first named nobody.
func (f *file) fullestPrefix() *pglog.Prefix {
	if f.linePrefix != nil && f.linePrefix.Has("uda") {
		return f.linePrefix
	}
	return cmp.Or(f.remarks.Inferred, f.linePrefix)
}

// hasPlaceFor reports whether the file's format always gives the field with some escape, such as "u".
func (f *file) hasPlaceFor(verb string) bool {
	p := f.fullestPrefix()
	return f.table == nil && (p == nil || p.Has(verb))
}

// fileNotes each return what is to be said of a file, to follow its name, or "".
var fileNotes = []func(f *file) string{
	func(f *file) string {
		return when(errors.Is(f.skipped, errEmpty), "was skipped, as it is empty")
	},
	func(f *file) string {
		return when(f.skipped != nil && !errors.Is(f.skipped, errEmpty), "was skipped, as it is not a log")
	},
	func(f *file) string {
		return when(f.remarks.Truncated > 0, "is truncated, or lacks a final line break: its last record, at line %d, counts only if its duration could be read", f.remarks.Truncated)
	},
	func(f *file) string {
		return when(f.cutShort, "is truncated: its compressed data stops early, and what came before counts")
	},
	func(f *file) string {
		return when(f.remarks.Assumed&stamp.UTC != 0, "has times with no zone, which were read as UTC: pass --log-timezone if that is wrong")
	},
	func(f *file) string {
		return when(f.remarks.Assumed&stamp.Year != 0, "has times with no year, which were read as the latest past year")
	},
	func(f *file) string {
		return when(f.remarks.Assumed&stamp.RepeatedHour != 0, "has times with no zone in an hour that a clock change repeats, which were read as its first pass")
	},
	func(f *file) string {
		if p := f.fullestPrefix(); p != nil && p.Guessed {
			return fmt.Sprintf("has fields with no label, so its prefix was taken to be %q: pass --log-prefix if that is wrong", p.Text)
		}
		return ""
	},
	func(f *file) string {
		return when(f.format == "stderr" && !f.fullestPrefix().Has("pc"), "has no process ID, so sessions that ran together may be joined wrongly: add %%p to log_line_prefix")
	},
	func(f *file) string {
		return when(f.table != nil && f.table.BareSeconds, "has latencies with no unit, which were read as seconds: name the column latency_ms if they are milliseconds")
	},
	func(f *file) string {
		return when(f.table != nil && f.table.SmallTimes, "has small numbers for times, which were read as counting from 1970")
	},
}

func when(condition bool, format string, args ...any) string {
	if !condition {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

// noteFiles makes one sentence of a note, however many files it is true of.
func (s *Summary) noteFiles(files []*file, note func(*file) string) {
	var sentence string
	count := 0
	for _, f := range files {
		if said := note(f); said != "" {
			sentence, count = cmp.Or(sentence, f.name+" "+said), count+1
		}
	}
	if count > 0 {
		s.Notes = append(s.Notes, sentence+when(count > 1, " (and likewise %d more)", count-1)+".")
	}
}

func (s *Summary) noteCount(n int, format string) {
	if n > 0 {
		s.Notes = append(s.Notes, fmt.Sprintf(format, n))
	}
}

// noteIdentity reports a field that some inputs have no place for.
func (s *Summary) noteIdentity(files []*file, field, verb string, queries, supplied int) {
	lacksPlace := func(f *file) bool { return f.timed && f.records > f.duplicates && !f.hasPlaceFor(verb) }
	switch {
	case supplied == 0 && !slices.ContainsFunc(files, func(f *file) bool { return f.timed && f.hasPlaceFor(verb) }):
		s.Lacks = append(s.Lacks, field)
	case verb != "a" && slices.ContainsFunc(files, lacksPlace): // many sessions name no application
		s.noteCount(queries-supplied, "The "+field+" of some queries (%d) is not in the input.")
	}
}

func whyNoQueries(files []*file) error {
	i := slices.IndexFunc(files, func(f *file) bool { return f.skipped == nil })
	f := files[max(i, 0)]
	others := when(len(files) > 1, " (no other file has a query either)")
	switch {
	case errors.Is(f.skipped, errEmpty):
		return fmt.Errorf("%s holds no records: it is empty%s", f.name, others)
	case i < 0:
		return fmt.Errorf("%s:1: %w%s", f.name, pglog.ErrNotALog, others)
	case f.table != nil:
		return fmt.Errorf("%s: every row is a failure, so there is no latency to judge%s", f.name, others)
	case f.remarks.Unread > f.records:
		return fmt.Errorf("%s:%d: most lines could not be read as %s, and the rest have no durations: pass the server's log_line_prefix as --log-prefix%s",
			f.name, f.remarks.FirstUnread, f.format, others)
	}
	return fmt.Errorf("%s: none of its %d records has a duration: set log_min_duration_statement = 0 on the server%s", f.name, f.records, others)
}
