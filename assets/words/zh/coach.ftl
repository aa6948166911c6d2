## Pieces and amounts

then = { $first }{ $last }
any-piece = 棋子
piece-on = { $point } 的{ $name }

## The reasons for a move

advice = { $move }：{ $motive }。
better-was = 更好的是 { $advice }
motive-wins = 一步获胜
motive-forces = 无论对方怎么应，{ $moves } 步之内都能获胜
motive-resists = 这样能坚持得最久
motive-keeps = 这样跳，最后仍能只剩一颗
motive-shortest = 这样走最快，还要 { $moves } 步
motive-unsolvable = 这个局面无解，怎么走都一样
motive-fewest = 在找得到的跳法里，这样剩下的最少
motive-takes = 吃掉 { $piece }
motive-trades = 兑掉 { $piece }
motive-checks = 将军
motive-blocks-four = 挡住冲四
motive-makes-four = 冲四，对方必须挡
motive-blocks-three = 挡住活三
motive-makes-three = 做成活三
motive-escapes = 解了将
motive-saves = 保住了 { $piece }
motive-forks = 同时捉 { $first }和 { $second }
motive-threatens = 捉 { $piece }
motive-chain = 连跳 { $hops } 次，前进 { $steps } 格，没有更远的了
motive-ladder = 搭好了桥，下一步可连跳 { $hops } 次，前进 { $steps } 格
motive-blocks = 下家原本最多能前进 { $before } 格，这样只剩 { $after } 格
motive-home = 又有一颗到了终点
motive-last = 把最后面的棋子带上来 { $steps } 格
motive-advances = 前进 { $steps } 格
motive-attacks = 进攻 { $piece }
motive-probes = 从已知的情况看，这次进攻值得一试
motive-shelters = 进了行营就不会被攻击
motive-turns = 翻这一枚最有希望
motive-cramps = 对方可走的棋从 { $before } 种减到 { $after } 种
motive-frees = 自己可走的棋从 { $before } 种增到 { $after } 种
motive-approaches = 向对方逼近，又不丢子
motive-waits = 不给对方吃子的机会
motive-searched = 电脑往后推算，这样走结果最好
better-move = 更好的是 { $move }。

## What is wrong with a move

fault-and-cost = { $fault }，代价是{ $cost }
cost-alone = 这步棋的代价是{ $cost }
cost-about = 大约 { $worth }
cost-win = 丢掉胜局
cost-game = 输掉这局棋
cost-sooner-loss = 输得更快
cost-later-win = 赢得更慢
fault-detour = 绕了远路，要多走 { $moves } 步
fault-opens-ladder = 给下家留了桥，可以连跳 { $hops } 次，前进 { $steps } 格，而不是 { $instead } 格
fault-misses-chain = 只前进了 { $gained } 格，而连跳 { $hops } 次能前进 { $steps } 格
fault-misses-ladder = 没有搭桥，下一步本可以连跳 { $hops } 次
fault-gains-nothing = 一格也没有前进
fault-hangs = { $piece }会被吃掉
fault-rash-attack = { $piece }贸然进攻，自己也丢了
fault-misses-capture = 没有吃掉 { $piece }
fault-allows-fork = 对方可以同时捉 { $first }和 { $second }
fault-allows-win = 对方 { $moves } 步之内就能获胜
fault-misses-win = 错过了 { $moves } 步获胜的机会
fault-loses-solitaire = 这样跳，就再也不能只剩一颗了
fault-dead-end = 这样跳就赢不了了，因为{ $why }
fault-straggler = { $point } 的棋子没跟上，落后大队 { $steps } 格

## The story of a game

story-lead =
    从第 { $round } 回合起，{ $you ->
        [yes] 你
       *[no] { $name }
    }就一直明显{ $ahead ->
        [yes] 领先
       *[no] 落后
    }
story-after-error =
    { $lead }，起因是{ $you ->
        [yes] 你
       *[no] { $name }
    }走错了 { $move }。
story-lost-win = 直到第 { $round } 步都还能赢，{ $move } 断送了胜局。
story-worst-error =
    { $you ->
        [yes] 你
       *[no] { $name }
    }损失最大的一步是第 { $round } 回合的 { $move }。
story-no-error =
    { $you ->
        [yes] 你
       *[no] { $name }
    }没有走错一步。
story-habit =
    让{ $you ->
        [yes] 你
       *[no] { $name }
    }吃亏最多的是{ $habit }，共 { $count } 次。
story-case =
    { $count ->
        [1] 那
       *[other] 最严重的
    }是第 { $round } 回合的 { $move }：{ $fault }。
story-no-habit = 没有哪种毛病特别突出。
habit-stragglers = 棋子掉队
habit-open-ladders = 给对手留桥
habit-short-moves = 走得太近
habit-no-ladders = 没有搭桥
habit-hanging-pieces = 白白丢子
habit-rash-attacks = 贸然进攻
habit-missed-captures = 该吃不吃
habit-missed-threats = 漏看威胁
habit-missed-wins = 错过胜机
habit-detours = 绕远路
habit-dead-ends = 跳进死路

## The themes of puzzles

theme-ladder = 搭桥
theme-run-up = 助跑
theme-block = 堵路
theme-clearance = 腾位
theme-long-chain = 长连跳
theme-double-threat = 捉双
theme-trap = 围困
theme-sacrifice = 弃子
theme-checkmate = 将死

## Pictures

picture-too-long = 这局棋有 { $moves } 步，动图最多只能有 { $most } 步

## Removals

motive-earns = 它能换来一枚任你挑选的敌子
motive-stops = 它挡住了对方吃子的机会
motive-prepares = 下一步它就有机会吃子
fault-misses-removal = 它错过了一步能吃子的棋
fault-allows-removal = 它让对方有机会吃子
