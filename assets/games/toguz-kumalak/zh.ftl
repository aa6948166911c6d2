## The game

game-toguz-kumalak = 哈萨克播棋
game-toguz-kumalak-aim = 把对方的窝播成双数就吃，先得 82 颗者胜。
game-toguz-kumalak-scope = 2 人  ·  20 分钟
game-toguz-kumalak-worth = { $amount } 颗子

## Lesson: sowing

lesson-toguz-kumalak-sowing = 播子
lesson-toguz-kumalak-sowing-1 = 靠近你的一排是你的。选圈出的窝，把里面的九颗子播出去。
lesson-toguz-kumalak-sowing-1-right = 第一颗放回原窝，其余的按逆时针方向一窝一颗。
lesson-toguz-kumalak-sowing-1-wrong = 先从你最左边的窝开始。
lesson-toguz-kumalak-sowing-2 = 窝里只有一颗子时，它不留在原处。请播只有一颗子的那个窝。
lesson-toguz-kumalak-sowing-2-right = 单独的一颗走到下一个窝。
lesson-toguz-kumalak-sowing-2-wrong = 在你这一排找标着 1 的窝。
lesson-toguz-kumalak-sowing-3 = 播到头就拐进对方那一排。哪个窝能播到对面？
lesson-toguz-kumalak-sowing-3-right = 棋子不分你我：播过去的三颗，以后就由对方来播了。
lesson-toguz-kumalak-sowing-3-wrong = 这些子没出你这一排。试试靠近拐角、子又多的窝。

## Lesson: taking

lesson-toguz-kumalak-taking = 成双就吃
lesson-toguz-kumalak-taking-1 = 最后一颗落进对方的窝，凑成双数，就把整窝吃掉。让最后一颗落进圈出的七颗里。
lesson-toguz-kumalak-taking-1-right = 七加一得八，八颗全进你的仓。
lesson-toguz-kumalak-taking-1-wrong = 从起手的窝数起：留下一颗，其余每颗多走一个窝。
lesson-toguz-kumalak-taking-2 = 只有单数的窝才吃得到，现在有两个够得着。吃大的那个。
lesson-toguz-kumalak-taking-2-right = 十二颗。动手之前，先看看每个窝会播到哪里。
lesson-toguz-kumalak-taking-2-wrong = 你可以播到 c2 的十一颗里。
lesson-toguz-kumalak-taking-3 = 开局时每个窝都是单数。第一步就吃十颗。
lesson-toguz-kumalak-taking-3-right = 对方也在找这样的机会。
lesson-toguz-kumalak-taking-3-wrong = 偏偏只有这个窝播不到对面。

## Lesson: tuzdyk

lesson-toguz-kumalak-tuzdyk = 圣窝
lesson-toguz-kumalak-tuzdyk-1 = 把对方的窝正好凑成三颗，它就成了你的圣窝。让最后一颗落进圈出的两颗里。
lesson-toguz-kumalak-tuzdyk-1-right = 三颗归你，这个窝也归你。圣窝只能有一个，而且不能是对方的第九窝。
lesson-toguz-kumalak-tuzdyk-1-wrong = 只有子最多的那个窝才播得到。
lesson-toguz-kumalak-tuzdyk-2 = 不管是谁播的，落进圣窝的子都归你。播一把经过它的子。
lesson-toguz-kumalak-tuzdyk-2-right = 又进仓一颗。整局棋它都会替你收子。
lesson-toguz-kumalak-tuzdyk-2-wrong = 这把子还没播到你的圣窝。
lesson-toguz-kumalak-tuzdyk-3 = 对方 b2 的五颗正好播到 c1，凑成三颗。别让它得逞。
lesson-toguz-kumalak-tuzdyk-3-right = 对方还能在那里吃两颗，但比丢一个圣窝划算多了。
lesson-toguz-kumalak-tuzdyk-3-wrong = c1 的两颗还在等第三颗呢。

## Lesson: safety

lesson-toguz-kumalak-safety = 护住大窝
lesson-toguz-kumalak-safety-1 = 对方 c2 的八颗正好播进你的十一颗，一口吃十二颗。快把它播走。
lesson-toguz-kumalak-safety-1-right = 现在对方只能吃两颗了。
lesson-toguz-kumalak-safety-1-wrong = 那十一颗仍是单数，对方仍够得着。
lesson-toguz-kumalak-safety-2 = 对方的六颗正瞄着你的十三颗。这次不播走它，也要保住它。
lesson-toguz-kumalak-safety-2-right = 十四是双数，再落一颗也吃不走。
lesson-toguz-kumalak-safety-2-wrong = 留着这一窝，给它添一颗。

## Lesson: winning

lesson-toguz-kumalak-winning = 收官
lesson-toguz-kumalak-winning-1 = 你已有 76 颗，82 颗就过半了。一步取胜。
lesson-toguz-kumalak-winning-1-right = 再得六颗，正好 82，棋局结束。
lesson-toguz-kumalak-winning-1-wrong = 找出能播进对方五颗里的那一步。
lesson-toguz-kumalak-winning-2 = 对方无子可播时棋局结束，你这一排的子全归你。你现在落后，一颗也别送过去。
lesson-toguz-kumalak-winning-2-right = 加上这十四颗，84 比 78。到了残局，要省着用不出界的闲着。
lesson-toguz-kumalak-winning-2-wrong = 这样对方又有子可播了。让子留在自己这一排。
