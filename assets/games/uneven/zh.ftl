## The game

game-uneven = 参差棋
game-uneven-aim = 沿着棋道向前走，谁走完最后的空格谁就赢。
game-uneven-scope = 2 人  ·  3 分钟
game-uneven-challenge = 双方都不出错时先手必胜，但第一步只有一种走法能赢。面对滴水不漏的防守，你能赢下来吗？
game-uneven-worth = { $amount } 枚棋子

## Options

option-uneven-last = 最后一步
option-uneven-last-help = 走完最后空格的一方算赢还是算输。
option-uneven-last-wins = 算赢
option-uneven-last-loses = 算输

## Lesson: closing

lesson-uneven-closing = 最后的空格
lesson-uneven-closing-1 = 每条棋道下端的棋子是你的。任选一子向上走，走几格都行。
lesson-uneven-closing-1-right = 棋子不能后退，也不能越过对方，所以空格只会越来越少。
lesson-uneven-closing-2 = 谁走完最后的空格谁就赢。只剩一条棋道还有空格，请把它走完。
lesson-uneven-closing-2-right = 对方无子可走，你赢了。
lesson-uneven-closing-2-wrong = 这样最后一步就留给对方了。要一直走到头。

## Lesson: copying

lesson-uneven-copying = 走成一样多
lesson-uneven-copying-1 = 还有两条棋道。你走完一条，对方就会走完另一条。请把两边的空格走成一样多。
lesson-uneven-copying-1-right = 两边各两格。对方在一边怎么走，你就在另一边照着走。
lesson-uneven-copying-1-wrong = 这样对方就能赢了。要让两条棋道各剩两格。
lesson-uneven-copying-2 = 对方走了一格。请在另一条棋道照着走。
lesson-uneven-copying-2-right = 两边各一格，对方只好走完一条。
lesson-uneven-copying-2-wrong = 这样最后一步就是对方的了。要让两边各剩一格。
lesson-uneven-copying-3 = 请走完最后一步。
lesson-uneven-copying-3-right = 照着对方走，最后一步总是你的。
lesson-uneven-copying-3-wrong = 走完右边的空格。

## Lesson: balance

lesson-uneven-balance = 配成对
lesson-uneven-balance-1 = 还有三条棋道。请只留下空格一样多的一对。
lesson-uneven-balance-1-right = 两边各四格，接下来照着走就行。
lesson-uneven-balance-1-wrong = 有两条的空格已经一样多了，把第三条走完。
lesson-uneven-balance-2 = 空格是一、二、三时，也是轮到谁走谁输。请把这个局面留给对方。
lesson-uneven-balance-2-right = 无论对方怎么走，你都能留下一样多的一对。对方走完了一格的那条。
lesson-uneven-balance-2-wrong = 已经有一格和两格的了，把最长的那条走到剩三格。
lesson-uneven-balance-3 = 现在配成一对。
lesson-uneven-balance-3-right = 两边各两格，胜局已定。《棋规全书》里讲了任何局面都适用的算法。
lesson-uneven-balance-3-wrong = 要让两条棋道各剩两格。
