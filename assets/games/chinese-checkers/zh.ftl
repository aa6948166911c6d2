## The game

game-chinese-checkers = 跳棋
game-chinese-checkers-aim = 抢先把自己的棋子全部跳进对面的角。
game-chinese-checkers-scope = 1 至 6 人  ·  20 分钟
game-chinese-checkers-worth = { $amount } 步棋
game-chinese-checkers-capture-worth = { $amount } 颗棋子

## Options

option-chinese-checkers-players = 人数
option-chinese-checkers-players-help = 单人玩法叫“穿越”：用最少的步数从下方走到上方。
option-chinese-checkers-players-1 = 单人
option-chinese-checkers-first = 谁先走
option-chinese-checkers-first-help = 先走的一方。
option-chinese-checkers-mode = 玩法
option-chinese-checkers-mode-help = 吃子玩法里棋子不分你我：任选一颗跳，跳过的就吃掉，吃得最多的获胜。
option-chinese-checkers-mode-race = 竞速
option-chinese-checkers-mode-capture = 吃子
option-chinese-checkers-direction = 行棋顺序
option-chinese-checkers-direction-help = 轮流行棋的方向。
option-chinese-checkers-direction-clockwise = 顺时针
option-chinese-checkers-direction-counter-clockwise = 逆时针
option-chinese-checkers-teams = 组队
option-chinese-checkers-teams-help = 对面两家结为一队。先走完的一家接着走队友的棋子。
option-chinese-checkers-teams-none = 不组队
option-chinese-checkers-teams-partners = 对家联手
option-chinese-checkers-sets = 每人几组
option-chinese-checkers-sets-help = 每组棋子各有颜色和终点。每回合任选一组动一颗，各组都走完才算赢。
option-chinese-checkers-marbles = 每方棋子
option-chinese-checkers-marbles-help = 六颗棋子下得快。两人对弈可用十五颗。
option-chinese-checkers-hops = 跳法
option-chinese-checkers-hops-help = 空跳可越过远处的一颗棋子，落在它后面同样远的地方。
option-chinese-checkers-hops-short = 邻跳
option-chinese-checkers-hops-long = 空跳
option-chinese-checkers-corners = 别家的角
option-chinese-checkers-corners-help = 棋子可以怎样使用不属于自己的角。
option-chinese-checkers-corners-free = 可停留
option-chinese-checkers-corners-pass-through = 只可路过
option-chinese-checkers-corners-closed = 不可进入
option-chinese-checkers-goal = 完成条件
option-chinese-checkers-goal-help = 对手留在你终点里的棋子，以及被它们封死的空孔，算不算数。
option-chinese-checkers-goal-reachable = 能进的都填满
option-chinese-checkers-goal-filled = 占满即可
option-chinese-checkers-goal-own = 全是己方
option-chinese-checkers-leaving = 离开终点
option-chinese-checkers-leaving-help = 进了终点的棋子能不能再出来。在终点里面总是可以走的。
option-chinese-checkers-leaving-allowed = 可以
option-chinese-checkers-leaving-forbidden = 不可以
option-chinese-checkers-finish = 下到何时
option-chinese-checkers-finish-help = 决出第一就结束，还是继续决出第二、第三。
option-chinese-checkers-finish-first = 决出第一
option-chinese-checkers-finish-all = 排完名次
needs-more-players = 更多的人
needs-four-players = 4 人或 6 人
needs-two-players = 2 人
needs-two-or-three-players = 2 人或 3 人
needs-one-set = 每人一组
needs-race = 竞速玩法，而不是吃子玩法

## Several sets

piece-set = 1 到 { $sets } 的组号
position-set-size = 第 { $set } 组有 { $found } 颗棋子，应为 1 到 { $most } 颗
heard-in-set = { $piece }（{ $colour }）
editor-set = 棋子组
aim-sets = 把自己每种颜色的棋子都走进各自对面的角。
reason-first-sets = 最先把各组棋子都走进终点。

## The capturing game

aim-capture = 任选一颗棋子跳过另一颗，就把它吃掉。吃得最多的获胜。
tip-hop-on = { $verb }下一个孔接着跳，或再{ $verb }这个孔停下。
meter-taken = 吃了 { $count } 颗
heard-common = 棋子
piece-common = 字母 o
position-seat-scores = { $given } 不是比分，比分应写成 score= 加上用逗号隔开的 { $seats } 个数
position-too-many-marbles = 棋盘上和比分里共有 { $found } 颗棋子，而这种棋只有 { $most } 颗
refusal-must-capture = 每一步都必须跳过一颗棋子落入空孔，并把它吃掉
reason-most-taken = 已经无子可跳。吃得最多的一方以 { $most } 比 { $next } 获胜。
reason-level-taken = 已经无子可跳，领先的各方都吃了 { $most } 颗。
motive-haul =
    吃掉 { $taken } 颗，{ $left ->
        [0] 并结束对局
       *[other] 下家最多只能吃 { $left } 颗
    }
fault-small-haul = 只吃了 { $taken } 颗，本来可以吃 { $most } 颗
fault-leaves-haul = 让下家能吃 { $left } 颗，本来只能吃 { $instead } 颗

## Other names and reasons

refusal-leaves-goal = 进了终点的棋子只能在终点里面走
opening-inward = “响尾蛇”或“十字毛虫”开局
opening-inward-short = “响尾蛇”开局
opening-outward-short = “小队”开局
opening-outward = “小队”开局

## Lesson: steps

lesson-chinese-checkers-steps = 走子与取胜
lesson-chinese-checkers-steps-1 = 你执红方，在下面。谁先把十颗棋子全部走进对面的角，谁就获胜。
lesson-chinese-checkers-steps-2 = 棋子可以走到相邻的任一空孔。先选最前排的一颗棋子，再选它前面的一个孔。
lesson-chinese-checkers-steps-2-right = 这就是“走”。每回合只动一颗棋子，然后轮到蓝方。
lesson-chinese-checkers-steps-2-wrong = 这是“跳”，马上就会学到。先把最前排的棋子往前走一步。
lesson-chinese-checkers-steps-3 = 棋子也可以跳过相邻的棋子，落入紧挨其后的空孔。请沿箭头跳。
lesson-chinese-checkers-steps-3-right = 跳一次等于走两步，而且还能连跳。
lesson-chinese-checkers-steps-3-wrong = 先选箭尾的棋子，再选箭头所指的孔。
lesson-chinese-checkers-steps-4 = 现在你的终点只差一个孔了。把它填上。
lesson-chinese-checkers-steps-4-right = 你赢了！会这些，就可以下第一局了。
lesson-chinese-checkers-steps-4-wrong = 这样还是空着一个孔。把外面那颗走进圆圈。

## Lesson: hops

lesson-chinese-checkers-hops = 跳子
lesson-chinese-checkers-hops-1 = 任何颜色的棋子都可以跳过。请跳过蓝色的那颗。
lesson-chinese-checkers-hops-1-right = 蓝子留在原地。跳棋是不吃子的。
lesson-chinese-checkers-hops-1-wrong = 这只是走了一步。要落在蓝子正后方的孔里。
lesson-chinese-checkers-hops-2 = 六个方向都能跳，横着、往回都可以。请跳到圆圈里。
lesson-chinese-checkers-hops-2-right = 横跳本身不前进，却可能接上向前的跳。
lesson-chinese-checkers-hops-2-wrong = 让左边的棋子跳过右边的棋子。
lesson-chinese-checkers-hops-3 = 这次没有箭头。找出唯一能前进两排的走法。
lesson-chinese-checkers-hops-3-right = 对。棋子靠在一起，就总有得跳。
lesson-chinese-checkers-hops-3-wrong = 找两颗挨着的棋子，让后面的跳过前面的。

## Lesson: chains

lesson-chinese-checkers-chains = 连跳
lesson-chinese-checkers-chains-1 = 跳完还可以接着跳，都算一回合。先选棋子，再直接选连跳的终点。
lesson-chinese-checkers-chains-1-right = 连跳三次，一步前进六排。
lesson-chinese-checkers-chains-1-wrong = 停得太早了。请选箭头所指的孔。
lesson-chinese-checkers-chains-2 = 每跳一次都可以拐弯。请沿“之”字跳到圆圈里。
lesson-chinese-checkers-chains-2-right = 左右拐弯互相抵消，棋子正好沿中路直上。
lesson-chinese-checkers-chains-2-wrong = 用最后面的棋子：右、左、右、左。
lesson-chinese-checkers-chains-3 = 找出跳得最远的路线，其中有一次是横跳。
lesson-chinese-checkers-chains-3-right = 好眼力。拿起棋子时，它能到的孔都会标出来。
lesson-chinese-checkers-chains-3-wrong = 还有更远的。拿起最后面的棋子，看看最远的标记。

## Lesson: limits

lesson-chinese-checkers-limits = 哪些不能跳
lesson-chinese-checkers-limits-1 = 一次只能跳过一颗，不能跳过连着的两颗。找出可以向前跳的那一步。
lesson-chinese-checkers-limits-1-right = 对。两颗棋子连成一线，就是一堵墙。
lesson-chinese-checkers-limits-1-wrong = 后面那颗被挡住了，试试它前面那颗。
lesson-chinese-checkers-limits-2 = 也不能跳过空孔。请先走到蓝子跟前。
lesson-chinese-checkers-limits-2-right = 现在挨上了，下回合就能跳它。当然，它也能跳你。
lesson-chinese-checkers-limits-2-wrong = 走进两颗棋子之间的空孔。
lesson-chinese-checkers-limits-3 = 一回合要么走一步，要么连跳，不能又跳又走。请在规则之内尽量向前。
lesson-chinese-checkers-limits-3-right = 跳完这回合就结束了，想再走一步得等下回合。
lesson-chinese-checkers-limits-3-wrong = 可以跳一次。跳过去，然后停下。

## Lesson: ladders

lesson-chinese-checkers-ladders = 搭桥
lesson-chinese-checkers-ladders-1 = 棋子每隔一孔摆一颗，就搭成了一座桥。让最后面的棋子过桥。
lesson-chinese-checkers-ladders-1-right = 桥还在，下一颗棋子还能再用。
lesson-chinese-checkers-ladders-1-wrong = 让最后面的棋子连续跳过三颗。
lesson-chinese-checkers-ladders-2 = 这座桥缺了中间一段。走一步把它补上。
lesson-chinese-checkers-ladders-2-right = 现在走一小步，换来下回合的长跳。
lesson-chinese-checkers-ladders-2-wrong = 缺口在圆圈处。哪颗棋子能走过去？
lesson-chinese-checkers-ladders-3 = 现在过桥吧。
lesson-chinese-checkers-ladders-3-right = 两步棋前进七排，光靠走只能前进两排。
lesson-chinese-checkers-ladders-3-wrong = 让最后面的棋子一直跳到桥头。

## Lesson: blocking

lesson-chinese-checkers-blocking = 中途停下堵路
lesson-chinese-checkers-blocking-1 = 桥是双方都能用的。先一口气跳到底，看看蓝方怎么应。
lesson-chinese-checkers-blocking-1-right = 你前进了六排，蓝方却顺着你的桥前进了八排。
lesson-chinese-checkers-blocking-1-wrong = 这次请先沿箭头跳到底。
lesson-chinese-checkers-blocking-2 = 连跳可以随时停下。请停在蓝方必经的那个孔上。
lesson-chinese-checkers-blocking-2-right = 你前进四排，蓝方只前进两排，划算多了。
lesson-chinese-checkers-blocking-2-wrong = 还用刚才那颗棋子，但要停在圆圈里。

## Lesson: ahead

lesson-chinese-checkers-ahead = 多看一步
lesson-chinese-checkers-ahead-1 = 眼前跳得最远的，往往不是最好的。想想每步棋为下一步准备了什么：圈出的棋子走一小步，就能打通一条长路。
lesson-chinese-checkers-ahead-1-right = 蓝方怎么应都破坏不了。
lesson-chinese-checkers-ahead-1-wrong = 这样准备得不够。想想圈出的棋子到哪里能接通连跳，或者看看演示。
lesson-chinese-checkers-ahead-2 = 现在走出你准备好的连跳。
lesson-chinese-checkers-ahead-2-right = 要把两步棋连起来算，还要看给对手留下了什么。
lesson-chinese-checkers-ahead-2-wrong = 还有更远的。把后面的棋子逐个试试。

## Lesson: stragglers

lesson-chinese-checkers-stragglers = 别让棋子掉队
lesson-chinese-checkers-stragglers-1 = 胜负取决于最后一颗，而不是第一颗。落单之后，这颗棋子只能一步一步慢慢挪。
lesson-chinese-checkers-stragglers-2 = 前面和后面的棋子都有连跳可走。请用那条马上就会消失的路。
lesson-chinese-checkers-stragglers-2-right = 趁桥还在，先把后面的带上来。前面的棋子不用着急。
lesson-chinese-checkers-stragglers-2-wrong = 这样最后一颗就落得更远了。请走它，而且尽量跳远。

## Lesson: openings

lesson-chinese-checkers-openings = 开局第一步
lesson-chinese-checkers-openings-1 = 第一步共有 14 种走法：八种走，六种跳，左右对称，实为七种。请任选一种。
lesson-chinese-checkers-openings-1-right = 每种都能下，不过老手几乎只用其中两种。
lesson-chinese-checkers-openings-2 = 最常见的是把最前排靠边的棋子向前、向内走一步。左右任选一边。
lesson-chinese-checkers-openings-2-right = 这是“响尾蛇”（Sidewinder）和“十字毛虫”（Cross Caterpillar）的起手，后面的棋子已经可以连跳了。
lesson-chinese-checkers-openings-2-wrong = 选最前排任意一端的棋子，向中间斜走一步。
lesson-chinese-checkers-openings-3 = 另一种较少见：同一颗棋子向前、向外走一步。请试试。
lesson-chinese-checkers-openings-3-right = 这是“小队”（Squad）开局，也有资料把它叫作“响尾蛇”。分析棋盘里可以看到电脑自己的开局库。
lesson-chinese-checkers-openings-3-wrong = 选最前排一端的棋子，向外侧斜走一步。

## Lesson: partners

lesson-chinese-checkers-partners = 对家联手
lesson-chinese-checkers-partners-1 = 四人或六人时，对面两家可以结成一队。这里你和黄方是队友，两家都走完才算赢。
lesson-chinese-checkers-partners-2 = 你们从两头走同一条路，一座桥两家都能用。请用黄方搭的桥。
lesson-chinese-checkers-partners-2-right = 你自己的桥，也要等队友用过再拆。
lesson-chinese-checkers-partners-2-wrong = 连续跳过三颗黄子。
lesson-chinese-checkers-partners-3 = 你走完之后，轮到你时就替队友走。请走一颗黄子。
lesson-chinese-checkers-partners-3-right = 这样，落后的队友每轮能走两步。

## Lesson: home

lesson-chinese-checkers-home = 赖在家里没有用
lesson-chinese-checkers-home-1 = 蓝方留了两颗在家里，想让你进不去。其实只要终点占满，而且一半以上是你的棋子，就算完成。请填满它。
lesson-chinese-checkers-home-1-right = 你赢了，尽管还有两颗在路上。赖在家里只会帮对手的忙。
lesson-chinese-checkers-home-1-wrong = 终点还空着一个孔，走进去。
lesson-chinese-checkers-home-2 = 四颗蓝子封死了圈出的孔，你永远填不满它。这时，只要每颗棋子都在终点里，或离终点不超过两步，就算完成。请把最后一颗带上来。
lesson-chinese-checkers-home-2-right = 你赢了。被挡在终点之外，也算完成。
lesson-chinese-checkers-home-2-wrong = 最下面的红子离终点还有三步。把它往前走一步。
lesson-chinese-checkers-home-3 = 干等也没用。连续 30 轮无人前进时，离终点最近的一方获胜。
