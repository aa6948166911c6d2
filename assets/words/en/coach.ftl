## Pieces and amounts

then = { $first } { $last }
any-piece = piece
piece-on = the { $name } on { $point }

## The reasons for a move

advice = { $move }: { $motive }.
better-was = Better was { $advice }
motive-wins = it wins the game
motive-forces = it wins in { $moves } moves, whatever the reply
motive-resists = it holds out the longest
motive-keeps = one peg can still be left after it
motive-shortest = it begins a shortest way out, of { $moves } moves
motive-unsolvable = no move helps, since this position has no solution
motive-fewest = it leads to the fewest pegs that can be found
motive-takes = it takes { $piece }
motive-trades = it trades a piece for { $piece }
motive-checks = it gives check
motive-blocks-four = it blocks a four
motive-makes-four = it makes a four, which must be blocked
motive-blocks-three = it blocks an open three
motive-makes-three = it makes an open three
motive-escapes = it gets out of check
motive-saves = it saves { $piece }
motive-forks = it attacks both { $first } and { $second }
motive-threatens = it attacks { $piece }
motive-chain =
    { $hops } hops gain { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }, and no move gains more
motive-ladder =
    it sets up { $hops } hops, worth { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }, for the next move
motive-blocks = it cuts the next player’s longest move from { $before } steps to { $after }
motive-home = it brings another piece home
motive-last =
    it brings the last piece { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } forward
motive-advances =
    it gains { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
motive-attacks = it attacks { $piece }
motive-probes = by all that has been seen, this attack is worth its risk
motive-shelters = a piece in a camp cannot be attacked
motive-turns = this is the most promising piece to turn
motive-cramps = it cuts the rival’s choice of moves from { $before } to { $after }
motive-frees = it widens the choice of moves from { $before } to { $after }
motive-approaches = it closes in, and leaves nothing to be taken
motive-waits = it leaves nothing to be taken
motive-searched = it comes out best when the computer looks ahead
better-move = Better was { $move }.

## What is wrong with a move

fault-and-cost = { $fault }, which costs { $cost }
cost-alone = it costs { $cost }
cost-about = about { $worth }
cost-win = the win
cost-game = the game
cost-sooner-loss = the longest defence
cost-later-win = the quickest win
fault-detour =
    it makes the way out { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    } longer
fault-opens-ladder = it leaves the next player { $hops } hops that gain { $steps } steps instead of { $instead }
fault-misses-chain =
    it gains { $gained ->
        [one] 1 step
       *[other] { $gained } steps
    } where { $hops } hops would gain { $steps }
fault-misses-ladder = it passes up a ladder of { $hops } hops for the next move
fault-gains-nothing = it gains no ground
fault-hangs = it leaves { $piece } to be taken
fault-rash-attack = { $piece } attacks and is lost
fault-misses-capture = it passes up { $piece }
fault-allows-fork = it allows an attack on both { $first } and { $second }
fault-allows-win =
    it lets the rival win { $moves ->
        [one] at once
       *[other] in { $moves } moves
    }
fault-misses-win =
    it misses a win in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }
fault-loses-solitaire = one peg can no longer be left after it
fault-dead-end = it loses the win, because { $why }
fault-straggler = it leaves the piece on { $point } behind, { $steps } steps from the pack

## The story of a game

story-lead =
    { $you ->
        [yes] You were
       *[no] { $name } was
    } clearly { $ahead ->
        [yes] ahead
       *[no] behind
    } from move { $round } to the end
story-after-error =
    { $lead }, after { $you ->
        [yes] your
       *[no] { $name }’s
    } error { $move }.
story-lost-win = The win was there until move { $round }, and { $move } lost it.
story-worst-error =
    { $you ->
        [yes] Your
       *[no] { $name }’s
    } costliest error was { $move }, at move { $round }.
story-no-error =
    { $you ->
        [yes] You
       *[no] { $name }
    } made no error.
story-habit =
    What cost { $you ->
        [yes] you
       *[no] { $name }
    } most was { $habit }, { $count ->
        [one] once
       *[other] { $count } times
    }.
story-case =
    { $count ->
        [one] That
       *[other] The worst
    } was { $move } at move { $round }: { $fault }.
story-no-habit = No one habit stands out.
habit-stragglers = leaving a straggler
habit-open-ladders = leaving a ladder for the rival
habit-short-moves = moving too short
habit-no-ladders = not building ladders
habit-hanging-pieces = leaving a piece hanging
habit-rash-attacks = attacking rashly
habit-missed-captures = passing up a capture
habit-missed-threats = overlooking a threat
habit-missed-wins = missing a win
habit-detours = going the long way round
habit-dead-ends = jumping into a dead end

## The themes of puzzles

theme-ladder = Ladder
theme-run-up = Run-up
theme-block = Block
theme-clearance = Clearance
theme-long-chain = Long chain
theme-double-threat = Double threat
theme-trap = Trap
theme-sacrifice = Sacrifice
theme-checkmate = Checkmate

## Pictures

picture-too-long = the game has { $moves } moves, and an animation can have at most { $most }

## Removals

motive-earns = it earns you a piece of your choice
motive-stops = it stops the other side from earning a piece
motive-prepares = it threatens to earn a piece
fault-misses-removal = it misses a move that earns a piece
fault-allows-removal = it lets the other side earn a piece
