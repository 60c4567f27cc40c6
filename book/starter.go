package book

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"github.com/mazebook/mazebook/templates"
)

// StarterRecipe returns a commented recipe with a fresh seed, which builds a
// template as it stands and shows every setting that could be changed.
func StarterRecipe(template string) ([]byte, error) {
	var own Recipe
	if err := own.Set("template", cmp.Or(template, "workbook")); err != nil {
		return nil, err
	}
	base, err := builtIn(own.Template)
	if err != nil {
		return nil, err
	}
	base.Template, base.Seed = own.Template, freshSeed()

	var file bytes.Buffer
	fmt.Fprintf(&file, "# %s\n# To make the book: mazebook build THIS-FILE\n", templates.Description(own.Template))
	file.WriteString("# Remove the # before a setting to use it. Text goes in straight quotes.\n")
	for _, group := range []string{"Book", "Mazes", "Shapes", "Kinds", "Look", "Pages", "Class", "Printing", "Publishing"} {
		fmt.Fprintf(&file, "\n## %s\n", group)
		for _, s := range declared() {
			if s.Group == group {
				file.WriteString(s.starterLines(base))
			}
		}
	}
	file.WriteString("\n## Sections\n\n# Each can have its own title, count, level, and maze and look settings.\n")
	if len(base.Sections) == 0 {
		file.WriteString("# With sections, remove the count above.\n# [[section]]\n# count = 6\n# level = \"easy\"\n# grid = \"hex\"\n")
	}
	file.Write(Recipe{Sections: base.Sections}.TOML())
	return file.Bytes(), nil
}

// starterLines explains a setting, and gives its value in a recipe or else an example.
func (s Setting) starterLines(r Recipe) string {
	const mostListed = 14
	help, example := s.Help, s.Placeholder
	if known := s.Choices(); len(known) > mostListed {
		help, example = help+" See: mazebook list", known[0]
	} else if len(known) > 0 {
		help, example = help+"\n# One of: "+strings.Join(known, ", "), known[0]
	}
	switch {
	case !s.in(&r.Settings).IsZero():
		var alone Recipe
		s.in(&alone.Settings).Set(s.in(&r.Settings))
		return fmt.Sprintf("\n# %s\n%s", help, alone.TOML())
	case s.Switch:
		example = "true"
	case s.Number && s.Choices() == nil:
		example = decimal(max(s.Min, min(s.Max, 5)))
	case !s.Number:
		example = fmt.Sprintf("%q", example)
	}
	return fmt.Sprintf("\n# %s\n# %s = %s\n", help, s.Name, example)
}
