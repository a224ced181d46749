### Everything that the page says, in Fluent (https://projectfluent.org).
###
### Each message is a whole sentence or label. It may use arguments, quoted text, and a choice by
### plural category or by exact value. A line break inside a message is a space.
### docs/translating.md says how to correct a translation, or add one.

## This language

# In the language itself, for the list of languages.
language_name = English
# ltr or rtl, untranslated.
language_direction = ltr

## The first paint and link previews, which `index.html` shows before the wasm runs

html_description = Play the computer or a friend. No accounts and no ads.
html_invite_title = Join my game of tic-tac-toe
html_preview = It takes seconds. No account, no ads and nothing to install.
html_needs_scripts = This game needs JavaScript and WebAssembly.
html_cannot_start = The game could not start
html_cannot_start_advice = Check your connection and reload.
html_slow_start = Loading is slow. Keep waiting, or check your connection and reload.
html_unfit_browser = This browser cannot run the game
html_unfit_browser_advice = It needs Chrome 108, Firefox 115, Safari 16.4 or later, with WebAssembly allowed. Update this browser, or use another.

## Shared by several screens

app_name = Tic-tac-toe
page_title = { $subject } · Tic-tac-toe
# Joins two whole sentences.
two_sentences = { $first } { $second }
# Joins two short facts.
two_facts = { $first } · { $second }
# Joins the names of a list.
two_names = { $first }, { $second }
# A number with decimal places.
decimal = { $whole }.{ $fraction }
# A name or a time that stands alone.
verbatim = { $text }
versus = { $one } v { $two }
notices = Messages
menu = Menu
back = Back
cancel = Cancel
loading = Loading…
waiting_for_server = Waiting for the server…
try_again = Try again
reload = Reload
show_more = Show more
your_name = Your name
optional = Optional
out_of_reach = Out of reach
out_of_date = Out of date
game_unreadable = This page is too old to read this game. Reload to get the latest.
screen_not_loaded = This screen could not be loaded. Check your connection, or reload if the game has been updated.
list_out_of_reach = The server is out of reach. Games on this device still work.
not_found = Not found
no_such_page = There is no page at this address.

## Home

play_the_computer = Play the computer
two_players = Two players
play_a_friend = Play a friend online
quick_match = Quick match
history = History
history_and_saves = History and saves
teaching_and_bots = Teaching and bots
settings = Settings
analyse = Analyse
load_a_game = Load a game
run_a_tournament = Run a tournament
use_another_device = Use another device
devices_about = Take your games and progress to another browser, get a card, or sign out.
privacy = Privacy
write_a_bot = Write a bot
workshop_about = Write a player in five lines of code, and see where it goes wrong.
learn = Learn
daily_puzzle = Daily puzzle
language = Language
language_not_loaded = That language could not be loaded. Check your connection, or reload.
# Shown under the list of languages, in any but English.
translation_is_model_made = This translation was made by an AI model, and may have mistakes.
sound = Sound
sound_about = A tone for each move and result.
game_code = Game code
game_code_example = ABCD 2345
game_code_missing = Type the code that your friend sees.
open_game = Open
setup_game = Game
setup_line_too_long = The line cannot be longer than the board's longer side.
live_board_invitation = Take a square to play the computer.
match_me_about = The computer adapts to a child or a beginner.
# $choices is the computer's level, and then any of the next three and fair_start.
options = Options: { $choices }
options_i_start = I start
options_they_start = they start
options_my_mark = I play { $mark }

## Names that the game gives

name_player = Player { $number }
name_computer = Computer
name_computer_at_level = Computer ({ $level })
name_save = Saved game

## Names that the server gives

# A name for someone who has typed none, from the two lists below. No two may come out alike.
name_generated = { $adjective } { $animal }
# Any word that helps name_adjective agree with the animal, such as feminine.
name_gender = { $animal ->
   *[other] none
  }
# The empty default tells the page that a name is not one of these.
name_adjective = { $gender ->
   *[other] { $adjective ->
        [Agile] Agile
        [Amber] Amber
        [Bold] Bold
        [Brave] Brave
        [Breezy] Breezy
        [Bright] Bright
        [Brisk] Brisk
        [Calm] Calm
        [Cheery] Cheery
        [Clever] Clever
        [Cosmic] Cosmic
        [Curious] Curious
        [Daring] Daring
        [Dashing] Dashing
        [Eager] Eager
        [Gallant] Gallant
        [Gentle] Gentle
        [Golden] Golden
        [Happy] Happy
        [Hardy] Hardy
        [Hopeful] Hopeful
        [Jolly] Jolly
        [Joyful] Joyful
        [Keen] Keen
        [Kind] Kind
        [Lively] Lively
        [Loyal] Loyal
        [Lucky] Lucky
        [Merry] Merry
        [Mighty] Mighty
        [Nimble] Nimble
        [Noble] Noble
        [Patient] Patient
        [Playful] Playful
        [Plucky] Plucky
        [Polite] Polite
        [Quick] Quick
        [Radiant] Radiant
        [Silver] Silver
        [Sparky] Sparky
        [Speedy] Speedy
        [Starry] Starry
        [Steady] Steady
        [Sunny] Sunny
        [Swift] Swift
        [Valiant] Valiant
        [Wise] Wise
        [Zesty] Zesty
       *[other] {""}
      }
  }
name_animal = { $animal ->
    [Alpaca] Alpaca
    [Badger] Badger
    [Bobcat] Bobcat
    [Caribou] Caribou
    [Cheetah] Cheetah
    [Condor] Condor
    [Crane] Crane
    [Deer] Deer
    [Dolphin] Dolphin
    [Dove] Dove
    [Eagle] Eagle
    [Elk] Elk
    [Falcon] Falcon
    [Finch] Finch
    [Firefly] Firefly
    [Gazelle] Gazelle
    [Gecko] Gecko
    [Hare] Hare
    [Hawk] Hawk
    [Heron] Heron
    [Ibis] Ibis
    [Impala] Impala
    [Jaguar] Jaguar
    [Kestrel] Kestrel
    [Kiwi] Kiwi
    [Koala] Koala
    [Lark] Lark
    [Leopard] Leopard
    [Lion] Lion
    [Lynx] Lynx
    [Marten] Marten
    [Meerkat] Meerkat
    [Ocelot] Ocelot
    [Oriole] Oriole
    [Oryx] Oryx
    [Osprey] Osprey
    [Otter] Otter
    [Owl] Owl
    [Penguin] Penguin
    [Plover] Plover
    [Puffin] Puffin
    [Puma] Puma
    [Quokka] Quokka
    [Robin] Robin
    [Sparrow] Sparrow
    [Swan] Swan
    [Tiger] Tiger
    [Wren] Wren
   *[other] {""}
  }

## A game in a list

waiting_game = A game to go back to
more_waiting = +{ $count } more
open_invite = Open invite
played_online = Online
# A replay, or any other game that was not played whole at one level.
played_as_practice = Practice
# The engine could not be loaded for some of its moves.
level_weakened = { $level }, weakened
series_score = Score { $one }–{ $two }

## History

no_history = No games yet. Every game that you play will be here.
game_deleted = The game is deleted.
online_game_deleted = Deleted from this device's history. Its link still opens it.
record = Your record
record_won = Won
record_drawn = Drawn
record_lost = Lost
record_terms = It counts whole games, played at one level.
games_evicted = { $count ->
    [one] This browser's storage was full, so { $count } old game was deleted. Your record is unchanged.
   *[other] This browser's storage was full, so { $count } old games were deleted. Your record is unchanged.
  }

## The games and their rules

game_classic = Classic
game_misere = Misère
game_four_by_four = 4×4
game_five_in_a_row = Five in a row
game_ultimate = Ultimate
game_custom = Custom
game_grid = { $width }×{ $height }, { $line } in a row
game_grid_misere = { $width }×{ $height }, { $line } in a row loses
goal_grid = { $line } in a row wins.
goal_grid_misere = { $line } in a row loses.
goal_ultimate_line = Win three small boards in a line.
goal_ultimate = Each move picks the next small board.
# $room is how many squares the board's longer side has beyond the line.
rules_grid = { $room ->
    [0] Take turns on a { $width }×{ $height } grid. The first to get { $line } in a row, across, down or diagonally, wins.
   *[other] Take turns on a { $width }×{ $height } grid. The first to get { $line } or more in a row, across, down or diagonally, wins.
  }
rules_grid_misere = { $room ->
    [0] Take turns on a { $width }×{ $height } grid. The first to get { $line } in a row, across, down or diagonally, loses.
   *[other] Take turns on a { $width }×{ $height } grid. The first to get { $line } or more in a row, across, down or diagonally, loses.
  }
rules_ultimate =
    Win three small boards in a line. Your spot in a small board sends your opponent to the matching
    board, or anywhere if that one is won or full.
level_random = Random
level_casual = Casual
level_sharp = Sharp
level_best = Best
level_match_me = Match me

## The options on Home

setup_width = Width
setup_height = Height
setup_line = In a row
setup_a_line = A line
setup_line_wins = Wins
setup_line_loses = Loses
setup_computer = Computer
setup_who_starts = Who starts
setup_either_starts = Either
setup_i_start = I do
setup_they_start = They do
setup_my_mark = My mark
setup_either_mark = Either
setup_quick_match_aside = In a quick match, whoever came first starts, and the marks are drawn.
fair_start = Fair start
fair_start_about = Begin from an even opening. Sides swap in the rematch. Not in Quick match.
fair_start_in_tournament = Each game begins from an even opening.

## The board

board = Board
square_empty = Square { $square }, empty
square_marked = Square { $square }, { $mark }
square_place = Row { $row }, column { $column }.
square_playable = Playable.
square_not_playable = Not playable now.
square_value = { $value }.
tap_again = Tap it again to play there.

## Around the board

mute = Mute
save = Save
load = Load
level = Level
undo = Undo
play_again = Play again
share = Share
keys = Keys
more = More
moves = Moves
move_number = Move { $number }
move_number_mistake = Move { $number }, a mistake
next_step_turning_point = See what decided it
next_step_level = Now try { $level }
next_step_ultimate = Now try Ultimate
card_plays = plays { $mark }
card_wins = Wins:
card_free_seat = free seat
card_never_joined = never joined
card_you = you
card_online = online
card_away = away
draws = { $count ->
    [one] { $count } draw
   *[other] { $count } draws
  }

status_your_turn = Your turn ({ $mark })
status_their_turn = { $name }'s turn ({ $mark })
status_you_win = You win!
status_they_win = { $name } wins!
status_you_win_by_forfeit = You win by forfeit
status_they_win_by_forfeit = { $name } wins by forfeit
status_draw = Draw
status_cancelled = This game was cancelled
status_aborted = This game was called off
status_waiting_for_player = Waiting for a second player
status_waiting_for_server = Waiting for the server
status_looking_back = Looking back

you_go_first = You go first, with { $mark }.
they_go_first = { $name } goes first, with { $mark }.
fair_start_given = The first four marks are an even opening.
you_took_square = You took square { $square }.
they_took_square = { $name } took square { $square }.
next_squares = Next: squares { $first } to { $last }.
you_resigned = You resigned.
they_resigned = { $name } resigned.
you_ran_out_of_time = You ran out of time.
they_ran_out_of_time = { $name } ran out of time.
you_never_moved = You made no first move in time, so it does not count.
they_never_moved = { $name } made no first move in time, so it does not count.
draw_agreed = Both players agreed to a draw.
you_made_a_line = You made a line.
they_made_a_line = { $name } made a line.

game_at_risk = Storage is blocked or full, so this game lasts only while the tab is open.
nothing_to_undo = There is no move to take back.
game_was_weakened = The computer could not play at its level, so this game does not count.
game_not_on_this_device = This game is not on this device. To play on another, use Play a friend online.

## Asking the coach

hint = Hint
coach = Coach
values = Values
review = Review
engine_is_late = This is taking longer than usual…
engine_not_loaded = The coach and the stronger levels could not be loaded; check your connection, or reload.
engine_stand_in = Meanwhile the computer plays casually.
engine_lacks_weights = The computer is weaker in this game until it can connect.

## The coach

coach_is_thinking = The coach is thinking…
outlook_win = { $moves ->
    [one] { $mark } can win with the next move.
   *[other] { $mark } can force a win in { $moves } moves.
  }
# $moves is at least 2.
outlook_win_at_most = { $mark } can force a win in at most { $moves } moves.
outlook_win_misere = { $winner } can leave { $loser } no safe square with the next move.
outlook_no_safe_square = { $loser } has no safe square left, so { $winner } wins.
outlook_draw = With best play it is a draw.
outlook_even = The coach sees no clear advantage for either side.
outlook_estimate = { $mark }'s chance is about { $percent }%.
legend_best = Best
legend_good = Good
# Such as “57 = 57% chance” or “W3 = Win in 3”.
legend_figure = { $brief } = { $meaning }
value_win = Win in { $moves }
value_win_at_most = Win in at most { $moves }
value_draw = Draw
value_loss = Loss in { $moves }
value_loss_at_most = Loss in at most { $moves }
value_estimate = { $percent }% chance
value_flat = No clear best square
# The brief forms are for squares that hold two or three characters.
value_win_brief = W{ $moves }
value_draw_brief = =
value_loss_brief = L{ $moves }
value_estimate_brief = { $percent }

hint_wins_now = Square { $square } wins now.
hint_blocks = Square { $square } blocks a line that your opponent would complete.
hint_blocks_and_forks = Square { $square } blocks a line and makes a fork: two threats at once.
hint_forks = Square { $square } makes a fork: two threats, and only one can be blocked.
hint_stops_fork = Square { $square } stops a fork: your opponent would make two threats there.
hint_forces_reply = Square { $square } forces a reply: it threatens to win.
hint_avoids_line = Square { $square } is safe for now, while another would complete your line.
hint_no_way_out = Square { $square } completes your line, but no safe square is left.
hint_wins_board = Square { $square } wins a small board.
hint_leads_to_win = Square { $square } leads to a win, whatever the reply.
hint_holds_draw = Square { $square } is safe: with care you draw at least.
hint_holds_out = Square { $square } holds out longest, though perfect play beats you.
hint_looks_best = Square { $square } looks best, as far as the coach can see.
hint_as_good_as_any = Square { $square } is as good as any that the coach can see.
hint_builds_line = It builds on the marked line.
hint_spoils_line = It spoils the marked line.
hint_outlook_win = You can force a win.
hint_outlook_loss = Perfect play still beats you.

previous = Previous
next = Next
done = Done
review_graph = The game's fortunes
review_summary = Summary
review_under_way = The coach is going through the game…
review_no_mistakes = The coach finds no mistake in this game.
review_no_other_mistake = This is the only mistake.
review_mistakes_of = { $count ->
    [0] { $mark } made no mistake.
    [one] { $mark } made { $count } mistake.
   *[other] { $mark } made { $count } mistakes.
  }
review_turning_point = Move { $number } decided the game.
review_slipped_away = The game turned around move { $number }.
review_lost_from_start = { $loser } was lost from the start, since { $winner } can force a win.
review_ahead_from_start = { $winner } was far ahead from the start.
review_next_mistake = Next mistake
review_better_line = Better line
review_better_line_is = In place of move { $number }, { $mark } could have begun this line: { $squares }.
line_step = Step { $number } of the better line
review_pending = Move { $number }: { $mark } took square { $square }…
review_already_lost = Move { $number }: { $mark } took square { $square }, in a game that already looked lost.
review_sound = Move { $number }: { $mark } took square { $square }, which gave nothing away.
review_seems_sound = Move { $number }: { $mark } took square { $square }, which seems to give little away.
review_turned_here = Move { $number }: { $mark } took square { $square }. The game turned around here, though no one move is at fault.
review_win_to_draw = Move { $number }: { $mark } took square { $square }, which turned a win into a draw.
review_passed_over_win = Move { $number }: { $mark } took square { $square }, and passed over a win in one move.
review_win_to_loss = Move { $number }: { $mark } took square { $square }, which turned a win into a loss.
review_draw_to_loss = Move { $number }: { $mark } took square { $square }, which turned a draw into a loss.
review_win_may_slip = Move { $number }: { $mark } took square { $square }, which may have let a sure win slip.
review_loses_by_force = Move { $number }: { $mark } took square { $square }, which loses by force.
review_likely_mistake = Move { $number }: { $mark } took square { $square }, which was probably a mistake.
review_better = Square { $square } was better.

## Share, and the keys

close = Close
share_lead = This link opens the game for anyone, at this move. The moves are in the link, so nothing is stored on the server.
share_link = Link to this game
keys_digits = 1 to 9
keys_digits_do = Take that square
keys_coordinate = h8
keys_coordinate_does = Go to that square; its number works too
keys_arrows = Arrows
keys_arrows_do = Move over the board
keys_enter = Enter
keys_enter_does = Take the square
keys_save = -1
keys_save_does = Save
keys_load = -2
keys_load_does = Load
keys_answers = Y, N
keys_answers_do = After a game, play again or leave
keys_steps = ← →
keys_steps_in_review = Step through a review
keys_steps_off_board = Step through the moves, unless you are on a square
keys_escape = Esc
keys_escape_in_review = Close the review
keys_escape_on_board = Leave the square, the review or the setting up
keys_help = ?
keys_help_does = Show these keys

## Analyse

status_mark_to_move = { $mark } to move
status_mark_wins = { $mark } wins!
status_setting_up = Setting up
analysis_lead = Play both sides. Step back at any time to try another line.
other_line = Another line: move { $number } at square { $square }
other_line_brief = or { $square }
empty_board = Start with an empty board
link_damaged = This link is cut short or damaged. Ask for it again, and copy all of it.
play_on_from_here = Play on from here
nothing_to_play_on = This game is over. Step back to a move to play on from.
set_up = Set up
set_up_lead = Tap a square to put the chosen mark there, and again to rub it out.
set_up_pen = Put down { $mark }
set_up_mover = Who is next
set_up_clear = Clear
set_up_too_many = Players take turns, and { $mark } has too many marks. Rub out { $excess }, or add as many of { $other }.
set_up_play_after_end = The first line ends the game, so no game reaches this board.
set_up_other_mover = To reach this board, { $mark } must have moved last.
set_up_no_order =
    No order of moves was found that keeps to the rule for the next small board. Check the marks, or paste the moves.
paste_moves = Paste moves
paste_lead = The moves in order, a Gomocup record or a shared link
paste_example = h8 i9 j8 …
open_psq = Open a .psq file
record_empty = There are no moves here. Write them in order, such as h8 i9 j8.
record_too_large = This is over 64 KiB, which is too large for one game.
record_no_such_square = Move { $number }, { $quoted }, is not a square of { $game }.
record_choose_game = For numbered squares, choose their game first.
record_other_link = This link is not from Share. If it leads to a game, open it and press Analyse once that is over.
record_illegal = Move { $number } cannot be played in { $game }. { $cause }
psq_heading = The first line must give a board of at least 5 squares a side, as in { $example }.
psq_line = Line { $line }, { $quoted }, is not a column and a row on the record's board.
psq_too_wide = The record's board is { $width }×{ $height }, and its moves do not fit on the largest here, { $most }×{ $most }.
psq_trimmed = The record's board is { $width }×{ $height }, so an empty edge was left off.
psq_ended_early = The record goes on, but here move { $moves } makes a line and ends the game.

## Learn. A child of eight reads these, and always plays X.

learn_lead = Six short lessons, and nobody can beat you.
learn_other_games = Bigger games
lesson_line = Three in a row
lesson_block = Block
lesson_fork = Fork
lesson_stop_fork = Stop a fork
lesson_openings = The openings
lesson_draw = Never lose
lesson_progress = { $done } of { $count } steps done
lesson_step = Step { $number } of { $count }
# Leads back to the list.
lessons = Lessons
next_lesson = Next lesson
lesson_done = You have finished this lesson!
lesson_path_done = You held the best player to a draw. Now you know how never to lose!
lesson_step_with_help = That's it! Now try one on your own.
# Another position of the same idea.
lesson_try_another = Try another
lesson_not_begun = Not begun
lesson_begun = Begun
lesson_done_with_help = Done with help
lesson_done_alone = Done alone
lesson_draw_with_help = A draw! Now do it again, without help.

step_line_across = You are X: get three in a row.
step_line_down = A line can go down, too.
step_line_diagonal = A line can go from corner to corner.
step_block = O has two in a row: block it!
step_block_gap = Watch for a gap in O's line.
step_win_before_block = If you can win, win instead of blocking.
step_fork = Make a fork: two lines at once.
step_fork_find = Find the square where two of your lines meet.
step_fork_by_block = Block and fork with one move.
step_stop_fork = Take the square where O's lines meet.
step_stop_fork_find = Find O's fork, and stop it.
step_stop_fork_by_side = O has two forks: play on a side, so O must block.
step_stop_fork_by_corner = O has two forks again: this time take a corner.
step_opening_corner = If O starts in a corner, take the centre.
step_opening_centre = If O starts in the centre, take a corner.
step_opening_side = If O starts on a side, the centre is safe.
step_opening_punish = O answered your centre on a side: now you can win.
step_draw_first = You start: do not let the best player win.
step_draw_after_centre = O starts in the centre: hold the draw.
step_draw_after_corner = O starts in a corner: hold the draw.
step_ultimate_send = Your square picks O's board: send O to the top right.
step_ultimate_small_board = Three in a row wins a small board.
step_ultimate_send_safely = Do not send O to a board that it can win.
step_ultimate_win = Three small boards in a line win the game.
step_five_line = Here it takes five in a row.
step_five_block = O has four in a row: block it!
step_five_open_four = Make four with both ends free.
step_five_block_three = Stop O's three before it becomes four.

## Playing a lesson's step or a puzzle

exercise_right = Well done!
exercise_finish = { $moves ->
    [one] Good! Now win.
   *[other] Good! Now win in { $moves } moves.
  }
exercise_finish_misere = { $moves ->
    [one] Good! One more move.
   *[other] Good! { $moves } more moves.
  }
miss_loses = That lets O win.
miss_too_slow = { $moves ->
    [one] That does not win at once.
   *[other] That does not win in { $moves } moves.
  }
miss_other_board = That sends O to another board.
miss_no_small_board = That wins no small board.
miss_gives_small_board = That lets O win a small board.
exercise_took = { $mark } took square { $square }.
exercise_hint = Try square { $square }.
exercise_not_judged = The coach could not be loaded. Check your connection, or reload.
progress_at_risk = Storage is blocked or full, so your progress lasts only while the tab is open.

## Puzzles

more_puzzles = More puzzles
puzzle_task = { $moves ->
    [one] You are X: win in { $moves } move.
   *[other] You are X: win in { $moves } moves.
  }
puzzle_task_misere = { $moves ->
    [one] You are X: in { $moves } move, force O to make a line.
   *[other] You are X: in { $moves } moves, force O to make a line.
  }
puzzle_solved = Solved!
puzzle_solved_today = Solved! There is a new puzzle tomorrow.
puzzle_streak = { $days ->
    [one] Streak: { $days } day
   *[other] Streak: { $days } days
  }
puzzle_difficulty = Difficulty
puzzle_easy = Easy
puzzle_medium = Medium
puzzle_hard = Hard
# The daily puzzle on 3×3. The other is puzzle_hard.
puzzle_small = Small
puzzle_number = Puzzle { $number } of { $count }
puzzle_set_solved = Solved! That was the last of these.
next_puzzle = Next puzzle
# What is shared. $tries is a row of symbols.
puzzle_result = Tic-tac-toe puzzle, { $date }: { $tries }
puzzle_result_hard = Hard tic-tac-toe puzzle, { $date }: { $tries }
puzzle_result_lead = It shows how many tries you took, and none of the moves.
puzzle_result_label = Your result
copy_result = Copy
result_copied = Result copied.
result_not_copied = This browser does not let the page copy. The result is selected for you to copy.

## Online games

opening_game = Opening the game…
keeps_trying = This page keeps trying.
game_and_rules = { $game }: { $rules }
invites_you = { $name } invites you to play
join = Join
join_as_other_player = Join as the other player
tab_plays_other_side = This tab now plays the other side, for as long as it is open. Any other tab plays the first.
looking_for_opponent = Looking for an opponent

resign = Resign
really_resign = Resign, and lose this game?
confirm_resignation = Yes, resign
keep_playing = Keep playing
takeback = Takeback
offer_a_draw = Offer a draw
accept = Accept
decline = Decline
withdraw = Withdraw
you_asked_for_takeback = You have asked to take back your last move.
they_ask_for_takeback = { $name } asks to take back their last move.
you_asked_for_takeback_with_reply = You have asked to take back your last move and the reply.
they_ask_for_takeback_with_reply = { $name } asks to take back their last move and your reply.
you_offered_a_draw = You have offered a draw.
they_offer_a_draw = { $name } offers a draw.
they_declined = { $name } declined.
move_taken_back = The move was taken back.
claim_the_win = Claim the win
start_over = Start over
next_game = Next game
standings = Standings
pause = Pause
pause_after_game = Pause after this
play_on = Play on
game_was_forfeited = It was not played, since a player was away or removed.
does_not_count = It does not count in the tournament.
you_are_watching = You are watching.
watchers = { $count } watching
reconnecting = Reconnecting…
reconnecting_to_quick_match = Reconnecting to Quick match…
reconnecting_with_move = Reconnecting… Your move is not sent yet.
time_may_be_running = Unless the server is down, the clock is running.
time_may_be_up = Unless the server is down, time is up and the game may be over.
no_time_is_running = This game has no time limit.
you_asked_to_play_again = You have asked to play again.
they_want_to_play_again = { $name } wants to play again.
they_are_out_of_time = { $name } is out of time.
countdown_yours = { $time } left to move
countdown_yours_over = Move now: your opponent may claim the win
countdown_theirs = You may claim the win in { $time }
countdown_watched = { $time } left for this move
countdown_over = The time for this move is up

## What two people at a board can send each other

reactions = Reactions
reaction_wave = Hello!
reaction_nice_move = Nice move!
reaction_thanks = Thanks!
reaction_good_game = Good game!
# Only spoken. The reaction follows.
reaction_from = { $name } says:
reactions_once = You can send each one once in a game.
mute_reactions = Mute reactions

## A host's invite, or search for a stranger

invite_a_friend = Invite a friend
invite_link = Invite link
copy_link = Copy link
link_copied = Link copied.
link_not_copied = This browser does not let the page copy. The link is selected for you to copy.
invite_qr_code = The link as a QR code
# The code stands beneath this.
invite_other_ways = Or let them scan this, or type the code
invite_is_loopback =
    No other device can open this link: it works only on this computer. Start the server with { $flag },
    then open the address that it prints for other devices.
invite_waits = You may close this tab: the game waits on Home.
looking_for_opponent_detail =
    The game starts as soon as someone else on this server chooses Quick match for { $game }. They will know
    you as { $name }.
nobody_else_is_waiting = Nobody else is looking for a game right now.
play_waiting_stranger = Someone is waiting: play { $game }
invite_a_friend_instead = Invite a friend instead
no_longer_looking = You have stopped looking for an opponent in { $game }.
play_the_computer_meanwhile = Play the computer meanwhile

## Clocks

clock = Clock
clock_none = No time limit
clock_turn = { $time } a move
clock_total = { $time } each
clock_total_and_increment = { $time } each + { $increment } a move
clock_of_server = This server's usual time limit
clock_unknown = A clock that this page does not know
clock_starts_when_they_join = It starts as soon as your friend joins.
clock_from_join = { $clock }, from when you join
clock_has_changed = The clock was changed as you joined: { $clock }.
your_time_is_low = Your time is running out.
length_seconds = { $count } s
length_minutes = { $count } min
length_hours = { $count } h
length_days = { $count ->
    [one] { $count } day
   *[other] { $count } days
  }
# These stand on a card, in about five characters.
left_days = { $count } d
left_unknown = –:––

## News of an online game, on any other screen

my_online_games = My online games
dismiss = Dismiss
they_have_joined = { $name } has joined your game.
game_has_begun = Your game with { $name } has begun.
game_has_ended = Your game with { $name } ({ $game }) is over.
away_from_tournament = Go back to your tournament: you get no games while you are away.
away_from_tournament_game = Go back to your tournament: your game is under way.
your_turn = It is your turn.
your_turn_against = It is your turn against { $name }.
move_not_sent_yet = Your move is not sent yet.
move_was_not_played = Your online move was not played. { $cause }

## Tournaments

tournament = Tournament
tournament_lead = Put the code on a projector, let everyone join from their own device, and press Start.
format = Format
arena = Arena
round_robin = Round robin
about_arena = Whoever is free is paired, until the time is up. People may join late.
about_round_robin = Everyone plays everyone. It suits a small group, or bots.
arena_length = Length
games_for_each_pair = Games for each pair
tournament_title = Title
players_names = Players' names
names_generated = Generated
names_typed = Typed by them
create_tournament = Create the tournament
my_tournaments = My tournaments
tournament_not_started = Not started
tournament_under_way = Under way
tournament_finished = Finished

tournament_terms = { $game } · { $format } · { $clock }
arena_terms = Arena of { $time }
round_robin_terms = { $count ->
    [one] Round robin, { $count } game a pair
   *[other] Round robin, { $count } games a pair
  }
# The code stands beneath this.
way_in = Scan this, or open { $address } and type
entrant_count = { $count ->
    [0] Nobody is in yet
    [one] { $count } player
   *[other] { $count } players
  }
time_remaining = { $time } left
# An arena's time is up, and the games under way may finish.
overtime_remaining = Last games: { $time }
games_remaining = { $count ->
    [one] { $count } game left
   *[other] { $count } games left
  }
waiting_for_absent = Waiting for { $names }
they_forfeit_in = Whoever is not back in { $time } forfeits their remaining games.
you_forfeit_in = Play on within { $time }, or you forfeit your remaining games.
nobody_forfeits_yet = Nobody is here, so nobody forfeits yet.
live_boards = Live boards
entrant_paused = paused
column_place = Place
column_name = Name
column_points = Points
column_wins = Wins
column_draws = Draws
column_losses = Losses
column_played = Played
column_given_up = Given up
column_mistakes = Mistakes
column_mistakes_per_game = Mistakes per game
scoring = A win is 2 points and a draw 1.
tie_break =
    A tie goes to fewer games given up (resigned, out of time or forfeited), then more wins. Whoever has made no move
    loses every tie.
tie_break_with_mistakes =
    A tie goes to fewer games given up (resigned, out of time or forfeited), then fewer mistakes per game played
    (moves that gave away a win or a draw), then more wins. Whoever has made no move loses every tie.
# For a tournament that was started under an earlier release.
tie_break_by_count = A tie goes to fewer mistakes, where they are counted, then more wins.
no_points_yet = Nobody has a point yet.
podium = Podium
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
  }
and_more = and { $count } more
no_game_counted = The tournament is over, and no game was finished.
your_games = Your games
all_games = Games
report = Report
lesson_link = Lesson: { $lesson }
no_such_entrant = This player is not in the tournament.

just_watch = Just watch
# The entrant's name stands beneath this.
you_are = You are
place_and_points = { $points ->
    [one] Place { $rank } of { $entrants }, with { $points } point
   *[other] Place { $rank } of { $entrants }, with { $points } points
  }
waiting_for_start = You are in. Waiting for the host to start.
waiting_for_opponent = Waiting for your next opponent…
waiting_for_last_games = Time is up. Waiting for the last games to end.
all_your_games_played = You have played all your games. Waiting for the others.
paused_in_arena = You are paused, and get no games until you play on.
paused_in_round_robin = You are paused. Play on before the others finish, or you lose your remaining games.
you_came_first = You came first!
tournament_is_over = The tournament is over.
round_robin_has_started = This round robin has started, so you can only watch.
entries_are_closed = The host has closed the entries.
name_not_available = That name is taken or not allowed here, so you are { $name }.
you_were_removed = The host has removed you from this tournament.
you_have_left = You have left the tournament.
leave = Leave
next_tournament = Next tournament

start = Start
finish_now = Finish now
prolong_wait = Wait longer
end_wait = End the wait
run_again = Run it again
manage = Manage
add_computer = Add the computer
entrant = Player
choose_entrant = Choose…
remove = Remove
close_entries = Close the entries
open_entries = Open the entries
play_too = Play too
withdraw_as = Stop playing as { $name }
projector_view = Open a view for the projector
download_report = Download the report
delete_tournament = Delete the tournament
really_start = Away: { $names }. They get no games until they are back. Start anyway?
confirm_start = Yes, start
really_end_wait = End the wait? Whoever is absent forfeits their remaining games now.
confirm_end_wait = Yes, end it
really_finish = Finish now? The games under way will not count.
confirm_finish = Yes, finish
really_remove = Remove { $name }? They leave the standings, lose their unfinished games, and cannot join again.
really_remove_from_final_standings =
    Remove { $name }? Everyone below them moves up, and they cannot join again.
confirm_removal = Yes, remove
rename_entrant = Rename { $name }? Leave the box empty for a generated name.
new_name = New name
really_delete_tournament = Delete this tournament, with all its games and names? This cannot be undone.
confirm_deletion = Yes, delete
tournament_deleted = The tournament is deleted.

error_no_such_tournament = There is no tournament with this code; its host may have deleted it.
error_not_the_host = Only the tournament's host may do this.
error_tournament_full = This tournament is full, but you may watch.
error_no_room_for_computer = There is no room for another computer: the tournament is full, or has { $most } already.
error_needs_two = It takes two to start. Wait for someone to join, or add the computer under Manage.
error_nobody_chosen = Choose a player first.
error_name_of_computer = That name looks like the computer's. Choose another.

## A shared device. A child of eight reads these.

holder_label = Who is playing
holder_unnamed = Card holder
not_you = Not you?
idle_question = Is it still you, { $name }?
idle_answer = Yes, I am { $name }
who_is_next = Who is next?
card_scan_or_type = Scan your card with the camera, or type its code.
card_example = ABCD 2345 EFGH 6789
card_has_ended = That card no longer works. Ask your teacher for a new one.
card_needs_storage = This browser's storage is blocked or full, so it cannot keep you signed in.
work_too_large = Your bot is too long to go to your other devices. It stays only on this one.
bot_from_other_device = Written on another device:
go_on_without_card = Play without a card
from_your_class = From your class
class_tournament_invitation = Join your class's tournament
set_lesson_invitation = Your lesson: { $lesson }
set_lesson_done = Your lesson is done: { $lesson }
join_class = Join this class
join_class_terms = Your teacher sees your name, lessons and games. Your classmates see your name only if the teacher shows it.
class_is_closed = This class is not open. Ask its teacher for a card.
your_card = Your card
your_card_lead = It signs you in on any device.

## A class, for its teacher

class = Class
classes = Classes
classes_lead = Give each pupil a card, and see who has learnt what. Nobody needs a password or an e-mail address.
new_class = New class
class_name = Name of the class
class_name_missing = Give the class a name.
class_list = Pupils' names
class_list_help = Paste a column from a spreadsheet, or type one name on each line.
class_list_problem = “{ $name }”: { $cause }
pupil_count = { $count ->
    [one] { $count } pupil
   *[other] { $count } pupils
  }
create_class = Create the class
class_open = Let pupils join by link
class_open_about = Anyone who has the link can add their name and get a card.
class_link = The class's link
class_code = Or they type the code { $code } on the menu.
class_access = Joining and names
class_shows_names = Show real names to the class
class_shows_names_about = Tournaments then show them, on the projector too, and nobody can join by link.
class_cards = Cards
class_cards_lead = Print these now and cut them out. Once you press Done they cannot be shown again, only replaced.
teachers_card = Teacher's card
teachers_card_terms = Keep it to yourself: it opens all your classes.
teachers_card_about = Your own card brings your classes to any other browser.
replace_teachers_card = New teacher's card
replace_teachers_card_warning = Your earlier card stops working. Make sure that no pupil can see this screen.
unused_cards = { $count ->
    [one] { $count } card has not been used yet.
   *[other] { $count } cards have not been used yet.
  }
replace_unused_cards = Replace the unused cards
replace_unused_cards_warning = You get a new sheet to print, and those pupils' earlier cards stop working.
confirm_new_cards = Show new cards
class_progress = Progress
class_pupils = Pupils
class_pupils_help = To rename or remove a pupil, or to give a new card, press their name under Progress.
add_pupils = Add these pupils
pupils_left_out = Names left out, since the class has them already: { $count }. Add an initial to tell two pupils apart.
class_nobody_has_begun = Nobody has begun a lesson yet.
class_should_practise = { $count ->
    [one] Practise “{ $lesson }” next: { $count } pupil of { $total } needs it.
   *[other] Practise “{ $lesson }” next: { $count } pupils of { $total } need it.
  }
class_nothing_is_left = Everyone who has begun has done every lesson alone.
set_lesson = Set a lesson
no_set_lesson = None
class_grid_note = The numbers are mistakes in the class's tournaments. A name opens that pupil's games.
start_class_tournament = Start a tournament
open_class_tournament = Open the tournament
other_tournament_settings = Other settings
class_tournament_lead = It appears on your pupils' screens, and only they can join it.
class_tournaments = Tournaments
class_has_no_tournaments = The standings begin with the class's first tournament.
back_to_class = Back to the class
pupil_plays_as = Plays in tournaments as { $name }.
pupil_online_games = Online games
pupil_local_games = Games on a device
pupil_has_no_games = No games yet.
replace_pupils_card = New card
replace_pupils_card_warning = The old card stops working, and { $name } is signed out everywhere. Their work stays.
remove_pupil_warning = This deletes the name, progress, saves and bot of { $name }, and ends their card. It cannot be undone.
pupil_removed = The pupil has been removed.
delete_class = Delete the class
delete_class_warning = This deletes its tournaments, and every pupil's name, card, progress, saves and bot. It cannot be undone.
class_deleted = The class has been deleted.
error_no_such_class = There is no class with this code; its teacher may have deleted it.
error_no_such_pupil = This class has no such pupil.
error_not_the_teacher = Only the class's teacher can do that.
error_class_full = A class has at most { $most } pupils.
error_too_many_classes = You have { $most } classes, the most allowed; delete one first.
error_tournament_of_class = Only its class's pupils can join this tournament. Use your card first.
error_too_many_cards = Too many cards were tried on this network. Check the code, and try again.

## The workshop. Names such as choose and game.legal are code, and stay as they are.

workshop_lead = A bot is one function, which is shown the game and returns a square. Change it, then check it.
bot_examples = Start from
bot_example_random = Random
bot_example_win_or_block = Win or block
bot_example_minimax = A minimax to complete
really_replace_code = Replace your code with this example?
confirm_replacement = Yes, replace
bot_code = Your bot's code
bot_editor_keys = Tab indents. To move on, press Escape and then Tab.
redo = Redo
nothing_typed_to_undo = There is nothing to undo.
nothing_to_redo = There is nothing to redo.
bot_code_at_risk = Storage is blocked or full, so this code lasts only while the tab is open. Download it to keep it.
bot_console = Console
bot_console_is_empty = Whatever your bot passes to console.log appears here.

bot_check = Check
bot_play = Play against it
bot_watch = Watch it play
# Labels the list of computers.
bot_watch_against = Watch it against
bot_stop = Stop
bot_is_idle = Check it, or take a square.
bot_is_being_checked = Checking…
bot_progress = Positions checked
bot_checked_so_far = { $asked } of { $count }
bot_turn = Your bot's turn ({ $mark })
bot_wins = Your bot wins!
bot_did_not_start = Your bot could not start.
bot_stopped_here = Your bot failed here, as { $mark }.
bot_no_game_on = Press Play against it to start a game.

bot_unavailable = The part of the page that runs bots could not be started. Check your connection and reload, or update this browser.
# $error is the browser's own wording.
bot_threw = Your code failed: { $error }
bot_threw_on_line = Line { $line }: { $error }
bot_go_to_line = Go to line { $line }
bot_has_no_choose = Your code has no function named choose. It should begin: { $example }
bot_too_slow = Your bot was stopped after { $seconds } s with no answer. Look for an endless loop, or search less deeply.
bot_returned_nothing = Your bot returned nothing. Check that every path through choose ends in a return.
bot_returned_no_number = Your bot returned { $value }, which is not a square's number. Return a whole number, such as 5.
bot_bad_square = Your bot returned { $number }. { $cause } Return one of the numbers in game.legal.
bot_counts_from_zero = If you count squares from 0, add 1.

bot_report_all = { $mistakes ->
    [0] No mistakes in all { $positions } positions. Your bot plays perfectly!
    [one] { $count } mistake in { $positions } positions
   *[other] { $count } mistakes in { $positions } positions
  }
bot_report_sample = { $mistakes ->
    [0] No mistakes in { $positions } proven positions
    [one] { $count } mistake in { $positions } proven positions
   *[other] { $count } mistakes in { $positions } proven positions
  }
bot_findings = What the check found
flaw_made_line = Made a line
flaw_missed_win = Missed a win
flaw_did_not_block = Did not block
flaw_allowed_fork = Allowed a fork
flaw_allowed_forced_win = Allowed a forced win
# A square of a large board, such as “113 (h8)”.
bot_square = { $number } ({ $name })
bot_took = In the simplest case your bot, as { $mark }, took square { $square }.
bot_then_wins = Then { $mark } takes square { $square } and wins.
bot_then_forks = Then { $mark } takes square { $square } and has two threats at once.
bot_then_forces_win = Then { $mark } takes square { $square } and can force a win.
# $hint is a sentence of the coach's.
bot_better_was = Better: { $hint }
bot_better = Better
bot_played = Your bot
bot_shortest_loss = Shortest loss
bot_loss_length = { $count } moves
bot_loses_so = Your bot loses this game as { $mark }, with the moves numbered in order. To beat it, take squares { $squares }.
bot_report_is_outdated = You have changed the code since. Check it again.
bot_unbeaten = Even so, nobody can beat it from an empty board, as long as it answers as it did here.

bot_online = Play online
bot_online_lead = Enter your bot in a tournament or a friend's game. Keep this screen open while it plays.
bot_name = Bot's name
bot_default_name = Bot
bot_enter = Enter
bot_code_missing = Type the code of a tournament or of a friend's game.
bot_unknown_code = No game or tournament has this code.
bot_seat_taken = That game has its two players already.
bot_was_removed = The host has removed your bot from this tournament.
bot_round_robin_has_started = This round robin has started without your bot.
bot_is_entering = Entering…
bot_waits_for_start = Your bot is in, as { $name }. Waiting for the host to start.
bot_waits_for_game = { $name } is waiting for its next game.
bot_plays_against = Your bot plays { $mark } against { $name }.
bot_offers_rematch = Your bot is ready to play again.
bot_gets_no_rematch = The opponent does not play again.
bot_has_left = Your bot has left.
tally = { $wins } won, { $draws } drawn, { $losses } lost
bot_watch_online = Watch in a new tab
bot_use_changes = Use my changes
bot_changes_used = Your bot plays its next move with your changes.

# $game is the name of the function's argument.
bot_help = What { $game } holds
bot_help_board = The rows, from the top, such as ["O.X", ".O.", "..."]
bot_help_legal = The squares that may be taken. They count from 1, row by row.
bot_help_mark = Your bot's mark, "X" or "O"
bot_help_moves = The squares taken so far, in order
bot_help_rules = The kind of game, and a grid's width, height and line
bot_other_languages = In a terminal, a bot can be in any language: { $command }
api_reference = API reference

## Saving a game

game_saved = Game saved.
game_saved_here = Game saved on this device. It will go to the server later.
save_at_risk = Storage is blocked or full, so this lasts only while the tab is open. Download a save under Load to keep it.
save_deleted_elsewhere = That save had been deleted on another device.
save_owner_signed_out = This browser was signed out before that could be sent. A new save stays under Load, to download.
save_not_delivered = A save on this device cannot go to the server. { $cause }

## The list of saves

back_to_the_game = Back to the game
no_saves = No saves yet. In any game, press More and then Save.
upload_a_save = Upload a save
upload_kept_here = The save is on this device. It will go to the server later.
save_uploaded = Save uploaded.
file_not_opened = This file cannot be opened.
file_not_loaded = This file cannot be loaded. { $cause }
upload_who_is_next = Who is next in this position?
upload_next = { $mark } is next
upload_example = This is a whole save:
upload_rules = “rules” is one of { $names }, or any grid, as in { $example }.
only_on_this_device = Only on this device
not_sent_yet = Not sent yet
resume_as = Resume as
resume_side_to_move = { $mark }, to move
resume_on_this_device = On this device
resume_against_computer = Against the computer
resume_online = Online
save_name = Name
rename = Rename
download = Download
download_refused = This browser did not allow the download.
delete = Delete
deleted = Deleted { $name }.
restore = Restore

## Another device

devices_lead =
    A code shares your name, online games, saves and progress with another browser. Games against the computer or
    between two players stay where they were played; save one to take it along.
devices_here = On your usual device
devices_code_terms = The code works once, within 10 minutes. Whoever types it can play as you.
devices_show_code = Show a code
devices_host_warning =
    You host a tournament, and anyone who sees the code can take it over. Is this screen off the projector?
devices_confirm_code = Yes, show it
# $button is the label sign_out_elsewhere.
devices_code_used = The code has been used. If that was not you, press “{ $button }” below.
devices_there = On the other device
devices_code = Code
devices_code_example = ABCD 2345 EFGH
devices_code_missing = Type the code that the other device shows.
devices_use_code = Use it
devices_earlier_is_kept = What that device had before is kept, and it can switch back here.
devices_switch_back = Switch to earlier games
devices_arrived = Your online games and saves are here. Unsaved games played on the other device stay there.
devices_no_room = This browser's storage is full, so it could not keep the games and saves that it has now. Nothing has changed.
devices_for_this_tab = Your online games and saves are here, but only while the tab is open: storage is blocked or full.
devices_switched = Switched to this device's earlier games and saves.
card_title = A card to keep
card_terms =
    A card is a code that lasts. It brings you back in any browser, even if this one is lost. Whoever has it can play
    as you.
card_get = Get a card
card_get_first = Get a card first
card_replaces = You have a card already, and a new one ends it.
card_confirm = Show a new card
card_instructions = Scan this, or open { $address } and type the code.
card_shown_once = It is shown only this once, so print it, copy it or take a photo.
card_print = Print
card_link = The card's link
card_for_host = Only this browser will control your tournaments, unless you keep a card.
card_use_title = Use your card
card_use_terms = This brings the card's online games, saves and progress to this browser. Use only a card that is yours.
card_earlier_is_kept = What this browser has now is kept, and you can switch back to it.
card_still_works = Your card still works; get a new one if someone else may have it.
card_may_have_ended = Your earlier card may have ended, so try again until a new one shows.
sign_out_title = Stop sharing
other_devices = { $count ->
    [one] You are also on { $count } other device.
   *[other] You are also on { $count } other devices.
  }
sign_out_terms = A device that is signed out forgets your name, online games, saves and progress.
sign_out_here = Sign out here
sign_out_elsewhere = Sign out other devices
sign_out = Sign out
sign_out_keeps_all = { $count ->
    [one] Your online games and saves stay on your other device.
   *[other] Your online games and saves stay on your { $count } other devices.
  }
sign_out_loses_all = No other device has your online games and saves, so signing out loses them for good.
sign_out_may_lose_all = Unless another device has your online games and saves, signing out loses them for good.
sign_out_needs_card = No other device has your online games and saves, so only your card will bring them back.
sign_out_alternatives = Your name and saves stay on the server. Keep a way back to them, or have them deleted.
signed_out_here = This browser is signed out.
signed_out_here_only =
    This browser is signed out, but its key works until it reaches the server. Open this page again once you are
    online.
signed_out_elsewhere = Every other device is signed out.

## Privacy

privacy_lead = There are no accounts, ads or trackers, and nothing is sent to any other site.
privacy_server_title = On this server
privacy_server =
    Your online games, tournaments and saves, with the names typed into them, and your progress once you have any of
    those. Whoever has the link to a game or tournament can see it. They stay until the server's owner deletes them,
    which may be once they are old.
privacy_classes =
    For a class, the server keeps each pupil's name, progress, games and bot, for them and their teacher. Classmates see a name
    only if the teacher shows it.
privacy_browser_title = In this browser
privacy_browser =
    Your name and language, a key to your online games, games played on this device, your progress and your bot. The
    name, language and key are in cookies too. Clearing this site's data removes them all.
privacy_licences = Licences
forget_title = Be forgotten
forget_terms =
    The server deletes your saves and progress, and takes your name and your bot's out of every game, tournament and
    save. All your devices are signed out, and your card ends. This browser's games, record, progress and bot are
    erased.
forget_classes = A pupil leaves their class, and a teacher's classes are deleted with all that is kept of them.
forget_out_of_reach =
    Out of reach are downloaded files, printed cards, what others have typed or copied to their devices, this
    browser's history, and the server's backups. Your other devices drop your name when they next open this page.
forget_warning =
    This cannot be undone. You give up any unfinished online game, and a tournament that you host finishes.
forget_earlier = Also forget { $name }, who played in this browser earlier
forget_earlier_unnamed = Also forget an unnamed player who played in this browser earlier
forget_just_signed_out = I have just signed out here; forget that player too
forget_me = Forget me
forget_for_good = Forget me for good
forget_done = Done. No name or save is kept for you.
forget_done_here = Done. No name or save is kept for you in this browser, which was not signed in to the server.
forget_signed_out =
    This browser is erased, but it had been signed out, so nothing on the server has changed. Use your card or another
    device for that.

## Refusals, whether the page's own or the server's

error_unreachable = The server cannot be reached; check your connection.
error_unreadable = The server has sent something that this page is too old to read. Reload to get the latest.
error_unavailable = The server cannot do this just now; try again in a moment.
error_internal = The server has a fault, and its log has the cause.
# $detail is the server's own English, for a code that this page has no message for.
error_other = The server refused this: { $detail }.
error_unauthorized = The server no longer knows this player.
error_signed_out = This browser has been signed out, and no longer has that player's games and saves.
error_not_a_player = You have no seat in this game.
error_no_such_game = There is no game with this code. It may have been deleted, and an invite expires after 7 days.
error_malformed_code = Nothing has this code: a code is 8 letters and digits, without 0, 1, I, L or O.
error_no_such_transfer = This code is mistyped, used or over 10 minutes old.
error_no_such_card = This card is mistyped, or it was replaced or forgotten.
error_not_started = The game has not started.
error_already_started = The other player has already joined.
error_not_finished = This game is not finished yet.
error_game_over = The game is over.
error_game_full = Someone else took the seat first, so you are watching.
error_watching = You are watching this game.
error_not_your_turn = It is not your turn.
error_stale_move = The game had moved on before this move arrived.
error_illegal_move = That square cannot be played now.
error_no_such_square = There is no square { $number }: the squares are 1 to { $squares }.
error_no_such_coordinate = This board has no square { $name }.
error_square_taken = Square { $square } is already taken.
error_wrong_board = Square { $square } is not on a small board that may be played now.
error_too_early = You cannot claim the win yet.
error_move_before_asking = Make a move before you ask again.
error_no_offer = That offer is no longer open.
error_offer_open = Another offer has to be answered first.
error_too_many_offers = You have asked for that as often as one game allows.
error_turned_off = This server has turned that off.
error_too_many_saves = You have { $most } saves, the most allowed; delete one first.
error_too_many_guests = Too many new guests from your network address; try again in { $seconds } s.
error_too_many_games = Too many new games from your network address; try again in { $seconds } s.
error_too_many_uploads = Too many saves from your network address; try again in { $seconds } s.
error_too_many_requests = Too many requests from your network address; try again in { $seconds } s.
error_name_too_long = A name has at most { $most } characters, and this one has { $length }.
error_name_control = A name cannot hold line breaks or control characters, and this one has { $character }.
error_name_blank = A name cannot be blank.

## What is wrong with a save file. Words in “quotes” are the names of its fields, which stay in English.

save_error_too_large = It is over 64 KiB, which is too large for a save.
save_error_encoding = It is not UTF-8 text, or UTF-16 text with a byte-order mark.
save_error_empty = It is empty.
# $detail is the JSON parser's own English.
save_error_syntax = It is not JSON: { $detail }.
save_error_not_a_row = Line { $line }, { $quoted }, is not a row of a board.
save_error_too_short = It is too short for a board.
save_error_several_blocks = It has several fenced blocks: keep only the one with the save.
save_error_not_an_object = A save is a board, or a JSON object with a “board”.
save_error_format = Its “format” must be a whole number, from 1.
save_error_newer_format = Its “format” is { $found }, from a newer version of the game; this one reads up to { $newest }.
save_error_board_missing = Its “board” is missing: it is a list of rows, such as ["O.X", ".O.", "..."].
save_error_board_not_rows = Its “board” must be a list of rows, such as ["O.X", ".O.", "..."].
save_error_row_count = Its “board” must have { $expected } rows, not { $found }, unless “rules” gives another size.
save_error_row_length = Row { $row } of “board” must have { $expected } squares, not { $found }, unless “rules” gives another size.
save_error_square_count = Its “board” must have { $expected } squares, not { $found }, unless “rules” gives another size.
save_error_unknown_square = Row { $row } of “board” has { $quoted }, but a square is X, O or a dot.
save_error_unclear_number = Its “board” has the number { $number }, which could be X, O or an empty square: write X, O or a dot.
save_error_turn_missing = Its “turn” is missing: it says who is to move, such as {"{"}"player": 1, "mark": "X"{"}"}.
save_error_turn_unsettled = Either X or O could be next: add a “turn”, as in {"{"}"board": …, "turn": "X"{"}"}.
save_error_turn_not_an_object = Its “turn” must be "X", "O" or an object, such as {"{"}"player": 1, "mark": "X"{"}"}.
save_error_turn_player = Its “turn.player” must be the number 1 or 2.
save_error_turn_mark = Its “turn.mark” must be "X" or "O".
save_error_moves_missing = Its “moves” is missing, and an Ultimate save needs it.
save_error_moves_not_numbers = Its “moves” must be a list of square numbers.
save_error_illegal_move = Move { $number } of “moves” cannot be played. { $cause }
# Each of $by_moves and $on_board is X, O or none.
save_error_moves_disagree = { $by_moves ->
    [none] Its “moves” and “turn” leave square { $square } empty, but “board” has { $on_board } there.
   *[other] { $on_board ->
        [none] Its “moves” and “turn” put { $by_moves } on square { $square }, but in “board” that is empty.
       *[other] Its “moves” and “turn” put { $by_moves } on square { $square }, but “board” has { $on_board } there.
      }
  }
save_error_uneven_counts = Its “board” has { $of_next } { $next } and { $of_previous } { $previous }, but players take turns.
save_error_wrong_turn =
    Its “board” has { $of_next } { $next } and { $of_previous } { $previous }, so “turn” must be
    { $previous }'s, not { $next }'s.
save_error_both_have_lines = Both X and O have a line, but the first line ends the game.
save_error_move_after_line = { $next } has a line, which ends the game, but { $previous } moved last.
save_error_separate_lines = No single move makes all of { $mark }'s lines, but the first line ends the game.
save_error_name_not_text = A “name” must be text.
save_error_players_not_two = Its “players” must be a list of two.
save_error_player_not_an_object = Each of the “players” must be an object, such as {"{"}"name": "Ann"{"}"}.
save_error_two_computers = Only one of the “players” can be a computer.
save_error_unknown_level = Its “computer” is unknown: a level is one of { $levels }.
save_error_rules_not_an_object = Its “rules” must be an object.
save_error_rules_name = Its “rules” must be an object, or one of { $names }.
save_error_rules_kind = The “kind” of its rules must be "grid" or "ultimate".
save_error_rules_field = Its “rules” has an unknown field { $quoted }; this kind takes { $known }.
save_error_rules_misere = The “misere” of its rules must be true or false.
save_error_rules_number = The “{ $field }” of its rules must be a whole number from { $least } to { $most }.
save_error_rules_range = The “{ $field }” of its rules must be from { $least } to { $most }, not { $value }.

## The spreadsheets of tournaments and classes, which the server writes

sheet_generated_name = Name in tournaments
sheet_mistake = Mistake
sheet_times = Times
sheet_made_by = Players who made it
sheet_lesson = Lesson
sheet_opponent = Opponent
sheet_game = Game
sheet_ending = How it ended
sheet_reason = { $reason ->
    [agreed] Draw agreed
    [resigned] Resignation
    [timeout] Time ran out
    [forfeit] Forfeit
    [aborted] Called off
   *[other] On the board
  }
sheet_open = Open
sheet_too_many_games = There are too many games to list here.
