package server

import (
	"encoding/base64"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/collect"
)

func TestEachRoleOnEveryRoute(t *testing.T) {
	t.Parallel()
	const stranger, tenants = "wrong-0123456789abcdef", admin + reader + acme
	allowed := map[string]string{
		"/slas": tenants, "/windows": tenants, "/violations": tenants, "/windows/{id}": tenants, "/bounds": tenants,
		"/statements": tenants, "/statements/{id}": tenants, "/events": tenants,
		"/report": admin + reader, "/contracts/{hash}": admin + reader, "/sources": admin + reader, "/metrics": admin + reader,
		"/agents": admin + reader, "/rejects": admin + reader, "/agents/{name}": admin, "/messages": admin + poster, "/orders/{host}": admin + poster,
		"/batches": admin + poster, "/reload": admin, "/openapi.json": tenants + poster,
		"/healthz": tenants + poster + stranger, "/readyz": tenants + poster + stranger,
	}
	r := demoRig(t)
	for _, route := range routes {
		for _, token := range []string{admin, reader, poster, acme, stranger} {
			a, want := r.example(route, "acme"), 403
			if a.token = token; strings.Contains(allowed[strings.TrimPrefix(route.path, api.Prefix)], token) {
				want = 200
			} else if token == stranger {
				want = 401
			}
			r.expect(a, want, "")
		}
		if route.needs != viewing {
			continue
		}
		others := r.example(route, "birch")
		if r.expect(others, 200, "birch"); others.path != route.path {
			others.token = acme
			r.expect(others, 404, "no such thing")
			continue
		}
		r.expect(ask{path: route.path + "?user=birch", token: acme}, 200, `{"items":[]}`)
		for _, query := range []string{"", "?sla=shop", "?format=csv"} {
			got := r.do(ask{path: route.path + query, token: acme})
			if got.StatusCode != 400 && (!strings.Contains(got.body, "acme") || strings.Contains(got.body, "birch") || strings.Contains(got.body, "reloaded")) {
				t.Errorf("acme sees at %s: %.300s", got.Request.URL, got.body)
			}
		}
	}
	if page := r.do(ask{path: "/", token: acme}); strings.Contains(page.body, "birch") || page.Header.Get("Content-Security-Policy") == "" {
		t.Errorf("acme's dashboard: %v %s", page.Header, page.body)
	}
	r.expect(ask{path: "/", token: poster}, 403, "")
	if got := r.expect(ask{path: "/", headers: []string{"Authorization:"}}, 401, ""); !strings.HasPrefix(got.Header.Get("WWW-Authenticate"), "Basic") {
		t.Error("a browser is not asked to log in")
	}
	r.expect(ask{path: "/metrics", headers: []string{"Authorization: Basic " + base64.StdEncoding.EncodeToString([]byte("me:"+reader))}}, 200, "")
	if r.holds("0123456789abcdef") {
		t.Error("a token was written down")
	}
}

func TestATenantIsNotToldOfTheLog(t *testing.T) {
	t.Parallel()
	r := demoRig(t)
	for _, route := range routes {
		if a := r.example(route, "acme"); route.needs == viewing {
			a.token = acme
			if got := r.expect(a, 200, "acme"); strings.Contains(got.body, "postgresql.json") {
				t.Errorf("%s names the log", a.path)
			}
		}
	}
	r.expect(ask{path: api.Prefix + "/violations", token: acme}, 200, `"place":"",`)
	r.expect(ask{path: api.Prefix + "/violations?user=acme", token: reader}, 200, "postgresql.json.gz:1176")
}

func TestATenantIsNotToldWhomTheContractNames(t *testing.T) {
	t.Parallel()
	r := newRig(t, `sla shop {
	  per user  window 1m  require share(user != "birch" and latency > 100ms) < 50%
	  each query { penalty if user != "birch" then $1 else $2 }
	}`).start()
	r.violate(0, "acme")
	window := all(t, r.client.Violations(t.Context(), nil))[0].ID
	statement := all(t, r.client.Statements(t.Context(), nil))[0].ID
	paths := []string{"/", "/series?id=1", "/window?id=" + window, "/statement?id=" + statement}
	for _, path := range []string{"/slas", "/windows", "/windows/" + window, "/statements", "/statements?format=csv", "/statements/" + statement, "/events"} {
		paths = append(paths, api.Prefix+path)
	}
	for _, path := range paths {
		if got := r.expect(ask{path: path, token: acme}, 200, "acme"); strings.Contains(got.body, "birch") {
			t.Errorf("%s names birch", path)
		}
		r.expect(ask{path: path, token: reader}, 200, "birch")
	}
	r.expect(ask{path: api.Prefix + "/statements", token: acme}, 200, `2 × $1.00 (if user != \"…\") = $2.00`)
}

func TestAnIPv4AddressOpensOnlyIPv4(t *testing.T) {
	r := newRig(t, shop)
	r.config.Address = "0.0.0.0:0"
	r.listen()
	defer r.listener.Close()
	if !strings.HasPrefix(r.URL(), "http://0.0.0.0:") {
		t.Error(r.URL())
	}
}

func TestHostAndOrigin(t *testing.T) {
	t.Parallel()
	r := newRig(t, shop)
	r.config.Tokens, r.config.Hosts = "", []string{"XCloud.test"}
	r.start()
	for headers, want := range map[string][2]int{ // for a GET and a POST
		"Host: localhost:1": {200, 200}, "Host: [::1]:1": {200, 200}, "Host: xcloud.test.:443": {200, 200},
		"Host: other.test": {403, 403}, "Host: localhost.other.test": {403, 403}, "Host: 127.0.0.1.other.test": {403, 403},
		"Origin: " + r.URL(): {200, 200}, "Origin: http://other.test": {403, 403}, "Origin: null": {403, 403}, "Origin: http://127.0.0.1:1": {403, 403},
		"Sec-Fetch-Site: none": {200, 200}, "Sec-Fetch-Site: same-origin|Origin: https://xcloud.test": {200, 200},
		"Sec-Fetch-Site: same-site": {403, 403}, "Sec-Fetch-Site: cross-site|Sec-Fetch-Dest: iframe": {403, 403},
		"Sec-Fetch-Site: cross-site|Sec-Fetch-Dest: document": {200, 403},
	} {
		r.expect(ask{path: "/healthz", headers: strings.Split(headers, "|")}, want[0], "")
		r.expect(ask{path: api.Prefix + "/batches", body: "{}", headers: strings.Split(headers, "|")}, want[1], "")
	}
	r.expect(ask{path: api.Prefix + "/reload", body: "a=b", headers: []string{"Content-Type: text/plain"}}, 415, jsonType)
}

func TestRatesAreLimitedForEachCaller(t *testing.T) {
	t.Parallel()
	r := newRig(t, shop)
	r.listen()
	r.limits.rates.perSecond = 1e-9
	r.run()
	for range requestBurst {
		r.limits.rates.allow("token "+admin, auditing)
	}
	if got := r.expect(ask{path: "/metrics"}, 429, "a second"); got.Header.Get("Retry-After") == "" {
		t.Error("no Retry-After")
	}
	r.expect(ask{path: "/metrics", token: reader}, 200, "")
	r.expect(ask{path: api.Prefix + "/batches", body: "{}"}, 200, "")
	for i := range 2 * mostCallers {
		r.limits.rates.allow(fmt.Sprint(i), viewing)
	}
	if count := len(r.limits.rates.buckets); count > mostCallers {
		t.Errorf("%d callers are remembered", count)
	}
}

func TestTokensFile(t *testing.T) {
	r := newRig(t, shop)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(admin + " admin\r\n")
	if read, err := readTokens(r.write("tokens", utf16)); err != nil || len(read) != 1 {
		t.Errorf("as PowerShell saves it: %v", err)
	}
	read, err := readTokens(r.write("tokens", "\ufeff# ours\r\n\r\n"+admin+"\tadmin # Ann's\r\n"+acme+` user="Acme #1 Inc" tags.tier=a=b`))
	must(t, err)
	tenant, _ := read.find(acme)
	if g, _ := read.find(admin); len(read) != 2 || g.rights != roles["admin"] ||
		!reflect.DeepEqual(tenant.tenant, []collect.Tag{{Key: "user", Value: "Acme #1 Inc"}, {Key: "tags.tier", Value: "a=b"}}) {
		t.Errorf("%v", read)
	}
	for _, line := range []string{
		"0123456789 read", "read " + reader, reader, reader + " reed", reader + " read user=a", reader + " user=", reader + ` user="a`,
		reader + " usr=a", admin + " read", reader + " " + poster,
	} {
		_, err := readTokens(r.write("tokens", admin+" admin\n"+line))
		if err == nil || !strings.Contains(err.Error(), "tokens:2: ") || strings.Contains(err.Error(), "0123456789") {
			t.Errorf("%q: %v", line, err)
		}
	}
}

func TestBadConfigurations(t *testing.T) {
	r := newRig(t, shop)
	for message, config := range map[string]Config{
		"needs --tokens":   {Address: ":0"},
		"give an address":  {Address: "8432"},
		"--external-url":   {ExternalURL: "https://me:secret@ops.test"},
		"go together":      {CertFile: "cert"},
		"--tls-cert":       {CertFile: r.config.Tokens, KeyFile: r.config.Tokens},
		"--tokens":         {Tokens: filepath.Join(r.dir, "none")},
		"has no token":     {Tokens: r.write("empty", "# none\n")},
		"--webhook number": {Webhooks: []string{"me:secret@127.0.0.1/x"}},
		"Alertmanager's":   {Webhooks: []string{"http://me:secret@127.0.0.1:1/api/v2/alerts"}},
	} {
		if _, err := Listen(config); err == nil || !strings.Contains(err.Error(), message) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%+v: %v", config, err)
		}
	}
}
