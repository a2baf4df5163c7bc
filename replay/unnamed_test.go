package replay

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
)

// One server names its users for five minutes. Another names none, and is busy in the second and the fourth.
func TestServerThatNamesNoUser(t *testing.T) {
	const terms = " window 1m require max(latency) <= 1s }\n"
	program, err := compiler.Compile("a.sla", strings.NewReader("sla all {"+terms+"sla tenants { per user"+terms+
		`sla acme { where user == "acme"`+terms+`sla others { where user != "bob"`+terms+"sla databases { per database"+terms))
	if err != nil {
		t.Fatal(err)
	}
	write := func(name, who string, minutes ...int) string {
		var log strings.Builder
		for _, minute := range minutes {
			at, ms := time.Date(2027, 1, 1, 0, minute, 30, 0, time.UTC), "0.100"
			if minute == 2 {
				ms = "5000.000"
			}
			fmt.Fprintf(&log, "%s UTC %s LOG:  duration: %s ms  statement: SELECT 1\n", at.Format("2006-01-02 15:04:05.000"), who, ms)
		}
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte(log.String()), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	paths := []string{write("db1.log", "[7] user=acme,db=shop", 0, 1, 2, 3, 4), write("db2.log", "[8] db=shop", 1, 3)}
	var windows kept
	if _, err := Run(Job{Program: program, Paths: paths, Complete: true}, &windows); err != nil {
		t.Fatal(err)
	}
	got := map[string]string{}
	for _, w := range windows {
		name := w.SLA.Name
		for _, value := range w.Group {
			name += "/" + value
		}
		got[name] += fmt.Sprint(" ", w.Status)
		if w.Caveat != "" && !strings.Contains(w.Caveat, "db2.log does not say which user its queries belong to: add %u") {
			t.Errorf("%s has the caveat %q", name, w.Caveat)
		}
	}
	for name, want := range map[string]string{
		"all":            " met met violated met met",
		"databases/shop": " met met violated met met",
		"tenants/acme":   " met unknown violated unknown met",
		"tenants/":       " unknown unknown",
		"acme":           " met unknown violated unknown met",
		"others":         " met unknown unknown unknown met",
	} {
		if got[name] != want {
			t.Errorf("%s:%s; want%s", name, got[name], want)
		}
	}
}
