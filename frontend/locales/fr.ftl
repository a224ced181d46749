### French. Made by an AI model from en.ftl, and not yet read by a native speaker.
### docs/translating.md says how to correct it.
###
### A no-break space (U+00A0) stands before : ; ! ? % and units, and inside « ».
### [one] also covers 0. [many] is for whole millions, which no count here reaches, so it is left to *[other].
### Keep "de" and "que" away from $name, since they would have to elide before a vowel.

## This language

language_name = Français
language_direction = ltr

## The first paint and link previews, which `index.html` shows before the wasm runs

html_description = Joue contre l’ordinateur ou entre amis. Sans compte et sans pub.
html_invite_title = Viens jouer au morpion avec moi
html_preview = Quelques secondes suffisent. Sans compte, sans pub et sans rien installer.
html_needs_scripts = Ce jeu a besoin de JavaScript et de WebAssembly.
html_cannot_start = Le jeu n’a pas pu démarrer
html_cannot_start_advice = Vérifie ta connexion et actualise la page.
html_slow_start = Le chargement est lent. Patiente encore, ou vérifie ta connexion et actualise la page.
html_unfit_browser = Le jeu ne fonctionne pas sur ce navigateur
html_unfit_browser_advice =
    Il faut au moins Chrome 108, Firefox 115 ou Safari 16.4, avec WebAssembly activé. Mets ce navigateur à jour, ou
    utilises-en un autre.

## Shared by several screens

app_name = Morpion
page_title = { $subject } · Morpion
two_sentences = { $first } { $second }
two_facts = { $first } · { $second }
two_names = { $first }, { $second }
decimal = { $whole },{ $fraction }
verbatim = { $text }
versus = { $one } contre { $two }
notices = Messages
menu = Menu
back = Retour
cancel = Annuler
loading = Chargement…
waiting_for_server = En attente du serveur…
try_again = Réessayer
reload = Actualiser
show_more = Voir plus
your_name = Ton nom
optional = Facultatif
out_of_reach = Connexion impossible
out_of_date = Page trop ancienne
game_unreadable = Cette page est trop ancienne pour lire cette partie. Actualise-la pour la mettre à jour.
screen_not_loaded =
    Impossible de charger cet écran. Vérifie ta connexion, ou actualise la page si le jeu a été mis à jour.
list_out_of_reach = Le serveur est injoignable. Les parties sur cet appareil fonctionnent toujours.
not_found = Introuvable
no_such_page = Il n’y a pas de page à cette adresse.

## Home

play_the_computer = Jouer contre l’ordinateur
two_players = Deux joueurs
play_a_friend = Entre amis en ligne
quick_match = Partie rapide
history = Historique
history_and_saves = Historique et sauvegardes
teaching_and_bots = Enseigner et bots
settings = Réglages
analyse = Analyser
load_a_game = Charger une partie
run_a_tournament = Organiser un tournoi
use_another_device = Utiliser un autre appareil
devices_about = Emporte tes parties et ta progression dans un autre navigateur, obtiens une carte ou déconnecte-toi.
privacy = Confidentialité
write_a_bot = Coder un bot
workshop_about = Programme un joueur en cinq lignes, et vois où il se trompe.
learn = Apprendre
daily_puzzle = Défi du jour
language = Langue
language_not_loaded = Impossible de charger cette langue. Vérifie ta connexion ou actualise la page.
translation_is_model_made = Cette traduction a été faite par un modèle d’IA et peut contenir des erreurs.
sound = Son
sound_about = Une note pour chaque coup et chaque résultat.
game_code = Code de la partie
game_code_example = ABCD 2345
game_code_missing = Tape le code affiché chez l’autre joueur.
open_game = Ouvrir
setup_game = Jeu
setup_line_too_long = La ligne ne peut pas être plus longue que le grand côté de la grille.
live_board_invitation = Prends une case pour jouer contre l’ordinateur.
match_me_about = L’ordinateur s’adapte aux enfants et aux débutants.
options = Options : { $choices }
options_i_start = je commence
options_they_start = l’autre commence
options_my_mark = je joue { $mark }

## Names that the game gives

name_player = Joueur { $number }
name_computer = Ordinateur
name_computer_at_level = Ordinateur ({ $level })
name_save = Partie sauvegardée

## Names that the server gives

name_generated = { $animal } { $adjective }
name_gender = { $animal ->
    [Bobcat] feminine
    [Crane] feminine
    [Dove] feminine
    [Firefly] feminine
    [Gazelle] feminine
    [Lark] feminine
    [Marten] feminine
    [Otter] feminine
    [Owl] feminine
    [Sparrow] feminine
   *[other] masculine
  }
name_adjective = { $gender ->
    [feminine] { $adjective ->
        [Agile] agile
        [Amber] ambrée
        [Bold] hardie
        [Brave] brave
        [Breezy] aérienne
        [Bright] brillante
        [Brisk] alerte
        [Calm] calme
        [Cheery] souriante
        [Clever] habile
        [Cosmic] cosmique
        [Curious] curieuse
        [Daring] intrépide
        [Dashing] élégante
        [Eager] motivée
        [Gallant] héroïque
        [Gentle] paisible
        [Golden] dorée
        [Happy] heureuse
        [Hardy] robuste
        [Hopeful] optimiste
        [Jolly] joviale
        [Joyful] joyeuse
        [Keen] attentive
        [Kind] aimable
        [Lively] dynamique
        [Loyal] fidèle
        [Lucky] chanceuse
        [Merry] rieuse
        [Mighty] puissante
        [Nimble] adroite
        [Noble] noble
        [Patient] patiente
        [Playful] enjouée
        [Plucky] tenace
        [Polite] polie
        [Quick] vive
        [Radiant] radieuse
        [Silver] argentée
        [Sparky] futée
        [Speedy] rapide
        [Starry] étoilée
        [Steady] sereine
        [Sunny] solaire
        [Swift] véloce
        [Valiant] vaillante
        [Wise] sage
        [Zesty] magique
       *[other] {""}
      }
   *[other] { $adjective ->
        [Agile] agile
        [Amber] ambré
        [Bold] hardi
        [Brave] brave
        [Breezy] aérien
        [Bright] brillant
        [Brisk] alerte
        [Calm] calme
        [Cheery] souriant
        [Clever] habile
        [Cosmic] cosmique
        [Curious] curieux
        [Daring] intrépide
        [Dashing] élégant
        [Eager] motivé
        [Gallant] héroïque
        [Gentle] paisible
        [Golden] doré
        [Happy] heureux
        [Hardy] robuste
        [Hopeful] optimiste
        [Jolly] jovial
        [Joyful] joyeux
        [Keen] attentif
        [Kind] aimable
        [Lively] dynamique
        [Loyal] fidèle
        [Lucky] chanceux
        [Merry] rieur
        [Mighty] puissant
        [Nimble] adroit
        [Noble] noble
        [Patient] patient
        [Playful] enjoué
        [Plucky] tenace
        [Polite] poli
        [Quick] vif
        [Radiant] radieux
        [Silver] argenté
        [Sparky] futé
        [Speedy] rapide
        [Starry] étoilé
        [Steady] serein
        [Sunny] solaire
        [Swift] véloce
        [Valiant] vaillant
        [Wise] sage
        [Zesty] magique
       *[other] {""}
      }
  }
name_animal = { $animal ->
    [Alpaca] Alpaga
    [Badger] Hérisson
    [Bobcat] Panthère
    [Caribou] Caribou
    [Cheetah] Guépard
    [Condor] Condor
    [Crane] Cigogne
    [Deer] Faon
    [Dolphin] Dauphin
    [Dove] Colombe
    [Eagle] Aigle
    [Elk] Élan
    [Falcon] Faucon
    [Finch] Pinson
    [Firefly] Luciole
    [Gazelle] Antilope
    [Gecko] Gecko
    [Hare] Lièvre
    [Hawk] Épervier
    [Heron] Héron
    [Ibis] Ibis
    [Impala] Impala
    [Jaguar] Jaguar
    [Kestrel] Colibri
    [Kiwi] Kiwi
    [Koala] Koala
    [Lark] Alouette
    [Leopard] Léopard
    [Lion] Lion
    [Lynx] Lynx
    [Marten] Martre
    [Meerkat] Suricate
    [Ocelot] Ocelot
    [Oriole] Loriot
    [Oryx] Oryx
    [Osprey] Albatros
    [Otter] Loutre
    [Owl] Chouette
    [Penguin] Panda
    [Plover] Toucan
    [Puffin] Macareux
    [Puma] Puma
    [Quokka] Quokka
    [Robin] Rossignol
    [Sparrow] Mésange
    [Swan] Cygne
    [Tiger] Tigre
    [Wren] Écureuil
   *[other] {""}
  }

## A game in a list

waiting_game = Partie à continuer
more_waiting = { $count ->
    [one] +{ $count } autre
   *[other] +{ $count } autres
  }
open_invite = Invitation en attente
played_online = En ligne
played_as_practice = Entraînement
level_weakened = { $level }, affaibli
series_score = Score { $one }–{ $two }

## History

no_history = Pas encore de partie. Toutes celles que tu joueras seront ici.
game_deleted = Partie supprimée.
online_game_deleted = Partie supprimée de l’historique de cet appareil. Son lien l’ouvre toujours.
record = Tes résultats
record_won = Gagnées
record_drawn = Nulles
record_lost = Perdues
record_terms = Seules comptent les parties entières, jouées à un même niveau.
games_evicted = { $count ->
    [one] Le stockage était plein : { $count } ancienne partie a été supprimée. Tes résultats restent.
   *[other] Le stockage était plein : { $count } anciennes parties ont été supprimées. Tes résultats restent.
  }

## The games and their rules

game_classic = Classique
game_misere = Misère
game_four_by_four = 4×4
game_five_in_a_row = Gomoku
game_ultimate = Ultime
game_custom = Sur mesure
game_grid = { $width }×{ $height }, ligne de { $line }
game_grid_misere = { $width }×{ $height }, ligne de { $line } perdante
goal_grid = Qui en aligne { $line } gagne.
goal_grid_misere = Qui en aligne { $line } perd.
goal_ultimate_line = Gagne trois petites grilles alignées.
goal_ultimate = Chaque coup désigne la petite grille suivante.
rules_grid = { $room ->
    [0] On joue à tour de rôle sur une grille de { $width }×{ $height }. Le premier qui aligne { $line } symboles, à
        l’horizontale, à la verticale ou en diagonale, gagne.
   *[other] On joue à tour de rôle sur une grille de { $width }×{ $height }. Le premier qui aligne { $line } symboles ou
        plus, à l’horizontale, à la verticale ou en diagonale, gagne.
  }
rules_grid_misere = { $room ->
    [0] On joue à tour de rôle sur une grille de { $width }×{ $height }. Le premier qui aligne { $line } symboles, à
        l’horizontale, à la verticale ou en diagonale, perd.
   *[other] On joue à tour de rôle sur une grille de { $width }×{ $height }. Le premier qui aligne { $line } symboles ou
        plus, à l’horizontale, à la verticale ou en diagonale, perd.
  }
rules_ultimate =
    Gagne trois petites grilles alignées. La case que tu prends dans une petite grille envoie ton adversaire dans la
    grille correspondante. Si celle-ci est gagnée ou pleine, il joue où il veut.
level_random = Hasard
level_casual = Relax
level_sharp = Malin
level_best = Champion
level_match_me = Comme moi

## The options on Home

setup_width = Largeur
setup_height = Hauteur
setup_line = À aligner
setup_a_line = Une ligne
setup_line_wins = Gagne
setup_line_loses = Perd
setup_computer = Ordinateur
setup_who_starts = Qui commence
setup_either_starts = Au hasard
setup_i_start = Moi
setup_they_start = L’autre
setup_my_mark = Mon symbole
setup_either_mark = Au hasard
setup_quick_match_aside = En partie rapide, la première personne arrivée commence, et les symboles sont tirés au sort.
fair_start = Départ équitable
fair_start_about = Commence par une ouverture équilibrée. Les camps sont inversés à la revanche. Sauf en Partie rapide.
fair_start_in_tournament = Chaque partie commence par une ouverture équilibrée.

## The board

board = Grille
square_empty = Case { $square }, vide
square_marked = Case { $square }, { $mark }
square_place = Rangée { $row }, colonne { $column }.
square_playable = Jouable.
square_not_playable = Pas jouable pour l’instant.
square_value = { $value }.
tap_again = Touche encore la case pour y jouer.

## Around the board

mute = Couper le son
save = Sauver
load = Charger
level = Niveau
undo = Annuler
play_again = Rejouer
share = Partager
keys = Touches
more = Plus
moves = Coups
move_number = Coup { $number }
move_number_mistake = Coup { $number }, une erreur
next_step_turning_point = Voir ce qui a fait la différence
next_step_level = Essaie le niveau { $level }
next_step_ultimate = Essaie le morpion Ultime
card_plays = joue { $mark }
card_wins = Victoires :
card_free_seat = place libre
card_never_joined = place restée libre
card_you = toi
card_online = en ligne
card_away = hors ligne
draws = { $count ->
    [one] { $count } nul
   *[other] { $count } nuls
  }

status_your_turn = À toi de jouer ({ $mark })
status_their_turn = { $name } joue ({ $mark })
status_you_win = Tu as gagné !
status_they_win = { $name } a gagné !
status_you_win_by_forfeit = Tu gagnes par forfait
status_they_win_by_forfeit = { $name } gagne par forfait
status_draw = Match nul
status_cancelled = Partie annulée
status_aborted = Partie interrompue
status_waiting_for_player = En attente d’un adversaire
status_waiting_for_server = En attente du serveur
status_looking_back = Retour en arrière

you_go_first = Tu commences, avec { $mark }.
they_go_first = { $name } commence, avec { $mark }.
fair_start_given = Les quatre premiers symboles forment une ouverture équilibrée.
you_took_square = Tu as pris la case { $square }.
they_took_square = { $name } a pris la case { $square }.
next_squares = Ensuite : cases { $first } à { $last }.
you_resigned = Tu as abandonné.
they_resigned = { $name } a abandonné.
you_ran_out_of_time = Ton temps est écoulé.
they_ran_out_of_time = { $name } a épuisé son temps.
you_never_moved = Tu n’as pas joué ton premier coup à temps : la partie ne compte pas.
they_never_moved = { $name } n’a pas joué son premier coup à temps : la partie ne compte pas.
draw_agreed = Match nul d’un commun accord.
you_made_a_line = Tu as fait une ligne.
they_made_a_line = { $name } a fait une ligne.

game_at_risk = Le stockage est bloqué ou plein : cette partie sera perdue si tu fermes l’onglet.
nothing_to_undo = Il n’y a aucun coup à annuler.
game_was_weakened = L’ordinateur n’a pas pu jouer à son niveau, donc cette partie ne compte pas.
game_not_on_this_device =
    Cette partie n’est pas sur cet appareil. Pour jouer sur deux appareils, choisis « Entre amis en ligne ».

## Asking the coach

hint = Indice
coach = Coach
values = Valeurs
review = Bilan
engine_is_late = C’est plus long que d’habitude…
engine_not_loaded =
    Impossible de charger le coach et les niveaux les plus forts. Vérifie ta connexion ou actualise la page.
engine_stand_in = En attendant, l’ordinateur joue au niveau Relax.
engine_lacks_weights = L’ordinateur est moins fort à ce jeu tant qu’il n’y a pas de connexion.

## The coach

coach_is_thinking = Le coach réfléchit…
outlook_win = { $moves ->
    [one] { $mark } peut gagner au prochain coup.
   *[other] { $mark } peut forcer la victoire en { $moves } coups.
  }
outlook_win_at_most = { $mark } peut forcer la victoire en { $moves } coups au plus.
outlook_win_misere = Au prochain coup, { $winner } peut ne laisser aucune case sûre à { $loser }.
outlook_no_safe_square = { $loser } n’a plus de case sûre, donc { $winner } gagne.
outlook_draw = Si personne ne se trompe, c’est match nul.
outlook_even = Le coach ne voit d’avantage net pour personne.
outlook_estimate = { $mark } a environ { $percent } % de chances.
legend_best = Meilleur
legend_good = Bon
legend_figure = { $brief } = { $meaning }
value_win = Victoire en { $moves }
value_win_at_most = Victoire en { $moves } au plus
value_draw = Match nul
value_loss = Défaite en { $moves }
value_loss_at_most = Défaite en { $moves } au plus
value_estimate = { $percent } % de chances
value_flat = Aucune case ne se détache
value_win_brief = V{ $moves }
value_draw_brief = =
value_loss_brief = D{ $moves }
value_estimate_brief = { $percent }

hint_wins_now = La case { $square } te fait gagner tout de suite.
hint_blocks = La case { $square } bloque une ligne que ton adversaire allait finir.
hint_blocks_and_forks = La case { $square } bloque une ligne et fait une fourchette : deux menaces à la fois.
hint_forks = La case { $square } fait une fourchette : deux menaces, et on ne peut en bloquer qu’une.
hint_stops_fork = La case { $square } empêche une fourchette : ton adversaire y ferait deux menaces.
hint_forces_reply = Avec la case { $square }, tu menaces de gagner : ton adversaire doit répondre.
hint_avoids_line = La case { $square } est sans danger pour l’instant, alors qu’une autre finirait ta ligne.
hint_no_way_out = La case { $square } finit ta ligne, mais il ne reste aucune case sans danger.
hint_wins_board = La case { $square } te fait gagner une petite grille.
hint_leads_to_win = La case { $square } mène à la victoire, quoi que joue ton adversaire.
hint_holds_draw = La case { $square } est sans danger : en jouant bien, tu fais au moins match nul.
hint_holds_out = La case { $square } te fait tenir le plus longtemps, mais tu perds si l’autre ne se trompe pas.
hint_looks_best = D’après le coach, la case { $square } semble la meilleure.
hint_as_good_as_any = D’après le coach, la case { $square } vaut autant qu’une autre.
hint_builds_line = Elle renforce la ligne indiquée.
hint_spoils_line = Elle coupe la ligne indiquée.
hint_outlook_win = Tu peux gagner à coup sûr.
hint_outlook_loss = Tu perds quand même si l’autre ne se trompe pas.

previous = Précédent
next = Suivant
done = Terminer
review_graph = Évolution de la partie
review_summary = Résumé
review_under_way = Le coach étudie la partie…
review_no_mistakes = Le coach ne trouve aucune erreur dans cette partie.
review_no_other_mistake = C’est la seule erreur.
review_mistakes_of = { $count ->
    [0] { $mark } n’a fait aucune erreur.
    [one] { $mark } a fait { $count } erreur.
   *[other] { $mark } a fait { $count } erreurs.
  }
review_turning_point = Le coup { $number } a été décisif.
review_slipped_away = La partie a basculé vers le coup { $number }.
review_lost_from_start = La partie était perdue d’avance pour { $loser }, car { $winner } peut forcer la victoire.
review_ahead_from_start = { $winner } avait une large avance dès le début.
review_next_mistake = Erreur suivante
review_better_line = Meilleure suite
review_better_line_is = À la place du coup { $number }, { $mark } aurait pu lancer cette suite : { $squares }.
line_step = Étape { $number } de la meilleure suite
review_pending = Coup { $number } : { $mark } a pris la case { $square }…
review_already_lost = Coup { $number } : { $mark } a pris la case { $square }, dans une partie qui semblait déjà perdue.
review_sound = Coup { $number } : { $mark } a pris la case { $square }, sans rien céder.
review_seems_sound = Coup { $number } : { $mark } a pris la case { $square }, apparemment sans céder grand-chose.
review_turned_here =
    Coup { $number } : { $mark } a pris la case { $square }. La partie a basculé vers ce moment, sans qu’un coup précis
    soit en cause.
review_win_to_draw =
    Coup { $number } : { $mark } a pris la case { $square }, ce qui a transformé une victoire en match nul.
review_passed_over_win = Coup { $number } : { $mark } a pris la case { $square }, et a laissé passer une victoire immédiate.
review_win_to_loss =
    Coup { $number } : { $mark } a pris la case { $square }, ce qui a transformé une victoire en défaite.
review_draw_to_loss =
    Coup { $number } : { $mark } a pris la case { $square }, ce qui a transformé un match nul en défaite.
review_win_may_slip =
    Coup { $number } : { $mark } a pris la case { $square }, et a peut-être laissé filer une victoire assurée.
review_loses_by_force =
    Coup { $number } : { $mark } a pris la case { $square }, ce qui permet à l’adversaire de forcer la victoire.
review_likely_mistake = Coup { $number } : { $mark } a pris la case { $square }, ce qui était sans doute une erreur.
review_better = La case { $square } était meilleure.

## Share, and the keys

close = Fermer
share_lead =
    Avec ce lien, tout le monde peut ouvrir la partie à ce coup. Les coups sont dans le lien : rien n’est stocké sur le
    serveur.
share_link = Lien vers cette partie
keys_digits = 1 à 9
keys_digits_do = Prendre cette case
keys_coordinate = h8
keys_coordinate_does = Aller à cette case ; son numéro marche aussi
keys_arrows = Flèches
keys_arrows_do = Se déplacer sur la grille
keys_enter = Entrée
keys_enter_does = Prendre la case
keys_save = -1
keys_save_does = Sauver
keys_load = -2
keys_load_does = Charger
keys_answers = Y, N
keys_answers_do = Après une partie, rejouer (Y) ou quitter (N)
keys_steps = ← →
keys_steps_in_review = Parcourir un bilan
keys_steps_off_board = Parcourir les coups, sauf si tu es sur une case
keys_escape = Échap
keys_escape_in_review = Fermer le bilan
keys_escape_on_board = Quitter la case, le bilan ou le placement
keys_help = ?
keys_help_does = Afficher ces touches

## Analyse

status_mark_to_move = À { $mark } de jouer
status_mark_wins = { $mark } a gagné !
status_setting_up = Placement
analysis_lead = Joue les deux camps. Reviens en arrière quand tu veux pour essayer une autre suite.
other_line = Autre suite : coup { $number } sur la case { $square }
other_line_brief = ou { $square }
empty_board = Partir d’une grille vide
link_damaged = Ce lien est incomplet ou abîmé. Redemande-le et copie-le en entier.
play_on_from_here = Continuer à partir d’ici
nothing_to_play_on = Cette partie est terminée. Reviens à un coup précédent pour continuer.
set_up = Placer
set_up_lead = Touche une case pour y mettre le symbole choisi, et touche-la encore pour l’effacer.
set_up_pen = Poser { $mark }
set_up_mover = À qui le tour
set_up_clear = Effacer
set_up_too_many =
    On joue à tour de rôle, et il y a trop de { $mark }. Effaces-en { $excess }, ou ajoute autant de { $other }.
set_up_play_after_end = La première ligne formée termine la partie : cette position est donc impossible.
set_up_other_mover = Pour arriver à cette position, { $mark } doit avoir joué en dernier.
set_up_no_order =
    Impossible de trouver un ordre des coups qui respecte la règle de la petite grille suivante. Vérifie les symboles,
    ou colle les coups.
paste_moves = Coller des coups
paste_lead = Les coups dans l’ordre, un relevé Gomocup ou un lien partagé
paste_example = h8 i9 j8 …
open_psq = Ouvrir un fichier .psq
record_empty = Il n’y a aucun coup ici. Écris-les dans l’ordre, par exemple h8 i9 j8.
record_too_large = Cela dépasse 64 Kio : c’est trop pour une seule partie.
record_no_such_square = Le coup { $number }, { $quoted }, n’est pas une case du jeu « { $game } ».
record_choose_game = Pour des cases numérotées, choisis d’abord le jeu correspondant.
record_other_link =
    Ce lien ne vient pas de « Partager ». S’il mène à une partie, ouvre-le et appuie sur « Analyser » quand elle est
    terminée.
record_illegal = Le coup { $number } est impossible dans le jeu « { $game } ». { $cause }
psq_heading = La première ligne doit indiquer une grille d’au moins 5 cases de côté, comme dans { $example }.
psq_line = La ligne { $line }, { $quoted }, ne désigne pas une colonne et une rangée de la grille du relevé.
psq_too_wide =
    La grille du relevé fait { $width }×{ $height }, et ses coups ne tiennent pas sur la plus grande grille d’ici,
    { $most }×{ $most }.
psq_trimmed = La grille du relevé fait { $width }×{ $height } : un bord vide a donc été retiré.
psq_ended_early = Le relevé continue, mais ici le coup { $moves } fait une ligne et termine la partie.

## Learn

learn_lead = Six petites leçons, et plus personne ne pourra te battre.
learn_other_games = Des jeux plus grands
lesson_line = En aligner trois
lesson_block = Bloquer
lesson_fork = La fourchette
lesson_stop_fork = Empêcher une fourchette
lesson_openings = Bien commencer
lesson_draw = Ne jamais perdre
lesson_progress = Étapes réussies : { $done } sur { $count }
lesson_step = Étape { $number } sur { $count }
lessons = Leçons
next_lesson = Leçon suivante
lesson_done = Tu as fini cette leçon !
lesson_path_done = Tu as fait match nul contre le champion. Maintenant, tu sais comment ne jamais perdre !
lesson_step_with_help = C’est ça ! Maintenant, essaie sans aide.
lesson_try_another = Un autre
lesson_not_begun = Pas commencée
lesson_begun = Commencée
lesson_done_with_help = Finie avec aide
lesson_done_alone = Finie sans aide
lesson_draw_with_help = Match nul ! Maintenant, recommence sans aide.

step_line_across = Tu as les X : fais une ligne de trois.
step_line_down = Une ligne peut aussi aller de haut en bas.
step_line_diagonal = Une ligne peut aller en diagonale.
step_block = Deux O sont alignés : bloque-les !
step_block_gap = Attention au trou dans la ligne des O.
step_win_before_block = Si tu peux gagner, gagne au lieu de bloquer.
step_fork = Fais une fourchette : deux lignes à la fois.
step_fork_find = Trouve la case où deux de tes lignes se croisent.
step_fork_by_block = Bloque et fais une fourchette d’un seul coup.
step_stop_fork = Prends la case où les lignes des O se croisent.
step_stop_fork_find = O prépare une fourchette : empêche-la.
step_stop_fork_by_side = O a deux fourchettes : joue sur un côté pour l’obliger à bloquer.
step_stop_fork_by_corner = O a encore deux fourchettes : cette fois, prends un coin.
step_opening_corner = Si O commence dans un coin, prends le centre.
step_opening_centre = Si O commence au centre, prends un coin.
step_opening_side = Si O commence sur un côté, le centre est sans danger.
step_opening_punish = Tu as le centre, O a pris un côté : tu peux gagner.
step_draw_first = Tu commences : ne laisse pas le champion gagner.
step_draw_after_centre = O commence au centre : fais match nul.
step_draw_after_corner = O commence dans un coin : fais match nul.
step_ultimate_send = Ta case choisit la grille où O jouera : envoie-le en haut à droite.
step_ultimate_small_board = Aligne trois X pour gagner une petite grille.
step_ultimate_send_safely = N’envoie pas O dans une grille qu’il peut gagner.
step_ultimate_win = Aligne trois petites grilles pour gagner la partie.
step_five_line = Ici, il faut aligner cinq X.
step_five_block = Quatre O sont alignés : bloque-les !
step_five_open_four = Aligne quatre X, avec les deux bouts libres.
step_five_block_three = Bloque les trois O avant qu’ils soient quatre.

## Playing a lesson's step or a puzzle

exercise_right = Bravo !
exercise_finish = { $moves ->
    [one] Bien ! Maintenant, gagne.
   *[other] Bien ! Maintenant, gagne en { $moves } coups.
  }
exercise_finish_misere = { $moves ->
    [one] Bien ! Encore un coup.
   *[other] Bien ! Encore { $moves } coups.
  }
miss_loses = Ce coup laisse O gagner.
miss_too_slow = { $moves ->
    [one] Ce coup ne gagne pas tout de suite.
   *[other] Comme ça, tu ne gagnes pas en { $moves } coups.
  }
miss_other_board = Ce coup envoie O dans une autre grille.
miss_no_small_board = Ce coup ne gagne aucune petite grille.
miss_gives_small_board = Ce coup laisse O gagner une petite grille.
exercise_took = { $mark } a pris la case { $square }.
exercise_hint = Essaie la case { $square }.
exercise_not_judged = Impossible de charger le coach. Vérifie ta connexion ou actualise la page.
progress_at_risk = Le stockage est bloqué ou plein : ta progression sera perdue si tu fermes l’onglet.

## Puzzles

more_puzzles = Autres défis
puzzle_task = { $moves ->
    [one] Tu as les X : gagne en { $moves } coup.
   *[other] Tu as les X : gagne en { $moves } coups.
  }
puzzle_task_misere = { $moves ->
    [one] Tu as les X : en { $moves } coup, oblige O à faire une ligne.
   *[other] Tu as les X : en { $moves } coups, oblige O à faire une ligne.
  }
puzzle_solved = Réussi !
puzzle_solved_today = Réussi ! Un nouveau défi t’attend demain.
puzzle_streak = { $days ->
    [one] Série : { $days } jour
   *[other] Série : { $days } jours
  }
puzzle_difficulty = Difficulté
puzzle_easy = Facile
puzzle_medium = Moyen
puzzle_hard = Difficile
puzzle_small = Petit
puzzle_number = Défi { $number } sur { $count }
puzzle_set_solved = Réussi ! C’était le dernier de cette liste.
next_puzzle = Défi suivant
puzzle_result = Défi de morpion, { $date } : { $tries }
puzzle_result_hard = Défi difficile de morpion, { $date } : { $tries }
puzzle_result_lead = On y voit ton nombre d’essais, mais aucun de tes coups.
puzzle_result_label = Ton résultat
copy_result = Copier
result_copied = Résultat copié.
result_not_copied = Ce navigateur bloque la copie automatique. Le résultat est sélectionné : à toi de le copier.

## Online games

opening_game = Ouverture de la partie…
keeps_trying = Cette page réessaie toute seule.
game_and_rules = { $game } : { $rules }
invites_you = { $name } t’invite à jouer
join = Rejoindre
join_as_other_player = Rejoindre comme adversaire
tab_plays_other_side =
    Cet onglet joue maintenant l’autre camp, tant qu’il reste ouvert. Les autres onglets jouent le premier camp.
looking_for_opponent = Recherche d’un adversaire

resign = Abandonner
really_resign = Abandonner et perdre cette partie ?
confirm_resignation = Oui, abandonner
keep_playing = Continuer à jouer
takeback = Annuler mon coup
offer_a_draw = Proposer le nul
accept = Accepter
decline = Refuser
withdraw = Retirer
you_asked_for_takeback = Tu as demandé à annuler ton dernier coup.
they_ask_for_takeback = { $name } demande à annuler son dernier coup.
you_asked_for_takeback_with_reply = Tu as demandé à annuler ton dernier coup et la réponse.
they_ask_for_takeback_with_reply = { $name } demande à annuler son dernier coup et ta réponse.
you_offered_a_draw = Tu as proposé le match nul.
they_offer_a_draw = { $name } propose le match nul.
they_declined = { $name } a refusé.
move_taken_back = Le coup a été annulé.
claim_the_win = Réclamer la victoire
start_over = Recommencer
next_game = Partie suivante
standings = Classement
pause = Pause
pause_after_game = Pause ensuite
play_on = Continuer
game_was_forfeited = La partie n’a pas été jouée : un joueur était absent ou a été retiré.
does_not_count = Elle ne compte pas dans le tournoi.
you_are_watching = Tu regardes la partie.
watchers = { $count ->
    [one] { $count } spectateur
   *[other] { $count } spectateurs
  }
reconnecting = Reconnexion…
reconnecting_to_quick_match = Reconnexion à la partie rapide…
reconnecting_with_move = Reconnexion… Ton coup n’est pas encore envoyé.
time_may_be_running = Sauf si le serveur est en panne, le chrono tourne.
time_may_be_up = Sauf si le serveur est en panne, le temps est écoulé et la partie est peut-être terminée.
no_time_is_running = Cette partie n’a pas de limite de temps.
you_asked_to_play_again = Tu as proposé de rejouer.
they_want_to_play_again = { $name } veut rejouer.
they_are_out_of_time = { $name } a épuisé son temps.
countdown_yours = Il te reste { $time } pour jouer
countdown_yours_over = Joue vite : ton adversaire peut réclamer la victoire
countdown_theirs = Tu pourras réclamer la victoire dans { $time }
countdown_watched = Il reste { $time } pour ce coup
countdown_over = Temps écoulé pour ce coup
reactions = Réactions
reaction_wave = Salut !
reaction_nice_move = Joli coup !
reaction_thanks = Merci !
reaction_good_game = Belle partie !
reaction_from = { $name } dit :
reactions_once = Tu peux envoyer chacune une fois par partie.
mute_reactions = Masquer les réactions

## A host's invite, or search for a stranger

invite_a_friend = Invite quelqu’un
invite_link = Lien d’invitation
copy_link = Copier le lien
link_copied = Lien copié.
link_not_copied = Ce navigateur bloque la copie automatique. Le lien est sélectionné : à toi de le copier.
invite_qr_code = Le lien sous forme de code QR
invite_other_ways = Ou fais-lui scanner ceci, ou taper le code
invite_is_loopback =
    Aucun autre appareil ne peut ouvrir ce lien : il ne marche que sur cet ordinateur. Lance le serveur avec { $flag },
    puis ouvre l’adresse qu’il affiche pour les autres appareils.
invite_waits = Tu peux fermer cet onglet : la partie t’attend sur l’accueil.
looking_for_opponent_detail =
    La partie commence dès qu’une autre personne sur ce serveur choisit « Partie rapide » pour le jeu « { $game } ».
    Elle te verra sous le nom « { $name } ».
nobody_else_is_waiting = Personne d’autre ne cherche de partie en ce moment.
play_waiting_stranger = Quelqu’un attend : jouer à « { $game } »
invite_a_friend_instead = Inviter plutôt quelqu’un
no_longer_looking = Tu ne cherches plus d’adversaire pour le jeu « { $game } ».
play_the_computer_meanwhile = Affronter l’ordinateur en attendant

## Clocks

clock = Chrono
clock_none = Temps illimité
clock_turn = { $time } par coup
clock_total = { $time } chacun
clock_total_and_increment = { $time } chacun + { $increment } par coup
clock_of_server = Limite de temps habituelle de ce serveur
clock_unknown = Chrono inconnu de cette page
clock_starts_when_they_join = Il démarre dès que l’autre joueur arrive.
clock_from_join = { $clock }, dès que tu rejoins la partie
clock_has_changed = Le chrono a été modifié à ton arrivée : { $clock }.
your_time_is_low = Ton temps est presque écoulé.
length_seconds = { $count } s
length_minutes = { $count } min
length_hours = { $count } h
length_days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
  }
left_days = { $count } j
left_unknown = –:––

## News of an online game, on any other screen

my_online_games = Mes parties en ligne
dismiss = Masquer
they_have_joined = { $name } a rejoint ta partie.
game_has_begun = Ta partie avec { $name } a commencé.
game_has_ended = Ta partie avec { $name } ({ $game }) est terminée.
away_from_tournament = Retourne à ton tournoi : tant que tu n’y es pas, tu n’as pas de nouvelle partie.
away_from_tournament_game = Retourne à ton tournoi : ta partie est en cours.
your_turn = C’est à toi de jouer.
your_turn_against = C’est à toi de jouer contre { $name }.
move_not_sent_yet = Ton coup n’est pas encore envoyé.
move_was_not_played = Ton coup en ligne n’a pas été joué. { $cause }

## Tournaments

tournament = Tournoi
tournament_lead = Projette le code, laisse tout le monde s’inscrire depuis son appareil, puis appuie sur « Démarrer ».
format = Formule
arena = Arène
round_robin = Championnat
about_arena = Les joueurs libres s’affrontent jusqu’à la fin du temps. On peut arriver en cours de route.
about_round_robin = Tout le monde affronte tout le monde. Idéal pour un petit groupe ou des bots.
arena_length = Durée
games_for_each_pair = Parties par duel
tournament_title = Titre
players_names = Noms des joueurs
names_generated = Tirés au sort
names_typed = Choisis par eux
create_tournament = Créer le tournoi
my_tournaments = Mes tournois
tournament_not_started = Pas commencé
tournament_under_way = En cours
tournament_finished = Terminé

tournament_terms = { $game } · { $format } · { $clock }
arena_terms = Arène de { $time }
round_robin_terms = { $count ->
    [one] Championnat, { $count } partie par duel
   *[other] Championnat, { $count } parties par duel
  }
way_in = Scanne ceci, ou ouvre { $address } et tape
entrant_count = { $count ->
    [0] Personne pour l’instant
    [one] { $count } joueur
   *[other] { $count } joueurs
  }
time_remaining = Il reste { $time }
overtime_remaining = Dernières parties : { $time }
games_remaining = { $count ->
    [one] Il reste { $count } partie
   *[other] Il reste { $count } parties
  }
waiting_for_absent = On attend { $names }
they_forfeit_in = Sans retour d’ici { $time }, leurs parties restantes sont perdues par forfait.
you_forfeit_in = Continue d’ici { $time }, sinon tu perds tes parties restantes par forfait.
nobody_forfeits_yet = Personne n’est là, donc personne ne perd encore par forfait.
live_boards = Parties en direct
entrant_paused = en pause
column_place = Rang
column_name = Nom
column_points = Points
column_wins = Victoires
column_draws = Nuls
column_losses = Défaites
column_played = Jouées
column_given_up = Abandons
column_mistakes = Erreurs
column_mistakes_per_game = Erreurs par partie
scoring = Une victoire vaut 2 points et un match nul 1 point.
tie_break =
    À égalité passe devant qui a le moins d’abandons (temps écoulé et forfaits compris), puis le plus de victoires.
    Qui n’a joué aucun coup passe derrière à égalité.
tie_break_with_mistakes =
    À égalité passe devant qui a le moins d’abandons (temps écoulé et forfaits compris), puis le moins d’erreurs par
    partie jouée (coups qui laissent filer une victoire ou un nul), puis le plus de victoires. Qui n’a joué aucun coup
    passe derrière à égalité.
tie_break_by_count = À égalité passe devant qui a le moins d’erreurs, si elles sont comptées, puis le plus de victoires.
no_points_yet = Personne n’a encore de point.
podium = Podium
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
  }
and_more = { $count ->
    [one] et { $count } autre
   *[other] et { $count } autres
  }
no_game_counted = Le tournoi est terminé, et aucune partie n’est allée jusqu’au bout.
your_games = Tes parties
all_games = Parties
report = Bilan
lesson_link = Leçon : { $lesson }
no_such_entrant = Ce joueur n’est pas dans le tournoi.

just_watch = Juste regarder
you_are = Tu es
place_and_points = { $points ->
    [one] Rang { $rank } sur { $entrants }, avec { $points } point
   *[other] Rang { $rank } sur { $entrants }, avec { $points } points
  }
waiting_for_start = Tu participes ! On attend que l’organisateur démarre le tournoi.
waiting_for_opponent = En attente de ton prochain adversaire…
waiting_for_last_games = Le temps est écoulé. On attend la fin des dernières parties.
all_your_games_played = Tu as joué toutes tes parties. On attend les autres.
paused_in_arena = Tu es en pause : appuie sur « Continuer » pour avoir de nouvelles parties.
paused_in_round_robin =
    Tu es en pause. Appuie sur « Continuer » avant que les autres aient fini, sinon tu perds tes parties restantes.
you_came_first = Tu remportes la première place !
tournament_is_over = Le tournoi est terminé.
round_robin_has_started = Ce championnat a déjà commencé : tu peux seulement regarder.
entries_are_closed = Les inscriptions sont fermées.
name_not_available = Ce nom est déjà pris ou n’est pas permis ici. Nouveau nom : { $name }.
you_were_removed = L’organisateur a retiré ton nom de ce tournoi.
you_have_left = Tu as quitté le tournoi.
leave = Quitter
next_tournament = Tournoi suivant

start = Démarrer
finish_now = Terminer maintenant
prolong_wait = Attendre encore
end_wait = Ne plus attendre
run_again = Refaire un tournoi
manage = Gérer
add_computer = Ajouter l’ordinateur
entrant = Joueur
choose_entrant = Choisir…
remove = Retirer
close_entries = Fermer les inscriptions
open_entries = Ouvrir les inscriptions
play_too = Jouer aussi
withdraw_as = Ne plus jouer sous le nom « { $name } »
projector_view = Ouvrir la vue à projeter
download_report = Télécharger le bilan
delete_tournament = Supprimer le tournoi
really_start = Hors ligne : { $names }. Pas de partie avant leur retour. Démarrer quand même ?
confirm_start = Oui, démarrer
really_end_wait = Ne plus attendre ? Les absents perdent maintenant leurs parties restantes par forfait.
confirm_end_wait = Oui, forfait
really_finish = Terminer maintenant ? Les parties en cours ne compteront pas.
confirm_finish = Oui, terminer
really_remove =
    Retirer { $name } ? Cette personne quitte le classement, perd ses parties restantes et ne peut pas revenir.
really_remove_from_final_standings =
    Retirer { $name } ? Cette personne ne peut pas revenir, et les suivants remontent au classement.
confirm_removal = Oui, retirer
rename_entrant = Renommer { $name } ? Laisse le champ vide pour un nom tiré au sort.
new_name = Nouveau nom
really_delete_tournament = Supprimer ce tournoi, avec toutes ses parties et tous ses noms ? C’est définitif.
confirm_deletion = Oui, supprimer
tournament_deleted = Tournoi supprimé.

error_no_such_tournament = Aucun tournoi n’a ce code ; son organisateur l’a peut-être supprimé.
error_not_the_host = Seul l’organisateur du tournoi peut faire cela.
error_tournament_full = Ce tournoi est complet, mais tu peux regarder.
error_no_room_for_computer = Plus de place pour un autre ordinateur : le tournoi est complet, ou il en a déjà { $most }.
error_needs_two = Il faut être deux pour démarrer. Attends que quelqu’un arrive, ou ajoute l’ordinateur dans « Gérer ».
error_nobody_chosen = Choisis d’abord un joueur.
error_name_of_computer = Ce nom ressemble à celui de l’ordinateur. Choisis-en un autre.

## A shared device. A child of eight reads these.

holder_label = Qui joue
holder_unnamed = Titulaire de la carte
not_you = Pas toi ?
idle_question = C’est toujours toi, { $name } ?
idle_answer = Oui, je suis { $name }
who_is_next = À qui le tour ?
card_scan_or_type = Scanne ta carte avec la caméra, ou tape son code.
card_example = ABCD 2345 EFGH 6789
card_has_ended = Cette carte ne marche plus. Demande une nouvelle carte à ton ou ta prof.
card_needs_storage = Le stockage de ce navigateur est bloqué ou plein : il ne peut pas se souvenir de toi.
work_too_large = Ton bot est trop long pour aller sur tes autres appareils. Il reste seulement sur celui-ci.
bot_from_other_device = Écrit sur un autre appareil :
go_on_without_card = Jouer sans carte
from_your_class = De ta classe
class_tournament_invitation = Rejoins le tournoi de ta classe
set_lesson_invitation = Ta leçon : { $lesson }
set_lesson_done = Ta leçon est finie : { $lesson }
join_class = Rejoindre cette classe
join_class_terms =
    Ton ou ta prof voit ton nom, tes leçons et tes parties. Tes camarades ne voient ton nom que si ton ou ta prof
    l’affiche.
class_is_closed = Cette classe n’est pas ouverte. Demande une carte à ton ou ta prof.
your_card = Ta carte
your_card_lead = Elle te connecte sur n’importe quel appareil.

## A class, for its teacher

class = Classe
classes = Classes
classes_lead =
    Donne une carte à chaque élève, et vois qui a appris quoi. Personne n’a besoin de mot de passe ni d’adresse e-mail.
new_class = Nouvelle classe
class_name = Nom de la classe
class_name_missing = Donne un nom à la classe.
class_list = Noms des élèves
class_list_help = Colle une colonne d’un tableur, ou saisis un nom par ligne.
class_list_problem = « { $name } » : { $cause }
pupil_count = { $count ->
    [one] { $count } élève
   *[other] { $count } élèves
  }
create_class = Créer la classe
class_open = Autoriser l’inscription par lien
class_open_about = Quiconque a le lien peut ajouter son nom et obtenir une carte.
class_link = Lien de la classe
class_code = Les élèves peuvent aussi saisir le code { $code } dans le menu.
class_access = Inscription et noms
class_shows_names = Montrer les vrais noms à la classe
class_shows_names_about =
    Les tournois les affichent alors, y compris sur la vue à projeter, et personne ne peut s’inscrire par lien.
class_cards = Cartes
class_cards_lead =
    Imprime-les maintenant et découpe-les. Une fois que tu auras appuyé sur « Terminer », tu ne pourras plus les
    afficher, seulement les remplacer.
teachers_card = Carte de prof
teachers_card_terms = Garde-la pour toi : elle ouvre toutes tes classes.
teachers_card_about = Ta propre carte te permet de retrouver tes classes dans n’importe quel autre navigateur.
replace_teachers_card = Nouvelle carte de prof
replace_teachers_card_warning =
    Ton ancienne carte ne marchera plus. Vérifie que les élèves ne peuvent pas voir cet écran.
unused_cards = { $count ->
    [one] { $count } carte n’a pas encore servi.
   *[other] { $count } cartes n’ont pas encore servi.
  }
replace_unused_cards = Remplacer les inutilisées
replace_unused_cards_warning =
    Tu obtiens une nouvelle feuille à imprimer, et les anciennes cartes de ces élèves ne marcheront plus.
confirm_new_cards = Afficher les nouvelles
class_progress = Progression
class_pupils = Élèves
class_pupils_help =
    Pour renommer ou retirer quelqu’un, ou lui donner une nouvelle carte, appuie sur son nom dans « Progression ».
add_pupils = Ajouter ces élèves
pupils_left_out = Noms ignorés, car déjà dans la classe : { $count }. Ajoute une initiale pour distinguer deux élèves.
class_nobody_has_begun = Personne n’a encore commencé de leçon.
class_should_practise = { $count ->
    [one] À travailler ensuite : « { $lesson } ». { $count } élève sur { $total } en a besoin.
   *[other] À travailler ensuite : « { $lesson } ». { $count } élèves sur { $total } en ont besoin.
  }
class_nothing_is_left = Les élèves qui ont commencé ont fini toutes les leçons sans aide.
set_lesson = Donner une leçon
no_set_lesson = Aucune
class_grid_note =
    Les nombres sont les erreurs faites dans les tournois de la classe. Un nom ouvre les parties de l’élève.
start_class_tournament = Lancer un tournoi
open_class_tournament = Ouvrir le tournoi
other_tournament_settings = Autres réglages
class_tournament_lead = Il apparaît sur les écrans de tes élèves, et personne d’autre ne peut le rejoindre.
class_tournaments = Tournois
class_has_no_tournaments = Le classement commence avec le premier tournoi de la classe.
back_to_class = Retour à la classe
pupil_plays_as = Son nom dans les tournois : { $name }.
pupil_online_games = Parties en ligne
pupil_local_games = Parties sur un appareil
pupil_has_no_games = Pas encore de partie.
replace_pupils_card = Nouvelle carte
replace_pupils_card_warning =
    L’ancienne carte ne marchera plus, et { $name } devra se reconnecter sur chaque appareil. Son travail est conservé.
remove_pupil_warning =
    Retirer { $name } supprime son nom, sa progression, ses sauvegardes et son bot, et annule sa carte. C’est définitif.
pupil_removed = L’élève ne fait plus partie de la classe.
delete_class = Supprimer la classe
delete_class_warning =
    Cela supprime ses tournois, ainsi que le nom, la carte, la progression, les sauvegardes et le bot de chaque élève.
    C’est définitif.
class_deleted = Classe supprimée.
error_no_such_class = Aucune classe n’a ce code ; son ou sa prof l’a peut-être supprimée.
error_no_such_pupil = Cette personne n’est pas dans cette classe.
error_not_the_teacher = Il faut être prof de cette classe pour faire cela.
error_class_full = Une classe a { $most } élèves au maximum.
error_too_many_classes = Tu as { $most } classes, c’est le maximum ; supprimes-en une d’abord.
error_tournament_of_class = Ce tournoi est réservé aux élèves de sa classe. Utilise d’abord ta carte.
error_too_many_cards = Trop de cartes ont été essayées sur ce réseau. Vérifie le code, puis réessaie.

## The workshop

workshop_lead = Un bot, c’est une fonction qui reçoit la partie et renvoie une case. Modifie-le, puis teste-le.
bot_examples = Point de départ
bot_example_random = Hasard
bot_example_win_or_block = Gagner ou bloquer
bot_example_minimax = Un minimax à compléter
really_replace_code = Remplacer ton code par cet exemple ?
confirm_replacement = Oui, remplacer
bot_code = Le code de ton bot
bot_editor_keys = Tab sert à indenter. Pour sortir de l’éditeur, appuie sur Échap puis sur Tab.
redo = Rétablir
nothing_typed_to_undo = Il n’y a rien à annuler.
nothing_to_redo = Il n’y a rien à rétablir.
bot_code_at_risk =
    Le stockage est bloqué ou plein : ce code sera perdu si tu fermes l’onglet. Télécharge-le pour le garder.
bot_console = Console
bot_console_is_empty = Tout ce que ton bot passe à console.log s’affiche ici.

bot_check = Tester
bot_play = L’affronter
bot_watch = Le voir jouer
bot_watch_against = Le voir contre
bot_stop = Arrêter
bot_is_idle = Teste-le, ou prends une case.
bot_is_being_checked = Test en cours…
bot_progress = Positions testées
bot_checked_so_far = { $asked } sur { $count }
bot_turn = Ton bot joue ({ $mark })
bot_wins = Ton bot a gagné !
bot_did_not_start = Ton bot n’a pas pu démarrer.
bot_stopped_here = Ton bot a échoué ici, avec { $mark }.
bot_no_game_on = Appuie sur « L’affronter » pour lancer une partie.

bot_unavailable =
    Le module qui exécute les bots n’a pas pu démarrer. Vérifie ta connexion et actualise la page, ou mets ce navigateur
    à jour.
bot_threw = Ton code a échoué : { $error }
bot_threw_on_line = Ligne { $line } : { $error }
bot_go_to_line = Aller à la ligne { $line }
bot_has_no_choose = Ton code n’a pas de fonction nommée choose. Elle doit commencer ainsi : { $example }
bot_too_slow =
    Ton bot a été arrêté après { $seconds } s sans réponse. Cherche une boucle infinie, ou réduis la profondeur de
    recherche.
bot_returned_nothing = Ton bot n’a rien renvoyé. Vérifie que chaque chemin dans choose se termine par un return.
bot_returned_no_number =
    Ton bot a renvoyé { $value }, qui n’est pas un numéro de case. Renvoie un nombre entier, comme 5.
bot_bad_square = Ton bot a renvoyé { $number }. { $cause } Renvoie l’un des nombres de game.legal.
bot_counts_from_zero = Si tu comptes les cases à partir de 0, ajoute 1.

bot_report_all = { $mistakes ->
    [0] Aucune erreur sur les { $positions } positions. Ton bot joue à la perfection !
    [one] { $count } erreur sur { $positions } positions
   *[other] { $count } erreurs sur { $positions } positions
  }
bot_report_sample = { $mistakes ->
    [0] Aucune erreur sur { $positions } positions résolues
    [one] { $count } erreur sur { $positions } positions résolues
   *[other] { $count } erreurs sur { $positions } positions résolues
  }
bot_findings = Résultats du test
flaw_made_line = A fait une ligne
flaw_missed_win = A raté une victoire
flaw_did_not_block = N’a pas bloqué
flaw_allowed_fork = A permis une fourchette
flaw_allowed_forced_win = A permis une victoire forcée
bot_square = { $number } ({ $name })
bot_took = Dans le cas le plus simple, ton bot, avec { $mark }, a pris la case { $square }.
bot_then_wins = Ensuite, { $mark } prend la case { $square } et gagne.
bot_then_forks = Ensuite, { $mark } prend la case { $square } et a deux menaces à la fois.
bot_then_forces_win = Ensuite, { $mark } prend la case { $square } et peut forcer la victoire.
bot_better_was = Il y avait mieux. { $hint }
bot_better = Mieux
bot_played = Ton bot
bot_shortest_loss = Défaite la plus rapide
bot_loss_length = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
  }
bot_loses_so =
    Ton bot perd cette partie avec { $mark } ; les coups sont numérotés dans l’ordre. Pour le battre, prends les cases
    { $squares }.
bot_report_is_outdated = Tu as modifié le code depuis. Teste-le de nouveau.
bot_unbeaten = Malgré tout, personne ne peut le battre à partir d’une grille vide, tant qu’il répond comme ici.

bot_online = Jouer en ligne
bot_online_lead = Inscris ton bot à un tournoi ou à une partie entre amis. Garde cet écran ouvert pendant qu’il joue.
bot_name = Nom du bot
bot_default_name = Bot
bot_enter = Inscrire
bot_code_missing = Tape le code d’un tournoi ou d’une partie entre amis.
bot_unknown_code = Aucune partie ni aucun tournoi n’a ce code.
bot_seat_taken = Cette partie a déjà ses deux joueurs.
bot_was_removed = L’organisateur a retiré ton bot de ce tournoi.
bot_round_robin_has_started = Ce championnat a commencé sans ton bot.
bot_is_entering = Inscription…
bot_waits_for_start = Ton bot est inscrit sous le nom « { $name } ». On attend que l’organisateur démarre le tournoi.
bot_waits_for_game = { $name } attend sa prochaine partie.
bot_plays_against = Ton bot joue { $mark } contre { $name }.
bot_offers_rematch = Ton bot est prêt à rejouer.
bot_gets_no_rematch = L’adversaire ne rejoue pas.
bot_has_left = Ton bot est parti.
tally = Victoires : { $wins }, nuls : { $draws }, défaites : { $losses }
bot_watch_online = Regarder dans un nouvel onglet
bot_use_changes = Appliquer mes modifications
bot_changes_used = Ton bot jouera son prochain coup avec tes modifications.

bot_help = Ce que contient { $game }
bot_help_board = Les rangées, de haut en bas, par exemple ["O.X", ".O.", "..."]
bot_help_legal = Les cases jouables. Elles sont numérotées à partir de 1, rangée par rangée.
bot_help_mark = Le symbole de ton bot, "X" ou "O"
bot_help_moves = Les cases déjà prises, dans l’ordre
bot_help_rules = Le type de jeu et, pour une grille, sa largeur, sa hauteur et la longueur d’une ligne
bot_other_languages = Dans un terminal, un bot peut être écrit dans n’importe quel langage : { $command }
api_reference = Référence de l’API

## Saving a game

game_saved = Partie sauvegardée.
game_saved_here = Partie sauvegardée sur cet appareil. Elle sera envoyée au serveur plus tard.
save_at_risk =
    Le stockage est bloqué ou plein : cette sauvegarde sera perdue si tu fermes l’onglet. Pour la garder, télécharge-la
    dans « Charger ».
save_deleted_elsewhere = Cette sauvegarde avait été supprimée sur un autre appareil.
save_owner_signed_out =
    Ce navigateur a été déconnecté avant l’envoi. Toute nouvelle sauvegarde reste dans « Charger », où tu peux la
    télécharger.
save_not_delivered = Une sauvegarde de cet appareil ne peut pas être envoyée au serveur. { $cause }

## The list of saves

back_to_the_game = Retour à la partie
no_saves = Pas encore de sauvegarde. Dans une partie, appuie sur « Plus », puis sur « Sauver ».
upload_a_save = Importer une sauvegarde
upload_kept_here = La sauvegarde est sur cet appareil. Elle sera envoyée au serveur plus tard.
save_uploaded = Sauvegarde importée.
file_not_opened = Impossible d’ouvrir ce fichier.
file_not_loaded = Impossible de charger ce fichier. { $cause }
upload_who_is_next = À qui de jouer dans cette position ?
upload_next = À { $mark } de jouer
upload_example = Voici une sauvegarde complète :
upload_rules = « rules » vaut l’un de { $names }, ou n’importe quelle grille, comme { $example }.
only_on_this_device = Seulement sur cet appareil
not_sent_yet = Pas encore envoyée
resume_as = Reprendre avec
resume_side_to_move = { $mark }, à son tour
resume_on_this_device = Sur cet appareil
resume_against_computer = Contre l’ordinateur
resume_online = En ligne
save_name = Nom
rename = Renommer
download = Télécharger
download_refused = Ce navigateur n’a pas autorisé le téléchargement.
delete = Supprimer
deleted = Sauvegarde « { $name } » supprimée.
restore = Restaurer

## Another device

devices_lead =
    Un code permet de partager ton nom, tes parties en ligne, tes sauvegardes et ta progression avec un autre
    navigateur. Les parties contre l’ordinateur ou à deux joueurs restent là où elles ont été jouées ; sauvegarde-les
    pour les emporter.
devices_here = Sur ton appareil habituel
devices_code_terms = Le code ne sert qu’une fois, dans les 10 minutes. La personne qui le tape peut jouer sous ton nom.
devices_show_code = Afficher un code
devices_host_warning =
    Tu organises un tournoi, et toute personne qui voit le code peut en prendre le contrôle. Cet écran n’est plus
    projeté ?
devices_confirm_code = Oui, l’afficher
devices_code_used = Le code a été utilisé. Si ce n’était pas toi, appuie plus bas sur « { $button } ».
devices_there = Sur l’autre appareil
devices_code = Code
devices_code_example = ABCD 2345 EFGH
devices_code_missing = Tape le code affiché sur l’autre appareil.
devices_use_code = Valider
devices_earlier_is_kept = Ce que cet appareil contenait avant est conservé, et tu peux y revenir depuis cet écran.
devices_switch_back = Revenir aux anciennes parties
devices_arrived =
    Tes parties en ligne et tes sauvegardes sont là. Les parties non sauvegardées jouées sur l’autre appareil y restent.
devices_no_room =
    Le stockage de ce navigateur est plein : il n’aurait pas pu conserver ses parties et ses sauvegardes actuelles. Rien
    n’a changé.
devices_for_this_tab =
    Tes parties en ligne et tes sauvegardes sont là, mais seulement tant que l’onglet reste ouvert : le stockage est
    bloqué ou plein.
devices_switched = Cet appareil a retrouvé ses anciennes parties et sauvegardes.
card_title = Une carte à garder
card_terms =
    Une carte est un code qui dure. Elle te fait revenir dans n’importe quel navigateur, même si tu perds celui-ci.
    Quiconque l’a peut jouer à ta place.
card_get = Obtenir une carte
card_get_first = D’abord une carte
card_replaces = Tu as déjà une carte, et une nouvelle l’annule.
card_confirm = Afficher une nouvelle carte
card_instructions = Scanne ceci, ou ouvre { $address } et saisis le code.
card_shown_once = Elle ne s’affiche que cette fois : imprime-la, copie-la ou prends-la en photo.
card_print = Imprimer
card_link = Lien de la carte
card_for_host = Sans carte, seul ce navigateur pourra gérer tes tournois.
card_use_title = Utiliser ta carte
card_use_terms =
    Les parties en ligne, les sauvegardes et la progression de la carte arrivent dans ce navigateur. N’utilise que ta
    propre carte.
card_earlier_is_kept = Ce que ce navigateur contient est conservé, et tu pourras y revenir.
card_still_works = Ta carte reste valable ; prends-en une nouvelle si quelqu’un d’autre peut l’avoir.
card_may_have_ended = Ton ancienne carte est peut-être déjà annulée : réessaie jusqu’à en voir une nouvelle.
sign_out_title = Arrêter le partage
other_devices = { $count ->
    [one] Tu es aussi sur { $count } autre appareil.
   *[other] Tu es aussi sur { $count } autres appareils.
  }
sign_out_terms = Un appareil déconnecté oublie ton nom, tes parties en ligne, tes sauvegardes et ta progression.
sign_out_here = Déconnecter cet appareil
sign_out_elsewhere = Déconnecter les autres appareils
sign_out = Déconnecter
sign_out_keeps_all = { $count ->
    [one] Tes parties en ligne et tes sauvegardes restent sur ton autre appareil.
   *[other] Tes parties en ligne et tes sauvegardes restent sur tes { $count } autres appareils.
  }
sign_out_loses_all =
    Aucun autre appareil n’a tes parties en ligne et tes sauvegardes : en te déconnectant, tu les perds pour de bon.
sign_out_may_lose_all =
    Si aucun autre appareil n’a tes parties en ligne et tes sauvegardes, tu les perds pour de bon en te déconnectant.
sign_out_needs_card =
    Aucun autre appareil n’a tes parties en ligne et tes sauvegardes : seule ta carte les fera revenir.
sign_out_alternatives =
    Ton nom et tes sauvegardes restent sur le serveur. Garde un moyen d’y revenir, ou fais-les supprimer.
signed_out_here = Ce navigateur est déconnecté.
signed_out_here_only =
    Ce navigateur est déconnecté, mais sa clé reste valable tant qu’il n’a pas joint le serveur. Rouvre cette page une
    fois en ligne.
signed_out_elsewhere = Tous les autres appareils sont déconnectés.

## Privacy

privacy_lead = Il n’y a ni compte, ni publicité, ni traceur, et rien n’est envoyé à un autre site.
privacy_server_title = Sur ce serveur
privacy_server =
    Tes parties en ligne, tes tournois et tes sauvegardes, avec les noms qui y ont été saisis, et dès lors aussi ta
    progression. Quiconque a le lien d’une partie ou d’un tournoi peut le voir. Ils restent jusqu’à ce que le
    responsable du serveur les supprime, par exemple quand ils sont anciens.
privacy_classes =
    Pour une classe, le serveur garde le nom, la progression, les parties et le bot de chaque élève, pour l’élève et son
    ou sa prof. Les camarades ne voient un nom que si le ou la prof l’affiche.
privacy_browser_title = Dans ce navigateur
privacy_browser =
    Ton nom et ta langue, une clé de tes parties en ligne, les parties jouées sur cet appareil, ta progression et ton
    bot. Le nom, la langue et la clé sont aussi dans des cookies. Effacer les données de ce site supprime tout.
privacy_licences = Licences
forget_title = Se faire oublier
forget_terms =
    Le serveur supprime tes sauvegardes et ta progression, et retire ton nom et celui de ton bot des parties, des
    tournois et des sauvegardes. Tous tes appareils sont déconnectés, et ta carte est annulée. Les parties, les
    résultats, la progression et le bot de ce navigateur sont effacés.
forget_classes =
    Si tu es élève, tu quittes ta classe ; si tu es prof, tes classes sont supprimées avec les données de chaque élève.
forget_out_of_reach =
    Restent hors de portée les fichiers téléchargés, les cartes imprimées, ce que d’autres ont saisi ou copié sur
    leurs appareils, l’historique de ce navigateur et les copies de secours du serveur. Tes autres appareils retirent
    ton nom à leur prochaine visite.
forget_warning =
    C’est irréversible. Tu abandonnes tes parties en ligne en cours, et les tournois que tu organises se
    terminent.
forget_earlier = Oublier aussi { $name }, qui a joué avant dans ce navigateur
forget_earlier_unnamed = Oublier aussi une personne sans nom qui a joué avant dans ce navigateur
forget_just_signed_out = Je viens de me déconnecter ici ; oublier aussi ce joueur
forget_me = M’oublier
forget_for_good = M’oublier pour de bon
forget_done = C’est fait. Aucun nom ni aucune sauvegarde n’est conservé pour toi.
forget_done_here =
    C’est fait. Ce navigateur, qui n’était pas connecté au serveur, ne conserve aucun nom ni aucune sauvegarde pour
    toi.
forget_signed_out =
    Ce navigateur est effacé, mais il était déconnecté : rien n’a donc changé sur le serveur. Pour cela, utilise ta
    carte ou un autre appareil.

## Refusals, whether the page's own or the server's

error_unreachable = Le serveur est injoignable ; vérifie ta connexion.
error_unreadable = Cette page est trop ancienne pour lire la réponse du serveur. Actualise-la pour la mettre à jour.
error_unavailable = Le serveur ne peut pas faire cela pour le moment ; réessaie dans un instant.
error_internal = Le serveur a eu un problème ; la cause figure dans son journal.
error_other = Le serveur a refusé : { $detail }.
error_unauthorized = Le serveur ne connaît plus ce joueur.
error_signed_out = Ce navigateur a été déconnecté : il n’a plus les parties ni les sauvegardes de ce joueur.
error_not_a_player = Tu ne joues pas dans cette partie.
error_no_such_game =
    Aucune partie n’a ce code. Elle a peut-être été supprimée, et une invitation expire au bout de 7 jours.
error_malformed_code = Ce code n’existe pas : un code a 8 lettres et chiffres, sans 0, 1, I, L ni O.
error_no_such_transfer = Ce code est mal tapé, a déjà servi ou date de plus de 10 minutes.
error_no_such_card = Cette carte est mal saisie, ou elle a été remplacée ou oubliée.
error_not_started = La partie n’a pas commencé.
error_already_started = L’autre joueur a déjà rejoint la partie.
error_not_finished = Cette partie n’est pas encore terminée.
error_game_over = La partie est terminée.
error_game_full = Quelqu’un a pris la place avant toi : tu regardes la partie.
error_watching = Tu regardes cette partie.
error_not_your_turn = Ce n’est pas ton tour.
error_stale_move = La partie avait déjà avancé quand ce coup est arrivé.
error_illegal_move = Cette case n’est pas jouable pour l’instant.
error_no_such_square = Il n’y a pas de case { $number } : les cases vont de 1 à { $squares }.
error_no_such_coordinate = Cette grille n’a pas de case { $name }.
error_square_taken = La case { $square } est déjà prise.
error_wrong_board = La case { $square } n’est pas dans une petite grille jouable pour l’instant.
error_too_early = Tu ne peux pas encore réclamer la victoire.
error_move_before_asking = Joue un coup avant de redemander.
error_no_offer = Cette proposition ne tient plus.
error_offer_open = Il faut d’abord répondre à une autre proposition.
error_too_many_offers = Tu l’as déjà demandé autant de fois que c’est permis dans une partie.
error_turned_off = Cette fonction est désactivée sur ce serveur.
error_too_many_saves = { $most ->
    [one] Tu as { $most } sauvegarde, c’est le maximum ; supprime-la d’abord.
   *[other] Tu as { $most } sauvegardes, c’est le maximum ; supprimes-en une d’abord.
  }
error_too_many_guests = Trop de nouveaux visiteurs depuis ton adresse réseau ; réessaie dans { $seconds } s.
error_too_many_games = Trop de nouvelles parties depuis ton adresse réseau ; réessaie dans { $seconds } s.
error_too_many_uploads = Trop de sauvegardes depuis ton adresse réseau ; réessaie dans { $seconds } s.
error_too_many_requests = Trop de requêtes depuis ton adresse réseau ; réessaie dans { $seconds } s.
error_name_too_long = Un nom a { $most } caractères au maximum, et celui-ci en a { $length }.
error_name_control =
    Un nom ne peut contenir ni saut de ligne ni caractère de contrôle, et celui-ci contient { $character }.
error_name_blank = Un nom ne peut pas être vide.

## What is wrong with a save file

save_error_too_large = Le fichier dépasse 64 Kio : c’est trop pour une sauvegarde.
save_error_encoding = Ce n’est pas du texte en UTF-8, ni en UTF-16 avec un indicateur d’ordre des octets.
save_error_empty = Le fichier est vide.
save_error_syntax = Ce n’est pas du JSON : { $detail }.
save_error_not_a_row = La ligne { $line }, { $quoted }, n’est pas une rangée de grille.
save_error_too_short = C’est trop court pour une grille.
save_error_several_blocks = Il y a plusieurs blocs de code : ne garde que celui de la sauvegarde.
save_error_not_an_object = Une sauvegarde est une grille, ou un objet JSON avec un champ « board ».
save_error_format = Le champ « format » doit être un nombre entier, à partir de 1.
save_error_newer_format =
    Le champ « format » vaut { $found } et vient d’une version plus récente du jeu ; celle-ci lit les formats jusqu’à
    { $newest }.
save_error_board_missing = Il manque le champ « board » : c’est une liste de rangées, comme ["O.X", ".O.", "..."].
save_error_board_not_rows = Le champ « board » doit être une liste de rangées, comme ["O.X", ".O.", "..."].
save_error_row_count =
    Le champ « board » doit avoir { $expected } rangées, et non { $found }, sauf si « rules » indique une autre taille.
save_error_row_length =
    La rangée { $row } de « board » doit avoir { $expected } cases, et non { $found }, sauf si « rules » indique une
    autre taille.
save_error_square_count =
    Le champ « board » doit avoir { $expected } cases, et non { $found }, sauf si « rules » indique une autre taille.
save_error_unknown_square = La rangée { $row } de « board » contient { $quoted }, mais une case est X, O ou un point.
save_error_unclear_number =
    Le champ « board » contient le nombre { $number }, qui peut être X, O ou une case vide : écris X, O ou un point.
save_error_turn_missing =
    Il manque le champ « turn » : il dit qui doit jouer, par exemple {"{"}"player": 1, "mark": "X"{"}"}.
save_error_turn_unsettled =
    Ce peut être à X ou à O de jouer : ajoute un champ « turn », comme dans {"{"}"board": …, "turn": "X"{"}"}.
save_error_turn_not_an_object = Le champ « turn » doit être "X", "O" ou un objet, comme {"{"}"player": 1, "mark": "X"{"}"}.
save_error_turn_player = Le champ « turn.player » doit être le nombre 1 ou 2.
save_error_turn_mark = Le champ « turn.mark » doit être "X" ou "O".
save_error_moves_missing = Il manque le champ « moves », indispensable à une sauvegarde du morpion Ultime.
save_error_moves_not_numbers = Le champ « moves » doit être une liste de numéros de cases.
save_error_illegal_move = Le coup { $number } de « moves » est impossible. { $cause }
save_error_moves_disagree = { $by_moves ->
    [none] D’après « moves » et « turn », la case { $square } est vide, mais « board » y met { $on_board }.
   *[other] { $on_board ->
        [none] D’après « moves » et « turn », la case { $square } contient { $by_moves }, mais elle est vide dans
            « board ».
       *[other] D’après « moves » et « turn », la case { $square } contient { $by_moves }, mais « board » y met
            { $on_board }.
      }
  }
save_error_uneven_counts =
    Le champ « board » contient { $of_next } { $next } et { $of_previous } { $previous }, alors qu’on joue à tour de
    rôle.
save_error_wrong_turn =
    Le champ « board » contient { $of_next } { $next } et { $of_previous } { $previous } : « turn » doit donc désigner
    { $previous }, et non { $next }.
save_error_both_have_lines = X et O ont chacun une ligne, alors que la première ligne formée termine la partie.
save_error_move_after_line = { $next } a une ligne, ce qui termine la partie, mais { $previous } a joué en dernier.
save_error_separate_lines =
    Aucun coup ne forme à lui seul toutes les lignes de { $mark }, alors que la première ligne formée termine la partie.
save_error_name_not_text = Un champ « name » doit être du texte.
save_error_players_not_two = Le champ « players » doit être une liste de deux éléments.
save_error_player_not_an_object = Chaque élément de « players » doit être un objet, comme {"{"}"name": "Anne"{"}"}.
save_error_two_computers = Un seul élément de « players » peut être un ordinateur.
save_error_unknown_level = La valeur de « computer » est inconnue : les niveaux possibles sont { $levels }.
save_error_rules_not_an_object = Le champ « rules » doit être un objet.
save_error_rules_name = Le champ « rules » doit être un objet, ou l’un de { $names }.
save_error_rules_kind = Le champ « kind » des règles doit être "grid" ou "ultimate".
save_error_rules_field = « rules » contient un champ inconnu, { $quoted } ; ce type de jeu accepte { $known }.
save_error_rules_misere = Le champ « misere » des règles doit être true ou false.
save_error_rules_number = Le champ « { $field } » des règles doit être un nombre entier de { $least } à { $most }.
save_error_rules_range =
    Le champ « { $field } » des règles doit être compris entre { $least } et { $most }, mais il vaut { $value }.

## The spreadsheets of tournaments and classes, which the server writes

sheet_generated_name = Nom dans les tournois
sheet_mistake = Erreur
sheet_times = Nombre
sheet_made_by = Joueurs concernés
sheet_lesson = Leçon
sheet_opponent = Adversaire
sheet_game = Partie
sheet_ending = Fin de la partie
sheet_reason = { $reason ->
    [agreed] Nul convenu
    [resigned] Abandon
    [timeout] Temps écoulé
    [forfeit] Forfait
    [aborted] Interrompue
   *[other] Sur la grille
  }
sheet_open = Ouvrir
sheet_too_many_games = Il y a trop de parties pour les lister ici.
