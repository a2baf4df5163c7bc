package sqltext

import (
	"net/url"
	"strings"
)

// Redact returns sql on one line, with each literal replaced by "?" and its
// comments dropped. The value of a setting is a literal, quoted or not. Parameters such as $1 stay.
func Redact(sql string) string { return replaceLiterals(sql, "?") }

// Scrub is Redact for SQL that will be stored and read again. Its result has
// the same Redact, Fingerprint and Command as sql, and keeps the tags named.
func Scrub(sql string, tags []string) string { return replaceLiterals(sql, "''") + TagsOnly(sql, tags) }

// TagsOnly is a comment for each of the named tags that sql has.
func TagsOnly(sql string, tags []string) (comments string) {
	for _, key := range tags {
		if value := Tag(sql, key); value != "" {
			comments += " /*" + url.PathEscape(key) + "='" + url.PathEscape(value) + "'*/"
		}
	}
	return comments
}

func replaceLiterals(sql, with string) string {
	sql = withoutBareValues(sql)
	var out strings.Builder
	out.Grow(min(len(sql), 1024))
	l := lexer{sql: sql}
	for previous, previousEnd := end, 0; ; previousEnd = l.pos {
		t := l.nextCode()
		if t.kind == end {
			break
		}
		// Two literals that touched would read as one.
		if out.Len() > 0 && l.pos-len(t.text) > previousEnd || previous == literal && t.kind == literal {
			out.WriteByte(' ')
		}
		previous = t.kind
		switch t.kind {
		case literal:
			out.WriteString(with)
		case quotedName:
			out.WriteString(strings.Map(controlToSpace, t.text))
		default:
			out.WriteString(t.text)
		}
		if t.kind == literal && mayContinue(t.text, sql[l.pos:]) {
			break
		}
	}
	return out.String()
}

// mayContinue reports whether a string that seems to end in \' could go on, as
// it does under standard_conforming_strings = off. If so, nothing after it is
// safe to show.
func mayContinue(text, rest string) bool {
	return strings.HasSuffix(text, `\'`) && text[0]|0x20 != 'e' &&
		(strings.Count(rest, "'")%2 == 1 || strings.Contains(rest, `\'`) || inWord[byteAt(rest, 0)])
}

func controlToSpace(r rune) rune { return max(r, ' ') }
