package compiler_test

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/syntax"
)

func try(source string) (*compiler.Program, error) {
	return compiler.Compile("test.sla", strings.NewReader(source))
}

func compile(t testing.TB, source string) *compiler.Program {
	t.Helper()
	program, err := try(source)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// numbered repeats a format, giving it each number below n and the next.
func numbered(n int, format string) string {
	var out strings.Builder
	for i := range n {
		fmt.Fprintf(&out, format, i, i+1)
	}
	return out.String()
}

const tenant = `sla t%[1]d {
  where user == "t%[1]d"
  window 5m
  require p95(latency) <= 60ms
  penalty if metric < 100ms then $0.10 else $0.20
}
`

func TestValidSources(t *testing.T) {
	paths, _ := filepath.Glob("testdata/valid/*.sla")
	if len(paths) == 0 {
		t.Fatal("no sources")
	}
	for _, path := range paths {
		if program, err := compiler.LoadWithTests(path); err != nil {
			t.Error(err)
		} else if len(program.Warnings) > 0 {
			t.Error(program.Warnings)
		}
	}
}

func TestConstantsAreExact(t *testing.T) {
	const funcs = `const tier = "gold"
		func inverse(x: number) = if x == 0 then 0 else 1 / x
		func orSeven(x: number) = 1 / x ?? 7
		func times(r: 1/s, t: duration) = r * t`
	for expression, want := range map[string]string{
		"0.1 + 0.2":                        "3/10",
		"1 + 2 * 3":                        "7",
		"8 - 2 - 1":                        "5",
		"8 / 2 / 2":                        "2",
		"-1 + 3":                           "2",
		"1 ?? 2 + 3":                       "1",
		"if true then 1 else 2 + 3":        "1",
		"if not 1 > 2 then 1 else 0":       "1",
		"1GB / 100MB/s / 1s":               "10",
		"1KiB / 1kB":                       "128/125",
		"ceil(2.1) + floor(2.9) + abs(-1)": "6",
		"max(1, 3, 2) + sqrt(4) + log2(8)": "8",
		"inverse(0) + inverse(3)":          "1/3",
		"orSeven(0)":                       "7",
		"times(2/s, 1m)":                   "120",

		"if true or false and false then 1 else 0": "1",
		"if 2 not in [1, 2] then 1 else 0":         "0",
		`if tier == "gold" then 1 else 2`:          "1",
		`if tier matches "^s" then 1 else 2`:       "2",
	} {
		program := compile(t, funcs+"\nsla a { each query { penalty $1 * ("+expression+") } }")
		if got := program.SLAs[0].Each.Penalty.Value; got == nil || got.RatString() != want {
			t.Errorf("%s = %v, want %s", expression, got, want)
		}
	}
}

func TestClauses(t *testing.T) {
	sla := compile(t, `const tier = "gold"
		sla a {
		  where user == "a" && latency > 1ms && database != "b"
		  per user, tags.route
		  window if tier == "gold" then 5m else 1h minimum 100 queries
		  require p99.9(latency) <= 60ms && share(failed) < 1%
		}`).SLAs[0]
	if sla.Window != 5*time.Minute || sla.Minimum != 100 || len(sla.Per) != 2 || len(sla.Requirements) != 2 ||
		len(sla.Selector.Fields) != 2 || sla.Filter == nil || sla.ReadsPlan || sla.Aggregates[0].Quantile.Cmp(big.NewRat(999, 1000)) != 0 {
		t.Errorf("compiled to %+v", sla)
	}
}

func TestRequirements(t *testing.T) {
	for _, test := range []struct {
		require, metric string
		staysBroken     bool
	}{
		{"p95(latency) <= 60ms", "p95(latency)", false},
		{"60ms >= p95(latency)", "p95(latency)", false},
		{"max(latency) < 1s", "max(latency)", true},
		{"count(failed) <= 3", "count(failed)", true},
		{"count >= 3", "count", false},
		{"max(latency) < 1s || count < 5", "max(latency)", false},
		{"count > 100 * count(failed)", "count", false},
		{"count > 100 * count(failed) || count < 5", "count", false},
		{"not (max(latency) > 2 * avg(latency))", "max(latency)", false},
		{"twice(count) < 5", "twice(count)", false},
	} {
		r := compile(t, "func twice(x: number) = 2 * x\nsla a { window 1m require "+test.require+" }").SLAs[0].Requirements[0]
		if r.MetricText != test.metric || r.StaysBroken != test.staysBroken {
			t.Errorf("%s: metric is %s, stays broken is %v", test.require, r.MetricText, r.StaysBroken)
		}
	}
}

func TestConstantThatHidesAFactWarns(t *testing.T) {
	warnings := compile(t, "const rows = 100").Warnings
	if len(warnings) != 1 || warnings[0].Summary != "this constant hides the `rows` of a query" {
		t.Errorf("warnings: %v", warnings)
	}
}

func TestEncodings(t *testing.T) {
	const source = "# é\nsla a {\n\twindow 5\n\trequire count > 1\n}\n"
	utf16 := func(order unicode.Endianness, bom unicode.BOMPolicy) string {
		encoded, _ := unicode.UTF16(order, bom).NewEncoder().String(source)
		return encoded
	}
	for name, text := range map[string]string{
		"BOM": "\uFEFF" + source, "CRLF": strings.ReplaceAll(source, "\n", "\r\n"), "CR": strings.ReplaceAll(source, "\n", "\r"),
		"UTF-16LE": utf16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": utf16(unicode.BigEndian, unicode.UseBOM),
	} {
		if _, err := try(text); !strings.HasPrefix(fmt.Sprint(err), "test.sla:3:9: error: a window must be a duration") {
			t.Errorf("%s: %v", name, err)
		}
	}
	for name, text := range map[string]string{"no BOM": utf16(unicode.LittleEndian, unicode.IgnoreBOM), "Latin-1": "const a = \"m\xfcller\""} {
		if _, err := try(text); !strings.Contains(fmt.Sprint(err), "save the file as UTF-8") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestLimits(t *testing.T) {
	const identity = "func f0(x: number) = x\n"
	doubling := identity + numbered(15, "func f%[2]d(x: number) = f%[1]d(x) + f%[1]d(x)\n")
	for name, test := range map[string]struct{ source, want string }{
		"size":           {strings.Repeat(" ", compiler.MaxSourceBytes+1), "at most 16 MiB"},
		"tokens":         {strings.Repeat("(\n", 2_000_001), "at most 2000000 words and symbols"},
		"parentheses":    {"const a = " + strings.Repeat("(", 10_000), "nests more than 2000 deep"},
		"operators":      {"const a = 1" + strings.Repeat("+1", 10_000), "nests more than 2000 deep"},
		"blocks":         {"sla a {" + strings.Repeat("each query {", 10_000), "nests more than 2000 deep"},
		"constants":      {numbered(20_000, "const a%d = a%d\n") + "const a20000 = 1", "nest more than 10000 deep"},
		"one expression": {identity + numbered(50, "func f%[2]d(x: number) = f%[1]d(f%[1]d(x) + x)\n"), "more than 100000 parts"},
		"many calls":     {doubling + numbered(1000, "func g%d(x: number) = f15(x) + %d\n"), "more than 4000000 parts"},
		"digits":         {"func f(x: number) = " + strings.Repeat("x * ", 1000) + "x\nconst a = f(f(1e99))", "has no value"},
		"models":         {numbered(200, "model m%d extends m%d { cost = 1s }\n"), "at most 100 models"},
		"attributes":     {"model m {" + numbered(300, " a%d = %d") + "}", "at most 200 attributes"},
		"unknown names":  {numbered(5000, "const abc%d = abd%d\n"), "only the first 100 are shown"},
		"syntax errors":  {"sla a {\n" + strings.Repeat("window =\n", 5000) + "}", "only the first 100 are shown"},
		"import folder":  {`import "."`, "is not a file"},
	} {
		if _, err := try(test.source); !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%s: got %.300v, want %q", name, err, test.want)
		}
	}
}

// samples are the sources in testdata, right and wrong, that import nothing.
func samples(t testing.TB) (sources []string) {
	for _, archive := range archives(t) {
		for _, file := range archive.Files {
			if strings.HasSuffix(file.Name, ".sla") {
				sources = append(sources, string(file.Data))
			}
		}
	}
	paths, _ := filepath.Glob("testdata/valid/*.sla")
	for _, path := range paths {
		source, _ := os.ReadFile(path)
		sources = append(sources, string(source))
	}
	// The longest come first, where rapid draws most often.
	slices.SortFunc(sources, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	return slices.DeleteFunc(sources, func(source string) bool { return strings.Contains(source, "import") })
}

func FuzzCompile(f *testing.F) {
	for _, source := range samples(f) {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		if strings.Contains(source, "import") {
			t.Skip("it could read any file")
		}
		compilesOrExplains(t, source)
	})
}

// Edits of whole words reach the parser's recovery far more often than the fuzzer's edits of bytes.
func TestEditedSources(t *testing.T) {
	var sources [][]string
	for _, source := range samples(t) {
		sources = append(sources, regexp.MustCompile(`"[^"]*"|[\w$.%]+|\s+|.`).FindAllString(source, -1))
	}
	anyWord := rapid.SampledFrom(slices.Concat(sources...))
	rapid.Check(t, func(t *rapid.T) {
		words := slices.Clone(rapid.SampledFrom(sources).Draw(t, "source"))
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for range 1 + random.IntN(4) {
			words[random.IntN(len(words))] = anyWord.Draw(t, "word")
			compilesOrExplains(t, strings.Join(words, ""))
		}
		compilesOrExplains(t, strings.Join(words[:random.IntN(len(words))], ""))
	})
}

func compilesOrExplains(t rapid.TB, source string) {
	program, err := try(source)
	var diagnostics syntax.Diagnostics
	switch {
	case err == nil:
		program.NewRouter().Route(queryEnv(query{}, program.Model.Stride()))
	case !errors.As(err, &diagnostics) || !strings.Contains(err.Error(), "^"):
		t.Errorf("no place for: %v", err)
	}
}

func BenchmarkCompile10000SLAs(b *testing.B) {
	source := numbered(10_000, tenant)
	for b.Loop() {
		compile(b, source)
	}
}

// The stock library is parsed once in a process, so each round starts one.
func BenchmarkCompileCold(b *testing.B) {
	const child = "XCLOUD_COLD_COMPILE"
	if os.Getenv(child) != "" {
		start := time.Now()
		compile(b, numbered(1, tenant))
		fmt.Fprint(os.Stderr, int64(time.Since(start)))
		os.Exit(0)
	}
	var total int64
	for b.Loop() {
		var printed strings.Builder
		process := exec.Command(os.Args[0], "-test.run=^$", "-test.bench=CompileCold")
		process.Env, process.Stderr = append(os.Environ(), child+"=1"), &printed
		err := process.Run()
		nanoseconds, badNumber := strconv.ParseInt(printed.String(), 10, 64)
		if err != nil || badNumber != nil {
			b.Fatal(err, printed.String())
		}
		total += nanoseconds
	}
	b.ReportMetric(float64(total)/1e6/float64(b.N), "ms/compile")
}
