package main

import (
	"fmt"
	"reflect"
	"strings"
	"unicode"

	"github.com/alecthomas/kong"

	"github.com/mazebook/mazebook/book"
)

// A settingTaker is a command that takes some of the book's settings as flags.
type settingTaker interface {
	// takes returns the setting as this command presents it.
	takes(s book.Setting) (shown book.Setting, ok bool)
}

// settingFlags holds the values typed for each setting.
type settingFlags map[string][]string

// declare adds a flag for each setting to the commands that take it.
func (given settingFlags) declare(parser *kong.Kong) error {
	settings := book.AllSettings()
	for _, node := range parser.Model.Children {
		command, ok := node.Target.Addr().Interface().(settingTaker)
		if !ok {
			continue
		}
		for _, setting := range settings {
			if shown, ok := command.takes(setting); ok {
				node.Flags = append(node.Flags, given.flag(shown))
			}
		}
	}
	return nil
}

// flag makes a setting's flag, which is hidden if the setting has no help.
func (given settingFlags) flag(s book.Setting) *kong.Flag {
	flag := &kong.Flag{
		Value: &kong.Value{
			Name: s.Name, Help: s.Help, Mapper: settingMapper{s, given}, Tag: &kong.Tag{},
			Target: reflect.New(reflect.TypeFor[string]()).Elem(), DefaultValue: reflect.ValueOf(""),
		},
		PlaceHolder: s.Placeholder,
		Hidden:      s.Help == "",
	}
	flag.Flag = flag
	if s.Group != "" {
		flag.Group = &kong.Group{Key: s.Group, Title: s.Group + ":"}
	}
	switch s.Name {
	case "output":
		flag.Short = 'o'
	case "colour":
		flag.Aliases = []string{"color"}
	}
	return flag
}

// A settingMapper takes a flag's value as typed, for the book to check.
type settingMapper struct {
	book.Setting
	given settingFlags
}

func (m settingMapper) IsBool() bool { return m.Switch }

func (m settingMapper) Decode(ctx *kong.DecodeContext, _ reflect.Value) error {
	next, value := ctx.Scan.Peek(), "true"
	switch text := next.String(); {
	case m.Switch && next.Type != kong.FlagValueToken:
	case next.IsValue() || !next.IsEOL() && len(text) > 1 && text[1] != '-' && !unicode.IsLetter(rune(text[1])):
		// A value such as -2 or "-,x" is no flag.
		value = ctx.Scan.Pop().String()
	default:
		return fmt.Errorf("needs a value, as in --%s=%s", m.Name, m.Placeholder)
	}
	if !m.List {
		delete(m.given, m.Name)
	}
	m.given[m.Name] = append(m.given[m.Name], value)
	return nil
}

// recipe returns what the flags set.
func (given settingFlags) recipe() (book.Recipe, error) {
	var recipe book.Recipe
	for _, s := range book.AllSettings() {
		if values := given[s.Name]; values != nil {
			if err := recipe.Set(s.Name, values...); err != nil {
				return recipe, err
			}
		}
	}
	return recipe, nil
}

// flagHelp adds a setting's choices to its help. They are only looked up when help is shown.
func flagHelp(value *kong.Value) string {
	const mostListed = 14
	setting, ok := value.Mapper.(settingMapper)
	if !ok {
		return kong.DefaultHelpValueFormatter(value)
	}
	switch choices := setting.Choices(); {
	case len(choices) == 0 || setting.Name == "paper" || setting.Name == "format":
		return value.Help
	case len(choices) > mostListed:
		return value.Help + " See mazebook list."
	case setting.List:
		return value.Help + " One or more of: " + strings.Join(choices, ", ") + "."
	default:
		return value.Help + " One of: " + strings.Join(choices, ", ") + "."
	}
}

func on(option *bool) bool { return option != nil && *option }
