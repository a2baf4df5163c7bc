package pgstat

import (
	"context"
	"time"
)

// A Probe finds whether the server is serving. It sends no statement, and belongs to one goroutine.
type Probe struct {
	link    link
	serving bool
}

// Probe returns one that has not connected yet.
func (s *Server) Probe() *Probe { return &Probe{link: link{Server: s}} }

// Check returns nil if the server is serving, and ErrDown if it is not. Any other error leaves that open.
//
// An open connection cannot show that new ones are refused, and a new one each time would flood
// the log under log_connections. So it connects after each Renew, and whenever it is in doubt.
func (p *Probe) Check(ctx context.Context) error {
	if p.serving && time.Since(p.link.opened) < p.link.Renew && p.link.answers(ctx) {
		return nil
	}
	err := p.link.connect(ctx)
	p.serving = err == nil
	return err
}

// Close ends the connection.
func (p *Probe) Close() { p.link.close() }
