## The game

game-tank-mule-lion = 坦骡狮棋
game-tank-mule-lion-aim = 棋子走法与吃法不同，将死对方即胜。
game-tank-mule-lion-scope = 2 人  ·  30 分钟
game-tank-mule-lion-worth = { $amount } 个丁

## Pieces

kind-pawn = 勇（丁）
kind-pawn-how = 向前或向两侧走一步，吃法相同
kind-lion = 狮
kind-lion-how = 走“田”或“用”，只能用“用”字吃子
kind-mule = 骡
kind-mule-how = 走“日”或“目”，只能用“目”字吃子
kind-tank = 坦
kind-tank-how = 横竖斜最多走三步，三步之内隔一子吃子
kind-vehicle = 车
kind-vehicle-how = 横竖最多走三步，吃两三步外的子，不能吃紧邻的子
kind-guard = 卫
kind-guard-how = 沿宫内斜线走一或两步，吃法相同
kind-king = 君（郡）
kind-king-how = 在宫内横竖走一步，或斜穿斜线，不能沿斜线走

## Lesson: pawns

lesson-tank-mule-lion-pawns = 目标与勇丁
lesson-tank-mule-lion-pawns-1 = 你执红方。和象棋一样，将死对方就获胜。指向任一棋子，可以查看它的走法。
lesson-tank-mule-lion-pawns-2 = 勇（丁）向前或向两侧走一步，不能后退。请走一步。
lesson-tank-mule-lion-pawns-2-right = 河界对任何棋子都没有影响。
lesson-tank-mule-lion-pawns-2-wrong = 请走勇，不要走君。
lesson-tank-mule-lion-pawns-3 = 走到对方棋子上就吃掉它。请吃掉黑方的丁。
lesson-tank-mule-lion-pawns-3-right = 勇的吃法和走法一样。其他棋子大多不是这样，后面几课会讲。
lesson-tank-mule-lion-pawns-3-wrong = 它就在你的勇旁边。

## Lesson: wheels

lesson-tank-mule-lion-wheels = 车与坦
lesson-tank-mule-lion-wheels-1 = 车横竖最多走三步。它只能吃两三步外的子，不能吃紧邻的。请吃一个丁。
lesson-tank-mule-lion-wheels-1-right = 所以贴着车站，反而最安全。
lesson-tank-mule-lion-wheels-1-wrong = 旁边那个吃不到，吃远处那个。
lesson-tank-mule-lion-wheels-2 = 坦横竖斜最多走三步。吃子时必须正好隔一个子，敌我都行。请吃一个丁。
lesson-tank-mule-lion-wheels-2-right = 中间那个子就是炮架，和象棋的炮一样。
lesson-tank-mule-lion-wheels-2-wrong = 坦要有炮架。沿斜线看，隔着你自己的勇。

## Lesson: beasts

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

## Lesson: palace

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

## Lesson: care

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
