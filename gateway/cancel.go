package gateway

import (
	"context"
	"io"
	"time"
)

// cancel serves a cancel request. It returns once the request has done all that it will, as the server does.
func (g *Gateway) cancel(ctx context.Context, packet []byte) {
	g.mu.Lock()
	s := g.byKey[string(packet[8:])]
	g.mu.Unlock()
	// One for no session here may be for a client of another gateway.
	if s != nil && !s.beginCancel() {
		return
	}
	if server, err := g.dial(ctx); err == nil {
		_ = server.SetDeadline(time.Now().Add(greetingTime))
		if _, err := server.Write(packet); err == nil {
			_, _ = io.CopyN(io.Discard, server, 1) // it answers by closing
		}
		server.Close()
	}
	if s != nil {
		s.endCancel()
	}
}

// beginCancel takes a waiting statement out of the queue, or reports that the server must cancel one.
// The session then sends no further statement until endCancel, lest the request hit that.
func (s *session) beginCancel() (forward bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.queued && len(s.requests.all()) == 0 {
		// It may have just been given a slot, but it has not been sent.
		s.cancelled = true
		s.gate.withdraw(&s.turn, errCancelled)
		return false
	}
	if forward = s.replicating || len(s.requests.all()) > 0; forward {
		s.cancelling++
	}
	return forward
}

func (s *session) endCancel() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.cancelling--
	s.unblockLocked()
}
