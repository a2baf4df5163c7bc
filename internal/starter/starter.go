// Package starter writes a first contract from a user's own log.
package starter

import (
	_ "embed"
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs"
	"github.com/xcloud-sla/xcloud/compiler/syntax"
	"github.com/xcloud-sla/xcloud/compiler/unit"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/replay"
)

// A Starter is a first contract, and what its log lacks.
type Starter struct {
	Contract string // formatted source
	Advice   []Advice
	Doubtful bool     // the log leaves statements out
	Notes    []string // what was assumed in reading it
}

// New reads the logs twice: to choose the windows, and then to judge them.
// Complete vouches that they hold every statement. A log with no durations
// is an error, but still gets a Starter with its Advice.
func New(paths []string, options logs.Options, complete bool) (*Starter, error) {
	dir, err := os.MkdirTemp("", "xcloud-init-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if paths, err = saveStreams(paths, options.Stdin, dir); err != nil {
		return nil, err
	}
	s, err := newSurvey(paths, options)
	if err != nil && !s.timed && slices.ContainsFunc(s.logs.Files, func(f logs.File) bool { return f.Records > f.Unread }) {
		return &Starter{Advice: s.advice()}, err
	} else if err != nil {
		return nil, err
	}
	if complete {
		s.logs.Gaps = slices.DeleteFunc(s.logs.Gaps, func(gap collect.Gap) bool { return !gap.Lost }) // nobody can vouch for what was lost
	}
	d := draft{Queries: s.queries, From: s.first.UTC(), To: s.last.UTC(), Doubtful: len(s.logs.Gaps) > 0, Advice: s.advice()}
	d.Per, d.Tenants = s.tenants()
	d.Window = s.window(max(1, len(d.Tenants)))
	if d.Promise, err = measure(paths, options, d.Per, d.Window); err != nil {
		return nil, err
	}
	var text strings.Builder
	if err := contract.Execute(&text, d); err != nil {
		return nil, err
	}
	formatted, err := syntax.Format(syntax.NewSource("starter", text.String()))
	return &Starter{formatted, d.Advice, d.Doubtful, s.logs.Notes}, err
}

// saveStreams copies into a folder whatever can be read only once.
func saveStreams(paths []string, stdin io.Reader, dir string) ([]string, error) {
	paths = slices.Clone(paths)
	for i, path := range paths {
		if !replay.IsStream(path) {
			continue
		}
		stream := stdin
		if path != "-" {
			pipe, err := os.Open(path)
			if err != nil {
				return nil, err
			}
			defer pipe.Close()
			stream = pipe
		}
		paths[i] = filepath.Join(dir, "input-"+strconv.Itoa(i+1))
		saved, err := os.Create(paths[i])
		if err != nil {
			return nil, err
		}
		_, err = io.Copy(saved, stream)
		if err := errors.Join(err, saved.Close()); err != nil {
			return nil, err
		}
	}
	return paths, nil
}

// A draft is all that the contract's text is made from.
type draft struct {
	Queries  int
	From, To time.Time
	Doubtful bool
	Per      string   // the field that tells tenants apart, or ""
	Tenants  []string // the busiest first
	Window   string
	Promise  *promise
	Advice   []Advice
}

// Brief reports whether the log misses a part of the daily cycle.
func (d draft) Brief() bool { return d.To.Sub(d.From) < 24*time.Hour }

// Busiest names a few tenants.
func (d draft) Busiest() []string { return d.Tenants[:min(3, len(d.Tenants))] }

//go:embed contract.tmpl
var contractText string

var contract = template.Must(template.New("contract").Funcs(template.FuncMap{
	"quoted":   quoted,
	"duration": func(seconds float64) string { return unit.Duration.Format(math.Round(seconds*1e9) / 1e9) },
	"percent":  func(share float64) string { return unit.Number.FormatDigits(100*share, 3) + "%" },
}).Parse(contractText))

// quoted keeps a name from the log within one string, on one line.
func quoted(name string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(show.Plain(name, 70)) + `"`
}
