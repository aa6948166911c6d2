## The game

game-four-field-kono = 四田棋
game-four-field-kono-aim = 跳过自己的棋子去吃敌子，吃到对方只剩一子就赢。
game-four-field-kono-scope = 2 人  ·  10 分钟
game-four-field-kono-worth = { $amount } 枚棋子

## Lesson: leaping

lesson-four-field-kono-leaping = 借子跳吃
lesson-four-field-kono-leaping-1 = 下半边的棋子是你的。任选一子，跳过自己的棋子，落到紧挨在后面的敌子上。
lesson-four-field-kono-leaping-1-right = 落在哪颗敌子上，就吃掉哪颗。被跳过的棋子留在原处。
lesson-four-field-kono-leaping-2 = 有了空位，棋子也可以沿线走一步。请任意走一步。
lesson-four-field-kono-leaping-2-right = 上下左右都能走，但这样走不能吃子。
lesson-four-field-kono-leaping-3 = 横着跳、往回跳也可以。请找出能吃子的一步。
lesson-four-field-kono-leaping-3-right = 自己两子连着一颗敌子，中间没有空位，就能吃。
lesson-four-field-kono-leaping-3-wrong = 看看你有两子相连的那一行。

## Lesson: safety

lesson-four-field-kono-safety = 当心相连的敌子
lesson-four-field-kono-safety-1 = 圈中两子正对着你的一颗棋子。请救出它。
lesson-four-field-kono-safety-1-right = 安全了。相连的两子只吃得到两头紧挨着的点。
lesson-four-field-kono-safety-1-wrong = b4 的敌子还是能跳到 b2 吃你。
lesson-four-field-kono-safety-2 = 圈中两子你都能吃。请选不会被吃回去的那一颗。
lesson-four-field-kono-safety-2-right = 对方吃不到 c1。要是落在 a3，就会被吃回去。
lesson-four-field-kono-safety-2-wrong = b3 和 c3 两子保着 a3。请吃 c1 的敌子。

## Lesson: winning

lesson-four-field-kono-winning = 两种赢法
lesson-four-field-kono-winning-1 = 请找出同时威胁圈中两子的一步。
lesson-four-field-kono-winning-1-right = 两子相连，两头都能吃，对方只跑得掉一个。
lesson-four-field-kono-winning-1-wrong = 在它们中间把两子连起来。
lesson-four-field-kono-winning-2 = 跑了一子，吃掉另一子。
lesson-four-field-kono-winning-2-right = 你赢了。对方只剩一子，再也无子可借。
lesson-four-field-kono-winning-2-wrong = 从 b2 跳到 d2。
lesson-four-field-kono-winning-3 = 无子可走的一方也算输。请把对方堵死。
lesson-four-field-kono-winning-3-right = 对方走不了，也跳不了。你赢了。
lesson-four-field-kono-winning-3-wrong = 对方只有 d2 可走，抢先占住它。
