package main

import (
	"embed"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

//go:embed completion
var completionScripts embed.FS

var shells = []string{"bash", "zsh", "fish"}

var completionCommand = &cli.Command{
	Name:        "completion",
	Usage:       "print a script that makes a shell complete xcloud's commands, flags and files",
	ArgsUsage:   strings.Join(shells, "|"),
	Description: "For bash, add to ~/.bashrc: source <(xcloud completion bash)",
	Action: func(c *cli.Context) error {
		if err := needArgs(c, 1); err != nil {
			return err
		}
		shell := strings.Join(c.Args().Slice(), " ")
		script, err := completionScripts.ReadFile("completion/" + shell)
		if err != nil {
			return fmt.Errorf("unknown shell %q; choose from %s", shell, strings.Join(shells, ", "))
		}
		_, err = os.Stdout.Write(script)
		return err
	},
}

// completeCommand answers the scripts, which pass it the words up to the cursor. It
// prints the kind of thing to offer and then, for words, a line for each with its meaning.
var completeCommand = &cli.Command{
	Name: "__complete", Hidden: true,
	Action: func(c *cli.Context) error {
		before, current := splitAtCursor(c.Args().Slice())
		kind, words := completions(&cli.Command{Subcommands: c.App.Commands, Flags: []cli.Flag{cli.HelpFlag, cli.VersionFlag}}, before, current)
		fmt.Println(kind)
		for _, word := range words {
			if strings.HasPrefix(word, current) {
				fmt.Println(word)
			}
		}
		return nil
	},
}

// splitAtCursor makes two words of --flag=value, which bash passes as three and other shells as one.
func splitAtCursor(args []string) (before []string, current string) {
	var words []string
	for i, arg := range args {
		switch flag, value, joined := strings.Cut(arg, "="); {
		case arg == "=" && i == len(args)-1:
			words = append(words, "")
		case joined && strings.HasPrefix(flag, "--"):
			words = append(words, flag, value)
		case arg != "=":
			words = append(words, arg)
		}
	}
	if words == nil {
		return nil, ""
	}
	return words[:len(words)-1], words[len(words)-1]
}

func completions(command *cli.Command, before []string, current string) (kind string, words []string) {
	var awaiting cli.Flag
	operands := 0
	for _, word := range before {
		switch sub := command.Command(word); {
		case awaiting != nil:
			awaiting = nil
		case len(word) > 1 && word[0] == '-':
			awaiting = valueFlag(command, word)
		case sub != nil && operands == 0:
			command = sub
		default:
			operands++
		}
	}
	switch usage := strings.Fields(command.ArgsUsage); {
	case awaiting != nil:
		return valuesOf(awaiting)
	case strings.HasPrefix(current, "-"):
		for _, flag := range append(command.VisibleFlags(), cli.HelpFlag) {
			words = append(words, "--"+flag.Names()[0]+"\t"+strings.ReplaceAll(flag.(cli.DocGenerationFlag).GetUsage(), "`", ""))
		}
		slices.Sort(words)
	case len(usage) == 0 || len(command.Subcommands) > 0:
		for _, sub := range command.VisibleCommands() {
			words = append(words, sub.Name+"\t"+sub.Usage)
		}
	case strings.Contains(usage[0], "|") && operands == 0:
		words = strings.Split(usage[0], "|")
	case strings.HasPrefix(usage[min(operands, len(usage)-1)], "FILE"):
		return "contracts", nil
	default:
		return "files", nil
	}
	return "words", slices.Compact(words)
}

func valuesOf(flag cli.Flag) (kind string, words []string) {
	switch flag := flag.(type) {
	case choiceFlag:
		return "words", flag.choices
	case *cli.StringSliceFlag:
		if flag.TakesFile {
			return "files", nil
		}
	case *cli.StringFlag:
		if flag.TakesFile {
			return "files", nil
		}
	}
	return "words", nil
}
