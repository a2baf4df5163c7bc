package sheet

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"unsafe"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrTooLarge says that a table is over the limit given to ReadText.
var ErrTooLarge = errors.New("the file is too large")

// ReadText reads a whole table of up to some bytes. It may be compressed, or start with a byte-order mark.
func ReadText(raw io.Reader, most int64) (string, error) {
	content, err := Decompress(bufio.NewReader(raw))
	if err != nil {
		return "", err
	}
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(content, unicode.BOMOverride(transform.Nop)), most+1))
	if int64(len(data)) > most {
		return "", ErrTooLarge
	}
	text := unsafe.String(unsafe.SliceData(data), len(data)) // nothing else holds data
	if !strings.Contains(text, "\n") {                       // as spreadsheets save "CSV (Macintosh)"
		return strings.ReplaceAll(text, "\r", "\n"), err
	}
	return text, err
}
