package main

import (
	"cmp"
	"fmt"
	"regexp"
	"runtime"
	"runtime/debug"

	"github.com/urfave/cli/v2"
)

// release is set by the linker in a release build.
var release string

var versionCommand = &cli.Command{
	Name:   "version",
	Usage:  "print the version, the commit and the version of Go",
	Before: noArgs,
	Action: func(c *cli.Context) error {
		printVersion(c)
		return nil
	},
}

func printVersion(*cli.Context) {
	version, commit := built()
	if commit != "" {
		version += fmt.Sprintf(", commit %.12s", commit)
	}
	fmt.Printf("xcloud %s, %s %s/%s\n", version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

// built says what this program was built from. Go records no commit for `go run`, nor for `go install` of a tag.
func built() (version, commit string) {
	if info, ok := debug.ReadBuildInfo(); ok {
		version = info.Main.Version
		// For `go install` of a branch, only the pseudo-version has it.
		if match := regexp.MustCompile(`\d{14}-([0-9a-f]{12})`).FindStringSubmatch(version); match != nil {
			commit = match[1]
		}
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				commit = setting.Value
			}
		}
	}
	return cmp.Or(release, version, "(devel)"), commit
}
