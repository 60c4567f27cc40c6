package plan

func floorsProfile() profile { return classicProfile() }
