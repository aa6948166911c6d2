## The game

game-two-eats-one = 二吃一
game-two-eats-one-aim = 两子连成一线顶住对方一子，就能吃掉它。
game-two-eats-one-scope = 2 人  ·  5 分钟
game-two-eats-one-worth = { $amount } 枚棋子

## Options

option-two-eats-one-layout = 每方棋子
option-two-eats-one-layout-help = 每方五子时用更大的棋盘。
option-two-eats-one-layout-six = 六子
option-two-eats-one-layout-four = 四子
option-two-eats-one-layout-five = 五子
option-two-eats-one-lone = 只剩一子
option-two-eats-one-lone-help = 只剩一子的一方是否继续下。
option-two-eats-one-lone-plays = 继续下
option-two-eats-one-lone-loses = 判负

## Lesson: eating

lesson-two-eats-one-eating = 二吃一
lesson-two-eats-one-eating-1 = 你执白子。任选一子，沿线走一步。
lesson-two-eats-one-eating-1-right = 走法只有这一种，功夫全在怎么排成一线。
lesson-two-eats-one-eating-2 = 走成“己、己、敌”相连的一线，敌子就被吃掉。请沿箭头走。
lesson-two-eats-one-eating-2-right = 这就是二吃一。吃光对方就赢了。
lesson-two-eats-one-eating-2-wrong = 你的两子必须挨在一起，并与黑子成一线。
lesson-two-eats-one-eating-3 = 竖着也能吃，而且两子中哪一个走过来都行。请吃掉上面的黑子。
lesson-two-eats-one-eating-3-right = 走过来的那一子不必挨着被吃的子。
lesson-two-eats-one-eating-3-wrong = 把另一子走到第一子的后面。

## Lesson: safety

lesson-two-eats-one-safety = 怎样才安全
lesson-two-eats-one-safety-1 = 一线上有第四子就不能吃。这里有两步棋能排成一线，只有一步能吃子。
lesson-two-eats-one-safety-1-right = 这一列正好三子。要是横着排，就成了二对二。
lesson-two-eats-one-safety-1-wrong = 没有吃到。找一条正好是三子的线。
lesson-two-eats-one-safety-2 = 只有走棋的一方才能吃子。请走到两颗黑子跟前。
lesson-two-eats-one-safety-2-right = 你很安全。黑方得先走开，再走回来才能吃。
lesson-two-eats-one-safety-2-wrong = 把一子走进圆圈，与两颗黑子成一线。

## Lesson: winning

lesson-two-eats-one-winning = 取胜
lesson-two-eats-one-winning-1 = 一步棋可以横竖同时吃子。请一次吃两子。
lesson-two-eats-one-winning-1-right = 两条线交叉的点最值得留意。
lesson-two-eats-one-winning-1-wrong = 找出能同时连成两条线的那个点。
lesson-two-eats-one-winning-2 = 无子可走也算输。请困住最后一颗黑子。
lesson-two-eats-one-winning-2-right = 角是陷阱，自己的棋子要靠近中间。
lesson-two-eats-one-winning-2-wrong = 它还有一条出路，堵上。
