package logs

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
)

// readHeld reads a source from its position to the end of the file that it has open.
func (f *follower) readHeld(s *source) error {
	c := s.held
	if versionOf(c.info) == s.version && s.isLoaded() {
		return nil
	}
	err := f.readContent(s, c)
	if err == nil {
		s.version, s.cutShort, f.changed = versionOf(c.info), c.cutShort.Load(), f.changed || s.version != versionOf(c.info)
	} else if !strings.Contains(err.Error(), s.name) {
		err = fmt.Errorf("%s: %w", s.place(), err)
	}
	return err
}

func (f *follower) readContent(s *source, c *content) error {
	if err := c.startsWith(s.head); err != nil {
		return err
	}
	if s.detected < chunkSize { // the first lines may not show all of the prefix
		head, err := c.head(chunkSize)
		if err != nil {
			return err
		}
		if err := s.detect(head); err != nil {
			return err
		}
	}
	for {
		text, err := c.after(s.offset, s.before)
		if err != nil {
			return err
		}
		if s.skipping {
			if err := s.skipRecord(text); err != nil {
				return unlessEOF(err)
			}
			continue
		}
		untilHole := &holeStopper{Reader: text}
		tail, err := f.takeWholeRecords(s, c, untilHole)
		if errors.Is(err, errTooLarge) {
			f.lose(s, fmt.Sprintf("%s: a record of over %d MiB was skipped: lower log_parameter_max_length if it holds parameters", s.place(), MaxRecord>>20))
			s.skipping, s.tail = true, batch{}
			continue
		} else if err != nil {
			return err
		}
		if err := f.holdTail(s, tail); err != nil || !untilHole.stopped {
			return err
		}
		if err := f.crossHole(s, c); err != nil {
			return unlessEOF(err)
		}
	}
}

// takeWholeRecords returns the rest of text, which starts at the position.
func (f *follower) takeWholeRecords(s *source, c *content, text io.Reader) (tail batch, err error) {
	format, head, after := s.decoder.Resumable(f.clock), s.opening, s.last
	chunks := &chunker{text: text, start: s.place(), growing: true}
	if !c.packed { // a query that is held keeps its whole buffer alive
		chunks.size = int(min(max(c.info.Size()-c.origin-s.offset+1, markLen), chunkSize))
	}
	stop := make(chan struct{})
	defer close(stop)
	ahead := readAhead(format, func() (pglog.Chunk, error) {
		chunk, err := chunks.next(format)
		if chunk.After = after; err == nil && !c.packed { // it may have been truncated under us
			err = c.startsWith(head)
		}
		return chunk, err
	}, stop)
	for {
		b := <-<-ahead
		if b.err != nil || b.last {
			return b, b.err
		}
		err := f.take(s, b)
		if recycle(b.Batch); err != nil {
			return batch{}, err
		}
		if err := f.reportProgress(len(b.text)); err != nil {
			return batch{}, err
		}
	}
}

// take makes the records of a batch final, as far as no better format may have them.
func (f *follower) take(s *source, b batch) error {
	lane, better, first := s.lane(), betterThan(s, f.sources), s.place().Line
	patient := s.waitingSince.IsZero() || f.now.Sub(s.waitingSince) < grace
	if s.records == 0 && len(b.Records) > 0 {
		f.checkSeam(s, b.Records)
	}
	for i := range b.Records {
		r := &b.Records[i]
		if r.Time <= s.after {
			continue
		}
		giveWay := better.mayHold(r) || patient && f.lanes.lead > lane && better.mayGain(r)
		if giveWay && !f.lanes.repeats(lane, r) && (i == 0 || b.Records[i-1].Place.Line != r.Place.Line) {
			if s.advance(firstLines(b.text, r.Place.Line-first)); s.waitingSince.IsZero() {
				s.waitingSince = f.now
			}
			return errGiveWay
		}
		s.records, s.timed, s.last, f.changed = s.records+1, s.timed || r.Timed, max(s.last, r.Time), true
		if r.Number > 0 {
			s.noteNumber(r)
		}
		if !f.lanes.pass(lane, r) {
			s.duplicates, patient = s.duplicates+1, true // the other format is still written
			continue
		}
		if f.latest = later(f.latest, r.Time); !b.last { // a tail was heard when it was read
			f.hear()
		}
		f.losses.reach(r.Time)
		f.add(&f.hosts, r)
	}
	s.remarks.Add(b.Remarks)
	s.advance(b.text)
	f.changed = true
	return nil
}

func firstLines(text string, n int) string {
	rest := text
	for range n {
		_, rest, _ = strings.Cut(rest, "\n")
	}
	return text[:len(text)-len(rest)]
}

// holdTail returns errUnfit if the file ends before it was once seen to.
func (f *follower) holdTail(s *source, tail batch) error {
	end := s.offset + int64(len(tail.text))
	if end < s.seen {
		return errUnfit
	}
	if tail.text != s.tail.text {
		if s.grewAt = f.now; len(tail.Records) > 0 {
			f.hear()
		}
	}
	s.tail, s.seen, f.stale = tail, end, true
	for i := range tail.Records {
		s.tailTime = max(s.tailTime, tail.Records[i].Time)
	}
	return nil
}

func (f *follower) takeTail(s *source) error {
	if s.tail.text == "" {
		return nil
	}
	return f.take(s, s.tail)
}

// crossHole moves past the tail and the zero bytes after it, if text follows them.
func (f *follower) crossHole(s *source, c *content) error {
	text, err := c.from(s.seen)
	if err != nil {
		return err
	}
	hole, err := skipHole(text)
	if err != nil {
		return err
	}
	if cut := s.tail.text; cut != "" { // the hole ends its line, as in Read
		s.tail = decode(s.decoder.Resumable(f.clock), pglog.Chunk{Text: cut + "\n", Start: s.place(), After: s.last, Last: true})
		s.tail.text = cut
	}
	if err := f.takeTail(s); err != nil {
		return err
	}
	s.offset, s.before, f.changed = s.offset+hole, mark{}, true
	return nil
}

// skipRecord moves the position, which is inside a line, to the next line that starts
// a record. It returns io.EOF if none has been written yet.
func (s *source) skipRecord(text *bufio.Reader) error {
	for {
		window, err := text.Peek(text.Size())
		end := bytes.IndexByte(window, '\n')
		if end != 0 { // stop short of the line break, so as to be inside a line still
			if end < 0 {
				end = len(window)
			}
			s.advance(string(window[:end]))
			if n, _ := text.Discard(end); n == 0 {
				return err
			}
			continue
		}
		line, _, whole := bytes.Cut(window[1:], []byte("\n"))
		if !whole && err != nil {
			return err
		}
		if pglog.Recognizes(string(line) + "\n") {
			s.advance("\n")
			s.skipping = false
			return nil
		}
		s.advance(string(window[:1+len(line)]))
		_, _ = text.Discard(1 + len(line)) // it was peeked at
	}
}
