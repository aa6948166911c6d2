game-manchu = 满洲棋
