## The game

game-chase-the-general = Sixteen Chase the General
game-chase-the-general-aim = Sixteen soldiers try to catch one general, who carries them off in pairs.
game-chase-the-general-scope = 2 players  ·  5 minutes
game-chase-the-general-challenge = The soldiers win nearly every game. Take them, and see how quickly you can catch the computer’s best general.
game-chase-the-general-worth =
    { $amount } { $one ->
        [yes] soldier
       *[no] soldiers
    }

## Pieces

kind-chase-the-general-general = General
kind-chase-the-general-general-how = steps along a line, and takes two soldiers by arriving between them
kind-chase-the-general-soldier = Soldier
kind-chase-the-general-soldier-how = steps along a line, but not into the triangle, and clamps the general between two

## Lesson: general

lesson-chase-the-general-general = The general
lesson-chase-the-general-general-1 = You are the general. Step between two soldiers on a line, and you carry both off. Follow the arrow.
lesson-chase-the-general-general-1-right = Two at a stroke, like two loads on a pole.
lesson-chase-the-general-general-1-wrong = Nothing was taken. Step along a diagonal, to stand between two soldiers.
lesson-chase-the-general-general-2 = One step can carry along several lines. Take four soldiers.
lesson-chase-the-general-general-2-right = Take every soldier, and you win.
lesson-chase-the-general-general-2-wrong = Find the point that lies between two pairs.

## Lesson: soldiers

lesson-chase-the-general-soldiers = The soldiers
lesson-chase-the-general-soldiers-1 = Now you are the soldiers, who also step along lines. Clamp the general between the ringed soldier and another.
lesson-chase-the-general-soldiers-1-right = One clamp wins the game. It counts only when a soldier is the one to arrive.
lesson-chase-the-general-soldiers-1-wrong = Bring a soldier to the general’s other side, straight across from the ringed one.
lesson-chase-the-general-soldiers-2 = The general has fled into the triangle, where you cannot follow. Shut its gate.
lesson-chase-the-general-soldiers-2-right = He is shut in, and that wins too.
lesson-chase-the-general-soldiers-2-wrong = The gate is the point where the triangle meets the square.

## Lesson: care

lesson-chase-the-general-care = Look before you step
lesson-chase-the-general-care-1 = The general is about to step between your ringed soldiers. Move one of them.
lesson-chase-the-general-care-1-right = With no gap between two soldiers, he has nothing to carry.
lesson-chase-the-general-care-1-wrong = Both ringed soldiers would be carried off. Move either one.
lesson-chase-the-general-care-2 = You are the general again. Two steps take a pair, but one walks into a clamp. Take the safe pair.
lesson-chase-the-general-care-2-right = No soldier touches you now, so none can clamp you next move.
lesson-chase-the-general-care-2-wrong = On the right, a soldier would clamp you along the diagonal. Take the pair on the left.
