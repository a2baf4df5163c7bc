package pglog

import (
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/collect/logs/stamp"
)

// assemblyTime is how long a carrier may take over the parts of one message.
const assemblyTime = 5 * time.Second

// Resumable returns a Format like f that carries nothing from chunk to chunk, so
// that reading can start again wherever Cut has cut.
func (f *Format) Resumable(clock stamp.Parser) *Format {
	resumable := *f
	resumable.clock, resumable.resumable = clock, true
	return &resumable
}

// cutBetweenMessages returns the longest start of text, which holds whole frames,
// whose messages have all their parts within it and can gain no more.
func (f *Format) cutBetweenMessages(text string) int {
	d := decoder{Format: f.Fresh(), Batch: new(Batch), clock: f.clock}
	a := d.assembler
	lastFrame := ""
	for frame := range frames(f.framing, text, 1) {
		if a.offset = frame.offset; frame.text != "" && d.decodeWrapped(frame.text) && !isPunctuation(frame.text) {
			lastFrame = frame.text
		}
	}

	settled := max(0, len(a.pending)-assemblyWindow)
	last, _ := a.open(lastFrame)
	if now, err := d.parseTime(last.time); err == nil {
		for ; settled < len(a.pending); settled++ {
			if began, err := d.parseTime(a.pending[settled].time); err != nil || now-began <= int64(assemblyTime) {
				break
			}
		}
	}
	settled = a.wholeMessages(settled)
	cut := len(text)
	for i, m := range slices.Backward(a.pending) {
		if i >= settled || m.lastOffset >= cut {
			cut = m.firstOffset
		}
	}
	return cut
}
