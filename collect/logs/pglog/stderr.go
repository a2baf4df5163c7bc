package pglog

import "strings"

// maxPrefixLen bounds the search for the severity that ends a prefix.
const maxPrefixLen = 1024

// splitLine divides a line at its first severity. All are empty if it has none.
func splitLine(line string) (prefix, severity, message string) {
	window, i := line[:min(len(line), maxPrefixLen)], 0
	if len(window) > 16 && window[13] == ':' && window[16] == ':' && window[4] == '-' {
		i = 17 // past the colons of a leading timestamp
	}
	for ; ; i++ {
		next := strings.IndexByte(window[i:], ':')
		if next < 0 {
			return "", "", ""
		}
		i += next
		if i+1 < len(line) && line[i+1] > ' ' {
			continue
		}
		if severity = severityEnding(line[:i]); severity != "" {
			return line[:i-len(severity)], severity, trimLeadingSpaces(line[i+1:])
		}
	}
}

// severities lists those that start a message, then those that add to one.
var severities = [...]string{
	"LOG", "ERROR", "FATAL", "PANIC", "WARNING", "NOTICE", "INFO", "DEBUG",
	"DETAIL", "STATEMENT", "CONTEXT", "HINT", "QUERY", "LOCATION", "BACKTRACE",
}

func severityEnding(s string) string {
	for _, severity := range &severities {
		if strings.HasSuffix(s, severity) {
			return severity
		}
	}
	return ""
}

func isSupplement(severity string) bool {
	switch severity {
	case "DETAIL", "STATEMENT", "CONTEXT", "HINT", "QUERY", "LOCATION", "BACKTRACE":
		return true
	}
	return false
}

func (d *decoder) decodeStderr(frame string) bool {
	var h header
	prefix, severity, message := splitLine(frame)
	return startsRecord(prefix, severity, frame, d.oneLine) && d.recent.read(d, &h, prefix, frame) && d.addLine(&h, severity, message, d.oneLine)
}

// decodeLine reads a prefixed line and its continuation lines. h holds what a
// wrapper said, which the prefix overrides.
func (d *decoder) decodeLine(h *header, frame string) bool {
	prefix, severity, message := splitLine(frame)
	return startsRecord(prefix, severity, frame, false) && d.readPrefix(h, prefix, frame) && d.addLine(h, severity, message, false)
}

func startsRecord(prefix, severity, frame string, oneLine bool) bool {
	return severity != "" && frame[0] != '\t' && (oneLine || strings.IndexByte(prefix, '\n') < 0)
}

func (d *decoder) addLine(h *header, severity, message string, oneLine bool) bool {
	h.severity = severity
	if d.unended {
		d.Truncated = d.place.Line
	}
	if isSupplement(severity) && severity != "STATEMENT" && severity != "CONTEXT" && (severity != "DETAIL" || !d.wantsDetail(message)) {
		return true
	}
	text := Text{message, Plain}
	if !oneLine && strings.IndexByte(message, '\n') >= 0 {
		text.Encoding = Indented
	}
	if !d.add(h, text) {
		return false
	}
	d.Records[len(d.Records)-1].Partial = d.unended
	return true
}

// maxPrefixes bounds the work spent on lines that are not PostgreSQL's.
const maxPrefixes = 8

// readPrefix infers a further prefix when none fits, since the setting can
// change, and the start of a log may not show all of it.
func (d *decoder) readPrefix(h *header, prefix, line string) bool {
	for _, p := range d.prefixes {
		if p.read(prefix, h) {
			return true
		}
	}
	if d.prefixGiven || len(d.prefixes) == maxPrefixes {
		return false
	}
	p := inferPrefix([]string{line})
	if p == nil || h.time == "" && !p.hasTime() {
		return false
	}
	d.prefixes = append(d.prefixes, p)
	if p.Has("uda") {
		d.Inferred = p
	}
	return p.read(prefix, h)
}
