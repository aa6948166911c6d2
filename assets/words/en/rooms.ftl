## Clocks

clock = Clock
clock-none = None
clock-whole-game = Whole game
clock-each-move = Each move
clock-time = Time
clock-added = Extra per move
clock-then = When it is up
clock-computer-moves = Computer moves
clock-loses = Seat loses
clock-a-move = { $time } a move
clock-hours = { $count } h
clock-days = { $count } d
time-seconds = { $count } s
time-minutes = { $count } min
time-hours = { $count } h
time-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
out-of-time = No time
time-is-up =
    Time is up, so the computer moves for { $you ->
        [yes] you
       *[no] { $name }
    }.
has-lost-on-time =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } run out of time. The others play on.

## Play with friends

play-with-friends = Play with friends
friends-words = Make a room and send its link, or join with a code. Nobody needs an account.
new-room = New room
make-room = Make the room
your-name = Your name
join-a-room = Join a room
code-or-link = Code or link
join = Join
type-a-code = Type the room’s code, or paste its link.
code-needs-server = A code needs its server. Give the server’s address, or paste the whole link.
room-needs-server = A room needs a server that answers.
room-needs-person = A room needs a seat for at least one person.
room-offline = Offline
room-your-move = Your move
room-finished = Finished
room-gathering = Not started
stored-room = A room
seat-not-stored = Your seat cannot be stored ({ $cause }), so it is lost if the game is closed or reloaded.

## The server

server = Server
server-address = The server’s address
this-computer = This computer
server-unreachable = No Folkboard server answers at { $address }.
no-server = Live play needs a server. Start one here, or give the address of someone else’s.
no-server-web = Live play needs a server. Open a friend’s invitation, or choose “Host a room” in the desktop game and scan its QR code. To run one for good, see the manual’s page on hosting.
host-here = Host on this computer
host-here-words = Anyone on your home network can then join, for as long as this game runs.
host-a-room = Host a room
host-a-room-words = A room that you host runs on this computer. Anyone on your home network can join it, for as long as this game runs.
stop-hosting = Stop hosting
hosting-at = This computer is the server. Others on your network reach it at { $address }.
hosting-without-network = This computer is the server, but it is on no network, so nobody else can reach it.
hosting-failed = The server could not be started: { $cause }.
connecting = Connecting…
connecting-to = Calling { $address }.
keeps-trying = Folkboard keeps trying. Check the network, and that the server or the host’s game is running.
room-closed-title = No way in
reload = Reload

## A room before the start

room-code = Room code
heard-room-code = The room’s code is { $code }.
invitation-words = Scan it, or send the link.
invitation-without-site = Other copies of Folkboard can join with the link. Phones cannot until the web page is built, with scripts/web --build-only.
invitation-local-only = Only this computer can reach this server, so there is no link to send. For a home network, start it with --listen 0.0.0.0:8080 and open it by its network address.
copy-code = Copy code
code-copied = The code is copied.
invitation-copied = The link is copied. Send it to the others.
take-a-seat = Take a seat
give-up-seat = Give up my seat
sit-here = Sit here
seat-computer = Computer
seat-move = Move
seat-remove = Remove
seat-free = Free
seat-host = Host
seat-connected = Connected
seat-away = Away
seat-stand-in = Computer stands in
lock-room = Lock the room
start-when-full = Start when full
room-invited = You are invited. Give your name, and take a seat.
room-full = Every seat is taken. You can watch when the game starts.
room-waits-for-players =
    { $count ->
        [one] Waiting for one more player.
       *[other] Waiting for { $count } more players.
    }
room-waits-for-start = Waiting for { $name } to start the game.
room-all-here = Everyone is here.
rule-in-force = { $rule }: { $value }.

## A live game

invite = Invite
invite-watchers = Anyone who joins now can watch, and sees nothing hidden.
invite-locked = The room is locked, so nobody else can come in.
room-keeps-seat = The game goes on while this menu is open. If you leave, your seat is kept, and the title screen lists the room.
you-are-watching = You are watching.
is-arranging = { $name } is arranging
is-away = { $name } is away. You can wait, or let the computer play until they return.
let-computer-play = Let the computer play
reconnecting = The connection is lost. Reconnecting…
reconnecting-with-move = The connection is lost. Your move will be sent when it is back.
offer-waits =
    { $is_draw ->
        [yes] A draw
       *[no] A take-back
    } is on offer. Waiting for { $name }.
take-back-title = A take-back?
take-back-question = { $name } asks to take back their last move.
take-back-accept = Allow it
take-back-declined-by = { $name } declines the take-back.
taken-back = The move is taken back.
rematch-waits = Waiting for { $names }
rematch-wanted =
    { $count ->
        [one] { $names } wants a rematch
       *[other] { $names } want a rematch
    }

## Phrases

say = Say
someone-says = { $name }: { $phrase }
others-phrases = Others’ phrases
phrases-shown = Shown
phrases-muted = Muted
say-hello = Hello!
say-good-luck = Good luck!
say-well-played = Well played!
say-wow = Wow!
say-oops = Oops!
say-thinking = Let me think…
say-your-move = Your move!
say-back-soon = Back soon
say-thanks = Thanks!
say-good-game = Good game!

## Links that lead to this computer

links-are-local = No site is set, so nobody else can click these links open. They can paste one into their own Folkboard. The settings can name a site.
local-link-copied = The link is copied. It opens when pasted into Folkboard, not when clicked.
