## The game

game-three-in-a-row = 三子棋
game-three-in-a-row-aim = 先摆三子，再走子，先连成一线的获胜。
game-three-in-a-row-scope = 2 人  ·  2 分钟
game-three-in-a-row-worth = { $amount } 枚棋子
game-three-in-a-row-challenge = 只要步步走对，先手必胜。面对滴水不漏的防守，你能赢下来吗？

## Options

option-three-in-a-row-centre = 中心点
option-three-in-a-row-centre-help = 全局第一子能否下在中心。不许下，双方就势均力敌。
option-three-in-a-row-centre-open = 可以先占
option-three-in-a-row-centre-barred = 第一子不许占

## Lesson: lines

lesson-three-in-a-row-lines = 连成一线
lesson-three-in-a-row-lines-1 = 你有三颗棋子。任选一个点，下一子。
lesson-three-in-a-row-lines-1-right = 双方轮流落子，直到六子下完。
lesson-three-in-a-row-lines-2 = 自己的三子连成一条直线就赢。请把它连成。
lesson-three-in-a-row-lines-2-right = 横线、竖线和对角线都算。
lesson-three-in-a-row-lines-2-wrong = 顺着对角线，下到另一头的角上。
lesson-three-in-a-row-lines-3 = 六子下完后，就沿线一步一步地走。请走一步连成一线。
lesson-three-in-a-row-lines-3-right = 摆成的、走成的都算，你赢了。
lesson-three-in-a-row-lines-3-wrong = 对角线上的两子别动，把第三子走到角上。

## Lesson: blocking

lesson-three-in-a-row-blocking = 堵住对方
lesson-three-in-a-row-blocking-1 = 对方已有两子同线，手里还有一子。请堵住。
lesson-three-in-a-row-blocking-1-right = 先看对方的线，再做自己的棋。
lesson-three-in-a-row-blocking-1-wrong = 对方会把上面的横线连成。
lesson-three-in-a-row-blocking-2 = 对方再走一步就连成了。请抢先占住那个点。
lesson-three-in-a-row-blocking-2-right = 中心的棋子哪儿都能去，最要提防。
lesson-three-in-a-row-blocking-2-wrong = 对方从中心走到 c1 就赢了。

## Lesson: ahead

lesson-three-in-a-row-ahead = 多想一步
lesson-three-in-a-row-ahead-1 = 你两步就能赢。请朝对方来不及堵的那个点走。
lesson-three-in-a-row-ahead-1-right = 你下一步要到 c1，对方赶不上了。
lesson-three-in-a-row-ahead-1-wrong = a3 和中心别动，第三子要去的是 c1。
lesson-three-in-a-row-ahead-2 = 请连成一线。
lesson-three-in-a-row-ahead-2-right = 对方正好慢了一步。
lesson-three-in-a-row-ahead-2-wrong = 往下走到 c1。
lesson-three-in-a-row-ahead-3 = 谁也不能停着不走。请堵住对方的线，再看看对方还能走什么。
lesson-three-in-a-row-ahead-3-right = 对方只有中心那一子能动，不走也得走。
lesson-three-in-a-row-ahead-3-wrong = 对方从中心走到 a3 就赢了。
lesson-three-in-a-row-ahead-4 = 中心空出来了。请赢下这一局。
lesson-three-in-a-row-ahead-4-right = 对方就输在不得不走。
lesson-three-in-a-row-ahead-4-wrong = 两个角上的棋子别动，用另一子走进中心。
