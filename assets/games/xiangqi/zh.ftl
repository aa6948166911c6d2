## The game

game-xiangqi = 象棋
game-xiangqi-aim = 楚河汉界，车马炮齐出，将死对方即胜。
game-xiangqi-scope = 2 人  ·  30 分钟
game-xiangqi-worth = { $amount } 个兵

## Pieces

kind-xiangqi-general = 帅（将）
kind-xiangqi-general-how = 在九宫内横竖走一步
kind-xiangqi-advisor = 仕（士）
kind-xiangqi-advisor-how = 在九宫内沿斜线走一步
kind-xiangqi-elephant = 相（象）
kind-xiangqi-elephant-how = 走“田”字，象眼不能被塞，也不能过河
kind-xiangqi-horse = 马
kind-xiangqi-horse-how = 走“日”字，马腿不能被蹩
kind-xiangqi-chariot = 车
kind-xiangqi-chariot-how = 横竖直走，远近不限，不能越子
kind-xiangqi-cannon = 炮
kind-xiangqi-cannon-how = 走法同车，吃子时必须正好隔一个子
kind-xiangqi-soldier = 兵（卒）
kind-xiangqi-soldier-how = 向前走一步，过河后还可以横走

## Lesson: chariots

lesson-xiangqi-chariots = 目标、车与兵
lesson-xiangqi-chariots-1 = 你执红方。捉住上方圈出的黑将就赢了。棋子放在线的交叉点上，指向任一棋子可以查看它的走法。
lesson-xiangqi-chariots-2 = 车是最强的棋子，横竖直走，远近不限。走到对方棋子上就吃掉它。请吃掉黑卒。
lesson-xiangqi-chariots-2-right = 车不能越子，所以要占通畅的路。
lesson-xiangqi-chariots-2-wrong = 让车沿直线往前开。
lesson-xiangqi-chariots-3 = 兵一次向前走一步，永远不能后退。请让它过河。
lesson-xiangqi-chariots-3-right = 过了河的兵身价倍增，下一步就知道为什么。
lesson-xiangqi-chariots-3-wrong = 请把兵往前走一步。
lesson-xiangqi-chariots-4 = 过河以后，兵还可以左右横走。请吃掉黑马。
lesson-xiangqi-chariots-4-right = 兵不会升变，到了底线就只能横走了。
lesson-xiangqi-chariots-4-wrong = 黑马就在兵的旁边。

## Lesson: horses

lesson-xiangqi-horses = 马与炮
lesson-xiangqi-horses-1 = 马走“日”：先直走一步，再向外斜走一步。请吃掉黑卒。
lesson-xiangqi-horses-1-right = 四周没有阻挡时，马有八个落点，这叫“八面威风”。
lesson-xiangqi-horses-1-wrong = 向上两格，再向右一格。
lesson-xiangqi-horses-2 = 马直走的那一步上如果有子，这个方向就走不了，叫“蹩马腿”。请吃掉马吃得到的那个子。
lesson-xiangqi-horses-2-right = 自己的棋子一样会蹩马腿。
lesson-xiangqi-horses-2-wrong = 你的兵蹩住了向上的路，往右跳。
lesson-xiangqi-horses-3 = 炮不吃子时，走法和车一样。请把炮平到圈出的位置。
lesson-xiangqi-horses-3-right = 炮吃子的方法就大不一样了。
lesson-xiangqi-horses-3-wrong = 让炮横着走到中路。
lesson-xiangqi-horses-4 = 炮吃子必须正好隔一个子，敌我都行，这个子叫“炮架”。请用炮吃一个子。
lesson-xiangqi-horses-4-right = 炮架和被吃的子，离多远都可以。
lesson-xiangqi-horses-4-wrong = 炮和黑卒之间没有炮架。隔着自己的兵打过去。

## Lesson: palace

lesson-xiangqi-palace = 帅、仕与相
lesson-xiangqi-palace-1 = 帅每次横竖走一步，不能走出画着斜线的九宫。请走一步帅。
lesson-xiangqi-palace-1-right = 帅只有这九个点可去，所以要有人保护。
lesson-xiangqi-palace-1-wrong = 请把帅走到一个圆点上。
lesson-xiangqi-palace-2 = 仕沿九宫里的斜线走一步。请吃掉闯进来的卒。
lesson-xiangqi-palace-2-right = 仕也不能走出九宫。
lesson-xiangqi-palace-2-wrong = 让仕往右上方走一步。
lesson-xiangqi-palace-3 = 相走“田”，也就是斜走两格。田字中心有子就走不过去，叫“塞象眼”。请吃掉相吃得到的那个子。
lesson-xiangqi-palace-3-right = 象眼被塞住，黑马就吃不到了。
lesson-xiangqi-palace-3-wrong = 左边的象眼被塞住了，往右飞。
lesson-xiangqi-palace-4 = 相不能过河。请把它飞回来。
lesson-xiangqi-palace-4-right = 仕相守家，车马炮兵出去进攻。
lesson-xiangqi-palace-4-wrong = 请把相走到一个圆点上。

## Lesson: check

lesson-xiangqi-check = 将军与将死
lesson-xiangqi-check-1 = 走一步棋威胁吃掉对方的将，叫“将军”。请用车将军。
lesson-xiangqi-check-1-right = 黑方必须先“应将”，别的都顾不上了。
lesson-xiangqi-check-1-wrong = 把车开到黑将所在的直线或横线上。
lesson-xiangqi-check-2 = 现在轮到你被将军了。可以吃掉将军的子，可以垫一个子挡住，也可以把帅走开。请任选一种。
lesson-xiangqi-check-2-right = 走完以后帅还被将着，这样的棋是不允许的。
lesson-xiangqi-check-3 = 黑炮拿你的仕当炮架将军。对付炮还有第四种办法：拆掉炮架。
lesson-xiangqi-check-3-right = 再垫一个子，让中间有两个子，也能解将。
lesson-xiangqi-check-3-wrong = 把仕从中路走开。
lesson-xiangqi-check-4 = 将帅不能在同一条直线上直接照面，所以你的帅封住了中路。将军而对方无法应将，就是“将死”。请一步将死黑方。
lesson-xiangqi-check-4-right = 将死了！这种杀法叫“白脸将”。
lesson-xiangqi-check-4-wrong = 把车平到黑将所在的直线上。
lesson-xiangqi-check-5 = 轮到走却无棋可走，即使没被将军也算输，叫“困毙”。请让黑方无棋可走。
lesson-xiangqi-check-5-right = 你赢了。在国际象棋里，这却要算和棋。
lesson-xiangqi-check-5-wrong = 帅已经封住中路，再用兵看住黑将前面的那个点。

## Lesson: care

lesson-xiangqi-care = 先看清再走
lesson-xiangqi-care-1 = 每走一步之前，先看看有没有白吃的子。黑方有个子没人保护，请吃掉它。
lesson-xiangqi-care-1-right = 炮打得远，凡是有炮架的线都要看一看。
lesson-xiangqi-care-1-wrong = 顺着炮所在的直线，越过黑卒往前看。
lesson-xiangqi-care-2 = 再看看对方能吃你什么。黑车正捉着你的马，请把马跳到安全的地方。
lesson-xiangqi-care-2-right = 没有保护的子叫“无根子”，被捉时要及时处理。
lesson-xiangqi-care-2-wrong = 把马跳到黑车吃不到的地方。
lesson-xiangqi-care-3 = 最后想一想，吃了以后对方能不能吃回来。车能吃马，也能吃卒，请吃没有保护的那个。
lesson-xiangqi-care-3-right = 一车约抵两马，吃马就亏了。
lesson-xiangqi-care-3-wrong = 圈出的黑车保护着马。请吃卒。
lesson-xiangqi-care-4 = 一步棋造成两个威胁，往往就能得子。请跳马将军，同时捉车。
lesson-xiangqi-care-4-right = 黑方只能先应将。
lesson-xiangqi-care-4-wrong = 找一个能同时踩到两个圈出棋子的位置。
lesson-xiangqi-care-5 = 现在吃掉黑车。
lesson-xiangqi-care-5-right = 这叫“抽将”。也要提防对方来这一手。
lesson-xiangqi-care-5-wrong = 马可以跳到角上。

## Lesson: cannon-mates

lesson-xiangqi-cannon-mates = 炮的杀法
lesson-xiangqi-cannon-mates-1 = 常见的杀法都有名字。“重炮”：一个炮给另一个炮当炮架。请一步将死。
lesson-xiangqi-cannon-mates-1-right = 黑方垫什么子，都会成为前炮的炮架。
lesson-xiangqi-cannon-mates-1-wrong = 把两个炮都摆到中路。
lesson-xiangqi-cannon-mates-2 = “马后炮”：马已经看住了黑将的左右两边。请一步将死。
lesson-xiangqi-cannon-mates-2-right = 马既封住了退路，又当了炮架。
lesson-xiangqi-cannon-mates-2-wrong = 把炮平到马的后面。
lesson-xiangqi-cannon-mates-3 = “闷宫”：黑方的两个士互相挡了路。请借士当炮架。
lesson-xiangqi-cannon-mates-3-right = 士挪不开，将也离不开底线。
lesson-xiangqi-cannon-mates-3-wrong = 把炮沉到底线。
lesson-xiangqi-cannon-mates-4 = “铁门栓”：中炮镇住了士和象，哪个一动都会被将军。请用车将死。
lesson-xiangqi-cannon-mates-4-right = 士不能吃车；将去吃车，就和你的帅照面了。
lesson-xiangqi-cannon-mates-4-wrong = 把车开到底线，紧贴着黑将。

## Lesson: chariot-mates

lesson-xiangqi-chariot-mates = 车马的杀法
lesson-xiangqi-chariot-mates-1 = “双车错”：一个车封住一条线，另一个车在相邻的线上将军。请一步将死。
lesson-xiangqi-chariot-mates-1-right = 俗话说“缺士怕双车”。
lesson-xiangqi-chariot-mates-1-wrong = 上面的车不要动，把另一个车沉到底线。
lesson-xiangqi-chariot-mates-2 = “卧槽马”：马跳到圈出的位置将军。你的车已经守住了黑将的出路。请一步将死。
lesson-xiangqi-chariot-mates-2-right = 对方的马靠近卧槽位时，可要当心。
lesson-xiangqi-chariot-mates-2-wrong = 把马跳到圈出的位置。
lesson-xiangqi-chariot-mates-3 = “钓鱼马”：马同时看住了两个圈出的点。请用车将死。
lesson-xiangqi-chariot-mates-3-right = 杀法大多如此：一个子控制，另一个子将军。
lesson-xiangqi-chariot-mates-3-wrong = 把车沉到底线将军。

## Lesson: opening

lesson-xiangqi-opening = 学一个开局
lesson-xiangqi-opening-1 = 最常见的第一步是“当头炮”。请把右边的炮平到中路。
lesson-xiangqi-opening-1-right = 炮隔着中兵瞄准了中卒。黑方跳马保卒：“当头炮，马来跳”。
lesson-xiangqi-opening-1-wrong = 请照箭头走。
lesson-xiangqi-opening-2 = 把右边的马往中间跳出来。
lesson-xiangqi-opening-2-right = 马保护了中兵，也给车让出了路。
lesson-xiangqi-opening-2-wrong = 把 h1 的马跳到 g3。
lesson-xiangqi-opening-3 = “三步不出车，必定要输棋”。把车平到炮和马让出来的那条线上。
lesson-xiangqi-opening-3-right = 黑方两马并排保护中卒，这叫“屏风马”。
lesson-xiangqi-opening-3-wrong = 把 i1 的车平到 h1。
lesson-xiangqi-opening-4 = 左马将要跳到 c3，前面的兵会蹩住马腿。请先挺起这个兵。
lesson-xiangqi-opening-4-right = 黑方也挺卒活马。这就是“中炮对屏风马”：双方都尽快出子，不反复走同一个子。
lesson-xiangqi-opening-4-wrong = 把 c4 的兵挺到 c5。

## Lesson: reading

lesson-xiangqi-reading = 看懂棋谱
lesson-xiangqi-reading-1 = 棋谱把直线从各自的右手边数起，红方写一到九，黑方写１到９，就印在棋盘两端。“炮二平五”是二路炮横走到五路。请走这步棋。
lesson-xiangqi-reading-1-right = 黑方应的是“马８进７”：８路马向前跳到７路。
lesson-xiangqi-reading-1-wrong = 二路是你右手边第二条线，五路是中路。
lesson-xiangqi-reading-2 = “进”是向前，“退”是向后。直着走的棋子，最后一个数是步数。请走“车一进一”。
lesson-xiangqi-reading-2-right = 黑方走了“车９平８”。
lesson-xiangqi-reading-2-wrong = 把右边的车向前走一步。
lesson-xiangqi-reading-3 = 马、相、仕斜着走，最后一个数是落在哪一路。请走“马二进三”。
lesson-xiangqi-reading-3-right = 着法列表可以这样显示，你也可以这样输入着法。
lesson-xiangqi-reading-3-wrong = 右边的马向前跳到右数第三条线上。
