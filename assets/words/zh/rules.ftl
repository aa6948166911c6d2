## Parts of sentences

verbatim = { $text }
sentence = { $clause }。
io =
    { $kind ->
        [NotFound] 找不到这个文件
        [PermissionDenied] 没有权限
        [AlreadyExists] 已有同名文件
        [StorageFull] 存储空间已满
        [ReadOnlyFilesystem] 存储位置是只读的
        [NotADirectory] 路径中有一段不是文件夹
        [IsADirectory] 这是文件夹，不是文件
       *[other] 系统报告：{ $cause }
    }

## Games

game-chinese-checkers = 跳棋
game-chinese-checkers-aim = 抢先把自己的棋子全部跳进对面的角。
game-chinese-checkers-scope = 1 至 6 人  ·  20 分钟
game-peg-solitaire = 独立钻石
game-peg-solitaire-aim = 跳一颗，取一颗，直到只剩最后一颗。
game-peg-solitaire-scope = 1 人  ·  5 分钟
game-two-eats-one = 二吃一
game-two-eats-one-aim = 两子连成一线顶住对方一子，就能吃掉它。
game-two-eats-one-scope = 2 人  ·  5 分钟
game-sheep-and-tigers = 羊虎斗
game-sheep-and-tigers-aim = 两只虎要吃光羊群，羊群要把虎围死。
game-sheep-and-tigers-scope = 2 人  ·  15 分钟
game-tank-mule-lion = 坦骡狮棋
game-tank-mule-lion-aim = 棋子走法与吃法不同，将死对方即胜。
game-tank-mule-lion-scope = 2 人  ·  30 分钟
game-pong-hau-ki = 憋死牛
game-pong-hau-ki-aim = 挪动两颗棋子，把对方憋得无路可走。
game-pong-hau-ki-scope = 2 人  ·  1 分钟
game-luzhanqi = 军棋（陆战棋）
game-luzhanqi-aim = 沿铁路杀进敌阵，夺取对方的军旗。
game-luzhanqi-scope = 2 人  ·  20 分钟

## The computer's characters, who are fictional

character-doudou = 豆豆
character-niuniu = 妞妞
character-xiaohu = 小虎
character-afu = 阿福
character-auntie-wang = 王阿姨
character-cook-lu = 鲁师傅
character-xiaolin = 小林
character-postman-ma = 老马
character-doctor-bai = 白大夫
character-xiaofeng = 小凤
character-teacher-su = 苏老师
character-boatman-jiang = 江伯
character-keeper-qian = 钱掌柜
character-storyteller-liu = 柳先生
character-granny-mei = 梅婆婆
character-master-yun = 云老先生

## Pieces

kind-tiger = 虎
kind-tiger-how = 沿线走一步，或跳过羊并吃掉一只
kind-sheep = 羊
kind-sheep-how = 沿线走一步到空位，每次只走一只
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
ready-made-balanced = 均衡
ready-made-fortress = 固守
ready-made-spearhead = 突击
ready-made-decoy = 疑兵
opening-inward = “响尾蛇”或“十字毛虫”开局
opening-inward-short = “响尾蛇”开局
opening-outward-short = “小队”开局
opening-outward = “小队”开局
rating-genius = 天才
rating-master = 大师
rating-top-class = 尖子
rating-clever = 聪明
rating-very-good = 很好
rating-good = 颇好
rating-fair = 一般

## Options. A number that has no message is shown as it is

option-chinese-checkers-players = 人数
option-chinese-checkers-players-help = 单人玩法叫“穿越”：用最少的步数从下方走到上方。
option-chinese-checkers-players-1 = 单人
option-chinese-checkers-first = 谁先走
option-chinese-checkers-first-help = 先走的一方。
option-chinese-checkers-direction = 行棋顺序
option-chinese-checkers-direction-help = 轮流行棋的方向。
option-chinese-checkers-direction-clockwise = 顺时针
option-chinese-checkers-direction-counter-clockwise = 逆时针
option-chinese-checkers-teams = 组队
option-chinese-checkers-teams-help = 对面两家结为一队。先走完的一家接着走队友的棋子。
option-chinese-checkers-teams-none = 不组队
option-chinese-checkers-teams-partners = 对家联手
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
option-chinese-checkers-finish = 下到何时
option-chinese-checkers-finish-help = 决出第一就结束，还是继续决出第二、第三。
option-chinese-checkers-finish-first = 决出第一
option-chinese-checkers-finish-all = 排完名次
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
option-two-eats-one-layout = 每方棋子
option-two-eats-one-layout-help = 每方五子时用更大的棋盘。
option-two-eats-one-layout-six = 六子
option-two-eats-one-layout-four = 四子
option-two-eats-one-layout-five = 五子
option-two-eats-one-lone = 只剩一子
option-two-eats-one-lone-help = 只剩一子的一方是否继续下。
option-two-eats-one-lone-plays = 继续下
option-two-eats-one-lone-loses = 判负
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
needs-more-players = 更多的人
needs-four-players = 4 人或 6 人
needs-two-players = 2 人
needs-english-board = 英式棋盘

## Named sets of house rules

preset-standard = 标准
preset-quick = 快棋
preset-long-hops = 空跳
preset-strict = 严格
preset-online = 网络规则
preset-quick-flip = 快速翻棋

## Positions that cannot be played

position-shape = 应当是用“/”连接的各行，再加一个空格和该走的一方
position-rows = 棋盘有 { $expected } 行，不是 { $found } 行
position-row = 从上数第 { $row } 行应有 { $expected } 个点，不是 { $found } 个
position-seat = 该走的一方应是 1 到 { $seats }，不是 { $given }
position-piece = { $point } 上的 { $given } 不是棋子，棋子应写作{ $expected }
position-no-pieces = 第 { $seat } 方没有棋子
position-too-many = 第 { $seat } 方棋子太多：有 { $found } 枚，最多 { $most } 枚
position-too-many-of = 第 { $seat } 方的{ $name }太多了
position-face-down = { $point } 上的棋子是扣着的，只有翻棋才能这样
position-reserve = { $point } 上的棋子标为预备队，却不在大本营里
position-no-king = 第 { $seat } 方没有君（郡）
position-king-outside = 第 { $seat } 方的君（郡）在宫外
position-kings-facing = 君与郡照面了
position-in-check = 第 { $seat } 方正被将军，却不轮到它走
piece-seat = 数字 1 到 { $seats }
position-two-each = 每方必须正好有两颗棋子
piece-pebble = 数字 1 或 2
piece-animal = 字母 T 或羊的只数
piece-letter = 字母 { $letters } 之一，大小写均可

## Moves that break a rule

refusal-game-over = 这局棋已经结束
refusal-no-piece = 那里没有可走的棋子
refusal-not-yours = 那是别人的棋子
refusal-hemmed-in = 那枚棋子被堵住了，无路可走
refusal-occupied = 那个位置已有棋子，不能落在那里
refusal-no-change = 不能走回原位
refusal-must-move = 只有无子可走时才能停一手
refusal-no-passing = 这种棋不能停一手
refusal-no-placing = 现在不能落子
refusal-no-turning = 那里没有可翻的暗子
refusal-no-chains = 这种棋不能连走，只需写出起点和终点
refusal-off-board = 棋盘上没有这个位置
refusal-no-such-seat = 这一局没有这个座位
refusal-already-out = 这一方已经完成或认输了
refusal-help-partner = 你已经走完了，现在要走队友的棋子
refusal-out-of-reach = 走一步或连跳都到不了那个孔
refusal-step-in-chain = 走和跳不能混用：{ $from }-{ $to } 是走
refusal-not-a-hop = { $from }-{ $to } 不是越过一枚棋子落入空孔的跳法
refusal-stop-in-corner = 除了起点和终点，不能停在别的角里
refusal-closed-corner = 除了起点和终点，不能进入别的角
refusal-not-a-jump = 棋子只能跳过相邻的一颗，落入紧挨其后的空孔
refusal-one-step = 这枚棋子只能沿线走一步
refusal-place-first = 要先把两只虎都放到空位上
refusal-tiger-move = 虎只能沿线走一步，或沿线跳过羊落到它后面
refusal-leg-blocked = 这个方向被别的棋子蹩住了腿
refusal-king-exposed = 这样走会被对方将军
refusal-kings-facing = 君与郡不能在同一条直线上照面
refusal-immobile = 地雷和军旗不能移动
refusal-in-headquarters = 进了大本营的棋子不能再动
refusal-reserve-waits = 损失一颗地雷之后，预备队才能离开大本营
refusal-in-camp = 行营里的棋子不能被攻击
refusal-face-down = 暗子只能翻开，不能走，也不能被攻击
refusal-flag-guarded = 挖完三颗地雷才能夺军旗
refusal-railway-corner = 只有工兵能在铁路上拐弯
refusal-mountains = 山界无路可通
refusal-no-road = 棋子只能沿线走一步，或沿畅通的铁路直行
refusal-wrong-move = { $name }{ $how }

## Moves that cannot be read

notation-unknown-point = 棋盘上没有叫 { $given } 的位置；从上往下各行依次是 { $names }
notation-not-a-move = 走子写作“起点-终点”，落子写作“@位置”，翻子写作“^位置”

## Games that cannot be set up

setup-unknown-game = 没有叫 { $given } 的棋，可选的有：{ $valid }
setup-malformed-option = 选项 { $given } 应写作“名称=取值”
setup-unknown-option = 没有选项 { $given }，可用的有：{ $valid }
setup-no-options = 没有选项 { $given }，这种棋不带任何选项
setup-bad-position = 局面有误：{ $given }
setup-no-position = 这种棋没有固定的开局，需要给出局面
setup-bad-value = 选项 { $key } 不能是 { $given }，可取的值有：{ $valid }
setup-closed-value = 选项 { $key } 在这里不能是 { $given }，那需要{ $needs }；可取的值有：{ $valid }

## Armies that break a rule

army-flag = 军旗必须放在两个大本营之一
army-mine = 地雷只能放在最后两排
army-bomb = 炸弹不能放在第一排
army-camp = 行营开局时要空着，其余每个位置都要有棋子
army-count = 一支军队应有 { $expected } 枚 { $letter }，不是 { $found } 枚
army-shape = 一支军队是六排，每排五个位置
army-other-side = 只能调换自己的棋子

## Layout files that cannot be read

jql-signature = 这不是 .jql 布局文件，那种文件以“QQGame JQL File”开头
jql-length = .jql 布局文件的长度应正好是 { $length } 字节
jql-code = { $given } 不是棋子的编号

## Records that cannot be read

record-too-large = 棋谱最大只能是 1 MiB
record-too-many-moves = 棋谱最多只能有 { $max_moves } 步
record-too-deep = 第 { $given } 行：变着最多只能嵌套 { $max_nesting } 层
record-unclosed = 第 { $line } 行：{ $bracket } 没有闭合
record-unopened = 第 { $line } 行：{ $bracket } 前面没有对应的括号
record-bad-tag = 第 { $given } 行：标签应写作 [名称 "内容"]
record-moves-above-tags = 第 { $line } 行：着法写在了标签上面；请把标签放在最前面
record-guessed-encoding = 文件不是 Unicode 编码，已按 { $encoding } 读取；如果名字显示不对，请另存为 UTF-8
record-misspelt-tag = { $given } 不是标签，不起作用；正确的写法是 { $meant }
record-option-as-tag = { $given } 不是标签，不起作用；选项应写成 [Options "{ $key }=…"]
record-title-skipped = 第 { $line } 行在标签上面，已当作标题跳过
record-early-result = 着法以结果 { $given } 结尾，但对局还没有结束；要结束对局请用 Termination 标签
record-repeated-tag = 第 { $line } 行：{ $name } 标签重复了，一份棋谱只能记一局
record-unknown-format = 本版本能读的格式是 "folkboard { $format_version }"，不是 { $given }
record-newer-link = 这个链接的版本是 { $given }，需要更新的版本才能打开
record-broken-link = 链接不完整或已损坏，请完整复制
record-concealed = 有暗子的棋局要下完才能分享
record-no-game = 没有 [Game "chinese-checkers"] 这样的标签，这不是棋谱
record-bad-move = 第 { $line } 行，第 { $number } 步（{ $text }）：{ $cause }
record-bad-termination = Termination 只能用于未结束的对局，内容是 "agreed"，或 "resigned"、"time" 加一方的编号；现在却是 { $given }

## Flags and links that cannot be followed

flags-move = 第 { $number } 步（{ $text }）：{ $cause }
flags-player-count = 每一方都要有一个 --player：这局棋有 { $seats } 方，却给了 { $given } 个
flags-layout = { $path }：{ $cause }
flags-misplaced-layout = --layout 只能给一次或两次，而且只用于明棋和暗棋的陆战棋

## The goals of puzzles

goal-steps = 走 { $moves } 步棋，比对手多前进 { $steps } 格。
goal-one-peg = 跳 { $jumps } 次，只留下一颗。
goal-win = { $moves } 步之内获胜。
goal-material = 在 { $moves } 步之内尽量得子。

# Why a room refuses a command.
room-not-your-turn = 还没有轮到你
room-outdated = 局面已经变了
room-not-now = 现在不能这样做
room-too-long = 太长了，不是一步棋
