// Package dashboard serves the pages of a live monitor, drawn with the HTML report's templates.
//
// Every page is directly under the root and every link is relative, so a proxy may add a prefix.
package dashboard

import (
	"bytes"
	"embed"
	"errors"
	"html/template"
	"net/http"
	"time"

	"github.com/xcloud-sla/xcloud/internal/draw"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/report"
)

var (
	//go:embed pages/*.tmpl pages/refresh.js
	files embed.FS
	//go:embed pages/dashboard.css
	ownStyle template.CSS

	style     = report.Style + draw.Style + ownStyle
	templates = template.Must(report.Templates().Funcs(template.FuncMap{"instant": instant}).ParseFS(files, "pages/*.tmpl"))
)

func instant(t time.Time) string { return t.UTC().Format("2006-01-02 15:04:05 MST") }

type site struct {
	engine *live.Engine
	scope  func(*http.Request) live.Filter
}

// New gives the pages at / and below. scope says what a request may see.
func New(engine *live.Engine, scope func(*http.Request) live.Filter) http.Handler {
	s, mux := site{engine, scope}, http.NewServeMux()
	mux.Handle("GET /{$}", serve(s, "overview", (*visit).overview))
	mux.Handle("GET /slas", serve(s, "slas", (*visit).list))
	mux.Handle("GET /series", serve(s, "series", (*visit).series))
	mux.Handle("GET /window", serve(s, "window", (*visit).window))
	mux.Handle("GET /statements", serve(s, "statements", (*visit).statements))
	mux.Handle("GET /statement", serve(s, "revisions", (*visit).revisions))
	mux.Handle("GET /{page}", serve(s, "missing", func(*visit) (string, error) { return "", live.ErrNotFound }))
	mux.HandleFunc("GET /refresh.js", func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, files, "pages/refresh.js") })
	return mux
}

// A page is a view in the frame that all share.
type page[View any] struct {
	Name    string // of its template
	Style   template.CSS
	At      time.Time
	Viewer  string // the tenant, or empty
	Banners []banner
	View    View
}

func serve[View any](s site, name string, build func(*visit) (View, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := s.visit(r)
		switch view, err := build(v); {
		case err == nil:
			render(w, http.StatusOK, v, name, view)
		case errors.Is(err, live.ErrNotFound):
			render(w, http.StatusNotFound, v, "missing", "")
		default:
			render(w, http.StatusInternalServerError, v, "failure", v.viewer.Confide(err.Error(), ""))
		}
	}
}

func render[View any](w http.ResponseWriter, status int, v *visit, name string, view View) {
	var body bytes.Buffer
	if err := templates.ExecuteTemplate(&body, name, page[View]{name, style, v.At, labelsText(v.scope.Labels), v.banners(), view}); err != nil {
		http.Error(w, "the page could not be drawn: "+err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = body.WriteTo(w) // the viewer has gone
}
