## The game

game-luzhanqi = 军棋（陆战棋）
game-luzhanqi-aim = 沿铁路杀进敌阵，夺取对方的军旗。
game-luzhanqi-scope = 2 人  ·  20 分钟
game-luzhanqi-worth = { $amount } 个排长

## Pieces

kind-marshal = 司令
kind-marshal-how = 能吃级别比它低的棋子
kind-general = 军长
kind-general-how = 能吃级别比它低的棋子
kind-division = 师长
kind-division-how = 能吃级别比它低的棋子
kind-brigade = 旅长
kind-brigade-how = 能吃级别比它低的棋子
kind-regiment = 团长
kind-regiment-how = 能吃级别比它低的棋子
kind-battalion = 营长
kind-battalion-how = 能吃级别比它低的棋子
kind-company = 连长
kind-company-how = 能吃级别比它低的棋子
kind-platoon = 排长
kind-platoon-how = 能吃级别比它低的棋子
kind-engineer = 工兵
kind-engineer-how = 能挖地雷，在铁路上能拐弯
kind-bomb = 炸弹
kind-bomb-how = 与遇到的任何棋子同归于尽
kind-mine = 地雷
kind-mine-how = 不能移动，只怕工兵和炸弹
kind-flag = 军旗
kind-flag-how = 不能移动，任何棋子都能夺它

## Options

option-luzhanqi-mode = 玩法
option-luzhanqi-mode-help = 暗棋只能看到自己的棋子。翻棋全部扣放洗乱，每回合可以翻开一枚。
option-luzhanqi-mode-open = 明棋
option-luzhanqi-mode-hidden = 暗棋
option-luzhanqi-mode-flip = 翻棋
option-luzhanqi-mines = 地雷
option-luzhanqi-mines-help = 地雷炸掉来犯的棋子后是否还在。
option-luzhanqi-mines-stay = 炸后保留
option-luzhanqi-mines-spent = 同归于尽
option-luzhanqi-reserve = 预备队
option-luzhanqi-reserve-help = 己方损失一颗地雷后，另一个大本营里的棋子可以出动。
option-luzhanqi-reserve-on = 开
option-luzhanqi-reserve-off = 关
option-luzhanqi-marshal = 司令阵亡
option-luzhanqi-marshal-help = 司令阵亡后是否必须亮出军旗。
option-luzhanqi-marshal-shows-flag = 亮出军旗
option-luzhanqi-marshal-secret = 不亮旗
option-luzhanqi-flag = 何时可夺旗
option-luzhanqi-flag-help = 是否要先挖完一方的地雷，才能夺它的军旗。
option-luzhanqi-flag-after-mines = 挖完地雷
option-luzhanqi-flag-any-time = 随时

## Other names and reasons

ready-made-balanced = 均衡
ready-made-fortress = 固守
ready-made-spearhead = 突击
ready-made-decoy = 疑兵

## Lesson: battle

lesson-luzhanqi-battle = 走子、交战、夺旗
lesson-luzhanqi-battle-1 = 你执红方。棋子沿任何一条线走一步。请走你的旅长。
lesson-luzhanqi-battle-1-right = 细线是公路，每次只能走一步。
lesson-luzhanqi-battle-2 = 走到敌子上就是进攻。级别高的获胜，同级则同归于尽。请进攻你打得过的那个。
lesson-luzhanqi-battle-2-right = 旅长（6）吃掉营长（4），并占据它的位置。
lesson-luzhanqi-battle-2-wrong = 你的旅长是 6 级，要进攻数字比它小的。
lesson-luzhanqi-battle-3 = 任何棋子都能夺军旗，夺到就获胜。
lesson-luzhanqi-battle-3-right = 军旗到手。对方无子可走，你也算赢。
lesson-luzhanqi-battle-3-wrong = 军旗就在正前方的大本营里。

## Lesson: railways

lesson-luzhanqi-railways = 铁路
lesson-luzhanqi-railways-1 = 在粗线的铁路上，棋子沿直线想走多远就走多远。请从远处进攻。
lesson-luzhanqi-railways-1-right = 畅通的铁路，能从棋盘一头威胁到另一头。
lesson-luzhanqi-railways-1-wrong = 沿左边一直向上，走到敌子上。
lesson-luzhanqi-railways-2 = 只有工兵能在铁路上拐弯，也只有工兵能挖地雷。请两样一起做。
lesson-luzhanqi-railways-2-right = 工兵打仗最弱，可要接近有地雷保护的军旗，少不了它。
lesson-luzhanqi-railways-2-wrong = 先选工兵，再选军旗旁边的地雷。

## Lesson: bombs

lesson-luzhanqi-bombs = 炸弹与行营
lesson-luzhanqi-bombs-1 = 炸弹和遇到的任何棋子同归于尽。请把它用在刀刃上。
lesson-luzhanqi-bombs-1-right = 用炸弹换司令，是最划算的交换。
lesson-luzhanqi-bombs-1-wrong = 一局只有两枚炸弹，要对准级别最高的。
lesson-luzhanqi-bombs-2 = 你的军长被司令盯上了。圆形行营里的棋子不会被攻击，快躲进去。
lesson-luzhanqi-bombs-2-right = 行营有八条路，也是出击的好据点。
lesson-luzhanqi-bombs-2-wrong = 向斜后方走一步，进入一个圆圈。

## Lesson: secrets

lesson-luzhanqi-secrets = 暗棋与翻棋
lesson-luzhanqi-secrets-1 = 暗棋里只能看到自己的棋子。用团长进攻前面的棋子，试探一下。
lesson-luzhanqi-secrets-1-right = 你只知道谁被拿掉了。它吃了团长，所以至少是旅长。对局中点一下敌子，就能记下猜测。
lesson-luzhanqi-secrets-1-wrong = 用团长向正前方进攻。
lesson-luzhanqi-secrets-2 = 翻棋开局时所有棋子都扣着。每回合可以走一步，或翻开任意一枚。请翻一枚。
lesson-luzhanqi-secrets-2-right = 第一枚翻出什么颜色，你就执什么颜色。暗子会挡路，也不能被攻击。
