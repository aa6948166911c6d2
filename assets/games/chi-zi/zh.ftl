## The game

game-chi-zi = 吃子棋
game-chi-zi-aim = 跳过对方的棋子就吃掉它，一次一子，吃光就赢。
game-chi-zi-scope = 2 人  ·  10 分钟
game-chi-zi-worth = { $amount } 枚棋子

## Lesson: jumping

lesson-chi-zi-jumping = 跳吃
lesson-chi-zi-jumping-1 = 左下方的棋子是你的。任选一子，沿线走一步。
lesson-chi-zi-jumping-1-right = 上下左右都能走，但不能斜走。
lesson-chi-zi-jumping-2 = 跳过相邻的敌子，落到它后面的空位，就吃掉了它。请沿箭头走。
lesson-chi-zi-jumping-2-right = 每步只跳一次。吃光对方就赢了。
lesson-chi-zi-jumping-2-wrong = 跳过 c3，落到 d3。
lesson-chi-zi-jumping-3 = 也可以往回跳，但要有空位落脚。请找出能跳的一步。
lesson-chi-zi-jumping-3-right = 另一颗敌子背后有子，所以跳不过去。
lesson-chi-zi-jumping-3-wrong = 找一颗背后是空位的相邻敌子。

## Lesson: safety

lesson-chi-zi-safety = 怎样才安全
lesson-chi-zi-safety-1 = 开局的大多数走法都会马上被跳吃。请找一步不会被吃的。
lesson-chi-zi-safety-1-right = 角上的棋子谁也跳不过去。
lesson-chi-zi-safety-1-wrong = 对方能跳吃这一子。试试角上。
lesson-chi-zi-safety-2 = d1 的敌子要跳吃你。请走一步，让对方无子可跳。
lesson-chi-zi-safety-2-right = 安全了。时时留意自己棋子背后的那个点。
lesson-chi-zi-safety-2-wrong = 对方还是能跳吃。

## Lesson: fork

lesson-chi-zi-fork = 捉双
lesson-chi-zi-fork-1 = 请找出同时威胁圈中两子的一步。
lesson-chi-zi-fork-1-right = 它们互相挡住了落脚点，谁也跳不了你，而且只跑得掉一个。
lesson-chi-zi-fork-1-wrong = 走到它们正中间去。
lesson-chi-zi-fork-2 = 跑了一子，吃掉另一子。
lesson-chi-zi-fork-2-right = 多了一子，还安稳地落在角上。
lesson-chi-zi-fork-2-wrong = 跳过 d1。
lesson-chi-zi-fork-3 = 对方只剩一子了。请赢下这一局。
lesson-chi-zi-fork-3-right = 吃光了，你赢了。
lesson-chi-zi-fork-3-wrong = 趁它还没跳你，先跳吃它。
