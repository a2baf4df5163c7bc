// Package postgres reads the output of PostgreSQL's EXPLAIN, in text, JSON,
// YAML or XML, into engine-neutral plans.
//
// Each format is decoded into a draft, which holds the figures as PostgreSQL
// printed them. What they mean is worked out from the draft, once for all four.
package postgres

import (
	"errors"
	"fmt"
	"strings"

	"github.com/xcloud-sla/xcloud/plan"
)

const (
	maxBytes = 128 << 20
	maxLines = 5_000_000 // of a pasted text
	maxNodes = 100_000   // in one plan
	maxDepth = 2_000
	// A level of a plan is an object and a list in the structured formats.
	maxNesting = 2*maxDepth + 16
)

var (
	errTooLarge = fmt.Errorf("the text is longer than %d MiB or %d lines", maxBytes>>20, maxLines)
	errNoPlan   = errors.New("no PostgreSQL plan found: expected EXPLAIN output in text, JSON, YAML or XML")
)

// Parse returns every plan in a file or a pasted text. It looks past a client's
// borders and quotes, wrapped lines, and whatever surrounds the plans.
// An error gives the line and the cause, and quotes nothing from the text.
func Parse(text string) ([]*plan.Plan, error) {
	if len(text) > maxBytes || max(strings.Count(text, "\n"), strings.Count(text, "\r")) > maxLines {
		return nil, errTooLarge
	}
	d := newDecoder()
	if err := d.readPasted(undecorate(text)); err != nil {
		return nil, err
	}
	if len(d.plans) == 0 {
		return nil, errNoPlan
	}
	return d.plans, nil
}

// ParseLogged reads what auto_explain writes after "plan:", or what Scrub made of that.
// It is safe for concurrent use, and the result shares no memory with text.
func ParseLogged(text string) (*plan.Plan, error) {
	if len(text) > maxBytes {
		return nil, errTooLarge
	}
	if strings.HasPrefix(text, "\x00") {
		return parseScrubbed(text)
	}
	d := decoders.Get().(*decoder)
	defer d.release()

	body := strings.TrimLeft(text, " \t\r\n")
	d.linesBefore = strings.Count(text[:len(text)-len(body)], "\n")
	var err error
	if read := structuredReader(body); read != nil {
		_, err = read(d, body)
	} else {
		err = d.readLoggedText(body)
	}
	if err != nil {
		return nil, err
	}
	if len(d.plans) == 0 {
		return nil, errNoPlan
	}
	return d.plans[len(d.plans)-1], nil
}
