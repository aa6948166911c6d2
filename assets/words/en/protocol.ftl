## Why a server refuses. Each is a clause, with no capital or full stop.

rejected-outdated = this copy of Folkboard and the server are different versions: reload the page, or update the game
rejected-bad-message = a message to or from the server could not be read
rejected-message-too-large = the message is larger than the server takes
rejected-too-many-messages = that was too much at once: wait a moment
rejected-too-many-rooms = too many rooms have been made from this network: try again later
rejected-too-many-guesses = too many wrong codes have come from this network: try again in a few minutes
rejected-too-many-connections = the server has too many connections from this network or to this room
rejected-too-slow = the connection is too slow to follow the game
rejected-busy = the server is too busy: try again in a moment
rejected-unavailable = the server cannot store games just now
rejected-no-such-room = there is no such room: the code may be mistyped, or the room may have expired
rejected-locked = the host has locked this room
rejected-removed = the host has removed you from this room
rejected-secrets-given-away = a game with secrets takes no seed, position, layout or moves: the server deals it
rejected-bad-name = a name has at most { $longest } characters
rejected-room-full = every seat is taken
rejected-seat-taken = that seat is taken
rejected-no-such-seat = this game has no such seat
rejected-not-seated = only someone with a seat in this room can do that
rejected-not-host = only the host can do that
rejected-not-started = the game has not started: it waits until every seat is taken and ready
rejected-already-started = the game has already started
rejected-not-absent = the computer stands in only for someone who has left a live game

## Codes, addresses and clocks that cannot be read

address-bad-code = { $given } is not a room's code, which is six letters and digits without 0, 1, I, L or O
address-bad-server = { $given } is not a server's address, such as https://example.org or 192.168.1.5:8080
address-bad-link = { $given } is not a room's link, which ends in #room= and a code
clock-bad = { $given } is not a clock: give minutes and added seconds (5+3, each up to 180), or a time for each move (30s, 5m, 3d, up to 14d), with "computer" after it to have the computer move when it is up
