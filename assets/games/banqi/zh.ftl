## The game

game-banqi = 暗棋
game-banqi-aim = 把棋子一个个翻开，吃光对方就获胜。
game-banqi-scope = 2 人  ·  10 分钟
game-banqi-worth = { $amount } 个兵
game-banqi-reason-eaten =
    { $you ->
        [yes] 你
       *[no] { $name }
    }的棋子被吃光了。
game-banqi-reason-quiet = 太久没有吃子，也没有翻子。

## Pieces

kind-banqi-general = 将帅
kind-banqi-general-how = 每次走一格，除了兵卒，什么都能吃
kind-banqi-advisor = 士
kind-banqi-advisor-how = 每次走一格，能吃同级或更小的棋子
kind-banqi-elephant = 象
kind-banqi-elephant-how = 每次走一格，能吃同级或更小的棋子
kind-banqi-chariot = 车
kind-banqi-chariot-how = 每次走一格，能吃同级或更小的棋子
kind-banqi-horse = 马
kind-banqi-horse-how = 每次走一格，能吃同级或更小的棋子
kind-banqi-cannon = 炮
kind-banqi-cannon-how = 每次走一格，隔一子能吃任何级别；香港规则下则和别的棋子一样吃子
kind-banqi-soldier = 兵卒
kind-banqi-soldier-how = 每次走一格，能吃兵卒和将帅

## Options

option-banqi-rules = 规则
option-banqi-rules-help = 台湾规则里炮隔子吃；香港规则里炮不隔子，而且车、马、炮比士、象大。
option-banqi-rules-taiwan = 台湾
option-banqi-rules-hong-kong = 香港

## Lesson: turn

lesson-banqi-turn = 翻、走、吃
lesson-banqi-turn-1 = 32 枚棋子洗乱后扣在棋盘上，谁也不知道哪个是哪个。请任意翻开一枚。
lesson-banqi-turn-1-right = 第一枚翻开的棋子总是你的。之后再翻，就不一定是谁的了。
lesson-banqi-turn-2 = 不想翻棋，也可以把自己的棋子上下左右走一格。请走你的车。
lesson-banqi-turn-2-right = 不管在象棋里怎么走，在这里都只走一格。
lesson-banqi-turn-3 = 数字大的吃数字小的，同级也能吃。你的车是 4，请吃掉它能吃的棋子。
lesson-banqi-turn-3-right = 4 吃 3。没翻开的棋子不能吃。
lesson-banqi-turn-3-wrong = 士是 6，吃不动。请吃左边的马。
lesson-banqi-turn-4 = 只有一个例外：最小的兵能吃最大的将。请吃掉它。
lesson-banqi-turn-4-right = 将帅却不能吃兵卒。丢了将帅还要接着下，直到一方被吃光。
lesson-banqi-turn-4-wrong = 把兵往右走，吃掉将。

## Lesson: cannon

lesson-banqi-cannon = 炮
lesson-banqi-cannon-1 = 炮必须隔着一枚棋子才能吃，不论多远，也不论对方多大。开炮！
lesson-banqi-cannon-1-right = 炮架是谁的都行，翻没翻开都行。
lesson-banqi-cannon-1-wrong = 炮不能吃紧挨着的棋子。请沿着这一行打将。
lesson-banqi-cannon-2 = 对方的士被没翻开的棋子围住了。请走一步炮，瞄准它。
lesson-banqi-cannon-2-right = 它无处可逃了。
lesson-banqi-cannon-2-wrong = 往上走一格，和士站在同一行。
lesson-banqi-cannon-3 = 现在吃掉它。
lesson-banqi-cannon-3-right = 卒不能吃炮，所以你的炮很安全。
lesson-banqi-cannon-3-wrong = 隔着那枚没翻开的棋子打士。
lesson-banqi-cannon-4 = 香港规则里炮不隔子吃，大小顺序也不同，请看棋子上的数字。吃掉这个士。
lesson-banqi-cannon-4-right = 那里的顺序是：将、车、马、炮、士、象、卒。
lesson-banqi-cannon-4-wrong = 这里炮是 4，能直接吃旁边的 3。

## Lesson: care

lesson-banqi-care = 先看再翻
lesson-banqi-care-1 = 翻棋之前，先看对方能吃什么。对方的士就在你的相旁边，快救相。
lesson-banqi-care-1-right = 如果身边没有空格，就连逃都逃不了。
lesson-banqi-care-1-wrong = 把相往左走。
lesson-banqi-care-2 = 你的仕有两枚棋子可吃。请吃没有保护的那一枚。
lesson-banqi-care-2-right = 要是吃象，仕就保不住了。
lesson-banqi-care-2-wrong = 象的身后有将。请吃马。
lesson-banqi-care-3 = 你翻完棋就轮到对方。请翻开一枚不会马上被士吃掉的棋子。
lesson-banqi-care-3-right = 要在自己的大子旁边翻，别在对方的大子旁边翻。
lesson-banqi-care-3-wrong = 请翻离士最远的那一枚。

## Lesson: hunt

lesson-banqi-hunt = 捉住最后一子
lesson-banqi-hunt-1 = 吃光对方才算赢。请走到能同时看住马的两条出路的那一格。
lesson-banqi-hunt-1-right = 它非走不可，可是往哪走都挨着你。
lesson-banqi-hunt-1-wrong = 请站到角落的斜对面。
lesson-banqi-hunt-2 = 吃掉它。
lesson-banqi-hunt-2-right = 你赢了。要是对方总能躲开，就再调一枚棋子来夹击。
lesson-banqi-hunt-2-wrong = 马就在你的仕旁边。
