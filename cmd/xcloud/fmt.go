package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/urfave/cli/v2"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/syntax"
)

var fmtCommand = &cli.Command{
	Name:        "fmt",
	Usage:       "lay out .sla files in the standard way",
	ArgsUsage:   "FILE...",
	Description: "It rewrites each FILE. A folder stands for the .sla files under it, but for hidden ones.\nFor - it reads standard input and prints the result.",
	Flags: []cli.Flag{
		&cli.BoolFlag{Name: "check", Usage: "change nothing: list the files that would change, and exit 1 if there are any", DisableDefaultText: true},
	},
	Action: func(c *cli.Context) error {
		if err := needArgs(c, 1); err != nil {
			return err
		}
		var outcome error
		for _, argument := range c.Args().Slice() {
			paths, err := slaFilesIn(argument)
			if err != nil {
				outcome = complain(err)
			}
			for _, path := range paths {
				if changed, err := formatFile(path, c.Bool("check")); err != nil {
					outcome = complain(err)
				} else if changed && c.Bool("check") {
					fmt.Println(path)
					outcome = cmp.Or(outcome, error(exitViolated))
				}
			}
		}
		return outcome
	},
}

func formatFile(path string, onlyCheck bool) (changed bool, err error) {
	name, file := "stdin", os.Stdin
	if path != "-" {
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
			return false, fmt.Errorf("%s is not a file; use - for standard input", path)
		}
		if file, err = os.Open(path); err != nil {
			return false, err
		}
		name = path
	}
	before, err := io.ReadAll(io.LimitReader(file, compiler.MaxSourceBytes+1))
	if err = errors.Join(err, file.Close()); err != nil {
		return false, err
	}
	after, err := formatText(name, string(before))
	switch changed = after != string(before); {
	case err != nil || onlyCheck:
	case path == "-":
		_, err = fmt.Print(after)
	case changed:
		err = replaceFile(path, after)
	}
	return changed, err
}

// formatText keeps a file's byte order mark and its kind of line ending.
func formatText(name, text string) (string, error) {
	const mark = "\uFEFF"
	switch {
	case len(text) > compiler.MaxSourceBytes:
		return "", fmt.Errorf("%s: a .sla file may be at most %d MiB", name, compiler.MaxSourceBytes>>20)
	case !utf8.ValidString(text):
		return "", fmt.Errorf("%s is not UTF-8: save it as that, and format it again", name)
	}
	text, marked := strings.CutPrefix(text, mark)
	formatted, err := syntax.Format(syntax.NewSource(name, text))
	if first, _, _ := strings.Cut(text, "\n"); strings.HasSuffix(first, "\r") {
		formatted = strings.ReplaceAll(formatted, "\n", "\r\n")
	}
	if marked {
		formatted = mark + formatted
	}
	return formatted, err
}

// replaceFile swaps in new content all at once, so that a crash cannot leave half a contract.
func replaceFile(path, content string) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if info.Mode().Perm()&0o200 == 0 {
		return fmt.Errorf("%s is read-only", path)
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".xcloud-fmt-")
	if err != nil {
		return fmt.Errorf("cannot rewrite %s: %w", path, err)
	}
	defer os.Remove(draft.Name())
	_, err = draft.WriteString(content)
	if err := errors.Join(err, draft.Chmod(info.Mode().Perm()), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
