package pglog

import (
	"regexp"
	"strings"

	"github.com/xcloud-sla/xcloud/collect/logs/stamp"
)

// A token is a piece of one line's prefix.
type token struct {
	text string
	verb byte // the escape that would print it, or one of these:
}

const (
	literalToken = 0
	wordToken    = 'w' // a name, of what is not yet known
	numberToken  = '#'
)

var (
	backendType = regexp.MustCompile(`^(client backend|not initialized|dead-end client backend|postmaster|checkpointer|` +
		`(background|autovacuum|parallel|logical replication( \w+)?|io|slotsync) (writer|worker|launcher)|wal(writer|sender|receiver|summarizer))\b`)
	commandTag = regexp.MustCompile(`^(idle in transaction( \(aborted\))?|(idle|authentication|startup|` +
		`(CREATE|ALTER|DROP|REFRESH|TRUNCATE|LOCK|DECLARE|CLOSE|DISCARD|START|DEALLOCATE)( [A-Z]{3,}\b)*|` +
		`SELECT|INSERT|UPDATE|DELETE|MERGE|BEGIN|COMMIT|ROLLBACK|PARSE|BIND|SET|RESET|SHOW|COPY|FETCH|CALL|DO|VACUUM|ANALYZE|` +
		`EXPLAIN|PREPARE|EXECUTE|GRANT|REVOKE|SAVEPOINT|RELEASE|LISTEN|NOTIFY)\b( waiting)?)`)

	// forms are the values that give away their field, the most specific first.
	forms = []struct {
		verb    byte
		pattern *regexp.Regexp
	}{
		{wordToken, regexp.MustCompile(`^\[unknown\]`)},
		{'n', regexp.MustCompile(`^\d{10}\.\d{3}`)},
		{'c', regexp.MustCompile(`^[0-9a-f]{8}\.[0-9a-f]{1,8}`)},
		{'r', regexp.MustCompile(`^(\w[\w.-]*|(::[0-9a-f]|[0-9a-f]{4}:)[0-9a-f:.]*)\(\d+\)`)},
		{'h', regexp.MustCompile(`^(\[local\]|localhost|\d+(\.\d+){3}|::1|[0-9a-f]{4}(::?[0-9a-f]{1,4}){2,7})`)},
		{'v', regexp.MustCompile(`^\d+/\d+`)},
		{'Q', regexp.MustCompile(`^-?\d{11,}`)},
		{'e', regexp.MustCompile(`^(0\d{4}|\d\d[A-Z]\d\d|\d[A-Z]\d{3}|(P0|XX)\d{3})`)},
		{numberToken, regexp.MustCompile(`^\d+`)},
		{'b', backendType},
		{'i', commandTag},
	}

	equalsLabel = regexp.MustCompile(`^([A-Za-z][\w-]*)(=| = )"?`)
	colonLabel  = regexp.MustCompile(`^([A-Za-z_]+): ?([^:]*[ ,;|\])]|[^:]*$)`)
)

// labels maps the names that people give fields, without "_" and "-", to escapes.
var labels = func() map[string]byte {
	verbs := map[string]byte{}
	for verb, names := range map[byte]string{
		'u': "u user usr username usename role login",
		'd': "d db database dbname datname databasename",
		'a': "a app appname application applicationname",
		'h': "h r host client remote ip addr from remotehost clientip clientaddr connectionsource",
		'p': "p pid process processid",
		'c': "c session sessionid sess sid",
		'l': "l line logline linenum",
		'x': "x xid txid tid trx tx txn transactionid",
		'v': "v vxid vtid",
		'e': "e state sqlstate code errcode sqlerrorcode",
		'Q': "q qid queryid",
		'i': "i cmd command tag commandtag",
		'b': "b backend backendtype",
		'P': "leader leaderpid",
	} {
		for name := range strings.FieldsSeq(names) {
			verbs[name] = verb
		}
	}
	return verbs
}()

// tokenize splits a prefix into values and the literal text between them. A
// value with a known label has its verb, even if it is empty.
func tokenize(s string) []token {
	var tokens []token
	literal := func(text string) {
		if last := len(tokens) - 1; last >= 0 && tokens[last].verb == literalToken {
			tokens[last].text += text
		} else {
			tokens = append(tokens, token{text, literalToken})
		}
	}
	for previous := byte(' '); s != ""; {
		label, verb := scanLabel(s, previous)
		if s = s[len(label):]; label != "" {
			literal(label)
		}
		if next, _ := scanLabel(trimLeadingSpaces(s), ' '); label != "" && next == "" && scanValue(trimLeadingSpaces(s)).text != "" {
			s = trimLeadingSpaces(s) // padding
		}
		value := scanValue(s)
		switch {
		case verb != 0 && (verb != 'h' || value.verb != 'r'):
			value.verb = verb
		case label != "" && (value.verb == wordToken || value.text == ""):
			value.verb = 'L' // free text that nothing reads
		case label != "" && value.verb == numberToken:
			value.verb = 'x'
		case value.text == "":
			literal(s[:1])
			previous, s = s[0], s[1:]
			continue
		}
		tokens, s = append(tokens, value), s[len(value.text):]
	}
	return tokens
}

// scanLabel finds "user=" or "user:". Colons also separate bare fields, where a
// role may well be called app, so they need a known name and other separators.
func scanLabel(s string, previous byte) (label string, verb byte) {
	lookUp := func(name string) byte {
		return labels[strings.ToLower(strings.ReplaceAll(strings.ReplaceAll(name, "_", ""), "-", ""))]
	}
	if m := equalsLabel.FindStringSubmatch(s); m != nil {
		return m[0], lookUp(m[1])
	}
	if m := colonLabel.FindStringSubmatch(s); m != nil && previous != ':' && previous != '@' && lookUp(m[1]) != 0 {
		return m[1] + ":", lookUp(m[1])
	}
	return "", 0
}

// scanValue returns an empty token if s starts with a separator.
func scanValue(s string) token {
	if n := stamp.Len(s); n > 0 {
		return token{s[:n], 's'}
	}
	for _, form := range forms {
		text := form.pattern.FindString(s)
		if rest := s[len(text):]; text != "" && (rest == "" || !inName[rest[0]] || rest[0] == '-' && form.verb != 'i') {
			return token{text, form.verb}
		}
	}
	n := 0
	for n < len(s) && inName[s[n]] && s[0] != '-' && s[0] != '.' {
		n++
	}
	return token{s[:n], wordToken}
}

func wordsOf(prefix string) (words []string) {
	for _, t := range tokenize(prefix) {
		if t.verb == wordToken {
			words = append(words, t.text)
		}
	}
	return words
}
