## The game

game-drown-the-monk = Water Drowns the Monk
game-drown-the-monk-aim = The water corners the monk, while he carries it off in pairs.
game-drown-the-monk-scope = 2 players  ·  10 minutes
game-drown-the-monk-worth =
    { $amount } { $one ->
        [yes] piece
       *[no] pieces
    }

## Pieces

kind-drown-the-monk-water = Water
kind-drown-the-monk-water-how = steps along a line to an empty point, and takes nothing
kind-drown-the-monk-monk = Monk
kind-drown-the-monk-monk-how = steps along a line, and takes two pieces of water by arriving between them

## Options

option-drown-the-monk-trap = The monk drowns
option-drown-the-monk-trap-help = Where a monk with no move loses. Anywhere else, he passes.
option-drown-the-monk-trap-tip = At the temple’s tip
option-drown-the-monk-trap-anywhere = Anywhere

## Lesson: monk

lesson-drown-the-monk-monk = The monk
lesson-drown-the-monk-monk-1 = You are the monk. Step between two pieces of water on a line, and you carry both away. Follow the arrow.
lesson-drown-the-monk-monk-1-right = One bucket on each end of the pole.
lesson-drown-the-monk-monk-1-wrong = Nothing was carried. Step up into the gap in the top row.
lesson-drown-the-monk-monk-2 = You win when fewer than three are left. One step can carry along two lines, so take four at once.
lesson-drown-the-monk-monk-2-right = Too little water is left to drown you. You win.
lesson-drown-the-monk-monk-2-wrong = Find the point that lies between two pairs.

## Lesson: water

lesson-drown-the-monk-water = The water
lesson-drown-the-monk-water-1 = Now you are the water. Step any piece along a line to an empty point.
lesson-drown-the-monk-water-1-right = Water takes nothing. It wins by driving the monk to the tip of the temple.
lesson-drown-the-monk-water-2 = The monk is about to step between the ringed pieces. Move one of them.
lesson-drown-the-monk-water-2-right = With no gap between two pieces, he has nothing to carry.
lesson-drown-the-monk-water-2-wrong = Both ringed pieces would be carried away. Move either one.
lesson-drown-the-monk-water-3 = Rise into the ring, without opening a gap behind you.
lesson-drown-the-monk-water-3-right = The monk has less room, and still nothing to carry.
lesson-drown-the-monk-water-3-wrong = Fill the ring, but leave the middle of the bottom row where it is.

## Lesson: flood

lesson-drown-the-monk-flood = The flood
lesson-drown-the-monk-flood-1 = See what happens when the monk is blocked in a corner. Fill the ring from the centre.
lesson-drown-the-monk-flood-1-right = He only passes. He drowns nowhere but on the tip of the temple.
lesson-drown-the-monk-flood-1-wrong = Move the piece in the centre down the diagonal, into the ring.
lesson-drown-the-monk-flood-2 = The monk is in the temple. Close its door, so that he can only go up.
lesson-drown-the-monk-flood-2-right = He has to climb to the tip.
lesson-drown-the-monk-flood-2-wrong = Leave the two pieces in the temple, and bring another to the door.
lesson-drown-the-monk-flood-3 = Now drown him.
lesson-drown-the-monk-flood-3-right = He is on the tip with no move, and the water wins.
lesson-drown-the-monk-flood-3-wrong = Move the piece at the door to the point that he just left.
