## The game

game-huarong-dao = 华容道
game-huarong-dao-aim = 挪动木块，把最大的红色木块曹操送到出口。
game-huarong-dao-scope = 1 人  ·  10 分钟
game-huarong-dao-solved = 曹操从出口脱身了。
game-huarong-dao-worth = { $amount } 步

## Options

option-huarong-dao-layout = 布局
option-huarong-dao-layout-help = 十种经典布局，“比翼横空”步数最少。闯关题里还有更容易的。
option-huarong-dao-layout-heng-dao-li-ma = 横刀立马
option-huarong-dao-layout-bi-yi-heng-kong = 比翼横空
option-huarong-dao-layout-jie-zu-xian-deng = 捷足先登
option-huarong-dao-layout-yi-lu-shun-feng = 一路顺风
option-huarong-dao-layout-qi-tou-bing-jin = 齐头并进
option-huarong-dao-layout-zhi-hui-ruo-ding = 指挥若定
option-huarong-dao-layout-jiang-yong-cao-ying = 将拥曹营
option-huarong-dao-layout-bing-fen-san-lu = 兵分三路
option-huarong-dao-layout-xiao-yan-chu-chao = 小燕出巢
option-huarong-dao-layout-feng-hui-lu-zhuan = 峰回路转

## Pieces

kind-cao-cao = 曹操
kind-cao-cao-how = 占四格，要走到出口的就是他
kind-zhang-fei = 张飞
kind-zhang-fei-how = 占两格，只能平移，不能转向
kind-zhao-yun = 赵云
kind-zhao-yun-how = 占两格，只能平移，不能转向
kind-ma-chao = 马超
kind-ma-chao-how = 占两格，只能平移，不能转向
kind-guan-yu = 关羽
kind-guan-yu-how = 占两格，只能平移，不能转向
kind-huang-zhong = 黄忠
kind-huang-zhong-how = 占两格，只能平移，不能转向
kind-foot-soldier = 卒
kind-foot-soldier-how = 占一格，可以拐弯走

## Lesson: gate

lesson-huarong-dao-gate = 逃出华容道
lesson-huarong-dao-gate-1 = 最大的红色木块是曹操。把他拖到下面的出口；也可以先选他，再选要去的格子。
lesson-huarong-dao-gate-1-right = 目标就这么简单。只有曹操可以出去。
lesson-huarong-dao-gate-1-wrong = 把曹操一直往下推。
lesson-huarong-dao-gate-2 = 木块只能滑进空格，不能拿起来。把两个小卒挪开，让曹操出去。
lesson-huarong-dao-gate-2-right = 每一局都是这样：先腾地方，再走。
lesson-huarong-dao-gate-2-wrong = 两个角上正好各放一个小卒。
lesson-huarong-dao-gate-3 = 摆满的棋盘只有两个空格。腾出路来，让曹操横着走到出口。
lesson-huarong-dao-gate-3-right = 规则你已经全会了。
lesson-huarong-dao-gate-3-wrong = 把他旁边的两个小卒各向右挪一格。

## Lesson: counting

lesson-huarong-dao-counting = 步步都算数
lesson-huarong-dao-counting-1 = 一个木块一步想走多远都行，还可以拐弯。别松手，把小卒先往上、再往右拖。
lesson-huarong-dao-counting-1-right = 走了两格，只算一步。
lesson-huarong-dao-counting-1-wrong = 要一口气走到 d2。
lesson-huarong-dao-counting-2 = 现在走完最后一步。
lesson-huarong-dao-counting-2-right = 每个布局都有最少步数，对局时就显示在你的步数旁边。
lesson-huarong-dao-counting-2-wrong = 曹操向右走一格就到了。
lesson-huarong-dao-counting-3 = 这一局最少五步。每走一步之前，先想想两个空格会留在哪里。
lesson-huarong-dao-counting-3-right = 走了又退回来，就白费两步。多看一步，大半都能省下。
lesson-huarong-dao-counting-3-wrong = 曹操先下来，关羽再补上他的位置。

## Lesson: pairs

lesson-huarong-dao-pairs = 小卒成双
lesson-huarong-dao-pairs-1 = 两个小卒挨在一起，占的地方和一员大将一样，却灵活得多。把靠右的那个一直推到最右边。
lesson-huarong-dao-pairs-1-right = 这样就给同伴留出了位置。
lesson-huarong-dao-pairs-1-wrong = 把 b1 的小卒推两格，到 d1。
lesson-huarong-dao-pairs-2 = 让同伴跟上。
lesson-huarong-dao-pairs-2-right = 小卒不分开，空格也就不分开。
lesson-huarong-dao-pairs-2-wrong = 把 a1 的小卒推到 c1。
lesson-huarong-dao-pairs-3 = 大木块要走，两个空格得都贴在它的同一边。现在谁用得上？
lesson-huarong-dao-pairs-3-right = 曹操下来了，空格到了他的上面。
lesson-huarong-dao-pairs-3-wrong = 两个空格都在曹操的下面。
lesson-huarong-dao-pairs-4 = 另一对小卒照样走，再把关羽推上去，走完这一局。
lesson-huarong-dao-pairs-4-right = 这就是最有名的布局“横刀立马”的最后八步。
lesson-huarong-dao-pairs-4-wrong = 先把上面的两个小卒都推到左边。

## Lesson: generals

lesson-huarong-dao-generals = 关羽让路
lesson-huarong-dao-generals-1 = 关羽横在路上。要让他下来，先把一员竖着的大将横移到两个空格里。
lesson-huarong-dao-generals-1-right = 竖将要横移，两个空格得上下相连。
lesson-huarong-dao-generals-1-wrong = 把马超从 b1 移到 c1。
lesson-huarong-dao-generals-2 = 横将要上下走，两个空格得左右相连。只走一个小卒，在关羽下面腾出这样两格。
lesson-huarong-dao-generals-2-right = 小卒一拐弯，两个空格就从竖的变成了横的。
lesson-huarong-dao-generals-2-wrong = 把 a2 的小卒拐到 b1。
lesson-huarong-dao-generals-3 = 现在让关羽下来。
lesson-huarong-dao-generals-3-right = 照这样把他送到最下面，曹操就可以动身了。
lesson-huarong-dao-generals-3-wrong = 把关羽往下推一格。
