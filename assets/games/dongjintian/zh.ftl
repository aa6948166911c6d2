## The game

game-dongjintian = 云南播棋
game-dongjintian-aim = 一路接着播，遇到空窝就吃它后面的那一窝。
game-dongjintian-scope = 2 人  ·  5 分钟
game-dongjintian-challenge = 高手对弈，先手几乎每局都赢。你能找到这条取胜之路吗？
game-dongjintian-worth = { $amount } 颗子

## Lesson: sowing

lesson-dongjintian-sowing = 接着播
lesson-dongjintian-sowing-1 = 靠近你的一排是你的。先选你的两颗子，再选它右边的窝。
lesson-dongjintian-sowing-1-right = 棋子一窝落一颗。再下一个窝是空的，这一步就走完了。
lesson-dongjintian-sowing-1-wrong = 这次请往右播。
lesson-dongjintian-sowing-2 = 每一步都可以自己选方向。这次往左播。
lesson-dongjintian-sowing-2-right = 不管往哪边，两排窝都连成一圈。
lesson-dongjintian-sowing-2-wrong = 先选你的子，再选它左边的窝。
lesson-dongjintian-sowing-3 = 最后一颗的下一个窝里有子，就抓起来接着播。把 a1 往右播。
lesson-dongjintian-sowing-3-right = 这就是接着播，一直播到下一个窝是空的为止。
lesson-dongjintian-sowing-3-wrong = 从 a1 起手，朝圆圈的方向播。

## Lesson: taking

lesson-dongjintian-taking = 隔窝吃子
lesson-dongjintian-taking-1 = 遇到空窝停下时，就吃掉空窝后面的那一窝。把圈出的六颗吃掉。
lesson-dongjintian-taking-1-right = 落子，隔一个空窝，吃。两排的子都能吃。
lesson-dongjintian-taking-1-wrong = 让最后一颗落在 d1，e1 就是那个空窝。
lesson-dongjintian-taking-2 = 后面如果又是一空一满，就接着吃。一步吃两窝。
lesson-dongjintian-taking-2-right = 先吃六颗，再吃四颗。一空一满断了，才停下。
lesson-dongjintian-taking-2-wrong = 换个方向试试。
lesson-dongjintian-taking-3 = 接着播，也能播到空窝跟前。这里只有一步能吃到子。
lesson-dongjintian-taking-3-right = 播了两把，e2 的六颗到手。
lesson-dongjintian-taking-3-wrong = 让单独的那一颗拐过弯去，再看它怎么接着播。

## Lesson: safety

lesson-dongjintian-safety = 当心空窝
lesson-dongjintian-safety-1 = 对方 c2 的两颗能播到 a2；a1 一空，你的大窝就要被吃。先保住它。
lesson-dongjintian-safety-1-right = 大窝播散了，就不会被一口吃掉。
lesson-dongjintian-safety-1-wrong = a1 一空，后面的大窝就被吃了。直接把大窝播出去。
lesson-dongjintian-safety-2 = 这里能吃一颗，但先看看对方怎么应。找出让对方一颗也吃不到的那一步。
lesson-dongjintian-safety-2-right = 要是贪那一颗，六颗就归对方了。
lesson-dongjintian-safety-2-wrong = 这样走对方有子可吃。离拐角远一点。

## Lesson: winning

lesson-dongjintian-winning = 最后几颗
lesson-dongjintian-winning-1 = 盘上最多只剩一颗子时，棋局结束。你落后两颗，一步反超。
lesson-dongjintian-winning-1-right = 25 比 24。最后一颗谁也不算。
lesson-dongjintian-winning-1-wrong = 停在与那三颗隔一个空窝的地方。
lesson-dongjintian-winning-2 = 正式开局时每窝五颗。任选一窝播出去，看看能接着播多久。
lesson-dongjintian-winning-2-right = 一连播了六把，吃到九颗。播子时随便按一下就能加快。
