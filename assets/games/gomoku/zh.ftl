## The game

game-gomoku = 五子棋
game-gomoku-aim = 轮流落子，先把五子连成一线的获胜。
game-gomoku-scope = 2 人  ·  10 分钟
game-gomoku-worth = { $amount } 分
rule-centre-first = 第一子必须下在天元
rule-stones-stay = 棋子落下后不能再移动
game-gomoku-reason-line = 先连成了五子。

## Options

option-gomoku-size = 棋盘路数
option-gomoku-size-help = 纵横各有几条线。通常用 15 路，19 路就是围棋盘，9 路下得快，也适合小屏幕。
option-gomoku-long = 长连
option-gomoku-long-help = 六子或更多连成一线，算不算赢。
option-gomoku-long-wins = 算赢
option-gomoku-long-void = 不算赢
option-gomoku-opening = 第一子
option-gomoku-opening-help = 黑棋的第一子可以下在哪里。
option-gomoku-opening-free = 随意
option-gomoku-opening-centre = 必须下在天元

## Lesson: five

lesson-gomoku-five = 五子连珠
lesson-gomoku-five-1 = 你执黑。请在任意一个交叉点上落子。
lesson-gomoku-five-1-right = 双方轮流，每次一子。棋子落下就不再移动，也不会被吃掉。
lesson-gomoku-five-2 = 自己的五颗棋子连成一线就赢。请把它连成。
lesson-gomoku-five-2-right = 横、竖、斜都算。
lesson-gomoku-five-2-wrong = 顺着你的斜线往右上方看。
lesson-gomoku-five-3 = 第五子不一定下在两头。请再赢一次。
lesson-gomoku-five-3-right = 中间有空的棋形最容易看漏。
lesson-gomoku-five-3-wrong = 找找你的棋子中间的空点。

## Lesson: blocking

lesson-gomoku-blocking = 及时防守
lesson-gomoku-blocking-1 = 白棋冲四了，再下一子就成五。请挡住。
lesson-gomoku-blocking-1-right = 对方冲四，必须马上挡，除非你自己能先成五。
lesson-gomoku-blocking-1-wrong = 白棋下在 g6 就成五了。
lesson-gomoku-blocking-2 = 三子相连，两头都空着，叫活三。请紧贴着堵住一头。
lesson-gomoku-blocking-2-right = 再晚一步就来不及了：两头都空的活四是挡不住的。
lesson-gomoku-blocking-2-wrong = 白棋会走成两头都空的活四。请下在 c5 或 g5。
lesson-gomoku-blocking-3 = 活三中间也可以隔一个空点，叫跳活三。请找出来，挡住它。
lesson-gomoku-blocking-3-right = 堵在中间或任意一头都行。
lesson-gomoku-blocking-3-wrong = 看看从 c3 到 f6 的斜线。

## Lesson: open-four

lesson-gomoku-open-four = 活四
lesson-gomoku-open-four-1 = 白棋没有挡你的活三。请走成两头都空的活四。
lesson-gomoku-open-four-1-right = c5 和 h5 都能成五，白棋只能挡一头。
lesson-gomoku-open-four-1-wrong = 要往没有白子的那一头长。
lesson-gomoku-open-four-2 = 请下在另一头。
lesson-gomoku-open-four-2-right = 只要对方不能先成五，活四就赢定了。
lesson-gomoku-open-four-2-wrong = 另一头是 c5。

## Lesson: forks

lesson-gomoku-forks = 双三与四三
lesson-gomoku-forks-1 = 一个威胁很好挡。请用一子同时做出两个活三。
lesson-gomoku-forks-1-right = 这叫双活三。白棋只能挡住其中一个。
lesson-gomoku-forks-1-wrong = 找到你的横线和竖线相交的那个点。
lesson-gomoku-forks-2 = 请把另一个活三走成活四。
lesson-gomoku-forks-2-right = 这下成五已经挡不住了。
lesson-gomoku-forks-2-wrong = 在竖线的任意一头再接一子。
lesson-gomoku-forks-3 = 更厉害的是一子同时冲四、做活三。请找出来。
lesson-gomoku-forks-3-right = 这叫四三。白棋必须挡冲四，顾不上活三。
lesson-gomoku-forks-3-wrong = 把横线接到竖着的两子下方。
lesson-gomoku-forks-4 = 请走成活四。
lesson-gomoku-forks-4-right = 多数对局都是靠双三或四三取胜的。
lesson-gomoku-forks-4-wrong = 在竖线的任意一头再接一子。

## Lesson: crossings

lesson-gomoku-crossings = 抢占要点
lesson-gomoku-crossings-1 = 白棋还没有活三，但有一个点能同时做出两个。请抢先占住。
lesson-gomoku-crossings-1-right = 对方的要点，往往就是你的要点。
lesson-gomoku-crossings-1-wrong = 白棋的横线和竖线在 e5 相交。
lesson-gomoku-crossings-2 = 这里白棋再下一子就是四三。请占住那个点。
lesson-gomoku-crossings-2-right = 眠三本身不可怕，可怕的是它和别的线相交。
lesson-gomoku-crossings-2-wrong = 白棋会下 f4，横着冲四，竖着活三。

## Lesson: fours

lesson-gomoku-fours = 连续冲四
lesson-gomoku-fours-1 = 白棋有活三，但冲四更快。请冲四，同时和你的竖线连上。
lesson-gomoku-fours-1-right = 白棋只能挡，先手还在你这里。
lesson-gomoku-fours-1-wrong = 把横着的三子接到 e5、e6 的下方。
lesson-gomoku-fours-2 = 别松手。请再冲四，同时做出活三。
lesson-gomoku-fours-2-right = 白棋还是只能挡。
lesson-gomoku-fours-2-wrong = 把竖线中间的空点补上。
lesson-gomoku-fours-3 = 现在请走成活四。
lesson-gomoku-fours-3-right = 白棋的活三始终没空去走。连续冲四之前，要先一直算到底。
lesson-gomoku-fours-3-wrong = 在 e4、f4、g4 的任意一头再接一子。
