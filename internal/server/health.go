package server

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/xcloud-sla/xcloud/api"
)

func (*Server) health(c *call) error { return c.send(textType, "ok\n") }

// ready says why the server cannot take evidence in, or is nil.
func (s *Server) ready(ctx context.Context) (err error) {
	if s.link != nil {
		err = *s.link.problem.Load()
	}
	switch t, ledger := s.judging(), s.ledger.Load(); {
	case t != nil:
		return cmp.Or(t.engine.Ready(), err)
	case ledger == nil || !ledger.Shared():
		return errOpening
	case s.otherJudge(ctx) == "":
		return errNoJudge
	case s.link == nil:
		return errStandingBy
	}
	return err
}

func (s *Server) readiness(c *call) error {
	switch err := s.ready(c.Context()); {
	case errors.Is(err, errOpening), errors.Is(err, errStandingBy), errors.Is(err, errNoJudge):
		return err
	case err == nil:
		return c.send(textType, "ready\n")
	case s.config.Tokens == "":
		return refusal(http.StatusServiceUnavailable, "%v", err)
	default: // the reason may name files, and this route needs no token
		return refusal(http.StatusServiceUnavailable, "the server cannot take evidence in; %s/sources says why", api.Prefix)
	}
}

func (s *Server) sources(c *call) error {
	return answer(c, api.Page[api.Source]{Items: append([]api.Source{}, c.engine.Sources()...)}, nil)
}
