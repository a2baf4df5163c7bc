package report_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/xcloud-sla/xcloud/internal/report/browsertest"
)

func TestPageInBrowser(t *testing.T) {
	const (
		user     = `"><img src=user.png>`
		relation = `</text></svg><img src=relation.png>`
		column   = `</code></pre><script>document.title=0</script>`
	)
	page := pageOf(t, perUserContract, slowDiskLog(t, user, relation, `SELECT "`+column+`" FROM t WHERE card = 'secret'`))
	path := filepath.Join(t.TempDir(), "report.html")
	if err := os.WriteFile(path, []byte(page), 0o600); err != nil {
		t.Fatal(err)
	}
	browser := browsertest.New(t)
	browser.Visit("file://" + path)

	for selector, want := range map[string]string{
		"h1":                                 "1 of 4 windows violated. $1.00 is owed.",
		"#verdict .parties":                  "the time to read a block",
		"#total":                             "$1.00",
		"#timeline h3":                       user,
		"#timeline rect.violated":            user,
		"#statement tbody th":                user,
		"#violations .notice.cloud p":        "The cloud is accountable",
		"#violations pre":                    column,
		"details[open] svg .guilty .caption": "Seq Scan on " + relation,
		"details[open] svg .guilty .reason":  "cloud.read_latency: 2ms, normally 100us",
		"#evidence pre":                      column,
	} {
		browser.WantText(selector, want)
	}
	browser.Want(
		`document.querySelectorAll('script, img, iframe, object, a, [src]').length == 0`,
		`document.title.startsWith('SLA report')`,
		`!document.documentElement.outerHTML.includes('secret')`,
		`document.querySelectorAll('.guilty').length == 1`,
		`getComputedStyle(document.querySelector('.guilty .box')).stroke != getComputedStyle(document.querySelector('.operator .box')).stroke`,
		`[...document.querySelectorAll('.plan .box')].every(box => box.parentNode.getBBox().width <= box.getBBox().width + 1)`,
		`document.documentElement.scrollWidth <= 360`,
	)
	if made := browser.Requests(); len(made) != 1 {
		t.Errorf("the page asked for %q", made)
	}
}
