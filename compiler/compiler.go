// Package compiler turns .sla source into a Program, or into diagnostics.
package compiler

import (
	"cmp"
	"io"
	"os"
	"slices"

	"github.com/xcloud-sla/xcloud/compiler/syntax"
	"github.com/xcloud-sla/xcloud/compiler/unit"
)

// A Program is a compiled file with all it imports. It never changes, and goroutines may share it.
type Program struct {
	Source     *syntax.Source
	Files      Files
	SLAs       []*SLA
	Templates  []*Template
	Currency   unit.Currency
	Model      *Model
	Properties []*Property // those that the file declares or the model reads
	Reasons    []Reason    // the user's first
	Trusted    []string    // the fields that a gateway lets clients be classed by, of those that IsClaim
	Updates    []Update
	Tests      []*Test // the file's own, not those of its imports
	Warnings   syntax.Diagnostics
}

// Load compiles a file, but for its tests. Mistakes in it come back as syntax.Diagnostics.
func Load(path string) (*Program, error) { return newChecker().open(path) }

// LoadWithTests is Load that also fills in Program.Tests.
func LoadWithTests(path string) (*Program, error) {
	c := newChecker()
	c.wantsTests = true
	return c.open(path)
}

func (c *checker) open(path string) (*Program, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return c.compile(path, file)
}

// Compile is Load for source that is not in a file. Imports are found relative to name.
func Compile(name string, source io.Reader) (*Program, error) {
	return newChecker().compile(name, source)
}

func (c *checker) compile(name string, source io.Reader) (*Program, error) {
	text, err := decodeText(name, source)
	if err != nil {
		return nil, err
	}
	return c.compileText(name, text)
}

func (c *checker) compileText(name, text string) (*Program, error) {
	program := c.program(c.source(name, text))
	if len(c.diagnostics) == 0 {
		program.Files, program.Model.Digest = c.files, c.modelDigest()
		return program, nil
	}
	c.blameOverrides()
	slices.SortStableFunc(c.diagnostics, func(a, b syntax.Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Source.Name, b.Source.Name), cmp.Compare(a.Start, b.Start))
	})
	return nil, c.diagnostics
}

// program runs the stages in order. The result is of use only if there are no diagnostics.
func (c *checker) program(root *syntax.Source) *Program {
	defer catchGivingUp()
	c.load(root)
	model := c.models()
	reasons := c.reasons()
	c.owners()
	slas := c.slas()
	program := &Program{Source: root, SLAs: slas, Templates: c.templates, Currency: c.currency,
		Model: model, Properties: c.properties, Reasons: reasons, Trusted: c.trusted(), Updates: c.updates(), Warnings: c.warnings}
	if c.wantsTests {
		program.Tests = c.tests(program)
	}
	return program
}
