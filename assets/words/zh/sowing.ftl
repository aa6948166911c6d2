# What the sowing games share.

## Positions and refusals

position-holes = 从上数第 { $row } 行应有 { $expected } 个用逗号隔开的数，不是 { $found } 个
position-seeds = { $point } 上的 { $given } 不是棋子的数目
position-scores = { $given } 不是双方的得分，得分应写作 score=10,4
position-too-many-seeds = 窝里和仓里共有 { $found } 颗子，而这种棋只有 { $most } 颗
position-empty-row = 轮到第 { $seat } 方走，它那一排却是空的，另一排的子应当已经入仓
position-claim = { $point } 不能是圣窝：每方只能有一个，不能是第九窝，双方圣窝的序号也不能相同
rule-own-row = 只能从自己那一排的窝里抓子
rule-empty-hole = 这个窝里没有子
rule-sow-anticlockwise = 只能逆时针播子，着法写起手的窝和它的下一个窝
rule-sow-either-way = 请选紧挨着的一个窝，表示往哪边播

## Hints, reviews and puzzles

motive-claims = 把 { $point } 占为圣窝
motive-reaps = 吃到 { $seeds } 颗子
motive-guards = 对方原本最多能吃 { $before } 颗，这样只能吃 { $after } 颗
motive-guards-all = 保住了 { $seeds } 颗子
motive-threatens-seeds = 下一步要吃 { $seeds } 颗子
fault-misses-claim = 错过了 { $point } 的圣窝
fault-allows-claim = 让对方把 { $point } 占为圣窝
fault-misses-seeds = 有 { $seeds } 颗子可吃却没有吃
fault-takes-fewer = 本可以吃 { $seeds } 颗，却只吃了 { $taken } 颗
fault-exposes = 给对方留下 { $seeds } 颗子可吃
habit-exposed-seeds = 白白送子
goal-seeds = 走 { $moves } 步，算上对方最后的应着，要净赚 { $seeds } 颗子。

## The board

style-seeds = 籽粒
meter-seeds = { $count } 颗
reason-seeds = 比分是 { $most } 比 { $fewest }。
warning-quiet-scores = 再走 { $moves } 步仍不吃子，就按现在的比分结束。
tip-sow = { $verb }自己这一排的一个窝来播子。{ $aim }
tip-hurry = { $verb }棋盘，可以播得快一些。
tip-sow-towards = 再{ $verb }紧挨着的一个窝，就往那边播。圆圈是最后一颗子的落点。
point-at-a-hole = 指向任何一个窝，圆圈就会标出最后一颗子的落点。
claims-hole =
    { $you ->
        [yes] 你
       *[no] { $name }
    }把 { $point } 占为圣窝。
heard-reaped = { $name }从 { $point } 吃到{ $seeds }。
heard-claimed-hole = { $name }的圣窝
heard-store = { $name }有{ $seeds }。

## The position editor

editor-heap-words = 先选一种操作，再选一个窝。
editor-score = 得分
brush-add = 加一颗
brush-remove = 减一颗
brush-empty = 清空
brush-claim = 圣窝
