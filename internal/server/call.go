package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net"
	"net/http"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/privacy"
)

const (
	jsonType   = "application/json"
	textType   = "text/plain"
	csvType    = "text/csv"
	htmlType   = "text/html"
	streamType = "text/event-stream"
)

// A call is a request on its way through a route.
type call struct {
	*http.Request
	w      http.ResponseWriter
	caller string // for limits: its token, or else its address
	viewer privacy.Viewer
	selection
	*tenure // nil for an early route
}

func (s *Server) handler() http.Handler {
	mux := http.NewServeMux()
	for _, route := range append(slices.Clip(routes), dashboardRoute, unknownRoute) {
		mux.Handle(route.path, s.metrics.instrument(route.path, func(w http.ResponseWriter, r *http.Request) {
			setSafetyHeaders(w.Header())
			c := &call{Request: r, w: w}
			if err := s.dispatch(c, route); err != nil {
				s.fail(c, err)
			}
		}))
	}
	return mux
}

func (s *Server) dispatch(c *call, r route) (err error) {
	if err := s.admit(c, r.needs); err != nil {
		return err
	}
	if r.method != "" && c.Method != r.method && (r.method != get || c.Method != http.MethodHead) {
		c.w.Header().Set("Allow", r.method)
		return refusal(http.StatusMethodNotAllowed, "this route takes only %s", r.method)
	}
	if wanted := cmp.Or(r.takesRaw, jsonType); r.method == post && (r.takes != nil || c.ContentLength != 0) {
		if media, _, _ := mime.ParseMediaType(c.Header.Get("Content-Type")); media != wanted {
			return refusal(http.StatusUnsupportedMediaType, "send `Content-Type: %s`", wanted)
		}
	}
	if !r.isCatchAll() {
		if c.selection, err = readParameters(c.URL.RawQuery, r.parameters); err != nil {
			return refusal(http.StatusBadRequest, "%v", err)
		}
	}
	if r.needs == viewing {
		c.viewer = privacy.Of(scopeOf(c.Request))
		c.filter.Labels = append(c.filter.Labels, scopeOf(c.Request).Labels...)
	}
	if !r.early {
		var judge net.Conn
		if c.tenure, judge, err = s.awaitJudge(c); err != nil {
			return err
		} else if judge != nil {
			if r.path == reloadPath { // or a revoked token would still work here
				s.reloadCredentials(c.Context(), nil)
			}
			return s.relay(c, judge)
		}
	}
	return r.handle(s, c)
}

func refusal(status int, format string, args ...any) error {
	return &api.Error{Status: status, Message: fmt.Sprintf(format, args...)}
}

func (s *Server) fail(c *call, err error) {
	refused := &api.Error{Message: err.Error()}
	switch {
	case errors.As(err, &refused):
	case errors.Is(err, live.ErrNotFound):
		refused.Status = http.StatusNotFound
	case errors.Is(err, live.ErrConflict):
		refused.Status = http.StatusConflict
	case errors.Is(err, live.ErrRefused):
		refused.Status = http.StatusUnprocessableEntity
	case errors.Is(err, live.ErrUnavailable), errors.Is(err, live.ErrStopped):
		refused.Status = http.StatusServiceUnavailable
	case errors.Is(err, context.DeadlineExceeded), c.Context().Err() != nil:
		refused = &api.Error{Status: http.StatusServiceUnavailable, Message: "the server is busy; send the same request again"}
	default:
		s.logger.Error("a request failed", "route", c.Pattern, "problem", err)
		refused = &api.Error{Status: http.StatusInternalServerError, Message: "the request failed; the server's log says why"}
	}
	if refused.Status == http.StatusTooManyRequests || refused.Status == http.StatusServiceUnavailable {
		c.w.Header().Set("Retry-After", "1")
	}
	if c.Header.Get("Expect") == "" { // a client that is still writing would see a broken connection in place of the answer
		_, _ = io.CopyN(io.Discard, c.Body, 8*longestBody)
	}
	c.setType(jsonType)
	c.w.WriteHeader(refused.Status)
	_ = answer(c, refused, nil) // an Error can always be encoded
}

// abort ends an answer that has begun, so that the client cannot take a part of it for the whole.
func (s *Server) abort(c *call, err error) {
	if c.Context().Err() == nil {
		s.logger.Error("an answer was cut off", "route", c.Pattern, "problem", err)
	}
	panic(http.ErrAbortHandler)
}

// answer sends a document, unless making it failed.
func answer[Document any](c *call, doc Document, err error) error {
	if err != nil {
		return err
	}
	text, err := json.Marshal(doc)
	if err != nil {
		return err
	}
	return c.send(jsonType, string(text)+"\n")
}

func (c *call) send(mediaType, body string) error {
	c.setType(mediaType)
	_, _ = io.WriteString(c.w, body) // there is nobody left to tell of a failure
	return nil
}

func (c *call) setType(mediaType string) {
	if mediaType != jsonType && mediaType != streamType {
		mediaType += "; charset=utf-8"
	}
	c.w.Header().Set("Content-Type", mediaType)
}

// allow gives the answer some time from now, in place of writeTimeout.
func (c *call) allow(d time.Duration) {
	_ = http.NewResponseController(c.w).SetWriteDeadline(time.Now().Add(d)) // if the connection is gone, the write says so
}
