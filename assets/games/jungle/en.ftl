game-jungle = Jungle
