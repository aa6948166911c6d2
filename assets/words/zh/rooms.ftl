## Clocks

clock = 计时
clock-none = 不计时
clock-whole-game = 整局
clock-each-move = 每步
clock-time = 时间
clock-added = 每步加时
clock-then = 超时后
clock-computer-moves = 电脑代走
clock-loses = 判负
clock-a-move = 每步 { $time }
clock-hours = { $count }时
clock-days = { $count }天
time-seconds = { $count } 秒
time-minutes = { $count } 分
time-hours = { $count } 小时
time-days = { $count } 天
out-of-time = 超时
time-is-up =
    时间到，电脑替{ $you ->
        [yes] 你
       *[no] { $name }
    }走这一步。
has-lost-on-time =
    { $you ->
        [yes] 你
       *[no] { $name }
    }超时了，其他人继续。

## Play with friends

play-with-friends = 和亲友下棋
friends-words = 开一个房间，把链接发给亲友；也可以输入房间号加入。不用注册。
new-room = 开房间
make-room = 开房间
your-name = 你的名字
join-a-room = 加入房间
code-or-link = 房间号或链接
join = 加入
type-a-code = 请输入房间号，或粘贴房间链接。
code-needs-server = 只有房间号还不够：请填写服务器地址，或粘贴完整的链接。
room-needs-server = 要先连上服务器才能开房间。
room-needs-person = 房间里至少要给人留一个座位。
room-offline = 连不上
room-your-move = 轮到你
room-finished = 已结束
room-gathering = 未开始
stored-room = 房间
seat-not-stored = 无法保存你的座位（{ $cause }），关闭或刷新游戏后将无法回到座位。

## The server

server = 服务器
server-address = 服务器地址
this-computer = 这台电脑
server-unreachable = 连不上 { $address } 的 Folkboard 服务器。
no-server = 联机对局需要服务器。可以在这台电脑上开一个，也可以填写别人的服务器地址。
no-server-web = 联机对局需要服务器。可以打开亲友发来的邀请链接，或在桌面版里选“在本机开房间”，再扫描二维码。要长期运行服务器，请看手册的 hosting 一页。
host-here = 在这台电脑上开服务器
host-here-words = 只要游戏开着，同一网络里的家人就能加入。
host-a-room = 在本机开房间
host-a-room-words = 房间开在这台电脑上。只要游戏开着，同一网络里的家人就能加入。
stop-hosting = 关闭服务器
hosting-at = 这台电脑就是服务器。同一网络里的人可以通过 { $address } 连接。
hosting-without-network = 这台电脑就是服务器，但它没有联网，别人连不上。
hosting-failed = 无法启动服务器：{ $cause }。
connecting = 正在连接……
connecting-to = 正在连接 { $address }。
keeps-trying = 会不断重试。请检查网络，并确认服务器或房主的游戏还开着。
room-closed-title = 无法进入
reload = 重新载入

## A room before the start

room-code = 房间号
heard-room-code = 房间号是 { $code }。
invitation-words = 扫码加入，或发送链接。
invitation-without-site = 别的 Folkboard 可以用链接加入。手机要等网页版构建好（scripts/web --build-only）才能加入。
invitation-local-only = 只有这台电脑能连上这个服务器，所以没有可发送的链接。要在家里联机，请用 --listen 0.0.0.0:8080 启动，再用它的网络地址打开。
copy-code = 复制房间号
code-copied = 房间号已复制。
invitation-copied = 链接已复制，发给大家吧。
take-a-seat = 入座
give-up-seat = 让出座位
sit-here = 坐这里
seat-computer = 电脑
seat-move = 换座
seat-remove = 移出
seat-free = 空位
seat-host = 房主
seat-connected = 在线
seat-away = 已离开
seat-stand-in = 电脑代下
lock-room = 锁定房间
start-when-full = 坐满就开始
room-invited = 你收到了邀请。填上名字，入座吧。
room-full = 座位已满。棋局开始后你可以观战。
room-waits-for-players = 还差 { $count } 位棋手。
room-waits-for-start = 等{ $name }开始棋局。
room-all-here = 人到齐了。
rule-in-force = { $rule }：{ $value }。

## A live game

invite = 邀请
invite-watchers = 现在加入的人可以观战，但看不到暗子。
invite-locked = 房间已锁定，别人进不来。
room-keeps-seat = 打开菜单时棋局不会暂停。离开后座位仍会保留，可从首页回到房间。
you-are-watching = 你正在观战。
is-arranging = { $name }正在布阵
is-away = { $name }离开了。可以等一等，也可以先让电脑代下。
let-computer-play = 让电脑代下
reconnecting = 连接断开了，正在重连……
reconnecting-with-move = 连接断开了。恢复后会发出你的着法。
offer-waits =
    已提出{ $is_draw ->
        [yes] 和棋
       *[no] 悔棋
    }，等{ $name }答复。
take-back-title = 悔棋？
take-back-question = { $name }想悔一步棋。
take-back-accept = 同意悔棋
take-back-declined-by = { $name }不同意悔棋。
taken-back = 已悔棋。
rematch-waits = 等{ $names }答复
rematch-wanted = { $names }想再来一局

## Phrases

say = 说话
someone-says = { $name }：{ $phrase }
others-phrases = 别人的话
phrases-shown = 显示
phrases-muted = 屏蔽
say-hello = 你好！
say-good-luck = 祝你好运！
say-well-played = 好棋！
say-wow = 哇！
say-oops = 哎呀！
say-thinking = 让我想想……
say-your-move = 该你了！
say-back-soon = 马上回来
say-thanks = 谢谢！
say-good-game = 下得痛快！

## Links that lead to this computer

links-are-local = 还没有设置网址，别人点不开这些链接，只能把它粘贴进自己的 Folkboard。可以在设置里填写网址。
local-link-copied = 链接已复制。要粘贴进 Folkboard 才能打开，直接点击打不开。
