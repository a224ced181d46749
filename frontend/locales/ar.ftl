### Modern Standard Arabic. Made by an AI model from en.ftl, and not yet read by a native speaker.
### docs/translating.md says how to correct it.

## This language

language_name = العربية
language_direction = rtl

## The first paint and link previews, which `index.html` shows before the wasm runs

html_description = العب مع الحاسوب أو مع صديق. بلا حسابات وبلا إعلانات.
html_invite_title = العب معي إكس أو
html_preview = ابدأ في ثوانٍ. بلا حساب ولا إعلانات ولا تثبيت.
html_needs_scripts = تحتاج هذه اللعبة إلى JavaScript وWebAssembly.
html_cannot_start = تعذّر تشغيل اللعبة
html_cannot_start_advice = تحقّق من اتصالك وحدّث الصفحة.
html_slow_start = التحميل بطيء. انتظر قليلًا، أو تحقّق من اتصالك وحدّث الصفحة.
html_unfit_browser = هذا المتصفح لا يستطيع تشغيل اللعبة
html_unfit_browser_advice = تحتاج اللعبة إلى Chrome 108 أو Firefox 115 أو Safari 16.4 أو أحدث، مع تفعيل WebAssembly. حدّث هذا المتصفح أو استخدم غيره.

## Shared by several screens

app_name = إكس أو
page_title = { $subject } · إكس أو
two_sentences = { $first } { $second }
two_facts = { $first } · { $second }
two_names = { $first }، { $second }
decimal = { $whole }.{ $fraction }
verbatim = { $text }
# No direction marks here or in any name_* message: these are stored in names.
versus = { $one } ضد { $two }
notices = الرسائل
menu = القائمة
back = رجوع
cancel = إلغاء
loading = جارٍ التحميل…
waiting_for_server = بانتظار الخادم…
try_again = حاول مجددًا
reload = تحديث الصفحة
show_more = عرض المزيد
your_name = اسمك
optional = اختياري
out_of_reach = تعذّر الاتصال
out_of_date = إصدار قديم
game_unreadable = هذه الصفحة قديمة ولا تستطيع قراءة هذه المباراة. حدّثها لتحصل على أحدث إصدار.
screen_not_loaded = تعذّر تحميل هذه الشاشة. تحقّق من اتصالك، أو حدّث الصفحة إن صدر تحديث للعبة.
list_out_of_reach = تعذّر الاتصال بالخادم. ما زالت المباريات على هذا الجهاز متاحة.
not_found = غير موجود
no_such_page = لا توجد صفحة بهذا العنوان.

## Home

play_the_computer = العب مع الحاسوب
two_players = لاعبان
play_a_friend = مع صديق عبر الإنترنت
quick_match = مباراة سريعة
history = السجل
history_and_saves = السجل والمحفوظات
teaching_and_bots = التعليم والروبوتات
settings = الإعدادات
analyse = تحليل
load_a_game = تحميل مباراة
run_a_tournament = تنظيم بطولة
use_another_device = استخدام جهاز آخر
devices_about = انقل مبارياتك وتقدّمك إلى متصفح آخر، أو احصل على بطاقة، أو سجّل الخروج.
privacy = الخصوصية
write_a_bot = برمجة روبوت
workshop_about = برمج لاعبًا في خمسة أسطر، وانظر أين يخطئ.
learn = تعلّم
daily_puzzle = لغز اليوم
language = اللغة
language_not_loaded = تعذّر تحميل هذه اللغة. تحقّق من اتصالك أو حدّث الصفحة.
translation_is_model_made = أعدّ هذه الترجمة نموذج ذكاء اصطناعي، وقد تحتوي على أخطاء.
sound = الصوت
sound_about = نغمة لكل حركة ونتيجة.
game_code = رمز المباراة
game_code_example = ABCD 2345
game_code_missing = اكتب الرمز الظاهر عند صديقك.
open_game = فتح
setup_game = اللعبة
setup_line_too_long = لا يمكن أن يكون الخط أطول من أطول ضلع في اللوحة.
live_board_invitation = اختر مربعًا لتلعب مع الحاسوب.
match_me_about = يتكيّف الحاسوب مع الطفل أو المبتدئ.
options = الخيارات: { $choices }
options_i_start = أنا أبدأ
options_they_start = المنافس يبدأ
options_my_mark = علامتي { $mark }

## Names that the game gives

name_player = اللاعب { $number }
name_computer = الحاسوب
name_computer_at_level = الحاسوب ({ $level })
name_save = مباراة محفوظة

## Names that the server gives

name_generated = { $animal } { $adjective }
name_gender = { $animal ->
    [Alpaca] feminine
    [Caribou] feminine
    [Dove] feminine
    [Firefly] feminine
    [Gazelle] feminine
    [Gecko] feminine
    [Oryx] feminine
    [Osprey] feminine
    [Owl] feminine
    [Puffin] feminine
    [Swan] feminine
   *[other] masculine
  }
name_adjective = { $gender ->
    [feminine] { $adjective ->
        [Agile] رشيقة
        [Amber] عسلية
        [Bold] جريئة
        [Brave] شجاعة
        [Breezy] منطلقة
        [Bright] لامعة
        [Brisk] نشيطة
        [Calm] هادئة
        [Cheery] بشوشة
        [Clever] ذكية
        [Cosmic] كونية
        [Curious] مستكشفة
        [Daring] مغامرة
        [Dashing] أنيقة
        [Eager] متحمسة
        [Gallant] شهمة
        [Gentle] وديعة
        [Golden] ذهبية
        [Happy] سعيدة
        [Hardy] صامدة
        [Hopeful] متفائلة
        [Jolly] مرحة
        [Joyful] مبتهجة
        [Keen] مجتهدة
        [Kind] لطيفة
        [Lively] حيوية
        [Loyal] مخلصة
        [Lucky] محظوظة
        [Merry] مبتسمة
        [Mighty] قوية
        [Nimble] ماهرة
        [Noble] نبيلة
        [Patient] صابرة
        [Playful] ودودة
        [Plucky] طموحة
        [Polite] مهذبة
        [Quick] سريعة
        [Radiant] متألقة
        [Silver] فضية
        [Sparky] مبدعة
        [Speedy] سبّاقة
        [Starry] ساطعة
        [Steady] واثقة
        [Sunny] مشرقة
        [Swift] بارعة
        [Valiant] باسلة
        [Wise] حكيمة
        [Zesty] موهوبة
       *[other] {""}
      }
   *[other] { $adjective ->
        [Agile] رشيق
        [Amber] عسلي
        [Bold] جريء
        [Brave] شجاع
        [Breezy] منطلق
        [Bright] لامع
        [Brisk] نشيط
        [Calm] هادئ
        [Cheery] بشوش
        [Clever] ذكي
        [Cosmic] كوني
        [Curious] مستكشف
        [Daring] مغامر
        [Dashing] أنيق
        [Eager] متحمس
        [Gallant] شهم
        [Gentle] وديع
        [Golden] ذهبي
        [Happy] سعيد
        [Hardy] صامد
        [Hopeful] متفائل
        [Jolly] مرح
        [Joyful] مبتهج
        [Keen] مجتهد
        [Kind] لطيف
        [Lively] حيوي
        [Loyal] مخلص
        [Lucky] محظوظ
        [Merry] مبتسم
        [Mighty] قوي
        [Nimble] ماهر
        [Noble] نبيل
        [Patient] صابر
        [Playful] ودود
        [Plucky] طموح
        [Polite] مهذب
        [Quick] سريع
        [Radiant] متألق
        [Silver] فضي
        [Sparky] مبدع
        [Speedy] سبّاق
        [Starry] ساطع
        [Steady] واثق
        [Sunny] مشرق
        [Swift] بارع
        [Valiant] باسل
        [Wise] حكيم
        [Zesty] موهوب
       *[other] {""}
      }
  }
name_animal = { $animal ->
    [Alpaca] لاما
    [Badger] قندس
    [Bobcat] شبل
    [Caribou] رنّة
    [Cheetah] فهد
    [Condor] نورس
    [Crane] كركي
    [Deer] ظبي
    [Dolphin] دلفين
    [Dove] يمامة
    [Eagle] نسر
    [Elk] أيّل
    [Falcon] صقر
    [Finch] حسّون
    [Firefly] يراعة
    [Gazelle] غزالة
    [Gecko] فراشة
    [Hare] أرنب
    [Hawk] باز
    [Heron] بلشون
    [Ibis] هدهد
    [Impala] مُهر
    [Jaguar] جواد
    [Kestrel] شاهين
    [Kiwi] كيوي
    [Koala] كوالا
    [Lark] كروان
    [Leopard] نمر
    [Lion] أسد
    [Lynx] وشق
    [Marten] سمّور
    [Meerkat] سنجاب
    [Ocelot] باندا
    [Oriole] كناري
    [Oryx] مهاة
    [Osprey] نحلة
    [Otter] كنغر
    [Owl] زرافة
    [Penguin] بطريق
    [Plover] سنونو
    [Puffin] حجلة
    [Puma] ليث
    [Quokka] فنك
    [Robin] عندليب
    [Sparrow] شحرور
    [Swan] بجعة
    [Tiger] ببر
    [Wren] حصان
   *[other] {""}
  }

## A game in a list

waiting_game = مباراة بانتظارك
more_waiting = { $count ->
    [zero] و{ $count } مباراة أخرى
    [one] ومباراة أخرى
    [two] ومباراتان أخريان
    [few] و{ $count } مباريات أخرى
    [many] و{ $count } مباراة أخرى
   *[other] و{ $count } مباراة أخرى
  }
open_invite = دعوة مفتوحة
played_online = عبر الإنترنت
played_as_practice = تدريب
level_weakened = { $level }، بقوة أقل
series_score = النتيجة { $one }–{ $two }

## History

no_history = لا مباريات بعد. ستجد هنا كل مباراة تلعبها.
game_deleted = حُذفت المباراة.
online_game_deleted = حُذفت من سجل هذا الجهاز. ما زال رابطها يفتحها.
record = نتائجك
record_won = فوز
record_drawn = تعادل
record_lost = خسارة
record_terms = تُحتسب المباريات الكاملة التي لُعبت بمستوى واحد.
games_evicted = امتلأت مساحة التخزين في هذا المتصفح، فحُذفت مباريات قديمة عددها { $count }. لم تتغيّر نتائجك.

## The games and their rules

game_classic = الكلاسيكية
game_misere = المعكوسة
game_four_by_four = 4×4
game_five_in_a_row = خمسة في صف
game_ultimate = الخارقة
game_custom = مخصّصة
game_grid = {"\u2066"}{ $width }×{ $height }{"\u2069"}، { $line } في صف
game_grid_misere = {"\u2066"}{ $width }×{ $height }{"\u2069"}، { $line } في صف تخسر
goal_grid = من يضع { $line } في صف يفوز.
goal_grid_misere = من يضع { $line } في صف يخسر.
goal_ultimate_line = اكسب ثلاث لوحات صغيرة على خط واحد.
goal_ultimate = كل حركة تحدّد اللوحة الصغيرة التالية.
rules_grid = { $room ->
    [0] العبا بالتناوب على لوحة {"\u2066"}{ $width }×{ $height }{"\u2069"}. يفوز أول من يضع { $line } في صف، أفقيًا أو
        عموديًا أو قطريًا.
   *[other] العبا بالتناوب على لوحة {"\u2066"}{ $width }×{ $height }{"\u2069"}. يفوز أول من يضع { $line } أو أكثر في صف،
        أفقيًا أو عموديًا أو قطريًا.
  }
rules_grid_misere = { $room ->
    [0] العبا بالتناوب على لوحة {"\u2066"}{ $width }×{ $height }{"\u2069"}. يخسر أول من يضع { $line } في صف، أفقيًا أو
        عموديًا أو قطريًا.
   *[other] العبا بالتناوب على لوحة {"\u2066"}{ $width }×{ $height }{"\u2069"}. يخسر أول من يضع { $line } أو أكثر في صف،
        أفقيًا أو عموديًا أو قطريًا.
  }
rules_ultimate =
    اكسب ثلاث لوحات صغيرة على خط واحد. مكان علامتك في اللوحة الصغيرة يرسل منافسك إلى اللوحة التي في المكان نفسه، فإن
    كسبها أحد أو امتلأت لعب حيث يشاء.
level_random = عشوائي
level_casual = عادي
level_sharp = ماهر
level_best = الأقوى
level_match_me = بمستواي

## The options on Home

setup_width = العرض
setup_height = الارتفاع
setup_line = طول الخط
setup_a_line = من يكمل خطًا
setup_line_wins = يفوز
setup_line_loses = يخسر
setup_computer = الحاسوب
setup_who_starts = من يبدأ
setup_either_starts = بالقرعة
setup_i_start = أنا
setup_they_start = المنافس
setup_my_mark = علامتي
setup_either_mark = بالقرعة
setup_quick_match_aside = في المباراة السريعة يبدأ من وصل أولًا، وتُوزَّع العلامتان بالقرعة.
fair_start = بداية عادلة
fair_start_about = ابدأ من افتتاح متكافئ. يتبادل اللاعبان الجانبين في الإعادة. لا يسري على «مباراة سريعة».
fair_start_in_tournament = تبدأ كل مباراة من افتتاح متكافئ.

## The board

board = اللوحة
square_empty = المربع { $square }، فارغ
square_marked = المربع { $square }، فيه { $mark }
square_place = الصف { $row }، العمود { $column }.
square_playable = متاح للعب.
square_not_playable = غير متاح الآن.
square_value = { $value }.
tap_again = اضغط عليه مرة أخرى لتلعب فيه.

## Around the board

mute = كتم الصوت
save = حفظ
load = تحميل
level = المستوى
undo = تراجع
play_again = العب مجددًا
share = مشاركة
keys = المفاتيح
more = المزيد
moves = الحركات
move_number = الحركة { $number }
move_number_mistake = الحركة { $number }، خطأ
next_step_turning_point = انظر ما الذي حسمها
next_step_level = جرّب الآن مستوى «{ $level }»
next_step_ultimate = جرّب الآن «الخارقة»
card_plays = بعلامة { $mark }
card_wins = مرات الفوز:
card_free_seat = مقعد شاغر
card_never_joined = لم ينضم أحد
card_you = أنت
card_online = على اتصال
card_away = بلا اتصال
draws = { $count ->
    [zero] { $count } تعادل
    [one] تعادل واحد
    [two] تعادلان
    [few] { $count } تعادلات
    [many] { $count } تعادلًا
   *[other] { $count } تعادل
  }

status_your_turn = دورك ({ $mark })
status_their_turn = دور { $name } ({ $mark })
status_you_win = لقد فزت!
# Messages about a named player use nouns, since a verb would have to agree with a gender that is not known.
status_they_win = فوز { $name }!
status_you_win_by_forfeit = فزت بغياب الخصم
status_they_win_by_forfeit = فوز { $name } بغياب الخصم
status_draw = تعادل
status_cancelled = أُلغيت هذه المباراة
status_aborted = أُوقفت هذه المباراة
status_waiting_for_player = بانتظار لاعب ثانٍ
status_waiting_for_server = بانتظار الخادم
status_looking_back = عرض حركة سابقة

you_go_first = الحركة الأولى لك، بعلامة { $mark }.
they_go_first = البداية مع { $name }، بعلامة { $mark }.
fair_start_given = العلامات الأربع الأولى افتتاح متكافئ.
you_took_square = أخذت المربع { $square }.
they_took_square = حركة { $name }: المربع { $square }.
next_squares = التالي: المربعات من { $first } إلى { $last }.
you_resigned = لقد استسلمت.
they_resigned = انتهت المباراة باستسلام { $name }.
you_ran_out_of_time = نفد وقتك.
they_ran_out_of_time = نفد وقت { $name }.
you_never_moved = نفد وقتك قبل حركتك الأولى، فلن تُحتسب المباراة.
they_never_moved = نفد وقت { $name } قبل الحركة الأولى، فلن تُحتسب المباراة.
draw_agreed = اتفق اللاعبان على التعادل.
you_made_a_line = لقد أكملت خطًا.
they_made_a_line = اكتمل خط { $name }.

game_at_risk = التخزين محظور أو ممتلئ، لذا ستضيع هذه المباراة عند إغلاق علامة التبويب.
nothing_to_undo = لا توجد حركة للتراجع عنها.
game_was_weakened = لم يستطع الحاسوب اللعب بمستواه، لذا لا تُحسب هذه المباراة.
game_not_on_this_device = هذه المباراة ليست على هذا الجهاز. للعب على جهاز آخر اختر «مع صديق عبر الإنترنت».

## Asking the coach

hint = تلميح
coach = المدرّب
values = التقييم
review = مراجعة
engine_is_late = يستغرق هذا وقتًا أطول من المعتاد…
engine_not_loaded = تعذّر تحميل المدرّب والمستويات القوية؛ تحقّق من اتصالك أو حدّث الصفحة.
engine_stand_in = في هذه الأثناء يلعب الحاسوب بمستوى «عادي».
engine_lacks_weights = يلعب الحاسوب هذه اللعبة بمستوى أضعف حتى يتوفر الاتصال.

## The coach

coach_is_thinking = المدرّب يفكّر…
outlook_win = { $moves ->
    [zero] يستطيع { $mark } فرض الفوز في { $moves } حركة.
    [one] يستطيع { $mark } الفوز بالحركة التالية.
    [two] يستطيع { $mark } فرض الفوز في حركتين.
    [few] يستطيع { $mark } فرض الفوز في { $moves } حركات.
    [many] يستطيع { $mark } فرض الفوز في { $moves } حركة.
   *[other] يستطيع { $mark } فرض الفوز في { $moves } حركة.
  }
outlook_win_at_most = يستطيع { $mark } فرض الفوز، وعدد الحركات اللازمة { $moves } على الأكثر.
outlook_win_misere = يستطيع { $winner } بحركته التالية ألا يترك أمام { $loser } مربعًا آمنًا.
outlook_no_safe_square = لم يبقَ أمام { $loser } مربع آمن، لذا يفوز { $winner }.
outlook_draw = مع أفضل لعب تنتهي المباراة بالتعادل.
outlook_even = لا يرى المدرّب أفضلية واضحة لأي طرف.
outlook_estimate = فرصة { $mark } نحو {"\u2066"}{ $percent }%{"\u2069"}.
legend_best = الأفضل
legend_good = جيد
legend_figure = { $brief } = { $meaning }
value_win = { $moves ->
    [zero] فوز في { $moves } حركة
    [one] فوز في حركة
    [two] فوز في حركتين
    [few] فوز في { $moves } حركات
    [many] فوز في { $moves } حركة
   *[other] فوز في { $moves } حركة
  }
value_win_at_most = فوز في { $moves } على الأكثر
value_draw = تعادل
value_loss = { $moves ->
    [zero] خسارة في { $moves } حركة
    [one] خسارة في حركة
    [two] خسارة في حركتين
    [few] خسارة في { $moves } حركات
    [many] خسارة في { $moves } حركة
   *[other] خسارة في { $moves } حركة
  }
value_loss_at_most = خسارة في { $moves } على الأكثر
value_estimate = فرصة {"\u2066"}{ $percent }%{"\u2069"}
value_flat = لا مربع أفضل بوضوح
value_win_brief = ف{ $moves }
value_draw_brief = =
value_loss_brief = خ{ $moves }
value_estimate_brief = { $percent }

hint_wins_now = المربع { $square } يمنحك الفوز الآن.
hint_blocks = المربع { $square } يسدّ خطًا كاد منافسك يكمله.
hint_blocks_and_forks = المربع { $square } يسدّ خطًا ويصنع فخًا: تهديدين معًا.
hint_forks = المربع { $square } يصنع فخًا: تهديدين لا يمكن سدّ إلا واحد منهما.
hint_stops_fork = المربع { $square } يمنع فخًا: لو أخذه منافسك لصنع تهديدين.
hint_forces_reply = المربع { $square } يجبر منافسك على الرد، لأنه يهدّد بالفوز.
hint_avoids_line = المربع { $square } آمن الآن، وهناك مربع آخر يكمل خطك فتخسر.
hint_no_way_out = المربع { $square } يكمل خطك، لكن لم يبقَ أي مربع آمن.
hint_wins_board = بالمربع { $square } تكسب لوحة صغيرة.
hint_leads_to_win = المربع { $square } يوصلك إلى الفوز مهما كان الرد.
hint_holds_draw = المربع { $square } آمن: إذا انتبهت فستتعادل على الأقل.
hint_holds_out = بالمربع { $square } تصمد أطول وقت، لكنك ستخسر إن لم يخطئ منافسك.
hint_looks_best = المربع { $square } يبدو الأفضل في رأي المدرّب.
hint_as_good_as_any = المربع { $square } لا يقل عن غيره في رأي المدرّب.
hint_builds_line = فهو يقوّي الخط المحدَّد.
hint_spoils_line = فهو يقطع الخط المحدَّد.
hint_outlook_win = يمكنك أن تضمن الفوز.
hint_outlook_loss = لكنك ستخسر إن لم يخطئ منافسك.

previous = السابق
next = التالي
done = تم
review_graph = مجريات المباراة
review_summary = الملخّص
review_under_way = المدرّب يراجع المباراة…
review_no_mistakes = لم يجد المدرّب أي خطأ في هذه المباراة.
review_no_other_mistake = هذا هو الخطأ الوحيد.
review_mistakes_of = { $count ->
    [0] لم يقع { $mark } في أي خطأ.
    [zero] وقع { $mark } في { $count } خطأ.
    [one] وقع { $mark } في خطأ واحد.
    [two] وقع { $mark } في خطأين.
    [few] وقع { $mark } في { $count } أخطاء.
    [many] وقع { $mark } في { $count } خطأً.
   *[other] وقع { $mark } في { $count } خطأ.
  }
review_turning_point = الحركة { $number } حسمت المباراة.
review_slipped_away = انقلبت المباراة قرب الحركة { $number }.
review_lost_from_start = كان { $loser } خاسرًا منذ البداية، لأن { $winner } يستطيع فرض الفوز.
review_ahead_from_start = كان { $winner } متقدّمًا كثيرًا منذ البداية.
review_next_mistake = الخطأ التالي
review_better_line = مسار أفضل
review_better_line_is =
    بدلًا من الحركة { $number }، كان بإمكان { $mark } أن يبدأ هذا المسار: {"\u2066"}{ $squares }{"\u2069"}.
line_step = الخطوة { $number } من المسار الأفضل
review_pending = الحركة { $number }: أخذ { $mark } المربع { $square }…
review_already_lost = الحركة { $number }: أخذ { $mark } المربع { $square }، في مباراة بدت خاسرة من قبل.
review_sound = الحركة { $number }: أخذ { $mark } المربع { $square }، ولم يفرّط في شيء.
review_seems_sound = الحركة { $number }: أخذ { $mark } المربع { $square }، ويبدو أنه لم يفرّط في شيء يُذكر.
review_turned_here =
    الحركة { $number }: أخذ { $mark } المربع { $square }. انقلبت المباراة قرب هذه الحركة، وليس السبب حركة بعينها.
review_win_to_draw = الحركة { $number }: أخذ { $mark } المربع { $square }، فتحوّل الفوز إلى تعادل.
review_passed_over_win = الحركة { $number }: أخذ { $mark } المربع { $square }، وفوّت فوزًا فوريًا.
review_win_to_loss = الحركة { $number }: أخذ { $mark } المربع { $square }، فتحوّل الفوز إلى خسارة.
review_draw_to_loss = الحركة { $number }: أخذ { $mark } المربع { $square }، فتحوّل التعادل إلى خسارة.
review_win_may_slip = الحركة { $number }: أخذ { $mark } المربع { $square }، وربما أضاع بذلك فوزًا مضمونًا.
review_loses_by_force = الحركة { $number }: أخذ { $mark } المربع { $square }، فصار بإمكان منافسه فرض الفوز.
review_likely_mistake = الحركة { $number }: أخذ { $mark } المربع { $square }، وهذا خطأ على الأرجح.
review_better = كان المربع { $square } أفضل.

## Share, and the keys

close = إغلاق
share_lead = يفتح هذا الرابط المباراة لأي شخص عند هذه الحركة. الحركات موجودة في الرابط، فلا يُخزَّن شيء على الخادم.
share_link = رابط هذه المباراة
keys_digits = من 1 إلى 9
keys_digits_do = أخذ المربع بهذا الرقم
keys_coordinate = h8
keys_coordinate_does = الانتقال إلى هذا المربع؛ ويمكن كتابة رقمه أيضًا
keys_arrows = الأسهم
keys_arrows_do = التنقّل في اللوحة
keys_enter = Enter
keys_enter_does = أخذ المربع
keys_save = {"\u2066"}-1{"\u2069"}
keys_save_does = حفظ
keys_load = {"\u2066"}-2{"\u2069"}
keys_load_does = تحميل
keys_answers = Y, N
keys_answers_do = بعد المباراة: Y للعب مجددًا، وN للمغادرة
keys_steps = {"\u2066"}← →{"\u2069"}
keys_steps_in_review = التنقّل بين خطوات المراجعة
keys_steps_off_board = التنقّل بين الحركات، إلا إذا كنت على مربع
keys_escape = Esc
keys_escape_in_review = إغلاق المراجعة
keys_escape_on_board = الخروج من المربع أو المراجعة أو الإعداد
keys_help = ?
keys_help_does = عرض هذه المفاتيح

## Analyse

status_mark_to_move = دور { $mark }
status_mark_wins = فاز { $mark }!
status_setting_up = إعداد اللوحة
analysis_lead = العب عن الطرفين. ارجع متى شئت لتجرّب مسارًا آخر.
other_line = مسار آخر: الحركة { $number } في المربع { $square }
other_line_brief = أو { $square }
empty_board = ابدأ بلوحة فارغة
link_damaged = هذا الرابط ناقص أو تالف. اطلبه من جديد وانسخه كاملًا.
play_on_from_here = تابع اللعب من هنا
nothing_to_play_on = انتهت هذه المباراة. ارجع إلى حركة سابقة لتتابع اللعب منها.
set_up = إعداد
set_up_lead = اضغط على مربع لتضع فيه العلامة المختارة، واضغط مرة أخرى لتمسحها.
set_up_pen = وضع { $mark }
set_up_mover = لمن الدور
set_up_clear = مسح الكل
set_up_too_many =
    اللعب بالتناوب، وعلامات { $mark } أكثر من اللازم. امسح { $excess } منها، أو أضف العدد نفسه من { $other }.
set_up_play_after_end = أول خط ينهي المباراة، فلا تصل أي مباراة إلى هذه الوضعية.
set_up_other_mover = للوصول إلى هذه الوضعية، يجب أن يكون { $mark } آخر من لعب.
set_up_no_order = لم يُعثر على ترتيب للحركات يوافق قاعدة اللوحة الصغيرة التالية. تحقّق من العلامات أو الصق الحركات.
paste_moves = لصق الحركات
paste_lead = الحركات بالترتيب، أو سجل Gomocup، أو رابط مشاركة
paste_example = {"\u2066"}h8 i9 j8 …{"\u2069"}
open_psq = فتح ملف {"\u2066"}.psq{"\u2069"}
record_empty = لا توجد حركات هنا. اكتبها بالترتيب، مثل {"\u2066"}h8 i9 j8{"\u2069"}.
record_too_large = الحجم يتجاوز {"\u2066"}64 KiB{"\u2069"}، وهذا كثير على مباراة واحدة.
record_no_such_square = الحركة { $number }، {"\u2066"}{ $quoted }{"\u2069"}، ليست مربعًا في «{ $game }».
record_choose_game = إن كانت المربعات بالأرقام فاختر لعبتها أولًا.
record_other_link = هذا الرابط ليس من زر «مشاركة». إن كان رابط مباراة فافتحه، واضغط «تحليل» بعد انتهائها.
record_illegal = لا يمكن لعب الحركة { $number } في «{ $game }». { $cause }
psq_heading = يجب أن يحدّد السطر الأول لوحة لا يقل ضلعها عن 5 مربعات، مثل {"\u2066"}{ $example }{"\u2069"}.
psq_line = السطر { $line }، {"\u2066"}{ $quoted }{"\u2069"}، ليس عمودًا وصفًا في لوحة السجل.
psq_too_wide =
    مقاس لوحة السجل {"\u2066"}{ $width }×{ $height }{"\u2069"}، ولا تتسع لحركاته أكبر لوحة هنا، وهي
    {"\u2066"}{ $most }×{ $most }{"\u2069"}.
psq_trimmed = مقاس لوحة السجل {"\u2066"}{ $width }×{ $height }{"\u2069"}، لذا حُذفت منها حافة فارغة.
psq_ended_early = للسجل بقية، لكن الحركة { $moves } تكمل هنا خطًا وتنهي المباراة.

## Learn.

learn_lead = ستة دروس قصيرة، وبعدها لن يغلبك أحد.
learn_other_games = ألعاب أكبر
lesson_line = ثلاثة في صف
lesson_block = سدّ الخط
lesson_fork = الفخ
lesson_stop_fork = امنع الفخ
lesson_openings = البدايات
lesson_draw = لا تخسر أبدًا
lesson_progress = الخطوات المكتملة: { $done } من { $count }
lesson_step = الخطوة { $number } من { $count }
lessons = الدروس
next_lesson = الدرس التالي
lesson_done = لقد أنهيت هذا الدرس!
lesson_path_done = تعادلت مع أقوى لاعب. الآن تعرف كيف لا تخسر أبدًا!
lesson_step_with_help = هذا صحيح! والآن جرّب واحدة بلا مساعدة.
lesson_try_another = جرّب أخرى
lesson_not_begun = لم يبدأ
lesson_begun = بدأ
lesson_done_with_help = اكتمل بمساعدة
lesson_done_alone = اكتمل بلا مساعدة
lesson_draw_with_help = تعادل! والآن أعدها بلا مساعدة.

step_line_across = أنت X: ضع ثلاثة في صف.
step_line_down = قد يكون الخط من فوق إلى تحت أيضًا.
step_line_diagonal = قد يمتد الخط من زاوية إلى زاوية.
step_block = عند O اثنان في صف: سدّ خطه!
step_block_gap = انتبه إلى الفراغ في خط O.
step_win_before_block = إذا كنت تستطيع الفوز، فالفوز أهم من السدّ.
step_fork = اصنع فخًا: خطين معًا.
step_fork_find = ابحث عن المربع الذي يلتقي فيه خطان لك.
step_fork_by_block = سدّ الخط واصنع فخًا بحركة واحدة.
step_stop_fork = خذ المربع الذي تلتقي فيه خطوط O.
step_stop_fork_find = ابحث عن فخ O وامنعه.
step_stop_fork_by_side = عند O فخّان: العب على جانب لتجبره على السدّ.
step_stop_fork_by_corner = عند O فخّان مجددًا: خذ زاوية هذه المرة.
step_opening_corner = إذا بدأ O من زاوية، فخذ الوسط.
step_opening_centre = إذا بدأ O من الوسط، فخذ زاوية.
step_opening_side = إذا بدأ O من جانب، فالوسط آمن.
step_opening_punish = أخذت الوسط فلعب O على جانب: يمكنك الفوز الآن.
step_draw_first = أنت تبدأ: لا تدع أقوى لاعب يفوز.
step_draw_after_centre = يبدأ O من الوسط: حافظ على التعادل.
step_draw_after_corner = يبدأ O من زاوية: حافظ على التعادل.
step_ultimate_send = مربعك يحدّد لوحة O: أرسله إلى أعلى اليمين.
step_ultimate_small_board = بثلاثة في صف تكسب لوحة صغيرة.
step_ultimate_send_safely = لا ترسل O إلى لوحة يستطيع أن يكسبها.
step_ultimate_win = بثلاث لوحات صغيرة على خط واحد تفوز بالمباراة.
step_five_line = هنا تحتاج إلى خمسة في صف.
step_five_block = عند O أربعة في صف: سدّ خطه!
step_five_open_four = اصنع صفًا من أربعة، مفتوحًا من الطرفين.
step_five_block_three = أوقف ثلاثة O قبل أن تصبح أربعة.

## Playing a lesson's step or a puzzle

exercise_right = أحسنت!
exercise_finish = { $moves ->
    [zero] جيد! والآن حقّق الفوز في { $moves } حركة.
    [one] جيد! والآن حقّق الفوز.
    [two] جيد! والآن حقّق الفوز في حركتين.
    [few] جيد! والآن حقّق الفوز في { $moves } حركات.
    [many] جيد! والآن حقّق الفوز في { $moves } حركة.
   *[other] جيد! والآن حقّق الفوز في { $moves } حركة.
  }
exercise_finish_misere = { $moves ->
    [zero] جيد! بقيت { $moves } حركة.
    [one] جيد! بقيت حركة واحدة.
    [two] جيد! بقيت حركتان.
    [few] جيد! بقيت { $moves } حركات.
    [many] جيد! بقيت { $moves } حركة.
   *[other] جيد! بقيت { $moves } حركة.
  }
miss_loses = هكذا يستطيع O أن يفوز.
miss_too_slow = { $moves ->
    [zero] هكذا لن تفوز في { $moves } حركة.
    [one] هكذا لن تفوز فورًا.
    [two] هكذا لن تفوز في حركتين.
    [few] هكذا لن تفوز في { $moves } حركات.
    [many] هكذا لن تفوز في { $moves } حركة.
   *[other] هكذا لن تفوز في { $moves } حركة.
  }
miss_other_board = هكذا يذهب O إلى لوحة أخرى.
miss_no_small_board = هكذا لن تكسب لوحة صغيرة.
miss_gives_small_board = هكذا يستطيع O أن يكسب لوحة صغيرة.
exercise_took = أخذ { $mark } المربع { $square }.
exercise_hint = جرّب المربع { $square }.
exercise_not_judged = تعذّر تحميل المدرّب. تحقّق من اتصالك أو حدّث الصفحة.
progress_at_risk = التخزين محظور أو ممتلئ، لذا سيضيع تقدّمك عند إغلاق علامة التبويب.

## Puzzles

more_puzzles = ألغاز أخرى
puzzle_task = { $moves ->
    [zero] أنت X: حقّق الفوز في { $moves } حركة.
    [one] أنت X: حقّق الفوز في حركة واحدة.
    [two] أنت X: حقّق الفوز في حركتين.
    [few] أنت X: حقّق الفوز في { $moves } حركات.
    [many] أنت X: حقّق الفوز في { $moves } حركة.
   *[other] أنت X: حقّق الفوز في { $moves } حركة.
  }
puzzle_task_misere = { $moves ->
    [zero] أنت X: أجبر O على إكمال خط في { $moves } حركة.
    [one] أنت X: أجبر O على إكمال خط في حركة واحدة.
    [two] أنت X: أجبر O على إكمال خط في حركتين.
    [few] أنت X: أجبر O على إكمال خط في { $moves } حركات.
    [many] أنت X: أجبر O على إكمال خط في { $moves } حركة.
   *[other] أنت X: أجبر O على إكمال خط في { $moves } حركة.
  }
puzzle_solved = حللت اللغز!
puzzle_solved_today = حللت اللغز! ينتظرك لغز جديد غدًا.
puzzle_streak = { $days ->
    [zero] السلسلة: { $days } يوم
    [one] السلسلة: يوم واحد
    [two] السلسلة: يومان
    [few] السلسلة: { $days } أيام
    [many] السلسلة: { $days } يومًا
   *[other] السلسلة: { $days } يوم
  }
puzzle_difficulty = الصعوبة
puzzle_easy = سهل
puzzle_medium = متوسط
puzzle_hard = صعب
puzzle_small = صغير
puzzle_number = اللغز { $number } من { $count }
puzzle_set_solved = حللت اللغز! وهو الأخير في هذه المجموعة.
next_puzzle = اللغز التالي
puzzle_result = لغز إكس أو، { $date }: { $tries }
puzzle_result_hard = لغز إكس أو الصعب، { $date }: { $tries }
puzzle_result_lead = تُظهر النتيجة عدد محاولاتك، ولا تكشف أي حركة.
puzzle_result_label = نتيجتك
copy_result = نسخ
result_copied = نُسخت النتيجة.
result_not_copied = هذا المتصفح لا يسمح للصفحة بالنسخ. النتيجة محدَّدة لتنسخها بنفسك.

## Online games

opening_game = جارٍ فتح المباراة…
keeps_trying = تواصل الصفحة المحاولة.
game_and_rules = { $game }: { $rules }
invites_you = دعوة إلى اللعب من { $name }
join = انضمام
join_as_other_player = الانضمام بصفة اللاعب الآخر
tab_plays_other_side = تلعب علامة التبويب هذه عن الطرف الآخر ما دامت مفتوحة، وتلعب أي علامة تبويب غيرها عن الطرف الأول.
looking_for_opponent = جارٍ البحث عن منافس

resign = استسلام
really_resign = هل تريد الاستسلام وخسارة هذه المباراة؟
confirm_resignation = نعم، أستسلم
keep_playing = مواصلة اللعب
takeback = طلب تراجع
offer_a_draw = عرض تعادل
accept = قبول
decline = رفض
withdraw = سحب الطلب
you_asked_for_takeback = طلبت التراجع عن حركتك الأخيرة.
they_ask_for_takeback = وصلك من { $name } طلب تراجع عن آخر حركة.
you_asked_for_takeback_with_reply = طلبت التراجع عن حركتك الأخيرة وعن الرد عليها.
they_ask_for_takeback_with_reply = وصلك من { $name } طلب تراجع عن آخر حركة وعن ردّك عليها.
you_offered_a_draw = لقد عرضت التعادل.
they_offer_a_draw = وصلك عرض تعادل من { $name }.
they_declined = جاء رد { $name } بالرفض.
move_taken_back = تم التراجع عن الحركة.
claim_the_win = طلب الفوز
start_over = البدء من جديد
next_game = المباراة التالية
standings = الترتيب
pause = استراحة
pause_after_game = استراحة بعدها
play_on = تابع اللعب
game_was_forfeited = لم تُلعب بسبب غياب أحد اللاعبَين أو استبعاده.
does_not_count = لا تُحتسب في البطولة.
you_are_watching = أنت في وضع المشاهدة.
watchers = { $count ->
    [zero] { $count } مشاهد
    [one] مشاهد واحد
    [two] مشاهدان
    [few] { $count } مشاهدين
    [many] { $count } مشاهدًا
   *[other] { $count } مشاهد
  }
reconnecting = جارٍ الاتصال مجددًا…
reconnecting_to_quick_match = جارٍ الاتصال مجددًا بالمباراة السريعة…
reconnecting_with_move = جارٍ الاتصال مجددًا… لم تُرسَل حركتك بعد.
time_may_be_running = المؤقّت يعمل، إلا إذا كان الخادم متوقفًا.
time_may_be_up = نفد الوقت وربما انتهت المباراة، إلا إذا كان الخادم متوقفًا.
no_time_is_running = هذه المباراة بلا حد زمني.
you_asked_to_play_again = لقد طلبت اللعب مجددًا.
they_want_to_play_again = وصلك من { $name } طلب للعب مجددًا.
they_are_out_of_time = نفد وقت { $name }.
countdown_yours = المتبقي لحركتك: { $time }
countdown_yours_over = العب الآن: يحق لمنافسك طلب الفوز
countdown_theirs = يحق لك طلب الفوز بعد { $time }
countdown_watched = المتبقي لهذه الحركة: { $time }
countdown_over = نفد وقت هذه الحركة
reactions = التفاعلات
reaction_wave = مرحبًا!
reaction_nice_move = حركة جميلة!
reaction_thanks = شكرًا!
reaction_good_game = مباراة ممتعة!
reaction_from = من { $name }:
reactions_once = يمكنك إرسال كل تفاعل مرة واحدة في المباراة.
mute_reactions = كتم التفاعلات

## A host's invite, or search for a stranger

invite_a_friend = دعوة صديق
invite_link = رابط الدعوة
copy_link = نسخ الرابط
link_copied = نُسخ الرابط.
link_not_copied = هذا المتصفح لا يسمح للصفحة بالنسخ. الرابط محدَّد لتنسخه بنفسك.
invite_qr_code = الرابط على شكل رمز QR
invite_other_ways = أو اطلب من صديقك مسح الصورة أو كتابة الرمز
invite_is_loopback =
    لا يمكن لجهاز آخر فتح هذا الرابط، فهو يعمل على هذا الحاسوب فقط. شغّل الخادم مع {"\u2066"}{ $flag }{"\u2069"}، ثم
    افتح العنوان الذي يعرضه للأجهزة الأخرى.
invite_waits = يمكنك إغلاق علامة التبويب: ستجد المباراة في الصفحة الرئيسية.
looking_for_opponent_detail =
    تبدأ المباراة حين يختار شخص آخر على هذا الخادم «مباراة سريعة» في «{ $game }». ستظهر له باسم { $name }.
nobody_else_is_waiting = لا أحد غيرك يبحث عن مباراة الآن.
play_waiting_stranger = هناك من ينتظر: العب «{ $game }»
invite_a_friend_instead = ادعُ صديقًا بدلًا من ذلك
no_longer_looking = توقفت عن البحث عن خصم في «{ $game }».
play_the_computer_meanwhile = العب مع الحاسوب أثناء الانتظار

## Clocks

clock = المؤقّت
clock_none = بلا حد زمني
clock_turn = { $time } لكل حركة
clock_total = { $time } لكل لاعب
clock_total_and_increment = { $time } لكل لاعب + { $increment } لكل حركة
clock_of_server = الحد الزمني المعتاد لهذا الخادم
clock_unknown = مؤقّت لا تعرفه هذه الصفحة
clock_starts_when_they_join = يبدأ فور انضمام صديقك.
clock_from_join = { $clock }، من لحظة انضمامك
clock_has_changed = تغيّر المؤقّت أثناء انضمامك: { $clock }.
your_time_is_low = وقتك يوشك أن ينفد.
length_seconds = { $count } ث
length_minutes = { $count } د
length_hours = { $count } س
length_days = { $count ->
    [zero] { $count } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $count } أيام
    [many] { $count } يومًا
   *[other] { $count } يوم
  }
left_days = { $count } ي
left_unknown = {"\u2066"}–:––{"\u2069"}

## News of an online game, on any other screen

my_online_games = مبارياتي عبر الإنترنت
dismiss = إخفاء
they_have_joined = تم قبول دعوتك: مباراتك مع { $name }.
game_has_begun = بدأت مباراتك مع { $name }.
game_has_ended = انتهت مباراتك مع { $name } ({ $game }).
away_from_tournament = عد إلى بطولتك: لن تحصل على مباريات أثناء غيابك.
away_from_tournament_game = عد إلى بطولتك: مباراتك جارية.
your_turn = حان دورك.
your_turn_against = حان دورك ضد { $name }.
move_not_sent_yet = لم تُرسَل حركتك بعد.
move_was_not_played = لم تُلعَب حركتك عبر الإنترنت. { $cause }

## Tournaments

tournament = بطولة
tournament_lead = اعرض الرمز على شاشة العرض لينضم كل لاعب من جهازه، ثم اضغط «ابدأ».
format = النظام
arena = حلبة
round_robin = دوري
about_arena = كل من يفرغ يلاعب منافسًا جديدًا، حتى ينتهي الوقت. يمكن الانضمام بعد البداية.
about_round_robin = الكل يلاعب الكل. يناسب مجموعة صغيرة أو الروبوتات.
arena_length = المدة
games_for_each_pair = المباريات بين كل لاعبَين
tournament_title = العنوان
players_names = أسماء اللاعبين
names_generated = تلقائية
names_typed = يكتبونها بأنفسهم
create_tournament = إنشاء البطولة
my_tournaments = بطولاتي
tournament_not_started = لم تبدأ
tournament_under_way = جارية
tournament_finished = انتهت

tournament_terms = { $game } · { $format } · { $clock }
arena_terms = حلبة مدتها { $time }
round_robin_terms = { $count ->
    [zero] دوري، { $count } مباراة بين كل لاعبَين
    [one] دوري، مباراة واحدة بين كل لاعبَين
    [two] دوري، مباراتان بين كل لاعبَين
    [few] دوري، { $count } مباريات بين كل لاعبَين
    [many] دوري، { $count } مباراة بين كل لاعبَين
   *[other] دوري، { $count } مباراة بين كل لاعبَين
  }
way_in = امسح الصورة، أو افتح {"\u2066"}{ $address }{"\u2069"} واكتب
entrant_count = { $count ->
    [0] لم ينضم أحد بعد
    [zero] { $count } لاعب
    [one] لاعب واحد
    [two] لاعبان
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
  }
time_remaining = المتبقي: { $time }
overtime_remaining = آخر المباريات: { $time }
games_remaining = { $count ->
    [zero] بقيت { $count } مباراة
    [one] بقيت مباراة واحدة
    [two] بقيت مباراتان
    [few] بقيت { $count } مباريات
    [many] بقيت { $count } مباراة
   *[other] بقيت { $count } مباراة
  }
waiting_for_absent = في انتظار { $names }
they_forfeit_in = من لا يعود خلال { $time } يخسر مبارياته المتبقية.
you_forfeit_in = تابع اللعب خلال { $time }، وإلا خسرت مبارياتك المتبقية.
nobody_forfeits_yet = لا أحد هنا، فلا يخسر أحد بالغياب بعد.
live_boards = المباريات الجارية
entrant_paused = في استراحة
column_place = المركز
column_name = الاسم
column_points = النقاط
column_wins = فوز
column_draws = تعادل
column_losses = خسارة
column_played = لُعبت
column_given_up = تُركت
column_mistakes = الأخطاء
column_mistakes_per_game = الأخطاء لكل مباراة
scoring = الفوز بنقطتين والتعادل بنقطة.
tie_break =
    عند التساوي يتقدّم الأقل تركًا للمباريات (بالاستسلام أو نفاد الوقت أو الغياب)، ثم الأكثر فوزًا. ومن لم يلعب أي
    حركة يتأخّر عند التساوي.
tie_break_with_mistakes =
    عند التساوي يتقدّم الأقل تركًا للمباريات (بالاستسلام أو نفاد الوقت أو الغياب)، ثم الأقل أخطاءً في كل مباراة لعبها
    (حركات أضاعت فوزًا أو تعادلًا)، ثم الأكثر فوزًا. ومن لم يلعب أي حركة يتأخّر عند التساوي.
tie_break_by_count = عند التساوي يتقدّم الأقل أخطاءً، إن كانت تُحتسب، ثم الأكثر فوزًا.
no_points_yet = لا نقاط لأحد بعد.
podium = منصة التتويج
points = { $count ->
    [zero] { $count } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $count } نقاط
    [many] { $count } نقطة
   *[other] { $count } نقطة
  }
and_more = { $count ->
    [zero] و{ $count } لاعب آخر
    [one] ولاعب آخر
    [two] ولاعبان آخران
    [few] و{ $count } لاعبين آخرين
    [many] و{ $count } لاعبًا آخر
   *[other] و{ $count } لاعب آخر
  }
no_game_counted = انتهت البطولة ولم تكتمل أي مباراة.
your_games = مبارياتك
all_games = المباريات
report = التقرير
lesson_link = الدرس: { $lesson }
no_such_entrant = هذا اللاعب ليس في البطولة.

just_watch = مشاهدة فقط
you_are = اسمك
place_and_points = { $points ->
    [zero] المركز { $rank } من { $entrants }، برصيد { $points } نقطة
    [one] المركز { $rank } من { $entrants }، برصيد نقطة واحدة
    [two] المركز { $rank } من { $entrants }، برصيد نقطتين
    [few] المركز { $rank } من { $entrants }، برصيد { $points } نقاط
    [many] المركز { $rank } من { $entrants }، برصيد { $points } نقطة
   *[other] المركز { $rank } من { $entrants }، برصيد { $points } نقطة
  }
waiting_for_start = لقد انضممت. بانتظار أن يبدأ المنظّم البطولة.
waiting_for_opponent = بانتظار منافسك التالي…
waiting_for_last_games = انتهى الوقت. في انتظار نهاية آخر المباريات.
all_your_games_played = لعبت كل مبارياتك. بانتظار الآخرين.
paused_in_arena = أنت في استراحة، ولن تحصل على مباريات حتى تتابع اللعب.
paused_in_round_robin = أنت في استراحة. تابع اللعب قبل أن ينتهي الآخرون، وإلا خسرت مبارياتك المتبقية.
you_came_first = فزت بالمركز الأول!
tournament_is_over = انتهت البطولة.
round_robin_has_started = بدأ هذا الدوري، فيمكنك المشاهدة فقط.
entries_are_closed = أُغلق باب الانضمام.
name_not_available = هذا الاسم مستخدم أو غير مسموح به هنا، لذلك اسمك { $name }.
you_were_removed = استبعدك المنظّم من هذه البطولة.
you_have_left = لقد غادرت البطولة.
leave = مغادرة
next_tournament = البطولة التالية

start = ابدأ
finish_now = إنهاء الآن
prolong_wait = تمديد الانتظار
end_wait = إنهاء الانتظار
run_again = إعادة البطولة
manage = إدارة
add_computer = إضافة الحاسوب
entrant = اللاعب
choose_entrant = اختر…
remove = استبعاد
close_entries = إغلاق الانضمام
open_entries = فتح الانضمام
play_too = شارك في اللعب
withdraw_as = التوقف عن اللعب باسم { $name }
projector_view = فتح صفحة لشاشة العرض
download_report = تنزيل التقرير
delete_tournament = حذف البطولة
really_start = بلا اتصال: { $names }. لا مباريات للغائب حتى يعود. هل تريد البدء؟
confirm_start = نعم، ابدأ
really_end_wait = هل تريد إنهاء الانتظار؟ يخسر الغائبون مبارياتهم المتبقية الآن.
confirm_end_wait = نعم، إنهاء
really_finish = هل تريد الإنهاء الآن؟ لن تُحتسب المباريات الجارية.
confirm_finish = نعم، إنهاء
really_remove = هل تريد استبعاد { $name }؟ الاستبعاد يعني الخروج من الترتيب وخسارة المباريات المتبقية، ولا عودة بعده.
really_remove_from_final_standings =
    هل تريد استبعاد { $name }؟ سيتقدم كل من يليه في الترتيب، ولا عودة بعد الاستبعاد.
confirm_removal = نعم، استبعاد
rename_entrant = هل تريد تغيير اسم { $name }؟ اترك الحقل فارغًا لاسم تلقائي.
new_name = الاسم الجديد
really_delete_tournament = هل تريد حذف هذه البطولة بكل ما فيها من مباريات وأسماء؟ لا يمكن التراجع عن ذلك.
confirm_deletion = نعم، حذف
tournament_deleted = حُذفت البطولة.

error_no_such_tournament = لا توجد بطولة بهذا الرمز؛ ربما حذفها منظّمها.
error_not_the_host = هذا متاح لمنظّم البطولة فقط.
error_tournament_full = اكتمل العدد في هذه البطولة، لكن يمكنك المشاهدة.
error_no_room_for_computer = لا مكان لحاسوب آخر: اكتمل العدد في البطولة، أو بلغت الحواسيب حدّها الأقصى وهو { $most }.
error_needs_two = يلزم لاعبان للبدء. انتظر انضمام أحد، أو أضف الحاسوب من «إدارة».
error_nobody_chosen = اختر لاعبًا أولًا.
error_name_of_computer = هذا الاسم يشبه اسم الحاسوب. اختر غيره.

## A shared device. A child of eight reads these.

holder_label = من يلعب
holder_unnamed = صاحب البطاقة
not_you = لست أنت؟
idle_question = هل ما زلت هنا يا { $name }؟
idle_answer = نعم، أنا { $name }
who_is_next = دور من الآن؟
card_scan_or_type = امسح بطاقتك بالكاميرا، أو اكتب رمزها.
card_example = ABCD 2345 EFGH 6789
card_has_ended = هذه البطاقة لم تعد تعمل. اطلب بطاقة جديدة من معلّمك.
card_needs_storage = التخزين في هذا المتصفح محظور أو ممتلئ، لذا لا يستطيع أن يتذكّرك.
work_too_large = الروبوت أطول من أن ينتقل إلى أجهزتك الأخرى. سيبقى على هذا الجهاز فقط.
bot_from_other_device = كُتب على جهاز آخر:
go_on_without_card = اللعب بلا بطاقة
from_your_class = من فصلك
class_tournament_invitation = انضم إلى بطولة فصلك
set_lesson_invitation = درسك: { $lesson }
set_lesson_done = أنهيت درسك: { $lesson }
join_class = الانضمام إلى هذا الفصل
join_class_terms = يرى معلّمك اسمك ودروسك ومبارياتك. ولا يرى زملاؤك اسمك إلا إذا أظهره المعلّم.
class_is_closed = هذا الفصل غير مفتوح. اطلب بطاقة من معلّمه.
your_card = بطاقتك
your_card_lead = بها تسجّل الدخول على أي جهاز.

## A class, for its teacher

# A class is «فصل», since «صف» is a row on the board.
class = الفصل
classes = الفصول
classes_lead = أعطِ كل تلميذ بطاقة، وتابع ما تعلّمه كل منهم. لا يحتاج أحد إلى كلمة مرور أو بريد إلكتروني.
new_class = فصل جديد
class_name = اسم الفصل
class_name_missing = اكتب اسمًا للفصل.
class_list = أسماء التلاميذ
class_list_help = الصق عمودًا من جدول بيانات، أو اكتب اسمًا واحدًا في كل سطر.
class_list_problem = «{ $name }»: { $cause }
pupil_count = { $count ->
    [zero] { $count } تلميذ
    [one] تلميذ واحد
    [two] تلميذان
    [few] { $count } تلاميذ
    [many] { $count } تلميذًا
   *[other] { $count } تلميذ
  }
create_class = إنشاء الفصل
class_open = السماح بالانضمام عبر رابط
class_open_about = يستطيع كل من لديه الرابط أن يضيف اسمه ويحصل على بطاقة.
class_link = رابط الفصل
class_code = أو يكتبون الرمز { $code } في القائمة.
class_access = الانضمام والأسماء
class_shows_names = إظهار الأسماء الحقيقية للفصل
class_shows_names_about = تظهر عندئذ في البطولات، وعلى شاشة العرض أيضًا، ولا يستطيع أحد الانضمام عبر الرابط.
class_cards = البطاقات
class_cards_lead = اطبع هذه البطاقات الآن وقصّها. بعد الضغط على «تم» لا يمكن عرضها مجددًا، بل استبدالها فقط.
teachers_card = بطاقة المعلّم
teachers_card_terms = احتفظ بها لنفسك: فهي تفتح كل فصولك.
teachers_card_about = تنقل بطاقتك فصولك إلى أي متصفح آخر.
replace_teachers_card = بطاقة معلّم جديدة
replace_teachers_card_warning = ستُلغى بطاقتك السابقة. تأكّد من أن هذه الشاشة لا يراها أي تلميذ.
unused_cards = { $count ->
    [zero] { $count } بطاقة لم تُستخدم بعد.
    [one] بطاقة واحدة لم تُستخدم بعد.
    [two] بطاقتان لم تُستخدما بعد.
    [few] { $count } بطاقات لم تُستخدم بعد.
    [many] { $count } بطاقة لم تُستخدم بعد.
   *[other] { $count } بطاقة لم تُستخدم بعد.
  }
replace_unused_cards = استبدال غير المستخدمة
replace_unused_cards_warning = ستحصل على ورقة جديدة للطباعة، وتُلغى البطاقات السابقة لهؤلاء التلاميذ.
confirm_new_cards = اعرض بطاقات جديدة
class_progress = التقدّم
class_pupils = التلاميذ
class_pupils_help = لتغيير اسم تلميذ أو استبعاده أو إعطائه بطاقة جديدة، اضغط على اسمه في «التقدّم».
add_pupils = إضافة هؤلاء التلاميذ
pupils_left_out = { $count ->
    [zero] لم يُضَف { $count } اسم لوجوده في الفصل. أضف حرفًا من اسم العائلة للتمييز بين تلميذين.
    [one] لم يُضَف اسم واحد لوجوده في الفصل. أضف حرفًا من اسم العائلة للتمييز بين تلميذين.
    [two] لم يُضَف اسمان لوجودهما في الفصل. أضف حرفًا من اسم العائلة للتمييز بين تلميذين.
    [few] لم تُضَف { $count } أسماء لوجودها في الفصل. أضف حرفًا من اسم العائلة للتمييز بين تلميذين.
    [many] لم يُضَف { $count } اسمًا لوجودها في الفصل. أضف حرفًا من اسم العائلة للتمييز بين تلميذين.
   *[other] لم يُضَف { $count } اسم لوجودها في الفصل. أضف حرفًا من اسم العائلة للتمييز بين تلميذين.
  }
class_nobody_has_begun = لم يبدأ أحد أي درس بعد.
class_should_practise = { $count ->
    [zero] التدريب التالي هو «{ $lesson }»: يحتاج إليه { $count } تلميذ من أصل { $total }.
    [one] التدريب التالي هو «{ $lesson }»: يحتاج إليه تلميذ واحد من أصل { $total }.
    [two] التدريب التالي هو «{ $lesson }»: يحتاج إليه تلميذان من أصل { $total }.
    [few] التدريب التالي هو «{ $lesson }»: يحتاج إليه { $count } تلاميذ من أصل { $total }.
    [many] التدريب التالي هو «{ $lesson }»: يحتاج إليه { $count } تلميذًا من أصل { $total }.
   *[other] التدريب التالي هو «{ $lesson }»: يحتاج إليه { $count } تلميذ من أصل { $total }.
  }
class_nothing_is_left = كل من بدأ أنهى الدروس كلها بلا مساعدة.
set_lesson = تعيين درس
no_set_lesson = بلا درس
class_grid_note = الأرقام هي عدد الأخطاء في بطولات الفصل. اضغط على اسم تلميذ لفتح مبارياته.
start_class_tournament = بدء بطولة
open_class_tournament = فتح البطولة
other_tournament_settings = إعدادات أخرى
class_tournament_lead = تظهر البطولة على شاشات تلاميذك، ولا ينضم إليها غيرهم.
class_tournaments = البطولات
class_has_no_tournaments = يبدأ الترتيب مع أول بطولة للفصل.
back_to_class = العودة إلى الفصل
pupil_plays_as = الاسم في البطولات: { $name }.
pupil_online_games = المباريات عبر الإنترنت
pupil_local_games = المباريات على جهاز
pupil_has_no_games = لا مباريات بعد.
replace_pupils_card = بطاقة جديدة
replace_pupils_card_warning = ستُلغى البطاقة القديمة، ويُسجَّل خروج { $name } من كل الأجهزة. ويبقى العمل المنجز محفوظًا.
remove_pupil_warning =
    سيُحذف كل ما يخص { $name } من اسم وتقدّم ونسخ محفوظة وروبوت، وتُلغى البطاقة. لا يمكن التراجع عن ذلك.
pupil_removed = تم الاستبعاد من الفصل.
delete_class = حذف الفصل
delete_class_warning =
    ستُحذف بطولات الفصل، واسم كل تلميذ وبطاقته وتقدّمه ونسخه المحفوظة وروبوته. لا يمكن التراجع عن ذلك.
class_deleted = حُذف الفصل.
error_no_such_class = لا يوجد فصل بهذا الرمز؛ ربما حذفه معلّمه.
error_no_such_pupil = هذا التلميذ ليس في هذا الفصل.
error_not_the_teacher = هذا متاح لمعلّم الفصل فقط.
error_class_full = { $most ->
    [zero] يتّسع الفصل لـ { $most } تلميذ على الأكثر.
    [one] يتّسع الفصل لتلميذ واحد على الأكثر.
    [two] يتّسع الفصل لتلميذين على الأكثر.
    [few] يتّسع الفصل لـ { $most } تلاميذ على الأكثر.
    [many] يتّسع الفصل لـ { $most } تلميذًا على الأكثر.
   *[other] يتّسع الفصل لـ { $most } تلميذ على الأكثر.
  }
error_too_many_classes = بلغت فصولك حدّها الأقصى وهو { $most }؛ احذف واحدًا أولًا.
error_tournament_of_class = هذه البطولة لتلاميذ فصلها فقط. استخدم بطاقتك أولًا.
error_too_many_cards = جُرّبت بطاقات أكثر من اللازم على هذه الشبكة. تحقّق من الرمز وحاول مجددًا.

## The workshop.

workshop_lead = الروبوت دالة واحدة، تتلقّى المباراة وتُرجع مربعًا. عدّلها ثم افحصها.
bot_examples = ابدأ من
bot_example_random = عشوائي
bot_example_win_or_block = فوز أو سدّ
bot_example_minimax = خوارزمية minimax لتكملها
really_replace_code = هل تريد وضع هذا المثال مكان الكود الذي كتبته؟
confirm_replacement = نعم، استبدال
bot_code = كود روبوتك
bot_editor_keys = يضيف Tab مسافة بادئة. للخروج من المحرّر اضغط Esc ثم Tab.
redo = إعادة
nothing_typed_to_undo = لا يوجد ما يمكن التراجع عنه.
nothing_to_redo = لا يوجد ما يمكن إعادته.
bot_code_at_risk = التخزين محظور أو ممتلئ، لذا سيضيع هذا الكود عند إغلاق علامة التبويب. نزّله لتحتفظ به.
bot_console = وحدة التحكم
bot_console_is_empty = يظهر هنا كل ما يمرّره روبوتك إلى console.log.

bot_check = فحص
bot_play = العب ضده
bot_watch = شاهده يلعب
bot_watch_against = شاهده ضد
bot_stop = إيقاف
bot_is_idle = افحصه، أو اختر مربعًا.
bot_is_being_checked = جارٍ الفحص…
bot_progress = الوضعيات المفحوصة
bot_checked_so_far = { $asked } من { $count }
bot_turn = دور روبوتك ({ $mark })
bot_wins = فاز روبوتك!
bot_did_not_start = تعذّر تشغيل روبوتك.
bot_stopped_here = تعطّل روبوتك هنا وهو يلعب بعلامة { $mark }.
bot_no_game_on = اضغط «العب ضده» لتبدأ مباراة.

bot_unavailable = تعذّر بدء الجزء الذي يشغّل الروبوتات في الصفحة. تحقّق من اتصالك وحدّث الصفحة، أو حدّث هذا المتصفح.
bot_threw = تعطّل الكود: {"\u2066"}{ $error }{"\u2069"}
bot_threw_on_line = السطر { $line }: {"\u2066"}{ $error }{"\u2069"}
bot_go_to_line = الانتقال إلى السطر { $line }
bot_has_no_choose = ليس في الكود دالة اسمها choose. يجب أن تبدأ هكذا: {"\u2066"}{ $example }{"\u2069"}
bot_too_slow = أُوقف روبوتك بعد { $seconds } ث بلا إجابة. ابحث عن حلقة لا تنتهي، أو قلّل عمق البحث.
bot_returned_nothing = لم يُرجع روبوتك شيئًا. تأكد أن كل مسار في choose ينتهي بعبارة return.
bot_returned_no_number = أرجع روبوتك {"\u2066"}{ $value }{"\u2069"}، وهذا ليس رقم مربع. أرجِع عددًا صحيحًا، مثل 5.
bot_bad_square = أرجع روبوتك {"\u2066"}{ $number }{"\u2069"}. { $cause } أرجِع أحد الأرقام الموجودة في game.legal.
bot_counts_from_zero = إن كنت تعدّ المربعات من 0 فأضف 1.

# $positions is formatted text, which cannot choose a plural form, so it governs no noun.
bot_report_all = { $mistakes ->
    [0] لا أخطاء في الوضعيات كلها، وعددها { $positions }. روبوتك يلعب بإتقان تام!
    [zero] { $count } خطأ في وضعيات عددها { $positions }
    [one] خطأ واحد في وضعيات عددها { $positions }
    [two] خطآن في وضعيات عددها { $positions }
    [few] { $count } أخطاء في وضعيات عددها { $positions }
    [many] { $count } خطأً في وضعيات عددها { $positions }
   *[other] { $count } خطأ في وضعيات عددها { $positions }
  }
bot_report_sample = { $mistakes ->
    [0] لا أخطاء في وضعيات مُثبَتة النتيجة عددها { $positions }
    [zero] { $count } خطأ في وضعيات مُثبَتة النتيجة عددها { $positions }
    [one] خطأ واحد في وضعيات مُثبَتة النتيجة عددها { $positions }
    [two] خطآن في وضعيات مُثبَتة النتيجة عددها { $positions }
    [few] { $count } أخطاء في وضعيات مُثبَتة النتيجة عددها { $positions }
    [many] { $count } خطأً في وضعيات مُثبَتة النتيجة عددها { $positions }
   *[other] { $count } خطأ في وضعيات مُثبَتة النتيجة عددها { $positions }
  }
bot_findings = نتائج الفحص
flaw_made_line = أكمل خطًا
flaw_missed_win = أضاع فوزًا
flaw_did_not_block = لم يسدّ الخط
flaw_allowed_fork = سمح بفخ
flaw_allowed_forced_win = سمح بفرض الفوز
bot_square = {"\u2066"}{ $number } ({ $name }){"\u2069"}
bot_took = في أبسط حالة، لعب روبوتك بعلامة { $mark } وأخذ المربع { $square }.
bot_then_wins = ثم يأخذ { $mark } المربع { $square } ويفوز.
bot_then_forks = ثم يأخذ { $mark } المربع { $square } ويصنع تهديدين معًا.
bot_then_forces_win = ثم يأخذ { $mark } المربع { $square } ويستطيع فرض الفوز.
bot_better_was = الأفضل: { $hint }
bot_better = الأفضل
bot_played = روبوتك
bot_shortest_loss = أسرع خسارة
bot_loss_length = { $count ->
    [zero] { $count } حركة
    [one] حركة واحدة
    [two] حركتان
    [few] { $count } حركات
    [many] { $count } حركة
   *[other] { $count } حركة
  }
bot_loses_so =
    يخسر روبوتك هذه المباراة بعلامة { $mark }، والحركات مرقّمة بالترتيب. لتغلبه، خذ المربعات
    {"\u2066"}{ $squares }{"\u2069"}.
bot_report_is_outdated = لقد غيّرت الكود بعد الفحص. افحصه مجددًا.
bot_unbeaten = ومع ذلك لن يغلبه أحد بدءًا من لوحة فارغة، ما دام يردّ كما ردّ هنا.

bot_online = اللعب عبر الإنترنت
bot_online_lead = أشرِك روبوتك في بطولة أو في مباراة صديق. اترك هذه الشاشة مفتوحة وهو يلعب.
bot_name = اسم الروبوت
bot_default_name = روبوت
bot_enter = إشراك
bot_code_missing = اكتب رمز بطولة أو رمز مباراة صديق.
bot_unknown_code = لا توجد مباراة أو بطولة بهذا الرمز.
bot_seat_taken = في هذه المباراة لاعبان بالفعل.
bot_was_removed = استبعد المنظّم روبوتك من هذه البطولة.
bot_round_robin_has_started = بدأ هذا الدوري من دون روبوتك.
bot_is_entering = جارٍ الانضمام…
bot_waits_for_start = انضم روبوتك باسم { $name }. بانتظار أن يبدأ المنظّم البطولة.
bot_waits_for_game = الروبوت { $name } بانتظار مباراته التالية.
bot_plays_against = يلعب روبوتك بعلامة { $mark } ضد { $name }.
bot_offers_rematch = روبوتك مستعد للعب مجددًا.
bot_gets_no_rematch = لن يلعب المنافس مجددًا.
bot_has_left = غادر روبوتك.
tally = فوز: { $wins }، تعادل: { $draws }، خسارة: { $losses }
bot_watch_online = مشاهدة في علامة تبويب جديدة
bot_use_changes = تطبيق تعديلاتي
bot_changes_used = سيلعب روبوتك حركته التالية بتعديلاتك.

bot_help = محتويات { $game }
bot_help_board = الصفوف من الأعلى، مثل {"\u2066"}["O.X", ".O.", "..."]{"\u2069"}
bot_help_legal = المربعات التي يمكن أخذها. يبدأ ترقيمها من 1، صفًا بعد صف، من اليسار إلى اليمين.
bot_help_mark = علامة روبوتك: "X" أو "O"
bot_help_moves = المربعات المأخوذة حتى الآن، بالترتيب
bot_help_rules = نوع اللعبة، وعرض اللوحة وارتفاعها وطول الخط
bot_other_languages = في سطر الأوامر، يمكن كتابة الروبوت بأي لغة: {"\u2066"}{ $command }{"\u2069"}
api_reference = مرجع API

## Saving a game

game_saved = حُفظت المباراة.
game_saved_here = حُفظت المباراة على هذا الجهاز، وستُرسَل إلى الخادم لاحقًا.
save_at_risk =
    التخزين محظور أو ممتلئ، لذا سيضيع ما حفظته عند إغلاق علامة التبويب. نزّل النسخة المحفوظة من «تحميل» لتحتفظ بها.
save_deleted_elsewhere = سبق أن حُذفت هذه النسخة المحفوظة على جهاز آخر.
save_owner_signed_out = سُجّل الخروج من هذا المتصفح قبل الإرسال. تبقى النسخة المحفوظة الجديدة في «تحميل» لتنزّلها.
save_not_delivered = تعذّر إرسال نسخة محفوظة من هذا الجهاز إلى الخادم. { $cause }

## The list of saves

back_to_the_game = العودة إلى المباراة
no_saves = لا توجد نسخ محفوظة بعد. في أي مباراة، اضغط «المزيد» ثم «حفظ».
upload_a_save = رفع نسخة محفوظة
upload_kept_here = النسخة المحفوظة على هذا الجهاز، وستُرسَل إلى الخادم لاحقًا.
save_uploaded = رُفعت النسخة المحفوظة.
file_not_opened = تعذّر فتح هذا الملف.
file_not_loaded = تعذّر تحميل هذا الملف. { $cause }
upload_who_is_next = لمن الدور في هذه الوضعية؟
upload_next = دور { $mark }
upload_example = هذا مثال لنسخة محفوظة كاملة:
upload_rules = قيمة «rules» واحدة من { $names }، أو أي شبكة مثل { $example }.
only_on_this_device = على هذا الجهاز فقط
not_sent_yet = لم تُرسَل بعد
resume_as = المتابعة بعلامة
resume_side_to_move = { $mark }، وعليه الدور
resume_on_this_device = على هذا الجهاز
resume_against_computer = ضد الحاسوب
resume_online = عبر الإنترنت
save_name = الاسم
rename = تغيير الاسم
download = تنزيل
download_refused = لم يسمح هذا المتصفح بالتنزيل.
delete = حذف
deleted = تم حذف «{ $name }».
restore = استعادة

## Another device

devices_lead =
    برمز واحد تشارك اسمك ومبارياتك عبر الإنترنت ونسخك المحفوظة وتقدّمك مع متصفح آخر. أما المباريات ضد الحاسوب أو بين
    لاعبَين فتبقى حيث لُعبت؛ احفظ ما تريد أخذه معك منها.
devices_here = على جهازك المعتاد
devices_code_terms = يعمل الرمز مرة واحدة خلال 10 دقائق. من يكتبه يستطيع اللعب باسمك.
devices_show_code = إظهار رمز
devices_host_warning = أنت تدير بطولة، ومن يرى الرمز يستطيع التحكّم بها. هل فصلت هذه الشاشة عن جهاز العرض؟
devices_confirm_code = نعم، إظهار
devices_code_used = استُخدم الرمز. إن لم تكن أنت فاضغط «{ $button }» أدناه.
devices_there = على الجهاز الآخر
devices_code = الرمز
devices_code_example = ABCD 2345 EFGH
devices_code_missing = اكتب الرمز الظاهر على الجهاز الآخر.
devices_use_code = استخدام
devices_earlier_is_kept = يبقى ما كان على ذلك الجهاز من قبل، ويمكن الرجوع إليه من هنا.
devices_switch_back = الرجوع إلى المباريات السابقة
devices_arrived = أصبحت مبارياتك عبر الإنترنت ونسخك المحفوظة هنا. أما ما لعبته على الجهاز الآخر دون حفظ فيبقى هناك.
devices_no_room =
    مساحة التخزين في هذا المتصفح ممتلئة، فتعذّر الاحتفاظ بما فيه الآن من مباريات ونسخ محفوظة. لم يتغيّر شيء.
devices_for_this_tab =
    مبارياتك عبر الإنترنت ونسخك المحفوظة هنا، لكن إلى أن تغلق علامة التبويب فقط: التخزين محظور أو ممتلئ.
devices_switched = تم الرجوع إلى المباريات والنسخ المحفوظة السابقة على هذا الجهاز.
card_title = بطاقة تحتفظ بها
card_terms = البطاقة رمز دائم، تعود بها من أي متصفح حتى لو فقدت هذا. كل من يملكها يستطيع اللعب باسمك.
card_get = احصل على بطاقة
card_get_first = احصل على بطاقة أولًا
card_replaces = لديك بطاقة بالفعل، والبطاقة الجديدة تلغيها.
card_confirm = اعرض بطاقة جديدة
card_instructions = امسح هذا الرمز، أو افتح { $address } واكتب الرمز.
card_shown_once = لن تُعرض إلا هذه المرة، فاطبعها أو انسخها أو صوّرها.
card_print = طباعة
card_link = رابط البطاقة
card_for_host = من دون بطاقة، لن تدير بطولاتك إلا من هذا المتصفح.
card_use_title = استخدم بطاقتك
card_use_terms = ينقل هذا إلى المتصفح ما للبطاقة من مباريات عبر الإنترنت ونسخ محفوظة وتقدّم. لا تستخدم إلا بطاقتك.
card_earlier_is_kept = يبقى ما في هذا المتصفح الآن محفوظًا، ويمكنك العودة إليه.
card_still_works = ما زالت بطاقتك صالحة؛ احصل على أخرى إن كان غيرك قد يملكها.
card_may_have_ended = ربما أُلغيت بطاقتك السابقة، فأعد المحاولة حتى تظهر بطاقة جديدة.
sign_out_title = إيقاف المشاركة
other_devices = أجهزة أخرى تعمل باسمك: { $count }.
sign_out_terms = عند تسجيل الخروج ينسى الجهاز اسمك ومبارياتك عبر الإنترنت ونسخك المحفوظة وتقدّمك.
sign_out_here = تسجيل الخروج هنا
sign_out_elsewhere = تسجيل الخروج من الأجهزة الأخرى
sign_out = تسجيل الخروج
sign_out_keeps_all = { $count ->
    [zero] تبقى مبارياتك عبر الإنترنت ونسخك المحفوظة على { $count } جهاز آخر لك.
    [one] تبقى مبارياتك عبر الإنترنت ونسخك المحفوظة على جهازك الآخر.
    [two] تبقى مبارياتك عبر الإنترنت ونسخك المحفوظة على جهازيك الآخرين.
    [few] تبقى مبارياتك عبر الإنترنت ونسخك المحفوظة على { $count } أجهزة أخرى لك.
    [many] تبقى مبارياتك عبر الإنترنت ونسخك المحفوظة على { $count } جهازًا آخر لك.
   *[other] تبقى مبارياتك عبر الإنترنت ونسخك المحفوظة على { $count } جهاز آخر لك.
  }
sign_out_loses_all = مبارياتك عبر الإنترنت ونسخك المحفوظة ليست على أي جهاز آخر، لذا ستفقدها نهائيًا بتسجيل الخروج.
sign_out_may_lose_all = إن لم تكن مبارياتك عبر الإنترنت ونسخك المحفوظة على جهاز آخر، فستفقدها نهائيًا بتسجيل الخروج.
sign_out_needs_card = مبارياتك عبر الإنترنت ونسخك المحفوظة ليست على أي جهاز آخر، فلن تستعيدها إلا ببطاقتك.
sign_out_alternatives = سيبقى اسمك ونسخك المحفوظة على الخادم. احتفظ بطريقة للعودة إليها، أو اطلب حذفها.
signed_out_here = سُجّل الخروج من هذا المتصفح.
signed_out_here_only =
    سُجّل الخروج من هذا المتصفح، لكن مفتاحه يبقى صالحًا حتى يصل إلى الخادم. افتح هذه الصفحة مجددًا حين تتصل بالإنترنت.
signed_out_elsewhere = سُجّل الخروج من كل الأجهزة الأخرى.

## Privacy

privacy_lead = لا حسابات ولا إعلانات ولا أدوات تتبّع، ولا يُرسَل شيء إلى أي موقع آخر.
privacy_server_title = على هذا الخادم
privacy_server =
    مبارياتك عبر الإنترنت وبطولاتك ونسخك المحفوظة، مع الأسماء المكتوبة فيها، وتقدّمك متى صار لك شيء منها. يستطيع كل من
    لديه رابط مباراة أو بطولة أن يراها. تبقى إلى أن يحذفها مالك الخادم، وقد يفعل ذلك حين تصبح قديمة.
privacy_classes =
    وفي الفصول، يحتفظ الخادم باسم كل تلميذ وتقدّمه ومبارياته وروبوته، له ولمعلّمه. ولا يرى الزملاء الاسم إلا إذا أظهره
    المعلّم.
privacy_browser_title = في هذا المتصفح
privacy_browser =
    اسمك ولغتك، ومفتاح لمبارياتك عبر الإنترنت، والمباريات التي لُعبت على هذا الجهاز، وتقدّمك، وروبوتك. الاسم واللغة
    والمفتاح محفوظة أيضًا في ملفات تعريف الارتباط. مسح بيانات هذا الموقع يزيلها كلها.
privacy_licences = التراخيص
forget_title = محو بياناتك
forget_terms =
    يحذف الخادم نسخك المحفوظة وتقدّمك، ويزيل اسمك واسم روبوتك من كل مباراة وبطولة ونسخة محفوظة. ويُسجَّل الخروج من كل
    أجهزتك، وتُلغى بطاقتك. ويُمحى ما في هذا المتصفح من مباريات ونتائج وتقدّم وروبوت.
forget_classes = يخرج التلميذ من فصله، وتُحذف فصول المعلّم بكل تلاميذها.
forget_out_of_reach =
    لا يشمل ذلك الملفات المنزّلة والبطاقات المطبوعة وما كتبه الآخرون أو نسخوه إلى أجهزتهم وسجلّ هذا المتصفح والنسخ
    الاحتياطية للخادم. وتزيل أجهزتك الأخرى اسمك حين تفتح هذه الصفحة مجددًا.
forget_warning = لا يمكن التراجع عن هذا. ستنسحب من كل مباراة غير منتهية عبر الإنترنت، وتنتهي أي بطولة تستضيفها.
forget_earlier = امحُ أيضًا بيانات { $name }، الذي لعب سابقًا في هذا المتصفح
forget_earlier_unnamed = امحُ أيضًا بيانات لاعب بلا اسم لعب سابقًا في هذا المتصفح
forget_just_signed_out = سجّلت الخروج هنا للتو؛ امحُ بيانات ذلك اللاعب أيضًا
forget_me = امحُ بياناتي
forget_for_good = امحُ بياناتي نهائيًا
forget_done = تم. لم يعد يُحفظ لك أي اسم أو نسخة محفوظة.
forget_done_here = تم. لم يعد هذا المتصفح يحفظ لك أي اسم أو نسخة محفوظة، ولم يكن مسجَّل الدخول إلى الخادم.
forget_signed_out =
    مُحي ما في هذا المتصفح، لكن الخروج منه كان مسجّلًا، فلم يتغيّر شيء على الخادم. استخدم لذلك بطاقتك أو جهازًا آخر.

## Refusals, whether the page's own or the server's

error_unreachable = تعذّر الاتصال بالخادم؛ تحقّق من اتصالك.
error_unreadable = هذه الصفحة قديمة ولا تستطيع قراءة ما أرسله الخادم. حدّثها لتحصل على أحدث إصدار.
error_unavailable = لا يستطيع الخادم تنفيذ هذا الآن؛ حاول بعد قليل.
error_internal = حدث عطل في الخادم، والسبب مذكور في سجله.
error_other = رفض الخادم الطلب: {"\u2066"}{ $detail }{"\u2069"}.
error_unauthorized = لم يعد الخادم يعرف هذا اللاعب.
error_signed_out = سُجّل الخروج من هذا المتصفح، ولم تعد فيه مباريات ذلك اللاعب ولا نسخه المحفوظة.
error_not_a_player = ليس لك مقعد في هذه المباراة.
error_no_such_game = لا توجد مباراة بهذا الرمز. ربما حُذفت، وتنتهي صلاحية الدعوة بعد 7 أيام.
error_malformed_code = لا يوجد شيء بهذا الرمز: يتكوّن الرمز من 8 حروف لاتينية وأرقام، ليس بينها 0 أو 1 أو I أو L أو O.
error_no_such_transfer = هذا الرمز مكتوب خطأً، أو استُخدم من قبل، أو مضى عليه أكثر من 10 دقائق.
error_no_such_card = في هذه البطاقة خطأ كتابي، أو أنها استُبدلت أو مُحيت.
error_not_started = لم تبدأ المباراة.
error_already_started = انضم اللاعب الآخر بالفعل.
error_not_finished = لم تنتهِ هذه المباراة بعد.
error_game_over = انتهت المباراة.
error_game_full = سبقك شخص آخر إلى المقعد، فأنت في وضع المشاهدة.
error_watching = أنت تشاهد هذه المباراة فقط.
error_not_your_turn = ليس دورك الآن.
error_stale_move = تغيّر وضع المباراة قبل وصول هذه الحركة.
error_illegal_move = لا يمكن اللعب في هذا المربع الآن.
error_no_such_square = لا يوجد مربع رقمه {"\u2066"}{ $number }{"\u2069"}: المربعات من 1 إلى { $squares }.
error_no_such_coordinate = ليس في هذه اللوحة مربع اسمه { $name }.
error_square_taken = المربع { $square } مأخوذ.
error_wrong_board = المربع { $square } ليس في لوحة صغيرة يمكن اللعب فيها الآن.
error_too_early = لا يحق لك طلب الفوز بعد.
error_move_before_asking = العب حركة قبل أن تطلب مجددًا.
error_no_offer = لم يعد هذا العرض قائمًا.
error_offer_open = هناك عرض آخر يجب الرد عليه أولًا.
error_too_many_offers = بلغت الحد المسموح به لهذا الطلب في المباراة الواحدة.
error_turned_off = هذه الميزة معطّلة على هذا الخادم.
error_too_many_saves = بلغت نسخك المحفوظة حدّها الأقصى وهو { $most }؛ احذف واحدة أولًا.
error_too_many_guests = ضيوف جدد أكثر من اللازم من عنوان شبكتك؛ حاول بعد { $seconds } ث.
error_too_many_games = مباريات جديدة أكثر من اللازم من عنوان شبكتك؛ حاول بعد { $seconds } ث.
error_too_many_uploads = نسخ محفوظة أكثر من اللازم من عنوان شبكتك؛ حاول بعد { $seconds } ث.
error_too_many_requests = طلبات أكثر من اللازم من عنوان شبكتك؛ حاول بعد { $seconds } ث.
error_name_too_long = { $most ->
    [zero] أقصى طول للاسم { $most } حرف، وطول هذا الاسم { $length }.
    [one] أقصى طول للاسم حرف واحد، وطول هذا الاسم { $length }.
    [two] أقصى طول للاسم حرفان، وطول هذا الاسم { $length }.
    [few] أقصى طول للاسم { $most } أحرف، وطول هذا الاسم { $length }.
    [many] أقصى طول للاسم { $most } حرفًا، وطول هذا الاسم { $length }.
   *[other] أقصى طول للاسم { $most } حرف، وطول هذا الاسم { $length }.
  }
error_name_control =
    لا يجوز أن يحتوي الاسم على فواصل أسطر أو محارف تحكّم، وفي هذا الاسم {"\u2066"}{ $character }{"\u2069"}.
error_name_blank = لا يمكن ترك الاسم فارغًا.

## What is wrong with a save file.

save_error_too_large = حجمه يتجاوز {"\u2066"}64 KiB{"\u2069"}، وهذا كثير على نسخة محفوظة.
save_error_encoding = ليس نصًا بترميز UTF-8، ولا بترميز UTF-16 مع علامة ترتيب البايتات.
save_error_empty = الملف فارغ.
save_error_syntax = ليس بصيغة JSON، والسبب: {"\u2066"}{ $detail }{"\u2069"}.
save_error_not_a_row = السطر { $line }، {"\u2066"}{ $quoted }{"\u2069"}، ليس صفًا من لوحة.
save_error_too_short = محتواه أقصر من أن يكون لوحة.
save_error_several_blocks = فيه أكثر من كتلة كود: أبقِ فقط الكتلة التي فيها النسخة المحفوظة.
save_error_not_an_object = النسخة المحفوظة إما لوحة، وإما كائن JSON فيه الحقل «board».
save_error_format = يجب أن يكون الحقل «format» عددًا صحيحًا لا يقل عن 1.
save_error_newer_format = قيمة «format» هي { $found }، وهي من إصدار أحدث للعبة؛ هذا الإصدار يقرأ حتى { $newest }.
save_error_board_missing = الحقل «board» مفقود: وهو قائمة صفوف، مثل {"\u2066"}["O.X", ".O.", "..."]{"\u2069"}.
save_error_board_not_rows = يجب أن يكون الحقل «board» قائمة صفوف، مثل {"\u2066"}["O.X", ".O.", "..."]{"\u2069"}.
save_error_row_count = يجب أن يكون عدد الصفوف في «board» هو { $expected } لا { $found }، ما لم يحدّد «rules» مقاسًا آخر.
save_error_row_length =
    يجب أن يكون عدد المربعات في الصف { $row } من «board» هو { $expected } لا { $found }، ما لم يحدّد «rules» مقاسًا آخر.
save_error_square_count = يجب أن يكون عدد المربعات في «board» هو { $expected } لا { $found }، ما لم يحدّد «rules» مقاسًا آخر.
save_error_unknown_square =
    الصف { $row } من «board» فيه {"\u2066"}{ $quoted }{"\u2069"}، لكن المربع لا يكون إلا X أو O أو نقطة.
save_error_unclear_number =
    الحقل «board» فيه العدد {"\u2066"}{ $number }{"\u2069"}، وقد يعني X أو O أو مربعًا فارغًا: اكتب X أو O أو نقطة.
save_error_turn_missing =
    الحقل «turn» مفقود: وهو يحدّد لمن الدور، مثل {"\u2066"}{"{"}"player": 1, "mark": "X"{"}"}{"\u2069"}.
save_error_turn_unsettled =
    قد يكون الدور دور X أو O: أضف الحقل «turn»، كما في {"\u2066"}{"{"}"board": …, "turn": "X"{"}"}{"\u2069"}.
save_error_turn_not_an_object =
    يجب أن يكون الحقل «turn» إما "X" أو "O" أو كائنًا، مثل {"\u2066"}{"{"}"player": 1, "mark": "X"{"}"}{"\u2069"}.
save_error_turn_player = يجب أن يكون الحقل «turn.player» العدد 1 أو 2.
save_error_turn_mark = يجب أن يكون الحقل «turn.mark» إما "X" أو "O".
save_error_moves_missing = الحقل «moves» مفقود، ولا بد منه في النسخة المحفوظة من «الخارقة».
save_error_moves_not_numbers = يجب أن يكون الحقل «moves» قائمة بأرقام المربعات.
save_error_illegal_move = لا يمكن لعب الحركة { $number } من «moves». { $cause }
save_error_moves_disagree = { $by_moves ->
    [none] بحسب «moves» و«turn» يبقى المربع { $square } فارغًا، لكن «board» يضع فيه { $on_board }.
   *[other] { $on_board ->
        [none] بحسب «moves» و«turn» يكون { $by_moves } في المربع { $square }، لكنه فارغ في «board».
       *[other] بحسب «moves» و«turn» يكون { $by_moves } في المربع { $square }، لكن «board» يضع فيه { $on_board }.
      }
  }
save_error_uneven_counts =
    الحقل «board» فيه { $of_next } من { $next } و{ $of_previous } من { $previous }، لكن اللعب بالتناوب.
save_error_wrong_turn =
    الحقل «board» فيه { $of_next } من { $next } و{ $of_previous } من { $previous }، لذا يجب أن يشير «turn» إلى
    { $previous } لا إلى { $next }.
save_error_both_have_lines = لكل من X وO خط، لكن أول خط ينهي المباراة.
save_error_move_after_line = عند { $next } خط، وهذا ينهي المباراة، لكن آخر من لعب هو { $previous }.
save_error_separate_lines = لا توجد حركة واحدة تكمل كل خطوط { $mark }، لكن أول خط ينهي المباراة.
save_error_name_not_text = يجب أن يكون الحقل «name» نصًا.
save_error_players_not_two = يجب أن يكون الحقل «players» قائمة من عنصرين.
save_error_player_not_an_object = يجب أن يكون كل عنصر في «players» كائنًا، مثل {"\u2066"}{"{"}"name": "Ann"{"}"}{"\u2069"}.
save_error_two_computers = لا يمكن أن يكون في «players» أكثر من حاسوب واحد.
save_error_unknown_level = قيمة «computer» غير معروفة: المستويات هي {"\u2066"}{ $levels }{"\u2069"}.
save_error_rules_not_an_object = يجب أن يكون الحقل «rules» كائنًا.
save_error_rules_name = يجب أن يكون الحقل «rules» كائنًا أو واحدًا من { $names }.
save_error_rules_kind = يجب أن يكون الحقل «kind» في القواعد إما "grid" أو "ultimate".
save_error_rules_field =
    في «rules» حقل غير معروف هو {"\u2066"}{ $quoted }{"\u2069"}؛ هذا النوع يقبل {"\u2066"}{ $known }{"\u2069"}.
save_error_rules_misere = يجب أن يكون الحقل «misere» في القواعد إما true أو false.
save_error_rules_number = يجب أن يكون الحقل «{ $field }» في القواعد عددًا صحيحًا من { $least } إلى { $most }.
save_error_rules_range =
    يجب أن يكون الحقل «{ $field }» في القواعد من { $least } إلى { $most }، لا {"\u2066"}{ $value }{"\u2069"}.

## The spreadsheets of tournaments and classes, which the server writes

sheet_generated_name = الاسم في البطولات
sheet_mistake = الخطأ
sheet_times = عدد المرات
sheet_made_by = عدد من وقعوا فيه
sheet_lesson = الدرس
sheet_opponent = الخصم
sheet_game = المباراة
sheet_ending = كيف انتهت
sheet_reason = { $reason ->
    [agreed] تعادل بالاتفاق
    [resigned] استسلام
    [timeout] نفاد الوقت
    [forfeit] غياب
    [aborted] أُوقفت
   *[other] على اللوحة
  }
sheet_open = فتح
sheet_too_many_games = المباريات أكثر من أن تُعرض هنا.
