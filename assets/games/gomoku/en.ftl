## The game

game-gomoku = Five in a Row
game-gomoku-aim = Take turns to place stones, and be first to line up five.
game-gomoku-scope = 2 players  ·  10 minutes
game-gomoku-worth =
    { $amount } { $one ->
        [yes] point
       *[no] points
    }
rule-centre-first = the first stone goes on the centre point
rule-stones-stay = a stone never moves once it is placed
game-gomoku-reason-line = First to make five in a row.

## Options

option-gomoku-size = Board size
option-gomoku-size-help = The lines each way. 15 is usual, 19 is a Go board, and 9 is quick and suits a small screen.
option-gomoku-long = Six or more in a row
option-gomoku-long-help = Whether a row that is longer than five wins too.
option-gomoku-long-wins = Wins
option-gomoku-long-void = Does not count
option-gomoku-opening = The first stone
option-gomoku-opening-help = Where Black may begin.
option-gomoku-opening-free = Anywhere
option-gomoku-opening-centre = On the centre

## Lesson: five

lesson-gomoku-five = Five in a row
lesson-gomoku-five-1 = You play Black. Put a stone where any two lines cross.
lesson-gomoku-five-1-right = You take turns, one stone each. A stone never moves and is never taken.
lesson-gomoku-five-2 = Five of your stones in an unbroken line win. Finish yours.
lesson-gomoku-five-2-right = Across, up and down, or on a slant: they all count.
lesson-gomoku-five-2-wrong = Follow your slanting line up and to the right.
lesson-gomoku-five-3 = The fifth stone need not go on the end. Win again.
lesson-gomoku-five-3-right = Lines with a gap are the easiest to miss.
lesson-gomoku-five-3-wrong = Look for a gap between your stones.

## Lesson: blocking

lesson-gomoku-blocking = Get in the way
lesson-gomoku-blocking-1 = White has a four: one more stone would make five. Stop it.
lesson-gomoku-blocking-1-right = A four must be blocked at once, unless you can make five yourself.
lesson-gomoku-blocking-1-wrong = White would make five on g6.
lesson-gomoku-blocking-2 = Three with room at both ends are an open three. Block one end, right beside it.
lesson-gomoku-blocking-2-right = Next turn would have been too late: a four with two open ends cannot be stopped.
lesson-gomoku-blocking-2-wrong = White would make four with both ends open. Play on c5 or g5.
lesson-gomoku-blocking-3 = An open three can have a gap in it. Find this one, and stop it.
lesson-gomoku-blocking-3-right = The gap or either end will do.
lesson-gomoku-blocking-3-wrong = Look along the slant from c3 to f6.

## Lesson: open-four

lesson-gomoku-open-four = The open four
lesson-gomoku-open-four-1 = White has let your open three stand. Make a four that is open at both ends.
lesson-gomoku-open-four-1-right = You threatened five on both c5 and h5, and White can block only one.
lesson-gomoku-open-four-1-wrong = Grow your line on the side away from the white stone.
lesson-gomoku-open-four-2 = Take the other end.
lesson-gomoku-open-four-2-right = An open four always wins, unless your rival makes five first.
lesson-gomoku-open-four-2-wrong = The other end is c5.

## Lesson: forks

lesson-gomoku-forks = Two threats at once
lesson-gomoku-forks-1 = One threat is easy to block. Make two open threes with one stone.
lesson-gomoku-forks-1-right = That is a double three. White blocks one of them.
lesson-gomoku-forks-1-wrong = Find the point where your row and your column meet.
lesson-gomoku-forks-2 = Turn the other into an open four.
lesson-gomoku-forks-2-right = Now nothing can stop five.
lesson-gomoku-forks-2-wrong = Add a stone to either end of your column.
lesson-gomoku-forks-3 = Stronger still is a four and an open three at once. Find it.
lesson-gomoku-forks-3-right = That is a four-three. White must block the four, and has no time for the three.
lesson-gomoku-forks-3-wrong = Extend your row to the point under your two upright stones.
lesson-gomoku-forks-4 = Make the open four.
lesson-gomoku-forks-4-right = Most games are won by a double three or a four-three.
lesson-gomoku-forks-4-wrong = Add a stone to either end of your column.

## Lesson: crossings

lesson-gomoku-crossings = See it coming
lesson-gomoku-crossings-1 = White has no three yet, but one stone would make two. Take that point first.
lesson-gomoku-crossings-1-right = Your rival’s best point is often your own.
lesson-gomoku-crossings-1-wrong = White’s row and column meet on e5.
lesson-gomoku-crossings-2 = Here White is one stone from a four-three. Take the point.
lesson-gomoku-crossings-2-right = A blocked three is harmless alone, but not where it crosses another line.
lesson-gomoku-crossings-2-wrong = White would play f4, making a four across and an open three upright.

## Lesson: fours

lesson-gomoku-fours = Four after four
lesson-gomoku-fours-1 = White has an open three, but a four is faster. Make the four that also joins your column.
lesson-gomoku-fours-1-right = White must block, so you keep the move.
lesson-gomoku-fours-1-wrong = Extend your row of three to the point below e5 and e6.
lesson-gomoku-fours-2 = Do not let up. Make another four, and an open three with it.
lesson-gomoku-fours-2-right = White must block again.
lesson-gomoku-fours-2-wrong = Fill the gap in your column.
lesson-gomoku-fours-3 = Now make the open four.
lesson-gomoku-fours-3-right = White never had time to use that three. Count such a run to its end before you begin it.
lesson-gomoku-fours-3-wrong = Add a stone to either end of e4, f4 and g4.
