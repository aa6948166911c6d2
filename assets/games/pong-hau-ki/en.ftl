## The game

game-pong-hau-ki = Pong Hau K’i
game-pong-hau-ki-aim = Slide your two pebbles until theirs have nowhere to go.
game-pong-hau-ki-scope = 2 players  ·  1 minute
game-pong-hau-ki-worth =
    { $amount } { $one ->
        [yes] pebble
       *[no] pebbles
    }

## Lesson: sliding

lesson-pong-hau-ki-sliding = No way out
lesson-pong-hau-ki-sliding-1 = You have the pale pebbles. Slide one along a line to the empty point.
lesson-pong-hau-ki-sliding-1-right = There is always just one empty point, so you have two moves at most.
lesson-pong-hau-ki-sliding-2 = A side that cannot move loses, and nothing crosses the well. Follow the arrow.
lesson-pong-hau-ki-sliding-2-right = Dark has no line to the empty point. You win.
lesson-pong-hau-ki-sliding-2-wrong = That leaves Dark a way along the bottom. Empty the point beside the well.

## Lesson: trapping

lesson-pong-hau-ki-trapping = Shutting the gate
lesson-pong-hau-ki-trapping-1 = Both dark pebbles are on one side. Shut them in.
lesson-pong-hau-ki-trapping-1-right = The centre and the far bottom corner are the two gates.
lesson-pong-hau-ki-trapping-1-wrong = Dark can still move. Keep the bottom corner.
lesson-pong-hau-ki-trapping-2 = You hold the centre already. One move wins here, and the other loses.
lesson-pong-hau-ki-trapping-2-right = Only the point across the well is empty.
lesson-pong-hau-ki-trapping-2-wrong = That gives up the centre, and puts both of yours on one side.

## Lesson: safety

lesson-pong-hau-ki-safety = Never losing
lesson-pong-hau-ki-safety-1 = Keep your pebbles off one side while you have the choice. Find the safe move.
lesson-pong-hau-ki-safety-1-right = With a pebble in the centre you cannot be shut in.
lesson-pong-hau-ki-safety-1-wrong = Both of yours are on the left, and Dark would take the centre and win.
lesson-pong-hau-ki-safety-2 = Dark has the centre now. Stay safe.
lesson-pong-hau-ki-safety-2-right = If neither side slips, a position comes up three times and the game is drawn.
lesson-pong-hau-ki-safety-2-wrong = Both of yours are on the right, and Dark would close the bottom corner.
