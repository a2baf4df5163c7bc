package report

import (
	"bufio"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/xcloud-sla/xcloud/monitor"
)

// A page lays out text.
type page struct {
	*bufio.Writer
	colour bool
}

const bold = "1"

var statusColours = map[monitor.Status]string{monitor.Met: "1;32", monitor.Violated: "1;31", monitor.Unknown: "1;33", monitor.Idle: "1;33"}

func (p *page) paint(style, text string) string {
	if !p.colour {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

func (p *page) heading(text string) { fmt.Fprintf(p, "\n%s\n", p.paint(bold, text)) }

func (p *page) section(heading string, paragraphs []string) {
	if len(paragraphs) > 0 {
		p.heading(heading)
	}
	for _, text := range paragraphs {
		p.paragraph(2, text)
	}
}

// paragraph wraps text, with its later lines indented further.
func (p *page) paragraph(indent int, text string) {
	line := strings.Repeat(" ", indent-1)
	for i, word := range strings.Split(text, " ") {
		if i > 0 && utf8.RuneCountInString(line+word) >= textWidth {
			fmt.Fprintln(p, line)
			line = strings.Repeat(" ", indent+1)
		}
		line += " " + word
	}
	fmt.Fprintln(p, line)
}
