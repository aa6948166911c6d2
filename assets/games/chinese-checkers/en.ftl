## The game

game-chinese-checkers = Chinese Checkers
game-chinese-checkers-aim = Race all your pieces across the star to the opposite corner.
game-chinese-checkers-scope = 1 to 6 players  ·  20 minutes
game-chinese-checkers-worth =
    { $amount } { $one ->
        [yes] move
       *[no] moves
    }
game-chinese-checkers-capture-worth =
    { $amount } { $one ->
        [yes] marble
       *[no] marbles
    }

## Options

option-chinese-checkers-players = Players
option-chinese-checkers-players-help = Alone, the game is the Crossing: bottom to top in the fewest moves.
option-chinese-checkers-players-1 = Solo
option-chinese-checkers-first = Who starts
option-chinese-checkers-first-help = The seat that moves first.
option-chinese-checkers-mode = Game
option-chinese-checkers-mode-help = In the capturing game the pieces are nobody’s. Hop any over another to take it. Whoever takes the most wins.
option-chinese-checkers-mode-race = Race
option-chinese-checkers-mode-capture = Capture
option-chinese-checkers-direction = Order of turns
option-chinese-checkers-direction-help = Which way the turn goes round the table.
option-chinese-checkers-direction-clockwise = Clockwise
option-chinese-checkers-direction-counter-clockwise = Counter-clockwise
option-chinese-checkers-teams = Teams
option-chinese-checkers-teams-help = Opposite seats are partners. One who has finished moves the other's pieces.
option-chinese-checkers-teams-none = None
option-chinese-checkers-teams-partners = Partners
option-chinese-checkers-sets = Sets each
option-chinese-checkers-sets-help = Each set has its own colour and goal. Move one piece of any of your sets a turn, and bring them all home.
option-chinese-checkers-marbles = Pieces each
option-chinese-checkers-marbles-help = Six make a short game. Two players can have fifteen.
option-chinese-checkers-hops = Hops
option-chinese-checkers-hops-help = A long hop clears one distant piece and lands as far behind it.
option-chinese-checkers-hops-short = Short
option-chinese-checkers-hops-long = Long
option-chinese-checkers-corners = Side corners
option-chinese-checkers-corners-help = How a piece may use corners that are not its own.
option-chinese-checkers-corners-free = Free
option-chinese-checkers-corners-pass-through = Hop through
option-chinese-checkers-corners-closed = Closed
option-chinese-checkers-goal = To finish
option-chinese-checkers-goal-help = Whether pieces that a rival leaves in your goal count, and holes that they seal off.
option-chinese-checkers-goal-reachable = Fill what you can
option-chinese-checkers-goal-filled = Fill the goal
option-chinese-checkers-goal-own = Own pieces only
option-chinese-checkers-leaving = Leaving the goal
option-chinese-checkers-leaving-help = Whether a piece that has reached its goal may come out again. It can always move within it.
option-chinese-checkers-leaving-allowed = Allowed
option-chinese-checkers-leaving-forbidden = Not allowed
option-chinese-checkers-finish = Play until
option-chinese-checkers-finish-help = Stop at the winner, or play on for second and third place.
option-chinese-checkers-finish-first = First is home
option-chinese-checkers-finish-all = All are placed
needs-more-players = more players
needs-four-players = 4 or 6 players
needs-two-players = 2 players
needs-two-or-three-players = 2 or 3 players
needs-one-set = one set each
needs-race = the race, not the capturing game

## Several sets

piece-set = a set from 1 to { $sets }
position-set-size = set { $set } has { $found } pieces, and must have from 1 to { $most }
heard-in-set = { $piece } ({ $colour })
editor-set = Set
aim-sets = Bring each of your colours to the corner opposite its own.
reason-first-sets = First to bring every set home.

## The capturing game

aim-capture = Hop any piece over another to take it. Whoever takes the most wins.
tip-hop-on = { $verb } the next hole to hop on, or the same hole again to stop there.
meter-taken = { $count } taken
heard-common = marble
piece-common = the letter o
position-seat-scores = { $given } is not the scores, which are score= and { $seats } numbers with commas between them
position-too-many-marbles = the board and the scores hold { $found } pieces, where the game has { $most }
refusal-must-capture = every move must hop over a piece into an empty hole, and take it
reason-most-taken = No hop is left. The most taken wins, by { $most } to { $next }.
reason-level-taken = No hop is left, and the lead is shared at { $most }.
motive-haul =
    it takes { $taken } and { $left ->
        [0] ends the game
       *[other] leaves the next player at most { $left }
    }
fault-small-haul = it takes only { $taken } where { $most } could be had
fault-leaves-haul = it lets the next player take { $left } instead of { $instead }

## Other names and reasons

refusal-leaves-goal = a piece that has reached its goal may move only within it
opening-inward = the Sidewinder or Cross Caterpillar
opening-inward-short = Sidewinder
opening-outward-short = Squad’s opening
opening-outward = Squad's opening

## Lesson: steps

lesson-chinese-checkers-steps = Steps, and how to win
lesson-chinese-checkers-steps-1 = You are Red, at the bottom. The first to bring all ten marbles into the opposite corner wins.
lesson-chinese-checkers-steps-2 = A marble can step to any empty hole next to it. Pick a marble of the front row, and then a hole ahead of it.
lesson-chinese-checkers-steps-2-right = That is a step. One marble moves in a turn, and then Blue replies.
lesson-chinese-checkers-steps-2-wrong = That was a hop, which comes next. First step a marble of the front row forward.
lesson-chinese-checkers-steps-3 = Or a marble can hop over its neighbour, into the empty hole straight behind. Follow the arrow.
lesson-chinese-checkers-steps-3-right = A hop goes twice as far as a step, and hops can be chained.
lesson-chinese-checkers-steps-3-wrong = Pick the marble at the arrow’s tail, and then the hole at its head.
lesson-chinese-checkers-steps-4 = Here only one hole of your goal is still empty. Fill it.
lesson-chinese-checkers-steps-4-right = You win! That is all you need for a first game.
lesson-chinese-checkers-steps-4-wrong = That leaves a hole empty. Step the marble outside into the ring.

## Lesson: hops

lesson-chinese-checkers-hops = Hops
lesson-chinese-checkers-hops-1 = You may hop over a marble of any colour. Follow the arrow over the blue one.
lesson-chinese-checkers-hops-1-right = The blue marble stays where it is. Nothing is ever captured.
lesson-chinese-checkers-hops-1-wrong = That was only a step. Land in the hole straight behind the blue marble.
lesson-chinese-checkers-hops-2 = Hops go along any of the six directions, sideways and backwards too. Reach the ring.
lesson-chinese-checkers-hops-2-right = A sideways hop gains no ground, but it can lead to hops that do.
lesson-chinese-checkers-hops-2-wrong = Hop the left marble over the right one.
lesson-chinese-checkers-hops-3 = No arrow this time. Find the one move that gains two rows.
lesson-chinese-checkers-hops-3-right = Yes. Marbles that stand together always have hops.
lesson-chinese-checkers-hops-3-wrong = Look for two marbles that touch, and hop the rear one over the front one.

## Lesson: chains

lesson-chinese-checkers-chains = Zig-zag chains
lesson-chinese-checkers-chains-1 = After a hop you may hop again, all in one turn. Pick the marble, and then the last hole of the chain.
lesson-chinese-checkers-chains-1-right = Three hops, and six rows in one move.
lesson-chinese-checkers-chains-1-wrong = You stopped early. Choose the hole at the arrow’s head.
lesson-chinese-checkers-chains-2 = A chain may turn after every hop. Zig-zag to the ring.
lesson-chinese-checkers-chains-2-right = The turns cancel out, so the marble runs straight up the middle.
lesson-chinese-checkers-chains-2-wrong = Take the rearmost marble: right, left, right, left.
lesson-chinese-checkers-chains-3 = Find the chain that gets furthest. One of its hops is sideways.
lesson-chinese-checkers-chains-3-right = Well seen. When you pick a marble, every hole that it can reach is marked.
lesson-chinese-checkers-chains-3-wrong = There is a longer one. Pick the rearmost marble and look at its furthest mark.

## Lesson: limits

lesson-chinese-checkers-limits = What you may not jump
lesson-chinese-checkers-limits-1 = A hop clears exactly one marble, never two in a row. Find the forward hop that is allowed.
lesson-chinese-checkers-limits-1-right = Right. Two marbles in a line make a wall.
lesson-chinese-checkers-limits-1-wrong = The rear marble is blocked. Try the one in front of it.
lesson-chinese-checkers-limits-2 = Nor can you hop over an empty hole. Step up to the blue marble instead.
lesson-chinese-checkers-limits-2-right = Now it is your neighbour, and next turn you could hop it. It could hop you, too.
lesson-chinese-checkers-limits-2-wrong = Step into the gap between the two marbles.
lesson-chinese-checkers-limits-3 = A turn is one step or a chain of hops, never both. Go as far forward as the rules let you.
lesson-chinese-checkers-limits-3-right = The hop ends the turn. The step has to wait for the next.
lesson-chinese-checkers-limits-3-wrong = One hop is possible. Make it, and stop there.

## Lesson: ladders

lesson-chinese-checkers-ladders = Ladders
lesson-chinese-checkers-ladders-1 = Marbles with one hole between each make a ladder. Send the rear marble up it.
lesson-chinese-checkers-ladders-1-right = The ladder still stands, so your next marble can use it too.
lesson-chinese-checkers-ladders-1-wrong = Take the rearmost marble over all three rungs.
lesson-chinese-checkers-ladders-2 = This ladder lacks its middle rung. Mend it with one step.
lesson-chinese-checkers-ladders-2-right = A small step now, for a long chain next.
lesson-chinese-checkers-ladders-2-wrong = The gap is at the ring. Which marble can step there?
lesson-chinese-checkers-ladders-3 = Now use it.
lesson-chinese-checkers-ladders-3-right = Seven rows in two moves. Steps alone would have made two.
lesson-chinese-checkers-ladders-3-wrong = Run the rearmost marble to the top of the ladder.

## Lesson: blocking

lesson-chinese-checkers-blocking = Stopping short to block
lesson-chinese-checkers-blocking-1 = A ladder works for both sides. Run your chain to its end, and see what Blue does.
lesson-chinese-checkers-blocking-1-right = You gained six rows, and Blue gained eight down your own ladder.
lesson-chinese-checkers-blocking-1-wrong = For now, follow the arrow to its end.
lesson-chinese-checkers-blocking-2 = You may stop a chain after any hop. Stop this one on the hole that Blue needs.
lesson-chinese-checkers-blocking-2-right = Four rows for you and two for Blue: much the better bargain.
lesson-chinese-checkers-blocking-2-wrong = Use the same marble as before, but stop in the ring.

## Lesson: ahead

lesson-chinese-checkers-ahead = Looking one move ahead
lesson-chinese-checkers-ahead-1 = The longest move now is seldom the best. Ask what each move prepares: here a short one by the ringed marble opens a long chain.
lesson-chinese-checkers-ahead-1-right = Blue’s best reply cannot spoil it.
lesson-chinese-checkers-ahead-1-wrong = That prepares less. Find where the ringed marble completes a chain, or press Show me.
lesson-chinese-checkers-ahead-2 = Now play the chain that you prepared.
lesson-chinese-checkers-ahead-2-right = Judge your moves in pairs, and count what they leave your rival.
lesson-chinese-checkers-ahead-2-wrong = There is a longer one. Try each marble at the back.

## Lesson: stragglers

lesson-chinese-checkers-stragglers = Stragglers
lesson-chinese-checkers-stragglers-1 = The game is won by your last marble, not your first. Left alone, this one has a dozen slow steps ahead of it.
lesson-chinese-checkers-stragglers-2 = Both the front and the back have chains. Use the one that will soon be gone.
lesson-chinese-checkers-stragglers-2-right = Bring up the rear while the ladder stands. The marbles in front can wait.
lesson-chinese-checkers-stragglers-2-wrong = That leaves your last marble even further behind. Move it, as far as it will go.

## Lesson: openings

lesson-chinese-checkers-openings = The first move
lesson-chinese-checkers-openings-1 = There are 14 first moves: eight steps and six hops, in seven mirrored pairs. Play any of them.
lesson-chinese-checkers-openings-1-right = All are playable, but experienced players nearly always choose one of two.
lesson-chinese-checkers-openings-2 = The favourite steps an end marble of the front row forward and inward. Play it, on either side.
lesson-chinese-checkers-openings-2-right = That begins the Sidewinder or the Cross Caterpillar. Marbles behind it now have double hops.
lesson-chinese-checkers-openings-2-wrong = Take the marble at either end of the front row, and step it towards the middle.
lesson-chinese-checkers-openings-3 = Less often the same marble steps forward and outward. Play that.
lesson-chinese-checkers-openings-3-right = That is Squad’s opening, which some guides call the Sidewinder. The analysis board shows how the computer goes on from the start.
lesson-chinese-checkers-openings-3-wrong = Take an end marble of the front row, and step it away from the middle.

## Lesson: partners

lesson-chinese-checkers-partners = Partners
lesson-chinese-checkers-partners-1 = With four or six players, opposite seats can be partners. Here you play with Yellow, and you win when both of you are home.
lesson-chinese-checkers-partners-2 = You run along the same lane from opposite ends, so one ladder serves you both. Use Yellow’s.
lesson-chinese-checkers-partners-2-right = Leave your own ladders standing until your partner has used them.
lesson-chinese-checkers-partners-2-wrong = Hop over all three yellow marbles.
lesson-chinese-checkers-partners-3 = Once you are home, you move your partner’s marbles on your own turn. Move a yellow one.
lesson-chinese-checkers-partners-3-right = So the slower partner gets two moves a round.

## Lesson: home

lesson-chinese-checkers-home = No staying at home
lesson-chinese-checkers-home-1 = Blue has left two marbles at home to keep you out. But a goal counts as yours once it is full and more than half of it is your colour. Fill it.
lesson-chinese-checkers-home-1-right = You win, with two marbles still on their way. Staying at home only helps the rival.
lesson-chinese-checkers-home-1-wrong = One hole of the goal is empty. Step into it.
lesson-chinese-checkers-home-2 = Four blue marbles seal the ringed hole, so you can never fill it. Then it is enough to have every marble in the goal or within two steps of it. Bring the last one up.
lesson-chinese-checkers-home-2-right = You win. Whoever is shut out of the goal has finished.
lesson-chinese-checkers-home-2-wrong = The lowest red marble is three steps from the goal. Step it forward.
lesson-chinese-checkers-home-3 = Waiting fails too. After 30 rounds in which nobody advances, whoever is nearest to their goal wins.
