package maze

// RoadMarks are what a road map adds to a maze.
type RoadMarks struct{}

func (RoadMarks) check(*Grid) error { return nil }
