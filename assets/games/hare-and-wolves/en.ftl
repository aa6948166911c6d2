## The game

game-hare-and-wolves = The Hare Teases the Wolves
game-hare-and-wolves-aim = Five wolves advance in a line, and one hare looks for a gap.
game-hare-and-wolves-scope = 2 players  ·  5 minutes
game-hare-and-wolves-worth =
    { $amount } { $one ->
        [yes] piece
       *[no] pieces
    }
game-hare-and-wolves-challenge = With perfect play the wolves always win. Can you prove it against a hare that never errs?

## Pieces

kind-hare-and-wolves-wolf = Wolf
kind-hare-and-wolves-wolf-how = steps diagonally forward, and never sideways or back
kind-hare-and-wolves-hare = Hare
kind-hare-and-wolves-hare-how = steps along any line, and wins on reaching the wolves’ home row

## Lesson: hare

lesson-hare-and-wolves-hare = The hare
lesson-hare-and-wolves-hare-1 = You are the hare. Step along any line, in any direction.
lesson-hare-and-wolves-hare-1-right = Nothing is ever taken. Reach the bottom row, and you win.
lesson-hare-and-wolves-hare-2 = There is a gap in the line of wolves. Dart into it.
lesson-hare-and-wolves-hare-2-right = Wolves never step back, so they are too late.
lesson-hare-and-wolves-hare-2-wrong = Go down and to the left, between two wolves.
lesson-hare-and-wolves-hare-3 = Now finish the run.
lesson-hare-and-wolves-hare-3-right = You have reached the bottom row, and win.
lesson-hare-and-wolves-hare-3-wrong = Step to the empty point in the bottom row.

## Lesson: wolves

lesson-hare-and-wolves-wolves = The wolves
lesson-hare-and-wolves-wolves-1 = Now you are the wolves. A wolf steps only diagonally upwards. Move one.
lesson-hare-and-wolves-wolves-1-right = You can never go back, so keep the five in a line.
lesson-hare-and-wolves-wolves-2 = The hare is two steps from the bottom row. Close the gap.
lesson-hare-and-wolves-wolves-2-right = Any other move would have lost.
lesson-hare-and-wolves-wolves-2-wrong = The hare would get through. Fill the point between your two leading wolves.
lesson-hare-and-wolves-wolves-3 = The hare has found another gap. Close it without opening a new one.
lesson-hare-and-wolves-wolves-3-right = The wolf at the back is the one to bring up.
lesson-hare-and-wolves-wolves-3-wrong = The hare would get through. Bring up the lowest wolf, to stand below it.

## Lesson: cornering

lesson-hare-and-wolves-cornering = Cornering the hare
lesson-hare-and-wolves-cornering-1 = You win when the hare cannot move. First leave it only one step, into the corner.
lesson-hare-and-wolves-cornering-1-right = It has to go up.
lesson-hare-and-wolves-cornering-1-wrong = Fill the point to the hare’s left, and keep the wolf below it in place.
lesson-hare-and-wolves-cornering-2 = Shut it in.
lesson-hare-and-wolves-cornering-2-right = The hare cannot move, and the wolves win.
lesson-hare-and-wolves-cornering-2-wrong = Fill the point that the hare just left.
