## The game

game-strainer = Strainer
game-strainer-aim = Place four pieces, then move them. Be the first to surround two of theirs.
game-strainer-scope = 2 players  ·  5 minutes
game-strainer-worth =
    { $amount } { $one ->
        [yes] piece
       *[no] pieces
    }

## Lesson: surrounding

lesson-strainer-surrounding = Surrounding
lesson-strainer-surrounding-1 = You have four pieces in hand. Put one on any point.
lesson-strainer-surrounding-1-right = You take turns to place all four. After that, a piece moves one step along a line.
lesson-strainer-surrounding-2 = Hold every point next to a piece, and it is taken. Surround the one in the ring.
lesson-strainer-surrounding-2-right = On the outer ring, three pieces are enough. Take two and you win.
lesson-strainer-surrounding-2-wrong = It has one way out, toward the centre. Put a piece there.
lesson-strainer-surrounding-3 = All your pieces are down, so now they step. Surround the piece in the ring.
lesson-strainer-surrounding-3-right = On the inner rings it takes all four of yours.
lesson-strainer-surrounding-3-wrong = Its last way out is the centre.

## Lesson: safety

lesson-strainer-safety = A way out
lesson-strainer-safety-1 = They hold two sides of your piece on a1. Place a piece to save it.
lesson-strainer-safety-1-right = A piece with a friend beside it cannot be surrounded.
lesson-strainer-safety-1-wrong = They would place a piece on b2 and take it.
lesson-strainer-safety-2 = They are one step from surrounding b2. Save it.
lesson-strainer-safety-2-right = You reached c3 first.
lesson-strainer-safety-2-wrong = They would step to c3 and take it.

## Lesson: winning

lesson-strainer-winning = Two threats
lesson-strainer-winning-1 = You have taken one piece, and need one more. Find the step that threatens both ringed pieces.
lesson-strainer-winning-1-right = From a4 you can reach both a1 and a7. They can save only one.
lesson-strainer-winning-1-wrong = Look for a point next to both a1 and a7.
lesson-strainer-winning-2 = One has run. Take the other.
lesson-strainer-winning-2-right = That is your second capture. You win.
lesson-strainer-winning-2-wrong = The piece on g1 has one way out. Close it.
