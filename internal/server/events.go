package server

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/api"
)

const (
	heartbeat = 15 * time.Second
	// longestSearch is how many events one page passes over, which may leave it short or empty.
	longestSearch = 100 * highestLimit
)

func (s *Server) events(c *call) error {
	if strings.Contains(c.Header.Get("Accept"), streamType) && c.Method == get {
		return s.stream(c)
	}
	after, err := numberAfter(c.after)
	if err != nil {
		return err
	}
	found := []api.Event{}
	for searched := 0; len(found) <= c.limit; searched += highestLimit {
		if searched >= longestSearch {
			return answer(c, api.Page[api.Event]{Items: found, Next: strconv.FormatInt(after, 10)}, nil)
		}
		events, next, err := s.eventsAfter(c, after)
		if err != nil {
			return err
		}
		if next == after {
			break
		}
		found, after = append(found, events...), next
	}
	return answerPage(c, found, func(e api.Event) string { return strconv.FormatInt(e.ID, 10) }, nil)
}

func (s *Server) eventsAfter(c *call, after int64) (events []api.Event, next int64, err error) {
	events, next, err = c.engine.Events(c.Context(), c.filter, after, highestLimit)
	return slices.DeleteFunc(convert(events, c.viewer.Event), func(e api.Event) bool {
		return c.kind != "" && e.Kind != c.kind || e.Time.Before(c.from) || !c.to.IsZero() && !e.Time.Before(c.to)
	}), next, err
}

// stream sends the events after the one that the client names, or else those from now on.
func (s *Server) stream(c *call) error {
	cursor := cmp.Or(c.Header.Get("Last-Event-ID"), c.after)
	after, err := numberAfter(cursor)
	if err != nil {
		return refusal(http.StatusBadRequest, "Last-Event-ID and after must be the id of an event")
	}
	if cursor == "" {
		if after, err = c.engine.LastEvent(c.Context()); err != nil {
			return err
		}
	}
	if !s.limits.streams.take(c.caller) {
		return refusal(http.StatusTooManyRequests, "too many event streams are open")
	}
	defer s.limits.streams.release(c.caller)
	c.setType(streamType)
	c.w.Header().Set("X-Accel-Buffering", "no") // for nginx
	beats := time.NewTicker(heartbeat)
	defer beats.Stop()
	// The ID lets a client that is cut off before its first event resume without a gap.
	for text := fmt.Sprintf("id: %d\n\n", after); c.push(text) && s.mayGoOn(c); {
		news := c.engine.News()
		events, next, err := s.eventsAfter(c, after)
		if err != nil {
			s.abort(c, err)
		}
		text = strings.Join(convert(events, eventText), "")
		if next == after {
			select {
			case <-news:
			case <-beats.C:
				text = ": heartbeat\n\n"
			case <-c.ending:
			case <-c.Context().Done():
			}
		}
		after = next
	}
	return nil
}

// mayGoOn ends a stream with the server, or once a reload has taken its token's rights away.
func (s *Server) mayGoOn(c *call) bool {
	select {
	case <-c.ending:
		return false
	default:
		g, _ := s.grantOf(c.Request)
		return c.Context().Err() == nil && g.rights&viewing != 0 && slices.Equal(g.tenant, scopeOf(c.Request).Labels)
	}
}

func (c *call) push(text string) bool {
	c.allow(2 * heartbeat)
	_, err := io.WriteString(c.w, text)
	return err == nil && http.NewResponseController(c.w).Flush() == nil
}

func eventText(e api.Event) string {
	data, _ := json.Marshal(e) // it was read from JSON
	return fmt.Sprintf("id: %d\nevent: %s\ndata: %s\n\n", e.ID, e.Kind, data)
}
