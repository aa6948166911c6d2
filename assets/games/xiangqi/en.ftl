game-xiangqi = Xiangqi
