package figure

func trailPainter() painter { return painter{draw: drawPlain} }
