## The game

game-chase-the-general = 十六赶将军
game-chase-the-general-aim = 十六个兵围捕一位将军，将军一挑就是两个。
game-chase-the-general-scope = 2 人  ·  5 分钟
game-chase-the-general-challenge = 兵方几乎每局都能赢。执兵，看看你多快能捉住电脑最强的将军。
game-chase-the-general-worth = { $amount } 个兵

## Pieces

kind-chase-the-general-general = 将军
kind-chase-the-general-general-how = 沿线走一步，走到两个兵中间就把它们挑掉
kind-chase-the-general-soldier = 兵
kind-chase-the-general-soldier-how = 沿线走一步，不能进三角；两个兵可以夹住将军

## Lesson: general

lesson-chase-the-general-general = 将军
lesson-chase-the-general-general-1 = 你执将军。走到一条线上两个兵的中间，就能把两个都挑掉。请沿箭头走。
lesson-chase-the-general-general-1-right = 一头一个，就像挑担子。
lesson-chase-the-general-general-1-wrong = 没有挑到。沿斜线走一步，站到两个兵中间。
lesson-chase-the-general-general-2 = 一步棋可以同时挑几条线。请一次挑掉四个兵。
lesson-chase-the-general-general-2-right = 把兵挑光，你就赢了。
lesson-chase-the-general-general-2-wrong = 找出同时位于两对兵中间的那个点。

## Lesson: soldiers

lesson-chase-the-general-soldiers = 兵
lesson-chase-the-general-soldiers-1 = 现在你执兵，兵也是沿线走一步。请再走一个兵，与圈出的兵一起夹住将军。
lesson-chase-the-general-soldiers-1-right = 夹住一次就赢了。不过必须是兵走上去夹才算。
lesson-chase-the-general-soldiers-1-wrong = 把一个兵走到将军的另一边，正对着圈出的兵。
lesson-chase-the-general-soldiers-2 = 将军逃进了三角，兵进不去。把门关上。
lesson-chase-the-general-soldiers-2-right = 将军被关在里面，这样也算赢。
lesson-chase-the-general-soldiers-2-wrong = 三角和方形相接的那个点就是门。

## Lesson: care

lesson-chase-the-general-care = 看清再走
lesson-chase-the-general-care-1 = 将军正要走到圈出的两个兵中间。请挪动其中一个。
lesson-chase-the-general-care-1-right = 两个兵之间没有空当，他就挑不成。
lesson-chase-the-general-care-1-wrong = 这样圈出的两个兵都会被挑掉。挪开哪一个都行。
lesson-chase-the-general-care-2 = 你又执将军了。有两步棋都能挑兵，其中一步却会被夹。请走安全的那一步。
lesson-chase-the-general-care-2-right = 现在没有兵挨着你，下一步就夹不到你。
lesson-chase-the-general-care-2-wrong = 往右走，会在斜线上被夹住。去挑左边那一对。
