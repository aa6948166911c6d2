game-jungle = 斗兽棋
