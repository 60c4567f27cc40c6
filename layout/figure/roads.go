package figure

func roadsPainter() painter { return painter{draw: drawPlain} }
