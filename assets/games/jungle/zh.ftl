## The game

game-jungle = 斗兽棋
game-jungle-aim = 大兽吃小兽，先走进对方兽穴的一方获胜。
game-jungle-scope = 2 人  ·  15 分钟
game-jungle-worth = { $amount } 只猫
game-jungle-reason-goal =
    { $you ->
        [yes] 你
       *[no] { $name }
    }的兽穴被攻占了。
game-jungle-reason-eaten =
    { $you ->
        [yes] 你
       *[no] { $name }
    }的动物被吃光了。
game-jungle-reason-bare = 最后两只动物同归于尽了。

## Pieces

kind-jungle-elephant = 象
kind-jungle-elephant-how = 每次走一格，除了鼠，什么都能吃
kind-jungle-lion = 狮
kind-jungle-lion-how = 每次走一格，还能跳过河，能吃同级或更小的动物
kind-jungle-tiger = 虎
kind-jungle-tiger-how = 每次走一格，还能跳过河，能吃同级或更小的动物
kind-jungle-leopard = 豹
kind-jungle-leopard-how = 每次走一格，能吃同级或更小的动物
kind-jungle-wolf = 狼
kind-jungle-wolf-how = 每次走一格，能吃同级或更小的动物
kind-jungle-dog = 狗
kind-jungle-dog-how = 每次走一格，能吃同级或更小的动物
kind-jungle-cat = 猫
kind-jungle-cat-how = 每次走一格，能吃猫和鼠
kind-jungle-rat = 鼠
kind-jungle-rat-how = 每次走一格，能下河，能吃鼠和象

## Options

option-jungle-dog = 狼和狗
option-jungle-dog-help = 狼和狗谁吃谁。棋子上的数字会跟着改变。
option-jungle-dog-low = 狼吃狗
option-jungle-dog-high = 狗吃狼
option-jungle-equals = 同类相遇
option-jungle-equals-help = 两只相同的动物相遇时怎么算。
option-jungle-equals-attacker = 先吃的赢
option-jungle-equals-both = 同归于尽

## Lesson: ranks

lesson-jungle-ranks = 大吃小
lesson-jungle-ranks-1 = 你是红方。每只动物都是上下左右走一格。请任选一只走一步。
lesson-jungle-ranks-1-right = 你的目标是对面的蓝色兽穴。
lesson-jungle-ranks-2 = 数字大的吃数字小的，同级也能吃。你的豹是 5，请走到它能吃的动物身上。
lesson-jungle-ranks-2-right = 5 吃 3。狮是 7，豹吃不动。
lesson-jungle-ranks-2-wrong = 把豹走到左边的狗身上。
lesson-jungle-ranks-3 = 只有一个例外：最小的鼠能吃最大的象！试试看。
lesson-jungle-ranks-3-right = 象却吃不了鼠，见了鼠只能躲。
lesson-jungle-ranks-3-wrong = 把鼠往上走，吃掉象。

## Lesson: river

lesson-jungle-river = 过河
lesson-jungle-river-1 = 只有鼠会游泳。猫来了，快躲到河里去。
lesson-jungle-river-1-right = 岸上的动物吃不到它，它也不能从水里吃岸上的动物。
lesson-jungle-river-1-wrong = 把鼠往右走，走进河里。
lesson-jungle-river-2 = 狮和虎能笔直跳过河，还能吃掉落脚处的动物。请跳过去吃狼。
lesson-jungle-river-2-right = 竖着跳、横着跳都可以。
lesson-jungle-river-2-wrong = 先选狮，再选河对岸的狼。
lesson-jungle-river-3 = 河里有鼠挡路，就跳不过去。请往没有鼠的一边跳。
lesson-jungle-river-3-right = 鼠护住了豹，却护不住猫。
lesson-jungle-river-3-wrong = 往左跳，吃掉猫。
lesson-jungle-river-4 = 对方的狮就要跳过来吃你的狼了。请用鼠挡住它。
lesson-jungle-river-4-right = 不论哪一方的鼠都能挡路，也会挡住自己的狮和虎。
lesson-jungle-river-4-wrong = 让鼠往右游一格，挡在狮和狼之间。

## Lesson: den

lesson-jungle-den = 陷阱和兽穴
lesson-jungle-den-1 = 你的兽穴旁有三个陷阱。敌兽掉进去，你的任何动物都能吃它。快吃掉这头象！
lesson-jungle-den-1-right = 连猫都能吃象。自己的陷阱对自己没有影响。
lesson-jungle-den-1-wrong = 象再走一步就进你的兽穴了。快用猫吃掉它。
lesson-jungle-den-2 = 要进对方的兽穴，必须经过陷阱。请走进旁边没有敌兽的那一个。
lesson-jungle-den-2-right = 猫离得远，吃不到你。
lesson-jungle-den-2-wrong = 猫守着它身边的陷阱。请往上走。
lesson-jungle-den-3 = 现在走进兽穴吧。
lesson-jungle-den-3-right = 你赢了！再小的动物，走进兽穴也算赢。
lesson-jungle-den-3-wrong = 兽穴就是右边画着爪印的那一格。

## Lesson: care

lesson-jungle-care = 先看再走
lesson-jungle-care-1 = 每走一步之前，先看对方能吃什么。虎就在你的狼旁边，快救狼。
lesson-jungle-care-1-right = 比自己大的动物一靠近，就要留神。
lesson-jungle-care-1-wrong = 狼只有一条退路：往后走。
lesson-jungle-care-2 = 你的虎有两只动物可吃。请吃没有保护的那一只。
lesson-jungle-care-2-right = 那只狗是诱饵，吃了它，狮就会吃掉你的虎。
lesson-jungle-care-2-wrong = 狗的身后有狮。请吃猫。
lesson-jungle-care-3 = 狼紧挨着你的两个陷阱。狗守住了一个，请守住另一个。
lesson-jungle-care-3-right = 现在狼进哪个陷阱都会被吃。家里总要留一两只动物看守。
lesson-jungle-care-3-wrong = 把猫走到 c1 的陷阱旁边。
