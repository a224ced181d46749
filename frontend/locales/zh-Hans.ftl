### Simplified Chinese. Made by an AI model from en.ftl, and not yet read by a native speaker.
### docs/translating.md says how to correct it.

## This language

language_name = 简体中文
language_direction = ltr

## The first paint and link previews, which `index.html` shows before the wasm runs

html_description = 和电脑或朋友下一局。不用注册，没有广告。
html_invite_title = 来和我下一局井字棋吧
html_preview = 几秒就能开始。不用注册，不用安装，没有广告。
html_needs_scripts = 本游戏需要 JavaScript 和 WebAssembly。
html_cannot_start = 游戏无法启动
html_cannot_start_advice = 请检查网络后刷新页面。
html_slow_start = 加载有点慢。请再等一等，或检查网络后刷新页面。
html_unfit_browser = 这个浏览器无法运行本游戏
html_unfit_browser_advice = 需要 Chrome 108、Firefox 115、Safari 16.4 或更高版本，并允许使用 WebAssembly。请更新浏览器，或换一个试试。

## Shared by several screens

app_name = 井字棋
page_title = { $subject } · 井字棋
two_sentences = { $first }{ $second }
two_facts = { $first } · { $second }
two_names = { $first }、{ $second }
decimal = { $whole }.{ $fraction }
verbatim = { $text }
versus = { $one } 对 { $two }
notices = 消息
menu = 菜单
back = 返回
cancel = 取消
loading = 加载中…
waiting_for_server = 正在等待服务器…
try_again = 再试一次
reload = 刷新
show_more = 显示更多
your_name = 你的名字
optional = 可不填
out_of_reach = 无法连接
out_of_date = 版本过旧
game_unreadable = 页面版本过旧，无法读取这局棋。请刷新以获取最新版本。
screen_not_loaded = 无法加载这个页面。请检查网络；如果游戏已更新，请刷新。
list_out_of_reach = 连不上服务器。本机上的对局仍然可以玩。
not_found = 未找到
no_such_page = 这个网址没有对应的页面。

## Home

play_the_computer = 和电脑下
two_players = 双人对战
play_a_friend = 好友联机
quick_match = 快速匹配
history = 历史对局
history_and_saves = 历史与存档
teaching_and_bots = 教学与机器人
settings = 设置
analyse = 分析
load_a_game = 读取存档
run_a_tournament = 举办比赛
use_another_device = 使用其他设备
devices_about = 把对局和进度带到另一个浏览器、领取卡片或退出登录。
privacy = 隐私
write_a_bot = 编写机器人
workshop_about = 用五行代码写一个棋手，看看它错在哪里。
learn = 学下棋
daily_puzzle = 每日一题
language = 语言
language_not_loaded = 无法加载这种语言。请检查网络，或刷新页面。
translation_is_model_made = 本译文由 AI 模型翻译，可能有误。
sound = 声音
sound_about = 每步棋和每局结果都有提示音。
game_code = 邀请码
game_code_example = ABCD 2345
game_code_missing = 请输入朋友那边显示的邀请码。
open_game = 打开
setup_game = 玩法
setup_line_too_long = 连线长度不能超过棋盘较长的一边。
live_board_invitation = 点一个格子，开始和电脑下棋。
match_me_about = 电脑会配合孩子或新手的水平。
options = 选项：{ $choices }
options_i_start = 我先下
options_they_start = 对方先下
options_my_mark = 我用 { $mark }

## Names that the game gives

name_player = 玩家 { $number }
name_computer = 电脑
name_computer_at_level = 电脑（{ $level }）
name_save = 存档

## Names that the server gives

name_generated = { $adjective }的{ $animal }
name_gender = { $animal ->
   *[other] none
  }
# Some adjectives and animals are swapped for ones that are kind and familiar in Chinese.
name_adjective = { $gender ->
   *[other] { $adjective ->
        [Agile] 敏捷
        [Amber] 温暖
        [Bold] 果敢
        [Brave] 勇敢
        [Breezy] 自在
        [Bright] 明亮
        [Brisk] 轻快
        [Calm] 冷静
        [Cheery] 开朗
        [Clever] 聪明
        [Cosmic] 神奇
        [Curious] 好奇
        [Daring] 无畏
        [Dashing] 潇洒
        [Eager] 热情
        [Gallant] 大方
        [Gentle] 温柔
        [Golden] 金色
        [Happy] 快乐
        [Hardy] 坚强
        [Hopeful] 乐观
        [Jolly] 爱笑
        [Joyful] 喜悦
        [Keen] 好学
        [Kind] 善良
        [Lively] 活泼
        [Loyal] 真诚
        [Lucky] 幸运
        [Merry] 欢快
        [Mighty] 强壮
        [Nimble] 灵巧
        [Noble] 优雅
        [Patient] 耐心
        [Playful] 风趣
        [Plucky] 自信
        [Polite] 有礼貌
        [Quick] 机灵
        [Radiant] 灿烂
        [Silver] 银色
        [Sparky] 元气满满
        [Speedy] 飞快
        [Starry] 闪亮
        [Steady] 沉稳
        [Sunny] 阳光
        [Swift] 矫健
        [Valiant] 英勇
        [Wise] 博学
        [Zesty] 可爱
       *[other] {""}
      }
  }
name_animal = { $animal ->
    [Alpaca] 熊猫
    [Badger] 刺猬
    [Bobcat] 小猫
    [Caribou] 驯鹿
    [Cheetah] 猎豹
    [Condor] 大雁
    [Crane] 仙鹤
    [Deer] 梅花鹿
    [Dolphin] 海豚
    [Dove] 白鸽
    [Eagle] 雄鹰
    [Elk] 麋鹿
    [Falcon] 猎鹰
    [Finch] 百灵鸟
    [Firefly] 萤火虫
    [Gazelle] 羚羊
    [Gecko] 壁虎
    [Hare] 小白兔
    [Hawk] 骏马
    [Heron] 白鹭
    [Ibis] 朱鹮
    [Impala] 斑马
    [Jaguar] 美洲豹
    [Kestrel] 燕子
    [Kiwi] 海星
    [Koala] 考拉
    [Lark] 云雀
    [Leopard] 雪豹
    [Lion] 狮子
    [Lynx] 小熊猫
    [Marten] 松鼠
    [Meerkat] 小象
    [Ocelot] 长颈鹿
    [Oriole] 黄鹂
    [Oryx] 骆驼
    [Osprey] 海鸥
    [Otter] 海獭
    [Owl] 猫头鹰
    [Penguin] 企鹅
    [Plover] 翠鸟
    [Puffin] 海鹦
    [Puma] 北极熊
    [Quokka] 袋鼠
    [Robin] 知更鸟
    [Sparrow] 喜鹊
    [Swan] 天鹅
    [Tiger] 老虎
    [Wren] 蜂鸟
   *[other] {""}
  }

## A game in a list

waiting_game = 可继续的对局
more_waiting = 还有 { $count } 局
open_invite = 待加入的邀请
played_online = 联机
played_as_practice = 练习
level_weakened = { $level }（已减弱）
series_score = 比分 { $one }:{ $two }

## History

no_history = 还没有对局。你下的每一局都会出现在这里。
game_deleted = 对局已删除。
online_game_deleted = 已从本机的历史对局中删除。用链接仍然可以打开。
record = 你的战绩
record_won = 胜
record_drawn = 平
record_lost = 负
record_terms = 只统计全程难度不变的完整对局。
games_evicted = 此浏览器的存储空间已满，因此删除了 { $count } 局较早的对局。你的战绩不变。

## The games and their rules

game_classic = 经典
game_misere = 反井字棋
game_four_by_four = 4×4
game_five_in_a_row = 五子棋
game_ultimate = 终极井字棋
game_custom = 自定义
game_grid = { $width }×{ $height }，{ $line } 子连线
game_grid_misere = { $width }×{ $height }，{ $line } 子连线算输
goal_grid = { $line } 子连成一线就赢。
goal_grid_misere = { $line } 子连成一线就输。
goal_ultimate_line = 赢下连成一线的三个小棋盘。
goal_ultimate = 你下哪格，对手就去哪个小棋盘。
rules_grid = { $room ->
    [0] 双方在 { $width }×{ $height } 的棋盘上轮流下棋。谁先把 { $line } 个棋子横着、竖着或斜着连成一线，谁就赢。
   *[other] 双方在 { $width }×{ $height } 的棋盘上轮流下棋。谁先把 { $line } 个或更多棋子横着、竖着或斜着连成一线，谁就赢。
  }
rules_grid_misere = { $room ->
    [0] 双方在 { $width }×{ $height } 的棋盘上轮流下棋。谁先把 { $line } 个棋子横着、竖着或斜着连成一线，谁就输。
   *[other] 双方在 { $width }×{ $height } 的棋盘上轮流下棋。谁先把 { $line } 个或更多棋子横着、竖着或斜着连成一线，谁就输。
  }
rules_ultimate = 赢下连成一线的三个小棋盘就获胜。你下在小棋盘的哪个位置，对手就要去对应位置的小棋盘下；如果那个小棋盘已分出胜负或已下满，对手可以任选一个。
level_random = 随机
level_casual = 轻松
level_sharp = 高手
level_best = 最强
level_match_me = 自适应

## The options on Home

setup_width = 宽度
setup_height = 高度
setup_line = 连线长度
setup_a_line = 连成一线
setup_line_wins = 算赢
setup_line_loses = 算输
setup_computer = 电脑
setup_who_starts = 谁先下
setup_either_starts = 随机
setup_i_start = 我
setup_they_start = 对方
setup_my_mark = 我的棋子
setup_either_mark = 随机
setup_quick_match_aside = 快速匹配时，先到的一方先下，棋子随机分配。
fair_start = 公平开局
fair_start_about = 从均势的开局下起，再来一局时双方互换。快速匹配除外。
fair_start_in_tournament = 每一局都从均势的开局下起。

## The board

board = 棋盘
square_empty = { $square } 号格，空
square_marked = { $square } 号格，{ $mark }
square_place = 第 { $row } 行，第 { $column } 列。
square_playable = 可以下。
square_not_playable = 现在不能下。
square_value = { $value }。
tap_again = 再点一次就下在这里。

## Around the board

mute = 静音
save = 保存
load = 读档
level = 难度
undo = 撤销
play_again = 再来一局
share = 分享
keys = 快捷键
more = 更多
moves = 棋谱
move_number = 第 { $number } 步
move_number_mistake = 第 { $number } 步，失误
next_step_turning_point = 看看胜负的关键
next_step_level = 试试“{ $level }”难度
next_step_ultimate = 试试终极井字棋
card_plays = 用 { $mark }
card_wins = 胜局：
card_free_seat = 空位
card_never_joined = 未加入
card_you = 你
card_online = 在线
card_away = 已离开
draws = 平 { $count } 局

status_your_turn = 轮到你了（{ $mark }）
status_their_turn = 轮到 { $name }（{ $mark }）
status_you_win = 你赢了！
status_they_win = { $name } 赢了！
status_you_win_by_forfeit = 对手弃权，你获胜
status_they_win_by_forfeit = { $name } 因对手弃权获胜
status_draw = 平局
status_cancelled = 本局已取消
status_aborted = 本局已作废
status_waiting_for_player = 等待对手加入
status_waiting_for_server = 正在等待服务器
status_looking_back = 正在回看

you_go_first = 你用 { $mark }，先下。
they_go_first = { $name } 用 { $mark }，先下。
fair_start_given = 最初的四个棋子是均势的开局。
you_took_square = 你下在了 { $square } 号格。
they_took_square = { $name } 下在了 { $square } 号格。
next_squares = 下一步：{ $first } 到 { $last } 号格。
you_resigned = 你认输了。
they_resigned = { $name } 认输了。
you_ran_out_of_time = 你超时了。
they_ran_out_of_time = { $name } 超时了。
you_never_moved = 你没有按时下第一步，本局不计。
they_never_moved = { $name } 没有按时下第一步，本局不计。
draw_agreed = 双方同意平局。
you_made_a_line = 你连成了一线。
they_made_a_line = { $name } 连成了一线。

game_at_risk = 存储空间被禁用或已满，关闭标签页后这局棋就会丢失。
nothing_to_undo = 没有可以撤销的棋步。
game_was_weakened = 电脑没能发挥应有的水平，所以这局不计入战绩。
game_not_on_this_device = 这局棋不在本机上。想跨设备下棋，请用“好友联机”。

## Asking the coach

hint = 提示
coach = 教练
values = 评估
review = 复盘
engine_is_late = 这次比平时慢一些…
engine_not_loaded = 无法加载教练和较高的难度；请检查网络，或刷新页面。
engine_stand_in = 电脑暂时按“轻松”难度下棋。
engine_lacks_weights = 连上网络之前，电脑在这种棋上会弱一些。

## The coach

coach_is_thinking = 教练正在思考…
outlook_win = { $moves ->
    [1] { $mark } 下一步就能赢。
   *[other] { $mark } 有办法在 { $moves } 步内必胜。
  }
outlook_win_at_most = { $mark } 最多 { $moves } 步就能必胜。
outlook_win_misere = { $winner } 下一步就能让 { $loser } 没有安全的格子。
outlook_no_safe_square = { $loser } 已经没有安全的格子，所以 { $winner } 获胜。
outlook_draw = 双方都不出错的话，就是平局。
outlook_even = 教练看不出哪一方有明显优势。
outlook_estimate = { $mark } 的胜率约为 { $percent }%。
legend_best = 最佳
legend_good = 不错
legend_figure = { $brief } = { $meaning }
value_win = { $moves } 步获胜
value_win_at_most = 最多 { $moves } 步获胜
value_draw = 平局
value_loss = { $moves } 步落败
value_loss_at_most = 最多 { $moves } 步落败
value_estimate = 胜率 { $percent }%
value_flat = 没有明显最好的格子
value_win_brief = 胜{ $moves }
value_draw_brief = 平
value_loss_brief = 负{ $moves }
value_estimate_brief = { $percent }

hint_wins_now = 下 { $square } 号格，马上就赢。
hint_blocks = 下 { $square } 号格，能挡住对手快要连成的线。
hint_blocks_and_forks = 下 { $square } 号格，既能挡住对手，又能做出双杀：两条线都只差一步。
hint_forks = 下 { $square } 号格，能做出双杀：两条线都只差一步，对手只能挡住一条。
hint_stops_fork = 下 { $square } 号格，能防住双杀：不然对手下在那里，就有两条线只差一步了。
hint_forces_reply = 下 { $square } 号格，对手就必须来挡，不然你就赢了。
hint_avoids_line = 下 { $square } 号格暂时安全，有的格子会让你连成一线。
hint_no_way_out = 下 { $square } 号格会让你连成一线，可是已经没有安全的格子了。
hint_wins_board = 下 { $square } 号格，能赢一个小棋盘。
hint_leads_to_win = 下 { $square } 号格，不管对手怎么下，你都能赢。
hint_holds_draw = 下 { $square } 号格很安全：只要小心，至少是平局。
hint_holds_out = 下 { $square } 号格能坚持最久，不过对手不出错的话，你还是会输。
hint_looks_best = 在教练看来，下 { $square } 号格最好。
hint_as_good_as_any = 在教练看来，{ $square } 号格不比别的格子差。
hint_builds_line = 这一步能给标出的那条线添上一子。
hint_spoils_line = 这一步能破坏标出的那条线。
hint_outlook_win = 你有必胜的下法。
hint_outlook_loss = 对手不出错的话，你还是会输。

previous = 上一步
next = 下一步
done = 完成
review_graph = 局势走向
review_summary = 总结
review_under_way = 教练正在复盘…
review_no_mistakes = 教练没有在这局棋里发现失误。
review_no_other_mistake = 这是唯一的失误。
review_mistakes_of = { $count ->
    [0] { $mark } 没有失误。
   *[other] { $mark } 有 { $count } 次失误。
  }
review_turning_point = 第 { $number } 步决定了这局棋的结果。
review_slipped_away = 局势在第 { $number } 步前后发生了转变。
review_lost_from_start = { $loser } 从一开始就是输棋，因为 { $winner } 有必胜的下法。
review_ahead_from_start = { $winner } 从一开始就大幅领先。
review_next_mistake = 下一处失误
review_better_line = 更好的下法
review_better_line_is = 第 { $number } 步，{ $mark } 本可以换成这样的下法：{ $squares }。
line_step = 更好的下法，第 { $number } 步
review_pending = 第 { $number } 步：{ $mark } 下在 { $square } 号格…
review_already_lost = 第 { $number } 步：{ $mark } 下在 { $square } 号格，这时看起来已经要输了。
review_sound = 第 { $number } 步：{ $mark } 下在 { $square } 号格，没有吃亏。
review_seems_sound = 第 { $number } 步：{ $mark } 下在 { $square } 号格，看起来没吃什么亏。
review_turned_here = 第 { $number } 步：{ $mark } 下在 { $square } 号格。局势在这前后发生了转变，但不能只怪某一步。
review_win_to_draw = 第 { $number } 步：{ $mark } 下在 { $square } 号格，把赢棋下成了平局。
review_passed_over_win = 第 { $number } 步：{ $mark } 下在 { $square } 号格，错过了一步就赢的机会。
review_win_to_loss = 第 { $number } 步：{ $mark } 下在 { $square } 号格，把赢棋下成了输棋。
review_draw_to_loss = 第 { $number } 步：{ $mark } 下在 { $square } 号格，把平局下成了输棋。
review_win_may_slip = 第 { $number } 步：{ $mark } 下在 { $square } 号格，可能错过了必胜的机会。
review_loses_by_force = 第 { $number } 步：{ $mark } 下在 { $square } 号格，让对手有了必胜的下法。
review_likely_mistake = 第 { $number } 步：{ $mark } 下在 { $square } 号格，很可能是一次失误。
review_better = 下 { $square } 号格会更好。

## Share, and the keys

close = 关闭
share_lead = 任何人都能用这个链接打开这局棋，看到当前这一步。棋谱就在链接里，服务器上不会保存任何内容。
share_link = 本局的链接
keys_digits = 1 到 9
keys_digits_do = 下在对应的格子
keys_coordinate = h8
keys_coordinate_does = 跳到对应的格子；也可以输入格子编号
keys_arrows = 方向键
keys_arrows_do = 在棋盘上移动
keys_enter = Enter
keys_enter_does = 下在当前格子
keys_save = -1
keys_save_does = 保存
keys_load = -2
keys_load_does = 读档
keys_answers = Y、N
keys_answers_do = 对局结束后，再来一局或离开
keys_steps = ← →
keys_steps_in_review = 逐步查看复盘
keys_steps_off_board = 逐步查看棋谱（未选中格子时）
keys_escape = Esc
keys_escape_in_review = 关闭复盘
keys_escape_on_board = 离开格子，或退出复盘、摆棋
keys_help = ?
keys_help_does = 显示这些快捷键

## Analyse

status_mark_to_move = 轮到 { $mark }
status_mark_wins = { $mark } 赢了！
status_setting_up = 正在摆棋
analysis_lead = 双方都由你来下。随时可以退回去，试试别的下法。
other_line = 另一种下法：第 { $number } 步下在 { $square } 号格
other_line_brief = 或 { $square }
empty_board = 从空棋盘开始
link_damaged = 这个链接不完整或已损坏。请让对方再发一次，并完整复制。
play_on_from_here = 从这里接着下
nothing_to_play_on = 这局棋已经结束。请退回到某一步，再接着下。
set_up = 摆棋
set_up_lead = 点一下格子放上所选的棋子，再点一下拿掉。
set_up_pen = 放 { $mark }
set_up_mover = 轮到谁
set_up_clear = 清空
set_up_too_many = 双方是轮流下的，{ $mark } 太多了。请拿掉 { $excess } 个，或添上同样多的 { $other }。
set_up_play_after_end = 一旦连成一线，对局就结束了，所以下不出这个局面。
set_up_other_mover = 要下出这个局面，最后一步必须是 { $mark } 下的。
set_up_no_order = 找不到符合“下一步去哪个小棋盘”这条规则的下棋顺序。请检查棋子，或粘贴棋谱。
paste_moves = 粘贴棋谱
paste_lead = 按顺序排列的棋步、Gomocup 棋谱或分享链接
paste_example = h8 i9 j8 …
open_psq = 打开 .psq 文件
record_empty = 这里没有棋步。请按顺序写出，例如 h8 i9 j8。
record_too_large = 内容超过了 64 KiB，对一局棋来说太大了。
record_no_such_square = 第 { $number } 步 { $quoted } 不是“{ $game }”中的格子。
record_choose_game = 如果用编号表示格子，请先选择对应的玩法。
record_other_link = 这个链接不是用“分享”生成的。如果它指向一局棋，请打开它，等对局结束后点“分析”。
record_illegal = 在“{ $game }”中，第 { $number } 步不能这样下。{ $cause }
psq_heading = 第一行必须写明棋盘大小，每边至少 5 格，例如 { $example }。
psq_line = 第 { $line } 行的 { $quoted } 不是这份棋谱所用棋盘上的列号和行号。
psq_too_wide = 棋谱的棋盘是 { $width }×{ $height }，这里最大的 { $most }×{ $most } 棋盘摆不下它的棋步。
psq_trimmed = 棋谱的棋盘是 { $width }×{ $height }，所以去掉了空着的边。
psq_ended_early = 棋谱后面还有棋步，但在这里，第 { $moves } 步就连成一线，对局结束了。

## Learn

learn_lead = 学完六节小课，就没人能赢你了。
learn_other_games = 更大的棋盘
lesson_line = 三子连线
lesson_block = 挡住对手
lesson_fork = 双杀
lesson_stop_fork = 防住双杀
lesson_openings = 开局
lesson_draw = 再也不输
lesson_progress = 已完成 { $done } 关，共 { $count } 关
lesson_step = 第 { $number } 关，共 { $count } 关
lessons = 全部课程
next_lesson = 下一课
lesson_done = 这一课学完啦！
lesson_path_done = 你和最强的对手下成了平局。现在你知道怎样才不会输啦！
lesson_step_with_help = 对啦！现在自己试一题吧。
lesson_try_another = 再试一题
lesson_not_begun = 未开始
lesson_begun = 已开始
lesson_done_with_help = 借助提示完成
lesson_done_alone = 独立完成
lesson_draw_with_help = 平局！现在不靠帮助，再来一次吧。

step_line_across = 你是 X：把三个连成一线。
step_line_down = 竖着也能连成一线。
step_line_diagonal = 斜着也能连成一线。
step_block = O 已经连了两个：快挡住！
step_block_gap = 小心两个 O 中间的空格。
step_win_before_block = 能赢就直接赢，不用去挡。
step_fork = 做个双杀：让两条线都只差一步。
step_fork_find = 找到你的两条线交叉的格子。
step_fork_by_block = 只下一步，既挡住 O，又做出双杀。
step_stop_fork = 抢占 O 的两条线交叉的格子。
step_stop_fork_find = 找出 O 的双杀，防住它。
step_stop_fork_by_side = O 有两处双杀：下在边上，逼 O 来挡。
step_stop_fork_by_corner = O 又有两处双杀：这次下在角上。
step_opening_corner = O 先下在角上，你就占中心。
step_opening_centre = O 先下在中心，你就占一个角。
step_opening_side = O 先下在边上，你占中心就安全。
step_opening_punish = 你占了中心，O 却下在边上：你能赢了。
step_draw_first = 你先下：别让最强的对手赢。
step_draw_after_centre = O 先下在中心：守住平局。
step_draw_after_corner = O 先下在角上：守住平局。
step_ultimate_send = 你下哪格，O 就去哪个小棋盘：把 O 送到右上角。
step_ultimate_small_board = 三个连成一线，就能赢下小棋盘。
step_ultimate_send_safely = 别把 O 送到它能赢的小棋盘。
step_ultimate_win = 赢下连成一线的三个小棋盘就获胜。
step_five_line = 这里要五个连成一线才算赢。
step_five_block = O 已经连了四个：快挡住！
step_five_open_four = 连成四个，让两头都空着。
step_five_block_three = 挡住 O 的三个，别让它变成四个。

## Playing a lesson's step or a puzzle

exercise_right = 真棒！
exercise_finish = { $moves ->
    [1] 很好！现在赢下这局吧。
   *[other] 很好！再用 { $moves } 步赢下这局吧。
  }
exercise_finish_misere = 很好！还差 { $moves } 步。
miss_loses = 这样下，O 就能赢了。
miss_too_slow = { $moves ->
    [1] 这样下不能马上赢。
   *[other] 这样下不能在 { $moves } 步内赢。
  }
miss_other_board = 这样会把 O 送到别的小棋盘。
miss_no_small_board = 这样下，赢不了小棋盘。
miss_gives_small_board = 这样下，O 就能赢一个小棋盘了。
exercise_took = { $mark } 下在了 { $square } 号格。
exercise_hint = 试试 { $square } 号格。
exercise_not_judged = 无法加载教练。请检查网络，或刷新页面。
progress_at_risk = 存储空间被禁用或已满，关闭标签页后你的进度就会丢失。

## Puzzles

more_puzzles = 更多题目
puzzle_task = 你是 X：在 { $moves } 步内获胜。
puzzle_task_misere = 你是 X：用 { $moves } 步逼 O 连成一线。
puzzle_solved = 解出来啦！
puzzle_solved_today = 解出来啦！明天还有新题。
puzzle_streak = 连续 { $days } 天
puzzle_difficulty = 难度
puzzle_easy = 简单
puzzle_medium = 中等
puzzle_hard = 困难
puzzle_small = 小棋盘
puzzle_number = 第 { $number } 题，共 { $count } 题
puzzle_set_solved = 解出来啦！这是本组的最后一题。
next_puzzle = 下一题
puzzle_result = 井字棋每日一题，{ $date }：{ $tries }
puzzle_result_hard = 井字棋每日难题，{ $date }：{ $tries }
puzzle_result_lead = 只显示你试了几次，不会透露下法。
puzzle_result_label = 你的成绩
copy_result = 复制
result_copied = 成绩已复制。
result_not_copied = 浏览器不允许页面复制内容。已为你选中成绩，请手动复制。

## Online games

opening_game = 正在打开对局…
keeps_trying = 页面会继续尝试。
game_and_rules = { $game }：{ $rules }
invites_you = { $name } 邀请你下棋
join = 加入
join_as_other_player = 作为另一方加入
tab_plays_other_side = 在关闭之前，这个标签页都代表另一方。其他标签页仍代表原来的一方。
looking_for_opponent = 正在寻找对手

resign = 认输
really_resign = 这局棋确定要认输吗？
confirm_resignation = 确定认输
keep_playing = 继续下
takeback = 悔棋
offer_a_draw = 求和
accept = 同意
decline = 拒绝
withdraw = 撤回
you_asked_for_takeback = 你已请求悔一步棋。
they_ask_for_takeback = { $name } 请求悔一步棋。
you_asked_for_takeback_with_reply = 你已请求悔棋，对方的应手也会撤回。
they_ask_for_takeback_with_reply = { $name } 请求悔棋，你的应手也会撤回。
you_offered_a_draw = 你已提议平局。
they_offer_a_draw = { $name } 提议平局。
they_declined = { $name } 拒绝了。
move_taken_back = 已悔棋。
claim_the_win = 申请判胜
start_over = 重新开始
next_game = 下一局
standings = 排名
pause = 暂停
pause_after_game = 下完暂停
play_on = 继续下
game_was_forfeited = 有一方不在或已被移出，本局没有下。
does_not_count = 本局不计入比赛成绩。
you_are_watching = 你正在观战。
watchers = { $count } 人观战
reconnecting = 正在重新连接…
reconnecting_to_quick_match = 正在重新连接快速匹配…
reconnecting_with_move = 正在重新连接…你的这步棋还没发出。
time_may_be_running = 除非服务器已停止运行，否则计时仍在继续。
time_may_be_up = 除非服务器已停止运行，否则时间已到，对局可能已经结束。
no_time_is_running = 本局不限时。
you_asked_to_play_again = 你已请求再来一局。
they_want_to_play_again = { $name } 想再来一局。
they_are_out_of_time = { $name } 的时间用完了。
countdown_yours = 你这步还剩 { $time }
countdown_yours_over = 快下吧：对手可以申请判胜了
countdown_theirs = { $time } 后你可以申请判胜
countdown_watched = 这步还剩 { $time }
countdown_over = 这步的时间已到
reactions = 打招呼
reaction_wave = 你好！
reaction_nice_move = 好棋！
reaction_thanks = 谢谢！
reaction_good_game = 精彩的一局！
reaction_from = { $name } 说：
reactions_once = 每局中每句只能发送一次。
mute_reactions = 屏蔽对方的招呼

## A host's invite, or search for a stranger

invite_a_friend = 邀请好友
invite_link = 邀请链接
copy_link = 复制链接
link_copied = 链接已复制。
link_not_copied = 浏览器不允许页面复制内容。已为你选中链接，请手动复制。
invite_qr_code = 链接的二维码
invite_other_ways = 也可以让对方扫码，或输入邀请码
invite_is_loopback = 这个链接只能在这台电脑上用，其他设备打不开。请加上 { $flag } 启动服务器，再打开它显示的、供其他设备使用的地址。
invite_waits = 你可以关闭这个标签页：对局会在首页等你。
looking_for_opponent_detail = 只要这个服务器上还有人选择“{ $game }”的快速匹配，对局就会开始。对方看到你的名字是“{ $name }”。
nobody_else_is_waiting = 现在没有其他人在找对手。
play_waiting_stranger = 有人在等：下“{ $game }”
invite_a_friend_instead = 改为邀请好友
no_longer_looking = 已停止寻找“{ $game }”的对手。
play_the_computer_meanwhile = 边等边和电脑下

## Clocks

clock = 计时
clock_none = 不限时
clock_turn = 每步 { $time }
clock_total = 每方 { $time }
clock_total_and_increment = 每方 { $time }，每步加 { $increment }
clock_of_server = 服务器的默认时限
clock_unknown = 本页面无法识别的计时方式
clock_starts_when_they_join = 朋友一加入就开始计时。
clock_from_join = { $clock }，从你加入时算起
clock_has_changed = 你加入时，计时方式改成了：{ $clock }。
your_time_is_low = 你的时间快用完了。
length_seconds = { $count } 秒
length_minutes = { $count } 分钟
length_hours = { $count } 小时
length_days = { $count } 天
left_days = { $count } 天
left_unknown = –:––

## News of an online game, on any other screen

my_online_games = 我的联机对局
dismiss = 关闭
they_have_joined = { $name } 加入了你的对局。
game_has_begun = 你和 { $name } 的对局开始了。
game_has_ended = 你和 { $name } 的对局（{ $game }）结束了。
away_from_tournament = 请回到比赛：离开期间不会给你安排对局。
away_from_tournament_game = 请回到比赛：你的对局正在进行。
your_turn = 轮到你了。
your_turn_against = 和 { $name } 的对局轮到你了。
move_not_sent_yet = 你的这步棋还没发出。
move_was_not_played = 你在联机对局中的这步棋没有下成。{ $cause }

## Tournaments

tournament = 比赛
tournament_lead = 把邀请码投到大屏幕上，让大家用自己的设备加入，然后点“开始”。
format = 赛制
arena = 限时赛
round_robin = 循环赛
about_arena = 谁有空就给谁配对，直到时间结束。可以中途加入。
about_round_robin = 每个人都和其他所有人交手。适合小组或机器人比赛。
arena_length = 时长
games_for_each_pair = 每两人对局数
tournament_title = 名称
players_names = 选手名字
names_generated = 自动生成
names_typed = 自己填写
create_tournament = 创建比赛
my_tournaments = 我的比赛
tournament_not_started = 未开始
tournament_under_way = 进行中
tournament_finished = 已结束

tournament_terms = { $game } · { $format } · { $clock }
arena_terms = { $time }限时赛
round_robin_terms = 循环赛，每两人下 { $count } 局
way_in = 扫码加入，或打开 { $address } 并输入
entrant_count = { $count ->
    [0] 还没有人加入
   *[other] { $count } 名选手
  }
time_remaining = 还剩 { $time }
overtime_remaining = 最后的对局：{ $time }
games_remaining = 还剩 { $count } 局
waiting_for_absent = 正在等待 { $names }
they_forfeit_in = { $time } 内没有回来的选手，剩下的对局按弃权处理。
you_forfeit_in = 请在 { $time } 内继续下，否则剩下的对局按弃权处理。
nobody_forfeits_yet = 现在没有人在场，所以暂时不判弃权。
live_boards = 实时对局
entrant_paused = 已暂停
column_place = 名次
column_name = 名字
column_points = 积分
column_wins = 胜局
column_draws = 平局
column_losses = 负局
column_played = 已下
column_given_up = 放弃
column_mistakes = 失误
column_mistakes_per_game = 平均每局失误
scoring = 赢一局得 2 分，平局得 1 分。
tie_break = 同分时，先比谁放弃的对局少（认输、超时或弃权），再比谁赢得多。一步都没下过的选手，同分时排在后面。
tie_break_with_mistakes = 同分时，先比谁放弃的对局少（认输、超时或弃权），再比谁平均每局的失误少（错失胜局或平局的棋步），最后比谁赢得多。一步都没下过的选手，同分时排在后面。
tie_break_by_count = 同分时，先比谁的失误少（如有统计），再比谁赢得多。
no_points_yet = 还没有人得分。
podium = 领奖台
points = { $count } 分
and_more = 另有 { $count } 人
no_game_counted = 比赛已结束，没有一局棋下完。
your_games = 你的对局
all_games = 对局
report = 报告
lesson_link = 课程：{ $lesson }
no_such_entrant = 这位选手不在本场比赛中。

just_watch = 只观战
you_are = 你是
place_and_points = 第 { $rank } 名（共 { $entrants } 人），积 { $points } 分
waiting_for_start = 你已加入。正在等主持人开始比赛。
waiting_for_opponent = 正在等待下一位对手…
waiting_for_last_games = 时间到了，正在等最后的对局结束。
all_your_games_played = 你的对局都下完了。正在等其他选手。
paused_in_arena = 你已暂停，点“继续下”后才会安排对局。
paused_in_round_robin = 你已暂停。请在其他人下完之前点“继续下”，否则剩下的对局都算输。
you_came_first = 你得了第一名！
tournament_is_over = 比赛已结束。
round_robin_has_started = 这场循环赛已经开始，你只能观战。
entries_are_closed = 报名已关闭。
name_not_available = 这个名字已被使用或不可用，你现在叫 { $name }。
you_were_removed = 主持人已将你移出这场比赛。
you_have_left = 你已退出比赛。
leave = 退出
next_tournament = 下一场比赛

start = 开始
finish_now = 立即结束
prolong_wait = 再等一会儿
end_wait = 不再等待
run_again = 再办一场
manage = 管理
add_computer = 添加电脑选手
entrant = 选手
choose_entrant = 请选择…
remove = 移出
close_entries = 关闭报名
open_entries = 开放报名
play_too = 我也参赛
withdraw_as = 退出比赛（{ $name }）
projector_view = 打开投影画面
download_report = 下载报告
delete_tournament = 删除比赛
really_start = 已离开：{ $names }。回来之前不会安排对局。仍要开始吗？
confirm_start = 确定开始
really_end_wait = 不再等待吗？缺席选手剩下的对局将立即按弃权处理。
confirm_end_wait = 确定不等
really_finish = 要立即结束吗？正在进行的对局将不计入成绩。
confirm_finish = 确定结束
really_remove = 要移出 { $name } 吗？这位选手将退出排名，未完成的对局判负，且不能再加入。
really_remove_from_final_standings =
    要移出 { $name } 吗？这位选手不能再加入，排在后面的选手名次都会上升。
confirm_removal = 确定移出
rename_entrant = 要重命名 { $name } 吗？留空则自动生成名字。
new_name = 新名字
really_delete_tournament = 要删除这场比赛及其中所有的对局和名字吗？删除后无法恢复。
confirm_deletion = 确定删除
tournament_deleted = 比赛已删除。

error_no_such_tournament = 找不到这个邀请码对应的比赛，可能已被主持人删除。
error_not_the_host = 只有比赛的主持人才能这样做。
error_tournament_full = 这场比赛人数已满，不过你可以观战。
error_no_room_for_computer = 不能再添加电脑选手了：比赛人数已满，或已有 { $most } 个电脑选手。
error_needs_two = 至少要有两名选手才能开始。请等人加入，或在“管理”中添加电脑选手。
error_nobody_chosen = 请先选择一位选手。
error_name_of_computer = 这个名字和电脑的太像，请换一个。

## A shared device. A child of eight reads these.

holder_label = 谁在下棋
holder_unnamed = 卡片主人
not_you = 不是你？
idle_question = { $name }，还是你吗？
idle_answer = 对，我是 { $name }
who_is_next = 下一个是谁？
card_scan_or_type = 用相机扫一扫你的卡片，或输入卡片上的号码。
card_example = ABCD 2345 EFGH 6789
card_has_ended = 这张卡片不能用了。请找老师要一张新的。
card_needs_storage = 这个浏览器的存储空间被禁用或已满，没法让你保持登录。
work_too_large = 你的机器人代码太长，无法传到其他设备，只会保留在这台设备上。
bot_from_other_device = 在另一台设备上写的代码：
go_on_without_card = 不用卡片，直接玩
from_your_class = 班级消息
class_tournament_invitation = 加入你们班的比赛
set_lesson_invitation = 你要学的课：{ $lesson }
set_lesson_done = 这一课学完啦：{ $lesson }
join_class = 加入这个班级
join_class_terms = 老师能看到你的名字、课程和对局。只有老师选择显示，同学才能看到你的名字。
class_is_closed = 这个班级没有开放加入。请找这个班的老师要一张卡片。
your_card = 你的卡片
your_card_lead = 用它可以在任何设备上登录。

## A class, for its teacher

class = 班级
classes = 班级
classes_lead = 给每位学生发一张卡片，就能看到谁学会了什么。不需要密码，也不需要电子邮箱。
new_class = 新建班级
class_name = 班级名称
class_name_missing = 请给班级起个名字。
class_list = 学生名单
class_list_help = 从电子表格中粘贴一列，或每行输入一个名字。
class_list_problem = “{ $name }”：{ $cause }
pupil_count = { $count } 名学生
create_class = 创建班级
class_open = 允许学生通过链接加入
class_open_about = 任何拿到链接的人都能添加自己的名字并领取卡片。
class_link = 班级链接
class_code = 也可以让学生在菜单中输入邀请码 { $code }。
class_access = 加入方式与名字
class_shows_names = 向全班显示真实姓名
class_shows_names_about = 开启后，比赛中和投影画面上都会显示真实姓名，且任何人都不能通过链接加入。
class_cards = 卡片
class_cards_lead = 请现在打印并剪开。点“完成”后，这些卡片就不能再显示，只能更换。
teachers_card = 教师卡片
teachers_card_terms = 请勿交给别人：它能打开你的所有班级。
teachers_card_about = 用你自己的卡片，可以在任何其他浏览器中打开你的班级。
replace_teachers_card = 更换教师卡片
replace_teachers_card_warning = 你以前的卡片将失效。请确保没有学生能看到这个屏幕。
unused_cards = 有 { $count } 张卡片还没用过。
replace_unused_cards = 更换未用过的卡片
replace_unused_cards_warning = 你会得到一页可打印的新卡片，这些学生以前的卡片将失效。
confirm_new_cards = 显示新卡片
class_progress = 进度
class_pupils = 学生
class_pupils_help = 要重命名、移出学生或发新卡片，请在“进度”中点该学生的名字。
add_pupils = 添加这些学生
pupils_left_out = 有 { $count } 个名字班级里已经有了，因此没有添加。可以加上学号等来区分同名的学生。
class_nobody_has_begun = 还没有人开始学习课程。
class_should_practise = 接下来练习“{ $lesson }”：{ $total } 名学生中有 { $count } 名需要练习。
class_nothing_is_left = 已开始学习的学生都独立完成了全部课程。
set_lesson = 布置课程
no_set_lesson = 不布置
class_grid_note = 数字是在班级比赛中的失误次数。点名字可查看该学生的对局。
start_class_tournament = 发起比赛
open_class_tournament = 打开比赛
other_tournament_settings = 其他设置
class_tournament_lead = 比赛会出现在你的学生的屏幕上，只有他们能加入。
class_tournaments = 比赛
class_has_no_tournaments = 班级举行第一场比赛后，这里就会有排名。
back_to_class = 返回班级
pupil_plays_as = 在比赛中的名字是 { $name }。
pupil_online_games = 联机对局
pupil_local_games = 单机对局
pupil_has_no_games = 还没有对局。
replace_pupils_card = 更换卡片
replace_pupils_card_warning = 旧卡片将失效，{ $name } 会在所有设备上退出登录。学习记录会保留。
remove_pupil_warning = 这会删除 { $name } 的名字、进度、存档和机器人，并让其卡片失效。此操作无法撤销。
pupil_removed = 已移出这名学生。
delete_class = 删除班级
delete_class_warning = 这会删除班级的比赛，以及每位学生的名字、卡片、进度、存档和机器人。此操作无法撤销。
class_deleted = 班级已删除。
error_no_such_class = 找不到这个邀请码对应的班级，可能已被老师删除。
error_no_such_pupil = 这个班级里没有这名学生。
error_not_the_teacher = 只有这个班级的老师才能这样做。
error_class_full = 一个班级最多有 { $most } 名学生。
error_too_many_classes = 你已有 { $most } 个班级，达到了上限；请先删除一个。
error_tournament_of_class = 只有本班学生才能加入这场比赛。请先使用你的卡片。
error_too_many_cards = 这个网络上尝试卡片的次数太多了。请检查号码，然后再试一次。

## The workshop

workshop_lead = 机器人就是一个函数：它接收当前局面，返回一个格子。改一改，再检查一下吧。
bot_examples = 从示例开始
bot_example_random = 随机
bot_example_win_or_block = 能赢就赢，否则就挡
bot_example_minimax = 待补全的极小化极大算法
really_replace_code = 要用这个示例替换你的代码吗？
confirm_replacement = 确定替换
bot_code = 你的机器人代码
bot_editor_keys = 按 Tab 缩进。要离开编辑器，请先按 Esc，再按 Tab。
redo = 重做
nothing_typed_to_undo = 没有可撤销的操作。
nothing_to_redo = 没有可重做的操作。
bot_code_at_risk = 存储空间被禁用或已满，关闭标签页后代码就会丢失。想保留的话，请下载代码。
bot_console = 控制台
bot_console_is_empty = 机器人传给 console.log 的内容会显示在这里。

bot_check = 检查
bot_play = 和它下
bot_watch = 看它下
bot_watch_against = 它的对手
bot_stop = 停止
bot_is_idle = 检查一下，或点一个格子。
bot_is_being_checked = 正在检查…
bot_progress = 已检查的局面
bot_checked_so_far = { $asked } / { $count }
bot_turn = 轮到你的机器人（{ $mark }）
bot_wins = 你的机器人赢了！
bot_did_not_start = 你的机器人无法启动。
bot_stopped_here = 你的机器人（{ $mark }）在这里出错了。
bot_no_game_on = 点“和它下”开始一局。

bot_unavailable = 页面中运行机器人的部分无法启动。请检查网络后刷新页面，或更新浏览器。
bot_threw = 你的代码出错了：{ $error }
bot_threw_on_line = 第 { $line } 行：{ $error }
bot_go_to_line = 跳到第 { $line } 行
bot_has_no_choose = 你的代码里没有名为 choose 的函数。它应该这样开头：{ $example }
bot_too_slow = 你的机器人 { $seconds } 秒都没有给出答案，已被停止。请看看是否有死循环，或减小搜索深度。
bot_returned_nothing = 你的机器人没有返回任何值。请确认 choose 的每个分支都以 return 结束。
bot_returned_no_number = 你的机器人返回了 { $value }，这不是格子编号。请返回一个整数，例如 5。
bot_bad_square = 你的机器人返回了 { $number }。{ $cause }请返回 game.legal 中的一个数。
bot_counts_from_zero = 如果你是从 0 开始给格子编号的，请加 1。

bot_report_all = { $mistakes ->
    [0] 全部 { $positions } 个局面都没有失误。你的机器人下得很完美！
   *[other] { $positions } 个局面中有 { $count } 次失误
  }
bot_report_sample = { $mistakes ->
    [0] { $positions } 个已有定论的局面中没有失误
   *[other] { $positions } 个已有定论的局面中有 { $count } 次失误
  }
bot_findings = 检查结果
flaw_made_line = 自己连成了一线
flaw_missed_win = 错过了获胜机会
flaw_did_not_block = 没有挡住对手
flaw_allowed_fork = 让对手能做双杀
flaw_allowed_forced_win = 让对手能够必胜
bot_square = { $number }（{ $name }）
bot_took = 在最简单的一例中，你的机器人（{ $mark }）下在了 { $square } 号格。
bot_then_wins = 接着 { $mark } 下 { $square } 号格就赢了。
bot_then_forks = 接着 { $mark } 下 { $square } 号格，就有两条线都只差一步了。
bot_then_forces_win = 接着 { $mark } 下 { $square } 号格，就有了必胜的下法。
bot_better_was = 更好的下法：{ $hint }
bot_better = 更好
bot_played = 你的机器人
bot_shortest_loss = 输得最快的一局
bot_loss_length = { $count } 步
bot_loses_so = 你的机器人用 { $mark } 会输掉这一局，棋步已按顺序标号。想赢它，就依次下这些格子：{ $squares }。
bot_report_is_outdated = 检查之后你又改了代码。请再检查一次。
bot_unbeaten = 即便如此，只要它的下法和这次一样，从空棋盘开始就没人能赢它。

bot_online = 联机对战
bot_online_lead = 让你的机器人参加比赛或加入朋友的对局。它下棋时，请不要离开这个页面。
bot_name = 机器人的名字
bot_default_name = 机器人
bot_enter = 加入
bot_code_missing = 请输入比赛或朋友对局的邀请码。
bot_unknown_code = 找不到这个邀请码对应的对局或比赛。
bot_seat_taken = 那局棋已经有两位玩家了。
bot_was_removed = 主持人已将你的机器人移出这场比赛。
bot_round_robin_has_started = 这场循环赛已经开始，你的机器人没赶上。
bot_is_entering = 正在加入…
bot_waits_for_start = 你的机器人已加入，名字是“{ $name }”。正在等主持人开始比赛。
bot_waits_for_game = { $name } 正在等待下一局。
bot_plays_against = 你的机器人用 { $mark }，对手是 { $name }。
bot_offers_rematch = 你的机器人已准备好再来一局。
bot_gets_no_rematch = 对手不再下了。
bot_has_left = 你的机器人已退出。
tally = { $wins } 胜 { $draws } 平 { $losses } 负
bot_watch_online = 在新标签页中观战
bot_use_changes = 应用我的修改
bot_changes_used = 从下一步起，你的机器人会使用修改后的代码。

bot_help = { $game } 里有什么
bot_help_board = 从上到下的各行，例如 ["O.X", ".O.", "..."]
bot_help_legal = 可以下的格子。从 1 开始，逐行编号。
bot_help_mark = 你的机器人用的棋子，"X" 或 "O"
bot_help_moves = 到目前为止下过的格子，按顺序排列
bot_help_rules = 玩法类型，以及棋盘的宽度、高度和连线长度
bot_other_languages = 在终端里，可以用任何语言编写机器人：{ $command }
api_reference = API 参考文档

## Saving a game

game_saved = 对局已保存。
game_saved_here = 对局已保存在本机，稍后会发送到服务器。
save_at_risk = 存储空间被禁用或已满，关闭标签页后存档就会丢失。想保留的话，请到“读档”中下载。
save_deleted_elsewhere = 那个存档已在其他设备上被删除。
save_owner_signed_out = 还没来得及发送，这个浏览器就已退出登录。新存档会留在“读档”中，可以下载。
save_not_delivered = 本机上有一个存档无法发送到服务器。{ $cause }

## The list of saves

back_to_the_game = 返回对局
no_saves = 还没有存档。在任何对局中点“更多”，再点“保存”。
upload_a_save = 上传存档
upload_kept_here = 存档已保存在本机，稍后会发送到服务器。
save_uploaded = 存档已上传。
file_not_opened = 无法打开这个文件。
file_not_loaded = 无法读取这个文件。{ $cause }
upload_who_is_next = 这个局面轮到谁下？
upload_next = 轮到 { $mark }
upload_example = 一个完整的存档是这样的：
upload_rules = “rules”可以是 { $names } 之一，也可以是任意棋盘，例如 { $example }。
only_on_this_device = 仅在本机
not_sent_yet = 尚未发送
resume_as = 我的棋子
resume_side_to_move = { $mark }（先下）
resume_on_this_device = 在本机下
resume_against_computer = 和电脑下
resume_online = 联机下
save_name = 名称
rename = 重命名
download = 下载
download_refused = 浏览器不允许这次下载。
delete = 删除
deleted = 已删除“{ $name }”。
restore = 恢复

## Another device

devices_lead = 用同步码可以和另一个浏览器共用你的名字、联机对局、存档和进度。和电脑下的对局以及双人对战会留在原来的设备上；想带走的话，请先保存。
devices_here = 在你常用的设备上
devices_code_terms = 同步码 10 分钟内有效，只能用一次。任何人输入它，都能以你的身份下棋。
devices_show_code = 显示同步码
devices_host_warning = 你在主办比赛，看到同步码的人都能接管它。这个屏幕已经停止投影了吗？
devices_confirm_code = 确定显示
devices_code_used = 同步码已被使用。如果不是你本人，请点下面的“{ $button }”。
devices_there = 在另一台设备上
devices_code = 同步码
devices_code_example = ABCD 2345 EFGH
devices_code_missing = 请输入另一台设备上显示的同步码。
devices_use_code = 使用
devices_earlier_is_kept = 那台设备原有的内容会保留，可以在这个页面切换回去。
devices_switch_back = 切换到之前的对局
devices_arrived = 你的联机对局和存档已同步到这里。在另一台设备上下的、没有保存的对局仍留在那里。
devices_no_room = 这个浏览器的存储空间已满，无法保留现有的对局和存档，所以没有做任何更改。
devices_for_this_tab = 你的联机对局和存档已同步到这里，但只能保留到标签页关闭：存储空间被禁用或已满。
devices_switched = 已切换到本机之前的对局和存档。
card_title = 可长期保存的卡片
card_terms = 卡片是长期有效的同步码。即使这个浏览器没了，也能用它在任何浏览器中回来。任何人拿到它，都能以你的身份下棋。
card_get = 领取卡片
card_get_first = 先领取卡片
card_replaces = 你已经有一张卡片，领取新卡片会让它失效。
card_confirm = 显示新卡片
card_instructions = 扫描二维码，或打开 { $address } 输入卡片上的号码。
card_shown_once = 卡片只显示这一次，请打印、复制或拍照保存。
card_print = 打印
card_link = 卡片链接
card_for_host = 没有卡片的话，只有这个浏览器能管理你的比赛。
card_use_title = 使用你的卡片
card_use_terms = 这会把卡片对应的联机对局、存档和进度带到这个浏览器。请只使用你自己的卡片。
card_earlier_is_kept = 这个浏览器现有的内容会保留，你可以再切换回来。
card_still_works = 你的卡片仍然有效；如果别人可能拿到了它，请领取新卡片。
card_may_have_ended = 你以前的卡片可能已失效，请重试，直到显示新卡片。
sign_out_title = 停止同步
other_devices = 你还在另外 { $count } 台设备上登录。
sign_out_terms = 退出登录的设备将不再保留你的名字、联机对局、存档和进度。
sign_out_here = 本机退出登录
sign_out_elsewhere = 让其他设备退出登录
sign_out = 退出登录
sign_out_keeps_all = 你的联机对局和存档会保留在你的另外 { $count } 台设备上。
sign_out_loses_all = 其他设备上都没有你的联机对局和存档，退出登录后它们将永久丢失。
sign_out_may_lose_all = 如果其他设备上没有你的联机对局和存档，退出登录后它们将永久丢失。
sign_out_needs_card = 其他设备上都没有你的联机对局和存档，只有用卡片才能找回它们。
sign_out_alternatives = 你的名字和存档会留在服务器上。请留下找回它们的办法，或者让服务器删除它们。
signed_out_here = 这个浏览器已退出登录。
signed_out_here_only = 这个浏览器已退出登录，但在连上服务器之前，它的密钥仍然有效。请在联网后再打开一次本页面。
signed_out_elsewhere = 其他设备都已退出登录。

## Privacy

privacy_lead = 没有账号、广告或跟踪器，也不会向其他网站发送任何内容。
privacy_server_title = 在此服务器上
privacy_server = 你的联机对局、比赛和存档，以及其中输入的名字；有了其中任何一项后，还有你的进度。拥有对局或比赛链接的人都能查看。它们会一直保留，直到服务器所有者将其删除，例如在过旧之后。
privacy_classes = 对于班级，服务器会保存每位学生的名字、进度、对局和机器人，供学生本人和老师使用。只有老师选择显示，同学才能看到名字。
privacy_browser_title = 在此浏览器中
privacy_browser = 你的名字和语言、联机对局的密钥、在此设备上下的对局、你的进度和你的机器人。名字、语言和密钥也存放在 Cookie 中。清除此网站的数据即可全部删除。
privacy_licences = 许可证
forget_title = 抹去我的信息
forget_terms = 服务器将删除你的存档和进度，并把你和你的机器人的名字从所有对局、比赛和存档中移除。你的所有设备都将退出登录，卡片也将失效。此浏览器中的对局、战绩、进度和机器人将被清除。
forget_classes = 如果你是学生，将退出班级；如果你是老师，你的班级及其中所有学生的信息都将被删除。
forget_out_of_reach = 无法清除的有：已下载的文件、打印的卡片、别人自己输入或复制到其设备上的内容、此浏览器的历史记录，以及服务器的备份。你的其他设备会在下次打开本页面时移除你的名字。
forget_warning = 此操作无法撤销。你将放弃所有未完成的联机对局，你主办的比赛也将结束。
forget_earlier = 同时抹去以前在此浏览器下棋的 { $name }
forget_earlier_unnamed = 同时抹去以前在此浏览器下棋的一位未命名玩家
forget_just_signed_out = 我刚在这里退出登录；同时抹去那位玩家
forget_me = 忘记我
forget_for_good = 永久忘记我
forget_done = 已完成。不再保留你的任何名字或存档。
forget_done_here = 已完成。此浏览器未登录服务器，也不再保留你的任何名字或存档。
forget_signed_out = 此浏览器已清除，但它之前已退出登录，所以服务器上没有任何改动。请使用你的卡片或其他设备来操作。

## Refusals, whether the page's own or the server's

error_unreachable = 连不上服务器，请检查网络。
error_unreadable = 页面版本过旧，无法读取服务器发来的内容。请刷新以获取最新版本。
error_unavailable = 服务器暂时无法处理，请稍后再试。
error_internal = 服务器出了故障，原因记录在它的日志里。
error_other = 服务器拒绝了这个请求：{ $detail }。
error_unauthorized = 服务器已无法识别这位玩家。
error_signed_out = 这个浏览器已被退出登录，不再保留那位玩家的对局和存档。
error_not_a_player = 你不是这局棋的玩家。
error_no_such_game = 找不到这个邀请码对应的对局。它可能已被删除；邀请也会在 7 天后失效。
error_malformed_code = 邀请码不对：它由 8 位字母和数字组成，不含 0、1、I、L 和 O。
error_no_such_transfer = 同步码输错了、已经用过，或已超过 10 分钟。
error_no_such_card = 卡片号码输错了，或者卡片已被更换或抹去。
error_not_started = 对局还没开始。
error_already_started = 对方已经加入了。
error_not_finished = 这局棋还没下完。
error_game_over = 对局已结束。
error_game_full = 别人先一步加入了，所以你正在观战。
error_watching = 你正在观战这局棋。
error_not_your_turn = 还没轮到你。
error_stale_move = 这步棋送达之前，局面已经变了。
error_illegal_move = 那个格子现在不能下。
error_no_such_square = 没有 { $number } 号格：格子编号是 1 到 { $squares }。
error_no_such_coordinate = 这个棋盘上没有 { $name } 号格。
error_square_taken = { $square } 号格已经有棋子了。
error_wrong_board = { $square } 号格不在现在能下的小棋盘上。
error_too_early = 现在还不能申请判胜。
error_move_before_asking = 请先下一步棋，再提出请求。
error_no_offer = 那个请求已经失效了。
error_offer_open = 还有一个请求需要先答复。
error_too_many_offers = 你在本局提出这种请求的次数已达上限。
error_turned_off = 这个服务器已关闭该功能。
error_too_many_saves = 你已有 { $most } 个存档，达到了上限；请先删除一个。
error_too_many_guests = 来自你的网络地址的新访客太多了，请 { $seconds } 秒后再试。
error_too_many_games = 来自你的网络地址的新对局太多了，请 { $seconds } 秒后再试。
error_too_many_uploads = 来自你的网络地址的存档太多了，请 { $seconds } 秒后再试。
error_too_many_requests = 来自你的网络地址的请求太多了，请 { $seconds } 秒后再试。
error_name_too_long = 名字最多 { $most } 个字符，这个名字有 { $length } 个。
error_name_control = 名字不能包含换行符或控制字符，这个名字里有 { $character }。
error_name_blank = 名字不能为空。

## What is wrong with a save file

save_error_too_large = 文件超过了 64 KiB，对存档来说太大了。
save_error_encoding = 文件不是 UTF-8 文本，也不是带字节顺序标记的 UTF-16 文本。
save_error_empty = 文件是空的。
save_error_syntax = 文件不是 JSON：{ $detail }。
save_error_not_a_row = 第 { $line } 行的 { $quoted } 不是棋盘的一行。
save_error_too_short = 内容太短，构不成一个棋盘。
save_error_several_blocks = 文件里有多个代码块：请只保留含有存档的那一个。
save_error_not_an_object = 存档应是一个棋盘，或一个带有“board”的 JSON 对象。
save_error_format = “format”必须是不小于 1 的整数。
save_error_newer_format = “format”是 { $found }，来自更新版本的游戏；当前版本最高只支持 { $newest }。
save_error_board_missing = 缺少“board”：它是由各行组成的列表，例如 ["O.X", ".O.", "..."]。
save_error_board_not_rows = “board”必须是由各行组成的列表，例如 ["O.X", ".O.", "..."]。
save_error_row_count = “board”必须有 { $expected } 行，而不是 { $found } 行，除非“rules”指定了别的大小。
save_error_row_length = “board”的第 { $row } 行必须有 { $expected } 格，而不是 { $found } 格，除非“rules”指定了别的大小。
save_error_square_count = “board”必须有 { $expected } 格，而不是 { $found } 格，除非“rules”指定了别的大小。
save_error_unknown_square = “board”的第 { $row } 行有 { $quoted }，但格子只能是 X、O 或英文句点。
save_error_unclear_number = “board”里有数字 { $number }，分不清是 X、O 还是空的格子：请写成 X、O 或英文句点。
save_error_turn_missing = 缺少“turn”：它表示轮到谁下，例如 {"{"}"player": 1, "mark": "X"{"}"}。
save_error_turn_unsettled = 下一步可能轮到 X，也可能轮到 O：请加上“turn”，例如 {"{"}"board": …, "turn": "X"{"}"}。
save_error_turn_not_an_object = “turn”必须是 "X"、"O" 或一个对象，例如 {"{"}"player": 1, "mark": "X"{"}"}。
save_error_turn_player = “turn.player”必须是数字 1 或 2。
save_error_turn_mark = “turn.mark”必须是 "X" 或 "O"。
save_error_moves_missing = 缺少“moves”，终极井字棋的存档必须有这一项。
save_error_moves_not_numbers = “moves”必须是由格子编号组成的列表。
save_error_illegal_move = “moves”中的第 { $number } 步不能这样下。{ $cause }
save_error_moves_disagree = { $by_moves ->
    [none] 按“moves”和“turn”，{ $square } 号格应是空的，但在“board”中是 { $on_board }。
   *[other] { $on_board ->
        [none] 按“moves”和“turn”，{ $square } 号格应是 { $by_moves }，但在“board”中是空的。
       *[other] 按“moves”和“turn”，{ $square } 号格应是 { $by_moves }，但在“board”中是 { $on_board }。
      }
  }
save_error_uneven_counts = “board”里有 { $of_next } 个 { $next } 和 { $of_previous } 个 { $previous }，但双方是轮流下的。
save_error_wrong_turn = “board”里有 { $of_next } 个 { $next } 和 { $of_previous } 个 { $previous }，所以“turn”应是 { $previous }，而不是 { $next }。
save_error_both_have_lines = X 和 O 都连成了一线，但只要有一方连成，对局就结束了。
save_error_move_after_line = { $next } 已连成一线，对局本该结束，但最后一步却是 { $previous } 下的。
save_error_separate_lines = { $mark } 的几条线不可能由同一步连成，而连成第一条线时对局就结束了。
save_error_name_not_text = “name”必须是文本。
save_error_players_not_two = “players”必须是包含两项的列表。
save_error_player_not_an_object = “players”中的每一项都必须是对象，例如 {"{"}"name": "Ann"{"}"}。
save_error_two_computers = “players”中只能有一个是电脑。
save_error_unknown_level = 无法识别“computer”：难度必须是 { $levels } 之一。
save_error_rules_not_an_object = “rules”必须是一个对象。
save_error_rules_name = “rules”必须是一个对象，或 { $names } 之一。
save_error_rules_kind = 规则中的“kind”必须是 "grid" 或 "ultimate"。
save_error_rules_field = “rules”里有未知字段 { $quoted }；这种玩法可用的字段是 { $known }。
save_error_rules_misere = 规则中的“misere”必须是 true 或 false。
save_error_rules_number = 规则中的“{ $field }”必须是 { $least } 到 { $most } 之间的整数。
save_error_rules_range = 规则中的“{ $field }”必须在 { $least } 到 { $most } 之间，不能是 { $value }。

## The spreadsheets of tournaments and classes, which the server writes

sheet_generated_name = 比赛中的名字
sheet_mistake = 失误
sheet_times = 次数
sheet_made_by = 犯此失误的人数
sheet_lesson = 课程
sheet_opponent = 对手
sheet_game = 对局
sheet_ending = 结束方式
sheet_reason = { $reason ->
    [agreed] 协议平局
    [resigned] 认输
    [timeout] 超时
    [forfeit] 弃权
    [aborted] 作废
   *[other] 下完
  }
sheet_open = 打开
sheet_too_many_games = 对局太多，无法在此列出。
