## The game

game-two-eats-one = Two Eats One
game-two-eats-one-aim = Line up two of your pebbles against one of theirs to eat it.
game-two-eats-one-scope = 2 players  ·  5 minutes
game-two-eats-one-worth =
    { $amount } { $one ->
        [yes] pebble
       *[no] pebbles
    }

## Options

option-two-eats-one-layout = Pebbles each
option-two-eats-one-layout-help = Five a side play on a larger board.
option-two-eats-one-layout-six = Six
option-two-eats-one-layout-four = Four
option-two-eats-one-layout-five = Five
option-two-eats-one-lone = A last pebble
option-two-eats-one-lone-help = Whether a side with one pebble left fights on.
option-two-eats-one-lone-plays = Plays on
option-two-eats-one-lone-loses = Has lost

## Lesson: eating

lesson-two-eats-one-eating = Two eat one
lesson-two-eats-one-eating-1 = You have the pale pebbles. Slide any of them one step along a line.
lesson-two-eats-one-eating-1-right = That is every move in the game. The skill is in lining up.
lesson-two-eats-one-eating-2 = Make a line of yours, yours, theirs, and theirs is eaten. Follow the arrow.
lesson-two-eats-one-eating-2-right = Two eat one. Eat them all and you win.
lesson-two-eats-one-eating-2-wrong = Your two pebbles must touch, in line with the dark one.
lesson-two-eats-one-eating-3 = It works up and down too, and either of your pair may be the one that moves. Eat the pebble above.
lesson-two-eats-one-eating-3-right = The pebble that arrives need not touch its victim.
lesson-two-eats-one-eating-3-wrong = Bring your other pebble in behind the first.

## Lesson: safety

lesson-two-eats-one-safety = Who is safe
lesson-two-eats-one-safety-1 = A fourth pebble in the line prevents eating. Two moves line you up here, and only one eats.
lesson-two-eats-one-safety-1-right = The column holds exactly three. Along the row it would have been two against two.
lesson-two-eats-one-safety-1-wrong = Nothing was eaten. Look for a line that will hold exactly three.
lesson-two-eats-one-safety-2 = Only the mover eats. Step right up to the dark pair.
lesson-two-eats-one-safety-2-right = You are safe. Dark would have to break the line and make it again.
lesson-two-eats-one-safety-2-wrong = Put a pebble in the ring, in line with the pair.

## Lesson: winning

lesson-two-eats-one-winning = Winning
lesson-two-eats-one-winning-1 = One move can eat along its row and its column. Eat two.
lesson-two-eats-one-winning-1-right = Points where lines cross are the ones to watch.
lesson-two-eats-one-winning-1-wrong = Find the point that completes both lines.
lesson-two-eats-one-winning-2 = A side that cannot move loses too. Shut the last pebble in.
lesson-two-eats-one-winning-2-right = Corners are traps, so keep your own pebbles near the middle.
lesson-two-eats-one-winning-2-wrong = It still has a way out. Close it.
