package plan

import "github.com/mazebook/mazebook/maze"

func lessonProfile(maze.Kind) profile { return classicProfile() }
