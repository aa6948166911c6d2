## Xiangqi's moves and positions. Each of these is a clause.

notation-not-a-xiangqi-move = 着法应写作 炮二平五、C2=5 或 h3-e3（横线从 1 数到 10）
notation-no-such-piece = 该走的一方没有这个棋子；纵线要从各自的右手边数起
notation-no-such-target = 这个棋子走不到那里
notation-ambiguous = 既可能是 { $first }，也可能是 { $second }；请用“前”“后”指明是哪个棋子
fen-side = FEN 里该走的一方应写作 w、r 或 b，不是 { $given }
fen-field = FEN 在该走的一方之后只有两个短横和两个计数，不应有 { $given }
fen-no-side = FEN 没有写明该谁走，已按红方先走处理

## Other programs' files

pgn-binary = 这是二进制的 { $format } 文件，无法读取；请用原来的软件另存为 PGN
pgn-bad-fen = 第 { $line } 行：{ $cause }
pgn-not-a-move = 这不是 炮二平五、C2=5 或 H2-E2 这样的着法；注释请放在花括号里
pgn-rank = 横线的编号应是 { $first } 到 { $last }
pgn-out-of-turn =
    { $red ->
        [yes] 这是黑方着法的写法，却轮到红方走
       *[no] 这是红方着法的写法，却轮到黑方走
    }，可能漏了一步
pgn-ending =
    { $reason ->
        [checkmate] 将死
        [repetition] 同一局面出现三次，判和
        [perpetual-check] 长将判负
        [quiet] 长时间没有吃子，判和
       *[other] 困毙
    }
pgn-after-the-end = 按本游戏的规则，对局此前已经结束（{ $ending }）
pgn-repetition-left-out = 第 { $line } 行：同一局面出现三次后对局仍在继续，而本游戏此时就会终局，所以略去了重复的着法
pgn-other-result = 文件记的结果是 { $given }，但按本游戏的规则应是：{ $ending }
pgn-several-games = 文件里有 { $count } 局棋，这是第一局；其他各局可用“folkboard-cli convert --number”取出
pgn-no-such-game = 文件里只有 { $count } 局棋
pgn-ranks-assumed = 横线按 0 到 9 或按 1 到 10 来数都走得通，已按 ICCS 的 0 到 9 读取
pgn-ranks-from-one = 这些着法按 ICCS 走不通，已按横线 1 到 10 读取
pgn-side-line-cut = 第 { $line } 行：变着里有一步走不通，其后的内容已作为注释保留
pgn-title-skipped = 第 { $line } 行含有着法，但已当作标题跳过
pgn-other-game = 只有象棋和满洲棋才有 PGN 和 FEN
dhtml-start = 第 { $line } 行：DhtmlXQ_binit 应是 64 位数字，每个棋子各占一个位置，不在棋盘上的写 99
