## The game

game-ox-horn = Ox Horn
game-ox-horn-aim = Two herders drive the ox into the tip, unless it slips past.
game-ox-horn-scope = 2 players  ·  3 minutes
game-ox-horn-worth =
    { $amount } { $one ->
        [yes] piece
       *[no] pieces
    }

## Pieces

kind-ox-horn-ox = Ox
kind-ox-horn-ox-how = steps along a line in any direction, and wins on reaching the wide end
kind-ox-horn-herder = Herder
kind-ox-horn-herder-how = steps towards the tip or across a rung, and back only if the house rules allow

## Options

option-ox-horn-herders = The herders
option-ox-horn-herders-help = Herders that may step back can always win, if they find the way.
option-ox-horn-herders-forward = Never step back
option-ox-horn-herders-free = Step any way
option-ox-horn-first = First move
option-ox-horn-first-help = Which side begins.
option-ox-horn-first-ox = Ox
option-ox-horn-first-herders = Herders
option-ox-horn-points = Points
option-ox-horn-points-help = A horn of 13 points has one more rung.

## Lesson: ox

lesson-ox-horn-ox = The ox
lesson-ox-horn-ox-1 = You are the ox, in the tip of the horn. Step along a line to an empty point.
lesson-ox-horn-ox-1-right = You may go in any direction. Reach the wide end, and you win.
lesson-ox-horn-ox-2 = The herders have left a gap. Slip through it.
lesson-ox-horn-ox-2-right = Herders never step back, so they cannot catch you now.
lesson-ox-horn-ox-2-wrong = Take the slant that leads between the two herders.
lesson-ox-horn-ox-3 = Now run out of the horn.
lesson-ox-horn-ox-3-right = You have reached the wide end, and win.
lesson-ox-horn-ox-3-wrong = The wide end is one step away.

## Lesson: herders

lesson-ox-horn-herders = The herders
lesson-ox-horn-herders-1 = Now you are the herders, who step towards the tip or across a rung. Move without letting the ox out.
lesson-ox-horn-herders-1-right = The two ends of a slant or a rung make a fence that the ox cannot pass.
lesson-ox-horn-herders-1-wrong = That opens the wide end to the ox. Move the other herder.
lesson-ox-horn-herders-2 = The ox is heading for a gap. Close it.
lesson-ox-horn-herders-2-right = The fence is whole again.
lesson-ox-horn-herders-2-wrong = The ox would run past. Move the rear herder across its rung.

## Lesson: penning

lesson-ox-horn-penning = Into the tip
lesson-ox-horn-penning-1 = You can pen the ox in three moves. First, make a fence in front of it.
lesson-ox-horn-penning-1-right = The ox can only give ground.
lesson-ox-horn-penning-1-wrong = Bring the rear herder along the slant, beside the other.
lesson-ox-horn-penning-2 = Press on, and leave it only the tip.
lesson-ox-horn-penning-2-right = In it goes.
lesson-ox-horn-penning-2-wrong = Keep the herder on the ox’s side where it is, and advance the other.
lesson-ox-horn-penning-3 = Shut it in.
lesson-ox-horn-penning-3-right = The ox cannot move, and you win.
lesson-ox-horn-penning-3-wrong = Bring the rear herder to the last point beside the ox.
