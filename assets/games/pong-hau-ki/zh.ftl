## The game

game-pong-hau-ki = 憋死牛
game-pong-hau-ki-aim = 挪动两颗棋子，把对方憋得无路可走。
game-pong-hau-ki-scope = 2 人  ·  1 分钟
game-pong-hau-ki-worth = { $amount } 枚棋子

## Lesson: sliding

lesson-pong-hau-ki-sliding = 无路可走
lesson-pong-hau-ki-sliding-1 = 你执白子。沿线把一颗棋子走到空位上。
lesson-pong-hau-ki-sliding-1-right = 空位永远只有一个，所以最多只有两种走法。
lesson-pong-hau-ki-sliding-2 = 无棋可走的一方算输，而且谁也不能跨过井。照箭头走。
lesson-pong-hau-ki-sliding-2-right = 黑方没有线通到空位，你赢了。
lesson-pong-hau-ki-sliding-2-wrong = 这样黑方还能沿底边走。要把井边的位置空出来。

## Lesson: trapping

lesson-pong-hau-ki-trapping = 关门
lesson-pong-hau-ki-trapping-1 = 两颗黑子都在同一边。把它们憋住。
lesson-pong-hau-ki-trapping-1-right = 中心和另一边的底角就是两道门。
lesson-pong-hau-ki-trapping-1-wrong = 黑方还能走。底角不能放开。
lesson-pong-hau-ki-trapping-2 = 中心已经在你手里。这里一步能赢，另一步会输。
lesson-pong-hau-ki-trapping-2-right = 只剩井对面的位置空着了。
lesson-pong-hau-ki-trapping-2-wrong = 这样丢了中心，自己的两颗子还挤到了同一边。

## Lesson: safety

lesson-pong-hau-ki-safety = 立于不败
lesson-pong-hau-ki-safety-1 = 只要还有选择，就别把两颗子放在同一边。找出安全的一步。
lesson-pong-hau-ki-safety-1-right = 有一颗子在中心，就不会被憋住。
lesson-pong-hau-ki-safety-1-wrong = 两颗子都到了左边，黑方一占中心就赢了。
lesson-pong-hau-ki-safety-2 = 现在中心在黑方手里。走一步安全的棋。
lesson-pong-hau-ki-safety-2-right = 双方都不出错的话，同一局面出现三次就是和棋。
lesson-pong-hau-ki-safety-2-wrong = 两颗子都到了右边，黑方一堵底角就赢了。
