## The game

game-uneven = Uneven Lanes
game-uneven-aim = Slide forward along the lanes, and close the last gap.
game-uneven-scope = 2 players  ·  3 minutes
game-uneven-challenge = With perfect play the first player wins, and only one first move does it. Can you prove it against a perfect defence?
game-uneven-worth =
    { $amount } { $one ->
        [yes] piece
       *[no] pieces
    }

## Options

option-uneven-last = The last move
option-uneven-last-help = Whether closing the last gap wins or loses.
option-uneven-last-wins = Wins
option-uneven-last-loses = Loses

## Lesson: closing

lesson-uneven-closing = The last gap
lesson-uneven-closing-1 = You have the bottom piece in each lane. Slide one up, as far as you like.
lesson-uneven-closing-1-right = Pieces never go back or pass each other, so the gaps only shrink.
lesson-uneven-closing-2 = Whoever closes the last gap wins. One lane is still open: close it.
lesson-uneven-closing-2-right = They have no move. You win.
lesson-uneven-closing-2-wrong = That leaves them the last move. Go all the way.

## Lesson: copying

lesson-uneven-copying = Make them equal
lesson-uneven-copying-1 = Two lanes are open. Close one, and they will close the other. Make the gaps equal instead.
lesson-uneven-copying-1-right = Two and two. Whatever they do in one lane, you can do in the other.
lesson-uneven-copying-1-wrong = Now they could win. Leave two empty cells in each lane.
lesson-uneven-copying-2 = They moved one cell. Copy them in the other lane.
lesson-uneven-copying-2-right = One and one. They had to close a lane.
lesson-uneven-copying-2-wrong = That gives them the last move. Leave one cell in each lane.
lesson-uneven-copying-3 = Finish the game.
lesson-uneven-copying-3-right = Copying always leaves you the last move.
lesson-uneven-copying-3-wrong = Close the gap on the right.

## Lesson: balance

lesson-uneven-balance = Pairs of gaps
lesson-uneven-balance-1 = Three lanes are open. Leave just one equal pair.
lesson-uneven-balance-1-right = Four and four. From here you copy.
lesson-uneven-balance-1-wrong = Two of the gaps are equal already. Close the third.
lesson-uneven-balance-2 = Gaps of one, two and three also lose for whoever must move. Leave them that.
lesson-uneven-balance-2-right = Whatever they do, you can leave an equal pair. They have closed the gap of one.
lesson-uneven-balance-2-wrong = You have gaps of one and two. Bring the long one down to three.
lesson-uneven-balance-3 = Now make a pair.
lesson-uneven-balance-3-right = Two and two, and the game is yours. The Book shows how to balance any position.
lesson-uneven-balance-3-wrong = Leave two empty cells in each open lane.
