## The game

game-hare-and-wolves = 兔戏狼棋
game-hare-and-wolves-aim = 五只狼排队向前围，一只兔子专找空子钻。
game-hare-and-wolves-scope = 2 人  ·  5 分钟
game-hare-and-wolves-worth = { $amount } 枚棋子
game-hare-and-wolves-challenge = 只要步步走对，狼就必胜。面对从不出错的兔子，你能做到吗？

## Pieces

kind-hare-and-wolves-wolf = 狼
kind-hare-and-wolves-wolf-how = 只能斜着向前走一步，不能横走或后退
kind-hare-and-wolves-hare = 兔
kind-hare-and-wolves-hare-how = 沿线走一步，方向不限，走到狼的底线就获胜

## Lesson: hare

lesson-hare-and-wolves-hare = 兔子
lesson-hare-and-wolves-hare-1 = 你执兔。沿线走一步，哪个方向都行。
lesson-hare-and-wolves-hare-1-right = 这种棋不吃子。走到最下面一行，你就赢了。
lesson-hare-and-wolves-hare-2 = 狼的队伍里有个缺口，快钻进去。
lesson-hare-and-wolves-hare-2-right = 狼不能后退，已经来不及了。
lesson-hare-and-wolves-hare-2-wrong = 往左下方走，钻到两只狼中间。
lesson-hare-and-wolves-hare-3 = 再跑一步就到了。
lesson-hare-and-wolves-hare-3-right = 走到底线，你赢了。
lesson-hare-and-wolves-hare-3-wrong = 走到最下面一行的空位上。

## Lesson: wolves

lesson-hare-and-wolves-wolves = 狼
lesson-hare-and-wolves-wolves-1 = 现在你执狼。狼只能斜着向上走一步。请走一只。
lesson-hare-and-wolves-wolves-1-right = 狼没有回头路，所以五只要排成一线。
lesson-hare-and-wolves-wolves-2 = 兔子离底线只有两步了。补上缺口。
lesson-hare-and-wolves-wolves-2-right = 走别的任何一步都会输。
lesson-hare-and-wolves-wolves-2-wrong = 这样兔子就钻过去了。占住最前面两只狼中间的点。
lesson-hare-and-wolves-wolves-3 = 兔子又找到一个缺口。补上它，别露出新的缺口。
lesson-hare-and-wolves-wolves-3-right = 落在后面的狼，正好用来补缺。
lesson-hare-and-wolves-wolves-3-wrong = 这样兔子就钻过去了。让最下面的狼赶上来，挡在它前面。

## Lesson: cornering

lesson-hare-and-wolves-cornering = 围住兔子
lesson-hare-and-wolves-cornering-1 = 兔子无路可走，你就赢了。先让它只剩下进角的一条路。
lesson-hare-and-wolves-cornering-1-right = 它只好往上跑。
lesson-hare-and-wolves-cornering-1-wrong = 占住兔子左边的点，它下方的那只狼不要动。
lesson-hare-and-wolves-cornering-2 = 把它围死。
lesson-hare-and-wolves-cornering-2-right = 兔子动不了，狼获胜。
lesson-hare-and-wolves-cornering-2-wrong = 占住兔子刚离开的位置。
