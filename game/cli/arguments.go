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
	if child(app.Node, words[0]) == nil && isFileName(words[0]) {
		words = slices.Insert(words, 0, openCommandName)
	}
	depth := 0
	for node := app.Node; len(node.Children) > 0 && depth < len(words); depth++ {
		next := child(node, words[depth])
		if next == nil {
			return nil, fmt.Errorf("unknown command %q; use one of %s", strings.Join(words[:depth+1], " "), namesUnder(node))
		}
		node = next
	}
	return slices.Concat(words[:depth], flags, []string{"--"}, words[depth:]), nil
}

func child(node *kong.Node, name string) *kong.Node {
	if at := slices.IndexFunc(node.Children, func(command *kong.Node) bool { return command.Name == name }); at >= 0 {
		return node.Children[at]
	}
	return nil
}

func namesUnder(node *kong.Node) string {
	var names []string
	for _, command := range node.Leaves(true) {
		names = append(names, command.Path())
	}
	return strings.Join(names, ", ")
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
