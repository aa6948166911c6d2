## The game

game-luzhanqi = Luzhanqi
game-luzhanqi-aim = Fight your way along the railways and capture the enemy flag.
game-luzhanqi-scope = 2 players  ·  20 minutes
game-luzhanqi-worth =
    { $amount } { $one ->
        [yes] platoon
       *[no] platoons
    }

## Pieces

kind-marshal = Marshal
kind-marshal-how = beats every lower number
kind-general = General
kind-general-how = beats every lower number
kind-division = Division
kind-division-how = beats every lower number
kind-brigade = Brigade
kind-brigade-how = beats every lower number
kind-regiment = Regiment
kind-regiment-how = beats every lower number
kind-battalion = Battalion
kind-battalion-how = beats every lower number
kind-company = Company
kind-company-how = beats every lower number
kind-platoon = Platoon
kind-platoon-how = beats every lower number
kind-engineer = Engineer
kind-engineer-how = clears mines, and turns corners on the railway
kind-bomb = Bomb
kind-bomb-how = takes any piece that it meets with it
kind-mine = Mine
kind-mine-how = never moves, and stops all but engineers and bombs
kind-flag = Flag
kind-flag-how = never moves, and falls to any piece

## Options

option-luzhanqi-mode = Ranks
option-luzhanqi-mode-help = Hidden: you see only your own. Flip: all lie shuffled and face down, and a turn may turn one.
option-luzhanqi-mode-open = Open
option-luzhanqi-mode-hidden = Hidden
option-luzhanqi-mode-flip = Flip
option-luzhanqi-mines = Mines
option-luzhanqi-mines-help = Whether a mine survives the attacker that it removes.
option-luzhanqi-mines-stay = Stay
option-luzhanqi-mines-spent = Are spent
option-luzhanqi-reserve = Reserve
option-luzhanqi-reserve-help = The piece in the spare headquarters may come out once its side has lost a mine.
option-luzhanqi-reserve-on = On
option-luzhanqi-reserve-off = Off
option-luzhanqi-marshal = Lost marshal
option-luzhanqi-marshal-help = Whether a side must show its flag when its marshal is gone.
option-luzhanqi-marshal-shows-flag = Shows the flag
option-luzhanqi-marshal-secret = Stays secret
option-luzhanqi-flag = Flag falls
option-luzhanqi-flag-help = Whether a side's mines must all be gone before its flag can be attacked.
option-luzhanqi-flag-after-mines = After the mines
option-luzhanqi-flag-any-time = At any time

## Other names and reasons

ready-made-balanced = Balanced
ready-made-fortress = Fortress
ready-made-spearhead = Spearhead
ready-made-decoy = Decoy

## Lesson: battle

lesson-luzhanqi-battle = Move, attack, win
lesson-luzhanqi-battle-1 = You are Red. A piece steps along any line to the next point. Move your brigade.
lesson-luzhanqi-battle-1-right = Thin lines are roads, one step at a time.
lesson-luzhanqi-battle-2 = Move onto an enemy to attack it. The higher number wins, and equals both go. Attack the one that you beat.
lesson-luzhanqi-battle-2-right = Your 6 beats their 4, and takes its place.
lesson-luzhanqi-battle-2-wrong = Your brigade is a 6. Attack the lower number.
lesson-luzhanqi-battle-3 = Any piece can take the flag, and that wins the game.
lesson-luzhanqi-battle-3-right = The flag is yours. You also win if the enemy has no move left.
lesson-luzhanqi-battle-3-wrong = The flag is in the headquarters, straight ahead.

## Lesson: railways

lesson-luzhanqi-railways = Railways
lesson-luzhanqi-railways-1 = On the thick railway a piece runs any distance in a straight line. Attack from afar.
lesson-luzhanqi-railways-1-right = An open railway is a threat from one end of the board to the other.
lesson-luzhanqi-railways-1-wrong = Run up the left edge, all the way onto the enemy.
lesson-luzhanqi-railways-2 = Only an engineer can turn the railway’s corners, and only an engineer clears a mine. Do both.
lesson-luzhanqi-railways-2-right = It is the weakest fighter, but you need it to reach a guarded flag.
lesson-luzhanqi-railways-2-wrong = Pick the engineer, and then the mine by the flag.

## Lesson: bombs

lesson-luzhanqi-bombs = Bombs and camps
lesson-luzhanqi-bombs-1 = A bomb takes whatever it meets with it. Spend yours well.
lesson-luzhanqi-bombs-1-right = A bomb for the marshal is the best trade in the game.
lesson-luzhanqi-bombs-1-wrong = You have only two bombs in a game. Aim for the highest number.
lesson-luzhanqi-bombs-2 = Your general is attacked by the marshal. A piece in a round camp cannot be attacked, so take shelter.
lesson-luzhanqi-bombs-2-right = Camps also have eight roads, so they are good posts to strike from.
lesson-luzhanqi-bombs-2-wrong = Step diagonally back, into one of the circles.

## Lesson: secrets

lesson-luzhanqi-secrets = Hidden and flip games
lesson-luzhanqi-secrets-1 = In the hidden game you see only your own ranks. Find out about the piece ahead by attacking it with your regiment.
lesson-luzhanqi-secrets-1-right = You learn only who was removed. It beat a 5, so it is a 6 or higher. Pick an enemy in a game to note your guess.
lesson-luzhanqi-secrets-1-wrong = Attack straight ahead with the regiment.
lesson-luzhanqi-secrets-2 = In the flip game every piece starts face down. A turn is a move, or turning any piece over. Turn one.
lesson-luzhanqi-secrets-2-right = The first piece turned is your colour. Face-down pieces block the way, and cannot be attacked.
