## The game

game-fang-qi = 方棋
game-fang-qi-aim = 四子围成一个小方，就能吃掉对方一子。
game-fang-qi-scope = 2 人  ·  30 分钟
game-fang-qi-worth = { $amount } 枚棋子

## Options

option-fang-qi-board = 棋盘
option-fang-qi-board-help = 宁夏棋盘是 8×7 个点，新疆棋盘是 7×7 个点。
option-fang-qi-board-ningxia = 宁夏
option-fang-qi-board-xinjiang = 新疆

## Lesson: filling

lesson-fang-qi-filling = 摆满棋盘
lesson-fang-qi-filling-1 = 先要摆满棋盘。任选一个点，下一子。
lesson-fang-qi-filling-1-right = 双方轮流落子，每方 28 子。
lesson-fang-qi-filling-2 = 这是你的最后一子。四子围住一个小格就是“成方”，请把你的方做成。
lesson-fang-qi-filling-2-right = 现在还不吃子，不过马上就有用了。
lesson-fang-qi-filling-2-wrong = 请把棋子下在圈出的点上。
lesson-fang-qi-filling-3 = 棋盘满了，双方各拿掉对方一子。请拿掉圈出的那一子。
lesson-fang-qi-filling-3-right = 对方也拿掉你一子，但动不了你的方。
lesson-fang-qi-filling-3-wrong = 这一课请先吃圈出的那一子。
lesson-fang-qi-filling-4 = 接下来，有几个方就再拿几子。你有一个方，请任选一子。
lesson-fang-qi-filling-4-right = 对方没有方，可以开始走子了。

## Lesson: sliding

lesson-fang-qi-sliding = 走子成方
lesson-fang-qi-sliding-1 = 只要没有棋子挡路，沿线走多远都行。请走一步成方。
lesson-fang-qi-sliding-1-right = 走子阶段，一成方就立即吃子。
lesson-fang-qi-sliding-1-wrong = 把最右边那一子横着走到 d4。
lesson-fang-qi-sliding-2 = 已经成方的棋子不能吃。请吃掉落单的那一子。
lesson-fang-qi-sliding-2-right = 走开再走回来，同一个方还能再吃子。

## Lesson: safety

lesson-fang-qi-safety = 远处的威胁
lesson-fang-qi-safety-1 = 先别急着做自己的方。对方已占了一格的三个角，请占住第四个。
lesson-fang-qi-safety-1-right = 每堵住一个方，就少丢一子。
lesson-fang-qi-safety-1-wrong = 对方下在 d6 就成方了。
lesson-fang-qi-safety-2 = 对方有一子正要走过来成方。请挡住它的路。
lesson-fang-qi-safety-2-right = 占不到那个角，挡在半路上也行。
lesson-fang-qi-safety-2-wrong = 对方会从 h6 走到 d6。请挡在中间。

## Lesson: winning

lesson-fang-qi-winning = 一步成两方
lesson-fang-qi-winning-1 = 对方有五子，剩三子就输了。请一步走成两个方。
lesson-fang-qi-winning-1-right = 两个方，吃两子。
lesson-fang-qi-winning-1-wrong = 请补上 c4 和 e4 之间的空位，周围的棋子不要动。
lesson-fang-qi-winning-2 = 先吃圈出的棋子。
lesson-fang-qi-winning-2-right = 吃了一子，还是轮到你。
lesson-fang-qi-winning-2-wrong = 这一课请先吃圈出的那一子。
lesson-fang-qi-winning-3 = 再任吃一子。
lesson-fang-qi-winning-3-right = 三子再也成不了方，你赢了。
