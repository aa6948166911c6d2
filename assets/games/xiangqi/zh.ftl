game-xiangqi = 象棋
