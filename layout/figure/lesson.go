package figure

func lessonPainter() painter { return painter{draw: drawPlain} }
