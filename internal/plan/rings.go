package plan

func ringsProfile() profile { return classicProfile() }
