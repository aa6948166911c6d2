## Choosing a player

guest = Guest
who-plays-as = Who plays { $side }?
name-in-game = Name in this game
regulars = The regulars of the tea house, who are played by the computer
plain-level = Or a plain level
seat-as = { $name } plays { $side }
seat-change = Change
rated = Rated { $rating }
plays-balanced = Patient
plays-rusher = Rushes
plays-blocker = Blocks
plays-ladders = Ladders
plays-together = Huddles
plays-chains = Leaps
plays-trader = Trades

## Table rules

table-rules = Handicap and help
handicap = Handicap
handicap-none = None
handicap-small = Small
handicap-medium = Medium
handicap-large = Large
handicap-for = In favour of
handicap-ahead-words = Some of one player’s pieces start ahead. The game is not rated.
handicap-off-words = The other player starts with fewer pieces. The game is not rated.
hints-and-undo = Hints and undo
hints-and-undo-words = A game in which one is used is not rated.
no-help = No hints or undo

## The title

your-profile = Profile
feats-done = { $done } of { $total } feats
daily-short = Daily puzzle
daily-shortest = Daily
start-a-streak = Start a streak
days-in-a-row =
    { $days ->
        [one] 1 day in a row
       *[other] { $days } days in a row
    }
next-opponent = Next opponent
next-up = Next up

## Profiles

profiles = Who is playing?
new-profile = New
player-number = Player { $number }
tab-games = Games
tab-rivals = Rivals
tab-feats = Feats
tab-edit = Details
name-and-colour = Name and colour
portrait-number = Portrait { $number }
profile-needs-name = A profile needs a name.
profile-name-taken = There is already a profile called { $name }.
delete-profile-title = Delete { $name }?
delete-profile-words = Their ratings, lessons, medals and feats go for good. Their games stay in the library.
game-summary =
    { $played ->
        [0] Not played yet
       *[other] Won { $won } of { $played }
    } · Lessons { $done }/{ $total }
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-beat = Beat { $name } for { $medal }
medal-solve =
    { $pars ->
        [0] Solve a layout for { $medal }
        [one] Match par unaided for { $medal }
       *[other] Twice par, unaided, for { $medal }
    }
medal-leave =
    { $left ->
        [one] Leave one peg for { $medal }
       *[other] Leave { $left } pegs for { $medal }
    }
all-medals = Every medal is won
rivals-words = Rated games count here. With more seats, finishing ahead of someone is a win over them.
feats-words = { $done } of { $total }. A game counts if it had no hint, undo or handicap.
new-feat = A new feat: { $name }.
stored-profiles = The profiles
stored-bad-profile = A profile could not be read. It is left as it is.

## The backup

back-up = Back up
restore = Restore
backup-words = A backup is one file with every profile, game, army and setting. Restoring it adds to what is here.
backup-too-large = a backup can be at most 32 MiB
backup-newer = it needs a newer release
backup-bad-profile = one of its profiles is damaged
restore-fails = The backup cannot be restored: { $cause }.
restored = The backup is restored. Profiles: { $profiles }. Games: { $games }.

## At the board

partner-of =
    { $you ->
        [yes] Your partner
       *[no] With { $name }
    }
meter-left = { $count } left
meter-across = { $percent }% there
note-lost = loses { $name }
note-takes-named = takes { $name }
guide-moves = Moves
guide-takes = Takes
guide-leg = A piece in the way of its first step blocks it.
guide-screen = It takes over exactly one piece.

## The result

play-character = Play { $name }
quoted = “{ $words }”
games-won =
    { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
figure-rating = Rating
new-medal = { $medal } medal
unrated-helped = Not rated, since there was help.
unrated-start = Not rated, since the start was not the usual one.
library-against-character = Against { $name }

## Feats

feat-first-win = First win
feat-first-win-task = Win a game.
feat-hat-trick = Three in a row
feat-hat-trick-task = Win three games running.
feat-upset = Upset
feat-upset-task = Beat an opponent rated 300 above you.
feat-regular = A regular
feat-regular-task = Finish 50 games.
feat-every-table = Seven tables
feat-every-table-task = Finish seven different games.
feat-everyone = On first-name terms
feat-everyone-task = Play every regular of the tea house.
feat-gold = Gold
feat-gold-task = Win a gold medal.
feat-master = The seat by the window
feat-master-task = Beat Master Yun.
feat-from-afar = Friends from afar
feat-from-afar-task = Finish a live game with another person.
feat-full-table = A full table
feat-full-table-task = Finish a game among four or more people.
feat-five-hops = Five hops
feat-five-hops-task = Make a chain of five hops in Chinese Checkers.
feat-ten-hops = Ten hops
feat-ten-hops-task = Make a chain of ten hops in Chinese Checkers.
feat-first-of-six = First of six
feat-first-of-six-task = Win Chinese Checkers against five others.
feat-partners = Hand in hand
feat-partners-task = Win Chinese Checkers with a partner.
feat-swift = Swift
feat-swift-task = Win a race of ten marbles and short hops in 35 moves.
feat-crossing = The Crossing
feat-crossing-task = Cross the star alone in 35 moves, with ten marbles and short hops.
feat-one-peg = One peg
feat-one-peg-task = Leave one peg in Peg Solitaire.
feat-diamond = The Independent Diamond
feat-diamond-task = Leave one peg, in the centre of the full board.
feat-triangle = Triangle
feat-triangle-task = Leave one peg on the triangle.
feat-sweep = Clean sweep
feat-sweep-task = Jump six pegs with one in a single move.
feat-two-at-once = Two birds
feat-two-at-once-task = Eat two pebbles with one move in Two Eats One.
feat-untouched = Untouched
feat-untouched-task = Win Two Eats One without losing a pebble.
feat-tiger = King of the hill
feat-tiger-task = Win as the tigers.
feat-shepherd = Strength in numbers
feat-shepherd-task = Hem the tigers in.
feat-checkmate = Checkmate
feat-checkmate-task = Give checkmate in Tank-Mule-Lion.
feat-fog = Through the fog
feat-fog-task = Capture the flag in hidden Luzhanqi.
feat-raid = A daring raid
feat-raid-task = Capture the flag in Luzhanqi, losing eight pieces at most.
feat-scholar = Scholar
feat-scholar-task = Finish 15 lessons.
feat-ten-puzzles = Sharp eyes
feat-ten-puzzles-task = Solve ten puzzles in a row.
feat-fifty-puzzles = Puzzler
feat-fifty-puzzles-task = Solve 50 puzzles.
feat-week = Every day
feat-week-task = Solve the daily puzzle seven days running.

## The characters, who are fictional: a line about each, and what each says

character-doudou-about = Five years old, and always first to shout “I won!”
character-doudou-greeting = Watch how fast I go!
character-doudou-boast = Wheee! Did you see that?
character-doudou-praise = Hey, how did you do that?
character-doudou-won = I won! I’m telling Grandpa!
character-doudou-lost = Again! Again!

character-niuniu-about = Lines everything up neatly, her marbles most of all.
character-niuniu-greeting = I’ve done my homework, so I can play.
character-niuniu-boast = All in a row, just as I planned.
character-niuniu-praise = Ooh. Can you teach me that?
character-niuniu-won = Neat and tidy wins!
character-niuniu-lost = Next time I’ll count first.

character-xiaohu-about = Champion of the schoolyard, by his own account.
character-xiaohu-greeting = Nobody at school beats me.
character-xiaohu-boast = Ha! Too good to pass up.
character-xiaohu-praise = That doesn’t count. I blinked.
character-xiaohu-won = Still the champion!
character-xiaohu-lost = Best of three? Best of five?

character-afu-about = The waiter. He plays between pots, so he hurries.
character-afu-greeting = Quick, before the kettle boils.
character-afu-boast = Coming through, hot water!
character-afu-praise = You nearly made me spill.
character-afu-won = That one’s on your bill.
character-afu-lost = Table six is calling. Well played!

character-auntie-wang-about = Knows everyone’s business, and gets in its way.
character-auntie-wang-greeting = Have you eaten? Sit, sit.
character-auntie-wang-boast = I saw what you were up to.
character-auntie-wang-praise = Who taught you that? Tell me.
character-auntie-wang-won = The whole street will hear of this.
character-auntie-wang-lost = We needn’t mention this to anyone.

character-cook-lu-about = Takes whatever is fresh, and plans the meal later.
character-cook-lu-greeting = Let’s see what’s cooking.
character-cook-lu-boast = Straight into the wok!
character-cook-lu-praise = Ouch. That had pepper in it.
character-cook-lu-won = Done to a turn.
character-cook-lu-lost = I left that on the fire too long.

character-xiaolin-about = An engineering student who builds before he moves.
character-xiaolin-greeting = I have a theory to test.
character-xiaolin-boast = The structure holds!
character-xiaolin-praise = That wasn’t in my model.
character-xiaolin-won = Just as the sums said.
character-xiaolin-lost = Back to the drawing board.

character-postman-ma-about = Knows every short cut in town, and takes them all.
character-postman-ma-greeting = One game, then my round.
character-postman-ma-boast = Express delivery!
character-postman-ma-praise = You know a lane that I don’t.
character-postman-ma-won = Signed for and delivered.
character-postman-ma-lost = Wrong address today.

character-doctor-bai-about = Holds that prevention is better than cure.
character-doctor-bai-greeting = Breathe easily. This won’t hurt.
character-doctor-bai-boast = Caught early, as I like it.
character-doctor-bai-praise = Hm. That is a complication.
character-doctor-bai-won = Rest, and come back tomorrow.
character-doctor-bai-lost = You are in excellent health.

character-xiaofeng-about = The opera’s star. Every move is for the gallery.
character-xiaofeng-greeting = Strike the gong, and let’s begin.
character-xiaofeng-boast = You may applaud now.
character-xiaofeng-praise = Are you stealing my scene?
character-xiaofeng-won = And the curtain falls.
character-xiaofeng-lost = The stage is yours tonight.

character-teacher-su-about = Lays good foundations, and expects you to as well.
character-teacher-su-greeting = Show your working, please.
character-teacher-su-boast = One step prepares the next.
character-teacher-su-praise = Very good. Full marks for that.
character-teacher-su-won = Review it, and you’ll see why.
character-teacher-su-lost = The pupil passes the teacher.

character-boatman-jiang-about = Forty years on the river, and never once turned back.
character-boatman-jiang-greeting = Cast off, then.
character-boatman-jiang-boast = The current is with me.
character-boatman-jiang-praise = A rock I didn’t know was there.
character-boatman-jiang-won = Safe on the far bank.
character-boatman-jiang-lost = Some days the wind is against you.

character-keeper-qian-about = Runs the tea house, and gives nothing away.
character-keeper-qian-greeting = The tea is extra.
character-keeper-qian-boast = Every little counts.
character-keeper-qian-praise = That will cost me.
character-keeper-qian-won = The books balance.
character-keeper-qian-lost = Very well. The tea is on the house.

character-storyteller-liu-about = Loves a bold stroke, because it makes a better tale.
character-storyteller-liu-greeting = Now, our tale begins at a table…
character-storyteller-liu-boast = And in that very instant!
character-storyteller-liu-praise = A twist! I must remember it.
character-storyteller-liu-won = And so the tale is told.
character-storyteller-liu-lost = To hear what came next, come again.

character-granny-mei-about = Knits as she plays, and has not dropped a stitch in years.
character-granny-mei-greeting = Go gently with an old woman.
character-granny-mei-boast = One stitch leads to another.
character-granny-mei-praise = Oh, clever child.
character-granny-mei-won = Have a sweet, dear. You did well.
character-granny-mei-lost = My, how you’ve grown.

character-master-yun-about = Has sat by the window longer than anyone remembers.
character-master-yun-greeting = Please.
character-master-yun-boast = Water finds its way.
character-master-yun-praise = Ah.
character-master-yun-won = A good game. The tea is still warm.
character-master-yun-lost = I have waited a long time for that.
