## The game

game-follow = Follow
game-follow-aim = Take turns to slide into the one empty square, until someone cannot.
game-follow-scope = 2 players  ·  3 minutes
game-follow-worth =
    { $amount } { $one ->
        [yes] piece
       *[no] pieces
    }
game-follow-challenge = With perfect play the second player wins, whichever piece is removed. Can you prove it against perfect defence?

## Lesson: gap

lesson-follow-gap = One empty square
lesson-follow-gap-1 = You are the first player, and the board is full. Make a gap by removing any one of your rival’s pieces.
lesson-follow-gap-1-right = That is the only piece ever removed, and it is still your turn.
lesson-follow-gap-2 = Suppose that the gap is here. Slide one of your pieces into it, along a row or a column.
lesson-follow-gap-2-right = Now your rival must follow, into the square that you left.
lesson-follow-gap-3 = Whoever cannot follow loses. Now you are the second player, and one of your ringed pieces wins at once.
lesson-follow-gap-3-right = Only your own pieces touch the gap. You win.
lesson-follow-gap-3-wrong = Your rival can follow that one. Leave a square that no rival piece touches.

## Lesson: ahead

lesson-follow-ahead = Looking ahead
lesson-follow-ahead-1 = Both ringed pieces are yours. One of them leads into a dead end. Move the other.
lesson-follow-ahead-1-right = Whichever way your rival follows, you have an answer.
lesson-follow-ahead-1-wrong = Your rival would follow from the corner, and you could not follow back.
lesson-follow-ahead-2 = Now lead your rival into a dead end. One ringed piece wins in two moves.
lesson-follow-ahead-2-right = Your rival has only one way to follow.
lesson-follow-ahead-2-wrong = Your rival would follow from the corner, and win.
lesson-follow-ahead-3 = Finish it.
lesson-follow-ahead-3-right = Nothing can follow that. You win.
lesson-follow-ahead-3-wrong = Your rival can follow that one. Slide up from below.

## Lesson: partners

lesson-follow-partners = Partners
lesson-follow-partners-1 = The second player has a secret: see the board as pairs of neighbours. Your rival has left the ringed pair. Follow with the partner.
lesson-follow-partners-1-right = Now your rival has to break into a new pair.
lesson-follow-partners-1-wrong = Keep to the pair: move the ringed piece into the gap.
lesson-follow-partners-2 = Here is the next pair. Follow with the partner again.
lesson-follow-partners-2-right = Pair off all 22 pieces at the start, and you will always have a move.
lesson-follow-partners-2-wrong = That one loses. Move the ringed piece.
