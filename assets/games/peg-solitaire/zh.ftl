## The game

game-peg-solitaire = 独立钻石
game-peg-solitaire-aim = 跳一颗，取一颗，直到只剩最后一颗。
game-peg-solitaire-scope = 1 人  ·  5 分钟
game-peg-solitaire-worth = { $amount } 颗棋子

## Options

option-peg-solitaire-board = 棋盘
option-peg-solitaire-board-help = 每种棋盘都有惯用的起始空位。
option-peg-solitaire-board-english = 英式
option-peg-solitaire-board-french = 法式
option-peg-solitaire-board-german = 德式
option-peg-solitaire-board-asymmetric = 不对称
option-peg-solitaire-board-diamond = 菱形
option-peg-solitaire-board-triangle = 三角
option-peg-solitaire-pattern = 图形
option-peg-solitaire-pattern-help = 经典的小型残局，都能在正中结束。
option-peg-solitaire-pattern-full = 满盘
option-peg-solitaire-pattern-cross = 十字架
option-peg-solitaire-pattern-plus = 加号
option-peg-solitaire-pattern-fireplace = 壁炉
option-peg-solitaire-pattern-pyramid = 金字塔
option-peg-solitaire-pattern-arrow = 箭头
option-peg-solitaire-pattern-diamond = 菱形
option-peg-solitaire-empty = 起始空位
option-peg-solitaire-empty-help = 满盘开局时空着的那个孔。
needs-english-board = 英式棋盘

## Other names and reasons

rating-genius = 天才
rating-master = 大师
rating-top-class = 尖子
rating-clever = 聪明
rating-very-good = 很好
rating-good = 颇好
rating-fair = 一般
dead-end-stranded = 再怎么跳也够不着 { $hole } 的棋子
dead-end-corners = 角上的棋子（{ $holes }）各要一颗棋子垫脚才跳得出来，而到得了它们旁边的只有 { $helpers } 颗
dead-end-no-finisher = 最后一颗只可能停在 { $holes }，而棋子每次跳两格，没有一颗到得了
dead-end-class = 把斜线轮流涂成三色，每跳一次三色的棋子数各变一，这些棋子就不可能只剩一颗

## Lesson: jumps

lesson-peg-solitaire-jumps = 跳一颗，取一颗
lesson-peg-solitaire-jumps-1 = 棋子跳过相邻的一颗，落入后面的空孔。先选棋子，再选空孔。
lesson-peg-solitaire-jumps-1-right = 被跳过的那颗要拿走。只剩一颗，就是胜利。
lesson-peg-solitaire-jumps-1-wrong = 让一颗跳过另一颗。
lesson-peg-solitaire-jumps-2 = 只留一颗。第一跳往哪边跳很重要。
lesson-peg-solitaire-jumps-2-right = 每一跳都要落在剩下的棋子旁边。
lesson-peg-solitaire-jumps-2-wrong = 两颗棋子分开了，谁也跳不了。要朝第三颗那边跳。
lesson-peg-solitaire-jumps-3 = 只能横跳或竖跳，不能斜跳。请只留一颗。
lesson-peg-solitaire-jumps-3-right = 规则就这些。满盘也是一样，只不过有 32 颗。
lesson-peg-solitaire-jumps-3-wrong = 下面那颗落单了。先往下跳。

## Lesson: chains

lesson-peg-solitaire-chains = 连跳
lesson-peg-solitaire-chains-1 = 同一颗棋子可以连续跳，只算一步。先选它，再直接选最后的落点。
lesson-peg-solitaire-chains-1-right = 一步取走两颗。
lesson-peg-solitaire-chains-1-wrong = 让最下面的棋子连续跳过另外两颗。
lesson-peg-solitaire-chains-2 = 连跳可以拐弯。请用一颗棋子清空棋盘。
lesson-peg-solitaire-chains-2-right = 步数越少，成绩越好。满盘最少只要 18 步。
lesson-peg-solitaire-chains-2-wrong = 从最左边那颗开始：向右、向上、再向右。

## Lesson: packages

lesson-peg-solitaire-packages = 成块清除
lesson-peg-solitaire-packages-1 = 一排三颗，可以借一颗“帮手”清掉，帮手最后回到原位。先让圈出的棋子跳出去，补上空位，再跳回来。
lesson-peg-solitaire-packages-1-right = 帮手会回到原位，所以这个手法随时都能用。
lesson-peg-solitaire-packages-1-wrong = 帮手向上跳，最右边的向左跳，帮手再向下跳。
lesson-peg-solitaire-packages-2 = 两排六颗的方块，也只需要一个帮手。请只留一颗。
lesson-peg-solitaire-packages-2-right = 高手眼里的棋盘，就是几个这样的方块。
lesson-peg-solitaire-packages-2-wrong = 让棋子保持靠拢，再试一次。也可以看看演示。

## Lesson: corners

lesson-peg-solitaire-corners = 先清边角
lesson-peg-solitaire-corners-1 = 角上的棋子永远不会被跳过，必须趁它还有邻居时跳出来。请只留一颗。
lesson-peg-solitaire-corners-1-right = 先清四条边，再清中间。
lesson-peg-solitaire-corners-1-wrong = 有棋子落单了。先动角上那颗。
lesson-peg-solitaire-corners-2 = 来试试经典残局“十字架”，它可以在正中结束。
lesson-peg-solitaire-corners-2-right = 正式下的时候，可以让教练标出还能赢的跳法。
lesson-peg-solitaire-corners-2-wrong = 跳不动了。先让交叉点上的棋子横着跳出去。
