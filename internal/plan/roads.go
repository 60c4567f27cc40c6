package plan

func roadsProfile() profile { return classicProfile() }
