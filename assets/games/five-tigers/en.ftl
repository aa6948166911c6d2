## The game

game-five-tigers = Five Tigers
game-five-tigers-aim = Make squares, slants and rows. The grander, the more they take.
game-five-tigers-scope = 2 players  ·  15 minutes
game-five-tigers-worth =
    { $amount } { $one ->
        [yes] piece
       *[no] pieces
    }

## Options

option-five-tigers-prizes = Prizes
option-five-tigers-prizes-help = How many pieces each shape takes: up to four, always one, or two for a line of five and one for the rest.
option-five-tigers-prizes-book = One to four
option-five-tigers-prizes-flat = Always one
option-five-tigers-prizes-wudao = One or two
option-five-tigers-return = Stepping straight back
option-five-tigers-return-help = Whether a shape counts when you make it by undoing your last step.
option-five-tigers-return-scores = Takes as usual
option-five-tigers-return-void = Takes nothing

## Lesson: shapes

lesson-five-tigers-shapes = Squares and slants
lesson-five-tigers-shapes-1 = First you fill the board. Put a piece on any point.
lesson-five-tigers-shapes-1-right = You take turns to place, and try to make shapes.
lesson-five-tigers-shapes-2 = Four of yours round one cell make a square. Finish it.
lesson-five-tigers-shapes-2-right = A square takes one piece.
lesson-five-tigers-shapes-2-wrong = Put your piece on the ringed point.
lesson-five-tigers-shapes-3 = Choose any of their pieces.
lesson-five-tigers-shapes-3-right = It is pinned: it counts for nothing, and leaves when the board is full.
lesson-five-tigers-shapes-4 = A slanting line from edge to edge is a shape too. Finish this one.
lesson-five-tigers-shapes-4-right = A slant of three takes one, and a slant of four takes two.
lesson-five-tigers-shapes-4-wrong = Carry the slant on, down to the bottom edge.
lesson-five-tigers-shapes-5 = A whole row or column is a tiger. Make one.
lesson-five-tigers-shapes-5-right = A tiger takes three. From corner to corner is a sky, which takes four.
lesson-five-tigers-shapes-5-wrong = Fill the last point of the middle row.

## Lesson: safety

lesson-five-tigers-safety = Spot the danger
lesson-five-tigers-safety-1 = Your own plans can wait. They need one more piece for a shape, so block it.
lesson-five-tigers-safety-1-right = Two on a short slant are already a threat.
lesson-five-tigers-safety-1-wrong = They would finish a three-slant at e3.
lesson-five-tigers-safety-2 = After the placing, pieces step along rows and columns. Step in and stop their square.
lesson-five-tigers-safety-2-right = Stay there while the threat lasts.
lesson-five-tigers-safety-2-wrong = They would step from e4 to d4 and make a square.
lesson-five-tigers-safety-3 = Now step into a square of your own.
lesson-five-tigers-safety-3-right = You have earned a piece, and your four are protected.
lesson-five-tigers-safety-3-wrong = Your square needs a piece on c3, with the other three in place.
lesson-five-tigers-safety-4 = Pieces in a shape cannot be taken. Take the one that stands alone.
lesson-five-tigers-safety-4-right = Their three-slant kept the others safe.

## Lesson: winning

lesson-five-tigers-winning = The finishing blow
lesson-five-tigers-winning-1 = They have four pieces, and lose with two. Find a shape that takes two.
lesson-five-tigers-winning-1-right = A four-slant, from edge to edge.
lesson-five-tigers-winning-1-wrong = Your slant from a4 needs one more piece, on the bottom edge.
lesson-five-tigers-winning-2 = Take the ringed piece first.
lesson-five-tigers-winning-2-right = That is one, and it is still your turn.
lesson-five-tigers-winning-2-wrong = For this lesson, take the ringed piece.
lesson-five-tigers-winning-3 = Now take any other.
lesson-five-tigers-winning-3-right = Two pieces can make no shape. You win.
