## The game

game-huarong-dao = Huarong Pass
game-huarong-dao-aim = Slide the blocks until Cao Cao, the big red one, reaches the gate.
game-huarong-dao-scope = 1 player  ·  10 minutes
game-huarong-dao-solved = Cao Cao is away through the gate.
game-huarong-dao-worth =
    { $amount } { $one ->
        [yes] move
       *[no] moves
    }

## Options

option-huarong-dao-layout = Layout
option-huarong-dao-layout-help = Ten classic starts. Wing to Wing is the shortest, and Puzzles has easier ones.
option-huarong-dao-layout-heng-dao-li-ma = Blade Across
option-huarong-dao-layout-bi-yi-heng-kong = Wing to Wing
option-huarong-dao-layout-jie-zu-xian-deng = Swift Feet
option-huarong-dao-layout-yi-lu-shun-feng = Fair Wind
option-huarong-dao-layout-qi-tou-bing-jin = Line Abreast
option-huarong-dao-layout-zhi-hui-ruo-ding = Calm Command
option-huarong-dao-layout-jiang-yong-cao-ying = Round the Camp
option-huarong-dao-layout-bing-fen-san-lu = Three Roads
option-huarong-dao-layout-xiao-yan-chu-chao = Young Swallow
option-huarong-dao-layout-feng-hui-lu-zhuan = Winding Road

## Pieces

kind-cao-cao = Cao Cao
kind-cao-cao-how = covers four cells, and is the one that must reach the gate
kind-zhang-fei = Zhang Fei
kind-zhang-fei-how = covers two cells, and slides but never turns
kind-zhao-yun = Zhao Yun
kind-zhao-yun-how = covers two cells, and slides but never turns
kind-ma-chao = Ma Chao
kind-ma-chao-how = covers two cells, and slides but never turns
kind-guan-yu = Guan Yu
kind-guan-yu-how = covers two cells, and slides but never turns
kind-huang-zhong = Huang Zhong
kind-huang-zhong-how = covers two cells, and slides but never turns
kind-foot-soldier = Soldier
kind-foot-soldier-how = covers one cell, and can slip round a corner

## Lesson: gate

lesson-huarong-dao-gate = Out by the gate
lesson-huarong-dao-gate-1 = The big red block is Cao Cao. Drag him down to the gate, or pick him and then the cell to go to.
lesson-huarong-dao-gate-1-right = That is the whole aim. Only Cao Cao may leave.
lesson-huarong-dao-gate-1-wrong = Slide Cao Cao straight down.
lesson-huarong-dao-gate-2 = Blocks slide into empty cells, and are never lifted. Move the two soldiers aside, and bring Cao Cao out.
lesson-huarong-dao-gate-2-right = Every puzzle is like this: first make room, and then move.
lesson-huarong-dao-gate-2-wrong = There is a corner free for each soldier.
lesson-huarong-dao-gate-3 = A full tray has only two empty cells. Open a way for Cao Cao to step sideways to the gate.
lesson-huarong-dao-gate-3-right = You know every rule now.
lesson-huarong-dao-gate-3-wrong = Move both soldiers beside him one cell to the right.

## Lesson: counting

lesson-huarong-dao-counting = Every move counts
lesson-huarong-dao-counting-1 = One block may go as far as it likes in one move, round a corner too. Take the soldier up and to the right without letting go.
lesson-huarong-dao-counting-1-right = Two cells, and only one move.
lesson-huarong-dao-counting-1-wrong = Take it all the way, to d2.
lesson-huarong-dao-counting-2 = Now finish.
lesson-huarong-dao-counting-2-right = Par is the fewest moves that solve a start. In a game it is shown beside your count.
lesson-huarong-dao-counting-2-wrong = Cao Cao needs only one step to the right.
lesson-huarong-dao-counting-3 = This one has a par of five. Before each move, ask where it will leave the two empty cells.
lesson-huarong-dao-counting-3-right = A move that only has to be taken back costs two. Looking one move ahead saves most of them.
lesson-huarong-dao-counting-3-wrong = Cao Cao goes down first, and Guan Yu takes his place.

## Lesson: pairs

lesson-huarong-dao-pairs = Soldiers in pairs
lesson-huarong-dao-pairs-1 = Two soldiers side by side fill as much as a general, and can go where he cannot. Send the nearer one all the way to the right.
lesson-huarong-dao-pairs-1-right = It leaves room for its partner.
lesson-huarong-dao-pairs-1-wrong = Slide the soldier on b1 two cells, to d1.
lesson-huarong-dao-pairs-2 = Bring its partner after it.
lesson-huarong-dao-pairs-2-right = When the soldiers stay together, so do the empty cells.
lesson-huarong-dao-pairs-2-wrong = Slide the soldier on a1 to c1.
lesson-huarong-dao-pairs-3 = A big block needs both empty cells along one of its sides. Which one can use them now?
lesson-huarong-dao-pairs-3-right = Cao Cao comes down, and the empty cells are above him.
lesson-huarong-dao-pairs-3-wrong = Cao Cao has both empty cells below him.
lesson-huarong-dao-pairs-4 = Do the same with the other pair, lift Guan Yu out of the way, and finish.
lesson-huarong-dao-pairs-4-right = Those were the last eight moves of the best-known layout, Blade Across.
lesson-huarong-dao-pairs-4-wrong = Both upper soldiers go to the left first.

## Lesson: generals

lesson-huarong-dao-generals = Getting past Guan Yu
lesson-huarong-dao-generals-1 = Guan Yu lies level, and bars the way. To get him down, first move an upright general sideways, into the two empty cells.
lesson-huarong-dao-generals-1-right = An upright general goes sideways only when one empty cell is above the other.
lesson-huarong-dao-generals-1-wrong = Move Ma Chao from b1 to c1.
lesson-huarong-dao-generals-2 = A level general goes down only when the empty cells are side by side. Make them so, under Guan Yu, with one soldier’s move.
lesson-huarong-dao-generals-2-right = A soldier that goes round a corner turns the pair of empty cells.
lesson-huarong-dao-generals-2-wrong = Take the soldier on a2 round to b1.
lesson-huarong-dao-generals-3 = Now bring Guan Yu down.
lesson-huarong-dao-generals-3-right = Repeat that until he is at the bottom, and Cao Cao can start on his way.
lesson-huarong-dao-generals-3-wrong = Slide Guan Yu down one cell.
