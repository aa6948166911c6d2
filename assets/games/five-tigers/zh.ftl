## The game

game-five-tigers = 五虎棋
game-five-tigers-aim = 成方、成斜、成五虎，阵形越大，吃子越多。
game-five-tigers-scope = 2 人  ·  15 分钟
game-five-tigers-worth = { $amount } 枚棋子

## Options

option-five-tigers-prizes = 吃子数
option-five-tigers-prizes-help = 每种阵形吃几子：最多四子；一律一子；或五子连线吃两子，其余吃一子。
option-five-tigers-prizes-book = 一至四子
option-five-tigers-prizes-flat = 一律一子
option-five-tigers-prizes-wudao = 一或两子
option-five-tigers-return = 原路走回
option-five-tigers-return-help = 把上一步原路走回而做成的阵形，是否可以吃子。
option-five-tigers-return-scores = 照常吃子
option-five-tigers-return-void = 不能吃子

## Lesson: shapes

lesson-five-tigers-shapes = 成方与成斜
lesson-five-tigers-shapes-1 = 先要摆满棋盘。任选一个点，下一子。
lesson-five-tigers-shapes-1-right = 双方轮流落子，争取做成阵形。
lesson-five-tigers-shapes-2 = 四子围住一个小格就是“方”。请把它做成。
lesson-five-tigers-shapes-2-right = 一个方吃一子。
lesson-five-tigers-shapes-2-wrong = 请把棋子下在圈出的点上。
lesson-five-tigers-shapes-3 = 任选对方一子。
lesson-five-tigers-shapes-3-right = 它被压住了，不再起作用，摆满后就会拿走。
lesson-five-tigers-shapes-4 = 两头到边的斜线也是阵形。请把这一条连成。
lesson-five-tigers-shapes-4-right = 三斜吃一子，四斜吃两子。
lesson-five-tigers-shapes-4-wrong = 顺着斜线往下，一直连到底边。
lesson-five-tigers-shapes-5 = 占满一条横线或竖线就是“五虎”。请做成它。
lesson-five-tigers-shapes-5-right = 五虎吃三子。占满对角线叫“通天”，吃四子。
lesson-five-tigers-shapes-5-wrong = 请补上中间横线的最后一个点。

## Lesson: safety

lesson-five-tigers-safety = 看出危险
lesson-five-tigers-safety-1 = 先别急着做自己的棋。对方只差一子就成形了，请堵住。
lesson-five-tigers-safety-1-right = 短斜线上有两子，就已经是威胁了。
lesson-five-tigers-safety-1-wrong = 对方下在 e3 就成三斜了。
lesson-five-tigers-safety-2 = 摆完之后，棋子沿横线或竖线一步一步地走。请走一步，堵住对方的方。
lesson-five-tigers-safety-2-right = 只要威胁还在，这一子就别走开。
lesson-five-tigers-safety-2-wrong = 对方从 e4 走到 d4 就成方了。
lesson-five-tigers-safety-3 = 现在走一步，做成自己的方。
lesson-five-tigers-safety-3-right = 你可以吃一子，而且这四子都受保护。
lesson-five-tigers-safety-3-wrong = 你的方还缺 c3，另外三子不要动。
lesson-five-tigers-safety-4 = 阵形里的棋子不能吃。请吃掉落单的那一子。
lesson-five-tigers-safety-4-right = 其余三子是一个三斜，所以吃不到。

## Lesson: winning

lesson-five-tigers-winning = 一击制胜
lesson-five-tigers-winning-1 = 对方有四子，剩两子就输了。请做一个能吃两子的阵形。
lesson-five-tigers-winning-1-right = 两头到边，正是四斜。
lesson-five-tigers-winning-1-wrong = 从 a4 下来的斜线，还差底边上的一子。
lesson-five-tigers-winning-2 = 先吃圈出的棋子。
lesson-five-tigers-winning-2-right = 吃了一子，还是轮到你。
lesson-five-tigers-winning-2-wrong = 这一课请先吃圈出的那一子。
lesson-five-tigers-winning-3 = 再任吃一子。
lesson-five-tigers-winning-3-right = 两子做不成任何阵形，你赢了。
