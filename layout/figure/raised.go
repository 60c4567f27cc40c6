package figure

func raisedPainter(p Puzzle) painter { return kindPainter(p.Kind()) }
