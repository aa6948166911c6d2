## Xiangqi's moves and positions. Each of these is a clause.

notation-not-a-xiangqi-move = a move is written as h3-e3, with ranks 1 to 10, or as C2=5, or as 炮二平五
notation-no-such-piece = the side to move has no such piece; each side counts the files from its own right
notation-no-such-target = that piece cannot go there
notation-ambiguous = it could be { $first } or { $second }; say whether the front or the rear piece moves
fen-side = in a FEN the side to move is w, r or b, not { $given }
fen-field = a FEN ends with the side to move, two dashes and two counters, so { $given } does not belong
fen-no-side = the FEN does not say whose turn it is, so Red moves first

## Other programs' files

pgn-binary = this is a binary { $format } file, which cannot be read; save it as PGN in the program that made it
pgn-bad-fen = line { $line }: { $cause }
pgn-not-a-move = it is not a move such as H2-E2, C2=5 or 炮二平五; a comment goes in braces
pgn-rank = the ranks run from { $first } to { $last }
pgn-out-of-turn =
    { $red ->
        [yes] it is written as Black’s move, but it is Red’s turn
       *[no] it is written as Red’s move, but it is Black’s turn
    }; a move may be missing
pgn-ending =
    { $reason ->
        [checkmate] checkmate
        [repetition] a draw, since a position stood for the third time
        [perpetual-check] a loss by perpetual check
        [quiet] a draw after too long without a capture
       *[other] a loss for the side with no move
    }
pgn-after-the-end = by Folkboard’s rules the game has already ended, in { $ending }
pgn-repetition-left-out = line { $line }: play goes on after a position’s third occurrence, which ends a game here, so the repeated moves are left out
pgn-other-result = the file gives the result { $given }, but by Folkboard’s rules the game ends in { $ending }
pgn-several-games = the file holds { $count } games, and this is the first; “folkboard-cli convert --number” takes out another
pgn-no-such-game =
    the file holds only { $count ->
        [one] one game
       *[other] { $count } games
    }
pgn-ranks-assumed = the moves are legal with ranks 0 to 9 and with ranks 1 to 10, and were read as 0 to 9, as in ICCS
pgn-ranks-from-one = the moves are not legal in ICCS, so they were read with ranks 1 to 10
pgn-side-line-cut = line { $line }: a side line has a move that cannot be played, and the rest of it is kept as a comment
pgn-title-skipped = line { $line } has a move in it, but was skipped as a title
pgn-other-game = only xiangqi and manchu have PGN and FEN
dhtml-start = line { $line }: DhtmlXQ_binit must be 64 digits, a different point or 99 for each piece
