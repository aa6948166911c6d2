## The game

game-jungle = Jungle
game-jungle-aim = The bigger animal eats the smaller. Get one of yours into the enemy’s den.
game-jungle-scope = 2 players  ·  15 minutes
game-jungle-worth =
    { $amount } { $one ->
        [yes] cat
       *[no] cats
    }
game-jungle-reason-goal =
    An animal has entered { $you ->
        [yes] your
       *[no] { $name }’s
    } den.
game-jungle-reason-eaten =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } no animal left.
game-jungle-reason-bare = The last two animals took each other.

## Pieces

kind-jungle-elephant = Elephant
kind-jungle-elephant-how = steps one cell, and takes any animal but the rat
kind-jungle-lion = Lion
kind-jungle-lion-how = steps one cell or leaps the river, and takes its equal or any lower number
kind-jungle-tiger = Tiger
kind-jungle-tiger-how = steps one cell or leaps the river, and takes its equal or any lower number
kind-jungle-leopard = Leopard
kind-jungle-leopard-how = steps one cell, and takes its equal or any lower number
kind-jungle-wolf = Wolf
kind-jungle-wolf-how = steps one cell, and takes its equal or any lower number
kind-jungle-dog = Dog
kind-jungle-dog-how = steps one cell, and takes its equal or any lower number
kind-jungle-cat = Cat
kind-jungle-cat-how = steps one cell, and takes the cat or the rat
kind-jungle-rat = Rat
kind-jungle-rat-how = steps or swims one cell, and takes the rat or the elephant

## Options

option-jungle-dog = Dog and wolf
option-jungle-dog-help = Which of the two takes the other. The numbers on the pieces follow your choice.
option-jungle-dog-low = Wolf is higher
option-jungle-dog-high = Dog is higher
option-jungle-equals = Equal animals
option-jungle-equals-help = What happens when an animal attacks another of its own kind.
option-jungle-equals-attacker = Attacker wins
option-jungle-equals-both = Both leave

## Lesson: ranks

lesson-jungle-ranks = Big eats small
lesson-jungle-ranks-1 = You are Red. Every animal steps one cell up, down, left or right. Move any of yours.
lesson-jungle-ranks-1-right = Your aim is the blue den, at the far end.
lesson-jungle-ranks-2 = An animal eats its equal or any lower number. Your leopard is a 5. Step onto the one that it can eat.
lesson-jungle-ranks-2-right = The 5 eats the 3. The lion is a 7, and too big.
lesson-jungle-ranks-2-wrong = Move the leopard onto the dog, on its left.
lesson-jungle-ranks-3 = There is one surprise. The rat, a 1, eats the elephant! Try it.
lesson-jungle-ranks-3-right = And the elephant cannot eat the rat, so it has to run.
lesson-jungle-ranks-3-wrong = Move the rat up, onto the elephant.

## Lesson: river

lesson-jungle-river = The river
lesson-jungle-river-1 = Only the rat can swim. A cat is coming, so slip into the water.
lesson-jungle-river-1-right = Nothing on land can reach it there. Nor can it eat anything on the bank.
lesson-jungle-river-1-wrong = Move the rat to the right, into the river.
lesson-jungle-river-2 = The lion and the tiger leap straight over the river, and eat what they land on. Leap onto the wolf.
lesson-jungle-river-2-right = They can leap the long way or the short way.
lesson-jungle-river-2-wrong = Pick the lion, and then the wolf on the far bank.
lesson-jungle-river-3 = A rat in the water stops a leap over it. Leap where the way is clear.
lesson-jungle-river-3-right = The rat kept the leopard safe, but not the cat.
lesson-jungle-river-3-wrong = Leap to the left, onto the cat.
lesson-jungle-river-4 = Their lion is about to leap onto your wolf. Stop it with your rat.
lesson-jungle-river-4-right = A rat of either side stops any leap, your own too.
lesson-jungle-river-4-wrong = Swim one cell to the right, between the lion and the wolf.

## Lesson: den

lesson-jungle-den = Traps and dens
lesson-jungle-den-1 = Three traps guard your den. An enemy in one can be eaten by any of your animals. Catch the elephant!
lesson-jungle-den-1-right = Even a cat can do it. Your own traps never harm you.
lesson-jungle-den-1-wrong = The elephant is one step from your den. Eat it with the cat.
lesson-jungle-den-2 = To reach their den you must cross a trap. Step into the one that no enemy is next to.
lesson-jungle-den-2-right = The cat is too far away to catch you there.
lesson-jungle-den-2-wrong = The cat guards the trap beside it. Go up instead.
lesson-jungle-den-3 = Now walk into the den.
lesson-jungle-den-3-right = You win! Any animal can do it, however small.
lesson-jungle-den-3-wrong = The den is the cell with the paw print, on your right.

## Lesson: care

lesson-jungle-care = Look before you move
lesson-jungle-care-1 = Before each move, ask what they can eat. The tiger is next to your wolf. Save it.
lesson-jungle-care-1-right = Keep an eye on every bigger animal that comes near.
lesson-jungle-care-1-wrong = The wolf has just one way out: back.
lesson-jungle-care-2 = Your tiger can eat either of two animals. Take the one that nothing guards.
lesson-jungle-care-2-right = The dog was bait: the lion would have eaten your tiger.
lesson-jungle-care-2-wrong = The lion stands behind the dog. Eat the cat.
lesson-jungle-care-3 = The wolf is next to two of your traps. Your dog guards one. Guard the other.
lesson-jungle-care-3-right = Now the wolf is eaten in either trap. Keep a guard or two at home.
lesson-jungle-care-3-wrong = Bring the cat next to the trap on c1.
