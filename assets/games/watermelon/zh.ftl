## The game

game-watermelon = 西瓜棋
game-watermelon-aim = 围住对方的棋子就能吃掉，吃到只剩两子就赢。
game-watermelon-scope = 2 人  ·  10 分钟
game-watermelon-worth = { $amount } 枚棋子

## Options

option-watermelon-capture = 围吃
option-watermelon-capture-help = 是用自己的棋子围吃一子，还是像围棋那样整块吃。
option-watermelon-capture-single = 一次一子
option-watermelon-capture-group = 整块吃

## Lesson: surrounding

lesson-watermelon-surrounding = 围吃
lesson-watermelon-surrounding-1 = 下方的棋子是你的。任选一子沿线走一步，直线、弧线都行。
lesson-watermelon-surrounding-1-right = 走法只有这一种，功夫全在怎么堵住出路。
lesson-watermelon-surrounding-2 = 占住一颗敌子周围所有的点，就能吃掉它。请沿箭头走。
lesson-watermelon-surrounding-2-right = 它的三个邻点都是你的了。
lesson-watermelon-surrounding-2-wrong = a4 的棋子只剩 b4 一条出路，堵上。
lesson-watermelon-surrounding-3 = 现在点选被围住的棋子，把它吃掉。
lesson-watermelon-surrounding-3-right = 吃掉四子，让对方只剩两子，你就赢了。
lesson-watermelon-surrounding-3-wrong = 请选圆圈里的棋子。

## Lesson: safety

lesson-watermelon-safety = 留条出路
lesson-watermelon-safety-1 = 你在 a5 的棋子只剩一条出路，对方马上要堵住它。请救它。
lesson-watermelon-safety-1-right = 离开外圈，棋子就有四个邻点，更难围住。
lesson-watermelon-safety-1-wrong = 对方走到 b4 就能吃它。抢先一步。
lesson-watermelon-safety-2 = 这回请自己找出有危险的棋子，保住它。
lesson-watermelon-safety-2-right = 对方要占 g5 才能围住 e7，被你抢先了。
lesson-watermelon-safety-2-wrong = 对方还能吃子。看看 e7，它只剩一条出路。

## Lesson: winning

lesson-watermelon-winning = 无处可逃
lesson-watermelon-winning-1 = 对方只有三子，再吃一子就赢。请逼近 d1，让它逃也逃不掉。
lesson-watermelon-winning-1-right = 它逃到了 e1，可那里也有你的埋伏。
lesson-watermelon-winning-1-wrong = 占住它上方的点，外圈的棋子先别动。
lesson-watermelon-winning-2 = 堵住它的来路。
lesson-watermelon-winning-2-right = 围住了。
lesson-watermelon-winning-2-wrong = 请走到 d1，另外两边的棋子不要动。
lesson-watermelon-winning-3 = 吃掉它。
lesson-watermelon-winning-3-right = 对方只剩两子，你赢了。
lesson-watermelon-winning-3-wrong = 请选圆圈里的棋子。
