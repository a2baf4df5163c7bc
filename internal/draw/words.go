package draw

import (
	"golang.org/x/text/width"

	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/show"
)

const longestName = 70 // PostgreSQL's identifiers have at most 63 bytes

// cells is how wide text is in a fixed-width font.
func cells(text string) (count int) {
	for _, r := range text {
		count++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			count++
		}
	}
	return count
}

// wrap sets words in lines of a readable length.
func wrap(words []string) (lines []string) {
	const longest = 80
	for _, word := range words {
		if last := len(lines) - 1; last >= 0 && cells(lines[last]+word) < longest {
			lines[last] += "  " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

func (d *Diagram) heading() string {
	return show.Plain(d.Name, 2*longestName) + ": cost " + unit.Duration.Format(d.Cost()) + ", latency " + unit.Duration.Format(d.Latency)
}
