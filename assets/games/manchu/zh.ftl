## The game

game-manchu = 满洲棋
game-manchu-aim = 一枚旗兼作车马炮，独战一整副象棋。
game-manchu-scope = 2 人  ·  20 分钟
game-manchu-worth = { $amount } 个兵

## Pieces

kind-manchu-banner = 旗
kind-manchu-banner-how = 兼有车、马、炮的走法和吃法

## Lesson: banner

lesson-manchu-banner = 旗的走法
lesson-manchu-banner-1 = 黑方是一整副象棋。你没有车马炮，只有圈出的这一枚“旗”。还不会下象棋的话，请先学象棋的课程。
lesson-manchu-banner-2 = 旗可以当车用。请吃掉黑卒。
lesson-manchu-banner-2-right = 横竖直走，远近不限。
lesson-manchu-banner-2-wrong = 沿直线往前走。
lesson-manchu-banner-3 = 旗也可以当马用，同样会被蹩腿。请吃掉吃得到的那个子。
lesson-manchu-banner-3-right = 你的兵蹩住了向上的两个落点。
lesson-manchu-banner-3-wrong = 往右跳。
lesson-manchu-banner-4 = 旗还可以当炮用。在同一条线上，第一个子和第二个子它都吃得到。请吃更值钱的那个。
lesson-manchu-banner-4-right = 每走一步，都可以重新选择当什么用。
lesson-manchu-banner-4-wrong = 隔着卒打黑车。

## Lesson: care

lesson-manchu-care = 保住旗
lesson-manchu-care-1 = 三种走法都要看一遍。黑方有一个子可以白吃，请找出来。
lesson-manchu-care-1-right = 对手很容易漏看其中一种。
lesson-manchu-care-1-wrong = 看看马能跳到哪里。
lesson-manchu-care-2 = 丢了旗就几乎没法进攻了，所以不要用它吃有保护的子。请吃没有保护的那个。
lesson-manchu-care-2-right = 就算拿旗换一个车，也不划算。
lesson-manchu-care-2-wrong = 圈出的黑车保护着马。请吃卒。
lesson-manchu-care-3 = 黑车正捉着你的旗。可是沿直线捉旗的子，自己也在旗的嘴边。请先下手。
lesson-manchu-care-3-right = 所以黑方沿直线捉旗的子，必须有保护。
lesson-manchu-care-3-wrong = 吃掉黑车。

## Lesson: mate

lesson-manchu-mate = 将死
lesson-manchu-mate-1 = 旗用三种走法都能将军。黑方的两个士互相挡了路，请把旗当炮，一步将死。
lesson-manchu-mate-1-right = 单凭一枚旗就能成杀。
lesson-manchu-mate-1-wrong = 沉到底线，借士当炮架。
lesson-manchu-mate-2 = 你的帅封住了黑将旁边的那条线。请把旗当马，一步将死。
lesson-manchu-mate-2-right = 将帅不能照面，黑将无处可去。
lesson-manchu-mate-2-wrong = 跳到马能将军的位置。
lesson-manchu-mate-3 = 现在你执黑方，旗正当车将军。只垫一个子，反而成了它的炮架。请应将。
lesson-manchu-mate-3-right = 对付旗，将的前面最好有两个子。
