package syntax

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestFormatLayout(t *testing.T) {
	for name, c := range map[string]struct{ in, want string }{
		"empty":         {"\n\n", ""},
		"only comments": {"\n  # a  \n\n\n# b", "# a\n\n# b\n"},
		"a clause a line": {
			"sla a\n{\n\n window 5m;minimum 3 queries\n\n\n\teach query{deadline 1s}\n\n}const b=1",
			"sla a {\n  window 5m\n  minimum 3 queries\n\n  each query { deadline 1s }\n}\n\nconst b = 1\n"},
		"spacing": {
			`func f ( a : bytes / s,b:1 / s)=- a*( b- -1 )+max (a,100MB/s) const c=not x.y in[ "a","b" ]&& ! tags [ "#" ]`,
			"func f(a: bytes/s, b: 1 / s) = -a * (b - -1) + max(a, 100MB/s)\nconst c = not x.y in [\"a\", \"b\"] && !tags[\"#\"]\n"},
		"tiers": {
			"sla a {\ncredit if a then $1\nelse if b then $2\nelse $0\n}",
			"sla a {\n  credit if a then $1\n         else if b then $2\n         else $0\n}\n"},
		"lists": {
			"const a = b in [\n\"x\", # one\n    \"yyy\", # two\n      ]",
			"const a = b in [\n  \"x\",    # one\n  \"yyy\",  # two\n]\n"},
		"comments at braces": {
			"sla a { # open\n# first\nwindow 1s\n# last\n} # close",
			"sla a {  # open\n  # first\n  window 1s\n  # last\n}  # close\n"},
		"tests": {
			"test \"t\" { for 1h send 1/s failing\nfor 1h\nsend 1/s taking 1s plan \"a\"\n\"b\" sample x = 1 expect met }",
			"test \"t\" {\n  for 1h send 1/s failing\n  for 1h\n    send 1/s taking 1s plan \"a\"\n" +
				"                            \"b\"\n    sample x = 1\n  expect met\n}\n"},
		"origins": {
			"property db.a:bytes from sql \"a\" every 30s\nproperty db.b:bytes\nfrom sql \"a\"\n\"b\"\nevery 1m",
			"property db.a: bytes  from sql \"a\"  every 30s\nproperty db.b: bytes\n  from sql \"a\"\n           \"b\"\n  every 1m\n"},
		"rules": {
			"model m {\nTable{size=100 cost=0s}\nFlow(p){size=1 cost=2}\nJoin(l,r){size=1\ncost=2}\nSort{\nsize=1}\n}",
			"model m {\n  Table      { size = 100  cost = 0s }\n  Flow(p)    { size = 1    cost = 2 }\n" +
				"  Join(l, r) { size = 1\n               cost = 2 }\n  Sort {\n    size = 1\n  }\n}\n"},
	} {
		if got := checkFormat(t, c.in); got != c.want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, c.want)
		}
	}
}

func TestFormatRefusesMistakes(t *testing.T) {
	if text, err := Format(NewSource("a.sla", "sla a { window }")); text != "" || err == nil || !strings.Contains(err.Error(), "a.sla:1:") {
		t.Errorf("got %q, %v", text, err)
	}
}

// pieces lists a text's tokens and comments.
func pieces(text string) (all []string) {
	source, read := NewSource("", text), 0
	_, tokens := tokenize(source)
	for _, token := range tokens {
		comments, _ := readGap(source.Text[read:token.GetStart()])
		for _, c := range comments {
			all = append(all, c.text)
		}
		all, read = append(all, token.GetText()), end(token)
	}
	return all[:len(all)-1]
}

type failer interface {
	Fatalf(format string, args ...any)
}

// checkFormat formats a text, and checks that nothing is lost and that there is nothing left to do.
func checkFormat(t failer, text string) string {
	once, err := Format(NewSource("in", text))
	if err != nil {
		t.Fatalf("%v\nin %q", err, text)
	}
	if !slices.Equal(pieces(text), pieces(once)) {
		t.Fatalf("tokens or comments changed from %q to %q", text, once)
	}
	if twice, err := Format(NewSource("once", once)); twice != once {
		t.Fatalf("formatting again (%v) changed\n%s\nto\n%s", err, once, twice)
	}
	return once
}

// projectSources reads every .sla file in the project that parses.
func projectSources(t testing.TB) (texts []string) {
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".sla" {
			return err
		}
		text, err := os.ReadFile(path)
		if _, mistakes := Parse(NewSource(path, string(text))); len(mistakes) == 0 {
			texts = append(texts, string(text))
		}
		return err
	})
	if err != nil || len(texts) < 5 {
		t.Fatalf("found %d files: %v", len(texts), err)
	}
	return texts
}

func TestFormatAnySpacing(t *testing.T) {
	sources := projectSources(t)
	gaps := rapid.SampledFrom([]string{"  ", "  ", "  ", "\t", " ; ", "\n", "\r\n   ", "\n\n\n", " # é\n", "\n\n# b\n\n"})
	rapid.Check(t, func(t *rapid.T) {
		var text strings.Builder
		for _, piece := range pieces(rapid.SampledFrom(sources).Draw(t, "source")) {
			if piece[0] != '#' {
				text.WriteString(piece + gaps.Draw(t, "gap"))
			}
		}
		checkFormat(t, text.String())
	})
}

func FuzzFormat(f *testing.F) {
	for _, text := range projectSources(f) {
		f.Add(text)
	}
	f.Add("model m { A(p...) {} B { # c\n} C { a = 1 # d\n} x = 1 reverse 2 }")
	f.Fuzz(func(t *testing.T, text string) {
		if _, mistakes := Parse(NewSource("in", text)); len(mistakes) == 0 {
			checkFormat(t, text)
		}
	})
}
