package bus

import (
	"errors"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/xcloud-sla/xcloud/internal/fleet"
	"github.com/xcloud-sla/xcloud/internal/natstest"
)

func makeStream(t *testing.T, b *Bus, maxBytes int64) (stream jetstream.Stream) {
	await(t, "", func() (err error) {
		stream, err = b.jetStream().CreateStream(t.Context(), jetstream.StreamConfig{
			Name: streamName, Subjects: []string{messagesSubject + ">"}, Retention: jetstream.WorkQueuePolicy, Discard: jetstream.DiscardNew, MaxBytes: maxBytes,
		})
		return err
	})
	return stream
}

func TestJetStreamIsOff(t *testing.T) {
	t.Parallel()
	m := startMonitor(t, Config{URL: natstest.New(t, 1, "jetstream: disabled").URL()}, newLedger(t))
	await(t, "JetStream is off", sending(t, m.Bus, 1, 0))
	await(t, "JetStream is off", m.problem)
}

func TestTheOperatorsStreamIsUsedAndCanFill(t *testing.T) {
	t.Parallel()
	config := Config{URL: natstest.New(t, 1).URL()}
	agent := connect(t, config)
	stream := makeStream(t, agent, 1500)
	await(t, "", sending(t, agent, 1, 1000))
	await(t, "maximum bytes exceeded", sending(t, agent, 2, 1000))
	m := startMonitor(t, config, newLedger(t))
	await(t, "", sending(t, agent, 2, 1000))
	m.awaitInbox(2, 0)
	if info, err := stream.Info(t.Context()); err != nil || info.Config.MaxBytes != 1500 {
		t.Error(info, err)
	}
	await(t, "feeds another ledger", startMonitor(t, config, newLedger(t)).problem)
}

func TestADeletedStreamIsMadeAgain(t *testing.T) {
	t.Parallel()
	m := startMonitor(t, Config{URL: natstest.New(t, 1).URL()}, newLedger(t))
	await(t, "", m.problem)
	must(t, m.jetStream().DeleteStream(t.Context(), streamName))
	await(t, "", sending(t, m.Bus, 1, 0))
	m.awaitInbox(1, 0)
}

func TestASmallerMaxPayload(t *testing.T) {
	t.Parallel()
	cluster := natstest.New(t, 1)
	m := startMonitor(t, Config{URL: cluster.URL()}, newLedger(t))
	listener, err := m.Listen("me")
	must(t, err)
	await(t, "", sending(t, m.Bus, 1, 5000))
	// The client is not told of this, so the server hangs up on it with an error that it takes as final.
	must(t, cluster[0].Reload("max_payload: 4096"))
	await(t, "max_payload is 4096", sending(t, m.Bus, 1, 5000))
	await(t, "", sending(t, m.Bus, 2, 0))
	m.awaitInbox(2, 0)
	go echo(listener)
	checkEcho(t, dial(t, m.Bus), 100_000)
}

func TestABacklogOfSeveralFetches(t *testing.T) {
	t.Parallel()
	config := Config{URL: natstest.New(t, 1).URL()}
	agent := connect(t, config)
	makeStream(t, agent, -1)
	const large, all = 10, fetchCount + 20
	for number := range int64(all) {
		must(t, sending(t, agent, number+1, map[bool]int{true: fleet.MaxMessage - 200}[number < large])())
	}
	m := startMonitor(t, config, newLedger(t))
	if m.awaitInbox(all, 0); m.failure.Load() != nil {
		t.Error(*m.failure.Load())
	}
}

func TestBadMessagesAreSetAsideOnce(t *testing.T) {
	t.Parallel()
	config := Config{URL: natstest.New(t, 1).URL()}
	agent := connect(t, config)
	stream := makeStream(t, agent, -1)
	bad := []*nats.Msg{
		{Subject: "db1", Header: nats.Header{"Status": {"503"}}}, {Subject: "db1", Header: nats.Header{"Status": {"408"}}},
		{Subject: "db1"}, {Subject: "db1", Data: []byte("junk")}, {Subject: "db2", Data: message(t, 1, 0)},
	}
	for _, m := range bad {
		m.Subject = messagesSubject + m.Subject
		_, err := agent.jetStream().PublishMsg(t.Context(), m)
		must(t, err)
	}
	must(t, sending(t, agent, 1, 0)())

	// A monitor stores them, and dies before it acknowledges them.
	ledger := newLedger(t)
	_, err := stream.CreateConsumer(t.Context(), jetstream.ConsumerConfig{Durable: consumerName, AckWait: 300 * time.Millisecond})
	must(t, err)
	batch, err := agent.fetch()
	must(t, err)
	arrivals, rejects := sift(batch)
	must(t, ledger.Deliver(t.Context(), arrivals, rejects))

	m := startMonitor(t, config, ledger)
	await(t, "", func() error {
		info, err := stream.Info(t.Context())
		if err == nil && info.State.Msgs > 0 {
			return errors.New("the stream is not empty")
		}
		return err
	})
	m.awaitInbox(1, int64(len(bad)))
}

func TestMonitorsMakeOneStreamOnACluster(t *testing.T) {
	t.Parallel()
	config, ledger := Config{URL: natstest.New(t, 5).URL()}, newLedger(t)
	monitors := []*monitor{startMonitor(t, config, ledger), startMonitor(t, config, ledger), startMonitor(t, config, ledger)}
	for _, m := range monitors {
		await(t, "", m.problem)
	}
	m := monitors[0]
	await(t, "", sending(t, m.Bus, 1, 0))
	m.awaitInbox(1, 0)
	if stream, err := m.jetStream().Stream(t.Context(), streamName); err != nil || stream.CachedInfo().Config.Replicas != 3 {
		t.Error(stream, err)
	}
}

func TestAClusterOfTwoNeedsItsStreamMade(t *testing.T) {
	t.Parallel()
	m := startMonitor(t, Config{URL: natstest.New(t, 2).URL()}, newLedger(t))
	await(t, "needs 3 servers", m.problem)
	makeStream(t, m.Bus, -1)
	await(t, "", sending(t, m.Bus, 1, 0))
	m.awaitInbox(1, 0)
}
