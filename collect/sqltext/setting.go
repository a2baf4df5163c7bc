package sqltext

import "strings"

// withoutBareValues puts a literal in place of each word that is the value of a
// setting, since SET x = word means SET x = 'word'.
func withoutBareValues(sql string) string {
	l := lexer{sql: sql}
	verb := l.nextCode()
	if semicolon := strings.IndexByte(sql, ';'); !maySet(verb) && (semicolon < 0 || semicolon == len(sql)-1) {
		return sql
	}
	var out strings.Builder
	copied, inValue := 0, false
	for previous, t := (token{}), verb; t.kind != end; previous, t = t, l.nextCode() {
		if previous.isSymbol(';') {
			verb, inValue = t, false
		}
		isName := t.kind == word || t.kind == quotedName
		if inValue && isName && !verb.isWord("set") && previous.kind != symbol && !previous.isWord("to") {
			inValue = false // the next clause of a function
		}
		switch {
		case inValue && isName && !t.isWord("default", "on", "off", "true", "false"):
			start := l.pos - len(t.text)
			if out.WriteString(sql[copied:start]); inWord[sql[start-1]] {
				out.WriteByte(' ')
			}
			out.WriteByte('0') // a quote could pair with one beside it
			copied = l.pos
		case inValue:
		case t.isWord("update"): // whose SET assigns columns
			verb = t
		case t.isWord("set") && maySet(verb):
			if ahead := l; ahead.skipSettingName() {
				l, inValue, t = ahead, true, token{symbol, "="}
			}
		}
	}
	if copied == 0 {
		return sql
	}
	return out.String() + sql[copied:]
}

func maySet(verb token) bool { return verb.isWord("set", "alter", "create") }

// skipSettingName passes "LOCAL app.name =", and reports whether that is what follows.
func (l *lexer) skipSettingName() bool {
	t := l.nextCode()
	if ahead := *l; t.isWord("session", "local") && !ahead.nextCode().isSymbol('.') {
		t = l.nextCode()
	}
	for ; t.kind == word || t.kind == quotedName; t = l.nextCode() {
		if t = l.nextCode(); !t.isSymbol('.') {
			return t.isSymbol('=') || t.isWord("to")
		}
	}
	return false
}
