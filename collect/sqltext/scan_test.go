package sqltext_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xcloud-sla/xcloud/collect/sqltext"
)

var orders = sqltext.Table{Name: "orders", Has: func(column string) bool { return column == "a" || column == "b" }}

const bound = "$1 = '7', $2 = 'it''s', $3 = NULL"

// Each scan is in brackets, with its conditions and then the first word of each obstacle.
var scanCases = map[string]string{
	"a = 1 AND b<2 and 3 >= a AND (b>-4.5)":                 "[a=1 b<2 a<=3 b>-4.5]",
	"a BETWEEN 1 AND 2 AND b IN ('x', E'y', $$z$$)":         "[a>=1 a<=2 b=x,y,z]",
	`"A" = N'x' AND public.orders.B = 2 ORDER BY a LIMIT 1`: "[A=x b=2]",
	"a = $1 AND b = $2::text":                               "[a=7 b=it's]",
	"a = ANY($1) AND b = ANY(ARRAY[1, 2]::int[])":           "[a= ANY7 b=1,2]",
	"(a)::text = 'x'::character varying":                    "[a=x]",
	"a >= DATE '2025-01-01' - INTERVAL '9' day":             "[a>=2025-01-01-9 day]",
	"a < CAST('2025-01-01 10:00' AS date) + 1":              "[a<2025-01-01+1 days]",
	"a > now() - '1 hour'::interval AND b < current_date":   "[a>now-1 hour b<today]",
	"a > timestamp with time zone '2025-01-01' FOR UPDATE":  "[a>2025-01-01]",
	"1 = 1 AND a = 1 /* OR b = 2 */":                        "[a=1]",

	"a = 1 AND b = 2 OR a = 3":                           "[OR,]",
	"a = 1 AND (b = 2 OR b = 3) AND NOT b = 4":           "[a=1 OR, OR,]",
	"a <> 1 AND a NOT IN (1) AND a NOT BETWEEN 1 AND 2":  "[OR, OR, OR,]",
	"CASE WHEN b = 1 AND a = 1 AND b = 1 THEN true END":  "[function,]",
	"a + 1 = 2 AND a = 1 + 2 AND a = 2 * 3":              "[function, function, function,]",
	"a::date = '2025-01-01' AND lower(b) = 'x'":          "[function, function,]",
	"a = 1.5::int AND b = 'abc'::varchar(2) AND a = $3":  "[function, function, function,]",
	"a = 1 IS FALSE AND b = 'x' || 'y' AND a <-> b < 1":  "[function, function, function,]",
	"a IN (SELECT 1) AND (a, b) > (1, 2) AND b = E'\\n'": "[function, function, function,]",
	"a = b":                "[comparison]",
	"a = 1 AND b IN (1, 2": "[function,]",

	"SELECT * FROM orders": "[]",
	"TABLE orders; COPY (SELECT FROM ONLY orders WHERE a = 1) TO STDOUT":                  "[] [a=1]",
	"SELECT FROM orders o JOIN c ON c.id = o.b AND o.a = 1 WHERE c.a = 2 AND b = 3":       "[a=1 b=3 comparison]",
	"SELECT FROM c, orders AS o WHERE z = 1 AND o.a = 2":                                  "[a=2]",
	"SELECT FROM orders o LEFT OUTER JOIN c ON o.a = 1 WHERE o.b = 2":                     "[b=2]",
	"SELECT FROM c LEFT JOIN orders o ON o.a = 1":                                         "[a=1]",
	"SELECT FROM c RIGHT JOIN orders o ON o.a = 1 FULL JOIN d ON o.b = 1":                 "[]",
	"SELECT FROM (orders x JOIN orders y USING (b)) WHERE x.a = 1 AND y.a = 2":            "[a=1] [a=2]",
	"SELECT FROM orders o(b, a) WHERE a = 1":                                              "[function,]",
	"SELECT a IS DISTINCT FROM b FROM orders WHERE a = 1 GROUP BY a HAVING a = 2":         "[a=1]",
	"SELECT FROM orders WHERE a = 1 UNION ALL SELECT FROM c WHERE a = 2":                  "[a=1]",
	"SELECT FROM c WHERE a = 2 AND EXISTS (SELECT FROM orders WHERE a = 1)":               "[a=1]",
	"WITH orders AS (SELECT * FROM orders WHERE a = 1) SELECT FROM orders WHERE a = 2":    "[a=1]",
	"UPDATE orders o SET b = 1 FROM c WHERE o.a = 2 RETURNING a = 3":                      "[a=2]",
	"DELETE FROM c USING orders WHERE orders.a = 1":                                       "[a=1]",
	"INSERT INTO c SELECT * FROM orders ON CONFLICT (a) DO UPDATE SET b = 1 WHERE a = 1":  "[]",
	"MERGE INTO orders o USING c ON o.a = 1 WHEN MATCHED THEN DELETE":                     "[]",
	"INSERT INTO orders VALUES (1); EXPLAIN SELECT FROM orders; ALTER TABLE orders ADD c": "",
	"SELECT extract(day FROM orders), 'FROM orders' FROM other.orders, orders(1)":         "",
}

func statement(text string) string {
	if sqltext.Command(text) == "TABLE" || strings.Contains(text, " orders") {
		return text
	}
	return "SELECT * FROM orders WHERE " + text
}

func describe(scans []sqltext.Scan) string {
	var all []string
	for _, scan := range scans {
		var parts []string
		for _, c := range scan.Conditions {
			var values []string
			for _, v := range c.Values {
				if v.Shift != "" {
					v.Text += map[bool]string{true: "-", false: "+"}[v.Earlier] + v.Shift
				}
				values = append(values, v.Text)
			}
			parts = append(parts, c.Column+string(c.Operator)+strings.Join(values, ","))
		}
		for _, obstacle := range scan.Obstacles {
			parts = append(parts, strings.Fields(strings.TrimPrefix(string(obstacle), "a "))[0])
		}
		all = append(all, fmt.Sprint(parts))
	}
	return strings.Join(all, " ")
}

func TestScans(t *testing.T) {
	for text, want := range scanCases {
		if got := describe(orders.Scans(statement(text), bound)); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
	if got := describe(orders.Scans(statement("a = $1"), "")); got != "[parameter]" {
		t.Errorf("with no values: %s", got)
	}
	if got := describe(orders.Scans(statement(strings.Repeat("(", 1e5)+"a = 1"+strings.Repeat(")", 1e5)), "")); got != "[function,]" {
		t.Errorf("deeply nested: %s", got)
	}
}

func FuzzScans(f *testing.F) {
	for text := range scanCases {
		f.Add(text, bound)
	}
	f.Fuzz(func(t *testing.T, text, parameters string) {
		for _, scan := range orders.Scans(statement(text), parameters) {
			for _, c := range scan.Conditions {
				if c.Column == "" || len(c.Values) == 0 || len(c.Values) > 1 && c.Operator != sqltext.Equal {
					t.Errorf("malformed: %+v", c)
				}
			}
		}
		// Whatever follows an OR, the condition before it must not be relied on.
		for _, scan := range orders.Scans("SELECT FROM orders WHERE unique_name = 1 OR "+text, parameters) {
			relied := slices.ContainsFunc(scan.Conditions, func(c sqltext.Condition) bool { return c.Column == "unique_name" })
			if relied && !strings.Contains(strings.ToLower(text), "unique_name") {
				t.Errorf("a condition under OR was used: %+v", scan)
			}
		}
	})
}
