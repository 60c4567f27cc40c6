package plan

func weaveProfile() profile { return classicProfile() }
