## Everywhere

back = 返回
done = 完成
start = 开始
settings = 设置
menu = 菜单
pointing-at = 位置 { $point }
moves = 棋谱
back-to-game = 回到棋局
scroll = 滚动
off = 关
on = 开
person = 玩家
and = { $first }和{ $last }
verb-click = 点击
verb-tap = 轻点
verb-choose = 选择

## Seats that have no name

name-red = 红方
name-blue = 蓝方
name-yellow = 黄方
name-green = 绿方
name-violet = 紫方
name-white = 白方
name-black = 黑方
name-brass = 金方
name-player = 玩家
name-pale = 白方
name-dark = 黑方
name-tiger = 虎方
name-flock = 羊方
name-brown = 棕方
name-wolf = 狼方
name-general = 将军
name-water = 水方
name-monk = 和尚
name-deer = 鹿方
name-dog = 犬方
name-ox = 牛方
name-herder = 牧人
name-hare = 兔方
name-cat = 猫方
name-mouse = 鼠方
name-garlic = 蒜皮
name-feather = 鸡毛
name-soldier = 士兵
computer-level = 电脑，{ $level } 级
computer-random = 电脑，随机
computer-greedy = 电脑，贪心
you = 你
home = 完成
resigned = 已认输
seat-out = 已出局

## The title and the games

continue = 继续
play = 下棋
learn = 学棋
puzzles = 解题
quit = 退出
motto = 民间棋类合集
blurb = 来茶馆坐坐，下一盘。每种棋一分钟就能上手。
choose-to-play = 选一种棋
choose-to-learn = 学一种棋
choose-for-puzzles = 选一种棋来解题

## The Games screen

search = 搜索
search-hint = 搜索棋名或拼音
filters =
    { $count ->
        [0] 筛选
       *[other] 筛选：{ $count }
    }
filter-any-players = 人数不限
filter-one = 单人
filter-two = 双人
filter-more = 三人以上
filter-any-length = 时长不限
filter-short = 1–5 分钟
filter-medium = 6–15 分钟
filter-long = 更久
favourite-game = 收藏：{ $game }
heard-favourite =
    { $is_favourite ->
        [yes] 已收藏{ $game }。
       *[no] 已取消收藏{ $game }。
    }
games-untried = 还有 { $count } 种棋等你来试。
shelf-favourites = 我的收藏
shelf-recent = 最近玩过
shelf-found =
    { $count ->
        [0] 没有找到
       *[other] 找到 { $count } 种棋
    }
shelf-found-none = 试试只输入棋名的一部分（中文、英文或拼音），或者清空筛选。
shelf-front = 从这里开始
shelf-front-words = 七种经典棋
shelf-alignment = 连子
shelf-alignment-words = 抢先连成一线
shelf-mills = 成方成三
shelf-mills-words = 摆成棋形就吃子
shelf-hunts = 围猎
shelf-hunts-words = 以少敌多，攻守不同
shelf-blockade = 困堵
shelf-blockade-words = 让对方无路可走
shelf-sandwich = 夹挑
shelf-sandwich-words = 夹住、挑起或顶住就吃子
shelf-surround = 围吃
shelf-surround-words = 围住就吃子
shelf-leaping = 跳吃
shelf-leaping-words = 跳过棋子来吃子
shelf-xiangqi = 象棋
shelf-xiangqi-words = 隔河对阵，将死对方
shelf-sowing = 播棋
shelf-sowing-words = 轮流播种，多收者胜
shelf-blocks = 滑块
shelf-blocks-words = 腾挪让路，直到出口
shelf-take-away = 取子
shelf-take-away-words = 轮流取子，算准最后一颗
shelf-crossing = 竞渡
shelf-crossing-words = 抢先到达对面
shelf-ranks = 兵种
shelf-ranks-words = 棋子各有本领
shelf-solitaire = 单人
shelf-solitaire-words = 一个人的智力游戏

## Downloads, on the web

download-underway = 正在下载… { $percent }%
download-retry = 重试
download-texts-failed = 这种棋的规则和课程没能下载。请检查网络，或刷新页面。现在仍然可以下棋。
download-all-failed = 有些棋没能下载。请检查网络，或刷新页面。
offline-keep-all = 离线保存所有棋
offline-keep-all-words = 关闭时，多数棋的规则、课程和图片在第一次用到时才下载。
offline-ready = 所有棋都可以离线玩了。

## Setting up

challenge-take = 接受挑战
challenge-seat = 执{ $side }，对阵电脑 { $level } 级
challenge-needs-standard = 仅限标准规则
rules = 规则
arrange-army = 布阵
house-rules = 自定规则
standard = 标准
changed = 改了 { $count } 项
toss-a-coin = 抛硬币
roll = 掷骰子
point-button = { $option }：{ $point }。另选一个
point-words = { $option }：{ $point }。{ $verb }棋盘可另选一个。
best-so-far = 你的最好成绩：{ $best }。
who-starts = 谁先走？
starts =
    { $you ->
        [yes] 你
       *[no] { $name }
    }先走
claim = 任何设备都能走。指定手柄
claimed = 只用 { $pad } 号手柄
space = 空格
delete = 删除

## Arranging an army

pass-to = 请交给{ $name }
army-of = { $name }布阵
ready = 准备好了
next-army = 下一位
take-backs = 悔棋
take-backs-words = 看到攻击或翻子的结果之后，是否还能悔棋。
covered = 双方的棋子都已遮住。等对方转过头去再继续。
show-my-pieces = 看我的棋子
swap-words = { $verb }两枚棋子即可互换。
swap-button = 到棋盘上换子
shuffle = 随机布阵
army-rules = 军旗放在大本营，地雷放在最后两排，炸弹不能放第一排。
name-army = 给布局起名
save = 保存
replace = 替换
rename = 改名
army-saved = 布局已保存为“{ $name }”。
army-deleted = “{ $name }”已删除。它仍在棋盘上，点“保存”即可恢复。
layout-files = 布局文件
army-unwritten = 布局无法写入：{ $cause }。
import = 导入
export = 导出

## At the board

undo = 悔棋
redo = 重走
hint = 提示
reset = 复位
show-result = 查看结果
in-check =
    { $you ->
        [yes] 你
       *[no] { $name }
    }被将军了！
thinking = { $name }正在思考
turn-of =
    轮到{ $you ->
        [yes] 你
       *[no] { $name }
    }了
your-goal = 你的终点
your-guess = 你猜是什么？
ranks = 级别
unturned = 还没翻开
ranks-and-unturned = 级别，以及还没翻开的棋子
no-guess = 不标记
point-at-any = 指向任一棋子，可查看它的走法和吃法。
no-moves-yet = 还没有走棋。
note-trades = 兑
note-falls = 亡
note-takes = 吃
offer-draw = 求和
resign = 认输
resign-title = 要认输吗？
resign-as = { $name }认输
resign-ends = 本局结束，并记为负。
resign-shows-all = 本局结束，所有棋子都会亮明，因此不能再继续。
resign-for-team = 两位搭档一同退出，名次排在最后。
skip-turn = 跳过这一手
resign-partner-plays-on = 你的棋子全部撤下，队友独自继续。你们仍有可能一同获胜。
resign-others-play-on = 该方退出并排在最后，其他人继续下。
play-on = 继续下
draw-title = 和棋吗？
draw-question = { $name }提议和棋。{ $you }同意吗？
draw-accept = 同意和棋
move-resigns = 认输
new-game = 新的一局
title-screen = 回到首页
who-plays = 由谁来走
saved-each-move = 每走一步都会自动保存。

## The line under the board

draw-declined = 电脑占优，不同意和棋。
draw-declined-by = { $name }不同意和棋。
has-resigned =
    { $you ->
        [yes] 你
       *[no] { $name }
    }已认输，其他人继续下。
out-flag =
    { $you ->
        [yes] 你
       *[no] { $name }
    }的军旗被夺，全军撤下。
out-no-move =
    { $you ->
        [yes] 你
       *[no] { $name }
    }已无子可动，全军撤下。
out-timeout =
    { $you ->
        [yes] 你
       *[no] { $name }
    }已五次停一手，全军撤下。
flag-is-shown =
    { $you ->
        [yes] 你
       *[no] { $name }
    }的司令阵亡，亮出军旗。
computer-found-no-move = 电脑没有找到可走的棋，{ $name }改由玩家来下。
new-game-from-here = 这是新的一局，“继续”将回到这一局。其他对局都在棋谱库里。
begins =
    { $you ->
        [yes] 你
       *[no] { $name }
    }走出了{ $opening }。
passes =
    { $you ->
        [yes] 你
       *[no] { $name }
    }无子可走，停一手。
skips-turn =
    { $you ->
        [yes] 你
       *[no] { $name }
    }跳过一手。第五次就会出局。
is-home =
    { $you ->
        [yes] 你
       *[no] { $name }
    }已经走完。
type-a-move = 输入着法，再按回车
type-a-move-like = 输入着法（如 { $example }），再按回车
typed-move = 着法：{ $typed }|
tap-again = 再点一次那里，确认这步棋。
tap-to-place = 再点一下虚子落子，拖动可调整位置。
kind-in-hand = { $name }：{ $how }。
tip-target = 再{ $verb }一个有标记的位置。
tip-partner = 你已走完，现在替{ $name }走。
tip-place = { $verb }一个空位来落子。
tip-pick-rank = 在列表里选一个级别，标记你的猜测。划掉的是已经排除的级别。
ruled-out = 根据位置、走法和交战已经排除的级别不能选。
tip-turn = { $verb }一枚暗子把它翻开，或者走自己的棋子。
tip-turn-first = { $verb }一枚暗子把它翻开。第一枚翻出什么颜色，你就执什么颜色。
tip-guess = { $verb }一枚暗子，可以看它可能是什么，并标记你的猜测。
tip-pick =
    { $verb }{ $drags ->
        [yes] 或拖动
       *[no] {""}
    }一枚棋子。{ $aim }
warning-stall = 各方都没有前进。再这样走 { $moves } 步，棋局就会结束。
warning-quiet = 再走 { $moves } 步仍不吃子，就判和棋。
warning-repetition = 这个局面已出现两次，出现第三次棋局就结束。
warning-check =
    将军！{ $you ->
        [yes] 你
       *[no] { $name }
    }必须应将。
warning-unsolvable = 这个布局无解。
warning-impossible = 从这个开局不可能只剩一颗。
warning-unsolved = 从这个开局，还没有已知的办法只剩一颗。
pad-owns-seat = { $name }只用 { $pad } 号手柄。
pad-has-seat = 现在轮到{ $name }，{ $pad } 号手柄属于另一方。
pad-unplugged = { $name }的手柄已断开，现在任何设备都能替它走。

## The result

play-again = 再来一局
rematch = 再战一局
undo-last-move = 悔一步
review = 复盘
see-board = 收起
other-games = 别的棋
feat = 独立钻石
figure-moves = 步数
figure-par = 最少步数
figure-pegs = 剩余棋子
figure-best = 最好成绩
figure-chain = 最长连跳
hops = { $hops } 跳
hops-by = { $hops } 跳（{ $name }）
moves-and-par = 已走 { $moves }  ·  最少 { $par }
best-moves = { $moves } 步
best-left = 剩 { $left } 颗，{ $moves } 步
headline-rating = { $name }
headline-over = 棋局结束
headline-draw = 和棋
headline-solved = 解开了！
headline-par = 一步不多！
headline-across = 穿越成功！
headline-wins =
    { $you ->
        [yes] 你赢了！
       *[no] { $name }获胜
    }
headline-your-team = 你们队赢了！
headline-team = { $names }获胜
reason-crossed = 所有棋子都到了对面。
reason-team-first = 最先占满两个终点的一队。
reason-first = 最先占满了对面的角。
reason-shut-out = 终点被封死，而棋子已全部到齐，算作完成。
reason-stalled-alone = 连续三十步没有前进。
reason-stalled-level = 连续三十轮无人前进，领先的各方不分先后。
reason-stalled = 连续三十轮无人前进，离终点最近的一方获胜。
reason-one-peg = 只剩一颗棋子了。
reason-stuck = 已经无子可跳。
reason-eaten =
    { $you ->
        [yes] 你
       *[no] { $name }
    }剩下的棋子太少了。
reason-no-move =
    { $you ->
        [yes] 你
       *[no] { $name }
    }无子可走了。
reason-bare-king =
    { $you ->
        [yes] 你
       *[no] { $name }
    }只剩光杆主帅了。
reason-checkmate =
    { $you ->
        [yes] 你
       *[no] { $name }
    }被将死了。
reason-perpetual =
    { $you ->
        [yes] 你
       *[no] { $name }
    }长将，判负。
reason-flag =
    { $you ->
        [yes] 你
       *[no] { $name }
    }的军旗被夺了。
reason-count = 得分多者获胜。
reason-count-level = 双方得分相同。
reason-bare = 双方都没有棋子了。
reason-repetition = 同一局面出现了三次。
reason-quiet = 太久没有吃子。
reason-resigned =
    { $you ->
        [yes] 你
       *[no] { $name }
    }认输了。
reason-resignation = 有人认输，棋局结束。
reason-others-resigned = 其他各方都已退出。
reason-time =
    { $you ->
        [yes] 你
       *[no] { $name }
    }超时了。
reason-timeout =
    { $you ->
        [yes] 你
       *[no] { $name }
    }五次停一手。
reason-agreed = 各方同意和棋。
reason-line = 先连成了一线。
reason-goal =
    { $you ->
        [yes] 你
       *[no] { $name }
    }没能拦住对方。

## Settings

controls = 操作
group-general = 通用
group-table = 棋桌
group-play = 对局
remarks = 对手说话
language = 语言
language-system = 跟随系统
pieces = 棋子
finish = 场景
finish-teahouse = 茶馆
finish-courtyard = 庭院
finish-study = 书房
quality = 画质
quality-auto = 自动
quality-low = 低
quality-medium = 中
quality-high = 高
shapes = 色弱辅助形状
view = 视图
reduced-motion = 减少动画
animation-speed = 动画速度
effects = 音效
music = 音乐
interface-scale = 界面大小
full-screen = 全屏
coach = 独立钻石教练
blunder-warning = 走出败着前提醒
rumble = 手柄振动
confirm-taps = 走棋要再点一次确认
keyboard = 键盘
gamepad = 手柄
reset-bindings = 恢复默认
unbound = 无
press-it = 请按键…… { $seconds }
input-needed = “{ $action }”要用 { $input }
input-dpad = 十字键{ $direction }
input-space = 空格
input-enter = 回车
input-south = 下方键
input-east = 右方键
input-west = 左方键
input-north = 上方键
style-marbles = 玻璃珠
style-blocks = 木块
style-pegs = 木棋子
style-pebbles = 石子
style-stones = 围棋子
style-figures = 小像
style-counters = 棋子
style-characters = 汉字
style-pictures = 图案
style-tiles = 汉字和级别
style-plain-tiles = 汉字
style-number-tiles = 数字
coordinates = 始终显示坐标
coach-warns = 只提醒
coach-marks = 画箭头

## Prompts for keys and pads

prompt-choose = 选择
prompt-star = 收藏
prompt-type = 输入
prompt-move = 走棋
prompt-target = 落点
prompt-drop = 放下
prompt-hop = 按住添加一跳
prompt-pick = 拿起
prompt-next = 下一枚
prompt-panels = 面板
prompt-board = 棋盘

## Storage

stored-settings = 设置
stored-progress = 课程和解题的进度
stored-newer = { $what }来自更新的版本，因此改动不会保存。
stored-current = 上一局的存档
stored-game = 棋谱库里的一局棋
stored-army = 保存的一个布局
stored-set-aside = { $what }读不出来（{ $cause }），已另存为 { $name }。
stored-unreadable = { $what }读不出来（{ $cause }）。
stored-more = 另有 { $count } 处类似的问题。
stored-unwritable = 无法保存到 { $folder }：{ $cause }。可以继续下，但不会保存。
stored-past-limit = 这局棋不再保存：{ $cause }。
stored-newer-current = 上一局的存档来自更新的版本，不会改动它。新的对局会存入棋谱库。
stored-newer-games = 有些棋局需要更新的版本才能打开，不会改动它们。
stored-newer-armies = 有些布局需要更新的版本才能打开，不会改动它们。
browser-has-no-room = 浏览器的存储空间已满，可以继续下，但不会保存。删除棋谱库里的棋局可以腾出空间。
stored-damaged = 第 { $line } 行已损坏
stored-cut-short = 内容不完整
browser-full = 浏览器的存储空间已满
browser-blocks = 浏览器禁止本页面存储数据
browser-keeps-nothing = 浏览器禁止本页面存储数据，棋局和设置都不会保留。
browser-may-delete = 这个浏览器可能会删除已保存的对局，例如 Safari 一周未访问就会清除。请把 Folkboard 添加到主屏幕，或把想保留的对局分享出去。

## The library

library = 棋谱库
library-unfinished = 未下完
library-finished = 已结束
library-results = 战绩
library-empty = 没下完的棋局都会保存在这里。
library-none-finished = 还没有下完的棋局。
library-more = 显示更多
library-reading = 正在读取较早的对局……还剩 { $count } 局
library-not-joined = 这一局未能存入棋谱库：{ $cause }。
library-alone = 单人
library-against = 对电脑 { $level } 级
library-seats = { $count } 人对局
library-moves = { $moves } 回合
library-won = 胜
library-drawn = 和
library-lost = 负
just-now = 刚刚
minutes-ago = { $count } 分钟前
hours-ago = { $count } 小时前
days-ago = { $count } 天前
tally-level = 电脑 { $level } 级
tally-games = { $won } 胜 { $drawn } 和 { $lost } 负
tally-solved = { $played } 局中成功 { $won } 局
tally-others = 其他对局
tally-played = 共 { $played } 局
delete-title = 删除这局棋？
delete-words = 删除后无法恢复，也不再计入战绩。
delete-not = 保留
delete-it = 确定删除
delete-fails = 这局棋无法删除：{ $cause }。
library-analyses = 研究
library-no-analyses = 还没有保存的研究。

## Opening and sharing

open-file = 打开文件
paste = 粘贴
unopenable = 打不开。{ $cause }
nothing-to-open = 没有可打开的内容。请先复制棋谱或链接。
army-elsewhere = 这是军棋的布局文件，请在布阵时导入。
salvage-title = 棋谱里有错着
salvage-open = 打开前 { $moves } 步
share = 分享
share-words = 链接里包含整局棋。两个人来回发送链接，就能远程对弈。
share-site = 链接指向 { $site }，可在设置里更改。链接也可以直接粘贴进游戏。
copy-link = 复制链接
copy-position = 复制当前局面的链接
copy-record = 复制棋谱
save-file = 存为文件
link-copied = 链接已复制。
record-copied = 棋谱已复制。
copy-fen = 复制 FEN
copy-pgn = 复制 PGN
save-pgn = 保存 PGN
fen-copied = 局面的 FEN 已复制。
move-notation = 记谱方式
file-saved = 已保存 { $name }。
file-unwritten = 无法写入 { $name }：{ $cause }。
no-file-dialog = 打不开文件对话框。请安装 xdg-desktop-portal 或 zenity，或改用复制和粘贴。
no-clipboard = 无法使用剪贴板，请改存为文件。
saved-not-shared = 每走一步都会自动保存。这局棋有暗子，要下完才能分享。
post-received = { $name }走了 { $move }。你是{ $you }，请应着。
post-title = 把这一步发回去
post-words = 复制新的链接，发给下一位棋手。
post-here = 在这里下完
post-waiting = 轮到{ $name }。收到对方的链接后打开即可。
post-result = 复制终局链接
link-is-older = 那是本局较早的链接。这里显示的是最新的局面。
site = 链接的网址
graphics-failed = 显卡驱动出错（{ $cause }）。对局已保存。
graphics-lowered = 下次启动将使用较低的画质。
graphics-at-lowest = 更新驱动或许能解决问题。
save-picture = 保存图片
save-animation = 保存动图
drawing-animation = 正在制作动图……

## Links

link-fails = 这个链接打不开：{ $cause }。
link-bad-value = { $name } 不能是 { $given }，可取的值有：{ $valid }
link-bad-number = { $name } 不能是 { $given }，它应是非负整数
link-no-game = 没有指明是哪种棋
link-once = { $name } 只能出现一次，而且要有取值
link-players = 每一方都要有一个 player：这局棋有 { $seats } 方，却给了 { $given } 个

## What keys and buttons can be bound to

action-up = 上
action-down = 下
action-left = 左
action-right = 右
action-confirm = 选择
action-back = 返回
action-next = 下一枚棋子
action-previous = 上一枚棋子
action-waypoint = 添加一跳（按住）
action-undo = 悔棋
action-redo = 重走
action-hint = 提示
action-menu = 菜单
action-panels = 切换棋盘与面板
action-turn-left = 向左转
action-turn-right = 向右转
action-zoom-in = 放大
action-zoom-out = 缩小
action-zoom = 放大或复原
action-switch-view = 立体或平面
action-reset-view = 视角复位
action-type-move = 输入着法
action-rules = 规则
action-paste = 粘贴棋局
action-describe = 朗读局面

## Hints, the coach and the warning

hint-piece = 看看 { $point }。再按一次提示，会给出整步棋。
coach-safe = 箭头所示的跳法都还能赢。
coach-lost = 从这里已经不可能只剩一颗了。
coach-unsure = 教练既证明不了能赢，也证明不了必输。
coach-off = 教练：关
coach-threats = 教练：标出威胁
coach-own-four = 你可以成五了。
coach-their-four = { $name }冲四了，必须马上挡。
coach-their-open-four = { $name }有两处能成五，只挡得住一处。
coach-own-three = 你的活三可以走成活四。
coach-their-three = { $name }有活三，要么挡住，要么自己冲四。
coach-rewind = 退回还能赢的局面
doubt-title = 确定这样走吗？
doubt-words = { $move } 看起来是一步败着。
doubt-think = 再想想
doubt-play = 就这样走
coach-lost-because = 已经不可能只剩一颗了：{ $why }。
coach-warning = 教练：只提醒
coach-on = 教练：画箭头

## What screen readers are told

heard-move = { $name }：{ $move }。
heard-taken = { $piece }在 { $point } 被吃。
heard-turned = 翻出的是{ $piece }。
heard-check = 将军！
heard-taken-back = 已退回到第 { $moves } 步。
heard-guess = 你猜 { $point } 是{ $kind }。
heard-no-guess = 已清除对 { $point } 的猜测。
heard-guessed-piece = { $piece }，猜是{ $kind }
heard-piece = { $owner }的{ $kind }
heard-plain = 棋子
heard-unknown = 未知棋子
heard-face-down = 暗子
heard-stack = { $piece }，共 { $count } 只
heard-empty = 空
heard-point = { $point }，{ $content }
heard-held = 已拿起 { $point }，可以走到 { $targets }。
heard-group = { $piece }：{ $points }。
heard-chosen = { $label }，已选中
heard-disabled = { $label }，不可用

## The Book

book = 棋规全书
book-next = 下一章：{ $title }
book-hint = { $verb }任一图解，可在棋盘上打开它。
help-move = 走棋
help-look = 视角
help-undo = 悔棋与提示
help-type = 盲下
help-touch-move = 先点棋子，再点落点。连跳时拖着棋子经过每个落点，可以指定路线。
help-touch-look = 拖动桌面可以旋转，双指捏合可以缩放。
help-mouse-move = 先点棋子，再点落点，也可以直接拖动。
help-mouse-look = 拖动桌面可以旋转，滚动滚轮可以缩放。
help-left-stick = 左摇杆移动光标。
help-right-stick = 右摇杆旋转棋盘。
help-input = { $input }：{ $action }。

## Lessons

offer-title = 第一次下{ $game }？
offer-words = 第一课大约一分钟，就在棋盘上学。以后也可以在“学棋”里找到。
offer-yes = 教教我
offer-no = 直接下棋
lessons-done = 已学完 { $done } 课，共 { $total } 课
watch = 观看
step-of = 第 { $step } 步，共 { $total } 步
leave = 退出
show-me = 演示给我看
next = 下一步
previous = 上一步
pause = 暂停
resume = 继续播放
try-it = 自己试试
next-lesson = 下一课
play-a-game = 来下一盘
finished-lesson = 这一课学完了。
finished-course = 最后一课也学完了，来下一盘吧！

## Puzzles

daily = 每日一题
daily-done = 今天的每日一题已经解出。
daily-again = 你已经知道这道题的答案，再做不计入成绩。
grade-easy = 简单
grade-medium = 中等
grade-hard = 困难
figure-streak = 连续解对
figure-best-streak = 最高连对
figure-days = 连续天数
figure-solved = 共解出
posing = 正在出题……
you-play = 你执{ $name }。
keep-going = 走对了，继续。
not-that = 这样走达不到目标，换一步试试。
solved = 解出来了！
revealed = 这就是一种解法。
next-puzzle = 下一题
hinted-piece = 看看 { $point }。
hinted-move = 走 { $move }。
more-puzzles = 也可以自己选难度：
puzzle-for-you = 适合你的题
rating-of = 等级分 { $rating }
figure-puzzle-rating = 解题等级分
moves-left = 还剩 { $moves } 步
count-steps = 多 { $gained } 格，目标 { $needed } 格
count-pegs = 还有 { $left } 颗
count-pieces = 吃 { $taken } 子，丢 { $lost } 子
what-a-step-is = 离对角近一个孔就是一格。对手前进的格数要从中扣掉。
refuted-by = 对方走 { $move } 就化解了。
refuted-pegs = 这样跳下去，找得到的最好结果也要剩 { $left } 颗。
refuted-dead-end = 这样一来，{ $why }。
take-it-back = 再试一次
hint-ends-streak = 提示（连对清零）
solution = 答案
solved-at-once = 一次就解出来了！
packs = 闯关题
packs-words = 一组比一组难
puzzle-number = 第 { $number } 题
puzzle-with-stars = 第 { $number } 题，{ $stars } 颗星
pack-goal =
    { $race ->
        [yes] 把所有棋子走进终点。
       *[no] 只留下一颗。同一颗连跳算一步。
    }最少要 { $par } 步。
moves-of-par = { $moves } / { $par }
pack-in-par = { $moves } 步解出，不可能更少了。
pack-over-par = { $moves } 步解出。三颗星要 { $par } 步。
pack-helped = 借助提示，{ $moves } 步解出。
pack-stuck = 走不下去了。可以悔棋，或者重来。
start-again = 重来
again = 再来
refuted-steps = 对方走 { $move } 之后，你最多只能多 { $gained } 格。
pack-help-costs = 用了提示或答案，最多得两颗星。
stars-earned = { $earned } / { $total } 颗星

## Review

reviewing = 正在分析第 { $done } 步，共 { $total } 步……
reviewed-some = 已分析 { $done } 步，共 { $total } 步
cancel = 取消
go-on = 继续
reviewed-move = { $round }. { $name }：{ $move }
merit-best = 最佳着法
merit-good = 好棋
merit-inaccuracy = ?!  缓着
merit-mistake = ?  错着
merit-blunder = ??  败着
not-judged = 尚未分析
allows = 对方可以走 { $advice }
final-position = 终局
no-turning-points = 没有哪一步改变了局势。
try-again = 从这里重下
summary = 总评
accuracy = 准确率
the-lesson = 课程
learn-from-mistakes = 从错着中学习
go-through-moves = 逐步复盘
show-reply = 看对方应着
back-to-move = 回到这一步
line-shown =
    { $better ->
        [yes] 更好的走法
       *[no] 对方的惩罚
    }：{ $moves }
turning-points = 各方的转折点
turning-points-of =
    { $you ->
        [yes] 你
       *[no] { $name }
    }的转折点
point-name = { $what }
point-cost = 代价是{ $cost }
others-too = 也显示对手的
tally = 缓着 { $inaccuracies }，错着 { $mistakes }，败着 { $blunders }
show-better = 看更好的走法
graph =
    { $you ->
        [yes] 你
       *[no] { $name }
    }的优势

## Analysis

analyse = 分析
analysis = 分析棋盘
working = 正在寻找最佳着法……
prospect-wins = { $moves } 步胜
prospect-loses = { $moves } 步负
best-lines = { $name }的最佳着法
opening-lines = { $lines } 种变化
move-any = 各方都由你来走。退回去改走别的，就成了一路变着。
promote = 设为主变
prune = 删除后续
play-from-here = 从这里开始下
nothing-to-play-from = 这个局面已经终局。请退回一步再开始下。
editor-empty = 棋盘是空的，请放上棋子
editor-words = { $verb }一个位置放上棋子，再来一次就拿掉。
editor-side = 哪一方
to-move = 轮到
clear = 清空
usual-start = 初始局面
position-text = 局面文本
openings = 开局
edit = 摆棋
analysis-saved = 研究已存入棋谱库。
analysis-unsaved = 研究无法保存：{ $cause }。
side-line-cut = 有一路变着含有不合规则的着法，只读到了它之前。

## Drills and replays

mistake-of = 错题 { $number } / { $total }
find-better = 实战走的是 { $move }。请找一步更好的。
your-mistakes = 你的错题
mistakes-short = 错题
due = { $count } 道待重做
comes-back = 这道题明天会再出现。
drill-result = 共 { $total } 题，一次答对 { $right } 题。
judging = 电脑正在判断这步棋……
that-is-good = 对，{ $move } 是好棋。
the-answer = 好棋是 { $move }。
can-do-better = 还有更好的走法。
not-that-move = 这个开局不是这样起手的。
show-answer = 看答案
drill = 练习
drill-first-move = 请走出{ $opening }的第一步。
drill-next-move = 第 { $number } 步，共 { $total } 步：像高手那样走下去。
replay = 回放
replay-play = 播放
first-position = 回到开局
last-position = 跳到最后
