# What the sowing games share.

## Positions and refusals

position-holes = row { $row } from the top must have { $expected } counts with commas between them, not { $found }
position-seeds = { $given } on { $point } is not a number of seeds
position-scores = { $given } is not the two scores, which are written as score=10,4
position-too-many-seeds = the holes and stores hold { $found } seeds, where the game has { $most }
position-empty-row = seat { $seat } is to move with an empty row, so the other row’s seeds belong in their store
position-claim = { $point } cannot be a tuzdyk: a seat has only one, never a ninth hole, and the two have different numbers
rule-own-row = you sow only from the holes of your own row
rule-empty-hole = that hole has no seeds to sow
rule-sow-anticlockwise = seeds are sown anticlockwise, so a move names a hole and the next one that way
rule-sow-either-way = choose the hole on either side, to say which way the seeds go

## Hints, reviews and puzzles

motive-claims = it makes { $point } a tuzdyk
motive-reaps =
    it takes { $seeds ->
        [one] a seed
       *[other] { $seeds } seeds
    }
motive-guards = it cuts the rival’s best capture from { $before } seeds to { $after }
motive-guards-all =
    it saves { $seeds ->
        [one] a seed
       *[other] { $seeds } seeds
    } from being taken
motive-threatens-seeds =
    it threatens to take { $seeds ->
        [one] a seed
       *[other] { $seeds } seeds
    }
fault-misses-claim = it passes up a tuzdyk on { $point }
fault-allows-claim = it lets the rival make { $point } a tuzdyk
fault-misses-seeds = it passes up a capture of { $seeds } seeds
fault-takes-fewer = it takes only { $taken } where { $seeds } seeds could be had
fault-exposes = it leaves { $seeds } seeds to be taken
habit-exposed-seeds = leaving seeds to be taken
goal-seeds = Gain { $seeds } seeds on your rival in { $moves } moves, and keep that gain through the reply.

## The board

style-seeds = Seeds
meter-seeds =
    { $count ->
        [one] 1 seed
       *[other] { $count } seeds
    }
reason-seeds = The score is { $most } to { $fewest }.
warning-quiet-scores =
    Unless a seed is taken, the game ends with these scores in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }.
tip-sow = { $verb } a hole in your row to sow its seeds. { $aim }
tip-hurry = { $verb } the board to hurry the sowing.
tip-sow-towards = { $verb } the hole on either side to sow that way. A ring shows where the last seed falls.
point-at-a-hole = Point at any hole, and a ring shows where its last seed falls.
claims-hole =
    { $you ->
        [yes] You make
       *[no] { $name } makes
    } { $point } a tuzdyk.
heard-reaped = { $name } takes { $seeds } from { $point }.
heard-claimed-hole = the tuzdyk of { $name }
heard-store = { $name } has { $seeds }.

## The position editor

editor-heap-words = Choose a tool, then a hole.
editor-score = Score
brush-add = Add
brush-remove = Remove
brush-empty = Empty
brush-claim = Tuzdyk
