package server

import (
	_ "embed"
	"net/http"
	"reflect"
	"slices"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/internal/fleet"
)

// A route is a handler with all that is checked before it runs. The OpenAPI document is made from these.
type route struct {
	method, path string
	summary      string
	needs        rights
	early        bool // it answers while the ledger is being opened
	parameters   []parameter
	takes, gives reflect.Type // as JSON, or nil
	takesRaw     string       // the media type of a body that is not JSON
	alsoGives    []string     // media types
	handle       func(*Server, *call) error
}

const get, post = http.MethodGet, http.MethodPost

const reloadPath = api.Prefix + "/reload"

var routes = []route{
	{
		method: get, path: api.Prefix + "/report", summary: "What `xcloud check` prints for the evidence that is retained",
		needs: auditing, parameters: []parameter{formatParameter("json", "text", "csv", "html")},
		gives: reflect.TypeFor[api.Report](), alsoGives: []string{textType, csvType, htmlType}, handle: (*Server).report,
	}, {
		method: get, path: api.Prefix + "/slas", summary: "Each series's current period: its budget, money at risk and open window",
		needs: viewing, parameters: listParameters, gives: reflect.TypeFor[api.Page[api.SLA]](), handle: (*Server).slas,
	}, {
		method: get, path: api.Prefix + "/windows", summary: "Verdicts, newest first",
		needs: viewing, parameters: windowParameters, gives: reflect.TypeFor[api.Page[api.Window]](), handle: (*Server).windows,
	}, {
		method: get, path: api.Prefix + "/violations", summary: "Violated windows with who is accountable, newest first",
		needs: viewing, parameters: windowParameters, gives: reflect.TypeFor[api.Page[api.Window]](), handle: (*Server).violations,
	}, {
		method: get, path: api.Prefix + "/windows/{id}", summary: "A window, with an annotated plan for each of its first causes",
		needs: viewing, gives: reflect.TypeFor[api.WindowDetail](), handle: (*Server).window,
	}, {
		method: get, path: api.Prefix + "/bounds", summary: "The range that each property must stay in for a series to meet its limit",
		needs: viewing, parameters: listParameters, gives: reflect.TypeFor[api.Page[api.Outlook]](), handle: (*Server).bounds,
	}, {
		method: get, path: api.Prefix + "/statements", summary: "What is owed for each series and period, the latest first. CSV is not paged",
		needs: viewing, parameters: slices.Concat(listParameters, timeParameters("that start at or after", "that start before"), []parameter{formatParameter("json", "csv")}),
		gives: reflect.TypeFor[api.Page[api.Statement]](), alsoGives: []string{csvType}, handle: (*Server).statements,
	}, {
		method: get, path: api.Prefix + "/statements/{id}", summary: "Every revision of a statement, oldest first",
		needs: viewing, gives: reflect.TypeFor[api.Page[api.Statement]](), handle: (*Server).revisions,
	}, {
		method: get, path: api.Prefix + "/contracts/{hash}", summary: "The files of a contract that has been in force",
		needs: auditing, gives: reflect.TypeFor[api.Contract](), handle: (*Server).contract,
	}, {
		method: get, path: api.Prefix + "/sources", summary: "The health of what the server reads and writes",
		needs: auditing, gives: reflect.TypeFor[api.Page[api.Source]](), handle: (*Server).sources,
	}, {
		method: get, path: api.Prefix + "/events", summary: "What the server has noticed, oldest first; a stream for `Accept: text/event-stream`",
		needs: viewing, parameters: slices.Concat(listParameters, timeParameters("noticed at or after", "noticed before"), []parameter{kindParameter}),
		gives: reflect.TypeFor[api.Page[api.Event]](), alsoGives: []string{streamType}, handle: (*Server).events,
	}, {
		method: post, path: api.Prefix + "/batches", summary: "Count queries and samples, once for each key. The answer comes when they are on the disk",
		needs: posting, takes: reflect.TypeFor[api.Batch](), gives: reflect.TypeFor[api.Receipt](), handle: (*Server).batch,
	}, {
		method: get, path: api.Prefix + "/agents", summary: "The agents of a fleet, and how far each has come",
		needs: auditing, gives: reflect.TypeFor[api.Page[api.Agent]](), handle: (*Server).agents,
	}, {
		method: http.MethodDelete, path: api.Prefix + "/agents/{name}", summary: "Retire an agent, or those of a host: its log has ended, so windows need not wait for it",
		needs: reloading, gives: reflect.TypeFor[api.Page[api.Agent]](), handle: (*Server).retire,
	}, {
		method: get, path: api.Prefix + "/rejects", summary: "The messages from agents that were set aside",
		needs: auditing, gives: reflect.TypeFor[api.Rejects](), handle: (*Server).rejects,
	}, {
		method: post, path: api.Prefix + "/messages", summary: "For `xcloud agent`: store one of its messages",
		needs: posting, takesRaw: fleet.MediaType, gives: reflect.TypeFor[api.Delivered](), handle: (*Server).message,
	}, {
		method: get, path: api.Prefix + "/orders/{host}", summary: "For `xcloud agent`: what to gather on a host, and the tightest bounds of its properties",
		needs: posting, alsoGives: []string{jsonType}, handle: (*Server).orders,
	}, {
		method: post, path: reloadPath, summary: "Read the contract, the tokens and the certificate again",
		needs: reloading, gives: reflect.TypeFor[api.Reload](), handle: (*Server).reload,
	}, {
		method: get, path: api.Prefix + "/openapi.json", summary: "This document",
		needs: signedIn, early: true, alsoGives: []string{jsonType}, handle: (*Server).openAPI,
	}, {
		method: get, path: "/metrics", summary: "Metrics for Prometheus",
		needs: auditing, early: true, alsoGives: []string{textType}, handle: (*Server).scrape,
	}, {
		method: get, path: "/healthz", summary: "Whether the process is serving",
		needs: public, early: true, alsoGives: []string{textType}, handle: (*Server).health,
	}, {
		method: get, path: "/readyz", summary: "Whether the server can take evidence in",
		needs: public, early: true, alsoGives: []string{textType}, handle: (*Server).readiness,
	},
}

// The catch-alls, which read their own parameters and are not part of the API.
var (
	dashboardRoute = route{method: get, path: "/", needs: viewing, handle: (*Server).page}
	unknownRoute   = route{path: "/api/", needs: signedIn, early: true, handle: (*Server).unknown}
)

func (r route) isCatchAll() bool { return r.summary == "" }

//go:embed openapi.json
var openAPIDocument string

func (*Server) openAPI(c *call) error { return c.send(jsonType, openAPIDocument) }

func (s *Server) page(c *call) error {
	c.dashboard.ServeHTTP(c.w, c.Request)
	return nil
}

func (*Server) unknown(*call) error {
	return refusal(http.StatusNotFound, "there is no such route; %s/openapi.json lists them", api.Prefix)
}
