package dashboard_test

import (
	"strings"
	"testing"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/report/browsertest"
)

const (
	fitsThePhone = `document.documentElement.scrollWidth <= 360`
	refreshNow   = `document.dispatchEvent(new Event('visibilitychange'))`
)

func TestInBrowser(t *testing.T) {
	t.Parallel()
	const hostile = `"><img src=user.png><script>document.title=0</script>`
	r, browser := demoRig(t, ""), browsertest.New(t)
	submit := func(user string, ms int) {
		must(r.Submit(t.Context(), live.Post{Queries: []collect.Query{query(at("2027-01-02 07:01:03"), user, ms)}}))
		must(r.Fresh(t.Context()))
	}

	// From a chart's bar to the guilty operator, and from a table's row.
	for _, way := range []string{"#timeline rect.violated:not(.open)", "#violations tbody:last-child a"} {
		browser.Visit(r.server.URL + "/operator/")
		browser.Want(fitsThePhone)
		browser.Follow(way)
		browser.WantText(".lead", "p95(latency) was")
		browser.WantText("#causes .notice.cloud p", "The cloud is accountable")
		browser.WantText("details[open] .guilty .reason", "cloud.read_latency")
		browser.Want(fitsThePhone)
	}

	// A refresh leaves the reader where they were.
	browser.Run(`window.plan = document.querySelector('details'); plan.open = false; plan.querySelector('summary').focus(); scrollTo(0, 50)`)
	r.now.Add(1e9)
	submit(hostile, 500)
	browser.Run(refreshNow)
	browser.Await(`document.querySelector('nav').textContent.includes('07:01:06')`)
	browser.Want(`plan.isConnected && !plan.open`, `document.activeElement.parentNode == plan`, `scrollY == 50`)

	// The focus follows a row that changes places, and what was typed stays.
	browser.Follow(`nav a[href=slas]`)
	browser.Run(`document.querySelector('input').value = 'half typed'; document.querySelector('tbody:last-child a').focus()`)
	browser.WantText(":focus", hostile)
	submit("zebra", 1)
	submit("yak", 500)
	browser.Run(refreshNow)
	browser.Await(`document.querySelectorAll('tbody').length == 6`)
	browser.WantText(":focus", hostile)
	browser.Want(`document.querySelector('input').value == 'half typed'`)

	browser.Follow(":focus")
	browser.WantText("h1", hostile)
	for _, next := range []string{"#violations a", "main a", "#statements a", `nav a[href=statements]`, `nav a[href="./"]`} {
		browser.Follow(next)
		browser.WantText("main", hostile)
		browser.Want(`document.querySelectorAll('img, script').length == 1`, `document.title.endsWith('XCloud')`, fitsThePhone)
	}

	browser.Visit(r.server.URL + "/acme/")
	browser.Follow("#violations a")
	browser.WantText("details[open] .guilty .reason", "cloud.read_latency")
	browser.Want(`location.pathname == '/acme/window'`, `!/birch|cobalt|postgresql.json/.test(document.documentElement.outerHTML)`)

	r.server.Close()
	browser.Run(refreshNow)
	browser.Await(`document.querySelector('#offline').textContent.includes('cannot be reached')`)

	for _, url := range browser.Requests() {
		if !strings.HasPrefix(url, r.server.URL+"/") && !strings.HasPrefix(url, "data:") {
			t.Errorf("a page asked for %s", url)
		}
	}
}
