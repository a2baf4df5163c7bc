// Package browsertest drives Chromium for the tests of web pages.
package browsertest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// A Browser is one tab, which fails its test on any error.
type Browser struct {
	t   *testing.T
	ctx context.Context

	mutex    sync.Mutex
	requests []string
}

// New starts one with a phone's screen. Outside CI it skips the test if Chromium is missing.
func New(t *testing.T) *Browser {
	t.Helper()
	chromium, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("chromium is not installed")
	} else if err != nil {
		t.Fatal(err)
	}
	options := []chromedp.ExecAllocatorOption{chromedp.ExecPath(chromium), chromedp.Flag("no-sandbox", os.Geteuid() == 0)}
	for _, flag := range []string{
		"headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking", "disable-component-update", "disable-sync",
	} {
		options = append(options, chromedp.Flag(flag, true))
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)

	b := &Browser{t: t}
	b.ctx, cancel = chromedp.NewContext(ctx, chromedp.WithListener(func(event any) {
		if sent, ok := event.(*network.EventRequestWillBeSent); ok {
			b.mutex.Lock()
			defer b.mutex.Unlock()
			b.requests = append(b.requests, sent.Request.URL)
		}
	}))
	t.Cleanup(cancel)
	b.Do(chromedp.EmulateViewport(360, 740))
	return b
}

// Do takes some steps.
func (b *Browser) Do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

// Visit loads a page.
func (b *Browser) Visit(url string) {
	b.t.Helper()
	b.Do(chromedp.Navigate(url))
}

// Follow clicks on an element, and waits for the page that it leads to.
func (b *Browser) Follow(selector string) {
	b.t.Helper()
	if _, err := chromedp.RunResponse(b.ctx, chromedp.Click(chromedp.CSS(selector))); err != nil {
		b.t.Fatalf("%s: %v", selector, err)
	}
}

// Requests lists all that the tab has asked for, its pages included.
func (b *Browser) Requests() []string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return slices.Clone(b.requests)
}

// WantText checks that the first element to match a selector holds some text.
func (b *Browser) WantText(selector, want string) {
	b.t.Helper()
	if got := evaluate[string](b, fmt.Sprintf("document.querySelector(%q)?.textContent ?? ''", selector)); !strings.Contains(got, want) {
		b.t.Errorf("%s holds %q, want %q", selector, got, want)
	}
}

// Want checks that some JavaScript expressions are true.
func (b *Browser) Want(claims ...string) {
	b.t.Helper()
	for _, claim := range claims {
		if !evaluate[bool](b, claim) {
			b.t.Errorf("false in the page: %s", claim)
		}
	}
}

// Await waits for a JavaScript expression to be true.
func (b *Browser) Await(claim string) {
	b.t.Helper()
	for !evaluate[bool](b, claim) {
		time.Sleep(20 * time.Millisecond)
	}
}

// Run runs some JavaScript.
func (b *Browser) Run(script string) {
	b.t.Helper()
	evaluate[bool](b, script+"; true")
}

func evaluate[T any](b *Browser, script string) T {
	b.t.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script))
	if err != nil {
		b.t.Fatalf("%s: %v", script, err)
	}
	return result
}
