## The game

game-da-san = Strike Three
game-da-san-aim = Make lines of three, slanting ones too, and strike any piece you like.
game-da-san-scope = 2 players  ·  15 minutes
game-da-san-worth =
    { $amount } { $one ->
        [yes] piece
       *[no] pieces
    }

## Options

option-da-san-rules = Rules
option-da-san-rules-help = In Zhi Qi, two lines at once take only one piece, and the first player starts the moving.
option-da-san-rules-dasan = Strike Three
option-da-san-rules-zhi = Zhi Qi

## Lesson: three

lesson-da-san-three = Strike three
lesson-da-san-three-1 = You have twelve pieces in hand. Put one on any point.
lesson-da-san-three-1-right = You take turns to place, until the board is full.
lesson-da-san-three-2 = Three along any drawn line win a piece. Finish the slanting one.
lesson-da-san-three-2-right = That makes three. Now strike.
lesson-da-san-three-2-wrong = Put your piece on the ringed point.
lesson-da-san-three-3 = Choose either of their pieces.
lesson-da-san-three-3-right = It is pinned until the placing ends. If nothing is pinned by then, the first player loses.

## Lesson: double

lesson-da-san-double = Two lines, two pieces
lesson-da-san-double-1 = One point finishes two of your lines. Find it.
lesson-da-san-double-1-right = Each line takes a piece.
lesson-da-san-double-1-wrong = Look where your slanting line meets your level one.
lesson-da-san-double-2 = Pin the ringed piece first.
lesson-da-san-double-2-right = That is one, and it is still your turn.
lesson-da-san-double-2-wrong = For this lesson, take the ringed piece.
lesson-da-san-double-3 = Now pin any other.
lesson-da-san-double-3-right = Two pieces for one move.

## Lesson: safety

lesson-da-san-safety = Nothing is safe
lesson-da-san-safety-1 = Before you build, look at their pieces. Block their line.
lesson-da-san-safety-1-right = The slanting lines are the easiest to miss.
lesson-da-san-safety-1-wrong = They would finish the slanting line at e5.
lesson-da-san-safety-2 = Once your hand is empty, pieces step along the lines. Step in to make three.
lesson-da-san-safety-2-right = A step makes three just as well.
lesson-da-san-safety-2-wrong = Bring the piece on the right down to the corner.
lesson-da-san-safety-3 = They could step out of their line and back to strike you. Break it up.
lesson-da-san-safety-3-right = A line protects nothing in this game, and that goes for yours too.
lesson-da-san-safety-3-wrong = Their line is still whole. Take one of its three pieces.

## Lesson: winning

lesson-da-san-winning = Back and forth
lesson-da-san-winning-1 = Leave them two pieces and you win. Step out of one line and straight into another.
lesson-da-san-winning-1-right = One line opens as the other closes.
lesson-da-san-winning-1-wrong = The middle piece of your slanting line can make three next door.
lesson-da-san-winning-2 = You want to come back next turn. Take the piece that could stop you.
lesson-da-san-winning-2-right = Now nothing can fill the gap.
lesson-da-san-winning-2-wrong = The piece on b4 would step into your gap.
lesson-da-san-winning-3 = Make three again.
lesson-da-san-winning-3-right = The same piece does it every turn.
lesson-da-san-winning-3-wrong = Step back to the slanting line.
lesson-da-san-winning-4 = Take any piece.
lesson-da-san-winning-4-right = Two pieces can never make three. You win.
