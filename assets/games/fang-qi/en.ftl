## The game

game-fang-qi = Squares
game-fang-qi-aim = Put four of your pieces round a cell to take one of theirs.
game-fang-qi-scope = 2 players  ·  30 minutes
game-fang-qi-worth =
    { $amount } { $one ->
        [yes] piece
       *[no] pieces
    }

## Options

option-fang-qi-board = Board
option-fang-qi-board-help = Ningxia’s board has 8 by 7 points, and Xinjiang’s 7 by 7.
option-fang-qi-board-ningxia = Ningxia
option-fang-qi-board-xinjiang = Xinjiang

## Lesson: filling

lesson-fang-qi-filling = Fill the board
lesson-fang-qi-filling-1 = First you fill the board. Put a piece on any point.
lesson-fang-qi-filling-1-right = You take turns to place, 28 pieces each.
lesson-fang-qi-filling-2 = Here is your last piece. Four of yours round one cell make a square, so finish yours.
lesson-fang-qi-filling-2-right = It takes nothing yet, but it will in a moment.
lesson-fang-qi-filling-2-wrong = Put your piece on the ringed point.
lesson-fang-qi-filling-3 = The board is full, so each side removes one enemy piece. Take the ringed one.
lesson-fang-qi-filling-3-right = They take one of yours too, but cannot touch your square.
lesson-fang-qi-filling-3-wrong = For this lesson, take the ringed piece.
lesson-fang-qi-filling-4 = Now each square earns one more piece. You have one square, so take any piece.
lesson-fang-qi-filling-4-right = They have no square, so the sliding can begin.

## Lesson: sliding

lesson-fang-qi-sliding = Slide and take
lesson-fang-qi-sliding-1 = A piece slides any distance along a clear line. Slide one in to make a square.
lesson-fang-qi-sliding-1-right = From now on, a square takes a piece at once.
lesson-fang-qi-sliding-1-wrong = Bring the piece on the far right across to d4.
lesson-fang-qi-sliding-2 = Pieces in a square are protected. Take the one that is not.
lesson-fang-qi-sliding-2-right = You can slide out and back to make the same square again.

## Lesson: safety

lesson-fang-qi-safety = Danger from afar
lesson-fang-qi-safety-1 = Your own square can wait. They have three corners of a cell, so take the fourth.
lesson-fang-qi-safety-1-right = Every square that you stop saves you a piece.
lesson-fang-qi-safety-1-wrong = They would make a square at d6.
lesson-fang-qi-safety-2 = One of their pieces is ready to slide into a square. Get in its way.
lesson-fang-qi-safety-2-right = You can block the road as well as the corner.
lesson-fang-qi-safety-2-wrong = They would slide from h6 to d6. Put a piece between them.

## Lesson: winning

lesson-fang-qi-winning = Two squares at once
lesson-fang-qi-winning-1 = They have five pieces, and lose with three. Make two squares with one slide.
lesson-fang-qi-winning-1-right = Two squares take two pieces.
lesson-fang-qi-winning-1-wrong = Fill the gap between c4 and e4, and leave the others in place.
lesson-fang-qi-winning-2 = Take the ringed piece first.
lesson-fang-qi-winning-2-right = That is one, and it is still your turn.
lesson-fang-qi-winning-2-wrong = For this lesson, take the ringed piece.
lesson-fang-qi-winning-3 = Now take any other.
lesson-fang-qi-winning-3-right = Three pieces can never make a square. You win.
