## The game

game-manchu = Manchu Chess
game-manchu-aim = One piece that is chariot, horse and cannon takes on a whole army.
game-manchu-scope = 2 players  ·  20 minutes
game-manchu-worth =
    { $amount } { $one ->
        [yes] soldier
       *[no] soldiers
    }

## Pieces

kind-manchu-banner = Banner
kind-manchu-banner-how = moves and takes as a chariot, a horse or a cannon

## Lesson: banner

lesson-manchu-banner = The banner
lesson-manchu-banner-1 = Black has a whole xiangqi army. In place of chariots, horses and cannons, you have one piece: the banner, ringed. If xiangqi is new to you, take its course first.
lesson-manchu-banner-2 = The banner moves and takes as a chariot. Take the soldier.
lesson-manchu-banner-2-right = Any distance, in a straight line.
lesson-manchu-banner-2-wrong = Go straight up the file.
lesson-manchu-banner-3 = It is also a horse, and its leg can be blocked like any horse’s. Take the piece that it can reach.
lesson-manchu-banner-3-right = Your soldier shut the leaps upwards.
lesson-manchu-banner-3-wrong = Leap to the right.
lesson-manchu-banner-4 = And it is a cannon. On one line it attacks both the first piece and the second. Take the better one.
lesson-manchu-banner-4-right = You choose afresh on every move.
lesson-manchu-banner-4-wrong = Fire over the soldier, at the chariot.

## Lesson: care

lesson-manchu-care = Keep the banner
lesson-manchu-care-1 = Look for free pieces in all three ways. One black piece can be taken. Find it.
lesson-manchu-care-1-right = A rival easily forgets one of the three.
lesson-manchu-care-1-wrong = Look at the horse’s leaps.
lesson-manchu-care-2 = Without the banner you have almost no attack, so never take a guarded piece with it. Take the one that is not guarded.
lesson-manchu-care-2-right = Even a chariot would be a poor price for the banner.
lesson-manchu-care-2-wrong = The ringed chariot guards the horse. Take the soldier.
lesson-manchu-care-3 = A chariot attacks your banner. But whatever attacks it along a line is attacked by it too. Strike first.
lesson-manchu-care-3-right = So a piece that chases the banner along a line must be guarded.
lesson-manchu-care-3-wrong = Take the chariot.

## Lesson: mate

lesson-manchu-mate = Checkmate
lesson-manchu-mate-1 = The banner gives check in all three ways. Black’s advisors are in each other’s way: checkmate as a cannon.
lesson-manchu-mate-1-right = The banner can mate all by itself.
lesson-manchu-mate-1-wrong = Go to the back rank, with an advisor as your screen.
lesson-manchu-mate-2 = Your general guards the open file beside Black’s. Checkmate as a horse.
lesson-manchu-mate-2-right = The generals may not face each other, so Black has nowhere to go.
lesson-manchu-mate-2-wrong = Leap to a point from which a horse would give check.
lesson-manchu-mate-3 = Now you are Black, and the banner gives check as a chariot. One piece in between would only be its screen. Get out of check.
lesson-manchu-mate-3-right = Against the banner, keep two pieces in front of your general.
