package plan

func questProfile() profile { return classicProfile() }
