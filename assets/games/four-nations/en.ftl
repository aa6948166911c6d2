## The game

game-four-nations = Four Nations
game-four-nations-aim = With the partner opposite you, capture both enemy flags.
game-four-nations-scope = 2 or 4 players  ·  30 minutes
game-four-nations-worth =
    { $amount } { $one ->
        [yes] platoon
       *[no] platoons
    }

## Options

option-four-nations-mode = Ranks
option-four-nations-mode-help = Hidden: you see only your own. Partners: you see your partner’s too.
option-four-nations-mode-hidden = Hidden
option-four-nations-mode-partners = Partners
option-four-nations-mode-open = Open
option-four-nations-players = Players
option-four-nations-players-help = Four play two against two. Two sit opposite, and the side arms are open to both.
option-four-nations-skips = Skipped turns
option-four-nations-skips-help = Whether a seat may skip its turn, as it does when its time runs out. The fifth puts it out.
option-four-nations-skips-off = Off

## Positions that cannot be read

piece-seat-and-letter = a seat from 1 to { $seats } and then one of MGDBRTCPEXLF
position-no-flag = seat { $seat } has pieces but no flag
position-seat-is-out = seat { $seat } has no pieces, so it cannot be the one to move
position-passes = passes needs skips=5 and { $seats } numbers, each below 5 for a seat that is still in, not { $given }

## Replay files that cannot be read

jgs-no-header = this .jgs replay ends before its first move, so it was cut short
jgs-cut-short = this .jgs replay was cut short: it has { $found } of its { $expected } events
jgs-players = a .jgs replay is for 2 or 4 players, not { $given }
jgs-army = the army of seat { $seat } in this .jgs replay is damaged: { $cause }
jgs-event = this .jgs replay is damaged at event { $number }: { $cause }
jgs-illegal = { $text } cannot be played: { $cause }
jgs-unknown-event = it is of no known kind
jgs-off-board = it names a point that is not on the board
jgs-wrong-battle = the result of its battle does not fit the armies
jgs-wrong-exit = the seats that it has going out do not fit the moves
jgs-wrong-turn = it is another seat’s turn
jgs-wrong-end = its result does not fit the moves
jgs-no-end = the event that ends a game is missing

## Lesson: teams

lesson-four-nations-teams = Two against two
lesson-four-nations-teams-1 = You are Red, and Yellow opposite is your partner. A piece steps along a line, or runs straight along a railway. Move your brigade.
lesson-four-nations-teams-1-right = Turns go anticlockwise: you, Blue, Yellow, Green.
lesson-four-nations-teams-2 = Move onto an enemy to attack it. The higher number wins, and equals both go. Attack the one that you beat.
lesson-four-nations-teams-2-right = Your 6 beats their 4. Your partner’s pieces only block the way.
lesson-four-nations-teams-2-wrong = Your brigade is a 6. Attack the lower number, on the right.
lesson-four-nations-teams-3 = Any piece can take a flag. Take Blue’s.
lesson-four-nations-teams-3-right = Blue is out, with its whole army. Green plays on alone, and your team wins when both are out.
lesson-four-nations-teams-3-wrong = The flag is in the headquarters, just to the right of your company.

## Lesson: curves

lesson-four-nations-curves = The curved rails
lesson-four-nations-curves-1 = A curve joins the side of each arm to the next, and counts as straight. Run round it, and attack.
lesson-four-nations-curves-1-right = Both your neighbours are one move from your side files, and you from theirs.
lesson-four-nations-curves-1-wrong = Pick your division, and then the enemy on the right.
lesson-four-nations-curves-2 = In the centre only an engineer can turn, and only an engineer clears a mine. Do both.
lesson-four-nations-curves-2-right = Everyone has now seen that it is an engineer, so turn a corner only when it pays.
lesson-four-nations-curves-2-wrong = Pick the engineer, and then the mine in front of Blue’s flag.

## Lesson: partner

lesson-four-nations-partner = Help your partner
lesson-four-nations-partner-1 = Blue’s brigade is about to break through to your partner’s flag. A side file runs the whole length of the board, so go to the rescue.
lesson-four-nations-partner-1-right = A partner who is out has no more turns, so their flag matters almost as much as yours.
lesson-four-nations-partner-1-wrong = Run your general up the right file, onto the brigade.
lesson-four-nations-partner-2 = Green’s marshal can reach your general round the curve. A piece in a round camp cannot be attacked, so take shelter.
lesson-four-nations-partner-2-right = Two enemies move before your next turn, so look both ways.
lesson-four-nations-partner-2-wrong = Step to the right, into the circle.

## Lesson: secrets

lesson-four-nations-secrets = Reading hidden ranks
lesson-four-nations-secrets-1 = Usually you see only your own ranks, not even your partner’s. Find out about the piece beyond the curve by attacking it with your regiment.
lesson-four-nations-secrets-1-right = It beat a 5, so it is a 6 or higher, or a mine. In a game, pick any unknown tile to see what is proved, and to note a guess.
lesson-four-nations-secrets-1-wrong = Attack round the curve with the regiment.
lesson-four-nations-secrets-2 = Suppose that this piece has just beaten your general, so it is the marshal. A bomb takes whatever it meets with it.
lesson-four-nations-secrets-2-right = When a marshal goes, its flag is shown to everybody. Now you and your partner know where to aim.
lesson-four-nations-secrets-2-wrong = Send the bomb round the curve.
