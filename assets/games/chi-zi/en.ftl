## The game

game-chi-zi = Eat the Pieces
game-chi-zi-aim = Jump over their pieces to eat them, one at a time, until none is left.
game-chi-zi-scope = 2 players  ·  10 minutes
game-chi-zi-worth =
    { $amount } { $one ->
        [yes] piece
       *[no] pieces
    }

## Lesson: jumping

lesson-chi-zi-jumping = Jump and eat
lesson-chi-zi-jumping-1 = Your pieces are at the bottom left. Move one a step along a line.
lesson-chi-zi-jumping-1-right = Pieces step up, down, left or right, never diagonally.
lesson-chi-zi-jumping-2 = Jump over a neighbour to the empty point behind it, and it is eaten. Follow the arrow.
lesson-chi-zi-jumping-2-right = One jump a turn. Eat them all and you win.
lesson-chi-zi-jumping-2-wrong = Jump over c3, and land on d3.
lesson-chi-zi-jumping-3 = You may jump backward too, but you need room to land. Find the jump.
lesson-chi-zi-jumping-3-right = The other neighbour was safe, with a friend behind it.
lesson-chi-zi-jumping-3-wrong = Look for a neighbour with an empty point behind it.

## Lesson: safety

lesson-chi-zi-safety = Who is safe
lesson-chi-zi-safety-1 = Most first moves can be jumped at once. Find one that cannot.
lesson-chi-zi-safety-1-right = Nothing can jump a piece in a corner.
lesson-chi-zi-safety-1-wrong = They could jump that piece. Try a corner.
lesson-chi-zi-safety-2 = The piece on d1 threatens to jump yours. Leave them no jump.
lesson-chi-zi-safety-2-right = Safe. Always look at the point behind your piece.
lesson-chi-zi-safety-2-wrong = They still have a jump.

## Lesson: fork

lesson-chi-zi-fork = Two threats
lesson-chi-zi-fork-1 = Find the step that threatens both ringed pieces.
lesson-chi-zi-fork-1-right = Neither can jump you, because the other is in the way. And only one can run.
lesson-chi-zi-fork-1-wrong = Step right in between them.
lesson-chi-zi-fork-2 = One has run. Eat the other.
lesson-chi-zi-fork-2-right = A piece up, and safe in the corner.
lesson-chi-zi-fork-2-wrong = Jump over d1.
lesson-chi-zi-fork-3 = They have one piece left. Win the game.
lesson-chi-zi-fork-3-right = All eaten. You win.
lesson-chi-zi-fork-3-wrong = Jump it before it jumps you.
