## The game

game-wolves-and-sheep = Wolves Eat Sheep
game-wolves-and-sheep-aim = Three wolves pounce across a gap, and fifteen sheep try to pen them in.
game-wolves-and-sheep-scope = 2 players  ·  10 minutes
game-wolves-and-sheep-worth = { $amount } sheep

## Pieces

kind-wolves-and-sheep-wolf = Wolf
kind-wolves-and-sheep-wolf-how = steps along a line, or pounces over one empty point to eat a sheep
kind-wolves-and-sheep-sheep = Sheep
kind-wolves-and-sheep-sheep-how = steps along a line to an empty point

## Options

option-wolves-and-sheep-sheep = The wolves win with
option-wolves-and-sheep-sheep-help = How few sheep must be left for the wolves to win.
option-wolves-and-sheep-sheep-three = Three sheep left
option-wolves-and-sheep-sheep-none = No sheep left

## Lesson: wolves

lesson-wolves-and-sheep-wolves = The wolves
lesson-wolves-and-sheep-wolves-1 = You are the wolves. A wolf eats by pouncing over one empty point, onto a sheep. Eat a ringed one.
lesson-wolves-and-sheep-wolves-1-right = The gap must be exactly one point, along a row or a column.
lesson-wolves-and-sheep-wolves-1-wrong = That was a step. Go two points, and land on the sheep.
lesson-wolves-and-sheep-wolves-2 = Wolves also step along a line. Step to the point that threatens two sheep at once.
lesson-wolves-and-sheep-wolves-2-right = The flock has time to save only one.
lesson-wolves-and-sheep-wolves-2-wrong = Find the point that is two away from two different sheep.
lesson-wolves-and-sheep-wolves-3 = One has run. Eat the other.
lesson-wolves-and-sheep-wolves-3-right = Bring the flock down to three sheep, and you win.
lesson-wolves-and-sheep-wolves-3-wrong = The wolf in the centre can pounce upwards.

## Lesson: sheep

lesson-wolves-and-sheep-sheep = The sheep
lesson-wolves-and-sheep-sheep-1 = Now you are the flock. Sheep only step, along a line to an empty point. Move one.
lesson-wolves-and-sheep-sheep-1-right = Sheep never eat. They win by leaving the wolves no move.
lesson-wolves-and-sheep-sheep-2 = The ringed sheep is in danger. Be brave, and step right up to the wolf.
lesson-wolves-and-sheep-sheep-2-right = A wolf cannot eat a sheep that touches it.
lesson-wolves-and-sheep-sheep-2-wrong = Move the ringed sheep one step down, next to the wolf.
lesson-wolves-and-sheep-sheep-3 = You can also spoil a pounce by filling the gap. Shield the ringed sheep with another.
lesson-wolves-and-sheep-sheep-3-right = Now both are safe, and the wolf has less room.
lesson-wolves-and-sheep-sheep-3-wrong = Put another sheep between the ringed one and the wolf.

## Lesson: penning

lesson-wolves-and-sheep-penning = Penning the wolves
lesson-wolves-and-sheep-penning-1 = Three sheep can step into the ring. Two of them would uncover a friend. Move the third.
lesson-wolves-and-sheep-penning-1-right = Always look at what stands behind the sheep that you move.
lesson-wolves-and-sheep-penning-1-wrong = Leave the sheep that touch the wolves, and fill the ring from above.
lesson-wolves-and-sheep-penning-2 = The wolves have one move left. Take it away.
lesson-wolves-and-sheep-penning-2-right = No wolf can move, and the flock wins.
lesson-wolves-and-sheep-penning-2-wrong = Fill the last empty point beside a wolf, and open no other.
