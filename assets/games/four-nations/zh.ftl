## The game

game-four-nations = 四国军棋
game-four-nations-aim = 与对面的队友联手，夺取两家敌人的军旗。
game-four-nations-scope = 2 或 4 人  ·  30 分钟
game-four-nations-worth = { $amount } 个排长

## Options

option-four-nations-mode = 玩法
option-four-nations-mode-help = 四暗只能看到自己的棋子。双明还能看到队友的棋子。
option-four-nations-mode-hidden = 四暗
option-four-nations-mode-partners = 双明
option-four-nations-mode-open = 全明
option-four-nations-players = 人数
option-four-nations-players-help = 四人时二对二。两人时相对而坐，左右两翼双方都可以走。
option-four-nations-skips = 跳过
option-four-nations-skips-help = 是否可以跳过一手，超时也算跳过。第五次跳过就出局。
option-four-nations-skips-off = 关

## Positions that cannot be read

piece-seat-and-letter = 1 到 { $seats } 的座位号，后跟字母 MGDBRTCPEXLF 之一
position-no-flag = 第 { $seat } 方有棋子却没有军旗
position-seat-is-out = 第 { $seat } 方没有棋子，不能轮到它走
position-passes = passes 需要 skips=5 和 { $seats } 个数，未出局一方的数要小于 5，而不是 { $given }

## Replay files that cannot be read

jgs-no-header = 这个 .jgs 复盘文件在第一步之前就结束了，文件不完整
jgs-cut-short = 这个 .jgs 复盘文件不完整：应有 { $expected } 条记录，只有 { $found } 条
jgs-players = .jgs 复盘文件应是 2 人或 4 人的，而不是 { $given } 人
jgs-army = 这个 .jgs 复盘文件里第 { $seat } 方的布局有误：{ $cause }
jgs-event = 这个 .jgs 复盘文件的第 { $number } 条记录有误：{ $cause }
jgs-illegal = 不能走 { $text }：{ $cause }
jgs-unknown-event = 无法识别这条记录
jgs-off-board = 它指向的位置不在棋盘上
jgs-wrong-battle = 交战结果与布局不符
jgs-wrong-exit = 出局的一方与着法不符
jgs-wrong-turn = 这时轮到另一方走
jgs-wrong-end = 结果与着法不符
jgs-no-end = 缺少结束对局的记录

## Lesson: teams

lesson-four-nations-teams = 二对二
lesson-four-nations-teams-1 = 你执红方，对面的黄方是你的队友。棋子沿线走一步，或沿铁路直行。请走你的旅长。
lesson-four-nations-teams-1-right = 按逆时针轮流走棋：你、蓝方、黄方、绿方。
lesson-four-nations-teams-2 = 走到敌子上就是进攻。级别高的获胜，同级则同归于尽。请进攻你打得过的那个。
lesson-four-nations-teams-2-right = 旅长（6）吃掉营长（4）。队友的棋子只会挡路，不能进攻。
lesson-four-nations-teams-2-wrong = 你的旅长是 6 级，要进攻右边那个数字比它小的。
lesson-four-nations-teams-3 = 任何棋子都能夺军旗。请夺取蓝方的军旗。
lesson-four-nations-teams-3-right = 蓝方出局，全军撤下。绿方独自继续；两家都出局，你们就赢了。
lesson-four-nations-teams-3-wrong = 军旗在大本营里，就在你的连长右边。

## Lesson: curves

lesson-four-nations-curves = 弯道
lesson-four-nations-curves-1 = 相邻两家的边线由弯道相连，弯道算作直行。请绕过弯道进攻。
lesson-four-nations-curves-1-right = 左右两家一步就能打到你的边线，你打他们也一样。
lesson-four-nations-curves-1-wrong = 先选你的师长，再选右边的敌子。
lesson-four-nations-curves-2 = 在中央只有工兵能拐弯，也只有工兵能挖地雷。请把两件事一起做了。
lesson-four-nations-curves-2-right = 这下大家都知道它是工兵了，所以值得时才拐弯。
lesson-four-nations-curves-2-wrong = 先选工兵，再选蓝方军旗前的地雷。

## Lesson: partner

lesson-four-nations-partner = 支援队友
lesson-four-nations-partner-1 = 蓝方的旅长就要突破到队友的军旗前了。边线纵贯整个棋盘，快去救援。
lesson-four-nations-partner-1-right = 队友出局后就不再走棋，所以队友的军旗几乎和你的一样重要。
lesson-four-nations-partner-1-wrong = 让军长沿右边线直上，吃掉那个旅长。
lesson-four-nations-partner-2 = 绿方的司令绕过弯道就能打到你的军长。行营里的棋子不能被进攻，快躲进去。
lesson-four-nations-partner-2-right = 到你下一次走棋之前有两个敌人要走，左右都要看。
lesson-four-nations-partner-2-wrong = 向右走一步，进入圆圈。

## Lesson: secrets

lesson-four-nations-secrets = 判断暗子
lesson-four-nations-secrets-1 = 通常你只能看到自己的棋子，连队友的也看不到。用团长进攻弯道那头的棋子，试探一下。
lesson-four-nations-secrets-1-right = 它吃掉了团长（5），所以至少是旅长（6），或者是地雷。对局中选任何一枚暗子，就能看到已经确定的情况，还能标记猜测。
lesson-four-nations-secrets-1-wrong = 用团长绕过弯道进攻。
lesson-four-nations-secrets-2 = 假设这枚棋子刚吃掉你的军长，那它一定是司令。炸弹能与任何棋子同归于尽。
lesson-four-nations-secrets-2-right = 司令阵亡，军旗就要亮出来。现在你和队友都知道该往哪里打了。
lesson-four-nations-secrets-2-wrong = 让炸弹绕过弯道去炸它。
