## The game

game-chicken-feathers = 鸡毛蒜皮
game-chicken-feathers-aim = 不多不少数三步，落在谁头上就吃掉谁。
game-chicken-feathers-scope = 2 人  ·  3 分钟
game-chicken-feathers-challenge = 双方都不出错时，后手必胜。面对滴水不漏的防守，你能赢下来吗？
game-chicken-feathers-worth = { $amount } 枚棋子

## Options

option-chicken-feathers-rules = 数步
option-chicken-feathers-rules-help = 蒙古式：每次走三步，途中不能有子。口诀式：走一步，或越子数三步吃子。
option-chicken-feathers-rules-mongol = 蒙古式
option-chicken-feathers-rules-chant = 口诀式

## Lesson: counting

lesson-chicken-feathers-counting = 数三步
lesson-chicken-feathers-counting-1 = 下方的棋子是你的。任选一子，正好走三步，可以随意拐弯。
lesson-chicken-feathers-counting-1-right = 一、二、三。途中只能经过空位，也不能走回头路。
lesson-chicken-feathers-counting-2 = 第三步正好落在敌子上，就吃掉它。请沿箭头走。
lesson-chicken-feathers-counting-2-right = 吃光对方就赢了。
lesson-chicken-feathers-counting-2-wrong = 从 b1 数三步到 a3。
lesson-chicken-feathers-counting-3 = 这是真正的开局。绕个弯，隔壁的棋子也正好是三步。请吃一子。
lesson-chicken-feathers-counting-3-right = 出去、向前、再拐回来。每一局都是这样开始的。
lesson-chicken-feathers-counting-3-wrong = 从棋盘边上绕过去。

## Lesson: safety

lesson-chicken-feathers-safety = 也替对方数一数
lesson-chicken-feathers-safety-1 = 你数得到对方，对方也就数得到你，而且是对方先走。请走一步，让对方吃不到子。
lesson-chicken-feathers-safety-1-right = 安全。落子之前，先从每颗敌子数三步看看。
lesson-chicken-feathers-safety-1-wrong = 从每颗敌子数三步，有一颗正好数到你。

## Lesson: winning

lesson-chicken-feathers-winning = 无路可逃
lesson-chicken-feathers-winning-1 = 吃掉一子，让另一子只剩一种走法。
lesson-chicken-feathers-winning-1-right = 它只能走到 a2，而那里离你正好三步。
lesson-chicken-feathers-winning-1-wrong = 从 b1 数起，先横着走，再往上。
lesson-chicken-feathers-winning-2 = 现在赢下这一局。
lesson-chicken-feathers-winning-2-right = 你赢了。对方就输在不能不走。
lesson-chicken-feathers-winning-2-wrong = 找一条正好三步到 a2 的路。
lesson-chicken-feathers-winning-3 = 无子可走也算输。请困住最后一子。
lesson-chicken-feathers-winning-3-right = 它一步也数不出去，你赢了。
lesson-chicken-feathers-winning-3-wrong = 它还能从 b2 出去。数三步走到那里。
