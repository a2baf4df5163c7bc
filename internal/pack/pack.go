// Package pack writes values as compact bytes and reads them back. Nothing in
// the bytes names a field, so each format that uses it starts with a version.
package pack

import (
	"encoding/binary"
	"errors"
	"math"
	"math/big"
)

// A Writer appends values to its bytes.
type Writer []byte

// Uint takes fewer bytes for a small number.
func (w *Writer) Uint(v uint64) { *w = binary.AppendUvarint(*w, v) }

// Int is Uint for a number of either sign.
func (w *Writer) Int(v int64) { *w = binary.AppendVarint(*w, v) }

// Count writes a length or an index.
func (w *Writer) Count(n int) { w.Uint(uint64(n)) }

// Bool takes one byte.
func (w *Writer) Bool(v bool) {
	if v {
		w.Uint(1)
	} else {
		w.Uint(0)
	}
}

// Text writes any bytes.
func (w *Writer) Text(s string) {
	w.Count(len(s))
	*w = append(*w, s...)
}

// Texts writes a list.
func (w *Writer) Texts(list []string) {
	w.Count(len(list))
	for _, s := range list {
		w.Text(s)
	}
}

const (
	floatNaN = iota
	floatBits
	floatWhole // and upwards
)

// Float keeps every bit of a number, and takes one byte for NaN or a small whole one.
func (w *Writer) Float(v float64) {
	switch {
	case math.IsNaN(v):
		w.Uint(floatNaN)
	case v >= 0 && v < 1<<53 && v == math.Trunc(v):
		w.Uint(floatWhole + uint64(v))
	default:
		*w = binary.LittleEndian.AppendUint64(append(*w, floatBits), math.Float64bits(v))
	}
}

const (
	ratNil = iota
	ratText
	ratSmall // and upwards, by its denominator
)

// Rat writes a fraction, or nil.
func (w *Writer) Rat(r *big.Rat) {
	switch {
	case r == nil:
		w.Uint(ratNil)
	case r.Num().IsInt64() && r.Denom().IsInt64():
		w.Uint(ratSmall + r.Denom().Uint64() - 1)
		w.Int(r.Num().Int64())
	default:
		w.Uint(ratText)
		w.Text(r.String())
	}
}

// ErrDamaged is a Reader's only error.
var ErrDamaged = errors.New("the data is damaged")

// A Reader takes values in the order they were written. After a failure all are zero.
type Reader struct {
	rest string
	Err  error
}

// NewReader returns a reader whose texts point into data.
func NewReader(data string) *Reader { return &Reader{rest: data} }

// Fail is for a value that was read and makes no sense.
func (r *Reader) Fail() { r.rest, r.Err = "", ErrDamaged }

// Uint undoes Writer.Uint.
func (r *Reader) Uint() uint64 {
	v, n := binary.Uvarint([]byte(r.rest[:min(len(r.rest), binary.MaxVarintLen64)]))
	if n <= 0 {
		r.Fail()
		return 0
	}
	r.rest = r.rest[n:]
	return v
}

// Int undoes Writer.Int.
func (r *Reader) Int() int64 {
	v := r.Uint()
	return int64(v>>1) ^ -int64(v&1)
}

// Below reads an index that must be less than a limit.
func (r *Reader) Below(limit int) int {
	v := r.Uint()
	if v >= uint64(limit) {
		r.Fail()
		return 0
	}
	return int(v)
}

// Len reads how many things follow, of which each takes a byte or more.
func (r *Reader) Len() int { return r.Below(len(r.rest)) }

// Bool undoes Writer.Bool.
func (r *Reader) Bool() bool { return r.Below(2) == 1 }

// Text undoes Writer.Text.
func (r *Reader) Text() string { return r.take(r.Len()) }

// Texts undoes Writer.Texts.
func (r *Reader) Texts() (list []string) {
	for range r.Len() {
		list = append(list, r.Text())
	}
	return list
}

func (r *Reader) take(n int) (s string) {
	if n > len(r.rest) {
		r.Fail()
		return ""
	}
	s, r.rest = r.rest[:n], r.rest[n:]
	return s
}

// Float undoes Writer.Float.
func (r *Reader) Float() float64 {
	switch v := r.Uint(); {
	case v >= floatWhole:
		return float64(v - floatWhole)
	case v == floatBits:
		if bits := r.take(8); bits != "" {
			return math.Float64frombits(binary.LittleEndian.Uint64([]byte(bits)))
		}
	}
	return math.NaN()
}

// Rat undoes Writer.Rat.
func (r *Reader) Rat() *big.Rat {
	switch kind := r.Uint(); {
	case kind == ratNil:
		return nil
	case kind == ratText:
		if v, ok := new(big.Rat).SetString(r.Text()); ok {
			return v
		}
	case kind-ratSmall < math.MaxInt64:
		return big.NewRat(r.Int(), int64(kind-ratSmall+1))
	}
	r.Fail()
	return nil
}
