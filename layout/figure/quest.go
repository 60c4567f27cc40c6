package figure

func questPainter() painter { return painter{draw: drawPlain} }
