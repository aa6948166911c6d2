## The game

game-drown-the-monk = 水淹和尚
game-drown-the-monk-aim = 水要把和尚逼上庙顶，和尚要把水一担担挑走。
game-drown-the-monk-scope = 2 人  ·  10 分钟
game-drown-the-monk-worth = { $amount } 枚棋子

## Pieces

kind-drown-the-monk-water = 水
kind-drown-the-monk-water-how = 沿线走一步到空位，不能吃子
kind-drown-the-monk-monk = 和尚
kind-drown-the-monk-monk-how = 沿线走一步，走到两颗水子中间就把它们挑走

## Options

option-drown-the-monk-trap = 淹住和尚的地方
option-drown-the-monk-trap-help = 和尚在哪里无路可走才算输。在别处被堵住，只是停一手。
option-drown-the-monk-trap-tip = 只在庙顶
option-drown-the-monk-trap-anywhere = 任何地方

## Lesson: monk

lesson-drown-the-monk-monk = 和尚
lesson-drown-the-monk-monk-1 = 你执和尚。走到一条线上两颗水子的中间，就能把两颗都挑走。请沿箭头走。
lesson-drown-the-monk-monk-1-right = 扁担两头，一头一桶。
lesson-drown-the-monk-monk-1-wrong = 没有挑到。向上走，站进那一排水的空当里。
lesson-drown-the-monk-monk-2 = 水子不足三颗，你就赢了。一步可以同时挑两条线，请一次挑走四颗。
lesson-drown-the-monk-monk-2-right = 剩下的水淹不住你了，你赢了。
lesson-drown-the-monk-monk-2-wrong = 找出同时位于两对水子中间的那个点。

## Lesson: water

lesson-drown-the-monk-water = 水
lesson-drown-the-monk-water-1 = 现在你执水。任选一子，沿线走一步到空位。
lesson-drown-the-monk-water-1-right = 水不能吃子，要靠把和尚逼上庙顶来取胜。
lesson-drown-the-monk-water-2 = 和尚正要走到圈出的两颗水子中间。请挪动其中一颗。
lesson-drown-the-monk-water-2-right = 两颗水子之间没有空当，他就挑不成。
lesson-drown-the-monk-water-2-wrong = 这样圈出的两颗都会被挑走。挪开哪一颗都行。
lesson-drown-the-monk-water-3 = 请走一颗水子进圆圈，但身后不能留下空当。
lesson-drown-the-monk-water-3-right = 和尚的地盘小了，还是无水可挑。
lesson-drown-the-monk-water-3-wrong = 要走进圆圈，但底边正中那颗不能动。

## Lesson: flood

lesson-drown-the-monk-flood = 水漫庙顶
lesson-drown-the-monk-flood-1 = 看看把和尚堵在角上会怎样。请把正中的水子走进圆圈。
lesson-drown-the-monk-flood-1-right = 他只是停一手。只有在庙顶，才淹得住他。
lesson-drown-the-monk-flood-1-wrong = 把正中的水子沿斜线向下走进圆圈。
lesson-drown-the-monk-flood-2 = 和尚进庙了。封住庙门，让他只能往上走。
lesson-drown-the-monk-flood-2-right = 他只好爬上庙顶。
lesson-drown-the-monk-flood-2-wrong = 庙里的两颗不要动，另走一颗到庙门。
lesson-drown-the-monk-flood-3 = 现在淹住他。
lesson-drown-the-monk-flood-3-right = 和尚在庙顶无路可走，水获胜。
lesson-drown-the-monk-flood-3-wrong = 把庙门的水子走到他刚离开的位置。
