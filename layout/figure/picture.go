package figure

func picturePainter() painter { return painter{draw: drawPlain} }
