## The game

game-cheng-san = 成三棋
game-cheng-san-aim = 三子连成一线，就能吃掉对方一子。
game-cheng-san-scope = 2 人  ·  15 分钟
game-cheng-san-worth = { $amount } 枚棋子

## Options

option-cheng-san-rules = 规则
option-cheng-san-rules-help = 九连棋不压子，吃掉的棋子立即拿走；只剩三子时可以飞。
option-cheng-san-rules-chinese = 成三棋
option-cheng-san-rules-nine = 九连棋

## Lesson: three

lesson-cheng-san-three = 成三
lesson-cheng-san-three-1 = 你手里有九子。任选一个点，下一子。
lesson-cheng-san-three-1-right = 双方轮流落子，直到全部下完。
lesson-cheng-san-three-2 = 自己的三子连成一线，就能吃子。请把底边连成三。
lesson-cheng-san-three-2-right = 成三了！接下来吃子。
lesson-cheng-san-three-2-wrong = 请把棋子下在圈出的点上。
lesson-cheng-san-three-3 = 任选对方一子。
lesson-cheng-san-three-3-right = 它被压住了，不再起作用，摆完后就会拿走。
lesson-cheng-san-three-4 = 手里的棋子下完后，就沿线一步一步地走。请走一步成三。
lesson-cheng-san-three-4-right = 走成的三同样算数。
lesson-cheng-san-three-4-wrong = 把右边那一子走到下面的角上。
lesson-cheng-san-three-5 = 已经成三的棋子不能吃。请吃掉落单的那一子。
lesson-cheng-san-three-5-right = 摆子已经结束，所以它立即被拿走。

## Lesson: safety

lesson-cheng-san-safety = 留意对方
lesson-cheng-san-safety-1 = 先别急着做自己的棋。对方已有两子同线，请堵住第三个点。
lesson-cheng-san-safety-1-right = 每走一步之前，先看看对方有没有“二”。
lesson-cheng-san-safety-1-wrong = 对方下在 f6 就要吃子了。
lesson-cheng-san-safety-2 = 对方再走一步就成三了。请抢先占住那个点。
lesson-cheng-san-safety-2-right = 只要威胁还在，这一子就别走开。
lesson-cheng-san-safety-2-wrong = 对方从 d5 走到 d6 就成三了。
lesson-cheng-san-safety-3 = 走开再走回来，可以再次成三。请走开一子，但别让对方钻进空位。
lesson-cheng-san-safety-3-right = 对方够不到 f2，下一步你就能走回来成三。
lesson-cheng-san-safety-3-wrong = 要从三里走开一子，而且空出的点旁边不能有对方的棋子。

## Lesson: fork

lesson-cheng-san-fork = 一子两用
lesson-cheng-san-fork-1 = 找一个点，让两条线上同时各有你的两子。
lesson-cheng-san-fork-1-right = 对方只堵得住一头。
lesson-cheng-san-fork-1-wrong = 看看你的两子之间的那个角。
lesson-cheng-san-fork-2 = 对方堵了一头，请在另一头成三。
lesson-cheng-san-fork-2-right = 两头都能成三，就稳吃一子。
lesson-cheng-san-fork-2-wrong = 左边那条竖线还空着一个点。
lesson-cheng-san-fork-3 = 请压住对方一子。
lesson-cheng-san-fork-3-right = 你多一子了。

## Lesson: winning

lesson-cheng-san-winning = 来回成三
lesson-cheng-san-winning-1 = 把对方吃到只剩两子就赢了。请从一个三里走出来，直接走成另一个三。
lesson-cheng-san-winning-1-right = 这边一开，那边就成。
lesson-cheng-san-winning-1-wrong = 底边中间那一子往上走就能成三。
lesson-cheng-san-winning-2 = 对方马上要在 d6 成三。请吃掉一子，拆散它。
lesson-cheng-san-winning-2-right = 对方的威胁没有了。
lesson-cheng-san-winning-2-wrong = 这样对方还能从 d5 走到 d6。
lesson-cheng-san-winning-3 = 再成一个三。
lesson-cheng-san-winning-3-right = 同一颗棋子，步步都能成三。
lesson-cheng-san-winning-3-wrong = 走回底边去。
lesson-cheng-san-winning-4 = 任吃一子。
lesson-cheng-san-winning-4-right = 两子再也成不了三，你赢了。
