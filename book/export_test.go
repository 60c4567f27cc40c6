package book

import (
	"encoding/json"

	"github.com/mazebook/mazebook/drawing"
)

// Resealed returns an edited archive with its checks made right, so that tests reach what lies behind them.
func Resealed(file []byte) []byte {
	var stored struct {
		archiveHead
		Mazes []entry `json:"mazes"`
	}
	if json.Unmarshal(file, &stored) != nil {
		return file
	}
	for i := range stored.Mazes {
		_, stored.Mazes[i].Check = stored.Mazes[i].unsealed()
	}
	sealed, err := json.Marshal(stored)
	if err != nil {
		return file
	}
	return sealed
}

// Drawing returns a document's pages as data.
func (d *Document) Drawing() drawing.Document { return d.pages }
