## The game

game-tiao-jia = 挑夹棋
game-tiao-jia-aim = 两子夹一子，或一子挑两子，把对方的棋子变成自己的。
game-tiao-jia-scope = 2 人  ·  10 分钟
game-tiao-jia-worth = { $amount } 枚棋子

## Options

option-tiao-jia-several = 同时挑夹
option-tiao-jia-several-help = 一步棋同时走成几处挑或夹时怎么算。
option-tiao-jia-several-all = 全部都算
option-tiao-jia-several-one = 只选一处
option-tiao-jia-trap = 困住最后一子
option-tiao-jia-trap-help = 对方的最后一子可以困在哪里。
option-tiao-jia-trap-anywhere = 哪里都行
option-tiao-jia-trap-tip = 只能在庙顶

## Lesson: turning

lesson-tiao-jia-turning = 夹与挑
lesson-tiao-jia-turning-1 = 左边的棋子是你的。任选一子沿线走，走多远都行。
lesson-tiao-jia-turning-1-right = 棋子只能沿一条线走，不能越子。
lesson-tiao-jia-turning-2 = 用两子夹住对方一子，它就归你了。请沿箭头走。
lesson-tiao-jia-turning-2-right = 这就是“夹”。对方少一子，你多一子。
lesson-tiao-jia-turning-2-wrong = 走到 d3，从两边夹住 c3。
lesson-tiao-jia-turning-3 = 再试试走到对方两子中间，两子都会归你。
lesson-tiao-jia-turning-3-right = 这就是“挑”，好比一根扁担挑两筐。
lesson-tiao-jia-turning-3-wrong = 走到圈出的两子中间。

## Lesson: lines

lesson-tiao-jia-lines = 一线只能有三子
lesson-tiao-jia-lines-1 = 挑或夹时，整条线上只能有这三子。圈出的两子只有一子夹得成，请夹住它。
lesson-tiao-jia-lines-1-right = 这一行正好三子。另一行还多一个 e2。
lesson-tiao-jia-lines-1-wrong = 没有夹成。找一找哪一行没有第四子。
lesson-tiao-jia-lines-2 = 对方要走到 c3 挑你两子。请走一步，让对方挑不成也夹不成。
lesson-tiao-jia-lines-2-right = 安全了。防挑有三招：补上空位、走开一子，或往线上添第四子。
lesson-tiao-jia-lines-2-wrong = 对方还能挑或夹。试试用 a1 的棋子补上空位。

## Lesson: hunt

lesson-tiao-jia-hunt = 最后两子
lesson-tiao-jia-hunt-1 = 对方只剩两子时不能挑。请夹住其中一子。
lesson-tiao-jia-hunt-1-right = 还剩一子。最后一子不能夹，只能困住它。
lesson-tiao-jia-hunt-1-wrong = 没有夹成。看看 b2、b3 所在的竖线。
lesson-tiao-jia-hunt-2 = 最后一子逃到了庙顶。请让它无路可走。
lesson-tiao-jia-hunt-2-right = 困住了，你赢了。
lesson-tiao-jia-hunt-2-wrong = 它还能从中间下来，堵上。
