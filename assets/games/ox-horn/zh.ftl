## The game

game-ox-horn = 牛角棋
game-ox-horn-aim = 两个牧人把牛往牛角尖里赶，牛要找空子溜出来。
game-ox-horn-scope = 2 人  ·  3 分钟
game-ox-horn-worth = { $amount } 枚棋子

## Pieces

kind-ox-horn-ox = 牛
kind-ox-horn-ox-how = 沿线走一步，方向不限，走到角根就获胜
kind-ox-horn-herder = 牧人
kind-ox-horn-herder-how = 朝角尖或沿横档走一步，除非另有约定，否则不能后退

## Options

option-ox-horn-herders = 牧人的走法
option-ox-horn-herders-help = 牧人如果可以后退，只要走得对就一定能赢。
option-ox-horn-herders-forward = 不能后退
option-ox-horn-herders-free = 方向不限
option-ox-horn-first = 先手
option-ox-horn-first-help = 哪一方先走。
option-ox-horn-first-ox = 牛
option-ox-horn-first-herders = 牧人
option-ox-horn-points = 棋盘点数
option-ox-horn-points-help = 13 个点的牛角多一道横档。

## Lesson: ox

lesson-ox-horn-ox = 牛
lesson-ox-horn-ox-1 = 你执牛，正在牛角尖里。请沿线走一步到空位。
lesson-ox-horn-ox-1-right = 牛的方向不限。走到角根，你就赢了。
lesson-ox-horn-ox-2 = 牧人露出了空当，快钻过去。
lesson-ox-horn-ox-2-right = 牧人不能后退，再也拦不住你了。
lesson-ox-horn-ox-2-wrong = 走两个牧人中间的那条斜线。
lesson-ox-horn-ox-3 = 现在冲出牛角。
lesson-ox-horn-ox-3-right = 走到角根，你赢了。
lesson-ox-horn-ox-3-wrong = 角根只差一步了。

## Lesson: herders

lesson-ox-horn-herders = 牧人
lesson-ox-horn-herders-1 = 现在你执牧人，只能朝角尖或沿横档走。走一步，别把牛放出来。
lesson-ox-horn-herders-1-right = 占住斜线或横档的两端，就像一道栅栏，牛过不去。
lesson-ox-horn-herders-1-wrong = 这样牛一步就到角根了。走另一个牧人。
lesson-ox-horn-herders-2 = 牛正要钻空子，快堵上。
lesson-ox-horn-herders-2-right = 栅栏又合上了。
lesson-ox-horn-herders-2-wrong = 这样牛就溜过去了。让后面的牧人沿横档走过去。

## Lesson: penning

lesson-ox-horn-penning = 赶进牛角尖
lesson-ox-horn-penning-1 = 三步就能把牛堵死。先在它面前拦起栅栏。
lesson-ox-horn-penning-1-right = 牛只能往里退。
lesson-ox-horn-penning-1-wrong = 让后面的牧人沿斜线走上来，与同伴并肩。
lesson-ox-horn-penning-2 = 继续紧逼，只给它留下角尖。
lesson-ox-horn-penning-2-right = 牛钻进了牛角尖。
lesson-ox-horn-penning-2-wrong = 与牛同一边的牧人不要动，让另一个沿边往前走。
lesson-ox-horn-penning-3 = 把它堵死。
lesson-ox-horn-penning-3-right = 牛无路可走，你赢了。
lesson-ox-horn-penning-3-wrong = 把后面的牧人走到牛身边最后一个空位上。
