## Parts of sentences

verbatim = { $text }
sentence = { CAPITAL($clause) }.
io = { $cause }

## The computer's characters, who are fictional

character-doudou = Doudou
character-niuniu = Niuniu
character-xiaohu = Xiaohu
character-afu = Afu
character-auntie-wang = Auntie Wang
character-cook-lu = Cook Lu
character-xiaolin = Xiaolin
character-postman-ma = Postman Ma
character-doctor-bai = Doctor Bai
character-xiaofeng = Xiaofeng
character-teacher-su = Teacher Su
character-boatman-jiang = Boatman Jiang
character-keeper-qian = Keeper Qian
character-storyteller-liu = Storyteller Liu
character-granny-mei = Granny Mei
character-master-yun = Master Yun

## Named sets of house rules

preset-standard = Standard
preset-quick = Quick
preset-long-hops = Long hops
preset-strict = Strict
preset-online = Online
preset-quick-flip = Quick flip

## Positions that cannot be played

position-shape = it must be the rows joined by '/', a space, and the seat to move
position-rows = the board has { $expected } rows, not { $found }
position-row = row { $row } from the top must be { $expected } long, not { $found }
position-seat = the seat to move must be 1 to { $seats }, not { $given }
position-piece = { $given } on { $point } is not a piece, which is { $expected }
blocks-misshapen = the { $letter } on { $point } is not part of a whole block of { $width } by { $height } cells
blocks-too-many = there are too many blocks with the letter { $letter }, where the game has { $most }
blocks-missing = the block { $letter } is missing
position-no-pieces = seat { $seat } has no pieces
position-too-many = seat { $seat } has too many pieces: { $found }, where the game has { $most }
position-too-many-of = seat { $seat } has too many pieces of the kind { $letter } ({ $name })
position-face-down = the piece on { $point } is face down, which needs mode=flip
position-reserve = the piece on { $point } is marked as a reserve, but is not in a headquarters
position-no-king =
    seat { $seat } has no { $general ->
        [yes] general
       *[no] king
    }
position-king-outside =
    seat { $seat }'s { $general ->
        [yes] general
       *[no] king
    } is outside its palace
position-kings-facing =
    the { $general ->
        [yes] generals
       *[no] kings
    } face each other
position-in-check = seat { $seat } is in check but is not to move
piece-seat = a seat from 1 to { $seats }
piece-animal = T or a number of sheep
piece-letter = one of { $letters }, in either case
piece-either = { $first } or { $second }
position-too-few = seat { $seat } has too few pieces: { $found }, where the game has { $total } and none can be taken

## Moves that break a rule

refusal-game-over = the game is over
refusal-no-piece = there is no piece there to move
rule-blocks-wedged = that block is wedged: it has no room to slide
rule-blocks-no-way = the block has no way to slide there
rule-blocks-anchor = a move starts from its block's lowest, leftmost cell
rule-blocks-no-lifting = no block may be lifted out
refusal-not-yours = that piece belongs to another player
refusal-hemmed-in = that piece is hemmed in: it has no move
refusal-occupied = the piece cannot end there, because that point is occupied
refusal-no-change = a move may not end where it began
refusal-must-move = you may pass only when you have no move
refusal-no-passing = there is no passing in this game
refusal-no-placing = no piece can be placed now
refusal-no-turning = there is no face-down piece there to turn
refusal-no-chains = a move in this game is not a chain: give only its start and its end
refusal-off-board = that point is not on this board
refusal-no-such-seat = this game has no such seat
refusal-already-out = that seat has already finished or resigned
refusal-help-partner = you have finished, so you move your partner's pieces
refusal-out-of-reach = no step or chain of hops reaches that hole
refusal-step-in-chain = steps and hops do not mix: { $from }-{ $to } is a step
refusal-not-a-hop = { $from }-{ $to } is not a hop over one piece into an empty hole
refusal-stop-in-corner = a piece may not stop in a corner other than its home or its goal
refusal-closed-corner = a piece may not enter a corner other than its home or its goal
refusal-not-a-jump = a peg moves only by jumping a neighbour, into the empty hole straight behind it
refusal-one-step = this piece moves one step along a line
refusal-place-first = both tigers must be placed first, on empty points
refusal-leg-blocked = another piece stands on the first point of its way, and blocks it
refusal-king-exposed = that would leave your king open to capture
refusal-kings-facing = the kings may not face each other on an open file
refusal-general-exposed = that would leave your general open to capture
refusal-generals-facing = the generals may not face each other on an open file
refusal-outranked = a piece takes its equal or a lower one, but the lowest takes the highest and is safe from it
refusal-across-bank = nothing is taken from the water onto land, or from land into the water
refusal-cannot-swim = this piece cannot enter the water
refusal-swimmer-in-the-way = a piece in the water stops the leap
refusal-own-den = no piece may enter its own den
refusal-immobile = mines and flags never move
refusal-in-headquarters = a piece in a headquarters stays there
refusal-reserve-waits = the reserve may leave its headquarters only after you have lost a mine
refusal-in-camp = a piece in a camp cannot be attacked
refusal-face-down = a face-down piece can be turned, but not moved or attacked
refusal-flag-guarded = a flag can be attacked only when its three mines are gone
refusal-railway-corner = only an engineer can turn a corner on the railway
refusal-mountains = no road crosses the mountains
refusal-no-road = a piece takes one step along a line, or runs along a clear railway
refusal-wrong-move = the { $name } { $how }
refusal-hand-first = every piece in hand must be placed before any can move
refusal-barred-first = the very first piece may not go there

## Moves that cannot be read

notation-unknown-point = the board has no point named { $given }; its rows, from the top, are { $names }
notation-not-a-move = a move is written from-to, or @point to place a piece, or ^point to turn one

## Games that cannot be set up

setup-unknown-game = unknown game { $given }; the games are: { $valid }
setup-malformed-option = option { $given } is not of the form KEY=VALUE
setup-unknown-option = unknown option { $given }; the options are: { $valid }
setup-no-options = unknown option { $given }; this game has none
setup-bad-position = bad position: { $given }
setup-no-position = this game has no usual start, so it needs a position
setup-bad-value = option { $key } cannot be { $given }; its values are: { $valid }
setup-closed-value = option { $key } cannot be { $given } here, since that needs { $needs }; its values are: { $valid }

## Armies that break a rule

army-flag = the flag must stand in one of the two headquarters
army-mine = mines may lie only in the back two ranks
army-bomb = a bomb may not start in the front rank
army-camp = camps start empty, and every other point has a piece
army-count = an army has { $expected } of the piece { $letter }, not { $found }
army-shape = an army is six ranks of five points
army-other-side = only your own pieces can be rearranged

## Layout files that cannot be read

jql-signature = this is not a .jql layout, which begins "QQGame JQL File"
jql-length = a .jql layout is exactly { $length } bytes long
jql-code = { $given } is not the code of a piece

## Records that cannot be read

record-too-large = a record can be at most 1 MiB
record-too-many-moves = a record can have at most { $max_moves } moves
record-too-deep = line { $given }: side lines can be at most { $max_nesting } deep
record-unclosed = line { $line }: { $bracket } is never closed
record-unopened = line { $line }: { $bracket } closes nothing
record-bad-tag = line { $given }: a tag is written [Name "value"]
record-moves-above-tags = line { $line }: moves stand above the tags; put the tags first
record-guessed-encoding = the file is not Unicode, so it was read as { $encoding }; if names look wrong, save it as UTF-8
record-misspelt-tag = { $given } is no tag, so it changes nothing; { $meant } is one
record-option-as-tag = { $given } is no tag, so it changes nothing; an option is written [Options "{ $key }=…"]
record-title-skipped = line { $line } stands above the tags, so it was skipped as a title
record-early-result = the moves end with the result { $given }, but the game is not over; a Termination tag ends it
record-repeated-tag = line { $line }: a second { $name } tag; a record holds one game
record-unknown-format = this release reads the format "folkboard { $format_version }", not { $given }
record-newer-link = this link has version { $given }, which needs a newer release
record-broken-link = the link is damaged or cut short; copy all of it
record-concealed = a game with unknown pieces cannot be shared until it is over
record-no-game = no Game tag, such as [Game "chinese-checkers"]: this is not a record
record-bad-move = line { $line }, move { $number } ({ $text }): { $cause }
record-bad-termination = Termination must be "agreed", or "resigned" or "time" and a seat, in a game that is not over; it is { $given }

## Flags and links that cannot be followed

flags-move = move { $number } ({ $text }): { $cause }
flags-player-count = --player is needed once for each seat: the game has { $seats }, and { $given } were given
flags-layout = { $path }: { $cause }
flags-misplaced-layout = --layout is given at most once for each seat, and only for open or hidden luzhanqi and for four-nations

## The goals of puzzles

goal-steps = Gain { $steps } steps on your rival in { $moves } moves.
goal-in-moves = { $aim } It can be done in { $moves } moves.
goal-one-peg = Leave one peg, in { $jumps } jumps.
goal-win = Win the game in { $moves } moves.
goal-material = Win as much material as you can in { $moves } moves.

# Why a room refuses a command.
room-not-your-turn = it is not your turn
room-outdated = the game has moved on since then
room-not-now = that cannot be done now
room-too-long = that is too long to be a move

## Games of points and lines

position-field = { $given } is not something that a position of this game can say
position-nothing-owed = the removal that it owes has no piece to take
position-pinned = a piece can be pinned only while pieces are still in hand
refusal-no-removing = no piece can be removed now
refusal-remove-first = an enemy piece must be chosen and taken first
refusal-protected = that piece stands in a shape, and is safe while another does not
refusal-not-caught = the last move did not catch that piece
refusal-pinned = that piece is pinned: it is dead, and only blocks its point
refusal-not-a-pair = a move places two pieces, on empty points that are next to each other
refusal-bait-first = the bait must be taken: step onto the point that the enemy has just left
refusal-trap-too-soon = the last piece may be shut in only at the tip
rule-tiger = a tiger steps along a line, or jumps along one over sheep to the point behind
rule-slide = this piece slides along one line, over empty points
rule-slide-forward = this piece slides forward in its lane, and never reaches the enemy
rule-jump = this piece steps along a line, or jumps over one enemy to the empty point behind
rule-pounce = a wolf steps along a line, or leaps along one over a single empty point onto a sheep
rule-leap = this piece steps along a line, or leaps over one friend onto the enemy just behind
rule-count = this piece goes exactly three steps, over empty points, and may turn but not go back
rule-chant = this piece takes one step, or counts exactly three that end on an enemy
rule-not-back = this piece takes one step along a line, and never back
rule-slant-forward = a wolf takes one step forward along a slant, and never sideways or back
rule-outside = a soldier takes one step along a line, and may not enter the triangle
rule-catch = the cat takes one step along a line, and catches the mouse by stepping onto it
reason-trapped =
    { $you ->
        [yes] You are
       *[no] { $name } is
    } shut in.
reason-escaped = The hunt has run out of moves.
reason-full = The board filled with nothing taken, which loses for the first player.
reason-full-draw = The board is full, and nobody has a line.
reason-last-move =
    { $you ->
        [yes] You
       *[no] { $name }
    } made the last move.
rule-step = this piece moves one step along a line
tip-remove = { $verb } one of the marked enemy pieces to take it.
tip-pair = { $verb } an empty point, and then one next to it.
warning-escape =
    The hunter has { $moves ->
        [1] 1 move
       *[other] { $moves } moves
    } left.
heard-shape = A shape is complete on { $points }.
heard-pinned = The piece on { $point } is pinned.
heard-converted = The piece on { $point } changes sides.
heard-dead = { $piece }, pinned
