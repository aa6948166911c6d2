## The game

game-cat-and-mouse = Cat Catches Mouse
game-cat-and-mouse-aim = The cat has ten moves to catch the mouse, and there is a trick to it.
game-cat-and-mouse-scope = 2 players  ·  2 minutes
game-cat-and-mouse-worth =
    { $amount } { $one ->
        [yes] piece
       *[no] pieces
    }
game-cat-and-mouse-challenge = With perfect play the cat wins, on its tenth and last move. Can you catch a mouse that never errs?

## Pieces

kind-cat-and-mouse-cat = Cat
kind-cat-and-mouse-cat-how = steps along a line, and catches the mouse by stepping onto it
kind-cat-and-mouse-mouse = Mouse
kind-cat-and-mouse-mouse-how = steps along a line to an empty point

## Lesson: chase

lesson-cat-and-mouse-chase = The chase
lesson-cat-and-mouse-chase-1 = You are the cat. Take one step along a line.
lesson-cat-and-mouse-chase-1-right = The mouse steps in the same way. You have ten moves to catch it.
lesson-cat-and-mouse-chase-2 = The mouse has stopped right beside you. Step onto it.
lesson-cat-and-mouse-chase-2-right = Caught! A careful mouse is harder.
lesson-cat-and-mouse-chase-2-wrong = Move to the point where the mouse stands.

## Lesson: mouse

lesson-cat-and-mouse-mouse = The mouse
lesson-cat-and-mouse-mouse-1 = Now you are the mouse. Step to a point that the cat cannot reach.
lesson-cat-and-mouse-mouse-1-right = Never stop one step from the cat.
lesson-cat-and-mouse-mouse-1-wrong = The cat would come along the slant and catch you.
lesson-cat-and-mouse-mouse-2 = The cat has one move left. Find the only safe step.
lesson-cat-and-mouse-mouse-2-right = Its ten moves are gone, and you win.
lesson-cat-and-mouse-mouse-2-wrong = That point is next to the cat. Run the other way.

## Lesson: trick

lesson-cat-and-mouse-trick = The cat’s trick
lesson-cat-and-mouse-trick-1 = Chase a careful mouse, and it is always one step too far. Only the slant changes that. Cross it.
lesson-cat-and-mouse-trick-1-right = You have changed step with the mouse. Now it can be cornered.
lesson-cat-and-mouse-trick-1-wrong = Take the slanting line in the top left corner.
lesson-cat-and-mouse-trick-2 = Later, you have three moves left. Stand diagonally next to the mouse, to drive it back.
lesson-cat-and-mouse-trick-2-right = Its only safe step is into the corner.
lesson-cat-and-mouse-trick-2-wrong = Step to the right, so that you guard two of its three ways out.
lesson-cat-and-mouse-trick-3 = Do the same again.
lesson-cat-and-mouse-trick-3-right = The mouse has to move, and both ways lead to you.
lesson-cat-and-mouse-trick-3-wrong = Stand diagonally next to the corner.
lesson-cat-and-mouse-trick-4 = This is your tenth move. Pounce!
lesson-cat-and-mouse-trick-4-right = Caught, with no move to spare.
lesson-cat-and-mouse-trick-4-wrong = Step onto the mouse.
