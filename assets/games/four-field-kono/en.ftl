## The game

game-four-field-kono = Four-Field Kono
game-four-field-kono-aim = Leap over your own pieces onto theirs, until they have only one left.
game-four-field-kono-scope = 2 players  ·  10 minutes
game-four-field-kono-worth =
    { $amount } { $one ->
        [yes] piece
       *[no] pieces
    }

## Lesson: leaping

lesson-four-field-kono-leaping = Over a friend
lesson-four-field-kono-leaping-1 = Your pieces fill the bottom half. Leap one over a friend, onto the enemy just behind it.
lesson-four-field-kono-leaping-1-right = You take the piece that you land on. Your friend stays where it was.
lesson-four-field-kono-leaping-2 = Once there is room, a piece can also step along a line to an empty point. Make any step.
lesson-four-field-kono-leaping-2-right = Steps go up, down, left or right, and never take anything.
lesson-four-field-kono-leaping-3 = You may leap sideways and backward too. Find the capture.
lesson-four-field-kono-leaping-3-right = Two of yours and then one of theirs, with no gap: that is the shape to look for.
lesson-four-field-kono-leaping-3-wrong = Look along the row where two of your pieces stand together.

## Lesson: safety

lesson-four-field-kono-safety = Watch their pairs
lesson-four-field-kono-safety-1 = The ringed pair is aimed at one of your pieces. Save it.
lesson-four-field-kono-safety-1-right = Safe. A pair reaches only the next point at each of its ends.
lesson-four-field-kono-safety-1-wrong = The piece on b4 can still leap onto b2.
lesson-four-field-kono-safety-2 = You can take either ringed piece. Take the one that costs you nothing.
lesson-four-field-kono-safety-2-right = No pair is aimed at c1. On a3 you would have been taken back.
lesson-four-field-kono-safety-2-wrong = The pair on b3 and c3 guards a3. Take the piece on c1.

## Lesson: winning

lesson-four-field-kono-winning = Two ways to win
lesson-four-field-kono-winning-1 = Find the step that threatens both ringed pieces.
lesson-four-field-kono-winning-1-right = A pair strikes both ways, and only one of them can run.
lesson-four-field-kono-winning-1-wrong = Make a pair between them.
lesson-four-field-kono-winning-2 = One has run. Take the other.
lesson-four-field-kono-winning-2-right = You win. Their last piece has no friend to leap over.
lesson-four-field-kono-winning-2-wrong = Leap from b2 onto d2.
lesson-four-field-kono-winning-3 = A side that cannot move loses too. Shut them in.
lesson-four-field-kono-winning-3-right = They can neither step nor leap. You win.
lesson-four-field-kono-winning-3-wrong = Their only step is to d2. Get there first.
