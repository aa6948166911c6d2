## The game

game-gundru = Gundru
game-gundru-aim = Close both ends of a row of their pieces, and the whole row becomes yours.
game-gundru-scope = 2 players  ·  30 minutes
game-gundru-worth =
    { $amount } { $one ->
        [yes] piece
       *[no] pieces
    }

## Options

option-gundru-size = Lines each way
option-gundru-size-help = The rim starts full, so a larger board has more pieces.

## Lesson: clamping

lesson-gundru-clamping = Clamping
lesson-gundru-clamping-1 = Your pieces line the bottom and the left. Slide one straight, as far as you like.
lesson-gundru-clamping-1-right = Pieces slide along rows and columns, and stop short of any other piece.
lesson-gundru-clamping-2 = Catch a piece between two of yours, and it becomes yours. Follow the arrow.
lesson-gundru-clamping-2-right = That is a clamp. They have one fewer, and you have one more.
lesson-gundru-clamping-2-wrong = You already stand on a5. Close the other side of b5.
lesson-gundru-clamping-3 = A clamp can hold a whole row. Win three pieces.
lesson-gundru-clamping-3-right = Any number can be clamped, as long as there is no gap.
lesson-gundru-clamping-3-wrong = Close the open end of the row.

## Lesson: safety

lesson-gundru-safety = Who is safe
lesson-gundru-safety-1 = Only the mover clamps. Slide right in between the two advanced pieces.
lesson-gundru-safety-1-right = You are not clamped, because you were the one to move.
lesson-gundru-safety-1-wrong = Slide to the ringed point.
lesson-gundru-safety-2 = Your piece on e8 has gone too far: they threaten to slide in behind it. Save it.
lesson-gundru-safety-2-right = Safe. A piece that touches an enemy is already half clamped.
lesson-gundru-safety-2-wrong = They can still clamp. Step away from their piece on e9.

## Lesson: winning

lesson-gundru-winning = Winning
lesson-gundru-winning-1 = One slide can clamp in several directions. Win three pieces.
lesson-gundru-winning-1-right = Two along the row, and one up the column.
lesson-gundru-winning-1-wrong = Find the point that closes both a row and a column.
lesson-gundru-winning-2 = You are down to one piece, so it may also jump. Jump over its neighbour.
lesson-gundru-winning-2-right = A jumped piece leaves the board.
lesson-gundru-winning-2-wrong = Jump over e6 to the empty point behind it.
lesson-gundru-winning-3 = Now they have one piece left. Clamp it before it jumps.
lesson-gundru-winning-3-right = They have nothing left. You win.
lesson-gundru-winning-3-wrong = Close the side opposite your piece on d5.
