## chinese-checkers/steps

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

## chinese-checkers/hops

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

## chinese-checkers/chains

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

## chinese-checkers/limits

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

## chinese-checkers/ladders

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

## chinese-checkers/blocking

lesson-chinese-checkers-blocking = 中途停下堵路
lesson-chinese-checkers-blocking-1 = 桥是双方都能用的。先一口气跳到底，看看蓝方怎么应。
lesson-chinese-checkers-blocking-1-right = 你前进了六排，蓝方却顺着你的桥前进了八排。
lesson-chinese-checkers-blocking-1-wrong = 这次请先沿箭头跳到底。
lesson-chinese-checkers-blocking-2 = 连跳可以随时停下。请停在蓝方必经的那个孔上。
lesson-chinese-checkers-blocking-2-right = 你前进四排，蓝方只前进两排，划算多了。
lesson-chinese-checkers-blocking-2-wrong = 还用刚才那颗棋子，但要停在圆圈里。

## chinese-checkers/ahead

lesson-chinese-checkers-ahead = 多看一步
lesson-chinese-checkers-ahead-1 = 眼前跳得最远的，往往不是最好的。想想每步棋为下一步准备了什么：圈出的棋子走一小步，就能打通一条长路。
lesson-chinese-checkers-ahead-1-right = 蓝方怎么应都破坏不了。
lesson-chinese-checkers-ahead-1-wrong = 这样准备得不够。想想圈出的棋子到哪里能接通连跳，或者看看演示。
lesson-chinese-checkers-ahead-2 = 现在走出你准备好的连跳。
lesson-chinese-checkers-ahead-2-right = 要把两步棋连起来算，还要看给对手留下了什么。
lesson-chinese-checkers-ahead-2-wrong = 还有更远的。把后面的棋子逐个试试。

## chinese-checkers/stragglers

lesson-chinese-checkers-stragglers = 别让棋子掉队
lesson-chinese-checkers-stragglers-1 = 胜负取决于最后一颗，而不是第一颗。落单之后，这颗棋子只能一步一步慢慢挪。
lesson-chinese-checkers-stragglers-2 = 前面和后面的棋子都有连跳可走。请用那条马上就会消失的路。
lesson-chinese-checkers-stragglers-2-right = 趁桥还在，先把后面的带上来。前面的棋子不用着急。
lesson-chinese-checkers-stragglers-2-wrong = 这样最后一颗就落得更远了。请走它，而且尽量跳远。

## chinese-checkers/openings

lesson-chinese-checkers-openings = 开局第一步
lesson-chinese-checkers-openings-1 = 第一步共有 14 种走法：八种走，六种跳，左右对称，实为七种。请任选一种。
lesson-chinese-checkers-openings-1-right = 每种都能下，不过老手几乎只用其中两种。
lesson-chinese-checkers-openings-2 = 最常见的是把最前排靠边的棋子向前、向内走一步。左右任选一边。
lesson-chinese-checkers-openings-2-right = 这是“响尾蛇”（Sidewinder）和“十字毛虫”（Cross Caterpillar）的起手，后面的棋子已经可以连跳了。
lesson-chinese-checkers-openings-2-wrong = 选最前排任意一端的棋子，向中间斜走一步。
lesson-chinese-checkers-openings-3 = 另一种较少见：同一颗棋子向前、向外走一步。请试试。
lesson-chinese-checkers-openings-3-right = 这是“小队”（Squad）开局，也有资料把它叫作“响尾蛇”。分析棋盘里可以看到电脑自己的开局库。
lesson-chinese-checkers-openings-3-wrong = 选最前排一端的棋子，向外侧斜走一步。

## chinese-checkers/partners

lesson-chinese-checkers-partners = 对家联手
lesson-chinese-checkers-partners-1 = 四人或六人时，对面两家可以结成一队。这里你和黄方是队友，两家都走完才算赢。
lesson-chinese-checkers-partners-2 = 你们从两头走同一条路，一座桥两家都能用。请用黄方搭的桥。
lesson-chinese-checkers-partners-2-right = 你自己的桥，也要等队友用过再拆。
lesson-chinese-checkers-partners-2-wrong = 连续跳过三颗黄子。
lesson-chinese-checkers-partners-3 = 你走完之后，轮到你时就替队友走。请走一颗黄子。
lesson-chinese-checkers-partners-3-right = 这样，落后的队友每轮能走两步。

## chinese-checkers/home

lesson-chinese-checkers-home = 赖在家里没有用
lesson-chinese-checkers-home-1 = 蓝方留了两颗在家里，想让你进不去。其实只要终点占满，而且一半以上是你的棋子，就算完成。请填满它。
lesson-chinese-checkers-home-1-right = 你赢了，尽管还有两颗在路上。赖在家里只会帮对手的忙。
lesson-chinese-checkers-home-1-wrong = 终点还空着一个孔，走进去。
lesson-chinese-checkers-home-2 = 四颗蓝子封死了圈出的孔，你永远填不满它。这时，只要每颗棋子都在终点里，或离终点不超过两步，就算完成。请把最后一颗带上来。
lesson-chinese-checkers-home-2-right = 你赢了。被挡在终点之外，也算完成。
lesson-chinese-checkers-home-2-wrong = 最下面的红子离终点还有三步。把它往前走一步。
lesson-chinese-checkers-home-3 = 干等也没用。连续 30 轮无人前进时，离终点最近的一方获胜。

## peg-solitaire/jumps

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

## peg-solitaire/chains

lesson-peg-solitaire-chains = 连跳
lesson-peg-solitaire-chains-1 = 同一颗棋子可以连续跳，只算一步。先选它，再直接选最后的落点。
lesson-peg-solitaire-chains-1-right = 一步取走两颗。
lesson-peg-solitaire-chains-1-wrong = 让最下面的棋子连续跳过另外两颗。
lesson-peg-solitaire-chains-2 = 连跳可以拐弯。请用一颗棋子清空棋盘。
lesson-peg-solitaire-chains-2-right = 步数越少，成绩越好。满盘最少只要 18 步。
lesson-peg-solitaire-chains-2-wrong = 从最左边那颗开始：向右、向上、再向右。

## peg-solitaire/packages

lesson-peg-solitaire-packages = 成块清除
lesson-peg-solitaire-packages-1 = 一排三颗，可以借一颗“帮手”清掉，帮手最后回到原位。先让圈出的棋子跳出去，补上空位，再跳回来。
lesson-peg-solitaire-packages-1-right = 帮手会回到原位，所以这个手法随时都能用。
lesson-peg-solitaire-packages-1-wrong = 帮手向上跳，最右边的向左跳，帮手再向下跳。
lesson-peg-solitaire-packages-2 = 两排六颗的方块，也只需要一个帮手。请只留一颗。
lesson-peg-solitaire-packages-2-right = 高手眼里的棋盘，就是几个这样的方块。
lesson-peg-solitaire-packages-2-wrong = 让棋子保持靠拢，再试一次。也可以看看演示。

## peg-solitaire/corners

lesson-peg-solitaire-corners = 先清边角
lesson-peg-solitaire-corners-1 = 角上的棋子永远不会被跳过，必须趁它还有邻居时跳出来。请只留一颗。
lesson-peg-solitaire-corners-1-right = 先清四条边，再清中间。
lesson-peg-solitaire-corners-1-wrong = 有棋子落单了。先动角上那颗。
lesson-peg-solitaire-corners-2 = 来试试经典残局“十字架”，它可以在正中结束。
lesson-peg-solitaire-corners-2-right = 正式下的时候，可以让教练标出还能赢的跳法。
lesson-peg-solitaire-corners-2-wrong = 跳不动了。先让交叉点上的棋子横着跳出去。

## pong-hau-ki/sliding

lesson-pong-hau-ki-sliding = 无路可走
lesson-pong-hau-ki-sliding-1 = 你执白子。沿线把一颗棋子走到空位上。
lesson-pong-hau-ki-sliding-1-right = 空位永远只有一个，所以最多只有两种走法。
lesson-pong-hau-ki-sliding-2 = 无棋可走的一方算输，而且谁也不能跨过井。照箭头走。
lesson-pong-hau-ki-sliding-2-right = 黑方没有线通到空位，你赢了。
lesson-pong-hau-ki-sliding-2-wrong = 这样黑方还能沿底边走。要把井边的位置空出来。

## pong-hau-ki/trapping

lesson-pong-hau-ki-trapping = 关门
lesson-pong-hau-ki-trapping-1 = 两颗黑子都在同一边。把它们憋住。
lesson-pong-hau-ki-trapping-1-right = 中心和另一边的底角就是两道门。
lesson-pong-hau-ki-trapping-1-wrong = 黑方还能走。底角不能放开。
lesson-pong-hau-ki-trapping-2 = 中心已经在你手里。这里一步能赢，另一步会输。
lesson-pong-hau-ki-trapping-2-right = 只剩井对面的位置空着了。
lesson-pong-hau-ki-trapping-2-wrong = 这样丢了中心，自己的两颗子还挤到了同一边。

## pong-hau-ki/safety

lesson-pong-hau-ki-safety = 立于不败
lesson-pong-hau-ki-safety-1 = 只要还有选择，就别把两颗子放在同一边。找出安全的一步。
lesson-pong-hau-ki-safety-1-right = 有一颗子在中心，就不会被憋住。
lesson-pong-hau-ki-safety-1-wrong = 两颗子都到了左边，黑方一占中心就赢了。
lesson-pong-hau-ki-safety-2 = 现在中心在黑方手里。走一步安全的棋。
lesson-pong-hau-ki-safety-2-right = 双方都不出错的话，同一局面出现三次就是和棋。
lesson-pong-hau-ki-safety-2-wrong = 两颗子都到了右边，黑方一堵底角就赢了。

## two-eats-one/eating

lesson-two-eats-one-eating = 二吃一
lesson-two-eats-one-eating-1 = 你执白子。任选一子，沿线走一步。
lesson-two-eats-one-eating-1-right = 走法只有这一种，功夫全在怎么排成一线。
lesson-two-eats-one-eating-2 = 走成“己、己、敌”相连的一线，敌子就被吃掉。请沿箭头走。
lesson-two-eats-one-eating-2-right = 这就是二吃一。吃光对方就赢了。
lesson-two-eats-one-eating-2-wrong = 你的两子必须挨在一起，并与黑子成一线。
lesson-two-eats-one-eating-3 = 竖着也能吃，而且两子中哪一个走过来都行。请吃掉上面的黑子。
lesson-two-eats-one-eating-3-right = 走过来的那一子不必挨着被吃的子。
lesson-two-eats-one-eating-3-wrong = 把另一子走到第一子的后面。

## two-eats-one/safety

lesson-two-eats-one-safety = 怎样才安全
lesson-two-eats-one-safety-1 = 一线上有第四子就不能吃。这里有两步棋能排成一线，只有一步能吃子。
lesson-two-eats-one-safety-1-right = 这一列正好三子。要是横着排，就成了二对二。
lesson-two-eats-one-safety-1-wrong = 没有吃到。找一条正好是三子的线。
lesson-two-eats-one-safety-2 = 只有走棋的一方才能吃子。请走到两颗黑子跟前。
lesson-two-eats-one-safety-2-right = 你很安全。黑方得先走开，再走回来才能吃。
lesson-two-eats-one-safety-2-wrong = 把一子走进圆圈，与两颗黑子成一线。

## two-eats-one/winning

lesson-two-eats-one-winning = 取胜
lesson-two-eats-one-winning-1 = 一步棋可以横竖同时吃子。请一次吃两子。
lesson-two-eats-one-winning-1-right = 两条线交叉的点最值得留意。
lesson-two-eats-one-winning-1-wrong = 找出能同时连成两条线的那个点。
lesson-two-eats-one-winning-2 = 无子可走也算输。请困住最后一颗黑子。
lesson-two-eats-one-winning-2-right = 角是陷阱，自己的棋子要靠近中间。
lesson-two-eats-one-winning-2-wrong = 它还有一条出路，堵上。

## sheep-and-tigers/sheep

lesson-sheep-and-tigers-sheep = 羊
lesson-sheep-and-tigers-sheep-1 = 你执羊。每次一只羊离开羊堆，沿线走到相邻的空位。请走一只。
lesson-sheep-and-tigers-sheep-1-right = 羊不能跳，也不能重新叠起来。
lesson-sheep-and-tigers-sheep-2 = 虎跳过羊、落到它身后的空位，就吃掉它。请占住那个空位，保护圈出的羊。
lesson-sheep-and-tigers-sheep-2-right = 没有落脚的地方，虎就跳不了。
lesson-sheep-and-tigers-sheep-2-wrong = 从虎的方向看，把另一只羊走到它的正后方。
lesson-sheep-and-tigers-sheep-3 = 两只虎都动不了，羊就赢了。现在虎还剩一条跳路，堵上它。
lesson-sheep-and-tigers-sheep-3-right = 虎被围死，羊群获胜。
lesson-sheep-and-tigers-sheep-3-wrong = 上面的虎还能向上跳。占住它的落点。

## sheep-and-tigers/tigers

lesson-sheep-and-tigers-tigers = 虎
lesson-sheep-and-tigers-tigers-1 = 开局时先把两只虎放在任意两个空位上。请放一只在正中。
lesson-sheep-and-tigers-tigers-1-right = 正中连的线最多，而且挨着全部四堆羊。
lesson-sheep-and-tigers-tigers-1-wrong = 放那里也可以，不过圆圈处更有力。
lesson-sheep-and-tigers-tigers-2 = 跳过一堆羊，就吃掉其中一只。
lesson-sheep-and-tigers-tigers-2-right = 一跳只吃一只，一回合只跳一次。把羊吃光，虎就赢了。
lesson-sheep-and-tigers-tigers-2-wrong = 这只是走了一步。要落到羊堆后面的位置上。
lesson-sheep-and-tigers-tigers-3 = 羊一步只能化解一个威胁。请走到能同时威胁两只羊的位置。
lesson-sheep-and-tigers-tigers-3-right = 哪只跑了，都有另一只被吃。
lesson-sheep-and-tigers-tigers-3-wrong = 找一个能朝两个方向跳吃的位置。

## sheep-and-tigers/herding

lesson-sheep-and-tigers-herding = 保护羊群
lesson-sheep-and-tigers-herding-1 = 角上的羊永远不会被吃。圈出的羊有危险，把它走到角上。
lesson-sheep-and-tigers-herding-1-right = 在边上的羊，也只会被沿边跳吃。
lesson-sheep-and-tigers-herding-1-wrong = 角就在它左边一步。
lesson-sheep-and-tigers-herding-2 = 像一堵墙那样推进，让每只羊身后都有羊。请从边上走一只到圆圈里。
lesson-sheep-and-tigers-herding-2-right = 一点一点压缩虎的地盘。围死两只虎至少要七只羊。
lesson-sheep-and-tigers-herding-2-wrong = 把底边那只羊向上走进圆圈，墙才不会出现缺口。

## tank-mule-lion/pawns

lesson-tank-mule-lion-pawns = 目标与勇丁
lesson-tank-mule-lion-pawns-1 = 你执红方。和象棋一样，将死对方就获胜。指向任一棋子，可以查看它的走法。
lesson-tank-mule-lion-pawns-2 = 勇（丁）向前或向两侧走一步，不能后退。请走一步。
lesson-tank-mule-lion-pawns-2-right = 河界对任何棋子都没有影响。
lesson-tank-mule-lion-pawns-2-wrong = 请走勇，不要走君。
lesson-tank-mule-lion-pawns-3 = 走到对方棋子上就吃掉它。请吃掉黑方的丁。
lesson-tank-mule-lion-pawns-3-right = 勇的吃法和走法一样。其他棋子大多不是这样，后面几课会讲。
lesson-tank-mule-lion-pawns-3-wrong = 它就在你的勇旁边。

## tank-mule-lion/wheels

lesson-tank-mule-lion-wheels = 车与坦
lesson-tank-mule-lion-wheels-1 = 车横竖最多走三步。它只能吃两三步外的子，不能吃紧邻的。请吃一个丁。
lesson-tank-mule-lion-wheels-1-right = 所以贴着车站，反而最安全。
lesson-tank-mule-lion-wheels-1-wrong = 旁边那个吃不到，吃远处那个。
lesson-tank-mule-lion-wheels-2 = 坦横竖斜最多走三步。吃子时必须正好隔一个子，敌我都行。请吃一个丁。
lesson-tank-mule-lion-wheels-2-right = 中间那个子就是炮架，和象棋的炮一样。
lesson-tank-mule-lion-wheels-2-wrong = 坦要有炮架。沿斜线看，隔着你自己的勇。

## tank-mule-lion/beasts

lesson-tank-mule-lion-beasts = 骡与狮
lesson-tank-mule-lion-beasts-1 = 骡走“日”（一乘二）或“目”（一乘三），但只能用“目”字吃子。请吃一个丁。
lesson-tank-mule-lion-beasts-1-right = 走“日”只能用来赶路。
lesson-tank-mule-lion-beasts-1-wrong = 向上数三格，再横一格。
lesson-tank-mule-lion-beasts-2 = 紧挨着骡的棋子会蹩住那个方向的腿。请吃掉没被挡住的丁。
lesson-tank-mule-lion-beasts-2-right = 自己的棋子一样会蹩腿。
lesson-tank-mule-lion-beasts-2-wrong = 你的勇挡住了向上的路，往右跳。
lesson-tank-mule-lion-beasts-3 = 狮走“田”（二乘二）或“用”（二乘三），只能用“用”字吃子。斜角紧邻有子，那个方向就被塞住。请吃一个丁。
lesson-tank-mule-lion-beasts-3-right = 三个丁里，一个太近，一个被挡住了。
lesson-tank-mule-lion-beasts-3-wrong = 向右数三格，再向上两格。

## tank-mule-lion/palace

lesson-tank-mule-lion-palace = 宫与将死
lesson-tank-mule-lion-palace-1 = 卫只沿宫内的斜线走，一次一或两步。请吃掉闯进来的丁。
lesson-tank-mule-lion-palace-1-right = 卫不出宫，守家却很有力。
lesson-tank-mule-lion-palace-1-wrong = 让卫沿斜线向上走两步。
lesson-tank-mule-lion-palace-2 = 君在宫内横竖走一步，也可以斜穿斜线，但不能和郡在一条线上照面。请走一步君。
lesson-tank-mule-lion-palace-2-right = 郡所在的那条直线，君都不能去。
lesson-tank-mule-lion-palace-2-wrong = 请把君走到一个圆点上。
lesson-tank-mule-lion-palace-3 = 你的君已经控制了中线。请用车将死对方。
lesson-tank-mule-lion-palace-3-right = 将死了。吃光对方其余棋子，或让对方无子可走，也算赢。
lesson-tank-mule-lion-palace-3-wrong = 把车开到郡所在的直线上，离它三步。

## luzhanqi/battle

lesson-luzhanqi-battle = 走子、交战、夺旗
lesson-luzhanqi-battle-1 = 你执红方。棋子沿任何一条线走一步。请走你的旅长。
lesson-luzhanqi-battle-1-right = 细线是公路，每次只能走一步。
lesson-luzhanqi-battle-2 = 走到敌子上就是进攻。级别高的获胜，同级则同归于尽。请进攻你打得过的那个。
lesson-luzhanqi-battle-2-right = 旅长（6）吃掉营长（4），并占据它的位置。
lesson-luzhanqi-battle-2-wrong = 你的旅长是 6 级，要进攻数字比它小的。
lesson-luzhanqi-battle-3 = 任何棋子都能夺军旗，夺到就获胜。
lesson-luzhanqi-battle-3-right = 军旗到手。对方无子可走，你也算赢。
lesson-luzhanqi-battle-3-wrong = 军旗就在正前方的大本营里。

## luzhanqi/railways

lesson-luzhanqi-railways = 铁路
lesson-luzhanqi-railways-1 = 在粗线的铁路上，棋子沿直线想走多远就走多远。请从远处进攻。
lesson-luzhanqi-railways-1-right = 畅通的铁路，能从棋盘一头威胁到另一头。
lesson-luzhanqi-railways-1-wrong = 沿左边一直向上，走到敌子上。
lesson-luzhanqi-railways-2 = 只有工兵能在铁路上拐弯，也只有工兵能挖地雷。请两样一起做。
lesson-luzhanqi-railways-2-right = 工兵打仗最弱，可要接近有地雷保护的军旗，少不了它。
lesson-luzhanqi-railways-2-wrong = 先选工兵，再选军旗旁边的地雷。

## luzhanqi/bombs

lesson-luzhanqi-bombs = 炸弹与行营
lesson-luzhanqi-bombs-1 = 炸弹和遇到的任何棋子同归于尽。请把它用在刀刃上。
lesson-luzhanqi-bombs-1-right = 用炸弹换司令，是最划算的交换。
lesson-luzhanqi-bombs-1-wrong = 一局只有两枚炸弹，要对准级别最高的。
lesson-luzhanqi-bombs-2 = 你的军长被司令盯上了。圆形行营里的棋子不会被攻击，快躲进去。
lesson-luzhanqi-bombs-2-right = 行营有八条路，也是出击的好据点。
lesson-luzhanqi-bombs-2-wrong = 向斜后方走一步，进入一个圆圈。

## luzhanqi/secrets

lesson-luzhanqi-secrets = 暗棋与翻棋
lesson-luzhanqi-secrets-1 = 暗棋里只能看到自己的棋子。用团长进攻前面的棋子，试探一下。
lesson-luzhanqi-secrets-1-right = 你只知道谁被拿掉了。它吃了团长，所以至少是旅长。对局中点一下敌子，就能记下猜测。
lesson-luzhanqi-secrets-1-wrong = 用团长向正前方进攻。
lesson-luzhanqi-secrets-2 = 翻棋开局时所有棋子都扣着。每回合可以走一步，或翻开任意一枚。请翻一枚。
lesson-luzhanqi-secrets-2-right = 第一枚翻出什么颜色，你就执什么颜色。暗子会挡路，也不能被攻击。

## tank-mule-lion/care

lesson-tank-mule-lion-care = 先看清再走
lesson-tank-mule-lion-care-1 = 每走一步之前，先问三个问题。第一：有没有可以白吃的子？
lesson-tank-mule-lion-care-1-right = 对方吃不回来，这个丁是白吃的。
lesson-tank-mule-lion-care-1-wrong = 沿着车所在的横线，看三步远的地方。
lesson-tank-mule-lion-care-2 = 第二：对方能吃我什么？你的勇正被捉，去吃对方也会被吃回来。请把它救走。
lesson-tank-mule-lion-care-2-right = 会被白吃的子，就要及时躲开。现在它安全了。
lesson-tank-mule-lion-care-2-wrong = 让圈出的勇横走一步，躲开对方。
lesson-tank-mule-lion-care-3 = 第三：我吃了以后，对方能不能吃回来？车能吃到两个丁，请吃没有保护的那个。
lesson-tank-mule-lion-care-3-right = 吃另一个，就是用车换丁了。
lesson-tank-mule-lion-care-3-wrong = 圈出的丁保护着它前面的丁。请吃左边那个。
