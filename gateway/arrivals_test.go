package gateway

import (
	"testing"
	"time"
)

func TestEachMessageHasTheTimeOfItsOwnRead(t *testing.T) {
	const reads, size = 5000, 10
	var a arrivals
	var in inlet
	for i := range int64(reads) {
		in.total, in.readAt = in.total+size, time.Unix(i, 0)
		a.note(&in)
		in.readAt = time.Time{} // as after a read that found nothing
		a.note(&in)
	}
	remembered := len(a.reads)
	in.total, in.readAt = in.total+size, time.Unix(reads, 0)
	for _, test := range []struct{ offset, want int }{{0, 0}, {size - 1, 0}, {size, 1}, {70, 7}, {reads*size - 1, remembered - 1}, {reads * size, reads}} {
		if got, _ := a.of(&in, int(in.total)-test.offset); got.Unix() != int64(test.want) {
			t.Errorf("byte %d came at %d, want %d", test.offset, got.Unix(), test.want)
		}
	}
	if remembered >= reads || a.reads != nil {
		t.Errorf("remembered %d reads, and then %d", remembered, len(a.reads))
	}
}
