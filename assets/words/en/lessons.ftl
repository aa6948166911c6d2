## chinese-checkers/steps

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

## chinese-checkers/hops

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

## chinese-checkers/chains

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

## chinese-checkers/limits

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

## chinese-checkers/ladders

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

## chinese-checkers/blocking

lesson-chinese-checkers-blocking = Stopping short to block
lesson-chinese-checkers-blocking-1 = A ladder works for both sides. Run your chain to its end, and see what Blue does.
lesson-chinese-checkers-blocking-1-right = You gained six rows, and Blue gained eight down your own ladder.
lesson-chinese-checkers-blocking-1-wrong = For now, follow the arrow to its end.
lesson-chinese-checkers-blocking-2 = You may stop a chain after any hop. Stop this one on the hole that Blue needs.
lesson-chinese-checkers-blocking-2-right = Four rows for you and two for Blue: much the better bargain.
lesson-chinese-checkers-blocking-2-wrong = Use the same marble as before, but stop in the ring.

## chinese-checkers/ahead

lesson-chinese-checkers-ahead = Looking one move ahead
lesson-chinese-checkers-ahead-1 = The longest move now is seldom the best. Ask what each move prepares: here a short one by the ringed marble opens a long chain.
lesson-chinese-checkers-ahead-1-right = Blue’s best reply cannot spoil it.
lesson-chinese-checkers-ahead-1-wrong = That prepares less. Find where the ringed marble completes a chain, or press Show me.
lesson-chinese-checkers-ahead-2 = Now play the chain that you prepared.
lesson-chinese-checkers-ahead-2-right = Judge your moves in pairs, and count what they leave your rival.
lesson-chinese-checkers-ahead-2-wrong = There is a longer one. Try each marble at the back.

## chinese-checkers/stragglers

lesson-chinese-checkers-stragglers = Stragglers
lesson-chinese-checkers-stragglers-1 = The game is won by your last marble, not your first. Left alone, this one has a dozen slow steps ahead of it.
lesson-chinese-checkers-stragglers-2 = Both the front and the back have chains. Use the one that will soon be gone.
lesson-chinese-checkers-stragglers-2-right = Bring up the rear while the ladder stands. The marbles in front can wait.
lesson-chinese-checkers-stragglers-2-wrong = That leaves your last marble even further behind. Move it, as far as it will go.

## chinese-checkers/openings

lesson-chinese-checkers-openings = The first move
lesson-chinese-checkers-openings-1 = There are 14 first moves: eight steps and six hops, in seven mirrored pairs. Play any of them.
lesson-chinese-checkers-openings-1-right = All are playable, but experienced players nearly always choose one of two.
lesson-chinese-checkers-openings-2 = The favourite steps an end marble of the front row forward and inward. Play it, on either side.
lesson-chinese-checkers-openings-2-right = That begins the Sidewinder or the Cross Caterpillar. Marbles behind it now have double hops.
lesson-chinese-checkers-openings-2-wrong = Take the marble at either end of the front row, and step it towards the middle.
lesson-chinese-checkers-openings-3 = Less often the same marble steps forward and outward. Play that.
lesson-chinese-checkers-openings-3-right = That is Squad’s opening, which some guides call the Sidewinder. The analysis board shows how the computer goes on from the start.
lesson-chinese-checkers-openings-3-wrong = Take an end marble of the front row, and step it away from the middle.

## chinese-checkers/partners

lesson-chinese-checkers-partners = Partners
lesson-chinese-checkers-partners-1 = With four or six players, opposite seats can be partners. Here you play with Yellow, and you win when both of you are home.
lesson-chinese-checkers-partners-2 = You run along the same lane from opposite ends, so one ladder serves you both. Use Yellow’s.
lesson-chinese-checkers-partners-2-right = Leave your own ladders standing until your partner has used them.
lesson-chinese-checkers-partners-2-wrong = Hop over all three yellow marbles.
lesson-chinese-checkers-partners-3 = Once you are home, you move your partner’s marbles on your own turn. Move a yellow one.
lesson-chinese-checkers-partners-3-right = So the slower partner gets two moves a round.

## chinese-checkers/home

lesson-chinese-checkers-home = No staying at home
lesson-chinese-checkers-home-1 = Blue has left two marbles at home to keep you out. But a goal counts as yours once it is full and more than half of it is your colour. Fill it.
lesson-chinese-checkers-home-1-right = You win, with two marbles still on their way. Staying at home only helps the rival.
lesson-chinese-checkers-home-1-wrong = One hole of the goal is empty. Step into it.
lesson-chinese-checkers-home-2 = Four blue marbles seal the ringed hole, so you can never fill it. Then it is enough to have every marble in the goal or within two steps of it. Bring the last one up.
lesson-chinese-checkers-home-2-right = You win. Whoever is shut out of the goal has finished.
lesson-chinese-checkers-home-2-wrong = The lowest red marble is three steps from the goal. Step it forward.
lesson-chinese-checkers-home-3 = Waiting fails too. After 30 rounds in which nobody advances, whoever is nearest to their goal wins.

## peg-solitaire/jumps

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

## peg-solitaire/chains

lesson-peg-solitaire-chains = Chains
lesson-peg-solitaire-chains-1 = One peg may jump again and again, and that counts as a single move. Pick it, and then its last hole.
lesson-peg-solitaire-chains-1-right = Two pegs in one move.
lesson-peg-solitaire-chains-1-wrong = Jump the lowest peg over both of the others.
lesson-peg-solitaire-chains-2 = A chain may turn corners. Clear the board with one peg.
lesson-peg-solitaire-chains-2-right = The fewer moves, the better your score. The full board can be done in 18.
lesson-peg-solitaire-chains-2-wrong = Start with the peg at the far left: right, up, right.

## peg-solitaire/packages

lesson-peg-solitaire-packages = Clearing in blocks
lesson-peg-solitaire-packages-1 = Three in a row can be cleared by a helper that ends where it began. Jump the ringed peg out, close the gap, and jump it back.
lesson-peg-solitaire-packages-1-right = Because the helper comes back, this works in the middle of any game.
lesson-peg-solitaire-packages-1-wrong = Up with the helper, left with the far peg, and down with the helper.
lesson-peg-solitaire-packages-2 = A block of six comes off with one helper too. Leave one peg.
lesson-peg-solitaire-packages-2-right = Good players see the board as a few such blocks.
lesson-peg-solitaire-packages-2-wrong = Keep the pegs together, and try again. Show me plays it through.

## peg-solitaire/corners

lesson-peg-solitaire-corners = Corners first
lesson-peg-solitaire-corners-1 = A peg in a corner can never be jumped, so it must jump out while it has a neighbour. Leave one peg.
lesson-peg-solitaire-corners-1-right = Clear each arm of the board before you empty the middle.
lesson-peg-solitaire-corners-1-wrong = A peg was stranded. Move the one in the corner first.
lesson-peg-solitaire-corners-2 = Now a classic, the Cross. It can end in the very centre.
lesson-peg-solitaire-corners-2-right = In a game, the coach can mark the jumps that keep a win alive.
lesson-peg-solitaire-corners-2-wrong = Stuck. Begin by jumping the crossing peg out sideways.

## pong-hau-ki/sliding

lesson-pong-hau-ki-sliding = No way out
lesson-pong-hau-ki-sliding-1 = You have the pale pebbles. Slide one along a line to the empty point.
lesson-pong-hau-ki-sliding-1-right = There is always just one empty point, so you have two moves at most.
lesson-pong-hau-ki-sliding-2 = A side that cannot move loses, and nothing crosses the well. Follow the arrow.
lesson-pong-hau-ki-sliding-2-right = Dark has no line to the empty point. You win.
lesson-pong-hau-ki-sliding-2-wrong = That leaves Dark a way along the bottom. Empty the point beside the well.

## pong-hau-ki/trapping

lesson-pong-hau-ki-trapping = Shutting the gate
lesson-pong-hau-ki-trapping-1 = Both dark pebbles are on one side. Shut them in.
lesson-pong-hau-ki-trapping-1-right = The centre and the far bottom corner are the two gates.
lesson-pong-hau-ki-trapping-1-wrong = Dark can still move. Keep the bottom corner.
lesson-pong-hau-ki-trapping-2 = You hold the centre already. One move wins here, and the other loses.
lesson-pong-hau-ki-trapping-2-right = Only the point across the well is empty.
lesson-pong-hau-ki-trapping-2-wrong = That gives up the centre, and puts both of yours on one side.

## pong-hau-ki/safety

lesson-pong-hau-ki-safety = Never losing
lesson-pong-hau-ki-safety-1 = Keep your pebbles off one side while you have the choice. Find the safe move.
lesson-pong-hau-ki-safety-1-right = With a pebble in the centre you cannot be shut in.
lesson-pong-hau-ki-safety-1-wrong = Both of yours are on the left, and Dark would take the centre and win.
lesson-pong-hau-ki-safety-2 = Dark has the centre now. Stay safe.
lesson-pong-hau-ki-safety-2-right = If neither side slips, a position comes up three times and the game is drawn.
lesson-pong-hau-ki-safety-2-wrong = Both of yours are on the right, and Dark would close the bottom corner.

## two-eats-one/eating

lesson-two-eats-one-eating = Two eat one
lesson-two-eats-one-eating-1 = You have the pale pebbles. Slide any of them one step along a line.
lesson-two-eats-one-eating-1-right = That is every move in the game. The skill is in lining up.
lesson-two-eats-one-eating-2 = Make a line of yours, yours, theirs, and theirs is eaten. Follow the arrow.
lesson-two-eats-one-eating-2-right = Two eat one. Eat them all and you win.
lesson-two-eats-one-eating-2-wrong = Your two pebbles must touch, in line with the dark one.
lesson-two-eats-one-eating-3 = It works up and down too, and either of your pair may be the one that moves. Eat the pebble above.
lesson-two-eats-one-eating-3-right = The pebble that arrives need not touch its victim.
lesson-two-eats-one-eating-3-wrong = Bring your other pebble in behind the first.

## two-eats-one/safety

lesson-two-eats-one-safety = Who is safe
lesson-two-eats-one-safety-1 = A fourth pebble in the line prevents eating. Two moves line you up here, and only one eats.
lesson-two-eats-one-safety-1-right = The column holds exactly three. Along the row it would have been two against two.
lesson-two-eats-one-safety-1-wrong = Nothing was eaten. Look for a line that will hold exactly three.
lesson-two-eats-one-safety-2 = Only the mover eats. Step right up to the dark pair.
lesson-two-eats-one-safety-2-right = You are safe. Dark would have to break the line and make it again.
lesson-two-eats-one-safety-2-wrong = Put a pebble in the ring, in line with the pair.

## two-eats-one/winning

lesson-two-eats-one-winning = Winning
lesson-two-eats-one-winning-1 = One move can eat along its row and its column. Eat two.
lesson-two-eats-one-winning-1-right = Points where lines cross are the ones to watch.
lesson-two-eats-one-winning-1-wrong = Find the point that completes both lines.
lesson-two-eats-one-winning-2 = A side that cannot move loses too. Shut the last pebble in.
lesson-two-eats-one-winning-2-right = Corners are traps, so keep your own pebbles near the middle.
lesson-two-eats-one-winning-2-wrong = It still has a way out. Close it.

## sheep-and-tigers/sheep

lesson-sheep-and-tigers-sheep = The sheep
lesson-sheep-and-tigers-sheep-1 = You are the flock. One sheep at a time steps off its stack, along a line to an empty point. Move one.
lesson-sheep-and-tigers-sheep-1-right = Sheep never jump, and never pile up again.
lesson-sheep-and-tigers-sheep-2 = A tiger eats by jumping a sheep, onto the empty point behind it. Save the ringed sheep by filling that point.
lesson-sheep-and-tigers-sheep-2-right = With nowhere to land, the tiger cannot jump.
lesson-sheep-and-tigers-sheep-2-wrong = Put another sheep straight behind the ringed one, as the tiger sees it.
lesson-sheep-and-tigers-sheep-3 = The sheep win when neither tiger can move. One jump is still open. Close it.
lesson-sheep-and-tigers-sheep-3-right = The tigers are hemmed in, and the flock wins.
lesson-sheep-and-tigers-sheep-3-wrong = The upper tiger can still jump upwards. Fill the point where it would land.

## sheep-and-tigers/tigers

lesson-sheep-and-tigers-tigers = The tigers
lesson-sheep-and-tigers-tigers-1 = The tigers begin by being placed on any two empty points. Place one in the centre.
lesson-sheep-and-tigers-tigers-1-right = The centre has the most lines, and touches all four stacks.
lesson-sheep-and-tigers-tigers-1-wrong = That is allowed, but the ringed point is stronger.
lesson-sheep-and-tigers-tigers-2 = Jump over a stack to eat one sheep from it.
lesson-sheep-and-tigers-tigers-2-right = One sheep a jump, and one jump a turn. The tigers win by eating them all.
lesson-sheep-and-tigers-tigers-2-wrong = That was a step. Land on the point behind a stack.
lesson-sheep-and-tigers-tigers-3 = Sheep can answer one threat a move. Step to the point that makes two.
lesson-sheep-and-tigers-tigers-3-right = Whichever runs, another is eaten.
lesson-sheep-and-tigers-tigers-3-wrong = Find the point from which a tiger could jump two different sheep.

## sheep-and-tigers/herding

lesson-sheep-and-tigers-herding = Keeping sheep safe
lesson-sheep-and-tigers-herding-1 = A sheep in a corner can never be jumped. The ringed one is in danger, so take it there.
lesson-sheep-and-tigers-herding-1-right = Along an edge a sheep can be jumped only along that edge.
lesson-sheep-and-tigers-herding-1-wrong = The corner is one step to its left.
lesson-sheep-and-tigers-herding-2 = Advance as a wall, so that every sheep has another behind it. Bring a sheep to the ring from the edge.
lesson-sheep-and-tigers-herding-2-right = Take the tigers’ room a point at a time. It takes seven sheep to trap them.
lesson-sheep-and-tigers-herding-2-wrong = Move the sheep on the bottom edge up into the ring, so that the wall stays whole.

## tank-mule-lion/pawns

lesson-tank-mule-lion-pawns = The aim, and pawns
lesson-tank-mule-lion-pawns-1 = You are Red. As in chess, you win by checkmating the king. Point at any piece to see what it is.
lesson-tank-mule-lion-pawns-2 = A pawn moves one point forward or sideways, never back. Move yours.
lesson-tank-mule-lion-pawns-2-right = The river makes no difference to any piece.
lesson-tank-mule-lion-pawns-2-wrong = Move the pawn, not the king.
lesson-tank-mule-lion-pawns-3 = You take a piece by moving onto it. Take the black pawn.
lesson-tank-mule-lion-pawns-3-right = Pawns take as they move. Most other pieces do not, as the next lessons show.
lesson-tank-mule-lion-pawns-3-wrong = It is right beside your pawn.

## tank-mule-lion/wheels

lesson-tank-mule-lion-wheels = Vehicles and tanks
lesson-tank-mule-lion-wheels-1 = A vehicle drives up to three points straight. It takes two or three points away, never next to it. Take a pawn.
lesson-tank-mule-lion-wheels-1-right = So the safest place near a vehicle is right beside it.
lesson-tank-mule-lion-wheels-1-wrong = The pawn beside it is out of reach. Take the far one.
lesson-tank-mule-lion-wheels-2 = A tank rolls up to three points, diagonally too. It takes by leaping exactly one piece of either side. Take a pawn.
lesson-tank-mule-lion-wheels-2-right = The piece between is the screen, as for a xiangqi cannon.
lesson-tank-mule-lion-wheels-2-wrong = A tank needs a screen. Look along the diagonal, over your own pawn.

## tank-mule-lion/beasts

lesson-tank-mule-lion-beasts = Mules and lions
lesson-tank-mule-lion-beasts-1 = A mule leaps 1 by 2 or 1 by 3, but takes only with the longer leap. Take a pawn.
lesson-tank-mule-lion-beasts-1-right = Short leaps are only for getting about.
lesson-tank-mule-lion-beasts-1-wrong = Count three points up and one across.
lesson-tank-mule-lion-beasts-2 = A piece right beside the mule blocks its leaps in that direction. Take the pawn that is not shielded.
lesson-tank-mule-lion-beasts-2-right = Your own pieces block it just as the enemy’s do.
lesson-tank-mule-lion-beasts-2-wrong = Your pawn shuts the way up. Leap to the right.
lesson-tank-mule-lion-beasts-3 = A lion leaps 2 by 2 or 2 by 3, and takes only at 2 by 3. A piece diagonally beside it blocks that way. Take a pawn.
lesson-tank-mule-lion-beasts-3-right = Of the three pawns, one was too near and one was shielded.
lesson-tank-mule-lion-beasts-3-wrong = Count three points to the right and two up.

## tank-mule-lion/palace

lesson-tank-mule-lion-palace = The palace, and mate
lesson-tank-mule-lion-palace-1 = A guard keeps to the palace’s diagonals, one or two points at a time. Take the intruder.
lesson-tank-mule-lion-palace-1-right = Guards stay at home, where they are strong.
lesson-tank-mule-lion-palace-1-wrong = Slide the guard two points up its diagonal.
lesson-tank-mule-lion-palace-2 = The king steps within the palace, straight or across a diagonal. It may not face the other king on an open file. Move it.
lesson-tank-mule-lion-palace-2-right = The whole of the black king’s file is closed to it.
lesson-tank-mule-lion-palace-2-wrong = Move the king, to one of the dots.
lesson-tank-mule-lion-palace-3 = Your king already guards the middle file. Checkmate with the vehicle.
lesson-tank-mule-lion-palace-3-right = Checkmate. You also win by taking everything but the king, or by leaving your rival no move.
lesson-tank-mule-lion-palace-3-wrong = Bring the vehicle onto the black king’s file, three points from it.

## luzhanqi/battle

lesson-luzhanqi-battle = Move, attack, win
lesson-luzhanqi-battle-1 = You are Red. A piece steps along any line to the next point. Move your brigade.
lesson-luzhanqi-battle-1-right = Thin lines are roads, one step at a time.
lesson-luzhanqi-battle-2 = Move onto an enemy to attack it. The higher number wins, and equals both go. Attack the one that you beat.
lesson-luzhanqi-battle-2-right = Your 6 beats their 4, and takes its place.
lesson-luzhanqi-battle-2-wrong = Your brigade is a 6. Attack the lower number.
lesson-luzhanqi-battle-3 = Any piece can take the flag, and that wins the game.
lesson-luzhanqi-battle-3-right = The flag is yours. You also win if the enemy has no move left.
lesson-luzhanqi-battle-3-wrong = The flag is in the headquarters, straight ahead.

## luzhanqi/railways

lesson-luzhanqi-railways = Railways
lesson-luzhanqi-railways-1 = On the thick railway a piece runs any distance in a straight line. Attack from afar.
lesson-luzhanqi-railways-1-right = An open railway is a threat from one end of the board to the other.
lesson-luzhanqi-railways-1-wrong = Run up the left edge, all the way onto the enemy.
lesson-luzhanqi-railways-2 = Only an engineer can turn the railway’s corners, and only an engineer clears a mine. Do both.
lesson-luzhanqi-railways-2-right = It is the weakest fighter, but you need it to reach a guarded flag.
lesson-luzhanqi-railways-2-wrong = Pick the engineer, and then the mine by the flag.

## luzhanqi/bombs

lesson-luzhanqi-bombs = Bombs and camps
lesson-luzhanqi-bombs-1 = A bomb takes whatever it meets with it. Spend yours well.
lesson-luzhanqi-bombs-1-right = A bomb for the marshal is the best trade in the game.
lesson-luzhanqi-bombs-1-wrong = You have only two bombs in a game. Aim for the highest number.
lesson-luzhanqi-bombs-2 = Your general is attacked by the marshal. A piece in a round camp cannot be attacked, so take shelter.
lesson-luzhanqi-bombs-2-right = Camps also have eight roads, so they are good posts to strike from.
lesson-luzhanqi-bombs-2-wrong = Step diagonally back, into one of the circles.

## luzhanqi/secrets

lesson-luzhanqi-secrets = Hidden and flip games
lesson-luzhanqi-secrets-1 = In the hidden game you see only your own ranks. Find out about the piece ahead by attacking it with your regiment.
lesson-luzhanqi-secrets-1-right = You learn only who was removed. It beat a 5, so it is a 6 or higher. Pick an enemy in a game to note your guess.
lesson-luzhanqi-secrets-1-wrong = Attack straight ahead with the regiment.
lesson-luzhanqi-secrets-2 = In the flip game every piece starts face down. A turn is a move, or turning any piece over. Turn one.
lesson-luzhanqi-secrets-2-right = The first piece turned is your colour. Face-down pieces block the way, and cannot be attacked.

## tank-mule-lion/care

lesson-tank-mule-lion-care = Look before you move
lesson-tank-mule-lion-care-1 = Before every move, ask three questions. First: what can I take for nothing?
lesson-tank-mule-lion-care-1-right = Nothing could take back, so that pawn was free.
lesson-tank-mule-lion-care-1-wrong = Look along the vehicle’s rank, three points away.
lesson-tank-mule-lion-care-2 = Second: what can my rival take? Your pawn is attacked, and taking the attacker would lose it too. Save it.
lesson-tank-mule-lion-care-2-right = A piece that can be taken for nothing is called hanging. Yours no longer is.
lesson-tank-mule-lion-care-2-wrong = Step the ringed pawn sideways, out of reach.
lesson-tank-mule-lion-care-3 = Third: if I take, can they take back? The vehicle has two pawns in reach. Take the one that is not guarded.
lesson-tank-mule-lion-care-3-right = The other would have cost a vehicle for a pawn.
lesson-tank-mule-lion-care-3-wrong = The ringed pawn guards the one in front of it. Take the pawn at the left.
