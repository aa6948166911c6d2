## The game

game-wolves-and-sheep = 狼吃羊
game-wolves-and-sheep-aim = 三只狼隔空扑羊，十五只羊合力把狼围死。
game-wolves-and-sheep-scope = 2 人  ·  10 分钟
game-wolves-and-sheep-worth = { $amount } 只羊

## Pieces

kind-wolves-and-sheep-wolf = 狼
kind-wolves-and-sheep-wolf-how = 沿线走一步，或隔一个空位扑过去吃羊
kind-wolves-and-sheep-sheep = 羊
kind-wolves-and-sheep-sheep-how = 沿线走一步到空位

## Options

option-wolves-and-sheep-sheep = 狼获胜的条件
option-wolves-and-sheep-sheep-help = 羊剩下几只，就算狼赢。
option-wolves-and-sheep-sheep-three = 只剩三只羊
option-wolves-and-sheep-sheep-none = 把羊吃光

## Lesson: wolves

lesson-wolves-and-sheep-wolves = 狼
lesson-wolves-and-sheep-wolves-1 = 你执狼。狼隔着一个空位扑到羊身上，就能吃掉它。请吃一只圈出的羊。
lesson-wolves-and-sheep-wolves-1-right = 横着竖着都能扑，但中间必须正好隔一个空位。
lesson-wolves-and-sheep-wolves-1-wrong = 这只是走了一步。要越过空位，落到羊身上。
lesson-wolves-and-sheep-wolves-2 = 狼也可以沿线走一步。请走到能同时威胁两只羊的位置。
lesson-wolves-and-sheep-wolves-2-right = 羊只来得及救一只。
lesson-wolves-and-sheep-wolves-2-wrong = 找一个点，与两只羊都正好隔一个空位。
lesson-wolves-and-sheep-wolves-3 = 跑了一只，吃掉另一只。
lesson-wolves-and-sheep-wolves-3-right = 吃到只剩三只羊，你就赢了。
lesson-wolves-and-sheep-wolves-3-wrong = 正中的狼可以向上扑。

## Lesson: sheep

lesson-wolves-and-sheep-sheep = 羊
lesson-wolves-and-sheep-sheep-1 = 现在你执羊。羊只能沿线走一步到空位。请走一只。
lesson-wolves-and-sheep-sheep-1-right = 羊不能吃子，要靠把狼围死来取胜。
lesson-wolves-and-sheep-sheep-2 = 圈出的羊有危险。别怕，走到狼的跟前去。
lesson-wolves-and-sheep-sheep-2-right = 狼吃不到紧挨着自己的羊。
lesson-wolves-and-sheep-sheep-2-wrong = 把圈出的羊向下走一步，贴住狼。
lesson-wolves-and-sheep-sheep-3 = 把中间的空位填上，狼也扑不成。请用另一只羊护住圈出的羊。
lesson-wolves-and-sheep-sheep-3-right = 两只羊都安全了，狼的地盘也小了。
lesson-wolves-and-sheep-sheep-3-wrong = 把另一只羊走到它和狼的中间。

## Lesson: penning

lesson-wolves-and-sheep-penning = 围狼
lesson-wolves-and-sheep-penning-1 = 有三只羊能走进圆圈，其中两只一走，就会把同伴露给狼。请走另外那只。
lesson-wolves-and-sheep-penning-1-right = 走羊之前，总要看看它身后有没有同伴。
lesson-wolves-and-sheep-penning-1-wrong = 贴着狼的羊不要动，从上面走一只进圆圈。
lesson-wolves-and-sheep-penning-2 = 狼只剩一条路了，堵上它。
lesson-wolves-and-sheep-penning-2-right = 三只狼都动不了，羊群获胜。
lesson-wolves-and-sheep-penning-2-wrong = 占住狼身边最后一个空位，别再让出新的空位。
