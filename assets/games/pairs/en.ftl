## The game

game-pairs = Pairs
game-pairs-aim = Put down two pieces side by side. Whoever fits in the last pair wins.
game-pairs-scope = 2 players  ·  5 minutes
game-pairs-worth =
    { $amount } { $one ->
        [yes] piece
       *[no] pieces
    }

## Options

option-pairs-last = The last pair
option-pairs-last-help = Whether the player who places the last pair wins or loses.
option-pairs-last-wins = Wins
option-pairs-last-loses = Loses

## Lesson: placing

lesson-pairs-placing = Two at a time
lesson-pairs-placing-1 = Choose two empty points that are next to each other, across or up and down.
lesson-pairs-placing-1-right = That is a pair. It stays there, and takes up room.
lesson-pairs-placing-2 = Whoever places the last pair wins. There is room for just one more, so find it.
lesson-pairs-placing-2-right = Only single points are left, so they have no move. You win.

## Lesson: counting

lesson-pairs-counting = Count the pairs
lesson-pairs-counting-1 = Four points in a row are left. Place your pair so that no other fits.
lesson-pairs-counting-1-right = The two ends are no use to them. You win.
lesson-pairs-counting-1-wrong = That leaves them the last pair. Try the middle.
lesson-pairs-counting-2 = The square pocket always holds two pairs, one for them and one for you. Leave them nothing else.
lesson-pairs-counting-2-right = Now they must start on the square.
lesson-pairs-counting-2-wrong = They would get the last pair. Use up the row in one move.
lesson-pairs-counting-3 = Place the last pair.
lesson-pairs-counting-3-right = You counted right, and you win.

## Lesson: copying

lesson-pairs-copying = Copy them
lesson-pairs-copying-1 = There is a row of six and a row of four. Make them the same length.
lesson-pairs-copying-1-right = Whatever they do in one row, you can do in the other.
lesson-pairs-copying-1-wrong = That lets them win. Shorten the long row from one end.
lesson-pairs-copying-2 = They took the middle of one row. Do the same in the other.
lesson-pairs-copying-2-right = A copier always has a move, so the last pair is yours.
lesson-pairs-copying-2-wrong = That leaves them a pair. Take the middle two points.
