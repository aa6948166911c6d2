## The game

game-da-san = 打三棋
game-da-san-aim = 横竖斜连成三子，对方的棋子任你打。
game-da-san-scope = 2 人  ·  15 分钟
game-da-san-worth = { $amount } 枚棋子

## Options

option-da-san-rules = 规则
option-da-san-rules-help = 直棋里一步成两个三也只吃一子，而且由先手先走子。
option-da-san-rules-dasan = 打三棋
option-da-san-rules-zhi = 直棋

## Lesson: three

lesson-da-san-three = 打三
lesson-da-san-three-1 = 你手里有十二子。任选一个点，下一子。
lesson-da-san-three-1-right = 双方轮流落子，直到摆满棋盘。
lesson-da-san-three-2 = 三子连成一线就能吃子，斜线也算。请把斜线连成三。
lesson-da-san-three-2-right = 成三了！接下来打掉一子。
lesson-da-san-three-2-wrong = 请把棋子下在圈出的点上。
lesson-da-san-three-3 = 任选对方一子。
lesson-da-san-three-3-right = 它被压住了，摆完后就会拿走。要是摆满时无子被压，先手就输了。

## Lesson: double

lesson-da-san-double = 双三吃两子
lesson-da-san-double-1 = 有一个点能同时成两个三，请找出来。
lesson-da-san-double-1-right = 每个三都能吃一子。
lesson-da-san-double-1-wrong = 看看你的斜线和横线在哪里相交。
lesson-da-san-double-2 = 先压住圈出的棋子。
lesson-da-san-double-2-right = 压了一子，还是轮到你。
lesson-da-san-double-2-wrong = 这一课请先吃圈出的那一子。
lesson-da-san-double-3 = 再任选一子压住。
lesson-da-san-double-3-right = 一步棋，吃两子。

## Lesson: safety

lesson-da-san-safety = 处处要当心
lesson-da-san-safety-1 = 做自己的棋之前，先看看对方。请堵住对方的线。
lesson-da-san-safety-1-right = 斜线最容易看漏。
lesson-da-san-safety-1-wrong = 对方下在 e5，斜线就成三了。
lesson-da-san-safety-2 = 手里的棋子下完后，就沿线一步一步地走。请走一步成三。
lesson-da-san-safety-2-right = 走成的三同样算数。
lesson-da-san-safety-2-wrong = 把右边那一子走到下面的角上。
lesson-da-san-safety-3 = 对方的三走开再走回来，就能吃你的子。请把它拆掉。
lesson-da-san-safety-3-right = 打三棋里成三的棋子照样能吃，你的也一样。
lesson-da-san-safety-3-wrong = 对方的三还在。请吃掉其中一子。

## Lesson: winning

lesson-da-san-winning = 来回成三
lesson-da-san-winning-1 = 把对方吃到只剩两子就赢了。请从一个三里走出来，直接走成另一个三。
lesson-da-san-winning-1-right = 这边一开，那边就成。
lesson-da-san-winning-1-wrong = 斜线中间那一子往旁边走就能成三。
lesson-da-san-winning-2 = 下一步你还想走回来。请吃掉会挡路的那一子。
lesson-da-san-winning-2-right = 这下谁也堵不住空位了。
lesson-da-san-winning-2-wrong = b4 上的棋子会钻进你的空位。
lesson-da-san-winning-3 = 再成一个三。
lesson-da-san-winning-3-right = 同一颗棋子，步步都能成三。
lesson-da-san-winning-3-wrong = 走回斜线上去。
lesson-da-san-winning-4 = 任吃一子。
lesson-da-san-winning-4-right = 两子再也成不了三，你赢了。
