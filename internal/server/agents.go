package server

import (
	"io"
	"net/http"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/internal/fleet"
)

func (*Server) agents(c *call) error {
	all, err := c.engine.Agents(c.Context())
	return answer(c, api.Page[api.Agent]{Items: append([]api.Agent{}, all...)}, err)
}

func (*Server) retire(c *call) error {
	retired, err := c.engine.Retire(c.Context(), c.PathValue("name"))
	return answer(c, api.Page[api.Agent]{Items: retired}, err)
}

func (*Server) rejects(c *call) error {
	rejects, err := c.engine.Rejects(c.Context(), highestLimit)
	return answer(c, rejects, err)
}

func (*Server) orders(c *call) error { return answer(c, c.engine.Orders(c.PathValue("host")), nil) }

func (s *Server) message(c *call) error {
	if err := awaitTurn(c.Context(), s.limits.posts, "posts"); err != nil {
		return err
	}
	defer s.limits.posts.Release(1)
	body, err := io.ReadAll(io.LimitReader(c.Body, fleet.MaxMessage+1))
	if err != nil {
		return refusal(http.StatusBadRequest, "the body cannot be read: %v", err)
	} else if len(body) > fleet.MaxMessage {
		return refusal(http.StatusRequestEntityTooLarge, "a message may have %d bytes", fleet.MaxMessage)
	}
	return answer(c, api.Delivered{Bytes: len(body)}, c.engine.Deliver(c.Context(), body, c.Header.Get(fleet.SentHeader)))
}
