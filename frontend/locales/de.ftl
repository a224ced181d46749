### German. Made by an AI model from en.ftl, and not yet read by a native speaker.
### docs/translating.md says how to correct it.

## This language

language_name = Deutsch
language_direction = ltr

## The first paint and link previews, which `index.html` shows before the wasm runs

html_description = Spiel gegen den Computer oder mit Freunden. Ohne Konto, ohne Werbung.
html_invite_title = Spiel Tic-Tac-Toe mit mir
html_preview = In Sekunden dabei. Ohne Konto, Werbung oder Installation.
html_needs_scripts = Dieses Spiel braucht JavaScript und WebAssembly.
html_cannot_start = Das Spiel konnte nicht starten
html_cannot_start_advice = Prüfe deine Verbindung und lade die Seite neu.
html_slow_start = Das Laden dauert. Warte noch oder prüfe deine Verbindung und lade die Seite neu.
html_unfit_browser = In diesem Browser läuft das Spiel nicht
html_unfit_browser_advice =
    Es braucht mindestens Chrome 108, Firefox 115 oder Safari 16.4, und WebAssembly muss erlaubt sein.
    Aktualisiere diesen Browser oder nimm einen anderen.

## Shared by several screens

app_name = Tic-Tac-Toe
page_title = { $subject } · Tic-Tac-Toe
two_sentences = { $first } { $second }
two_facts = { $first } · { $second }
two_names = { $first }, { $second }
decimal = { $whole },{ $fraction }
verbatim = { $text }
versus = { $one } gegen { $two }
notices = Meldungen
menu = Menü
back = Zurück
cancel = Abbrechen
loading = Lädt…
waiting_for_server = Warten auf den Server…
try_again = Neuer Versuch
reload = Neu laden
show_more = Mehr zeigen
your_name = Dein Name
optional = Optional
out_of_reach = Nicht erreichbar
out_of_date = Veraltet
game_unreadable = Diese Seite ist zu alt für dieses Spiel. Lade sie neu, um sie zu aktualisieren.
screen_not_loaded =
    Diese Ansicht konnte nicht geladen werden. Prüfe deine Verbindung oder lade die Seite neu, falls es ein Update gab.
list_out_of_reach = Der Server ist nicht erreichbar. Spiele auf diesem Gerät gehen trotzdem.
not_found = Nicht gefunden
no_such_page = Unter dieser Adresse gibt es keine Seite.

## Home

play_the_computer = Gegen den Computer
two_players = Zu zweit
play_a_friend = Online mit Freunden
quick_match = Schnelles Spiel
history = Verlauf
history_and_saves = Verlauf und Spielstände
teaching_and_bots = Unterricht und Bots
settings = Einstellungen
analyse = Analyse
load_a_game = Spiel laden
run_a_tournament = Neues Turnier
use_another_device = Anderes Gerät
devices_about = Nimm Spiele und Fortschritt in einen anderen Browser mit, hol dir eine Karte oder melde dich ab.
privacy = Datenschutz
write_a_bot = Bot schreiben
workshop_about = Programmiere einen Spieler in fünf Zeilen und sieh, wo er Fehler macht.
learn = Lernen
daily_puzzle = Tagesrätsel
language = Sprache
language_not_loaded = Diese Sprache konnte nicht geladen werden. Prüfe deine Verbindung oder lade die Seite neu.
translation_is_model_made = Diese Übersetzung stammt von einem KI-Modell und kann Fehler enthalten.
sound = Ton
sound_about = Ein Ton für jeden Zug und jedes Ergebnis.
game_code = Spielcode
game_code_example = ABCD 2345
game_code_missing = Gib den Code ein, den dein Gegenüber sieht.
open_game = Öffnen
setup_game = Spiel
setup_line_too_long = Die Reihe darf nicht länger sein als die lange Seite des Bretts.
live_board_invitation = Nimm ein Feld und spiel gegen den Computer.
match_me_about = Der Computer passt sich Kindern und Anfängern an.
options = Optionen: { $choices }
options_i_start = ich beginne
options_they_start = Gegner beginnt
options_my_mark = ich spiele { $mark }

## Names that the game gives

name_player = Spieler { $number }
name_computer = Computer
name_computer_at_level = Computer ({ $level })
name_save = Spielstand

## Names that the server gives

name_generated = { $adjective } { $animal }
name_gender = { $animal ->
    [Alpaca] neuter
    [Caribou] neuter
    [Deer] neuter
    [Dove] feminine
    [Firefly] feminine
    [Gazelle] feminine
    [Impala] neuter
    [Lark] feminine
    [Oryx] feminine
    [Quokka] neuter
    [Robin] feminine
   *[other] masculine
  }
name_adjective = { $gender ->
    [feminine] { $adjective ->
        [Agile] Agile
        [Amber] Bunte
        [Bold] Kühne
        [Brave] Mutige
        [Breezy] Lässige
        [Bright] Helle
        [Brisk] Muntere
        [Calm] Ruhige
        [Cheery] Heitere
        [Clever] Clevere
        [Cosmic] Magische
        [Curious] Findige
        [Daring] Kecke
        [Dashing] Schicke
        [Eager] Eifrige
        [Gallant] Galante
        [Gentle] Sanfte
        [Golden] Goldene
        [Happy] Frohe
        [Hardy] Robuste
        [Hopeful] Liebe
        [Jolly] Lustige
        [Joyful] Freudige
        [Keen] Wache
        [Kind] Nette
        [Lively] Lebhafte
        [Loyal] Treue
        [Lucky] Geniale
        [Merry] Witzige
        [Mighty] Starke
        [Nimble] Flinke
        [Noble] Edle
        [Patient] Achtsame
        [Playful] Kreative
        [Plucky] Pfiffige
        [Polite] Höfliche
        [Quick] Schnelle
        [Radiant] Tolle
        [Silver] Silberne
        [Sparky] Schlaue
        [Speedy] Rasante
        [Starry] Coole
        [Steady] Faire
        [Sunny] Sonnige
        [Swift] Rasche
        [Valiant] Tapfere
        [Wise] Weise
        [Zesty] Kluge
       *[other] {""}
      }
    [neuter] { $adjective ->
        [Agile] Agiles
        [Amber] Buntes
        [Bold] Kühnes
        [Brave] Mutiges
        [Breezy] Lässiges
        [Bright] Helles
        [Brisk] Munteres
        [Calm] Ruhiges
        [Cheery] Heiteres
        [Clever] Cleveres
        [Cosmic] Magisches
        [Curious] Findiges
        [Daring] Keckes
        [Dashing] Schickes
        [Eager] Eifriges
        [Gallant] Galantes
        [Gentle] Sanftes
        [Golden] Goldenes
        [Happy] Frohes
        [Hardy] Robustes
        [Hopeful] Liebes
        [Jolly] Lustiges
        [Joyful] Freudiges
        [Keen] Waches
        [Kind] Nettes
        [Lively] Lebhaftes
        [Loyal] Treues
        [Lucky] Geniales
        [Merry] Witziges
        [Mighty] Starkes
        [Nimble] Flinkes
        [Noble] Edles
        [Patient] Achtsames
        [Playful] Kreatives
        [Plucky] Pfiffiges
        [Polite] Höfliches
        [Quick] Schnelles
        [Radiant] Tolles
        [Silver] Silbernes
        [Sparky] Schlaues
        [Speedy] Rasantes
        [Starry] Cooles
        [Steady] Faires
        [Sunny] Sonniges
        [Swift] Rasches
        [Valiant] Tapferes
        [Wise] Weises
        [Zesty] Kluges
       *[other] {""}
      }
   *[other] { $adjective ->
        [Agile] Agiler
        [Amber] Bunter
        [Bold] Kühner
        [Brave] Mutiger
        [Breezy] Lässiger
        [Bright] Heller
        [Brisk] Munterer
        [Calm] Ruhiger
        [Cheery] Heiterer
        [Clever] Cleverer
        [Cosmic] Magischer
        [Curious] Findiger
        [Daring] Kecker
        [Dashing] Schicker
        [Eager] Eifriger
        [Gallant] Galanter
        [Gentle] Sanfter
        [Golden] Goldener
        [Happy] Froher
        [Hardy] Robuster
        [Hopeful] Lieber
        [Jolly] Lustiger
        [Joyful] Freudiger
        [Keen] Wacher
        [Kind] Netter
        [Lively] Lebhafter
        [Loyal] Treuer
        [Lucky] Genialer
        [Merry] Witziger
        [Mighty] Starker
        [Nimble] Flinker
        [Noble] Edler
        [Patient] Achtsamer
        [Playful] Kreativer
        [Plucky] Pfiffiger
        [Polite] Höflicher
        [Quick] Schneller
        [Radiant] Toller
        [Silver] Silberner
        [Sparky] Schlauer
        [Speedy] Rasanter
        [Starry] Cooler
        [Steady] Fairer
        [Sunny] Sonniger
        [Swift] Rascher
        [Valiant] Tapferer
        [Wise] Weiser
        [Zesty] Kluger
       *[other] {""}
      }
  }
# Some animals and adjectives are swapped for shorter or kinder ones.
name_animal = { $animal ->
    [Alpaca] Alpaka
    [Badger] Dachs
    [Bobcat] Panda
    [Caribou] Rentier
    [Cheetah] Gepard
    [Condor] Kondor
    [Crane] Kranich
    [Deer] Reh
    [Dolphin] Delfin
    [Dove] Möwe
    [Eagle] Adler
    [Elk] Elch
    [Falcon] Falke
    [Finch] Fink
    [Firefly] Libelle
    [Gazelle] Gazelle
    [Gecko] Gecko
    [Hare] Hase
    [Hawk] Habicht
    [Heron] Flamingo
    [Ibis] Ibis
    [Impala] Zebra
    [Jaguar] Jaguar
    [Kestrel] Bussard
    [Kiwi] Kiwi
    [Koala] Koala
    [Lark] Lerche
    [Leopard] Leopard
    [Lion] Löwe
    [Lynx] Luchs
    [Marten] Marder
    [Meerkat] Igel
    [Ocelot] Ozelot
    [Oriole] Kolibri
    [Oryx] Antilope
    [Osprey] Seehund
    [Otter] Otter
    [Owl] Uhu
    [Penguin] Pinguin
    [Plover] Eisbär
    [Puffin] Tukan
    [Puma] Puma
    [Quokka] Känguru
    [Robin] Amsel
    [Sparrow] Spatz
    [Swan] Schwan
    [Tiger] Tiger
    [Wren] Fuchs
   *[other] {""}
  }

## A game in a list

waiting_game = Offenes Spiel
more_waiting = +{ $count } mehr
open_invite = Offene Einladung
played_online = Online
played_as_practice = Übung
level_weakened = { $level }, geschwächt
series_score = Stand { $one }:{ $two }

## History

no_history = Noch keine Spiele. Jedes deiner Spiele erscheint hier.
game_deleted = Das Spiel ist gelöscht.
online_game_deleted = Aus dem Verlauf dieses Geräts gelöscht. Der Link öffnet das Spiel weiterhin.
record = Deine Bilanz
record_won = Gewonnen
# A draw is „unentschieden“ in results, hints and lessons, for children, and „Remis“ in offers and where room is tight.
record_drawn = Remis
record_lost = Verloren
record_terms = Es zählen ganze Spiele auf einer Stufe.
games_evicted = { $count ->
    [one] Der Speicher dieses Browsers war voll, darum wurde { $count } altes Spiel gelöscht. Deine Bilanz bleibt.
   *[other] Der Speicher dieses Browsers war voll, darum wurden { $count } alte Spiele gelöscht. Deine Bilanz bleibt.
  }

## The games and their rules

game_classic = Klassisch
game_misere = Misère
game_four_by_four = 4×4
game_five_in_a_row = Fünf gewinnt
game_ultimate = Ultimate
game_custom = Eigenes
game_grid = { $width }×{ $height }, { $line } gewinnt
game_grid_misere = { $width }×{ $height }, { $line } verliert
goal_grid = { $line } in einer Reihe gewinnen.
goal_grid_misere = { $line } in einer Reihe verlieren.
goal_ultimate_line = Gewinne drei kleine Bretter in einer Reihe.
goal_ultimate = Jeder Zug wählt das nächste kleine Brett.
rules_grid = { $room ->
    [0] Ihr setzt abwechselnd auf { $width }×{ $height } Feldern. Wer zuerst { $line } in einer Reihe hat,
        waagerecht, senkrecht oder schräg, gewinnt.
   *[other] Ihr setzt abwechselnd auf { $width }×{ $height } Feldern. Wer zuerst { $line } oder mehr in einer Reihe hat,
        waagerecht, senkrecht oder schräg, gewinnt.
  }
rules_grid_misere = { $room ->
    [0] Ihr setzt abwechselnd auf { $width }×{ $height } Feldern. Wer zuerst { $line } in einer Reihe hat,
        waagerecht, senkrecht oder schräg, verliert.
   *[other] Ihr setzt abwechselnd auf { $width }×{ $height } Feldern. Wer zuerst { $line } oder mehr in einer Reihe hat,
        waagerecht, senkrecht oder schräg, verliert.
  }
rules_ultimate =
    Gewinne drei kleine Bretter in einer Reihe. Dein Feld im kleinen Brett schickt deinen Gegner auf das passende
    Brett. Ist es schon gewonnen oder voll, hat er freie Wahl.
level_random = Zufall
level_casual = Locker
level_sharp = Schlau
level_best = Meister
level_match_me = Wie ich

## The options on Home

setup_width = Breite
setup_height = Höhe
setup_line = In Reihe
setup_a_line = Eine Reihe
setup_line_wins = Gewinnt
setup_line_loses = Verliert
setup_computer = Computer
setup_who_starts = Wer beginnt
setup_either_starts = Egal
setup_i_start = Ich
setup_they_start = Gegner
setup_my_mark = Ich spiele
setup_either_mark = Egal
setup_quick_match_aside = Im schnellen Spiel beginnt, wer zuerst da war. X und O werden ausgelost.
fair_start = Fairer Start
fair_start_about = Beginne mit einer ausgeglichenen Eröffnung. Bei der Revanche werden die Seiten getauscht. Gilt nicht für „Schnelles Spiel“.
fair_start_in_tournament = Jede Partie beginnt mit einer ausgeglichenen Eröffnung.

## The board

board = Brett
square_empty = Feld { $square }, leer
square_marked = Feld { $square }, { $mark }
square_place = Zeile { $row }, Spalte { $column }.
square_playable = Spielbar.
square_not_playable = Gerade nicht spielbar.
square_value = { $value }.
tap_again = Tippe nochmal, um dort zu setzen.

## Around the board

mute = Ton aus
# Shorter than „Speichern“: it shares a line with menu, load and the game's name.
save = Sichern
load = Laden
level = Stufe
undo = Zurück
play_again = Nochmal
share = Teilen
keys = Tasten
more = Mehr
moves = Züge
move_number = Zug { $number }
move_number_mistake = Zug { $number }, ein Fehler
next_step_turning_point = Was hat entschieden?
next_step_level = Probier jetzt „{ $level }“
next_step_ultimate = Probier jetzt Ultimate
card_plays = spielt { $mark }
card_wins = Siege:
card_free_seat = Platz frei
card_never_joined = kam nicht
card_you = du
card_online = online
card_away = weg
draws = { $count } Remis

status_your_turn = Du bist dran ({ $mark })
status_their_turn = { $name } ist dran ({ $mark })
status_you_win = Du gewinnst!
status_they_win = { $name } gewinnt!
status_you_win_by_forfeit = Du gewinnst kampflos
status_they_win_by_forfeit = { $name } gewinnt kampflos
status_draw = Unentschieden
status_cancelled = Spiel abgesagt
status_aborted = Spiel abgebrochen
status_waiting_for_player = Warten auf Gegner
status_waiting_for_server = Warten auf den Server
status_looking_back = Früherer Zug

you_go_first = Du beginnst mit { $mark }.
they_go_first = { $name } beginnt mit { $mark }.
fair_start_given = Die ersten vier Zeichen sind eine ausgeglichene Eröffnung.
you_took_square = Du hast Feld { $square } genommen.
they_took_square = { $name } hat Feld { $square } genommen.
next_squares = Als Nächstes: Felder { $first } bis { $last }.
you_resigned = Du hast aufgegeben.
they_resigned = { $name } hat aufgegeben.
you_ran_out_of_time = Deine Zeit ist abgelaufen.
they_ran_out_of_time = Für { $name } ist die Zeit abgelaufen.
you_never_moved = Du hast den ersten Zug nicht rechtzeitig gemacht. Das Spiel zählt nicht.
they_never_moved = { $name } hat den ersten Zug nicht rechtzeitig gemacht. Das Spiel zählt nicht.
draw_agreed = Beide haben sich auf ein Unentschieden geeinigt.
you_made_a_line = Du hast eine Reihe gebildet.
they_made_a_line = { $name } hat eine Reihe gebildet.

game_at_risk = Der Speicher ist gesperrt oder voll. Dieses Spiel bleibt nur, solange der Tab offen ist.
nothing_to_undo = Es gibt keinen Zug zum Zurücknehmen.
game_was_weakened = Der Computer konnte nicht auf seiner Stufe spielen, darum zählt dieses Spiel nicht.
game_not_on_this_device =
    Dieses Spiel ist nicht auf diesem Gerät. Um auf einem anderen zu spielen, wähle „Online mit Freunden“.

## Asking the coach

hint = Tipp
coach = Coach
values = Werte
review = Rückblick
engine_is_late = Das dauert länger als sonst…
engine_not_loaded =
    Der Coach und die stärkeren Stufen konnten nicht geladen werden. Prüfe deine Verbindung oder lade die Seite neu.
engine_stand_in = Bis dahin spielt der Computer auf Stufe „Locker“.
engine_lacks_weights = Ohne Verbindung spielt der Computer dieses Spiel vorerst schwächer.

## The coach

coach_is_thinking = Der Coach denkt nach…
outlook_win = { $moves ->
    [one] { $mark } kann mit dem nächsten Zug gewinnen.
   *[other] { $mark } kann in { $moves } Zügen sicher gewinnen.
  }
outlook_win_at_most = { $mark } kann in höchstens { $moves } Zügen sicher gewinnen.
outlook_win_misere = { $winner } kann { $loser } mit dem nächsten Zug kein sicheres Feld mehr lassen.
outlook_no_safe_square = { $loser } hat kein sicheres Feld mehr, also gewinnt { $winner }.
outlook_draw = Bei bestem Spiel endet es unentschieden.
outlook_even = Der Coach sieht für keine Seite einen klaren Vorteil.
outlook_estimate = Die Chance für { $mark } ist etwa { $percent } %.
legend_best = Am besten
legend_good = Gut
legend_figure = { $brief } = { $meaning }
value_win = Sieg in { $moves }
value_win_at_most = Sieg in höchstens { $moves }
value_draw = Remis
value_loss = Niederlage in { $moves }
value_loss_at_most = Niederlage in höchstens { $moves }
value_estimate = { $percent } % Chance
value_flat = Kein klar bestes Feld
value_win_brief = S{ $moves }
value_draw_brief = =
value_loss_brief = N{ $moves }
value_estimate_brief = { $percent }

hint_wins_now = Feld { $square } gewinnt sofort.
hint_blocks = Feld { $square } blockt eine Reihe, die dein Gegner sonst voll macht.
hint_blocks_and_forks = Feld { $square } blockt eine Reihe und baut eine Zwickmühle: Du drohst doppelt.
hint_forks = Feld { $square } baut eine Zwickmühle: Von deinen zwei Reihen lässt sich nur eine blocken.
hint_stops_fork = Feld { $square } stoppt eine Zwickmühle: Dort würde dein Gegner doppelt drohen.
hint_forces_reply = Feld { $square } zwingt zum Blocken: Sonst gewinnst du.
hint_avoids_line = Feld { $square } ist erst mal sicher. Ein anderes würde deine Reihe voll machen.
hint_no_way_out = Feld { $square } macht deine Reihe voll, aber es gibt kein sicheres Feld mehr.
hint_wins_board = Feld { $square } gewinnt ein kleines Brett.
hint_leads_to_win = Feld { $square } führt zum Sieg, egal was dein Gegner macht.
hint_holds_draw = Feld { $square } ist sicher: Wenn du aufpasst, spielst du mindestens unentschieden.
hint_holds_out = Mit Feld { $square } hältst du am längsten durch. Gegen perfektes Spiel verlierst du aber.
hint_looks_best = Feld { $square } ist wohl am besten, soweit der Coach es sieht.
hint_as_good_as_any = Feld { $square } ist so gut wie jedes andere, soweit der Coach es sieht.
hint_builds_line = Es baut die markierte Reihe aus.
hint_spoils_line = Es stört die markierte Reihe.
hint_outlook_win = Du kannst sicher gewinnen.
hint_outlook_loss = Gegen perfektes Spiel verlierst du trotzdem.

previous = Zurück
next = Weiter
done = Fertig
review_graph = Der Spielverlauf
review_summary = Übersicht
review_under_way = Der Coach geht das Spiel durch…
review_no_mistakes = Der Coach findet in diesem Spiel keinen Fehler.
review_no_other_mistake = Das ist der einzige Fehler.
review_mistakes_of = { $count ->
    [0] { $mark } hat keinen Fehler gemacht.
    [one] { $mark } hat einen Fehler gemacht.
   *[other] { $mark } hat { $count } Fehler gemacht.
  }
review_turning_point = Zug { $number } hat das Spiel entschieden.
review_slipped_away = Etwa bei Zug { $number } ist das Spiel gekippt.
review_lost_from_start = { $loser } stand von Anfang an auf Verlust, denn { $winner } kann sicher gewinnen.
review_ahead_from_start = { $winner } lag von Anfang an weit vorn.
review_next_mistake = Nächster Fehler
review_better_line = Bessere Züge
review_better_line_is = Statt Zug { $number } hätte { $mark } diese Zugfolge beginnen können: { $squares }.
line_step = Schritt { $number } der besseren Zugfolge
review_pending = Zug { $number }: { $mark } nahm Feld { $square }…
review_already_lost = Zug { $number }: { $mark } nahm Feld { $square }. Das Spiel sah schon verloren aus.
review_sound = Zug { $number }: { $mark } nahm Feld { $square } und verschenkte damit nichts.
review_seems_sound = Zug { $number }: { $mark } nahm Feld { $square } und verschenkte damit wohl kaum etwas.
review_turned_here =
    Zug { $number }: { $mark } nahm Feld { $square }. Etwa hier kippte das Spiel, doch kein einzelner Zug ist schuld.
review_win_to_draw = Zug { $number }: { $mark } nahm Feld { $square }. So wurde aus einem Sieg ein Unentschieden.
review_passed_over_win = Zug { $number }: { $mark } nahm Feld { $square } und ließ einen sofortigen Sieg aus.
review_win_to_loss = Zug { $number }: { $mark } nahm Feld { $square }. So wurde aus einem Sieg eine Niederlage.
review_draw_to_loss =
    Zug { $number }: { $mark } nahm Feld { $square }. So wurde aus einem Unentschieden eine Niederlage.
review_win_may_slip = Zug { $number }: { $mark } nahm Feld { $square } und vergab damit vielleicht einen sicheren Sieg.
review_loses_by_force = Zug { $number }: { $mark } nahm Feld { $square }. Damit kann der Gegner sicher gewinnen.
review_likely_mistake = Zug { $number }: { $mark } nahm Feld { $square }. Das war wohl ein Fehler.
review_better = Feld { $square } war besser.

## Share, and the keys

close = Schließen
share_lead =
    Mit diesem Link können alle das Spiel bei diesem Zug öffnen. Die Züge stehen im Link, auf dem Server wird nichts
    gespeichert.
share_link = Link zu diesem Spiel
keys_digits = 1 bis 9
keys_digits_do = Dieses Feld nehmen
keys_coordinate = h8
keys_coordinate_does = Zu diesem Feld springen; die Nummer geht auch
keys_arrows = Pfeile
keys_arrows_do = Über das Brett bewegen
keys_enter = Enter
keys_enter_does = Das Feld nehmen
keys_save = -1
keys_save_does = Sichern
keys_load = -2
keys_load_does = Laden
keys_answers = Y, N
keys_answers_do = Nach dem Spiel: nochmal spielen (Y) oder gehen (N)
keys_steps = ← →
keys_steps_in_review = Durch den Rückblick blättern
keys_steps_off_board = Durch die Züge blättern, wenn du auf keinem Feld bist
keys_escape = Esc
keys_escape_in_review = Rückblick schließen
keys_escape_on_board = Feld, Rückblick oder Aufbau verlassen
keys_help = ?
keys_help_does = Diese Tasten zeigen

## Analyse

status_mark_to_move = { $mark } ist dran
status_mark_wins = { $mark } gewinnt!
status_setting_up = Aufbau
analysis_lead = Spiel beide Seiten. Du kannst jederzeit zurückgehen und andere Züge probieren.
other_line = Andere Zugfolge: Zug { $number } auf Feld { $square }
other_line_brief = oder { $square }
empty_board = Mit leerem Brett starten
link_damaged = Dieser Link ist unvollständig oder kaputt. Lass ihn dir nochmal schicken und kopiere ihn ganz.
play_on_from_here = Ab hier spielen
nothing_to_play_on = Dieses Spiel ist vorbei. Geh zu einem früheren Zug, um dort weiterzuspielen.
set_up = Aufbauen
set_up_lead = Tippe auf ein Feld, um das gewählte Zeichen zu setzen, und nochmal, um es zu löschen.
set_up_pen = { $mark } setzen
set_up_mover = Wer ist dran
set_up_clear = Leeren
set_up_too_many =
    Es wird abwechselnd gesetzt, und { $mark } hat zu viele Zeichen. Lösche { $excess } davon oder setze ebenso viele
    { $other } dazu.
set_up_play_after_end = Die erste Reihe beendet das Spiel. Diese Stellung kann also nie entstehen.
set_up_other_mover = Für diese Stellung muss { $mark } zuletzt gesetzt haben.
set_up_no_order =
    Keine Zugfolge gefunden, die die Regel für das nächste kleine Brett einhält. Prüfe die Zeichen oder füge die
    Züge ein.
paste_moves = Züge einfügen
paste_lead = Die Züge der Reihe nach, ein Gomocup-Protokoll oder ein geteilter Link
paste_example = h8 i9 j8 …
open_psq = .psq-Datei öffnen
record_empty = Hier stehen keine Züge. Schreib sie nacheinander auf, etwa h8 i9 j8.
record_too_large = Das sind über 64 KiB, zu viel für ein Spiel.
record_no_such_square = Zug { $number }, { $quoted }, ist bei „{ $game }“ kein Feld.
record_choose_game = Wähle bei nummerierten Feldern zuerst das passende Spiel.
record_other_link =
    Dieser Link stammt nicht von „Teilen“. Führt er zu einem Spiel, öffne es und drücke nach dem Ende auf „Analyse“.
record_illegal = Zug { $number } ist bei „{ $game }“ nicht möglich. { $cause }
psq_heading = Die erste Zeile muss ein Brett mit mindestens 5 Feldern pro Seite angeben, etwa { $example }.
psq_line = Zeile { $line }, { $quoted }, nennt keine Spalte und Zeile auf dem Brett des Protokolls.
psq_too_wide =
    Das Brett des Protokolls ist { $width }×{ $height } groß. Die Züge passen nicht auf das größte Brett hier,
    { $most }×{ $most }.
psq_trimmed = Das Brett des Protokolls ist { $width }×{ $height } groß, darum wurde ein leerer Rand weggelassen.
psq_ended_early = Das Protokoll geht weiter, aber hier bildet Zug { $moves } eine Reihe und beendet das Spiel.

## Learn

learn_lead = Sechs kurze Lektionen, und niemand schlägt dich mehr.
learn_other_games = Größere Spiele
lesson_line = Drei in einer Reihe
lesson_block = Blocken
lesson_fork = Zwickmühle
lesson_stop_fork = Zwickmühle stoppen
lesson_openings = Der Anfang
lesson_draw = Nie verlieren
lesson_progress = { $count ->
    [one] { $done } von { $count } Schritt geschafft
   *[other] { $done } von { $count } Schritten geschafft
  }
lesson_step = Schritt { $number } von { $count }
lessons = Lektionen
next_lesson = Nächste Lektion
lesson_done = Du hast diese Lektion geschafft!
lesson_path_done = Unentschieden gegen den Meister! Jetzt weißt du, wie du nie verlierst.
lesson_step_with_help = Genau! Jetzt probier eine Aufgabe allein.
lesson_try_another = Noch eine
lesson_not_begun = Nicht begonnen
lesson_begun = Begonnen
lesson_done_with_help = Mit Hilfe geschafft
lesson_done_alone = Allein geschafft
lesson_draw_with_help = Unentschieden! Jetzt nochmal ohne Hilfe.

step_line_across = Du bist X: Mach drei in einer Reihe.
step_line_down = Eine Reihe geht auch nach unten.
step_line_diagonal = Eine Reihe geht auch schräg.
step_block = O hat zwei in einer Reihe: Blocke sie!
step_block_gap = Achte auf die Lücke in der Reihe von O.
step_win_before_block = Gewinnen ist besser als Blocken.
step_fork = Bau eine Zwickmühle: zwei Reihen auf einmal.
step_fork_find = Finde das Feld, wo sich deine Reihen treffen.
step_fork_by_block = Blocke und bau dabei eine Zwickmühle.
step_stop_fork = Setze dort, wo sich die Reihen von O treffen.
step_stop_fork_find = Finde und stoppe die Zwickmühle von O.
step_stop_fork_by_side = O hat zwei Zwickmühlen: Setze am Rand, damit O blocken muss.
step_stop_fork_by_corner = Wieder zwei Zwickmühlen: Nimm diesmal eine Ecke.
step_opening_corner = Beginnt O in einer Ecke, nimm die Mitte.
step_opening_centre = Beginnt O in der Mitte, nimm eine Ecke.
step_opening_side = Beginnt O am Rand, ist die Mitte sicher.
step_opening_punish = Du hast die Mitte, O den Rand: Jetzt kannst du gewinnen.
step_draw_first = Du beginnst: Lass den Meister nicht gewinnen.
step_draw_after_centre = O beginnt in der Mitte: Hol ein Unentschieden.
step_draw_after_corner = O beginnt in einer Ecke: Hol ein Unentschieden.
step_ultimate_send = Dein Feld wählt das Brett für O: Schick O nach rechts oben.
step_ultimate_small_board = Drei in einer Reihe gewinnen ein kleines Brett.
step_ultimate_send_safely = Schick O auf kein Brett, das O gewinnen kann.
step_ultimate_win = Mit drei kleinen Brettern in einer Reihe gewinnst du.
step_five_line = Hier brauchst du fünf in einer Reihe.
step_five_block = O hat vier in einer Reihe: Blocke sie!
step_five_open_four = Mach eine Viererreihe mit zwei freien Enden.
step_five_block_three = Stoppe die drei O, bevor es vier werden.

## Playing a lesson's step or a puzzle

exercise_right = Gut gemacht!
exercise_finish = { $moves ->
    [one] Gut! Jetzt gewinne.
   *[other] Gut! Gewinne jetzt in { $moves } Zügen.
  }
exercise_finish_misere = { $moves ->
    [one] Gut! Noch ein Zug.
   *[other] Gut! Noch { $moves } Züge.
  }
miss_loses = So kann O gewinnen.
miss_too_slow = { $moves ->
    [one] So gewinnst du nicht sofort.
   *[other] So gewinnst du nicht in { $moves } Zügen.
  }
miss_other_board = Das schickt O auf ein anderes Brett.
miss_no_small_board = So gewinnst du kein kleines Brett.
miss_gives_small_board = So kann O ein kleines Brett gewinnen.
exercise_took = { $mark } hat Feld { $square } genommen.
exercise_hint = Probier Feld { $square }.
exercise_not_judged = Der Coach konnte nicht geladen werden. Prüfe deine Verbindung oder lade die Seite neu.
progress_at_risk = Der Speicher ist gesperrt oder voll. Dein Fortschritt bleibt nur, solange der Tab offen ist.

## Puzzles

more_puzzles = Mehr Rätsel
puzzle_task = { $moves ->
    [one] Du bist X: Gewinne in einem Zug.
   *[other] Du bist X: Gewinne in { $moves } Zügen.
  }
puzzle_task_misere = { $moves ->
    [one] Du bist X: Zwinge O in einem Zug zu einer Reihe.
   *[other] Du bist X: Zwinge O in { $moves } Zügen zu einer Reihe.
  }
puzzle_solved = Gelöst!
puzzle_solved_today = Gelöst! Morgen gibt es ein neues Rätsel.
puzzle_streak = { $days ->
    [one] Serie: { $days } Tag
   *[other] Serie: { $days } Tage
  }
puzzle_difficulty = Stufe
puzzle_easy = Leicht
puzzle_medium = Mittel
puzzle_hard = Schwer
puzzle_small = Klein
puzzle_number = Rätsel { $number } von { $count }
puzzle_set_solved = Gelöst! Das war das letzte dieser Rätsel.
next_puzzle = Nächstes Rätsel
puzzle_result = Tic-Tac-Toe-Rätsel, { $date }: { $tries }
puzzle_result_hard = Schweres Tic-Tac-Toe-Rätsel, { $date }: { $tries }
puzzle_result_lead = Es zeigt, wie viele Versuche du gebraucht hast, aber keine Züge.
puzzle_result_label = Dein Ergebnis
copy_result = Kopieren
result_copied = Ergebnis kopiert.
result_not_copied = Dieser Browser lässt die Seite nichts kopieren. Das Ergebnis ist markiert: Kopiere es selbst.

## Online games

opening_game = Spiel wird geöffnet…
keeps_trying = Die Seite versucht es weiter.
game_and_rules = { $game }: { $rules }
invites_you = { $name } lädt dich zum Spielen ein
join = Mitspielen
join_as_other_player = Als Gegner mitspielen
tab_plays_other_side = Dieser Tab spielt jetzt die andere Seite, solange er offen ist. Alle anderen spielen die erste.
looking_for_opponent = Gegner wird gesucht

resign = Aufgeben
really_resign = Aufgeben und dieses Spiel verlieren?
confirm_resignation = Ja, aufgeben
keep_playing = Nein, weiter
takeback = Zug zurück
offer_a_draw = Remis anbieten
accept = Annehmen
decline = Ablehnen
withdraw = Doch nicht
you_asked_for_takeback = Du hast gefragt, ob du deinen letzten Zug zurücknehmen darfst.
they_ask_for_takeback = { $name } möchte den eigenen letzten Zug zurücknehmen.
you_asked_for_takeback_with_reply = Du möchtest deinen letzten Zug samt Antwort zurücknehmen.
they_ask_for_takeback_with_reply = { $name } möchte den letzten Zug samt deiner Antwort zurücknehmen.
you_offered_a_draw = Du hast Remis (Unentschieden) angeboten.
they_offer_a_draw = { $name } bietet Remis (Unentschieden) an.
they_declined = { $name } hat abgelehnt.
move_taken_back = Der Zug wurde zurückgenommen.
claim_the_win = Sieg fordern
start_over = Neu starten
next_game = Nächstes Spiel
standings = Tabelle
pause = Pause
pause_after_game = Danach Pause
play_on = Spielen
game_was_forfeited = Das Spiel fand nicht statt, weil jemand weg war oder entfernt wurde.
does_not_count = Es zählt nicht für das Turnier.
you_are_watching = Du schaust zu.
watchers = { $count ->
    [one] { $count } schaut zu
   *[other] { $count } schauen zu
  }
reconnecting = Verbinde neu…
reconnecting_to_quick_match = Schnelles Spiel: Verbinde neu…
reconnecting_with_move = Verbinde neu… Dein Zug ist noch nicht gesendet.
time_may_be_running = Falls der Server nicht ausgefallen ist, läuft die Uhr weiter.
time_may_be_up = Falls der Server nicht ausgefallen ist, ist die Zeit um und das Spiel vielleicht vorbei.
no_time_is_running = Dieses Spiel hat kein Zeitlimit.
you_asked_to_play_again = Du hast gefragt, ob ihr nochmal spielt.
they_want_to_play_again = { $name } möchte nochmal spielen.
they_are_out_of_time = Für { $name } ist die Zeit um.
countdown_yours = Noch { $time } für deinen Zug
countdown_yours_over = Setze jetzt: Dein Gegner darf den Sieg fordern
countdown_theirs = In { $time } darfst du den Sieg fordern
countdown_watched = Noch { $time } für diesen Zug
countdown_over = Die Zeit für diesen Zug ist um
reactions = Reaktionen
reaction_wave = Hallo!
reaction_nice_move = Guter Zug!
reaction_thanks = Danke!
reaction_good_game = Gutes Spiel!
reaction_from = { $name } sagt:
reactions_once = Du kannst jede einmal pro Spiel senden.
mute_reactions = Reaktionen ausblenden

## A host's invite, or search for a stranger

invite_a_friend = Lade jemanden ein
invite_link = Einladungslink
copy_link = Link kopieren
link_copied = Link kopiert.
link_not_copied = Dieser Browser lässt die Seite nichts kopieren. Der Link ist markiert: Kopiere ihn selbst.
invite_qr_code = Der Link als QR-Code
invite_other_ways = Oder lass dies scannen oder den Code eingeben
invite_is_loopback =
    Kein anderes Gerät kann diesen Link öffnen: Er geht nur auf diesem Computer. Starte den Server mit { $flag }
    und öffne dann die Adresse, die er für andere Geräte ausgibt.
invite_waits = Du kannst den Tab schließen: Das Spiel wartet auf der Startseite.
looking_for_opponent_detail =
    Es geht los, sobald noch jemand auf diesem Server „Schnelles Spiel“ für „{ $game }“ wählt. Dort heißt du
    { $name }.
nobody_else_is_waiting = Gerade sucht sonst niemand ein Spiel.
play_waiting_stranger = Jemand wartet: „{ $game }“ spielen
invite_a_friend_instead = Lieber jemanden einladen
no_longer_looking = Du suchst für „{ $game }“ niemanden mehr.
play_the_computer_meanwhile = Solange gegen den Computer

## Clocks

clock = Uhr
clock_none = Kein Zeitlimit
clock_turn = { $time } pro Zug
clock_total = Je { $time }
clock_total_and_increment = Je { $time } + { $increment } pro Zug
clock_of_server = Übliches Zeitlimit des Servers
clock_unknown = Eine Uhr, die diese Seite nicht kennt
clock_starts_when_they_join = Sie läuft, sobald dein Gegenüber dabei ist.
clock_from_join = { $clock }, sobald du dabei bist
clock_has_changed = Die Uhr wurde geändert, als du dazukamst: { $clock }.
your_time_is_low = Deine Zeit wird knapp.
length_seconds = { $count } s
length_minutes = { $count } min
length_hours = { $count } h
length_days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
  }
left_days = { $count } Tg.
left_unknown = –:––

## News of an online game, on any other screen

my_online_games = Meine Online-Spiele
dismiss = Schließen
they_have_joined = { $name } spielt jetzt mit.
game_has_begun = Dein Spiel mit { $name } hat begonnen.
game_has_ended = Dein Spiel mit { $name } ({ $game }) ist vorbei.
away_from_tournament = Geh zurück zum Turnier: Solange du weg bist, bekommst du keine Spiele.
away_from_tournament_game = Geh zurück zum Turnier: Dein Spiel läuft.
your_turn = Du bist dran.
your_turn_against = Du bist dran gegen { $name }.
move_not_sent_yet = Dein Zug ist noch nicht gesendet.
move_was_not_played = Dein Online-Zug wurde nicht gespielt. { $cause }

## Tournaments

tournament = Turnier
tournament_lead = Zeig den Code per Beamer, lass alle am eigenen Gerät mitspielen und drücke auf „Start“.
format = Modus
arena = Arena
round_robin = Rundenturnier
about_arena = Wer frei ist, bekommt ein Spiel, bis die Zeit um ist. Man kann auch später einsteigen.
about_round_robin = Alle spielen gegen alle. Gut für kleine Gruppen oder Bots.
arena_length = Dauer
games_for_each_pair = Spiele pro Paar
tournament_title = Titel
players_names = Namen
names_generated = Zufällig
names_typed = Selbst gewählt
create_tournament = Turnier erstellen
my_tournaments = Meine Turniere
tournament_not_started = Nicht gestartet
tournament_under_way = Läuft
tournament_finished = Beendet

tournament_terms = { $game } · { $format } · { $clock }
arena_terms = Arena, { $time }
round_robin_terms = { $count ->
    [one] Rundenturnier, { $count } Spiel pro Paar
   *[other] Rundenturnier, { $count } Spiele pro Paar
  }
way_in = Scanne dies oder öffne { $address } und gib ein:
entrant_count = { $count ->
    [0] Noch niemand dabei
   *[other] { $count } dabei
  }
time_remaining = Noch { $time }
overtime_remaining = Letzte Spiele: { $time }
games_remaining = { $count ->
    [one] Noch { $count } Spiel
   *[other] Noch { $count } Spiele
  }
waiting_for_absent = Warten auf { $names }
they_forfeit_in = Wer in { $time } nicht zurück ist, verliert die restlichen Spiele kampflos.
you_forfeit_in = Spiele in { $time } weiter, sonst verlierst du deine restlichen Spiele kampflos.
nobody_forfeits_yet = Niemand ist da, also verliert noch niemand kampflos.
live_boards = Live-Bretter
entrant_paused = Pause
column_place = Platz
column_name = Name
column_points = Punkte
column_wins = Siege
column_draws = Unentschieden
column_losses = Niederlagen
column_played = Gespielt
column_given_up = Aufgegeben
column_mistakes = Fehler
column_mistakes_per_game = Fehler pro Spiel
scoring = Ein Sieg bringt 2 Punkte, ein Unentschieden 1.
tie_break =
    Bei Gleichstand zählen weniger aufgegebene Spiele (auch auf Zeit oder kampflos verlorene), dann mehr Siege. Wer
    keinen Zug gemacht hat, liegt bei Gleichstand hinten.
tie_break_with_mistakes =
    Bei Gleichstand zählen weniger aufgegebene Spiele (auch auf Zeit oder kampflos verlorene), dann weniger Fehler pro
    gespieltem Spiel (Züge, die einen Sieg oder ein Unentschieden verschenken), dann mehr Siege. Wer keinen Zug
    gemacht hat, liegt bei Gleichstand hinten.
tie_break_by_count = Bei Gleichstand zählen weniger Fehler, sofern sie erfasst werden, dann mehr Siege.
no_points_yet = Noch hat niemand einen Punkt.
podium = Podest
points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
  }
and_more = und noch { $count }
no_game_counted = Das Turnier ist vorbei, und kein Spiel wurde zu Ende gespielt.
your_games = Deine Spiele
all_games = Spiele
report = Bericht
lesson_link = Lektion: { $lesson }
no_such_entrant = Diese Person ist nicht im Turnier.

just_watch = Zuschauen
you_are = Du bist
place_and_points = { $points ->
    [one] Platz { $rank } von { $entrants } mit { $points } Punkt
   *[other] Platz { $rank } von { $entrants } mit { $points } Punkten
  }
waiting_for_start = Du bist dabei. Warte, bis die Turnierleitung startet.
waiting_for_opponent = Warten auf dein nächstes Spiel…
waiting_for_last_games = Die Zeit ist um. Die letzten Spiele laufen noch.
all_your_games_played = Du hast alle deine Spiele gespielt. Warte auf die anderen.
paused_in_arena = Du machst Pause und bekommst erst Spiele, wenn du auf „Spielen“ drückst.
paused_in_round_robin =
    Du machst Pause. Drücke auf „Spielen“, bevor die anderen fertig sind, sonst verlierst du deine restlichen Spiele.
you_came_first = Du bist auf Platz 1!
tournament_is_over = Das Turnier ist vorbei.
round_robin_has_started = Dieses Rundenturnier hat schon begonnen. Du kannst nur zuschauen.
entries_are_closed = Die Anmeldung ist geschlossen.
name_not_available = Dieser Name ist hier vergeben oder nicht erlaubt. Du bist deshalb { $name }.
you_were_removed = Die Turnierleitung hat dich aus diesem Turnier entfernt.
you_have_left = Du hast das Turnier verlassen.
leave = Verlassen
next_tournament = Nächstes Turnier

start = Start
finish_now = Beenden
prolong_wait = Länger warten
end_wait = Nicht mehr warten
run_again = Wiederholen
manage = Verwalten
add_computer = Computer dazu
entrant = Person
choose_entrant = Wählen…
remove = Entfernen
close_entries = Anmeldung schließen
open_entries = Anmeldung öffnen
play_too = Mitspielen
withdraw_as = Als { $name } aussteigen
projector_view = Beamer-Ansicht öffnen
download_report = Bericht herunterladen
delete_tournament = Turnier löschen
really_start = Weg: { $names }. Wer weg ist, bekommt keine Spiele. Trotzdem starten?
confirm_start = Ja, starten
really_end_wait = Nicht mehr warten? Wer fehlt, verliert jetzt die restlichen Spiele kampflos.
confirm_end_wait = Ja, werten
really_finish = Jetzt beenden? Laufende Spiele zählen dann nicht.
confirm_finish = Ja, beenden
really_remove =
    { $name } entfernen? Der Platz in der Tabelle entfällt, offene Spiele gelten als verloren, und eine Rückkehr ist
    nicht möglich.
really_remove_from_final_standings =
    { $name } entfernen? Alle dahinter rücken auf, und eine Rückkehr ist nicht möglich.
confirm_removal = Ja, entfernen
rename_entrant = { $name } umbenennen? Ein leeres Feld ergibt einen zufälligen Namen.
new_name = Neuer Name
really_delete_tournament = Dieses Turnier mit allen Spielen und Namen löschen? Das lässt sich nicht rückgängig machen.
confirm_deletion = Ja, löschen
tournament_deleted = Das Turnier ist gelöscht.

error_no_such_tournament = Es gibt kein Turnier mit diesem Code. Vielleicht hat die Turnierleitung es gelöscht.
error_not_the_host = Das darf nur die Turnierleitung.
error_tournament_full = Dieses Turnier ist voll, aber du kannst zuschauen.
error_no_room_for_computer = Kein Platz für noch einen Computer: Das Turnier ist voll oder hat schon { $most }.
error_needs_two = Zum Start braucht es zwei. Warte, bis jemand dazukommt, oder füge unter „Verwalten“ den Computer hinzu.
error_nobody_chosen = Wähle zuerst jemanden aus.
error_name_of_computer = Dieser Name sieht aus wie der des Computers. Wähle einen anderen.

## A shared device. A child of eight reads these.

holder_label = Wer spielt
holder_unnamed = Gast mit Karte
not_you = Nicht du?
idle_question = Bist du noch { $name }?
idle_answer = Ja, ich bin { $name }
who_is_next = Wer kommt jetzt?
card_scan_or_type = Scanne deine Karte mit der Kamera oder gib ihren Code ein.
card_example = ABCD 2345 EFGH 6789
card_has_ended = Diese Karte gilt nicht mehr. Bitte deine Lehrkraft um eine neue.
card_needs_storage = Der Speicher dieses Browsers ist gesperrt oder voll. Darum kannst du nicht angemeldet bleiben.
work_too_large = Dein Bot ist zu lang für deine anderen Geräte. Er bleibt nur auf diesem.
bot_from_other_device = Auf einem anderen Gerät geschrieben:
go_on_without_card = Ohne Karte spielen
from_your_class = Aus deiner Klasse
class_tournament_invitation = Mach beim Turnier deiner Klasse mit
set_lesson_invitation = Deine Lektion: { $lesson }
set_lesson_done = Lektion geschafft: { $lesson }
join_class = In dieser Klasse mitmachen
join_class_terms =
    Deine Lehrkraft sieht deinen Namen, deine Lektionen und Spiele. Die anderen in der Klasse sehen deinen Namen nur,
    wenn die Lehrkraft ihn zeigt.
class_is_closed = Diese Klasse ist nicht offen. Bitte die Lehrkraft um eine Karte.
your_card = Deine Karte
your_card_lead = Mit ihr meldest du dich auf jedem Gerät an.

## A class, for its teacher

class = Klasse
classes = Klassen
classes_lead =
    Gib jedem Kind eine Karte und sieh, wer was gelernt hat. Niemand braucht ein Passwort oder eine E-Mail-Adresse.
new_class = Neue Klasse
class_name = Name der Klasse
class_name_missing = Gib der Klasse einen Namen.
class_list = Namen der Kinder
class_list_help = Füge eine Spalte aus einer Tabelle ein oder schreib einen Namen pro Zeile.
class_list_problem = „{ $name }“: { $cause }
pupil_count = { $count ->
    [one] { $count } Kind
   *[other] { $count } Kinder
  }
create_class = Klasse erstellen
class_open = Beitritt per Link erlauben
class_open_about = Wer den Link hat, kann sich eintragen und bekommt eine Karte.
class_link = Link der Klasse
class_code = Oder sie geben im Menü den Code { $code } ein.
class_access = Beitritt und Namen
class_shows_names = Der Klasse echte Namen zeigen
class_shows_names_about = Turniere zeigen sie dann, auch auf dem Beamer, und niemand kann per Link beitreten.
class_cards = Karten
class_cards_lead =
    Drucke sie jetzt und schneide sie aus. Sobald du auf „Fertig“ drückst, lassen sie sich nicht mehr anzeigen, nur noch
    ersetzen.
teachers_card = Karte der Lehrkraft
teachers_card_terms = Gib sie nicht weiter: Sie öffnet alle deine Klassen.
teachers_card_about = Deine eigene Karte holt deine Klassen in jeden anderen Browser.
replace_teachers_card = Neue Lehrkraft-Karte
replace_teachers_card_warning = Deine frühere Karte wird ungültig. Achte darauf, dass kein Kind diesen Bildschirm sieht.
unused_cards = { $count ->
    [one] { $count } Karte wurde noch nicht benutzt.
   *[other] { $count } Karten wurden noch nicht benutzt.
  }
replace_unused_cards = Unbenutzte ersetzen
replace_unused_cards_warning =
    Du bekommst einen neuen Bogen zum Drucken, und die früheren Karten dieser Kinder werden ungültig.
confirm_new_cards = Neue Karten zeigen
class_progress = Fortschritt
class_pupils = Kinder
class_pupils_help =
    Um ein Kind umzubenennen, zu entfernen oder ihm eine neue Karte zu geben, drücke unter „Fortschritt“ auf seinen
    Namen.
add_pupils = Kinder hinzufügen
pupils_left_out =
    Ausgelassene Namen, die es in der Klasse schon gibt: { $count }. Ergänze einen Anfangsbuchstaben, um zwei Kinder zu
    unterscheiden.
class_nobody_has_begun = Noch hat niemand eine Lektion begonnen.
class_should_practise = { $count ->
    [one] Übe als Nächstes „{ $lesson }“: { $count } Kind von { $total } braucht das.
   *[other] Übe als Nächstes „{ $lesson }“: { $count } von { $total } Kindern brauchen das.
  }
class_nothing_is_left = Alle, die begonnen haben, haben jede Lektion allein geschafft.
set_lesson = Lektion zuweisen
no_set_lesson = Keine
class_grid_note = Die Zahlen sind Fehler in den Turnieren der Klasse. Ein Name öffnet die Spiele dieses Kindes.
start_class_tournament = Turnier starten
open_class_tournament = Turnier öffnen
other_tournament_settings = Andere Optionen
class_tournament_lead = Es erscheint auf den Bildschirmen deiner Klasse, und nur sie kann mitspielen.
class_tournaments = Turniere
class_has_no_tournaments = Die Tabelle beginnt mit dem ersten Turnier der Klasse.
back_to_class = Zurück zur Klasse
pupil_plays_as = Spielt in Turnieren als { $name }.
pupil_online_games = Online-Spiele
pupil_local_games = Spiele auf einem Gerät
pupil_has_no_games = Noch keine Spiele.
replace_pupils_card = Neue Karte
replace_pupils_card_warning =
    Die alte Karte wird ungültig, und { $name } wird überall abgemeldet. Alles Erarbeitete bleibt erhalten.
remove_pupil_warning =
    Das löscht Namen, Fortschritt, Spielstände und Bot von { $name } und macht die Karte ungültig. Das lässt sich nicht
    rückgängig machen.
pupil_removed = Das Kind wurde aus der Klasse entfernt.
delete_class = Klasse löschen
delete_class_warning =
    Das löscht ihre Turniere sowie Namen, Karte, Fortschritt, Spielstände und Bot jedes Kindes. Das lässt sich nicht
    rückgängig machen.
class_deleted = Die Klasse ist gelöscht.
error_no_such_class = Es gibt keine Klasse mit diesem Code. Vielleicht hat die Lehrkraft sie gelöscht.
error_no_such_pupil = Dieses Kind ist nicht in der Klasse.
error_not_the_teacher = Das darf nur die Lehrkraft der Klasse.
error_class_full = Eine Klasse hat höchstens { $most } Kinder.
error_too_many_classes = Du hast { $most } Klassen, mehr geht nicht. Lösche zuerst eine.
error_tournament_of_class = Bei diesem Turnier kann nur mitspielen, wer zur Klasse gehört. Verwende zuerst deine Karte.
error_too_many_cards = In diesem Netzwerk wurden zu viele Karten probiert. Prüfe den Code und versuch es nochmal.

## The workshop

workshop_lead = Ein Bot ist eine Funktion: Sie bekommt das Spiel und gibt ein Feld zurück. Ändere sie und prüfe sie dann.
bot_examples = Vorlagen
bot_example_random = Zufall
bot_example_win_or_block = Sieg oder Block
bot_example_minimax = Minimax zum Ergänzen
really_replace_code = Deinen Code durch diese Vorlage ersetzen?
confirm_replacement = Ja, ersetzen
bot_code = Der Code deines Bots
bot_editor_keys = Tab rückt ein. Zum Verlassen drücke Esc und dann Tab.
redo = Vor
nothing_typed_to_undo = Es gibt nichts rückgängig zu machen.
nothing_to_redo = Es gibt nichts wiederherzustellen.
bot_code_at_risk =
    Der Speicher ist gesperrt oder voll. Dieser Code bleibt nur, solange der Tab offen ist. Lade ihn herunter, um ihn
    zu behalten.
bot_console = Konsole
bot_console_is_empty = Was dein Bot an console.log übergibt, erscheint hier.

bot_check = Prüfen
bot_play = Gegen ihn spielen
bot_watch = Zuschauen
bot_watch_against = Zuschauen gegen
bot_stop = Stopp
bot_is_idle = Prüfe ihn oder nimm ein Feld.
bot_is_being_checked = Prüfung läuft…
bot_progress = Geprüfte Stellungen
bot_checked_so_far = { $asked } von { $count }
bot_turn = Dein Bot ist dran ({ $mark })
bot_wins = Dein Bot gewinnt!
bot_did_not_start = Dein Bot konnte nicht starten.
bot_stopped_here = Hier ist dein Bot als { $mark } gescheitert.
bot_no_game_on = Drücke auf „Gegen ihn spielen“, um ein Spiel zu starten.

bot_unavailable =
    Der Teil der Seite, der Bots ausführt, konnte nicht starten. Prüfe deine Verbindung und lade die Seite neu oder
    aktualisiere diesen Browser.
bot_threw = Fehler in deinem Code: { $error }
bot_threw_on_line = Zeile { $line }: { $error }
bot_go_to_line = Zu Zeile { $line }
bot_has_no_choose = Dein Code hat keine Funktion namens choose. Sie sollte so beginnen: { $example }
bot_too_slow =
    Dein Bot wurde nach { $seconds } s ohne Antwort gestoppt. Prüfe auf Endlosschleifen oder suche weniger tief.
bot_returned_nothing = Dein Bot hat nichts zurückgegeben. Prüfe, ob jeder Weg durch choose mit return endet.
bot_returned_no_number =
    Dein Bot hat { $value } zurückgegeben, das ist keine Feldnummer. Gib eine ganze Zahl zurück, etwa 5.
bot_bad_square = Dein Bot hat { $number } zurückgegeben. { $cause } Gib eine der Zahlen aus game.legal zurück.
bot_counts_from_zero = Wenn du die Felder ab 0 zählst, addiere 1.

bot_report_all = { $mistakes ->
    [0] Kein Fehler in allen { $positions } Stellungen. Dein Bot spielt perfekt!
   *[other] { $count } Fehler in { $positions } Stellungen
  }
bot_report_sample = { $mistakes ->
    [0] Kein Fehler in { $positions } gelösten Stellungen
   *[other] { $count } Fehler in { $positions } gelösten Stellungen
  }
bot_findings = Ergebnis der Prüfung
flaw_made_line = Reihe gebildet
flaw_missed_win = Sieg verpasst
flaw_did_not_block = Nicht geblockt
flaw_allowed_fork = Zwickmühle zugelassen
flaw_allowed_forced_win = Sicheren Sieg zugelassen
bot_square = { $number } ({ $name })
bot_took = Im einfachsten Fall nahm dein Bot als { $mark } Feld { $square }.
bot_then_wins = Dann nimmt { $mark } Feld { $square } und gewinnt.
bot_then_forks = Dann nimmt { $mark } Feld { $square } und droht doppelt.
bot_then_forces_win = Dann nimmt { $mark } Feld { $square } und kann sicher gewinnen.
bot_better_was = Besser: { $hint }
bot_better = Besser
bot_played = Dein Bot
bot_shortest_loss = Kürzeste Niederlage
bot_loss_length = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
  }
bot_loses_so =
    Dein Bot verliert dieses Spiel als { $mark }; die Züge sind nummeriert. Mit diesen Feldern schlägst du ihn:
    { $squares }.
bot_report_is_outdated = Du hast den Code seitdem geändert. Prüfe ihn nochmal.
bot_unbeaten = Trotzdem kann ihn vom leeren Brett aus niemand schlagen, solange er so antwortet wie hier.

bot_online = Online spielen
bot_online_lead =
    Schick deinen Bot in ein Turnier oder in ein Spiel mit Freunden. Lass diese Ansicht offen, während er spielt.
bot_name = Name des Bots
bot_default_name = Bot
bot_enter = Los
bot_code_missing = Gib den Code eines Turniers oder eines Spiels ein.
bot_unknown_code = Kein Spiel und kein Turnier hat diesen Code.
bot_seat_taken = In diesem Spiel sind schon beide Plätze besetzt.
bot_was_removed = Die Turnierleitung hat deinen Bot aus diesem Turnier entfernt.
bot_round_robin_has_started = Dieses Rundenturnier hat ohne deinen Bot begonnen.
bot_is_entering = Wird angemeldet…
bot_waits_for_start = Dein Bot ist als { $name } dabei. Warte, bis die Turnierleitung startet.
bot_waits_for_game = { $name } wartet auf das nächste Spiel.
bot_plays_against = Dein Bot spielt { $mark } gegen { $name }.
bot_offers_rematch = Dein Bot ist bereit, nochmal zu spielen.
bot_gets_no_rematch = Der Gegner spielt nicht nochmal.
bot_has_left = Dein Bot ist ausgestiegen.
tally = { $wins } gewonnen, { $draws } unentschieden, { $losses } verloren
bot_watch_online = In neuem Tab zuschauen
bot_use_changes = Änderungen nutzen
bot_changes_used = Ab dem nächsten Zug spielt dein Bot mit deinen Änderungen.

bot_help = Was in { $game } steht
bot_help_board = Die Zeilen von oben nach unten, etwa ["O.X", ".O.", "..."]
bot_help_legal = Die erlaubten Felder. Gezählt wird ab 1, Zeile für Zeile.
bot_help_mark = Das Zeichen deines Bots, "X" oder "O"
bot_help_moves = Die bisher genommenen Felder in ihrer Reihenfolge
bot_help_rules = Die Spielart und bei einem Gitter Breite, Höhe und Reihenlänge
bot_other_languages = Im Terminal geht ein Bot in jeder Programmiersprache: { $command }
api_reference = API-Referenz

## Saving a game

game_saved = Spiel gesichert.
game_saved_here = Spiel auf diesem Gerät gesichert. Es kommt später auf den Server.
save_at_risk =
    Der Speicher ist gesperrt oder voll. Der Spielstand bleibt nur, solange der Tab offen ist. Lade ihn unter „Laden“
    herunter, um ihn zu behalten.
save_deleted_elsewhere = Dieser Spielstand wurde schon auf einem anderen Gerät gelöscht.
save_owner_signed_out =
    Dieser Browser wurde vor dem Senden abgemeldet. Einen neuen Spielstand kannst du unter „Laden“ noch herunterladen.
save_not_delivered = Ein Spielstand auf diesem Gerät kann nicht an den Server gesendet werden. { $cause }

## The list of saves

back_to_the_game = Zurück zum Spiel
no_saves = Noch keine Spielstände. Drücke in einem Spiel auf „Mehr“ und dann auf „Sichern“.
upload_a_save = Spielstand hochladen
upload_kept_here = Der Spielstand ist auf diesem Gerät. Er kommt später auf den Server.
save_uploaded = Spielstand hochgeladen.
file_not_opened = Diese Datei lässt sich nicht öffnen.
file_not_loaded = Diese Datei lässt sich nicht laden. { $cause }
upload_who_is_next = Wer ist in dieser Stellung am Zug?
upload_next = { $mark } ist dran
upload_example = So sieht ein ganzer Spielstand aus:
upload_rules = „rules“ ist eines von { $names } oder ein beliebiges Gitter wie { $example }.
only_on_this_device = Nur auf diesem Gerät
not_sent_yet = Noch nicht gesendet
resume_as = Weiter als
resume_side_to_move = { $mark }, ist dran
resume_on_this_device = Auf diesem Gerät
resume_against_computer = Gegen den Computer
resume_online = Online
save_name = Name
rename = Umbenennen
download = Download
download_refused = Dieser Browser hat den Download nicht erlaubt.
delete = Löschen
deleted = „{ $name }“ gelöscht.
restore = Zurückholen

## Another device

devices_lead =
    Ein Code teilt deinen Namen, deine Online-Spiele, Spielstände und deinen Fortschritt mit einem anderen Browser.
    Spiele gegen den Computer oder zu zweit bleiben, wo sie gespielt wurden. Sichere ein Spiel, um es mitzunehmen.
devices_here = Auf deinem üblichen Gerät
devices_code_terms = Der Code gilt einmal und für 10 Minuten. Wer ihn eingibt, kann in deinem Namen spielen.
devices_show_code = Code zeigen
devices_host_warning =
    Du leitest ein Turnier. Wer den Code sieht, kann es übernehmen. Ist dieser Bildschirm nicht mehr am Beamer?
devices_confirm_code = Ja, zeigen
devices_code_used = Der Code wurde benutzt. Warst du das nicht, drücke unten auf „{ $button }“.
devices_there = Auf dem anderen Gerät
devices_code = Code
devices_code_example = ABCD 2345 EFGH
devices_code_missing = Gib den Code ein, den das andere Gerät zeigt.
devices_use_code = Nutzen
devices_earlier_is_kept = Was vorher auf dem Gerät war, bleibt erhalten. Hier kann es dazu zurückwechseln.
devices_switch_back = Zu früheren Spielen
devices_arrived = Deine Online-Spiele und Spielstände sind da. Ungesicherte Spiele vom anderen Gerät bleiben dort.
devices_no_room =
    Der Speicher dieses Browsers ist voll, darum könnte er seine jetzigen Spiele und Spielstände nicht behalten.
    Nichts wurde geändert.
devices_for_this_tab =
    Deine Online-Spiele und Spielstände sind da, aber nur, solange der Tab offen ist: Der Speicher ist gesperrt oder voll.
devices_switched = Zu den früheren Spielen und Spielständen dieses Geräts gewechselt.
card_title = Eine Karte zum Aufheben
card_terms =
    Eine Karte ist ein Code, der gültig bleibt. Sie bringt dich in jedem Browser zurück, auch wenn dieser verloren
    geht. Wer sie hat, kann als du spielen.
card_get = Karte erstellen
card_get_first = Erst Karte erstellen
card_replaces = Du hast schon eine Karte. Eine neue macht sie ungültig.
card_confirm = Neue Karte zeigen
card_instructions = Scanne das, oder öffne { $address } und gib den Code ein.
card_shown_once = Sie wird nur dieses eine Mal gezeigt. Drucke, kopiere oder fotografiere sie.
card_print = Drucken
card_link = Link der Karte
card_for_host = Ohne Karte kannst du deine Turniere nur in diesem Browser leiten.
card_use_title = Karte verwenden
card_use_terms =
    Das holt die Online-Spiele, Spielstände und den Fortschritt der Karte in diesen Browser. Verwende nur deine eigene
    Karte.
card_earlier_is_kept = Was dieser Browser jetzt hat, bleibt erhalten, und du kannst zurückwechseln.
card_still_works = Deine Karte gilt weiter. Erstelle eine neue, falls jemand anderes sie haben könnte.
card_may_have_ended = Deine frühere Karte ist vielleicht schon ungültig. Versuche es, bis eine neue erscheint.
sign_out_title = Nicht mehr teilen
other_devices = { $count ->
    [one] Du bist auf { $count } weiteren Gerät angemeldet.
   *[other] Du bist auf { $count } weiteren Geräten angemeldet.
  }
sign_out_terms = Ein abgemeldetes Gerät vergisst deinen Namen, deine Online-Spiele, Spielstände und deinen Fortschritt.
sign_out_here = Hier abmelden
sign_out_elsewhere = Andere Geräte abmelden
sign_out = Abmelden
sign_out_keeps_all = { $count ->
    [one] Deine Online-Spiele und Spielstände bleiben auf deinem anderen Gerät.
   *[other] Deine Online-Spiele und Spielstände bleiben auf deinen { $count } anderen Geräten.
  }
sign_out_loses_all =
    Kein anderes Gerät hat deine Online-Spiele und Spielstände. Beim Abmelden gehen sie für immer verloren.
sign_out_may_lose_all =
    Wenn kein anderes Gerät deine Online-Spiele und Spielstände hat, gehen sie beim Abmelden für immer verloren.
sign_out_needs_card = Kein anderes Gerät hat deine Online-Spiele und Spielstände. Nur deine Karte bringt sie zurück.
sign_out_alternatives =
    Dein Name und deine Spielstände bleiben auf dem Server. Behalte einen Weg zurück, oder lass sie löschen.
signed_out_here = Dieser Browser ist abgemeldet.
signed_out_here_only =
    Dieser Browser ist abgemeldet, aber sein Schlüssel gilt, bis er den Server erreicht. Öffne diese Seite noch
    einmal, sobald du online bist.
signed_out_elsewhere = Alle anderen Geräte sind abgemeldet.

## Privacy

privacy_lead = Es gibt keine Konten, keine Werbung und kein Tracking, und nichts wird an andere Websites gesendet.
privacy_server_title = Auf diesem Server
privacy_server =
    Deine Online-Spiele, Turniere und Spielstände, mit den darin eingegebenen Namen, und ab dann auch dein
    Fortschritt. Wer den Link zu einem Spiel oder Turnier hat, kann es sehen. Sie bleiben, bis der Betreiber des
    Servers sie löscht, zum Beispiel wenn sie alt sind.
privacy_classes =
    Von einer Klasse speichert der Server Namen, Fortschritt, Spiele und Bot jedes Kindes, für das Kind und seine
    Lehrkraft. Die anderen in der Klasse sehen einen Namen nur, wenn die Lehrkraft ihn zeigt.
privacy_browser_title = In diesem Browser
privacy_browser =
    Dein Name und deine Sprache, ein Schlüssel zu deinen Online-Spielen, Spiele auf diesem Gerät, dein Fortschritt und
    dein Bot. Name, Sprache und Schlüssel stehen auch in Cookies. Wenn du die Daten dieser Website löschst, ist alles
    weg.
privacy_licences = Lizenzen
forget_title = Vergessen werden
forget_terms =
    Der Server löscht deine Spielstände und deinen Fortschritt und entfernt deinen Namen und den deines Bots aus allen
    Spielen, Turnieren und Spielständen. Alle deine Geräte werden abgemeldet, und deine Karte wird ungültig. Spiele,
    Bilanz, Fortschritt und Bot in diesem Browser werden gelöscht.
forget_classes =
    Ein Kind verlässt seine Klasse, und die Klassen einer Lehrkraft werden mit den Daten aller Kinder gelöscht.
forget_out_of_reach =
    Nicht erreichbar sind heruntergeladene Dateien, gedruckte Karten, was andere eingetippt oder auf ihre Geräte
    kopiert haben, der Verlauf dieses Browsers und die Sicherungen des Servers. Deine anderen Geräte entfernen deinen
    Namen, wenn sie diese Seite wieder öffnen.
forget_warning =
    Das lässt sich nicht rückgängig machen. Du gibst alle laufenden Online-Spiele auf, und ein Turnier, das du
    leitest, endet.
forget_earlier = Auch { $name } vergessen (hat früher in diesem Browser gespielt)
forget_earlier_unnamed = Auch eine Person ohne Namen vergessen, die früher in diesem Browser gespielt hat
forget_just_signed_out = Ich habe mich gerade hier abgemeldet; vergiss auch diese Person
forget_me = Vergiss mich
forget_for_good = Endgültig vergessen
forget_done = Erledigt. Von dir sind kein Name und kein Spielstand mehr gespeichert.
forget_done_here =
    Erledigt. In diesem Browser sind kein Name und kein Spielstand mehr von dir. Beim Server war er nicht angemeldet.
forget_signed_out =
    Dieser Browser ist geleert. Er war aber abgemeldet, darum hat sich auf dem Server nichts geändert. Nimm dafür
    deine Karte oder ein anderes Gerät.

## Refusals, whether the page's own or the server's

error_unreachable = Der Server ist nicht erreichbar. Prüfe deine Verbindung.
error_unreadable = Diese Seite ist zu alt für die Antwort des Servers. Lade sie neu, um sie zu aktualisieren.
error_unavailable = Der Server kann das gerade nicht. Versuch es gleich nochmal.
error_internal = Der Server hat eine Störung. Die Ursache steht in seinem Log.
error_other = Der Server hat das abgelehnt: { $detail }.
error_unauthorized = Der Server kennt dieses Profil nicht mehr.
error_signed_out = Dieser Browser wurde abgemeldet und hat die Spiele und Spielstände dieses Profils nicht mehr.
error_not_a_player = Du hast keinen Platz in diesem Spiel.
error_no_such_game =
    Es gibt kein Spiel mit diesem Code. Vielleicht wurde es gelöscht, und eine Einladung verfällt nach 7 Tagen.
error_malformed_code = Diesen Code gibt es nicht: Ein Code hat 8 Buchstaben und Ziffern, ohne 0, 1, I, L und O.
error_no_such_transfer = Dieser Code ist falsch getippt, schon benutzt oder älter als 10 Minuten.
error_no_such_card = Diese Karte ist vertippt, oder sie wurde ersetzt oder vergessen.
error_not_started = Das Spiel hat noch nicht begonnen.
error_already_started = Dein Gegenüber ist schon dabei.
error_not_finished = Dieses Spiel ist noch nicht zu Ende.
error_game_over = Das Spiel ist vorbei.
error_game_full = Jemand anderes war schneller, darum schaust du zu.
error_watching = Du schaust bei diesem Spiel zu.
error_not_your_turn = Du bist nicht dran.
error_stale_move = Das Spiel war schon weiter, als dieser Zug ankam.
error_illegal_move = Auf dieses Feld kannst du gerade nicht setzen.
error_no_such_square = Es gibt kein Feld { $number }: Die Felder gehen von 1 bis { $squares }.
error_no_such_coordinate = Dieses Brett hat kein Feld { $name }.
error_square_taken = Feld { $square } ist schon besetzt.
error_wrong_board = Feld { $square } liegt auf einem kleinen Brett, das gerade nicht dran ist.
error_too_early = Du kannst den Sieg noch nicht fordern.
error_move_before_asking = Mach einen Zug, bevor du nochmal fragst.
error_no_offer = Dieses Angebot gilt nicht mehr.
error_offer_open = Erst muss ein anderes Angebot beantwortet werden.
error_too_many_offers = Öfter darfst du das in einem Spiel nicht fragen.
error_turned_off = Das ist auf diesem Server abgeschaltet.
error_too_many_saves = { $most ->
    [one] Du hast einen Spielstand, mehr geht nicht. Lösche ihn zuerst.
   *[other] Du hast { $most } Spielstände, mehr geht nicht. Lösche zuerst einen.
  }
error_too_many_guests = Zu viele neue Gäste von deiner Netzwerkadresse. Versuch es in { $seconds } s nochmal.
error_too_many_games = Zu viele neue Spiele von deiner Netzwerkadresse. Versuch es in { $seconds } s nochmal.
error_too_many_uploads = Zu viele Spielstände von deiner Netzwerkadresse. Versuch es in { $seconds } s nochmal.
error_too_many_requests = Zu viele Anfragen von deiner Netzwerkadresse. Versuch es in { $seconds } s nochmal.
error_name_too_long = Ein Name hat höchstens { $most } Zeichen, dieser hat { $length }.
error_name_control = Ein Name darf keine Zeilenumbrüche oder Steuerzeichen enthalten, dieser enthält { $character }.
error_name_blank = Ein Name darf nicht leer sein.

## What is wrong with a save file

save_error_too_large = Die Datei hat über 64 KiB, zu viel für einen Spielstand.
save_error_encoding = Die Datei ist kein Text in UTF-8 oder in UTF-16 mit Byte-Order-Mark.
save_error_empty = Die Datei ist leer.
save_error_syntax = Die Datei ist kein JSON: { $detail }.
save_error_not_a_row = Zeile { $line }, { $quoted }, ist keine Zeile eines Bretts.
save_error_too_short = Die Datei ist zu kurz für ein Brett.
save_error_several_blocks = Die Datei hat mehrere Codeblöcke: Behalte nur den mit dem Spielstand.
save_error_not_an_object = Ein Spielstand ist ein Brett oder ein JSON-Objekt mit „board“.
save_error_format = „format“ muss eine ganze Zahl ab 1 sein.
save_error_newer_format = „format“ ist { $found }, aus einer neueren Version des Spiels. Diese hier liest bis { $newest }.
save_error_board_missing = „board“ fehlt: Das ist eine Liste von Zeilen, etwa ["O.X", ".O.", "..."].
save_error_board_not_rows = „board“ muss eine Liste von Zeilen sein, etwa ["O.X", ".O.", "..."].
save_error_row_count = „board“ muss { $expected } Zeilen haben, nicht { $found }, wenn „rules“ keine andere Größe angibt.
save_error_row_length =
    Zeile { $row } in „board“ muss { $expected } Felder haben, nicht { $found }, wenn „rules“ keine andere Größe angibt.
save_error_square_count = „board“ muss { $expected } Felder haben, nicht { $found }, wenn „rules“ keine andere Größe angibt.
save_error_unknown_square = Zeile { $row } in „board“ enthält { $quoted }, aber ein Feld ist X, O oder ein Punkt.
save_error_unclear_number =
    „board“ enthält die Zahl { $number }. Das könnte X, O oder ein leeres Feld sein: Schreib X, O oder einen Punkt.
save_error_turn_missing = „turn“ fehlt: Es sagt, wer dran ist, etwa {"{"}"player": 1, "mark": "X"{"}"}.
save_error_turn_unsettled = X oder O könnte dran sein: Ergänze „turn“, etwa {"{"}"board": …, "turn": "X"{"}"}.
save_error_turn_not_an_object = „turn“ muss "X", "O" oder ein Objekt sein, etwa {"{"}"player": 1, "mark": "X"{"}"}.
save_error_turn_player = „turn.player“ muss die Zahl 1 oder 2 sein.
save_error_turn_mark = „turn.mark“ muss "X" oder "O" sein.
save_error_moves_missing = „moves“ fehlt, ist aber für einen Ultimate-Spielstand nötig.
save_error_moves_not_numbers = „moves“ muss eine Liste von Feldnummern sein.
save_error_illegal_move = Zug { $number } in „moves“ ist nicht möglich. { $cause }
save_error_moves_disagree = { $by_moves ->
    [none] Laut „moves“ und „turn“ ist Feld { $square } leer, aber in „board“ steht dort { $on_board }.
   *[other] { $on_board ->
        [none] Laut „moves“ und „turn“ steht { $by_moves } auf Feld { $square }, aber in „board“ ist es leer.
       *[other] Laut „moves“ und „turn“ steht { $by_moves } auf Feld { $square }, in „board“ aber { $on_board }.
      }
  }
save_error_uneven_counts =
    „board“ enthält { $of_next } { $next } und { $of_previous } { $previous }, aber es wird abwechselnd gesetzt.
save_error_wrong_turn =
    „board“ enthält { $of_next } { $next } und { $of_previous } { $previous }, also muss in „turn“
    { $previous } dran sein, nicht { $next }.
save_error_both_have_lines = X und O haben beide eine Reihe, aber die erste Reihe beendet das Spiel.
save_error_move_after_line = { $next } hat eine Reihe, die das Spiel beendet, aber { $previous } hat zuletzt gesetzt.
save_error_separate_lines = Kein einzelner Zug bildet alle Reihen von { $mark }, aber die erste Reihe beendet das Spiel.
save_error_name_not_text = „name“ muss Text sein.
save_error_players_not_two = „players“ muss eine Liste mit zwei Einträgen sein.
save_error_player_not_an_object = Jeder Eintrag in „players“ muss ein Objekt sein, etwa {"{"}"name": "Anna"{"}"}.
save_error_two_computers = Nur ein Eintrag in „players“ darf ein Computer sein.
save_error_unknown_level = Die Stufe in „computer“ ist unbekannt. Möglich sind { $levels }.
save_error_rules_not_an_object = „rules“ muss ein Objekt sein.
save_error_rules_name = „rules“ muss ein Objekt sein oder eines von { $names }.
save_error_rules_kind = „kind“ in den Regeln muss "grid" oder "ultimate" sein.
save_error_rules_field = „rules“ enthält den unbekannten Schlüssel { $quoted }. Diese Spielart kennt { $known }.
save_error_rules_misere = „misere“ in den Regeln muss true oder false sein.
save_error_rules_number = „{ $field }“ in den Regeln muss eine ganze Zahl von { $least } bis { $most } sein.
save_error_rules_range = „{ $field }“ in den Regeln muss zwischen { $least } und { $most } liegen, ist aber { $value }.

## The spreadsheets of tournaments and classes, which the server writes

sheet_generated_name = Name in Turnieren
sheet_mistake = Fehler
sheet_times = Anzahl
sheet_made_by = Betroffene Spieler
sheet_lesson = Lektion
sheet_opponent = Gegner
sheet_game = Spiel
sheet_ending = Ende
sheet_reason = { $reason ->
    [agreed] Unentschieden vereinbart
    [resigned] Aufgabe
    [timeout] Zeit abgelaufen
    [forfeit] Kampflos
    [aborted] Abgebrochen
   *[other] Auf dem Brett
  }
sheet_open = Öffnen
sheet_too_many_games = Es sind zu viele Spiele, um sie hier aufzulisten.
