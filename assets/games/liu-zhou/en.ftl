## The game

game-liu-zhou = Six Provinces
game-liu-zhou-aim = A square takes one of their pieces, and a line of six takes two.
game-liu-zhou-scope = 2 players  ·  20 minutes
game-liu-zhou-worth =
    { $amount } { $one ->
        [yes] piece
       *[no] pieces
    }

## Lesson: shapes

lesson-liu-zhou-shapes = Squares and lines
lesson-liu-zhou-shapes-1 = First you fill the board. Put a piece on any point.
lesson-liu-zhou-shapes-1-right = You take turns to place, 18 pieces each.
lesson-liu-zhou-shapes-2 = Four of yours round one cell make a square. Finish it.
lesson-liu-zhou-shapes-2-right = A square takes one piece.
lesson-liu-zhou-shapes-2-wrong = Put your piece on the ringed point.
lesson-liu-zhou-shapes-3 = Choose any of their pieces.
lesson-liu-zhou-shapes-3-right = It is pinned: it counts for nothing, and leaves when the board is full.
lesson-liu-zhou-shapes-4 = A whole row or column is worth more. Finish yours.
lesson-liu-zhou-shapes-4-right = A line of six takes two pieces.
lesson-liu-zhou-shapes-4-wrong = Fill the last point of your row.

## Lesson: safety

lesson-liu-zhou-safety = Guard and be guarded
lesson-liu-zhou-safety-1 = Your own square can wait. They have three corners of a cell, so take the fourth.
lesson-liu-zhou-safety-1-right = Every square that you stop saves you a piece.
lesson-liu-zhou-safety-1-wrong = They would make a square at d5.
lesson-liu-zhou-safety-2 = After the placing, pieces step along rows and columns. Step in and stop their square.
lesson-liu-zhou-safety-2-right = Stay there while the threat lasts.
lesson-liu-zhou-safety-2-wrong = They would step from d6 to d5 and make a square.
lesson-liu-zhou-safety-3 = Now step into a square of your own.
lesson-liu-zhou-safety-3-right = You have earned a piece, and your four are protected.
lesson-liu-zhou-safety-3-wrong = Your square needs a piece on c3, with the other three in place.
lesson-liu-zhou-safety-4 = Pieces in a shape cannot be taken. Take the one that stands alone.
lesson-liu-zhou-safety-4-right = Now that the placing is over, it leaves at once.

## Lesson: winning

lesson-liu-zhou-winning = Back and forth
lesson-liu-zhou-winning-1 = Leave them three pieces and you win. Step out of one square and straight into another.
lesson-liu-zhou-winning-1-right = One square opens as the other closes.
lesson-liu-zhou-winning-1-wrong = Your second square needs a piece on d3.
lesson-liu-zhou-winning-2 = You want to come back next turn. Take the piece that could stop you.
lesson-liu-zhou-winning-2-right = Now nothing can fill the gap.
lesson-liu-zhou-winning-2-wrong = The piece on c4 would step into your gap.
lesson-liu-zhou-winning-3 = Make a square again.
lesson-liu-zhou-winning-3-right = The same piece does it every turn.
lesson-liu-zhou-winning-3-wrong = Step back to c3.
lesson-liu-zhou-winning-4 = Take any piece.
lesson-liu-zhou-winning-4-right = Three pieces can make no shape. You win.
