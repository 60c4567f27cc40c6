package figure

func weavePainter() painter { return painter{draw: drawPlain} }
