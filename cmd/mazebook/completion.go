package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/mazebook/mazebook/templates"
)

type completionCommand struct {
	Shell string `arg:"" name:"SHELL" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

func (completionCommand) Help() string {
	return `Examples, each for the shell's start-up file:

    eval "$(mazebook completion bash)"
    eval "$(mazebook completion zsh)"
    mazebook completion fish | source`
}

// The scripts ask the program itself for candidates, and offer files where it has none.
var completionScripts = map[string]string{
	"bash": `_mazebook() {
  local IFS=$'\n'
  COMPREPLY=($(mazebook complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null))
}
complete -o default -F _mazebook mazebook
`,
	"zsh": `_mazebook() {
  local -a found
  found=(${(f)"$(mazebook complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -a found; else _files; fi
}
(( $+functions[compdef] )) || { autoload -Uz compinit && compinit }
compdef _mazebook mazebook
`,
	"fish": `function __mazebook
  set -l current (commandline -ct)
  set -l found (mazebook complete (commandline -opc)[2..] "$current" 2>/dev/null)
  if set -q found[1]; printf '%s\n' $found; else; __fish_complete_path "$current"; end
end
complete -c mazebook -f -a '(__mazebook)'
`,
}

func (c completionCommand) Run() error {
	_, err := fmt.Print(completionScripts[c.Shell])
	return err
}

// completeCommand prints the candidates for the last word of a command line.
type completeCommand struct {
	Words []string `arg:"" optional:""`
}

func (c completeCommand) Run(parser *kong.Kong) error {
	words := slices.Clone(c.Words)
	if len(words) == 0 || words[len(words)-1] == "=" {
		words = append(words, "")
	}
	// Bash makes three words of --flag=value, and the other shells one.
	words = slices.DeleteFunc(words, func(word string) bool { return word == "=" })
	before, typed, kept := words[:len(words)-1], words[len(words)-1], ""
	if flag, value, found := strings.Cut(typed, "="); found && strings.HasPrefix(flag, "--") {
		before, typed, kept = append(before, flag), value, flag+"="
	}
	for _, candidate := range candidates(parser.Model.Node, before, typed) {
		if strings.HasPrefix(candidate, typed) {
			if _, err := fmt.Println(kept + candidate); err != nil {
				return err
			}
		}
	}
	return nil
}

func candidates(node *kong.Node, before []string, typed string) []string {
	var names []string
	for _, command := range node.Children {
		if len(before) > 0 && command.Name == before[0] {
			return candidates(command, before[1:], typed)
		}
		if !command.Hidden {
			names = append(names, command.Name)
		}
	}
	var flags []string
	for _, flag := range slices.Concat(node.AllFlags(true)...) {
		if len(before) > 0 && before[len(before)-1] == "--"+flag.Name && !flag.IsBool() {
			setting, _ := flag.Mapper.(settingMapper)
			return setting.Choices()
		}
		flags = append(flags, "--"+flag.Name)
	}
	switch {
	case strings.HasPrefix(typed, "-"):
		return flags
	case len(before) == 0 && node.Name == "init":
		return templates.Names()
	case len(before) == 0 && node.Name == "list":
		return topicNames()
	case len(before) == 0 && len(node.Positional) > 0 && node.Positional[0].Enum != "":
		return node.Positional[0].EnumSlice()
	}
	return names
}
