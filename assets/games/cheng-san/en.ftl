## The game

game-cheng-san = Make Three
game-cheng-san-aim = Line up three of your pieces to take one of theirs.
game-cheng-san-scope = 2 players  ·  15 minutes
game-cheng-san-worth =
    { $amount } { $one ->
        [yes] piece
       *[no] pieces
    }

## Options

option-cheng-san-rules = Rules
option-cheng-san-rules-help = In Nine Men’s Morris a taken piece leaves at once, and your last three pieces may fly.
option-cheng-san-rules-chinese = Make Three
option-cheng-san-rules-nine = Nine Men’s Morris

## Lesson: three

lesson-cheng-san-three = Make three
lesson-cheng-san-three-1 = You have nine pieces in hand. Put one on any point.
lesson-cheng-san-three-1-right = You take turns to place, until all the pieces are down.
lesson-cheng-san-three-2 = Three of yours along a line win a piece. Finish the bottom line.
lesson-cheng-san-three-2-right = That makes three. Now for your prize.
lesson-cheng-san-three-2-wrong = Put your piece on the ringed point.
lesson-cheng-san-three-3 = Choose either of their pieces.
lesson-cheng-san-three-3-right = It is pinned: it counts for nothing, and leaves when the placing ends.
lesson-cheng-san-three-4 = Once your hand is empty, pieces step along the lines. Step in to make three.
lesson-cheng-san-three-4-right = A step makes three just as well.
lesson-cheng-san-three-4-wrong = Bring the piece on the right down to the corner.
lesson-cheng-san-three-5 = Pieces in a line of three are protected. Take the one that is not.
lesson-cheng-san-three-5-right = Now that the placing is over, it leaves at once.

## Lesson: safety

lesson-cheng-san-safety = Watch their lines
lesson-cheng-san-safety-1 = Your own plans can wait. They have two in a line, so block the third point.
lesson-cheng-san-safety-1-right = Look for their twos before every move.
lesson-cheng-san-safety-1-wrong = They would play f6 and take a piece.
lesson-cheng-san-safety-2 = They are one step from making three. Get there first.
lesson-cheng-san-safety-2-right = Stay there while the threat lasts.
lesson-cheng-san-safety-2-wrong = They would step from d5 to d6 and make three.
lesson-cheng-san-safety-3 = To use a line again, step out and then back. Step out so that they cannot fill the gap.
lesson-cheng-san-safety-3-right = None of theirs can reach f2, so you can step back next turn.
lesson-cheng-san-safety-3-wrong = Open the line at a point that none of theirs is next to.

## Lesson: fork

lesson-cheng-san-fork = Two threats at once
lesson-cheng-san-fork-1 = Find the point that gives you two in a line, twice over.
lesson-cheng-san-fork-1-right = They can block only one line.
lesson-cheng-san-fork-1-wrong = Look for the corner between your two pieces.
lesson-cheng-san-fork-2 = They blocked one. Finish the other.
lesson-cheng-san-fork-2-right = A double threat wins a piece.
lesson-cheng-san-fork-2-wrong = The line up the left is still open.
lesson-cheng-san-fork-3 = Pin one of their pieces.
lesson-cheng-san-fork-3-right = You are a piece ahead.

## Lesson: winning

lesson-cheng-san-winning = Back and forth
lesson-cheng-san-winning-1 = Leave them two pieces and you win. Step out of one line and straight into another.
lesson-cheng-san-winning-1-right = One line opens as the other closes.
lesson-cheng-san-winning-1-wrong = The middle piece of your bottom line can make three just above.
lesson-cheng-san-winning-2 = They are about to make three at d6. Take a piece that they need for it.
lesson-cheng-san-winning-2-right = Their threat is gone.
lesson-cheng-san-winning-2-wrong = That leaves them the step from d5 to d6.
lesson-cheng-san-winning-3 = Make three again.
lesson-cheng-san-winning-3-right = The same piece does it every turn.
lesson-cheng-san-winning-3-wrong = Step back to the bottom line.
lesson-cheng-san-winning-4 = Take any piece.
lesson-cheng-san-winning-4-right = Two pieces can never make three. You win.
