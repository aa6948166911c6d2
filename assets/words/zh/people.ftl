## Choosing a player

guest = 客人
who-plays-as = { $side }由谁来下？
name-in-game = 本局用的名字
regulars = 茶馆里的棋友，由电脑扮演
plain-level = 或只选电脑级别
seat-as = { $name }执{ $side }
seat-change = 更换
rated = { $rating } 分
plays-balanced = 沉稳
plays-rusher = 猛冲
plays-blocker = 挡路
plays-ladders = 搭桥
plays-together = 抱团
plays-chains = 连跳
plays-trader = 兑子

## Table rules

table-rules = 让子与悔棋
handicap = 让子
handicap-none = 不让
handicap-small = 少
handicap-medium = 中
handicap-large = 多
handicap-for = 让给谁
handicap-ahead-words = 受让一方的几枚棋子先走一程。这样的对局不计等级分。
handicap-off-words = 对方开局少几枚棋子。这样的对局不计等级分。
hints-and-undo = 提示和悔棋
hints-and-undo-words = 用过提示或悔棋的对局不计等级分。
no-help = 不能提示和悔棋

## The title

your-profile = 棋手
feats-done = 成就 { $done }/{ $total }
daily-short = 每日一题
daily-shortest = 每日一题
start-a-streak = 今天就开始吧
days-in-a-row = 已连续 { $days } 天
next-opponent = 下一位对手
next-up = 下个对手

## Profiles

profiles = 谁来下棋？
new-profile = 新棋手
player-number = 棋手 { $number }
tab-games = 成绩
tab-rivals = 对手
tab-feats = 成就
tab-edit = 资料
name-and-colour = 名字和颜色
portrait-number = 头像 { $number }
profile-needs-name = 棋手不能没有名字。
profile-name-taken = 已经有一位叫{ $name }的棋手了。
delete-profile-title = 删除{ $name }？
delete-profile-words = 这位棋手的等级分、课程、奖牌和成就将无法恢复。对局仍保留在棋谱库里。
game-summary =
    { $played ->
        [0] 还没下过
       *[other] { $played } 局 { $won } 胜
    } · 课程 { $done }/{ $total }
medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌
medal-beat = 战胜{ $name }可得{ $medal }
medal-solve =
    { $pars ->
        [0] 解开一种布局可得{ $medal }
        [1] 独立走出最少步数可得{ $medal }
       *[other] 在最少步数的两倍内独立解开可得{ $medal }
    }
medal-leave = 只剩 { $left } 颗可得{ $medal }
all-medals = 奖牌已集齐
rivals-words = 这里只统计计分的对局。多人对局中，名次在谁前面，就算胜谁一局。
feats-words = 已获得 { $done } 项，共 { $total } 项。用过提示、悔棋或让子的对局不算。
new-feat = 获得新成就：{ $name }。
stored-profiles = 棋手资料
stored-bad-profile = 有一位棋手的资料读不出来，不会改动它。

## The backup

back-up = 备份
restore = 恢复
backup-words = 备份是一个文件，包含全部棋手、对局、布局和设置。恢复时不会删除现有的内容。
backup-too-large = 备份不能超过 32 MiB
backup-newer = 它需要更新的版本
backup-bad-profile = 其中有一位棋手的资料已损坏
restore-fails = 无法恢复备份：{ $cause }。
restored = 备份已恢复：{ $profiles } 位棋手，{ $games } 局棋。

## At the board

partner-of =
    { $you ->
        [yes] 你的搭档
       *[no] 搭档：{ $name }
    }
meter-left = 剩 { $count } 子
meter-across = 已走 { $percent }%
note-lost = 失{ $name }
note-takes-named = 吃{ $name }
guide-moves = 可走
guide-takes = 可吃
guide-leg = 第一步的位置有子，就会蹩腿。
guide-screen = 吃子时要恰好隔一个子。

## The result

play-character = 挑战{ $name }
quoted = “{ $words }”
games-won = { $count } 胜
figure-rating = 等级分
new-medal = 获得{ $medal }
unrated-helped = 用过提示或悔棋，不计等级分。
unrated-start = 不是标准开局，不计等级分。
library-against-character = 对{ $name }

## Feats

feat-first-win = 旗开得胜
feat-first-win-task = 赢下一局。
feat-hat-trick = 连中三元
feat-hat-trick-task = 连赢三局。
feat-upset = 以弱胜强
feat-upset-task = 战胜等级分比你高 300 的对手。
feat-regular = 茶馆常客
feat-regular-task = 下完 50 局。
feat-every-table = 样样都会
feat-every-table-task = 下完七种不同的棋。
feat-everyone = 谁都认得
feat-everyone-task = 和茶馆里的每位棋友都下过。
feat-gold = 金榜题名
feat-gold-task = 得到一枚金牌。
feat-master = 窗边的座位
feat-master-task = 战胜云老先生。
feat-from-afar = 有朋自远方来
feat-from-afar-task = 和别人下完一局联机对局。
feat-full-table = 高朋满座
feat-full-table-task = 下完一局四人以上参加的棋。
feat-five-hops = 五连跳
feat-five-hops-task = 在跳棋里一步连跳五次。
feat-ten-hops = 十连跳
feat-ten-hops-task = 在跳棋里一步连跳十次。
feat-first-of-six = 独占鳌头
feat-first-of-six-task = 在六人跳棋里得第一。
feat-partners = 同舟共济
feat-partners-task = 和搭档一起赢下跳棋。
feat-swift = 兵贵神速
feat-swift-task = 十子、邻跳的跳棋，35 步之内获胜。
feat-crossing = 千里走单骑
feat-crossing-task = 十子、邻跳的单人跳棋，35 步之内走完。
feat-one-peg = 一枝独秀
feat-one-peg-task = 在独立钻石里只剩一颗。
feat-diamond = 独立钻石
feat-diamond-task = 满盘开局，最后一颗留在正中。
feat-triangle = 三角难题
feat-triangle-task = 在三角棋盘上只剩一颗。
feat-sweep = 风卷残云
feat-sweep-task = 一步连跳，取走六颗。
feat-two-at-once = 一箭双雕
feat-two-at-once-task = 在二吃一里一步吃掉两子。
feat-untouched = 毫发无伤
feat-untouched-task = 一子不失，赢下二吃一。
feat-tiger = 猛虎下山
feat-tiger-task = 执虎获胜。
feat-shepherd = 众志成城
feat-shepherd-task = 执羊把虎围死。
feat-checkmate = 一招制胜
feat-checkmate-task = 在坦骡狮棋里将死对方。
feat-fog = 拨云见日
feat-fog-task = 在军棋暗棋里夺得军旗。
feat-raid = 奇兵突袭
feat-raid-task = 损失不超过八子，夺得军旗。
feat-scholar = 勤学好问
feat-scholar-task = 学完 15 课。
feat-ten-puzzles = 火眼金睛
feat-ten-puzzles-task = 连续解对十题。
feat-fifty-puzzles = 熟能生巧
feat-fifty-puzzles-task = 共解出 50 题。
feat-week = 持之以恒
feat-week-task = 连续七天解出每日一题。

## The characters, who are fictional: a line about each, and what each says

character-doudou-about = 五岁半，最爱喊“我赢啦”。
character-doudou-greeting = 我要走得快快的！
character-doudou-boast = 嘿嘿，看见没有？
character-doudou-praise = 哇，你怎么做到的？
character-doudou-won = 我赢啦！我要告诉爷爷！
character-doudou-lost = 再来再来！

character-niuniu-about = 什么都要摆得整整齐齐，棋子更不例外。
character-niuniu-greeting = 作业写完了，可以下棋啦。
character-niuniu-boast = 排好队，一个接一个。
character-niuniu-praise = 哎，这招能教教我吗？
character-niuniu-won = 整整齐齐，就是会赢！
character-niuniu-lost = 下次我要先数清楚。

character-xiaohu-about = 自称打遍全校无敌手。
character-xiaohu-greeting = 我们学校没人下得过我。
character-xiaohu-boast = 哈，送上门来的！
character-xiaohu-praise = 不算不算，我刚才没看见。
character-xiaohu-won = 冠军还是我！
character-xiaohu-lost = 三局两胜？五局三胜？

character-afu-about = 茶馆的伙计，趁添水的空儿下棋，总是赶时间。
character-afu-greeting = 快点快点，水要开了。
character-afu-boast = 借过借过，小心烫！
character-afu-praise = 好家伙，茶都差点洒了。
character-afu-won = 这一局记在您账上。
character-afu-lost = 六号桌叫我了，您下得真好！

character-auntie-wang-about = 街坊的事她都知道，你的路她都要挡。
character-auntie-wang-greeting = 吃了没有？快坐快坐。
character-auntie-wang-boast = 你那点心思我早看出来了。
character-auntie-wang-praise = 这招跟谁学的？快说说。
character-auntie-wang-won = 明天整条街都会知道。
character-auntie-wang-lost = 这事咱们就别往外说了。

character-cook-lu-about = 后厨的大师傅，见了好料先下锅再说。
character-cook-lu-greeting = 来，看看今天什么火候。
character-cook-lu-boast = 起锅喽！
character-cook-lu-praise = 嚯，这一步够辣。
character-cook-lu-won = 火候刚刚好。
character-cook-lu-lost = 唉，这一锅炒糊了。

character-xiaolin-about = 学桥梁的大学生，走棋也要先搭好架子。
character-xiaolin-greeting = 我有个想法，正好试试。
character-xiaolin-boast = 结构没问题！
character-xiaolin-praise = 这可不在我的计算之内。
character-xiaolin-won = 和算出来的一样。
character-xiaolin-lost = 得回去重新画图了。

character-postman-ma-about = 镇上的近路他全认得，也全要抄。
character-postman-ma-greeting = 下一局就得送信去了。
character-postman-ma-boast = 加急件到了！
character-postman-ma-praise = 这条巷子我还真不认得。
character-postman-ma-won = 送到，请签收。
character-postman-ma-lost = 今天送错门牌了。

character-doctor-bai-about = 常说治病不如防病，下棋也是如此。
character-doctor-bai-greeting = 放松，不疼的。
character-doctor-bai-boast = 发现得早，就好办。
character-doctor-bai-praise = 嗯，情况有点复杂。
character-doctor-bai-won = 回去歇歇，明天再来。
character-doctor-bai-lost = 看来你好得很。

character-xiaofeng-about = 戏班的台柱子，每一步都要走得漂亮。
character-xiaofeng-greeting = 锣鼓一响，好戏开场。
character-xiaofeng-boast = 这会儿该叫好了。
character-xiaofeng-praise = 怎么，要抢我的戏？
character-xiaofeng-won = 谢幕喽。
character-xiaofeng-lost = 今晚的彩头归你。

character-teacher-su-about = 凡事讲究打好基础，对你也是这个要求。
character-teacher-su-greeting = 想清楚了再落子。
character-teacher-su-boast = 这一步，是上一步铺好的。
character-teacher-su-praise = 很好，这一步给满分。
character-teacher-su-won = 回去复盘，你就明白了。
character-teacher-su-lost = 青出于蓝了。

character-boatman-jiang-about = 在江上撑了四十年船，从不走回头路。
character-boatman-jiang-greeting = 开船喽。
character-boatman-jiang-boast = 顺风顺水。
character-boatman-jiang-praise = 这儿还藏着块暗礁呢。
character-boatman-jiang-won = 稳稳靠岸。
character-boatman-jiang-lost = 今天是顶头风。

character-keeper-qian-about = 茶馆的掌柜，一分一毫都不肯让。
character-keeper-qian-greeting = 茶钱另算啊。
character-keeper-qian-boast = 积少成多嘛。
character-keeper-qian-praise = 这一下可亏了。
character-keeper-qian-won = 账算平了。
character-keeper-qian-lost = 罢了，今天的茶我请。

character-storyteller-liu-about = 说书先生，最爱出奇招，因为讲起来好听。
character-storyteller-liu-greeting = 话说这一天，棋逢对手……
character-storyteller-liu-boast = 说时迟，那时快！
character-storyteller-liu-praise = 好一个峰回路转！
character-storyteller-liu-won = 这一回，就说到这里。
character-storyteller-liu-lost = 欲知后事，下回分解。

character-granny-mei-about = 一边织毛衣一边下棋，多少年没漏过一针。
character-granny-mei-greeting = 可得让着点老婆子。
character-granny-mei-boast = 一针连着一针。
character-granny-mei-praise = 哟，这孩子真机灵。
character-granny-mei-won = 来，吃块糖，下得不错。
character-granny-mei-lost = 真是长大了。

character-master-yun-about = 没人记得他在窗边坐了多少年。
character-master-yun-greeting = 请。
character-master-yun-boast = 水到渠成。
character-master-yun-praise = 妙。
character-master-yun-won = 好棋。茶还温着。
character-master-yun-lost = 这一局，我等了很久。
