package figure

func floorsPainter() painter { return painter{draw: drawPlain} }
