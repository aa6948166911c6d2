## The game

game-tank-mule-lion = Tank-Mule-Lion
game-tank-mule-lion-aim = Checkmate with pieces that move one way and take another.
game-tank-mule-lion-scope = 2 players  ·  30 minutes
game-tank-mule-lion-worth =
    { $amount } { $one ->
        [yes] pawn
       *[no] pawns
    }

## Pieces

kind-pawn = Pawn
kind-pawn-how = moves and takes one point forward or sideways
kind-lion = Lion
kind-lion-how = leaps 2 by 2 or 2 by 3, and takes only at 2 by 3
kind-mule = Mule
kind-mule-how = leaps 1 by 2 or 1 by 3, and takes only at 1 by 3
kind-tank = Tank
kind-tank-how = rolls up to 3 points in any direction, and takes within 3 over exactly one piece
kind-vehicle = Vehicle
kind-vehicle-how = drives up to 3 points straight, and takes 2 or 3 away but never next to it
kind-guard = Guard
kind-guard-how = moves and takes 1 or 2 points along the palace's diagonals
kind-king = King
kind-king-how = steps within the palace, straight or across a diagonal but never along one

## Lesson: pawns

lesson-tank-mule-lion-pawns = The aim, and pawns
lesson-tank-mule-lion-pawns-1 = You are Red. As in chess, you win by checkmating the king. Point at any piece to see what it is.
lesson-tank-mule-lion-pawns-2 = A pawn moves one point forward or sideways, never back. Move yours.
lesson-tank-mule-lion-pawns-2-right = The river makes no difference to any piece.
lesson-tank-mule-lion-pawns-2-wrong = Move the pawn, not the king.
lesson-tank-mule-lion-pawns-3 = You take a piece by moving onto it. Take the black pawn.
lesson-tank-mule-lion-pawns-3-right = Pawns take as they move. Most other pieces do not, as the next lessons show.
lesson-tank-mule-lion-pawns-3-wrong = It is right beside your pawn.

## Lesson: wheels

lesson-tank-mule-lion-wheels = Vehicles and tanks
lesson-tank-mule-lion-wheels-1 = A vehicle drives up to three points straight. It takes two or three points away, never next to it. Take a pawn.
lesson-tank-mule-lion-wheels-1-right = So the safest place near a vehicle is right beside it.
lesson-tank-mule-lion-wheels-1-wrong = The pawn beside it is out of reach. Take the far one.
lesson-tank-mule-lion-wheels-2 = A tank rolls up to three points, diagonally too. It takes by leaping exactly one piece of either side. Take a pawn.
lesson-tank-mule-lion-wheels-2-right = The piece between is the screen, as for a xiangqi cannon.
lesson-tank-mule-lion-wheels-2-wrong = A tank needs a screen. Look along the diagonal, over your own pawn.

## Lesson: beasts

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

## Lesson: palace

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

## Lesson: care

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
