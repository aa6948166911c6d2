## The game

game-banqi = Banqi
game-banqi-aim = Turn the pieces up one by one, and take all of the enemy’s.
game-banqi-scope = 2 players  ·  10 minutes
game-banqi-worth =
    { $amount } { $one ->
        [yes] soldier
       *[no] soldiers
    }
game-banqi-reason-eaten =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } no piece left.
game-banqi-reason-quiet = Too many moves passed with nothing taken or turned.

## Pieces

kind-banqi-general = General
kind-banqi-general-how = steps one cell, and takes any piece but a soldier
kind-banqi-advisor = Advisor
kind-banqi-advisor-how = steps one cell, and takes its equal or any lower number
kind-banqi-elephant = Elephant
kind-banqi-elephant-how = steps one cell, and takes its equal or any lower number
kind-banqi-chariot = Chariot
kind-banqi-chariot-how = steps one cell, and takes its equal or any lower number
kind-banqi-horse = Horse
kind-banqi-horse-how = steps one cell, and takes its equal or any lower number
kind-banqi-cannon = Cannon
kind-banqi-cannon-how = steps one cell, and takes any rank over exactly one piece, but in Hong Kong rules takes like the rest
kind-banqi-soldier = Soldier
kind-banqi-soldier-how = steps one cell, and takes a soldier or the general

## Options

option-banqi-rules = Rules
option-banqi-rules-help = In Taiwan the cannon shoots over a piece. In Hong Kong it does not, and the chariot, horse and cannon outrank the advisor and elephant.
option-banqi-rules-taiwan = Taiwan
option-banqi-rules-hong-kong = Hong Kong

## Lesson: turn

lesson-banqi-turn = Turn, step, take
lesson-banqi-turn-1 = All 32 pieces lie shuffled and face down. Nobody knows which is where. Turn any of them up.
lesson-banqi-turn-1-right = The first piece turned is always yours. After that, it may be either side’s.
lesson-banqi-turn-2 = Instead of turning a piece, you may step one of yours up, down, left or right. Move your chariot.
lesson-banqi-turn-2-right = Every piece steps just one cell, whatever it does in xiangqi.
lesson-banqi-turn-3 = A piece takes its equal or any lower number. Your chariot is a 4. Take what it can.
lesson-banqi-turn-3-right = The 4 takes the 3. A face-down piece can never be taken.
lesson-banqi-turn-3-wrong = The advisor is a 6. Take the horse, on the left.
lesson-banqi-turn-4 = There is one exception. The soldier, a 1, takes the general. Do it.
lesson-banqi-turn-4-right = The general cannot take a soldier. The game goes on without it, until one side has nothing left.
lesson-banqi-turn-4-wrong = Move the soldier to the right, onto the general.

## Lesson: cannon

lesson-banqi-cannon = The cannon
lesson-banqi-cannon-1 = A cannon takes only by shooting over exactly one piece, at any distance. It can hit any rank. Shoot!
lesson-banqi-cannon-1-right = Any piece can be the screen, face up or down.
lesson-banqi-cannon-1-wrong = A cannon cannot take its neighbour. Shoot along the row, at the general.
lesson-banqi-cannon-2 = Their advisor is walled in by face-down pieces. Step your cannon into line with it.
lesson-banqi-cannon-2-right = It has nowhere to run.
lesson-banqi-cannon-2-wrong = Step up, onto the advisor’s row.
lesson-banqi-cannon-3 = Now take it.
lesson-banqi-cannon-3-right = A soldier cannot take a cannon, so yours is safe there.
lesson-banqi-cannon-3-wrong = Shoot over the face-down piece, onto the advisor.
lesson-banqi-cannon-4 = In Hong Kong rules the cannon does not shoot, and the order differs: watch the numbers. Take the advisor.
lesson-banqi-cannon-4-right = There the order is general, chariot, horse, cannon, advisor, elephant, soldier.
lesson-banqi-cannon-4-wrong = Here your cannon is a 4, and takes the 3 beside it.

## Lesson: care

lesson-banqi-care = Look before you turn
lesson-banqi-care-1 = Before you turn a piece, ask what they can take. Their advisor is next to your elephant. Save it.
lesson-banqi-care-1-right = A piece with no empty cell beside it could not have run.
lesson-banqi-care-1-wrong = Step the elephant to the left.
lesson-banqi-care-2 = Your advisor can take either of two pieces. Take the one that nothing guards.
lesson-banqi-care-2-right = The elephant would have cost you your advisor.
lesson-banqi-care-2-wrong = The general stands behind the elephant. Take the horse.
lesson-banqi-care-3 = They move right after you turn a piece. Turn the one that their advisor could not take at once.
lesson-banqi-care-3-right = Turn beside your own strong pieces, and away from theirs.
lesson-banqi-care-3-wrong = Choose the face-down piece that is far from the advisor.

## Lesson: hunt

lesson-banqi-hunt = The last piece
lesson-banqi-hunt-1 = To win, you must take every enemy. Step to the cell that watches both of the horse’s ways out.
lesson-banqi-hunt-1-right = It has to move, and either step is next to you.
lesson-banqi-hunt-1-wrong = Stand diagonally next to the corner.
lesson-banqi-hunt-2 = Take it.
lesson-banqi-hunt-2-right = You win. If a piece keeps dodging, bring up a second hunter.
lesson-banqi-hunt-2-wrong = The horse is right beside your advisor.
