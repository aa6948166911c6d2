## The game

game-dongjintian = Dongjintian
game-dongjintian-aim = Sow until you meet an empty hole, and take the seeds beyond it.
game-dongjintian-scope = 2 players  ·  5 minutes
game-dongjintian-challenge = Between strong players, the first wins nearly every game. Can you find the line that does it?
game-dongjintian-worth =
    { $amount } { $one ->
        [yes] seed
       *[no] seeds
    }

## Lesson: sowing

lesson-dongjintian-sowing = Sowing on
lesson-dongjintian-sowing-1 = The near row is yours. Choose your two seeds, and then the hole to their right.
lesson-dongjintian-sowing-1-right = They drop one to a hole. The next hole is empty, so your turn is over.
lesson-dongjintian-sowing-1-wrong = Sow to the right this time.
lesson-dongjintian-sowing-2 = You choose the direction on every turn. Now sow to the left.
lesson-dongjintian-sowing-2-right = Either way, the seeds go round both rows as a ring.
lesson-dongjintian-sowing-2-wrong = Choose your seeds, and then the hole to their left.
lesson-dongjintian-sowing-3 = If the hole after your last seed has seeds, you lift those and sow on. Sow a1 to the right.
lesson-dongjintian-sowing-3-right = That is a relay. It goes on until the next hole is empty.
lesson-dongjintian-sowing-3-wrong = Start from a1, and go towards the ring.

## Lesson: taking

lesson-dongjintian-taking = Across the gap
lesson-dongjintian-taking-1 = When you stop at an empty hole, you take the hole beyond it. Take the ringed six.
lesson-dongjintian-taking-1-right = Last seed, empty hole, prize. It can be in either row.
lesson-dongjintian-taking-1-wrong = End on d1, so that e1 is the gap.
lesson-dongjintian-taking-2 = If another gap and another heap follow, you take that too. Take two heaps at once.
lesson-dongjintian-taking-2-right = Six, and then four. The taking stops where the pattern does.
lesson-dongjintian-taking-2-wrong = Try the other way.
lesson-dongjintian-taking-3 = A relay can carry you to a gap. Only one move takes anything here.
lesson-dongjintian-taking-3-right = Two handfuls, and the six on e2 are yours.
lesson-dongjintian-taking-3-wrong = Send your lone seed round the corner, and follow the relay.

## Lesson: safety

lesson-dongjintian-safety = Mind the gaps
lesson-dongjintian-safety-1 = Their two on c2 would stop on a2, and then a gap on a1 would cost you the heap. Save it first.
lesson-dongjintian-safety-1-right = A heap that is spread out cannot be taken in one go.
lesson-dongjintian-safety-1-wrong = That opens a1, and they take the heap behind it. Sow the heap itself.
lesson-dongjintian-safety-2 = You could take one seed here, but look at their reply. Find the move that leaves them nothing.
lesson-dongjintian-safety-2-right = Taking the one would have cost you the six.
lesson-dongjintian-safety-2-wrong = They have a capture after that. Move away from the corner.

## Lesson: winning

lesson-dongjintian-winning = The last seeds
lesson-dongjintian-winning-1 = The game ends when at most one seed is left. You are two behind: win now.
lesson-dongjintian-winning-1-right = 25 to 24. The last seed counts for nobody.
lesson-dongjintian-winning-1-wrong = Stop with one empty hole between you and their three.
lesson-dongjintian-winning-2 = A real game starts with five seeds in every hole. Sow any of yours, and watch a long relay.
lesson-dongjintian-winning-2-right = Six handfuls, and nine seeds taken. Any press hurries a sowing along.
