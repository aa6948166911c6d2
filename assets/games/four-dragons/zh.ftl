## The game

game-four-dragons = 摆四龙
game-four-dragons-aim = 横竖斜都能走，先把四子摆成一条龙。
game-four-dragons-scope = 2 人  ·  5 分钟
game-four-dragons-worth = { $amount } 枚棋子

## Lesson: lines

lesson-four-dragons-lines = 摆成一条龙
lesson-four-dragons-lines-1 = 任选自己的一子走一步，直走、斜走都行。
lesson-four-dragons-lines-1-right = 走法只有这一种，而且不吃子。
lesson-four-dragons-lines-2 = 自己的四子排成一条直线就赢。请沿箭头走。
lesson-four-dragons-lines-2-right = 这就是一条龙。哪条横线、竖线都可以。
lesson-four-dragons-lines-2-wrong = 横线上的三子别动，把第四子走上来。
lesson-four-dragons-lines-3 = 两条对角线也算。请一步取胜。
lesson-four-dragons-lines-3-right = 一条龙从这个角连到那个角。
lesson-four-dragons-lines-3-wrong = 用还不在线上的那一子补上 c3。

## Lesson: blocking

lesson-four-dragons-blocking = 拦住对方
lesson-four-dragons-blocking-1 = 对方已有三子在一条竖线上，第四子也快到了。请拦住。
lesson-four-dragons-blocking-1-right = 只要往线上放一子就够了。
lesson-four-dragons-blocking-1-wrong = 对方从 c2 走到 d1 就赢了。
lesson-four-dragons-blocking-2 = 缺口也可能在一条线的中间。请找到它，堵上。
lesson-four-dragons-blocking-2-right = 先看对方的线，再做自己的棋。
lesson-four-dragons-blocking-2-wrong = 对方从 c2 走到 b3 就赢了。

## Lesson: ahead

lesson-four-dragons-ahead = 多想一步
lesson-four-dragons-ahead-1 = 左边的竖线还差两子。请先占住对方够得到的那个点。
lesson-four-dragons-ahead-1-right = 只差 a4 了，对方没有一子靠得近。
lesson-four-dragons-ahead-1-wrong = 对方能走到 a2。要马上占住它，同时在 a4 旁边留一子。
lesson-four-dragons-ahead-2 = 对方也快成龙了，可现在轮到你。请取胜。
lesson-four-dragons-ahead-2-right = 次序走对，就快了一步。
lesson-four-dragons-ahead-2-wrong = 把 b3 的棋子走到左上角。
