package gateway

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"

	"github.com/jackc/pgx/v5/pgproto3"
)

// The types of message that a client sends.
const (
	query        = 'Q'
	parse        = 'P'
	bind         = 'B'
	describe     = 'D'
	execute      = 'E'
	closing      = 'C'
	flush        = 'H'
	syncing      = 'S'
	functionCall = 'F'
	copyDone     = 'c'
	copyFail     = 'f'
	password     = 'p'
)

// The types of message that a server sends.
const (
	authentication  = 'R'
	backendKey      = 'K'
	parameterStatus = 'S'
	readyForQuery   = 'Z'
	errorResponse   = 'E'
	parseComplete   = '1'
	bindComplete    = '2'
	closeComplete   = '3'
	rowDescription  = 'T'
	noData          = 'n'
	commandComplete = 'C'
	emptyQuery      = 'I'
	portalSuspended = 's'
	copyIn          = 'G'
)

// The states of a transaction, as ReadyForQuery gives them.
const (
	outside = 'I'
	failed  = 'E'
)

const headerSize = 5

var errFraming = errors.New("a message has an impossible length")

// A message is the start of one in a buffer, and is valid as long as that is.
type message struct {
	kind byte
	size int // with its header
	body []byte
}

// peek gives the message at the start of data, once the first few bytes of its body are there. wanted says how many.
func peek(data []byte, wanted func(kind byte) int) (m message, whole bool, err error) {
	if len(data) < headerSize {
		return m, false, nil
	}
	length := int32(binary.BigEndian.Uint32(data[1:]))
	if length < 4 {
		return m, false, errFraming
	}
	m = message{kind: data[0], size: 1 + int(length)}
	end := min(m.size, headerSize+wanted(m.kind))
	if len(data) < end {
		return m, false, nil
	}
	m.body = data[headerSize:end]
	return m, true, nil
}

func noBytes(byte) int { return 0 }

// texts gives the two zero-terminated strings that start a body.
func texts(body []byte) (first, second []byte) {
	first, body, _ = bytes.Cut(body, []byte{0})
	second, _, _ = bytes.Cut(body, []byte{0})
	return first, second
}

// readMessage reads exactly one, and gives it with its header.
func readMessage(from io.Reader, most int) ([]byte, error) {
	data := make([]byte, headerSize)
	if _, err := io.ReadFull(from, data); err != nil {
		return nil, err
	}
	m, _, err := peek(data, noBytes)
	if err != nil || m.size > most {
		return nil, errFraming
	}
	data = append(data, make([]byte, m.size-headerSize)...)
	_, err = io.ReadFull(from, data[headerSize:])
	return data, err
}

// errorField gives one of an ErrorResponse's, or nothing.
func errorField(body []byte, kind byte) string {
	for field := range bytes.SplitSeq(body, []byte{0}) {
		if len(field) > 0 && field[0] == kind {
			return string(field[1:])
		}
	}
	return ""
}

// A refusal is an error that the gateway itself gives a client.
type refusal struct{ code, message, hint string }

func (r *refusal) Error() string { return r.message }

func (r *refusal) encode(severity string) []byte {
	data, _ := (&pgproto3.ErrorResponse{Severity: severity, SeverityUnlocalized: severity, Code: r.code, Message: r.message, Hint: r.hint}).Encode(nil) // it fails only at 1 GB
	return data
}

const retry = "The statement did not run, and can be sent again."

var (
	errExpired   = &refusal{"53000", "xcloud gateway: the statement waited too long for the server", retry}
	errOverflow  = &refusal{"53000", "xcloud gateway: too many statements are waiting for the server", retry}
	errCancelled = &refusal{"57014", "canceling statement due to user request", "It was waiting in the xcloud gateway, and did not run."}
	errAborted   = &refusal{"25P02", "current transaction is aborted, commands ignored until end of transaction block", "The xcloud gateway refused its BEGIN. Send ROLLBACK, or BEGIN again."}
	errDraining  = &refusal{"57P01", "terminating connection because the xcloud gateway is shutting down", ""}
	errGone      = &refusal{"08006", "the connection has ended", ""}
)
