## The game

game-gundru = 密芒
game-gundru-aim = 从两头夹住对方的一排棋子，整排都归你。
game-gundru-scope = 2 人  ·  30 分钟
game-gundru-worth = { $amount } 枚棋子

## Options

option-gundru-size = 棋盘路数
option-gundru-size-help = 开局时四边摆满棋子，棋盘越大，棋子越多。

## Lesson: clamping

lesson-gundru-clamping = 夹
lesson-gundru-clamping-1 = 下边和左边的棋子是你的。任选一子直着走，走多远都行。
lesson-gundru-clamping-1-right = 棋子可以横走、竖走，遇到别的棋子就得停下。
lesson-gundru-clamping-2 = 用两子夹住对方一子，它就归你了。请沿箭头走。
lesson-gundru-clamping-2-right = 这就是“夹”。对方少一子，你多一子。
lesson-gundru-clamping-2-wrong = a5 已经有你的棋子了，再堵住 b5 的另一边。
lesson-gundru-clamping-3 = 一整排也能夹。请一次夹三子。
lesson-gundru-clamping-3-right = 只要中间没有空位，多少子都能夹。
lesson-gundru-clamping-3-wrong = 堵住这一排空着的那一头。

## Lesson: safety

lesson-gundru-safety = 怎样才安全
lesson-gundru-safety-1 = 只有走棋的一方才能夹。请走到对方出动的两子中间。
lesson-gundru-safety-1-right = 是你自己走进去的，所以不算被夹。
lesson-gundru-safety-1-wrong = 请走到圆圈里。
lesson-gundru-safety-2 = e8 的棋子冲得太深，对方要从后面夹它。请救它。
lesson-gundru-safety-2-right = 安全了。贴着敌子，就等于已经被夹住了一半。
lesson-gundru-safety-2-wrong = 对方还能夹。离 e9 的敌子远一点。

## Lesson: winning

lesson-gundru-winning = 取胜
lesson-gundru-winning-1 = 一步棋可以同时夹几个方向。请一次夹三子。
lesson-gundru-winning-1-right = 横着夹两子，竖着夹一子。
lesson-gundru-winning-1-wrong = 找出能同时夹住横竖两线的那个点。
lesson-gundru-winning-2 = 你只剩一子了，这时它还可以跳吃。请跳过相邻的敌子。
lesson-gundru-winning-2-right = 被跳过的棋子要拿下棋盘。
lesson-gundru-winning-2-wrong = 跳过 e6，落到它后面的空位。
lesson-gundru-winning-3 = 现在轮到对方只剩一子。趁它还没跳，夹住它。
lesson-gundru-winning-3-right = 对方一子不剩，你赢了。
lesson-gundru-winning-3-wrong = d5 已经有你的棋子了，堵住对面那一边。
