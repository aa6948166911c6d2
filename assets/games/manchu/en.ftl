game-manchu = Manchu Chess
