## Everywhere

back = Back
done = Done
start = Start
settings = Settings
menu = Menu
pointing-at = at { $point }
moves = Moves
back-to-game = Back to the game
scroll = Scroll
off = Off
on = On
person = Person
and = { $first } and { $last }
verb-click = Click
verb-tap = Tap
verb-choose = Choose

## Seats that have no name

name-red = Red
name-blue = Blue
name-yellow = Yellow
name-green = Green
name-violet = Violet
name-white = White
name-black = Black
name-brass = Brass
name-player = Player
name-pale = White
name-dark = Black
name-tiger = Tiger
name-flock = Shepherd
name-brown = Brown
name-wolf = Wolf
name-general = General
name-water = Water
name-monk = Monk
name-deer = Deer
name-dog = Dog
name-ox = Ox
name-herder = Herder
name-hare = Hare
name-cat = Cat
name-mouse = Mouse
name-garlic = Garlic
name-feather = Feather
name-soldier = Soldier
computer-level = Computer, level { $level }
computer-random = Computer, random
computer-greedy = Computer, greedy
you = You
home = Finished
resigned = Resigned
seat-out = Out

## The title and the games

continue = Continue
play = Play
learn = Learn
puzzles = Puzzles
quit = Quit
motto = Tea-house classics
blurb = Pull up a stool at the tea house. Any game here takes a minute to learn.
choose-to-play = Choose a game
choose-to-learn = Learn a game
choose-for-puzzles = Choose your puzzles

## The Games screen

search = Search
search-hint = Search by name or pinyin
filters =
    { $count ->
        [0] Filters
       *[other] Filters: { $count }
    }
filter-any-players = Any players
filter-one = Solo
filter-two = Two
filter-more = 3 or more
filter-any-length = Any length
filter-short = 1–5 min
filter-medium = 6–15 min
filter-long = Longer
favourite-game = Favourite: { $game }
heard-favourite =
    { $is_favourite ->
        [yes] { $game } is a favourite.
       *[no] { $game } is no longer a favourite.
    }
games-untried =
    { $count ->
        [1] One more game is waiting to be tried.
       *[other] { $count } more games are waiting to be tried.
    }
shelf-favourites = Favourites
shelf-recent = Played lately
shelf-found =
    { $count ->
        [0] No game found
        [1] One game
       *[other] { $count } games
    }
shelf-found-none = Try part of a name, in English, Chinese or pinyin, or clear the filters.
shelf-front = Start here
shelf-front-words = Seven well-loved games
shelf-alignment = Lines
shelf-alignment-words = Be first to make a row
shelf-mills = Mills
shelf-mills-words = Make a shape, and take a piece
shelf-hunts = Hunts
shelf-hunts-words = The few against the many
shelf-blockade = Blockades
shelf-blockade-words = Leave your rival no move
shelf-sandwich = Sandwiches
shelf-sandwich-words = Take by lining up
shelf-surround = Surrounding
shelf-surround-words = Take what you shut in
shelf-leaping = Leaping
shelf-leaping-words = Take by jumping
shelf-xiangqi = Xiangqi
shelf-xiangqi-words = Checkmate across the river
shelf-sowing = Sowing
shelf-sowing-words = Sow the seeds, reap the most
shelf-blocks = Sliding blocks
shelf-blocks-words = Clear a way to the gate
shelf-take-away = Take-away
shelf-take-away-words = Mind the last piece
shelf-crossing = Crossings
shelf-crossing-words = Race to the far side
shelf-ranks = Ranks
unturned = Still face down
ranks-and-unturned = Ranks, and pieces still face down
shelf-ranks-words = Each piece has its own power
shelf-solitaire = Solitaires
shelf-solitaire-words = For one player

## Downloads, on the web

download-underway = Downloading… { $percent }%
download-retry = Try again
download-texts-failed = This game’s rules and lessons could not be downloaded. Check your connection, or reload the page. You can still play it.
download-all-failed = Some games could not be downloaded. Check your connection, or reload the page.
offline-keep-all = Keep all games offline
offline-keep-all-words = Otherwise most games’ rules, lessons and pictures are downloaded when you first need them.
offline-ready = Every game is ready for offline play.

## Setting up

challenge-take = Take the challenge
challenge-seat = Play { $side } against level { $level }
challenge-needs-standard = Only with the standard rules
rules = Rules
arrange-army = Arrange army
house-rules = House rules
standard = Standard
changed = { $count } changed
toss-a-coin = Toss a coin
roll = Roll
point-button = { $option }: { $point }. Choose another
point-words = { $option }: { $point }. { $verb } the board to choose another.
best-so-far = Your best: { $best }.
who-starts = Who starts?
starts =
    { $you ->
        [yes] You start
       *[no] { $name } starts
    }
claim = Any device plays. Claim for a pad
claimed = Plays with pad { $pad } only
space = Space
delete = Delete

## Arranging an army

pass-to = Pass to { $name }
army-of = { $name }’s army
ready = Ready
next-army = Next
take-backs = Take-backs
take-backs-words = Whether an attack or a turn-over can be undone once its result has been seen.
covered = Both armies are covered. Go on when the other player has looked away.
show-my-pieces = Show my pieces
swap-words = { $verb } two pieces to swap them.
swap-button = Swap pieces on the board
shuffle = Shuffle
army-rules = The flag stands in a headquarters, mines lie in the back two ranks, and no bomb is in front.
name-army = Name this army
save = Save
replace = Replace
rename = Rename
army-saved = The army is saved as { $name }.
army-deleted = { $name } is deleted. It is still on the board, so Save brings it back.
layout-files = Layout files
army-unwritten = The army cannot be written: { $cause }.
import = Import
export = Export

## At the board

undo = Undo
redo = Redo
hint = Hint
reset = Reset
show-result = Show the result
in-check =
    { $you ->
        [yes] You are
       *[no] { $name } is
    } in check!
thinking = { $name } is thinking
turn-of =
    { $you ->
        [yes] Your
       *[no] { $name }’s
    } turn
your-goal = Your goal
your-guess = Your guess?
ranks = Ranks
no-guess = No guess
point-at-any = Point at any piece to see how it moves and takes.
no-moves-yet = None yet.
note-trades = trades
note-falls = falls
note-takes = takes
offer-draw = Offer a draw
resign = Resign
resign-title = Resign?
resign-as = Resign as { $name }
resign-ends = The game ends, and counts as lost.
resign-shows-all = The game ends and every piece is shown, so it cannot be resumed.
resign-for-team = Both partners leave the game, and take the lowest place.
skip-turn = Skip this turn
resign-partner-plays-on = Your army leaves the board, and your partner plays on alone. You can still win together.
resign-others-play-on = That seat leaves the game and takes the lowest place. The others play on.
play-on = Keep playing
draw-title = A draw?
draw-question = { $name } offers a draw. { $you }, do you accept?
draw-accept = Accept the draw
move-resigns = resigns
new-game = New game
title-screen = Title screen
who-plays = Who plays
saved-each-move = The game is saved after every move.

## The line under the board

draw-declined = The computer is ahead, and declines the draw.
draw-declined-by = { $name } declines the draw.
has-resigned =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } resigned. The others play on.
out-flag =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } lost the flag, and the army leaves the board.
out-no-move =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } no piece left that can move, and the army leaves the board.
out-timeout =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } passed five times, and the army leaves the board.
flag-is-shown =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } lost the marshal, so the flag is shown.
computer-found-no-move = The computer found no move, so a person now plays { $name }.
new-game-from-here = This is a new game, and Continue will resume it. Your other games are in the Library.
begins =
    { $you ->
        [yes] You begin
       *[no] { $name } begins
    } { $opening }.
passes =
    { $you ->
        [yes] You have no move, and pass
       *[no] { $name } has no move, and passes
    }.
skips-turn =
    { $you ->
        [yes] You skip
       *[no] { $name } skips
    } a turn. The fifth puts a seat out.
is-home =
    { $you ->
        [yes] You are
       *[no] { $name } is
    } home.
type-a-move = Type a move and press Enter
type-a-move-like = Type a move, such as { $example }, and press Enter
typed-move = Move:  { $typed }|
tap-again = Tap there again to play the move.
tap-to-place = Tap the stone to play it, or drag to adjust.
kind-in-hand = { $name } { $written }: { $how }.
tip-target = { $verb } one of the marked points.
tip-partner = Your pieces are home, so you move { $name }’s.
tip-place = { $verb } an empty point to place a piece.
tip-pick-rank = Pick a rank in the list to mark your guess. Those that are ruled out are struck through.
ruled-out = Ranks that its place, moves and battles rule out cannot be chosen.
tip-turn = { $verb } a face-down piece to turn it, or move one of your colour.
tip-turn-first = { $verb } a face-down piece to turn it. The first one turned is your colour.
tip-guess = { $verb } an unknown piece to see what it can be, and to mark your guess.
tip-pick =
    { $drags ->
        [yes] { $verb } or drag a piece. { $aim }
       *[no] { $verb } a piece. { $aim }
    }
warning-stall =
    Nobody is advancing. Without progress the game ends in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }.
warning-quiet =
    Unless something is taken, the game is drawn in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }.
warning-repetition = This position has come up twice. A third time ends the game.
warning-check =
    Check! { $you ->
        [yes] You
       *[no] { $name }
    } must save the { $general ->
        [yes] general
       *[no] king
    }.
warning-unsolvable = This start has no solution.
warning-impossible = From this start it is impossible to leave only one peg.
warning-unsolved = No way is known to leave only one peg from this start.
pad-owns-seat = { $name } plays with pad { $pad }.
pad-has-seat = It is { $name }’s turn, and pad { $pad } has a seat of its own.
pad-unplugged = { $name }’s pad was unplugged. Any device can play that seat.

## The result

play-again = Play again
rematch = Rematch
undo-last-move = Undo the last move
review = Review
see-board = Hide
other-games = Games
feat = The Independent Diamond
figure-moves = Moves
figure-par = Par, the fewest moves
figure-pegs = Pegs left
figure-best = Your best
figure-chain = Longest chain
hops = { $hops } hops
hops-by = { $hops } hops ({ $name })
moves-and-par = Moves { $moves }  ·  Par { $par }
best-moves =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
best-left =
    { $left } left, { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
headline-rating = { $name } { $written }
headline-over = Game over
headline-draw = A draw
headline-solved = Solved!
headline-par = Perfect!
headline-across = Across!
headline-wins =
    { $you ->
        [yes] You win!
       *[no] { $name } wins
    }
headline-your-team = Your team wins!
headline-team = { $names } win
reason-crossed = Every piece has crossed the board.
reason-team-first = The first team to fill both its goals.
reason-first = First to fill the opposite corner.
reason-shut-out = Shut out of the goal with every marble beside it, which counts as home.
reason-stalled-alone = Thirty moves passed without progress.
reason-stalled-level = Thirty rounds passed without progress, and the leaders are level.
reason-stalled = Thirty rounds passed without progress, so the nearest to the goal wins.
reason-one-peg = Only one peg is left.
reason-stuck = No jump is left.
reason-eaten =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } too few pieces left.
reason-no-move =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } no move left.
reason-bare-king =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } only a king left.
reason-checkmate =
    { $you ->
        [yes] You are
       *[no] { $name } is
    } checkmated.
reason-perpetual =
    { $you ->
        [yes] You
       *[no] { $name }
    } gave check without end, which loses.
reason-flag =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } lost the flag.
reason-count = The higher score wins.
reason-count-level = The scores are level.
reason-bare = No piece is left on either side.
reason-repetition = The same position came up three times.
reason-quiet = Too many moves passed with nothing taken.
reason-resigned =
    { $you ->
        [yes] You
       *[no] { $name }
    } resigned the game.
reason-resignation = The game ended by resignation.
reason-others-resigned = No other side is left in the game.
reason-time =
    { $you ->
        [yes] You
       *[no] { $name }
    } ran out of time.
reason-timeout =
    { $you ->
        [yes] You
       *[no] { $name }
    } passed five times.
reason-agreed = The players agreed to it.
reason-line = First to complete a line.
reason-goal =
    { $you ->
        [yes] You
       *[no] { $name }
    } let a piece through to its goal.

## Settings

controls = Controls
group-general = General
group-table = Table
group-play = Play
remarks = Opponents talk
language = Language
language-system = Automatic
pieces = Pieces
finish = Place
finish-teahouse = Tea house
finish-courtyard = Courtyard
finish-study = Study
quality = Picture quality
quality-auto = Auto
quality-low = Low
quality-medium = Medium
quality-high = High
shapes = Shapes for colour blindness
view = View
reduced-motion = Reduced motion
animation-speed = Animation speed
effects = Sound effects
music = Music
interface-scale = Interface scale
full-screen = Full screen
coach = Peg solitaire coach
blunder-warning = Warn before a blunder
rumble = Rumble
confirm-taps = Tap again to confirm a move
keyboard = Keyboard
gamepad = Gamepad
reset-bindings = Reset to the usual
unbound = None
press-it = Press it… { $seconds }
input-needed = { $action } needs { $input }
input-dpad = D-pad { $direction }
input-space = Space
input-enter = Enter
input-south = South
input-east = East
input-west = West
input-north = North
style-marbles = Marbles
style-blocks = Blocks
style-pegs = Pegs
style-pebbles = Pebbles
style-stones = Go stones
style-figures = Figures
style-counters = Counters
style-characters = Characters
style-pictures = Pictures
style-tiles = Both
style-plain-tiles = Chinese
style-number-tiles = Numbers
coordinates = Always show coordinates
coach-warns = Warns
coach-marks = Arrows

## Prompts for keys and pads

prompt-choose = Choose
prompt-star = Star
prompt-type = Type
prompt-move = Move
prompt-target = Target
prompt-drop = Drop
prompt-hop = Hold to add a hop
prompt-pick = Pick
prompt-next = Next
prompt-panels = Panels
prompt-board = Board

## Storage

stored-settings = The settings
stored-progress = The results of lessons and puzzles
stored-newer = { $what } come from a newer release, so changes will not be saved.
stored-current = The game in progress
stored-game = A game in the library
stored-army = A saved army
stored-set-aside = { $what } could not be read ({ $cause }). The file is kept as { $name }.
stored-unreadable = { $what } could not be read ({ $cause }).
stored-more = There are more like that: { $count }.
stored-unwritable = Nothing can be saved in { $folder }: { $cause }. Play goes on unsaved.
stored-past-limit = This game is no longer saved: { $cause }.
stored-newer-current = The game in progress comes from a newer release, and is left as it is. New games go to the library.
stored-newer-games = Some games need a newer release. They are left as they are.
stored-newer-armies = Some armies need a newer release. They are left as they are.
browser-has-no-room = The browser’s storage is full, so play goes on unsaved. Deleting games from the library makes room.
stored-damaged = it is damaged at line { $line }
stored-cut-short = it is cut short
browser-full = the browser’s storage is full
browser-blocks = the browser blocks storage for this page
browser-keeps-nothing = This browser blocks storage for the page, so games and settings will not be kept.
browser-may-delete = This browser may delete saved games, as Safari does after a week without a visit. Add Folkboard to the home screen, or share the games that you want to keep.

## The library

library = Library
library-unfinished = Playing
library-finished = Finished
library-results = Results
library-empty = No game is waiting. Each one that you begin is kept here until it is finished.
library-none-finished = No game is finished yet.
library-more = Show more
library-reading = Reading older games… { $count } to go
library-not-joined = This game is not in the Library: { $cause }.
library-alone = Alone
library-against = Against level { $level }
library-seats = { $count } players
library-moves =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
library-won = Won
library-drawn = Drawn
library-lost = Lost
just-now = Just now
minutes-ago = { $count } min ago
hours-ago =
    { $count ->
        [one] 1 hour ago
       *[other] { $count } hours ago
    }
days-ago =
    { $count ->
        [one] 1 day ago
       *[other] { $count } days ago
    }
tally-level = Level { $level }
tally-games = { $won } won, { $drawn } drawn, { $lost } lost
tally-solved = { $won } won of { $played }
tally-others = Other games
tally-played = { $played } played
delete-title = Delete this game?
delete-words = It cannot be brought back, and it leaves your results too.
delete-not = Keep it
delete-it = Delete it
delete-fails = The game cannot be deleted: { $cause }.
library-analyses = Analyses
library-no-analyses = No analysis is saved.

## Opening and sharing

open-file = Open a file
paste = Paste
unopenable = That cannot be opened. { $cause }
nothing-to-open = There is nothing to open. Copy a record or a link first.
army-elsewhere = That is a Luzhanqi army. Bring it in while you arrange yours.
salvage-title = An illegal move
salvage-open =
    { $moves ->
        [0] Open the start
        [one] Open the first move
       *[other] Open the first { $moves } moves
    }
share = Share
share-words = A link holds the whole game. Two people can play by sending it back and forth.
share-site = Links lead to { $site }, which the settings can change. They can also be pasted into the game.
copy-link = Copy link
copy-position = Copy link to the position alone
copy-record = Copy record
save-file = Save a file
link-copied = The link is copied.
record-copied = The record is copied.
copy-fen = Copy FEN
copy-pgn = Copy PGN
save-pgn = Save PGN
fen-copied = The position is copied, as FEN.
move-notation = Move list
file-saved = { $name } is saved.
file-unwritten = { $name } cannot be written: { $cause }.
no-file-dialog = No file dialog could be opened. Install xdg-desktop-portal or zenity, or use copy and paste.
no-clipboard = The clipboard cannot be reached. Save a file instead.
saved-not-shared = The game is saved after every move. It has unknown pieces, so it can be shared only once it is over.
post-received = { $name } played { $move }. You are { $you }: make your reply.
post-title = Send your move
post-words = Copy the new link, and send it to the next player.
post-here = Play on here
post-waiting = It is { $name }’s turn. Open their link when it comes.
post-result = Copy link to the result
link-is-older = That link is from earlier in this game. Here is the game as it stands now.
site = Site for links
graphics-failed = The graphics driver failed ({ $cause }). The game is saved.
graphics-lowered = The next start uses a lower picture quality.
graphics-at-lowest = Updating the driver may help.
save-picture = Save a picture
save-animation = Save a GIF
drawing-animation = Drawing the GIF…

## Links

link-fails = This link cannot be opened: { $cause }.
link-bad-value = { $name } cannot be { $given }; its values are: { $valid }
link-bad-number = { $name } cannot be { $given }; it is a whole number from 0 up
link-no-game = it names no game
link-once = { $name } needs to be given once, with a value
link-players = player is needed once for each seat: the game has { $seats }, and { $given } were given

## What keys and buttons can be bound to

action-up = Up
action-down = Down
action-left = Left
action-right = Right
action-confirm = Choose
action-back = Back
action-next = Next piece
action-previous = Previous piece
action-waypoint = Add a hop (hold)
action-undo = Undo
action-redo = Redo
action-hint = Hint
action-menu = Menu
action-panels = Board or panels
action-turn-left = Turn left
action-turn-right = Turn right
action-zoom-in = Zoom in
action-zoom-out = Zoom out
action-zoom = Zoom in or back
action-switch-view = 3D or 2D
action-reset-view = Reset the view
action-type-move = Type a move
action-rules = Rules
action-paste = Paste a game
action-describe = Read out the board

## Hints, the coach and the warning

hint-piece = Look at { $point }. Hint again shows the whole move.
coach-safe = The arrows are the jumps that keep a win alive.
coach-lost = One peg can no longer be left from here.
coach-unsure = The coach can prove no win from here, and no loss.
coach-off = Coach: off
coach-threats = Coach: threats
coach-own-four = You can make five.
coach-their-four = { $name } has a four. Block it now.
coach-their-open-four = { $name } can make five in two places, and only one can be blocked.
coach-own-three = Your open three can become an open four.
coach-their-three = { $name } has an open three. Block it, or make a four.
coach-rewind = Undo the mistake
doubt-title = Are you sure?
doubt-words = { $move } looks like a blunder.
doubt-think = Think again
doubt-play = Play it anyway
coach-lost-because = One peg can no longer be left: { $why }.
coach-warning = Coach: warns
coach-on = Coach: arrows

## What screen readers are told

heard-move = { $name }: { $move }.
heard-taken = { $piece } is taken on { $point }.
heard-turned = It is { $piece }.
heard-check = Check!
heard-taken-back =
    Taken back, to { $moves ->
        [0] the start
       *[other] move { $moves }
    }.
heard-guess = You guess that { $point } is the { $kind }.
heard-no-guess = The guess at { $point } is cleared.
heard-guessed-piece = { $piece }, guessed to be the { $kind }
heard-piece = { $owner } { $kind }
heard-plain = piece
heard-unknown = unknown piece
heard-face-down = face-down piece
heard-stack = { $piece }, { $count } high
heard-empty = empty
heard-point = { $point }, { $content }
heard-held = { $point } is picked. It can go to { $targets }.
heard-group = { $piece }: { $points }.
heard-chosen = { $label }, chosen
heard-disabled = { $label }, unavailable

## The Book

book = The Book
book-next = Next: { $title }
book-hint = { $verb } a diagram to open it on the board.
help-move = Move
help-look = Look
help-undo = Undo
help-type = Without looking
help-touch-move = Tap a piece and then where it goes. Drag it through the hops of a chain to choose its route.
help-touch-look = Drag the table to turn it, and pinch to zoom.
help-mouse-move = Click a piece and then where it goes, or drag it.
help-mouse-look = Drag the table to turn it, and scroll to zoom.
help-left-stick = The left stick points.
help-right-stick = The right stick turns the board.
help-input = { $input }: { $action }.

## Lessons

offer-title = New to { $game }?
offer-words = The first lesson takes about a minute, on the real board. You can find it later under Learn.
offer-yes = Teach me
offer-no = Just play
lessons-done = { $done } of { $total } lessons done
watch = Watch
step-of = Step { $step } of { $total }
leave = Leave
show-me = Show me
next = Next
previous = Previous
pause = Pause
resume = Play on
try-it = Try it
next-lesson = Next lesson
play-a-game = Play a game
finished-lesson = Lesson complete.
finished-course = That was the last lesson. Time for a game!

## Puzzles

daily = Today’s puzzle
daily-done = You have solved a daily puzzle today.
daily-again = You know this solution already, so it does not count again.
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
figure-streak = Solved in a row
figure-best-streak = Best run
figure-days = Days in a row
figure-solved = Solved in all
posing = Setting a puzzle…
you-play = You play { $name }.
keep-going = Right. Keep going.
not-that = That falls short. Try another move.
solved = Solved!
revealed = That is one solution.
next-puzzle = Next puzzle
hinted-piece = Look at { $point }.
hinted-move = Play { $move }.
more-puzzles = Or choose the difficulty:
puzzle-for-you = A puzzle for you
rating-of = Rating { $rating }
figure-puzzle-rating = Puzzle rating
moves-left =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    } left
count-steps = { $gained } of { $needed } steps
count-pegs =
    { $left ->
        [one] 1 peg
       *[other] { $left } pegs
    }
count-pieces = { $taken } taken, { $lost } lost
what-a-step-is = A step is one hole nearer the far corner. Your rival’s steps count against you.
refuted-by = { $move } answers that.
refuted-pegs = The best finish found from there leaves { $left } pegs.
refuted-dead-end = Now { $why }.
take-it-back = Try again
hint-ends-streak = Hint: ends streak
solution = Solution
solved-at-once = Solved at the first try!
packs = Puzzle packs
packs-words = Each pack is harder
puzzle-number = Puzzle { $number }
puzzle-with-stars =
    Puzzle { $number }, { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }
pack-goal =
    { $race ->
        [yes] Bring every marble home.
       *[no] Leave one peg. A chain by one peg is one move.
    } It can be done in { $par ->
        [one] 1 move
       *[other] { $par } moves
    }.
moves-of-par = { $moves } of { $par }
pack-in-par =
    Solved in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }, and nobody can do it in fewer.
pack-over-par =
    Solved in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }. Three stars need { $par }.
pack-helped =
    Solved in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }, with help.
pack-stuck = That is as far as it goes. Undo, or start again.
start-again = Start again
again = Again
refuted-steps = After { $move }, the count can reach only { $gained }.
pack-help-costs = A hint limits you to two stars.
stars-earned = { $earned } of { $total } stars

## Review

reviewing = Judging move { $done } of { $total }…
reviewed-some = { $done } of { $total } moves judged
cancel = Cancel
go-on = Go on
reviewed-move = { $round }. { $name }: { $move }
merit-best = The best move
merit-good = A good move
merit-inaccuracy = ?!  An inaccuracy
merit-mistake = ?  A mistake
merit-blunder = ??  A blunder
not-judged = Not judged yet
allows = It allows { $advice }
final-position = The final position
no-turning-points = No move turned the game.
try-again = Try again here
summary = Summary
accuracy = Accuracy
the-lesson = Lesson
learn-from-mistakes = Learn from mistakes
go-through-moves = Go through the moves
show-reply = Show the reply
back-to-move = Back to the move
line-shown =
    { $better ->
        [yes] The better line
       *[no] How it is punished
    }: { $moves }
turning-points = Everyone’s turning points
turning-points-of =
    { $you ->
        [yes] Your
       *[no] { $name }’s
    } turning points
point-name = { CAPITAL($what) }
point-cost = costs { $cost }
others-too = Show the others’ too
tally =
    { $inaccuracies ->
        [one] 1 inaccuracy
       *[other] { $inaccuracies } inaccuracies
    }, { $mistakes ->
        [one] 1 mistake
       *[other] { $mistakes } mistakes
    }, { $blunders ->
        [one] 1 blunder
       *[other] { $blunders } blunders
    }
show-better = Show better line
graph =
    { $you ->
        [yes] Your advantage
       *[no] Advantage for { $name }
    }

## Analysis

analyse = Analyse
analysis = Analysis board
working = Looking for the best lines…
prospect-wins = Wins in { $moves }
prospect-loses = Loses in { $moves }
best-lines = Best lines for { $name }
opening-lines =
    { $lines ->
        [one] 1 line
       *[other] { $lines } lines
    }
move-any = Move for any side. Another move from an earlier position starts a side line.
promote = Make main line
prune = Delete from here
play-from-here = Play from here
nothing-to-play-from = The game is over in this position. Go back a move to play from there.
editor-empty = the board is empty; put a piece on it
editor-words = { $verb } a point to put a piece there, and again to take it off.
editor-side = Side
to-move = To move
clear = Clear
usual-start = Usual start
position-text = The position as text
openings = Openings
edit = Edit
analysis-saved = The analysis is saved in the Library.
analysis-unsaved = The analysis cannot be saved: { $cause }.
side-line-cut = A side line has a move that cannot be played, so it stops before that.

## Drills and replays

mistake-of = Mistake { $number } of { $total }
find-better = The move in the game was { $move }. Find a better one.
your-mistakes = Your mistakes
mistakes-short = Mistakes
due = { $count } to try again
comes-back = This position will come back tomorrow.
drill-result = { $right } of { $total } right at the first try.
judging = The computer is judging your move…
that-is-good = Yes, { $move } is a good move.
the-answer = A good move is { $move }.
can-do-better = There is a better move.
not-that-move = That is not how this opening begins.
show-answer = Show the answer
drill = Drill
drill-first-move = Play the first move of { $opening }.
drill-next-move = Move { $number } of { $total }: go on as a strong player would.
replay = Replay
replay-play = Play
first-position = To the start
last-position = To the end
