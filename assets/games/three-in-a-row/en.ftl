## The game

game-three-in-a-row = Three in a Row
game-three-in-a-row-aim = Place three pieces, then move them until they stand in a line.
game-three-in-a-row-scope = 2 players  ·  2 minutes
game-three-in-a-row-worth =
    { $amount } { $one ->
        [yes] piece
       *[no] pieces
    }
game-three-in-a-row-challenge = With perfect play, the first player wins. Can you prove it against a perfect defence?

## Options

option-three-in-a-row-centre = The centre
option-three-in-a-row-centre-help = Whether the very first piece may go in the centre. Barring it makes the game even.
option-three-in-a-row-centre-open = Open
option-three-in-a-row-centre-barred = Not on the first move

## Lesson: lines

lesson-three-in-a-row-lines = Three in a line
lesson-three-in-a-row-lines-1 = You have three pieces. Put one on any point.
lesson-three-in-a-row-lines-1-right = You take turns until all six are down.
lesson-three-in-a-row-lines-2 = Three of yours in a straight line win. Finish yours.
lesson-three-in-a-row-lines-2-right = Rows, columns and both diagonals all count.
lesson-three-in-a-row-lines-2-wrong = Follow your diagonal to the far corner.
lesson-three-in-a-row-lines-3 = Once all six are down, pieces step along the lines. Step into a row of three.
lesson-three-in-a-row-lines-3-right = A line wins, whether you place it or step into it.
lesson-three-in-a-row-lines-3-wrong = Keep your two on the diagonal, and bring the third to the corner.

## Lesson: blocking

lesson-three-in-a-row-blocking = Get in the way
lesson-three-in-a-row-blocking-1 = They have two in a line, and a piece in hand. Stop them.
lesson-three-in-a-row-blocking-1-right = Look at their line before you build your own.
lesson-three-in-a-row-blocking-1-wrong = They would finish the top row.
lesson-three-in-a-row-blocking-2 = They are one step from a line. Get there first.
lesson-three-in-a-row-blocking-2-right = The centre piece can step anywhere, so watch it most.
lesson-three-in-a-row-blocking-2-wrong = They would step from the centre to c1 and win.

## Lesson: ahead

lesson-three-in-a-row-ahead = One move ahead
lesson-three-in-a-row-ahead-1 = You can win in two moves. Head for a point that they cannot reach in time.
lesson-three-in-a-row-ahead-1-right = You threaten c1, and they are too far away.
lesson-three-in-a-row-ahead-1-wrong = Keep a3 and the centre. Your third piece is needed on c1.
lesson-three-in-a-row-ahead-2 = Finish the line.
lesson-three-in-a-row-ahead-2-right = They were one step too late.
lesson-three-in-a-row-ahead-2-wrong = Step down to c1.
lesson-three-in-a-row-ahead-3 = Nobody may pass. Block their line, and see what moves they have left.
lesson-three-in-a-row-ahead-3-right = Only their centre piece can move, so it must.
lesson-three-in-a-row-ahead-3-wrong = They would step from the centre to a3 and win.
lesson-three-in-a-row-ahead-4 = The centre is free. Win the game.
lesson-three-in-a-row-ahead-4-right = Having to move cost them the game.
lesson-three-in-a-row-ahead-4-wrong = Keep both corners, and step into the centre with your other piece.
