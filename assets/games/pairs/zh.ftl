## The game

game-pairs = 对子棋
game-pairs-aim = 每次并排下两子，下最后一对的获胜。
game-pairs-scope = 2 人  ·  5 分钟
game-pairs-worth = { $amount } 枚棋子

## Options

option-pairs-last = 最后一对
option-pairs-last-help = 下最后一对棋子的一方算赢还是算输。
option-pairs-last-wins = 算赢
option-pairs-last-loses = 算输

## Lesson: placing

lesson-pairs-placing = 一次下两子
lesson-pairs-placing-1 = 选两个相邻的空点，横着、竖着都行。
lesson-pairs-placing-1-right = 这就是一对。它不会再动，只管占着地方。
lesson-pairs-placing-2 = 谁下最后一对谁就赢。棋盘上只放得下一对了，请找出来。
lesson-pairs-placing-2-right = 剩下的都是孤点，对方没处可下。你赢了。

## Lesson: counting

lesson-pairs-counting = 数一数
lesson-pairs-counting-1 = 还剩一排四个点。请下一对，让对方再也放不下。
lesson-pairs-counting-1-right = 两头各剩一个点，对方用不上。你赢了。
lesson-pairs-counting-1-wrong = 这样最后一对就归对方了。试试中间。
lesson-pairs-counting-2 = 方形的那块总能下两对，对方一对，你一对。请别给对方留下别的地方。
lesson-pairs-counting-2-right = 对方只好先在方块里下。
lesson-pairs-counting-2-wrong = 这样最后一对会归对方。请一步把那一排用完。
lesson-pairs-counting-3 = 请下最后一对。
lesson-pairs-counting-3-right = 数对了，你赢了。

## Lesson: copying

lesson-pairs-copying = 照着下
lesson-pairs-copying-1 = 一排有六个空点，另一排有四个。请让两排一样长。
lesson-pairs-copying-1-right = 对方在一排里怎么下，你都能在另一排里照着下。
lesson-pairs-copying-1-wrong = 这样对方就能赢。请从长的那排的一头下。
lesson-pairs-copying-2 = 对方下在了一排的正中间。请在另一排照着下。
lesson-pairs-copying-2-right = 照着下就永远有棋可下，最后一对自然是你的。
lesson-pairs-copying-2-wrong = 这样对方还能下一对。请占中间两个点。
