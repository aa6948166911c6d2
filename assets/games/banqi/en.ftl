game-banqi = Banqi
