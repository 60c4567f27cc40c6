// Gallery rewrites docs/gallery.md and its pictures. Run it from the top of
// the repository. It needs Poppler's pdftoppm for the picture of whole pages.
package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/disintegration/imaging"

	"github.com/mazebook/mazebook/book"
)

const (
	seed      = "gallery"
	tileSide  = 480
	perRow    = 4
	pageWidth = 400
)

// A shelf is one heading's mazes, each given by the flags of `mazebook maze`.
type shelf struct {
	heading string
	mazes   []string
}

func shelves() []shelf {
	each := func(format, values string) (mazes []string) {
		for value := range strings.FieldsSeq(values) {
			mazes = append(mazes, fmt.Sprintf(format, value))
		}
		return mazes
	}
	return []shelf{
		{"Grids", each("--grid %s --level 5", "square hex triangle circle octagon brick cairo organic")},
		{"Walls", append(each("--walls %s --level 4", "lines rounded blocks"), "--view raised --level 4")},
		{"Shapes", slices.Concat(each("--shape %s --level 8", "heart cat butterfly"), []string{"--shape rocket --grid hex --level 8"},
			each("--shape-text %s --level 8", "Mia 2027 迷宫"), []string{"--shape 🎃 --level 8"})},
		{"Hidden pictures", []string{
			"--kind picture --shape whale --level 8", "--kind picture --shape whale --level 8 --answer",
			"--kind picture --shape rabbit --grid hex --level 9", "--kind picture --shape rabbit --grid hex --level 9 --answer",
		}},
		{"Kinds", slices.Concat(each("--kind %s --level 5", "weave roads floors quest rings"),
			each("--kind %s --level 3", "counting spelling arithmetic"), []string{"--kind trail --level 2"})},
		{"Algorithms", each("--algorithm %s --size 20x20 --answer", "backtracker prim kruskal division wilson aldous-broder "+
			"hunt-and-kill growing-tree eller sidewinder binary-tree devious")},
	}
}

func main() {
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	var page strings.Builder
	page.WriteString("# Gallery\n\n![Ten pages](images/pages.png)\n\n" +
		"The top row is from the default workbook, and the other from the templates `variety`, `adventure` and `math`.\n\n" +
		"Each maze below is `mazebook maze --seed " + seed + "` with the flags under it. " +
		"`go run ./docs/gallery` writes this page and its pictures; it needs `pdftoppm`.\n")
	for _, s := range shelves() {
		fmt.Fprintf(&page, "\n## %s\n\n%s|\n%s|\n", s.heading, strings.Repeat("| ", perRow), strings.Repeat("|:-:", perRow))
		for i, flags := range s.mazes {
			name := fmt.Sprintf("%s-%02d.png", strings.ToLower(strings.Fields(s.heading)[0]), i+1)
			picture, err := drawMaze(ctx, flags)
			if err == nil {
				err = save(name, imaging.Fit(picture, tileSide, tileSide, imaging.Box))
			}
			if err != nil {
				return fmt.Errorf("%s: %w", flags, err)
			}
			fmt.Fprintf(&page, "| ![](images/%s) `%s` ", name, flags)
			if i%perRow == perRow-1 || i == len(s.mazes)-1 {
				page.WriteString("|\n")
			}
		}
	}
	if err := cmp.Or(drawPages(ctx), drawCovers(ctx)); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join("docs", "gallery.md"), []byte(page.String()), 0o644)
}

func drawMaze(ctx context.Context, flags string) (image.Image, error) {
	flags, answer := strings.CutSuffix(flags, " --answer")
	var recipe book.Recipe
	for flag := range slices.Chunk(strings.Fields(flags+" --seed "+seed), 2) {
		if err := recipe.Set(strings.TrimPrefix(flag[0], "--"), flag[1]); err != nil {
			return nil, err
		}
	}
	var file bytes.Buffer
	err := book.Singles(ctx, recipe, book.Options{}, func(s *book.Single) error { return s.Write(ctx, &file, "png", answer) })
	if err != nil {
		return nil, err
	}
	return png.Decode(&file)
}

// A sampler is some pages of a template's book.
type sampler struct {
	template string
	pages    func(puzzles []*book.Puzzle) []int
}

func samplers() []sampler {
	return []sampler{
		{"workbook", func(p []*book.Puzzle) []int { return []int{1, 2, p[5].Page, p[20].Page, p[20].AnswerPage} }},
		{"variety", func(p []*book.Puzzle) []int { return []int{p[22].Page, p[20].Page} }},
		{"adventure", func(p []*book.Puzzle) []int { return []int{p[6].Page, p[13].Page} }},
		{"math", func(p []*book.Puzzle) []int { return []int{p[2].Page} }},
	}
}

// drawPages sets pages of the default workbook in a row, above a row from other templates.
func drawPages(ctx context.Context) error {
	const across, gap, pageHeight = 5, 12, pageWidth * 297 / 210
	sheet := imaging.New(across*(pageWidth+gap)+gap, 2*(pageHeight+gap)+gap, color.Gray{Y: 204})
	placed := 0
	for _, s := range samplers() {
		b, err := book.Build(ctx, book.Recipe{Template: s.template, Seed: seed}, book.Options{})
		if err != nil {
			return err
		}
		var pdf bytes.Buffer
		if err := b.WritePDF(ctx, &pdf); err != nil {
			return err
		}
		for _, number := range s.pages(b.Puzzles) {
			page, err := rasterise(ctx, pdf.Bytes(), number)
			if err != nil {
				return err
			}
			corner := image.Pt(gap+placed%across*(pageWidth+gap), gap+placed/across*(pageHeight+gap))
			sheet = imaging.Paste(sheet, imaging.Resize(page, pageWidth, pageHeight, imaging.Box), corner)
			placed++
		}
	}
	return save("pages.png", sheet)
}

// rasterise returns a picture of a PDF's page, counted from 1.
func rasterise(ctx context.Context, pdf []byte, number int) (image.Image, error) {
	n := strconv.Itoa(number)
	command := exec.CommandContext(ctx, "pdftoppm", "-png", "-r", "300", "-f", n, "-l", n, "-")
	command.Stdin = bytes.NewReader(pdf)
	file, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("pdftoppm: %w", err)
	}
	return png.Decode(bytes.NewReader(file))
}

// save writes a picture in sixteen greys, which keeps the repository small.
func save(name string, picture image.Image) error {
	var greys color.Palette
	for i := range uint8(16) {
		greys = append(greys, color.Gray{Y: i * 17})
	}
	small := image.NewPaletted(picture.Bounds(), greys)
	draw.Draw(small, small.Rect, picture, image.Point{}, draw.Src)
	return imaging.Save(small, filepath.Join("docs", "images", name), imaging.PNGCompressionLevel(png.BestCompression))
}
