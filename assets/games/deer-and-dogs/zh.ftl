## The game

game-deer-and-dogs = 鹿棋
game-deer-and-dogs-aim = 两只鹿跳吃猎狗，狗群要把鹿围住。
game-deer-and-dogs-scope = 2 人  ·  20 分钟
game-deer-and-dogs-worth = { $amount } 只狗

## Pieces

kind-deer-and-dogs-deer = 鹿
kind-deer-and-dogs-deer-how = 沿线走一步，或跳过一只狗并吃掉它
kind-deer-and-dogs-dog = 狗
kind-deer-and-dogs-dog-how = 先放到任意空位上，全部放完后沿线走一步

## Options

option-deer-and-dogs-first = 先手
option-deer-and-dogs-first-help = 哪一方先走。
option-deer-and-dogs-first-deer = 鹿
option-deer-and-dogs-first-dogs = 狗
option-deer-and-dogs-dogs = 鹿获胜的条件
option-deer-and-dogs-dogs-help = 狗剩下几只就算鹿赢，手里的也算在内。
option-deer-and-dogs-dogs-ten = 只剩十只狗
option-deer-and-dogs-dogs-none = 把狗吃光

## Lesson: deer

lesson-deer-and-dogs-deer = 鹿
lesson-deer-and-dogs-deer-1 = 你执两只鹿。跳过一只狗，落到它身后的空位，就能吃掉它。请跳一次。
lesson-deer-and-dogs-deer-1-right = 每回合只跳一次。吃到只剩十只狗，你就赢了。
lesson-deer-and-dogs-deer-1-wrong = 这只是走了一步。请沿箭头跳过那只狗。
lesson-deer-and-dogs-deer-2 = 连同手里的，狗还剩十一只。请沿线走一步，同时威胁两只狗。
lesson-deer-and-dogs-deer-2-right = 狗只来得及护住一只。
lesson-deer-and-dogs-deer-2-wrong = 找一个能朝两个方向跳吃的位置。
lesson-deer-and-dogs-deer-3 = 一只被护住了，吃掉另一只。
lesson-deer-and-dogs-deer-3-right = 狗只剩十只，鹿获胜。
lesson-deer-and-dogs-deer-3-wrong = 沿斜线向右上方跳。

## Lesson: dogs

lesson-deer-and-dogs-dogs = 狗
lesson-deer-and-dogs-dogs-1 = 现在你执狗，手里还有 16 只。请放一只到任意空位上。
lesson-deer-and-dogs-dogs-1-right = 全部放完以后，狗才能沿线走。狗不能跳。
lesson-deer-and-dogs-dogs-2 = 鹿正要跳吃圈出的狗。请再放一只护住它。
lesson-deer-and-dogs-dogs-2-right = 没有落脚的地方，鹿就跳不了。
lesson-deer-and-dogs-dogs-2-wrong = 从鹿的方向看，把狗放到它的正后方。
lesson-deer-and-dogs-dogs-3 = 该向鹿逼近了。两个圆圈里只有一个是安全的，请把狗放在那里。
lesson-deer-and-dogs-dogs-3-right = 身后有同伴，就不怕被跳吃。
lesson-deer-and-dogs-dogs-3-wrong = 选身后已经有狗的那个圆圈。

## Lesson: bay

lesson-deer-and-dogs-bay = 围鹿
lesson-deer-and-dogs-bay-1 = 圈出的鹿已经走不动了，但还有一条跳路。堵上它。
lesson-deer-and-dogs-bay-1-right = 四只狗就困住了这只鹿，其余的可以去围另一只。
lesson-deer-and-dogs-bay-1-wrong = 它还能向正下方跳。把狗放到它的落点上。
lesson-deer-and-dogs-bay-2 = 手里的狗放完了，现在可以走子。让两只鹿都动不了。
lesson-deer-and-dogs-bay-2-right = 两只鹿都被围住，狗获胜。
lesson-deer-and-dogs-bay-2-wrong = 下面的鹿还能沿斜线跳。走一只闲着的狗，占住它的落点。
