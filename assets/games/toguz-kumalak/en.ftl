## The game

game-toguz-kumalak = Toguz Kumalak
game-toguz-kumalak-aim = Make a hole in their row even to take it; 82 seeds win.
game-toguz-kumalak-scope = 2 players  ·  20 minutes
game-toguz-kumalak-worth =
    { $amount } { $one ->
        [yes] seed
       *[no] seeds
    }

## Lesson: sowing

lesson-toguz-kumalak-sowing = Sowing
lesson-toguz-kumalak-sowing-1 = The near row is yours. Choose the ringed hole to sow its nine seeds.
lesson-toguz-kumalak-sowing-1-right = The first seed goes back into its own hole, and the rest drop one by one, anticlockwise.
lesson-toguz-kumalak-sowing-1-wrong = Start with the hole at your far left.
lesson-toguz-kumalak-sowing-2 = A seed that is alone does not stay behind. Sow the hole with one seed.
lesson-toguz-kumalak-sowing-2-right = A lone seed moves on to the next hole.
lesson-toguz-kumalak-sowing-2-wrong = Look for the count of 1 in your row.
lesson-toguz-kumalak-sowing-3 = Seeds go on round the corner. Sow the hole that reaches their row.
lesson-toguz-kumalak-sowing-3-right = Seeds belong to nobody: those three are now theirs to sow.
lesson-toguz-kumalak-sowing-3-wrong = Those stay on your side. Try a fuller hole, nearer the corner.

## Lesson: taking

lesson-toguz-kumalak-taking = Make it even
lesson-toguz-kumalak-taking-1 = If your last seed makes a hole of theirs even, you take it all. End in the ringed seven.
lesson-toguz-kumalak-taking-1-right = Seven and one make eight, and all eight go to your store.
lesson-toguz-kumalak-taking-1-wrong = Count from the hole itself: one seed stays, and each of the others goes a hole further.
lesson-toguz-kumalak-taking-2 = Only their odd holes can be taken, and you can reach two. Take the larger.
lesson-toguz-kumalak-taking-2-right = Twelve seeds. Check where each of your holes ends before you choose.
lesson-toguz-kumalak-taking-2-wrong = You can end in the eleven on c2.
lesson-toguz-kumalak-taking-3 = At the start every hole is odd. Take ten seeds with your first move.
lesson-toguz-kumalak-taking-3-right = Your rival will be looking for the same thing.
lesson-toguz-kumalak-taking-3-wrong = That is the one hole that does not reach their row.

## Lesson: tuzdyk

lesson-toguz-kumalak-tuzdyk = The tuzdyk
lesson-toguz-kumalak-tuzdyk-1 = Make a hole of theirs exactly three, and it becomes your tuzdyk. End in the ringed two.
lesson-toguz-kumalak-tuzdyk-1-right = You take the three and keep the hole. You get only one tuzdyk, and never their ninth hole.
lesson-toguz-kumalak-tuzdyk-1-wrong = Only your fullest hole gets that far.
lesson-toguz-kumalak-tuzdyk-2 = Every seed that falls in your tuzdyk is yours, whoever sows it. Sow past it.
lesson-toguz-kumalak-tuzdyk-2-right = One more for your store, and so it goes on all game.
lesson-toguz-kumalak-tuzdyk-2-wrong = Those seeds stop short of your peg.
lesson-toguz-kumalak-tuzdyk-3 = Their five on b2 would end on c1 and make it three. Stop that.
lesson-toguz-kumalak-tuzdyk-3-right = They can still take two there, which is far cheaper than a tuzdyk.
lesson-toguz-kumalak-tuzdyk-3-wrong = The two on c1 are still waiting for a third.

## Lesson: safety

lesson-toguz-kumalak-safety = Guard your heaps
lesson-toguz-kumalak-safety-1 = Their eight on c2 would end in your eleven and take twelve. Move it out of the way.
lesson-toguz-kumalak-safety-1-right = Now they can take only two.
lesson-toguz-kumalak-safety-1-wrong = The eleven is still odd, and still in reach.
lesson-toguz-kumalak-safety-2 = Their six threatens your thirteen. This time save it without sowing it.
lesson-toguz-kumalak-safety-2-right = Fourteen is even, so one more seed would take nothing.
lesson-toguz-kumalak-safety-2-wrong = Keep the heap, and add one seed to it.

## Lesson: winning

lesson-toguz-kumalak-winning = Finishing
lesson-toguz-kumalak-winning-1 = You have 76, and 82 is more than half of all the seeds. Win now.
lesson-toguz-kumalak-winning-1-right = Six more make 82, and the game is over.
lesson-toguz-kumalak-winning-1-wrong = Find the move that ends in their five.
lesson-toguz-kumalak-winning-2 = If they have nothing to sow, the game ends and your row is yours. You are behind: give them nothing.
lesson-toguz-kumalak-winning-2-right = Your fourteen seeds make it 84 to 78. Late in a game, save your waiting moves.
lesson-toguz-kumalak-winning-2-wrong = That hands them seeds to play with. Keep your seeds in your own row.
