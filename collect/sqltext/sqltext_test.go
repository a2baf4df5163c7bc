package sqltext_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/xcloud-sla/xcloud/collect/sqltext"
)

func Example() {
	sql := "select * from orders where id in (1, 2) and note = 'gift' /*route='%2Fcart'*/"
	fmt.Println(sqltext.Redact(sql))
	fmt.Println(sqltext.Command(sql), sqltext.Tag(sql, "route"))
	fmt.Println(sqltext.Fingerprint(sql) == sqltext.Fingerprint("SELECT * FROM orders WHERE id IN ($1) AND note = $2;"))
	// Output:
	// select * from orders where id in (?, ?) and note = ?
	// SELECT /cart
	// true
}

func TestRedact(t *testing.T) {
	for sql, want := range map[string]string{
		"":                                      "",
		"  select\n\t1 ,t2.c3 -- it's\nfrom t2": "select ? ,t2.c3 from t2",
		`select 'it''s', E'a\'b', U&'d\0061', B'01', x'ff', N'n'`: "select ?, ?, ?, ?, ?, ?",
		"select $$a'b$$, $q$ $$ $q$, $1, a$b$":                    "select ?, ?, $1, a$b$",
		"select 1.5e-3, .5, 0xFF, 1_000, -7":                      "select ?, ?, ?, ?, -?",
		"select/* a /* 'b' */ c */1":                              "select ?",
		`select "it's", "a""b" from t`:                            `select "it's", "a""b" from t`,
		"select 'cut sho":                                         "select ?",
		"select $x$cut sho":                                       "select ?",
		`select "cut 'sho'`:                                       "select ?",
		"select 1 /* cut":                                         "select ?",
		`select 'C:\', a from t where b = 'x'`:                    "select ?, a from t where b = ?",
		`select 'it\'s secret', 2`:                                "select ?",
		`select 'a \' secret \' b'`:                               "select ?",
		"select date'2024-01-02'":                                 "select date?",
	} {
		if got := sqltext.Redact(sql); got != want {
			t.Errorf("Redact(%q) = %q, want %q", sql, got, want)
		}
	}
}

func TestNoLiteralSurvivesAnyCut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sql := "select "
		for range rapid.IntRange(1, 4).Draw(t, "literals") {
			body := rapid.StringOf(rapid.RuneFrom([]rune("Z'\"\\$-/* \n"))).Draw(t, "body")
			doubled := strings.ReplaceAll(body, "'", "''")
			sql += rapid.SampledFrom([]string{
				"'" + doubled + "'",
				"U&'" + doubled + "'",
				"e'" + strings.NewReplacer(`\`, `\\`, "'", `\'`).Replace(body) + "'",
				"$q$" + body + "$q$",
			}).Draw(t, "form") + ", "
		}
		sql = sql[:rapid.IntRange(0, len(sql)).Draw(t, "cut")]
		if got := sqltext.Redact(sql); strings.Contains(got, "Z") {
			t.Fatalf("Redact(%q) = %q", sql, got)
		}
	})
}

func TestFingerprint(t *testing.T) {
	shapes := [][]string{
		{"select a from t where b = 1", "SELECT  A\nFROM t /* x */ WHERE b=-2.5;", "select a from t where b = $1 ; -- x", "select a from t where b = true"},
		{"select a from u where b = 1"},
		{`select "A" from t where b = 1`},
		{"select a - 1", "select a -2", "select a - -2"},
		{"select a + 1", "select a + -1"},
		{"select f(a) - 1"},
		{"select f(a) + 1"},
		{"select 1", "select -1"},
		{"select 1, 2"},
		{"select 1; select 2"},
		{"select f(1)"},
		{"select f(1, 2)"},
		{"select a between 1 and 2", "select a between -1 and -2"},
		{"select a in (1)", "select a in (-1, 2, '3')", "select a IN ($1,$2)"},
		{"select a in (b, c)"},
		{"select (a, b) in ((1, 2))", "select (a, b) in ((1, 2), (3, 4))"},
		{"select array[1]", "select ARRAY[1, 2, 3]"},
		{"select a is null"},
		{"select a is true"},
		{"insert into t values (1, now()) returning a", "insert into t values (1, now()), (null, now()), (3, now()) returning a"},
		{"insert into t values (1, 2, now()) returning a"},
	}
	seen := map[uint64]string{}
	for _, same := range shapes {
		want := sqltext.Fingerprint(same[0])
		if other, taken := seen[want]; taken {
			t.Errorf("%q and %q share a fingerprint", other, same[0])
		}
		seen[want] = same[0]
		for _, sql := range same[1:] {
			if sqltext.Fingerprint(sql) != want {
				t.Errorf("%q and %q differ", same[0], sql)
			}
		}
	}
}

const typical = "SELECT o.status, c.name FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.id IN (12839, 7) FOR SHARE;"

func TestFingerprintIsStableAndFree(t *testing.T) {
	if got, want := sqltext.Fingerprint(typical), uint64(0xd9a6f3bbe3968114); got != want {
		t.Errorf("fingerprint = %#x, want %#x: stored fingerprints would no longer match", got, want)
	}
	if n := testing.AllocsPerRun(10, func() { sqltext.Fingerprint(typical) }); n != 0 {
		t.Errorf("%v allocations, want none", n)
	}
}

func TestCommand(t *testing.T) {
	for sql, want := range map[string]string{
		";":                           "",
		"/* x */ (select 1) union ..": "SELECT",
		"vacuum t":                    "VACUUM",
		"End;":                        "COMMIT",
		"with a as (select 1) update t set b = 1":                       "UPDATE",
		"with recursive update(n) as (delete from t) insert into u ...": "INSERT",
		"with a as (delete from t) (select 1)":                          "SELECT",
	} {
		if got := sqltext.Command(sql); got != want {
			t.Errorf("Command(%q) = %q, want %q", sql, got, want)
		}
	}
}

func TestSeveral(t *testing.T) {
	for sql, want := range map[string]bool{"a; b": true, "a;; -- b": false, "; a ';' b": false} {
		if got := sqltext.Several(sql); got != want {
			t.Errorf("Several(%q) = %v", sql, got)
		}
	}
}

func TestTag(t *testing.T) {
	for sql, want := range map[string]string{
		"select 1 /*a='x',tenant='big%20co'*/":   "big co",
		`/* tenant='o\'neil, inc' */ select 1`:   "o'neil, inc",
		"select 1 /*line:a.rb:5,tenant:acme*/":   "acme",
		"select 1 /* note */ /*tenant='late'*/;": "late",
		"select '/*tenant=''fake''*/'":           "",
		"select 1 /*subtenant='x'*/":             "",
		"select 1 /*a='b,tenant=c'*/":            "",
	} {
		if got := sqltext.Tag(sql, "tenant"); got != want {
			t.Errorf("Tag(%q) = %q, want %q", sql, got, want)
		}
	}
}

func FuzzStatement(f *testing.F) {
	f.Add(typical)
	f.Add(`set local a.b to c, "d"; alter role r set e = f`)
	f.Add(`with a as (values (1),(e'\'')) select $x$ $x$, "b" /*k='v',l:w*/`)
	f.Fuzz(func(t *testing.T, sql string) {
		if got := sqltext.Redact(sql); strings.Contains(got, "\n") || !strings.Contains(got, `"`) && strings.Contains(got, "'") {
			t.Errorf("Redact(%q) = %q", sql, got)
		}
		padded := " /**/ " + sql
		if sqltext.Fingerprint(sql) != sqltext.Fingerprint(padded) || sqltext.Command(sql) != sqltext.Command(padded) ||
			sqltext.Tag(sql, "k") != sqltext.Tag(padded, "k") {
			t.Errorf("a leading comment changed the reading of %q", sql)
		}
	})
}

func BenchmarkFingerprint(b *testing.B) {
	b.SetBytes(int64(len(typical)))
	for b.Loop() {
		sqltext.Fingerprint(typical)
	}
}

func TestTheValueOfASettingIsALiteral(t *testing.T) {
	for sql, want := range map[string]string{
		"SET app.key = secret":                                                 "SET app.key = ?",
		`/* a */ set local "app".key to "Secret", other`:                       `set local "app".key to ?, ?`,
		"begin; set session x=me@secret.org; select a":                         "begin; set session x=?@?; select a",
		"set local.x = two secrets":                                            "set local.x = ? ?",
		`set x to"secret"`:                                                     "set x to ?",
		`set x = 'a\'b', 'secret'`:                                             "set x = ?",
		"alter role r in database d set x = secret":                            "alter role r in database d set x = ?",
		"create function f() set x = secret, b language sql set y to c as 'd'": "create function f() set x = ?, ? language sql set y to ? as ?",

		"set x to default; set y = on":                          "",
		"set transaction isolation level serializable":          "",
		"select a; update t set a = b, c = d":                   "",
		"alter table t alter c set default a":                   "",
		"create rule r as on insert to t do update u set a = b": "",
	} {
		want = cmp.Or(want, sql)
		scrubbed := sqltext.Scrub(sql, nil)
		if got := sqltext.Redact(sql); got != want || sqltext.Redact(scrubbed) != want {
			t.Errorf("%q became %q and %q, want %q", sql, got, scrubbed, want)
		}
	}
	if sqltext.Fingerprint("set x = a") != sqltext.Fingerprint("SET x = 'b'") {
		t.Error("the value is part of the fingerprint")
	}
}
