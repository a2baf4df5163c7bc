package server

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/internal/live"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; " +
	"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

func setSafetyHeaders(h http.Header) {
	h.Set("Content-Security-Policy", contentPolicy)
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("Cache-Control", "no-store")
}

// admit lets a request in if it is meant for this server, and its caller has some rights.
func (s *Server) admit(c *call, needed rights) error {
	switch {
	case !s.answersTo(c.Host):
		return refusal(http.StatusForbidden, "this server does not answer to the host %.100q; start it with --allow-host to add a name", c.Host)
	case isCrossOrigin(c.Request):
		return refusal(http.StatusForbidden, "requests from other sites' pages are refused")
	case needed == public:
		return nil
	}
	g, known := s.grantOf(c.Request)
	c.caller = hostOf(c.RemoteAddr)
	if known && s.config.Tokens != "" {
		c.caller = "token " + tokenOf(c.Request)
	}
	switch {
	case !s.limits.rates.allow(c.caller, needed):
		return refusal(http.StatusTooManyRequests, "there have been over %d requests a second", requestRate)
	case !known:
		c.w.Header()["Www-Authenticate"] = []string{`Basic realm="xcloud"`, `Bearer realm="xcloud"`}
		return refusal(http.StatusUnauthorized, "give a valid token, as `Authorization: Bearer TOKEN` or as the password")
	case g.rights&needed == 0:
		return refusal(http.StatusForbidden, "this token's role does not allow that")
	}
	c.Request = c.WithContext(context.WithValue(c.Context(), scopeKey{}, live.Filter{Labels: slices.Clip(g.tenant)}))
	return nil
}

type scopeKey struct{}

// scopeOf selects what a request may see. It panics on one that was not admitted, rather than show everything.
func scopeOf(r *http.Request) live.Filter { return r.Context().Value(scopeKey{}).(live.Filter) }

func (s *Server) grantOf(r *http.Request) (grant, bool) {
	if all := s.tokens.Load(); all != nil {
		return all.find(tokenOf(r))
	}
	return grant{rights: roles["admin"]}, true
}

func tokenOf(r *http.Request) string {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	_, password, _ := r.BasicAuth()
	return password
}

// answersTo refuses names that a stranger's DNS could point here. An IP address needs no DNS.
func (s *Server) answersTo(authority string) bool {
	host := hostOf(authority)
	if _, err := netip.ParseAddr(host); err == nil || host == "" || host == "localhost" || host == hostOf(s.config.Address) {
		return true
	}
	if certificate := s.certificate.Load(); certificate != nil && certificate.Leaf.VerifyHostname(host) == nil {
		return true
	}
	return slices.ContainsFunc(s.config.Hosts, func(allowed string) bool { return hostOf(allowed) == host })
}

func hostOf(authority string) string {
	if host, _, err := net.SplitHostPort(authority); err == nil {
		authority = host
	}
	return strings.ToLower(strings.TrimSuffix(strings.Trim(authority, "[]"), "."))
}

// isCrossOrigin is stricter than http.CrossOriginProtection, which passes every GET: another site may only link here.
func isCrossOrigin(r *http.Request) bool {
	switch r.Header.Get("Sec-Fetch-Site") {
	case "same-origin":
		return false
	case "", "none":
		origin, err := url.Parse(r.Header.Get("Origin"))
		return r.Header.Get("Origin") != "" && (err != nil || !strings.EqualFold(origin.Host, r.Host))
	}
	return r.Method != http.MethodGet || r.Header.Get("Sec-Fetch-Dest") != "document"
}
