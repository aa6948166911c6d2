## The game

game-watermelon = Watermelon
game-watermelon-aim = Surround their pieces to take them, until only two are left.
game-watermelon-scope = 2 players  ·  10 minutes
game-watermelon-worth =
    { $amount } { $one ->
        [yes] piece
       *[no] pieces
    }

## Options

option-watermelon-capture = Surrounding
option-watermelon-capture-help = Whether you surround one piece with your own, or whole groups as in Go.
option-watermelon-capture-single = One piece
option-watermelon-capture-group = Whole groups

## Lesson: surrounding

lesson-watermelon-surrounding = Surrounding
lesson-watermelon-surrounding-1 = Your pieces are at the bottom. Move one a step along a line, straight or curved.
lesson-watermelon-surrounding-1-right = That is every move in the game. The skill is in closing the ways out.
lesson-watermelon-surrounding-2 = Hold every point next to a piece, and you can take it. Follow the arrow.
lesson-watermelon-surrounding-2-right = All three of its neighbours are yours.
lesson-watermelon-surrounding-2-wrong = The piece on a4 has one way out, at b4. Close it.
lesson-watermelon-surrounding-3 = Now choose the surrounded piece to take it.
lesson-watermelon-surrounding-3-right = Take four, so that only two are left, and you win.
lesson-watermelon-surrounding-3-wrong = Choose the piece in the ring.

## Lesson: safety

lesson-watermelon-safety = A way out
lesson-watermelon-safety-1 = Your piece on a5 has only one way out, and they are about to close it. Save it.
lesson-watermelon-safety-1-right = Off the rim, a piece has four neighbours, and is harder to surround.
lesson-watermelon-safety-1-wrong = They would step to b4 and take it. Get there first.
lesson-watermelon-safety-2 = Now find the piece in danger yourself, and save it.
lesson-watermelon-safety-2-right = They needed g5 to surround e7, and you got there first.
lesson-watermelon-safety-2-wrong = They can still capture. Look at e7: it has only one way out.

## Lesson: winning

lesson-watermelon-winning = No escape
lesson-watermelon-winning-1 = They have three pieces, so one more capture wins. Close in on d1, so that running will not help it.
lesson-watermelon-winning-1-right = It runs to e1, but you are waiting there too.
lesson-watermelon-winning-1-wrong = Take the point above it, and keep your pieces on the rim where they are.
lesson-watermelon-winning-2 = Close the way that it came.
lesson-watermelon-winning-2-right = Surrounded.
lesson-watermelon-winning-2-wrong = Fill d1, and keep d2 and g3.
lesson-watermelon-winning-3 = Take it.
lesson-watermelon-winning-3-right = They have only two pieces left. You win.
lesson-watermelon-winning-3-wrong = Choose the piece in the ring.
