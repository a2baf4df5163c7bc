package show

import (
	"encoding/json"
	"io"
	"math"
)

// Finite is a number for JSON, which has null in place of NaN and infinity.
func Finite(v float64) *float64 {
	if math.IsNaN(v) || math.IsInf(v, 0) {
		return nil
	}
	return &v
}

// WriteIndented writes JSON as every command does.
func WriteIndented[Document any](out io.Writer, doc Document) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", " ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(doc)
}
