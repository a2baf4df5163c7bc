package pglog

import (
	"iter"
	"strings"
)

// A framing splits a log into frames: the units that it can be cut between.
type framing interface {
	// first returns the length of the first frame and the line breaks in it.
	// The length is 0 if text does not show where the frame ends.
	first(text string) (n, lines int)
	// cut returns the end of the last frame that surely ends in text.
	cut(text string) int
}

type frame struct {
	text    string // with no white space at its end
	line    int
	offset  int
	breaks  int // line breaks, the one that ends it included
	unended bool
}

// frames splits text, which starts at the given line.
func frames(f framing, text string, line int) iter.Seq[frame] {
	return func(yield func(frame) bool) {
		for offset := 0; text != ""; {
			n, lines := f.first(text)
			unended := n == 0
			if unended {
				n = len(text)
			}
			end := n
			for end > 0 && text[end-1] <= ' ' {
				end--
			}
			if !yield(frame{text[:end], line, offset, lines, unended}) {
				return
			}
			text, line, offset = text[n:], line+lines, offset+n
		}
	}
}

// lineFraming has a frame for each line.
type lineFraming struct{}

func (lineFraming) first(text string) (n, lines int) { return lineLen(text), 1 }
func (lineFraming) cut(text string) int              { return strings.LastIndexByte(text, '\n') + 1 }

// lineLen is 0 if the first line does not end.
func lineLen(text string) int { return strings.IndexByte(text, '\n') + 1 }

// stderrFraming has a frame for each line with its continuation lines.
type stderrFraming struct {
	untabbed bool // continuation lines have lost their leading tab
}

func (f stderrFraming) first(text string) (n, lines int) {
	for {
		length := lineLen(text[n:])
		if length == 0 {
			return 0, 0
		}
		n, lines = n+length, lines+1
		if n == len(text) || !f.continues(text[n:]) {
			return n, lines
		}
	}
}

// cut keeps a message with its CONTEXT and STATEMENT, which can change its meaning.
func (f stderrFraming) cut(text string) int {
	end := strings.LastIndexByte(text, '\n')
	if unended := text[end+1:]; unended != "" && unended[0] > ' ' && !f.untabbed {
		// A severity at the very end may yet turn out to be none.
		if _, severity, message := splitLine(unended); !isSupplement(severity) && (message != "" || len(unended) > maxPrefixLen) {
			return end + 1
		}
	}
	for end > 0 {
		start := strings.LastIndexByte(text[:end], '\n') + 1
		if !f.continues(text[start:]) && !startsSupplement(text[start:]) {
			return start
		}
		end = start - 1
	}
	return 0
}

// continues reports whether the first line of text belongs to the line before.
// PostgreSQL indents the lines of a statement, so SQL cannot pose as a record.
func (f stderrFraming) continues(text string) bool {
	if text[0] == '\t' {
		return true
	}
	if text[0] > ' ' && !f.untabbed {
		return false
	}
	line, _, _ := strings.Cut(text, "\n")
	_, severity, _ := splitLine(line)
	return severity == ""
}

// csvFraming has a frame for each row.
type csvFraming struct{}

func (csvFraming) first(text string) (n, lines int) {
	for quotes := 0; ; {
		line := text[n : n+lineLen(text[n:])]
		if line == "" {
			return 0, 0
		}
		if lines > 0 && startsCSVRecord(line) {
			return n, lines // the row before was cut short
		}
		n, lines, quotes = n+len(line), lines+1, quotes+strings.Count(line, `"`)
		if quotes%2 == 0 {
			return n, lines
		}
	}
}

func (f csvFraming) cut(text string) int { return cutForwards(f, text) }

// documentFraming has a frame for each object of a JSON array, however it is
// laid out, and one for the punctuation between objects.
type documentFraming struct{}

func (documentFraming) first(text string) (n, lines int) {
	if n = strings.IndexByte(text, '{'); n == 0 {
		n = nestedLen(text)
	}
	n = max(n, 0)
	return n, strings.Count(text[:n], "\n")
}

func (f documentFraming) cut(text string) int { return cutForwards(f, text) }

func isPunctuation(frame string) bool { return strings.Trim(frame, "[], \t\r\n") == "" }

func cutForwards(f framing, text string) (end int) {
	for {
		n, _ := f.first(text[end:])
		if n == 0 {
			return end
		}
		end += n
	}
}
