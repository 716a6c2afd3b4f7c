//go:build !js

package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// arrange puts a command line into the one order that the parser takes in full: the command, its flags joined to
// their values, and its arguments. So a flag may stand anywhere, and a value may start with a minus sign.
func arrange(app *kong.Application, args []string) ([]string, error) {
	flags, words, err := splitFlags(spellings(app), args)
	if err != nil {
		return nil, err
	}
	if len(words) > 0 && words[0] == "help" {
		flags, words = append(flags, "--help"), words[1:]
	}
	if len(words) == 0 {
		return flags, nil
	}
	var commands []string
	for _, command := range app.Leaves(true) {
		commands = append(commands, command.Name)
	}
	if !slices.Contains(commands, words[0]) {
		return nil, fmt.Errorf("unknown command %q; use one of %s", words[0], strings.Join(commands, ", "))
	}
	return slices.Concat(words[:1], flags, []string{"--"}, words[1:]), nil
}

// spellings finds the flags of all commands by each way to write them, which includes Go's single hyphen.
func spellings(app *kong.Application) map[string]*kong.Flag {
	found := map[string]*kong.Flag{}
	for _, node := range append(app.Leaves(false), app.Node) {
		for _, flag := range node.Flags {
			found["--"+flag.Name], found["-"+flag.Name] = flag, flag
			if flag.Short != 0 {
				found["-"+string(flag.Short)] = flag
			}
		}
	}
	return found
}

func splitFlags(known map[string]*kong.Flag, args []string) (flags, words []string, err error) {
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		name, value, joined := strings.Cut(arg, "=")
		switch flag := known[name]; {
		case arg == "--":
			return flags, append(words, args...), nil
		case arg == standardStream || !strings.HasPrefix(arg, "-"):
			words = append(words, arg)
		case flag == nil:
			flags = append(flags, arg)
		case flag.IsBool():
			flags = append(flags, "--"+flag.Name+arg[len(name):])
		default:
			if !joined && len(args) > 0 && !strings.HasPrefix(args[0], "--") && known[args[0]] == nil {
				value, args = args[0], args[1:]
			}
			if value == "" { // as an unset shell variable leaves it
				return nil, nil, fmt.Errorf("%s has no value; write one after it", name)
			}
			flags = append(flags, "--"+flag.Name+"="+value)
		}
	}
	return flags, words, nil
}
