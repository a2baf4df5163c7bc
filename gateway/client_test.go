package gateway_test

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgproto3"

	"github.com/xcloud-sla/xcloud/internal/pgtest"
)

// A client sends exactly the messages that a test gives, and spells out the answers.
type client struct {
	net.Conn
	t      *testing.T
	reader *bufio.Reader
	port   int
	pid    uint32
	key    []byte
}

func address(port int, user string, options ...string) string {
	return fmt.Sprintf("host=127.0.0.1 port=%d user=%s dbname=postgres password=secret sslmode=disable %s", port, user, strings.Join(options, " "))
}

func connect(t *testing.T, port int, user string, options ...string) *client {
	t.Helper()
	conn, err := pgconn.Connect(t.Context(), address(port, user, options...))
	must(t, err)
	taken, err := conn.Hijack()
	must(t, err)
	c := newClient(t, taken.Conn)
	c.port, c.pid, c.key = port, taken.PID, taken.SecretKey
	return c
}

func newClient(t *testing.T, conn net.Conn) *client {
	t.Cleanup(func() { conn.Close() })
	must(t, conn.SetDeadline(time.Now().Add(2*patience)))
	return &client{Conn: conn, t: t, reader: bufio.NewReader(conn)}
}

// dial gives a client that has said nothing.
func dial(t *testing.T, port int) *client {
	conn, err := net.Dial("tcp", fmt.Sprint("127.0.0.1:", port))
	must(t, err)
	return newClient(t, conn)
}

func (r *rig) connect(user string, options ...string) *client {
	r.t.Helper()
	return connect(r.t, r.port, user, options...)
}

// direct bypasses the gateway.
func (r *rig) direct() *client { return connect(r.t, r.server.Port, pgtest.Superuser) }

func encode(m pgproto3.Message) []byte { return sure(m.Encode(nil)) }

func simple(sql string) []byte      { return encode(&pgproto3.Query{String: sql}) }
func parse(name, sql string) []byte { return encode(&pgproto3.Parse{Name: name, Query: sql}) }
func copyData(data string) []byte   { return encode(&pgproto3.CopyData{Data: []byte(data)}) }

func bind(portal, name string) []byte {
	return encode(&pgproto3.Bind{DestinationPortal: portal, PreparedStatement: name})
}

func execute(portal string, rows uint32) []byte {
	return encode(&pgproto3.Execute{Portal: portal, MaxRows: rows})
}

// extended runs a statement, with no Sync.
func extended(sql string) []byte { return join(parse("", sql), bind("", ""), execute("", 0)) }

func synced(sql string) []byte { return join(extended(sql), syncing) }

func join(messages ...[]byte) []byte { return slices.Concat(messages...) }

var (
	syncing  = encode(&pgproto3.Sync{})
	flush    = encode(&pgproto3.Flush{})
	copyDone = encode(&pgproto3.CopyDone{})
	copyFail = encode(&pgproto3.CopyFail{Message: "no"})
	startup  = encode(&pgproto3.StartupMessage{ProtocolVersion: pgproto3.ProtocolVersion30, Parameters: map[string]string{"user": "gold", "database": "postgres"}})
	// callPi calls pi() by its object id.
	callPi = encode(&pgproto3.FunctionCall{Function: 1610})
)

// inBothProtocols runs a test with each way to send a statement.
func inBothProtocols(t *testing.T, test func(t *testing.T, unit func(sql string) []byte)) {
	t.Run("simple", func(t *testing.T) { test(t, simple) })
	t.Run("extended", func(t *testing.T) { test(t, synced) })
}

func (c *client) send(messages ...[]byte) {
	c.t.Helper()
	_, err := c.Write(join(messages...))
	must(c.t, err)
}

// next gives a message's type, with an error's code, a row's first value or a transaction's status.
// It passes over notices and settings, and gives "EOF" at the end.
func (c *client) next() string {
	c.t.Helper()
	header := make([]byte, 5)
	if _, err := io.ReadFull(c.reader, header); err != nil {
		if timeout, ok := err.(net.Error); ok && timeout.Timeout() { //nolint:errorlint // a Conn does not wrap it
			c.t.Fatal(err)
		}
		return "EOF"
	}
	body := make([]byte, binary.BigEndian.Uint32(header[1:])-4)
	_, err := io.ReadFull(c.reader, body)
	must(c.t, err)
	switch header[0] {
	case 'N', 'S':
		return c.next()
	case 'E':
		var e pgproto3.ErrorResponse
		must(c.t, e.Decode(body))
		return "E:" + e.Code
	case 'D':
		var row pgproto3.DataRow
		must(c.t, row.Decode(body))
		return "D:" + string(row.Values[0])
	case 'Z':
		return "Z:" + string(body)
	}
	return string(header[:1])
}

func (c *client) expect(want string) {
	c.t.Helper()
	for i, word := range strings.Fields(want) {
		if got := c.next(); got != word {
			c.t.Fatalf("message %d of %q is %q", i+1, want, got)
		}
	}
}

// answer gives the rows, errors and status up to a ReadyForQuery, which are the same in both protocols.
func (c *client) answer() string {
	c.t.Helper()
	for words := []string(nil); ; {
		word := c.next()
		if len(word) > 1 {
			words = append(words, word)
		}
		if word[0] == 'Z' || word == "EOF" {
			return strings.Join(words, " ")
		}
	}
}

func (c *client) expectAnswers(wants ...string) {
	c.t.Helper()
	for i, want := range wants {
		if got := c.answer(); got != want {
			c.t.Fatalf("answer %d of %q is %q", i+1, wants, got)
		}
	}
}

// run gives the answer to a statement that must succeed.
func (c *client) run(sql string) string {
	c.t.Helper()
	c.send(simple(sql))
	answer := c.answer()
	if strings.Contains(answer, "E:") || strings.HasSuffix(answer, "EOF") {
		c.t.Fatalf("%s: %s", sql, answer)
	}
	return answer
}

func (c *client) value(sql string) string {
	c.t.Helper()
	answer := c.run(sql)
	return strings.TrimPrefix(answer[:len(answer)-len(" Z:I")], "D:")
}

func (c *client) expectValue(sql, want string) {
	c.t.Helper()
	if got := c.value(sql); got != want {
		c.t.Errorf("%s gives %q, want %q", sql, got, want)
	}
}

// expectInStep fails if an answer was left over, or the session cannot be used.
func (c *client) expectInStep() {
	c.t.Helper()
	c.send(simple("SELECT 'next'"))
	c.expect("T D:next C Z:I")
}

func (c *client) beginCancel() *client {
	request := dial(c.t, c.port)
	request.send(encode(&pgproto3.CancelRequest{ProcessID: c.pid, SecretKey: c.key}))
	return request
}

func (c *client) cancel() { c.beginCancel().expect("EOF") }
