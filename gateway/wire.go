package gateway

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

// The types of message that a client sends.
const (
	query        = 'Q'
	parse        = 'P'
	bind         = 'B'
	describe     = 'D'
	execute      = 'E'
	closing      = 'C'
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
