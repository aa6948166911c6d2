## The game

game-strainer = 笊篱棋
game-strainer-aim = 先摆四子，再走子。先围吃对方两子就赢。
game-strainer-scope = 2 人  ·  5 分钟
game-strainer-worth = { $amount } 枚棋子

## Lesson: surrounding

lesson-strainer-surrounding = 围吃
lesson-strainer-surrounding-1 = 你手里有四子。任选一个点，摆上一子。
lesson-strainer-surrounding-1-right = 双方轮流摆完四子，之后每次沿线走一步。
lesson-strainer-surrounding-2 = 占住一颗敌子周围所有的点，就能吃掉它。请围住圆圈里的棋子。
lesson-strainer-surrounding-2-right = 在外圈，三子就够了。吃掉两子就赢。
lesson-strainer-surrounding-2-wrong = 它只剩朝中心的一条出路，把棋子摆在那里。
lesson-strainer-surrounding-3 = 棋子都摆完了，现在开始走子。请围住圆圈里的棋子。
lesson-strainer-surrounding-3-right = 在里面两圈，四子要全用上。
lesson-strainer-surrounding-3-wrong = 它最后的出路在中心。

## Lesson: safety

lesson-strainer-safety = 留条出路
lesson-strainer-safety-1 = 你在 a1 的棋子两边都是敌子。请摆一子救它。
lesson-strainer-safety-1-right = 身边有自己的棋子，就不会被围住。
lesson-strainer-safety-1-wrong = 对方摆在 b2 就能吃掉它。
lesson-strainer-safety-2 = 对方再走一步就能围住 b2。请救它。
lesson-strainer-safety-2-right = 你抢先占住了 c3。
lesson-strainer-safety-2-wrong = 对方走到 c3 就能吃掉它。

## Lesson: winning

lesson-strainer-winning = 捉双
lesson-strainer-winning-1 = 你已经吃了一子，再吃一子就赢。请找出同时威胁圈中两子的一步。
lesson-strainer-winning-1-right = 从 a4 既能到 a1，也能到 a7，对方只救得了一子。
lesson-strainer-winning-1-wrong = 找一个与 a1、a7 都相邻的点。
lesson-strainer-winning-2 = 跑了一子，吃掉另一子。
lesson-strainer-winning-2-right = 吃到第二子，你赢了。
lesson-strainer-winning-2-wrong = g1 的棋子只剩一条出路，堵上。
