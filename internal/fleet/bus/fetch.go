package bus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
)

const (
	fetchSubject = "$JS.API.CONSUMER.MSG.NEXT." + streamName + "." + consumerName
	fetchCount   = 1000
	fetchBytes   = 8 << 20
	fetchWait    = 200 * time.Millisecond
)

// A delivery is a message from the stream.
type delivery struct {
	*nats.Msg
	*nats.MsgMetadata
}

// fetch gives what comes within fetchWait, even with an error.
//
// The client's own FetchBytes allocates room for a million messages on each call. It also takes an empty message with
// a Status header for the server's word that the batch has ended, so one of those would hold up the ones behind it for good.
func (b *Bus) fetch() (batch []delivery, err error) {
	conn, messages := b.conn(), make(chan *nats.Msg, fetchCount+1)
	inbox, err := conn.ChanSubscribe(conn.NewInbox(), messages)
	if err != nil {
		return nil, err
	}
	defer inbox.Unsubscribe() //nolint:errcheck // it fails only if the connection is gone
	request := fmt.Appendf(nil, `{"batch":%d,"max_bytes":%d,"expires":%d}`, fetchCount, fetchBytes, fetchWait)
	if err := conn.PublishRequest(fetchSubject, inbox.Subject, request); err != nil {
		return nil, err
	}
	for size := 0; len(batch) < fetchCount && size < fetchBytes; {
		select {
		case m := <-messages:
			about, err := m.Metadata()
			if err != nil {
				return batch, statusOf(m)
			}
			batch, size = append(batch, delivery{m, about}), size+m.Size()
		case <-time.After(requestTimeout):
			return batch, fmt.Errorf("JetStream does not answer: %w", context.DeadlineExceeded)
		}
	}
	return batch, nil
}

// statusOf is nil if the server ended a batch for its time or its size.
func statusOf(m *nats.Msg) error {
	description := m.Header.Get("Description")
	if m.Header.Get("Status") == "408" || strings.EqualFold(description, "Message Size Exceeds MaxBytes") {
		return nil
	}
	return errors.New("JetStream: " + cmp.Or(description, "the consumer is gone, or has no quorum"))
}
