package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/slatest"
)

var testCommand = &cli.Command{
	Name:        "test",
	Usage:       "run the unit tests in contracts",
	ArgsUsage:   "FILE.sla...",
	Description: "A folder stands for the .sla files under it, but for hidden ones. Exit status 1 means that a test failed.",
	Action: func(c *cli.Context) error {
		if err := needArgs(c, 1); err != nil {
			return err
		}
		if slices.Contains(c.Args().Slice(), "-") {
			return errors.New("give files or folders: tests cannot come from standard input")
		}
		var score testScore
		for _, path := range c.Args().Slice() {
			score.runAll(path)
		}
		fmt.Printf("%d passed, %d failed\n", score.passed, score.failed)
		switch {
		case score.mistakes > 0:
			return exitUnusable
		case score.failed > 0:
			return exitViolated
		}
		return nil
	},
}

type testScore struct{ passed, failed, mistakes int }

// runAll runs the tests of a file or a folder, which must have some.
func (s *testScore) runAll(root string) {
	before := *s
	paths, err := slaFilesIn(root)
	s.note(err)
	for _, path := range paths {
		s.runFile(path)
	}
	if *s == before {
		s.note(errors.New(root + ` has no tests; add one: test "NAME" { ... }`))
	}
}

func (s *testScore) runFile(path string) {
	program, err := compiler.LoadWithTests(path)
	if s.note(err); err != nil {
		return
	}
	warn(program.Warnings)
	for _, test := range program.Tests {
		switch failures, err := slatest.Run(program, test); {
		case err != nil:
			s.note(fmt.Errorf("%s: test %q: %w", path, test.Name, err))
		case len(failures) == 0:
			s.passed++
			fmt.Printf("ok    %s: %s\n", path, test.Name)
		default:
			s.failed++
			fmt.Printf("FAIL  %s: %s\n", path, test.Name)
			for _, failure := range failures {
				fmt.Print(failure)
			}
		}
	}
}

// note prints an error, if there is one, so that the other files can still run.
func (s *testScore) note(err error) {
	if err != nil {
		s.mistakes++
		_ = complain(err)
	}
}
