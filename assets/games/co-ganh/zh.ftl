## The game

game-co-ganh = 越南挑棋
game-co-ganh-aim = 走到对方两子中间，两子都归你。把棋子全变成自己的就赢。
game-co-ganh-scope = 2 人  ·  10 分钟
game-co-ganh-worth = { $amount } 枚棋子

## Options

option-co-ganh-bait = 诱敌
option-co-ganh-bait-help = 对方把相邻的两子沿线拉开时，是否必须走进中间的空位。
option-co-ganh-bait-free = 可以不应
option-co-ganh-bait-forced = 必须应

## Lesson: carrying

lesson-co-ganh-carrying = 挑
lesson-co-ganh-carrying-1 = 下方的棋子是你的。任选一子，沿线走一步。
lesson-co-ganh-carrying-1-right = 画了斜线的地方，也可以斜着走。
lesson-co-ganh-carrying-2 = 走到对方两子中间，连成一线，两子都归你。请沿箭头走。
lesson-co-ganh-carrying-2-right = 这就是“挑”，好比一根扁担挑两筐。
lesson-co-ganh-carrying-2-wrong = 走到 b3 和 d3 中间。
lesson-co-ganh-carrying-3 = 一步棋可以同时挑几条线。请一次挑四子。
lesson-co-ganh-carrying-3-right = 横线上两子，斜线上两子。
lesson-co-ganh-carrying-3-wrong = 找出同时位于两对敌子中间的那个点。

## Lesson: gaps

lesson-co-ganh-gaps = 小心空当
lesson-co-ganh-gaps-1 = 对方要走到 c2 挑你两子。请走一步，让对方挑不成。
lesson-co-ganh-gaps-1-right = 安全了。棋子挨在一起，对方就插不进来。
lesson-co-ganh-gaps-1-wrong = 对方还能走到你的两子中间。试试补上空位。
lesson-co-ganh-gaps-2 = 往前走一步，身后可能就露出空当。请任选一步不会被挑的棋。
lesson-co-ganh-gaps-2-right = 很好。每走一步，都要看看腾出来的那个点。
lesson-co-ganh-gaps-2-wrong = 这样对方就能走到你的两子中间了。

## Lesson: surrounding

lesson-co-ganh-surrounding = 围
lesson-co-ganh-surrounding-1 = 无路可走的棋子也会归你。请围住角上的那一子。
lesson-co-ganh-surrounding-1-right = 角上只有三条出路。
lesson-co-ganh-surrounding-1-wrong = 它还能沿斜线出来。
lesson-co-ganh-surrounding-2 = 连在一起的棋子会一起被围。请赢下这一局。
lesson-co-ganh-surrounding-2-right = 十六子全是你的了，你赢了。
lesson-co-ganh-surrounding-2-wrong = 它们旁边还有一个空位。堵上它，别让出新的空位。
