## The game

game-tiao-jia = Carry and Clamp
game-tiao-jia-aim = Slide to clamp or carry enemy pieces, and they change sides.
game-tiao-jia-scope = 2 players  ·  10 minutes
game-tiao-jia-worth =
    { $amount } { $one ->
        [yes] piece
       *[no] pieces
    }

## Options

option-tiao-jia-several = Several captures
option-tiao-jia-several-help = What happens when one slide makes more than one clamp or carry.
option-tiao-jia-several-all = All count
option-tiao-jia-several-one = Choose one
option-tiao-jia-trap = The last piece
option-tiao-jia-trap-help = Where a side’s last piece may be shut in.
option-tiao-jia-trap-anywhere = Trap it anywhere
option-tiao-jia-trap-tip = Only at the tip

## Lesson: turning

lesson-tiao-jia-turning = Clamp and carry
lesson-tiao-jia-turning-1 = Your pieces are on the left. Slide one along a line, as far as you like.
lesson-tiao-jia-turning-1-right = A piece keeps to one line, and never jumps.
lesson-tiao-jia-turning-2 = Catch a piece between two of yours, and it becomes yours. Follow the arrow.
lesson-tiao-jia-turning-2-right = That is a clamp. They have one fewer, and you have one more.
lesson-tiao-jia-turning-2-wrong = Put a piece on d3, so that you stand on both sides of c3.
lesson-tiao-jia-turning-3 = Now slide in between two of theirs, and both become yours.
lesson-tiao-jia-turning-3-right = That is a carry, like two baskets on a pole.
lesson-tiao-jia-turning-3-wrong = Aim for the gap between the ringed pieces.

## Lesson: lines

lesson-tiao-jia-lines = A clear line
lesson-tiao-jia-lines-1 = The three pieces must be alone on their line. Only one of the ringed pieces can be clamped. Take it.
lesson-tiao-jia-lines-1-right = That row holds just three. In the other, e2 would have been a fourth.
lesson-tiao-jia-lines-1-wrong = Nothing changed sides. Look for the row with no fourth piece.
lesson-tiao-jia-lines-2 = They threaten to slide to c3 and carry two. Find a move that leaves them nothing to take.
lesson-tiao-jia-lines-2-right = Safe. To stop a carry, fill the gap, move away, or add a fourth piece to the line.
lesson-tiao-jia-lines-2-wrong = They can still clamp or carry. Try filling the gap from a1.

## Lesson: hunt

lesson-tiao-jia-hunt = The last two
lesson-tiao-jia-hunt-1 = A side with only two pieces cannot be carried. Clamp one instead.
lesson-tiao-jia-hunt-1-right = One is left, and a last piece cannot be clamped. You must trap it.
lesson-tiao-jia-hunt-1-wrong = Nothing changed sides. Look along the line from b2 through b3.
lesson-tiao-jia-hunt-2 = The last piece has fled to the tip of the temple. Leave it no move.
lesson-tiao-jia-hunt-2-right = Trapped, and you win.
lesson-tiao-jia-hunt-2-wrong = It can still come down the middle. Close that line.
