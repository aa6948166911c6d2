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
blocks-misshapen = { $point } 上的 { $letter } 拼不成 { $width }×{ $height } 的完整木块
blocks-too-many = 写作 { $letter } 的木块太多了，最多 { $most } 个
blocks-missing = 缺少木块 { $letter }
position-no-pieces = 第 { $seat } 方没有棋子
position-too-many = 第 { $seat } 方棋子太多：有 { $found } 枚，最多 { $most } 枚
position-too-many-of = 第 { $seat } 方的{ $name }太多了
position-face-down = { $point } 上的棋子是扣着的，只有翻棋才能这样
position-reserve = { $point } 上的棋子标为预备队，却不在大本营里
position-no-king = 第 { $seat } 方没有主帅
position-king-outside = 第 { $seat } 方的主帅在宫外
position-kings-facing = 双方主帅照面了
position-in-check = 第 { $seat } 方正被将军，却不轮到它走
piece-seat = 数字 1 到 { $seats }
piece-animal = 字母 T 或羊的只数
piece-letter = 字母 { $letters } 之一，大小写均可
piece-either = “{ $first }”或“{ $second }”
position-too-few = 第 { $seat } 方棋子太少：只有 { $found } 枚，而这种棋不吃子，应有 { $total } 枚

## Moves that break a rule

refusal-game-over = 这局棋已经结束
refusal-no-piece = 那里没有可走的棋子
rule-blocks-wedged = 这个木块被卡住了，滑不动
rule-blocks-no-way = 没有空路让木块滑到那里
rule-blocks-anchor = 起点要写木块左下角的那一格
rule-blocks-no-lifting = 木块不能拿出来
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
refusal-leg-blocked = 这个方向被别的棋子挡住了（蹩腿或塞眼）
refusal-king-exposed = 这样走会被对方将军
refusal-kings-facing = 双方主帅不能在同一条直线上照面
refusal-general-exposed = 这样走会被对方将军
refusal-generals-facing = 将帅不能在同一条直线上照面
refusal-outranked = 只能吃同级或更小的棋子；最小的能吃最大的，最大的不能吃它
refusal-across-bank = 水里和岸上的棋子不能互吃
refusal-cannot-swim = 这枚棋子不能下水
refusal-swimmer-in-the-way = 水里有棋子挡路，跳不过去
refusal-own-den = 不能进入自己的兽穴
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
refusal-hand-first = 手里的棋子要先摆完，才能走子
refusal-barred-first = 第一颗棋子不能放在那里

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
flags-misplaced-layout = --layout 每方最多给一次，而且只用于四国军棋，以及明棋和暗棋的陆战棋

## The goals of puzzles

goal-steps = 走 { $moves } 步棋，比对手多前进 { $steps } 格。
goal-in-moves = { $aim }最少要 { $moves } 步。
goal-one-peg = 跳 { $jumps } 次，只留下一颗。
goal-win = { $moves } 步之内获胜。
goal-material = 在 { $moves } 步之内尽量得子。

# Why a room refuses a command.
room-not-your-turn = 还没有轮到你
room-outdated = 局面已经变了
room-not-now = 现在不能这样做
room-too-long = 太长了，不是一步棋

## Games of points and lines

position-field = 本棋的局面里不能写{ $given }
position-nothing-owed = 局面里待提的子不存在
position-pinned = 只有手里还有子时，才会有被压的子
refusal-no-removing = 现在不能提子
refusal-remove-first = 要先选一枚对方的棋子吃掉
refusal-protected = 那枚棋子已经成形；只要还有没成形的子，就不能吃它
refusal-not-caught = 刚才那一步没有捉住那枚棋子
refusal-pinned = 那枚棋子被压住了：它是死子，只占着位置
refusal-not-a-pair = 每步要在相邻的两个空点上各放一子
refusal-bait-first = 必须应诱：走到对方刚离开的那一点
refusal-trap-too-soon = 最后一枚棋子只能在尖顶上被困住
rule-tiger = 虎只能沿线走一步，或沿线跳过羊落到它后面
rule-slide = 这枚棋子沿一条线直走，中间不能有子
rule-slide-forward = 这枚棋子只能在自己的道上往前走，不能碰到或越过对方
rule-jump = 这枚棋子沿线走一步，或跳过一枚敌子落到它后面的空点
rule-pounce = 狼沿线走一步，或隔一个空点直扑到羊身上
rule-leap = 这枚棋子沿线走一步，或跳过一枚己方棋子，吃掉紧挨在后面的敌子
rule-count = 这枚棋子必须正好走三步，只能经过空点，可以拐弯，不能回头
rule-chant = 这枚棋子走一步，或正好数三步落到敌子上
rule-not-back = 这枚棋子沿线走一步，不能后退
rule-slant-forward = 狼只能沿斜线往前走一步，不能横走或后退
rule-outside = 兵沿线走一步，不能进入三角
rule-catch = 猫沿线走一步，走到老鼠所在的点就捉住了它
reason-trapped =
    { $you ->
        [yes] 你
       *[no] { $name }
    }被困住了。
reason-escaped = 步数用完，没有捉到。
reason-full = 棋盘摆满而无子被吃，先手判负。
reason-full-draw = 棋盘下满了，谁也没有连成。
reason-last-move =
    { $you ->
        [yes] 你
       *[no] { $name }
    }走了最后一步。
rule-step = 这枚棋子只能沿线走一步
tip-remove = { $verb }一枚有标记的敌子，把它吃掉。
tip-pair = 先{ $verb }一个空点，再选与它相邻的一个。
warning-escape = 追的一方还剩 { $moves } 步。
heard-shape = { $points } 成形了。
heard-pinned = { $point } 的棋子被压住了。
heard-converted = { $point } 的棋子换了主。
heard-dead = { $piece }，已被压
