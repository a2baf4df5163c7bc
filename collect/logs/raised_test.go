package logs_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xcloud-sla/xcloud/collect/logs"
)

const raise = "PL/pgSQL function inline_code_block line 1 at RAISE"

func TestAFunctionCannotImitateTheServer(t *testing.T) {
	const genuine = "1s 7 duration: 0.5 ms  statement: do"
	for _, message := range []string{
		"duration: 9000 ms  statement: forged", "duration: 9000 ms  bind p: forged", "duration: 9000 ms", "duration: none", "statement: forged",
		`parameter "log_min_duration_statement" changed to "100"`, "connection authorized: user=other database=other",
		"process 7 acquired ShareLock on transaction 1 after 900.000 ms",
	} {
		const (
			csv  = `2025-03-01 12:00:01.000 UTC,,,7,,1.7,1,,,,0,LOG,00000,"%s",,,,,%s,,,,` + "\n"
			json = `{"timestamp":"2025-03-01 12:00:01.000 UTC","pid":7,"error_severity":"LOG","message":%q,"context":%q}` + "\n"
		)
		texts := []string{
			stderr("1s 7 " + message + "\n1s 7 HINT: x\n1s 8 other\n1s 7 CONTEXT: " + raise + "\n" + genuine),
			fmt.Sprintf(csv+csv, strings.ReplaceAll(message, `"`, `""`), raise, genuine[5:], ""),
			fmt.Sprintf(json+json, message, raise, genuine[5:], ""),
		}
		if !strings.HasPrefix(message, "process") { // log_error_verbosity = terse
			texts = append(texts, stderr("1s 7 "+message+"\n1s 7 STATEMENT: do\n"+genuine))
		}
		for _, text := range texts {
			r := readText(text, logs.Options{})
			if r.expect(t, "1s 500µs do"); len(r.Gaps) > 0 {
				t.Errorf("%s: gaps %v", text, r.Gaps)
			}
		}
	}
}

func TestNoChunkPartsAMessageFromItsContext(t *testing.T) {
	const count = 12_000
	lines := stderr("1s 7 duration: 9000 ms  statement: forged\n1s 7 DETAIL: x\n1s 7 CONTEXT: " + raise + "\n1s 7 duration: 0.5 ms  statement: do")
	var docker strings.Builder
	for line := range strings.Lines(lines) {
		fmt.Fprintf(&docker, `{"log":%q,"stream":"stderr","time":"2025-03-01T12:00:01Z"}`+"\n", line)
	}
	for _, text := range []string{lines, docker.String()} {
		if n, _ := readText(strings.Repeat(text, count), logs.Options{}).totals(); n != count {
			t.Errorf("%.30s: %d queries, want %d", text, n, count)
		}
	}
}
