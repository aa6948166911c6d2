## The game

game-xiangqi = Xiangqi
game-xiangqi-aim = Chinese chess: checkmate the general with chariots, horses and cannons.
game-xiangqi-scope = 2 players  ·  30 minutes
game-xiangqi-worth =
    { $amount } { $one ->
        [yes] soldier
       *[no] soldiers
    }

## Pieces

kind-xiangqi-general = General
kind-xiangqi-general-how = steps one point along a rank or file, within the palace
kind-xiangqi-advisor = Advisor
kind-xiangqi-advisor-how = steps one point diagonally, within the palace
kind-xiangqi-elephant = Elephant
kind-xiangqi-elephant-how = goes exactly two points diagonally, over an empty one, and never across the river
kind-xiangqi-horse = Horse
kind-xiangqi-horse-how = goes one point straight, which must be empty, and then one diagonally outwards
kind-xiangqi-chariot = Chariot
kind-xiangqi-chariot-how = runs any distance along a rank or file, without jumping
kind-xiangqi-cannon = Cannon
kind-xiangqi-cannon-how = moves like a chariot, but takes only over exactly one piece
kind-xiangqi-soldier = Soldier
kind-xiangqi-soldier-how = steps one point forward, and also sideways once it is across the river

## Lesson: chariots

lesson-xiangqi-chariots = The aim, chariots and soldiers
lesson-xiangqi-chariots-1 = You are Red. Trap Black’s general, ringed at the top, and you win. Pieces stand where the lines cross. Point at any piece to see what it is.
lesson-xiangqi-chariots-2 = The chariot is your strongest piece. It runs any distance in a straight line, and takes by landing on an enemy. Take the black soldier.
lesson-xiangqi-chariots-2-right = It cannot jump, so a chariot wants an open line.
lesson-xiangqi-chariots-2-wrong = Run the chariot straight up its file.
lesson-xiangqi-chariots-3 = A soldier steps one point forward, and never back. March it across the river.
lesson-xiangqi-chariots-3-right = Across the river a soldier is worth twice as much. The next step shows why.
lesson-xiangqi-chariots-3-wrong = Move the soldier, one point up.
lesson-xiangqi-chariots-4 = Once across, it may also step sideways. Take the black horse.
lesson-xiangqi-chariots-4-right = A soldier is never promoted. On the last rank it can only go sideways.
lesson-xiangqi-chariots-4-wrong = The horse is right beside your soldier.

## Lesson: horses

lesson-xiangqi-horses = Horses and cannons
lesson-xiangqi-horses-1 = A horse goes one point straight, and then one diagonally outwards. Take the soldier.
lesson-xiangqi-horses-1-right = In the open, a horse has eight points to choose from.
lesson-xiangqi-horses-1-wrong = Two points up and one to the right.
lesson-xiangqi-horses-2 = A horse does not jump. A piece on its first point, its leg, shuts that way. Take the piece that it can reach.
lesson-xiangqi-horses-2-right = Your own pieces block a horse just as the enemy’s do.
lesson-xiangqi-horses-2-wrong = Your soldier shuts the way up. Go to the right.
lesson-xiangqi-horses-3 = When it takes nothing, a cannon moves like a chariot. Slide it to the ringed point.
lesson-xiangqi-horses-3-right = It takes in quite another way.
lesson-xiangqi-horses-3-wrong = Slide it along its rank, to the middle.
lesson-xiangqi-horses-4 = To take, a cannon must leap exactly one piece of either side, its screen. Take something.
lesson-xiangqi-horses-4-right = The screen and the victim can be any distance away.
lesson-xiangqi-horses-4-wrong = Nothing stands between the cannon and the black soldier. Fire over your own soldier.

## Lesson: palace

lesson-xiangqi-palace = The general and its guards
lesson-xiangqi-palace-1 = The general steps one point along a rank or file, and never leaves its palace, the square with the cross. Move it.
lesson-xiangqi-palace-1-right = It has only those nine points, so it needs guards.
lesson-xiangqi-palace-1-wrong = Move the general to one of the dots.
lesson-xiangqi-palace-2 = An advisor steps one point along the palace’s diagonals. Take the intruder.
lesson-xiangqi-palace-2-right = An advisor stays in the palace too.
lesson-xiangqi-palace-2-wrong = Move the advisor up and to the right.
lesson-xiangqi-palace-3 = An elephant goes exactly two points diagonally. A piece on the point between, its eye, stops it. Take the piece that it can reach.
lesson-xiangqi-palace-3-right = The horse was safe behind the blocked eye.
lesson-xiangqi-palace-3-wrong = The way to the left is blocked. Go to the right.
lesson-xiangqi-palace-4 = An elephant never crosses the river. Bring it back.
lesson-xiangqi-palace-4-right = Elephants and advisors defend. Chariots, horses, cannons and soldiers attack.
lesson-xiangqi-palace-4-wrong = Move the elephant to one of the dots.

## Lesson: check

lesson-xiangqi-check = Check and checkmate
lesson-xiangqi-check-1 = A move that attacks the general is a check. Give check with the chariot.
lesson-xiangqi-check-1-right = Black must now save its general, before anything else.
lesson-xiangqi-check-1-wrong = Put the chariot on the black general’s file or rank.
lesson-xiangqi-check-2 = Now you are in check. You can take the attacker, put a piece in its way, or move your general. Do any of these.
lesson-xiangqi-check-2-right = A move that leaves your general in check is never allowed.
lesson-xiangqi-check-3 = The cannon gives check over your own advisor. There is a fourth way out: take its screen away.
lesson-xiangqi-check-3-right = A second piece in between would have stopped it too.
lesson-xiangqi-check-3-wrong = Move the advisor off the middle file.
lesson-xiangqi-check-4 = The generals may never face each other on an open file, so yours shuts the middle one. A check with no way out is checkmate. Give it.
lesson-xiangqi-check-4-right = Checkmate. This one is called the facing generals, 白脸将.
lesson-xiangqi-check-4-wrong = Bring the chariot onto the black general’s file.
lesson-xiangqi-check-5 = A side with no legal move loses, even if it is not in check. Leave Black no move.
lesson-xiangqi-check-5-right = You win. In chess this would be a draw.
lesson-xiangqi-check-5-wrong = Your general shuts the middle file. Make the soldier guard the point below Black’s general.

## Lesson: care

lesson-xiangqi-care = Look before you move
lesson-xiangqi-care-1 = Before each move, look for something free. Black has left a piece unguarded. Take it.
lesson-xiangqi-care-1-right = Cannons strike from far off, so look along every line that has a screen.
lesson-xiangqi-care-1-wrong = Look along your cannon’s file, past the black soldier.
lesson-xiangqi-care-2 = Then see what your rival can take. The black chariot attacks your horse. Move it to safety.
lesson-xiangqi-care-2-right = A piece that can be taken for nothing is hanging. Yours no longer is.
lesson-xiangqi-care-2-wrong = Move the horse to a point that the chariot does not attack.
lesson-xiangqi-care-3 = Last, ask whether they can take back. Your chariot can take a horse or a soldier. Take the one that is not guarded.
lesson-xiangqi-care-3-right = A chariot is worth about two horses, so the other would have been a bad trade.
lesson-xiangqi-care-3-wrong = The ringed chariot guards the horse. Take the soldier.
lesson-xiangqi-care-4 = Two threats at once usually win a piece. Give check with the horse, and attack the chariot too.
lesson-xiangqi-care-4-right = Black must answer the check.
lesson-xiangqi-care-4-wrong = Find the point from which the horse attacks both ringed pieces.
lesson-xiangqi-care-5 = Now take the chariot.
lesson-xiangqi-care-5-right = That is a fork. Watch for your rival’s too.
lesson-xiangqi-care-5-wrong = The horse can reach the corner.

## Lesson: cannon-mates

lesson-xiangqi-cannon-mates = Mates with the cannon
lesson-xiangqi-cannon-mates-1 = The common mates have names. Double cannons, 重炮: one cannon is the other’s screen. Checkmate in one move.
lesson-xiangqi-cannon-mates-1-right = Whatever Black put in between would be a screen for the front cannon.
lesson-xiangqi-cannon-mates-1-wrong = Put both cannons on the middle file.
lesson-xiangqi-cannon-mates-2 = The cannon behind the horse, 马后炮: the horse already guards the points on each side of the general. Checkmate.
lesson-xiangqi-cannon-mates-2-right = The horse is both the guard and the screen.
lesson-xiangqi-cannon-mates-2-wrong = Bring the cannon onto the horse’s file.
lesson-xiangqi-cannon-mates-3 = The smothered palace, 闷宫: Black’s advisors are in each other’s way. Use one as a screen.
lesson-xiangqi-cannon-mates-3-right = The advisor cannot step aside, and the general cannot leave the rank.
lesson-xiangqi-cannon-mates-3-wrong = Send the cannon to the back rank.
lesson-xiangqi-cannon-mates-4 = The iron bolt, 铁门栓: your cannon pins the advisor and the elephant, for if either moved it would give check. Checkmate with the chariot.
lesson-xiangqi-cannon-mates-4-right = The advisor may not take the chariot, and the general would face yours if it did.
lesson-xiangqi-cannon-mates-4-wrong = Drive the chariot to the back rank, beside the general.

## Lesson: chariot-mates

lesson-xiangqi-chariot-mates = Mates with chariot and horse
lesson-xiangqi-chariot-mates-1 = Staggered chariots, 双车错: one shuts a rank, and the other checks on the next. Checkmate in one move.
lesson-xiangqi-chariot-mates-1-right = Without advisors, a general has no defence against two chariots.
lesson-xiangqi-chariot-mates-1-wrong = Leave the upper chariot where it is, and send the other to the back rank.
lesson-xiangqi-chariot-mates-2 = The horse at the trough, 卧槽马, checks from the ringed point. Your chariot already guards the way out. Checkmate.
lesson-xiangqi-chariot-mates-2-right = When a horse comes near that point, guard it.
lesson-xiangqi-chariot-mates-2-wrong = Leap to the ringed point.
lesson-xiangqi-chariot-mates-3 = The angler’s horse, 钓鱼马, guards both ringed points. Checkmate with the chariot.
lesson-xiangqi-chariot-mates-3-right = Most mates are like this: one piece guards, and another strikes.
lesson-xiangqi-chariot-mates-3-wrong = Check along the back rank.

## Lesson: opening

lesson-xiangqi-opening = An opening
lesson-xiangqi-opening-1 = The most popular first move is the central cannon, 当头炮. Slide your right cannon to the middle file.
lesson-xiangqi-opening-1-right = It aims over your soldier at Black’s. Black guards that with a horse.
lesson-xiangqi-opening-1-wrong = Follow the arrow.
lesson-xiangqi-opening-2 = Bring out your right horse, towards the middle.
lesson-xiangqi-opening-2-right = It guards your middle soldier, and lets the chariot out.
lesson-xiangqi-opening-2-wrong = The horse on h1 goes to g3.
lesson-xiangqi-opening-3 = A chariot does nothing in its corner. Put it on the file that your cannon and horse have left.
lesson-xiangqi-opening-3-right = Black now guards its middle soldier with both horses: the screen horses, 屏风马.
lesson-xiangqi-opening-3-wrong = The chariot on i1 goes to h1.
lesson-xiangqi-opening-4 = Your left horse will come to c3, where the soldier in front would block its leg. Push that soldier first.
lesson-xiangqi-opening-4-right = Black does the same. Both sides have moved many pieces once, and none twice: a sound start.
lesson-xiangqi-opening-4-wrong = The soldier on c4 goes to c5.

## Lesson: reading

lesson-xiangqi-reading = Reading moves
lesson-xiangqi-reading-1 = Xiangqi books number the files 1 to 9 from each player’s right, as on this board’s edges. C2=5, or 炮二平五, is the cannon on file 2 across to file 5. Play it.
lesson-xiangqi-reading-1-right = Black’s reply is H8+7: its horse on its own file 8 advances to file 7.
lesson-xiangqi-reading-1-wrong = File 2 is the second from your right, and file 5 is the middle.
lesson-xiangqi-reading-2 = A plus, 进, is forward, and a minus, 退, is back. Along a file, the last number is a distance. Play R1+1, 车一进一.
lesson-xiangqi-reading-2-right = Black plays R9=8.
lesson-xiangqi-reading-2-wrong = Move your right chariot one point forward.
lesson-xiangqi-reading-3 = For a horse, an elephant or an advisor, the last number is the new file. Play H2+3, 马二进三.
lesson-xiangqi-reading-3-right = You can type moves like this, and Settings can show the move list this way.
lesson-xiangqi-reading-3-wrong = Your right horse goes forward, to the third file from the right.
