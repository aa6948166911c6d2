## Why a server refuses. Each is a clause, with no capital or full stop.

rejected-outdated = 这份 Folkboard 与服务器的版本不同：请刷新页面，或更新游戏
rejected-bad-message = 与服务器往来的消息无法读取
rejected-message-too-large = 消息太大，服务器不能接收
rejected-too-many-messages = 操作太快了，请稍等
rejected-too-many-rooms = 这个网络开的房间太多了，请稍后再试
rejected-too-many-guesses = 这个网络输错房间号的次数太多，请过几分钟再试
rejected-too-many-connections = 这个网络或这个房间的连接太多了
rejected-too-slow = 连接太慢，跟不上棋局
rejected-busy = 服务器太忙，请稍后再试
rejected-unavailable = 服务器暂时无法保存棋局
rejected-no-such-room = 没有这个房间：可能是房间号输错了，或房间已过期
rejected-locked = 房主已锁定房间
rejected-removed = 房主已将你移出房间
rejected-secrets-given-away = 有暗子的棋局由服务器发子，不能指定种子、局面、布阵或着法
rejected-bad-name = 名字最多 { $longest } 个字
rejected-room-full = 座位已满
rejected-seat-taken = 这个座位已有人
rejected-no-such-seat = 这局棋没有这个座位
rejected-not-seated = 只有入座的人才能这样做
rejected-not-host = 只有房主才能这样做
rejected-not-started = 棋局尚未开始：要等所有人入座并准备好
rejected-already-started = 棋局已经开始
rejected-not-absent = 只有中途离开实时对局的人，才能由电脑代下

## Codes, addresses and clocks that cannot be read

address-bad-code = { $given } 不是房间号：房间号由六个字母或数字组成，不含 0、1、I、L、O
address-bad-server = { $given } 不是服务器地址；地址形如 https://example.org 或 192.168.1.5:8080
address-bad-link = { $given } 不是房间链接：链接以 #room= 加房间号结尾
clock-bad = { $given } 不是用时：请写分钟数加每步加秒（如 5+3，各不超过 180），或每步限时（如 30s、5m、3d，不超过 14d）；后面加 "computer" 表示超时由电脑代走
