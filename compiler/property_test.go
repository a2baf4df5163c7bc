package compiler_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
)

func TestALaterFileKeepsAnOriginUnlessItDerivesTheProperty(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"provider.sla": `property db.a: bytes from sql "select" "1" every 30s
			property db.b: bytes from sql "select 2" every 30s
			property db.c: bytes from sql "select 3" every 30s`,
		"main.sla": `import "provider.sla"
			property db.a promised <= 1MB
			property db.b every 1m from promql "up"
			property db.c = 1MB`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	program, err := compiler.Load(filepath.Join(dir, "main.sla"))
	if err != nil {
		t.Fatal(err)
	}
	if a := program.Property("db.a"); !a.Promised || a.From.Language != compiler.SQL || a.From.Query != "select\n1" || a.From.Every != 30*time.Second {
		t.Errorf("db.a comes from %+v", a.From)
	}
	if b := program.Property("db.b").From; b.Language != compiler.PromQL || b.Query != "up" || b.Every != time.Minute {
		t.Errorf("db.b comes from %+v", b)
	}
	if c := program.Property("db.c").From; c != nil {
		t.Errorf("db.c comes from %+v", c)
	}
}

func TestPropertiesReadLeavesOutWhatNothingEvaluates(t *testing.T) {
	program := compile(t, `
		property db.by_rule: duration  owner if db.by_owner > 1 then db else app
		property db.by_owner: number
		property db.derived = db.by_value * avg(db.by_aggregate)
		property db.by_value: number
		property db.by_aggregate: number
		property db.by_reason: bool
		property db.declared: number
		property db.idle = db.by_idle
		property db.by_idle: number
		property db.by_other_model: duration
		reason db "it is so" if db.by_reason
		model other { cost = db.by_other_model }
		model m { cost = db.by_rule * db.derived }
		use model m`)
	var got []string
	for _, p := range program.PropertiesRead() {
		got = append(got, p.Name)
	}
	slices.Sort(got)
	if want := []string{"db.by_aggregate", "db.by_owner", "db.by_reason", "db.by_rule", "db.by_value", "db.derived"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
