## The game

game-liu-zhou = 六州棋
game-liu-zhou-aim = 成方吃一子，六子连成一线吃两子。
game-liu-zhou-scope = 2 人  ·  20 分钟
game-liu-zhou-worth = { $amount } 枚棋子

## Lesson: shapes

lesson-liu-zhou-shapes = 成方与连线
lesson-liu-zhou-shapes-1 = 先要摆满棋盘。任选一个点，下一子。
lesson-liu-zhou-shapes-1-right = 双方轮流落子，每方 18 子。
lesson-liu-zhou-shapes-2 = 四子围住一个小格就是“方”。请把它做成。
lesson-liu-zhou-shapes-2-right = 一个方吃一子。
lesson-liu-zhou-shapes-2-wrong = 请把棋子下在圈出的点上。
lesson-liu-zhou-shapes-3 = 任选对方一子。
lesson-liu-zhou-shapes-3-right = 它被压住了，不再起作用，摆满后就会拿走。
lesson-liu-zhou-shapes-4 = 占满一条横线或竖线，吃得更多。请把你的线连成。
lesson-liu-zhou-shapes-4-right = 六子连线，可以吃两子。
lesson-liu-zhou-shapes-4-wrong = 请补上这条横线的最后一个点。

## Lesson: safety

lesson-liu-zhou-safety = 防守与保护
lesson-liu-zhou-safety-1 = 先别急着做自己的方。对方已占了一格的三个角，请占住第四个。
lesson-liu-zhou-safety-1-right = 每堵住一个方，就少丢一子。
lesson-liu-zhou-safety-1-wrong = 对方下在 d5 就成方了。
lesson-liu-zhou-safety-2 = 摆完之后，棋子沿横线或竖线一步一步地走。请走一步，堵住对方的方。
lesson-liu-zhou-safety-2-right = 只要威胁还在，这一子就别走开。
lesson-liu-zhou-safety-2-wrong = 对方从 d6 走到 d5 就成方了。
lesson-liu-zhou-safety-3 = 现在走一步，做成自己的方。
lesson-liu-zhou-safety-3-right = 你可以吃一子，而且这四子都受保护。
lesson-liu-zhou-safety-3-wrong = 你的方还缺 c3，另外三子不要动。
lesson-liu-zhou-safety-4 = 阵形里的棋子不能吃。请吃掉落单的那一子。
lesson-liu-zhou-safety-4-right = 摆子已经结束，所以它立即被拿走。

## Lesson: winning

lesson-liu-zhou-winning = 来回成方
lesson-liu-zhou-winning-1 = 把对方吃到只剩三子就赢了。请从一个方里走出来，直接走成另一个方。
lesson-liu-zhou-winning-1-right = 这边一开，那边就成。
lesson-liu-zhou-winning-1-wrong = 你的第二个方还缺 d3。
lesson-liu-zhou-winning-2 = 下一步你还想走回来。请吃掉会挡路的那一子。
lesson-liu-zhou-winning-2-right = 这下谁也堵不住空位了。
lesson-liu-zhou-winning-2-wrong = c4 上的棋子会钻进你的空位。
lesson-liu-zhou-winning-3 = 再成一个方。
lesson-liu-zhou-winning-3-right = 同一颗棋子，步步都能成方。
lesson-liu-zhou-winning-3-wrong = 走回 c3 去。
lesson-liu-zhou-winning-4 = 任吃一子。
lesson-liu-zhou-winning-4-right = 三子做不成任何阵形，你赢了。
