package plans

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/xcloud-sla/xcloud/collect/sqltext"
)

// Null is the value of a parameter that stands for NULL, as in COPY.
const Null = `\N`

// A Statement is a query, with the values of its parameters $1, $2 and so on.
type Statement struct {
	SQL    string
	Values []string
}

var (
	reads  = []string{"SELECT", "VALUES", "TABLE"}
	writes = []string{"INSERT", "UPDATE", "DELETE", "MERGE"}
)

// Check refuses what has no plan, and what writes if it is to be run. The server enforces both again.
func (s Statement) Check(toRun bool) error {
	switch command := sqltext.Command(s.SQL); {
	case strings.ContainsRune(s.SQL, 0):
		return errors.New("it holds a zero byte; give the query as text")
	case strings.TrimSpace(s.SQL) == "":
		return errors.New("it is empty; give a query")
	case sqltext.Several(s.SQL):
		return errors.New("it holds more than one statement; give exactly one")
	case command == "EXPLAIN":
		return errors.New("give the query itself, without EXPLAIN")
	case toRun && slices.Contains(writes, command):
		return fmt.Errorf("--run only reads, and this %s writes; without --run it is planned and not executed", command)
	case !slices.Contains(reads, command) && !slices.Contains(writes, command):
		return fmt.Errorf("it is not a query that has a plan; give one that starts with WITH, %s%s", strings.Join(slices.Concat(reads, writes), ", "), s.pasted())
	}
	return nil
}

// pasted points to a character that a word processor or a web page leaves, which looks like SQL's own. It is for a query that failed.
func (s Statement) pasted() string {
	characters := []rune(s.SQL)
	i := slices.IndexFunc(characters, func(r rune) bool {
		return r > unicode.MaxASCII && unicode.In(r, unicode.Zs, unicode.Cf, unicode.Pi, unicode.Pf)
	})
	if i < 0 {
		return ""
	}
	return fmt.Sprintf(". At %s it has %U, a space or quote that SQL does not know: retype it", s.place(i+1), characters[i])
}

var foreignPlaceholder = regexp.MustCompile(`\?|%s|%\(\w+\)s|[^:]:\w`)

// placeholders says what to write for a driver's own placeholders. It is for a query with a syntax error.
func (s Statement) placeholders() string {
	if !foreignPlaceholder.MatchString(sqltext.Scrub(s.SQL, nil)) {
		return ""
	}
	return "; write any parameters as $1, $2 and so on, and give each with --param"
}

func (s Statement) parameters() [][]byte {
	parameters := make([][]byte, len(s.Values))
	for i, value := range s.Values {
		if value != Null {
			parameters[i] = []byte(value)
		}
	}
	return parameters
}

// place words a position that the server gave, which counts characters from 1.
func (s Statement) place(position int) string {
	characters := []rune(s.SQL)
	lines := strings.Split(string(characters[:min(position-1, len(characters))]), "\n")
	return fmt.Sprintf("line %d, column %d", len(lines), len([]rune(lines[len(lines)-1]))+1)
}
