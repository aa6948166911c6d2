## The game

game-chicken-feathers = Chicken Feathers and Garlic Skin
game-chicken-feathers-aim = Count exactly three steps, and take the piece that you land on.
game-chicken-feathers-scope = 2 players  ·  3 minutes
game-chicken-feathers-challenge = With perfect play, the second player wins. Can you prove it against a perfect defence?
game-chicken-feathers-worth =
    { $amount } { $one ->
        [yes] piece
       *[no] pieces
    }

## Options

option-chicken-feathers-rules = Counting
option-chicken-feathers-rules-help = Mongol: always three steps, past empty points. Chant: one step, or three over anything to capture.
option-chicken-feathers-rules-mongol = Mongol
option-chicken-feathers-rules-chant = Chant

## Lesson: counting

lesson-chicken-feathers-counting = Count to three
lesson-chicken-feathers-counting-1 = Your pieces are at the bottom. Move one exactly three steps, turning as you like.
lesson-chicken-feathers-counting-1-right = One, two, three. You pass only empty points, and never the same one twice.
lesson-chicken-feathers-counting-2 = End your count on one of their pieces, and you take it. Follow the arrow.
lesson-chicken-feathers-counting-2-right = Take them all and you win.
lesson-chicken-feathers-counting-2-wrong = Count three steps from b1 to a3.
lesson-chicken-feathers-counting-3 = This is the real start. The piece next door can be three steps away, if you go round. Take one.
lesson-chicken-feathers-counting-3-right = Out, along and back in. Every game begins this way.
lesson-chicken-feathers-counting-3-wrong = Go round by the side of the board.

## Lesson: safety

lesson-chicken-feathers-safety = Count for them too
lesson-chicken-feathers-safety-1 = If you could count to their piece, it can count to yours, and it moves first. Find a move that leaves them no capture.
lesson-chicken-feathers-safety-1-right = Safe. Before you land, count three from each of their pieces.
lesson-chicken-feathers-safety-1-wrong = Count three from each of their pieces: one of them reaches you.

## Lesson: winning

lesson-chicken-feathers-winning = Nowhere to go
lesson-chicken-feathers-winning-1 = Take a piece, and leave the other with just one move.
lesson-chicken-feathers-winning-1-right = It had to go to a2, and that is three steps from you.
lesson-chicken-feathers-winning-1-wrong = Count from b1, along the bottom and up.
lesson-chicken-feathers-winning-2 = Now win the game.
lesson-chicken-feathers-winning-2-right = You win. Having to move was their undoing.
lesson-chicken-feathers-winning-2-wrong = Find a count that ends on a2.
lesson-chicken-feathers-winning-3 = A side that cannot move loses too. Shut the last piece in.
lesson-chicken-feathers-winning-3-right = It cannot even begin to count. You win.
lesson-chicken-feathers-winning-3-wrong = It can still leave by b2. Count your way there.
