package logs

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
)

// markLen is how much text is enough to recognise a place in a log.
const markLen = 1024

// A source is the text of one log file, under whatever names, copies and
// compression it goes through.
type source struct {
	file
	opening mark // up to the end of its first line with a time
	head    mark // a little more, as far as there is any
	position
	seen     int64   // its length, the tail included
	version  version // of the file that was last read to its end
	last     int64   // the latest time before the position
	tailTime int64   // the latest after it
	after    int64   // records up to this time were counted from another file
	ignored  bool    // it was rotated away before the first start
	done     bool    // nothing more is expected of it

	// The rest is not in a checkpoint.
	copies   []*entry
	held     *content // open, so that it can be finished even if it is removed
	decoder  *pglog.Format
	detected int   // the length of the head that the decoder came from
	tail     batch // what follows the position, and may not be whole
	visited  bool  // in this poll

	grewAt, missingSince, waitingSince time.Time
}

// A position is the end of the records that are final.
type position struct {
	offset   int64
	lines    int
	before   mark
	skipping bool // it is inside a record that is too large
}

// advance moves the position past some text.
func (s *source) advance(text string) {
	if text == "" {
		return
	}
	s.offset, s.lines = s.offset+int64(len(text)), s.lines+strings.Count(text, "\n")
	s.before = markOf(text[max(0, len(text)-markLen):])
	s.tail, s.waitingSince = batch{}, time.Time{}
}

func (s *source) place() collect.Place { return collect.Place{File: s.name, Line: s.lines + 1} }

// tailIsWhole reports whether the tail is a record unless a line is added to it.
func (s *source) tailIsWhole() bool {
	return strings.HasSuffix(s.tail.text, "\n") && s.tail.Truncated == 0
}

func (s *source) release() {
	if s.held != nil {
		s.held.file.Close()
	}
	s.held = nil
}

var anyTime = regexp.MustCompile(`\d\d:\d\d:\d\d|\d{10}`)

// openingLen is 0 until head holds a line with a time. What comes before that may be
// the same in every file, as a container's greeting is.
func openingLen(head string) int {
	at := anyTime.FindStringIndex(head)
	if at == nil {
		return 0
	}
	rest := head[at[1]:min(len(head), at[1]+markLen)]
	if end := strings.IndexByte(rest, '\n'); end >= 0 {
		return at[1] + end + 1
	} else if len(rest) == markLen {
		return at[1] + markLen
	}
	return 0
}

// wholeLines drops a line that is still being written, unless it is the only one.
func wholeLines(head string) string {
	if end := strings.LastIndexByte(head, '\n'); end >= 0 {
		return head[:end+1]
	}
	return head
}

// detect finds the format from as much of the head as Read would see.
func (s *source) detect(head string) error {
	format, err := pglog.Detect(wholeLines(head), s.prefix, s.clock)
	if err != nil {
		return fmt.Errorf("%s:1: %w", s.name, err)
	}
	s.decoder, s.detected, s.format, s.linePrefix = format, len(head), format.Name, format.Prefix
	return nil
}

// errUnready is for a file with too little in it to tell what it is.
var errUnready = errors.New("the first record is not whole")

// examine finds the format and the start of a new source, or why it cannot be one.
func (s *source) examine(head string, modified time.Time) error {
	cannotFollow := func(what string) error {
		return fmt.Errorf("%s: %s cannot be followed: judge it with xcloud check, or follow the log that the server writes", s.name, what)
	}
	switch {
	case strings.HasPrefix(head, "\xff\xfe"), strings.HasPrefix(head, "\xfe\xff"):
		return cannotFollow("a file in UTF-16")
	case strings.TrimSpace(head) == "":
		return errEmpty
	case s.opening.Len == 0 && !strings.Contains(head, "\n") && len(head) < chunkSize:
		return errUnready
	}
	if _, ok := detectTable(wholeLines(head)); ok {
		return cannotFollow("a table of queries")
	}
	if err := s.detect(head); err != nil {
		return err
	}
	trial := decode(s.decoder.Resumable(s.clock), pglog.Chunk{Text: head, Start: s.place(), Last: true})
	defer recycle(trial.Batch)
	records := trial.Records
	switch {
	case trial.err != nil:
		return trial.err
	case len(records) == 0 && trial.Unread > 0:
		s.remarks = trial.Remarks
		return errNoRecords
	case s.opening.Len == 0, len(records) == 0 && len(head) < chunkSize:
		return errUnready
	case len(records) == 0: // other programs' lines, or one long record
		s.start, s.headEnd = modified.UnixNano(), modified.UnixNano()
	case pglog.NewestFirst(records) && records[0].Time-records[len(records)-1].Time > second: // in less, sessions may overtake each other
		return cannotFollow("a log that runs newest first")
	default:
		s.date(records)
	}
	return nil
}
