## The game

game-deer-and-dogs = Deer
game-deer-and-dogs-aim = Two deer leap over the dogs, and the pack tries to bring them to bay.
game-deer-and-dogs-scope = 2 players  ·  20 minutes
game-deer-and-dogs-worth =
    { $amount } { $one ->
        [yes] dog
       *[no] dogs
    }

## Pieces

kind-deer-and-dogs-deer = Deer
kind-deer-and-dogs-deer-how = steps along a line, or jumps over a dog to take it
kind-deer-and-dogs-dog = Dog
kind-deer-and-dogs-dog-how = is placed on any empty point, and steps along a line once all are placed

## Options

option-deer-and-dogs-first = First move
option-deer-and-dogs-first-help = Which side begins.
option-deer-and-dogs-first-deer = Deer
option-deer-and-dogs-first-dogs = Dogs
option-deer-and-dogs-dogs = The deer win with
option-deer-and-dogs-dogs-help = How few dogs must be left for the deer to win, counting those in hand.
option-deer-and-dogs-dogs-ten = Ten dogs left
option-deer-and-dogs-dogs-none = No dogs left

## Lesson: deer

lesson-deer-and-dogs-deer = The deer
lesson-deer-and-dogs-deer-1 = You have the two deer. Jump over a dog, to the empty point behind it, and the dog is taken.
lesson-deer-and-dogs-deer-1-right = One jump a turn. Bring the pack down to ten dogs, and you win.
lesson-deer-and-dogs-deer-1-wrong = That was a step. Follow the arrow, over the dog.
lesson-deer-and-dogs-deer-2 = Eleven dogs are left, counting those in hand. Step along a line to threaten two at once.
lesson-deer-and-dogs-deer-2-right = The pack has time to guard only one.
lesson-deer-and-dogs-deer-2-wrong = Find the point from which a deer could jump two different dogs.
lesson-deer-and-dogs-deer-3 = One dog is guarded. Take the other.
lesson-deer-and-dogs-deer-3-right = Only ten are left, and the deer win.
lesson-deer-and-dogs-deer-3-wrong = Jump up the diagonal, to the right.

## Lesson: dogs

lesson-deer-and-dogs-dogs = The dogs
lesson-deer-and-dogs-dogs-1 = Now you are the pack, with 16 dogs in hand. Place one on any empty point.
lesson-deer-and-dogs-dogs-1-right = Once all are placed, dogs step along the lines. They never jump.
lesson-deer-and-dogs-dogs-2 = A deer is about to jump the ringed dog. Guard it with another.
lesson-deer-and-dogs-dogs-2-right = With nowhere to land, the deer cannot jump.
lesson-deer-and-dogs-dogs-2-wrong = Place a dog straight behind the ringed one, as the deer sees it.
lesson-deer-and-dogs-dogs-3 = Close in on the deer. One of the two rings is safe for a dog. Place it there.
lesson-deer-and-dogs-dogs-3-right = A dog with a friend behind it cannot be jumped.
lesson-deer-and-dogs-dogs-3-wrong = Choose the ring that has a dog behind it.

## Lesson: bay

lesson-deer-and-dogs-bay = At bay
lesson-deer-and-dogs-bay-1 = The ringed deer cannot step, but it still has one jump. Close it.
lesson-deer-and-dogs-bay-1-right = Four dogs hold that deer. The rest can hunt the other.
lesson-deer-and-dogs-bay-1-wrong = It could jump straight down. Place a dog where it would land.
lesson-deer-and-dogs-bay-2 = Your hand is empty, so now the dogs step. Leave neither deer a move.
lesson-deer-and-dogs-bay-2-right = Both deer are at bay, and the dogs win.
lesson-deer-and-dogs-bay-2-wrong = The lower deer can jump along its diagonal. Bring a free dog to where it would land.
