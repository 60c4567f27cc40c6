package main

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"path/filepath"

	"github.com/disintegration/imaging"

	"github.com/mazebook/mazebook/book"
)

// drawCovers sets the fronts of the paperback's cover designs side by side.
func drawCovers(ctx context.Context) error {
	const width, height, gap = 306, 396, 12
	designs := [...][2]string{{"garden", "mouse"}, {"sunburst", "dinosaur"}, {"rainbow", "monkey"}, {"neon", "space"}}
	strip := imaging.New(len(designs)*(width+gap)-gap, height, color.White)
	for i, design := range designs {
		recipe := book.Recipe{Template: "paperback", Seed: seed, Cover: design[0], Theme: design[1:]}
		paperback, err := book.Build(ctx, recipe, book.Options{})
		if err != nil {
			return err
		}
		var pdf bytes.Buffer
		if err := paperback.Documents[1].WritePDF(ctx, &pdf, nil); err != nil {
			return err
		}
		cover, err := rasterise(ctx, pdf.Bytes(), 1)
		if err != nil {
			return err
		}
		strip = imaging.Paste(strip, imaging.Fill(cover, width, height, imaging.Right, imaging.Box), image.Pt(i*(width+gap), 0))
	}
	return imaging.Save(strip, filepath.Join("docs", "images", "covers.jpg"), imaging.JPEGQuality(88))
}
