game-banqi = 暗棋
