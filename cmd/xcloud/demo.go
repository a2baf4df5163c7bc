package main

import (
	"fmt"
	"io/fs"
	"os"

	"github.com/urfave/cli/v2"

	"github.com/xcloud-sla/xcloud/examples"
)

var demoCommand = &cli.Command{
	Name:   "demo",
	Usage:  "check a recording of a real server whose disk turned slow",
	Before: noArgs,
	Flags:  []cli.Flag{reportFormatFlag},
	Action: func(c *cli.Context) error {
		dir, err := unpackDemo()
		if err != nil {
			return err
		}
		// From there, the report names the files briefly.
		if err := os.Chdir(dir); err != nil {
			return err
		}
		if _, err := check(c, "shop.sla", []string{"postgresql.json.gz"}, []string{"metrics.jsonl"}); err != nil {
			return err
		}
		out := map[bool]*os.File{true: os.Stdout, false: os.Stderr}[c.String("format") == "text"]
		_, err = fmt.Fprintf(out, "\nTo do the same yourself, or to change the contract:\n  cd %q\n  xcloud check shop.sla postgresql.json.gz --metrics metrics.jsonl\n", dir)
		return err
	},
}

// unpackDemo writes the embedded recording to a new temporary folder, which stays so that the user can try it.
func unpackDemo() (string, error) {
	dir, err := os.MkdirTemp("", "xcloud-demo-")
	if err != nil {
		return "", err
	}
	files, err := fs.Sub(examples.Demo, "demo")
	if err != nil {
		return "", err
	}
	return dir, os.CopyFS(dir, files)
}
