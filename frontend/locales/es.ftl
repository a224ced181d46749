### Spanish. Made by an AI model from en.ftl, and not yet read by a native speaker.
### docs/translating.md says how to correct it.

## This language

language_name = Español
language_direction = ltr

## The first paint and link previews, which `index.html` shows before the wasm runs

html_description = Juega contra la máquina o con tus amigos. Sin cuentas ni anuncios.
html_invite_title = Únete a mi partida de tres en raya
html_preview = Entra en segundos. Sin cuenta, sin anuncios y sin instalar nada.
html_needs_scripts = Este juego necesita JavaScript y WebAssembly.
html_cannot_start = No se pudo iniciar el juego
html_cannot_start_advice = Revisa tu conexión y recarga la página.
html_slow_start = Está tardando en cargar. Sigue esperando, o revisa tu conexión y recarga la página.
html_unfit_browser = El juego no funciona en este navegador
html_unfit_browser_advice =
    Necesita Chrome 108, Firefox 115, Safari 16.4 o una versión posterior, con WebAssembly activado. Actualiza este
    navegador o usa otro.

## Shared by several screens

app_name = Tres en raya
page_title = { $subject } · Tres en raya
two_sentences = { $first } { $second }
two_facts = { $first } · { $second }
two_names = { $first }, { $second }
decimal = { $whole },{ $fraction }
verbatim = { $text }
versus = { $one } contra { $two }
notices = Mensajes
menu = Menú
back = Volver
cancel = Cancelar
loading = Cargando…
waiting_for_server = Esperando al servidor…
try_again = Reintentar
reload = Recargar
show_more = Ver más
your_name = Tu nombre
optional = Opcional
out_of_reach = Sin conexión
out_of_date = Versión antigua
game_unreadable = Esta página es demasiado antigua para leer esta partida. Recárgala para actualizarla.
screen_not_loaded = No se pudo cargar esta pantalla. Revisa tu conexión, o recarga la página si el juego se actualizó.
list_out_of_reach = No hay conexión con el servidor. Las partidas de este dispositivo siguen funcionando.
not_found = No se encontró
no_such_page = No hay ninguna página en esta dirección.

## Home

play_the_computer = Jugar contra la máquina
two_players = Dos jugadores
play_a_friend = Con amigos en línea
quick_match = Partida rápida
history = Historial
history_and_saves = Historial y guardadas
teaching_and_bots = Docencia y bots
settings = Ajustes
analyse = Analizar
load_a_game = Cargar partida
run_a_tournament = Crear un torneo
use_another_device = Usar otro dispositivo
devices_about = Lleva tus partidas y tu progreso a otro navegador, obtén una tarjeta o cierra la sesión.
privacy = Privacidad
write_a_bot = Programar un bot
workshop_about = Programa un jugador en cinco líneas y mira dónde se equivoca.
learn = Aprender
daily_puzzle = Reto del día
language = Idioma
language_not_loaded = No se pudo cargar ese idioma. Revisa tu conexión o recarga la página.
translation_is_model_made = Esta traducción la hizo un modelo de IA y puede tener errores.
sound = Sonido
sound_about = Un tono por cada jugada y resultado.
game_code = Código de partida
game_code_example = ABCD 2345
game_code_missing = Escribe el código que ve la otra persona.
open_game = Abrir
setup_game = Juego
setup_line_too_long = La línea no puede medir más que el lado más largo del tablero.
live_board_invitation = Marca una casilla para jugar contra la máquina.
match_me_about = La máquina se adapta a niños y principiantes.
options = Opciones: { $choices }
options_i_start = empiezo yo
options_they_start = empieza mi rival
options_my_mark = juego con { $mark }

## Names that the game gives

name_player = Jugador { $number }
# “Máquina” avoids the regional choice between “ordenador” and “computadora”.
name_computer = Máquina
name_computer_at_level = Máquina ({ $level })
name_save = Partida guardada

## Names that the server gives

# Several animals and adjectives differ from their keys on purpose: the literal word is long, obscure or slang.
name_generated = { $animal } { $adjective }
name_gender = { $animal ->
    [Alpaca] feminine
    [Bobcat] feminine
    [Crane] feminine
    [Dove] feminine
    [Eagle] feminine
    [Firefly] feminine
    [Gazelle] feminine
    [Hare] feminine
    [Heron] feminine
    [Lark] feminine
    [Meerkat] feminine
    [Otter] feminine
   *[other] masculine
  }
name_adjective = { $gender ->
    [feminine] { $adjective ->
        [Agile] Ágil
        [Amber] Celeste
        [Bold] Audaz
        [Brave] Valiente
        [Breezy] Libre
        [Bright] Brillante
        [Brisk] Dinámica
        [Calm] Serena
        [Cheery] Risueña
        [Clever] Ingeniosa
        [Cosmic] Cósmica
        [Curious] Curiosa
        [Daring] Intrépida
        [Dashing] Elegante
        [Eager] Atenta
        [Gallant] Cordial
        [Gentle] Gentil
        [Golden] Dorada
        [Happy] Feliz
        [Hardy] Fuerte
        [Hopeful] Optimista
        [Jolly] Jovial
        [Joyful] Alegre
        [Keen] Sagaz
        [Kind] Amable
        [Lively] Vivaz
        [Loyal] Leal
        [Lucky] Mágica
        [Merry] Contenta
        [Mighty] Poderosa
        [Nimble] Hábil
        [Noble] Noble
        [Patient] Paciente
        [Playful] Divertida
        [Plucky] Tenaz
        [Polite] Cortés
        [Quick] Genial
        [Radiant] Radiante
        [Silver] Plateada
        [Sparky] Creativa
        [Speedy] Veloz
        [Starry] Estelar
        [Steady] Constante
        [Sunny] Solar
        [Swift] Viajera
        [Valiant] Heroica
        [Wise] Sabia
        [Zesty] Simpática
       *[other] {""}
      }
   *[other] { $adjective ->
        [Agile] Ágil
        [Amber] Celeste
        [Bold] Audaz
        [Brave] Valiente
        [Breezy] Libre
        [Bright] Brillante
        [Brisk] Dinámico
        [Calm] Sereno
        [Cheery] Risueño
        [Clever] Ingenioso
        [Cosmic] Cósmico
        [Curious] Curioso
        [Daring] Intrépido
        [Dashing] Elegante
        [Eager] Atento
        [Gallant] Cordial
        [Gentle] Gentil
        [Golden] Dorado
        [Happy] Feliz
        [Hardy] Fuerte
        [Hopeful] Optimista
        [Jolly] Jovial
        [Joyful] Alegre
        [Keen] Sagaz
        [Kind] Amable
        [Lively] Vivaz
        [Loyal] Leal
        [Lucky] Mágico
        [Merry] Contento
        [Mighty] Poderoso
        [Nimble] Hábil
        [Noble] Noble
        [Patient] Paciente
        [Playful] Divertido
        [Plucky] Tenaz
        [Polite] Cortés
        [Quick] Genial
        [Radiant] Radiante
        [Silver] Plateado
        [Sparky] Creativo
        [Speedy] Veloz
        [Starry] Estelar
        [Steady] Constante
        [Sunny] Solar
        [Swift] Viajero
        [Valiant] Heroico
        [Wise] Sabio
        [Zesty] Simpático
       *[other] {""}
      }
  }
name_animal = { $animal ->
    [Alpaca] Alpaca
    [Badger] Tejón
    [Bobcat] Pantera
    [Caribou] Caribú
    [Cheetah] Guepardo
    [Condor] Cóndor
    [Crane] Grulla
    [Deer] Panda
    [Dolphin] Delfín
    [Dove] Gaviota
    [Eagle] Águila
    [Elk] Alce
    [Falcon] Halcón
    [Finch] Jilguero
    [Firefly] Libélula
    [Gazelle] Gacela
    [Gecko] Narval
    [Hare] Liebre
    [Hawk] Tucán
    [Heron] Garza
    [Ibis] Ibis
    [Impala] Impala
    [Jaguar] Jaguar
    [Kestrel] Colibrí
    [Kiwi] Kiwi
    [Koala] Koala
    [Lark] Alondra
    [Leopard] Leopardo
    [Lion] León
    [Lynx] Lince
    [Marten] Armiño
    [Meerkat] Suricata
    [Ocelot] Ocelote
    [Oriole] Quetzal
    [Oryx] Antílope
    [Osprey] Albatros
    [Otter] Nutria
    [Owl] Búho
    [Penguin] Pingüino
    [Plover] Pelícano
    [Puffin] Canguro
    [Puma] Puma
    [Quokka] Castor
    [Robin] Petirrojo
    [Sparrow] Gorrión
    [Swan] Cisne
    [Tiger] Tigre
    [Wren] Ruiseñor
   *[other] {""}
  }

## A game in a list

waiting_game = Partida pendiente
more_waiting = +{ $count } más
open_invite = Invitación abierta
played_online = En línea
played_as_practice = Práctica
level_weakened = { $level }, con menos fuerza
series_score = Marcador: { $one }–{ $two }

## History

no_history = Aún no hay partidas. Aquí aparecerán todas las que juegues.
game_deleted = Partida eliminada.
online_game_deleted = Se eliminó del historial de este dispositivo. Aún se puede abrir con su enlace.
record = Tus resultados
record_won = Victorias
record_drawn = Empates
record_lost = Derrotas
record_terms = Cuentan las partidas completas, jugadas en un solo nivel.
games_evicted = { $count ->
    [one] El almacenamiento estaba lleno y se eliminó { $count } partida antigua. Tus resultados no cambian.
   *[other] El almacenamiento estaba lleno y se eliminaron { $count } partidas antiguas. Tus resultados no cambian.
  }

## The games and their rules

game_classic = Clásico
game_misere = Al revés
game_four_by_four = 4×4
game_five_in_a_row = Cinco en raya
game_ultimate = Definitivo
game_custom = A medida
game_grid = { $width }×{ $height }, { $line } en raya
game_grid_misere = { $width }×{ $height }, { $line } en raya pierde
goal_grid = Gana quien hace { $line } en raya.
goal_grid_misere = Pierde quien hace { $line } en raya.
goal_ultimate_line = Gana tres tableros pequeños en raya.
goal_ultimate = Cada jugada elige el siguiente tablero pequeño.
rules_grid = { $room ->
    [0] Se juega por turnos en un tablero de { $width }×{ $height }. Gana quien haga primero { $line } en raya, en
        horizontal, vertical o diagonal.
   *[other] Se juega por turnos en un tablero de { $width }×{ $height }. Gana quien haga primero { $line } o más en
        raya, en horizontal, vertical o diagonal.
  }
rules_grid_misere = { $room ->
    [0] Se juega por turnos en un tablero de { $width }×{ $height }. Pierde quien haga primero { $line } en raya,
        en horizontal, vertical o diagonal.
   *[other] Se juega por turnos en un tablero de { $width }×{ $height }. Pierde quien haga primero { $line } o más
        en raya, en horizontal, vertical o diagonal.
  }
rules_ultimate =
    Gana tres tableros pequeños en raya. La casilla que marcas en un tablero pequeño manda a tu rival al tablero de
    esa misma posición, o a cualquiera si ese ya está ganado o lleno.
level_random = Al azar
level_casual = Relajado
level_sharp = Astuto
level_best = Máximo
level_match_me = A mi nivel

## The options on Home

setup_width = Ancho
setup_height = Alto
setup_line = En raya
setup_a_line = Hacer línea
setup_line_wins = Gana
setup_line_loses = Pierde
setup_computer = Máquina
setup_who_starts = Quién empieza
setup_either_starts = Al azar
setup_i_start = Yo
setup_they_start = Mi rival
setup_my_mark = Mi ficha
setup_either_mark = Al azar
setup_quick_match_aside = En una partida rápida empieza quien llegó primero, y las fichas se sortean.
fair_start = Inicio justo
fair_start_about = Empieza con una apertura igualada. En la revancha se cambian los lados. No se aplica en Partida rápida.
fair_start_in_tournament = Cada partida empieza con una apertura igualada.

## The board

board = Tablero
square_empty = Casilla { $square }, vacía
square_marked = Casilla { $square }, { $mark }
square_place = Fila { $row }, columna { $column }.
square_playable = Se puede marcar.
square_not_playable = Ahora no se puede marcar.
square_value = { $value }.
tap_again = Tócala otra vez para jugar ahí.

## Around the board

mute = Silenciar
save = Guardar
load = Cargar
level = Nivel
undo = Deshacer
play_again = Jugar otra
share = Compartir
keys = Teclas
more = Más
moves = Jugadas
move_number = Jugada { $number }
move_number_mistake = Jugada { $number }, un error
next_step_turning_point = Ver qué la decidió
next_step_level = Ahora prueba «{ $level }»
next_step_ultimate = Ahora prueba «Definitivo»
card_plays = juega con { $mark }
card_wins = Victorias:
card_free_seat = lugar libre
card_never_joined = no se unió
card_you = tú
card_online = en línea
card_away = ausente
draws = { $count ->
    [one] { $count } empate
   *[other] { $count } empates
  }

status_your_turn = Tu turno ({ $mark })
status_their_turn = Juega { $name } ({ $mark })
status_you_win = ¡Ganaste!
status_they_win = ¡Gana { $name }!
status_you_win_by_forfeit = Ganas por incomparecencia
status_they_win_by_forfeit = { $name } gana por incomparecencia
status_draw = Empate
status_cancelled = Partida cancelada
status_aborted = Partida anulada
status_waiting_for_player = Esperando rival
status_waiting_for_server = Esperando al servidor
status_looking_back = Repasando

you_go_first = Empiezas tú, con { $mark }.
they_go_first = Empieza { $name }, con { $mark }.
fair_start_given = Las cuatro primeras marcas son una apertura igualada.
you_took_square = Marcaste la casilla { $square }.
they_took_square = { $name } marcó la casilla { $square }.
next_squares = Ahora: casillas de la { $first } a la { $last }.
you_resigned = Te rendiste.
they_resigned = { $name } se rindió.
you_ran_out_of_time = Te quedaste sin tiempo.
they_ran_out_of_time = { $name } se quedó sin tiempo.
you_never_moved = No hiciste tu primera jugada a tiempo, así que la partida no cuenta.
they_never_moved = { $name } no hizo su primera jugada a tiempo, así que la partida no cuenta.
draw_agreed = Empate de común acuerdo.
you_made_a_line = Hiciste una línea.
they_made_a_line = { $name } hizo una línea.

game_at_risk = El almacenamiento está bloqueado o lleno, así que esta partida se perderá al cerrar la pestaña.
nothing_to_undo = No hay ninguna jugada que deshacer.
game_was_weakened = La máquina no pudo jugar a su nivel, así que esta partida no cuenta.
game_not_on_this_device = Esta partida no está en este dispositivo. Para jugar desde otro, usa «Con amigos en línea».

## Asking the coach

hint = Pista
coach = Entrenador
values = Valores
review = Repasar
engine_is_late = Está tardando más de lo normal…
engine_not_loaded =
    No se pudieron cargar el entrenador ni los niveles más altos; revisa tu conexión o recarga la página.
engine_stand_in = Mientras tanto, la máquina juega en el nivel Relajado.
engine_lacks_weights = La máquina juega peor a este juego hasta que haya conexión.

## The coach

coach_is_thinking = El entrenador está pensando…
outlook_win = { $moves ->
    [one] { $mark } puede ganar con su próxima jugada.
   *[other] { $mark } puede forzar la victoria en { $moves } jugadas.
  }
outlook_win_at_most = { $mark } puede forzar la victoria en { $moves } jugadas como máximo.
outlook_win_misere = Con su próxima jugada, { $winner } puede dejar a { $loser } sin casilla segura.
outlook_no_safe_square = A { $loser } no le queda ninguna casilla segura, así que gana { $winner }.
outlook_draw = Si nadie se equivoca, es empate.
outlook_even = El entrenador no ve ventaja clara para nadie.
outlook_estimate = { $mark } tiene cerca de un { $percent }% de probabilidad.
legend_best = Mejor
legend_good = Buena
legend_figure = { $brief } = { $meaning }
value_win = Gana en { $moves }
value_win_at_most = Gana en { $moves } o menos
value_draw = Empate
value_loss = Pierde en { $moves }
value_loss_at_most = Pierde en { $moves } o menos
value_estimate = { $percent }% de probabilidad
value_flat = Ninguna casilla destaca
value_win_brief = G{ $moves }
value_draw_brief = =
value_loss_brief = P{ $moves }
value_estimate_brief = { $percent }

hint_wins_now = Con la casilla { $square } ganas ya.
hint_blocks = La casilla { $square } bloquea una línea que tu rival iba a completar.
hint_blocks_and_forks = La casilla { $square } bloquea una línea y crea una doble amenaza: dos formas de ganar.
hint_forks = La casilla { $square } crea una doble amenaza: dos formas de ganar, y solo se puede bloquear una.
hint_stops_fork = La casilla { $square } evita una doble amenaza: ahí tu rival tendría dos formas de ganar.
hint_forces_reply = La casilla { $square } obliga a tu rival a responder: amenazas con ganar.
hint_avoids_line = La casilla { $square } es segura por ahora; otra completaría tu línea.
hint_no_way_out = La casilla { $square } completa tu línea, pero ya no queda ninguna segura.
hint_wins_board = Con la casilla { $square } ganas un tablero pequeño.
hint_leads_to_win = La casilla { $square } te lleva a ganar, haga lo que haga tu rival.
hint_holds_draw = La casilla { $square } es segura: si juegas con cuidado, al menos empatas.
hint_holds_out = Con la casilla { $square } resistes más, aunque pierdes si tu rival no se equivoca.
hint_looks_best = La casilla { $square } parece la mejor, hasta donde ve el entrenador.
hint_as_good_as_any = La casilla { $square } es tan buena como cualquiera, hasta donde ve el entrenador.
hint_builds_line = Hace crecer la línea señalada.
hint_spoils_line = Corta la línea señalada.
hint_outlook_win = Si juegas bien, ganas seguro.
hint_outlook_loss = Aun así, pierdes si tu rival no se equivoca.

previous = Anterior
next = Siguiente
done = Listo
review_graph = Cómo fue la partida
review_summary = Resumen
review_under_way = El entrenador está repasando la partida…
review_no_mistakes = El entrenador no ve ningún error en esta partida.
review_no_other_mistake = Este es el único error.
review_mistakes_of = { $count ->
    [0] { $mark } no cometió errores.
    [one] { $mark } cometió { $count } error.
   *[other] { $mark } cometió { $count } errores.
  }
review_turning_point = La jugada { $number } decidió la partida.
review_slipped_away = La partida cambió de rumbo cerca de la jugada { $number }.
review_lost_from_start = { $loser } tenía la partida perdida desde el principio, pues { $winner } puede forzar la victoria.
review_ahead_from_start = { $winner } llevó mucha ventaja desde el principio.
review_next_mistake = Siguiente error
review_better_line = Mejor variante
review_better_line_is = En lugar de la jugada { $number }, { $mark } podía empezar esta variante: { $squares }.
line_step = Paso { $number } de la mejor variante
review_pending = Jugada { $number }: { $mark } marcó la casilla { $square }…
review_already_lost = Jugada { $number }: { $mark } marcó la casilla { $square }, en una partida que ya parecía perdida.
review_sound = Jugada { $number }: { $mark } marcó la casilla { $square } y no regaló nada.
review_seems_sound = Jugada { $number }: { $mark } marcó la casilla { $square } y parece que no regaló casi nada.
review_turned_here =
    Jugada { $number }: { $mark } marcó la casilla { $square }. Por aquí cambió el rumbo de la partida, aunque no
    fue por una sola jugada.
review_win_to_draw = Jugada { $number }: { $mark } marcó la casilla { $square } y convirtió una victoria en empate.
review_passed_over_win = Jugada { $number }: { $mark } marcó la casilla { $square } y dejó pasar una victoria inmediata.
review_win_to_loss = Jugada { $number }: { $mark } marcó la casilla { $square } y convirtió una victoria en derrota.
review_draw_to_loss = Jugada { $number }: { $mark } marcó la casilla { $square } y convirtió un empate en derrota.
review_win_may_slip =
    Jugada { $number }: { $mark } marcó la casilla { $square } y quizá dejó escapar una victoria segura.
review_loses_by_force =
    Jugada { $number }: { $mark } marcó la casilla { $square }, que permite a su rival forzar la victoria.
review_likely_mistake = Jugada { $number }: { $mark } marcó la casilla { $square }, y probablemente fue un error.
review_better = Era mejor la casilla { $square }.

## Share, and the keys

close = Cerrar
share_lead =
    Con este enlace, cualquiera puede abrir la partida en esta jugada. Las jugadas van en el enlace, así que no se
    guarda nada en el servidor.
share_link = Enlace a esta partida
keys_digits = 1 a 9
keys_digits_do = Marcar esa casilla
keys_coordinate = h8
keys_coordinate_does = Ir a esa casilla; también sirve su número
keys_arrows = Flechas
keys_arrows_do = Moverse por el tablero
keys_enter = Enter
keys_enter_does = Marcar la casilla
keys_save = -1
keys_save_does = Guardar
keys_load = -2
keys_load_does = Cargar
keys_answers = Y, N
keys_answers_do = Tras una partida, jugar otra (Y) o salir (N)
keys_steps = ← →
keys_steps_in_review = Recorrer el repaso
keys_steps_off_board = Recorrer las jugadas, si no estás en una casilla
keys_escape = Esc
keys_escape_in_review = Cerrar el repaso
keys_escape_on_board = Salir de la casilla, del repaso o de la edición
keys_help = ?
keys_help_does = Mostrar estas teclas

## Analyse

status_mark_to_move = Juega { $mark }
status_mark_wins = ¡Gana { $mark }!
status_setting_up = Editando el tablero
analysis_lead = Juega con X y con O. Retrocede cuando quieras para probar otra variante.
other_line = Otra variante: jugada { $number } en la casilla { $square }
other_line_brief = o { $square }
empty_board = Empezar con el tablero vacío
link_damaged = Este enlace está incompleto o dañado. Pídelo de nuevo y cópialo entero.
play_on_from_here = Seguir desde aquí
nothing_to_play_on = Esta partida ya terminó. Retrocede hasta la jugada desde la que quieras seguir.
set_up = Editar
set_up_lead = Toca una casilla para poner la ficha elegida, y tócala otra vez para quitarla.
set_up_pen = Poner { $mark }
set_up_mover = A quién le toca
set_up_clear = Vaciar
set_up_too_many =
    Se juega por turnos, y { $mark } tiene demasiadas fichas. Quita { $excess } o añade la misma cantidad de { $other }.
set_up_play_after_end = La primera línea termina la partida, así que no se puede llegar a este tablero.
set_up_other_mover = Para llegar a este tablero, la última jugada tuvo que ser de { $mark }.
set_up_no_order =
    No se encontró un orden de jugadas que cumpla la regla del siguiente tablero pequeño. Revisa las fichas o pega
    las jugadas.
paste_moves = Pegar jugadas
paste_lead = Las jugadas en orden, un registro de Gomocup o un enlace compartido
paste_example = h8 i9 j8 …
open_psq = Abrir un archivo .psq
record_empty = Aquí no hay jugadas. Escríbelas en orden, por ejemplo: h8 i9 j8.
record_too_large = Esto ocupa más de 64 KiB, demasiado para una sola partida.
record_no_such_square = La jugada { $number }, { $quoted }, no es una casilla de «{ $game }».
record_choose_game = Para usar casillas numeradas, elige primero su juego.
record_other_link =
    Este enlace no viene de «Compartir». Si lleva a una partida, ábrela y pulsa «Analizar» cuando termine.
record_illegal = No se puede hacer la jugada { $number } en «{ $game }». { $cause }
psq_heading = La primera línea debe indicar un tablero de al menos 5 casillas por lado, como en { $example }.
psq_line = La línea { $line }, { $quoted }, no es una columna y una fila del tablero del registro.
psq_too_wide =
    El tablero del registro es de { $width }×{ $height }, y sus jugadas no caben en el más grande de aquí, de
    { $most }×{ $most }.
psq_trimmed = El tablero del registro es de { $width }×{ $height }, así que se recortó un borde vacío.
psq_ended_early = El registro continúa, pero aquí la jugada { $moves } hace una línea y termina la partida.

## Learn

learn_lead = Seis lecciones cortas y nadie podrá ganarte.
learn_other_games = Juegos más grandes
lesson_line = Tres en raya
lesson_block = Bloquea
lesson_fork = Doble amenaza
lesson_stop_fork = Evita la doble amenaza
lesson_openings = Cómo empezar
lesson_draw = No pierdas nunca
lesson_progress = Pasos hechos: { $done } de { $count }
lesson_step = Paso { $number } de { $count }
lessons = Lecciones
next_lesson = Siguiente lección
lesson_done = ¡Terminaste esta lección!
lesson_path_done = Empataste con el mejor rival. ¡Ya sabes cómo no perder nunca!
lesson_step_with_help = ¡Eso es! Ahora prueba uno sin ayuda.
lesson_try_another = Probar otro
lesson_not_begun = Sin empezar
lesson_begun = Empezada
lesson_done_with_help = Hecha con ayuda
lesson_done_alone = Hecha sin ayuda
lesson_draw_with_help = ¡Empate! Ahora hazlo otra vez, sin ayuda.

step_line_across = Juegas con X: haz tres en raya.
step_line_down = Una línea también puede ir hacia abajo.
step_line_diagonal = Una línea puede ir de esquina a esquina.
step_block = O tiene dos en raya: ¡bloquea su línea!
step_block_gap = Busca el espacio libre en la línea de O.
step_win_before_block = Si puedes ganar, gana en vez de bloquear.
step_fork = Haz una doble amenaza: dos líneas a la vez.
step_fork_find = Busca la casilla donde se cruzan dos líneas tuyas.
step_fork_by_block = Bloquea y haz una doble amenaza a la vez.
step_stop_fork = Marca la casilla donde se cruzan las líneas de O.
step_stop_fork_find = Busca la doble amenaza de O y evítala.
step_stop_fork_by_side = O prepara dos dobles amenazas: marca un lado y tendrá que bloquear.
step_stop_fork_by_corner = Otra vez dos dobles amenazas de O: ahora marca una esquina.
step_opening_corner = Si O empieza en una esquina, marca el centro.
step_opening_centre = Si O empieza en el centro, marca una esquina.
step_opening_side = Si O empieza en un lado, el centro es seguro.
step_opening_punish = Tú tienes el centro y O marcó un lado: ahora puedes ganar.
step_draw_first = Empiezas tú: no dejes ganar al mejor rival.
step_draw_after_centre = O empieza en el centro: consigue el empate.
step_draw_after_corner = O empieza en una esquina: consigue el empate.
step_ultimate_send = Tu casilla elige el tablero de O: manda a O arriba a la derecha.
step_ultimate_small_board = Con tres en raya ganas un tablero pequeño.
step_ultimate_send_safely = No mandes a O a un tablero que pueda ganar.
step_ultimate_win = Con tres tableros pequeños en raya ganas la partida.
step_five_line = Aquí hay que hacer cinco en raya.
step_five_block = O tiene cuatro en raya: ¡bloquea su línea!
step_five_open_four = Haz cuatro en raya con los dos extremos libres.
step_five_block_three = Bloquea las tres de O antes de que sean cuatro.

## Playing a lesson's step or a puzzle

exercise_right = ¡Muy bien!
exercise_finish = { $moves ->
    [one] ¡Bien! Ahora gana.
   *[other] ¡Bien! Ahora gana en { $moves } jugadas.
  }
exercise_finish_misere = { $moves ->
    [one] ¡Bien! Una jugada más.
   *[other] ¡Bien! { $moves } jugadas más.
  }
miss_loses = Así dejas ganar a O.
miss_too_slow = { $moves ->
    [one] Así no ganas en una jugada.
   *[other] Así no ganas en { $moves } jugadas.
  }
miss_other_board = Así mandas a O a otro tablero.
miss_no_small_board = Así no ganas ningún tablero pequeño.
miss_gives_small_board = Así dejas que O gane un tablero pequeño.
exercise_took = { $mark } marcó la casilla { $square }.
exercise_hint = Prueba la casilla { $square }.
exercise_not_judged = No se pudo cargar el entrenador. Revisa tu conexión o recarga la página.
progress_at_risk = El almacenamiento está bloqueado o lleno, así que tu progreso se perderá al cerrar la pestaña.

## Puzzles

more_puzzles = Más retos
puzzle_task = { $moves ->
    [one] Juegas con X: gana en { $moves } jugada.
   *[other] Juegas con X: gana en { $moves } jugadas.
  }
puzzle_task_misere = { $moves ->
    [one] Juegas con X: en { $moves } jugada, obliga a O a hacer una línea.
   *[other] Juegas con X: en { $moves } jugadas, obliga a O a hacer una línea.
  }
puzzle_solved = ¡Resuelto!
puzzle_solved_today = ¡Resuelto! Mañana habrá un reto nuevo.
puzzle_streak = { $days ->
    [one] Racha: { $days } día
   *[other] Racha: { $days } días
  }
puzzle_difficulty = Dificultad
puzzle_easy = Fácil
puzzle_medium = Media
puzzle_hard = Difícil
puzzle_small = Pequeño
puzzle_number = Reto { $number } de { $count }
puzzle_set_solved = ¡Resuelto! Era el último de este grupo.
next_puzzle = Siguiente reto
puzzle_result = Reto de tres en raya, { $date }: { $tries }
puzzle_result_hard = Reto difícil de tres en raya, { $date }: { $tries }
puzzle_result_lead = Muestra cuántos intentos hiciste, pero no las jugadas.
puzzle_result_label = Tu resultado
copy_result = Copiar
result_copied = Resultado copiado.
result_not_copied = Este navegador no deja que la página copie. El resultado está seleccionado para que lo copies tú.

## Online games

opening_game = Abriendo la partida…
keeps_trying = La página lo sigue intentando.
game_and_rules = { $game }: { $rules }
invites_you = { $name } te invita a jugar
join = Unirme
join_as_other_player = Unirme como rival
tab_plays_other_side = Mientras siga abierta, esta pestaña juega como tu rival. En cualquier otra, sigues siendo tú.
looking_for_opponent = Buscando rival

resign = Rendirme
really_resign = ¿Quieres rendirte y perder esta partida?
confirm_resignation = Sí, me rindo
keep_playing = Seguir jugando
takeback = Pedir deshacer
offer_a_draw = Ofrecer empate
accept = Aceptar
decline = Rechazar
withdraw = Retirar
you_asked_for_takeback = Pediste deshacer tu última jugada.
they_ask_for_takeback = { $name } pide deshacer su última jugada.
you_asked_for_takeback_with_reply = Pediste deshacer tu última jugada y la respuesta.
they_ask_for_takeback_with_reply = { $name } pide deshacer su última jugada y tu respuesta.
you_offered_a_draw = Ofreciste un empate.
they_offer_a_draw = { $name } ofrece un empate.
they_declined = { $name } no aceptó.
move_taken_back = Se deshizo la jugada.
claim_the_win = Reclamar la victoria
start_over = Volver a empezar
next_game = Siguiente partida
standings = Clasificación
pause = Pausar
pause_after_game = Pausar al terminar
play_on = Seguir
game_was_forfeited = No se jugó, porque un jugador estaba ausente o fue retirado.
does_not_count = No cuenta para el torneo.
you_are_watching = Estás mirando.
watchers = { $count ->
    [one] { $count } espectador
   *[other] { $count } espectadores
  }
reconnecting = Reconectando…
reconnecting_to_quick_match = Reconectando con «Partida rápida»…
reconnecting_with_move = Reconectando… Tu jugada aún no se ha enviado.
time_may_be_running = Salvo que el servidor esté caído, el reloj sigue en marcha.
time_may_be_up = Salvo que el servidor esté caído, se acabó el tiempo y puede que la partida haya terminado.
no_time_is_running = Esta partida no tiene límite de tiempo.
you_asked_to_play_again = Pediste jugar otra partida.
they_want_to_play_again = { $name } quiere jugar otra partida.
they_are_out_of_time = { $name } se quedó sin tiempo.
countdown_yours = Tienes { $time } para jugar
countdown_yours_over = Juega ya: tu rival puede reclamar la victoria
countdown_theirs = Podrás reclamar la victoria en { $time }
countdown_watched = Tiempo para esta jugada: { $time }
countdown_over = Se acabó el tiempo para esta jugada
reactions = Reacciones
reaction_wave = ¡Hola!
reaction_nice_move = ¡Buena jugada!
reaction_thanks = ¡Gracias!
reaction_good_game = ¡Buena partida!
reaction_from = { $name } dice:
reactions_once = Puedes enviar cada una una vez por partida.
mute_reactions = Silenciar reacciones

## A host's invite, or search for a stranger

invite_a_friend = Invita a alguien
invite_link = Enlace de invitación
copy_link = Copiar enlace
link_copied = Enlace copiado.
link_not_copied = Este navegador no deja que la página copie. El enlace está seleccionado para que lo copies tú.
invite_qr_code = El enlace como código QR
invite_other_ways = También puede escanear esto o escribir el código
invite_is_loopback =
    Ningún otro dispositivo puede abrir este enlace: solo funciona en este equipo. Inicia el servidor con { $flag }
    y abre la dirección que muestra para otros dispositivos.
invite_waits = Puedes cerrar esta pestaña: la partida te espera en la pantalla de inicio.
looking_for_opponent_detail =
    La partida empezará en cuanto alguien más de este servidor elija «Partida rápida» en «{ $game }». Te verá como
    { $name }.
nobody_else_is_waiting = Ahora mismo nadie más busca partida.
play_waiting_stranger = Alguien espera: jugar a «{ $game }»
invite_a_friend_instead = Mejor invitar a alguien
no_longer_looking = Has dejado de buscar rival en «{ $game }».
play_the_computer_meanwhile = Esperar jugando contra la máquina

## Clocks

clock = Reloj
clock_none = Sin límite de tiempo
clock_turn = { $time } por jugada
clock_total = { $time } por persona
clock_total_and_increment = { $time } por persona + { $increment } por jugada
clock_of_server = El límite habitual de este servidor
clock_unknown = Un reloj que esta página no conoce
clock_starts_when_they_join = Se pone en marcha en cuanto se une tu rival.
clock_from_join = { $clock }, desde que te unas
clock_has_changed = El reloj cambió mientras te unías: { $clock }.
your_time_is_low = Se te acaba el tiempo.
length_seconds = { $count } s
length_minutes = { $count } min
length_hours = { $count } h
length_days = { $count ->
    [one] { $count } día
   *[other] { $count } días
  }
left_days = { $count } d
left_unknown = –:––

## News of an online game, on any other screen

my_online_games = Mis partidas en línea
dismiss = Cerrar
they_have_joined = { $name } se unió a tu partida.
game_has_begun = Empezó tu partida con { $name }.
game_has_ended = Terminó tu partida con { $name } ({ $game }).
away_from_tournament = Vuelve a tu torneo: mientras no estés, no tendrás partidas.
away_from_tournament_game = Vuelve a tu torneo: tu partida ya empezó.
your_turn = Es tu turno.
your_turn_against = Es tu turno contra { $name }.
move_not_sent_yet = Tu jugada aún no se ha enviado.
move_was_not_played = No se pudo hacer tu jugada en línea. { $cause }

## Tournaments

tournament = Torneo
tournament_lead = Proyecta el código, espera a que cada persona se una desde su dispositivo y pulsa «Empezar».
format = Formato
arena = Arena
round_robin = Liga
about_arena = Se empareja a quien esté libre, hasta que se acabe el tiempo. Es posible unirse más tarde.
about_round_robin = Todos contra todos. Ideal para un grupo pequeño o para bots.
arena_length = Duración
games_for_each_pair = Partidas por pareja
tournament_title = Título
players_names = Nombres de los jugadores
names_generated = Automáticos
names_typed = Los escriben ellos
create_tournament = Crear el torneo
my_tournaments = Mis torneos
tournament_not_started = Sin empezar
tournament_under_way = En curso
tournament_finished = Terminado

tournament_terms = { $game } · { $format } · { $clock }
arena_terms = Arena de { $time }
round_robin_terms = { $count ->
    [one] Liga, { $count } partida por pareja
   *[other] Liga, { $count } partidas por pareja
  }
way_in = Escanea esto, o abre { $address } y escribe
entrant_count = { $count ->
    [0] Aún no hay nadie
    [one] { $count } participante
   *[other] { $count } participantes
  }
time_remaining = Tiempo: { $time }
overtime_remaining = Últimas partidas: { $time }
games_remaining = { $count ->
    [one] Queda { $count } partida
   *[other] Quedan { $count } partidas
  }
waiting_for_absent = Esperando a { $names }
they_forfeit_in = Quien no vuelva en { $time } pierde las partidas que le quedan.
you_forfeit_in = Sigue jugando antes de { $time }, o perderás las partidas que te quedan.
nobody_forfeits_yet = No hay nadie, así que nadie pierde todavía por ausencia.
live_boards = Tableros en vivo
entrant_paused = en pausa
column_place = Puesto
column_name = Nombre
column_points = Puntos
column_wins = Victorias
column_draws = Empates
column_losses = Derrotas
column_played = Jugadas
column_given_up = Abandonos
column_mistakes = Errores
column_mistakes_per_game = Errores por partida
scoring = Una victoria vale 2 puntos y un empate, 1.
tie_break =
    Desempata tener menos abandonos (por rendición, tiempo o ausencia) y luego más victorias. Quien no ha hecho
    ninguna jugada pierde todo desempate.
tie_break_with_mistakes =
    Desempata tener menos abandonos (por rendición, tiempo o ausencia), luego menos errores por partida jugada (los
    que dejan escapar una victoria o un empate) y luego más victorias. Quien no ha hecho ninguna jugada pierde todo
    desempate.
tie_break_by_count = Desempata tener menos errores, si se cuentan, y luego más victorias.
no_points_yet = Nadie tiene puntos todavía.
podium = Podio
points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
  }
and_more = y { $count } más
no_game_counted = El torneo terminó sin que se completara ninguna partida.
your_games = Tus partidas
all_games = Partidas
report = Informe
lesson_link = Lección: { $lesson }
no_such_entrant = Este jugador no está en el torneo.

just_watch = Solo mirar
you_are = Eres
place_and_points = { $points ->
    [one] Puesto { $rank } de { $entrants }, con { $points } punto
   *[other] Puesto { $rank } de { $entrants }, con { $points } puntos
  }
waiting_for_start = Ya estás dentro. Falta que quien organiza dé la señal de empezar.
waiting_for_opponent = Esperando a tu próximo rival…
waiting_for_last_games = Se acabó el tiempo. Esperando a que terminen las últimas partidas.
all_your_games_played = Ya jugaste todas tus partidas. Falta que termine el resto.
paused_in_arena = Estás en pausa y no tendrás partidas hasta que pulses «Seguir».
paused_in_round_robin =
    Estás en pausa. Pulsa «Seguir» antes de que termine el resto, o perderás las partidas que te quedan.
you_came_first = ¡Quedaste en primer lugar!
tournament_is_over = El torneo terminó.
round_robin_has_started = Esta liga ya empezó, así que solo puedes mirar.
entries_are_closed = Las inscripciones están cerradas.
name_not_available = Ese nombre está en uso o no se permite aquí, así que eres { $name }.
you_were_removed = Quien organiza este torneo te quitó de la lista.
you_have_left = Saliste del torneo.
leave = Salir
next_tournament = Siguiente torneo

start = Empezar
finish_now = Terminar ya
prolong_wait = Esperar más
end_wait = Dejar de esperar
run_again = Repetir el torneo
manage = Gestionar
add_computer = Añadir a la máquina
entrant = Participante
choose_entrant = Elige…
remove = Quitar
close_entries = Cerrar las inscripciones
open_entries = Abrir las inscripciones
play_too = Jugar también
withdraw_as = Dejar de jugar como { $name }
projector_view = Abrir una vista para el proyector
download_report = Descargar el informe
delete_tournament = Eliminar el torneo
really_start = Ausentes: { $names }. No tendrán partidas hasta que vuelvan. ¿Empezar de todos modos?
confirm_start = Sí, empezar
really_end_wait = ¿Dejar de esperar? Quien falte pierde ahora las partidas que le quedan.
confirm_end_wait = Sí, no esperar
really_finish = ¿Terminar ya? Las partidas en curso no contarán.
confirm_finish = Sí, terminar
really_remove =
    ¿Quitar a { $name }? Saldrá de la clasificación, perderá sus partidas pendientes y no podrá volver a unirse.
really_remove_from_final_standings =
    ¿Quitar a { $name }? Quienes van detrás subirán de puesto, y no podrá volver a unirse.
confirm_removal = Sí, quitar
rename_entrant = ¿Renombrar a { $name }? Deja el campo vacío para un nombre automático.
new_name = Nombre nuevo
really_delete_tournament = ¿Eliminar este torneo, con todas sus partidas y nombres? No se puede deshacer.
confirm_deletion = Sí, eliminar
tournament_deleted = Torneo eliminado.

error_no_such_tournament = No hay ningún torneo con este código; puede que lo haya eliminado quien lo organizó.
error_not_the_host = Solo quien organiza el torneo puede hacer esto.
error_tournament_full = Este torneo está lleno, pero puedes mirar.
error_no_room_for_computer = No hay lugar para otra máquina: el torneo está lleno o ya tiene { $most }.
error_needs_two = Hacen falta dos para empezar. Espera a que alguien se una, o añade a la máquina en «Gestionar».
error_nobody_chosen = Elige primero a un jugador.
error_name_of_computer = Ese nombre se parece al de la máquina. Elige otro.

## A shared device. A child of eight reads these.

holder_label = Quién juega
holder_unnamed = Titular de la tarjeta
not_you = ¿No eres tú?
idle_question = ¿Sigues siendo tú, { $name }?
idle_answer = Sí, soy { $name }
who_is_next = ¿Quién sigue?
card_scan_or_type = Escanea tu tarjeta con la cámara o escribe su código.
card_example = ABCD 2345 EFGH 6789
card_has_ended = Esa tarjeta ya no sirve. Pide una nueva a tu profe.
card_needs_storage = El almacenamiento de este navegador está bloqueado o lleno, así que no puede recordar quién eres.
work_too_large = Tu bot es demasiado largo para pasar a tus otros dispositivos. Se queda solo en este.
bot_from_other_device = Escrito en otro dispositivo:
go_on_without_card = Jugar sin tarjeta
from_your_class = De tu clase
class_tournament_invitation = Únete al torneo de tu clase
set_lesson_invitation = Tu lección: { $lesson }
set_lesson_done = Terminaste tu lección: { $lesson }
join_class = Únete a esta clase
join_class_terms =
    Tu profe ve tu nombre, tus lecciones y tus partidas. El resto de la clase solo ve tu nombre si tu profe lo muestra.
class_is_closed = Esta clase no está abierta. Pide una tarjeta a su profe.
your_card = Tu tarjeta
your_card_lead = Con ella entras desde cualquier dispositivo.

## A class, for its teacher

class = Clase
classes = Clases
classes_lead =
    Da una tarjeta a cada estudiante y mira quién ha aprendido qué. Nadie necesita contraseña ni correo electrónico.
new_class = Nueva clase
class_name = Nombre de la clase
class_name_missing = Ponle un nombre a la clase.
class_list = Nombres de estudiantes
class_list_help = Pega una columna de una hoja de cálculo o escribe un nombre en cada línea.
class_list_problem = «{ $name }»: { $cause }
pupil_count = { $count ->
    [one] { $count } estudiante
   *[other] { $count } estudiantes
  }
create_class = Crear la clase
class_open = Permitir unirse con un enlace
class_open_about = Quien tenga el enlace puede añadir su nombre y obtener una tarjeta.
class_link = Enlace de la clase
class_code = También pueden escribir el código { $code } en el menú.
class_access = Acceso y nombres
class_shows_names = Mostrar los nombres reales a la clase
class_shows_names_about = Se verán en los torneos, también en el proyector, y nadie podrá unirse con el enlace.
class_cards = Tarjetas
class_cards_lead = Imprímelas ahora y recórtalas. Cuando pulses «Listo», no se podrán volver a mostrar, solo sustituir.
teachers_card = Tarjeta de docente
teachers_card_terms = No la compartas: abre todas tus clases.
teachers_card_about = Tu propia tarjeta lleva tus clases a cualquier otro navegador.
replace_teachers_card = Nueva tarjeta de docente
replace_teachers_card_warning =
    Tu tarjeta anterior dejará de valer. Asegúrate de que nadie de la clase pueda ver esta pantalla.
unused_cards = { $count ->
    [one] { $count } tarjeta aún no se ha usado.
   *[other] { $count } tarjetas aún no se han usado.
  }
replace_unused_cards = Sustituir las no usadas
replace_unused_cards_warning = Tendrás una hoja nueva para imprimir, y las tarjetas que sustituye dejarán de valer.
confirm_new_cards = Mostrar las nuevas
class_progress = Progreso
class_pupils = Estudiantes
class_pupils_help = Para renombrar o quitar a alguien, o darle una tarjeta nueva, pulsa su nombre en «Progreso».
add_pupils = Añadir a la clase
pupils_left_out =
    Nombres omitidos porque ya están en la clase: { $count }. Añade una inicial para distinguir a dos estudiantes.
class_nobody_has_begun = Nadie ha empezado aún una lección.
class_should_practise = { $count ->
    [one] Ahora toca practicar «{ $lesson }»: lo necesita { $count } estudiante de { $total }.
   *[other] Ahora toca practicar «{ $lesson }»: lo necesitan { $count } estudiantes de { $total }.
  }
class_nothing_is_left = Quienes han empezado ya han hecho todas las lecciones sin ayuda.
set_lesson = Asignar una lección
no_set_lesson = Ninguna
class_grid_note = Los números son errores en los torneos de la clase. Pulsa un nombre para ver sus partidas.
start_class_tournament = Empezar un torneo
open_class_tournament = Abrir el torneo
other_tournament_settings = Otros ajustes
class_tournament_lead = Aparece en las pantallas de tus estudiantes, y nadie más puede unirse.
class_tournaments = Torneos
class_has_no_tournaments = La clasificación empieza con el primer torneo de la clase.
back_to_class = Volver a la clase
pupil_plays_as = Juega en los torneos como { $name }.
pupil_online_games = Partidas en línea
pupil_local_games = Partidas en un dispositivo
pupil_has_no_games = Aún no hay partidas.
replace_pupils_card = Nueva tarjeta
replace_pupils_card_warning =
    La tarjeta anterior dejará de valer, y se desvincularán todos los dispositivos de { $name }. Su trabajo se conserva.
remove_pupil_warning =
    Esto elimina el nombre, el progreso, las partidas guardadas y el bot de { $name }, y anula su tarjeta. No se puede
    deshacer.
pupil_removed = Se quitó a esa persona de la clase.
delete_class = Eliminar la clase
delete_class_warning =
    Esto elimina sus torneos y el nombre, la tarjeta, el progreso, las partidas guardadas y el bot de cada estudiante.
    No se puede deshacer.
class_deleted = Clase eliminada.
error_no_such_class = No hay ninguna clase con este código; puede que su docente la haya eliminado.
error_no_such_pupil = Esa persona no está en esta clase.
error_not_the_teacher = Solo quien da la clase puede hacer esto.
error_class_full = Una clase puede tener hasta { $most } estudiantes.
error_too_many_classes = Tienes { $most } clases, el máximo permitido; elimina una primero.
error_tournament_of_class = Este torneo es solo para estudiantes de su clase. Usa primero tu tarjeta.
error_too_many_cards = Se probaron demasiadas tarjetas en esta red. Revisa el código e inténtalo de nuevo.

## The workshop

workshop_lead = Un bot es una función que recibe la partida y devuelve una casilla. Cámbialo y luego compruébalo.
bot_examples = Empezar con
bot_example_random = Al azar
bot_example_win_or_block = Ganar o bloquear
bot_example_minimax = Un minimax por completar
really_replace_code = ¿Reemplazar tu código por este ejemplo?
confirm_replacement = Sí, reemplazar
bot_code = El código de tu bot
bot_editor_keys = Tab añade sangría. Para salir del editor, pulsa Esc y luego Tab.
redo = Rehacer
nothing_typed_to_undo = No hay nada que deshacer.
nothing_to_redo = No hay nada que rehacer.
bot_code_at_risk =
    El almacenamiento está bloqueado o lleno, así que este código se perderá al cerrar la pestaña. Descárgalo para
    conservarlo.
bot_console = Consola
bot_console_is_empty = Aquí aparece todo lo que tu bot pasa a console.log.

bot_check = Comprobar
bot_play = Jugar contra él
bot_watch = Verlo jugar
bot_watch_against = Verlo contra
bot_stop = Detener
bot_is_idle = Compruébalo o marca una casilla.
bot_is_being_checked = Comprobando…
bot_progress = Posiciones comprobadas
bot_checked_so_far = { $asked } de { $count }
bot_turn = Juega tu bot ({ $mark })
bot_wins = ¡Gana tu bot!
bot_did_not_start = Tu bot no pudo iniciarse.
bot_stopped_here = Tu bot falló aquí, jugando con { $mark }.
bot_no_game_on = Pulsa «Jugar contra él» para empezar una partida.

bot_unavailable =
    No se pudo iniciar la parte de la página que ejecuta los bots. Revisa tu conexión y recarga la página, o
    actualiza este navegador.
bot_threw = Tu código falló: { $error }
bot_threw_on_line = Línea { $line }: { $error }
bot_go_to_line = Ir a la línea { $line }
bot_has_no_choose = Tu código no tiene ninguna función llamada choose. Debe empezar así: { $example }
bot_too_slow =
    Tu bot pasó { $seconds } s sin responder y hubo que detenerlo. Mira si hay un bucle infinito, o reduce la
    profundidad de la búsqueda.
bot_returned_nothing = Tu bot no devolvió nada. Comprueba que todos los caminos de choose terminen en un return.
bot_returned_no_number =
    Tu bot devolvió { $value }, que no es el número de una casilla. Devuelve un número entero, como 5.
bot_bad_square = Tu bot devolvió { $number }. { $cause } Devuelve uno de los números de game.legal.
bot_counts_from_zero = Si cuentas las casillas desde 0, suma 1.

bot_report_all = { $mistakes ->
    [0] Ningún error en las { $positions } posiciones. ¡Tu bot juega a la perfección!
    [one] { $count } error en { $positions } posiciones
   *[other] { $count } errores en { $positions } posiciones
  }
bot_report_sample = { $mistakes ->
    [0] Ningún error en { $positions } posiciones resueltas
    [one] { $count } error en { $positions } posiciones resueltas
   *[other] { $count } errores en { $positions } posiciones resueltas
  }
bot_findings = Resultados de la comprobación
flaw_made_line = Hizo una línea
flaw_missed_win = Dejó escapar una victoria
flaw_did_not_block = No bloqueó
flaw_allowed_fork = Permitió una doble amenaza
flaw_allowed_forced_win = Permitió una victoria forzada
bot_square = { $number } ({ $name })
bot_took = En el caso más sencillo, tu bot, con { $mark }, marcó la casilla { $square }.
bot_then_wins = Entonces { $mark } marca la casilla { $square } y gana.
bot_then_forks = Entonces { $mark } marca la casilla { $square } y tiene dos amenazas a la vez.
bot_then_forces_win = Entonces { $mark } marca la casilla { $square } y puede forzar la victoria.
bot_better_was = Mejor: { $hint }
bot_better = Mejor
bot_played = Tu bot
bot_shortest_loss = Derrota más corta
bot_loss_length = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
  }
bot_loses_so =
    Tu bot pierde esta partida con { $mark }; las jugadas están numeradas en orden. Para ganarle, marca las
    casillas { $squares }.
bot_report_is_outdated = Cambiaste el código desde entonces. Compruébalo de nuevo.
bot_unbeaten = Aun así, nadie puede ganarle desde el tablero vacío, siempre que responda como lo hizo aquí.

bot_online = Jugar en línea
bot_online_lead =
    Inscribe a tu bot en un torneo o en la partida de otra persona. Deja esta pantalla abierta mientras juega.
bot_name = Nombre del bot
bot_default_name = Bot
bot_enter = Inscribir
bot_code_missing = Escribe el código de un torneo o de la partida de otra persona.
bot_unknown_code = No hay ninguna partida ni torneo con este código.
bot_seat_taken = Esa partida ya tiene sus dos jugadores.
bot_was_removed = Quien organiza este torneo quitó a tu bot de la lista.
bot_round_robin_has_started = Esta liga empezó sin tu bot.
bot_is_entering = Inscribiendo…
bot_waits_for_start = Tu bot ya está dentro, como { $name }. Falta que quien organiza dé la señal de empezar.
bot_waits_for_game = { $name } espera su próxima partida.
bot_plays_against = Tu bot juega con { $mark } contra { $name }.
bot_offers_rematch = Tu bot está listo para jugar otra partida.
bot_gets_no_rematch = Su rival no jugará otra partida.
bot_has_left = Tu bot salió.
tally = Victorias: { $wins }, empates: { $draws }, derrotas: { $losses }
bot_watch_online = Mirar en otra pestaña
bot_use_changes = Usar mis cambios
bot_changes_used = Tu bot hará su próxima jugada con tus cambios.

bot_help = Qué contiene { $game }
bot_help_board = Las filas, desde arriba, como ["O.X", ".O.", "..."]
bot_help_legal = Las casillas que se pueden marcar. Se cuentan desde 1, fila por fila.
bot_help_mark = La ficha de tu bot, "X" u "O"
bot_help_moves = Las casillas marcadas hasta ahora, en orden
bot_help_rules = El tipo de juego y, en una cuadrícula, el ancho, el alto y el largo de la línea
bot_other_languages = En una terminal, un bot puede estar escrito en cualquier lenguaje: { $command }
api_reference = Referencia de la API

## Saving a game

game_saved = Partida guardada.
game_saved_here = Partida guardada en este dispositivo. Se enviará al servidor más tarde.
save_at_risk =
    El almacenamiento está bloqueado o lleno, así que esto se perderá al cerrar la pestaña. Para conservar la
    partida, descárgala en «Cargar».
save_deleted_elsewhere = Esa partida guardada se había eliminado en otro dispositivo.
save_owner_signed_out =
    Este navegador se desvinculó antes de poder enviarlo. Las partidas recién guardadas siguen en «Cargar», para
    descargarlas.
save_not_delivered = No se puede enviar al servidor una partida guardada en este dispositivo. { $cause }

## The list of saves

back_to_the_game = Volver a la partida
no_saves = Aún no hay partidas guardadas. En cualquier partida, pulsa «Más» y luego «Guardar».
upload_a_save = Subir una partida
upload_kept_here = La partida está guardada en este dispositivo. Se enviará al servidor más tarde.
save_uploaded = Partida subida.
file_not_opened = No se puede abrir este archivo.
file_not_loaded = No se puede cargar este archivo. { $cause }
upload_who_is_next = ¿A quién le toca en esta posición?
upload_next = Le toca a { $mark }
upload_example = Así es una partida guardada completa:
upload_rules = «rules» es uno de { $names }, o cualquier cuadrícula, como { $example }.
only_on_this_device = Solo en este dispositivo
not_sent_yet = Aún sin enviar
resume_as = Seguir con
resume_side_to_move = { $mark }, le toca
resume_on_this_device = En este dispositivo
resume_against_computer = Contra la máquina
resume_online = En línea
save_name = Nombre
rename = Renombrar
download = Descargar
download_refused = Este navegador no permitió la descarga.
delete = Eliminar
deleted = Se eliminó { $name }.
restore = Recuperar

## Another device

devices_lead =
    Con un código compartes con otro navegador tu nombre, tu progreso, tus partidas en línea y las guardadas. Las
    partidas contra la máquina o de dos jugadores se quedan donde se jugaron; guarda la que quieras llevarte.
devices_here = En tu dispositivo habitual
devices_code_terms = El código sirve una sola vez y dura 10 minutos. Quien lo escriba podrá jugar en tu nombre.
devices_show_code = Mostrar un código
devices_host_warning =
    Organizas un torneo, y quien vea el código puede tomar el control. ¿Ya no se proyecta esta pantalla?
devices_confirm_code = Sí, mostrarlo
devices_code_used = El código ya se usó. Si no fuiste tú, pulsa «{ $button }» más abajo.
devices_there = En el otro dispositivo
devices_code = Código
devices_code_example = ABCD 2345 EFGH
devices_code_missing = Escribe el código que muestra el otro dispositivo.
devices_use_code = Usarlo
devices_earlier_is_kept = Lo que ese dispositivo tenía antes se conserva, y puedes recuperarlo aquí.
devices_switch_back = Volver a las partidas anteriores
devices_arrived =
    Tus partidas en línea y las guardadas ya están aquí. Las que jugaste en el otro dispositivo sin guardarlas se
    quedan allí.
devices_no_room =
    El almacenamiento de este navegador está lleno, así que no podría conservar sus partidas actuales ni las
    guardadas. No se cambió nada.
devices_for_this_tab =
    Tus partidas en línea y las guardadas están aquí, pero solo hasta que cierres la pestaña: el almacenamiento
    está bloqueado o lleno.
devices_switched = Volviste a las partidas anteriores de este dispositivo, incluidas las guardadas.
card_title = Una tarjeta para guardar
card_terms =
    Una tarjeta es un código que no caduca. Con ella vuelves desde cualquier navegador, aunque pierdas este. Quien la
    tenga puede jugar en tu nombre.
card_get = Obtener una tarjeta
card_get_first = Antes, una tarjeta
card_replaces = Ya tienes una tarjeta, y una nueva la anula.
card_confirm = Mostrar una nueva
card_instructions = Escanea esto, o abre { $address } y escribe el código.
card_shown_once = Solo se muestra esta vez: imprímela, cópiala o hazle una foto.
card_print = Imprimir
card_link = Enlace de la tarjeta
card_for_host = Sin una tarjeta, solo este navegador podrá controlar tus torneos.
card_use_title = Usa tu tarjeta
card_use_terms =
    Esto trae a este navegador el progreso, las partidas en línea y las guardadas de la tarjeta. Usa solo una que sea
    tuya.
card_earlier_is_kept = Lo que tiene ahora este navegador se conserva, y podrás volver a ello.
card_still_works = Tu tarjeta sigue valiendo; obtén otra si alguien más puede tenerla.
card_may_have_ended = Puede que tu tarjeta anterior ya no valga; reinténtalo hasta que aparezca una nueva.
sign_out_title = Dejar de compartir
other_devices = { $count ->
    [one] También estás en { $count } dispositivo más.
   *[other] También estás en { $count } dispositivos más.
  }
sign_out_terms = Un dispositivo desvinculado olvida tu nombre, tu progreso, tus partidas en línea y las guardadas.
sign_out_here = Desvincular este dispositivo
sign_out_elsewhere = Desvincular los demás
sign_out = Desvincular
sign_out_keeps_all = { $count ->
    [one] Tus partidas en línea y las guardadas seguirán en tu otro dispositivo.
   *[other] Tus partidas en línea y las guardadas seguirán en tus otros { $count } dispositivos.
  }
sign_out_loses_all =
    Ningún otro dispositivo tiene tus partidas en línea ni las guardadas: si desvinculas este, las perderás para
    siempre.
sign_out_may_lose_all =
    Si ningún otro dispositivo tiene tus partidas en línea y las guardadas, al desvincular este las perderás para
    siempre.
sign_out_needs_card =
    Ningún otro dispositivo tiene tus partidas en línea ni las guardadas: solo las recuperarás con tu tarjeta.
sign_out_alternatives =
    Tu nombre y tus partidas guardadas siguen en el servidor. Guarda una forma de volver, o haz que se eliminen.
signed_out_here = Este navegador quedó desvinculado.
signed_out_here_only =
    Este navegador está desvinculado, pero su clave vale hasta que llegue al servidor. Vuelve a abrir esta página
    cuando tengas conexión.
signed_out_elsewhere = Todos los demás dispositivos quedaron desvinculados.

## Privacy

privacy_lead = No hay cuentas, anuncios ni rastreadores, y no se envía nada a ningún otro sitio.
privacy_server_title = En este servidor
privacy_server =
    Tus partidas en línea, torneos y partidas guardadas, con los nombres escritos en ellos, y desde entonces también
    tu progreso. Quien tenga el enlace de una partida o un torneo puede verlo. Se conservan hasta que quien administra
    el servidor los elimine, por ejemplo cuando sean antiguos.
privacy_classes =
    De una clase, el servidor guarda el nombre, el progreso, las partidas y el bot de cada estudiante, para esa persona
    y su docente. El resto de la clase solo ve un nombre si su docente lo muestra.
privacy_browser_title = En este navegador
privacy_browser =
    Tu nombre y tu idioma, una clave de tus partidas en línea, las partidas jugadas en este dispositivo, tu progreso y
    tu bot. El nombre, el idioma y la clave están también en cookies. Todo se elimina al borrar los datos de este
    sitio.
privacy_licences = Licencias
forget_title = Borrar tu rastro
forget_terms =
    El servidor elimina tus partidas guardadas y tu progreso, y quita tu nombre y el de tu bot de todas las partidas,
    guardadas o no, y de los torneos. Todos tus dispositivos quedan desvinculados y tu tarjeta se anula. Se borran las
    partidas, los resultados, el progreso y el bot de este navegador.
forget_classes =
    Si eres estudiante, sales de tu clase; si eres docente, se eliminan tus clases con los datos de cada estudiante.
forget_out_of_reach =
    Quedan fuera de alcance los archivos descargados, las tarjetas impresas, lo que otros hayan escrito o copiado en
    sus dispositivos, el historial de este navegador y las copias de seguridad del servidor. Tus otros dispositivos
    quitan tu nombre cuando vuelvan a abrir esta página.
forget_warning =
    No se puede deshacer. Abandonas las partidas en línea sin terminar, y los torneos que organizas finalizan.
forget_earlier = Olvidar también a { $name }, que jugó antes en este navegador
forget_earlier_unnamed = Olvidar también a alguien sin nombre que jugó antes en este navegador
forget_just_signed_out = Acabo de desvincular este dispositivo; olvida también a ese jugador
forget_me = Olvídame
forget_for_good = Olvídame para siempre
forget_done = Listo. No se conserva ningún nombre ni partida guardada tuyos.
forget_done_here =
    Listo. Este navegador, que no estaba vinculado al servidor, no conserva ningún nombre ni partida guardada tuyos.
forget_signed_out =
    Este navegador se ha borrado, pero estaba desvinculado, así que en el servidor no ha cambiado nada. Para eso, usa
    tu tarjeta u otro dispositivo.

## Refusals, whether the page's own or the server's

error_unreachable = No se puede conectar con el servidor; revisa tu conexión.
error_unreadable = Esta página es demasiado antigua para leer lo que envió el servidor. Recárgala para actualizarla.
error_unavailable = El servidor no puede hacer esto ahora; inténtalo de nuevo en un momento.
error_internal = El servidor tuvo un problema, y la causa está en su registro.
error_other = El servidor lo rechazó: { $detail }.
error_unauthorized = El servidor ya no reconoce a este jugador.
error_signed_out = Este navegador se desvinculó y ya no tiene las partidas de ese jugador, ni siquiera las guardadas.
error_not_a_player = No participas en esta partida.
error_no_such_game =
    No hay ninguna partida con este código. Puede que se haya eliminado, y las invitaciones vencen a los 7 días.
error_malformed_code = Este código no existe: un código tiene 8 letras y números, sin 0, 1, I, L ni O.
error_no_such_transfer = Este código está mal escrito, ya se usó o tiene más de 10 minutos.
error_no_such_card = Esta tarjeta está mal escrita, o se ha sustituido u olvidado.
error_not_started = La partida aún no ha empezado.
error_already_started = Tu rival ya se unió.
error_not_finished = Esta partida aún no ha terminado.
error_game_over = La partida ya terminó.
error_game_full = Alguien ocupó el lugar antes que tú, así que estás mirando.
error_watching = Estás mirando esta partida.
error_not_your_turn = No es tu turno.
error_stale_move = La partida ya había avanzado cuando llegó esta jugada.
error_illegal_move = Esa casilla no se puede marcar ahora.
error_no_such_square = No existe la casilla { $number }: las casillas van de la 1 a la { $squares }.
error_no_such_coordinate = En este tablero no existe la casilla { $name }.
error_square_taken = La casilla { $square } ya está ocupada.
error_wrong_board = La casilla { $square } no está en un tablero pequeño donde se pueda jugar ahora.
error_too_early = Aún no puedes reclamar la victoria.
error_move_before_asking = Haz una jugada antes de volver a pedirlo.
error_no_offer = Esa propuesta ya no está disponible.
error_offer_open = Primero hay que responder a otra propuesta.
error_too_many_offers = Ya lo pediste todas las veces que se permite en una partida.
error_turned_off = Este servidor tiene desactivada esa opción.
error_too_many_saves = { $most ->
    [one] Tienes { $most } partida guardada, el máximo permitido; elimínala primero.
   *[other] Tienes { $most } partidas guardadas, el máximo permitido; elimina una primero.
  }
error_too_many_guests = Demasiados invitados nuevos desde tu dirección de red; inténtalo de nuevo en { $seconds } s.
error_too_many_games = Demasiadas partidas nuevas desde tu dirección de red; inténtalo de nuevo en { $seconds } s.
error_too_many_uploads = Demasiadas partidas guardadas desde tu dirección de red; inténtalo de nuevo en { $seconds } s.
error_too_many_requests = Demasiadas solicitudes desde tu dirección de red; inténtalo de nuevo en { $seconds } s.
error_name_too_long = Un nombre puede tener hasta { $most } caracteres, y este tiene { $length }.
error_name_control = Un nombre no puede tener saltos de línea ni caracteres de control, y este tiene { $character }.
error_name_blank = Un nombre no puede estar en blanco.

## What is wrong with a save file

save_error_too_large = Ocupa más de 64 KiB, demasiado para una partida guardada.
save_error_encoding = No es texto UTF-8 ni UTF-16 con marca de orden de bytes.
save_error_empty = Está vacío.
save_error_syntax = No es JSON: { $detail }.
save_error_not_a_row = La línea { $line }, { $quoted }, no es una fila de un tablero.
save_error_too_short = Es demasiado corto para ser un tablero.
save_error_several_blocks = Tiene varios bloques de código: deja solo el de la partida guardada.
save_error_not_an_object = Una partida guardada es un tablero, o un objeto JSON con el campo «board».
save_error_format = El campo «format» debe ser un número entero, a partir de 1.
save_error_newer_format =
    El campo «format» es { $found }, de una versión más reciente del juego; esta lee hasta el { $newest }.
save_error_board_missing = Falta el campo «board»: es una lista de filas, como ["O.X", ".O.", "..."].
save_error_board_not_rows = El campo «board» debe ser una lista de filas, como ["O.X", ".O.", "..."].
save_error_row_count = El campo «board» debe tener { $expected } filas, no { $found }, salvo que «rules» indique otro tamaño.
save_error_row_length =
    La fila { $row } de «board» debe tener { $expected } casillas, no { $found }, salvo que «rules» indique otro tamaño.
save_error_square_count =
    El campo «board» debe tener { $expected } casillas, no { $found }, salvo que «rules» indique otro tamaño.
save_error_unknown_square = La fila { $row } de «board» tiene { $quoted }, pero una casilla es X, O o un punto.
save_error_unclear_number =
    El campo «board» tiene el número { $number }, que podría ser X, O o una casilla vacía: escribe X, O o un punto.
save_error_turn_missing = Falta el campo «turn»: indica a quién le toca, como {"{"}"player": 1, "mark": "X"{"}"}.
save_error_turn_unsettled = Podría tocarle a X o a O: añade el campo «turn», como en {"{"}"board": …, "turn": "X"{"}"}.
save_error_turn_not_an_object = El campo «turn» debe ser "X", "O" o un objeto, como {"{"}"player": 1, "mark": "X"{"}"}.
save_error_turn_player = El campo «turn.player» debe ser el número 1 o 2.
save_error_turn_mark = El campo «turn.mark» debe ser "X" u "O".
save_error_moves_missing = Falta el campo «moves», necesario en una partida guardada de «Definitivo».
save_error_moves_not_numbers = El campo «moves» debe ser una lista de números de casilla.
save_error_illegal_move = La jugada { $number } de «moves» no se puede hacer. { $cause }
save_error_moves_disagree = { $by_moves ->
    [none] Según «moves» y «turn», la casilla { $square } está vacía, pero en «board» tiene { $on_board }.
   *[other] { $on_board ->
        [none] Según «moves» y «turn», la casilla { $square } tiene { $by_moves }, pero en «board» está vacía.
       *[other] Según «moves» y «turn», la casilla { $square } tiene { $by_moves }, pero en «board» tiene { $on_board }.
      }
  }
save_error_uneven_counts =
    El campo «board» tiene { $of_next } { $next } y { $of_previous } { $previous }, pero se juega por turnos.
save_error_wrong_turn =
    El campo «board» tiene { $of_next } { $next } y { $of_previous } { $previous }, así que «turn» debe ser de
    { $previous }, no de { $next }.
save_error_both_have_lines = Tanto X como O tienen una línea, pero la primera línea termina la partida.
save_error_move_after_line = { $next } tiene una línea, que termina la partida, pero la última jugada fue de { $previous }.
save_error_separate_lines =
    Ninguna jugada forma a la vez todas las líneas de { $mark }, pero la primera línea termina la partida.
save_error_name_not_text = El campo «name» debe ser texto.
save_error_players_not_two = El campo «players» debe ser una lista de dos.
save_error_player_not_an_object = Cada elemento de «players» debe ser un objeto, como {"{"}"name": "Ana"{"}"}.
save_error_two_computers = Solo un elemento de «players» puede ser una máquina.
save_error_unknown_level = El valor de «computer» es desconocido: los niveles son { $levels }.
save_error_rules_not_an_object = El campo «rules» debe ser un objeto.
save_error_rules_name = El campo «rules» debe ser un objeto o uno de { $names }.
save_error_rules_kind = El campo «kind» de las reglas debe ser "grid" o "ultimate".
save_error_rules_field = En «rules» hay un campo desconocido, { $quoted }; este tipo admite { $known }.
save_error_rules_misere = El campo «misere» de las reglas debe ser true o false.
save_error_rules_number = El campo «{ $field }» de las reglas debe ser un número entero entre { $least } y { $most }.
save_error_rules_range = El campo «{ $field }» de las reglas debe estar entre { $least } y { $most }, y es { $value }.

## The spreadsheets of tournaments and classes, which the server writes

sheet_generated_name = Nombre en los torneos
sheet_mistake = Error
sheet_times = Veces
sheet_made_by = Jugadores que lo cometieron
sheet_lesson = Lección
sheet_opponent = Rival
sheet_game = Partida
sheet_ending = Cómo terminó
sheet_reason = { $reason ->
    [agreed] Empate acordado
    [resigned] Rendición
    [timeout] Tiempo agotado
    [forfeit] Incomparecencia
    [aborted] Anulada
   *[other] En el tablero
  }
sheet_open = Abrir
sheet_too_many_games = Hay demasiadas partidas para mostrarlas aquí.
