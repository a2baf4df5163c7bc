package gateway

import (
	"errors"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
)

// A session is a client that has logged in, and its connection to the server.
type session struct {
	gate           *gate
	draining       *atomic.Bool
	key            string
	replicating    bool // its bytes are only passed on
	client, server inlet
	turn           turn
	woken          chan struct{} // once for each time that the client's side is blocked
	writing        sync.Mutex    // held while the client has been sent part of a message

	backend // the server's goroutine alone uses this

	mu sync.Mutex
	frontend
	conversation
	who        collect.Query // what all its queries have in common
	queued     bool          // the next unit has asked for a slot
	cancelled  bool          // while it was queued
	held       bool          // the next unit waits for the session's earlier ones, or for a cancel request
	cancelling int           // requests that are on their way to the server
	ended      bool
	evicted    bool // the time to drain has run out
}

func newSession(l *login) *session {
	s := &session{gate: l.gate, draining: &l.draining, key: l.key, replicating: l.replicating, who: l.who, woken: make(chan struct{}, 1)}
	s.status, s.turn.wake, s.client.stall = outside, s.wake, &s.turn.stall
	s.client.open(l.conn)
	s.server.open(l.server)
	return s
}

// run returns when the server has closed its side. A statement goes on there without its client, so its slot stays taken.
func (s *session) run() {
	clientDone := make(chan struct{})
	go func() {
		defer close(clientDone)
		for alive := true; alive; {
			alive = s.client.pump(s.fromClient) == nil && s.await()
		}
		s.mu.Lock()
		s.giveUpLocked()
		s.mu.Unlock()
		s.server.ending.Store(true)
		_ = s.server.Conn.(interface{ CloseWrite() error }).CloseWrite()
	}()
	_ = s.server.pump(s.fromServer) // it ends only by failing
	if s.writingLocked {
		s.writing.Unlock()
	}
	s.mu.Lock()
	evicted := s.evicted
	s.ended, s.evicted = true, true // so that the deadline below stands
	s.gate.withdraw(&s.turn, errGone)
	s.unblockLocked()
	s.mu.Unlock()
	s.server.Close()
	_ = s.client.SetWriteDeadline(time.Now().Add(time.Second))
	if evicted && !s.writingLocked && !s.replicating {
		_ = s.tell(errDraining.encode("FATAL"))
	}
	s.client.Close()
	<-clientDone

	s.mu.Lock()
	defer s.mu.Unlock()
	s.abandonLocked(time.Now())
	s.gate.depart(&s.turn)
}

var longAgo = time.Unix(1, 0)

// wake ends an await.
func (s *session) wake() {
	_ = s.client.SetReadDeadline(longAgo)
	s.woken <- struct{}{}
}

func (s *session) unblockLocked() {
	if s.held {
		s.held = false
		s.wake()
	}
}

// await waits to be woken, and reports false if the client goes away first. To see that, it must go on reading.
func (s *session) await() bool {
	for s.arrivals.note(&s.client); len(s.client.data) < maxAhead; s.arrivals.note(&s.client) {
		if err := s.client.read(); errors.Is(err, os.ErrDeadlineExceeded) {
			break
		} else if err != nil {
			return false
		}
	}
	<-s.woken
	return s.client.SetReadDeadline(time.Time{}) == nil
}

// tell sends the client something between two of the server's messages.
func (s *session) tell(data []byte) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	_, err := s.client.Write(data)
	return err
}

// dismiss ends the session if it is between transactions, or by force.
func (s *session) dismiss(force bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case force && !s.evicted:
		s.ended, s.evicted = true, true
		_, _ = s.server.SetDeadline(longAgo), s.client.SetWriteDeadline(longAgo)
	case !s.ended && !s.replicating && !s.queued && !s.open && s.status == outside && len(s.requests.all()) == 0:
		s.ended = true
		go func() {
			_ = s.tell(errDraining.encode("FATAL"))
			_ = s.server.SetDeadline(longAgo)
		}()
	}
}
