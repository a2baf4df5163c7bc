// Package metrics reads samples of properties from CSV and JSON Lines files. A
// long table has a name and a value in each row; a wide one has a column for
// each property.
package metrics

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs/stamp"
	"github.com/xcloud-sla/xcloud/collect/sheet"
)

// The limits on one file, which is held in memory.
const (
	MaxBytes   = 256 << 20 // once decompressed
	MaxSamples = 4_000_000
)

// Read reads the samples in a file, or in stdin if the path is "-". The file may
// be compressed. A time with no zone is in UTC. It is an error if there is no sample.
func Read(path string, stdin io.Reader) ([]collect.Sample, error) {
	if path == "-" {
		return read("(standard input)", stdin)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return read(path, f)
}

func read(name string, raw io.Reader) ([]collect.Sample, error) {
	text, err := sheet.ReadText(raw, MaxBytes)
	if errors.Is(err, sheet.ErrTooLarge) {
		err = fmt.Errorf("the file holds over %d MiB: split it, or sample less often", MaxBytes>>20)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	layout, evidence := sheet.Detect(text, isHeader)
	if evidence == "" {
		return nil, fmt.Errorf("%s:1: no samples: expected CSV or JSON Lines with a name and a value, "+
			"or with a column for each property, such as cloud.rtt", name)
	}
	r := reader{Reader: sheet.NewReader(name, strings.NewReader(text[layout.Offset:]), layout, stamp.Parser{}), lines: strings.Count(text, "\n") + 1, names: nameCache{}}
	for err == nil {
		err = r.readRow()
	}
	switch {
	case !errors.Is(err, io.EOF):
		return nil, err
	case r.Truncated > 0:
		return nil, fmt.Errorf("%s: the last row is incomplete", r.Place)
	case len(r.samples) == 0:
		return nil, fmt.Errorf("%s: no samples: no row has a value", r.Place)
	}
	return r.samples, nil
}
