## The game

game-sheep-and-tigers = Sheep and Tigers
game-sheep-and-tigers-aim = Two tigers hunt a flock, and the flock tries to hem them in.
game-sheep-and-tigers-scope = 2 players  ·  15 minutes
game-sheep-and-tigers-worth = { $amount } sheep

## Pieces

kind-tiger = Tiger
kind-tiger-how = steps along a line, or jumps over sheep to eat one
kind-sheep = Sheep
kind-sheep-how = steps along a line to an empty point, one at a time

## Lesson: sheep

lesson-sheep-and-tigers-sheep = The sheep
lesson-sheep-and-tigers-sheep-1 = You are the flock. One sheep at a time steps off its stack, along a line to an empty point. Move one.
lesson-sheep-and-tigers-sheep-1-right = Sheep never jump, and never pile up again.
lesson-sheep-and-tigers-sheep-2 = A tiger eats by jumping a sheep, onto the empty point behind it. Save the ringed sheep by filling that point.
lesson-sheep-and-tigers-sheep-2-right = With nowhere to land, the tiger cannot jump.
lesson-sheep-and-tigers-sheep-2-wrong = Put another sheep straight behind the ringed one, as the tiger sees it.
lesson-sheep-and-tigers-sheep-3 = The sheep win when neither tiger can move. One jump is still open. Close it.
lesson-sheep-and-tigers-sheep-3-right = The tigers are hemmed in, and the flock wins.
lesson-sheep-and-tigers-sheep-3-wrong = The upper tiger can still jump upwards. Fill the point where it would land.

## Lesson: tigers

lesson-sheep-and-tigers-tigers = The tigers
lesson-sheep-and-tigers-tigers-1 = The tigers begin by being placed on any two empty points. Place one in the centre.
lesson-sheep-and-tigers-tigers-1-right = The centre has the most lines, and touches all four stacks.
lesson-sheep-and-tigers-tigers-1-wrong = That is allowed, but the ringed point is stronger.
lesson-sheep-and-tigers-tigers-2 = Jump over a stack to eat one sheep from it.
lesson-sheep-and-tigers-tigers-2-right = One sheep a jump, and one jump a turn. The tigers win by eating them all.
lesson-sheep-and-tigers-tigers-2-wrong = That was a step. Land on the point behind a stack.
lesson-sheep-and-tigers-tigers-3 = Sheep can answer one threat a move. Step to the point that makes two.
lesson-sheep-and-tigers-tigers-3-right = Whichever runs, another is eaten.
lesson-sheep-and-tigers-tigers-3-wrong = Find the point from which a tiger could jump two different sheep.

## Lesson: herding

lesson-sheep-and-tigers-herding = Keeping sheep safe
lesson-sheep-and-tigers-herding-1 = A sheep in a corner can never be jumped. The ringed one is in danger, so take it there.
lesson-sheep-and-tigers-herding-1-right = Along an edge a sheep can be jumped only along that edge.
lesson-sheep-and-tigers-herding-1-wrong = The corner is one step to its left.
lesson-sheep-and-tigers-herding-2 = Advance as a wall, so that every sheep has another behind it. Bring a sheep to the ring from the edge.
lesson-sheep-and-tigers-herding-2-right = Take the tigers’ room a point at a time. It takes seven sheep to trap them.
lesson-sheep-and-tigers-herding-2-wrong = Move the sheep on the bottom edge up into the ring, so that the wall stays whole.
