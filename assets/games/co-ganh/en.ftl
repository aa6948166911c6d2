## The game

game-co-ganh = Cờ Gánh
game-co-ganh-aim = Step between two of their pieces, and both become yours. Win them all.
game-co-ganh-scope = 2 players  ·  10 minutes
game-co-ganh-worth =
    { $amount } { $one ->
        [yes] piece
       *[no] pieces
    }

## Options

option-co-ganh-bait = Bait
option-co-ganh-bait-help = Whether you must step into the gap when your rival parts two neighbouring pieces along their line.
option-co-ganh-bait-free = May be refused
option-co-ganh-bait-forced = Must be taken

## Lesson: carrying

lesson-co-ganh-carrying = Carrying
lesson-co-ganh-carrying-1 = Your pieces are at the bottom. Move one a step along a line.
lesson-co-ganh-carrying-1-right = You may step diagonally too, wherever a line is drawn.
lesson-co-ganh-carrying-2 = Step between two of their pieces on a line, and both become yours. Follow the arrow.
lesson-co-ganh-carrying-2-right = That is a carry, like two baskets on a pole.
lesson-co-ganh-carrying-2-wrong = Step into the gap between b3 and d3.
lesson-co-ganh-carrying-3 = One step can carry along several lines. Win four pieces.
lesson-co-ganh-carrying-3-right = Two along the row, and two along the diagonal.
lesson-co-ganh-carrying-3-wrong = Find the point that lies between two pairs.

## Lesson: gaps

lesson-co-ganh-gaps = Mind the gap
lesson-co-ganh-gaps-1 = They threaten to step to c2 and carry two. Leave them nothing to carry.
lesson-co-ganh-gaps-1-right = Safe. Pieces side by side leave no room for a carry.
lesson-co-ganh-gaps-1-wrong = They can still step between two of yours. Try filling the gap.
lesson-co-ganh-gaps-2 = A step forward can open a gap behind it. Choose any move that offers them no carry.
lesson-co-ganh-gaps-2-right = Good. Before each step, look at the point that you leave.
lesson-co-ganh-gaps-2-wrong = Now they can step between two of yours.

## Lesson: surrounding

lesson-co-ganh-surrounding = Surrounding
lesson-co-ganh-surrounding-1 = A piece with no way out becomes yours too. Shut in the one in the corner.
lesson-co-ganh-surrounding-1-right = A corner has only three ways out.
lesson-co-ganh-surrounding-1-wrong = It can still leave along the diagonal.
lesson-co-ganh-surrounding-2 = Pieces that touch are surrounded together. Win the game.
lesson-co-ganh-surrounding-2-right = All sixteen are yours. You win.
lesson-co-ganh-surrounding-2-wrong = They still have an empty point beside them. Fill it without opening another.
