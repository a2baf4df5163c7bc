package sqltext_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/xcloud-sla/xcloud/collect/sqltext"
)

func TestScrubKeepsAllThatIsRead(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"select", "set x =", "WITH", "values", "in", "(", ")", ",", "-", "=", ";", "null", "$1", `"Name"`, "t.x", "\n",
		"'secret'", "E'it\\'s secret'", "$q$secret$q$", "7777", "1.7777e3", "date'secret'", "-- secret\n",
		"/*shop='a%20*%2Fb',mail='secret'*/", "/*shop:it's*/",
	})
	rapid.Check(t, func(t *rapid.T) {
		sql := strings.Join(rapid.SliceOfN(pieces, 1, 12).Draw(t, "pieces"), " ")
		got := sqltext.Scrub(sql, []string{"shop"})
		if sqltext.Redact(got) != sqltext.Redact(sql) || sqltext.Fingerprint(got) != sqltext.Fingerprint(sql) || sqltext.Command(got) != sqltext.Command(sql) ||
			sqltext.Tag(got, "shop") != sqltext.Tag(sql, "shop") || sqltext.Scrub(got, []string{"shop"}) != got ||
			strings.Contains(got, "secret") || strings.Contains(got, "7777") {
			t.Fatalf("%q became %q", sql, got)
		}
	})
}
