package plan

func trailProfile() profile { return classicProfile() }
