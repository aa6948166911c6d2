## The game

game-peg-solitaire = Peg Solitaire
game-peg-solitaire-aim = Jump pegs off the board until only one is left.
game-peg-solitaire-scope = 1 player  ·  5 minutes
game-peg-solitaire-worth =
    { $amount } { $one ->
        [yes] peg
       *[no] pegs
    }

## Options

option-peg-solitaire-board = Board
option-peg-solitaire-board-help = Each board has its own usual empty hole.
option-peg-solitaire-board-english = English
option-peg-solitaire-board-french = French
option-peg-solitaire-board-german = German
option-peg-solitaire-board-asymmetric = Asymmetric
option-peg-solitaire-board-diamond = Diamond
option-peg-solitaire-board-triangle = Triangle
option-peg-solitaire-pattern = Pattern
option-peg-solitaire-pattern-help = A classic smaller puzzle, which can end in the centre.
option-peg-solitaire-pattern-full = Full board
option-peg-solitaire-pattern-cross = Cross
option-peg-solitaire-pattern-plus = Plus
option-peg-solitaire-pattern-fireplace = Fireplace
option-peg-solitaire-pattern-pyramid = Pyramid
option-peg-solitaire-pattern-arrow = Arrow
option-peg-solitaire-pattern-diamond = Diamond
option-peg-solitaire-empty = Empty hole
option-peg-solitaire-empty-help = The hole that starts empty on a full board.
needs-english-board = the english board

## Other names and reasons

rating-genius = Genius
rating-master = Master
rating-top-class = Top class
rating-clever = Clever
rating-very-good = Very good
rating-good = Good
rating-fair = Fair
dead-end-stranded = no jump can ever reach the peg on { $hole }
dead-end-corners =
    each corner peg ({ $holes }) must jump out over another, and { $helpers ->
        [0] no peg
        [one] only 1 peg
       *[other] only { $helpers } pegs
    } can get beside them
dead-end-no-finisher = the last peg can end only on { $holes }, and no peg can get there, two holes at a time
dead-end-class = colour the diagonals in threes: every jump changes all three counts by one, so these pegs can never become one

## Lesson: jumps

lesson-peg-solitaire-jumps = Jump and remove
lesson-peg-solitaire-jumps-1 = A peg jumps over its neighbour into the empty hole behind. Pick the peg, and then the hole.
lesson-peg-solitaire-jumps-1-right = The peg that was jumped comes off. One peg is left, and that is a win.
lesson-peg-solitaire-jumps-1-wrong = Jump one peg over the other.
lesson-peg-solitaire-jumps-2 = Leave one peg. Which way you jump first matters.
lesson-peg-solitaire-jumps-2-right = Each jump has to land beside the pegs that remain.
lesson-peg-solitaire-jumps-2-wrong = Now the two pegs are apart, and neither can jump. Jump towards the third peg.
lesson-peg-solitaire-jumps-3 = Jumps go along rows and columns, never diagonally. Leave one peg.
lesson-peg-solitaire-jumps-3-right = That is every rule. The full board is the same, with 32 pegs.
lesson-peg-solitaire-jumps-3-wrong = The lower peg was left alone. Jump downwards first.

## Lesson: chains

lesson-peg-solitaire-chains = Chains
lesson-peg-solitaire-chains-1 = One peg may jump again and again, and that counts as a single move. Pick it, and then its last hole.
lesson-peg-solitaire-chains-1-right = Two pegs in one move.
lesson-peg-solitaire-chains-1-wrong = Jump the lowest peg over both of the others.
lesson-peg-solitaire-chains-2 = A chain may turn corners. Clear the board with one peg.
lesson-peg-solitaire-chains-2-right = The fewer moves, the better your score. The full board can be done in 18.
lesson-peg-solitaire-chains-2-wrong = Start with the peg at the far left: right, up, right.

## Lesson: packages

lesson-peg-solitaire-packages = Clearing in blocks
lesson-peg-solitaire-packages-1 = Three in a row can be cleared by a helper that ends where it began. Jump the ringed peg out, close the gap, and jump it back.
lesson-peg-solitaire-packages-1-right = Because the helper comes back, this works in the middle of any game.
lesson-peg-solitaire-packages-1-wrong = Up with the helper, left with the far peg, and down with the helper.
lesson-peg-solitaire-packages-2 = A block of six comes off with one helper too. Leave one peg.
lesson-peg-solitaire-packages-2-right = Good players see the board as a few such blocks.
lesson-peg-solitaire-packages-2-wrong = Keep the pegs together, and try again. Show me plays it through.

## Lesson: corners

lesson-peg-solitaire-corners = Corners first
lesson-peg-solitaire-corners-1 = A peg in a corner can never be jumped, so it must jump out while it has a neighbour. Leave one peg.
lesson-peg-solitaire-corners-1-right = Clear each arm of the board before you empty the middle.
lesson-peg-solitaire-corners-1-wrong = A peg was stranded. Move the one in the corner first.
lesson-peg-solitaire-corners-2 = Now a classic, the Cross. It can end in the very centre.
lesson-peg-solitaire-corners-2-right = In a game, the coach can mark the jumps that keep a win alive.
lesson-peg-solitaire-corners-2-wrong = Stuck. Begin by jumping the crossing peg out sideways.
