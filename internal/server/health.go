package server

import (
	"net/http"

	"github.com/xcloud-sla/xcloud/api"
)

func (*Server) health(c *call) error { return c.send(textType, "ok\n") }

func (s *Server) readiness(c *call) error {
	if !s.isOpen() {
		return errOpening
	}
	switch err := s.engine.Ready(); {
	case err == nil:
		return c.send(textType, "ready\n")
	case s.config.Tokens == "":
		return refusal(http.StatusServiceUnavailable, "%v", err)
	default: // the reason may name files, and this route needs no token
		return refusal(http.StatusServiceUnavailable, "the server cannot take evidence in; %s/sources says why", api.Prefix)
	}
}

func (s *Server) sources(c *call) error {
	return answer(c, api.Page[api.Source]{Items: append([]api.Source{}, s.engine.Sources()...)}, nil)
}
