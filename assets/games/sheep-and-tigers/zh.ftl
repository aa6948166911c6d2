## The game

game-sheep-and-tigers = 羊虎斗
game-sheep-and-tigers-aim = 两只虎要吃光羊群，羊群要把虎围死。
game-sheep-and-tigers-scope = 2 人  ·  15 分钟
game-sheep-and-tigers-worth = { $amount } 只羊

## Pieces

kind-tiger = 虎
kind-tiger-how = 沿线走一步，或跳过羊并吃掉一只
kind-sheep = 羊
kind-sheep-how = 沿线走一步到空位，每次只走一只

## Lesson: sheep

lesson-sheep-and-tigers-sheep = 羊
lesson-sheep-and-tigers-sheep-1 = 你执羊。每次一只羊离开羊堆，沿线走到相邻的空位。请走一只。
lesson-sheep-and-tigers-sheep-1-right = 羊不能跳，也不能重新叠起来。
lesson-sheep-and-tigers-sheep-2 = 虎跳过羊、落到它身后的空位，就吃掉它。请占住那个空位，保护圈出的羊。
lesson-sheep-and-tigers-sheep-2-right = 没有落脚的地方，虎就跳不了。
lesson-sheep-and-tigers-sheep-2-wrong = 从虎的方向看，把另一只羊走到它的正后方。
lesson-sheep-and-tigers-sheep-3 = 两只虎都动不了，羊就赢了。现在虎还剩一条跳路，堵上它。
lesson-sheep-and-tigers-sheep-3-right = 虎被围死，羊群获胜。
lesson-sheep-and-tigers-sheep-3-wrong = 上面的虎还能向上跳。占住它的落点。

## Lesson: tigers

lesson-sheep-and-tigers-tigers = 虎
lesson-sheep-and-tigers-tigers-1 = 开局时先把两只虎放在任意两个空位上。请放一只在正中。
lesson-sheep-and-tigers-tigers-1-right = 正中连的线最多，而且挨着全部四堆羊。
lesson-sheep-and-tigers-tigers-1-wrong = 放那里也可以，不过圆圈处更有力。
lesson-sheep-and-tigers-tigers-2 = 跳过一堆羊，就吃掉其中一只。
lesson-sheep-and-tigers-tigers-2-right = 一跳只吃一只，一回合只跳一次。把羊吃光，虎就赢了。
lesson-sheep-and-tigers-tigers-2-wrong = 这只是走了一步。要落到羊堆后面的位置上。
lesson-sheep-and-tigers-tigers-3 = 羊一步只能化解一个威胁。请走到能同时威胁两只羊的位置。
lesson-sheep-and-tigers-tigers-3-right = 哪只跑了，都有另一只被吃。
lesson-sheep-and-tigers-tigers-3-wrong = 找一个能朝两个方向跳吃的位置。

## Lesson: herding

lesson-sheep-and-tigers-herding = 保护羊群
lesson-sheep-and-tigers-herding-1 = 角上的羊永远不会被吃。圈出的羊有危险，把它走到角上。
lesson-sheep-and-tigers-herding-1-right = 在边上的羊，也只会被沿边跳吃。
lesson-sheep-and-tigers-herding-1-wrong = 角就在它左边一步。
lesson-sheep-and-tigers-herding-2 = 像一堵墙那样推进，让每只羊身后都有羊。请从边上走一只到圆圈里。
lesson-sheep-and-tigers-herding-2-right = 一点一点压缩虎的地盘。围死两只虎至少要七只羊。
lesson-sheep-and-tigers-herding-2-wrong = 把底边那只羊向上走进圆圈，墙才不会出现缺口。
