## The game

game-four-dragons = Four Dragons
game-four-dragons-aim = Step in any direction, and be first to line up all four of your pieces.
game-four-dragons-scope = 2 players  ·  5 minutes
game-four-dragons-worth =
    { $amount } { $one ->
        [yes] piece
       *[no] pieces
    }

## Lesson: lines

lesson-four-dragons-lines = Make a dragon
lesson-four-dragons-lines-1 = Move any of your pieces one step, straight or diagonally.
lesson-four-dragons-lines-1-right = That is every move in the game. Nothing is captured.
lesson-four-dragons-lines-2 = All four of yours in a straight line win. Follow the arrow.
lesson-four-dragons-lines-2-right = That is a dragon. Any row or column will do.
lesson-four-dragons-lines-2-wrong = Leave your three in the row, and bring up the fourth.
lesson-four-dragons-lines-3 = The two long diagonals count too. Win in one move.
lesson-four-dragons-lines-3-right = A dragon from corner to corner.
lesson-four-dragons-lines-3-wrong = Fill the gap on c3 with the piece that is not yet in line.

## Lesson: blocking

lesson-four-dragons-blocking = Get in the way
lesson-four-dragons-blocking-1 = They have three in a column, and the fourth is close. Stop them.
lesson-four-dragons-blocking-1-right = One piece in their line is enough.
lesson-four-dragons-blocking-1-wrong = They would step from c2 to d1 and win.
lesson-four-dragons-blocking-2 = The gap can be in the middle of a line. Find it and fill it.
lesson-four-dragons-blocking-2-right = Look at their line before you build your own.
lesson-four-dragons-blocking-2-wrong = They would step from c2 to b3 and win.

## Lesson: ahead

lesson-four-dragons-ahead = One move ahead
lesson-four-dragons-ahead-1 = You need two more pieces in the left column. First fill the point that they could reach.
lesson-four-dragons-ahead-1-right = The last point is a4, and none of theirs is near it.
lesson-four-dragons-ahead-1-wrong = They can step to a2. Take it now, and keep a piece next to a4.
lesson-four-dragons-ahead-2 = They threaten a dragon too, but it is your move. Win.
lesson-four-dragons-ahead-2-right = The right order won the race.
lesson-four-dragons-ahead-2-wrong = Step into the top left corner with the piece from b3.
