## The game

game-follow = 追随棋
game-follow-aim = 轮流把棋子走进唯一的空格，谁跟不上谁就输。
game-follow-scope = 2 人  ·  3 分钟
game-follow-worth = { $amount } 枚棋子
game-follow-challenge = 无论拿掉哪颗棋子，后手只要步步走对就必胜。面对滴水不漏的防守，你能做到吗？

## Lesson: gap

lesson-follow-gap = 一个空格
lesson-follow-gap-1 = 你是先手，棋盘是满的。请任意拿掉对方的一颗棋子，空出一格。
lesson-follow-gap-1-right = 整局棋只拿掉这一颗。接下来还是你走。
lesson-follow-gap-2 = 假设空格在这里。请把自己的一颗棋子横着或竖着走进去。
lesson-follow-gap-2-right = 现在对方必须跟上，走进你空出的格子。
lesson-follow-gap-3 = 谁跟不上谁就输。现在你是后手，圈出的两颗棋子里，有一颗一走就赢。
lesson-follow-gap-3-right = 空格旁边全是你的棋子，你赢了。
lesson-follow-gap-3-wrong = 这一步对方跟得上。要空出一个旁边没有对方棋子的格子。

## Lesson: ahead

lesson-follow-ahead = 多看一步
lesson-follow-ahead-1 = 圈出的两颗都是你的棋子，其中一颗会走进死胡同。请走另一颗。
lesson-follow-ahead-1-right = 不管对方怎么跟，你都有棋可走。
lesson-follow-ahead-1-wrong = 对方会从角上跟过来，你就跟不上了。
lesson-follow-ahead-2 = 这回把对方引进死胡同。圈出的棋子里，有一颗两步就能赢。
lesson-follow-ahead-2-right = 对方只有一种跟法。
lesson-follow-ahead-2-wrong = 对方从角上一跟，你就输了。
lesson-follow-ahead-3 = 走出制胜的一步。
lesson-follow-ahead-3-right = 对方跟不上，你赢了。
lesson-follow-ahead-3-wrong = 这一步对方跟得上。走下面那一颗。

## Lesson: partners

lesson-follow-partners = 配对
lesson-follow-partners-1 = 后手有个秘诀：把相邻的棋子两两看成一对。对方刚走了圈出的这一对中的一颗，请用另一颗跟上。
lesson-follow-partners-1-right = 这样对方只能再拆开新的一对。
lesson-follow-partners-1-wrong = 按配好的对来走：把圈出的棋子走进空格。
lesson-follow-partners-2 = 这是下一对。还是用另一颗跟上。
lesson-follow-partners-2-right = 开局时把 22 颗棋子都配好对，你就永远有棋可走。
lesson-follow-partners-2-wrong = 这一步会输。请走圈出的棋子。
