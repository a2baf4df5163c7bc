package sqltext

// Fingerprint identifies the shape of a statement. It ignores literals and
// their signs, parameters in place of literals, letter case, spacing, comments,
// a final semicolon and the length of IN, VALUES and ARRAY lists. The result is
// the same on every run and machine.
func Fingerprint(sql string) uint64 {
	l := lexer{sql: withoutBareValues(sql)}
	return uint64(l.hashGroup(0, false))
}

// hash is FNV-1a, widened to take in whole hashes as well as bytes.
type hash uint64

const (
	emptyHash hash = 14695981039346656037
	prime     hash = 1099511628211

	// Deeper brackets are hashed as plain symbols, which bounds the stack.
	maxDepth = 100
)

func (h hash) add(v hash) hash {
	h = (h ^ v) * prime
	return h ^ h>>32
}

func (h hash) addToken(t token) hash {
	for i := range len(t.text) {
		c := t.text[i]
		if t.kind == word && c-'A' < 26 {
			c |= 0x20
		}
		h = (h ^ hash(c)) * prime
	}
	return h.add(' ')
}

// hashGroup hashes the tokens up to the bracket that closes this depth. In a
// list, an item like the one before it adds nothing.
func (l *lexer) hashGroup(depth int, list bool) hash {
	var (
		items, lastItem hash
		lastRow, atRow  hash // the latest row of VALUES, and item just after it
		previous        token
		semicolon       bool
	)
	item := emptyHash
	for {
		t := l.nextCode()
		closes := t.kind == end || depth > 0 && (t.isSymbol(')') || t.isSymbol(']'))
		if closes || list && t.isSymbol(',') {
			if item != lastItem {
				items = items.add(item)
			}
			if closes {
				return items
			}
			lastItem, item, previous = item, emptyHash, t
			continue
		}
		if t.isSymbol(';') {
			semicolon, previous = true, t
			continue
		}
		if semicolon {
			item, semicolon = item.add(';'), false
		}
		switch {
		case t.kind == literal, t.kind == parameter, isConstant(t, previous):
			item = item.add('?')
		case l.isSign(t, previous):
		case (t.isSymbol('(') || t.isSymbol('[')) && depth < maxDepth:
			nextRow := previous.isSymbol(',') && item == atRow.addToken(previous)
			inner := l.hashGroup(depth+1, previous.isWord("in", "array") || list && t.isSymbol('['))
			if nextRow && inner == lastRow {
				item = atRow
			} else {
				item = item.addToken(t).add(inner)
			}
			if nextRow || previous.isWord("values") {
				lastRow, atRow = inner, item
			}
			t.text = ")"
		default:
			item = item.addToken(t)
		}
		previous = t
	}
}

// isConstant reports whether t is a keyword used as a value, which the NULL of
// IS NULL is not.
func isConstant(t, previous token) bool {
	return t.isWord("null", "true", "false") && !previous.isWord("is", "not")
}

// isSign tells the minus of "= -1" from that of "a - 1".
func (l *lexer) isSign(t, previous token) bool {
	if !t.isSymbol('-') && !t.isSymbol('+') {
		return false
	}
	ahead := *l
	if next := ahead.nextCode(); next.kind != literal && next.kind != parameter {
		return false
	}
	return previous.kind == end || previous.kind == symbol && !previous.isSymbol(')') ||
		previous.isWord("select", "where", "and", "or", "not", "between", "case", "when", "then", "else",
			"on", "by", "having", "limit", "offset", "returning", "default", "to", "from", "distinct")
}
