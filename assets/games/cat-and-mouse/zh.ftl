## The game

game-cat-and-mouse = 猫捉老鼠棋
game-cat-and-mouse-aim = 猫要在十步之内捉住老鼠，其中有个窍门。
game-cat-and-mouse-scope = 2 人  ·  2 分钟
game-cat-and-mouse-worth = { $amount } 枚棋子
game-cat-and-mouse-challenge = 只要步步走对，猫就能在第十步，也就是最后一步捉住老鼠。面对从不出错的老鼠，你能做到吗？

## Pieces

kind-cat-and-mouse-cat = 猫
kind-cat-and-mouse-cat-how = 沿线走一步，走到老鼠所在的点就捉住它
kind-cat-and-mouse-mouse = 老鼠
kind-cat-and-mouse-mouse-how = 沿线走一步到空位

## Lesson: chase

lesson-cat-and-mouse-chase = 追逐
lesson-cat-and-mouse-chase-1 = 你执猫。请沿线走一步。
lesson-cat-and-mouse-chase-1-right = 老鼠的走法也一样。你要在十步之内捉住它。
lesson-cat-and-mouse-chase-2 = 老鼠正好停在你旁边。扑上去。
lesson-cat-and-mouse-chase-2-right = 捉住了！机灵的老鼠可没这么好捉。
lesson-cat-and-mouse-chase-2-wrong = 走到老鼠所在的那个点。

## Lesson: mouse

lesson-cat-and-mouse-mouse = 老鼠
lesson-cat-and-mouse-mouse-1 = 现在你执老鼠。请走到猫够不着的地方。
lesson-cat-and-mouse-mouse-1-right = 千万别停在离猫一步远的地方。
lesson-cat-and-mouse-mouse-1-wrong = 猫会沿着斜线扑过来。
lesson-cat-and-mouse-mouse-2 = 猫只剩最后一步了。找出唯一安全的走法。
lesson-cat-and-mouse-mouse-2-right = 猫的十步用完，你赢了。
lesson-cat-and-mouse-mouse-2-wrong = 那里就在猫的旁边。往另一头跑。

## Lesson: trick

lesson-cat-and-mouse-trick = 猫的窍门
lesson-cat-and-mouse-trick-1 = 直追机灵的老鼠，总是差一步。只有那条斜线能改变局面，请走过去。
lesson-cat-and-mouse-trick-1-right = 步调变过来了，现在可以把老鼠逼进角了。
lesson-cat-and-mouse-trick-1-wrong = 走左上角的那条斜线。
lesson-cat-and-mouse-trick-2 = 追到这里，你还剩三步。站到老鼠的斜对角，逼它后退。
lesson-cat-and-mouse-trick-2-right = 它只有进角才安全。
lesson-cat-and-mouse-trick-2-wrong = 向右走一步，就能看住它三条路中的两条。
lesson-cat-and-mouse-trick-3 = 再来一次。
lesson-cat-and-mouse-trick-3-right = 老鼠不能不走，两条路却都在你嘴边。
lesson-cat-and-mouse-trick-3-wrong = 站到那个角的斜对角。
lesson-cat-and-mouse-trick-4 = 这是第十步了，扑上去！
lesson-cat-and-mouse-trick-4-right = 捉住了，一步不多，一步不少。
lesson-cat-and-mouse-trick-4-wrong = 走到老鼠所在的点。
